use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Gate {
    is_open: bool,
}

impl ActorHooks for Gate {}

#[derive(Actor, Default)]
struct Lever;

impl ActorHooks for Lever {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        _ = ctx.call(ctx.find("gate"), |gate: &mut Gate, _| gate.is_open = true);
        ctx.send(ctx.owner(), |gate: &mut Gate, _| gate.is_open = true);
        _ = ctx.get::<Gate>(ctx.find("gate"));
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        _ = ctx.call(ctx.find("gate"), |gate, _| gate.is_open = true);
    }
}

fn main() {}
