//! An actor and a component that print each of their hooks, from inside the hook.

use lifecycle_core::prelude::*;

/// Prints `[actor][value] HookName`, with Unreal's names.
#[derive(Actor)]
pub struct Probe {
    /// Shows from which hook on a value can be seen.
    #[expose_on_spawn]
    pub value: i32,
    #[component]
    sensor: Sensor,
    /// A copy of the actor's name, for the hooks that have no actor context.
    name: String,
}

impl Probe {
    fn log(&self, hook: &str) {
        println!("[{}][{}] {hook}", self.name, self.value);
    }
}

impl Default for Probe {
    fn default() -> Self {
        let probe = Self {
            value: 0,
            sensor: Sensor::default(),
            name: "Probe".into(),
        };
        probe.log("Constructor");
        probe
    }
}

impl ActorHooks for Probe {
    fn post_actor_created(&mut self, ctx: &mut ActorContext<Self>) {
        self.name = ctx.own_info().name().into();
        self.log("PostActorCreated");
    }

    fn post_duplicate(&mut self, _: &mut DuplicateContext) {
        self.log("PostDuplicate");
    }

    fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
        self.log("PostLoad");
        Ok(())
    }

    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        self.name = ctx.own_info().name().into();
        self.log("OnConstruction");
    }

    fn pre_initialize_components(&mut self, _: &mut ActorContext<Self>) {
        self.log("PreInitializeComponents");
    }

    fn post_initialize_components(&mut self, _: &mut ActorContext<Self>) {
        self.log("PostInitializeComponents");
    }

    fn begin_play(&mut self, _: &mut ActorContext<Self>) {
        self.log("BeginPlay");
    }

    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
        self.log("Tick");
    }

    fn end_play(&mut self, _: &mut ActorContext<Self>, reason: EndPlayReason) {
        self.log(&format!("EndPlay({reason:?})"));
    }

    fn destroyed(&mut self, _: &mut ActorContext<Self>) {
        self.log("Destroyed");
    }

    fn begin_destroy(&mut self, _: &mut DestroyContext) {
        self.log("BeginDestroy");
    }

    fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
        self.log("IsReadyForFinishDestroy");
        true
    }

    fn finish_destroy(&mut self, _: &mut DestroyContext) {
        self.log("FinishDestroy");
    }
}

/// Prints `[actor.sensor][ticks] HookName`, indented.
#[derive(Component)]
struct Sensor {
    ticks: u32,
    #[init("Probe".into())]
    actor: String,
}

impl Sensor {
    fn log(&self, hook: &str) {
        println!("    [{}.sensor][{}] {hook}", self.actor, self.ticks);
    }
}

impl ComponentHooks for Sensor {
    fn post_duplicate(&mut self, _: &mut DuplicateContext) {
        self.log("PostDuplicate");
    }

    fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
        self.log("PostLoad");
        Ok(())
    }

    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        self.actor = ctx.own_info().name().into();
        self.log("OnRegister");
    }

    fn initialize_component(&mut self, _: &mut ComponentContext<Self>) {
        self.log("InitializeComponent");
    }

    fn begin_play(&mut self, _: &mut ComponentContext<Self>) {
        self.log("BeginPlay");
    }

    fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {
        self.ticks += 1;
        self.log("TickComponent");
    }

    fn end_play(&mut self, _: &mut ComponentContext<Self>, reason: EndPlayReason) {
        self.log(&format!("EndPlay({reason:?})"));
    }

    fn uninitialize_component(&mut self, _: &mut ComponentContext<Self>) {
        self.log("UninitializeComponent");
    }

    fn on_unregister(&mut self, _: &mut ComponentContext<Self>) {
        self.log("OnUnregister");
    }

    fn begin_destroy(&mut self, _: &mut DestroyContext) {
        self.log("BeginDestroy");
    }

    fn finish_destroy(&mut self, _: &mut DestroyContext) {
        self.log("FinishDestroy");
    }
}
