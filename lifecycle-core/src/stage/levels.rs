//! Levels: which actors are in each, in order of arrival, and how a level goes down.

use std::collections::{BTreeMap, BinaryHeap};

use super::builder::SpawnOptions;
use super::passes::{Pass, Passes};
use super::record::Flag;
use super::{Core, EndPlayReason, Fault, SpawnError};
use crate::storage::{ActorId, Key, Slab, WorldId};

/// A level of one world. Like a handle it is weak, and never comes to mean another level. The
/// default is null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "ULevel")]
pub struct LevelId(pub(crate) Key);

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

pub(super) struct Levels {
    pub table: Slab<Level>,
    /// By rank: the persistent level first, then the others as they came.
    pub order: BTreeMap<u64, u32>,
    /// The rank of the newest level.
    pub last_rank: u64,
    pub persistent: u32,
    /// The map's begin pass has started.
    pub playing: bool,
    /// `begin_play` has been called, so a map that is loaded goes straight into play.
    pub started: bool,
    /// A map has been loaded.
    pub has_map: bool,
    /// How many sets of tombstones have been given out.
    pub tombstones: u32,
    /// The whole map is going down.
    pub closing: bool,
    /// Serial numbers are never used twice, so neither are the names made from them.
    pub next_serial: u64,
}

pub(super) struct Level {
    /// How many levels the world has had before this one.
    pub rank: u64,
    /// Sorted by serial. An actor that has departed keeps its entry until half of them have.
    arrivals: Vec<Arrival>,
    departed: usize,
    pub passes: Passes,
}

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Arrival {
    serial: u64,
    slot: u32,
}

impl Levels {
    pub fn new(world: WorldId) -> Self {
        let mut table = Slab::new(world);
        let persistent = table.insert(Level::new(0, Pass::Waiting)).slot;
        Self {
            table,
            order: BTreeMap::from([(0, persistent)]),
            last_rank: 0,
            persistent,
            playing: false,
            started: false,
            has_map: false,
            tombstones: 0,
            closing: false,
            next_serial: 1,
        }
    }
}

impl Level {
    pub fn new(rank: u64, pass: Pass) -> Self {
        Self {
            rank,
            arrivals: Vec::new(),
            departed: 0,
            passes: Passes::new(pass),
        }
    }

    pub fn reserve(&mut self, count: usize) {
        self.arrivals.reserve_exact(count);
        self.passes.reserve(count);
    }

    #[cold]
    fn strike_off_departed(&mut self, records: &[super::record::Record]) {
        self.arrivals.retain(|arrival| arrival.is_in(records));
        self.departed = 0;
    }
}

impl Core {
    pub fn level_id(&self, level: u32) -> LevelId {
        LevelId(self.state.levels.table.key(level))
    }

    pub fn resolve_level(&self, level: LevelId) -> Option<u32> {
        self.state.levels.table.get(level.0).map(|_| level.0.slot)
    }

    #[inline]
    pub fn id_of(&self, slot: u32) -> ActorId {
        ActorId(self.arena().key(slot))
    }

    /// The level that a spawn goes into, if it may.
    #[inline(always)]
    pub(super) fn level_for(&mut self, options: &SpawnOptions) -> Result<u32, SpawnError> {
        let foreign = |id: ActorId| !id.is_null() && id.0.world != self.arena().world();
        if foreign(options.owner) || foreign(options.instigator) {
            return Err(SpawnError::OtherWorld);
        }
        let level = self.intended_level(options)?;
        self.admit_to(level).map(|()| level)
    }

    #[inline(always)]
    pub fn intended_level(&self, options: &SpawnOptions) -> Result<u32, SpawnError> {
        Ok(match options.level {
            Some(level) => self.resolve_level(level).ok_or(SpawnError::NoSuchLevel)?,
            None if options.owner.is_null() => self.state.levels.persistent,
            // An owner that is on its way out still has its level.
            None => match self
                .arena()
                .locate(options.owner.0)
                .map(|owner| self.record(owner))
            {
                Some(owner) if !owner.has(Flag::Left) => owner.level,
                _ => self.state.levels.persistent,
            },
        })
    }

    /// Whether `level` takes one more actor.
    #[inline(always)]
    pub(super) fn admit_to(&mut self, level: u32) -> Result<(), SpawnError> {
        if self.state.levels.closing {
            return Err(SpawnError::TearingDown);
        }
        let budget = self.state.limits.work_budget;
        let passes = &mut self.state.levels.table[level].passes;
        match passes.pass {
            Pass::Playing | Pass::Waiting | Pass::Loading => Ok(()),
            Pass::Closing => Err(SpawnError::TearingDown),
            // Actors that join a pass can spawn more that do, without ever nesting.
            _ => {
                passes.joined += 1;
                let over = passes.joined.saturating_sub(budget.into());
                if over == 1 {
                    self.fault(Fault::Runaway { budget });
                }
                if over == 0 {
                    Ok(())
                } else {
                    Err(SpawnError::TooDeep)
                }
            }
        }
    }

    /// Puts an actor at the end of its level's list, and returns its serial number.
    #[inline(always)]
    pub(super) fn arrive(&mut self, level: u32, slot: u32) -> u64 {
        let levels = &mut self.state.levels;
        let serial = levels.next_serial;
        levels.next_serial += 1;
        levels.table[level].arrivals.push(Arrival { serial, slot });
        serial
    }

    /// Takes a marked actor off its level's list.
    #[inline(always)]
    pub(super) fn depart(&mut self, slot: u32) {
        if self.record(slot).has(Flag::Named) {
            self.release_name(slot);
        }
        let state = &mut self.state;
        let level = &mut state.levels.table[state.records[slot as usize].level];
        level.departed += 1;
        if level.departed * 2 > level.arrivals.len() {
            level.strike_off_departed(&state.records);
        }
    }

    /// The slots of a level's actors, unfinished ones included, in order of arrival.
    pub fn actors_in(&self, level: u32) -> impl DoubleEndedIterator<Item = u32> {
        let arrivals = self.state.levels.table[level].arrivals.iter();
        arrivals
            .filter(|arrival| arrival.is_in(&self.state.records))
            .map(|arrival| arrival.slot)
    }

    /// How many slots [`actors_in`](Self::actors_in) would yield.
    pub fn count_actors_in(&self, level: u32) -> usize {
        let level = &self.state.levels.table[level];
        level.arrivals.len() - level.departed
    }

    pub(super) fn actor_with_serial(&self, level: u32, serial: u64) -> Option<u32> {
        let arrivals = &self.state.levels.table[level].arrivals;
        let at = arrivals
            .binary_search_by_key(&serial, |arrival| arrival.serial)
            .ok()?;
        arrivals[at]
            .is_in(&self.state.records)
            .then_some(arrivals[at].slot)
    }

    /// Moves to the list of `to` each actor of `from` whose record already says that it is there.
    pub(super) fn transfer_arrivals(&mut self, from: &[u32], to: u32) {
        let (levels, records) = (&mut self.state.levels.table, &self.state.records);
        let has_moved =
            |it: &mut Arrival| it.is_in(records) && records[it.slot as usize].level == to;
        let mut moved = Vec::new();
        for &level in from {
            moved.extend(levels[level].arrivals.extract_if(.., has_moved));
        }
        levels[to].arrivals.append(&mut moved);
        levels[to].arrivals.sort_by_key(|arrival| arrival.serial);
    }

    /// Makes `slots` the list of `level`, in the order of the serials that they have now.
    #[cfg(feature = "editor")]
    pub(super) fn relist(&mut self, level: u32, slots: &[u32]) {
        let arrivals = slots.iter().map(|&slot| Arrival {
            serial: self.record(slot).serial,
            slot,
        });
        let mut arrivals: Vec<_> = arrivals.collect();
        arrivals.sort_by_key(|arrival| arrival.serial);
        let level = &mut self.state.levels.table[level];
        (level.arrivals, level.departed) = (arrivals, 0);
    }

    /// Ends every actor of every level.
    pub fn end_all_levels(&mut self, reason: EndPlayReason) {
        self.state.levels.closing = true;
        self.end_levels(&self.levels().collect::<Vec<_>>(), reason);
    }

    /// Closes `levels` to spawns, and ends their actors in reverse order of arrival.
    pub fn end_levels(&mut self, levels: &[u32], reason: EndPlayReason) {
        levels.iter().for_each(|&level| self.close_level(level));
        // Each level, under a serial that none of its actors is above. A hook may end the last
        // actor of any level, so the serial is checked when it comes up.
        let mut open: BinaryHeap<_> = levels.iter().map(|&level| (u64::MAX, level)).collect();
        while let Some((bound, level)) = open.pop() {
            if let Some(Arrival { serial, slot }) = self.last_arrival(level) {
                if serial == bound {
                    self.end(slot, reason);
                }
                open.push((serial, level));
            }
        }
    }

    /// Stops a level's passes, and refuses spawns into it from now on.
    pub fn close_level(&mut self, level: u32) {
        self.state.levels.table[level].passes = Passes::new(Pass::Closing);
    }

    pub fn is_closed(&self, level: u32) -> bool {
        self.state.levels.table[level].passes.pass == Pass::Closing
    }

    /// Ends the actor of `level` that arrived last, if it has any. Returns whether some are left.
    pub fn end_newest_actor(&mut self, level: u32, reason: EndPlayReason) -> bool {
        if let Some(Arrival { slot, .. }) = self.last_arrival(level) {
            self.end(slot, reason);
        }
        self.last_arrival(level).is_some()
    }

    fn last_arrival(&mut self, level: u32) -> Option<Arrival> {
        let level = &mut self.state.levels.table[level];
        while level
            .arrivals
            .pop_if(|arrival| !arrival.is_in(&self.state.records))
            .is_some()
        {
            level.departed -= 1;
        }
        level.arrivals.last().copied()
    }
}

impl Arrival {
    fn is_in(self, records: &[super::record::Record]) -> bool {
        let record = &records[self.slot as usize];
        record.serial == self.serial && record.end.is_none()
    }
}
