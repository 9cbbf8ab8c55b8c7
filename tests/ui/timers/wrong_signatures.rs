use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
#[actor(saved_timers(no_context, shared, with_dt, with_result))]
struct Geyser;
impl ActorHooks for Geyser {}

impl Geyser {
    fn no_context(&mut self) {}
    fn shared(&self, _: &mut ActorContext<Self>) {}
    fn with_dt(&mut self, _: &mut ActorContext<Self>, _: f32) {}
    fn with_result(&mut self, _: &mut ActorContext<Self>) -> bool {
        true
    }
}

#[derive(Component, Default)]
#[component(saved_timers(burn))]
struct Fuse;
impl ComponentHooks for Fuse {}

impl Fuse {
    fn burn(&mut self, _: &mut ActorContext<Self>) {}
}

fn main() {}
