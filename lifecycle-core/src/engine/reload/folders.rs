//! Hears which files have changed, and waits until whoever writes them seems to be done.
//!
//! It watches folders and not files, as many editors save by putting a new file in the old one's place.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// Changes are reported once there has been none for this long.
const QUIET: Duration = Duration::from_millis(100);
/// They are reported after this long in any case. A file that is gone or empty gets all of this time,
/// as it is probably in the middle of being saved.
const LONGEST_WAIT: Duration = Duration::from_millis(600);

/// The files and folders that have changed, by their [`real_path`]s.
#[derive(Default)]
pub(super) struct Changes {
    paths: BTreeSet<PathBuf>,
    /// The system has lost track, so anything may have.
    is_everything: bool,
    /// When the first and the last were heard of.
    times: Option<(Instant, Instant)>,
}

impl Changes {
    /// Whether the file or folder at `path` has changed, or a folder above it.
    pub fn has(&self, path: &Path) -> bool {
        self.is_everything
            || self.times.is_some() && path.ancestors().any(|it| self.paths.contains(it))
    }

    /// Whether anything at or below `folder` has.
    pub fn has_any_in(&self, folder: &Path) -> bool {
        self.has(folder) || self.paths.iter().any(|it| it.starts_with(folder))
    }

    fn add(&mut self, event: notify::Result<Event>) {
        match event {
            // A reload reads the files, which must not cause the next one.
            Ok(event) if event.kind.is_access() => return,
            Ok(event) => {
                self.is_everything |= event.need_rescan();
                self.paths.extend(event.paths);
            }
            Err(error) => {
                tracing::warn!("`--watch` may have missed a change: {error}");
                self.is_everything = true;
            }
        }
        let now = Instant::now();
        self.times.get_or_insert((now, now)).1 = now;
    }

    fn are_settled(&self) -> bool {
        let is_being_saved = |path: &PathBuf| {
            path.extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("ini") || it.eq_ignore_ascii_case("ron"))
                && !path.metadata().is_ok_and(|it| it.len() > 0)
        };
        self.times.is_some_and(|(first, last)| {
            first.elapsed() >= LONGEST_WAIT
                || last.elapsed() >= QUIET && !self.paths.iter().any(is_being_saved)
        })
    }
}

pub(super) struct Folders {
    watcher: RecommendedWatcher,
    changes: Arc<Mutex<Changes>>,
    watched: BTreeMap<PathBuf, RecursiveMode>,
}

fn lock(changes: &Mutex<Changes>) -> MutexGuard<'_, Changes> {
    changes.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `path` without links, as the system reports it. Its last parts need not exist.
pub(super) fn real_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let real = path.ancestors().find_map(|start| {
        let rest = path.strip_prefix(start).ok()?;
        Some(start.canonicalize().ok()?.iter().chain(rest).collect())
    });
    real.unwrap_or(path)
}

impl Folders {
    pub fn new() -> notify::Result<Self> {
        let changes = Arc::<Mutex<Changes>>::default();
        let shared = Arc::clone(&changes);
        Ok(Self {
            watcher: notify::recommended_watcher(move |event| lock(&shared).add(event))?,
            changes,
            watched: BTreeMap::new(),
        })
    }

    /// The changes since the last time, once they have settled.
    pub fn take_changes(&mut self) -> Option<Changes> {
        let mut changes = lock(&self.changes);
        let changes = changes
            .are_settled()
            .then(|| std::mem::take(&mut *changes))?;
        Some(changes)
    }

    /// Watches just these folders: `trees` with all that is below them, and `flat` ones without. All are
    /// real paths. A folder that is among the `changes` may be a new one, and so is watched anew.
    pub fn watch_only(
        &mut self,
        trees: &BTreeSet<PathBuf>,
        flat: &BTreeSet<PathBuf>,
        changes: &Changes,
    ) {
        let mut wanted = BTreeMap::new();
        for folder in flat.iter().chain(trees) {
            // The folder above it tells when it appears or is replaced.
            let existing = folder.ancestors().filter(|it| it.is_dir());
            let count = if folder.is_dir() { 2 } else { 1 };
            wanted.extend(
                existing
                    .take(count)
                    .map(|it| (it.to_owned(), RecursiveMode::NonRecursive)),
            );
        }
        wanted.retain(|folder, _| {
            !trees
                .iter()
                .any(|tree| folder != tree && folder.starts_with(tree))
        });
        for (_, mode) in wanted.iter_mut().filter(|it| trees.contains(it.0)) {
            *mode = RecursiveMode::Recursive;
        }
        let is_over = |folder: &PathBuf, mode: &mut RecursiveMode| {
            wanted.get(folder) != Some(mode) || changes.has(folder)
        };
        for (folder, _) in self.watched.extract_if(.., is_over) {
            // This fails for a folder that is gone, whose watch has ended with it.
            _ = self.watcher.unwatch(&folder);
        }
        for (folder, mode) in wanted {
            if !self.watched.contains_key(&folder) {
                if let Err(error) = self.watcher.watch(&folder, mode) {
                    tracing::error!("changes in {} will not be seen: {error}", folder.display());
                }
                self.watched.insert(folder, mode);
            }
        }
    }
}
