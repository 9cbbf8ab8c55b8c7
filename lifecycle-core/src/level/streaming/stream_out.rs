//! Takes streamed levels out of the world: in one step or, given a budget, over several frames.
//!
//! With a budget, a level goes through three states:
//!
//! - *asked for*: `stream_out` has been called, and nothing changes until the next frame starts;
//! - *outgoing*: it takes no new actor, and each frame ends some of those that it has;
//! - *gone*: its last actor has ended, and its id no longer resolves.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::reading::on_worker;
use super::stream_in::ALMOST_IN;
use crate::level::Streaming;
use crate::stage::{Core, EndPlayReason, Fault, LevelId, LevelIndex};

/// The levels that are being removed over several frames.
#[derive(Default)]
pub(super) struct Outgoing {
    /// In the order of asking. It may still list a level that `remove_level` has taken since.
    queue: VecDeque<LevelId>,
    /// For each level, how much its `stream_progress` falls with each actor that ends.
    progress_per_actor: FxHashMap<LevelId, f32>,
}

impl Outgoing {
    pub fn is_empty(&self) -> bool {
        self.progress_per_actor.is_empty()
    }

    /// In the order of asking.
    pub fn levels(&self) -> impl Iterator<Item = LevelId> {
        self.queue.iter().copied()
    }

    /// The `stream_progress` of a level that has `actors` left, if it is outgoing.
    pub fn progress(&self, level: LevelId, actors: usize) -> Option<f32> {
        Some(self.progress_per_actor.get(&level)? * actors as f32)
    }
}

impl Core {
    /// The level, unless it is gone or the persistent one.
    pub(super) fn removable(&mut self, level: LevelId) -> Option<LevelIndex> {
        let level = self.state.levels.resolve(level)?;
        if level == self.state.levels.persistent() {
            self.state.fault(Fault::PersistentLevelKept);
            return None;
        }
        Some(level)
    }

    /// Removes a level, or what is left of it, in one step. Returns whether it was there.
    pub fn take_level_out(&mut self, id: LevelId) -> bool {
        let Some(level) = self.removable(id) else {
            return false;
        };
        drop(self.cancel_stream_in(level));
        self.keep_state_of(level, |_| Vec::new());
        self.remove_level(level);
        self.forget_archetypes(id);
        self.forget_baselines(id);
        self.streams().sources.remove(&id);
        self.streams().outgoing.progress_per_actor.remove(&id);
        true
    }

    /// Acts on a `stream_out`: removes the level or, if there is a budget, makes it outgoing.
    pub(super) fn start_stream_out(&mut self, id: LevelId) {
        if self.stream_out_budget().is_none() {
            self.take_level_out(id);
        } else if let Some(level) = self.removable(id)
            && !self.state.levels.is_closed(level)
        {
            let progress = self.progress_of(level).min(ALMOST_IN);
            if let Some(remains) = self.cancel_stream_in(level) {
                on_worker(move || drop(remains));
            }
            self.keep_state_of(level, |_| Vec::new());
            self.state.levels.close(level);
            let per_actor = progress / self.state.level(level).count_actors().max(1) as f32;
            let outgoing = &mut self.streams().outgoing;
            outgoing.queue.push_back(id);
            outgoing.progress_per_actor.insert(id, per_actor);
        }
    }

    /// Ends actors of the outgoing levels until the budget is used up, and at least one.
    pub(super) fn advance_outgoing(&mut self, started: Instant) {
        let budget = self.stream_out_budget().unwrap_or(Duration::MAX);
        while let Some(&id) = self.streams().outgoing.queue.front() {
            let Some(level) = self.state.levels.resolve(id) else {
                self.streams().outgoing.queue.pop_front();
                continue;
            };
            if !self.end_newest_actor(level, EndPlayReason::RemovedFromWorld) {
                self.streams().outgoing.queue.pop_front();
                self.take_level_out(id);
            }
            if started.elapsed() >= budget {
                return;
            }
        }
    }

    /// Removes what is left of the outgoing levels, in one step.
    pub(super) fn finish_outgoing(&mut self) {
        while let Some(id) = self.streams().outgoing.queue.pop_front() {
            self.take_level_out(id);
        }
    }

    /// `None` if levels go out in one step. Blocking runs must repeat exactly, so they never do
    /// what depends on the clock.
    fn stream_out_budget(&mut self) -> Option<Duration> {
        let streams = self.streams();
        streams
            .out_budget
            .filter(|_| streams.mode != Streaming::Blocking)
    }
}
