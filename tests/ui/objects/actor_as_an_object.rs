use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Knight;

impl ActorHooks for Knight {}

fn main() {
    World::new().new_object(Knight);
}
