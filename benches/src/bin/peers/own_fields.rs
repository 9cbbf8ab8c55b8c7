//! The peers of actors whose tick changes only their own fields.

use std::hint::black_box;

use bevy_ecs::prelude as bevy;
use lifecycle_benches::rows::own_fields::{Mover, Step};
use lifecycle_benches::rows::velocity;
use lifecycle_benches::{DT, Entrant};
use lifecycle_core::prelude::*;

use crate::ecs::{self, Position, Same, Velocity};

/// An ECS keeps the position and the velocity in columns, and never visits the rest.
pub fn movers<const REST: usize>(size: usize) -> Vec<Entrant> {
    let mut entrants = ecs::movers_of::<Position, _>(size, |index| {
        (
            Position(Vec3::ZERO),
            Velocity(velocity(index)),
            Same([0_u8; REST]),
        )
    });
    entrants.push(boxed::<Mover<REST>>(size));
    entrants
}

/// The tick uses all of `T`, so it is one component.
pub fn whole<T: Step>(size: usize) -> Vec<Entrant> {
    vec![by_query::<T>(size), by_slices::<T>(size), boxed::<T>(size)]
}

fn world_of<T: Step>(size: usize) -> bevy::World {
    let mut world = bevy::World::new();
    world.spawn_batch((0..size).map(|index| Same(T::new(index))));
    world
}

fn world_digest<T: Step>(world: &mut bevy::World) -> u64 {
    world
        .query::<&Same<T>>()
        .iter(world)
        .map(|it| it.0.digest())
        .sum()
}

fn by_query<T: Step>(size: usize) -> Entrant {
    let mut world = world_of::<T>(size);
    let mut query = world.query::<&mut Same<T>>();
    let round = move |world: &mut bevy::World| {
        let dt = black_box(DT);
        query.iter_mut(world).for_each(|mut it| it.0.step(dt));
    };
    Entrant::new("Bevy", world, round, world_digest::<T>)
}

fn by_slices<T: Step>(size: usize) -> Entrant {
    let mut world = world_of::<T>(size);
    let mut query = world.query::<&mut Same<T>>();
    let round = move |world: &mut bevy::World| {
        let dt = black_box(DT);
        for mut column in query.contiguous_iter_mut(world).expect("all are in tables") {
            column
                .bypass_change_detection()
                .iter_mut()
                .for_each(|it| it.0.step(dt));
        }
    };
    Entrant::new("Bevy slices", world, round, world_digest::<T>)
}

fn boxed<T: Step>(size: usize) -> Entrant {
    let boxes = (0..size).map(|index| Box::new(T::new(index)) as Box<dyn Step>);
    Entrant::new(
        "boxed traits",
        boxes.collect::<Vec<_>>(),
        |boxes| {
            let dt = black_box(DT);
            boxes.iter_mut().for_each(|it| it.step(dt));
        },
        |boxes| boxes.iter().map(|it| it.digest()).sum(),
    )
}
