//! Ticking the added components of one actor, with only the checks that a tick loop needs.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::clock::Frame;
use super::interval::interval_of;
use crate::stage::actor::{AddedComponent, Part};
use crate::stage::class::Hook;
use crate::stage::dispatch::Participant;
use crate::stage::{Core, Stage};
use crate::storage::Slot;

impl AddedComponent {
    /// The `dt` of its tick in the frame with this number, or `None` if it has none.
    #[inline(always)]
    fn due(&mut self, frame: Frame, number: u64) -> Option<f32> {
        if self.added_in_frame == number || !frame.admits(self.class) {
            return None;
        }
        match interval_of(self.class) {
            Some(interval) => self.waited.add_frame(frame, interval),
            None => Some(frame.dt),
        }
    }
}

impl Core {
    /// Ticks the added components that follow an actor which has no tick switched off.
    ///
    /// It stops and returns false after a hook that leaves work pending; the current slot and part
    /// then say which hook that was. It also returns false if none of the components ever ticks, so
    /// that the actor is reviewed and later frames pass it by.
    #[inline(always)]
    pub(super) fn tick_added(&mut self, slot: Slot, frame: Frame) -> bool {
        self.state.dispatch.set_current_slot(slot);
        let mut at = 0;
        let mut any_ticks = false;
        let mut entries = self.state.actors.all_added_mut(slot);
        // The list changes only with work pending.
        while let Some(added) = entries.get_mut(at) {
            let ticks = added.ticks_with_actor && !added.removed;
            any_ticks |= ticks;
            if ticks
                && let Some(dt) = added.due(frame, self.state.clock.frame)
                && let Some(mut value) = added.value.take()
            {
                let part = added.part;
                let class = added.class;
                self.state.dispatch.set_current_part(part);
                self.state.watch.show(Some((class, Hook::Tick)));
                self.state.dispatch.box_lent(Participant::Actor(slot));
                let tick = || value.run_tick(Stage::of_mut(self), dt);
                let outcome = catch_unwind(AssertUnwindSafe(tick));
                self.state.dispatch.box_returned();
                if outcome.is_err() || self.state.dispatch.is_pending() {
                    let entry = self.state.actors.added_mut(slot, part);
                    entry.expect("nothing is removed while it is busy").value = Some(value);
                    outcome.unwrap_or_else(|payload| resume_unwind(payload));
                    return false;
                }
                entries = self.state.actors.all_added_mut(slot);
                entries[at].value = Some(value);
            }
            at += 1;
        }
        if !any_ticks {
            self.state.dispatch.set_current_part(Part::LAST);
        }
        any_ticks
    }
}
