//! The peers' side of the tick cases: a loop that moves one component by the velocity in another.

use std::hint::black_box;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude as bevy;
use lifecycle_core::prelude::*;

use crate::contest::{DT, Entrant, digest};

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
            .map(|mut it| it.at().to_array()),
    )
}

/// Bevy twice: with its usual query, and over whole columns without change detection.
pub fn movers<M: Moved>(bevy: impl Fn() -> bevy::World, hecs: hecs::World) -> [Entrant; 3] {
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
    [
        Entrant::new("Bevy", usual, by_entity, bevy_digest::<M>),
        Entrant::new("Bevy slices", sliced, by_column, bevy_digest::<M>),
        Entrant::new("hecs", hecs, in_hecs, |world| {
            digest(
                world
                    .query_mut::<&mut M>()
                    .into_iter()
                    .map(|it| it.at().to_array()),
            )
        }),
    ]
}
