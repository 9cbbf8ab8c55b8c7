//! The peer of an actor with four components: a system for each of the three that tick.

use std::hint::black_box;

use bevy_ecs::prelude as bevy;
use lifecycle_benches::rows::components::{Age, Armour, Shield};
use lifecycle_benches::rows::{digest, velocity};
use lifecycle_benches::{DT, Entrant};

use crate::ecs::{Placement, Same, Velocity, bevy_digest, system, systems};

fn travel(mut tanks: bevy::Query<(&mut Placement, &Velocity)>) {
    let dt = black_box(DT);
    tanks
        .iter_mut()
        .for_each(|(mut placement, velocity)| placement.0.translation += velocity.0 * dt);
}

fn age(mut ages: bevy::Query<&mut Same<Age>>) {
    let dt = black_box(DT);
    ages.iter_mut().for_each(|mut age| age.0.seconds += dt);
}

fn charge(mut tanks: bevy::Query<(&mut Same<Shield>, &Same<Armour>)>) {
    let dt = black_box(DT);
    tanks
        .iter_mut()
        .for_each(|(mut shield, armour)| shield.0.charge += armour.0.rating * dt);
}

fn result(world: &mut bevy::World) -> u64 {
    let mut tanks = world.query::<(&Same<Age>, &Same<Shield>)>();
    let states = tanks
        .iter(world)
        .flat_map(|(age, shield)| [age.0.seconds, shield.0.charge]);
    digest(states) + bevy_digest::<Placement>(world)
}

pub fn four(size: usize) -> Vec<Entrant> {
    let mut world = bevy::World::new();
    world.spawn_batch((0..size).map(|index| {
        (
            Placement::default(),
            Velocity(velocity(index)),
            Same(Armour::default()),
            Same(Age::default()),
            Same(Shield::default()),
        )
    }));
    let frame = vec![system(travel), system(age), system(charge)];
    vec![systems(world, frame, result)]
}
