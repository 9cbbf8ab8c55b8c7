use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Edge;

impl ComponentHooks for Edge {}

#[derive(Object, Default)]
struct Sword {
    #[component]
    edge: Edge,
}

impl ObjectHooks for Sword {}

fn main() {}
