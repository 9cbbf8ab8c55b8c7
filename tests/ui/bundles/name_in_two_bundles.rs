use lifecycle_core::{Bundle, prelude::*};

#[derive(Bundle, Default)]
struct Enemy {
    #[property]
    bounty: u32,
}

#[derive(Bundle, Default)]
#[bundle(retired("wings"))]
struct Walker {
    #[property]
    speed: f32,
    #[property]
    pace: f32,
}

#[derive(Bundle, Default)]
struct Flyer {
    #[property(alias = "pace")]
    speed: f32,
    #[property]
    wings: u8,
}

#[derive(Bundle, Default)]
struct Boss {
    #[bundle]
    enemy: Enemy,
}

#[derive(Actor, Default)]
struct Dragon {
    #[bundle]
    walker: Walker,
    #[bundle]
    flyer: Flyer,
    #[bundle]
    enemy: Enemy,
    #[bundle]
    boss: Boss,
}

impl ActorHooks for Dragon {}

fn main() {}
