//! Saved games, and the state of levels that is kept while they are out.
//!
//! Both are made of a [`Scene`](format::Scene): actors with all their values, timers and ticks. A
//! saved game adds the tables of the whole world, so that it resumes in the same slots.
//!
//! This folder owns the kept levels. It reads every table of the stage, and fills those of a new one.
//!
//! | Files | Job |
//! |---|---|
//! | `format`, `file`, `text` | What a save holds, and that as bytes or as text |
//! | `write_scene`, `write_values`, `write_game` | Saving |
//! | `read_scene`, `read_values`, `read_game`, `slots`, `resume` | Loading, and replacing the world |
//! | `kept` | `keep_state` |
//! | `compare` | Finding where two worlds differ |

mod compare;
mod file;
mod format;
mod kept;
mod read_game;
mod read_scene;
mod read_values;
mod resume;
mod slots;
mod text;
mod warning;
mod write_game;
mod write_scene;
mod write_values;

pub use compare::Difference;
pub use file::{SaveFileError, SaveGame};
pub(in crate::level) use format::TransformRow;
pub use warning::SaveWarning;

use crate::reflect::LoadError;

/// The limits of a saved game: its size, the slots of its world, and the memory that those take.
const MAX_BYTES: usize = 1 << 30;
const MAX_SLOTS: usize = 1 << 24;
const MAX_POOL_BYTES: u64 = 16 << 30;
/// The longest property path, or name of an added component, archetype or timer method. A file has
/// each once, and a load pays for it on each use.
const MAX_NAME_BYTES: usize = 1024;
/// No counter of a world gets this far, and each has room to go on from here.
const MAX_COUNT: u64 = u64::MAX / 4 * 3;

/// The error for a save that has a valid checksum, but that no world can have written.
#[cold]
fn damaged(what: &str) -> LoadError {
    LoadError::new(format_args!(
        "the saved game is damaged: {what}; load another save"
    ))
}
