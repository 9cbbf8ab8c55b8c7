use lifecycle_core::prelude::*;

fn place<A: Actor>(world: &mut World, actor: A) {
    world.spawn(actor);
}

fn main() {}
