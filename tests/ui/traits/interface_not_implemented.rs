use lifecycle_core::prelude::*;

trait Damageable {}

#[derive(Actor, Default)]
#[actor(implements(Damageable))]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
