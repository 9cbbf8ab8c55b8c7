//! Ending the actors of whole levels.

use std::collections::BinaryHeap;

use super::table::{Arrival, LevelIndex};
use crate::stage::class::EndPlayReason;
use crate::stage::{Core, State};

impl Core {
    /// Ends every actor of every level.
    pub fn end_all_levels(&mut self, reason: EndPlayReason) {
        self.state.levels.closing = true;
        self.end_levels(&self.state.levels.all().collect::<Vec<_>>(), reason);
    }

    /// Closes `levels` to spawns, and ends their actors in reverse order of arrival.
    pub(super) fn end_levels(&mut self, levels: &[LevelIndex], reason: EndPlayReason) {
        levels
            .iter()
            .for_each(|&level| self.state.levels.close(level));
        // Each level, with an upper bound on the serials of its actors. A hook may end the last
        // actor of any level, so the serial is checked when it comes up.
        let mut open: BinaryHeap<_> = levels.iter().map(|&level| (u64::MAX, level)).collect();
        while let Some((bound, level)) = open.pop() {
            if let Some(Arrival { serial, slot }) =
                self.state.levels.last_arrival(level, &self.state.actors)
            {
                if serial == bound {
                    self.end_actor(slot, reason);
                }
                open.push((serial, level));
            }
        }
    }

    /// Ends the actor of `level` that arrived last, if it has any. Returns whether some are left.
    pub fn end_newest_actor(&mut self, level: LevelIndex, reason: EndPlayReason) -> bool {
        if let Some(Arrival { slot, .. }) =
            self.state.levels.last_arrival(level, &self.state.actors)
        {
            self.end_actor(slot, reason);
        }
        self.state
            .levels
            .last_arrival(level, &self.state.actors)
            .is_some()
    }

    /// Ends the actors of a level other than the persistent one, and forgets it.
    pub fn remove_level(&mut self, level: LevelIndex) {
        self.end_levels(&[level], EndPlayReason::RemovedFromWorld);
        self.state.forget_level(level);
    }
}

impl State {
    /// Removes a level whose actors have all ended, and its index of names.
    pub(super) fn forget_level(&mut self, level: LevelIndex) {
        self.levels.remove(level);
        self.actors.forget_names_in(level);
    }
}
