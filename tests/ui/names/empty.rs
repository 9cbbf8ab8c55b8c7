use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(name = "", alias = "Cannon ")]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
