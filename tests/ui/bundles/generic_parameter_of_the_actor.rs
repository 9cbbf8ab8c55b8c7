use lifecycle_core::{Bundle, prelude::*};

#[derive(Bundle, Default)]
struct Slot<T> {
    #[property]
    item: T,
}

#[derive(Actor, Default)]
struct Chest<T> {
    #[bundle]
    slot: Slot<Vec<T>>,
    #[bundle]
    next: Slot<Handle<Self>>,
}

impl<T: Send + 'static> ActorHooks for Chest<T> {}

fn main() {}
