use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Actor, Default)]
struct Turret {
    #[component(tick_interval = 0.5)]
    health: Health,
}

impl ActorHooks for Turret {}

fn main() {}
