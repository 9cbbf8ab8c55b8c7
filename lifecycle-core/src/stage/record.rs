//! What the framework keeps about each actor, beside its value and its transform.

use super::{Core, EndPlayReason, Hook, Transform};
use crate::storage::{LANES, LocalKey, lane_bit};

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

/// The three pairs of component hooks, in the order of the way in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tier {
    Register,
    Initialize,
    Begin,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Register, Self::Initialize, Self::Begin];

    /// The tier that a component enters or leaves with `hook`.
    #[inline(always)]
    pub fn of(hook: Hook) -> Self {
        match hook {
            Hook::OnRegister | Hook::OnUnregister => Self::Register,
            Hook::InitializeComponent | Hook::UninitializeComponent => Self::Initialize,
            _ => Self::Begin,
        }
    }

    pub fn hook_in(self) -> Hook {
        match self {
            Self::Register => Hook::OnRegister,
            Self::Initialize => Hook::InitializeComponent,
            Self::Begin => Hook::BeginPlay,
        }
    }

    pub fn hook_out(self) -> Hook {
        match self {
            Self::Register => Hook::OnUnregister,
            Self::Initialize => Hook::UninitializeComponent,
            Self::Begin => Hook::EndPlay,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    /// Its place in the order of arrival, across the world.
    pub serial: u64,
    pub owner: LocalKey,
    pub instigator: LocalKey,
    pub level: u32,
    /// How many declared components have entered the newest tier, if the actor may be marked before
    /// all have. They go in order, so this count is each one's own state.
    pub declared_entered: Option<u16>,
    /// How many tiers have been started, and so how far an added component catches up.
    pub tiers: u8,
    pub state: ActorState,
    pub origin: Origin,
    /// Set by the mark.
    pub end: Option<EndPlayReason>,
    flags: u16,
}

#[derive(Clone, Copy)]
pub(super) enum Flag {
    Named,
    Transient,
    /// It has added components.
    Augmented,
    /// It has had timers or subscriptions, as their owner or as an emitter.
    Attached,
    /// `set_life_span` was called, so the class's life span does not apply.
    OwnLifeSpan,
    /// Its class has a life span, or a part with an interval. A copy, to save looking the class up.
    ClassKeepsTime,
    /// The tick of one of its parts has been switched off.
    Muted,
    /// The frame in which it began play is over.
    Ticking,
    /// `finish_spawning` found it busy.
    FinishWanted,
    /// It was destroyed by a panic on its way in.
    Panicked,
    /// It has an entry in the table of lineages.
    Lineage,
    /// Its file says that its `on_construction` has run.
    Prebuilt,
    KeepOnTravel,
    /// It has come through a seamless travel, and is yet to be told.
    Travelled,
    /// The hooks of its way out have started.
    Leaving,
    /// They are over, and the collector has it.
    Left,
}

impl Record {
    #[inline]
    pub fn new(serial: u64, level: u32, origin: Origin) -> Self {
        Self {
            serial,
            level,
            origin,
            ..Self::default()
        }
    }

    /// Moves the actor on to `state`, and returns whether that was a step forward.
    #[inline(always)]
    pub fn advance(&mut self, state: ActorState) -> bool {
        let forward = self.end.is_none() && self.state < state;
        if forward {
            self.state = state;
        }
        forward
    }

    #[inline]
    pub fn has(&self, flag: Flag) -> bool {
        self.flags & 1 << flag as u16 != 0
    }

    #[inline(always)]
    pub fn has_any<const N: usize>(&self, flags: [Flag; N]) -> bool {
        self.flags & flags.iter().fold(0, |bits, &flag| bits | 1 << flag as u16) != 0
    }

    #[inline]
    pub fn set(&mut self, flag: Flag, on: bool) {
        self.flags = self.flags & !(1 << flag as u16) | u16::from(on) << flag as u16;
    }
}

/// A bit for each slot of a block.
#[derive(Clone, Copy, Default)]
pub(super) struct Masks {
    /// Iterators see it.
    pub visible: u64,
    /// It has added components.
    pub augmented: u64,
    pub tick: TickMasks,
}

/// How each actor of a block ticks. It has a bit in at most one of these, and in none if nothing
/// of it ticks.
#[derive(Clone, Copy, Default)]
pub(super) struct TickMasks {
    /// It ticks as its class does.
    pub plain: u64,
    /// The same, and then added components follow it.
    pub with_added: u64,
    /// The tick of some part is switched off.
    pub part_by_part: u64,
}

impl Core {
    #[inline]
    pub(super) fn record(&self, slot: u32) -> &Record {
        &self.state.records[slot as usize]
    }

    #[inline]
    pub(super) fn record_mut(&mut self, slot: u32) -> &mut Record {
        &mut self.state.records[slot as usize]
    }

    #[inline]
    pub(super) fn is_marked(&self, slot: u32) -> bool {
        self.record(slot).end.is_some()
    }

    #[inline]
    pub(super) fn is_visible(&self, slot: u32) -> bool {
        let (block, bit) = lane_bit(slot);
        self.state.masks[block].visible & bit != 0
    }

    #[inline]
    pub(super) fn set_mask(&mut self, slot: u32, mask: fn(&mut Masks) -> &mut u64, on: bool) {
        let (block, bit) = lane_bit(slot);
        let mask = mask(&mut self.state.masks[block]);
        *mask = if on { *mask | bit } else { *mask & !bit };
    }

    /// Makes room for `count` more actors in `level`, so that no frame of a streaming level has to
    /// move a large table.
    pub fn reserve_actors(&mut self, level: u32, count: usize) {
        let more = self.reserve(count).saturating_sub(self.state.records.len());
        self.state.records.reserve_exact(more);
        self.state.transforms.reserve_exact(more);
        self.state.levels.table[level].reserve(count);
    }

    /// Gives the tables a row for each slot of the arena.
    #[cold]
    pub(super) fn grow_tables(&mut self) {
        /// Grows by an eighth: doubling would leave up to half of a large table unused.
        fn grow<T: Clone>(table: &mut Vec<T>, len: usize, fill: T) {
            if len > table.capacity() {
                table.reserve_exact((len - table.len()).max(table.len() / 8));
            }
            table.resize(len, fill);
        }
        let slots = self.arena().capacity();
        grow(&mut self.state.records, slots, Record::default());
        grow(&mut self.state.transforms, slots, Transform::IDENTITY);
        grow(&mut self.state.masks, slots / LANES, Masks::default());
    }
}
