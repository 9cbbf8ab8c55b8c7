//! Unreal Engine's actor model for Rust: derive a class, write the hooks it needs, and the world
//! runs every phase in one documented order.
//!
//! ```
//! use lifecycle_core::prelude::*;
//!
//! /// Counts down, and goes off.
//! #[derive(Actor)]
//! struct Grenade {
//!     #[expose_on_spawn]
//!     #[init(3.0)]
//!     fuse: f32,
//! }
//!
//! impl ActorHooks for Grenade {
//!     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
//!         ctx.set_timer(Timer::after(self.fuse), |_, ctx| ctx.destroy_self());
//!     }
//! }
//!
//! let mut world = World::new();
//! world.begin_play();
//! let grenade = world.spawn(Grenade::builder().fuse(0.5).at(Vec3::X));
//! world.tick(0.5);
//! assert!(!world.is_alive(grenade));
//! ```
//!
//! | To | See |
//! |---|---|
//! | declare a class | the derives [`Actor`](macro@Actor), [`Component`](macro@Component), [`Object`](macro@Object), [`Subsystem`](macro@Subsystem) |
//! | share fields between actor classes | the derive [`Bundle`] |
//! | give a class behaviour | [`ActorHooks`], [`ComponentHooks`], [`ObjectHooks`], [`SubsystemHooks`] |
//! | run frames | [`World`] |
//! | spawn and destroy | [`SpawnOps`], [`SpawnBuilder`] |
//! | use every core | `ParallelOps`, with the default feature `engine` |
//! | act on a hook's own actor | [`ActorOps`], [`MoveOps`] |
//! | find others | [`FindOps`] |
//! | move them, or give them an owner | [`UpdateOps`] |
//! | reach others | [`AccessOps`], [`CallOps`], [`ComponentOps`], [`InterfaceOps`], [`SubsystemOps`] |
//! | attach actors, and follow their moves | [`AttachOps`], [`TransformWatch`] |
//! | tag actors, and find them | [`TagOps`] |
//! | use time and events | [`HandlerOps`], [`TimeOps`], [`EventOps`] |
//! | roll dice | [`RandomOps`], [`Random`] |
//! | load, save and stream levels | [`LevelFile`], [`World::load_map`], [`LevelOps`], [`StreamOps`], [`LoadContext`] |
//! | save and resume a whole game | [`World::save_game`], [`SaveGame`], [`ResumeOps`], [`check_resume`] |
//! | spawn a group of actors from a file | [`Prefab`] |
//! | keep shared data | [`ObjectOps`], [`Gc`] |
//! | work by name | [`ClassRegistry`], [`ClassBuilder`], [`PropertyOps`] |
//! | run a whole program | `Engine`, with the default feature `engine` |
//! | edit levels | `Editor`, with the default feature `editor` |
//! | share the host's data | [`ResourceOps`] |
//! | see and test what ran | [`Recorder`], [`World::tick_schedule`] |
//! | document classes and check levels | [`ClassDocs`], [`World::check_level`] |
//! | learn what went wrong | [`Fault`], [`PanicPolicy`], [`Limits`] |

#[cfg(feature = "editor")]
mod editor;
#[cfg(feature = "engine")]
mod engine;
mod level;
mod reflect;
#[cfg(feature = "engine")]
mod remote;
mod report;
mod stage;
mod storage;
mod world;

pub use glam;
pub use lifecycle_macros::*;

#[cfg(feature = "editor")]
pub use editor::{EditTarget, Editor, EditorError, Force, Play};
pub use level::{
    ClassBuilder, DuplicateError, LevelFile, LevelOps, LevelStreamFailed, LevelStreamedIn,
    MapLoaded, Prefab, PrefabError, PropertyOps, SaveError, Streaming, Travel, TravelFailed,
};
pub use level::{Difference, SaveFileError, SaveGame, SaveWarning};
pub use level::{StreamOps, StreamingVolume, Sublevel};
pub use reflect::{
    AnyActor, Class, ClassError, ClassKind, ClassRef, ClassRegistry, DeclaredComponent, Interface,
    LoadContext, LoadError, LoadProblem, Property, Reflect, SavedTimer, SourceLocation,
    SubsystemScope, TickGroup,
};
pub use report::{ClassDocs, SnippetError};
pub use stage::{
    AccessError, AccessOps, Actor, ActorContext, ActorDestroyed, ActorHooks, ActorInfo, ActorOps,
    ActorSpawned, ActorState, AnyContext, CallOps, Component, ComponentContext, ComponentError,
    ComponentHooks, ComponentId, ComponentOps, Deferred, DestroyContext, DuplicateContext,
    EndPlayReason, EndedPlay, Event, EventOps, Fault, HandlerOps, HasStage, Hook, InterfaceOps,
    LevelId, Limits, NameError, Object, ObjectHooks, ObjectOps, Origin, PanicPolicy, PropertyError,
    ResourceOps, Root, SoftHandle, Spawn, SpawnBuilder, SpawnError, SpawnOps, Stage, Subscription,
    Subsystem, SubsystemContext, SubsystemHooks, SubsystemOps, TimeOps, Timer, TimerId, Transform,
    WorldKind, WorldOps,
};
pub use stage::{Attach, AttachError, AttachOps, TransformChange, TransformWatch};
pub use stage::{FindOps, MoveOps, UpdateOps};
pub use stage::{Gizmos, ResumeOps};
pub use stage::{HookRecord, Recorder, Recording, TagOps};
pub use stage::{Random, RandomOps};
pub use storage::{ActorId, Gc, Handle};
pub use world::{DeferOps, World, WorldBuilder};
pub use world::{ResumeError, check_resume};
#[cfg(feature = "engine")]
pub use {
    clap,
    engine::{
        BeginFrame, Boot, BootError, BootPhase, BootTiming, CommandParameter, Config, ConfigError,
        ConsoleCommand, ConsoleError, ConsoleOps, ConsoleValue, ConsoleVariable,
        ConsoleVariableInfo, EndFrame, Engine, EngineBuilder, EngineEvent, EngineMode, ExitError,
        ExitOps, FrameStats, FrameStep, Hitch, InitComplete, LoadingPhase, Module, ModuleHooks,
        ModuleInfo, OnInit, ParallelOps, Paths, PostGarbageCollect, PreExit, PreMainInit,
        RenderContext, RenderFence, RenderOps, SamplingInput, TickerId, VariableSource, WorldKey,
    },
};

/// What gameplay code needs: `use lifecycle_core::prelude::*;`.
pub mod prelude {
    #[doc(no_inline)]
    pub use glam::{Quat, Vec2, Vec3};

    #[doc(no_inline)]
    pub use crate::StreamOps as _;
    #[doc(no_inline)]
    pub use crate::{
        AttachOps as _, FindOps as _, MoveOps as _, RandomOps as _, TagOps as _, UpdateOps as _,
    };

    #[doc(no_inline)]
    pub use crate::ResumeOps as _;
    #[cfg(feature = "engine")]
    #[doc(no_inline)]
    pub use crate::{
        Boot, BootError, BootPhase, ConsoleOps, ConsoleVariable, Engine, ExitOps, LoadingPhase,
        Module, ModuleHooks, ParallelOps, RenderOps, console_command, console_variable, on_phase,
    };

    #[doc(no_inline)]
    pub use crate::{
        AccessError, AccessOps, Actor, ActorContext, ActorDestroyed, ActorHooks, ActorId, ActorOps,
        ActorSpawned, ActorState, AnyContext, CallOps, ClassBuilder, ClassRef, ClassRegistry,
        Component, ComponentContext, ComponentHooks, ComponentId, ComponentOps, DeferOps, Deferred,
        DestroyContext, DuplicateContext, EndPlayReason, EndedPlay, Event, EventOps, Fault, Gc,
        Handle, HandlerOps, InterfaceOps, LevelFile, LevelId, LevelOps, LevelStreamFailed,
        LevelStreamedIn, LoadContext, LoadError, MapLoaded, Object, ObjectHooks, ObjectOps, Origin,
        PanicPolicy, PropertyOps, Reflect, ResourceOps, Root, SoftHandle, Spawn, SpawnBuilder,
        SpawnError, SpawnOps, Stage, Streaming, Subscription, Subsystem, SubsystemContext,
        SubsystemHooks, SubsystemOps, TickGroup, TimeOps, Timer, TimerId, Transform, Travel,
        TravelFailed, World, WorldKind, WorldOps,
    };
}

/// What generated code names. It is no part of the API, and changes with the pinned macros crate.
#[doc(hidden)]
pub mod __private {
    pub use inventory;

    #[cfg(feature = "engine")]
    pub use {
        crate::engine::console::{
            CONSOLE_COMMANDS, CONSOLE_VARIABLES, CommandOutput, ConsoleCommand, LinkedVariable,
            borrow_all, command_parameter, console_command, console_variable,
        },
        crate::engine::{
            BOOT_CALLBACKS, BootCallback, BootPhase, LoadingPhase, MODULES, Module, ModuleInfo,
            info_of, module_info,
        },
        linkme,
    };

    pub use crate::reflect::{
        Class, ClassSpec, DeclaredBundle, Flattened, Implements, MemberSpec, Members,
        PropertyField, PropertySpec, PropertyValue, Reflect, Registration, SubsystemScope,
        TickGroup, clash_of_bundles, clash_with_name, interface,
    };
    pub use crate::stage::{
        Actor, ActorHooks, ActorKind, Bundle, Component, ComponentField, ComponentHooks,
        ComponentKind, ComponentSlice, ComponentTypeVisitor, ComponentVisitor, Construct, Object,
        ObjectHooks, ObjectKind, Setup, Spawn, SpawnBuilder, SpawnOptions, Spawned, Stage,
        Subsystem, SubsystemHooks, SubsystemKind, Then, actor_class, component_class,
        component_field, object_class, saved_timer, start_after, start_spawn, subsystem_class,
        tick_after,
    };
}
