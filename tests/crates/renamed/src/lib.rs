//! A crate that knows lifecycle-core by another name.

#![cfg(test)]

use engine::{Bundle, ClassRegistry, prelude::*};

mod facade {
    pub use engine as inner;
}

#[derive(Component, Default)]
#[component(crate = crate::facade::inner)]
struct Wheel {
    #[property]
    size: u8,
}

impl ComponentHooks for Wheel {}

#[derive(Bundle, Default)]
#[bundle(crate = engine)]
struct Axle {
    #[component]
    wheel: Wheel,
}

#[derive(Actor, Default)]
#[actor(crate = engine, tick_group = PostPhysics)]
struct Cart {
    #[expose_on_spawn(required)]
    load: u8,
    #[component]
    spare: Wheel,
    #[bundle]
    axle: Axle,
}

impl ActorHooks for Cart {}

#[derive(Subsystem, Default)]
#[subsystem(crate = "::engine")]
struct Traffic;

impl SubsystemHooks for Traffic {}

#[test]
fn the_crate_option_takes_a_name_a_path_or_a_string() {
    let registry = ClassRegistry::linked();
    let found = ["Cart", "Wheel", "Traffic"].map(|name| registry.find(name).unwrap());
    assert_eq!(found, [Cart::CLASS, Wheel::CLASS, Traffic::CLASS]);

    let mut world = World::new();
    let cart = world.spawn(Cart::builder().load(4));
    assert_eq!(world.get(cart).unwrap().load, 4);
}

#[derive(Actor, Default)]
#[actor(crate = engine)]
struct Wagon {
    #[bundle]
    target: fixture_strict::classes::Target,
    #[bundle]
    axle: Axle,
}

impl ActorHooks for Wagon {}

#[test]
fn a_bundle_from_another_crate_brings_its_private_fields_too() {
    let file = r#"Level(format: 1, actors: [
        (name: "w", class: "Wagon", properties: { "worth": 3, "load": 4, "armour": 5 }),
    ])"#;
    let mut world = World::new();
    world
        .load_map(&LevelFile::from_text(file).unwrap())
        .unwrap();
    let wagon = world.single::<Wagon>();
    assert_eq!(world.get(wagon).unwrap().target.bounty, 3);
    let values = ["load", "health.points"].map(|path| world.property(wagon, path).unwrap());
    assert_eq!(values, ["4", "100"]);
}

#[derive(Module, Default)]
#[module(crate = crate::facade::inner)]
struct Roads {
    is_open: bool,
}

impl ModuleHooks for Roads {}

#[on_phase(EndOfEngineInit, crate = engine)]
fn open_roads(boot: &mut Boot) -> Result<(), BootError> {
    boot.module_mut::<Roads>().unwrap().is_open = true;
    Ok(())
}

#[test]
fn modules_and_boot_callbacks_take_the_crate_option() {
    let engine = Engine::builder("renamed").boot().unwrap();
    assert!(engine.module::<Roads>().unwrap().is_open);
}
