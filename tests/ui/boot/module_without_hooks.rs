use lifecycle_core::prelude::*;

#[derive(Module, Default)]
struct Audio;

fn main() {}
