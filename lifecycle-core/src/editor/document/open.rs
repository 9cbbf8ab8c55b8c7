//! Puts the level of a text in place of the edited one.

use std::path::Path;

use crate::editor::edits::History;
use crate::editor::entries::Entries;
use crate::editor::tracker::Tracker;
use crate::editor::{Editor, EditorError};
use crate::level::{ConstructedInFile, LevelFile, Travel};

use crate::stage::Fault;

/// What has come of loading a level.
pub(super) struct Opened {
    pub file: LevelFile,
    /// The first panic while it was constructed, which may have cost it an actor.
    pub damage: Option<Fault>,
}

impl Editor {
    /// Loads `text` in place of the level, and starts a new history. `path` is the file that it is
    /// from. After an error the old level is still there.
    pub(super) fn replace_level(
        &mut self,
        text: &str,
        path: Option<&Path>,
    ) -> Result<Opened, EditorError> {
        let file = LevelFile::from_text_of(path, text.to_owned())?;
        let (session, core) = self.session_and_core();
        core.state.faults.take_first_panic();
        let loaded = core.load_for_editing(&file).and_then(|loaded| {
            let entries = Entries::open(core, text, &loaded)
                .inspect_err(|_| core.discard_level(loaded.level))?;
            Ok((loaded, entries))
        });
        let (loaded, entries) = loaded.inspect_err(|_| core.finish_operation())?;
        let in_file = ConstructedInFile::capture(core, loaded.level);

        core.state.notes.set_on(false);
        session.history = History::new(session.history.limit);
        session.tracker = Tracker::default();
        session.entries = entries;
        core.enter_map(loaded.level, Travel::Hard, path.map(Path::to_owned));
        core.finish_operation();
        let damage = core.state.faults.take_first_panic();
        for difference in in_file.compare(core) {
            tracing::warn!("{difference}");
        }

        core.state.notes.set_on(true);
        session
            .entries
            .identify_constructed(core, &mut session.tracker);
        session.entries.name_objects(core);
        session.tracker.touch_all(core);
        session
            .tracker
            .update(core, &|key| session.entries.has_object(key));
        drop(loaded);
        session.following = Default::default();
        self.note_used_files(&file);
        Ok(Opened { file, damage })
    }

    /// Loads the level's own text, after code has put another world in place of the edited one.
    pub(in crate::editor) fn load_text_again(&mut self) {
        let (session, core) = self.session_and_core();
        let text = session.entries.take_changes();
        session.entries.undo(&text);
        session.document.has_never_matched |= session.entries.has_changed();
        let text = session.entries.text_later(core)();
        if let Err(error) = self.replace_level(&text, None) {
            tracing::error!(
                "the level's text is kept, but does not load into the new world: {error}"
            );
            let (session, core) = self.session_and_core();
            session.history = History::new(session.history.limit);
            session.tracker = Tracker::default();
            core.state.notes.set_on(true);
        }
    }
}
