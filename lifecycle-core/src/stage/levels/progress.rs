//! How far each level has come on its way into play. `lifecycle/passes.rs` moves it on.

use super::table::{LevelIndex, Levels};
use crate::stage::actor::ActorRecord;
use crate::stage::diagnostics::Fault;
use crate::stage::{SpawnError, State};
use crate::storage::Key;

/// What a level is doing. In a pass, one phase runs on all its actors before the next runs on any.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LevelPass {
    /// A load is filling it.
    Loading,
    /// Its actors are registered, and get `on_construction`.
    Construct,
    /// It waits for the world to begin play. A level of an editor world stays here.
    Waiting,
    /// The subsystems get `initialize_actors_for_play`.
    Announce,
    /// Its actors get `pre_initialize_components`.
    PreInitialize,
    /// Its actors' components are initialized, and they get `post_initialize_components`.
    Initialize,
    /// Initializes what the subsystems' `before_begin_play` has spawned.
    InitializeLate,
    /// Its actors begin play.
    Begin,
    /// The passes are over.
    Playing,
    /// Its actors are being ended, and it takes no spawns.
    Closing,
}

/// How far a level has come. The passes can stop after any actor, and go on in a later frame.
pub(super) struct PassProgress {
    pass: LevelPass,
    /// The actors that go through the passes, with their serial numbers.
    actors: Vec<(u64, Key)>,
    /// How many of `actors` have their final place. Those that joined since are sorted by serial
    /// first, as a spawn nested in another joins before it.
    placed: usize,
    /// The next actor of the current pass.
    cursor: usize,
    /// How many spawns have been let in while the passes ran.
    joined: u64,
}

impl PassProgress {
    pub fn new(pass: LevelPass) -> Self {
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

    /// Takes the actors that have ended off the list. A level may wait for `begin_play` for any
    /// time, while actors come and go.
    #[cold]
    fn drop_dead(&mut self, is_alive: impl Fn(Key) -> bool) {
        let placed = self.actors[..self.placed].iter();
        self.placed = placed.filter(|it| is_alive(it.1)).count();
        self.actors.retain(|it| is_alive(it.1));
        // Room for as many again, or a list that stays nearly full would be searched each time.
        self.actors.reserve(self.actors.len());
    }
}

impl Levels {
    #[inline(always)]
    pub fn pass(&self, level: LevelIndex) -> LevelPass {
        self.table[level].passes.pass
    }

    /// Starts `pass` at the level's first actor.
    pub fn start_pass(&mut self, level: LevelIndex, pass: LevelPass) {
        let progress = &mut self.table[level].passes;
        progress.pass = pass;
        progress.cursor = 0;
        self.playing |= pass == LevelPass::Begin && level == self.persistent;
    }

    /// Goes on with `pass`, which is only for the actors that join from now on.
    pub fn continue_as(&mut self, level: LevelIndex, pass: LevelPass) {
        self.table[level].passes.pass = pass;
    }

    /// Leaves the level in `pass`, with no actor waiting for one.
    pub fn end_passes(&mut self, level: LevelIndex, pass: LevelPass) {
        self.table[level].passes = PassProgress::new(pass);
    }

    /// The actor whose turn it is in the current pass. It may have ended since it was listed.
    pub fn next_in_pass(&mut self, level: LevelIndex) -> Option<Key> {
        let progress = &mut self.table[level].passes;
        progress.actors[progress.placed..].sort_unstable();
        progress.placed = progress.actors.len();
        let &(_, actor) = progress.actors.get(progress.cursor)?;
        progress.cursor += 1;
        Some(actor)
    }

    /// Lists an actor for its level's passes.
    pub fn list_for_passes(
        &mut self,
        record: &ActorRecord,
        actor: Key,
        is_alive: impl Fn(Key) -> bool,
    ) {
        let progress = &mut self.table[record.level()].passes;
        if progress.pass == LevelPass::Waiting
            && progress.actors.len() == progress.actors.capacity()
        {
            progress.drop_dead(is_alive);
        }
        progress.actors.push((record.serial(), actor));
    }

    /// The actors that are listed for the level's passes.
    pub fn listed_for_passes(&self, level: LevelIndex) -> impl Iterator<Item = Key> {
        self.table[level].passes.actors.iter().map(|it| it.1)
    }

    /// Whether `begin_play` has been called, so that a level which comes in goes straight into play.
    pub fn is_play_requested(&self) -> bool {
        self.started
    }

    pub fn request_play(&mut self) {
        self.started = true;
    }

    /// Whether the level's begin pass has started.
    #[inline]
    pub fn has_begun(&self, level: LevelIndex) -> bool {
        self.table[level].passes.pass >= LevelPass::Begin
    }

    /// Stops a level's passes, and refuses spawns into it from now on.
    pub fn close(&mut self, level: LevelIndex) {
        self.table[level].passes = PassProgress::new(LevelPass::Closing);
    }

    pub fn is_closed(&self, level: LevelIndex) -> bool {
        self.table[level].passes.pass == LevelPass::Closing
    }

    /// Whether its actors are ending, alone or with the whole map.
    pub fn is_going_down(&self, level: LevelIndex) -> bool {
        self.closing || self.is_closed(level)
    }

    /// How much of its passes a level has behind it, from 0 to 1.
    pub fn pass_progress(&self, level: LevelIndex) -> f32 {
        let passes = &self.table[level].passes;
        let done = match passes.pass {
            LevelPass::Loading => return 0.0,
            LevelPass::Construct => 0.0,
            LevelPass::Announce | LevelPass::PreInitialize => 1.0,
            LevelPass::Initialize | LevelPass::InitializeLate => 2.0,
            LevelPass::Begin => 3.0,
            LevelPass::Waiting | LevelPass::Playing | LevelPass::Closing => return 1.0,
        };
        (done + passes.cursor as f32 / (passes.actors.len() + 1) as f32) / 4.0
    }

    /// Whether actors wait for a `begin_play` that has not been called.
    pub fn awaits_begin_play(&self) -> bool {
        let passes = &self.table[self.persistent].passes;
        passes.pass == LevelPass::Waiting && !passes.actors.is_empty()
    }
}

impl State {
    /// Whether `level` takes one more actor.
    #[inline(always)]
    pub(in crate::stage) fn admit_to(&mut self, level: LevelIndex) -> Result<(), SpawnError> {
        if self.levels.closing {
            return Err(SpawnError::TearingDown);
        }
        let budget = self.limits.work_budget;
        let passes = &mut self.levels.table[level].passes;
        match passes.pass {
            LevelPass::Playing | LevelPass::Waiting | LevelPass::Loading => Ok(()),
            LevelPass::Closing => Err(SpawnError::TearingDown),
            // Actors that join a pass can spawn more that do, without ever nesting.
            _ => {
                passes.joined += 1;
                let over = passes.joined.saturating_sub(budget.into());
                if over == 1 {
                    self.fault(Fault::Runaway { budget });
                }
                if over == 0 {
                    Ok(())
                } else {
                    Err(SpawnError::TooDeep)
                }
            }
        }
    }
}
