//! Copy and paste, also between levels.

use std::collections::BTreeSet;

use crate::editor::entries::{EntryId, Pasted, Writer};
use crate::editor::{Editor, EditorError};
use crate::storage::ActorId;

impl Editor {
    /// Level text with `actors` and all that is attached to them.
    pub(crate) fn copy(&mut self, actors: &[ActorId]) -> Result<String, EditorError> {
        self.notice_changes();
        let core = &self.world().core;
        let mut copied = BTreeSet::new();
        // What comes along with another chosen actor need not be one that can be copied alone.
        for &actor in actors.iter().filter(|&&it| self.own_actor(it).is_ok()) {
            copied.extend(core.tree_of(self.saved_actor(actor)?, |_| true));
        }
        for &actor in actors {
            if !copied.contains(&core.placed_root(core.slot_of(actor)?)) {
                self.own_actor(actor)?;
            }
        }
        let (session, core) = self.session_and_core();
        let placed = copied.into_iter().filter(|&it| core.maker_of(it).is_none());
        let ids = placed.map(|it| EntryId::Actor(session.tracker.identity_of(core.id_of(it).0)));
        let ids: Vec<_> = ids.collect();
        Writer::new(core, &session.tracker, &mut session.entries).copy(&ids)
    }

    /// Adds what [`copy`](Self::copy) has given, under free names, and returns the placed actors.
    /// A reference to an actor that was not copied leads to the one of that name here, or is null.
    pub(crate) fn paste(&mut self, text: &str) -> Result<Vec<ActorId>, EditorError> {
        self.transact("paste".to_owned(), |it| {
            let pasted = Pasted::read(&mut it.world.core, &it.session.entries, text)?;
            it.load_beside(&pasted.file, |writer, loaded| {
                writer.add_pasted(&pasted, loaded)
            })
        })
    }
}
