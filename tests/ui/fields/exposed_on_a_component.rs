use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health {
    #[expose_on_spawn]
    max: u32,
}

impl ComponentHooks for Health {}

fn main() {}
