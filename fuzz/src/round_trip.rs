//! What has been accepted is written as text that reads as the same.

use std::collections::BTreeSet;

use lifecycle_core::prelude::*;

use crate::classes::Cart;

pub fn load(text: &str) -> World {
    let mut world = World::new();
    let loaded = LevelFile::from_text(text).and_then(|file| world.load_map(&file));
    loaded.unwrap_or_else(|error| panic!("{error}\nin\n{text}"));
    world
}

/// The path and text of each property.
pub fn properties(world: &World, actor: ActorId) -> Vec<(String, String)> {
    let paths = world.properties(actor).unwrap().into_iter();
    paths
        .map(|(path, _)| (path.clone(), world.property(actor, &path).unwrap()))
        .collect()
}

/// An actor's plain data, by a way that shares no code with the writer under test.
pub fn data(world: &World, actor: ActorId) -> Option<String> {
    let cart = world.get(world.cast::<Cart>(actor)?).unwrap();
    Some(format!("{cart:?}"))
}

/// Saves, loads and saves: the actors and the text must be the same.
pub fn level(world: &World) {
    let save = |world: &World| {
        world
            .save_level(world.persistent_level())
            .unwrap()
            .to_text()
    };
    // A save puts what a construction has spawned behind its maker, so the order may change.
    let actors = |world: &World| -> BTreeSet<_> {
        let describe = |actor| {
            let info = world.info(actor).unwrap();
            let name = info.name().into_owned();
            (name, info.class().name(), data(world, actor))
        };
        world.actors().map(describe).collect()
    };
    let text = save(world);
    let again = load(&text);
    assert_eq!(actors(&again), actors(world), "in\n{text}");
    assert_eq!(save(&again), text);
}
