use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret {
    shared: std::rc::Rc<u32>,
}

impl ActorHooks for Turret {}

fn main() {}
