use lifecycle_core::{Bundle, prelude::*};

#[derive(Object, Default)]
struct Treasure;

impl ObjectHooks for Treasure {}

#[derive(Bundle, Default)]
#[bundle(version = 2, name = "Foe", tags("enemy"), retierd("ammo"))]
#[actor(transient)]
struct Enemy {
    #[expose_on_spawn]
    bounty: u32,
    treasure: Gc<Treasure>,
}

#[derive(Bundle, Default)]
struct Pair(u8, u8);

#[derive(Bundle)]
enum Side {
    Left,
}

#[derive(Bundle)]
struct Label<'a> {
    text: &'a str,
}

#[derive(Actor, Default)]
struct Gunner {
    #[bundle]
    enemy: Enemy,
    #[bundle]
    pair: Pair,
}

impl ActorHooks for Gunner {}

fn main() {}
