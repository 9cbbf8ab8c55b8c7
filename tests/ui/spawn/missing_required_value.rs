use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret {
    #[expose_on_spawn(required)]
    team: u8,
    #[expose_on_spawn(required)]
    range: f32,
}

impl ActorHooks for Turret {}

fn main() {
    let mut world = World::new();
    world.spawn(Turret::builder().range(12.0));
}
