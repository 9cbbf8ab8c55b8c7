//! Searches for the few actors that have a tag, in a world of any size.
//!
//! A round finds as many actors as the world has, so the figure is for each actor that is found. It
//! stays the same as the world grows if a search costs only its result.

use std::hint::black_box;

use lifecycle_core::prelude::*;

use super::Row;
use crate::{Entrant, Game};

pub const SEARCH: Row = Row::new("with_tag: each of 100 that are found", search).without_engine();

const FOUND: usize = 100;

/// How many searches a round has. It is also the distance between two actors that are found.
pub fn searches(size: usize) -> usize {
    size.div_ceil(FOUND)
}

#[derive(Actor, Default)]
#[actor(tags("townsfolk"))]
struct Villager;

impl ActorHooks for Villager {}

/// The result is how many actors it has found.
fn search(mut game: Game, size: usize) -> Entrant {
    for index in 0..size {
        let villager = game.world().spawn(Villager::builder());
        if index % searches(size) == 0 {
            game.world().add_tag(villager, "wanted");
        }
    }
    let round = move |(game, found): &mut (Game, usize)| {
        for _ in 0..searches(size) {
            let wanted = game.world().with_tag(black_box("wanted"));
            *found += wanted.map(black_box).count();
        }
    };
    Entrant::new(game.name(), (game, 0), round, |state| state.1 as u64)
}
