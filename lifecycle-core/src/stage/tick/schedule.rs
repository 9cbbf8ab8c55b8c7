//! The table of who ticks.

use std::any::TypeId;
use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::interval::{Waited, WaitedColumn};
use crate::reflect::{Class, TickGroup};
use crate::stage::State;
use crate::stage::actor::{AddedComponent, Part};
use crate::stage::class::ClassLayout;
use crate::stage::diagnostics::Fault;
use crate::storage::{Key, PoolIndex, Slot};

/// Which actors and components tick, and in what order.
#[derive(Default)]
pub(crate) struct Schedule {
    /// The order of ticking: within a group by `tick_after`, then by name. Components with a
    /// `tick_after` come last, so that they are behind their own actors too.
    pub(super) entries: Vec<(TickGroup, ScheduleEntry)>,
    /// A class has come into use since `entries` was sorted.
    pub(super) stale: bool,
    /// For each block of slots.
    pub(super) masks: Vec<TickMasks>,
    /// For each pool.
    pub(super) pools: Vec<PoolTicks>,
    /// The added components that do not follow their actor: by class, then in order of adding.
    pub(super) apart: FxHashMap<TypeId, (&'static Class, ApartMembers)>,
    /// The classes whose `tick` has turned out to be the default one.
    idle: FxHashSet<TypeId>,
    /// One that has just turned out so, and is yet to join `idle`.
    found_idle: Option<TypeId>,
    /// The parts whose tick is switched off.
    pub(super) disabled: FxHashSet<(Slot, Part)>,
    /// The actors that began play in this frame, and so tick from the next.
    pub(super) newcomers: Vec<Key>,
    /// The intervals that resumed newcomers go on with, once they are on the schedule.
    pub(super) resumed_waits: Vec<(Key, Part, Waited)>,
    /// Faults about the schedule itself, each of which is raised once.
    pub(super) raised: Vec<Fault>,
}

/// The added components of one class, each with its actor's slot, in order of adding.
type ApartMembers = BTreeSet<(Part, Slot)>;

/// What ticks at one place of a tick group.
#[derive(Clone, Copy)]
pub(super) enum ScheduleEntry {
    /// The actors of a pool, each with the components that follow it.
    Actors(PoolIndex),
    /// The components of a class that do not follow their actor.
    Components(&'static Class),
}

/// How each actor of a block ticks. It has a bit in at most one of these, and in none if nothing
/// of it ticks.
#[derive(Clone, Copy, Default)]
pub(super) struct TickMasks {
    /// It ticks as its class does.
    pub plain: u64,
    /// The same, and then added components follow it.
    pub with_added: u64,
    /// The tick of some part is switched off.
    pub part_by_part: u64,
}

/// What ticking keeps for one actor class.
pub(super) struct PoolTicks {
    /// How many of its actors tick, but not as [`TickMasks::plain`].
    pub not_plain: usize,
    /// A column for the actor and for each declared component, or none if no part has an interval.
    pub waited: Vec<WaitedColumn>,
}

impl Schedule {
    /// Takes in the class of the world's newest pool.
    pub fn add_pool(&mut self, layout: &ClassLayout) {
        let columns = if layout.has_intervals() {
            layout.declared.len() + 1
        } else {
            0
        };
        self.pools.push(PoolTicks {
            not_plain: 0,
            waited: vec![Vec::new(); columns],
        });
        self.stale = true;
    }

    /// Gives each block of the arena its tick masks.
    pub fn set_block_count(&mut self, blocks: usize) {
        self.masks.resize(blocks, TickMasks::default());
    }

    /// False once the class's `tick` is known to be the default one.
    pub fn may_tick(&self, class: &Class) -> bool {
        !self.idle.contains(&class.id()) && self.found_idle != Some(class.id())
    }

    /// Takes the class off the schedule whose default `tick` has just run, if there is one.
    #[inline]
    pub fn drop_idle_class(&mut self) {
        if let Some(class) = self.found_idle.take() {
            self.idle.insert(class);
        }
    }

    /// Clears what is kept for an added component that has left its actor.
    pub fn forget_added(&mut self, slot: Slot, added: &AddedComponent) {
        if let Some((_, members)) = self.apart.get_mut(&added.class.id()) {
            members.remove(&(added.part, slot));
        }
        self.disabled.remove(&(slot, added.part));
    }
}

impl State {
    /// The body of the default `tick` hooks: has the class taken off the schedule when the hook
    /// returns. It calls nothing, since a call would slow the loop in which the hook is inlined.
    #[inline(always)]
    pub(in crate::stage) fn note_default_tick(&mut self, class: TypeId) {
        self.schedule.found_idle = Some(class);
        self.dispatch.set_pending();
    }

    /// Has a component that was just added tick from the next frame on.
    pub(in crate::stage) fn schedule_added(&mut self, slot: Slot, part: Part) {
        let Some(class) = self.actors.class_of_part(slot, part) else {
            return;
        };
        let follows = self.actors.layout(slot).is_followed_by(class);
        if let Some(added) = self.actors.added_mut(slot, part) {
            added.added_in_frame = self.clock.frame;
            added.ticks_with_actor = follows && self.schedule.may_tick(class);
        }
        if !follows {
            let (_, members) = self.schedule.apart.entry(class.id()).or_insert_with(|| {
                self.schedule.stale = true;
                (class, BTreeSet::new())
            });
            members.insert((part, slot));
        }
        self.refresh_tick(slot);
    }
}
