//! Changes that only an editor makes to an actor: to its name, and to what its hooks have made.
//!
//! None of these is a step of the history by itself. `edits/` and `undo/` are built on them.

use crate::level::LifeSpan;
use crate::stage::{AddedBy, Core, EndPlayReason, NameError};
use crate::storage::Slot;

impl Core {
    /// The actor whose `on_construction`, or whose component's `on_register`, has spawned this one.
    pub(super) fn maker_of(&self, slot: Slot) -> Option<Slot> {
        let registered_by = || {
            self.slot_of(self.state.actors.lineage(slot)?.registered_by)
                .ok()
        };
        self.constructor_of(slot).or_else(registered_by)
    }

    /// The actor that a person has placed, and that this one is or comes from.
    pub(super) fn placed_root(&self, slot: Slot) -> Slot {
        let makers = std::iter::successors(Some(slot), |&it| self.maker_of(it));
        makers.last().unwrap_or(slot)
    }

    /// Whether the `on_register` of one of its components has made an actor or a component.
    pub(super) fn has_registered_any(&self, slot: Slot) -> bool {
        let actors = &self.state.actors;
        actors
            .lineage(slot)
            .is_some_and(|it| !it.registered.is_empty())
            || actors
                .added_members(slot)
                .any(|it| it.added_by == AddedBy::Registration)
    }

    /// Removes all that an actor's hooks have made and that a load would make again. If
    /// `on_register` has made anything, its components are left unregistered.
    pub(super) fn unmake(&mut self, slot: Slot) {
        self.undo_construction(slot);
        if self.state.actors.is_ending(slot) || !self.has_registered_any(slot) {
            return;
        }
        self.unregister_components(slot);
        self.end_registered(slot);
        let added = self.state.actors.added_of(slot).iter().rev();
        let made = added.filter(|it| it.added_by == AddedBy::Registration);
        for part in made.map(|it| it.part).collect::<Vec<_>>() {
            self.remove_component(self.component_id(slot, part));
        }
    }

    /// Makes an actor as a load of its present values would: runs `on_construction` again, and
    /// `on_register` too if that has made anything. `life_span` is the one that its entry gives it.
    pub(super) fn reconstruct(&mut self, slot: Slot, life_span: LifeSpan) {
        self.unmake(slot);
        if !self.state.actors.is_ending(slot) {
            life_span.start(self, slot);
            self.construct_again(slot);
        }
    }

    /// Ends an actor, after the actors that its hooks have spawned.
    pub(super) fn end_with_made(&mut self, slot: Slot, reason: EndPlayReason) {
        self.end_constructed(slot);
        self.end_registered(slot);
        if !self.state.actors.is_ending(slot) {
            self.end_actor(slot, reason);
        }
    }

    fn end_registered(&mut self, slot: Slot) {
        if self.state.actors.lineage(slot).is_none() {
            return;
        }
        let registered = std::mem::take(&mut self.state.actors.lineage_mut(slot).registered);
        for actor in registered.into_iter().rev() {
            if let Ok(made) = self.slot_of(actor) {
                self.end_with_made(made, EndPlayReason::RemovedFromWorld);
            }
        }
    }

    /// Checks that the actor may be called `name`. It may keep the name that it has.
    pub(super) fn check_new_name(&self, slot: Slot, name: &str) -> Result<(), NameError> {
        let actors = &self.state.actors;
        if actors.name_of(slot) == name {
            return Ok(());
        }
        self.state
            .level(actors.level_of(slot))
            .check_free_name(name)
    }

    /// Gives actors names that none of the others in their level has. They may swap theirs.
    pub(super) fn rename_all(&mut self, names: &[(Slot, &str)]) {
        for &(slot, _) in names {
            self.note_actor_change(slot);
            self.state.actors.release_name(slot);
        }
        for &(slot, name) in names {
            self.state.actors.give_name(slot, name);
        }
    }
}
