use lifecycle_core::prelude::*;

#[derive(Module, Default)]
#[module(phase = PreDefalt, afetr(Audio))]
struct Window;
impl ModuleHooks for Window {}

#[derive(Module, Default)]
#[module(name = "", after(Audio))]
struct Audio;
impl ModuleHooks for Audio {}

#[derive(Module, Default)]
#[module(phase = ObjectSystemReady)]
struct Network;
impl ModuleHooks for Network {}

fn main() {}
