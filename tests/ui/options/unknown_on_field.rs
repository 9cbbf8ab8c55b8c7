use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret {
    #[expose_on_spawn(requierd)]
    team: u8,
    #[property(required)]
    range: f32,
    #[property(default = 3)]
    ammo: u32,
}

impl ActorHooks for Turret {}

fn main() {}
