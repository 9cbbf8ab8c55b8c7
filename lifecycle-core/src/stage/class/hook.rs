//! The names of the places where user code runs.

use std::fmt;
use std::hash::Hash;

/// Declares [`Hook`] with each variant's name in Rust.
macro_rules! hooks {
    (methods { $($method:ident = $method_name:literal,)* } others { $($(#[$doc:meta])* $other:ident = $other_name:literal,)* }) => {
        /// A place where the framework runs user code.
        ///
        /// `Display` gives the name in Rust (`begin_play`), `Debug` the one in Unreal (`BeginPlay`).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Hook {
            $(#[doc = concat!("The `", $method_name, "` hook.")] $method,)*
            $($(#[$doc])* $other,)*
        }

        impl Hook {
            /// In the order of their discriminants.
            #[cfg(feature = "engine")]
            pub(crate) const ALL: &[Self] = &[$(Self::$method,)* $(Self::$other,)*];
        }

        impl fmt::Display for Hook {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$method => $method_name,)*
                    $(Self::$other => $other_name,)*
                })
            }
        }
    };
}

hooks! {
    methods {
        PostDuplicate = "post_duplicate",
        PostLoad = "post_load",
        OnRegister = "on_register",
        PostActorCreated = "post_actor_created",
        OnConstruction = "on_construction",
        PreInitializeComponents = "pre_initialize_components",
        InitializeComponent = "initialize_component",
        PostInitializeComponents = "post_initialize_components",
        BeginPlay = "begin_play",
        Tick = "tick",
        PostSeamlessTravel = "post_seamless_travel",
        EndPlay = "end_play",
        UninitializeComponent = "uninitialize_component",
        Destroyed = "destroyed",
        OnUnregister = "on_unregister",
        BeginDestroy = "begin_destroy",
        IsReadyForFinishDestroy = "is_ready_for_finish_destroy",
        FinishDestroy = "finish_destroy",
        ShouldCreate = "should_create",
        Initialize = "initialize",
        InitializeActorsForPlay = "initialize_actors_for_play",
        BeforeBeginPlay = "before_begin_play",
        AfterBeginPlay = "after_begin_play",
        Deinitialize = "deinitialize",
    }
    others {
        /// `Default::default`.
        Constructor = "the constructor",
        /// A builder's values and `with` closures being applied.
        SpawnValues = "the builder's values",
        /// The closure of a `call`, `send` or `for_each`.
        Call = "a call",
        /// A timer's handler.
        Timer = "a timer",
        /// An event's handler.
        Event = "an event handler",
        /// A closure given to `defer`.
        Deferred = "a deferred closure",
        /// A property's `Serialize` or `Deserialize` impl.
        Serde = "a property's serde impl",
        /// A `Drop` impl.
        Drop = "drop",
        // A new variant goes last, as code may rely on the discriminants of the others.
        /// The `post_property_changed` hook.
        PostPropertyChanged = "post_property_changed",
    }
}

/// Why an actor leaves its world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "EEndPlayReason")]
pub enum EndPlayReason {
    /// It was destroyed, or its life span is over. A removed component gets this too.
    Destroyed,
    /// Another map is being loaded.
    LevelTransition,
    /// Its streamed level is being removed.
    RemovedFromWorld,
    /// Play-in-editor is stopping.
    EndPlayInEditor,
    /// The engine is exiting, or the world is being dropped.
    Quit,
}
