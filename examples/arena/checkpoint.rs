//! Going back to the last quiet moment. A checkpoint is a saved level and not a saved game, so the
//! story and the dice run on, and the next try is a new one.

use std::error::Error;

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::player::Player;
use crate::score::{Score, announce};

/// The hero has died.
pub struct HeroFell;

/// Work that needs the whole world, and so waits for the next frame.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Task {
    Save,
    Restore,
}

/// Brings the hero back.
#[derive(Subsystem, Default)]
#[subsystem(saved_timers(revive))]
struct Checkpoint {
    /// The text of the saved level.
    #[property]
    level: String,
    #[property]
    points: u32,
    /// A saved game holds no deferred closure, so this says what one was about to do.
    #[property]
    due: Option<Task>,
}

impl SubsystemHooks for Checkpoint {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.subscribe_all(|_, ctx, _: &Event<HeroFell>| {
            announce(ctx, "You fall");
            ctx.set_timer(Timer::after(1.5), Self::revive);
        });
        if self.due.is_some() {
            ctx.defer(run_due_task);
        }
    }
}

impl Checkpoint {
    fn revive(&mut self, ctx: &mut SubsystemContext<Self>) {
        self.due = Some(Task::Restore);
        ctx.defer(run_due_task);
    }
}

/// Saves the map between this frame and the next, when no actor is busy.
pub fn save(stage: &mut Stage) {
    if let Ok(checkpoint) = stage.subsystem_mut::<Checkpoint>() {
        checkpoint.due = Some(Task::Save);
        stage.defer(run_due_task);
    }
}

fn run_due_task(world: &mut World) {
    let due = world.subsystem_mut::<Checkpoint>().map(|it| it.due.take());
    let outcome = match due {
        Ok(Some(Task::Save)) if world.iter::<Player>().next().is_some() => store(world),
        Ok(Some(Task::Restore)) => restore(world),
        _ => Ok(()),
    };
    if let Err(error) = outcome {
        tracing::error!("the checkpoint failed: {error}");
    }
}

fn store(world: &mut World) -> Result<(), Box<dyn Error>> {
    let level = world.save_level(world.persistent_level())?.to_text();
    let points = world.subsystem::<Score>()?.points;
    let checkpoint = world.subsystem_mut::<Checkpoint>()?;
    (checkpoint.level, checkpoint.points) = (level, points);
    Ok(())
}

fn restore(world: &mut World) -> Result<(), Box<dyn Error>> {
    let checkpoint = world.subsystem::<Checkpoint>()?;
    let (level, points) = (LevelFile::from_text(&checkpoint.level)?, checkpoint.points);
    world.load_map(&level)?;
    world.for_each::<Player>(|hero, _| hero.revive());
    world.subsystem_mut::<Score>()?.points = points;
    announce(world, "Back at the checkpoint");
    // Each map starts with a new `Checkpoint`.
    store(world)
}
