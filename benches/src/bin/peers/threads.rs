//! Heavy work on each actor, on every core and on one.

use bevy_ecs::prelude as bevy;
use bevy_tasks::{ComputeTaskPool, TaskPool};
use lifecycle_benches::rows::{Row, digest, velocity};
use lifecycle_benches::{Entrant, Game};
use lifecycle_core::prelude::*;

use crate::ecs::{Position, bevy_digest};

pub const HEAVY: Row = Row::new("threads: heavy work", on_every_core).without_engine();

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

fn particles(name: &'static str, mut game: Game, size: usize, round: fn(&mut World)) -> Entrant {
    for index in 0..size {
        game.world()
            .spawn(Particle::builder().position(velocity(index)));
    }
    let result = |game: &mut Game| {
        let particles = game.world().iter::<Particle>();
        digest(particles.flat_map(|(_, it)| it.position.to_array()))
    };
    Entrant::new(name, game, move |game| round(game.world()), result)
}

fn on_every_core(game: Game, size: usize) -> Entrant {
    particles("par_for_each", game, size, |world| {
        world.par_for_each(|it: &mut Particle, _| orbit(&mut it.position));
    })
}

pub fn others(size: usize) -> Vec<Entrant> {
    let on_one_core = particles("for_each", Game::plain(), size, |world| {
        world.for_each(|it: &mut Particle, _| orbit(&mut it.position));
    });
    ComputeTaskPool::get_or_init(TaskPool::default);
    let mut bevy = bevy::World::new();
    bevy.spawn_batch((0..size).map(|index| Position(velocity(index))));
    let mut query = bevy.query::<&mut Position>();
    let round = move |world: &mut bevy::World| {
        query
            .par_iter_mut(world)
            .for_each(|mut it| orbit(&mut it.0));
    };
    vec![
        on_one_core,
        Entrant::new("Bevy par_iter", bevy, round, bevy_digest::<Position>),
    ]
}
