use lifecycle_core::{Bundle, prelude::*};

#[derive(Bundle, Default)]
struct Enemy {
    #[property]
    bounty: u32,
}

#[derive(Default)]
struct Plain;

#[derive(Bundle, Default)]
struct Boss {
    #[component]
    enemy: Enemy,
    #[property]
    plain: Plain,
}

#[derive(Actor, Default)]
struct Dragon {
    #[bundle]
    boss: Boss,
}

impl ActorHooks for Dragon {}

fn main() {}
