//! What a saved game keeps of streaming, and where a level with `keep_state` hands its state over.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Streams;
use super::sources::LevelSource;
use super::sublevel::SublevelFile;
use crate::level::game::TransformRow;
use crate::level::{LevelFile, Sublevel};
use crate::reflect::LoadError;
use crate::stage::{Core, LevelIndex};
use crate::storage::Slot;

/// It is part of the format of saved games, as are the types in it.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedStreams {
    /// One for each saved level.
    levels: Vec<SavedLevel>,
    /// The positions of those that are to go out, in order.
    leaving: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct SavedLevel {
    /// Its path, its place and its `keep_state` key.
    source: Option<(Option<String>, TransformRow, Option<String>)>,
    /// Set if it is streaming in.
    job: Option<SavedJob>,
}

#[derive(Serialize, Deserialize)]
struct SavedJob {
    path: Option<String>,
    /// That of a file in memory, unless its actors are in the save.
    text: Option<String>,
    /// Its actors are in the save. Otherwise its file is loaded from the start.
    has_entered: bool,
}

/// [`SavedStreams`] that have been checked.
#[derive(Default)]
pub(in crate::level) struct StreamsToResume {
    levels: Vec<LevelToResume>,
    leaving: Vec<u32>,
}

/// A level's source, and its request with whether it has entered.
type LevelToResume = (Option<LevelSource>, Option<(Sublevel, bool)>);

fn text_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

impl SavedStreams {
    /// Parses the levels that were streaming in from memory.
    pub(in crate::level) fn read(&self, count: usize) -> Result<StreamsToResume, LoadError> {
        let has_map = self.levels.first().is_some_and(|it| it.job.is_none());
        if self.levels.len() != count || !has_map {
            return Err(LoadError::new(
                "the saved game is damaged: its lists of levels disagree; load another save",
            ));
        }
        let levels = self.levels.iter().map(|level| {
            let source = level
                .source
                .clone()
                .map(|(path, transform, key)| LevelSource {
                    path: path.map(PathBuf::from),
                    transform: transform.into(),
                    key,
                });
            let job = level
                .job
                .as_ref()
                .map(|job| job.read(source.clone().unwrap_or_default()));
            Ok((source, job.transpose()?))
        });
        Ok(StreamsToResume {
            levels: levels.collect::<Result<_, LoadError>>()?,
            leaving: self.leaving.clone(),
        })
    }

    /// The file that the level at this position came from.
    pub(in crate::level) fn path_of(&self, position: usize) -> Option<&str> {
        self.levels.get(position)?.source.as_ref()?.0.as_deref()
    }
}

impl SavedJob {
    fn read(&self, source: LevelSource) -> Result<(Sublevel, bool), LoadError> {
        let path = self.path.as_deref().map(Path::new);
        let file = match &self.text {
            Some(text) => SublevelFile::InMemory(LevelFile::from_text_of(path, text.clone())?),
            None => SublevelFile::AtPath(path.map(Path::to_owned).unwrap_or_default()),
        };
        let LevelSource { transform, key, .. } = source;
        Ok((
            Sublevel {
                file,
                transform,
                key,
            },
            self.has_entered,
        ))
    }
}

impl Core {
    pub(in crate::level) fn saved_streams(&self, levels: &[LevelIndex]) -> SavedStreams {
        let table = &self.state.levels;
        let streams = self.state.resources.get::<Streams>();
        let saved = levels.iter().map(|&level| {
            let job = streams.and_then(|it| it.jobs.get(&table.rank_of(level)));
            let has_entered = !table.is_hidden(level);
            SavedLevel {
                source: self.source_of(table.id(level)).map(|it| {
                    (
                        it.path.as_deref().map(text_of),
                        it.transform.into(),
                        it.key.clone(),
                    )
                }),
                job: job.map(|job| SavedJob {
                    path: job.request.file.path().map(text_of),
                    text: match &job.request.file {
                        SublevelFile::InMemory(file) if !has_entered => Some(file.to_text()),
                        _ => None,
                    },
                    has_entered,
                }),
            }
        });
        // A level that is partly out resumes with the actors that it has left, and goes on leaving.
        let leaving = streams
            .into_iter()
            .flat_map(|it| it.outgoing.levels().chain(it.leaving.iter().copied()));
        let position = |level| {
            levels
                .binary_search_by_key(&table.rank_of(level), |&it| table.rank_of(it))
                .ok()
        };
        SavedStreams {
            levels: saved.collect(),
            leaving: leaving
                .filter_map(|it| position(table.resolve(it)?))
                .map(|it| it as u32)
                .collect(),
        }
    }

    /// Gives the hidden levels of a saved game their sources and requests. Returns those that have
    /// their actors, and are to be taken into play.
    pub(in crate::level) fn resume_streams(
        &mut self,
        saved: StreamsToResume,
        levels: &[LevelIndex],
    ) -> Vec<LevelIndex> {
        let mut present = Vec::new();
        for (&level, (source, job)) in levels.iter().zip(saved.levels) {
            if let Some(source) = source {
                self.set_source(self.state.levels.id(level), source);
            }
            if job.as_ref().is_none_or(|(_, has_entered)| *has_entered) {
                present.push(level);
            }
            if let Some((request, has_entered)) = job {
                self.add_job(level, request, has_entered);
            }
        }
        let leaving = saved
            .leaving
            .iter()
            .filter_map(|&it| levels.get(it as usize));
        self.streams().leaving = leaving.map(|&it| self.state.levels.id(it)).collect();
        present
    }

    /// Drops the requests and sources of a world whose levels have all ended.
    pub(in crate::level) fn forget_streams(&mut self) {
        let streams = self.streams();
        streams.travel = None;
        streams.jobs.clear();
        streams.leaving.clear();
        streams.sources.clear();
    }

    /// The map of a travel that has been asked for, or is loading.
    pub(in crate::level) fn pending_travel(&self) -> Option<&Path> {
        let streams = self.state.resources.get::<Streams>()?;
        let request = streams
            .travel
            .as_ref()
            .or(streams.next_map.as_ref().map(|it| &it.request));
        Some(&request?.path)
    }

    /// Keeps the state of a level that is about to go, if it has a key and has come into play.
    pub(super) fn keep_state_of(
        &mut self,
        level: LevelIndex,
        travellers: impl FnOnce(&Self) -> Vec<Slot>,
    ) {
        let id = self.state.levels.id(level);
        if self.state.levels.is_in_play(level)
            && let Some(source) = self.streams().sources.get_mut(&id)
            && let Some(key) = source.key.take()
        {
            let transform = source.transform;
            self.keep_level(level, key, transform, &travellers(self));
        }
    }
}
