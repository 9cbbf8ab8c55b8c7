//! Levels as data: files, archetypes, load, save, duplication, streaming and travel.
//!
//! A file and a copy take the same way. `capture` writes actors onto a tape, `outline` finds the
//! entries on a tape, and `load` makes actors of them. `replica` is the short cut for copied actors.

mod allocate;
mod archetype;
mod baseline;
mod body;
mod by_path;
mod capture;
mod class_builder;
mod duplicate;
mod facts;
mod file;
mod load;
mod outline;
#[cfg(feature = "editor")]
mod play_copy;
mod post_load;
mod problems;
mod replica;
mod roster;
mod save;
mod source;
mod stream_out;
mod streaming;
mod text;
mod travel;
mod values;
mod view;

pub use by_path::PropertyOps;
pub use class_builder::ClassBuilder;
pub use duplicate::DuplicateError;
pub use file::LevelFile;
#[cfg(feature = "editor")]
pub(crate) use play_copy::SavedEntries;
pub use save::SaveError;
#[cfg(feature = "engine")]
pub(crate) use source::{decode, read_within};
pub(crate) use streaming::Streams;
pub use streaming::{LevelOps, LevelStreamFailed, LevelStreamedIn, Streaming};
pub use travel::{MapLoaded, Travel, TravelFailed};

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
