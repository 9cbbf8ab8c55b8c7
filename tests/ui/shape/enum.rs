use lifecycle_core::prelude::*;

#[derive(Actor)]
enum Door {
    Open,
    Shut,
}

impl ActorHooks for Door {}

fn main() {}
