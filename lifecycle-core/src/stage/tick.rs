//! The tick loop.
//!
//! Each actor class has a loop of its own, compiled with its hook inlined: [`sweep`]. It runs until
//! a hook leaves work pending or panics, or an actor needs more than its class's plan. The shared
//! code here deals with that, and starts the loop again behind that actor.

use std::ops::Bound;

use super::classes::ClassState;
use super::clock::{Frame, nanos, seconds};
use super::context::Typed;
use super::held::Whole;
use super::instance::Step;
use super::schedule::Ticker;
use super::unit::{Home, Part, Role, Unit};
use super::{Actor, Core, Hook, Instance, Stage, TickGroup};
use crate::reflect::Class;
use crate::storage::{LANES, NO_SLOT, Stretch, slots_in};

/// What the compiled loop does for each plain actor in this frame.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    frame: Frame,
    actor: bool,
    /// A bit for each declared component that ticks right after the actor.
    followers: u64,
    /// Every actor goes part by part: a part has an interval or no bit, or the world is recorded.
    paced: bool,
}

/// A position among the slots of one pool.
pub(super) struct Walk {
    pool: u32,
    /// The next slot to look at, as an index in the pool.
    index: usize,
    /// The lanes of plain actors are left out if they have nothing to do.
    plain: bool,
    /// The special actor at which the loop has stopped.
    special: Option<u32>,
}

impl Walk {
    /// The next plain actors that lie together and come before any special one.
    fn next_run(&mut self, core: &Core, paced: bool) -> Option<Stretch> {
        loop {
            let block = *core.arena().blocks_of(self.pool).get(self.index / LANES)?;
            let masks = core.state.masks[block as usize];
            let ahead = u64::MAX << (self.index % LANES);
            let plain = if self.plain { masks.plain & ahead } else { 0 };
            let special = masks.special & ahead | if paced { plain } else { 0 };
            let run = plain & special.wrapping_sub(1) & !special;
            let reached = special.trailing_zeros() as usize;
            self.index = self.index / LANES * LANES + reached;
            if run != 0 {
                let dense = if run == u64::MAX {
                    core.arena().rest_of_chunk(block)
                } else {
                    0
                };
                let masks = core.state.masks[block as usize..][..dense].iter().skip(1);
                let more = masks.take_while(|it| it.plain == u64::MAX).count();
                self.index += more * LANES;
                return Some(Stretch {
                    block,
                    lanes: run,
                    more,
                });
            }
            if special != 0 {
                self.special = Some(block * LANES as u32 + reached as u32);
                return None;
            }
        }
    }
}

pub(super) type Sweep = fn(&mut Core, &mut Walk, Plan);

/// The loop for a class. Choosing here keeps those that it cannot use from being compiled for it.
pub(super) const fn sweep_of<T: Actor>() -> Sweep {
    match T::__COMPONENTS {
        0 => sweep_alone::<T>,
        1 => sweep_with_one::<T>,
        _ => sweep_with_many::<T>,
    }
}

fn sweep_alone<T: Actor>(core: &mut Core, walk: &mut Walk, plan: Plan) {
    core.state.current_part = Part::ACTOR;
    sweep(core, walk, plan, |actor: &mut T, core| {
        actor.tick(Typed::__view(Stage::of_mut(core)), plan.frame.dt)
    });
}

fn sweep_with_one<T: Actor>(core: &mut Core, walk: &mut Walk, plan: Plan) {
    let tick_component = |actor: &mut T, core: &mut Core| {
        core.state.current_part = Part::declared(0);
        actor.run_declared(core, 0, move || Step::tick(plan.frame.dt));
    };
    // A part that does not tick is left out of the loop, since its default hook is a call.
    if plan.followers == 0 {
        return sweep_alone::<T>(core, walk, plan);
    }
    if !plan.actor {
        return sweep(core, walk, plan, tick_component);
    }
    sweep(core, walk, plan, |actor, core| {
        if tick_itself(actor, core, plan) {
            tick_component(actor, core);
        }
    });
}

fn sweep_with_many<T: Actor>(core: &mut Core, walk: &mut Walk, plan: Plan) {
    if plan.followers == 0 {
        return sweep_alone::<T>(core, walk, plan);
    }
    sweep(core, walk, plan, |actor: &mut T, core| {
        if tick_itself(actor, core, plan) {
            core.tick_declared(actor, plan);
        }
    });
}

/// Returns whether components are to tick next.
#[inline]
fn tick_itself<T: Actor>(actor: &mut T, core: &mut Core, plan: Plan) -> bool {
    if plan.actor {
        core.state.current_part = Part::ACTOR;
        actor.tick(Typed::__view(Stage::of_mut(core)), plan.frame.dt);
    }
    !core.state.dispatch.pending
}

/// Ticks plain actors from `walk` on. If it stops early, the current unit is where.
#[inline]
fn sweep<T: Actor>(core: &mut Core, walk: &mut Walk, plan: Plan, tick: impl Fn(&mut T, &mut Core)) {
    while let Some(stretch) = walk.next_run(core, plan.paced) {
        let whole = core.sweep(stretch, |actor: &mut T, slot, core| {
            core.state.current_slot = slot;
            tick(actor, core);
            !core.state.dispatch.pending
        });
        if !whole {
            return;
        }
    }
    core.state.current_slot = NO_SLOT;
}

impl Frame {
    pub(super) fn admits(self, class: &Class) -> bool {
        !self.paused || class.ticks_when_paused()
    }
}

impl ClassState {
    /// Whether the declared component at `index` ticks right after its actor in this frame.
    fn follows(&self, index: usize, frame: Frame) -> bool {
        let declared = &self.declared[index];
        declared.ticks && frame.admits(declared.class) && self.is_followed_by(declared.class)
    }

    fn plan(&self, frame: Frame, is_recorded: bool) -> Plan {
        let actor = self.ticks && frame.admits(self.class);
        let mut plan = Plan {
            frame,
            actor,
            followers: 0,
            paced: is_recorded,
        };
        plan.paced |= actor && self.class.tick_interval().is_some();
        for index in (0..self.declared.len()).filter(|&index| self.follows(index, frame)) {
            plan.followers |= 1 << index.min(63);
            plan.paced |= index > 63 || self.declared[index].class.tick_interval().is_some();
        }
        plan
    }
}

impl Core {
    pub fn tick_group(&mut self, group: TickGroup, frame: Frame) {
        for at in 0..self.state.schedule.entries.len() {
            match self.state.schedule.entries[at] {
                (other, _) if other != group => {}
                (_, Ticker::Actors(pool)) => self.tick_actors(pool, frame),
                (_, Ticker::Components(class)) => self.tick_components(class, group, frame),
            }
        }
    }

    fn tick_actors(&mut self, pool: u32, frame: Frame) {
        let mut index = 0;
        loop {
            self.drain();
            let state = &self.state.classes.pools[pool as usize];
            let (plan, sweep) = (state.plan(frame, self.is_recorded()), state.glue.sweep);
            let mut walk = Walk {
                pool,
                index,
                plain: plan.actor || plan.followers != 0,
                special: None,
            };
            if !walk.plain && state.specials == 0 || self.is_interrupted() {
                return;
            }
            self.show(Some((state.class, Hook::Tick)));
            let outcome = self.nested(|core| sweep(core, &mut walk, plan));
            self.show(None);
            let stop = self.current();
            let slot = match (
                std::mem::replace(&mut self.state.current_slot, NO_SLOT),
                walk.special,
            ) {
                (NO_SLOT, None) => return,
                (NO_SLOT, Some(slot)) => {
                    self.tick_part(slot, Part::ACTOR, frame);
                    self.tick_followers(slot, Part::ACTOR, frame);
                    self.review_tick(slot);
                    slot
                }
                (slot, _) => {
                    if let Err(payload) = outcome {
                        self.unit_panicked(stop, Hook::Tick, payload);
                    }
                    self.returned(Home::Actor(slot));
                    self.tick_followers(slot, stop.part, frame);
                    slot
                }
            };
            index = self.arena().index_in_pool(slot) + 1;
        }
    }

    /// The compiled loop's step for several declared components: all on the shelf, and each lent
    /// in turn until work is pending.
    #[inline]
    fn tick_declared<T: Actor>(&mut self, actor: &mut T, plan: Plan) {
        let slot = self.state.current_slot;
        let tick_each = |core: &mut Self| {
            for index in slots_in(0, plan.followers).map(|index| index as usize) {
                core.state.current_part = Part::declared(index);
                _ = core.lend_shelved(slot, index, |component, core| {
                    component.run(Step::tick(plan.frame.dt), Stage::of_mut(core))
                });
                if core.state.dispatch.pending {
                    return;
                }
            }
        };
        self.shelve(slot, |part| actor.split(part), tick_each);
    }

    /// Ticks the components that follow the actor, from the one after `done`.
    fn tick_followers(&mut self, slot: u32, done: Part, frame: Frame) {
        for index in 0..self.class_state(slot).declared.len() {
            if Part::declared(index) > done && self.class_state(slot).follows(index, frame) {
                self.tick_part(slot, Part::declared(index), frame);
            }
        }
        let mut part = done;
        while let Some(next) = self.added_after(slot, part) {
            part = next;
            let class = self.class_of_unit(Unit::part(slot, part));
            if class.is_some_and(|class| self.class_state(slot).is_followed_by(class)) {
                self.tick_part(slot, part, frame);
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
            if state.declared.iter().any(|it| it.class == class)
                && !state.is_followed_by(class)
                && state.group_for(class) == group
            {
                self.tick_declared_apart(pool as u32, class, frame);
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

    fn tick_declared_apart(&mut self, pool: u32, class: &'static Class, frame: Frame) {
        for ordinal in 0..self.arena().blocks_of(pool).len() {
            let block = self.arena().blocks_of(pool)[ordinal];
            for slot in slots_in(block, self.state.masks[block as usize].visible) {
                for index in 0..self.class_state(slot).declared.len() {
                    if self.class_state(slot).declared[index].class == class {
                        self.tick_part(slot, Part::declared(index), frame);
                    }
                }
            }
        }
    }

    /// Ticks one part, if it is to tick in this frame.
    fn tick_part(&mut self, slot: u32, part: Part, frame: Frame) {
        let unit = Unit::part(slot, part);
        let Some(class) = self.class_of_unit(unit) else {
            return;
        };
        let is_new = |added: &super::added::Added| added.added_in_frame == self.state.clock.frame;
        let ticks = self.record(slot).has(super::record::Flag::Ticking)
            && self.is_present(unit)
            && frame.admits(class)
            && self.state.schedule.may_tick(class)
            && !self.is_muted(slot, part)
            && !(matches!(part.role(), Role::Added)
                && self.state.added.get(slot, part).is_some_and(is_new))
            && !self.is_interrupted();
        if ticks && let Some(dt) = self.pace(slot, part, class, frame) {
            _ = self.visit(unit, Step::tick(dt));
        }
    }

    /// The `dt` of a part's tick, or `None` if its interval has not passed.
    fn pace(&mut self, slot: u32, part: Part, class: &Class, frame: Frame) -> Option<f32> {
        let Some(interval) = class.tick_interval() else {
            return Some(frame.dt);
        };
        let waited = match part.role() {
            Role::Actor => &mut self.waited_row(slot)[0],
            Role::Declared(index) => &mut self.waited_row(slot)[index + 1],
            Role::Added => &mut self.state.added.get_mut(slot, part)?.waited,
        };
        *waited = waited.saturating_add(frame.nanos);
        (*waited >= nanos(interval)).then(|| seconds(std::mem::take(waited)))
    }

    fn waited_row(&mut self, slot: u32) -> &mut [u64] {
        let (pool, index) = (self.arena().pool_of(slot), self.arena().index_in_pool(slot));
        let state = &mut self.state.classes.pools[pool as usize];
        let width = state.declared.len() + 1;
        if state.waited.len() < (index + 1) * width {
            state.waited.resize((index / LANES + 1) * LANES * width, 0);
        }
        &mut state.waited[index * width..][..width]
    }

    /// Starts an actor's intervals afresh, as its slot may have been another's.
    #[inline]
    pub(super) fn reset_intervals(&mut self, slot: u32) {
        if !self.class_state(slot).waited.is_empty() {
            self.waited_row(slot).fill(0);
        }
    }
}
