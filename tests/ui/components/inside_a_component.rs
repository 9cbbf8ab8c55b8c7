use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Component, Default)]
struct Shield {
    #[component]
    health: Health,
}

impl ComponentHooks for Shield {}

fn main() {}
