use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(retired("range", "reach"))]
struct Turret {
    #[property(alias = "reach")]
    range: f32,
}

impl ActorHooks for Turret {}

fn main() {}
