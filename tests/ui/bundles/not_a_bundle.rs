use lifecycle_core::{Bundle, prelude::*};

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Bundle, Default)]
struct Enemy {
    #[property]
    bounty: u32,
}

#[derive(Actor, Default)]
struct Gunner {
    #[property]
    range: f32,
    #[bundle]
    health: Health,
    #[bundle]
    enemy: Enemy,
}

impl ActorHooks for Gunner {}

fn main() {}
