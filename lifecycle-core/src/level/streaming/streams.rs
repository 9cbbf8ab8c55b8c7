//! A world's streaming settings and requests, and each frame's share of the work.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::next_map::NextMap;
use super::sources::LevelSource;
use super::stream_in::Job;
use super::stream_out::Outgoing;
use super::travel::TravelRequest;
use crate::level::LevelFile;
use crate::level::expansion::{ContentRoot, Expansion};
use crate::reflect::LoadError;
use crate::stage::{Core, LevelId};
use crate::storage::Key;

/// How many steps a level takes before the clock is read again. Each frame takes at least this many.
pub(super) const BATCH: usize = 16;

/// How [`stream_in`](crate::LevelOps::stream_in) brings a level in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Streaming {
    /// A worker thread reads and parses the file with its imports and prefabs, and the level enters the world over as many
    /// frames as it takes. The default, with a budget of 2 ms.
    #[non_exhaustive]
    Background {
        /// How long each frame may work on it.
        budget: Duration,
    },
    /// The whole level comes in at the start of the next frame, so that runs repeat exactly.
    Blocking,
}

impl Streaming {
    /// [`Background`](Self::Background), working for `budget` in each frame.
    pub const fn background(budget: Duration) -> Self {
        Self::Background { budget }
    }
}

impl Default for Streaming {
    fn default() -> Self {
        Self::background(Duration::from_millis(2))
    }
}

/// A world's streaming settings and requests, kept as one of its resources.
#[derive(Default)]
pub(crate) struct Streams {
    pub mode: Streaming,
    /// How long each frame may work on levels that stream out. `None` removes them in one step.
    pub out_budget: Option<Duration>,
    pub content_dir: PathBuf,
    /// The last travel that has been asked for since the frame started.
    pub(super) travel: Option<TravelRequest>,
    pub(super) next_map: Option<NextMap>,
    /// When this frame began to work on `next_map`, until the other levels have their turn.
    pub(super) started: Option<Instant>,
    /// The levels that are coming in, by their ranks, which is the order of asking.
    pub(in crate::level) jobs: BTreeMap<u64, Job>,
    /// The levels that `stream_out` has asked for since the last frame started.
    pub(in crate::level) leaving: Vec<LevelId>,
    pub(super) outgoing: Outgoing,
    pub(super) sources: FxHashMap<LevelId, LevelSource>,
}

impl Streams {
    /// When loading has to stop, in a frame whose work on it began at `started`. `None` if it may block.
    pub(super) fn deadline(&self, started: Instant) -> Option<Instant> {
        match self.mode {
            Streaming::Background { budget } => started.checked_add(budget),
            Streaming::Blocking => None,
        }
    }
}

impl Core {
    pub(in crate::level) fn streams(&mut self) -> &mut Streams {
        self.state.resources.get_or_default()
    }

    pub(in crate::level) fn content_root(&self) -> ContentRoot {
        let streams = self.state.resources.get::<Streams>();
        streams.map_or_else(ContentRoot::default, |it| {
            ContentRoot::new(it.content_dir.clone())
        })
    }

    /// Reads the imports and prefabs of `file`.
    pub(in crate::level) fn expand(&self, file: &LevelFile) -> Result<Arc<Expansion>, LoadError> {
        Expansion::read(file, &self.content_root())
    }

    /// Whether `object` belongs to a level or map that is still loading, which nothing may see yet.
    pub(in crate::level) fn is_still_loading(&self, object: Key) -> bool {
        self.state
            .resources
            .get::<Streams>()
            .is_some_and(|streams| {
                let levels = streams.jobs.values().filter_map(Job::load);
                let mut loads = levels.chain(streams.next_map.as_ref().and_then(NextMap::load));
                loads.any(|load| load.has_made(object))
            })
    }

    /// Whether a level is in the world or coming in, and has not been asked to leave.
    pub(in crate::level) fn is_staying(&self, level: LevelId) -> bool {
        let levels = &self.state.levels;
        let streams = self.state.resources.get::<Streams>();
        levels
            .resolve(level)
            .is_some_and(|it| !levels.is_closed(it))
            && streams.is_none_or(|it| !it.leaving.contains(&level))
    }

    /// Ends all streaming, because the map or the world is about to end. Outgoing levels are
    /// removed first, so that all their actors end for one reason. The actors of levels that were
    /// coming in end with the map. A travel in the background is given up.
    pub fn end_streams(&mut self) {
        self.streams().travel.take_if(|it| it.in_background);
        self.cancel_next_map();
        self.finish_outgoing();
        for job in std::mem::take(&mut self.streams().jobs).into_values() {
            drop(self.cancel_job(job));
        }
    }

    /// Does this frame's share of streaming. Levels go out before any comes in.
    pub fn update_streams(&mut self) {
        for level in std::mem::take(&mut self.streams().leaving) {
            self.start_stream_out(level);
        }
        let Streams {
            jobs,
            outgoing,
            started,
            ..
        } = self.streams();
        let started = started.take();
        if jobs.is_empty() && outgoing.is_empty() {
            return;
        }
        // All budgets count from one moment, so that they never add up in one frame.
        let started = started.unwrap_or_else(Instant::now);
        self.advance_outgoing(started);
        self.advance_jobs(started);
    }
}
