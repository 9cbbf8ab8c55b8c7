use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret;

fn main() {
    World::new().spawn(Turret::builder());
}
