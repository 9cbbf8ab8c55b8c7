//! A level as a value, apart from any world.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::disk::find_level_file;
use super::entry::Entry;
use super::outline::Outline;
use super::problems::{Problems, placed};
use super::source::Source;
use super::view::FileView;
use crate::level::{MAX_ENTRIES, MAX_PROBLEMS, SaveError, write_file};
use crate::reflect::value::{Tape, parse};
use crate::reflect::{LoadError, LoadProblem, NOT_TEXT};

/// A level that has been read or saved, and is in no world.
///
/// Reading checks the syntax and structure. Classes and properties are checked when it is loaded,
/// by [`World::load_map`](crate::World::load_map) or [`World::add_level`](crate::World::add_level).
/// It is `Send + Sync`, cheap to clone, and can be loaded any number of times.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Statue {
///     #[property]
///     height: f32,
/// }
/// impl ActorHooks for Statue {}
///
/// let file = LevelFile::from_text(r#"Level(
///     format: 1,
///     actors: [(name: "founder", class: "Statue", properties: { "height": 4 })],
/// )"#)?;
/// let mut world = World::new();
/// world.load_map(&file)?;
/// world.set_property(world.find("founder"), "height", "5.5")?;
///
/// let saved = world.save_level(world.persistent_level())?;
/// assert!(saved.to_text().contains(r#""height": 5.5,"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct LevelFile(Arc<Contents>);

// It never changes, so no panic can leave it half changed. The compiler cannot see that for the
// classes that a copy names.
impl std::panic::UnwindSafe for LevelFile {}
impl std::panic::RefUnwindSafe for LevelFile {}

struct Contents {
    tape: Arc<Tape>,
    source: Option<Arc<Source>>,
    /// Made on first use, as a level that was saved needs none unless it is loaded.
    outline: OnceLock<Result<Outline, LoadError>>,
}

impl LevelFile {
    /// Reads a file in UTF-8, or in UTF-16 with a byte order mark, with any kind of line end.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is not a level file, or is past a limit.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::parse(Source::read(path.as_ref())?.into())
    }

    /// Reads the file at `path` or, if only that exists, the one with `.ron` added.
    pub(in crate::level) fn read_named(path: &Path) -> Result<Self, LoadError> {
        Self::read(find_level_file(&[path]).as_deref().unwrap_or(path))
    }

    /// Reads the text of a level file.
    ///
    /// # Errors
    ///
    /// If it is not a level file, or is past a limit.
    pub fn from_text(text: impl Into<String>) -> Result<Self, LoadError> {
        Self::parse(Source::new(None, text.into())?.into())
    }

    /// What [`to_text`](Self::to_text) would give for a file, whether it is a level or not.
    #[cfg(feature = "editor")]
    pub(crate) fn read_unparsed(path: &Path) -> Result<String, LoadError> {
        Source::read(path).map(|it| it.text)
    }

    /// The text of a file with its own line ends, and its encoding.
    #[cfg(feature = "editor")]
    pub(crate) fn read_as_written(
        path: &Path,
    ) -> Result<(String, crate::reflect::TextEncoding), LoadError> {
        Source::read_as_written(path)
    }

    /// As [`from_text`](Self::from_text), with errors that name the file at `path`.
    pub(crate) fn from_text_of(path: Option<&Path>, text: String) -> Result<Self, LoadError> {
        Self::parse(Source::new(path.map(Path::to_owned), text)?.into())
    }

    fn parse(source: Arc<Source>) -> Result<Self, LoadError> {
        let tape = parse(&source.text, MAX_ENTRIES, MAX_PROBLEMS).map_err(|errors| {
            let conflict =
                || LoadProblem::new("this is a git conflict marker; resolve the conflict");
            let conflicts = source.conflicts().take(MAX_PROBLEMS);
            let mut problems: Vec<_> = conflicts.map(|offset| (Some(offset), conflict())).collect();
            if problems.is_empty() {
                problems.extend(errors.into_iter().map(|error| {
                    let is_text = !source.line_has_nul(error.offset);
                    let message = if is_text { &error.message } else { NOT_TEXT };
                    (Some(error.offset), LoadProblem::new(message))
                }));
            }
            placed(problems, Some(&*source))
        })?;
        let file = Self::new(tape, Some(source));
        file.outline()?;
        Ok(file)
    }

    pub(in crate::level) fn new(tape: Tape, source: Option<Arc<Source>>) -> Self {
        Self(Arc::new(Contents {
            tape: Arc::new(tape),
            source,
            outline: OnceLock::new(),
        }))
    }

    /// A copy, whose `actors` are as [`Outline::set_copied_actors`] takes them.
    pub(in crate::level) fn of_copy(tape: Tape, actors: Vec<Option<Entry>>) -> Self {
        let file = Self::new(tape, None);
        file.0.outline.get_or_init(|| {
            let mut outline = file.read_outline()?;
            outline.set_copied_actors(file.tape(), actors);
            Ok(outline)
        });
        file
    }

    /// The file that it was read from.
    pub fn path(&self) -> Option<&Path> {
        self.source()?.path.as_deref()
    }

    /// The text, with LF line ends: as it was read, comments included, or as a save writes it.
    pub fn to_text(&self) -> String {
        if let Some(source) = self.source() {
            return source.text.clone();
        }
        let mut text = String::new();
        // One line for each entry's key and for each property, so that merges work by line.
        self.0.tape.root().print(&mut text, |depth, key| {
            depth < 3 || depth == 3 && key == Some("properties")
        });
        text.push('\n');
        text
    }

    /// Writes [`to_text`](Self::to_text) to a file, in one step: if the write fails or the process
    /// is killed, the old file is still there, whole. The file keeps its permissions. Missing folders
    /// are made, and a symbolic link is followed, even if its target does not exist yet.
    ///
    /// # Errors
    ///
    /// If the file is read-only or cannot be written, or would be too large to read.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        write_file(path.as_ref(), self.to_text().as_bytes())
    }

    pub(crate) fn tape(&self) -> &Arc<Tape> {
        &self.0.tape
    }

    pub(in crate::level) fn source(&self) -> Option<&Source> {
        self.0.source.as_deref()
    }

    pub(crate) fn outline(&self) -> Result<&Outline, LoadError> {
        let outline = self.0.outline.get_or_init(|| self.read_outline());
        outline.as_ref().map_err(Clone::clone)
    }

    /// Only for a file whose [`outline`](Self::outline) has been read without a problem.
    #[inline]
    pub(in crate::level) fn view(&self) -> FileView<'_> {
        let outline = self.0.outline.get().and_then(|it| it.as_ref().ok());
        FileView {
            tape: &self.0.tape,
            outline: outline.expect("the outline has been read"),
        }
    }

    fn read_outline(&self) -> Result<Outline, LoadError> {
        let mut problems = Problems::default();
        let outline = Outline::read(self.tape(), &mut problems);
        problems
            .into_result(self.tape(), self.source())
            .map(|()| outline)
    }
}

/// The least that it takes to get a [`LevelFile`] back. It shares that file's memory.
pub(in crate::level) enum KeptFile {
    Text(Arc<Source>),
    /// Of a level that was saved, and so has no text.
    Tape(Arc<Tape>),
}

impl KeptFile {
    pub fn of(file: &LevelFile) -> Self {
        match &file.0.source {
            Some(source) => Self::Text(Arc::clone(source)),
            None => Self::Tape(Arc::clone(file.tape())),
        }
    }

    /// Parses it again.
    pub fn open(&self) -> Result<LevelFile, LoadError> {
        match self {
            Self::Text(source) => LevelFile::parse(Arc::clone(source)),
            Self::Tape(tape) => Ok(LevelFile(Arc::new(Contents {
                tape: Arc::clone(tape),
                source: None,
                outline: OnceLock::new(),
            }))),
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(ours), Self::Text(theirs)) => ours.text == theirs.text,
            (Self::Tape(ours), Self::Tape(theirs)) => ours.root().is_same_as(theirs.root()),
            _ => false,
        }
    }

    /// Whether the file at `path` can be read, and has the same text.
    pub fn is_on_disk_at(&self, path: &Path) -> bool {
        Source::read(path).is_ok_and(|it| self.is_same_as(&Self::Text(it.into())))
    }
}

impl fmt::Debug for LevelFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LevelFile")
            .field("path", &self.path())
            .finish_non_exhaustive()
    }
}
