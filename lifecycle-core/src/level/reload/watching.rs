//! What `--watch` needs of a world: its levels' files, and a baseline for a level that has none.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::baseline::{Baseline, dead_key};
use super::matching::actors_and_objects;
use super::plan::Version;
use crate::level::LevelFile;
use crate::level::expansion::KeptFiles;
use crate::reflect::{LoadError, Reference, References};
use crate::stage::{ActorInfo, Core, Hook, LevelId, LevelIndex, Origin, Transform};
use crate::storage::{Key, Slot};

impl Core {
    /// The levels that can be reloaded now.
    pub(crate) fn reloadable_levels(&self) -> Vec<LevelId> {
        let levels = self
            .state
            .levels
            .listed()
            .map(|it| self.state.levels.id(it));
        levels.filter(|&it| self.reloadable(it).is_ok()).collect()
    }

    pub(crate) fn content_folder(&self) -> PathBuf {
        self.content_root().on_disk(".")
    }

    /// Where the file of a level is on the disk.
    pub(crate) fn watched_path(&self, level: LevelId) -> Option<PathBuf> {
        let given = self.baselines(level).and_then(|it| it.watched_path.clone());
        given.or_else(|| {
            Some(
                self.content_root()
                    .on_disk(self.source_of(level)?.path.as_ref()?),
            )
        })
    }

    /// Names the file of a level that the editor has made from text.
    #[cfg(feature = "editor")]
    pub(crate) fn set_watched_path(&mut self, level: LevelId, path: Option<PathBuf>) {
        self.baselines_mut(level).watched_path = path;
    }

    /// Has the map of a play world, which was made of the editor's `text`, follow the file at `path`.
    #[cfg(feature = "editor")]
    pub(crate) fn watch_played_map(&mut self, text: &LevelFile, path: Option<PathBuf>) {
        let map = self.state.levels.id(self.state.levels.persistent());
        if !self.has_baseline(map)
            && let Err(error) = self.assume_loaded_from(map, text)
        {
            return tracing::error!("the play world will not follow its files:\n{error}");
        }
        self.set_watched_path(map, path);
    }

    /// Whether the level was loaded from its file, and so should be as that is.
    pub(crate) fn mirrors_its_file(&self, level: LevelId) -> bool {
        self.baselines(level)
            .is_none_or(|it| it.watched_path.is_none())
    }

    pub(crate) fn has_baseline(&self, level: LevelId) -> bool {
        self.baselines(level).is_some_and(|it| it.own.is_some())
    }

    /// Reloads a level with its imports and prefabs as they are on the disk, and with the file at
    /// `path`, if one is given. Returns whether any has changed.
    pub(crate) fn reload_from_disk(
        &mut self,
        level: LevelId,
        path: Option<&Path>,
    ) -> Result<bool, LoadError> {
        let own = self.baselines(level).and_then(|it| it.own.as_ref());
        let changed =
            path.filter(|path| own.is_some_and(|it| !it.files.outer().is_on_disk_at(path)));
        let file = changed.map(LevelFile::read).transpose()?;
        self.reload(self.reloadable(level)?, file.as_ref())
    }

    /// Has later reloads take a copy or a restored level as loaded from `file`. An entry for which the
    /// level has no actor counts as destroyed.
    pub(crate) fn assume_loaded_from(
        &mut self,
        id: LevelId,
        file: &LevelFile,
    ) -> Result<(), LoadError> {
        let level = self.reloadable(id)?;
        let expansion = self.expand(file)?;
        let version = Version::new(self, &expansion);
        let tombstones = self.new_tombstones();
        let mut keys = Vec::from_iter((0..expansion.len()).map(|it| dead_key(tombstones, it)));
        let (actors, objects): (Vec<_>, Vec<_>) =
            actors_and_objects(&expansion).partition(|&it| version.is_actor(it));
        // The name of a member depends on its root, so each depth of instances has its own turn.
        let depth_of =
            |item| std::iter::successors(version.root_of(item), |&it| version.root_of(it)).count();
        for depth in BTreeSet::from_iter(actors.iter().map(|&it| depth_of(it))) {
            let mut unnamed = Vec::new();
            for &item in actors.iter().filter(|&&it| depth_of(it) == depth) {
                match version.name_of(self, item, &|it| Some(keys[it])) {
                    Some(name) if let Some(slot) = self.state.level(level).find(&name) => {
                        keys[item] = self.id_of(slot).0;
                    }
                    Some(_) => {}
                    None => unnamed.push(item),
                }
            }
            self.find_unnamed(level, &version, &unnamed, &mut keys);
        }
        let held = self.run_guarded(None, Hook::Serde, |core| core.objects_of(level));
        for item in objects {
            let name = version.name_of(self, item, &|it| Some(keys[it]));
            if let Some(&key) = name.and_then(|name| held.as_ref()?.get(&name)) {
                keys[item] = key;
            }
        }
        self.baselines_mut(id).own = Some(Baseline {
            files: KeptFiles::of(&expansion),
            keys: keys.into(),
            root: None,
        });
        Ok(())
    }

    /// Finds the actors of entries without names. Where a class has as many such actors as entries,
    /// they go by their order. Otherwise an actor has to be where its entry puts it.
    fn find_unnamed(
        &self,
        level: LevelIndex,
        version: &Version<'_>,
        items: &[usize],
        keys: &mut [Key],
    ) {
        let actors = &self.state.actors;
        let is_taken = FxHashSet::from_iter(keys.iter().copied());
        let root_of = |slot: Slot| {
            let mut ancestors = actors.links().ancestors_of(slot);
            let root =
                ancestors.find(|&it| actors.class_of(it).is::<crate::level::prefab::PrefabRoot>());
            root.map(|it| self.id_of(it).0)
        };
        let mut groups = HashMap::<_, (Vec<usize>, Vec<Slot>)>::new();
        for &item in items {
            let class = version.classes[item].map(|it| it.id());
            groups
                .entry((class, version.root_of(item).map(|it| keys[it])))
                .or_default()
                .0
                .push(item);
        }
        for slot in self.state.level(level).actors() {
            if (ActorInfo { core: self, slot }).origin() != Origin::Spawned
                && self.constructor_of(slot).is_none()
                && !is_taken.contains(&self.id_of(slot).0)
                && let Some(group) =
                    groups.get_mut(&(Some(actors.class_of(slot).id()), root_of(slot)))
            {
                group.1.push(slot);
            }
        }
        let source = self.source_of(self.state.levels.id(level));
        let placement = source.map_or(Transform::IDENTITY, |it| it.transform);
        let bits = |it: Transform| it.translation.to_array().map(|it| (it + 0.0).to_bits());
        for (items, slots) in groups.into_values() {
            let mut by_place = HashMap::<_, Vec<_>>::new();
            for &slot in slots.iter().rev() {
                by_place
                    .entry(bits(actors.relative_transform(slot)))
                    .or_default()
                    .push(slot);
            }
            for (position, &item) in items.iter().enumerate() {
                let mut place = version
                    .expansion
                    .layer_of(item)
                    .entry
                    .attributes
                    .transform
                    .0;
                if version.parent_of(item).is_none() {
                    place = placement * place;
                }
                let slot = match items.len() == slots.len() {
                    true => Some(slots[position]),
                    false => by_place.get_mut(&bits(place)).and_then(Vec::pop),
                };
                if let Some(slot) = slot {
                    keys[item] = self.id_of(slot).0;
                }
            }
        }
    }

    /// The objects that the actors and archetypes of a level hold, by name. This runs serde impls.
    fn objects_of(&self, level: LevelIndex) -> HashMap<String, Key> {
        let mut found = References::tracing();
        self.archetypes_of(level)
            .iter()
            .for_each(|it| it.trace(&mut found));
        for slot in self.state.level(level).actors() {
            for (part, _) in self.state.actors.parts(slot) {
                _ = self.part(slot, part).map(|value| value.trace(&mut found));
            }
        }
        let mut objects = BTreeSet::new();
        while let Some(reference) = found.unnamed.pop() {
            if let Reference::Object(key) = reference
                && objects.insert(key)
            {
                _ = self.state.objects.get(key).map(|it| it.trace(&mut found));
            }
        }
        let named = objects
            .into_iter()
            .filter_map(|key| Some((self.state.objects.describe(key)?.2, key)));
        named.collect()
    }
}
