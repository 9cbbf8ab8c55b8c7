use lifecycle_core::prelude::*;

#[derive(Subsystem, Default)]
struct Score;

fn main() {}
