//! What the peers' sides of the tick rows share: components, and loops over them.

use std::hint::black_box;

use bevy_ecs::bundle::NoBundleEffect;
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude as bevy;
use bevy_ecs::system::{BoxedSystem, IntoSystem};
use lifecycle_benches::rows::digest;
use lifecycle_benches::{DT, Entrant};
use lifecycle_core::prelude::*;

/// One of our own structs as a component of Bevy's, so that both sides run the same code on it.
#[derive(bevy::Component, Default)]
pub struct Same<T: Send + Sync + 'static>(pub T);

#[derive(bevy::Component)]
pub struct Position(pub Vec3);

#[derive(bevy::Component)]
pub struct Velocity(pub Vec3);

/// The same 48 bytes as Bevy's own transform.
#[derive(bevy::Component, Default)]
pub struct Placement(pub Transform);

pub trait Moved: bevy::Component<Mutability = Mutable> {
    fn at(&mut self) -> &mut Vec3;
}

impl Moved for Position {
    fn at(&mut self) -> &mut Vec3 {
        &mut self.0
    }
}

impl Moved for Placement {
    fn at(&mut self) -> &mut Vec3 {
        &mut self.0.translation
    }
}

pub fn bevy_digest<M: Moved>(world: &mut bevy::World) -> u64 {
    digest(
        world
            .query::<&mut M>()
            .iter_mut(world)
            .flat_map(|mut it| it.at().to_array()),
    )
}

pub fn system<M>(function: impl IntoSystem<(), (), M>) -> BoxedSystem {
    Box::new(IntoSystem::into_system(function))
}

/// An entrant whose round runs the systems in order. It has no schedule to pay for.
pub fn systems(
    mut world: bevy::World,
    mut systems: Vec<BoxedSystem>,
    result: fn(&mut bevy::World) -> u64,
) -> Entrant {
    for system in &mut systems {
        system.initialize(&mut world);
    }
    let round = move |world: &mut bevy::World| {
        for system in &mut systems {
            system.run((), world).expect("its parameters are valid");
        }
    };
    Entrant::new("Bevy", world, round, result)
}

/// Loops that move `M` by its velocity: Bevy's usual query, Bevy's whole columns without change
/// detection, and hecs.
pub fn movers<M: Moved>(bevy: impl Fn() -> bevy::World, hecs: hecs::World) -> Vec<Entrant> {
    let with_query = || {
        let mut world = bevy();
        (world.query::<(&mut M, &Velocity)>(), world)
    };
    let ((mut query, usual), (mut columns, sliced)) = (with_query(), with_query());
    let by_entity = move |world: &mut bevy::World| {
        let dt = black_box(DT);
        query
            .iter_mut(world)
            .for_each(|(mut moved, velocity)| *moved.at() += velocity.0 * dt);
    };
    let by_column = move |world: &mut bevy::World| {
        let dt = black_box(DT);
        for (mut moved, velocities) in columns
            .contiguous_iter_mut(world)
            .expect("all are in tables")
        {
            for (moved, velocity) in moved.bypass_change_detection().iter_mut().zip(velocities) {
                *moved.at() += velocity.0 * dt;
            }
        }
    };
    let in_hecs = |world: &mut hecs::World| {
        let dt = black_box(DT);
        for (moved, velocity) in world.query_mut::<(&mut M, &Velocity)>() {
            *moved.at() += velocity.0 * dt;
        }
    };
    vec![
        Entrant::new("Bevy", usual, by_entity, bevy_digest::<M>),
        Entrant::new("Bevy slices", sliced, by_column, bevy_digest::<M>),
        Entrant::new("hecs", hecs, in_hecs, |world| {
            digest(
                world
                    .query_mut::<&mut M>()
                    .into_iter()
                    .flat_map(|it| it.at().to_array()),
            )
        }),
    ]
}

/// The same loops over entities that all have the same components.
pub fn movers_of<M: Moved, B: bevy::Bundle<Effect: NoBundleEffect> + hecs::Bundle>(
    size: usize,
    entity: fn(usize) -> B,
) -> Vec<Entrant> {
    let bevy = || {
        let mut world = bevy::World::new();
        world.spawn_batch((0..size).map(entity));
        world
    };
    let mut hecs = hecs::World::new();
    hecs.spawn_batch((0..size).map(entity));
    movers::<M>(bevy, hecs)
}
