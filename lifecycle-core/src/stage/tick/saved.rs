//! What a saved game keeps of an actor's ticking.

use super::interval::Waited;
use crate::stage::Core;
use crate::stage::actor::{ActorFlags, Part, PartKind};
use crate::storage::Slot;

/// How one actor or component ticks. The default is that of a part that has just come onto the
/// schedule. It is part of the format of saved games.
#[derive(Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct PartTick {
    pub is_off: bool,
    /// The nanoseconds since its last tick, if its class has an interval.
    pub waited: u64,
    /// It came while a frame was opening, and does not tick in that frame.
    pub skips_frame: bool,
}

impl Core {
    /// The parts of a playing actor whose [`PartTick`] is not the default, each with its position
    /// among the actor's parts.
    pub fn saved_ticks(&self, slot: Slot) -> Vec<(u32, PartTick)> {
        let state = &self.state;
        let record = state.actors.record(slot);
        let unusual =
            ActorFlags::CLASS_KEEPS_TIME | ActorFlags::TICK_DISABLED | ActorFlags::HAS_ADDED;
        let is_ticking = record.has(ActorFlags::TICKING);
        if is_ticking && !record.has(unusual) {
            return Vec::new();
        }
        let columns = &state.schedule.pools[self.arena().pool_of(slot).index()].waited;
        let in_column = |column: usize| {
            let waited = columns.get(column)?.get(self.arena().index_in_pool(slot));
            waited.filter(|_| is_ticking).copied()
        };
        let ticks = state.actors.parts(slot).map(|(part, _)| {
            let added = part
                .is_added()
                .then(|| state.actors.added(slot, part))
                .flatten();
            let waited = match part.kind() {
                PartKind::Actor => in_column(0),
                PartKind::Declared(index) => in_column(index + 1),
                PartKind::Added => added.map(|it| it.waited),
            };
            let is_new = added.map_or(part == Part::ACTOR && !is_ticking, |it| {
                it.added_in_frame > state.clock.state().frame
            });
            PartTick {
                is_off: state.is_tick_disabled(slot, part),
                waited: waited.map_or(0, |it| it.0),
                skips_frame: is_new,
            }
        });
        (0..)
            .zip(ticks)
            .filter(|it| it.1 != PartTick::default())
            .collect()
    }

    /// Switches all the ticks of an actor on.
    pub(in crate::stage) fn enable_all_ticks(&mut self, slot: Slot) {
        if self
            .state
            .actors
            .record(slot)
            .has(ActorFlags::TICK_DISABLED)
        {
            for (part, _) in Vec::from_iter(self.state.actors.parts(slot)) {
                self.state.set_tick_enabled(slot, part, true);
            }
        }
    }

    /// Gives one part of an actor that has begun play its saved tick.
    pub(in crate::stage) fn restore_tick(&mut self, slot: Slot, part: Part, tick: PartTick) {
        let state = &mut self.state;
        if tick.is_off {
            state.set_tick_enabled(slot, part, false);
        }
        // Within a frame, all that resumes skips that frame anyway.
        if tick.skips_frame && !state.clock.in_frame {
            if let Some(added) = state.actors.added_mut(slot, part) {
                added.added_in_frame = state.clock.frame + 1;
            } else if part == Part::ACTOR {
                state.stop_ticking(slot);
                state
                    .actors
                    .record_mut(slot)
                    .set(ActorFlags::TICKING, false);
                let actor = self.arena().key(slot);
                self.state.schedule.newcomers.push(actor);
            }
        }
        if self.state.actors.record(slot).has(ActorFlags::TICKING) {
            self.set_waited(slot, part, Waited(tick.waited));
        } else if tick.waited > 0 {
            let wait = (self.arena().key(slot), part, Waited(tick.waited));
            self.state.schedule.resumed_waits.push(wait);
        }
    }

    pub(super) fn set_waited(&mut self, slot: Slot, part: Part, waited: Waited) {
        if let Some(place) = self.waited_mut(slot, part) {
            *place = waited;
        }
    }
}
