use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health;

fn main() {}
