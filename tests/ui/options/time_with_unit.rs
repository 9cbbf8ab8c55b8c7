use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(tick_interval = 500ms)]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
