//! The stage, and the state behind it.

use std::fmt;
use std::sync::Arc;

use ref_cast::{RefCastCustom, ref_cast_custom};

use super::actor::Actors;
use super::class::{ClassDefaults, Classes, ConstructorSamples, Instance};
use super::diagnostics::{ChangeNotes, FaultLog, HookWatch, Recorders};
use super::dispatch::Dispatch;
use super::events::{Subscriptions, Timers};
use super::gc::{Collector, Objects};
use super::levels::Levels;
use super::lifecycle::{Abandoned, Construction, Resume};
use super::tick::{Clock, Schedule};
use super::{Limits, PanicPolicy, Random, Resources, Subsystems, WorldKind};
use crate::reflect::ClassRegistry;
use crate::storage::{Store, WorldId};

/// The stage as the framework sees it: the arena with the actors' values, beside the [`State`].
///
/// A method belongs on `Core` only if it can run user code, or needs the arena. Any other belongs on
/// its table, or on `State` if it spans several.
pub(crate) type Core = Store<State, dyn Instance>;

/// A world's settings and tables. Each table keeps its fields to its own folder.
pub(crate) struct State {
    pub kind: WorldKind,
    pub registry: Arc<ClassRegistry>,
    pub policy: PanicPolicy,
    pub limits: Limits,
    pub class_defaults: ClassDefaults,
    pub samples: ConstructorSamples,
    pub(super) classes: Classes,
    pub actors: Actors,
    pub levels: Levels,
    pub dispatch: Dispatch,
    pub construction: Construction,
    pub(super) abandoned: Abandoned,
    /// Set while saved actors are on their way back in.
    pub(super) resume: Option<Box<Resume>>,
    pub clock: Clock,
    pub random: Random,
    pub(super) schedule: Schedule,
    pub(super) timers: Timers,
    pub(super) subscriptions: Subscriptions,
    pub subsystems: Subsystems,
    pub objects: Objects,
    pub collector: Collector,
    pub faults: FaultLog,
    pub recorders: Recorders,
    pub watch: HookWatch,
    #[cfg(feature = "ui")]
    pub tick_times: super::diagnostics::TickTimes,
    pub notes: ChangeNotes,
    /// The host's data, and the state of later folders under their private types.
    pub resources: Resources,
}

impl Core {
    /// An empty stage with a new world id. Its subsystems have not started.
    pub fn create(
        kind: WorldKind,
        registry: Arc<ClassRegistry>,
        policy: PanicPolicy,
        limits: Limits,
        resources: Resources,
    ) -> Box<Self> {
        let world = WorldId::unique();
        let faults = FaultLog::new(limits.max_faults);
        let state = State {
            kind,
            registry,
            policy,
            limits,
            class_defaults: ClassDefaults::default(),
            samples: ConstructorSamples::default(),
            classes: Classes::default(),
            actors: Actors::new(),
            levels: Levels::new(world),
            dispatch: Dispatch::new(),
            construction: Construction::default(),
            abandoned: Abandoned::default(),
            resume: None,
            clock: Clock::default(),
            random: Random::new(faults.inbox()),
            schedule: Schedule::default(),
            timers: Timers::new(world),
            subscriptions: Subscriptions::new(world),
            subsystems: Subsystems::default(),
            objects: Objects::new(world),
            collector: Collector::default(),
            faults,
            recorders: Recorders::default(),
            watch: HookWatch::default(),
            #[cfg(feature = "ui")]
            tick_times: None,
            notes: ChangeNotes::default(),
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
            .field("frame", &self.0.state.clock.frame_number())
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

/// Gives the framework the [`Core`] behind a world, a stage or a context.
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
