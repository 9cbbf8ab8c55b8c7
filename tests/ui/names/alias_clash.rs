use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret {
    #[property(alias = "reach")]
    range: f32,
    #[property(alias = "reach", alias = "range")]
    sight: f32,
}

impl ActorHooks for Turret {}

fn main() {}
