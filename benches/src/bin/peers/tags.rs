//! The peer of a search by tag: a query for a marker component.

use std::hint::black_box;

use bevy_ecs::prelude as bevy;
use lifecycle_benches::Entrant;
use lifecycle_benches::rows::tags::searches;

#[derive(bevy::Component)]
struct Townsfolk;

#[derive(bevy::Component)]
struct Wanted;

pub fn search(size: usize) -> Vec<Entrant> {
    let mut world = bevy::World::new();
    for index in 0..size {
        let mut villager = world.spawn(Townsfolk);
        if index % searches(size) == 0 {
            villager.insert(Wanted);
        }
    }
    let mut wanted = world.query_filtered::<bevy::Entity, bevy::With<Wanted>>();
    let round = move |(world, found): &mut (bevy::World, usize)| {
        for _ in 0..searches(size) {
            *found += wanted.iter(world).map(black_box).count();
        }
    };
    let found = |state: &mut (bevy::World, usize)| state.1 as u64;
    vec![Entrant::new("Bevy", (world, 0), round, found)]
}
