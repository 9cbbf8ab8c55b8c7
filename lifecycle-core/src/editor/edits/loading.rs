//! Loads entries into the edited level: an instance of a prefab, or what is pasted.

use super::transaction::Transaction;
use crate::editor::entries::{EntryId, Writer};
use crate::editor::{EditorError, Session};
use crate::level::{Imported, LevelFile, LoadedBeside};
use crate::reflect::Reference;
use crate::stage::{Core, EndPlayReason};
use crate::storage::ActorId;

impl Transaction<'_> {
    /// Loads `file` into the level, has `add_entries` give it its text, and constructs it. Returns
    /// the actor of each entry that no hook makes.
    pub(super) fn load_beside(
        &mut self,
        file: &LevelFile,
        add_entries: impl FnOnce(&mut Writer<'_>, &LoadedBeside<'_>) -> Result<(), EditorError>,
    ) -> Result<Vec<ActorId>, EditorError> {
        let core = &mut self.world.core;
        let Session {
            entries, tracker, ..
        } = &mut *self.session;
        let outside = |_: &Core, name: &str| match entries.named(name)? {
            EntryId::Actor(identity) => Some(Reference::Actor(tracker.actor(identity)?.0)),
            EntryId::Object(key) => Some(Reference::Object(key)),
            EntryId::Archetype(_) => None,
        };
        let level = core.state.levels.persistent();
        let archetypes = core.archetypes_of(level).len();
        let loaded = core.load_beside_for_editing(level, file, entries.tombstones(), outside);
        if core.archetypes_of(level).len() != archetypes {
            tracker.note_archetypes_changed();
        }
        let loaded = loaded?;
        let added = (self.check_not_own_file(&loaded.imported))
            .and_then(|()| self.write(|writer| add_entries(writer, &loaded))?);
        let core = &mut self.world.core;
        if let Err(error) = added {
            for &slot in loaded.actors.iter().rev() {
                core.end_with_made(slot, EndPlayReason::RemovedFromWorld);
            }
            return Err(error);
        }
        core.bring_in_copies(&loaded.actors);
        let Session {
            entries, tracker, ..
        } = &mut *self.session;
        let mut placed = Vec::new();
        for entry in &loaded.entries {
            if let Some(subject @ Reference::Actor(key)) = entry.subject {
                entries.identify_constructed_of(core, tracker, EntryId::of_loaded(subject));
                placed.extend(entry.constructed_by.is_none().then_some(ActorId(key)));
            }
        }
        self.record()?;
        Ok(placed)
    }

    pub(super) fn check_not_own_file(&self, imported: &Imported) -> Result<(), EditorError> {
        let own = self
            .session
            .document
            .path
            .as_ref()
            .and_then(|it| it.canonicalize().ok());
        let is_own = |file: &str| {
            own.is_some() && self.world.core.content_path(file).canonicalize().ok() == own
        };
        match imported.files.iter().find(|it| is_own(it)) {
            Some(file) => Err(EditorError::UsesItself(file.to_string())),
            None => Ok(()),
        }
    }
}
