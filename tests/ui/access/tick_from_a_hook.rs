use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret;

impl ActorHooks for Turret {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.tick(0.1);
    }
}

fn main() {}
