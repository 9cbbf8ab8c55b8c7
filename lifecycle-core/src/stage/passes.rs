//! Bringing a level into play: each phase for all its actors, before the next for any.

use super::phases::{BEGIN, INITIALIZE, PRE_INITIALIZE};
use super::{Core, Fault, Hook, WorldKind};
use crate::storage::Key;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    /// A load is filling it.
    Loading,
    Construct,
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

    pub fn reserve(&mut self, count: usize) {
        self.actors.reserve_exact(count);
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
    #[inline]
    fn passes(&mut self, level: u32) -> &mut Passes {
        &mut self.state.levels.table[level].passes
    }

    /// Whether the level's begin pass has started.
    #[inline]
    pub(super) fn has_begun(&self, level: u32) -> bool {
        self.state.levels.table[level].passes.pass >= Pass::Begin
    }

    /// Leaves an actor's initialize and begin to its level, unless the level's begin pass has
    /// started. Returns whether it did.
    pub(super) fn join_passes(&mut self, slot: u32) -> bool {
        if self.has_begun(self.record(slot).level) {
            return false;
        }
        if self.state.kind != WorldKind::Editor {
            self.enlist(slot);
        }
        true
    }

    /// Puts an actor on the list of those that go through its level's passes.
    pub fn enlist(&mut self, slot: u32) {
        let (record, actor) = (*self.record(slot), self.arena().key(slot));
        let passes = self.passes(record.level);
        if passes.pass == Pass::Waiting && passes.actors.len() == passes.actors.capacity() {
            self.strike_off_dead(record.level);
        }
        self.passes(record.level)
            .actors
            .push((record.serial, actor));
    }

    /// A level may wait for `begin_play` for any time, while actors come and go.
    #[cold]
    fn strike_off_dead(&mut self, level: u32) {
        let passes = self.passes(level);
        let (mut actors, placed) = (std::mem::take(&mut passes.actors), passes.placed);
        let is_alive = |&(_, actor): &(u64, Key)| self.arena().resolve(actor).is_some();
        let placed = actors[..placed].iter().filter(|it| is_alive(it)).count();
        actors.retain(is_alive);
        // Room for as many again, or a list that stays nearly full would be searched each time.
        actors.reserve(actors.len());
        let passes = self.passes(level);
        (passes.actors, passes.placed) = (actors, placed);
    }

    /// Shows the actors that a load has enlisted, and lets the level's passes start.
    pub fn commit_level(&mut self, level: u32) {
        for at in 0..self.passes(level).actors.len() {
            let (_, actor) = self.passes(level).actors[at];
            if let Some(slot) = self.arena().resolve(actor) {
                self.set_mask(slot, |masks| &mut masks.visible, true);
            }
        }
        self.passes(level).go_to(Pass::Construct);
    }

    /// Takes actors that were copied into a level in use through the same passes as a load's.
    pub fn bring_in(&mut self, actors: &[u32]) {
        for &slot in actors {
            self.set_mask(slot, |masks| &mut masks.visible, true);
        }
        actors.iter().for_each(|&slot| self.construct_loaded(slot));
        if let Some(&first) = actors.first() {
            self.rebind_replaced(self.level_of(first));
        }
        let alone: Vec<_> = actors
            .iter()
            .copied()
            .filter(|&slot| !self.join_passes(slot))
            .collect();
        for pass in [Pass::PreInitialize, Pass::Initialize, Pass::Begin] {
            alone.iter().for_each(|&slot| self.take_through(pass, slot));
        }
    }

    /// How much of its passes a level has behind it, from 0 to 1.
    pub fn pass_progress(&self, level: u32) -> f32 {
        let passes = &self.state.levels.table[level].passes;
        let done = match passes.pass {
            Pass::Loading => return 0.0,
            Pass::Construct => 0.0,
            Pass::Announce | Pass::PreInitialize => 1.0,
            Pass::Initialize | Pass::InitializeLate => 2.0,
            Pass::Begin => 3.0,
            Pass::Waiting | Pass::Playing | Pass::Closing => return 1.0,
        };
        (done + passes.cursor as f32 / (passes.actors.len() + 1) as f32) / 4.0
    }

    /// Takes every level into play, the persistent one first.
    pub fn begin_play(&mut self) {
        if self.state.kind == WorldKind::Editor
            || std::mem::replace(&mut self.state.levels.started, true)
        {
            return self.fault(Fault::CannotBeginPlay);
        }
        for level in self.levels().collect::<Vec<_>>() {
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
        match pass {
            Pass::Announce => {
                self.end_pass(level, pass);
                return true;
            }
            Pass::Loading | Pass::Waiting | Pass::Playing | Pass::Closing => return false,
            _ => {}
        }
        match self
            .passes(level)
            .next_actor()
            .map(|actor| self.arena().resolve(actor))
        {
            Some(Some(slot)) => self.take_through(pass, slot),
            Some(None) => {}
            None => self.end_pass(level, pass),
        }
        true
    }

    fn take_through(&mut self, pass: Pass, slot: u32) {
        match pass {
            Pass::Construct => self.construct_loaded(slot),
            Pass::PreInitialize => self.take_in(slot, PRE_INITIALIZE),
            Pass::Initialize | Pass::InitializeLate => self.take_in(slot, INITIALIZE),
            Pass::Begin => self.take_in(slot, BEGIN),
            Pass::Loading | Pass::Waiting | Pass::Announce | Pass::Playing | Pass::Closing => {}
        }
    }

    fn end_pass(&mut self, level: u32, pass: Pass) {
        let is_map = level == self.state.levels.persistent;
        if pass == Pass::Construct {
            self.rebind_replaced(level);
        }
        match pass {
            Pass::Construct if self.state.kind == WorldKind::Editor => {
                *self.passes(level) = Passes::new(Pass::Waiting)
            }
            Pass::Construct if self.state.levels.started => {
                self.passes(level).go_to(Pass::Announce)
            }
            Pass::Construct => self.passes(level).go_to(Pass::Waiting),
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
            Pass::Loading | Pass::Waiting | Pass::Playing | Pass::Closing => {}
        }
    }

    /// Whether actors wait for a `begin_play` that has not been called.
    pub(super) fn awaits_begin_play(&self) -> bool {
        let passes = &self.state.levels.table[self.state.levels.persistent].passes;
        passes.pass == Pass::Waiting && !passes.actors.is_empty()
    }
}
