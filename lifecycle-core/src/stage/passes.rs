//! Bringing a level into play: each phase for all its actors, before the next for any.

use super::{Core, Fault, Hook, WorldKind};
use crate::storage::Key;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    /// For the world to begin play. A level of an editor world stays here.
    Waiting,
    Announce,
    PreInitialize,
    Initialize,
    /// Initializes what the subsystems' `before_begin_play` has spawned.
    InitializeLate,
    Begin,
    Playing,
    Closing,
}

/// How far a level has come. The passes can stop after any actor, and go on in a later frame.
pub(super) struct Passes {
    pub pass: Pass,
    /// The actors that go through the passes, with their serial numbers.
    actors: Vec<(u64, Key)>,
    /// How many of `actors` have their final place. Those that joined since are sorted by serial
    /// first, as a spawn nested in another joins before it.
    placed: usize,
    /// The next actor of the current pass.
    cursor: usize,
    /// How many spawns have been let in while the passes ran.
    pub joined: u64,
}

impl Passes {
    pub fn new(pass: Pass) -> Self {
        Self {
            pass,
            actors: Vec::new(),
            placed: 0,
            cursor: 0,
            joined: 0,
        }
    }

    fn next_actor(&mut self) -> Option<Key> {
        self.actors[self.placed..].sort_unstable();
        self.placed = self.actors.len();
        let &(_, actor) = self.actors.get(self.cursor)?;
        self.cursor += 1;
        Some(actor)
    }

    fn go_to(&mut self, pass: Pass) {
        (self.pass, self.cursor) = (pass, 0);
    }
}

impl Core {
    fn passes(&mut self, level: u32) -> &mut Passes {
        &mut self.state.levels.table[level].passes
    }

    /// Leaves an actor's initialize and begin to its level, unless the level's begin pass has
    /// started. Returns whether it did.
    #[inline]
    pub(super) fn join_passes(&mut self, slot: u32) -> bool {
        let record = *self.record(slot);
        if self.passes(record.level).pass >= Pass::Begin {
            return false;
        }
        if self.state.kind != WorldKind::Editor {
            let actor = self.arena().key(slot);
            self.passes(record.level)
                .actors
                .push((record.serial, actor));
        }
        true
    }

    /// Takes every level into play, the persistent one first.
    pub fn begin_play(&mut self) {
        let persistent = self.state.levels.persistent;
        if self.state.kind == WorldKind::Editor || self.passes(persistent).pass != Pass::Waiting {
            return self.fault(Fault::CannotBeginPlay);
        }
        for level in self.state.levels.order.clone() {
            if self.passes(level).pass == Pass::Waiting {
                self.passes(level).go_to(Pass::Announce);
                while self.step_level(level) {}
            }
        }
    }

    /// Takes one actor of `level` through one pass, or starts the next pass. Returns false if
    /// there was nothing left to do.
    pub fn step_level(&mut self, level: u32) -> bool {
        let pass = self.passes(level).pass;
        let step = match pass {
            Pass::PreInitialize => Self::pre_initialize,
            Pass::Initialize | Pass::InitializeLate => Self::initialize,
            Pass::Begin => Self::begin,
            Pass::Announce => {
                self.end_pass(level, pass);
                return true;
            }
            Pass::Waiting | Pass::Playing | Pass::Closing => return false,
        };
        match self
            .passes(level)
            .next_actor()
            .map(|actor| self.arena().resolve(actor))
        {
            Some(Some(slot)) => step(self, slot),
            Some(None) => {}
            None => self.end_pass(level, pass),
        }
        true
    }

    fn end_pass(&mut self, level: u32, pass: Pass) {
        let is_map = level == self.state.levels.persistent;
        match pass {
            Pass::Announce => {
                self.tell_subsystems(Hook::InitializeActorsForPlay);
                self.passes(level).go_to(Pass::PreInitialize);
            }
            Pass::PreInitialize => self.passes(level).go_to(Pass::Initialize),
            Pass::Initialize if is_map => {
                self.tell_subsystems(Hook::BeforeBeginPlay);
                self.passes(level).pass = Pass::InitializeLate;
            }
            Pass::Initialize | Pass::InitializeLate => {
                self.state.levels.playing |= is_map;
                self.passes(level).go_to(Pass::Begin);
            }
            Pass::Begin => {
                *self.passes(level) = Passes::new(Pass::Playing);
                if is_map {
                    self.tell_subsystems(Hook::AfterBeginPlay);
                }
            }
            Pass::Waiting | Pass::Playing | Pass::Closing => {}
        }
    }

    /// Whether actors wait for a `begin_play` that has not been called.
    pub(super) fn awaits_begin_play(&self) -> bool {
        let passes = &self.state.levels.table[self.state.levels.persistent].passes;
        passes.pass == Pass::Waiting && !passes.actors.is_empty()
    }
}
