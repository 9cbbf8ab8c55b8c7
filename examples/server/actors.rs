//! What the map is made of. Each actor says when its play begins and ends.

use lifecycle_core::prelude::*;

/// A miner has brought ore to its depot.
pub struct Delivered {
    /// How much.
    pub ore: u32,
}

/// Holds the ore that miners bring.
#[derive(Actor, Default)]
struct Depot {
    /// How much it has.
    #[property]
    ore: u32,
}

impl ActorHooks for Depot {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        announce(ctx, "BeginPlay");
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, reason: EndPlayReason) {
        announce(ctx, &format!("EndPlay({reason:?})"));
    }
}

/// Brings a load of ore to its depot at a steady pace.
#[derive(Actor)]
struct Miner {
    /// Where the ore goes.
    #[expose_on_spawn]
    depot: Handle<Depot>,
    /// How much ore one trip brings.
    #[expose_on_spawn]
    #[init(1)]
    load: u32,
    /// The seconds that one trip takes.
    #[property(config)]
    #[init(1.0)]
    trip: f32,
}

impl Miner {
    fn deliver(&mut self, ctx: &mut ActorContext<Self>) {
        if let Ok(depot) = ctx.get_mut(self.depot) {
            depot.ore += self.load;
            ctx.emit(Delivered { ore: self.load });
        }
    }
}

impl ActorHooks for Miner {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        announce(ctx, "BeginPlay");
        ctx.set_timer(Timer::every(self.trip), Self::deliver);
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, reason: EndPlayReason) {
        announce(ctx, &format!("EndPlay({reason:?})"));
    }
}

fn announce(ctx: &AnyContext, hook: &str) {
    println!("[{}] {hook}", ctx.own_info().name());
}
