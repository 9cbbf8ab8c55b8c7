//! What a saved game keeps of the table of levels.

use super::progress::LevelPass;
use super::table::{Arrival, Level, LevelIndex, Levels};
use crate::stage::actor::Actors;
use crate::storage::{Key, Slab, SlabLayout, Slot, TableIndex};

/// The table of levels, without their actors. It is part of the format of saved games.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct LevelsState {
    pub layout: SlabLayout,
    /// The places of the saved levels, in their order. The first is the persistent one.
    pub order: Vec<u32>,
    /// The places of the levels that are left out.
    pub left_out: Vec<u32>,
    tombstones: u32,
}

impl Levels {
    pub fn state(&self, saved: &[LevelIndex]) -> LevelsState {
        let is_saved: rustc_hash::FxHashSet<_> = saved.iter().collect();
        let left_out = self.all().filter(|it| !is_saved.contains(it));
        LevelsState {
            layout: self.table.layout(),
            order: saved.iter().map(|it| it.number()).collect(),
            left_out: left_out.map(TableIndex::number).collect(),
            tombstones: self.tombstones,
        }
    }

    /// Replaces the table of a new world with hidden, empty levels, and returns those. `state` must
    /// have been checked.
    pub fn restore(&mut self, state: &LevelsState) -> Vec<LevelIndex> {
        self.table = Slab::with_layout(self.table.world(), &state.layout);
        let levels = state.order.iter().map(|&it| LevelIndex::from_number(it));
        self.order = (0..).zip(levels).collect();
        for (&rank, &level) in &self.order {
            self.table.fill(level, Level::new(rank, LevelPass::Loading));
            self.last_rank = rank;
        }
        for &place in &state.left_out {
            self.table.release(LevelIndex::from_number(place));
        }
        self.persistent = self.order[&0];
        self.tombstones = state.tombstones % (Key::SLOTS - 1);
        self.started = true;
        self.has_map = true;
        self.all().collect()
    }

    /// Whether a load is still filling the level, so that nothing sees its actors.
    pub fn is_hidden(&self, level: LevelIndex) -> bool {
        self.pass(level) == LevelPass::Loading
    }

    /// Whether the level's passes are over, and it is not going down.
    pub fn is_in_play(&self, level: LevelIndex) -> bool {
        self.pass(level) == LevelPass::Playing
    }

    /// Keeps places in a level's list for actors that may arrive with these serial numbers from
    /// before. Without one, such an arrival has to move all later entries.
    pub fn expect_arrivals(&mut self, level: LevelIndex, serials: &[u64]) {
        let level = &mut self.table[level];
        // No actor in this slot has one of those numbers, so the new entries count as departed.
        let Some(&Arrival { slot, .. }) = level.arrivals.first() else {
            return;
        };
        let places = serials.iter().map(|&serial| Arrival { serial, slot });
        level.arrivals.extend(places);
        level.arrivals.sort_by_key(|it| it.serial);
        level.departed += serials.len();
    }

    /// Moves the newest entry of a level's list to its place, after an actor has arrived with a
    /// serial number from before.
    pub fn sort_last_arrival(&mut self, level: LevelIndex) {
        let level = &mut self.table[level];
        let Some(last) = level.arrivals.pop() else {
            return;
        };
        match (level.arrivals).binary_search_by_key(&{ last.serial }, |it| it.serial) {
            Ok(at) => {
                level.arrivals[at] = last;
                level.departed -= 1;
            }
            Err(at) => level.arrivals.insert(at, last),
        }
    }

    /// The living actor that has arrived last, in any level.
    pub fn newest_actor(&mut self, actors: &Actors) -> Option<Slot> {
        let levels = Vec::from_iter(self.all());
        let newest = levels
            .into_iter()
            .filter_map(|it| self.last_arrival(it, actors));
        newest
            .max_by_key(|it| it.serial)
            .map(|Arrival { slot, .. }| slot)
    }
}
