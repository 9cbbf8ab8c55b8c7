use lifecycle_core::prelude::*;

#[derive(Default)]
struct Target;

#[derive(Actor, Default)]
struct Turret {
    #[property]
    target: Target,
}

impl ActorHooks for Turret {}

fn main() {}
