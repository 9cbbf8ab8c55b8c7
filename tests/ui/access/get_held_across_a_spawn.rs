use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret {
    range: f32,
}

impl ActorHooks for Turret {}

fn main() {
    let mut world = World::new();
    let handle = world.spawn(Turret::builder());
    let turret = world.get(handle).unwrap();
    world.spawn(Turret::builder());
    println!("{}", turret.range);
}
