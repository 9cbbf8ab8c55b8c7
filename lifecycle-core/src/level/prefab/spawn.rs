//! Spawning a prefab.

use std::collections::HashMap;
use std::sync::Arc;

use super::PrefabRoot;
use crate::level::expansion::{Expansion, KeptFiles};
use crate::level::load::{Load, SpawnedRoot};
use crate::level::{FORMAT, LevelFile};
use crate::reflect::value::{GroupKind, Item, Tape, write};
use crate::reflect::{LoadError, Reflect};
use crate::stage::{Core, EndPlayReason, SpawnBuilder, SpawnError, SpawnOptions, WorldKind};
use crate::storage::ActorId;

/// A builder for an instance of a prefab, which is any level file. Give it to
/// [`spawn_prefab`](crate::LevelOps::spawn_prefab).
///
/// The methods of [`SpawnBuilder`] describe the root of the instance. The members go into the root's
/// level, and are transient if it is.
///
/// ```
/// use lifecycle_core::{Prefab, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Guard;
/// impl ActorHooks for Guard {}
///
/// # let content = &std::env::temp_dir().join(format!("prefab-{}", std::process::id()));
/// # std::fs::create_dir_all(content)?;
/// std::fs::write(
///     content.join("camp.ron"),
///     r#"Level(format: 1, actors: [
///         (name: "guard", class: "Guard", transform: (translation: (0, 2, 0))),
///     ])"#,
/// )?;
/// let mut world = World::builder().content_dir(content).build();
/// let camp = world.spawn_prefab(Prefab::new("camp.ron").at([40.0, 0.0, 0.0]).named("north"))?;
///
/// let guard = world.find("north/guard");
/// assert_eq!(world.transform_of(guard)?.translation, Vec3::new(40.0, 2.0, 0.0));
/// world.destroy(camp);
/// assert!(!world.is_alive(guard));
/// # std::fs::remove_dir_all(content)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "pass it to `spawn_prefab`"]
#[doc(alias = "ALevelInstance")]
pub struct Prefab {
    path: String,
    options: SpawnOptions,
}

impl Prefab {
    /// For the level file at `path`, which is written as in a level: it starts at the world's
    /// [`content_dir`](crate::WorldBuilder::content_dir), stays inside it, and may leave out `.ron`.
    pub fn new(path: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            options: SpawnOptions::new(),
        }
    }
}

impl SpawnBuilder for Prefab {
    fn __options(&mut self) -> &mut SpawnOptions {
        &mut self.options
    }
}

/// Why [`spawn_prefab`](crate::LevelOps::spawn_prefab) gave no instance.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrefabError {
    /// The prefab, or a file that it uses, did not load. None of its actors has been registered.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The root could not be spawned as the builder describes it, or was destroyed on its way in.
    #[error(transparent)]
    Spawn(#[from] SpawnError),
}

/// The prefabs that have been spawned since the map came in, by their paths. A resource of the world.
#[derive(Default)]
struct ReadPrefabs(HashMap<String, ReadPrefab>);

/// A level that places one prefab once.
#[derive(Clone)]
struct ReadPrefab {
    expansion: Arc<Expansion>,
    /// Its instances share these, for a reload.
    files: Arc<KeptFiles>,
}

impl ReadPrefab {
    fn new(expansion: Arc<Expansion>) -> Self {
        let files = KeptFiles::of(&expansion);
        Self { expansion, files }
    }
}

impl Core {
    pub(in crate::level) fn spawn_prefab(
        &mut self,
        prefab: Prefab,
    ) -> Result<ActorId, PrefabError> {
        if let Some(saved) = self.claim_remade_actor(PrefabRoot::CLASS, &prefab.options, None) {
            return Ok(self.id_of(saved));
        }
        let (read, is_new) = self.read_prefab(&prefab.path)?;
        let expansion = &read.expansion;
        let slot = self.allocate_spawn(PrefabRoot::CLASS, &prefab.options)?;
        let root = SpawnedRoot {
            actor: self.id_of(slot),
            name: self.state.actors.name_of(slot).into_owned(),
            is_transient: prefab.options.transient,
        };
        let level = self.state.actors.level_of(slot);
        // Boxed, as the members' hooks may spawn prefabs in turn, on top of this frame.
        let mut load = Box::new(Load::beside_others(self, expansion, level, Some(root)));
        let actors = load.run_beside_others(self).inspect_err(|_| {
            if !self.state.actors.is_ending(slot) {
                self.end_actor(slot, EndPlayReason::RemovedFromWorld);
            }
        })?;
        if is_new {
            // An editor has to see each change to the file.
            if self.state.kind != WorldKind::Editor {
                let all = self.state.resources.get_or_default::<ReadPrefabs>();
                all.0.insert(prefab.path, read.clone());
            }
            self.report_warnings(expansion);
        }
        self.keep_spawned_baseline(level, self.id_of(slot), read.files, &load);
        self.bring_in_copies(&actors);
        Ok(self.survivor(slot)?)
    }

    /// A level that places the prefab once, and whether its files had to be read.
    fn read_prefab(&self, path: &str) -> Result<(ReadPrefab, bool), LoadError> {
        let read = self.state.resources.get::<ReadPrefabs>();
        match read.and_then(|it| it.0.get(path)) {
            Some(known) => Ok((known.clone(), false)),
            None => {
                let expansion = self.expand(&level_with_instance_of(path)?)?;
                Ok((ReadPrefab::new(expansion), true))
            }
        }
    }

    /// Has later spawns use each prefab as it now is on the disk, and returns the mistakes. A prefab
    /// that has one is spawned as before.
    pub(crate) fn refresh_prefabs(&mut self) -> Vec<LoadError> {
        let content = self.content_root();
        let all = self.state.resources.get::<ReadPrefabs>();
        let changed = (all.into_iter().flat_map(|it| &it.0))
            .filter(|(_, read)| !read.files.inner_files_are_current(&content));
        let mut paths = Vec::from_iter(changed.map(|(path, _)| path.clone()));
        paths.sort_unstable();
        let errors = paths
            .into_iter()
            .map(|path| self.refresh_prefab(path).err());
        errors.flatten().collect()
    }

    fn refresh_prefab(&mut self, path: String) -> Result<(), LoadError> {
        let expansion = self.expand(&level_with_instance_of(&path)?)?;
        self.check_with_specimens(&expansion)?;
        let all = self.state.resources.get_or_default::<ReadPrefabs>();
        all.0.insert(path, ReadPrefab::new(expansion));
        Ok(())
    }

    /// Has each prefab read again when it is next spawned.
    pub(crate) fn forget_prefabs(&mut self) {
        if let Some(read) = self.state.resources.get_mut::<ReadPrefabs>() {
            read.0.clear();
        }
    }
}

/// `Level(format: 2, actors: [(prefab: path)])`. It has no text, so no error points into it.
fn level_with_instance_of(path: &str) -> Result<LevelFile, LoadError> {
    let mut tape = Tape::default();
    let level = tape.open(GroupKind::Struct);
    tape.push_text(Item::Name, "format");
    write(&FORMAT, &mut tape).map_err(LoadError::new)?;
    tape.push_text(Item::Name, "actors");
    let actors = tape.open(GroupKind::List);
    let entry = tape.open(GroupKind::Struct);
    tape.push_text(Item::Name, "prefab");
    tape.push_text(Item::Str, path);
    for group in [entry, actors, level] {
        tape.close(group);
    }
    Ok(LevelFile::new(tape, None))
}
