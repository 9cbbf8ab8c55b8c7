//! Changes that only an editor makes to an actor: to its name, its place in the order, and its construction.
//!
//! None of these is a step of the history by itself. `edits.rs` and `undo/` are built on them.

use crate::stage::{Core, LevelIndex, NameError};
use crate::storage::Slot;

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
        state.actors.set_serials(serials);
        state.levels.relist(level, &slots, &state.actors);
    }
}
