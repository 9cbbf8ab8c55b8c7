//! Going from one map to the next.

use std::path::PathBuf;

use super::Streams;
use crate::level::LevelFile;
use crate::level::load::Load;
use crate::reflect::LoadError;
use crate::stage::{Core, Fault, Hook, LevelId, LevelIndex};

/// What [`travel`](crate::level::LevelOps::travel) takes along.
///
/// Resources, observers, game time and the subsystems of the `GameInstance` and `Engine` scopes
/// always stay. World subsystems stop, and start anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Travel {
    /// No actor.
    Hard,
    /// The actors that have called [`keep_on_travel`](crate::ActorOps::keep_on_travel), with their
    /// handles, state, timers and objects, and the archetypes that they name.
    Seamless,
}

/// Broadcast when `load_map` or `travel` has put a new map in place.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(alias = "PostLoadMapWithWorld")]
pub struct MapLoaded {
    /// The new persistent level.
    pub level: LevelId,
    /// The file that it was read from, if any.
    pub path: Option<PathBuf>,
}

/// Broadcast when the map that `travel` asked for did not load. The old one is still running.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(alias = "OnTravelFailure")]
pub struct TravelFailed {
    /// The path that `travel` was given.
    pub path: PathBuf,
    /// What is wrong.
    pub error: LoadError,
}

/// A call of `travel` or `travel_in_background`.
pub(super) struct TravelRequest {
    pub path: PathBuf,
    pub kind: Travel,
    pub in_background: bool,
}

impl Core {
    pub fn add_level(&mut self, file: &LevelFile) -> Result<LevelId, LoadError> {
        let level = self.load_hidden(file, None)?;
        let id = self.state.levels.id(level);
        self.set_level_path(id, file.path());
        self.enter_level(level);
        Ok(id)
    }

    /// The old map is not touched until the new one has passed `post_load`.
    pub fn load_map(&mut self, file: &LevelFile, kind: Travel) -> Result<LevelId, LoadError> {
        self.check_map_may_change()?;
        let level = self.load_hidden(file, None)?;
        Ok(self.enter_map(level, kind, file.path().map(PathBuf::from)))
    }

    pub(super) fn check_map_may_change(&self) -> Result<(), LoadError> {
        match self.state.notes.is_on() {
            true => Err(LoadError::new(
                "the editor has this world's map open, and would lose it; use `Editor::open`",
            )),
            false => Ok(()),
        }
    }

    /// Ends the old map, and puts the hidden `level` in its place.
    pub(crate) fn enter_map(
        &mut self,
        level: LevelIndex,
        kind: Travel,
        path: Option<PathBuf>,
    ) -> LevelId {
        let id = self.state.levels.id(level);
        self.end_streams();
        self.forget_prefabs();
        let others: Vec<_> = self
            .state
            .levels
            .all()
            .filter(|&old| old != level)
            .collect();
        for &old in &others {
            self.keep_state_of(old, |core| match kind {
                Travel::Seamless => core.travellers(&[old]),
                Travel::Hard => Vec::new(),
            });
        }
        if kind == Travel::Seamless && self.has_archetypes_outside(level) {
            let carried = self.run_guarded(None, Hook::Serde, |core| {
                core.archetypes_to_carry(&core.travellers(&others), level)
            });
            self.add_archetypes(level, &carried.unwrap_or_default());
        }
        let others = Vec::from_iter(others.into_iter().map(|old| self.state.levels.id(old)));
        others.iter().for_each(|&old| self.forget_archetypes(old));
        self.set_level_path(id, path.as_deref());
        self.change_map(level, kind == Travel::Seamless);
        for old in others {
            self.streams().sources.remove(&old);
            self.forget_baselines(old);
        }
        self.enter_level(level);
        self.publish(None, MapLoaded { level: id, path });
        id
    }

    pub(super) fn request_travel(&mut self, request: TravelRequest) {
        if let Some(TravelRequest { path, .. }) = self.streams().travel.replace(request) {
            self.state.fault(Fault::TravelOvertaken { path });
        }
    }

    /// Carries out a `travel` that has been asked for, or goes on with one in the background.
    pub fn update_travel(&mut self) {
        if self.state.dispatch.is_interrupted() {
            return;
        }
        let streams = self.streams();
        match streams.travel.take() {
            None if streams.next_map.is_none() => return,
            None => {}
            Some(request) if request.in_background => self.start_next_map(request),
            Some(TravelRequest { path, kind, .. }) => {
                self.cancel_next_map();
                let file = LevelFile::read_named(&self.streams().content_dir.join(&path));
                if let Err(error) = file.and_then(|file| self.load_map(&file, kind)) {
                    self.fail_travel(path, error);
                }
            }
        }
        self.advance_next_map();
    }

    pub(super) fn fail_travel(&mut self, path: PathBuf, error: LoadError) {
        self.state.fault(Fault::LoadFailed {
            error: error.clone(),
        });
        self.publish(None, TravelFailed { path, error });
    }

    /// As `travel_progress` returns it.
    pub(super) fn progress_of_travel(&self) -> Option<f32> {
        let streams = self.state.resources.get::<Streams>()?;
        let Some(next) = &streams.next_map else {
            return streams.travel.as_ref().map(|_| 0.0);
        };
        let is_overtaken = (streams.travel.as_ref())
            .is_some_and(|later| !later.in_background || later.path != next.request.path);
        Some(
            next.load()
                .filter(|_| !is_overtaken)
                .map_or(0.0, Load::progress),
        )
    }
}
