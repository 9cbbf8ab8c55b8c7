//! The slots of the transient actors that a saved game has left out.
//!
//! A hook that spawns such an actor again gets the slot and the serial number of the old one, so
//! that actors tick and are iterated in the same order as before.

use std::collections::{HashMap, VecDeque};

use rustc_hash::FxHashMap;

use super::builder::SpawnOptions;
use crate::reflect::Class;
use crate::stage::actor::{ActorFlags, Origin, Part};
use crate::stage::levels::LevelIndex;
use crate::stage::tick::PartTick;
use crate::stage::{Core, SpawnError};
use crate::storage::{ActorId, PoolIndex, Slot};

/// What is known of one actor that was left out.
pub(crate) struct TransientSlot {
    pub slot: Slot,
    pub pool: PoolIndex,
    pub serial: u64,
    pub level: Option<LevelIndex>,
    pub name: Option<String>,
    /// Its parent or, without one, its owner.
    pub holder: ActorId,
    /// How long its parts with a `tick_interval` had waited. Zero for one that skips a frame.
    pub waited: Vec<(Part, u64)>,
}

/// What tells the transient actors of one class apart.
type Traits = (PoolIndex, Option<String>, ActorId);

#[derive(Default)]
pub(super) struct TransientSlots {
    /// Each with whether an actor has taken it.
    all: Vec<(TransientSlot, bool)>,
    /// Positions in `all`. Some may have been taken by way of another map.
    by_traits: HashMap<Traits, VecDeque<usize>>,
    /// Those that have a name, under their traits without it. A spawn that gives no name has got one
    /// if a construction was running further up the stack, and now none is.
    by_holder: HashMap<Traits, VecDeque<usize>>,
    by_pool: FxHashMap<PoolIndex, VecDeque<usize>>,
}

impl TransientSlots {
    pub fn new(slots: Vec<TransientSlot>) -> Self {
        let mut new = Self::default();
        for (at, it) in slots.into_iter().enumerate() {
            let traits = (it.pool, it.name.clone(), it.holder);
            new.by_traits.entry(traits).or_default().push_back(at);
            if it.name.is_some() && !it.holder.is_null() {
                let traits = (it.pool, None, it.holder);
                new.by_holder.entry(traits).or_default().push_back(at);
            }
            new.by_pool.entry(it.pool).or_default().push_back(at);
            new.all.push((it, false));
        }
        new
    }

    /// The oldest with these traits, or else the oldest of the class. Returns its slot, its serial
    /// number and, if it had the same holder, its name.
    fn take(&mut self, traits: &Traits) -> Option<(Slot, u64, Option<String>)> {
        let queues = [
            self.by_traits.get_mut(traits),
            self.by_holder.get_mut(traits),
            self.by_pool.get_mut(&traits.0),
        ];
        let at = queues.into_iter().flatten().find_map(|queue| {
            std::iter::from_fn(|| queue.pop_front()).find(|&at| !self.all[at].1)
        })?;
        let (taken, is_taken) = &mut self.all[at];
        *is_taken = true;
        let has_holder = !taken.holder.is_null() && taken.holder == traits.2;
        let name = taken.name.clone().filter(|_| has_holder);
        Some((taken.slot, taken.serial, name))
    }
}

impl Core {
    /// Keeps a place for each transient actor in the list of the level that it was in.
    pub(super) fn expect_transient_actors(&mut self, slots: &TransientSlots) {
        let mut by_level = FxHashMap::<_, Vec<_>>::default();
        for (saved, _) in &slots.all {
            if let Some(level) = saved.level {
                by_level.entry(level).or_default().push(saved.serial);
            }
        }
        for (level, serials) in by_level {
            self.state.levels.expect_arrivals(level, &serials);
        }
    }

    /// [`allocate`](Self::allocate), while actors are resuming.
    #[cold]
    pub(super) fn allocate_resuming(
        &mut self,
        class: &'static Class,
        level: LevelIndex,
        options: &SpawnOptions,
        name: Option<&str>,
        origin: Origin,
    ) -> Result<Slot, SpawnError> {
        let is_left_out = options.transient || class.is_transient() || self.is_maker_left_out();
        let holder = options.parent.map_or(options.owner, |it| it.actor);
        let traits = (self.pool_for(class), name.map(str::to_owned), holder);
        let resume = self.state.resume.as_mut().filter(|_| is_left_out);
        let saved = resume.and_then(|it| it.transient.take(&traits));
        // The new actor may not be the one that a saved handle meant, so that handle dies.
        let Some((slot, serial, saved_name)) = saved.filter(|it| self.advance_generation(it.0))
        else {
            return self.allocate_anywhere(class, level, options, name, origin);
        };
        let is_free = |it: &&str| self.state.level(level).check_free_name(it).is_ok();
        let name = name.or(saved_name.as_deref().filter(is_free));
        let next_serial = self.state.actors.next_serial();
        self.state.actors.set_next_serial(serial);
        let allocated = self.insert_at(slot, |core| {
            core.allocate_anywhere(class, level, options, name, origin)
        });
        let next_serial = next_serial.max(self.state.actors.next_serial());
        self.state.actors.set_next_serial(next_serial);
        match allocated {
            Ok(_) => self.state.levels.sort_last_arrival(level),
            Err(_) => self.free_withheld(slot),
        }
        allocated
    }

    fn is_maker_left_out(&self) -> bool {
        let construction = &self.state.construction;
        let mut makers = [construction.running, construction.registering]
            .into_iter()
            .flatten();
        makers.any(|it| self.is_left_out(it))
    }

    /// Whether a saved game leaves a finished actor out: it is transient, or a transient actor's
    /// `on_construction` or `on_register` has spawned it, and would again.
    pub fn is_left_out(&self, slot: Slot) -> bool {
        let mut next = Some(slot);
        while let Some(slot) = next {
            let record = self.state.actors.record(slot);
            if record.has(ActorFlags::TRANSIENT) {
                return true;
            }
            let maker = self
                .constructor_of(slot)
                .or_else(|| self.respawner_of(slot));
            next = maker.filter(|&it| self.state.actors.serial_of(it) < record.serial());
        }
        false
    }

    /// Frees the slots that no actor has taken, and returns the intervals of the others.
    pub(super) fn finish_transient_slots(
        &mut self,
        slots: TransientSlots,
    ) -> Vec<(Slot, Part, PartTick)> {
        let mut ticks = Vec::new();
        for (saved, is_taken) in slots.all {
            if !is_taken {
                self.free_withheld(saved.slot);
            } else if self.state.actors.serial_of(saved.slot) == saved.serial {
                let tick = |waited| PartTick {
                    waited,
                    skips_frame: waited == 0,
                    ..PartTick::default()
                };
                let waited = saved.waited.into_iter();
                ticks.extend(waited.map(|(part, it)| (saved.slot, part, tick(it))));
            }
        }
        ticks
    }
}
