use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(name = Cannon, transient = true, retired = "ammo", version)]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
