//! The table of a world's levels, each with its actors in order of arrival.

use std::collections::BTreeMap;
use std::hash::Hash;

use super::progress::{LevelPass, PassProgress};
use crate::stage::actor::Actors;
use crate::storage::{Key, Slab, Slot, WorldId, index_type};

/// A level of one world. Like a handle it is weak, and never comes to mean another level. The
/// default is null.
///
/// It can be a property. A saved game and a copy keep it, and a level file has null in its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "ULevel")]
pub struct LevelId(pub(crate) Key);

crate::reflect::id_as_property!(LevelId: Level);

impl LevelId {
    /// Whether this is the default, which stands for nothing. One that has ended is not null.
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl From<Option<LevelId>> for LevelId {
    fn from(level: Option<Self>) -> Self {
        level.unwrap_or_default()
    }
}

index_type! {
    /// A level's place in the table. It is valid until that level is removed, and may then be given
    /// to another. Levels are removed only between hooks; to keep one for longer, use a [`LevelId`].
    pub(crate) struct LevelIndex;
}

/// A world's levels, and how far its map has come.
pub(crate) struct Levels {
    pub(super) table: Slab<LevelIndex, Level>,
    /// By rank: the persistent level first, then the others as they came.
    pub(super) order: BTreeMap<u64, LevelIndex>,
    /// The rank of the newest level.
    pub(super) last_rank: u64,
    pub(super) persistent: LevelIndex,
    /// The next map, while it loads in the background.
    unlisted: Option<LevelIndex>,
    /// The map's begin pass has started.
    pub(super) playing: bool,
    /// `begin_play` has been called, so a map that is loaded goes straight into play.
    pub(super) started: bool,
    /// A map has been loaded.
    pub(super) has_map: bool,
    /// How many sets of tombstones have been given out.
    pub(super) tombstones: u32,
    /// The whole map is going down.
    pub(super) closing: bool,
}

pub(super) struct Level {
    /// How many levels the world has had before this one.
    rank: u64,
    /// Sorted by serial. An actor that has departed keeps its entry until half of them have.
    pub arrivals: Vec<Arrival>,
    /// How many of `arrivals` are of actors that have started to end.
    pub departed: usize,
    pub passes: PassProgress,
}

/// An actor in its level's list. The serial tells it from a later actor in the same slot.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Arrival {
    pub serial: u64,
    pub slot: Slot,
}

impl Arrival {
    /// Whether the actor that arrived is still there, and not ending.
    pub fn is_current(self, actors: &Actors) -> bool {
        let record = actors.record(self.slot);
        record.serial() == self.serial && record.end_reason().is_none()
    }
}

impl Level {
    pub(super) fn new(rank: u64, pass: LevelPass) -> Self {
        Self {
            rank,
            arrivals: Vec::new(),
            departed: 0,
            passes: PassProgress::new(pass),
        }
    }

    #[cold]
    fn drop_departed(&mut self, actors: &Actors) {
        self.arrivals.retain(|arrival| arrival.is_current(actors));
        self.departed = 0;
    }
}

impl Levels {
    /// A table with an empty persistent level.
    pub fn new(world: WorldId) -> Self {
        let mut table = Slab::new(world);
        let persistent = table.insert(Level::new(0, LevelPass::Waiting));
        Self {
            table,
            order: BTreeMap::from([(0, persistent)]),
            last_rank: 0,
            persistent,
            unlisted: None,
            playing: false,
            started: false,
            has_map: false,
            tombstones: 0,
            closing: false,
        }
    }

    /// Adds a level for a load to fill. Its actors stay hidden until it is committed.
    pub fn create(&mut self) -> LevelIndex {
        self.last_rank += 1;
        let level = self
            .table
            .insert(Level::new(self.last_rank, LevelPass::Loading));
        self.order.insert(self.last_rank, level);
        level
    }

    /// As [`create`](Self::create), for a level that [`listed`](Self::listed) leaves out. There is at
    /// most one.
    pub fn create_unlisted(&mut self) -> LevelIndex {
        let level = self.create();
        self.unlisted = Some(level);
        level
    }

    /// Makes `level` one of the [`listed`](Self::listed).
    pub fn list(&mut self, level: LevelIndex) {
        self.unlisted.take_if(|it| *it == level);
    }

    /// Every level but a next map that is still loading, the oldest first.
    pub fn listed(&self) -> impl Iterator<Item = LevelIndex> {
        self.all().filter(|&level| Some(level) != self.unlisted)
    }

    /// Takes out a level whose actors have all ended.
    pub(super) fn remove(&mut self, level: LevelIndex) {
        self.unlisted.take_if(|it| *it == level);
        self.order.remove(&self.rank_of(level));
        self.table.remove(level);
    }

    /// Every level, the oldest first.
    pub fn all(&self) -> impl Iterator<Item = LevelIndex> {
        self.order.values().copied()
    }

    /// A number by which levels sort as [`all`](Self::all) has them.
    pub fn rank_of(&self, level: LevelIndex) -> u64 {
        self.table[level].rank
    }

    #[inline(always)]
    pub fn persistent(&self) -> LevelIndex {
        self.persistent
    }

    pub fn id(&self, level: LevelIndex) -> LevelId {
        LevelId(self.table.key(level))
    }

    /// `None` if the level has been removed, or belongs to another world.
    pub fn resolve(&self, level: LevelId) -> Option<LevelIndex> {
        self.table.resolve(level.0)
    }

    /// Whether the map's begin pass has started.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// The number of a set of tombstones that has not been given out.
    pub fn next_tombstone_set(&mut self) -> u32 {
        self.tombstones = (self.tombstones + 1) % (Key::SLOTS - 1);
        self.tombstones
    }

    /// Makes room in the level's lists for `count` more actors.
    pub fn reserve(&mut self, level: LevelIndex, count: usize) {
        let level = &mut self.table[level];
        level.arrivals.reserve_exact(count);
        level.passes.reserve(count);
    }

    /// Puts a new actor at the end of its level's list.
    #[inline(always)]
    pub fn add_arrival(&mut self, level: LevelIndex, serial: u64, slot: Slot) {
        self.table[level].arrivals.push(Arrival { serial, slot });
    }

    /// Notes that an actor of `level` has started to end.
    #[inline(always)]
    pub fn note_departure(&mut self, level: LevelIndex, actors: &Actors) {
        let level = &mut self.table[level];
        level.departed += 1;
        if level.departed * 2 > level.arrivals.len() {
            level.drop_departed(actors);
        }
    }

    /// The actor of `level` that arrived last.
    pub(super) fn last_arrival(&mut self, level: LevelIndex, actors: &Actors) -> Option<Arrival> {
        let level = &mut self.table[level];
        while level.arrivals.pop_if(|it| !it.is_current(actors)).is_some() {
            level.departed -= 1;
        }
        level.arrivals.last().copied()
    }

    /// Moves to the list of `to` each actor of `from` whose record already says that it is there.
    pub(super) fn transfer_arrivals(
        &mut self,
        from: &[LevelIndex],
        to: LevelIndex,
        actors: &Actors,
    ) {
        let has_moved = |it: &mut Arrival| it.is_current(actors) && actors.level_of(it.slot) == to;
        let mut moved = Vec::new();
        for &level in from {
            moved.extend(self.table[level].arrivals.extract_if(.., has_moved));
        }
        let arrivals = &mut self.table[to].arrivals;
        arrivals.append(&mut moved);
        arrivals.sort_by_key(|arrival| arrival.serial);
    }

    /// Gives named actors of `level` places in the order of arrival that no other living actor has.
    #[cfg(feature = "editor")]
    pub fn reorder(&mut self, level: LevelIndex, serials: &[(Slot, u64)], actors: &mut Actors) {
        /// Up to this many are put in one by one, which moves the list's memory but sorts nothing.
        const FEW: usize = 16;
        let level = &mut self.table[level];
        actors.set_serials(serials);
        if serials.len() > FEW {
            level.drop_departed(actors);
            level.arrivals.extend(
                serials
                    .iter()
                    .map(|&(slot, serial)| Arrival { serial, slot }),
            );
            level.arrivals.sort_by_key(|it| it.serial);
            level.arrivals.dedup_by_key(|it| it.serial);
            return;
        }
        for &(slot, serial) in serials {
            // The entry under its old serial stays behind, as that of an actor which has departed.
            match level.arrivals.binary_search_by_key(&serial, |it| it.serial) {
                Ok(at) => level.arrivals[at].slot = slot,
                Err(at) => {
                    level.arrivals.insert(at, Arrival { serial, slot });
                    level.departed += 1;
                }
            }
        }
    }
}
