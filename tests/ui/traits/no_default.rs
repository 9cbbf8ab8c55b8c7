use lifecycle_core::prelude::*;

#[derive(Actor)]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
