//! Where a project keeps its files.

use std::io;
use std::path::{Component, Path, PathBuf};

use crate::level::{find_level_file, with_level_extension};

/// The folders of a project. None of those inside it has to exist.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(alias = "FPaths")]
pub struct Paths {
    project: PathBuf,
}

impl Paths {
    pub(super) fn new(project: PathBuf) -> Self {
        Self { project }
    }

    /// The project's own folder. It is empty if that is the current directory.
    pub fn project(&self) -> &Path {
        &self.project
    }

    /// `config`: the ini files that ship with the program.
    pub fn config(&self) -> PathBuf {
        self.project.join("config")
    }

    /// `content`: levels. `stream_in` and `travel` start here.
    pub fn content(&self) -> PathBuf {
        self.project.join("content")
    }

    /// `saved`: what the program writes, and under `config` the user's own ini files.
    pub fn saved(&self) -> PathBuf {
        self.project.join("saved")
    }

    /// The file that a person means by `name`: the one in [`content`](Self::content) or, if only
    /// that exists, the one in the current directory.
    ///
    /// `.ron` may be left out. A name with another ending, such as `stage1.2`, gets it too, unless a
    /// file has that very name.
    pub fn level(&self, name: impl AsRef<Path>) -> PathBuf {
        let name = name.as_ref();
        let with_extension = with_level_extension(name);
        let file = name.extension().map_or(&*with_extension, |_| name);
        find_level_file(&[&self.content().join(file), file])
            .unwrap_or_else(|| self.content().join(&with_extension))
    }

    /// Whether `path` is inside the project, once its links are followed. It need not exist.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        let project = Path::new(".").join(&self.project).canonicalize();
        project.is_ok_and(|project| resolve(path).is_ok_and(|it| it.starts_with(project)))
    }
}

/// Where a file at `path` is, or would be made. A link that leads nowhere is an error.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            other => resolved.push(other),
        }
        if resolved.symlink_metadata().is_ok() {
            resolved = resolved.canonicalize()?;
        }
    }
    Ok(resolved)
}
