use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(tick_group = PostPhysic)]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
