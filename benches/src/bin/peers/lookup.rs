//! Each entity reads one other, chosen at random, through a checked reference.

use std::hint::black_box;

use bevy_ecs::prelude as bevy;
use lifecycle_benches::rows::{another, velocity};
use lifecycle_benches::{DT, Entrant};
use lifecycle_core::prelude::*;

use crate::ecs::{Position, Velocity, bevy_digest, system, systems};

#[derive(bevy::Component)]
struct Leader(bevy::Entity);

fn follow(mut followers: bevy::Query<(&mut Position, &Leader)>, leaders: bevy::Query<&Velocity>) {
    let dt = black_box(DT);
    followers.iter_mut().for_each(|(mut position, leader)| {
        if let Ok(velocity) = leaders.get(leader.0) {
            position.0 += velocity.0 * dt;
        }
    });
}

pub fn read_another(size: usize) -> Vec<Entrant> {
    let mut world = bevy::World::new();
    let followers = (0..size).map(|index| (Position(Vec3::ZERO), Velocity(velocity(index))));
    let entities: Vec<_> = world.spawn_batch(followers).collect();
    for (index, &entity) in entities.iter().enumerate() {
        let leader = entities[another(index, size)];
        world.entity_mut(entity).insert(Leader(leader));
    }
    vec![systems(
        world,
        vec![system(follow)],
        bevy_digest::<Position>,
    )]
}
