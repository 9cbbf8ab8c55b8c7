//! A request to stream a level in.

use std::fmt;
use std::path::{Path, PathBuf};

use super::sources::LevelSource;
use crate::level::LevelFile;
use crate::reflect::{LoadError, LoadProblem};
use crate::stage::Transform;

/// A level to stream in, and how. Give it to [`stream_in_with`](crate::StreamOps::stream_in_with).
///
/// ```
/// use lifecycle_core::{Sublevel, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Haystack;
/// impl ActorHooks for Haystack {}
///
/// let yard = LevelFile::from_text(r#"Level(format: 1, actors: [
///     (class: "Haystack", transform: (translation: (0, 2, 0))),
/// ])"#)?;
/// let mut world = World::builder().streaming(Streaming::Blocking).build();
/// world.stream_in_with(Sublevel::from(&yard).at([100.0, 0.0, 0.0]));
/// world.stream_in_with(Sublevel::from(&yard).at([200.0, 0.0, 0.0]));
/// world.tick(1.0 / 60.0);
///
/// let haystacks = world.iter_with_transform::<Haystack>().map(|(.., at)| at.translation.to_array());
/// assert_eq!(Vec::from_iter(haystacks), [[100.0, 2.0, 0.0], [200.0, 2.0, 0.0]]);
/// # Ok::<(), LoadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "pass it to `stream_in_with`"]
#[doc(alias = "ULevelStreamingDynamic")]
pub struct Sublevel {
    pub(in crate::level) file: SublevelFile,
    pub(in crate::level) transform: Transform,
    pub(in crate::level) key: Option<String>,
}

/// Where the text of a [`Sublevel`] is.
#[derive(Clone, Debug)]
pub(in crate::level) enum SublevelFile {
    /// As the caller has written it.
    AtPath(PathBuf),
    InMemory(LevelFile),
}

impl Sublevel {
    /// The level in the file at `path`, which is written as for
    /// [`stream_in`](crate::LevelOps::stream_in).
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self::of(SublevelFile::AtPath(path.as_ref().to_owned()))
    }

    fn of(file: SublevelFile) -> Self {
        Self {
            file,
            transform: Transform::IDENTITY,
            key: None,
        }
    }

    /// Places the level: each actor that has no parent starts at `transform * its_own`, before any
    /// hook sees it. The stream fails if `transform` is not finite.
    #[doc(alias = "LevelTransform")]
    pub fn at(mut self, transform: impl Into<Transform>) -> Self {
        self.transform = transform.into();
        self
    }

    /// Has the world keep the level's state under `key` while the level is out.
    ///
    /// One level at a time can have a key. The stream fails if another that has it is in the world
    /// or coming in, unless that one has been asked to stream out.
    pub fn keep_state(mut self, key: impl Into<String>) -> Self {
        self.key = Some(key.into());
        self
    }

    pub(super) fn path_for_events(&self) -> PathBuf {
        self.file.path().map(Path::to_owned).unwrap_or_default()
    }

    pub(super) fn check_transform(&self) -> Result<(), LoadError> {
        match self.transform.is_finite() {
            true => Ok(()),
            false => Err(self.error(format_args!(
                "the level cannot be placed at {:?}; give `Sublevel::at` a transform without NaN or infinity",
                self.transform
            ))),
        }
    }

    /// The error for a request whose key the level made from `holder` has.
    pub(super) fn key_is_taken(&self, holder: Option<&LevelSource>) -> LoadError {
        let key = self.key.as_deref().unwrap_or_default();
        let holder = match holder.and_then(|it| it.path.as_ref()) {
            Some(path) => format!("a level from `{}`", path.display()),
            None => "another level".to_owned(),
        };
        self.error(format_args!(
            "{holder} is in the world with the `keep_state` key `{key}`; stream that one out first, or give this one another key"
        ))
    }

    fn error(&self, message: fmt::Arguments<'_>) -> LoadError {
        let mut problem = LoadProblem::new(message);
        problem.file = self.file.path().map(Path::to_owned);
        problem.into()
    }
}

/// A level that is in memory. Its imports and prefabs are read from the world's content folder.
impl From<LevelFile> for Sublevel {
    fn from(file: LevelFile) -> Self {
        Self::of(SublevelFile::InMemory(file))
    }
}

impl From<&LevelFile> for Sublevel {
    fn from(file: &LevelFile) -> Self {
        file.clone().into()
    }
}

impl SublevelFile {
    pub(super) fn path(&self) -> Option<&Path> {
        match self {
            Self::AtPath(path) => Some(path),
            Self::InMemory(file) => file.path(),
        }
    }
}
