use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(tick_after(Turret))]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
