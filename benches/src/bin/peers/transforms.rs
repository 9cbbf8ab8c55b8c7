//! The peers of actors that only move their transform: entities with a transform and a velocity.
//!
//! One loop stands beside several of our rows. To an ECS it makes no difference which other
//! components an entity has, or when it got them.

use bevy_ecs::prelude as bevy;
use lifecycle_benches::rows::velocity;
use lifecycle_benches::{Entrant, for_50_classes};

use crate::ecs::{self, Placement, Velocity};

#[derive(bevy::Component)]
struct Marker<const CLASS: usize>;

fn entity<const CLASS: usize>(index: usize) -> (Placement, Velocity, Marker<CLASS>) {
    (Placement::default(), Velocity(velocity(index)), Marker)
}

fn spawn_in_bevy<const CLASS: usize>(world: &mut bevy::World, index: usize) {
    world.spawn(entity::<CLASS>(index));
}

fn spawn_in_hecs<const CLASS: usize>(world: &mut hecs::World, index: usize) {
    world.spawn(entity::<CLASS>(index));
}

pub fn one_class(size: usize) -> Vec<Entrant> {
    ecs::movers_of::<Placement, _>(size, entity::<0>)
}

pub fn many_classes(size: usize) -> Vec<Entrant> {
    ecs::movers::<Placement>(
        || spawned_in_turn(size, &for_50_classes!(spawn_in_bevy)),
        spawned_in_turn(size, &for_50_classes!(spawn_in_hecs)),
    )
}

fn spawned_in_turn<W: Default>(size: usize, spawners: &[fn(&mut W, usize)]) -> W {
    let mut world = W::default();
    for (index, spawn) in spawners.iter().cycle().take(size).enumerate() {
        spawn(&mut world, index);
    }
    world
}
