//! Bringing a level into play: each phase for all its actors, before the next for any.

use super::way_in::{BEGIN, INITIALIZE, PRE_INITIALIZE};
use crate::stage::class::Hook;
use crate::stage::diagnostics::Fault;
use crate::stage::levels::{LevelIndex, LevelPass};
use crate::stage::{Core, WorldKind};
use crate::storage::Slot;

impl Core {
    /// Leaves an actor's initialize and begin to its level, unless the level's begin pass has
    /// started. Returns whether it did.
    pub(super) fn join_passes(&mut self, slot: Slot) -> bool {
        if self
            .state
            .levels
            .has_begun(self.state.actors.record(slot).level())
        {
            return false;
        }
        if self.state.kind != WorldKind::Editor {
            self.add_to_passes(slot);
        }
        true
    }

    /// Puts an actor on the list of those that go through its level's passes.
    pub fn add_to_passes(&mut self, slot: Slot) {
        let (arena, state) = self.arena_and_state();
        let is_alive = |actor| arena.resolve(actor).is_some();
        state
            .levels
            .list_for_passes(state.actors.record(slot), arena.key(slot), is_alive);
    }

    /// Makes the actors that a load has listed visible, and lets the level's passes start.
    pub fn commit_level(&mut self, level: LevelIndex) {
        let (arena, state) = self.arena_and_state();
        for slot in state
            .levels
            .listed_for_passes(level)
            .filter_map(|it| arena.resolve(it))
        {
            state.actors.set_visible(slot, true);
        }
        state.levels.start_pass(level, LevelPass::Construct);
    }

    /// Takes a copy or a prefab that has joined a level in use through the same passes as a load's.
    pub fn bring_in_copies(&mut self, actors: &[Slot]) {
        for &slot in actors {
            self.state.actors.set_visible(slot, true);
        }
        // A rerun that is under way may not have made the successors of its own actors yet.
        let earlier = std::mem::take(&mut self.state.construction.replaced);
        let earlier_links = std::mem::take(&mut self.state.construction.broken_links);
        actors.iter().for_each(|&slot| self.construct_loaded(slot));
        // An editor knows who refers to an actor, and so rebinds without a search of the level.
        if let Some(&first) = actors.first()
            && !self.state.notes.is_on()
        {
            self.rebind_replaced(self.state.actors.level_of(first));
        }
        let later = std::mem::replace(&mut self.state.construction.replaced, earlier);
        self.state.construction.replaced.extend(later);
        let later = std::mem::replace(&mut self.state.construction.broken_links, earlier_links);
        self.state.construction.broken_links.extend(later);
        let alone: Vec<_> = actors
            .iter()
            .copied()
            .filter(|&slot| !self.join_passes(slot))
            .collect();
        for pass in [
            LevelPass::PreInitialize,
            LevelPass::Initialize,
            LevelPass::Begin,
        ] {
            alone.iter().for_each(|&slot| self.take_through(pass, slot));
        }
    }

    /// Takes every level into play, the persistent one first.
    pub fn begin_play(&mut self) {
        if self.state.kind == WorldKind::Editor || self.state.levels.is_play_requested() {
            return self.state.fault(Fault::CannotBeginPlay);
        }
        self.state.levels.request_play();
        for level in self.state.levels.all().collect::<Vec<_>>() {
            if self.state.levels.pass(level) == LevelPass::Waiting {
                self.state.levels.start_pass(level, LevelPass::Announce);
                while self.step_level(level) {}
            }
        }
    }

    /// Takes one actor of `level` through one pass, or starts the next pass. Returns false if
    /// there was nothing left to do.
    pub fn step_level(&mut self, level: LevelIndex) -> bool {
        let pass = self.state.levels.pass(level);
        match pass {
            LevelPass::Announce => {
                self.end_pass(level, pass);
                return true;
            }
            LevelPass::Loading | LevelPass::Waiting | LevelPass::Playing | LevelPass::Closing => {
                return false;
            }
            _ => {}
        }
        match self
            .state
            .levels
            .next_in_pass(level)
            .map(|actor| self.arena().resolve(actor))
        {
            Some(Some(slot)) => self.take_through(pass, slot),
            Some(None) => {}
            None => self.end_pass(level, pass),
        }
        true
    }

    fn take_through(&mut self, pass: LevelPass, slot: Slot) {
        match pass {
            LevelPass::Construct => self.construct_loaded(slot),
            LevelPass::PreInitialize => self.run_phases(slot, PRE_INITIALIZE),
            LevelPass::Initialize | LevelPass::InitializeLate => self.run_phases(slot, INITIALIZE),
            LevelPass::Begin => self.run_phases(slot, BEGIN),
            LevelPass::Loading
            | LevelPass::Waiting
            | LevelPass::Announce
            | LevelPass::Playing
            | LevelPass::Closing => {}
        }
    }

    /// Runs what follows the last actor of `pass`, and moves the level on.
    fn end_pass(&mut self, level: LevelIndex, pass: LevelPass) {
        let is_map = level == self.state.levels.persistent();
        if pass == LevelPass::Construct {
            self.rebind_replaced(level);
        }
        match pass {
            LevelPass::Construct if self.state.kind == WorldKind::Editor => {
                self.state.levels.end_passes(level, LevelPass::Waiting)
            }
            LevelPass::Construct if self.state.levels.is_play_requested() => {
                self.state.levels.start_pass(level, LevelPass::Announce)
            }
            LevelPass::Construct => self.state.levels.start_pass(level, LevelPass::Waiting),
            LevelPass::Announce => {
                self.tell_subsystems(Hook::InitializeActorsForPlay);
                self.state
                    .levels
                    .start_pass(level, LevelPass::PreInitialize);
            }
            LevelPass::PreInitialize => self.state.levels.start_pass(level, LevelPass::Initialize),
            LevelPass::Initialize if is_map => {
                self.tell_subsystems(Hook::BeforeBeginPlay);
                self.state
                    .levels
                    .continue_as(level, LevelPass::InitializeLate);
            }
            LevelPass::Initialize | LevelPass::InitializeLate => {
                self.state.levels.start_pass(level, LevelPass::Begin);
            }
            LevelPass::Begin => {
                self.state.levels.end_passes(level, LevelPass::Playing);
                if is_map {
                    self.tell_subsystems(Hook::AfterBeginPlay);
                }
            }
            LevelPass::Loading | LevelPass::Waiting | LevelPass::Playing | LevelPass::Closing => {}
        }
    }
}
