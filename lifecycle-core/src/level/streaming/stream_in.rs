//! Takes the requests to stream a level in or out, and brings levels in over several frames.
//! `stream_out.rs` removes them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::stream_out::Outgoing;
use crate::level::expansion::{ContentRoot, Expansion};
use crate::level::load::Load;
use crate::level::{LevelFile, Prefab, PrefabError, Travel};
use crate::reflect::LoadError;
use crate::stage::{Core, CoreOf, Fault, HasStage, LevelId, LevelIndex};
use crate::storage::ActorId;

/// How many steps a level takes before the clock is read again. Each frame takes at least this many.
const BATCH: usize = 16;

/// The highest `stream_progress` of a level that is not wholly in.
pub(super) const ALMOST_IN: f32 = 0.999;

/// How [`stream_in`](LevelOps::stream_in) brings a level in.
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

/// Broadcast when a streamed level is in: playing or, before the world plays, constructed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelStreamedIn {
    /// The id that `stream_in` returned.
    pub level: LevelId,
    /// The path that it was given.
    pub path: PathBuf,
}

/// Broadcast when a streamed level did not load. There is a [`Fault::LoadFailed`] too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelStreamFailed {
    /// The id that `stream_in` returned. The level is gone.
    pub level: LevelId,
    /// The path that it was given.
    pub path: PathBuf,
    /// What is wrong.
    pub error: LoadError,
}

/// Asking for levels, maps and prefabs. A level or a map comes or goes at the start of a frame.
///
/// A relative path starts at the world's [`content_dir`](crate::WorldBuilder::content_dir). If no
/// file has the path, `.ron` is added to it.
///
/// ```no_run
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Trapdoor {
///     cellar: Option<LevelId>,
/// }
///
/// impl ActorHooks for Trapdoor {
///     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
///         self.cellar = Some(ctx.stream_in("cellar.ron"));
///     }
///
///     fn destroyed(&mut self, ctx: &mut ActorContext<Self>) {
///         ctx.stream_out(self.cellar);
///     }
/// }
/// ```
pub trait LevelOps: HasStage {
    /// Starts to add a level from a file, and returns the id that it will have. Levels come in one
    /// at a time, in the order of asking. [`LevelStreamedIn`] or [`LevelStreamFailed`] follows.
    #[doc(alias = "LoadStreamLevel")]
    fn stream_in(&mut self, path: impl AsRef<Path>) -> LevelId {
        self.core_mut().stream_in(path.as_ref())
    }

    /// Removes a level at the start of the next frame, and returns whether it is in the world. One
    /// that is still streaming in takes no further step, and no event follows.
    ///
    /// Its actors end with [`RemovedFromWorld`](crate::EndPlayReason::RemovedFromWorld), newest
    /// first. They all end in that frame, unless the world has a
    /// [`stream_out_budget`](crate::WorldBuilder::stream_out_budget).
    #[doc(alias = "UnloadStreamLevel")]
    fn stream_out(&mut self, level: impl Into<LevelId>) -> bool {
        let core = self.core_mut();
        let level = level.into();
        let removable = core.removable(level).is_some();
        if removable {
            core.streams().leaving.push(level);
        }
        removable
    }

    /// How far a level has come in, from 0 to 1, which it reaches with [`LevelStreamedIn`]. `None`
    /// if it has failed or been removed. It falls towards 0 while a level streams out over
    /// [several frames](crate::WorldBuilder::stream_out_budget).
    fn stream_progress(&self, level: impl Into<LevelId>) -> Option<f32> {
        let core = self.core();
        Some(core.progress_of(core.state.levels.resolve(level.into())?))
    }

    /// Replaces the map with the one in a file, at the start of the next frame.
    ///
    /// If the file does not load, the old map runs on, with a [`TravelFailed`](crate::level::TravelFailed)
    /// event and a [`Fault::LoadFailed`]. Of two requests in one frame, the later counts. Levels that
    /// are still streaming in are cancelled with the old map.
    #[doc(alias = "OpenLevel", alias = "ServerTravel")]
    fn travel(&mut self, path: impl AsRef<Path>, kind: Travel) {
        let core = self.core_mut();
        if let Some((path, _)) = core
            .streams()
            .travel
            .replace((path.as_ref().to_owned(), kind))
        {
            core.state.fault(Fault::TravelOvertaken { path });
        }
    }

    /// Spawns an instance of a prefab, and returns its root. [`Prefab`] has an example.
    ///
    /// The members go the way of loaded actors, each phase for all before the next for any. Once
    /// their level is playing, that all happens inside this call. The first spawn of a prefab reads
    /// its files, and the world keeps them until the map changes.
    ///
    /// # Errors
    ///
    /// See [`PrefabError`].
    fn spawn_prefab(&mut self, prefab: Prefab) -> Result<ActorId, PrefabError> {
        let core = self.core_mut();
        let root = core.spawn_prefab(prefab);
        core.finish_operation();
        root
    }
}

impl<T: HasStage + ?Sized> LevelOps for T {}

/// A world's streaming settings and requests, kept as one of its resources.
#[derive(Default)]
pub(crate) struct Streams {
    pub mode: Streaming,
    /// How long each frame may work on levels that stream out. `None` removes them in one step.
    pub out_budget: Option<Duration>,
    pub content_dir: PathBuf,
    pub(super) travel: Option<(PathBuf, Travel)>,
    /// The levels that are coming in, by their ranks, which is the order of asking.
    jobs: BTreeMap<u64, Job>,
    /// The levels that `stream_out` has asked for since the last frame started.
    leaving: Vec<LevelId>,
    pub(super) outgoing: Outgoing,
}

/// One level that is coming in.
struct Job {
    level: LevelId,
    path: PathBuf,
    state: JobState,
}

enum JobState {
    /// Without a worker, the file is read when its turn comes.
    Reading(Option<Receiver<Result<Arc<Expansion>, LoadError>>>),
    /// The level is hidden, and its actors are being made.
    Loading(Box<Load>),
    /// The level is visible, and the stage is taking its actors through their hooks.
    Entering,
}

impl Core {
    pub(super) fn streams(&mut self) -> &mut Streams {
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

    fn stream_in(&mut self, path: &Path) -> LevelId {
        let level = self.state.levels.create();
        let rank = self.state.levels.rank_of(level);
        let level = self.state.levels.id(level);
        let content = self.content_root();
        let streams = self.streams();
        let file = path.to_owned();
        let (sender, receiver) = mpsc::channel();
        let has_worker = streams.mode != Streaming::Blocking
            && on_worker(move || _ = sender.send(content.read_level(&file)));
        let state = JobState::Reading(has_worker.then_some(receiver));
        let path = path.to_owned();
        streams.jobs.insert(rank, Job { level, path, state });
        level
    }

    /// The `stream_progress` of a level that is in the world.
    pub(super) fn progress_of(&self, level: LevelIndex) -> f32 {
        let Some(streams) = self.state.resources.get::<Streams>() else {
            return 1.0;
        };
        match streams
            .jobs
            .get(&self.state.levels.rank_of(level))
            .map(|job| &job.state)
        {
            Some(JobState::Reading(_)) => 0.0,
            Some(JobState::Loading(load)) => load.progress() / 2.0,
            // The last pass may end a frame before the event is sent.
            Some(JobState::Entering) => {
                (0.5 + self.state.levels.pass_progress(level) / 2.0).min(ALMOST_IN)
            }
            None => streams
                .outgoing
                .progress(
                    self.state.levels.id(level),
                    self.state.level(level).count_actors(),
                )
                .unwrap_or(1.0),
        }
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

    /// Stops bringing `level` in. Returns as [`cancel_job`](Self::cancel_job) does.
    pub(super) fn cancel_stream_in(&mut self, level: LevelIndex) -> Option<Box<dyn Send>> {
        let rank = self.state.levels.rank_of(level);
        let job = self.streams().jobs.remove(&rank)?;
        self.cancel_job(job)
    }

    /// Returns the job's memory, if it holds the level's file. Freeing that can take long, so the
    /// caller chooses the thread.
    fn cancel_job(&mut self, job: Job) -> Option<Box<dyn Send>> {
        match job.state {
            JobState::Reading(worker) => Some(Box::new(worker?)),
            JobState::Loading(mut load) => {
                load.abandon(self);
                Some(Box::new(load.into_remains()))
            }
            JobState::Entering => None,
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

    /// Works on the levels that are coming in, unless one is still going out.
    fn advance_jobs(&mut self, started: Instant) {
        let Streams { mode, jobs, .. } = self.streams();
        let deadline = match *mode {
            Streaming::Background { budget } => started.checked_add(budget),
            Streaming::Blocking => None,
        };
        // A level that a hook asks for during this loop waits for the next frame.
        let mut left = jobs.len();
        while left > 0
            && !self.state.dispatch.is_interrupted()
            && self.streams().outgoing.is_empty()
            && let Some((rank, mut job)) = self.streams().jobs.pop_first()
        {
            match self.advance_job(&mut job, deadline.is_none()) {
                _ if self.is_leaving(job.level) => {
                    left -= 1;
                    let level = job.level;
                    self.streams().jobs.insert(rank, job);
                    self.start_stream_out(level);
                }
                Ok(Progress::Done) => {
                    left -= 1;
                    self.publish(
                        None,
                        LevelStreamedIn {
                            level: job.level,
                            path: job.path,
                        },
                    );
                }
                Ok(progress) => {
                    self.streams().jobs.insert(rank, job);
                    if progress == Progress::Waiting {
                        return;
                    }
                }
                Err(error) => {
                    left -= 1;
                    self.take_level_out(job.level);
                    self.state.fault(Fault::LoadFailed {
                        error: error.clone(),
                    });
                    self.publish(
                        None,
                        LevelStreamFailed {
                            level: job.level,
                            path: job.path,
                            error,
                        },
                    );
                }
            }
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return;
            }
        }
    }

    /// Whether a hook has asked for the level's removal during this frame's streaming.
    fn is_leaving(&mut self, level: LevelId) -> bool {
        self.streams().leaving.contains(&level)
    }

    fn advance_job(&mut self, job: &mut Job, may_block: bool) -> Result<Progress, LoadError> {
        let (Some(level), false) = (
            self.state.levels.resolve(job.level),
            self.is_leaving(job.level),
        ) else {
            return Ok(Progress::Done);
        };
        match &mut job.state {
            JobState::Reading(worker) => {
                let received = worker.as_ref().map(|it| {
                    if may_block {
                        it.recv().map_err(Into::into)
                    } else {
                        it.try_recv()
                    }
                });
                let expansion = match received {
                    Some(Ok(expansion)) => expansion?,
                    Some(Err(TryRecvError::Empty)) => return Ok(Progress::Waiting),
                    Some(Err(TryRecvError::Disconnected)) | None => {
                        self.content_root().read_level(&job.path)?
                    }
                };
                job.state = JobState::Loading(Box::new(Load::new(self, &expansion, level, None)));
            }
            JobState::Loading(load) => {
                let was_ready = load.is_ready();
                if load.advance(self, BATCH) {
                    // Showing the level is one step, so it starts a frame of its own.
                    if !was_ready && !may_block && load.is_large() {
                        return Ok(Progress::Waiting);
                    }
                    load.finish(self)?;
                    self.report_warnings(load.expansion());
                    self.commit_level(level);
                    // Freeing a large file takes longer than a frame's budget.
                    if let (JobState::Loading(load), false) = (
                        std::mem::replace(&mut job.state, JobState::Entering),
                        may_block,
                    ) {
                        let remains = load.into_remains();
                        on_worker(move || drop(remains));
                    }
                }
            }
            JobState::Entering => {
                if !(0..BATCH).all(|_| self.step_level(level) && !self.is_leaving(job.level)) {
                    return Ok(Progress::Done);
                }
            }
        }
        Ok(Progress::Made)
    }
}

#[derive(PartialEq, Eq)]
enum Progress {
    /// Nothing more can be done until the worker is finished, or the next frame starts.
    Waiting,
    Made,
    Done,
}

/// Runs `work` on a thread of its own. Returns false if no thread can be started.
pub(super) fn on_worker(work: impl FnOnce() + Send + 'static) -> bool {
    thread::Builder::new()
        .name("lifecycle-streaming".into())
        .spawn(|| {
            // Linux may start a thread on its parent's core, and so stall the frame for a time
            // slice. On waking, it moves to an idle one.
            thread::sleep(Duration::from_micros(100));
            work();
        })
        .is_ok()
}
