use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(version = 2, transient)]
#[actor(version = 3)]
struct Turret {
    #[property]
    #[property(config)]
    range: f32,
}

impl ActorHooks for Turret {}

fn main() {}
