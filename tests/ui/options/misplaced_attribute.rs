use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[property]
struct Turret {
    #[actor(transient)]
    range: f32,
}

impl ActorHooks for Turret {}

fn main() {}
