use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret;

impl ActorHooks for Turret {}

#[deny(unused_must_use)]
fn main() {
    Turret::builder().named("gate");
}
