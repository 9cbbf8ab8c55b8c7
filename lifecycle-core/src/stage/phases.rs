//! The way in: the one list of steps that takes an actor into play, whatever path it came by.
//!
//! A spawn takes all the steps in a row. A level takes all its actors through one phase before the
//! next. Every step does nothing for an actor that has been marked, or is past it.

use super::builder::SpawnOptions;
use super::dispatch::Visitor;
use super::record::{Flag, Record, Tier};
use super::sequence::Step::{self, Actor, Added, Announce, Declared};
use super::sequence::{Announcement, Run, Sequence, StepSet, Stop};
use super::unit::{Home, Part, Unit};
use super::{AccessError, ActorState, Core, Hook, Instance, Origin, SpawnError, Stage};
use crate::reflect::Class;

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
    /// Runs the constructor, and gives the value its place: level, name, transform and owners.
    /// The name has been checked.
    #[inline(always)]
    pub fn allocate(
        &mut self,
        class: &'static Class,
        level: u32,
        options: &SpawnOptions,
        name: Option<&str>,
        origin: Origin,
    ) -> Result<u32, SpawnError> {
        let pool = self.pool_for(class);
        let state = &self.state.classes.pools[pool as usize];
        let (construct, keeps_time) = (state.glue.construct, state.keeps_time);
        let note = self.note(super::Whose::Nobody, Some(class), Hook::Constructor);
        let Some(slot) = self.guard(Some(class), Hook::Constructor, |core| construct(core, pool))
        else {
            return Err(SpawnError::Panicked);
        };
        if slot as usize >= self.state.records.len() {
            self.grow_tables();
        }
        self.skip_reserved_serials();
        let mut record = Record::new(self.arrive(level, slot), level, origin);
        record.owner = options.owner.0.local_to(self.arena().world());
        record.instigator = options.instigator.0.local_to(self.arena().world());
        record.set(Flag::Transient, options.transient || class.is_transient());
        record.set(Flag::ClassKeepsTime, keeps_time);
        *self.record_mut(slot) = record;
        self.state.transforms[slot as usize] = options.transform;
        if let Some(name) = name {
            self.give_name(slot, name);
        }
        if let Some(note) = note {
            note.name_actor(&self.name_of(slot));
        }
        Ok(slot)
    }

    /// Registers and constructs an actor that was loaded or copied. In a game, one whose file says
    /// that it is constructed is left as it is.
    pub fn construct_loaded(&mut self, slot: u32) {
        if self.record(slot).state > ActorState::Created {
            return;
        }
        self.take_in(slot, REGISTER);
        if self.record(slot).has(Flag::Prebuilt) && self.state.kind == super::WorldKind::Game {
            self.record_mut(slot).advance(ActorState::Constructed);
        } else if !self.is_marked(slot) {
            self.undo_construction(slot);
            self.take_in(slot, CONSTRUCT);
        }
    }

    /// The second half of a spawn. A level that has not begun play does the last phases itself.
    pub(super) fn complete(&mut self, slot: u32) {
        if self.join_passes(slot) {
            self.take_in(slot, CONSTRUCT.and(ANNOUNCE));
        } else {
            self.take_in(slot, COMPLETE);
        }
    }

    /// Takes an actor through some phases of the way in.
    pub(super) fn take_in(&mut self, slot: u32, steps: StepSet) {
        self.run_way_in(slot, steps, None);
    }

    /// The same, with a builder's values.
    #[inline(always)]
    pub(super) fn run_way_in(&mut self, slot: u32, steps: StepSet, values: Option<Visitor<'_>>) {
        let mut way_in = WayIn {
            values,
            outer_construction: None,
        };
        self.run_sequence(&mut way_in, slot, steps);
    }

    /// Starts the life span and the tick of an actor that begins play.
    #[inline(always)]
    fn start_clocks(&mut self, slot: u32) {
        if self.record(slot).has(Flag::ClassKeepsTime) {
            self.start_class_life_span(slot);
        }
        self.start_ticking(slot);
    }

    /// Follows a hook of the way in. A panic there leaves the actor half made, so it is destroyed
    /// under either policy.
    fn returned_on_way_in(&mut self, slot: u32, panicked: bool) {
        if panicked {
            self.fail(slot);
        }
        self.returned(Home::Actor(slot));
    }

    /// Takes each added component through the tiers that its actor has started.
    fn catch_up_all(&mut self, slot: u32) {
        let mut part = Part::ACTOR;
        while let Some(next) = self.added_after(slot, part) {
            part = next;
            self.catch_up(slot, part);
        }
    }

    /// Takes an added component through each tier that its actor has started.
    pub(super) fn catch_up(&mut self, slot: u32, part: Part) {
        let unit = Unit::part(slot, part);
        while self.is_present(unit) {
            let goal = self.record(slot).tiers;
            let behind = self
                .state
                .added
                .get_mut(slot, part)
                .filter(|added| added.tiers < goal);
            let Some(added) = behind else { return };
            let tier = Tier::ALL[added.tiers as usize];
            added.tiers += 1;
            let outcome = self.run(unit, tier.hook_in().into());
            self.returned_on_way_in(slot, outcome == Err(AccessError::Panicked));
        }
    }
}

/// The steps that an actor is not past.
#[inline(always)]
fn steps_ahead(record: &Record) -> StepSet {
    StepSet::filter(
        WAY_IN,
        #[inline(always)]
        |step| match step {
            Declared(hook) => record.tiers <= Tier::of(hook) as u8,
            Actor(Hook::OnConstruction) => record.state < ActorState::Constructing,
            Actor(Hook::PreInitializeComponents) => record.state < ActorState::Initializing,
            Actor(Hook::PostInitializeComponents) => record.state < ActorState::Initialized,
            Actor(Hook::PostSeamlessTravel) => record.has(Flag::Travelled),
            Actor(Hook::BeginPlay) => record.state < ActorState::Playing,
            _ => step.has_parts(record),
        },
    )
}

pub(super) struct WayIn<'a> {
    /// Applies a builder's values.
    values: Option<Visitor<'a>>,
    /// The actor whose `on_construction` was innermost before this one's.
    outer_construction: Option<u32>,
}

impl Sequence for WayIn<'_> {
    const STEPS: &'static [Step] = WAY_IN;
    const IS_WAY_IN: bool = true;

    #[inline(always)]
    fn straight_line(&mut self, core: &mut Core, run: Run) -> Option<Stop> {
        (core.class_state(run.slot).code.way_in)(self, core, run)
    }

    #[inline(always)]
    fn steps_for(&self, record: &Record) -> StepSet {
        if record.tiers == 0 && !record.has(Flag::Augmented) {
            // Nothing has happened to the actor yet, and for that the compiler knows the answer.
            steps_ahead(&Record::default())
        } else {
            steps_ahead(record)
        }
    }

    #[inline(always)]
    fn start(&mut self, step: Step, core: &mut Core, slot: u32) -> bool {
        match step {
            Declared(hook) => core.record_mut(slot).tiers = Tier::of(hook) as u8 + 1,
            Actor(Hook::OnConstruction) => {
                core.record_mut(slot).state = ActorState::Constructing;
                core.set_mask(slot, |masks| &mut masks.visible, true);
                self.outer_construction = core.state.construction.running.replace(slot);
            }
            Actor(Hook::PreInitializeComponents) => {
                core.record_mut(slot).state = ActorState::Initializing;
            }
            Actor(Hook::PostSeamlessTravel) => core.record_mut(slot).set(Flag::Travelled, false),
            Actor(Hook::BeginPlay) => {
                core.record_mut(slot).state = ActorState::Playing;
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

    fn run_added(&mut self, _: Hook, core: &mut Core, slot: u32) {
        core.catch_up_all(slot);
    }

    fn returned(&mut self, hook: Hook, panicked: bool, core: &mut Core, slot: u32) {
        // A traveller is whole already, so its panic is treated as any hook's.
        core.returned_on_way_in(slot, panicked && hook != Hook::PostSeamlessTravel);
    }

    #[inline(always)]
    fn finish(&mut self, step: Step, core: &mut Core, slot: u32) {
        match step {
            Actor(Hook::OnConstruction) => {
                core.state.construction.running = self.outer_construction;
                core.record_mut(slot).advance(ActorState::Constructed);
            }
            Actor(Hook::PostInitializeComponents) => {
                core.record_mut(slot).advance(ActorState::Initialized);
            }
            _ => {}
        }
    }
}
