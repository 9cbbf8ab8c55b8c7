use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Actor, Default)]
#[actor(tick_after(Health))]
struct Turret;

impl ActorHooks for Turret {}

fn main() {}
