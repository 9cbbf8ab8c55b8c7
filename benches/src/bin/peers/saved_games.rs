//! The peer of a saved game: Bevy's world serialization, with postcard as its format.

use bevy_ecs::prelude as bevy;
use bevy_ecs::reflect::AppTypeRegistry;
use bevy_world_serialization::DynamicWorld;
use bevy_world_serialization::serde::DynamicWorldSerializer;
use lifecycle_benches::Entrant;

use crate::levels::{level, level_digest, read_world};

fn to_bytes(world: &bevy::World) -> Vec<u8> {
    let registry = world.resource::<AppTypeRegistry>().read();
    let contents = DynamicWorld::from_world(world);
    let bytes = postcard::to_allocvec(&DynamicWorldSerializer::new(&contents, &registry));
    bytes.expect("the world saves")
}

fn from_bytes(bytes: &[u8]) -> bevy::World {
    read_world(&mut postcard::Deserializer::from_bytes(bytes))
}

fn bytes_digest(bytes: &[u8]) -> u64 {
    level_digest(&mut from_bytes(bytes), &[])
}

pub fn save(size: usize) -> Vec<Entrant> {
    vec![Entrant::new(
        "Bevy",
        level(size).0,
        |world| drop(to_bytes(world)),
        |world| bytes_digest(&to_bytes(world)),
    )]
}

/// Each round loads into a new world. Dropping that world is not measured.
pub fn load(size: usize) -> Vec<Entrant> {
    vec![Entrant::partly_measured(
        "Bevy",
        to_bytes(&level(size).0),
        |bytes, meter| drop(meter.measure(|| from_bytes(bytes))),
        |bytes| bytes_digest(bytes),
    )]
}
