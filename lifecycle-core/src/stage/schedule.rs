//! Who ticks, and in which order.

use std::any::TypeId;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::classes::ClassState;
use super::record::Flag;
use super::unit::Part;
use super::{Core, Fault, TickGroup};
use crate::reflect::{Class, ClassKind, Ordered, by_dependency};
use crate::storage::{Key, lane_bit};

#[derive(Default)]
pub(super) struct Schedule {
    /// Within a group by `tick_after`, then by name. Components with a `tick_after` come last, so
    /// that they are behind their own actors too.
    pub entries: Vec<(TickGroup, Ticker)>,
    stale: bool,
    /// The classes whose `tick` has turned out to be the default one.
    silent: FxHashSet<TypeId>,
    /// The parts whose tick is switched off.
    pub muted: FxHashSet<(u32, Part)>,
    /// The actors that began play in this frame, and so tick from the next.
    newcomers: Vec<Key>,
    /// Faults about the schedule itself, each of which is raised once.
    raised: Vec<Fault>,
}

#[derive(Clone, Copy)]
pub(super) enum Ticker {
    /// The actors of a pool, each with the components that follow it.
    Actors(u32),
    /// The components of a class that do not follow their actor.
    Components(&'static Class),
}

impl Schedule {
    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    pub fn may_tick(&self, class: &Class) -> bool {
        !self.silent.contains(&class.id())
    }
}

impl ClassState {
    /// Whether a component of this class ticks right after each of these actors.
    pub fn is_followed_by(&self, component: &Class) -> bool {
        let same_group = component
            .tick_group()
            .is_none_or(|it| it == group_of(self.class));
        same_group && component.after().next().is_none()
    }

    /// The group in which a component of these actors ticks. One that names none ticks in theirs,
    /// or as much later as its `tick_after` takes.
    pub fn group_for(&self, component: &Class) -> TickGroup {
        component.tick_group().unwrap_or_else(|| {
            let others = component.after().map(group_of);
            others.fold(group_of(self.class), Ord::max)
        })
    }
}

fn group_of(class: &Class) -> TickGroup {
    class.tick_group().unwrap_or_default()
}

impl Core {
    /// The body of the default `tick` hooks: takes the class off the schedule.
    #[cold]
    #[inline(never)]
    pub(super) fn never_ticks(&mut self, class: TypeId) {
        self.state.schedule.silent.insert(class);
        for state in &mut self.state.classes.pools {
            state.ticks &= state.class.id() != class;
            state
                .declared
                .iter_mut()
                .for_each(|it| it.ticks &= it.class.id() != class);
        }
        self.state.dispatch.pending = true;
    }

    #[inline]
    pub(super) fn start_ticking(&mut self, slot: u32) {
        self.reset_intervals(slot);
        if self.state.clock.in_frame {
            let actor = self.arena().key(slot);
            self.state.schedule.newcomers.push(actor);
        } else {
            self.admit(slot);
        }
    }

    pub(super) fn admit_newcomers(&mut self) {
        while let Some(actor) = self.state.schedule.newcomers.pop() {
            if let Some(slot) = self.arena().resolve(actor) {
                self.admit(slot);
            }
        }
    }

    #[inline]
    fn admit(&mut self, slot: u32) {
        let record = self.record_mut(slot);
        record.set(Flag::Ticking, true);
        if record.has(Flag::Muted) || record.has(Flag::Augmented) {
            self.refresh_tick(slot);
        } else {
            self.set_way_of_ticking(slot, (true, false));
        }
    }

    #[inline]
    pub(super) fn stop_ticking(&mut self, slot: u32) {
        self.set_way_of_ticking(slot, (false, false));
    }

    pub(super) fn set_tick_enabled(&mut self, slot: u32, part: Part, enabled: bool) {
        let muted = &mut self.state.schedule.muted;
        if if enabled {
            muted.remove(&(slot, part))
        } else {
            muted.insert((slot, part))
        } {
            let any = self.has_many_parts(slot) || self.has_muted_part(slot);
            self.record_mut(slot).set(Flag::Muted, any);
            self.refresh_tick(slot);
        }
    }

    /// Whether a look at every part, on every change to one, would cost too much.
    fn has_many_parts(&self, slot: u32) -> bool {
        self.class_state(slot).declared.len() + self.added_of(slot).len() > 32
    }

    fn has_muted_part(&self, slot: u32) -> bool {
        let muted = &self.state.schedule.muted;
        self.parts(slot)
            .any(|(part, _)| muted.contains(&(slot, part)))
    }

    #[inline]
    pub(super) fn is_muted(&self, slot: u32, part: Part) -> bool {
        self.record(slot).has(Flag::Muted) && self.state.schedule.muted.contains(&(slot, part))
    }

    /// Clears what `set_tick_enabled` has kept for an actor that is being freed.
    #[inline]
    pub(super) fn forget_muted(&mut self, slot: u32) {
        if self.record(slot).has(Flag::Muted) {
            let declared = (0..self.class_state(slot).declared.len()).map(Part::declared);
            for part in declared.chain([Part::ACTOR]) {
                self.state.schedule.muted.remove(&(slot, part));
            }
        }
    }

    /// Brings an actor's bits in the tick masks up to date with its record. One with many parts
    /// may count as special, which is only slower, until [`review_tick`](Self::review_tick).
    pub(super) fn refresh_tick(&mut self, slot: u32) {
        self.set_way_of_ticking(slot, self.way_of_ticking(slot, false));
    }

    /// After a special actor's turn, finds out whether it still is one.
    pub(super) fn review_tick(&mut self, slot: u32) {
        if self.record(slot).has(Flag::Muted) && self.has_many_parts(slot) {
            let any = self.has_muted_part(slot);
            self.record_mut(slot).set(Flag::Muted, any);
        }
        self.set_way_of_ticking(slot, self.way_of_ticking(slot, true));
    }

    #[inline]
    fn set_way_of_ticking(&mut self, slot: u32, (plain, special): (bool, bool)) {
        let (block, bit) = lane_bit(slot);
        let masks = &mut self.state.masks[block];
        let (was_plain, was_special) = (masks.plain & bit != 0, masks.special & bit != 0);
        if plain != was_plain {
            masks.plain ^= bit;
        }
        if special != was_special {
            masks.special ^= bit;
            let pool = self.arena().pool_of(slot) as usize;
            let specials = &mut self.state.classes.pools[pool].specials;
            *specials = *specials + usize::from(special) - usize::from(was_special);
        }
        // A tick loop that is running has read the old masks.
        self.state.dispatch.pending |=
            self.state.clock.in_frame && (plain, special) != (was_plain, was_special);
    }

    /// Whether the actor is plain, and whether it is special. It is neither if nothing of it ticks.
    #[inline]
    fn way_of_ticking(&self, slot: u32, thorough: bool) -> (bool, bool) {
        let (record, schedule) = (self.record(slot), &self.state.schedule);
        if !record.has(Flag::Ticking) || record.end.is_some() {
            return (false, false);
        }
        let is_unusual = record.has(Flag::Muted) || record.has(Flag::Augmented);
        if is_unusual && !thorough && self.has_many_parts(slot) {
            return (false, true);
        }
        if record.has(Flag::Muted) {
            let ticks = |(part, class)| schedule.may_tick(class) && !self.is_muted(slot, part);
            return (false, self.parts(slot).any(ticks));
        }
        let special = self
            .added_of(slot)
            .iter()
            .any(|added| !added.gone && schedule.may_tick(added.class));
        (!special, special)
    }

    pub(super) fn warn_if_not_playing(&mut self) {
        if self.awaits_begin_play() {
            self.raise_once(Fault::NotPlaying);
        }
    }

    fn raise_once(&mut self, fault: Fault) {
        if !self.state.schedule.raised.contains(&fault) {
            self.state.schedule.raised.push(fault.clone());
            self.fault(fault);
        }
    }

    /// Sorts the classes that are in use, if there are new ones.
    pub fn update_schedule(&mut self) {
        if !std::mem::take(&mut self.state.schedule.stale) {
            return;
        }
        let classes = self.scheduled_classes();
        let position = |class: &Class| classes.iter().position(|&other| other == class);
        let mut after = vec![Vec::new(); classes.len()];
        for (&class, after) in classes.iter().zip(&mut after) {
            for other in class.after() {
                if group_of(other) <= group_of(class) {
                    after.extend(position(other));
                } else if class.kind() == ClassKind::Actor || class.tick_group().is_some() {
                    let (class, group, other) = (class.name(), group_of(other), other.name());
                    self.raise_once(Fault::TickAfterLaterGroup {
                        class,
                        other,
                        group,
                    });
                }
            }
        }
        let Ordered { order, cycles } = by_dependency(&after);
        for cycle in cycles {
            let classes = cycle.iter().map(|&at| classes[at].name()).collect();
            self.raise_once(Fault::OrderCycle { classes });
        }
        let (mut entries, mut last) = (Vec::new(), Vec::new());
        for class in order.into_iter().map(|at| classes[at]) {
            if class.kind() == ClassKind::Actor {
                let pool = self.state.classes.pool_of(class.id());
                entries.extend(pool.map(|pool| (group_of(class), Ticker::Actors(pool))));
            } else if class.after().next().is_none() {
                entries.push((group_of(class), Ticker::Components(class)));
            } else {
                let pools = self.state.classes.pools.iter();
                let groups: BTreeSet<_> = pools.map(|state| state.group_for(class)).collect();
                last.extend(groups.into_iter().map(|it| (it, Ticker::Components(class))));
            }
        }
        entries.append(&mut last);
        self.state.schedule.entries = entries;
    }

    /// The classes in use and all that they tick after, by group and name. A class without
    /// instances is in here too, so that the order of two classes never depends on a third.
    fn scheduled_classes(&self) -> Vec<&'static Class> {
        let mut open: Vec<_> = self
            .state
            .added
            .apart
            .values()
            .map(|(class, _)| *class)
            .collect();
        for state in &self.state.classes.pools {
            let declared = state.declared.iter().map(|declared| declared.class);
            open.extend(
                declared
                    .filter(|class| !state.is_followed_by(class))
                    .chain([state.class]),
            );
        }
        let (mut classes, mut seen) = (Vec::new(), FxHashSet::default());
        while let Some(class) = open.pop() {
            if seen.insert(class.id()) {
                classes.push(self.state.registry.canonical(class));
                open.extend(class.after());
            }
        }
        classes.sort_by_key(|class| (group_of(class), class.sort_key()));
        classes
    }
}
