//! Ticking the actors and components of one tick group.
//!
//! A *turn* is what one pool does at one place of the schedule. It runs on the fast path, under one
//! `catch_unwind`, until a hook panics or leaves work pending, or an actor needs more than that path
//! can do. That actor is finished part by part, and the fast path starts again behind it.

mod added_loop;
mod class_loop;
mod interval;
mod mode;
mod part;
mod walk;

use std::ops::Bound;
use std::ops::ControlFlow::{self, Break, Continue};

use class_loop::Plan;
pub(super) use class_loop::{TickLoop, tick_loop};
pub(super) use interval::{Waited, WaitedColumn, interval_of};
use walk::{Filter, Next, Walk};

use super::classes::ClassState;
use super::clock::Frame;
use super::schedule::Ticker;
use super::unit::{Home, Part, Unit};
use super::{Core, Hook, TickGroup};
use crate::reflect::Class;
use crate::storage::{NO_SLOT, SlotRun, slots_in};

/// The parts of a pool's actors that tick together.
#[derive(Clone, Copy)]
struct Turn {
    pool: u32,
    frame: Frame,
    /// The turn is for the declared components of this class, which tick apart from their actors.
    /// `None` for the actors and the components that follow them.
    apart: Option<&'static Class>,
}

/// Why the fast path has stopped.
enum Stop {
    /// At an actor of which nothing has ticked.
    Before(u32),
    /// After the current part of the current slot.
    AfterCurrent,
}

impl Frame {
    pub(super) fn admits(self, class: &Class) -> bool {
        !self.paused || class.ticks_when_paused()
    }
}

impl Turn {
    fn has_declared(self, class: &ClassState, index: usize) -> bool {
        let declared = &class.declared[index];
        let belongs = match self.apart {
            Some(apart) => declared.class == apart,
            None => declared.follows,
        };
        belongs && declared.ticks && self.frame.admits(declared.class)
    }

    fn plan(self, class: &ClassState, is_recorded: bool) -> (Plan, Option<TickLoop>, Filter) {
        let actor = self.apart.is_none() && class.ticks && self.frame.admits(class.class);
        let mut plan = Plan {
            frame: self.frame,
            components: 0,
            shown: class.class,
        };
        // A recorder has to see each hook, and the plan has no bit for a 65th component.
        let mut part_by_part = is_recorded;
        for index in (0..class.declared.len()).filter(|&index| self.has_declared(class, index)) {
            let component = class.declared[index].class;
            let is_only_class = !actor && (plan.components == 0 || plan.shown == component);
            plan.shown = if is_only_class {
                component
            } else {
                class.class
            };
            plan.components |= 1 << index.min(63);
            part_by_part |= index > 63;
        }
        let class_loop = match (actor, plan.components != 0) {
            (true, false) => Some(class.code.tick_actors),
            (false, true) => Some(class.code.tick_components),
            (true, true) => Some(class.code.tick_both),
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
    pub fn tick_group(&mut self, group: TickGroup, frame: Frame) {
        for at in 0..self.state.schedule.entries.len() {
            match self.state.schedule.entries[at] {
                (other, _) if other != group => {}
                (_, Ticker::Actors(pool)) => self.take_turn(Turn {
                    pool,
                    frame,
                    apart: None,
                }),
                (_, Ticker::Components(class)) => self.tick_components(class, group, frame),
            }
        }
    }

    /// Ticks the components of a class that do not follow their actor: the declared ones pool by
    /// pool, then the added ones in order of adding.
    fn tick_components(&mut self, class: &'static Class, group: TickGroup, frame: Frame) {
        if !self.state.schedule.may_tick(class) || !frame.admits(class) {
            return;
        }
        for pool in 0..self.state.classes.pools.len() {
            let state = &self.state.classes.pools[pool];
            if state
                .declared
                .iter()
                .any(|it| it.class == class && !it.follows)
                && state.group_for(class) == group
            {
                self.take_turn(Turn {
                    pool: pool as u32,
                    frame,
                    apart: Some(class),
                });
            }
        }
        let mut done = Bound::Unbounded;
        while let Some((_, members)) = self.state.added.apart.get(&class.id())
            && let Some(&(part, slot)) = members.range((done, Bound::Unbounded)).next()
        {
            done = Bound::Excluded((part, slot));
            if self.class_state(slot).group_for(class) == group {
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
    fn run_fast_path(&mut self, turn: Turn, index: usize) -> Option<(u32, Option<Part>)> {
        self.drain();
        let pool = turn.pool;
        let class = &self.state.classes.pools[pool as usize];
        let (plan, class_loop, filter) = turn.plan(class, self.is_recorded());
        if class_loop.is_none() && class.not_plain == 0 || self.is_interrupted() {
            return None;
        }
        // No hook needs the columns: an actor gets its rows only when the frame is over.
        let mut waited = std::mem::take(&mut self.state.classes.pools[pool as usize].waited);
        let mut fast_path = FastPath {
            plan,
            class_loop,
            waited: &mut waited,
        };
        let outcome = self.nested(|core| {
            fast_path.run(
                core,
                Walk {
                    pool,
                    index,
                    filter,
                },
            )
        });
        self.state.classes.pools[pool as usize].waited = waited;
        self.show(None);
        let part = self.state.current_part;
        let slot = std::mem::replace(&mut self.state.current_slot, NO_SLOT);
        match outcome {
            Ok(Continue(())) => return None,
            Ok(Break(Stop::Before(slot))) => return Some((slot, None)),
            Ok(Break(Stop::AfterCurrent)) => {}
            Err(payload) => self.unit_panicked(Unit::part(slot, part), Hook::Tick, payload),
        }
        self.returned(Home::Actor(slot));
        Some((slot, Some(part)))
    }

    /// Ticks one by one the actor's parts that belong to the turn and come after `done`.
    fn finish_actors_turn(&mut self, turn: Turn, slot: u32, done: Option<Part>) {
        if done.is_none() && turn.apart.is_none() {
            self.tick_part(slot, Part::ACTOR, turn.frame);
        }
        let mut done = done.unwrap_or(Part::ACTOR);
        for index in 0..self.class_state(slot).declared.len() {
            if Part::declared(index) > done && turn.has_declared(self.class_state(slot), index) {
                self.tick_part(slot, Part::declared(index), turn.frame);
            }
        }
        while turn.apart.is_none()
            && let Some(part) = self.added_after(slot, done)
        {
            done = part;
            if self
                .state
                .added
                .get(slot, part)
                .is_some_and(|it| it.ticks_with_actor)
            {
                self.tick_part(slot, part, turn.frame);
            }
        }
        self.review_tick(slot);
    }
}

struct FastPath<'a> {
    plan: Plan,
    /// `None` if only added components can tick.
    class_loop: Option<TickLoop>,
    waited: &'a mut [WaitedColumn],
}

impl FastPath<'_> {
    fn run(&mut self, core: &mut Core, mut walk: Walk) -> ControlFlow<Stop> {
        while let Some(next) = walk.next(core) {
            match next {
                Next::Plain(run) => self.run_class_loop(core, run)?,
                Next::WithAdded { block, lanes } => {
                    self.tick_with_added(core, slots_in(block, lanes))?;
                }
                Next::PartByPart(slot) => return Break(Stop::Before(slot)),
            }
        }
        Continue(())
    }

    #[inline]
    fn run_class_loop(&mut self, core: &mut Core, run: SlotRun) -> ControlFlow<Stop> {
        let Some(class_loop) = self.class_loop else {
            return Continue(());
        };
        core.show(Some((self.plan.shown, Hook::Tick)));
        if class_loop(core, run, &self.plan, self.waited) {
            Continue(())
        } else {
            Break(Stop::AfterCurrent)
        }
    }

    #[inline(never)]
    fn tick_with_added(
        &mut self,
        core: &mut Core,
        slots: impl Iterator<Item = u32>,
    ) -> ControlFlow<Stop> {
        for slot in slots {
            self.run_class_loop(core, SlotRun::single(slot))?;
            if !core.tick_added(slot, self.plan.frame) {
                return Break(Stop::AfterCurrent);
            }
        }
        Continue(())
    }
}
