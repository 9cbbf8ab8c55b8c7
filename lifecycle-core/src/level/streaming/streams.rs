//! A world's streaming settings and requests, and each frame's share of the work.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::sources::LevelSource;
use super::stream_in::Job;
use super::stream_out::Outgoing;
use crate::level::expansion::{ContentRoot, Expansion};
use crate::level::{LevelFile, Travel};
use crate::reflect::LoadError;
use crate::stage::{Core, LevelId};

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
    pub(super) travel: Option<(PathBuf, Travel)>,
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

    /// Ends all streaming, because the map or the world is about to end. Outgoing levels are
    /// removed first, so that all their actors end for one reason. The actors of levels that were
    /// coming in end with the map.
    pub fn end_streams(&mut self) {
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
        let Streams { jobs, outgoing, .. } = self.streams();
        if jobs.is_empty() && outgoing.is_empty() {
            return;
        }
        // Both budgets count from here, so that they never add up in one frame.
        let started = Instant::now();
        self.advance_outgoing(started);
        self.advance_jobs(started);
    }
}
