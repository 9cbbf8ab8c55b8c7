//! Loads a saved game into a new stage, as far as anything can fail.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::format::{ActorRow, Game, Values};
use super::kept::KeptLevels;
use super::read_scene::{KeyTargets, SceneReader};
use super::read_values::{OldKeys, Shape, check_kind, constructor_panicked, in_entry};
use super::slots::{Slots, Unclaimed};
use super::{MAX_COUNT, damaged};
use crate::level::property::PropertyHolder;
use crate::level::streaming::StreamsToResume;
use crate::reflect::{Class, ClassKind, LoadError};
use crate::stage::{
    Core, Instance, KeepAlive, LevelIndex, Part, RecordTarget, SpawnOptions, TimerId, TransientSlot,
};
use crate::storage::{ActorId, Key, Slot, TableIndex};

/// A saved game whose actors are hidden in a new stage.
pub(super) struct HiddenGame<'g> {
    pub reader: SceneReader<'g>,
    pub levels: Vec<LevelIndex>,
    /// In the order of the save.
    pub subsystems: Vec<Box<dyn Instance>>,
    pub objects: Vec<Key>,
    /// Keep the objects alive until the subsystems that may hold them are running.
    pub _kept_alive: Vec<KeepAlive>,
    pub transient: Vec<TransientSlot>,
    pub streams: StreamsToResume,
    pub kept: KeptLevels,
}

/// An object or subsystem between its constructor and its `post_load`.
struct Loose<'a> {
    holder: PropertyHolder,
    shape: &'a Shape,
    bytes: &'a [u8],
    old: Option<Box<OldKeys>>,
    name: String,
}

impl Core {
    /// Fills this stage, which is new. `timers` has an id for each of the scene's. On failure, the
    /// stage has to be ended.
    pub(super) fn read_game<'g>(
        &mut self,
        game: &'g Game,
        timers: &[TimerId],
    ) -> Result<HiddenGame<'g>, LoadError> {
        check_counters(game)?;
        let levels = self.restore_levels(game)?;
        let mut reader = SceneReader::new(self, &game.scene, levels.clone())?;
        let streams = game.streams.read(levels.len())?;
        let mut slots = Slots::restore(self, game)?;
        self.state.clock = game.clock.into();

        self.allocate_actors(game, &mut reader, &mut slots)?;
        let transient = self.transient_slots(game, &reader, &levels, &mut slots)?;
        game.collector
            .slots()
            .try_for_each(|it| slots.unclaimed.claim(it))?;
        slots.open(self, game)?;

        let shapes = Arc::clone(&reader.values.shapes);
        let mut loose = Vec::new();
        let loaded = (|| {
            let objects = self.allocate_objects(game, &shapes, &mut loose)?;
            self.allocate_subsystems(game, &shapes, &mut loose)?;
            let serials = game.scene.timers.iter().map(|it| it.serial);
            let timers = serials.zip(timers).filter(|it| !it.1.is_null());
            let targets = KeyTargets {
                actors: &FxHashMap::default(),
                level: None,
                objects: &objects,
                timers: &timers.map(|(serial, id)| (serial, id.key())).collect(),
            };
            reader.set_keys(self, &targets);
            self.load_values(&mut reader, &mut loose)?;
            Ok((objects, KeptLevels::read(self, &game.kept, &reader)?))
        })();
        let subsystems = Vec::from_iter(loose.into_iter().filter_map(|it| match it.holder {
            PropertyHolder::Specimen { value, .. } => Some(value),
            _ => None,
        }));
        match loaded {
            Ok((objects, kept)) => Ok(HiddenGame {
                reader,
                levels,
                subsystems,
                _kept_alive: objects
                    .iter()
                    .filter_map(|&it| self.state.objects.keep_alive(it))
                    .collect(),
                objects,
                transient,
                streams,
                kept,
            }),
            Err(error) => {
                self.discard(subsystems);
                Err(error)
            }
        }
    }

    fn restore_levels(&mut self, game: &Game) -> Result<Vec<LevelIndex>, LoadError> {
        let table = &game.level_table;
        let mut unclaimed = Unclaimed::of_slab(&table.layout)?;
        table
            .order
            .iter()
            .chain(&table.left_out)
            .try_for_each(|&it| unclaimed.claim(it))?;
        if table.order.is_empty() {
            return Err(damaged("it has no map"));
        }
        Ok(self.state.levels.restore(table))
    }

    fn allocate_actors(
        &mut self,
        game: &Game,
        reader: &mut SceneReader<'_>,
        slots: &mut Slots,
    ) -> Result<(), LoadError> {
        let options = SpawnOptions::new();
        let allocate = |core: &mut Self, row: &ActorRow<'_>, class: &'static Class, level| {
            slots.unclaimed.claim(row.place.0)?;
            if slots.pool_of(row.place.0) != Some(core.pool_for(class))
                || row.serial >= game.next_serial
            {
                return Err(damaged("an actor is out of place"));
            }
            core.state.actors.set_next_serial(row.serial);
            let allocate = |core: &mut Self| {
                core.allocate(class, level, &options, row.name, row.origin.into())
            };
            core.insert_at(Slot::from_number(row.place.0), allocate)
                .map_err(|_| constructor_panicked())
        };
        let mut numbers = FxHashSet::default();
        reader.allocate(self, allocate, |core, number| {
            if number >= game.next_component || !numbers.insert(number) {
                return Err(damaged("a component is out of place"));
            }
            core.state.actors.set_next_component(number);
            Ok(())
        })?;
        let actors = &mut self.state.actors;
        actors.set_next_serial(game.next_serial.max(actors.next_serial()));
        actors.set_next_component(game.next_component);
        Ok(())
    }

    fn transient_slots(
        &self,
        game: &Game,
        reader: &SceneReader<'_>,
        levels: &[LevelIndex],
        slots: &mut Slots,
    ) -> Result<Vec<TransientSlot>, LoadError> {
        let mut transient = Vec::new();
        let mut last_serial = 0;
        for row in &game.left_out {
            slots.unclaimed.claim(row.slot)?;
            let is_taken = reader
                .actors
                .binary_search_by_key(&row.serial, |it| it.1.serial)
                .is_ok();
            if is_taken || row.serial <= last_serial || row.serial >= game.next_serial {
                return Err(damaged("an actor is out of place"));
            }
            last_serial = row.serial;
            let part = |position: u32| match position.checked_sub(1) {
                None => Some(Part::ACTOR),
                Some(index) => u16::try_from(index)
                    .ok()
                    .map(|it| Part::declared(it.into())),
            };
            transient.extend(slots.pool_of(row.slot).map(|pool| {
                TransientSlot {
                    slot: Slot::from_number(row.slot),
                    pool,
                    serial: row.serial,
                    level: row.level.and_then(|it| levels.get(it as usize).copied()),
                    name: row.name.clone(),
                    holder: ActorId(
                        row.holder
                            .map_or(Key::NULL, |it| it.key_in(self.arena().world())),
                    ),
                    waited: row
                        .waited
                        .iter()
                        .filter_map(|&(at, it)| Some((part(at)?, it)))
                        .collect(),
                }
            }));
        }
        Ok(transient)
    }

    /// Returns the keys of the game's objects, and adds those to `loose` in order of making.
    fn allocate_objects<'a>(
        &mut self,
        game: &'a Game,
        shapes: &'a [Shape],
        loose: &mut Vec<Loose<'a>>,
    ) -> Result<Vec<Key>, LoadError> {
        let table = &game.object_table;
        let mut unclaimed = Unclaimed::of_slab(&table.layout)?;
        let places = game.objects.iter().filter_map(|it| it.0.place);
        places
            .chain(table.left_out.iter().map(|it| it.1))
            .try_for_each(|it| unclaimed.claim(it))?;
        self.state.objects.restore(table);

        let mut in_order = Vec::from_iter(game.objects.iter().enumerate());
        in_order.sort_by_key(|(_, (object, _))| object.serial);
        let mut keys = vec![Key::NULL; in_order.len()];
        for (position, (object, values)) in in_order {
            let (shape, value) = self.construct_saved(shapes, values, ClassKind::Object)?;
            let key = self
                .state
                .objects
                .restore_object(object, shape.composition.class, value);
            keys[position] = key;
            loose.push(Loose {
                holder: PropertyHolder::Object(key),
                shape,
                bytes: &values.bytes,
                old: None,
                name: self
                    .state
                    .objects
                    .describe(key)
                    .map(|it| it.2)
                    .unwrap_or_default(),
            });
        }
        Ok(keys)
    }

    fn allocate_subsystems<'a>(
        &mut self,
        game: &'a Game,
        shapes: &'a [Shape],
        loose: &mut Vec<Loose<'a>>,
    ) -> Result<(), LoadError> {
        let mut classes = FxHashSet::default();
        for values in &game.subsystems {
            let (shape, value) = self.construct_saved(shapes, values, ClassKind::Subsystem)?;
            let class = shape.composition.class;
            loose.push(Loose {
                holder: PropertyHolder::Specimen {
                    value,
                    added: Vec::new(),
                },
                shape,
                bytes: &values.bytes,
                old: None,
                name: class.name().to_owned(),
            });
            if !classes.insert(class.id()) {
                return Err(LoadError::new(format_args!(
                    "two subsystems of the save are now `{}`; remove the `alias`",
                    class.name()
                )));
            }
        }
        Ok(())
    }

    fn construct_saved<'a>(
        &mut self,
        shapes: &'a [Shape],
        values: &Values,
        kind: ClassKind,
    ) -> Result<(&'a Shape, Box<dyn Instance>), LoadError> {
        let shape = shapes
            .get(values.shape as usize)
            .ok_or_else(|| damaged("a class is missing"))?;
        let class = shape.composition.class;
        check_kind(class, kind)?;
        let value = self.construct_boxed(RecordTarget::Nobody, class);
        Ok((shape, value.ok_or_else(constructor_panicked)?))
    }

    /// Sets all values, and then runs `post_load` on archetypes, objects, subsystems and actors.
    fn load_values(
        &mut self,
        reader: &mut SceneReader<'_>,
        loose: &mut [Loose<'_>],
    ) -> Result<(), LoadError> {
        for it in &mut *loose {
            let old = reader.values.set(self, &mut it.holder, it.shape, it.bytes);
            it.old = old.map_err(|error| it.name(error))?;
        }
        reader.set_actors(self, None)?;
        reader.load_archetypes(self)?;
        for it in loose {
            let loaded = reader
                .values
                .post_load(self, &mut it.holder, it.shape, it.old.take());
            loaded.map_err(|error| it.name(error))?;
        }
        reader.post_load_actors(self)
    }
}

impl Loose<'_> {
    fn name(&self, error: LoadError) -> LoadError {
        match self.holder {
            PropertyHolder::Object(_) => in_entry(error, "object", &self.name),
            _ => in_entry(error, "subsystem", &self.name),
        }
    }
}

/// Refuses the numbers from which a world could not count on.
fn check_counters(game: &Game) -> Result<(), LoadError> {
    let counters = [
        game.clock.frame,
        game.next_serial,
        game.next_component,
        game.next_timer,
        game.object_table.made,
    ];
    let dilation = game.clock.dilation;
    let is_sound = counters.iter().all(|&it| it < MAX_COUNT)
        && game.next_serial > 0
        && game.clock.now < u64::MAX
        && game.clock.now == game.scene.now
        && (dilation.is_finite() && dilation >= 0.0)
        && (game.scene.timers.iter())
            .all(|it| it.serial < game.next_timer || it.due == u64::MAX && it.method.is_none());
    is_sound
        .then_some(())
        .ok_or_else(|| damaged("a counter is out of range"))
}
