use lifecycle_core::prelude::*;

#[derive(Actor)]
struct Turret {
    #[init("far")]
    range: f32,
}

impl ActorHooks for Turret {}

fn main() {}
