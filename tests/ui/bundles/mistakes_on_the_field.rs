use lifecycle_core::{Bundle, prelude::*};

#[derive(Bundle, Default)]
struct Enemy;

#[derive(Actor, Default)]
struct Gunner {
    #[bundle(prefix = "enemy")]
    with_options: Enemy,
    #[bundle]
    #[property]
    saved: Enemy,
    #[bundle]
    #[expose_on_spawn]
    exposed: Enemy,
    #[bundle]
    #[component]
    as_component: Enemy,
    #[bundle]
    array: [Enemy; 2],
    #[bundle]
    optional: Option<Enemy>,
}

impl ActorHooks for Gunner {}

#[derive(Component, Default)]
struct Brain {
    #[bundle]
    enemy: Enemy,
}

impl ComponentHooks for Brain {}

fn main() {}
