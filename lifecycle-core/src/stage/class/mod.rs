//! What a derive implements, and what a world keeps for each class.
//!
//! It owns [`Classes`] and [`ClassDefaults`]. It may add pools to the arena and tell the schedule of
//! them. The order of hooks is decided in `lifecycle/`, not here.

mod bundle;
mod context;
mod defaults;
mod derived;
mod gizmos;
mod hook;
mod hooks;
mod instance;
mod samples;
mod table;
mod vtable;

pub use bundle::Bundle;
pub(crate) use context::callee_of;
pub use context::{
    ActorContext, AnyContext, ComponentContext, DuplicateContext, OnActor, SubsystemContext, Typed,
};
pub(crate) use defaults::ClassDefaults;
pub use derived::{
    Actor, Component, ComponentField, ComponentSlice, ComponentTypeVisitor, ComponentVisitor,
    Construct, Object, Subsystem, actor_class, component_class, component_field, object_class,
    start_after, subsystem_class, tick_after,
};
pub use gizmos::Gizmos;
#[cfg(feature = "ui")]
pub(crate) use gizmos::{Gizmo, GizmoShape};
pub use hook::{EndPlayReason, Hook};
pub use hooks::{ActorHooks, ComponentHooks, ObjectHooks, SubsystemHooks};
pub use instance::{
    ActorKind, ComponentKind, HookCall, Instance, Kind, LoadHook, ObjectKind, SubsystemKind,
};
pub(crate) use samples::{ConstructorSamples, Sample};
pub(crate) use table::{ClassLayout, Classes, group_of};
pub(crate) use vtable::HookRunners;
