use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret {
    #[expose_on_spawn]
    at: f32,
    #[expose_on_spawn]
    with: u8,
}

impl ActorHooks for Turret {}

fn main() {}
