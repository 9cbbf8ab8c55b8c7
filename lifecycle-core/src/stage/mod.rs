//! Everything that a hook can do, and the machinery that runs hooks.
//!
//! It owns [`State`], a world's tables, and may touch `storage` and `reflect`. Each folder owns
//! some of the tables and keeps their fields private, so that others go through their methods. The
//! two small tables, resources and subsystems, and the generator are files of this folder.
//!
//! | Folder | Job |
//! |---|---|
//! | `class` | What a derive implements, and what a world keeps for each class |
//! | `actor` | What is kept for each actor |
//! | `levels` | Which actors are in which level, and how far each level has come |
//! | `dispatch` | Running user code: loans, mailboxes and panics |
//! | `lifecycle` | The order of hooks: spawning, a level's passes, construction and destroying |
//! | `tick` | The clock, the schedule and the tick loops |
//! | `events` | Subscriptions, timers and life spans |
//! | `gc` | The collector, and objects |
//! | `diagnostics` | Faults, the recorder, and the hook that is running |
//! | `ops` | The public `..Ops` traits |

mod actor;
mod class;
mod diagnostics;
mod dispatch;
mod error;
mod events;
mod gc;
mod levels;
mod lifecycle;
mod ops;
mod random;
mod resources;
mod settings;
mod state;
mod subsystems;
mod successor;
mod tick;

pub use actor::{
    ActorInfo, ActorState, ComponentId, Origin, SoftHandle, Transform, TransformChange,
    TransformWatch,
};
pub use class::{
    Actor, ActorContext, ActorHooks, ActorKind, AnyContext, Bundle, Component, ComponentContext,
    ComponentField, ComponentHooks, ComponentKind, ComponentSlice, ComponentTypeVisitor,
    ComponentVisitor, Construct, DuplicateContext, EndPlayReason, Hook, Object, ObjectHooks,
    ObjectKind, Subsystem, SubsystemContext, SubsystemHooks, SubsystemKind, actor_class,
    component_class, component_field, object_class, start_after, subsystem_class, tick_after,
};
pub use diagnostics::{Fault, HookRecord, Recorder, Recording};
pub use error::{AccessError, AttachError, ComponentError, NameError, PropertyError, SpawnError};
pub use events::saved_timer;
pub use events::{ActorDestroyed, ActorSpawned, EndedPlay, Event, Subscription, Timer, TimerId};
pub use gc::{DestroyContext, Root};
pub use levels::LevelId;
pub use lifecycle::{
    Attach, Deferred, Setup, Spawn, SpawnBuilder, SpawnOptions, Spawned, Then, start_spawn,
};
pub use ops::{
    AccessOps, ActorOps, AttachOps, CallOps, ComponentOps, EventOps, HandlerOps, InterfaceOps,
    ObjectOps, ResourceOps, SpawnOps, SubsystemOps, TagOps, TimeOps, WorldOps,
};
pub use ops::{FindOps, MoveOps, RandomOps, UpdateOps};
pub use random::Random;
pub use settings::{Limits, PanicPolicy, WorldKind};
pub use state::{HasStage, Stage};

pub(crate) use actor::{AddedBy, Link, TagSource, check_member_name, check_name};
pub(crate) use class::{ClassDefaults, ConstructorSamples, Instance, LoadHook, Sample};
#[cfg(feature = "editor")]
pub(crate) use diagnostics::Noted;
pub(crate) use diagnostics::RecordTarget;
#[cfg(feature = "engine")]
pub(crate) use diagnostics::{HookWatch, RunningHook};
pub(crate) use dispatch::panic_message;
pub(crate) use gc::KeepAlive;
pub(crate) use levels::LevelIndex;
pub(crate) use lifecycle::DeferredBy;
pub(crate) use resources::Resources;
pub(crate) use state::{Core, CoreOf, Holder};
pub(crate) use tick::{TimetableRow, nanos, seconds};

pub use class::Gizmos;
#[cfg(feature = "ui")]
pub(crate) use class::{Gizmo, GizmoShape};
pub use ops::ResumeOps;
pub(crate) use {
    actor::Part,
    events::{TimerKind, TimerOwner, TimerState, TimerToResume},
    gc::{CollectorState, ObjectState, ObjectsState},
    levels::LevelsState,
    lifecycle::{Resume, TransientSlot, copy_properties},
    tick::{ClockState, PartTick},
};

use state::State;
use subsystems::{SubsystemId, Subsystems};
