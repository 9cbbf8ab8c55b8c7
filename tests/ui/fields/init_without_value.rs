use lifecycle_core::prelude::*;

#[derive(Actor)]
struct Turret {
    #[init = 12.0]
    range: f32,
}

impl ActorHooks for Turret {}

fn main() {}
