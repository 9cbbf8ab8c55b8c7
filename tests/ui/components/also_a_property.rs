use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Actor, Default)]
struct Turret {
    #[component]
    #[property]
    health: Health,
    #[component]
    #[expose_on_spawn]
    spare: Health,
}

impl ActorHooks for Turret {}

fn main() {}
