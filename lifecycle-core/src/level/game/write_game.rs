//! Saves a whole world.

use rustc_hash::FxHashSet;

use super::format::{ChunkRow, Game, LeftOutRow, OwnerRow, Place, PoolRow, Values};
use super::write_scene::SceneWriter;
use super::{MAX_POOL_BYTES, MAX_SLOTS, SaveGame, SaveWarning};
use crate::level::SaveError;
use crate::reflect::SubsystemScope;
use crate::stage::{ActorInfo, Core, Instance, LevelIndex};
use crate::storage::{LANES, Slot, TableIndex};

impl Core {
    /// `deferred` is how many closures wait for the next frame.
    pub fn save_game(&self, deferred: usize) -> Result<SaveGame, SaveError> {
        if !self.state.levels.is_playing() {
            return Err(SaveError::NotPlaying);
        }
        self.under_policy(|| SaveGame::new(self.write_game(deferred)?))
    }

    fn write_game(&self, deferred: usize) -> Result<Game, SaveError> {
        let state = &self.state;
        let chunks = self.chunk_rows()?;
        let levels = Vec::from_iter(state.levels.listed());
        let mut writer = SceneWriter::new(self);
        if deferred > 0 {
            writer
                .warnings
                .add(|| SaveWarning::DeferredClosures { count: deferred });
        }
        if let Some(path) = self.pending_travel() {
            let path = path.display().to_string();
            writer.warnings.add(|| SaveWarning::Travel { path });
        }
        levels.iter().try_for_each(|&level| writer.level(level))?;
        let subsystems = self.write_subsystems(&mut writer)?;

        let (saved, left_out): (Vec<_>, Vec<_>) = (self.in_order_of_arrival(state.levels.all()))
            .into_iter()
            .partition(|&slot| self.is_in_saved_game(slot));
        writer.actors(&saved, |slot| self.is_in_saved_game(slot))?;
        let left_out = left_out
            .into_iter()
            .map(|it| self.left_out_row(it, &mut writer))
            .collect();
        let kept = self.kept_rows(&mut writer.values);

        let mut objects = Vec::new();
        let mut saved_objects = FxHashSet::default();
        let (scene, warnings) = writer.finish(|values, key| {
            if let (Ok(value), Some(object)) = (state.objects.get(key), state.objects.state_of(key))
            {
                let name = || {
                    state
                        .objects
                        .describe(key)
                        .map(|it| it.2)
                        .unwrap_or_default()
                };
                objects.push((object, values.instance(value, name)?));
                saved_objects.insert(key);
            }
            Ok(objects.len() as u32 - 1)
        })?;
        Ok(Game {
            warnings: warnings.into_list(),
            clock: state.clock.state(),
            random: state.random.state(),
            next_serial: state.actors.next_serial(),
            next_component: state.actors.next_component(),
            next_timer: state.next_timer_serial(),
            pools: self.pool_rows(),
            chunks,
            left_out,
            collector: state.collector.state(),
            level_table: state.levels.state(&levels),
            streams: self.saved_streams(&levels),
            object_table: state.objects.state(|it| saved_objects.contains(&it)),
            objects,
            subsystems,
            kept,
            scene,
        })
    }

    /// The living actors of some levels.
    pub(super) fn in_order_of_arrival(
        &self,
        levels: impl Iterator<Item = LevelIndex>,
    ) -> Vec<Slot> {
        let mut actors = Vec::from_iter(levels.flat_map(|it| self.state.level(it).actors()));
        // Each level's are in order already, which a stable sort makes use of.
        actors.sort_by_key(|&slot| self.state.actors.serial_of(slot));
        actors
    }

    /// The subsystems that a saved game holds: those of the world and the game instance that have
    /// a property or a saved timer.
    pub(super) fn saved_subsystems(&self) -> impl Iterator<Item = &dyn Instance> {
        self.game_subsystems().filter(|it| {
            !it.class().properties().is_empty() || !it.class().saved_timers().is_empty()
        })
    }

    fn game_subsystems(&self) -> impl Iterator<Item = &dyn Instance> {
        let all = self.state.subsystems.values();
        all.filter(|it| it.class().scope() != Some(SubsystemScope::Engine))
    }

    fn write_subsystems(&self, writer: &mut SceneWriter<'_>) -> Result<Vec<Values>, SaveError> {
        let mut rows = Vec::new();
        for subsystem in self.game_subsystems() {
            let class = self.state.registry.canonical(subsystem.class());
            let name = || class.name().to_owned();
            let owner = OwnerRow::Subsystem(rows.len() as u32);
            if self.saved_subsystems().any(|it| it.class() == class) {
                rows.push(writer.values.instance(subsystem, name)?);
            }
            for timer in self.state.timers_of_subsystem(class) {
                writer.timer(owner, class, timer, name);
            }
        }
        Ok(rows)
    }

    fn left_out_row(&self, slot: Slot, writer: &mut SceneWriter<'_>) -> LeftOutRow {
        let actors = &self.state.actors;
        let name = |slot| actors.name_of(slot).into_owned();
        if !actors.is_visible(slot) {
            // One of a level that is still loading comes again with that.
            if !self.state.levels.is_hidden(actors.level_of(slot)) {
                writer
                    .warnings
                    .add(|| SaveWarning::Unfinished { actor: name(slot) });
            }
        } else if let Some(maker) = self.constructor_of(slot)
            && self.is_in_saved_game(maker)
            && self.respawner_of(slot).is_none()
            && (actors.lineage(slot)).is_some_and(|it| !it.is_constructed_indirectly)
        {
            writer.warnings.add(|| SaveWarning::ConstructedTransient {
                actor: name(slot),
                constructed_by: name(maker),
            });
        }
        let parent = actors.links().parent_of(slot).map(|it| self.id_of(it));
        let holder = parent.unwrap_or(ActorInfo { core: self, slot }.owner());
        let parts = 1 + actors.class_of(slot).declared().count() as u32;
        let ticks = self
            .saved_ticks(slot)
            .into_iter()
            .filter(|it| it.0 < parts && (it.1.waited > 0 || it.1.skips_frame));
        LeftOutRow {
            slot: slot.number(),
            serial: actors.serial_of(slot),
            name: actors.given_name(slot).map(str::to_owned),
            holder: Place::in_world(holder.0, self.arena().world()),
            level: writer.levels.get(&actors.level_of(slot)).copied(),
            waited: ticks.map(|(part, tick)| (part, tick.waited)).collect(),
        }
    }

    fn pool_rows(&self) -> Vec<PoolRow> {
        let rows = self.state.pool_classes().map(|(pool, class)| PoolRow {
            // No saved actor is of a class without a name, and the load needs no more of it.
            class: self.savable(class).map_or("", |it| it.name()).to_owned(),
            with_room: self
                .arena()
                .blocks_with_room(pool)
                .iter()
                .map(|it| it.number())
                .collect(),
        });
        rows.collect()
    }

    fn chunk_rows(&self) -> Result<Vec<ChunkRow>, SaveError> {
        let arena = self.arena();
        let bytes = arena.pools_from(0).map(|pool| arena.block_bytes(pool));
        if bytes.fold(0, u64::saturating_add) > MAX_POOL_BYTES {
            return Err(SaveError::GameTooLarge {
                limit: (MAX_POOL_BYTES >> 30) as usize,
                unit: "GiB for actors",
            });
        }
        if self.state.actors.capacity() > MAX_SLOTS {
            return Err(SaveError::GameTooLarge {
                limit: MAX_SLOTS,
                unit: "actors at once",
            });
        }
        let rows = arena.chunks().map(|(pool, blocks)| {
            let blocks = Vec::from_iter(blocks);
            let slots = blocks
                .iter()
                .flat_map(|block| (0..LANES).map(|lane| block.slot(lane)));
            ChunkRow {
                pool: pool.number(),
                vacant: blocks.iter().map(|&it| arena.vacant_in(it)).collect(),
                generations: slots.map(|it| arena.key(it).generation).collect(),
            }
        });
        Ok(rows.collect())
    }
}
