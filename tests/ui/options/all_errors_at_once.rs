use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Actor, Default)]
#[actor(verison = 2, life_span = 0)]
struct Turret {
    #[expose_on_spawn(required)]
    team: u8,
    #[property(alias = "team")]
    side: u8,
    #[component]
    spares: Vec<Health>,
}

impl ActorHooks for Turret {}

fn main() {
    World::new().spawn(Turret::builder().team(1));
}
