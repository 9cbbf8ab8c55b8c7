//! Brings streamed levels in over several frames. `stream_out.rs` removes them.

use std::path::PathBuf;
use std::time::Instant;

use super::reading::{Reading, on_worker};
use super::sources::LevelSource;
use super::streams::{BATCH, Streams};
use super::sublevel::SublevelFile;
use crate::level::Sublevel;
use crate::level::load::Load;
use crate::reflect::LoadError;
use crate::stage::{Core, Fault, LevelId, LevelIndex};

/// The highest `stream_progress` of a level that is not wholly in.
pub(super) const ALMOST_IN: f32 = 0.999;

/// Broadcast when a streamed level is in: playing or, before the world plays, constructed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelStreamedIn {
    /// The id that `stream_in` returned.
    pub level: LevelId,
    /// The path that it was given. For a file in memory, that file's own path, or else an empty one.
    pub path: PathBuf,
}

/// Broadcast when a streamed level did not load. There is a [`Fault::LoadFailed`] too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelStreamFailed {
    /// The id that `stream_in` returned. The level is gone.
    pub level: LevelId,
    /// The path that it was given. For a file in memory, that file's own path, or else an empty one.
    pub path: PathBuf,
    /// What is wrong.
    pub error: LoadError,
}

/// One level that is coming in.
pub(in crate::level) struct Job {
    pub level: LevelId,
    pub request: Sublevel,
    state: JobState,
}

enum JobState {
    Reading(Reading),
    /// The level is hidden, and its actors are being made.
    Loading(Box<Load>),
    /// The level is visible, and the stage is taking its actors through their hooks.
    Entering,
}

impl Job {
    pub(super) fn load(&self) -> Option<&Load> {
        match &self.state {
            JobState::Loading(load) => Some(load),
            JobState::Reading(_) | JobState::Entering => None,
        }
    }
}

impl Core {
    pub(in crate::level) fn stream_in(&mut self, request: Sublevel) -> LevelId {
        let level = self.state.levels.create();
        let id = self.state.levels.id(level);
        let content = self.content_root();
        let source = LevelSource {
            path: match &request.file {
                SublevelFile::AtPath(path) => Some(content.path_to_ask_for(&content.on_disk(path))),
                SublevelFile::InMemory(file) => file.path().map(|it| content.path_to_ask_for(it)),
            },
            transform: request.transform,
            key: request.key.clone(),
        };
        self.set_source(id, source);
        self.add_job(level, request, false);
        id
    }

    /// Has a level come in. If it `has_entered`, its actors are there, and only its passes may be left.
    pub(super) fn add_job(&mut self, level: LevelIndex, request: Sublevel, has_entered: bool) {
        let state = match has_entered {
            true => JobState::Entering,
            false => JobState::Reading(Reading::start(self, &request.file)),
        };
        let rank = self.state.levels.rank_of(level);
        let level = self.state.levels.id(level);
        self.streams().jobs.insert(
            rank,
            Job {
                level,
                request,
                state,
            },
        );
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

    /// Stops bringing `level` in. Returns as [`cancel_job`](Self::cancel_job) does.
    pub(super) fn cancel_stream_in(&mut self, level: LevelIndex) -> Option<Box<dyn Send>> {
        let rank = self.state.levels.rank_of(level);
        let job = self.streams().jobs.remove(&rank)?;
        self.cancel_job(job)
    }

    /// Returns the job's memory, if it holds the level's file. Freeing that can take long, so the
    /// caller chooses the thread.
    pub(super) fn cancel_job(&mut self, job: Job) -> Option<Box<dyn Send>> {
        match job.state {
            JobState::Reading(reading) => Some(Box::new(reading)),
            JobState::Loading(mut load) => {
                load.abandon(self);
                Some(Box::new(load.into_remains()))
            }
            JobState::Entering => None,
        }
    }

    /// Works on the levels that are coming in, unless one is still going out.
    pub(super) fn advance_jobs(&mut self, started: Instant) {
        let deadline = self.streams().deadline(started);
        // A level that a hook asks for during this loop waits for the next frame.
        let mut left = self.streams().jobs.len();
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
                            path: job.request.path_for_events(),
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
                            path: job.request.path_for_events(),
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

    /// Another level that has the `keep_state` key of `level`, whose turn it is. Those that wait
    /// behind it do not count.
    fn level_with_same_key(&self, level: LevelId) -> Option<LevelId> {
        let key = self.source_of(level)?.key.as_ref()?;
        let streams = self.state.resources.get::<Streams>()?;
        let levels = &self.state.levels;
        let present = levels
            .all()
            .filter(|&it| !streams.jobs.contains_key(&levels.rank_of(it)));
        present.map(|it| levels.id(it)).find(|&other| {
            other != level && self.source_of(other).and_then(|it| it.key.as_ref()) == Some(key)
        })
    }

    fn advance_job(&mut self, job: &mut Job, may_block: bool) -> Result<Progress, LoadError> {
        let (Some(level), false) = (
            self.state.levels.resolve(job.level),
            self.is_leaving(job.level),
        ) else {
            return Ok(Progress::Done);
        };
        match &mut job.state {
            JobState::Reading(reading) => {
                let request = &job.request;
                request.check_transform()?;
                match self.level_with_same_key(job.level) {
                    // That one goes when the next frame starts, and its state is not known before.
                    Some(other) if self.is_leaving(other) => return Ok(Progress::Waiting),
                    Some(other) => return Err(request.key_is_taken(self.source_of(other))),
                    None => {}
                }
                if let Some(key) = &request.key
                    && self.resume_kept_level(level, key, request.transform)?
                {
                    job.state = JobState::Entering;
                    return Ok(Progress::Made);
                }
                let Some(expansion) = reading.poll(self, &request.file, may_block)? else {
                    return Ok(Progress::Waiting);
                };
                self.set_level_path(job.level, expansion.outer().path());
                let load = Load::new(self, &expansion, level, None).placed_at(request.transform);
                job.state = JobState::Loading(Box::new(load));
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
