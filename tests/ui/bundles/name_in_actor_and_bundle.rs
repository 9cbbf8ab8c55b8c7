use lifecycle_core::{Bundle, prelude::*};

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Bundle, Default)]
#[bundle(retired("mass"))]
struct Body {
    #[component]
    health: Health,
}

#[derive(Bundle, Default)]
struct Enemy {
    #[property(alias = "reward")]
    bounty: u32,
    #[property]
    speed: f32,
    #[bundle]
    body: Body,
}

#[derive(Actor, Default)]
#[actor(retired("speed"))]
struct Gunner {
    #[property]
    bounty: u32,
    #[bundle]
    enemy: Enemy,
    #[component]
    health: Health,
    #[property(alias = "reward")]
    prize: u32,
    #[expose_on_spawn]
    mass: f32,
}

impl ActorHooks for Gunner {}

fn main() {}
