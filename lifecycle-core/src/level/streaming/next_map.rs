//! Travel in the background: loads the next map over several frames, while the old one runs on.

use std::path::PathBuf;
use std::time::Instant;

use super::reading::{Reading, on_worker};
use super::streams::BATCH;
use super::sublevel::SublevelFile;
use super::travel::TravelRequest;
use crate::level::load::Load;
use crate::reflect::LoadError;
use crate::stage::{Core, LevelIndex};

/// The map that `travel_in_background` is loading.
pub(super) struct NextMap {
    pub request: TravelRequest,
    state: NextMapState,
}

enum NextMapState {
    Reading(SublevelFile, Reading),
    /// Its actors are being made, in a level that is not listed.
    Loading(LevelIndex, Box<Load>),
}

impl NextMap {
    pub fn load(&self) -> Option<&Load> {
        match &self.state {
            NextMapState::Reading(..) => None,
            NextMapState::Loading(_, load) => Some(load),
        }
    }
}

impl Core {
    /// Starts to load the map of `request`, in place of any other. If that file is loading already,
    /// it goes on, or else an actor that asks in each frame would never get there.
    pub(super) fn start_next_map(&mut self, request: TravelRequest) {
        if let Some(next) = &mut self.streams().next_map
            && next.request.path == request.path
        {
            next.request = request;
            return;
        }
        self.cancel_next_map();
        let file = SublevelFile::AtPath(request.path.clone());
        let reading = Reading::start(self, &file);
        let state = NextMapState::Reading(file, reading);
        self.streams().next_map = Some(NextMap { request, state });
    }

    /// Throws away what has been loaded of the next map. It removes a level, so no hook may be running.
    pub(super) fn cancel_next_map(&mut self) {
        if let Some(next) = self.streams().next_map.take()
            && let NextMapState::Loading(level, mut load) = next.state
        {
            load.abandon(self);
            self.remove_level(level);
        }
    }

    /// Does this frame's share of loading the next map, and changes to it once it has loaded.
    pub(super) fn advance_next_map(&mut self) {
        let Some(mut next) = self.streams().next_map.take() else {
            return;
        };
        let started = Instant::now();
        self.streams().started = Some(started);
        let deadline = self.streams().deadline(started);
        match (self.load_next_map(&mut next.state, deadline), next.state) {
            (Err(error), _) => self.fail_travel(next.request.path, error),
            (Ok(true), NextMapState::Loading(level, load)) => {
                self.enter_next_map(level, *load, next.request, deadline.is_none());
            }
            (Ok(_), state) => self.streams().next_map = Some(NextMap { state, ..next }),
        }
    }

    /// Returns whether the load is to be finished in this frame.
    fn load_next_map(
        &mut self,
        state: &mut NextMapState,
        deadline: Option<Instant>,
    ) -> Result<bool, LoadError> {
        loop {
            match state {
                NextMapState::Reading(file, reading) => {
                    self.check_map_may_change()?;
                    let Some(expansion) = reading.poll(self, file, deadline.is_none())? else {
                        return Ok(false);
                    };
                    let level = self.state.levels.create_unlisted();
                    let load = Load::new(self, &expansion, level, None);
                    *state = NextMapState::Loading(level, Box::new(load));
                }
                NextMapState::Loading(_, load) if load.is_ready() => return Ok(true),
                NextMapState::Loading(_, load) => {
                    if load.advance(self, BATCH) {
                        // The change of map is one long step, so it starts a frame of its own. A
                        // load that a panic has cut short must fail while that is still known.
                        return Ok(deadline.is_none() || self.state.dispatch.is_interrupted());
                    }
                }
            }
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Ok(false);
            }
        }
    }

    fn enter_next_map(
        &mut self,
        level: LevelIndex,
        mut load: Load,
        request: TravelRequest,
        may_block: bool,
    ) {
        if let Err(error) = load.finish(self) {
            drop(load);
            self.remove_level(level);
            return self.fail_travel(request.path, error);
        }
        self.report_warnings(load.expansion());
        let path = load.expansion().outer().path().map(PathBuf::from);
        let remains = load.into_remains();
        if !may_block {
            on_worker(move || drop(remains));
        }
        self.state.levels.list(level);
        self.enter_map(level, request.kind, path);
    }
}
