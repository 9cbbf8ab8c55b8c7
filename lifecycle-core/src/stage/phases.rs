//! The one state machine that takes an actor in, whatever path it came by.
//!
//! A spawn calls these steps in a row, and a level calls each on all its actors before the next.
//! Every step does nothing for an actor that has been marked, or is past it.

use super::builder::SpawnOptions;
use super::record::{Flag, Record, Tier};
use super::unit::{Home, Part, Unit};
use super::{AccessError, ActorState, Core, Hook, Origin, SpawnError};
use crate::reflect::Class;

impl Core {
    /// Runs the constructor, and gives the value its place: level, name, transform and owners.
    pub fn allocate(
        &mut self,
        class: &'static Class,
        level: u32,
        options: SpawnOptions,
        origin: Origin,
    ) -> Result<u32, SpawnError> {
        if let Some(name) = &options.name {
            self.check_actor_name(level, name)?;
        }
        let pool = self.pool_for(class);
        let construct = self.state.classes.pools[pool as usize].glue.construct;
        let note = self.note(super::Whose::Nobody, Some(class), Hook::Constructor);
        let slot = self.guard(Some(class), Hook::Constructor, |core| construct(core, pool));
        let slot = slot.ok_or(SpawnError::Panicked)?;
        if slot as usize >= self.state.records.len() {
            self.grow_tables();
        }
        self.skip_reserved_serials();
        let mut record = Record::new(self.arrive(level, slot), level, origin);
        record.owner = options.owner.0.local_to(self.arena().world());
        record.instigator = options.instigator.0.local_to(self.arena().world());
        record.set(Flag::Transient, options.transient || class.is_transient());
        *self.record_mut(slot) = record;
        self.state.transforms[slot as usize] = options.transform;
        if let Some(name) = options.name {
            self.give_name(slot, &name);
        }
        if let Some(note) = note {
            note.name_actor(&self.name_of(slot));
        }
        Ok(slot)
    }

    pub(super) fn register(&mut self, slot: u32) {
        self.raise_components(slot, Tier::Register);
    }

    pub(super) fn construct(&mut self, slot: u32) {
        if self.advance(slot, ActorState::Constructing) {
            self.set_mask(slot, |masks| &mut masks.visible, true);
            let outer = self.state.construction.running.replace(slot);
            self.step_in(Unit::actor(slot), Hook::OnConstruction);
            self.state.construction.running = outer;
            self.advance(slot, ActorState::Constructed);
        }
    }

    /// Registers and constructs an actor that was loaded or copied. In a game, one whose file says
    /// that it is constructed is left as it is.
    pub fn construct_loaded(&mut self, slot: u32) {
        if self.record(slot).state > ActorState::Created {
            return;
        }
        self.register(slot);
        if self.record(slot).has(Flag::Prebuilt) && self.state.kind == super::WorldKind::Game {
            self.advance(slot, ActorState::Constructed);
        } else if !self.is_marked(slot) {
            self.undo_construction(slot);
            self.construct(slot);
        }
    }

    pub(super) fn pre_initialize(&mut self, slot: u32) {
        if self.advance(slot, ActorState::Initializing) {
            self.step_in(Unit::actor(slot), Hook::PreInitializeComponents);
        }
    }

    pub(super) fn initialize(&mut self, slot: u32) {
        self.pre_initialize(slot);
        if self.record(slot).state == ActorState::Initializing {
            self.raise_components(slot, Tier::Initialize);
            self.step_in(Unit::actor(slot), Hook::PostInitializeComponents);
            self.advance(slot, ActorState::Initialized);
        }
        if self.record(slot).has(Flag::Travelled) && !self.is_marked(slot) {
            self.record_mut(slot).set(Flag::Travelled, false);
            _ = self.visit(Unit::actor(slot), Hook::PostSeamlessTravel);
        }
    }

    pub(super) fn begin(&mut self, slot: u32) {
        self.raise_components(slot, Tier::Begin);
        if self.advance(slot, ActorState::Playing) {
            self.start_class_life_span(slot);
            self.start_ticking(slot);
            self.step_in(Unit::actor(slot), Hook::BeginPlay);
        }
    }

    /// Moves the actor on to `state`, and returns whether that was a step forward.
    #[inline]
    fn advance(&mut self, slot: u32, state: ActorState) -> bool {
        let record = self.record_mut(slot);
        let forward = record.end.is_none() && record.state < state;
        if forward {
            record.state = state;
        }
        forward
    }

    /// Takes each component into `tier`: the declared ones in order, then the added ones.
    fn raise_components(&mut self, slot: u32, tier: Tier) {
        if self.is_marked(slot) || self.record(slot).tiers > tier as u8 {
            return;
        }
        self.record_mut(slot).tiers = tier as u8 + 1;
        for index in 0..self.class_state(slot).declared.len() {
            if self.is_marked(slot) {
                return;
            }
            self.record_mut(slot).declared_in[tier as usize] += 1;
            self.step_in(Unit::part(slot, Part::declared(index)), tier.hook_in());
        }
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
            self.step_in(unit, tier.hook_in());
        }
    }

    /// Runs one hook of the way in. A panic leaves the actor half made, so it is destroyed under
    /// either policy.
    pub(super) fn step_in(&mut self, unit: Unit, hook: Hook) {
        let Home::Actor(slot) = unit.home else { return };
        if self.is_marked(slot) {
            return;
        }
        if self.run(unit, hook.into()) == Err(AccessError::Panicked) {
            self.fail(slot);
        }
        self.returned(unit.home);
    }
}

impl Tier {
    fn hook_in(self) -> Hook {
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
