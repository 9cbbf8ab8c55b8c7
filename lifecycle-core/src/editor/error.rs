//! Why the editor refused something.

use std::path::PathBuf;

use crate::level::{DuplicateError, SaveError};
use crate::reflect::LoadError;
use crate::stage::{AccessError, Fault, NameError, PropertyError, SpawnError};

/// Why the editor refused something. The level and its file are as they were.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EditorError {
    /// The level has changes that would be lost.
    #[error("the level has unsaved changes; save them, or force this to drop them")]
    UnsavedChanges,
    /// The level has never been saved.
    #[error("the level has no file yet; save it under a name")]
    NoFile,
    /// The file is not the one that was opened or last saved.
    #[error("{} has changed on disk; save under another name, or force this to overwrite it", .0.display())]
    ChangedOnDisk(PathBuf),
    /// A panic cost the level an actor when it was loaded, which a save would drop from its file.
    #[error(
        "the level did not load whole: {0}; fix that and open it again, or force this to save what is left"
    )]
    Incomplete(Fault),
    /// Another file has the name.
    #[error("{} exists; choose another name, or force this to overwrite it", .0.display())]
    FileExists(PathBuf),
    /// There is no autosave from an earlier run.
    #[error("there is no autosave to restore")]
    NoAutosave,
    /// There is nothing to undo.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// There is nothing to redo.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// A group with this label is open.
    #[error("the group `{0}` is open; end it first")]
    GroupOpen(String),
    /// No group is open.
    #[error("no group is open")]
    NoGroup,
    /// Nothing is playing, or waiting to.
    #[error("nothing is playing; start with `play`")]
    NotPlaying,
    /// The edit is of something that an `on_construction` makes, and would be lost when that runs.
    #[error(
        "`{what}` is made by the construction of `{by}`, which would undo this; edit `{by}` instead"
    )]
    #[non_exhaustive]
    Constructed {
        /// The actor or component.
        what: String,
        /// The actor whose construction makes it.
        by: String,
    },
    /// The actor is not in the level that is being edited.
    #[error("the actor is not in the level that is being edited")]
    OtherLevel,
    /// A transform holds an infinity or a NaN.
    #[error("a transform holds only finite numbers")]
    NotFinite,
    /// User code panicked during the edit, which has been taken back.
    #[error("{0}")]
    Panicked(Fault),
    /// The actor is gone.
    #[error(transparent)]
    Access(#[from] AccessError),
    /// The name cannot be used.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The path or value is wrong.
    #[error(transparent)]
    Property(#[from] PropertyError),
    /// The actor was not spawned.
    #[error(transparent)]
    Spawn(#[from] SpawnError),
    /// The actor was not copied.
    #[error(transparent)]
    Duplicate(#[from] DuplicateError),
    /// The file did not load.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The level was not saved.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// An autosave could not be deleted.
    #[error("{} cannot be deleted: {error}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        error: std::io::Error,
    },
}
