use lifecycle_core::prelude::*;

#[derive(Object, Default)]
#[object(life_span = 2.0)]
struct Sword;

impl ObjectHooks for Sword {}

fn main() {}
