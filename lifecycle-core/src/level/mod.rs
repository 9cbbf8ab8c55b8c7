//! Levels as data: files, archetypes, load, save, copies, streaming and travel.
//!
//! A file and a copy take the same way: `save` writes actors onto a tape, `file` finds the entries
//! on a tape, and `load` makes actors of them.

mod archetype;
mod copy;
mod file;
mod load;
mod property;
mod save;
mod streaming;
mod text;

pub use archetype::ClassBuilder;
pub use copy::DuplicateError;
pub use file::LevelFile;
pub use property::PropertyOps;
pub use save::SaveError;
pub(crate) use streaming::Streams;
pub use streaming::{
    LevelOps, LevelStreamFailed, LevelStreamedIn, MapLoaded, Streaming, Travel, TravelFailed,
};
#[cfg(feature = "editor")]
pub(crate) use {
    copy::CopyTables,
    file::{EntryKind, Outline},
    save::SaveSet,
};

/// The format that this release writes, and the newest that it reads.
const FORMAT: u32 = 1;

/// The limits of a level file. Nesting has its own, in the parser.
const MAX_BYTES: usize = 512 << 20;
/// Of actors, of objects and of archetypes, each.
const MAX_ENTRIES: usize = 2_000_000;
const MAX_ARCHETYPE_DEPTH: usize = 64;
const MAX_ADDED_COMPONENTS: usize = 1024;
const MAX_PROBLEMS: usize = 100;

/// From this many entries on, a load takes care that no one step of it is long.
const LARGE: usize = 10_000;
