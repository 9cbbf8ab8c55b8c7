//! Changes that only an editor makes to an actor: to its name, its place in the order, and its past.
//!
//! None of these is a step of the history by itself. `edits.rs` and `undo/` are built on them.

use crate::stage::{Core, LevelIndex, NameError};
use crate::storage::{ActorId, Slot};

impl Core {
    /// Runs `on_construction` again, after removing what its last run has added.
    pub(super) fn reconstruct(&mut self, slot: Slot) {
        self.undo_construction(slot);
        if !self.state.actors.is_ending(slot) {
            self.construct_again(slot);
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
        let actors = &mut self.state.actors;
        for &(slot, _) in names {
            actors.release_name(slot);
        }
        for &(slot, name) in names {
            actors.give_name(slot, name);
        }
    }

    /// Gives named actors of `level` the places in the order of arrival that actors now gone had.
    pub(super) fn reorder(&mut self, level: LevelIndex, serials: &[(Slot, u64)]) {
        let state = &mut self.state;
        let slots: Vec<_> = state.level(level).actors().collect();
        for &(slot, serial) in serials {
            state.actors.record_mut(slot).set_serial(serial);
        }
        state.levels.relist(level, &slots, &state.actors);
    }

    /// Makes the actor one that the construction of `constructor` has spawned, or nobody's.
    pub(super) fn replace_constructor(&mut self, slot: Slot, constructor: Option<Slot>) {
        if let Some(old) = self.constructor_of(slot) {
            let id = self.id_of(slot);
            let actors = &mut self.state.actors;
            actors.lineage_mut(old).constructed.retain(|&it| it != id);
            actors.lineage_mut(slot).constructed_by = ActorId::NULL;
        }
        if let Some(constructor) = constructor {
            self.set_constructed_by(slot, constructor);
            let lineage = self.state.actors.lineage_mut(constructor);
            let mut constructed = std::mem::take(&mut lineage.constructed);
            let serial = |slot| self.state.actors.serial_of(slot);
            constructed.sort_by_key(|&it| self.slot_of(it).ok().map(serial));
            self.state.actors.lineage_mut(constructor).constructed = constructed;
        }
    }

    /// Puts back what `life_span_left` once returned.
    pub(super) fn restore_life_span(&mut self, slot: Slot, left: Option<Option<u64>>) {
        if self.state.life_span_left(slot) != left {
            self.state.replace_life_span(slot, left);
        }
    }

    /// Removes all added components but the first `kept`.
    pub(super) fn truncate_components(&mut self, slot: Slot, kept: usize) {
        let parts = self.state.actors.parts(slot).map(|(part, _)| part);
        let surplus: Vec<_> = parts.filter(|part| part.is_added()).skip(kept).collect();
        for part in surplus.into_iter().rev() {
            self.remove_component(self.component_id(slot, part));
        }
    }
}
