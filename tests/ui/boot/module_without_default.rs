use lifecycle_core::prelude::*;

#[derive(Module)]
struct Audio;
impl ModuleHooks for Audio {}

fn main() {}
