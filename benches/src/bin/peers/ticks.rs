//! Actors that move their own fields. An ECS keeps only the two fields in the columns it visits.

use std::hint::black_box;

use bevy_ecs::prelude as bevy;
use lifecycle_core::prelude::*;

use crate::contest::{DT, Entrant, digest, playing, velocity};
use crate::ecs::{self, Position, Velocity};

#[derive(Actor)]
struct Mover<const REST: usize> {
    position: Vec3,
    velocity: Vec3,
    #[init([0; REST])]
    _rest: [u8; REST],
}

impl<const REST: usize> ActorHooks for Mover<REST> {
    fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {
        self.step(dt);
    }
}

trait Step {
    fn step(&mut self, dt: f32);
    fn position(&self) -> [f32; 3];
}

impl<const REST: usize> Step for Mover<REST> {
    fn step(&mut self, dt: f32) {
        self.position += self.velocity * dt;
    }

    fn position(&self) -> [f32; 3] {
        self.position.into()
    }
}

#[derive(bevy::Component)]
struct Rest<const REST: usize>([u8; REST]);

pub fn small(size: usize) -> Vec<Entrant> {
    const { assert!(size_of::<Mover<16>>() == 40) };
    entrants::<16>(size)
}

pub fn large(size: usize) -> Vec<Entrant> {
    const { assert!(size_of::<Mover<476>>() == 500) };
    entrants::<476>(size)
}

fn entrants<const REST: usize>(size: usize) -> Vec<Entrant> {
    let movers = || {
        (0..size).map(|index| Mover::<REST> {
            velocity: velocity(index),
            ..Mover::default()
        })
    };
    let rows = || {
        (0..size).map(|index| {
            (
                Position(Vec3::ZERO),
                Velocity(velocity(index)),
                Rest([0; REST]),
            )
        })
    };
    let mut ours = playing();
    movers().for_each(|mover| _ = ours.spawn(Mover::builder().with(|actor| *actor = mover)));
    let boxes: Vec<Box<dyn Step>> = movers().map(|mover| Box::new(mover) as _).collect();
    let bevy = || {
        let mut world = bevy::World::new();
        world.spawn_batch(rows());
        world
    };
    let mut hecs = hecs::World::new();
    hecs.spawn_batch(rows());

    let mut entrants = vec![
        Entrant::frames(ours, |world| {
            digest(world.iter::<Mover<REST>>().map(|(_, it)| it.position()))
        }),
        Entrant::new(
            "Vec",
            movers().collect::<Vec<_>>(),
            |movers| {
                let dt = black_box(DT);
                movers.iter_mut().for_each(|mover| mover.step(dt));
            },
            |movers| digest(movers.iter().map(Step::position)),
        ),
        Entrant::new(
            "Box<dyn>",
            boxes,
            |boxes| {
                let dt = black_box(DT);
                boxes.iter_mut().for_each(|mover| mover.step(dt));
            },
            |boxes| digest(boxes.iter().map(|mover| mover.position())),
        ),
    ];
    entrants.extend(ecs::movers::<Position>(bevy, hecs));
    entrants
}
