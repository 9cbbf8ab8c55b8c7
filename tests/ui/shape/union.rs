use lifecycle_core::prelude::*;

#[derive(Component)]
union Bits {
    int: u32,
    float: f32,
}

impl ComponentHooks for Bits {}

fn main() {}
