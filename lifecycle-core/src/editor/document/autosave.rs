//! Writes unsaved work to a side file, so that it survives if the process is killed.
//!
//! Each run picks a file name that is not in use, so an earlier run's work is never overwritten.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use super::fingerprint::Fingerprint;
use crate::editor::{Editor, EditorError, Force};
use crate::level::{LevelFile, SaveError, write_file};

const EXTENSION: &str = ".autosave";

/// From this many entries on, a periodic autosave is written on a thread of its own.
const LARGE: usize = 2_000;

pub(in crate::editor) struct Autosave {
    /// Seconds between two autosaves.
    interval: f32,
    /// Seconds since the last was due.
    waited: f32,
    /// This run's side file.
    own: Option<PathBuf>,
    /// The revision of the entries that it holds, or will once `worker` is done.
    written: Option<u64>,
    worker: Option<JoinHandle<Result<(), SaveError>>>,
    /// The revision at which `quit` was told to drop the level.
    pub(super) abandoned: Option<u64>,
}

impl Autosave {
    pub fn new(interval: f32) -> Self {
        Self {
            interval,
            waited: 0.0,
            own: None,
            written: None,
            worker: None,
            abandoned: None,
        }
    }

    /// Waits until the side file has been written. If that has failed, the next autosave tries again.
    fn wait(&mut self) {
        let Some(worker) = self.worker.take() else {
            return;
        };
        let panicked = |payload| {
            Err(SaveError::Panicked {
                message: crate::stage::panic_message(payload),
            })
        };
        if let Err(error) = worker.join().unwrap_or_else(panicked) {
            tracing::error!("the autosave failed: {error}");
            self.written = None;
        }
    }
}

/// Where an autosave is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Thread {
    This,
    Worker,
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
        let own = self.session().autosave.own.as_ref();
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
    /// If the level's file has changed since that work started from it, a save is then refused with
    /// [`EditorError::ChangedOnDisk`].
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
        let (mut text, _) = LevelFile::read_as_written(&path)?;
        let started_from = Fingerprint::take_from(&mut text);
        let opened = self.replace_level(&text, Some(&path))?;
        self.drop_own_autosave();
        let session = self.session_mut();
        let document = &mut session.document;
        // An autosave of the first release does not say what it started from, so the times decide.
        let modified = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
        let is_outdated = || document.path.as_deref().and_then(modified) > modified(&path);
        document.on_disk = started_from
            .or(is_outdated().then_some(Fingerprint::UNKNOWN))
            .or(document.on_disk);
        document.has_never_matched = true;
        session.autosave.abandoned = None;
        // If an actor was lost in the load, the side file is not taken over, and so is never
        // overwritten or deleted.
        if opened.damage.is_none() {
            session.autosave.own = Some(path);
            session.autosave.written = Some(session.entries.revision());
        }
        document.damage = opened.damage;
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
    /// If the file cannot be written, or the level holds a value that cannot be saved. The side file
    /// then has all but that value.
    pub fn autosave(&mut self) -> Result<Option<PathBuf>, EditorError> {
        let path = self.autosave_on(Thread::This)?;
        let (session, core) = self.session_and_core();
        path.as_ref()
            .map_or(Ok(()), |_| session.entries.check_written(core))?;
        Ok(path)
    }

    fn autosave_on(&mut self, thread: Thread) -> Result<Option<PathBuf>, EditorError> {
        if !self.has_unsaved_changes() {
            self.drop_own_autosave();
            return Ok(None);
        }
        self.session_mut().autosave.wait();
        let session = self.session();
        let revision = Some(session.entries.revision());
        let path = match &session.autosave.own {
            Some(path) if session.autosave.written == revision && path.exists() => {
                return Ok(Some(path.clone()));
            }
            Some(path) => path.clone(),
            None => free_side_file(self.first_side_file()),
        };
        let write = self.autosave_job(path.clone());
        let autosave = &mut self.session_mut().autosave;
        match thread {
            Thread::This => write()?,
            Thread::Worker => {
                let worker = std::thread::Builder::new()
                    .name("autosave".to_owned())
                    .spawn(write);
                autosave.worker = Some(worker.map_err(|error| SaveError::Io {
                    path: path.clone(),
                    error,
                })?);
            }
        }
        autosave.own = Some(path.clone());
        autosave.written = revision;
        Ok(Some(path))
    }

    /// A function that writes the level's text, as it is now, to `path`.
    fn autosave_job(&self, path: PathBuf) -> impl FnOnce() -> Result<(), SaveError> + Send + use<> {
        let session = self.session();
        let text = session.entries.text_later(&self.world().core);
        let on_disk = session.document.on_disk;
        move || {
            let mut text = text();
            if let Some(fingerprint) = on_disk {
                fingerprint.append_to(&mut text);
            }
            write_file(&path, text.as_bytes())
        }
    }

    /// Tries other folders, for when the level's own cannot be written. Returns the file written.
    fn autosave_elsewhere(&self) -> Option<PathBuf> {
        let first = self.first_side_file();
        let name = first.file_name()?;
        [self.paths().saved(), std::env::temp_dir()]
            .into_iter()
            .map(|folder| free_side_file(folder.join(name)))
            .find(|path| self.autosave_job(path.clone())().is_ok())
    }

    pub(super) fn drop_own_autosave(&mut self) {
        let autosave = &mut self.session_mut().autosave;
        autosave.wait();
        autosave.written = None;
        if let Some(path) = autosave.own.take() {
            // If this fails, the only harm is that the next run offers to restore the file.
            _ = std::fs::remove_file(path);
        }
    }

    pub(in crate::editor) fn autosave_if_due(&mut self, dt: f32) {
        let autosave = &mut self.session_mut().autosave;
        autosave.waited += dt;
        if autosave.worker.as_ref().is_some_and(|it| !it.is_finished()) {
            return;
        }
        autosave.wait();
        if autosave.waited >= autosave.interval {
            autosave.waited = 0.0;
            let thread = if self.session().entries.len() < LARGE {
                Thread::This
            } else {
                Thread::Worker
            };
            let written = self.autosave_on(thread);
            let (session, core) = self.session_and_core();
            match (written, session.entries.check_written(core)) {
                (Err(error), _) => tracing::error!("the autosave failed: {error}"),
                (Ok(Some(_)), Err(error)) => tracing::error!("the autosave lacks a value: {error}"),
                _ => {}
            }
        }
    }

    pub(in crate::editor) fn autosave_on_exit(&mut self) {
        self.notice_all_changes();
        let session = self.session();
        if session.autosave.abandoned == Some(session.entries.revision()) {
            return self.drop_own_autosave();
        }
        match self.autosave_on(Thread::This) {
            Ok(None) => {}
            Ok(Some(path)) => {
                tracing::warn!(
                    "unsaved changes are in {}; open the level and `restore`",
                    path.display()
                );
                if let Err(error) = self.session().entries.check_written(&self.world().core) {
                    tracing::error!("the autosave lacks a value, which is lost: {error}");
                    self.request_exit_with(1);
                }
            }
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
