//! An untagged enum tells its variants apart by the classes of their references, wherever it goes.

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Actor, Default)]
struct Hatch;
impl ActorHooks for Hatch {}

#[derive(Actor, Default)]
struct Bulb;
impl ActorHooks for Bulb {}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
#[serde(untagged)]
enum Wire {
    Hatch(Handle<Hatch>),
    Bulb(Handle<Bulb>),
    Other(ActorId),
}

#[derive(Actor, Default)]
struct Panel {
    #[property]
    wires: Vec<Wire>,
}
impl ActorHooks for Panel {}

fn wired() -> World {
    let text = r#"(format: 1,
        archetypes: {"Wired": (class: "Panel", properties: {"wires": ["bulb", "panel"]})},
        actors: [(name: "bulb", class: "Bulb"), (name: "panel", class: "Wired")])"#;
    let mut world = World::new();
    world
        .load_map(&LevelFile::from_text(text).unwrap())
        .unwrap();
    world
}

#[track_caller]
fn assert_wired(world: &World, panels: usize) {
    assert_eq!(world.iter::<Panel>().count(), panels);
    for (_, Panel { wires }) in world.iter() {
        assert!(
            matches!(wires[..], [Wire::Bulb(_), Wire::Other(_)]),
            "{wires:?}"
        );
    }
}

#[test]
fn in_a_copied_level() {
    let mut world = wired();
    world.duplicate_level(world.persistent_level()).unwrap();
    assert_wired(&world, 2);
}

#[test]
fn in_a_copied_actor_whose_target_stays_behind_or_is_dead() {
    let mut world = wired();
    world.duplicate(world.find("panel")).unwrap();
    world.destroy(world.find("bulb"));
    world.duplicate(world.find("panel")).unwrap();
    assert_wired(&world, 3);
}

#[test]
fn in_a_spawn_from_an_archetype() {
    let mut world = wired();
    world.try_spawn(ClassBuilder::new("Wired")).unwrap();
    assert_wired(&world, 2);
}

#[test]
fn in_a_save() {
    let mut world = wired();
    let file = world.save_level(world.persistent_level()).unwrap();
    world.add_level(&file).unwrap();
    assert_wired(&world, 2);
}
