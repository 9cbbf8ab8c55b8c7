//! How each actor ticks, kept up to date in the tick masks.

use super::interval::Waited;
use crate::stage::Core;
use crate::stage::record::Flag;
use crate::stage::unit::Part;
use crate::storage::lane_bit;

/// The mask of [`TickMasks`](crate::stage::record::TickMasks) in which an actor has its bit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TickMode {
    Off,
    Plain,
    WithAdded,
    PartByPart,
}

impl Core {
    /// An actor that begins play during a frame ticks from the next.
    #[inline(always)]
    pub(in crate::stage) fn start_ticking(&mut self, slot: u32) {
        if self.state.clock.in_frame {
            let actor = self.arena().key(slot);
            self.state.schedule.newcomers.push(actor);
        } else {
            self.admit(slot);
        }
    }

    pub(in crate::stage) fn admit_newcomers(&mut self) {
        while let Some(actor) = self.state.schedule.newcomers.pop() {
            if let Some(slot) = self.arena().resolve(actor) {
                self.admit(slot);
            }
        }
    }

    /// Runs between frames, so no tick loop has to be told.
    #[inline(always)]
    fn admit(&mut self, slot: u32) {
        let record = self.record_mut(slot);
        record.set(Flag::Ticking, true);
        if record.has_any([Flag::ClassKeepsTime, Flag::Muted, Flag::Augmented]) {
            self.reset_intervals(slot);
            self.refresh_tick(slot);
        } else {
            self.set_mask(slot, |masks| &mut masks.tick.plain, true);
        }
    }

    /// Starts an actor's intervals afresh, as its slot may have been another's.
    #[inline(never)]
    fn reset_intervals(&mut self, slot: u32) {
        let (pool, row) = (self.arena().pool_of(slot), self.arena().index_in_pool(slot));
        let state = &mut self.state.classes.pools[pool as usize];
        let classes = std::iter::once(state.class).chain(state.declared.iter().map(|it| it.class));
        for (class, column) in classes.zip(&mut state.waited) {
            if class.tick_interval().is_some() {
                column.resize(column.len().max(row + 1), Waited::default());
                column[row] = Waited::default();
            }
        }
    }

    #[inline(always)]
    pub(in crate::stage) fn stop_ticking(&mut self, slot: u32) {
        let (block, bit) = lane_bit(slot);
        let plain = &mut self.state.masks[block].tick.plain;
        if *plain & bit != 0 {
            *plain ^= bit;
            self.tick_masks_changed();
        } else {
            self.set_tick_mode(slot, TickMode::Off);
        }
    }

    pub(in crate::stage) fn set_tick_enabled(&mut self, slot: u32, part: Part, enabled: bool) {
        let muted = &mut self.state.schedule.muted;
        let has_changed = if enabled {
            muted.remove(&(slot, part))
        } else {
            muted.insert((slot, part))
        };
        if has_changed {
            let any = self.has_many_parts(slot) || self.has_muted_part(slot);
            self.record_mut(slot).set(Flag::Muted, any);
            self.refresh_tick(slot);
        }
    }

    /// Whether a look at every part, on every change to one, would cost too much.
    fn has_many_parts(&self, slot: u32) -> bool {
        self.class_state(slot).declared.len() + self.added_of(slot).len() > 32
    }

    fn has_muted_part(&self, slot: u32) -> bool {
        let muted = &self.state.schedule.muted;
        self.parts(slot)
            .any(|(part, _)| muted.contains(&(slot, part)))
    }

    #[inline]
    pub(in crate::stage) fn is_muted(&self, slot: u32, part: Part) -> bool {
        self.record(slot).has(Flag::Muted) && self.state.schedule.muted.contains(&(slot, part))
    }

    /// Clears what `set_tick_enabled` has kept for an actor that is being freed.
    #[inline]
    pub(in crate::stage) fn forget_muted(&mut self, slot: u32) {
        if self.record(slot).has(Flag::Muted) {
            let declared = (0..self.class_state(slot).declared.len()).map(Part::declared);
            for part in declared.chain([Part::ACTOR]) {
                self.state.schedule.muted.remove(&(slot, part));
            }
        }
    }

    /// Brings an actor's tick mode up to date with its record. One with many parts may get a slower
    /// mode than it needs, until [`review_tick`](Self::review_tick).
    pub(in crate::stage) fn refresh_tick(&mut self, slot: u32) {
        self.set_tick_mode(slot, self.tick_mode(slot, !self.has_many_parts(slot)));
    }

    /// After an actor has ticked part by part, finds the fastest mode that will do for it.
    pub(super) fn review_tick(&mut self, slot: u32) {
        let record = self.record(slot);
        if !record.has(Flag::Muted) && !record.has(Flag::Augmented) {
            return;
        }
        if record.has(Flag::Muted) && self.has_many_parts(slot) {
            let any = self.has_muted_part(slot);
            self.record_mut(slot).set(Flag::Muted, any);
        }
        for added in self.state.added.all_mut(slot) {
            added.ticks_with_actor &= self.state.schedule.may_tick(added.class);
        }
        self.set_tick_mode(slot, self.tick_mode(slot, true));
    }

    /// Without `look_at_parts`, any part is taken to tick.
    fn tick_mode(&self, slot: u32, look_at_parts: bool) -> TickMode {
        let record = self.record(slot);
        if !record.has(Flag::Ticking) || record.end.is_some() {
            return TickMode::Off;
        }
        if record.has(Flag::Muted) {
            let schedule = &self.state.schedule;
            let ticks = |(part, class)| schedule.may_tick(class) && !self.is_muted(slot, part);
            let any_ticks = !look_at_parts || self.parts(slot).any(ticks);
            return if any_ticks {
                TickMode::PartByPart
            } else {
                TickMode::Off
            };
        }
        let mut added = self.added_of(slot).iter();
        if added.any(|it| !look_at_parts || it.ticks_with_actor && !it.gone) {
            TickMode::WithAdded
        } else {
            TickMode::Plain
        }
    }

    fn set_tick_mode(&mut self, slot: u32, mode: TickMode) {
        let (block, bit) = lane_bit(slot);
        let masks = &mut self.state.masks[block].tick;
        let set = |mask: &mut u64, on: bool| {
            let was_on = *mask & bit != 0;
            if on != was_on {
                *mask ^= bit;
            }
            isize::from(on) - isize::from(was_on)
        };
        let plain = set(&mut masks.plain, mode == TickMode::Plain);
        let with_added = set(&mut masks.with_added, mode == TickMode::WithAdded);
        let part_by_part = set(&mut masks.part_by_part, mode == TickMode::PartByPart);
        if with_added + part_by_part != 0 {
            let pool = self.arena().pool_of(slot) as usize;
            let count = &mut self.state.classes.pools[pool].not_plain;
            *count = count.strict_add_signed(with_added + part_by_part);
        }
        if (plain, with_added, part_by_part) != (0, 0, 0) {
            self.tick_masks_changed();
        }
    }

    /// A tick loop that is running has read the old masks, so it has to stop.
    #[inline(always)]
    fn tick_masks_changed(&mut self) {
        self.state.dispatch.pending |= self.state.clock.in_frame;
    }
}
