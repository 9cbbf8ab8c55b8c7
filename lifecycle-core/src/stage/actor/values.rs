//! Reaching an actor's value and components in the arena, without running any of their code.

use super::part::{Part, PartKind};
use crate::reflect::{Class, Member};
use crate::stage::class::Instance;
use crate::stage::{AccessError, Core};
use crate::storage::{ActorId, Key, Miss, Slot};

impl Core {
    #[inline]
    pub fn id_of(&self, slot: Slot) -> ActorId {
        ActorId(self.arena().key(slot))
    }

    /// The slot of an actor that is alive. One that is ending is already `Gone`.
    #[inline]
    pub fn slot_of(&self, actor: ActorId) -> Result<Slot, AccessError> {
        self.arena().resolve(actor.0).ok_or(AccessError::Gone)
    }

    /// Reads a part of an actor without running anything.
    pub fn part(&self, slot: Slot, part: Part) -> Result<&dyn Instance, AccessError> {
        let found = match part.kind() {
            PartKind::Actor => self.arena().erased(slot),
            PartKind::Declared(index) if self.siblings().holds(slot) => {
                self.siblings().get(slot, index)
            }
            PartKind::Declared(index) => self.arena().erased(slot).and_then(|actor| {
                let declared = self
                    .state
                    .actors
                    .layout(slot)
                    .declared
                    .get(index)
                    .ok_or(Miss::Gone)?;
                let field = actor.component_field(declared.field);
                field
                    .and_then(|field| field.element(declared.element))
                    .ok_or(Miss::Gone)
            }),
            PartKind::Added => match self.state.actors.added(slot, part) {
                Some(added) => added.value.as_deref().ok_or(Miss::Busy),
                None => Err(Miss::Gone),
            },
        };
        Ok(found?)
    }

    /// Changes a part of an actor without running anything.
    pub(in crate::stage) fn part_mut(
        &mut self,
        slot: Slot,
        part: Part,
    ) -> Result<&mut dyn Instance, AccessError> {
        self.note_actor_change(slot);
        let found = match part.kind() {
            PartKind::Actor => self.erased_mut(slot),
            PartKind::Declared(index) if self.siblings().holds(slot) => {
                self.sibling_mut(slot, index)
            }
            PartKind::Declared(index) => self
                .erased_mut(slot)
                .and_then(|actor| actor.declared_mut(index).ok_or(Miss::Gone)),
            PartKind::Added => match self.state.actors.added_mut(slot, part) {
                Some(added) => added.value.as_deref_mut().ok_or(Miss::Busy),
                None => Err(Miss::Gone),
            },
        };
        Ok(found?)
    }

    /// As [`part`](Self::part), by position.
    #[inline]
    pub fn member(&self, slot: Slot, member: Member) -> Result<&dyn Instance, AccessError> {
        match member {
            Member::Itself => Ok(self.arena().erased(slot)?),
            _ => self.part(slot, self.state.actors.part_of_member(slot, member)?),
        }
    }

    /// As [`part_mut`](Self::part_mut), by position.
    #[inline]
    pub fn member_mut(
        &mut self,
        slot: Slot,
        member: Member,
    ) -> Result<&mut dyn Instance, AccessError> {
        self.note_actor_change(slot);
        match member {
            Member::Itself => Ok(self.erased_mut(slot)?),
            _ => self.part_mut(slot, self.state.actors.part_of_member(slot, member)?),
        }
    }

    /// The visible actors that may have a part whose class passes `test`.
    pub(in crate::stage) fn actors_with(
        &self,
        test: fn(&Class) -> bool,
    ) -> impl Iterator<Item = Slot> {
        self.state.classes.layouts().flat_map(move |layout| {
            let is_declared = layout.part_classes().any(test);
            self.arena()
                .blocks_of(layout.pool)
                .iter()
                .flat_map(move |&block| {
                    let actors = &self.state.actors;
                    let candidates = if is_declared {
                        u64::MAX
                    } else {
                        actors.with_added_in(block)
                    };
                    block.slots(actors.visible_in(block) & candidates)
                })
        })
    }

    /// The finished actors with this name, level by level.
    pub fn all_named(&self, name: &str) -> impl Iterator<Item = ActorId> {
        let found = self
            .state
            .levels
            .all()
            .filter_map(|level| self.state.level(level).find(name));
        found
            .filter(|&slot| self.state.actors.is_visible(slot))
            .map(|slot| self.id_of(slot))
    }

    pub fn set_owners(&mut self, slot: Slot, owner: ActorId, instigator: ActorId) {
        let world = self.arena().world();
        self.state
            .actors
            .record_mut(slot)
            .set_owners(owner, instigator, world);
    }

    /// The first key of a new set of tombstones: keys that were never alive, which stand for dead
    /// references in a file. The set's keys differ in generation, and no earlier call gave them
    /// out.
    pub fn new_tombstones(&mut self) -> Key {
        let set = self.state.levels.next_tombstone_set();
        Key {
            slot: Key::SLOTS + set,
            world: self.arena().world(),
            ..Key::NULL
        }
    }
}
