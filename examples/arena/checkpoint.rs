//! Going back to the last quiet moment. A checkpoint is a saved level, kept in memory.

use lifecycle_core::prelude::*;

use crate::player::Player;
use crate::score::{Score, announce};

/// The hero has died.
pub struct HeroFell;

/// A resource, as those outlive the map.
struct Checkpoint {
    level: LevelFile,
    points: u32,
}

/// Saves the map between this frame and the next, when no actor is busy.
pub fn save(stage: &mut Stage) {
    stage.defer(|world| {
        if world.iter::<Player>().next().is_none() {
            return;
        }
        let points = world.subsystem::<Score>().map_or(0, |score| score.points);
        match world.save_level(world.persistent_level()) {
            Ok(level) => _ = world.insert_resource(Checkpoint { level, points }),
            Err(error) => tracing::error!("no checkpoint: {error}"),
        }
    });
}

fn restore(checkpoint: &mut Checkpoint, world: &mut World) {
    if let Err(error) = world.load_map(&checkpoint.level) {
        return tracing::error!("the checkpoint does not load: {error}");
    }
    world.for_each::<Player>(|hero, _| hero.health.lost = 0);
    if let Ok(score) = world.subsystem_mut::<Score>() {
        score.points = checkpoint.points;
    }
    announce(world, "Back at the checkpoint");
}

/// Brings the hero back.
#[derive(Subsystem, Default)]
struct Revival;

impl SubsystemHooks for Revival {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.subscribe_all(|_, ctx, _: &Event<HeroFell>| {
            announce(ctx, "You fall");
            ctx.set_timer(Timer::after(1.5), |_, ctx| {
                ctx.defer(|world| _ = world.with_resource(restore));
            });
        });
    }
}
