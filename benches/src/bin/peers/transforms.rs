//! Actors that move their transform, beside entities with a transform and a velocity.

use bevy_ecs::prelude as bevy;
use lifecycle_core::prelude::*;

use crate::contest::{Entrant, digest, playing, velocity};
use crate::ecs::{self, Placement, Velocity};

const CLASSES: usize = 50;

#[derive(Actor, Default)]
struct Flyer<const CLASS: usize> {
    #[expose_on_spawn]
    velocity: Vec3,
}

impl<const CLASS: usize> ActorHooks for Flyer<CLASS> {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.translate(self.velocity * dt);
    }
}

#[derive(Component, Default)]
struct Movement {
    velocity: Vec3,
}

impl ComponentHooks for Movement {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
        ctx.translate(self.velocity * dt);
    }
}

#[derive(Actor, Default)]
struct Carried {
    #[component]
    movement: Movement,
}

impl ActorHooks for Carried {}

#[derive(Component, Default)]
struct Armour;

impl ComponentHooks for Armour {}

/// Its components can reach each other, which costs more than a lone one does.
#[derive(Actor, Default)]
struct Armoured {
    #[component]
    armour: Armour,
    #[component]
    movement: Movement,
}

impl ActorHooks for Armoured {}

#[derive(Actor, Default)]
struct Plated {
    #[component]
    armour: [Armour; 2],
    #[expose_on_spawn]
    velocity: Vec3,
}

impl ActorHooks for Plated {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.translate(self.velocity * dt);
    }
}

#[derive(bevy::Component)]
struct Marker<const CLASS: usize>;

/// Spawns one actor or entity of a class in each of the three worlds.
type Spawner = fn(&mut World, &mut bevy::World, &mut hecs::World, Vec3);

fn spawn_peers<const CLASS: usize>(bevy: &mut bevy::World, hecs: &mut hecs::World, velocity: Vec3) {
    bevy.spawn((Placement::default(), Velocity(velocity), Marker::<CLASS>));
    hecs.spawn((Placement::default(), Velocity(velocity), Marker::<CLASS>));
}

fn spawn_flyer<const CLASS: usize>(
    ours: &mut World,
    bevy: &mut bevy::World,
    hecs: &mut hecs::World,
    velocity: Vec3,
) {
    ours.spawn(Flyer::<CLASS>::builder().velocity(velocity));
    spawn_peers::<CLASS>(bevy, hecs, velocity);
}

pub fn actor(size: usize) -> Vec<Entrant> {
    entrants(size, &[spawn_flyer::<0>])
}

pub fn laden(size: usize) -> Vec<Entrant> {
    entrants(
        size,
        &[|ours, bevy, hecs, velocity| {
            ours.spawn(Plated::builder().velocity(velocity));
            spawn_peers::<0>(bevy, hecs, velocity);
        }],
    )
}

pub fn component(size: usize) -> Vec<Entrant> {
    entrants(
        size,
        &[|ours, bevy, hecs, velocity| {
            ours.spawn(Carried::builder().with(|actor| actor.movement.velocity = velocity));
            spawn_peers::<0>(bevy, hecs, velocity);
        }],
    )
}

pub fn sibling(size: usize) -> Vec<Entrant> {
    entrants(
        size,
        &[|ours, bevy, hecs, velocity| {
            ours.spawn(Armoured::builder().with(|actor| actor.movement.velocity = velocity));
            spawn_peers::<0>(bevy, hecs, velocity);
        }],
    )
}

/// The classes are spawned in turn, as a game would mix them.
pub fn mixed(size: usize) -> Vec<Entrant> {
    macro_rules! spawners {
        ($($tens:literal)*) => {
            [$(
                spawn_flyer::<{ $tens * 5 }>, spawn_flyer::<{ $tens * 5 + 1 }>, spawn_flyer::<{ $tens * 5 + 2 }>,
                spawn_flyer::<{ $tens * 5 + 3 }>, spawn_flyer::<{ $tens * 5 + 4 }>,
            )*]
        };
    }
    let spawners: [Spawner; CLASSES] = spawners!(0 1 2 3 4 5 6 7 8 9);
    entrants(size, &spawners)
}

fn entrants(size: usize, spawners: &[Spawner]) -> Vec<Entrant> {
    let worlds = || {
        let (mut ours, mut bevy, mut hecs) = (playing(), bevy::World::new(), hecs::World::new());
        for (index, spawn) in spawners.iter().cycle().take(size).enumerate() {
            spawn(&mut ours, &mut bevy, &mut hecs, velocity(index));
        }
        (ours, bevy, hecs)
    };
    let (ours, _, hecs) = worlds();
    let mut entrants = vec![Entrant::frames(ours, |world| {
        let transforms = world.actors().flat_map(|it| world.transform_of(it));
        digest(transforms.map(|it| it.translation.into()))
    })];
    entrants.extend(ecs::movers::<Placement>(|| worlds().1, hecs));
    entrants
}
