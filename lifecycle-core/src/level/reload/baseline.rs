//! What a world remembers of each load, for a later reload.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::level::expansion::KeptFiles;
use crate::level::load::Load;
use crate::stage::{Core, LevelId, LevelIndex, WorldKind};
use crate::storage::{ActorId, Key};

/// The files of one load, and what it has made of them.
#[derive(Clone)]
pub(super) struct Baseline {
    pub files: Arc<KeptFiles>,
    /// The actor or object of each item, dead or alive.
    pub keys: Box<[Key]>,
    /// For a prefab that was spawned: the root of the instance.
    pub root: Option<ActorId>,
}

#[derive(Default)]
pub(super) struct LevelBaselines {
    /// `None` for a level that was not loaded from a file.
    pub own: Option<Baseline>,
    /// Some of these instances may have ended.
    pub spawned: Vec<Baseline>,
    /// The file to watch, in place of the level's own path.
    #[cfg(feature = "watch")]
    pub watched_path: Option<std::path::PathBuf>,
}

/// A resource of the world.
#[derive(Default)]
struct Baselines(FxHashMap<LevelId, LevelBaselines>);

impl Core {
    pub(super) fn baselines(&self, level: LevelId) -> Option<&LevelBaselines> {
        self.state.resources.get::<Baselines>()?.0.get(&level)
    }

    pub(super) fn baselines_mut(&mut self, level: LevelId) -> &mut LevelBaselines {
        let all = self.state.resources.get_or_default::<Baselines>();
        all.0.entry(level).or_default()
    }

    /// Remembers the load that has filled `level`.
    pub(in crate::level) fn keep_baseline(&mut self, level: LevelIndex, load: &Load) {
        if self.state.kind != WorldKind::Editor {
            self.baselines_mut(self.state.levels.id(level)).own = Some(Baseline {
                files: KeptFiles::of(load.expansion()),
                keys: load.keys(),
                root: None,
            });
        }
    }

    /// Remembers the load that has spawned the instance of `root`.
    pub(in crate::level) fn keep_spawned_baseline(
        &mut self,
        level: LevelIndex,
        root: ActorId,
        files: Arc<KeptFiles>,
        load: &Load,
    ) {
        if self.state.kind == WorldKind::Editor {
            return;
        }
        let level = self.state.levels.id(level);
        let mut spawned = std::mem::take(&mut self.baselines_mut(level).spawned);
        if spawned.len() == spawned.capacity() {
            spawned.retain(|it| self.is_in_use(it));
            // The next search is then at least as many spawns away as there are instances.
            spawned.reserve(spawned.len());
        }
        spawned.push(Baseline {
            files,
            keys: load.keys(),
            root: Some(root),
        });
        self.baselines_mut(level).spawned = spawned;
    }

    /// False for a spawned instance that has ended.
    pub(super) fn is_in_use(&self, baseline: &Baseline) -> bool {
        baseline.root.is_none_or(|root| self.slot_of(root).is_ok())
    }

    pub(in crate::level) fn forget_baselines(&mut self, level: LevelId) {
        if let Some(all) = self.state.resources.get_mut::<Baselines>() {
            all.0.remove(&level);
        }
    }
}

/// Stands for an item that has no actor in the world. `tombstones` is from `Core::new_tombstones`.
pub(super) fn dead_key(tombstones: Key, item: usize) -> Key {
    let generation = std::num::NonZeroU32::MIN.saturating_add(item as u32);
    Key {
        generation,
        ..tombstones
    }
}
