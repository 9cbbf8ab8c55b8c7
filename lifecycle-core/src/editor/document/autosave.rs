//! Writes unsaved work to a side file, so that it survives if the process is killed.
//!
//! Each run picks a file name that is not in use, so an earlier run's work is never overwritten.

use std::path::{Path, PathBuf};

use crate::editor::undo::LevelSnapshot;
use crate::editor::{Editor, EditorError, Force};
use crate::level::LevelFile;

const EXTENSION: &str = ".autosave";

pub(in crate::editor) struct Autosave {
    /// Seconds between two autosaves.
    interval: f32,
    /// Seconds since the last was due.
    waited: f32,
    /// This run's side file, and the level as it was when that was last written.
    own: Option<(PathBuf, LevelSnapshot)>,
    /// The level as it was when `quit` was told to drop it.
    pub abandoned: Option<LevelSnapshot>,
}

impl Autosave {
    pub fn new(interval: f32) -> Self {
        Self {
            interval,
            waited: 0.0,
            own: None,
            abandoned: None,
        }
    }
}

/// `first`, or the first name with a number behind it that no file has.
fn free_side_file(first: PathBuf) -> PathBuf {
    let numbered =
        (2_u64..).map(|number| first.with_extension(format!("{}{number}", &EXTENSION[1..])));
    std::iter::once(first.clone())
        .chain(numbered)
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or(first.clone())
}

impl Editor {
    /// `arena.ron.autosave` beside the level's file. Further ones have a number behind that.
    fn first_side_file(&self) -> PathBuf {
        let file = self
            .path()
            .map_or_else(|| self.paths().saved().join("untitled.ron"), Path::to_owned);
        let mut name = file.into_os_string();
        name.push(EXTENSION);
        name.into()
    }

    /// The autosaves of this level that earlier runs have left, newest first. They stay until they
    /// are [restored](Self::restore) and saved, or [discarded](Self::discard_autosaves).
    pub fn autosaves(&self) -> Vec<PathBuf> {
        let first = self.first_side_file();
        let (Some(folder), Some(stem)) = (first.parent(), first.file_name()) else {
            return Vec::new();
        };
        let own = self.session().autosave.own.as_ref().map(|(path, _)| path);
        let listing = std::fs::read_dir(if folder.as_os_str().is_empty() {
            Path::new(".")
        } else {
            folder
        });
        let found = listing.into_iter().flatten().flatten().filter_map(|entry| {
            let name = entry.file_name();
            let modified = entry.metadata().ok()?.modified().ok();
            let number = name
                .as_encoded_bytes()
                .strip_prefix(stem.as_encoded_bytes())?;
            number
                .iter()
                .all(u8::is_ascii_digit)
                .then(|| (modified, number.len(), folder.join(&name)))
        });
        let mut found: Vec<_> = found.filter(|(.., path)| Some(path) != own).collect();
        found.sort();
        found.into_iter().rev().map(|(.., path)| path).collect()
    }

    /// Loads the newest of the [`autosaves`](Self::autosaves) as unsaved changes to this level.
    ///
    /// # Errors
    ///
    /// If there is none, it does not load, or there are unsaved changes already.
    pub fn restore(&mut self, force: Force) -> Result<(), EditorError> {
        let path = self
            .autosaves()
            .into_iter()
            .next()
            .ok_or(EditorError::NoAutosave)?;
        self.may_drop_changes(force)?;
        let damage = self.replace_level(&LevelFile::read(&path)?)?;
        self.drop_own_autosave();
        let session = self.session_mut();
        session.document.saved = None;
        session.document.entries.clear();
        // If an actor was lost in the load, only the side file still has it. So this run does not take
        // that file over, and never overwrites or deletes it.
        if damage.is_none() {
            session.autosave.own = Some((path, session.tracker.snapshot.clone()));
        }
        session.document.damage = damage;
        Ok(())
    }

    /// Deletes the [`autosaves`](Self::autosaves), and returns how many there were.
    ///
    /// # Errors
    ///
    /// If one cannot be deleted.
    pub fn discard_autosaves(&mut self) -> Result<usize, EditorError> {
        let delete = |path: PathBuf| {
            std::fs::remove_file(&path)
                .map(|()| 1)
                .map_err(|error| EditorError::Io { path, error })
        };
        self.autosaves().into_iter().map(delete).sum()
    }

    /// Writes unsaved changes to a side file now, and returns it. `None` if there are none.
    ///
    /// The editor does this by itself every `AutosaveSeconds` of the config's `[Editor]`, which is
    /// 30 by default, and when it exits other than by [`quit`](Self::quit). If it fails at the exit,
    /// the editor tries the project's `saved` folder and then the system's temporary one, logs where
    /// the work is, and exits with code 1.
    ///
    /// # Errors
    ///
    /// If the level cannot be saved.
    pub fn autosave(&mut self) -> Result<Option<PathBuf>, EditorError> {
        if !self.has_unsaved_changes() {
            self.drop_own_autosave();
            return Ok(None);
        }
        let snapshot = self.session().tracker.snapshot.clone();
        let path = match &self.session().autosave.own {
            Some((path, written)) if written.saves_as(&snapshot) && path.exists() => {
                return Ok(Some(path.clone()));
            }
            Some((path, _)) => path.clone(),
            None => free_side_file(self.first_side_file()),
        };
        self.write_level(&path)?;
        self.session_mut().autosave.own = Some((path.clone(), snapshot));
        Ok(Some(path))
    }

    /// Tries other folders, for when the level's own cannot be written. Returns the file written.
    fn autosave_elsewhere(&self) -> Option<PathBuf> {
        let first = self.first_side_file();
        let name = first.file_name()?;
        [self.paths().saved(), std::env::temp_dir()]
            .into_iter()
            .map(|folder| free_side_file(folder.join(name)))
            .find(|path| self.write_level(path).is_ok())
    }

    pub(in crate::editor) fn drop_own_autosave(&mut self) {
        if let Some((path, _)) = self.session_mut().autosave.own.take() {
            // If this fails, the only harm is that the next run offers to restore the file.
            _ = std::fs::remove_file(path);
        }
    }

    pub(in crate::editor) fn autosave_if_due(&mut self, dt: f32) {
        let autosave = &mut self.session_mut().autosave;
        autosave.waited += dt;
        if autosave.waited >= autosave.interval {
            autosave.waited = 0.0;
            if let Err(error) = self.autosave() {
                tracing::error!("the autosave failed: {error}");
            }
        }
    }

    pub(in crate::editor) fn autosave_on_exit(&mut self) {
        self.notice_changes();
        let session = self.session();
        if session
            .autosave
            .abandoned
            .as_ref()
            .is_some_and(|it| it.saves_as(&session.tracker.snapshot))
        {
            return self.drop_own_autosave();
        }
        match self.autosave() {
            Ok(None) => {}
            Ok(Some(path)) => tracing::warn!(
                "unsaved changes are in {}; open the level and `restore`",
                path.display()
            ),
            Err(error) => {
                match self.autosave_elsewhere() {
                    Some(path) => tracing::error!(
                        "the autosave failed: {error}; unsaved changes are in {}, which opens as a level",
                        path.display()
                    ),
                    None => {
                        tracing::error!("unsaved changes are lost, as the autosave failed: {error}")
                    }
                }
                self.request_exit_with(1);
            }
        }
    }
}
