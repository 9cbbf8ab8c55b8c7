//! New, open, save and quit. None of them loses work unless it is forced to.

use std::path::{Path, PathBuf};

use super::fingerprint::Fingerprint;
use crate::editor::text::LevelText;
use crate::editor::{Editor, EditorError};
use crate::level::{LevelFile, write_file};
use crate::reflect::TextEncoding;
use crate::stage::Fault;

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
    /// That of the file which the text started from, or was last saved as.
    pub(super) on_disk: Option<Fingerprint>,
    pub(super) encoding: TextEncoding,
    /// The text is from an autosave, so no entry counts as saved.
    pub has_never_matched: bool,
    /// The first panic while the level was loaded, which may have cost it an actor. A save clears it.
    pub damage: Option<Fault>,
}

impl Editor {
    /// The level's file, once it has one.
    pub fn path(&self) -> Option<&Path> {
        self.session().document.path.as_deref()
    }

    /// Whether the level's text differs from when it was last opened or saved.
    ///
    /// It takes no longer in a large level. A change through a `Cell` or a lock is not seen here, but
    /// by everything that would save, play or drop the level.
    pub fn has_unsaved_changes(&mut self) -> bool {
        self.notice_changes();
        let session = self.session();
        session.document.has_never_matched || session.entries.has_changed()
    }

    pub(super) fn may_drop_changes(&mut self, force: Force) -> Result<(), EditorError> {
        if force == Force::No {
            self.notice_all_changes();
            if self.has_unsaved_changes() {
                return Err(EditorError::UnsavedChanges);
            }
        }
        Ok(())
    }

    /// Starts an empty level without a file.
    ///
    /// # Errors
    ///
    /// If there are unsaved changes.
    #[doc(alias = "new")]
    pub fn new_level(&mut self, force: Force) -> Result<(), EditorError> {
        self.may_drop_changes(force)?;
        self.replace_level(LevelText::EMPTY, None)?;
        self.start_document(Document::default());
        Ok(())
    }

    /// Opens a level file. See [`autosaves`](Self::autosaves) for work that an earlier run has left.
    ///
    /// # Errors
    ///
    /// If there are unsaved changes, or the file does not load. The old level is then still open.
    pub fn open(&mut self, path: impl AsRef<Path>, force: Force) -> Result<(), EditorError> {
        self.may_drop_changes(force)?;
        let path = path.as_ref();
        let (text, encoding) = LevelFile::read_as_written(path)?;
        let opened = self.replace_level(&text, Some(path))?;
        self.start_document(Document {
            path: Some(path.to_owned()),
            on_disk: Some(Fingerprint::of(&opened.file)),
            encoding,
            has_never_matched: false,
            damage: opened.damage,
        });
        Ok(())
    }

    /// Notes that the level's text is as `document` has it on disk.
    fn start_document(&mut self, document: Document) {
        self.drop_own_autosave();
        let session = self.session_mut();
        session.entries.note_saved();
        session.autosave.abandoned = None;
        session.document = document;
    }

    /// The text that a save would write now.
    ///
    /// # Errors
    ///
    /// If the level holds a value that cannot be saved.
    pub fn to_text(&mut self) -> Result<String, EditorError> {
        self.notice_all_changes();
        let (session, core) = self.session_and_core();
        session.entries.check_written(core)?;
        Ok(session.entries.text_later(core)())
    }

    /// Saves the level to its file. Only what has been edited changes there: comments, layout, line
    /// ends and the encoding stay.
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
            self.check_may_overwrite(path)?;
        }
        let text = self.to_text()?;
        let encoding = self.session().document.encoding;
        let bytes = encoding.encode(&text);
        // This refuses a level that has grown past a limit of the format.
        let file = LevelFile::from_text_of(Some(path), text)?;
        write_file(path, &bytes)?;
        self.note_used_files(&file);
        self.start_document(Document {
            path: Some(path.to_owned()),
            on_disk: Some(Fingerprint::of(&file)),
            encoding,
            ..Document::default()
        });
        Ok(())
    }

    /// Differs after the editor has opened or written another text.
    #[cfg(feature = "ui")]
    pub(crate) fn known_file(&self) -> impl std::hash::Hash {
        (self.path(), self.session().document.on_disk)
    }

    /// Whether a save would be refused with [`EditorError::ChangedOnDisk`]. This reads the file.
    #[cfg(feature = "ui")]
    pub(crate) fn has_changed_on_disk(&self) -> bool {
        let on_disk = self.session().document.on_disk;
        self.path()
            .is_some_and(|it| it.exists() && Fingerprint::of_path(it) != on_disk)
    }

    fn check_may_overwrite(&self, path: &Path) -> Result<(), EditorError> {
        let document = &self.session().document;
        let own = document
            .path
            .as_ref()
            .and_then(|own| own.canonicalize().ok());
        if own != path.canonicalize().ok() {
            return Err(EditorError::FileExists(path.to_owned()));
        }
        if Fingerprint::of_path(path) != document.on_disk {
            return Err(EditorError::ChangedOnDisk(path.to_owned()));
        }
        document
            .damage
            .clone()
            .map_or(Ok(()), |fault| Err(EditorError::Incomplete(fault)))
    }

    /// Asks the engine to exit. Unlike any other way out, this leaves no autosave behind.
    ///
    /// # Errors
    ///
    /// If there are unsaved changes.
    pub fn quit(&mut self, force: Force) -> Result<(), EditorError> {
        self.may_drop_changes(force)?;
        self.notice_all_changes();
        self.drop_own_autosave();
        let session = self.session_mut();
        session.autosave.abandoned = Some(session.entries.revision());
        self.request_exit();
        Ok(())
    }
}
