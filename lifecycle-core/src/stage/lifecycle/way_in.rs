//! The way in: the one list of steps that takes an actor into play, whatever path it came by.
//!
//! A spawn takes all the steps in a row. A level takes all its actors through one phase before the
//! next. Every step does nothing for an actor that is ending, or is past that step.

use super::sequence::Step::{self, Actor, Added, Announce, Declared};
use super::sequence::{Announcement, Run, Sequence, StepSet, Stop};
use crate::stage::actor::{ActorFlags, ActorRecord, ActorState, AddedBy, HookPair, Part};
use crate::stage::class::{Hook, Instance};
use crate::stage::dispatch::{Callback, Callee, Participant};
use crate::stage::{AccessError, Core, Stage, WorldKind};
use crate::storage::Slot;

const WAY_IN: &[Step] = &[
    Declared(Hook::OnRegister),
    Added(Hook::OnRegister),
    Actor(Hook::PostActorCreated),
    Actor(Hook::SpawnValues),
    Actor(Hook::OnConstruction),
    Actor(Hook::PreInitializeComponents),
    Declared(Hook::InitializeComponent),
    Added(Hook::InitializeComponent),
    Actor(Hook::PostInitializeComponents),
    Actor(Hook::PostSeamlessTravel),
    Announce(Announcement::Spawned),
    Declared(Hook::BeginPlay),
    Added(Hook::BeginPlay),
    Actor(Hook::BeginPlay),
];

const fn phase(first: Step, last: Step) -> StepSet {
    StepSet::between(WAY_IN, first, last)
}

pub(super) const REGISTER: StepSet = phase(Declared(Hook::OnRegister), Added(Hook::OnRegister));

/// A spawn up to where a deferred one pauses.
pub(super) const CREATE: StepSet = phase(Declared(Hook::OnRegister), Actor(Hook::SpawnValues));

pub(super) const CONSTRUCT: StepSet =
    phase(Actor(Hook::OnConstruction), Actor(Hook::OnConstruction));

pub(super) const PRE_INITIALIZE: StepSet = phase(
    Actor(Hook::PreInitializeComponents),
    Actor(Hook::PreInitializeComponents),
);

/// It repeats the phase before, for an actor that has joined its level's passes since.
pub(super) const INITIALIZE: StepSet = phase(
    Actor(Hook::PreInitializeComponents),
    Actor(Hook::PostSeamlessTravel),
);

const ANNOUNCE: StepSet = phase(
    Announce(Announcement::Spawned),
    Announce(Announcement::Spawned),
);

pub(super) const BEGIN: StepSet = phase(Declared(Hook::BeginPlay), Actor(Hook::BeginPlay));

/// The rest of a spawn after `CREATE`, in a level that is playing.
const COMPLETE: StepSet = CONSTRUCT.and(INITIALIZE).and(ANNOUNCE).and(BEGIN);

pub(super) const WHOLE_SPAWN: StepSet = StepSet::all(WAY_IN);

impl Core {
    /// Registers and constructs an actor that was loaded or copied. In a game, one whose file says
    /// that it is constructed is left as it is.
    pub fn construct_loaded(&mut self, slot: Slot) {
        if self.state.actors.record(slot).state > ActorState::Created {
            return;
        }
        let is_from_save = self
            .state
            .actors
            .record(slot)
            .has(ActorFlags::CONSTRUCTED_IN_FILE);
        match is_from_save {
            true => self.register_saved(slot),
            false => self.run_phases(slot, REGISTER),
        }
        if self.state.actors.is_constructed_in_file(slot) && self.state.kind == WorldKind::Game {
            self.state
                .actors
                .record_mut(slot)
                .advance(ActorState::Constructed);
        } else if !self.state.actors.is_ending(slot) {
            self.undo_construction(slot);
            self.run_phases(slot, CONSTRUCT);
        }
    }

    /// Runs `on_construction` on an actor whose last run has been undone. Components that have been
    /// unregistered are registered first.
    #[cfg(feature = "editor")]
    pub fn construct_again(&mut self, slot: Slot) {
        let actor = crate::reflect::Reference::Actor(self.id_of(slot).0);
        if let Some(touch) = self.state.notes.touch(actor) {
            touch.reconstructed = true;
        }
        self.state.actors.record_mut(slot).state = ActorState::Created;
        self.run_phases(slot, REGISTER.and(CONSTRUCT));
    }

    /// Registers an actor whose values already are what its construction would make them.
    #[cfg(feature = "editor")]
    pub fn register_constructed(&mut self, slot: Slot) {
        self.run_phases(slot, REGISTER);
        if !self.state.actors.is_ending(slot) {
            self.state.actors.set_visible(slot, true);
            self.state.actors.record_mut(slot).state = ActorState::Constructed;
        }
    }

    /// The second half of a spawn. A level that has not begun play does the last phases itself.
    pub(in crate::stage) fn complete_way_in(&mut self, slot: Slot) {
        if self.join_passes(slot) {
            self.run_phases(slot, CONSTRUCT.and(ANNOUNCE));
        } else {
            self.run_phases(slot, COMPLETE);
        }
    }

    /// Takes an actor through some phases of the way in.
    pub(super) fn run_phases(&mut self, slot: Slot, steps: StepSet) {
        self.run_way_in(slot, steps, None);
    }

    /// The same, with a builder's values.
    #[inline(always)]
    pub(super) fn run_way_in(&mut self, slot: Slot, steps: StepSet, values: Option<Callback<'_>>) {
        let mut way_in = WayIn {
            values,
            outer_construction: None,
            outer_registration: None,
        };
        self.run_sequence(&mut way_in, slot, steps);
    }

    /// Starts the life span and the tick of an actor that begins play.
    #[inline(always)]
    fn start_clocks(&mut self, slot: Slot) {
        if self
            .state
            .actors
            .record(slot)
            .has(ActorFlags::CLASS_KEEPS_TIME)
        {
            self.state.start_class_life_span(slot);
        }
        self.start_ticking(slot);
    }

    /// Follows a hook of the way in. A panic there leaves the actor half made, so it is destroyed
    /// under either policy.
    fn returned_on_way_in(&mut self, slot: Slot, panicked: bool) {
        if panicked {
            self.end_after_panic(slot);
        }
        self.run_waiting_work(Participant::Actor(slot));
    }

    /// Takes each added component through the pairs of hooks that its actor has started.
    fn catch_up_all(&mut self, slot: Slot) {
        let mut part = Part::ACTOR;
        while let Some(next) = self.state.actors.added_after(slot, part) {
            part = next;
            self.catch_up(slot, part);
        }
    }

    /// Takes an added component through each pair that its actor has started.
    pub(super) fn catch_up(&mut self, slot: Slot, part: Part) {
        let callee = Callee::part(slot, part);
        while self.state.is_present(callee) {
            let goal = self.state.actors.record(slot).pairs_started;
            let behind = self
                .state
                .actors
                .added_mut(slot, part)
                .filter(|added| added.pairs_started < goal);
            let Some(added) = behind else { return };
            let pair = HookPair::ALL[added.pairs_started as usize];
            added.pairs_started += 1;
            let is_constructed = added.added_by == AddedBy::Construction;
            let outer = self.state.construction.registering;
            let outer_construction = self.state.construction.running;
            if pair == HookPair::Register {
                self.state.construction.registering = Some(slot);
                // What it spawns belongs to the construction that added it, also after a load or a
                // copy, so that a rerun removes both.
                if is_constructed {
                    self.state.construction.running = outer_construction.or(Some(slot));
                }
            }
            let outcome = self.run_hook(callee, pair.hook_in().into());
            self.state.construction.registering = outer;
            self.state.construction.running = outer_construction;
            self.returned_on_way_in(slot, outcome == Err(AccessError::Panicked));
        }
    }
}

/// The steps that an actor is not past.
#[inline(always)]
fn steps_ahead(record: &ActorRecord) -> StepSet {
    StepSet::filter(
        WAY_IN,
        #[inline(always)]
        |step| match step {
            Declared(hook) => record.pairs_started <= HookPair::of(hook) as u8,
            Actor(Hook::OnConstruction) => record.state < ActorState::Constructing,
            Actor(Hook::PreInitializeComponents) => record.state < ActorState::Initializing,
            Actor(Hook::PostInitializeComponents) => record.state < ActorState::Initialized,
            Actor(Hook::PostSeamlessTravel) => record.has(ActorFlags::TRAVELLED),
            Actor(Hook::BeginPlay) => record.state < ActorState::Playing,
            _ => step.has_parts(record),
        },
    )
}

/// The [`Sequence`] that takes an actor into play.
pub(crate) struct WayIn<'a> {
    /// Applies a builder's values.
    values: Option<Callback<'a>>,
    /// The actor whose `on_construction` was innermost before this one's.
    outer_construction: Option<Slot>,
    /// The same for the `on_register` of its declared components.
    outer_registration: Option<Slot>,
}

impl Sequence for WayIn<'_> {
    const STEPS: &'static [Step] = WAY_IN;
    const IS_WAY_IN: bool = true;

    #[inline(always)]
    fn straight_line(&mut self, core: &mut Core, run: Run) -> Option<Stop> {
        (core.state.actors.layout(run.slot).runners.way_in)(self, core, run)
    }

    #[inline(always)]
    fn steps_for(&self, record: &ActorRecord) -> StepSet {
        if record.pairs_started == 0 && !record.has(ActorFlags::HAS_ADDED) {
            // Nothing has happened to the actor yet, and for that the compiler knows the answer.
            steps_ahead(&ActorRecord::default())
        } else {
            steps_ahead(record)
        }
    }

    #[inline(always)]
    fn start(&mut self, step: Step, core: &mut Core, slot: Slot) -> bool {
        match step {
            Declared(hook) => {
                if hook == Hook::OnRegister {
                    self.outer_registration = core.state.construction.registering.replace(slot);
                }

                core.state.actors.record_mut(slot).pairs_started = HookPair::of(hook) as u8 + 1
            }
            Actor(Hook::OnConstruction) => {
                core.state.actors.record_mut(slot).state = ActorState::Constructing;
                core.state.actors.set_visible(slot, true);
                self.outer_construction = core.state.construction.running.replace(slot);
            }
            Actor(Hook::PreInitializeComponents) => {
                core.state.actors.record_mut(slot).state = ActorState::Initializing;
            }
            Actor(Hook::PostSeamlessTravel) => core
                .state
                .actors
                .record_mut(slot)
                .set(ActorFlags::TRAVELLED, false),
            Actor(Hook::BeginPlay) => {
                core.state.actors.record_mut(slot).state = ActorState::Playing;
                core.start_clocks(slot);
            }
            _ => {}
        }
        true
    }

    #[inline(always)]
    fn run_hook<V: Instance + ?Sized>(&mut self, hook: Hook, value: &mut V, core: &mut Core) {
        if hook != Hook::SpawnValues {
            value.run(hook.into(), Stage::of_mut(core));
        } else if let Some(values) = &mut self.values {
            values(value.as_instance(), core);
        }
    }

    fn run_added(&mut self, _: Hook, core: &mut Core, slot: Slot) {
        core.catch_up_all(slot);
    }

    fn returned(&mut self, hook: Hook, panicked: bool, core: &mut Core, slot: Slot) {
        // An actor that has travelled is fully made, so the panic policy decides what happens.
        core.returned_on_way_in(slot, panicked && hook != Hook::PostSeamlessTravel);
    }

    #[inline(always)]
    fn finish(&mut self, step: Step, core: &mut Core, slot: Slot) {
        match step {
            Declared(Hook::OnRegister) => {
                core.state.construction.registering = self.outer_registration
            }
            Actor(Hook::OnConstruction) => {
                core.state.construction.running = self.outer_construction;
                core.state
                    .actors
                    .record_mut(slot)
                    .advance(ActorState::Constructed);
            }
            Actor(Hook::PostInitializeComponents) => {
                core.state
                    .actors
                    .record_mut(slot)
                    .advance(ActorState::Initialized);
            }
            _ => {}
        }
    }
}
