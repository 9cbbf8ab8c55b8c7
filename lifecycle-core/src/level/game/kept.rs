//! Keeps the state of a level while it is out of the world.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::damaged;
use super::format::{ActorRow, KeptRow, KeyRow, Place, Scene};
use super::read_scene::{KeyTargets, SceneReader};
use super::read_values::{ValueReader, constructor_panicked};
use super::write_scene::SceneWriter;
use super::write_values::ValueWriter;
use crate::level::SaveError;
use crate::reflect::{Class, KeyKind, LoadError, Reference, References, SavedValue};
use crate::stage::{
    Core, Fault, Hook, KeepAlive, LevelIndex, Resume, SpawnOptions, TimerId, Transform,
};
use crate::storage::{Key, Slot};

/// The levels that are out, by their keys. A resource of the world.
#[derive(Default)]
pub(super) struct KeptLevels(BTreeMap<String, KeptLevel>);

struct KeptLevel {
    scene: Scene,
    /// Where the level had been placed.
    transform: Transform,
    /// The objects that the scene refers to. They stay in the world, as others may share them.
    objects: Vec<Key>,
    _kept_alive: Vec<KeepAlive>,
}

impl KeptLevel {
    fn new(core: &mut Core, scene: Scene, transform: Transform, objects: Vec<Key>) -> Self {
        Self {
            scene,
            transform,
            _kept_alive: objects
                .iter()
                .filter_map(|&it| core.state.objects.keep_alive(it))
                .collect(),
            objects,
        }
    }
}

impl KeptLevels {
    /// Those of a saved game, whose own scene is in `reader`. Each must find its classes.
    pub fn read(
        core: &mut Core,
        rows: &[KeptRow],
        reader: &SceneReader<'_>,
    ) -> Result<Self, LoadError> {
        let levels = rows.iter().map(|row| {
            if row.scene.levels.len() != 1 {
                return Err(damaged("a kept level is malformed"));
            }
            ValueReader::new(core, &row.scene)?;
            let objects = row
                .objects
                .iter()
                .map(|&it| reader.key(KeyKind::Object, Some(it)));
            let level = KeptLevel::new(
                core,
                row.scene.clone(),
                row.transform.into(),
                objects.collect(),
            );
            Ok((row.key.clone(), level))
        });
        levels.collect::<Result<_, _>>().map(Self)
    }
}

impl Core {
    fn kept_levels(&self) -> impl Iterator<Item = (&String, &KeptLevel)> {
        self.state
            .resources
            .get::<KeptLevels>()
            .into_iter()
            .flat_map(|it| &it.0)
    }

    pub(super) fn set_kept_levels(&mut self, kept: KeptLevels) {
        self.state.resources.insert(kept);
    }

    /// The keys under which a state is kept, sorted.
    pub(in crate::level) fn kept_keys(&self) -> impl Iterator<Item = &str> {
        self.kept_levels().map(|it| it.0.as_str())
    }

    /// Returns whether there was one.
    pub(in crate::level) fn forget_kept_level(&mut self, key: &str) -> bool {
        self.take_kept_level(key).is_some()
    }

    fn take_kept_level(&mut self, key: &str) -> Option<KeptLevel> {
        self.state.resources.get_mut::<KeptLevels>()?.0.remove(key)
    }

    fn put_kept_level(&mut self, key: String, level: KeptLevel) {
        self.state
            .resources
            .get_or_default::<KeptLevels>()
            .0
            .insert(key, level);
    }

    pub(super) fn kept_rows(&self, values: &mut ValueWriter<'_>) -> Vec<KeptRow> {
        let rows = self.kept_levels().map(|(key, level)| KeptRow {
            key: key.clone(),
            transform: level.transform.into(),
            objects: (level.objects.iter())
                .map(|&it| values.references.keys.number_of(KeyKind::Object, it))
                .collect(),
            scene: level.scene.clone(),
        });
        rows.collect()
    }

    /// Keeps the state of a playing level that is about to go, apart from its `travellers`.
    pub(in crate::level) fn keep_level(
        &mut self,
        level: LevelIndex,
        key: String,
        transform: Transform,
        travellers: &[Slot],
    ) {
        let travellers = FxHashSet::from_iter(travellers.iter().copied());
        match self.run_guarded(None, Hook::Serde, |core| {
            core.write_level(level, &travellers)
        }) {
            Some(Ok((scene, objects))) => {
                let kept = KeptLevel::new(self, scene, transform, objects);
                self.put_kept_level(key, kept);
            }
            Some(Err(error)) => {
                let message = error.to_string();
                self.state.fault(Fault::StateNotKept { key, message });
            }
            None => {}
        }
    }

    fn write_level(
        &self,
        level: LevelIndex,
        travellers: &FxHashSet<Slot>,
    ) -> Result<(Scene, Vec<Key>), SaveError> {
        let is_saved = |slot| {
            self.state.actors.level_of(slot) == level
                && self.is_in_saved_game(slot)
                && !travellers.contains(&slot)
        };
        let actors = Vec::from_iter(self.state.level(level).actors().filter(|&it| is_saved(it)));
        let mut writer = SceneWriter::new(self);
        writer.level(level)?;
        writer.actors(&actors, is_saved)?;
        let mut objects = Vec::new();
        let (scene, _) = writer.finish(|_, key| {
            objects.push(key);
            Ok(objects.len() as u32 - 1)
        })?;
        Ok((scene, objects))
    }

    /// Takes the state that is kept under `key` into a hidden level, and that into play. Returns
    /// false if there is none. On failure the state stays, and the caller removes the level.
    pub(in crate::level) fn resume_kept_level(
        &mut self,
        level: LevelIndex,
        key: &str,
        transform: Transform,
    ) -> Result<bool, LoadError> {
        let Some(kept) = self.take_kept_level(key) else {
            return Ok(false);
        };
        let timers = self.reserve_timers_of(&kept.scene);
        match self.read_kept_level(level, &kept, transform, &timers) {
            Ok(resume) => {
                self.resume_levels(&[level], resume);
                Ok(true)
            }
            Err(error) => {
                timers.iter().for_each(|it| self.state.release_timer(it.0));
                self.put_kept_level(key.to_owned(), kept);
                Err(error)
            }
        }
    }

    /// An id and a new serial number for each timer, so that they keep their order.
    fn reserve_timers_of(&mut self, scene: &Scene) -> Vec<(TimerId, u64)> {
        let mut serials = Vec::from_iter(scene.timers.iter().map(|it| it.serial));
        serials.sort_unstable();
        let first = self.state.take_timer_serials(serials.len() as u64);
        let timers = scene.timers.iter().map(|row| {
            let id = row
                .method
                .map_or_else(TimerId::default, |_| self.state.reserve_timer());
            (
                id,
                first + serials.partition_point(|&it| it < row.serial) as u64,
            )
        });
        timers.collect()
    }

    fn read_kept_level(
        &mut self,
        level: LevelIndex,
        kept: &KeptLevel,
        transform: Transform,
        timers: &[(TimerId, u64)],
    ) -> Result<Resume, LoadError> {
        let scene = &kept.scene;
        let mut reader = SceneReader::new(self, scene, vec![level])?;
        let options = SpawnOptions::new();
        let allocate = |core: &mut Self, row: &ActorRow<'_>, class: &'static Class, level| {
            // It keeps a generated name too, as a `SoftHandle` may have that.
            let generated = format!("{}_{}", class.name(), row.serial);
            let is_free = |it: &&str| core.state.level(level).check_free_name(it).is_ok();
            let name = row.name.or(Some(&*generated).filter(is_free));
            core.allocate(class, level, &options, name, row.origin.into())
                .map_err(|_| constructor_panicked())
        };
        reader.allocate(self, allocate, |_, _| Ok(()))?;

        let actors = reader
            .actors
            .iter()
            .map(|(slot, row)| (row.place, self.id_of(*slot).0));
        let actors = FxHashMap::from_iter(actors);
        let own_timers = scene
            .timers
            .iter()
            .zip(timers)
            .filter(|it| it.0.method.is_some());
        let has_timer_ids = scene
            .keys
            .iter()
            .any(|it| matches!(it, KeyRow::Timer(Some(_))));
        let other_timers = has_timer_ids
            .then(|| self.state.all_timers())
            .into_iter()
            .flatten();
        let targets = KeyTargets {
            actors: &actors,
            level: Some((scene.levels[0].place, self.state.levels.id(level).0)),
            objects: &kept.objects,
            timers: &other_timers
                .chain(own_timers.map(|(row, it)| (row.serial, it.0.key())))
                .collect(),
        };
        reader.set_keys(self, &targets);
        let shift = (transform != kept.transform).then(|| transform * kept.transform.inverse());
        reader.set_actors(self, shift)?;
        reader.load_archetypes(self)?;
        reader.post_load_actors(self)?;

        self.rebind_objects(&kept.objects, &actors);
        let mut resume = reader.finish(self, timers, &[]);
        self.list_remade_objects(&reader, &kept.objects, &mut resume);
        Ok(resume)
    }

    /// Has the handles in `objects`, and in the objects that those hold, follow actors to new keys.
    fn rebind_objects(&mut self, objects: &[Key], actors: &FxHashMap<Place, Key>) {
        let world = self.arena().world();
        let moved = |reference| match reference {
            Reference::Actor(key) => actors
                .get(&Place::in_world(key, world)?)
                .map(|&it| Reference::Actor(it)),
            Reference::Object(_) => None,
        };
        let mut open = objects.to_vec();
        let mut seen = FxHashSet::from_iter(objects.iter().copied());
        let mut classes = References::copying();
        self.run_guarded(None, Hook::Serde, |core| {
            while let Some(key) = open.pop() {
                let Ok(object) = core.state.object_mut(key) else {
                    continue;
                };
                for index in 0..object.class().properties().len() {
                    let Some(value) = object.value_mut(index) else {
                        continue;
                    };
                    let Ok(mut saved) = SavedValue::of(value, &mut classes) else {
                        continue;
                    };
                    open.extend(saved.references().iter().filter_map(|it| match *it {
                        Reference::Object(key) => seen.insert(key).then_some(key),
                        Reference::Actor(_) => None,
                    }));
                    if saved.references().iter().any(|&it| moved(it).is_some()) {
                        saved.remap(|it| moved(it).unwrap_or(it));
                        // A value that cannot be read back keeps its handles, which are dead.
                        _ = saved.apply(value, &mut classes);
                    }
                }
            }
        });
    }

    /// Tells `resume` which of `objects` an `on_register` of one of the scene's actors has made.
    pub(super) fn list_remade_objects(
        &mut self,
        reader: &SceneReader<'_>,
        objects: &[Key],
        resume: &mut Resume,
    ) {
        let made = objects.iter().filter_map(|&key| {
            let object = self.state.objects.state_of(key)?;
            let maker = object.registered_by?.get();
            let at = reader
                .actors
                .binary_search_by_key(&maker, |it| it.1.serial)
                .ok()?;
            Some((object.serial, key, reader.actors[at].0))
        });
        let mut made = Vec::from_iter(made);
        made.sort_unstable();
        for (_, key, maker) in made {
            self.state.objects.set_registered_by(
                key,
                std::num::NonZeroU64::new(self.state.actors.serial_of(maker)),
            );
            resume.add_remade_object(maker, key);
        }
    }
}
