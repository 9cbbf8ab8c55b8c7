//! The peers of classes that tick at an interval, or in a group of their own.

use bevy_ecs::prelude as bevy;
use lifecycle_benches::Entrant;
use lifecycle_benches::rows::scheduling::{FRAMES_PER_INTERVAL, Wait};
use lifecycle_benches::rows::velocity;
use lifecycle_core::prelude::*;

use crate::ecs::{self, Position, Same, Velocity, bevy_digest};

fn body(index: usize) -> (Position, Velocity) {
    (Position(Vec3::ZERO), Velocity(velocity(index)))
}

/// In an ECS every system is a loop of its own, so this is the plain one.
pub fn in_own_group(size: usize) -> Vec<Entrant> {
    ecs::movers_of::<Position, _>(size, body)
}

/// Each entity has its own timer, as each of our actors has.
pub fn at_interval(size: usize) -> Vec<Entrant> {
    let mut world = bevy::World::new();
    world.spawn_batch((0..size).map(|index| (body(index), Same(Wait::default()))));
    let mut query = world.query::<(&mut Same<Wait>, &mut Position, &Velocity)>();
    let round = move |world: &mut bevy::World| {
        for _ in 0..FRAMES_PER_INTERVAL {
            let frame = Wait::frame();
            query
                .iter_mut(world)
                .for_each(|(mut wait, mut position, velocity)| {
                    if let Some(dt) = wait.0.advance(frame) {
                        position.0 += velocity.0 * dt;
                    }
                });
        }
    };
    vec![Entrant::new("Bevy", world, round, bevy_digest::<Position>)]
}
