//! Heavy work on each actor, on every core and on one.

use bevy_ecs::prelude as bevy;
use bevy_tasks::{ComputeTaskPool, TaskPool};
use lifecycle_core::prelude::*;

use crate::contest::{Entrant, digest, playing, velocity};
use crate::ecs::{Position, bevy_digest};

#[derive(Actor, Default)]
struct Particle {
    #[expose_on_spawn]
    position: Vec3,
}

impl ActorHooks for Particle {}

fn orbit(position: &mut Vec3) {
    for _ in 0..32 {
        *position = (*position + position.cross(Vec3::Z) * 0.01).normalize_or_zero();
    }
}

fn our_digest(world: &mut World) -> u64 {
    digest(world.iter::<Particle>().map(|(_, it)| it.position.into()))
}

pub fn heavy(size: usize) -> Vec<Entrant> {
    let ours = || {
        let mut world = playing();
        (0..size).for_each(|index| _ = world.spawn(Particle::builder().position(velocity(index))));
        world
    };
    ComputeTaskPool::get_or_init(TaskPool::default);
    let mut bevy = bevy::World::new();
    bevy.spawn_batch((0..size).map(|index| Position(velocity(index))));
    let mut query = bevy.query::<&mut Position>();
    vec![
        Entrant::new(
            "par_for_each",
            ours(),
            |world| world.par_for_each(|it: &mut Particle, _| orbit(&mut it.position)),
            our_digest,
        ),
        Entrant::new(
            "for_each",
            ours(),
            |world| world.for_each(|it: &mut Particle, _| orbit(&mut it.position)),
            our_digest,
        ),
        Entrant::new(
            "Bevy par_iter",
            bevy,
            move |world| {
                query
                    .par_iter_mut(world)
                    .for_each(|mut it| orbit(&mut it.0))
            },
            bevy_digest::<Position>,
        ),
    ]
}
