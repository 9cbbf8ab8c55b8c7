//! A change that an edit makes to the file of a prefab, which undo takes back.

use std::path::{Path, PathBuf};

use crate::editor::EditorError;
use crate::level::write_file;

/// The bytes of one file before and after an edit. `None` where there is no file.
pub(in crate::editor) struct FileChange {
    path: PathBuf,
    before: Option<Vec<u8>>,
    after: Vec<u8>,
}

impl FileChange {
    /// Replaces the file at `path`, which holds `before`, in one step.
    pub fn write(
        path: &Path,
        before: Option<Vec<u8>>,
        after: Vec<u8>,
    ) -> Result<Self, EditorError> {
        let change = Self {
            path: path.to_owned(),
            before,
            after,
        };
        change.redo().map(|()| change)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A new file stays, as the saved level or another one may have come to use it.
    pub fn undo(&self) -> Result<(), EditorError> {
        self.before
            .as_ref()
            .map_or(Ok(()), |before| self.replace(Some(&self.after), before))
    }

    pub fn redo(&self) -> Result<(), EditorError> {
        self.replace(self.before.as_deref(), &self.after)
    }

    /// Takes back the change of an edit that has failed, a new file too.
    pub fn take_back(&self) {
        let undone = match self.before {
            Some(_) => self.undo().map_err(|it| it.to_string()),
            None => std::fs::remove_file(&self.path).map_err(|it| it.to_string()),
        };
        if let Err(error) = undone {
            tracing::error!(
                "{} could not be put back as it was: {error}",
                self.path.display()
            );
        }
    }

    fn replace(&self, expected: Option<&[u8]>, wanted: &[u8]) -> Result<(), EditorError> {
        match std::fs::read(&self.path).ok().as_deref() {
            Some(found) if found == wanted => Ok(()),
            found if found == expected => Ok(write_file(&self.path, wanted)?),
            _ => Err(EditorError::PrefabChanged(self.path.display().to_string())),
        }
    }
}
