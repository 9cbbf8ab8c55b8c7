use lifecycle_core::prelude::*;

struct Device;

#[derive(Module, Default)]
#[module(after(Device))]
struct Audio;
impl ModuleHooks for Audio {}

fn main() {}
