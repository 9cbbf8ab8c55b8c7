//! The classes that the tests share.

use lifecycle_core::prelude::*;
use lifecycle_core::{EngineBuilder, WorldBuilder};

/// Takes hits.
#[derive(Component)]
#[component(version = 3)]
pub struct Armor {
    /// How many it takes.
    #[property]
    #[init(5)]
    pub plates: u32,
}

impl ComponentHooks for Armor {
    fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {}
}

#[derive(Component, Default)]
pub struct Paint;
impl ComponentHooks for Paint {}

#[derive(Actor, Default)]
pub struct Shell;
impl ActorHooks for Shell {}

#[derive(Actor, Default)]
pub struct Tank {
    #[expose_on_spawn]
    pub fires: bool,
    #[component]
    pub armor: Armor,
}

impl ActorHooks for Tank {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if std::mem::take(&mut self.fires) {
            ctx.spawn(Shell::builder().named("shell"));
        }
    }
}

#[derive(Subsystem, Default)]
pub struct Referee;
impl SubsystemHooks for Referee {}

pub fn world() -> WorldBuilder {
    let mut registry = ClassRegistry::new();
    registry.add::<Tank>().add::<Shell>().add::<Paint>();
    World::builder().registry(registry)
}

pub fn engine(args: &[&str]) -> EngineBuilder {
    let builder = Engine::builder("tanks").unlinked().args(args);
    builder.class::<Tank>().class::<Shell>().class::<Referee>()
}

/// Boots, runs and exits. An error comes with its exit code.
pub fn run(builder: EngineBuilder) -> Result<(), (u8, String)> {
    let mut engine = builder.boot().unwrap();
    while engine.tick() {}
    engine.shut_down().map_err(|it| (it.code(), it.to_string()))
}
