use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Coin(u32);

impl ActorHooks for Coin {}

fn main() {
    World::new().spawn(Coin::builder());
}
