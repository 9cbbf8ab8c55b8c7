//! The program of the crate that `.ci/install` makes: it derives, spawns, saves and loads.

#![deny(warnings, missing_docs)]
#![forbid(unsafe_code)]

use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Fuel {
    #[property]
    litres: f32,
}
impl ComponentHooks for Fuel {}

#[derive(Actor, Default)]
struct Truck {
    #[expose_on_spawn(required)]
    driver: String,
    #[expose_on_spawn]
    follows: Option<Handle<Truck>>,
    #[component]
    fuel: Fuel,
}

impl ActorHooks for Truck {
    fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {
        self.fuel.litres += dt;
    }
}

#[derive(Module, Default)]
struct Radio;
impl ModuleHooks for Radio {}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Engine::builder("convoy").args(["--fixed-step", "0.5"]).boot()?;
    assert!(engine.module::<Radio>().is_some());
    let first = engine.world_mut().spawn(Truck::builder().driver("one").named("first"));
    engine.world_mut().spawn(Truck::builder().driver("two").follows(first).named("second"));
    engine.tick();
    let world = engine.world();
    world.save_level(world.persistent_level())?.write("convoy.ron")?;

    let mut world = World::new();
    world.load_map(&LevelFile::read("convoy.ron")?)?;
    let second = world.get(world.cast::<Truck>(world.find("second")))?;
    assert_eq!((second.fuel.litres, world.get(second.follows)?.driver.as_str()), (0.5, "one"));
    Ok(())
}
