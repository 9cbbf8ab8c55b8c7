//! What the editor's page needs to know beyond the public methods.

use super::entries::EntryId;
use super::tracker::Identity;
use super::{Editor, Session};
use crate::engine::Engine;
use crate::storage::{ActorId, Key};

impl Engine {
    /// As [`editor_mut`](Self::editor_mut), to read.
    pub(crate) fn as_editor(&self) -> Option<&Editor> {
        let is_editor = self
            .mode_state
            .as_ref()
            .is_some_and(|it| it.is::<Session>());
        is_editor.then(|| Editor::of_ref(self))
    }
}

impl Editor {
    /// The key that the actor had when the editor first saw it. Undo, redo and reruns keep it.
    pub(crate) fn lasting_key(&self, actor: ActorId) -> Key {
        self.session().tracker.identity_of(actor.0).0
    }

    /// The actor that has this [`lasting_key`](Self::lasting_key) now.
    pub(crate) fn actor_with_lasting_key(&self, key: Key) -> Option<ActorId> {
        self.session().tracker.actor(Identity(key))
    }

    /// Whether the level's text has a name for the object, be it its own or from another file.
    pub(crate) fn names_object(&self, key: Key) -> bool {
        let entry = self.session().entries.get(EntryId::Object(key));
        entry.is_some_and(|it| it.name.is_some())
    }

    pub(crate) fn has_open_group(&self) -> bool {
        self.session().history.open_group().is_some()
    }

    /// Differs after each edit, undo and redo that the editor has noticed.
    pub(crate) fn edit_count(&self) -> impl std::hash::Hash + use<> {
        let session = self.session();
        let history = &session.history;
        (
            session.entries.revision(),
            history.done.len(),
            history.undone.len(),
        )
    }
}
