//! Attached actors, and what a renderer does to follow them.

use std::hint::black_box;

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, TransformWatch};

use super::{Row, locations_digest, velocity};
use crate::{Entrant, Game};

pub const BESIDE_A_LINK: Row = Row::new("tick: translate, beside a link", beside_a_link).target(16);
pub const CHILDREN: Row = Row::new("tick: translate, attached", children);
pub const FAMILIES: Row = Row::new("attachment: move parents of 9, read all", read_families);
pub const WATCHED: Row = Row::new("attachment: move parents of 9, watch all", watch_families);

/// A parent and its children.
pub const FAMILY_SIZE: usize = 10;

/// Each parent is turned half round and doubled. That takes as long as any other turn and scale, but
/// a matrix and a quaternion give the same bits for it, so results can be compared with a peer's.
pub const PARENT_START: Transform = Transform {
    translation: Vec3::splat(100.0),
    rotation: Quat::from_xyzw(0.0, 0.0, 1.0, 0.0),
    scale: Vec3::splat(2.0),
};

/// Where the child with that index is, relative to its parent.
pub fn seat(index: usize) -> Vec3 {
    Vec3::new((index % FAMILY_SIZE) as f32, 1.0, 2.0)
}

#[derive(Actor, Default)]
struct Cart {
    #[expose_on_spawn]
    velocity: Vec3,
}

impl ActorHooks for Cart {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.translate(self.velocity * dt);
    }
}

#[derive(Actor, Default)]
struct Cargo;

impl ActorHooks for Cargo {}

/// None of the actors that move has a link, but two others in their world do.
fn beside_a_link(mut game: Game, size: usize) -> Entrant {
    let world = game.world();
    let parent = world.spawn(Cargo::builder());
    world.spawn(Cargo::builder().attached_to(parent, Attach::keep_world()));
    for index in 0..size {
        world.spawn(Cart::builder().velocity(velocity(index)));
    }
    game.into_frames(locations_digest)
}

/// Each actor that moves is a child, and moves in world space.
fn children(mut game: Game, size: usize) -> Entrant {
    let world = game.world();
    let parent = world.spawn(Cargo::builder());
    for index in 0..size {
        let cart = Cart::builder().velocity(velocity(index));
        world.spawn(cart.attached_to(parent, Attach::keep_world()));
    }
    game.into_frames(locations_digest)
}

fn spawn_families(world: &mut World, size: usize) {
    let mut parent = Handle::default();
    for index in 0..size {
        if index % FAMILY_SIZE == 0 {
            parent = world.spawn(Cart::builder().velocity(velocity(index)).at(PARENT_START));
        } else {
            world.spawn(Cargo::builder().attached_to(parent, Attach::at(seat(index))));
        }
    }
}

/// A round is a frame, after which every actor's whole world transform is read.
fn read_families(mut game: Game, size: usize) -> Entrant {
    spawn_families(game.world(), size);
    let round = |game: &mut Game| {
        game.tick();
        let world = game.world();
        let read = |transform: Transform| _ = black_box(&transform);
        (world.iter_with_transform::<Cart>()).for_each(|(.., it)| read(it));
        (world.iter_with_transform::<Cargo>()).for_each(|(.., it)| read(it));
    };
    Entrant::new(game.name(), game, round, |game| {
        locations_digest(game.world())
    })
}

/// The same through a watch, which finds that every actor has moved.
fn watch_families(mut game: Game, size: usize) -> Entrant {
    spawn_families(game.world(), size);
    let round = |(game, watch): &mut (Game, TransformWatch)| {
        game.tick();
        watch
            .changes(game.world())
            .for_each(|change| _ = black_box(&change));
    };
    let name = game.name();
    Entrant::new(name, (game, TransformWatch::new()), round, |(game, _)| {
        locations_digest(game.world())
    })
}
