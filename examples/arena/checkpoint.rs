//! Going back to the last quiet moment, which is kept as a saved game.

use std::error::Error;

use lifecycle_core::{SaveGame, prelude::*};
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
    /// The bytes of a saved game. Being a property, they are part of the player's own saves.
    #[property]
    game: Vec<u8>,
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

/// Saves the game between this frame and the next, when no actor is busy.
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
    // The last checkpoint must not end up inside this one.
    let last = std::mem::take(&mut world.subsystem_mut::<Checkpoint>()?.game);
    let saved = world.save_game();
    world.subsystem_mut::<Checkpoint>()?.game = saved.as_ref().map_or(last, SaveGame::to_bytes);
    Ok(saved.map(drop)?)
}

fn restore(world: &mut World) -> Result<(), Box<dyn Error>> {
    let game = world.subsystem::<Checkpoint>()?.game.clone();
    let so_far = world.subsystem::<Score>()?.clone();
    world.load_game(&SaveGame::from_bytes(&game)?)?;
    world.subsystem_mut::<Checkpoint>()?.game = game;
    world.for_each::<Player>(|hero, _| hero.revive());

    // The dice are back too. Each fall skips one more roll, so that the next try is a new one.
    for _ in 0..so_far.deaths {
        world.random().range(1..=6);
    }
    // Of the score, only the points go back.
    let score = world.subsystem_mut::<Score>()?;
    *score = Score {
        points: score.points,
        ..so_far
    };
    announce(world, "Back at the checkpoint");
    Ok(())
}
