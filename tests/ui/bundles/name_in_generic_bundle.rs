use lifecycle_core::{Bundle, prelude::*};

#[derive(Bundle, Default)]
struct Slot<T> {
    #[property]
    item: T,
}

#[derive(Bundle, Default)]
struct Rack<T> {
    #[bundle]
    slot: Slot<T>,
    #[property]
    item: T,
}

#[derive(Actor, Default)]
struct Shop {
    #[bundle]
    rack: Rack<u8>,
}

impl ActorHooks for Shop {}

fn main() {}
