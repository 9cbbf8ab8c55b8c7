//! A saved game of the same turrets as in the rows of [`levels`](super::levels).

use lifecycle_core::SaveGame;
use lifecycle_core::prelude::*;

use super::Row;
use super::levels::{fill_map, level_digest, row};
use crate::{Entrant, Game};

pub const SAVE: Row = row("saved game: save to bytes", save);
pub const LOAD: Row = row("saved game: load from bytes", load);

fn to_bytes(world: &World) -> Vec<u8> {
    world.save_game().expect("the game saves").to_bytes()
}

/// A new world, in which every actor has begun play.
fn from_bytes(bytes: &[u8]) -> World {
    let mut world = World::new();
    let save = SaveGame::from_bytes(bytes).expect("the bytes are a saved game");
    world.load_game(&save).expect("the game loads");
    world
}

fn bytes_digest(bytes: &[u8]) -> u64 {
    let world = from_bytes(bytes);
    level_digest(&world, world.persistent_level())
}

fn save(mut game: Game, size: usize) -> Entrant {
    fill_map(game.world(), size);
    Entrant::new(
        game.name(),
        game,
        |game| drop(to_bytes(game.world())),
        |game| bytes_digest(&to_bytes(game.world())),
    )
}

/// Each round loads into a new world. Dropping that world is not measured.
fn load(mut game: Game, size: usize) -> Entrant {
    fill_map(game.world(), size);
    Entrant::partly_measured(
        game.name(),
        to_bytes(game.world()),
        |bytes, meter| drop(meter.measure(|| from_bytes(bytes))),
        |bytes| bytes_digest(bytes),
    )
}
