//! Levels as data: files, archetypes, load, save, copies, streaming, travel and saved games.
//!
//! A file and a copy use the same code: `save` writes actors onto a tape, `file` finds the entries
//! on a tape, `expansion` adds those of imports and prefabs, and `load` makes actors of them. They
//! describe an actor with the types of `snapshot`, as do archetypes and the editor's undo.

mod archetype;
mod copy;
mod expansion;
mod file;
mod game;
mod load;
mod prefab;
mod property;
mod reload;
#[cfg(feature = "engine")]
pub(crate) mod rerun;
mod save;
mod snapshot;
mod streaming;

pub use archetype::ClassBuilder;
pub use copy::DuplicateError;
pub use file::LevelFile;
pub(crate) use file::write_file;
#[cfg(feature = "engine")]
pub(crate) use file::{find_level_file, with_level_extension};
pub use game::{Difference, SaveFileError, SaveGame, SaveWarning};
#[cfg(feature = "ui")]
pub(crate) use prefab::PrefabRoot;
pub use prefab::{Prefab, PrefabError};
pub use property::PropertyOps;
#[cfg(feature = "ui")]
pub(crate) use property::{ChangedValue, Names, WrittenValue};
pub use save::SaveError;
pub(crate) use streaming::Streams;
pub use streaming::{
    LevelOps, LevelStreamFailed, LevelStreamedIn, MapLoaded, Streaming, Travel, TravelFailed,
};
pub use streaming::{StreamOps, StreamingVolume, Sublevel};
#[cfg(feature = "editor")]
pub(crate) use {
    archetype::Archetype,
    copy::CopyTables,
    file::has_key_of_format_2,
    load::{
        HookFailure, Imported, LoadHookKind, LoadedBeside, LoadedEntry, LoadedLevel, LoadedMember,
        Versions,
    },
    property::{PropertyHolder, bad_value, named_references, write_with_names},
    rerun::ConstructedInFile,
    save::SaveSet,
    snapshot::{
        ActorSnapshot, AddedComponent, Attributes, ComponentFailure, Composition, Field, Labels,
        LifeSpan, OnFailure, Relation,
    },
};

/// The newest format that this release reads. A save has the oldest format that has all its keys.
const FORMAT: u32 = 2;

/// The limits of a level file. Nesting has its own, in the parser.
const MAX_BYTES: usize = 512 << 20;
/// Actors, objects and archetypes are each limited to this many.
const MAX_ENTRIES: usize = 2_000_000;
pub(crate) const MAX_ARCHETYPE_DEPTH: usize = 64;
pub(crate) const MAX_ADDED_COMPONENTS: usize = 1024;
const MAX_PROBLEMS: usize = 100;

/// The limits of a level with its imports and prefabs: how many files there are, how deep they nest,
/// and how large their texts are if each counts once for every instance.
const MAX_FILES: usize = 4096;
const MAX_FILE_DEPTH: usize = 32;
const MAX_EXPANDED_BYTES: u64 = 1 << 30;

/// From this many entries on, a load reserves its memory first, and a streamed level is shown in a
/// frame of its own, so that no step takes long.
const LARGE: usize = 10_000;
