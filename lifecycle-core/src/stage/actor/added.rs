//! The components that were added to actors at run time.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::names::check_member_name;
use super::part::Part;
use super::record::ActorFlags;
use super::table::Actors;
use crate::reflect::Class;
use crate::stage::NameError;
use crate::stage::class::Instance;
use crate::stage::tick::Waited;
use crate::storage::{Pages, Slot};

/// The added components of every actor of a world.
#[derive(Default)]
pub(super) struct AddedComponents {
    by_actor: Pages<List>,
    /// The names of the components that are not removed, with their actors' slots.
    names: HashSet<(Slot, String)>,
    /// How many have ever been added.
    count: u64,
}

/// The added components of one actor.
#[derive(Default)]
struct List {
    /// Sorted by part, which is the order of adding. A component that is gone keeps its entry
    /// until half of them are. Most actors have one, and a tick finds that here, in order of slot.
    entries: SmallVec<[AddedComponent; 1]>,
    /// How many of `entries` are gone.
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

    fn take(&mut self, part: Part) -> Option<AddedComponent> {
        let at = self.position(part)?;
        let entry = &mut self.entries[at];
        let taken = AddedComponent {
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

/// One added component. Its public fields are for `lifecycle/`, `dispatch/` and `tick/`.
pub(crate) struct AddedComponent {
    pub part: Part,
    pub class: &'static Class,
    pub name: String,
    /// `None` while it is lent.
    pub value: Option<Box<dyn Instance>>,
    /// How many [`HookPair`](super::HookPair)s it has started and not ended.
    pub pairs_started: u8,
    /// Nothing reaches it any more, though its last hooks may not have run yet.
    pub removed: bool,
    /// It was removed and its hooks have run: the entry only holds its place.
    pub gone: bool,
    pub added_by: AddedBy,
    /// The number of the frame in which it was added. It does not tick in that frame.
    pub added_in_frame: u64,
    /// It ticks right after its actor, and its `tick` is not known to be the default one.
    pub ticks_with_actor: bool,
    /// The time since its last tick, if its class has an interval.
    pub waited: Waited,
}

/// What a file says about an added component, other than its values.
pub(crate) struct AddedMember<'a> {
    pub name: &'a str,
    pub class: &'static Class,
    pub added_by: AddedBy,
}

/// The code that added a component, as far as that decides whether a load adds it again. It is
/// part of the format of saved games.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum AddedBy {
    /// A file, an archetype, or code that a load does not run.
    Author,
    /// Its own actor's `on_construction`. A rerun of that hook removes it.
    Construction,
    /// The `on_construction` of another actor.
    OtherConstruction,
    /// A component's `on_register`.
    Registration,
}

impl Actors {
    /// `None` once the component has gone.
    pub fn added(&self, slot: Slot, part: Part) -> Option<&AddedComponent> {
        let list = self.added.by_actor.get(slot)?;
        list.position(part).map(|at| &list.entries[at])
    }

    pub fn added_mut(&mut self, slot: Slot, part: Part) -> Option<&mut AddedComponent> {
        let list = self.added.by_actor.get_mut(slot)?;
        list.position(part).map(|at| &mut list.entries[at])
    }

    /// The actor's added components in order of adding, with the entries of those that are gone.
    #[inline]
    pub fn added_of(&self, slot: Slot) -> &[AddedComponent] {
        if !self.record(slot).has(ActorFlags::HAS_ADDED) {
            return &[];
        }
        self.added
            .by_actor
            .get(slot)
            .map_or(&[], |list| &list.entries)
    }

    /// As [`added_of`](Self::added_of), to change them.
    #[inline(always)]
    pub fn all_added_mut(&mut self, slot: Slot) -> &mut [AddedComponent] {
        let list = self.added.by_actor.get_mut(slot);
        list.map_or(&mut [], |list| &mut list.entries)
    }

    /// The added component that follows `part`. A loop over this survives changes to the list.
    #[inline]
    pub fn added_after(&self, slot: Slot, part: Part) -> Option<Part> {
        let list = self.added_of(slot);
        let later = &list[list.partition_point(|added| added.part <= part)..];
        later
            .iter()
            .find(|added| !added.gone)
            .map(|added| added.part)
    }

    /// The added components that the actor still has.
    /// [`Member::Added`](crate::reflect::Member::Added) counts in this order.
    pub fn added_members(&self, slot: Slot) -> impl Iterator<Item = AddedMember<'_>> {
        let added = self.added_of(slot).iter().filter(|added| !added.removed);
        added.map(|it| AddedMember {
            name: &it.name,
            class: it.class,
            added_by: it.added_by,
        })
    }

    /// The name and class of each of the [`added_members`](Self::added_members).
    pub fn added_names(&self, slot: Slot) -> impl Iterator<Item = (&str, &'static Class)> {
        self.added_members(slot)
            .map(|added| (added.name, added.class))
    }

    /// Notes who once added a component that has just been loaded or restored.
    pub fn set_added_by(&mut self, slot: Slot, name: &str, added_by: AddedBy) {
        let mut newest_first = self.all_added_mut(slot).iter_mut().rev();
        if let Some(added) = newest_first.find(|it| it.name == name && !it.removed) {
            added.added_by = added_by;
        }
    }

    /// Checks the name for a new component of `class`, or generates one.
    pub fn choose_component_name(
        &self,
        slot: Slot,
        class: &Class,
        name: Option<String>,
    ) -> Result<String, NameError> {
        let Some(name) = name else {
            return Ok(self.free_component_name(slot, class));
        };
        check_member_name(&name)?;
        if self.has_member(slot, &name) {
            return Err(NameError::Taken(name));
        }
        Ok(name)
    }

    /// The class's name with a number. That is one more than the count of components, or else
    /// follows a run of taken numbers, whose end is found by doubling and halving.
    fn free_component_name(&self, slot: Slot, class: &Class) -> String {
        let name = |number| format!("{}_{number}", class.name());
        let count = self.added.by_actor.get(slot).map_or(0, List::len);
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
    pub fn has_member(&self, slot: Slot, name: &str) -> bool {
        self.class_of(slot).has_member(name) || self.added.names.contains(&(slot, name.to_owned()))
    }

    /// Gives the actor a component, under a name that has been checked. It has had no hook, and
    /// does not tick.
    pub fn push_added(
        &mut self,
        slot: Slot,
        name: String,
        class: &'static Class,
        value: Box<dyn Instance>,
        added_by: AddedBy,
    ) -> &mut AddedComponent {
        self.set_has_added(slot, true);

        let part = Part::added(self.added.count);
        self.added.count += 1;
        self.added.names.insert((slot, name.clone()));
        let entries = &mut self.added.by_actor.get_or_default(slot).entries;
        entries.push(AddedComponent {
            part,
            class,
            name,
            value: Some(value),
            pairs_started: 0,
            removed: false,
            gone: false,
            added_by,
            added_in_frame: 0,
            ticks_with_actor: false,
            waited: Waited::default(),
        });
        entries.last_mut().expect("it was just pushed")
    }

    /// The number that the next added component gets, across the world.
    pub fn next_component(&self) -> u64 {
        self.added.count
    }

    /// For a saved game, whose components come back with the numbers that they had.
    pub fn set_next_component(&mut self, number: u64) {
        self.added.count = number;
    }

    /// Notes that a component is removed, and frees its name. False if it was not there.
    pub fn set_removed(&mut self, slot: Slot, part: Part) -> bool {
        let Some(added) = self.added_mut(slot, part).filter(|it| !it.removed) else {
            return false;
        };
        added.removed = true;
        let name = added.name.clone();
        self.added.names.remove(&(slot, name));
        true
    }

    /// Takes a removed component out of the table.
    pub fn take_added(&mut self, slot: Slot, part: Part) -> Option<AddedComponent> {
        let list = self.added.by_actor.get_mut(slot)?;
        let added = list.take(part)?;
        if list.len() == 0 {
            *list = List::default();
            self.set_has_added(slot, false);
        }
        Some(added)
    }

    /// Takes all the components of an actor that is being freed out of the table, the newest first.
    pub fn take_all_added(&mut self, slot: Slot) -> impl Iterator<Item = AddedComponent> + use<> {
        self.set_has_added(slot, false);
        let mut entries = std::mem::take(self.added.by_actor.get_or_default(slot)).entries;
        entries.retain(|added| !added.gone);
        for added in &mut entries {
            let key = (slot, std::mem::take(&mut added.name));
            self.added.names.remove(&key);
            added.name = key.1;
        }
        entries.into_iter().rev()
    }
}
