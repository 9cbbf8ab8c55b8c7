use lifecycle_core::prelude::*;

const FASTEST: f32 = 12.0;

#[derive(Actor, Default)]
struct Cart {
    #[property(range = FASTEST..=0.0)]
    speed: f32,
}

impl ActorHooks for Cart {}

fn main() {}
