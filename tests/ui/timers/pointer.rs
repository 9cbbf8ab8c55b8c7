use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(saved_timers(ERUPT))]
struct Geyser;
impl ActorHooks for Geyser {}

impl Geyser {
    const ERUPT: fn(&mut Self, &mut ActorContext<Self>) = |_, _| {};
}

fn main() {}
