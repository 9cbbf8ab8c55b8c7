use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(tick_intervall = 0.5, replicated)]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
