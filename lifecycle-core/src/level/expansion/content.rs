//! Where the files that a level names come from.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::{Expansion, KeptFiles};
use crate::level::LevelFile;
use crate::level::file::find_level_file;
use crate::reflect::LoadError;

/// A world's content root. Every level file that is asked for by a path is read through this.
#[derive(Clone, Default)]
pub(crate) struct ContentRoot {
    /// Empty for the current directory.
    root: PathBuf,
    /// If set, imports and prefabs come from here, and not from the disk.
    kept: Option<Arc<KeptFiles>>,
}

/// Why a path in a level gives no file.
#[derive(Debug, thiserror::Error)]
pub(in crate::level) enum PathError {
    #[error("leaves the content folder; a path starts there, and must stay inside it")]
    Outside,
    #[error("leads out of the content folder through a symbolic link; put the file inside it")]
    LinkedOutside,
    #[error("has a backslash; separate folders with `/`, which works on every platform")]
    Backslash,
    #[error("is not a file in the content folder, `{}`; a path starts there", .0.display())]
    Missing(PathBuf),
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
}

impl ContentRoot {
    pub fn new(root: PathBuf) -> Self {
        Self { root, kept: None }
    }

    /// One that has only the files of an earlier load, as they were then.
    pub(super) fn of_kept(kept: &Arc<KeptFiles>) -> Self {
        Self {
            root: PathBuf::new(),
            kept: Some(Arc::clone(kept)),
        }
    }

    /// Reads the level that the program asks for, which may be anywhere, and the files that it uses.
    /// If no file has the path, `.ron` is added to it.
    pub fn read_level(&self, path: &Path) -> Result<Arc<Expansion>, LoadError> {
        Expansion::read(&LevelFile::read_named(&self.root.join(path))?, self)
    }

    /// Finds the file that a level names, and returns the one path that all its spellings have.
    pub(in crate::level) fn locate(&self, path: &str) -> Result<Arc<str>, PathError> {
        if let Some(kept) = &self.kept {
            return (kept.locate(path)).ok_or_else(|| PathError::Missing(self.root.clone()));
        }
        let inside = plain_path(path)?;
        let found = find_level_file(&[&self.root.join(&inside)])
            .filter(|it| inside.file_name().is_some() && it.is_file())
            .ok_or_else(|| PathError::Missing(self.folder().to_owned()))?;
        self.path_of(&found)
    }

    /// What [`locate`](Self::locate) returns for the file at `path` on the disk.
    pub(super) fn path_of(&self, path: &Path) -> Result<Arc<str>, PathError> {
        if self.kept.is_some() {
            return Err(PathError::Outside);
        }
        let real = path.canonicalize()?;
        let inside = real.strip_prefix(self.folder().canonicalize()?);
        let parts = inside.map_err(|_| PathError::LinkedOutside)?.iter();
        let parts: Vec<_> = parts.map(|it| it.to_string_lossy()).collect();
        Ok(parts.join("/").into())
    }

    /// Where the file is that has been [located](Self::locate) at `path`.
    pub fn on_disk(&self, path: impl AsRef<Path>) -> PathBuf {
        self.root.join(path)
    }

    /// The path for which [`read_level`](Self::read_level) reads the file at `on_disk`: from the root
    /// if the file is below it, and otherwise absolute.
    pub fn path_to_ask_for(&self, on_disk: &Path) -> PathBuf {
        let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let file = absolute(on_disk);
        match file.strip_prefix(absolute(self.folder())) {
            Ok(inside) => inside.to_owned(),
            Err(_) => file,
        }
    }

    /// Where a file has to be written, for a level to find it at `path`.
    #[cfg(feature = "editor")]
    pub fn place_for(&self, path: &str) -> Result<PathBuf, LoadError> {
        let checked = plain_path(path).and_then(|inside| {
            let file = self.root.join(inside);
            let mut folders = file.ancestors().take_while(|it| it.starts_with(&self.root));
            let existing = folders.find(|it| it.exists());
            existing.map(|it| self.path_of(it)).transpose()?;
            Ok(file)
        });
        checked.map_err(|error| LoadError::new(format_args!("the path `{path}` {error}")))
    }

    /// Reads a file that has been [located](Self::locate).
    pub(super) fn read(&self, path: &str) -> Result<LevelFile, LoadError> {
        match self.kept.as_ref().and_then(|it| it.inner_file(path)) {
            Some(file) => file.open(),
            None => LevelFile::read(self.on_disk(path)),
        }
    }

    /// Every level in the folder and below it that can be read, each with its path from the root, in
    /// the order of those. Links are not followed.
    #[cfg(feature = "engine")]
    pub fn levels(&self) -> impl Iterator<Item = (Arc<str>, LevelFile)> {
        let entries = walkdir::WalkDir::new(self.folder()).sort_by_file_name();
        let files = entries.into_iter().flatten().filter(|it| {
            it.file_type().is_file() && crate::level::with_level_extension(it.path()) == it.path()
        });
        files.filter_map(|it| {
            Some((
                self.path_of(it.path()).ok()?,
                LevelFile::read(it.path()).ok()?,
            ))
        })
    }

    fn folder(&self) -> &Path {
        match self.root.as_os_str().is_empty() {
            true => Path::new("."),
            false => &self.root,
        }
    }
}

/// `path` without `.` and `..`, if it stays inside the folder at which it starts.
fn plain_path(path: &str) -> Result<PathBuf, PathError> {
    if path.contains('\\') {
        return Err(PathError::Backslash);
    }
    let mut inside = PathBuf::new();
    for part in Path::new(path).components() {
        match part {
            Component::Normal(name) => inside.push(name),
            Component::CurDir => {}
            Component::ParentDir if inside.pop() => {}
            _ => return Err(PathError::Outside),
        }
    }
    Ok(inside)
}
