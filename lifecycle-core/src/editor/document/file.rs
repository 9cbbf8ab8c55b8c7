//! New, open, save and quit. None of them loses work unless it is forced to.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::entries::entries_in;
use crate::editor::undo::{History, Identity, LevelSnapshot, Tracker};
use crate::editor::{Editor, EditorError};
use crate::level::{LevelFile, SaveError};
use crate::reflect::EntryIndex;
use crate::stage::{Fault, WorldOps};

/// Whether to go ahead where work would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Force {
    /// Refuse, with an error that says what is at stake.
    No,
    /// Drop the unsaved changes, or overwrite the file.
    Yes,
}

/// What the editor knows about the level's file.
#[derive(Default)]
pub(in crate::editor) struct Document {
    pub path: Option<PathBuf>,
    /// What the file held when it was last opened or saved.
    pub file: Option<LevelFile>,
    /// The level at that time. `None` after an autosave has been restored, as the level has then
    /// never matched its file.
    pub saved: Option<LevelSnapshot>,
    /// Each actor's entry in `file`.
    pub entries: FxHashMap<Identity, EntryIndex>,
    /// The first panic while the level was loaded, which may have cost it an actor. A save clears it.
    pub damage: Option<Fault>,
}

impl Editor {
    /// The level's file, once it has one.
    pub fn path(&self) -> Option<&Path> {
        self.session().document.path.as_deref()
    }

    /// Whether the level differs from when it was last opened or saved.
    pub fn has_unsaved_changes(&mut self) -> bool {
        self.notice_changes();
        let session = self.session();
        session
            .document
            .saved
            .as_ref()
            .is_none_or(|saved| !saved.saves_as(&session.tracker.snapshot))
    }

    pub(in crate::editor) fn may_drop_changes(&mut self, force: Force) -> Result<(), EditorError> {
        if force == Force::No && self.has_unsaved_changes() {
            Err(EditorError::UnsavedChanges)
        } else {
            Ok(())
        }
    }

    /// Starts an empty level without a file.
    ///
    /// # Errors
    ///
    /// If there are unsaved changes.
    #[doc(alias = "new")]
    pub fn new_level(&mut self, force: Force) -> Result<(), EditorError> {
        self.may_drop_changes(force)?;
        self.replace_level(&LevelFile::from_text("Level(format: 1, actors: [])")?)?;
        self.note_saved(None, None);
        Ok(())
    }

    /// Opens a level file. See [`autosaves`](Self::autosaves) for work that an earlier run has left.
    ///
    /// # Errors
    ///
    /// If there are unsaved changes, or the file does not load. The old level is then still open.
    pub fn open(&mut self, path: impl AsRef<Path>, force: Force) -> Result<(), EditorError> {
        self.may_drop_changes(force)?;
        let file = LevelFile::read(&path)?;
        let damage = self.replace_level(&file)?;
        self.note_saved(Some(path.as_ref().to_owned()), Some(file));
        self.session_mut().document.damage = damage;
        Ok(())
    }

    /// Loads `file` in place of the level, and starts a new history. Returns the panic that has
    /// cost it an actor, if any.
    pub(in crate::editor) fn replace_level(
        &mut self,
        file: &LevelFile,
    ) -> Result<Option<Fault>, EditorError> {
        self.session_and_core().1.state.faults.take_first_panic();
        self.world_mut().load_map(file)?;
        let (session, core) = self.session_and_core();
        session.tracker = Tracker::default();
        session.history = History::new(session.history.limit);
        session.tracker.update(core);
        Ok(core.state.faults.take_first_panic())
    }

    fn note_saved(&mut self, path: Option<PathBuf>, file: Option<LevelFile>) {
        self.drop_own_autosave();
        let (session, core) = self.session_and_core();
        let entries = file.iter().flat_map(|file| entries_in(core, file));
        let entries = entries
            .filter_map(|(actor, at)| Some((*session.tracker.identities.get(&actor.0)?, at)))
            .collect();
        session.document = Document {
            path,
            file,
            saved: Some(session.tracker.snapshot.clone()),
            entries,
            damage: None,
        };
    }

    /// Saves the level to its file. Comments in that file are not kept.
    ///
    /// # Errors
    ///
    /// If it has none, or as for [`save_as`](Self::save_as).
    pub fn save(&mut self, force: Force) -> Result<(), EditorError> {
        let path = self.session().document.path.clone();
        self.save_as(path.ok_or(EditorError::NoFile)?, force)
    }

    /// Saves the level to `path`, which becomes its file. Missing folders are made.
    ///
    /// # Errors
    ///
    /// If another file is there, if its own has changed on disk since it was opened or saved or
    /// did not load whole, or if the level cannot be saved.
    pub fn save_as(&mut self, path: impl AsRef<Path>, force: Force) -> Result<(), EditorError> {
        let path = path.as_ref();
        if force == Force::No && path.exists() {
            let Document {
                path: own,
                file,
                damage,
                ..
            } = &self.session().document;
            if own.as_ref().and_then(|own| own.canonicalize().ok()) != path.canonicalize().ok() {
                return Err(EditorError::FileExists(path.to_owned()));
            }
            if LevelFile::read(path).ok().map(|it| it.to_text())
                != file.as_ref().map(LevelFile::to_text)
            {
                return Err(EditorError::ChangedOnDisk(path.to_owned()));
            }
            if let Some(fault) = damage {
                return Err(EditorError::Incomplete(fault.clone()));
            }
        }
        self.notice_changes();
        let file = self.write_level(path)?;
        self.note_saved(Some(path.to_owned()), Some(file));
        Ok(())
    }

    pub(in crate::editor) fn write_level(&self, path: &Path) -> Result<LevelFile, SaveError> {
        let file = self.world().save_level(self.world().persistent_level())?;
        file.write(path).map(|()| file)
    }

    /// Asks the engine to exit. Unlike any other way out, this leaves no autosave behind.
    ///
    /// # Errors
    ///
    /// If there are unsaved changes.
    pub fn quit(&mut self, force: Force) -> Result<(), EditorError> {
        self.may_drop_changes(force)?;
        self.drop_own_autosave();
        let session = self.session_mut();
        session.autosave.abandoned = Some(session.tracker.snapshot.clone());
        self.request_exit();
        Ok(())
    }
}
