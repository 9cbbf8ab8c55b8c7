//! How each actor ticks, kept up to date in the tick masks.

use super::interval::Waited;
use crate::stage::actor::{ActorFlags, Part};
use crate::stage::{Core, State};
use crate::storage::Slot;

/// The mask of [`TickMasks`](super::schedule::TickMasks) in which an actor has its bit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TickMode {
    Off,
    Plain,
    WithAdded,
    PartByPart,
}

impl Core {
    /// Puts an actor on the schedule. An actor that begins play during a frame ticks from the next.
    #[inline(always)]
    pub(in crate::stage) fn start_ticking(&mut self, slot: Slot) {
        if self.state.clock.in_frame {
            let actor = self.arena().key(slot);
            self.state.schedule.newcomers.push(actor);
        } else {
            self.admit_to_tick(slot);
        }
    }

    /// Puts the actors that began play during the frame on the schedule.
    pub(super) fn admit_newcomers(&mut self) {
        while let Some(actor) = self.state.schedule.newcomers.pop() {
            if let Some(slot) = self.arena().resolve(actor) {
                self.admit_to_tick(slot);
            }
        }
        while let Some((actor, part, waited)) = self.state.schedule.resumed_waits.pop() {
            if let Some(slot) = self.arena().resolve(actor) {
                self.set_waited(slot, part, waited);
            }
        }
    }

    /// Gives an actor its bit in the tick masks. Runs between frames, so no tick loop has to be
    /// told.
    #[inline(always)]
    fn admit_to_tick(&mut self, slot: Slot) {
        let record = self.state.actors.record_mut(slot);
        record.set(ActorFlags::TICKING, true);
        if record
            .has(ActorFlags::CLASS_KEEPS_TIME | ActorFlags::TICK_DISABLED | ActorFlags::HAS_ADDED)
        {
            self.reset_intervals(slot);
            self.state.refresh_tick(slot);
        } else {
            self.state.schedule.masks[slot.block().index()].plain |= slot.bit();
        }
    }

    /// Starts an actor's intervals afresh, as its slot may have been another's.
    #[inline(never)]
    fn reset_intervals(&mut self, slot: Slot) {
        let row = self.arena().index_in_pool(slot);
        let layout = self.state.actors.layout(slot);
        let columns = &mut self.state.schedule.pools[layout.pool.index()].waited;
        for (class, column) in layout.part_classes().zip(columns) {
            if class.tick_interval().is_some() {
                column.resize(column.len().max(row + 1), Waited::default());
                column[row] = Waited::default();
            }
        }
    }
}

impl State {
    /// Takes an actor off the schedule at once.
    #[inline(always)]
    pub(in crate::stage) fn stop_ticking(&mut self, slot: Slot) {
        let bit = slot.bit();
        let plain = &mut self.schedule.masks[slot.block().index()].plain;
        if *plain & bit != 0 {
            *plain ^= bit;
            self.tick_masks_changed();
        } else {
            self.set_tick_mode(slot, TickMode::Off);
        }
    }

    pub(in crate::stage) fn set_tick_enabled(&mut self, slot: Slot, part: Part, enabled: bool) {
        let disabled = &mut self.schedule.disabled;
        let has_changed = if enabled {
            disabled.remove(&(slot, part))
        } else {
            disabled.insert((slot, part))
        };
        if has_changed {
            let any = self.actors.has_many_parts(slot) || self.has_disabled_part(slot);
            self.actors
                .record_mut(slot)
                .set(ActorFlags::TICK_DISABLED, any);
            self.refresh_tick(slot);
        }
    }

    fn has_disabled_part(&self, slot: Slot) -> bool {
        let disabled = &self.schedule.disabled;
        self.actors
            .parts(slot)
            .any(|(part, _)| disabled.contains(&(slot, part)))
    }

    #[inline]
    pub(super) fn is_tick_disabled(&self, slot: Slot, part: Part) -> bool {
        self.actors.record(slot).has(ActorFlags::TICK_DISABLED)
            && self.schedule.disabled.contains(&(slot, part))
    }

    /// Clears what `set_tick_enabled` has kept for an actor that is being freed.
    #[inline]
    pub(in crate::stage) fn forget_disabled_ticks(&mut self, slot: Slot) {
        if self.actors.record(slot).has(ActorFlags::TICK_DISABLED) {
            let declared = (0..self.actors.layout(slot).declared.len()).map(Part::declared);
            for part in declared.chain([Part::ACTOR]) {
                self.schedule.disabled.remove(&(slot, part));
            }
        }
    }

    /// Brings an actor's tick mode up to date with its record. One with many parts may get a slower
    /// mode than it needs, until [`review_tick`](Self::review_tick).
    pub(in crate::stage) fn refresh_tick(&mut self, slot: Slot) {
        self.set_tick_mode(
            slot,
            self.tick_mode(slot, !self.actors.has_many_parts(slot)),
        );
    }

    /// Takes an actor that ticks out of its class's loop, so that its ticks can be recorded. That lasts
    /// until its mode is next worked out.
    #[cfg(feature = "ui")]
    pub(in crate::stage) fn tick_part_by_part(&mut self, slot: Slot) {
        if self.tick_mode(slot, false) != TickMode::Off {
            self.set_tick_mode(slot, TickMode::PartByPart);
        }
    }

    /// After an actor has ticked part by part, finds the fastest mode that will do for it.
    pub(super) fn review_tick(&mut self, slot: Slot) {
        let record = self.actors.record(slot);
        if !record.has(ActorFlags::TICK_DISABLED) && !record.has(ActorFlags::HAS_ADDED) {
            return;
        }
        if record.has(ActorFlags::TICK_DISABLED) && self.actors.has_many_parts(slot) {
            let any = self.has_disabled_part(slot);
            self.actors
                .record_mut(slot)
                .set(ActorFlags::TICK_DISABLED, any);
        }
        for added in self.actors.all_added_mut(slot) {
            added.ticks_with_actor &= self.schedule.may_tick(added.class);
        }
        self.set_tick_mode(slot, self.tick_mode(slot, true));
    }

    /// The mode that an actor needs. Without `look_at_parts`, any part is taken to tick.
    fn tick_mode(&self, slot: Slot, look_at_parts: bool) -> TickMode {
        let record = self.actors.record(slot);
        if !record.has(ActorFlags::TICKING) || record.end_reason().is_some() {
            return TickMode::Off;
        }
        if record.has(ActorFlags::TICK_DISABLED) {
            let schedule = &self.schedule;
            let ticks =
                |(part, class)| schedule.may_tick(class) && !self.is_tick_disabled(slot, part);
            let any_ticks = !look_at_parts || self.actors.parts(slot).any(ticks);
            return if any_ticks {
                TickMode::PartByPart
            } else {
                TickMode::Off
            };
        }
        let mut added = self.actors.added_of(slot).iter();
        if added.any(|it| !look_at_parts || it.ticks_with_actor && !it.gone) {
            TickMode::WithAdded
        } else {
            TickMode::Plain
        }
    }

    fn set_tick_mode(&mut self, slot: Slot, mode: TickMode) {
        let bit = slot.bit();
        let masks = &mut self.schedule.masks[slot.block().index()];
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
            let pool = self.actors.layout(slot).pool;
            let count = &mut self.schedule.pools[pool.index()].not_plain;
            *count = count.strict_add_signed(with_added + part_by_part);
        }
        if (plain, with_added, part_by_part) != (0, 0, 0) {
            self.tick_masks_changed();
        }
    }

    /// A tick loop that is running has read the old masks, of ticks and of children, so it has to stop.
    #[inline(always)]
    pub(in crate::stage) fn tick_masks_changed(&mut self) {
        self.dispatch.set_pending_if(self.clock.in_frame);
    }
}
