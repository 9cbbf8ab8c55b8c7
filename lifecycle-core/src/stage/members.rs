//! An actor as files see it: members that are addressed by position, and have names.

use super::derived::Glue;
use super::record::Flag;
use super::unit::Part;
use super::{AccessError, ActorState, Core, Instance, Transform};
use crate::reflect::{Class, Member};
use crate::storage::{ActorId, Key};

/// What a file says about an added component, other than its values.
pub(crate) struct AddedMember<'a> {
    pub name: &'a str,
    pub class: &'static Class,
    /// `on_construction` added it.
    pub constructed: bool,
}

impl dyn Instance {
    /// A new value of any class, outside every world.
    pub(crate) fn of_class(class: &Class) -> Box<Self> {
        match Glue::of(class) {
            Glue::Pooled(glue) => (glue.boxed)(),
            Glue::Boxed(construct) => construct(),
        }
    }

    /// The declared component at `index`, counting each element of an array.
    pub(crate) fn declared(&self, mut index: usize) -> Option<&Self> {
        for (at, field) in self.class().components().iter().enumerate() {
            match index.checked_sub(field.array_len().unwrap_or(1)) {
                Some(further) => index = further,
                None => return self.component_field(at)?.element(index),
            }
        }
        None
    }
}

impl Core {
    /// Runs the constructor of a class that has no pool. `None` if it panicked.
    pub fn construct_boxed(
        &mut self,
        whose: super::Whose<'_>,
        class: &'static Class,
    ) -> Option<Box<dyn Instance>> {
        self.guard_noted(whose, Some(class), super::Hook::Constructor, |core| {
            core.state.class_defaults.instantiate(class)
        })
    }

    /// A key that was never alive, and whose generations no earlier call has given out.
    pub fn new_tombstones(&mut self) -> Key {
        let levels = &mut self.state.levels;
        levels.tombstones = (levels.tombstones + 1) % (Key::SLOTS - 1);
        Key {
            slot: Key::SLOTS + levels.tombstones,
            world: self.arena().world(),
            ..Key::NULL
        }
    }

    pub fn set_transient(&mut self, slot: u32, transient: bool) {
        self.record_mut(slot).set(Flag::Transient, transient);
    }

    /// The added components that the actor still has. [`Member::Added`] counts in this order.
    pub fn added_members(&self, slot: u32) -> impl Iterator<Item = AddedMember<'_>> {
        let added = self.added_of(slot).iter().filter(|added| !added.removed);
        added.map(|it| AddedMember {
            name: &it.name,
            class: it.class,
            constructed: it.constructed,
        })
    }

    pub fn added_names(&self, slot: u32) -> impl Iterator<Item = (&str, &'static Class)> {
        self.added_members(slot)
            .map(|added| (added.name, added.class))
    }

    #[inline]
    pub(super) fn part_of_member(&self, slot: u32, member: Member) -> Result<Part, AccessError> {
        match member {
            Member::Itself => Ok(Part::ACTOR),
            Member::Declared(index) => Ok(Part::declared(index)),
            Member::Added(index) => {
                let mut added = self.added_of(slot).iter().filter(|added| !added.removed);
                added
                    .nth(index)
                    .map(|added| added.part)
                    .ok_or(AccessError::Gone)
            }
        }
    }

    #[inline]
    pub fn member(&self, slot: u32, member: Member) -> Result<&dyn Instance, AccessError> {
        match member {
            Member::Itself => Ok(self.arena().erased(slot)?),
            _ => self.part(slot, self.part_of_member(slot, member)?),
        }
    }

    #[inline]
    pub fn member_mut(
        &mut self,
        slot: u32,
        member: Member,
    ) -> Result<&mut dyn Instance, AccessError> {
        match member {
            Member::Itself => Ok(self.erased_mut(slot)?),
            _ => self.part_mut(slot, self.part_of_member(slot, member)?),
        }
    }

    /// Notes that a loaded component was added by `on_construction`. False if there is none.
    pub fn set_component_constructed(&mut self, slot: u32, name: &str) -> bool {
        let part = self
            .added_of(slot)
            .iter()
            .find(|added| added.name == name)
            .map(|added| added.part);
        let added = part.and_then(|part| self.state.added.get_mut(slot, part));
        added.map(|added| added.constructed = true).is_some()
    }

    pub fn transform(&self, slot: u32) -> Transform {
        self.state.transforms[slot as usize]
    }

    pub fn level_of(&self, slot: u32) -> u32 {
        self.record(slot).level
    }

    /// Whether it has got past where a deferred spawn pauses.
    pub fn is_finished(&self, slot: u32) -> bool {
        self.record(slot).state > ActorState::Created
    }

    pub fn set_owners(&mut self, slot: u32, owner: ActorId, instigator: ActorId) {
        let world = self.arena().world();
        let record = self.record_mut(slot);
        (record.owner, record.instigator) = (owner.0.local_to(world), instigator.0.local_to(world));
    }

    /// Notes that a loaded actor's values are those that its `on_construction` left.
    pub fn set_prebuilt(&mut self, slot: u32) {
        self.record_mut(slot).set(Flag::Prebuilt, true);
    }
}
