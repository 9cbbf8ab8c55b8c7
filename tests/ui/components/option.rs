use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Actor, Default)]
struct Turret {
    #[component]
    health: Option<Health>,
}

impl ActorHooks for Turret {}

fn main() {}
