use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret {
    #[property(config)]
    #[expose_on_spawn(required)]
    team: u8,
}

impl ActorHooks for Turret {}

fn main() {}
