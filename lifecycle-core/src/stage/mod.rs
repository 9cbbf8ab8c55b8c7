//! Everything that a hook can do, and the machinery that runs hooks.
//!
//! Start at `phases` for the way in, `destroy` for the way out, and `dispatch` for how any piece
//! of user code is run.

mod access;
mod actor_view;
mod added;
mod builder;
mod calls;
mod class_code;
mod class_defaults;
mod classes;
mod clock;
mod components;
mod construction;
mod context;
mod deferred;
mod derived;
mod destroy;
mod dispatch;
#[cfg(feature = "editor")]
mod editing;
mod error;
mod events;
mod fault;
mod gc;
mod handlers;
mod hook;
mod hooks;
mod info;
mod instance;
mod interfaces;
mod levels;
mod mail;
mod maps;
mod members;
mod names;
mod objects;
mod own;
mod panics;
#[cfg(feature = "engine")]
mod parallel;
mod passes;
mod phases;
mod pulse;
mod rebind;
mod record;
mod recorder;
mod recording;
mod resources;
mod schedule;
mod sequence;
mod settings;
mod soft;
mod spawn;
mod state;
mod straight_line;
mod subscriptions;
mod subsystems;
mod tick;
mod timers;
mod timetable;
mod transform;
mod unit;

pub use access::AccessOps;
pub use added::ComponentId;
pub use builder::{Setup, Spawn, SpawnBuilder, SpawnOptions, Spawned, Then, start_spawn};
pub use calls::CallOps;
pub(crate) use class_defaults::ClassDefaults;
pub use clock::TimeOps;
pub use components::ComponentOps;
pub use context::{ActorContext, AnyContext, ComponentContext, SubsystemContext};
pub use deferred::Deferred;
pub use derived::{
    Actor, Component, ComponentField, ComponentSlice, ComponentTypeVisitor, ComponentVisitor,
    Construct, Subsystem, actor_class, component_class, component_field, start_after,
    subsystem_class, tick_after,
};
pub use error::{AccessError, ComponentError, NameError, SpawnError};
pub use events::{ActorDestroyed, ActorSpawned, EndedPlay, Event, EventOps};
pub use fault::Fault;
pub use gc::DestroyContext;
pub use handlers::HandlerOps;
pub use hook::{EndPlayReason, Hook};
pub use hooks::{ActorHooks, ComponentHooks, SubsystemHooks};
pub use info::ActorInfo;
pub use instance::{ActorKind, ComponentKind, SubsystemKind};
pub(crate) use instance::{Instance, LoadStep};
pub use interfaces::InterfaceOps;
pub use levels::LevelId;
pub use own::ActorOps;
pub use record::{ActorState, Origin};
pub use recorder::Recorder;
pub(crate) use recorder::Whose;
pub use recording::{HookRecord, Recording};
pub use resources::ResourceOps;
pub(crate) use resources::Resources;
pub use settings::{Limits, PanicPolicy, WorldKind};
pub use spawn::SpawnOps;
pub(crate) use state::{Core, CoreOf, Holder};
pub use state::{HasStage, Stage, WorldOps};
pub use subscriptions::Subscription;
pub use subsystems::SubsystemOps;
pub use timers::{Timer, TimerId};
pub(crate) use timetable::Turn;
pub use transform::Transform;

use crate::reflect::TickGroup;

#[cfg(feature = "engine")]
pub(crate) use clock::nanos;
pub(crate) use clock::seconds;
pub use context::DuplicateContext;
pub use derived::{Object, object_class};
pub use error::PropertyError;
pub use hooks::ObjectHooks;
pub use instance::ObjectKind;
pub(crate) use names::{check_member_name, check_name};
pub(crate) use objects::Pin;
pub use objects::{ObjectOps, Root};
pub(crate) use panics::panic_message;
pub(crate) use pulse::Pulse;
pub use soft::SoftHandle;
