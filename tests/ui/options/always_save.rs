use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Diary {
    #[property(always_save = true)]
    opened: u32,
    #[property(always_save)]
    #[expose_on_spawn(always_save)]
    pages: u32,
    #[property(always_saved)]
    read: u32,
}

impl ActorHooks for Diary {}

fn main() {}
