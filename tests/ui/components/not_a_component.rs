use lifecycle_core::prelude::*;

#[derive(Default)]
struct Health;

#[derive(Actor, Default)]
struct Turret {
    #[component]
    health: Health,
}

impl ActorHooks for Turret {}

fn main() {}
