//! Opens the level again when its files or its classes' defaults have changed, if that loses no work.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Force;
use super::fingerprint::Fingerprint;
use crate::editor::Editor;
use crate::level::LevelFile;

/// How the edited level stands to the files that others may write.
#[derive(Default)]
pub(in crate::editor) struct Following {
    /// With `--watch`: the checksum of each import and prefab, as the editor has last read or written it.
    used_files: Option<BTreeMap<PathBuf, Option<u32>>>,
    /// A file differs from what the level was made of.
    are_files_newer: bool,
    /// The actors were made with other defaults than the config has now.
    are_defaults_newer: bool,
    /// The log has said that unsaved changes are in the way.
    has_warned: bool,
}

fn checksum(path: &Path) -> Option<u32> {
    std::fs::read(path).ok().map(|it| crc32fast::hash(&it))
}

impl Following {
    /// Notes files that the editor itself has written.
    pub fn note_written<'p>(&mut self, paths: impl Iterator<Item = &'p Path>) {
        if let Some(files) = &mut self.used_files {
            files.extend(paths.map(|it| (it.to_owned(), checksum(it))));
        }
    }
}

impl Editor {
    /// Notes the imports and prefabs of `file`, which has been saved or opened. A save has not read those
    /// that were in use before it.
    pub(super) fn note_used_files(&mut self, file: &LevelFile) {
        if !self.reloads.is_watching {
            return;
        }
        let (session, core) = self.session_and_core();
        let mut known = session.following.used_files.take().unwrap_or_default();
        if let Ok(used) = core.files_used_by(file) {
            let paths = used.iter().map(|it| core.content_path(it));
            let files = paths.map(|path| {
                let checksum = known.remove(&path).unwrap_or_else(|| checksum(&path));
                (path, checksum)
            });
            known = files.collect();
        }
        session.following.used_files = Some(known);
        self.reloads.have_files_changed |= self.session().following.are_files_newer;
    }

    /// Runs once a frame.
    pub(in crate::editor) fn follow_files(&mut self) {
        #[cfg(feature = "watch")]
        if self.reloads.is_watching {
            let (session, core) = self.session_and_core();
            let map = core.state.levels.id(core.state.levels.persistent());
            core.set_watched_path(map, session.document.path.clone());
        }
        if std::mem::take(&mut self.reloads.have_files_changed) {
            self.session_mut().following.are_files_newer = self.are_files_newer();
        }
        let have_defaults_changed = std::mem::take(&mut self.reloads.have_defaults_changed);
        let following = &mut self.session_mut().following;
        following.are_defaults_newer |= have_defaults_changed;
        if !following.are_files_newer && !following.are_defaults_newer {
            following.has_warned = false;
            return;
        }
        let Some(path) = self.path().map(Path::to_owned) else {
            return;
        };
        let name = path.display();
        if self.has_unsaved_changes() || self.session().history.open_group().is_some() {
            if !std::mem::replace(&mut self.session_mut().following.has_warned, true) {
                tracing::warn!(
                    "{name} has unsaved changes, and so does not show what has changed on the disk"
                );
            }
            return;
        }
        match self.open(&path, Force::No) {
            Ok(()) => tracing::info!("reloaded {name}"),
            Err(error) => {
                tracing::error!("{name} was not reloaded:\n{error}");
                let following = &mut self.session_mut().following;
                following.are_files_newer = false;
                following.are_defaults_newer = false;
            }
        }
    }

    fn are_files_newer(&self) -> bool {
        let session = self.session();
        let mut used = session.following.used_files.iter().flatten();
        self.path()
            .is_some_and(|it| Fingerprint::of_path(it) != session.document.on_disk)
            || used.any(|(path, known)| checksum(path) != *known)
    }
}
