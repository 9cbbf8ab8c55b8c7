//! Each actor reads one other, chosen at random, through a checked reference.

use std::hint::black_box;

use bevy_ecs::prelude as bevy;
use bevy_ecs::system::{IntoSystem, System};
use lifecycle_core::prelude::*;

use crate::contest::{DT, Entrant, digest, playing, velocity};
use crate::ecs::{Position, Velocity, bevy_digest};

#[derive(Actor, Default)]
struct Follower {
    position: Vec3,
    velocity: Vec3,
    leader: Handle<Follower>,
}

impl ActorHooks for Follower {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        if let Ok(leader) = ctx.get(self.leader) {
            self.position += leader.velocity * dt;
        }
    }
}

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

/// Any index but its own.
fn leader_of(index: usize, size: usize) -> usize {
    let scrambled = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    (index + 1 + scrambled as usize % (size - 1)) % size
}

pub fn read_another(size: usize) -> Vec<Entrant> {
    let (mut ours, mut bevy) = (playing(), bevy::World::new());
    let spawn = |index| ours.spawn(Follower::builder().with(|it| it.velocity = velocity(index)));
    let handles: Vec<_> = (0..size).map(spawn).collect();
    let rows = (0..size).map(|index| (Position(Vec3::ZERO), Velocity(velocity(index))));
    let entities: Vec<_> = bevy.spawn_batch(rows).collect();
    for index in 0..size {
        let leader = leader_of(index, size);
        ours.get_mut(handles[index]).expect("it is alive").leader = handles[leader];
        bevy.entity_mut(entities[index])
            .insert(Leader(entities[leader]));
    }
    let mut system = IntoSystem::into_system(follow);
    system.initialize(&mut bevy);
    vec![
        Entrant::frames(ours, |world| {
            digest(world.iter::<Follower>().map(|(_, it)| it.position.into()))
        }),
        Entrant::new(
            "Bevy",
            bevy,
            move |world| {
                system
                    .run((), world)
                    .expect("the system's parameters are valid")
            },
            bevy_digest::<Position>,
        ),
    ]
}
