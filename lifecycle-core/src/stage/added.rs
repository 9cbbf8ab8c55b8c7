//! Components that are added to an actor, and removed from it, while it lives.

use std::any::TypeId;
use std::collections::{BTreeSet, HashSet};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::mail::Job;
use super::names::check_member_name;
use super::record::{Flag, Tier};
use super::tick::Waited;
use super::unit::{Home, Part, Role, Unit};
use super::{ComponentError, Core, EndPlayReason, Fault, Instance, NameError};
use crate::reflect::Class;
use crate::storage::{ActorId, Pages};

/// One component of one actor. Like a handle it is weak, and the default is null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ComponentId {
    actor: ActorId,
    part: Part,
}

impl ComponentId {
    /// The actor that it belongs to.
    pub fn actor(self) -> ActorId {
        self.actor
    }

    /// Whether it is the id of no component.
    pub fn is_null(self) -> bool {
        self.actor.is_null()
    }
}

impl From<Option<ComponentId>> for ComponentId {
    fn from(id: Option<Self>) -> Self {
        id.unwrap_or_default()
    }
}

/// Components with their actors' slots, in order of adding.
type Members = BTreeSet<(Part, u32)>;

#[derive(Default)]
pub(super) struct AddedComponents {
    by_actor: Pages<List>,
    /// The names of those that are not removed, with their actors' slots.
    names: HashSet<(u32, String)>,
    /// The homes of the boxed values that are lent, the innermost last.
    pub lent: Vec<Home>,
    /// Those that tick apart from their actor, by class.
    pub apart: FxHashMap<TypeId, (&'static Class, Members)>,
    count: u64,
}

#[derive(Default)]
struct List {
    /// Sorted by part, which is the order of adding. A component that is gone keeps its entry
    /// until half of them are. Most actors have one, and a tick finds that here, in order of slot.
    entries: SmallVec<[Added; 1]>,
    gone: usize,
}

impl List {
    fn position(&self, part: Part) -> Option<usize> {
        let at = self.entries.binary_search_by_key(&part, |added| added.part);
        at.ok().filter(|&at| !self.entries[at].gone)
    }

    fn len(&self) -> usize {
        self.entries.len() - self.gone
    }

    fn take(&mut self, part: Part) -> Option<Added> {
        let at = self.position(part)?;
        let entry = &mut self.entries[at];
        let taken = Added {
            name: std::mem::take(&mut entry.name),
            value: entry.value.take(),
            ..*entry
        };
        entry.gone = true;
        self.gone += 1;
        if self.gone * 2 > self.entries.len() {
            self.entries.retain(|added| !added.gone);
            self.gone = 0;
        }
        Some(taken)
    }
}

pub(super) struct Added {
    pub part: Part,
    pub class: &'static Class,
    pub name: String,
    /// `None` while it is lent.
    pub value: Option<Box<dyn Instance>>,
    /// How many tiers it is in.
    pub tiers: u8,
    /// Nothing reaches it any more, though it may not have gone out yet.
    pub removed: bool,
    /// It was removed and has gone out: the entry only holds its place.
    pub gone: bool,
    /// Its actor's `on_construction` added it.
    pub constructed: bool,
    /// It does not tick in this frame.
    pub added_in_frame: u64,
    /// It ticks right after its actor, and its `tick` is not known to be the default one.
    pub ticks_with_actor: bool,
    /// Since its last tick, if its class has an interval.
    pub waited: Waited,
}

impl AddedComponents {
    pub fn get(&self, slot: u32, part: Part) -> Option<&Added> {
        let list = self.by_actor.get(slot)?;
        list.position(part).map(|at| &list.entries[at])
    }

    pub fn get_mut(&mut self, slot: u32, part: Part) -> Option<&mut Added> {
        let list = self.by_actor.get_mut(slot)?;
        list.position(part).map(|at| &mut list.entries[at])
    }

    /// Includes the entries of those that are gone.
    #[inline(always)]
    pub fn all_mut(&mut self, slot: u32) -> &mut [Added] {
        let list = self.by_actor.get_mut(slot);
        list.map_or(&mut [], |list| &mut list.entries)
    }
}

impl Core {
    pub(super) fn component_id(&self, slot: u32, part: Part) -> ComponentId {
        ComponentId {
            actor: self.id_of(slot),
            part,
        }
    }

    /// Includes the entries of those that are gone.
    #[inline]
    pub(super) fn added_of(&self, slot: u32) -> &[Added] {
        if !self.record(slot).has(Flag::Augmented) {
            return &[];
        }
        self.state
            .added
            .by_actor
            .get(slot)
            .map_or(&[], |list| &list.entries)
    }

    /// The added component that follows `part`. A loop over this survives changes to the list.
    #[inline]
    pub(super) fn added_after(&self, slot: u32, part: Part) -> Option<Part> {
        let list = self.added_of(slot);
        let later = &list[list.partition_point(|added| added.part <= part)..];
        later
            .iter()
            .find(|added| !added.gone)
            .map(|added| added.part)
    }

    /// Adds a component and takes it as far as its actor has come.
    pub fn add_component(
        &mut self,
        slot: u32,
        name: Option<String>,
        value: Box<dyn Instance>,
    ) -> Result<Part, ComponentError> {
        let class = self.state.registry.canonical(value.class());
        let name = match self.admit_component(slot, class, name) {
            Ok(name) => name,
            Err(error) => {
                self.discard(value);
                return Err(error);
            }
        };
        let apart = !self.class_state(slot).is_followed_by(class);
        let constructed = self.is_constructing(Unit::actor(slot));
        let components = &mut self.state.added;
        let part = Part::added(components.count);
        components.count += 1;
        components.names.insert((slot, name.clone()));
        let list = components.by_actor.get_or_default(slot);
        list.entries.push(Added {
            part,
            class,
            name,
            value: Some(value),
            tiers: 0,
            removed: false,
            gone: false,
            constructed,
            added_in_frame: self.state.clock.frame,
            ticks_with_actor: !apart && self.state.schedule.may_tick(class),
            waited: Waited::default(),
        });
        if apart {
            let (_, members) = components.apart.entry(class.id()).or_insert_with(|| {
                self.state.schedule.invalidate();
                (class, BTreeSet::new())
            });
            members.insert((part, slot));
        }
        self.set_augmented(slot, true);
        // A straight line or tick loop that is running has planned without it.
        self.state.dispatch.pending = true;
        self.catch_up(slot, part);
        Ok(part)
    }

    /// Checks that the actor takes a component now, and settles the component's name.
    fn admit_component(
        &mut self,
        slot: u32,
        class: &Class,
        name: Option<String>,
    ) -> Result<String, ComponentError> {
        if self.is_marked(slot) {
            return Err(ComponentError::Ending);
        }
        if !self.may_nest() {
            return Err(ComponentError::TooDeep);
        }
        let Some(name) = name else {
            return Ok(self.free_name(slot, class));
        };
        check_member_name(&name)?;
        if self.has_member(slot, &name) {
            return Err(NameError::Taken(name).into());
        }
        Ok(name)
    }

    /// The class's name with a number. That is one more than the count of components, or else
    /// follows a run of taken numbers, whose end is found by doubling and halving.
    fn free_name(&self, slot: u32, class: &Class) -> String {
        let name = |number| format!("{}_{number}", class.name());
        let count = self.state.added.by_actor.get(slot).map_or(0, List::len);
        let (mut taken, mut step) = (count, 1);
        while self.has_member(slot, &name(taken + step)) {
            taken += step;
            step = (2 * step).min(count + 1);
        }
        let mut free = taken + step;
        while free - taken > 1 {
            let middle = taken.midpoint(free);
            if self.has_member(slot, &name(middle)) {
                taken = middle;
            } else {
                free = middle;
            }
        }
        name(free)
    }

    /// Whether a property path that starts with `name` already means something on this actor.
    fn has_member(&self, slot: u32, name: &str) -> bool {
        self.class_of(slot).has_member(name)
            || self.state.added.names.contains(&(slot, name.to_owned()))
    }

    fn set_augmented(&mut self, slot: u32, on: bool) {
        self.record_mut(slot).set(Flag::Augmented, on);
        self.set_mask(slot, |masks| &mut masks.augmented, on);
        self.refresh_tick(slot);
    }

    /// Cuts every way to reach an added component, and takes it out as soon as it is not busy.
    pub(super) fn remove_component(&mut self, id: ComponentId) -> bool {
        let Some(slot) = self.arena().resolve(id.actor.0) else {
            return false;
        };
        if let Role::Declared(index) = id.part.role() {
            let component = self.class_state(slot).declared_name(index);
            let actor = self.name_of(slot).into_owned();
            self.fault(Fault::DeclaredComponentKept { component, actor });
            return false;
        }
        let Some(added) = self
            .state
            .added
            .get_mut(slot, id.part)
            .filter(|added| !added.removed)
        else {
            return false;
        };
        added.removed = true;
        let name = added.name.clone();
        self.state.added.names.remove(&(slot, name));
        self.drop_mail(Home::Actor(slot), Some(id.part));
        self.clear_timers_of_added(id.part);
        self.unsubscribe_all_of_added(id.part);
        self.post(Unit::part(slot, id.part), Job::RemoveComponent);
        self.returned(Home::Actor(slot));
        true
    }

    /// The way out of a removed component.
    pub(super) fn take_component_out(&mut self, unit: Unit) {
        let Home::Actor(slot) = unit.home else { return };
        for tier in Tier::ALL.into_iter().rev() {
            self.lower_added(slot, unit.part, tier, EndPlayReason::Destroyed);
        }
        let Some(list) = self.state.added.by_actor.get_mut(slot) else {
            return;
        };
        let Some(added) = list.take(unit.part) else {
            return;
        };
        let any_left = list.len() > 0;
        if !any_left {
            *list = List::default();
        }
        if let Some(value) = self.unlist(slot, added) {
            self.condemn_loose(value);
        }
        self.set_augmented(slot, any_left);
    }

    /// Drops the added components of an actor that is being freed.
    pub(super) fn free_added(&mut self, slot: u32) {
        let list = std::mem::take(self.state.added.by_actor.get_or_default(slot));
        for mut added in list.entries.into_iter().rev().filter(|added| !added.gone) {
            let (class, name) = (added.class, std::mem::take(&mut added.name));
            let key = (slot, name);
            self.state.added.names.remove(&key);
            let value = self.unlist(slot, added);
            self.drop_in_cluster(slot, Some(&key.1), class, |_| drop(value));
        }
        self.set_augmented(slot, false);
    }

    fn unlist(&mut self, slot: u32, added: Added) -> Option<Box<dyn Instance>> {
        if let Some((_, members)) = self.state.added.apart.get_mut(&added.class.id()) {
            members.remove(&(added.part, slot));
        }
        self.state.schedule.muted.remove(&(slot, added.part));
        added.value
    }
}
