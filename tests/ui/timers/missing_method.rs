use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(saved_timers(erupt, errupt))]
struct Geyser;
impl ActorHooks for Geyser {}

impl Geyser {
    fn erupt(&mut self, _: &mut ActorContext<Self>) {}
}

fn main() {}
