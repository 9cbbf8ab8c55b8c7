//! Ticking the actors and components of one tick group.
//!
//! A *turn* is what one pool does at one place of the schedule. It runs on the fast path, under one
//! `catch_unwind`, until a hook panics or leaves work pending, or an actor needs more than that path
//! can do. That actor is finished part by part, and the fast path starts again behind it.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::{Bound, ControlFlow};

use super::class_loop::{Plan, TickLoop};
use super::clock::Frame;
use super::interval::WaitedColumn;
use super::schedule::{Schedule, ScheduleEntry};
use super::walk::{Filter, Next, Walk};
use crate::reflect::{Class, TickGroup};
use crate::stage::Core;
use crate::stage::actor::Part;
use crate::stage::class::{ClassLayout, Hook};
use crate::stage::dispatch::{Callee, Participant};
use crate::storage::{PoolIndex, Slot, SlotRun};

/// The parts of a pool's actors that tick together.
#[derive(Clone, Copy)]
struct Turn {
    pool: PoolIndex,
    frame: Frame,
    /// The turn is for the declared components of this class, which tick apart from their actors.
    /// `None` for the actors and the components that follow them.
    apart: Option<&'static Class>,
}

/// Why the fast path has stopped.
enum TurnStop {
    /// At an actor of which nothing has ticked.
    Before(Slot),
    /// After the current part of the current slot.
    AfterCurrent,
}

impl Turn {
    /// Whether the declared component at `index` ticks in this turn.
    fn has_declared(self, layout: &ClassLayout, schedule: &Schedule, index: usize) -> bool {
        let declared = &layout.declared[index];
        let belongs = match self.apart {
            Some(apart) => declared.class == apart,
            None => declared.follows,
        };
        belongs && schedule.may_tick(declared.class) && self.frame.admits(declared.class)
    }

    /// Works out which parts tick, the loop that ticks them, and which actors that loop can take.
    fn plan(
        self,
        layout: &ClassLayout,
        schedule: &Schedule,
        is_recorded: bool,
    ) -> (Plan, Option<TickLoop>, Filter) {
        let actor = self.apart.is_none()
            && schedule.may_tick(layout.class)
            && self.frame.admits(layout.class);
        let mut plan = Plan {
            frame: self.frame,
            components: 0,
            shown: layout.class,
        };
        // A recorder has to see each hook, and the plan has no bit for a 65th component.
        let mut part_by_part = is_recorded;
        for index in
            (0..layout.declared.len()).filter(|&index| self.has_declared(layout, schedule, index))
        {
            let component = layout.declared[index].class;
            let is_only_class = !actor && (plan.components == 0 || plan.shown == component);
            plan.shown = if is_only_class {
                component
            } else {
                layout.class
            };
            plan.components |= 1 << index.min(63);
            part_by_part |= index > 63;
        }
        let class_loop = match (actor, plan.components != 0) {
            (true, false) => Some(layout.runners.tick_actors),
            (false, true) => Some(layout.runners.tick_components),
            (true, true) => Some(layout.runners.tick_both),
            (false, false) => None,
        };
        let filter = Filter {
            class_loop: class_loop.is_some(),
            added: self.apart.is_none(),
            part_by_part,
        };
        (plan, class_loop, filter)
    }
}

impl Core {
    /// Ticks all that is scheduled in `group`, in order.
    pub fn tick_group(&mut self, group: TickGroup, frame: Frame) {
        self.tick_subsystems_in(group, frame);
        for at in 0..self.state.schedule.entries.len() {
            match self.state.schedule.entries[at] {
                (other, _) if other != group => {}
                #[cfg(feature = "ui")]
                (_, entry) if self.state.tick_times.is_some() => {
                    let class = match entry {
                        ScheduleEntry::Actors(pool) => self.state.classes.layout(pool).class,
                        ScheduleEntry::Components(class) => class,
                    };
                    self.time_ticks(class, |core| core.tick_entry(entry, group, frame));
                }
                (_, entry) => self.tick_entry(entry, group, frame),
            }
        }
    }

    #[inline(always)]
    fn tick_entry(&mut self, entry: ScheduleEntry, group: TickGroup, frame: Frame) {
        match entry {
            ScheduleEntry::Actors(pool) => self.take_turn(Turn {
                pool,
                frame,
                apart: None,
            }),
            ScheduleEntry::Components(class) => self.tick_components(class, group, frame),
        }
    }

    /// Ticks the components of a class that do not follow their actor: the declared ones pool by
    /// pool, then the added ones in order of adding.
    pub(in crate::stage) fn tick_components(
        &mut self,
        class: &'static Class,
        group: TickGroup,
        frame: Frame,
    ) {
        if !self.state.schedule.may_tick(class) || !frame.admits(class) {
            return;
        }
        for pool in self.state.classes.pools() {
            let layout = self.state.classes.layout(pool);
            if layout
                .declared
                .iter()
                .any(|it| it.class == class && !it.follows)
                && layout.group_for(class) == group
            {
                self.take_turn(Turn {
                    pool,
                    frame,
                    apart: Some(class),
                });
            }
        }
        let mut done = Bound::Unbounded;
        while let Some((_, members)) = self.state.schedule.apart.get(&class.id())
            && let Some(&(part, slot)) = members.range((done, Bound::Unbounded)).next()
        {
            done = Bound::Excluded((part, slot));
            if self.state.actors.layout(slot).group_for(class) == group {
                self.tick_part(slot, part, frame);
            }
        }
    }

    fn take_turn(&mut self, turn: Turn) {
        let mut index = 0;
        while let Some((slot, done)) = self.run_fast_path(turn, index) {
            self.finish_actors_turn(turn, slot, done);
            index = self.arena().index_in_pool(slot) + 1;
        }
    }

    /// Ticks the pool's actors from `index` on. If it stops early, it returns the actor's slot, and
    /// the last of its parts that has had its turn.
    fn run_fast_path(&mut self, turn: Turn, index: usize) -> Option<(Slot, Option<Part>)> {
        self.run_postponed_work();
        let pool = turn.pool;
        let layout = self.state.classes.layout(pool);
        let schedule = &self.state.schedule;
        let (plan, class_loop, filter) =
            turn.plan(layout, schedule, self.state.recorders.has_recorder());
        if class_loop.is_none() && schedule.pools[pool.index()].not_plain == 0
            || self.state.dispatch.is_interrupted()
        {
            return None;
        }
        // No hook needs the columns: an actor gets its rows only when the frame is over.
        let mut waited = std::mem::take(&mut self.state.schedule.pools[pool.index()].waited);
        let mut fast_path = FastPath {
            plan,
            class_loop,
            waited: &mut waited,
        };
        let outcome = self.catch_nested(|core| {
            fast_path.run(
                core,
                Walk {
                    pool,
                    index,
                    filter,
                },
            )
        });
        self.state.schedule.pools[pool.index()].waited = waited;
        self.state.watch.show(None);
        let part = self.state.dispatch.current_part();
        let slot = self.state.dispatch.current_slot();
        self.state.dispatch.set_current_slot(Slot::NONE);
        match outcome {
            Ok(Continue(())) => return None,
            Ok(Break(TurnStop::Before(slot))) => return Some((slot, None)),
            Ok(Break(TurnStop::AfterCurrent)) => {}
            Err(payload) => self.callee_panicked(Callee::part(slot, part), Hook::Tick, payload),
        }
        self.run_waiting_work(Participant::Actor(slot));
        Some((slot, Some(part)))
    }

    /// Ticks one by one the actor's parts that belong to the turn and come after `done`.
    fn finish_actors_turn(&mut self, turn: Turn, slot: Slot, done: Option<Part>) {
        if done.is_none() && turn.apart.is_none() {
            self.tick_part(slot, Part::ACTOR, turn.frame);
        }
        let mut done = done.unwrap_or(Part::ACTOR);
        for index in 0..self.state.actors.layout(slot).declared.len() {
            if Part::declared(index) > done
                && turn.has_declared(self.state.actors.layout(slot), &self.state.schedule, index)
            {
                self.tick_part(slot, Part::declared(index), turn.frame);
            }
        }
        while turn.apart.is_none()
            && let Some(part) = self.state.actors.added_after(slot, done)
        {
            done = part;
            if self
                .state
                .actors
                .added(slot, part)
                .is_some_and(|it| it.ticks_with_actor)
            {
                self.tick_part(slot, part, turn.frame);
            }
        }
        self.state.review_tick(slot);
    }
}

/// Ticks the actors of a turn through their class's loop, for as long as that can serve them.
struct FastPath<'a> {
    plan: Plan,
    /// `None` if only added components can tick.
    class_loop: Option<TickLoop>,
    waited: &'a mut [WaitedColumn],
}

impl FastPath<'_> {
    fn run(&mut self, core: &mut Core, mut walk: Walk) -> ControlFlow<TurnStop> {
        while let Some(next) = walk.next(core) {
            match next {
                Next::Plain(run) => self.run_class_loop(core, run)?,
                Next::WithAdded { block, lanes } => {
                    self.tick_with_added(core, block.slots(lanes))?;
                }
                Next::PartByPart(slot) => return Break(TurnStop::Before(slot)),
            }
        }
        Continue(())
    }

    #[inline]
    fn run_class_loop(&mut self, core: &mut Core, run: SlotRun) -> ControlFlow<TurnStop> {
        let Some(class_loop) = self.class_loop else {
            return Continue(());
        };
        core.state.watch.show(Some((self.plan.shown, Hook::Tick)));
        if class_loop(core, run, &self.plan, self.waited) {
            Continue(())
        } else {
            Break(TurnStop::AfterCurrent)
        }
    }

    #[inline(never)]
    fn tick_with_added(
        &mut self,
        core: &mut Core,
        slots: impl Iterator<Item = Slot>,
    ) -> ControlFlow<TurnStop> {
        for slot in slots {
            self.run_class_loop(core, SlotRun::single(slot))?;
            if !core.tick_added(slot, self.plan.frame) {
                return Break(TurnStop::AfterCurrent);
            }
        }
        Continue(())
    }
}
