//! The peer of attached actors: entities with `ChildOf`, and the systems of Bevy's `TransformPlugin`.

use std::hint::black_box;

use bevy_ecs::prelude as bevy;
use bevy_tasks::{ComputeTaskPool, TaskPool};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::systems::{
    StaticTransformOptimizations, mark_dirty_trees, propagate_parent_transforms,
    sync_simple_transforms,
};
use lifecycle_benches::rows::attachment::{FAMILY_SIZE, PARENT_START, seat};
use lifecycle_benches::rows::{digest, velocity};
use lifecycle_benches::{DT, Entrant};

use crate::ecs::{system, systems};

/// An array, as Bevy has another version of glam.
#[derive(bevy::Component)]
struct Velocity([f32; 3]);

fn drive(mut parents: bevy::Query<(&mut Transform, &Velocity)>) {
    let dt = black_box(DT);
    parents.iter_mut().for_each(|(mut transform, velocity)| {
        let Velocity([x, y, z]) = *velocity;
        transform.translation += Transform::from_xyz(x, y, z).translation * dt;
    });
}

fn read_all(transforms: bevy::Query<&GlobalTransform>) {
    transforms.iter().for_each(|&it| _ = black_box(&it));
}

fn spawn_families(size: usize) -> bevy::World {
    let mut start = Transform::from_translation(PARENT_START.translation.to_array().into())
        .with_scale(PARENT_START.scale.to_array().into());
    let rotation = &mut start.rotation;
    [rotation.x, rotation.y, rotation.z, rotation.w] = PARENT_START.rotation.to_array();

    let mut world = bevy::World::new();
    let mut parent = bevy::Entity::PLACEHOLDER;
    for index in 0..size {
        if index % FAMILY_SIZE == 0 {
            parent = world.spawn((start, Velocity(velocity(index).into()))).id();
        } else {
            let seat = Transform::from_translation(seat(index).to_array().into());
            world.spawn((seat, bevy::ChildOf(parent)));
        }
    }
    world
}

fn propagating(size: usize, optimizations: StaticTransformOptimizations) -> Entrant {
    let mut world = spawn_families(size);
    world.insert_resource(optimizations);
    let frame = vec![
        system(drive),
        system(mark_dirty_trees),
        system(propagate_parent_transforms),
        system(sync_simple_transforms),
        system(read_all),
    ];
    systems(world, frame, |world| {
        let mut transforms = world.query::<&GlobalTransform>();
        digest((transforms.iter(world)).flat_map(|it| it.translation().to_array()))
    })
}

/// Bevy propagates on every core: as it comes, and as it advises for a scene in which all moves.
pub fn families(size: usize) -> Vec<Entrant> {
    ComputeTaskPool::get_or_init(TaskPool::default);
    let usual = propagating(size, StaticTransformOptimizations::default());
    let mut tuned = propagating(size, StaticTransformOptimizations::Disabled);
    tuned.name = "Bevy tuned";
    vec![usual, tuned]
}
