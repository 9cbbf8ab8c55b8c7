use lifecycle_core::prelude::*;

#[derive(Component, Default)]
#[component(life_span = 3.0, after(Turret))]
struct Health;

impl ComponentHooks for Health {}

fn main() {}
