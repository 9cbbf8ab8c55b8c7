use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret;

impl ActorHooks for Turret {}

fn main() {
    let mut world = World::new();
    let deferred = world.spawn_deferred(Turret::builder()).unwrap();
    world.finish_spawning(deferred).unwrap();
    world.finish_spawning(deferred).unwrap();
}
