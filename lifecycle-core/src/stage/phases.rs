//! The one state machine that takes an actor in, whatever path it came by.
//!
//! A spawn calls these steps in a row, and a level calls each on all its actors before the next.
//! Every step does nothing for an actor that has been marked, or is past it.

use super::builder::SpawnOptions;
use super::dispatch::Visitor;
use super::held::{Fixed, Held, Whole};
use super::record::{Flag, Record, Tier};
use super::unit::{Part, Unit};
use super::{AccessError, ActorSpawned, ActorState, Core, Hook, Origin, SpawnError};
use crate::reflect::Class;

impl Core {
    /// Runs the constructor, and gives the value its place: level, name, transform and owners.
    /// The name has been checked.
    #[inline]
    pub fn allocate(
        &mut self,
        class: &'static Class,
        level: u32,
        options: &SpawnOptions,
        name: Option<&str>,
        origin: Origin,
    ) -> Result<u32, SpawnError> {
        let pool = self.pool_for(class);
        let construct = self.state.classes.pools[pool as usize].glue.construct;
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
        self.hold(slot).register();
        if self.record(slot).has(Flag::Prebuilt) && self.state.kind == super::WorldKind::Game {
            self.hold(slot).advance(ActorState::Constructed);
        } else if !self.is_marked(slot) {
            self.undo_construction(slot);
            self.hold(slot).construct();
        }
    }

    #[inline(never)]
    fn start_clocks(&mut self, slot: u32) {
        self.start_class_life_span(slot);
        self.start_ticking(slot);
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
            self.hold(slot).stepped_in(outcome);
        }
    }
}

impl<V: Whole + ?Sized> Held<'_, V> {
    #[inline]
    pub fn spawn(&mut self, values: Visitor<'_>, pause: bool) {
        self.create(values);
        if !pause && !self.is_marked() {
            self.complete();
        }
    }

    /// The hooks of a spawn up to where a deferred one pauses.
    #[inline]
    pub fn create(&mut self, values: Visitor<'_>) {
        self.register();
        self.step_in(|| Hook::PostActorCreated);
        if !self.is_marked() {
            let outcome = self.call(Hook::SpawnValues, values);
            self.stepped_in(outcome);
        }
    }

    /// The second half of a spawn.
    #[inline]
    pub fn complete(&mut self) {
        let slot = self.slot();
        let joins_passes = self.core().join_passes(slot);
        self.construct();
        if !joins_passes {
            self.initialize();
        }
        if !self.is_marked() {
            self.announce(ActorSpawned::of);
        }
        if !joins_passes {
            self.begin();
        }
    }

    #[inline]
    pub fn register(&mut self) {
        self.raise_components(|| Tier::Register);
    }

    #[inline]
    pub fn construct(&mut self) {
        if self.advance(ActorState::Constructing) {
            let slot = self.slot();
            self.core().set_mask(slot, |masks| &mut masks.visible, true);
            let outer = self.core().state.construction.running.replace(slot);
            self.step_in(|| Hook::OnConstruction);
            self.core().state.construction.running = outer;
            self.advance(ActorState::Constructed);
        }
    }

    #[inline]
    pub fn pre_initialize(&mut self) {
        if self.advance(ActorState::Initializing) {
            self.step_in(|| Hook::PreInitializeComponents);
        }
    }

    #[inline]
    pub fn initialize(&mut self) {
        self.pre_initialize();
        if self.record().state == ActorState::Initializing {
            self.raise_components(|| Tier::Initialize);
            self.step_in(|| Hook::PostInitializeComponents);
            self.advance(ActorState::Initialized);
        }
        if self.record().has(Flag::Travelled) && !self.is_marked() {
            self.record().set(Flag::Travelled, false);
            let unit = Unit::actor(self.slot());
            _ = self.freed().visit(unit, Hook::PostSeamlessTravel);
        }
    }

    #[inline]
    pub fn begin(&mut self) {
        self.raise_components(|| Tier::Begin);
        if self.advance(ActorState::Playing) {
            let slot = self.slot();
            self.core().start_clocks(slot);
            self.step_in(|| Hook::BeginPlay);
        }
    }

    /// Moves the actor on to `state`, and returns whether that was a step forward.
    #[inline]
    fn advance(&mut self, state: ActorState) -> bool {
        let record = self.record();
        let forward = record.end.is_none() && record.state < state;
        if forward {
            record.state = state;
        }
        forward
    }

    /// The mark of a busy actor leaves work pending, and that ends the loan after the hook.
    #[inline]
    fn is_marked(&mut self) -> bool {
        !self.is_out() && self.record().end.is_some()
    }

    /// Takes each component into `tier`: the declared ones in order, then the added ones.
    #[inline]
    fn raise_components(&mut self, tier: impl Fixed<Tier>) {
        if self.is_marked() || self.record().tiers > tier() as u8 {
            return;
        }
        self.record().tiers = tier() as u8 + 1;
        for index in 0..self.count_declared() {
            if self.is_marked() {
                return;
            }
            self.record().declared_in[tier() as usize] += 1;
            let outcome = self.run_declared(index, move || tier().hook_in().into());
            self.stepped_in(outcome);
        }
        if self.record().has(Flag::Augmented) {
            let slot = self.slot();
            self.freed().catch_up_all(slot);
        }
    }

    /// Runs one of the actor's hooks of the way in.
    #[inline]
    fn step_in(&mut self, hook: impl Fixed<Hook>) {
        if !self.is_marked() {
            let outcome = self.run(move || hook().into());
            self.stepped_in(outcome);
        }
    }

    /// A panic on the way in leaves the actor half made, so it is destroyed under either policy.
    #[inline]
    fn stepped_in<R>(&mut self, outcome: Result<R, AccessError>) {
        if matches!(outcome, Err(AccessError::Panicked)) {
            let slot = self.slot();
            self.freed().fail(slot);
        }
        self.returned();
    }
}

impl Tier {
    #[inline]
    fn hook_in(self) -> Hook {
        match self {
            Self::Register => Hook::OnRegister,
            Self::Initialize => Hook::InitializeComponent,
            Self::Begin => Hook::BeginPlay,
        }
    }

    #[inline]
    pub fn hook_out(self) -> Hook {
        match self {
            Self::Register => Hook::OnUnregister,
            Self::Initialize => Hook::UninitializeComponent,
            Self::Begin => Hook::EndPlay,
        }
    }
}
