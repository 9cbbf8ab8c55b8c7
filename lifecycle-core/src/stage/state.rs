//! The stage, and the state behind it.

use std::fmt;
use std::sync::Arc;

use ref_cast::{RefCastCustom, ref_cast_custom};

use super::added::AddedComponents;
use super::classes::Classes;
use super::clock::Clock;
use super::construction::Construction;
use super::deferred::Abandoned;
use super::dispatch::Dispatch;
use super::fault::Faults;
use super::gc::{Collector, Marker};
use super::levels::Levels;
use super::names::Names;
use super::objects::Objects;
use super::record::{Masks, Record};
use super::recorder::Tap;
use super::resources::Resources;
use super::schedule::Schedule;
use super::subscriptions::Subscriptions;
use super::subsystems::Subsystems;
use super::timers::Timers;
use super::unit::Part;
use super::{ClassDefaults, Instance, LevelId, Limits, PanicPolicy, Transform, WorldKind};
use crate::reflect::ClassRegistry;
use crate::storage::{NO_SLOT, Store, WorldId};

/// The stage as the framework sees it. Each file of this folder adds the methods of its topic.
pub(crate) type Core = Store<State, dyn Instance>;

pub(crate) struct State {
    pub kind: WorldKind,
    pub registry: Arc<ClassRegistry>,
    pub policy: PanicPolicy,
    pub limits: Limits,
    pub pulse: Option<Arc<super::Pulse>>,
    pub class_defaults: ClassDefaults,
    /// The actor that the innermost actor or component context stands for.
    pub(super) current_slot: u32,
    pub(super) current_part: Part,
    /// These two have a row for each slot of the arena, and `masks` one for each block.
    pub(super) transforms: Vec<Transform>,
    pub(super) records: Vec<Record>,
    pub(super) masks: Vec<Masks>,
    pub(super) classes: Classes,
    pub(super) added: AddedComponents,
    pub(super) levels: Levels,
    pub(super) names: Names,
    pub(super) abandoned: Abandoned,
    pub(super) dispatch: Dispatch,
    pub(super) clock: Clock,
    pub(super) schedule: Schedule,
    pub(super) timers: Timers,
    pub(super) subscriptions: Subscriptions,
    pub(super) subsystems: Subsystems,
    pub(super) construction: Construction,
    pub(super) objects: Objects,
    pub(super) marker: Marker,
    pub(super) collector: Collector,
    pub(super) faults: Faults,
    pub(super) taps: Vec<Tap>,
    /// The host's data, and the state of higher folders under their private types.
    pub resources: Resources,
}

impl Core {
    pub fn create(
        kind: WorldKind,
        registry: Arc<ClassRegistry>,
        policy: PanicPolicy,
        limits: Limits,
        resources: Resources,
    ) -> Box<Self> {
        let world = WorldId::unique();
        let state = State {
            kind,
            registry,
            policy,
            limits,
            class_defaults: ClassDefaults::default(),
            pulse: None,
            current_slot: NO_SLOT,
            current_part: Part::ACTOR,
            transforms: Vec::new(),
            records: Vec::new(),
            masks: Vec::new(),
            classes: Classes::default(),
            added: AddedComponents::default(),
            levels: Levels::new(world),
            names: Names::default(),
            abandoned: Abandoned::default(),
            dispatch: Dispatch::default(),
            clock: Clock::default(),
            schedule: Schedule::default(),
            timers: Timers::new(world),
            subscriptions: Subscriptions::new(world),
            subsystems: Subsystems::default(),
            construction: Construction::default(),
            objects: Objects::new(world),
            marker: Marker::default(),
            collector: Collector::default(),
            faults: Faults::default(),
            taps: Vec::new(),
            resources,
        };
        Self::boxed(world, state)
    }
}

/// Everything that gameplay may do.
///
/// A [`World`](crate::World) and every context deref to it, so a helper that takes `&mut Stage`
/// serves hooks, tests and the host alike. Its methods come from the `..Ops` traits, which the
/// prelude exports.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Spark;
/// impl ActorHooks for Spark {}
///
/// fn burst(stage: &mut Stage, at: Vec3) {
///     for _ in 0..3 {
///         stage.spawn(Spark::builder().at(at));
///     }
/// }
///
/// let mut world = World::new();
/// burst(&mut world, Vec3::ZERO);
/// assert_eq!(world.iter::<Spark>().count(), 3);
/// ```
///
/// The type is unsized, so that no hook can swap or replace the world it runs in.
#[derive(RefCastCustom)]
#[repr(transparent)]
pub struct Stage(pub(crate) Core);

impl Stage {
    #[ref_cast_custom]
    #[inline]
    pub(crate) fn of(core: &Core) -> &Self;

    #[ref_cast_custom]
    #[inline]
    pub(crate) fn of_mut(core: &mut Core) -> &mut Self;
}

impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stage")
            .field("kind", &self.0.state.kind)
            .field("frame", &self.0.state.clock.frame)
            .finish_non_exhaustive()
    }
}

/// Seals [`HasStage`].
pub trait Holder {
    #[doc(hidden)]
    fn __stage(&self) -> &Stage;
    #[doc(hidden)]
    fn __stage_mut(&mut self) -> &mut Stage;
}

/// A [`Stage`], or what holds one: a [`World`](crate::World) or a context.
///
/// The `..Ops` traits are implemented for all of these, and not only for `Stage`, so that a call
/// may borrow the context in its arguments: `ctx.destroy(ctx.id())`.
pub trait HasStage: Holder {
    /// The stage, for generic code to hand to a helper.
    #[inline]
    fn stage(&self) -> &Stage {
        self.__stage()
    }

    /// The same, to change it.
    #[inline]
    fn stage_mut(&mut self) -> &mut Stage {
        self.__stage_mut()
    }
}

impl<T: Holder + ?Sized> HasStage for T {}

impl Holder for Stage {
    #[inline]
    fn __stage(&self) -> &Stage {
        self
    }

    #[inline]
    fn __stage_mut(&mut self) -> &mut Stage {
        self
    }
}

/// The short way from a holder to the framework's side of it.
pub(crate) trait CoreOf: Holder {
    #[inline]
    fn core(&self) -> &Core {
        &self.__stage().0
    }

    #[inline]
    fn core_mut(&mut self) -> &mut Core {
        &mut self.__stage_mut().0
    }
}

impl<T: Holder + ?Sized> CoreOf for T {}

/// Facts about the world as a whole.
pub trait WorldOps: HasStage {
    /// What the world is for.
    fn world_kind(&self) -> WorldKind {
        self.core().state.kind
    }

    /// The classes that it knows by name.
    fn registry(&self) -> &ClassRegistry {
        &self.core().state.registry
    }

    /// Whether [`World::begin_play`](crate::World::begin_play) has reached its begin pass.
    fn has_begun_play(&self) -> bool {
        self.core().state.levels.playing
    }

    /// The level that lasts as long as the map, where an actor without an owner goes.
    fn persistent_level(&self) -> LevelId {
        self.core().level_id(self.core().state.levels.persistent)
    }

    /// Every level, those that are streaming in or out included, with the persistent one first.
    fn levels(&self) -> impl Iterator<Item = LevelId> {
        self.core()
            .levels()
            .map(|level| self.core().level_id(level))
    }
}

impl<T: HasStage + ?Sized> WorldOps for T {}
