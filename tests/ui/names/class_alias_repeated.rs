use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(alias = "Cannon", alias = "Cannon", alias = "Turret")]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
