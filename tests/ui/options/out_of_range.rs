use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(version = 0, tick_interval = -0.5, life_span = 1e40)]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
