//! What the framework keeps about each actor, beside its value and its transform.

use std::hash::Hash;

use crate::stage::class::{EndPlayReason, Hook};
use crate::stage::levels::LevelIndex;
use crate::storage::{ActorId, LocalKey, WorldId};

/// How far an actor has come on its way in. An actor on its way out has no state: it is gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ActorState {
    /// It has a value, but has not reached `on_construction`. A deferred spawn waits here.
    #[default]
    Created,
    /// `on_construction` is running.
    Constructing,
    /// It waits for its level to begin play. In an editor world it stays here.
    Constructed,
    /// `pre_initialize_components` has started.
    Initializing,
    /// `post_initialize_components` has returned.
    Initialized,
    /// `begin_play` has started.
    Playing,
}

/// How an actor came into its world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// Through `spawn` or `spawn_deferred`.
    #[default]
    Spawned,
    /// From a level file.
    Loaded,
    /// As the copy of another actor.
    Duplicated,
}

/// The three pairs of component hooks, in the order of the way in. The second hook of a pair runs
/// exactly if the first has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HookPair {
    /// `on_register` and `on_unregister`.
    Register,
    /// `initialize_component` and `uninitialize_component`.
    Initialize,
    /// `begin_play` and `end_play`.
    Play,
}

impl HookPair {
    pub const ALL: [Self; 3] = [Self::Register, Self::Initialize, Self::Play];

    /// The pair that a component enters or leaves with `hook`.
    #[inline(always)]
    pub fn of(hook: Hook) -> Self {
        match hook {
            Hook::OnRegister | Hook::OnUnregister => Self::Register,
            Hook::InitializeComponent | Hook::UninitializeComponent => Self::Initialize,
            _ => Self::Play,
        }
    }

    /// The pair's hook on the way in.
    pub fn hook_in(self) -> Hook {
        match self {
            Self::Register => Hook::OnRegister,
            Self::Initialize => Hook::InitializeComponent,
            Self::Play => Hook::BeginPlay,
        }
    }

    /// The pair's hook on the way out.
    pub fn hook_out(self) -> Hook {
        match self {
            Self::Register => Hook::OnUnregister,
            Self::Initialize => Hook::UninitializeComponent,
            Self::Play => Hook::EndPlay,
        }
    }
}

/// One actor's row of the [`Actors`](super::Actors) table.
///
/// The three public fields say how far the actor has come. Only `lifecycle/` changes them.
#[derive(Clone, Copy, Default)]
pub(crate) struct ActorRecord {
    pub(super) serial: u64,
    pub(super) owner: LocalKey,
    pub(super) instigator: LocalKey,
    pub(super) level: LevelIndex,
    /// How many declared components have had the first hook of the newest pair, while a step that
    /// runs it is interrupted. They go in order, so this tells which ones get the second hook.
    pub declared_entered: Option<u16>,
    /// How many [`HookPair`]s its components have started. An added component catches up this far.
    pub pairs_started: u8,
    pub state: ActorState,
    pub(super) origin: Origin,
    /// Set once the actor is ending.
    pub(super) end: Option<EndPlayReason>,
    flags: ActorFlags,
}

bitflags::bitflags! {
    /// The yes-or-no facts of an [`ActorRecord`].
    #[derive(Clone, Copy, Default)]
    pub(crate) struct ActorFlags: u32 {
        /// It was given a name, in place of the generated one.
        const NAMED = 1;
        /// Saves leave it out.
        const TRANSIENT = 1 << 1;
        /// It has added components.
        const HAS_ADDED = 1 << 2;
        /// It has had timers or subscriptions, as their owner or as an emitter.
        const HAS_HANDLERS = 1 << 3;
        /// `set_life_span` was called, so the class's life span does not apply.
        const OWN_LIFE_SPAN = 1 << 4;
        /// Its class has a life span, or it or a declared component has a `tick_interval`.
        const CLASS_KEEPS_TIME = 1 << 5;
        /// The tick of one of its parts has been switched off.
        const TICK_DISABLED = 1 << 6;
        /// The frame in which it began play is over.
        const TICKING = 1 << 7;
        /// `finish_spawning` found it busy, so its spawn goes on when it returns.
        const FINISH_WANTED = 1 << 8;
        /// A panic has ended it.
        const PANICKED = 1 << 9;
        /// It has an entry in the table of lineages.
        const HAS_LINEAGE = 1 << 10;
        /// Its file says that its `on_construction` has run.
        const CONSTRUCTED_IN_FILE = 1 << 11;
        /// A seamless travel takes it along.
        const KEEP_ON_TRAVEL = 1 << 12;
        /// It has come through a seamless travel, and has yet to get `post_seamless_travel`.
        const TRAVELLED = 1 << 13;
        /// The hooks of its way out have started.
        const WAY_OUT_STARTED = 1 << 14;
        /// The hooks of its way out are over, and the collector has it.
        const WAY_OUT_DONE = 1 << 15;
        /// It has had a tag or a folder, and so has a row in the table of tags.
        const HAS_LABELS = 1 << 16;
        /// It has had a parent or a child.
        const HAS_LINKS = 1 << 17;
        /// It was playing in a saved game, and is on its way back in.
        const RESUMING = 1 << 18;
        /// A game runs its `on_construction` too, whatever its file says.
        const ALWAYS_CONSTRUCTED = 1 << 19;
    }
}

impl ActorRecord {
    #[inline]
    pub fn new(serial: u64, level: LevelIndex, origin: Origin) -> Self {
        Self {
            serial,
            level,
            origin,
            ..Self::default()
        }
    }

    /// Its place in the order of arrival, across the world.
    #[inline(always)]
    pub fn serial(&self) -> u64 {
        self.serial
    }

    #[inline(always)]
    pub fn level(&self) -> LevelIndex {
        self.level
    }

    /// Moves it to another level. The lists of both levels have to be brought up to date.
    pub fn set_level(&mut self, level: LevelIndex) {
        self.level = level;
    }

    /// Sets its owner and instigator. An id that is not of `world` becomes null.
    #[inline(always)]
    pub fn set_owners(&mut self, owner: ActorId, instigator: ActorId, world: WorldId) {
        self.owner = owner.0.local_to(world);
        self.instigator = instigator.0.local_to(world);
    }

    /// `None` unless it is ending.
    #[inline(always)]
    pub fn end_reason(&self) -> Option<EndPlayReason> {
        self.end
    }

    #[inline(always)]
    pub fn set_ending(&mut self, reason: EndPlayReason) {
        self.end = Some(reason);
    }

    /// Moves the actor on to `state`, unless it is ending or past that state.
    #[inline(always)]
    pub fn advance(&mut self, state: ActorState) {
        if self.end.is_none() && self.state < state {
            self.state = state;
        }
    }

    /// Whether it has any of `flags`.
    #[inline(always)]
    pub fn has(&self, flags: ActorFlags) -> bool {
        self.flags.intersects(flags)
    }

    #[inline(always)]
    pub fn set(&mut self, flags: ActorFlags, on: bool) {
        self.flags.set(flags, on);
    }
}
