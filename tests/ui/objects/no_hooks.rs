use lifecycle_core::prelude::*;

#[derive(Object, Default)]
struct Sword;

fn main() {}
