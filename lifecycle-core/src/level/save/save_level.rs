//! Saving a level.

use std::collections::BTreeSet;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use super::save_set::SaveSet;
use super::writer::LevelWriter;
use crate::level::{LevelFile, MAX_ENTRIES};
use crate::reflect::value::ValueError;
use crate::reflect::{Class, ClassError, Directory, DirectoryMode, Reference};
use crate::stage::{Core, LevelId, LevelIndex, PanicPolicy, panic_message};

/// Why a level or a game was not saved. No file has been changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The level is not in this world.
    #[error("the level is not in this world, or has been removed")]
    NoSuchLevel,
    /// The level has not finished streaming in.
    #[error("the level is still streaming in; wait for `LevelStreamedIn`")]
    StillLoading,
    /// The world's registry would not find a class again by its name.
    #[error(
        "`{class}` cannot be named in a file; add it to the registry or, if it is generic, name it with `register!`"
    )]
    #[non_exhaustive]
    Unregistered {
        /// The Rust type.
        class: &'static str,
    },
    /// Two classes share a name.
    #[error(transparent)]
    Class(ClassError),
    /// A value failed to serialize, or would not load again.
    #[error("`{path}` of `{entry}` cannot be saved: {message}")]
    #[non_exhaustive]
    Value {
        /// The actor, object or archetype.
        entry: String,
        /// The property's path.
        path: String,
        /// What is wrong.
        message: String,
    },
    /// A handle refers to a living actor in another level.
    #[error(
        "`{path}` of `{entry}` refers to `{target}` in another level; use a `SoftHandle`, or make one of them transient"
    )]
    #[non_exhaustive]
    OtherLevel {
        /// The actor, object or archetype that holds the handle.
        entry: String,
        /// The property's path.
        path: String,
        /// The actor that it refers to.
        target: String,
    },
    /// The file would be past a limit of the format, and so could not be loaded.
    #[error("the level is past the limit of {limit} {unit}; split it")]
    #[non_exhaustive]
    TooLarge {
        /// The limit.
        limit: usize,
        /// What it counts.
        unit: &'static str,
    },
    /// A constructor or serde impl panicked, under
    /// [`PanicPolicy::Isolate`](crate::PanicPolicy::Isolate).
    #[error("a constructor or serde impl panicked: {message}")]
    #[non_exhaustive]
    Panicked {
        /// The panic's message.
        message: String,
    },
    /// The file could not be written.
    #[error("{} cannot be written: {error}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
    /// The level is streaming out over [several frames](crate::WorldBuilder::stream_out_budget), so
    /// some of its actors may be gone.
    #[error("the level is streaming out; save or copy it before calling `stream_out`")]
    StreamingOut,
    /// `save_game` was called on a world that has not begun play.
    #[error(
        "the world is not playing, so there is no game to save; call `begin_play` first, or use `save_level`"
    )]
    NotPlaying,
    /// The game is past a limit of the format, and so could not be loaded.
    #[error("the game is past the limit of {limit} {unit}; keep less in it")]
    #[non_exhaustive]
    GameTooLarge {
        /// The limit.
        limit: usize,
        /// What it counts.
        unit: &'static str,
    },
}

impl SaveError {
    pub(in crate::level) fn value(entry: &str, path: &str, error: ValueError) -> Self {
        Self::Value {
            entry: entry.to_owned(),
            path: path.to_owned(),
            message: error.message,
        }
    }
}

impl Core {
    pub fn save_level(&self, level: LevelId) -> Result<LevelFile, SaveError> {
        let level = self.loaded_level(level)?;
        self.under_policy(|| self.save_set(SaveSet::of_level(self, level), level))
    }

    fn save_set(&self, mut set: SaveSet<'_>, level: LevelIndex) -> Result<LevelFile, SaveError> {
        let mut references = self.directory();
        references.mode = DirectoryMode::Saving;
        let outside = set.name_references(self, &mut references)?;
        if set.actors.len().max(set.objects.len()) > MAX_ENTRIES {
            return Err(SaveError::TooLarge {
                limit: MAX_ENTRIES,
                unit: "actors or objects",
            });
        }
        // References to what is dead or not saved become tombstones, and so do owners in other levels.
        // They are numbered in the order of their keys, and a load gives them keys in the same order,
        // so a second save is the same.
        let is_elsewhere = |slot| self.state.actors.level_of(slot) != level && self.is_saved(slot);
        let (refused, mut dead): (BTreeSet<_>, BTreeSet<_>) =
            outside.into_iter().partition(|reference| match reference {
                Reference::Actor(key) => self.arena().resolve(*key).is_some_and(is_elsewhere),
                Reference::Object(_) => false,
            });
        let owners = set.outside_owners.iter().copied();
        dead.extend(owners.filter(|it| !refused.contains(it)));
        references
            .names
            .extend(dead.into_iter().zip((1..).map(Directory::tombstone_name)));
        let own = set
            .archetypes
            .iter()
            .map(|it| (it.name.to_string(), it.composition.class));
        references.archetypes = Arc::new(own.collect());
        let mut writer = LevelWriter::new(self, &set, references, None);
        writer.level()?;
        Ok(LevelFile::new(writer.take_tape()?, None))
    }

    /// The level, unless it is gone or is streaming in or out.
    pub(in crate::level) fn loaded_level(&self, level: LevelId) -> Result<LevelIndex, SaveError> {
        let level = self
            .state
            .levels
            .resolve(level)
            .ok_or(SaveError::NoSuchLevel)?;
        if self.state.levels.is_closed(level) {
            Err(SaveError::StreamingOut)
        } else if self.state.levels.pass_progress(level) < 1.0 {
            Err(SaveError::StillLoading)
        } else {
            Ok(level)
        }
    }

    /// Runs user code under the world's panic policy. The code cannot change the world, so a panic
    /// that propagates leaves nothing half done.
    pub(crate) fn under_policy<T>(
        &self,
        code: impl FnOnce() -> Result<T, SaveError>,
    ) -> Result<T, SaveError> {
        if self.state.policy == PanicPolicy::Propagate && !std::thread::panicking() {
            return code();
        }
        catch_unwind(AssertUnwindSafe(code)).unwrap_or_else(|it| {
            Err(SaveError::Panicked {
                message: panic_message(it),
            })
        })
    }

    /// `class` as the registry knows it, if its name finds it again.
    pub(crate) fn savable(&self, class: &'static Class) -> Result<&'static Class, SaveError> {
        match self
            .state
            .registry
            .find(self.state.registry.canonical(class).name())
        {
            Ok(found) if found == class => Ok(found),
            Err(error @ ClassError::Ambiguous { .. }) => Err(SaveError::Class(error)),
            _ => Err(SaveError::Unregistered {
                class: class.type_name(),
            }),
        }
    }
}
