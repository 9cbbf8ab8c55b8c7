//! Lines from the editor's page, whose paths have to stay inside the project.
//!
//! The console is *confined* while such a line runs. That takes in the lines which it runs itself,
//! and those which it queues.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};

use super::ConsoleError;
use super::built_in::save_file;
use crate::engine::Engine;
use crate::level::with_level_extension;

/// How a command finds the file that an argument names.
#[derive(Clone, Copy)]
pub(super) enum PathMeaning {
    /// With [`Paths::level`](crate::Paths::level).
    Level,
    /// With [`save_file`].
    SavedGame,
    /// In a way of its own.
    Unknown,
}

impl Engine {
    /// Calls `code`, which runs a line, with the console confined.
    pub(crate) fn exec_confined<R>(&mut self, code: impl FnOnce(&mut Self) -> R) -> R {
        let was_confined = self.console.link.set_confined(true);
        let result = catch_unwind(AssertUnwindSafe(|| code(self)));
        self.console.link.set_confined(was_confined);
        result.unwrap_or_else(|payload| resume_unwind(payload))
    }

    /// While the console is confined, refuses a value with a path that can lead out of the project.
    pub(super) fn check_paths_in(
        &self,
        value: &dyn Any,
        meaning: PathMeaning,
    ) -> Result<(), ConsoleError> {
        if !self.console.link.is_confined() {
            return Ok(());
        }
        let places = paths_in(value).into_iter();
        let mut places = places.flat_map(|path| self.places_of(path, meaning));
        match places.find(|place| !self.paths.contains(place)) {
            None => Ok(()),
            Some(place) => Err(ConsoleError::Failed {
                message: format!(
                    "`{}` is outside the project; from the page, give a path inside `{}`",
                    absolute(&place).display(),
                    absolute(&Path::new(".").join(self.paths.project())).display(),
                ),
            }),
        }
    }

    /// Every file that a command may take `path` to mean.
    fn places_of(&self, path: &Path, meaning: PathMeaning) -> Vec<PathBuf> {
        let paths = &self.paths;
        let folders = match meaning {
            PathMeaning::Level => return vec![paths.level(path)],
            PathMeaning::SavedGame => return save_file(self, path).into_iter().collect(),
            PathMeaning::Unknown => [
                PathBuf::from("."),
                paths.project().to_owned(),
                paths.content(),
                paths.saved(),
                paths.config(),
            ],
        };
        let files = folders.into_iter().map(|folder| folder.join(path));
        files
            .flat_map(|file| {
                let as_level = (!file.is_dir()).then(|| with_level_extension(&file));
                std::iter::once(file).chain(as_level)
            })
            .collect()
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

fn paths_in(value: &dyn Any) -> Vec<&Path> {
    if let Some(path) = value.downcast_ref::<PathBuf>() {
        vec![path]
    } else if let Some(path) = value.downcast_ref::<Box<Path>>() {
        vec![path]
    } else if let Some(path) = value.downcast_ref::<Option<PathBuf>>() {
        path.as_deref().into_iter().collect()
    } else if let Some(paths) = value.downcast_ref::<Vec<PathBuf>>() {
        paths.iter().map(PathBuf::as_path).collect()
    } else {
        Vec::new()
    }
}
