use lifecycle_core::prelude::*;

/// The derive goes by the name alone.
struct Gc<T>(T);

#[derive(Actor, Default)]
struct Turret {
    loot: Vec<Gc<u32>>,
}

impl ActorHooks for Turret {}

fn main() {}
