//! The hook traits that users implement.

#![allow(
    unused_variables,
    reason = "editors copy these names into the user's impl"
)]

use std::any::TypeId;

use super::context::{ActorContext, ComponentContext, DuplicateContext, SubsystemContext};
use super::gizmos::Gizmos;
use super::hook::EndPlayReason;
use crate::reflect::{LoadContext, LoadError};
use crate::stage::CoreOf;
use crate::stage::gc::DestroyContext;

/// The hooks that actors, components and objects share. None of them reaches another object.
macro_rules! collected_hooks {
    () => {
        /// Runs on a copy, before its `post_load`.
        #[doc(alias = "PostDuplicate")]
        fn post_duplicate(&mut self, copy: &mut DuplicateContext) {}

        /// Runs on what was loaded or copied, once every value of its level is set and before
        /// anything is registered. This is the place to migrate old data: see [`LoadContext`].
        ///
        /// # Errors
        ///
        /// An error fails the whole load, and leaves the world as it was.
        #[doc(alias = "PostLoad")]
        fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
            Ok(())
        }

        /// Runs in the collector, some time after it has left the world. Start to release what it
        /// holds outside the world here.
        #[doc(alias = "BeginDestroy")]
        fn begin_destroy(&mut self, gc: &mut DestroyContext) {}

        /// Asked in each pass of the collector after `begin_destroy`. While it returns `false`,
        /// the value stays in memory, as does the rest of its actor.
        #[doc(alias = "IsReadyForFinishDestroy")]
        fn is_ready_for_finish_destroy(&mut self, gc: &mut DestroyContext) -> bool {
            true
        }

        /// The last hook, just before `Drop`.
        #[doc(alias = "FinishDestroy")]
        fn finish_destroy(&mut self, gc: &mut DestroyContext) {}
    };
}

/// The hooks of an actor. Write those you need.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor)]
/// struct Rocket {
///     #[init(10.0)]
///     speed: f32,
/// }
///
/// impl ActorHooks for Rocket {
///     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
///         ctx.set_life_span(2.0);
///     }
///
///     fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
///         ctx.translate(ctx.transform().forward() * self.speed * dt);
///     }
/// }
///
/// let mut world = World::new();
/// world.begin_play();
/// let rocket = world.spawn(Rocket::builder());
/// world.tick(1.0);
/// assert_eq!(world.transform_of(rocket)?.translation.x, 10.0);
/// world.tick(1.0);
/// assert!(!world.is_alive(rocket));
/// # Ok::<(), AccessError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `ActorHooks` impl",
    label = "every actor needs one, even without hooks",
    note = "add `impl ActorHooks for {Self} {{}}`"
)]
pub trait ActorHooks: Sized + Send + 'static {
    /// Runs on a spawned actor, once its components are registered and before the builder's
    /// values are applied.
    #[doc(alias = "PostActorCreated")]
    fn post_actor_created(&mut self, ctx: &mut ActorContext<Self>) {}

    /// Derives properties and structure from the actor's other properties, which are all set by
    /// now. Build other state in `post_initialize_components`.
    #[doc(alias = "OnConstruction", alias = "ConstructionScript")]
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {}

    /// [`set_property`](crate::PropertyOps::set_property), the console or the editor has written
    /// the value at `path`, such as `range`, `health.max` or `stats.range[2]`. In the editor, a
    /// rerun of `on_construction` follows. Loads, builders, config and undo do not run this hook.
    #[doc(alias = "PostEditChangeProperty")]
    fn post_property_changed(&mut self, ctx: &mut ActorContext<Self>, path: &str) {}

    /// Runs before the components' `initialize_component`.
    #[doc(alias = "PreInitializeComponents")]
    fn pre_initialize_components(&mut self, ctx: &mut ActorContext<Self>) {}

    /// Runs after the components' `initialize_component`.
    #[doc(alias = "PostInitializeComponents")]
    fn post_initialize_components(&mut self, ctx: &mut ActorContext<Self>) {}

    /// Play starts. Its components have begun, and every actor of its level is initialized.
    #[doc(alias = "BeginPlay")]
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {}

    /// Runs in every frame after the one of its spawn, with the seconds since its last tick.
    ///
    /// Writing this hook is what makes a class tick. A class without it costs nothing per frame.
    #[doc(alias = "Tick")]
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.core_mut().state.note_default_tick(TypeId::of::<Self>());
    }

    /// It has been [kept](crate::ActorOps::keep_on_travel) through a seamless travel, and the new
    /// map's actors are being initialized. It gets no other hook again.
    #[doc(alias = "PostSeamlessTravel")]
    fn post_seamless_travel(&mut self, ctx: &mut ActorContext<Self>) {}

    /// Play ends. Runs exactly once if `begin_play` did. Handles to the actor are already gone,
    /// but it still has its components and its transform.
    #[doc(alias = "EndPlay")]
    fn end_play(&mut self, ctx: &mut ActorContext<Self>, reason: EndPlayReason) {}

    /// Runs after `end_play`, only for [`EndPlayReason::Destroyed`], and also if the actor never
    /// began play.
    #[doc(alias = "Destroyed")]
    fn destroyed(&mut self, ctx: &mut ActorContext<Self>) {}

    /// Draws the shapes that stand for the actor in the editor's page. [`Gizmos`] has an example. It
    /// runs between frames, and only while a page shows the actor's world. An actor that draws
    /// nothing, and whose components draw nothing, gets a marker in the colour of its class.
    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        gizmos.default_calls += 1;
    }

    collected_hooks!();
}

/// The hooks of a component. Write those you need.
///
/// Each runs on an actor's components in order of declaration, added components last; on the way
/// out, in reverse.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Component, Default)]
/// struct Fall;
///
/// impl ComponentHooks for Fall {
///     fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
///         ctx.translate(Vec3::NEG_Z * dt);
///     }
/// }
///
/// #[derive(Actor, Default)]
/// struct Leaf {
///     #[component]
///     fall: Fall,
/// }
/// impl ActorHooks for Leaf {}
///
/// let mut world = World::new();
/// world.begin_play();
/// let leaf = world.spawn(Leaf::builder());
/// world.tick(0.5);
/// assert_eq!(world.transform_of(leaf)?.translation.z, -0.5);
/// # Ok::<(), AccessError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `ComponentHooks` impl",
    label = "every component needs one, even without hooks",
    note = "add `impl ComponentHooks for {Self} {{}}`"
)]
pub trait ComponentHooks: Sized + Send + 'static {
    /// It enters a world, also one that is only being edited.
    #[doc(alias = "OnRegister")]
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {}

    /// One of its properties was set by path. It runs just before
    /// [the actor's hook](ActorHooks::post_property_changed), and `path` is without the component's
    /// name: `max`, where the actor gets `health.max`.
    #[doc(alias = "PostEditChangeProperty")]
    fn post_property_changed(&mut self, ctx: &mut ComponentContext<Self>, path: &str) {}

    /// Runs between its actor's `pre_initialize_components` and `post_initialize_components`.
    #[doc(alias = "InitializeComponent")]
    fn initialize_component(&mut self, ctx: &mut ComponentContext<Self>) {}

    /// Play starts, just before it does for the actor.
    #[doc(alias = "BeginPlay")]
    fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {}

    /// Runs right after its actor's tick, unless its class names another group or `tick_after`.
    ///
    /// Writing this hook is what makes a class tick, whether or not the actor does.
    #[doc(alias = "TickComponent")]
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
        ctx.core_mut().state.note_default_tick(TypeId::of::<Self>());
    }

    /// Play ends, just after it does for the actor. Runs exactly once if `begin_play` did.
    #[doc(alias = "EndPlay")]
    fn end_play(&mut self, ctx: &mut ComponentContext<Self>, reason: EndPlayReason) {}

    /// Runs exactly once if `initialize_component` did.
    #[doc(alias = "UninitializeComponent")]
    fn uninitialize_component(&mut self, ctx: &mut ComponentContext<Self>) {}

    /// Runs exactly once if `on_register` did.
    #[doc(alias = "OnUnregister")]
    fn on_unregister(&mut self, ctx: &mut ComponentContext<Self>) {}

    /// Adds to the shapes that [its actor draws](ActorHooks::draw_gizmos), in the actor's space.
    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        gizmos.default_calls += 1;
    }

    collected_hooks!();
}

/// The hooks of an object. Write those you need. [`ObjectOps`](crate::ObjectOps) has an example.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `ObjectHooks` impl",
    label = "every object needs one, even without hooks",
    note = "add `impl ObjectHooks for {Self} {{}}`"
)]
pub trait ObjectHooks: Sized + Send + 'static {
    collected_hooks!();
}

/// The hooks of a subsystem, in the order in which they run. Write those you need.
///
/// Subsystems go through each hook in order of `after(..)`, then of name, and stop in reverse.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Subsystem, Default)]
/// struct Census {
///     born: u32,
/// }
///
/// impl SubsystemHooks for Census {
///     fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
///         ctx.subscribe_all(|census, _, _: &Event<ActorSpawned>| census.born += 1);
///     }
/// }
/// # #[derive(Actor, Default)]
/// # struct Sheep;
/// # impl ActorHooks for Sheep {}
///
/// let mut world = World::new();
/// world.spawn(Sheep::builder());
/// assert_eq!(world.subsystem::<Census>()?.born, 1);
/// # Ok::<(), AccessError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `SubsystemHooks` impl",
    label = "every subsystem needs one, even without hooks",
    note = "add `impl SubsystemHooks for {Self} {{}}`"
)]
pub trait SubsystemHooks: Sized + Send + 'static {
    /// Runs when a [saved game](crate::SaveGame) is loaded, on a new instance that has the saved
    /// values. This is the place to migrate old data: see [`LoadContext`].
    ///
    /// In the `World` scope, that instance then starts. In the `GameInstance` scope, its properties
    /// are copied into the subsystem that is running, and it is dropped.
    ///
    /// # Errors
    ///
    /// An error fails the whole load, and leaves the world as it was.
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        Ok(())
    }

    /// Whether this world gets the subsystem. If not, it is dropped without another hook.
    #[doc(alias = "ShouldCreateSubsystem")]
    fn should_create(&mut self, ctx: &mut SubsystemContext<Self>) -> bool {
        true
    }

    /// It starts. The subsystems that it comes after have started.
    #[doc(alias = "Initialize")]
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {}

    /// A level's actors are constructed and about to be initialized. Runs for each level.
    #[doc(alias = "InitializeActorsForPlay")]
    fn initialize_actors_for_play(&mut self, ctx: &mut SubsystemContext<Self>) {}

    /// The map's actors are initialized and about to begin play.
    #[doc(alias = "OnWorldBeginPlay")]
    fn before_begin_play(&mut self, ctx: &mut SubsystemContext<Self>) {}

    /// The map's actors have begun play.
    fn after_begin_play(&mut self, ctx: &mut SubsystemContext<Self>) {}

    /// Runs in every frame, after the timers and before the `PostUpdateWork` group. If the class names
    /// a `tick_group`, it runs at the start of that group instead.
    fn tick(&mut self, ctx: &mut SubsystemContext<Self>, dt: f32) {
        ctx.core_mut().state.note_default_tick(TypeId::of::<Self>());
    }

    /// It stops, after the actors have ended. Runs exactly once if `initialize` did.
    #[doc(alias = "Deinitialize")]
    fn deinitialize(&mut self, ctx: &mut SubsystemContext<Self>) {}
}
