//! The order and `dt` of every tick in seeded random games, against a naive model of the frame.
//!
//! The model plays each frame first, and picks what some of the ticks do. The world then plays the
//! same frame with that script.

mod classes;
mod model;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use lifecycle_core::prelude::*;

use crate::support::*;
use classes::{ACTORS, COMPONENTS};
use model::Model;

/// The number of an actor or component. They count up in order of `begin_play`.
type Serial = usize;

/// What a tick does. A class is an index into [`ACTORS`] or [`COMPONENTS`].
#[derive(Clone, Copy, Debug)]
enum Action {
    Spawn(usize),
    Destroy(Serial),
    Add {
        actor: Serial,
        class: usize,
    },
    Remove(Serial),
    SwitchOffOwnTick,
    /// Of an actor, or of its first component of a class.
    Switch {
        actor: Serial,
        class: Class,
        on: bool,
    },
    SetPaused(bool),
    SetDilation(f32),
    Panic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Class {
    Actor(usize),
    Component(usize),
}

/// A resource with what the hooks read and write.
#[derive(Default)]
struct Game {
    script: HashMap<Serial, Action>,
    ticks: Vec<(Serial, f32)>,
    /// By serial. An actor's `ComponentId` is null.
    ids: Vec<(Class, ActorId, ComponentId)>,
}

fn game(stage: &mut Stage) -> &mut Game {
    stage.resource_mut().unwrap()
}

fn enlist(ctx: &mut AnyContext, class: Class, component: ComponentId) -> Serial {
    let actor = ctx.id();
    let ids = &mut game(ctx).ids;
    ids.push((class, actor, component));
    ids.len() - 1
}

fn tick(ctx: &mut AnyContext, serial: Serial, dt: f32) {
    game(ctx).ticks.push((serial, dt));
    if let Some(action) = game(ctx).script.remove(&serial) {
        perform(ctx, action);
    }
}

fn perform(ctx: &mut AnyContext, action: Action) {
    let ids = |ctx: &mut AnyContext, serial: Serial| game(ctx).ids[serial];
    match action {
        Action::Spawn(class) => (ACTORS[class].spawn)(ctx),
        Action::Destroy(actor) => {
            let (_, actor, _) = ids(ctx, actor);
            assert!(ctx.destroy(actor));
        }
        Action::Add { actor, class } => {
            let (Class::Actor(host), actor, _) = ids(ctx, actor) else {
                unreachable!("only an actor takes components");
            };
            if actor == ctx.id() {
                (COMPONENTS[class].add)(ctx);
            } else {
                (ACTORS[host].call)(ctx, actor, &COMPONENTS[class].add);
            }
        }
        Action::Remove(component) => {
            let (_, _, component) = ids(ctx, component);
            assert!(ctx.remove_component(component));
        }
        Action::SwitchOffOwnTick => ctx.set_tick_enabled(false),
        Action::Switch { actor, class, on } => {
            let (_, actor, _) = ids(ctx, actor);
            let call = match class {
                Class::Actor(class) => ACTORS[class].call,
                Class::Component(class) => COMPONENTS[class].call,
            };
            call(ctx, actor, &|ctx| ctx.set_tick_enabled(on));
        }
        Action::SetPaused(paused) => ctx.set_paused(paused),
        Action::SetDilation(factor) => ctx.set_time_dilation(factor),
        Action::Panic => fail(),
    }
}

/// The actors of each class in the order in which they are stored, which the manual leaves open.
fn storage_order(world: &mut World) -> Vec<Vec<Serial>> {
    ACTORS.iter().map(|class| (class.list)(world)).collect()
}

/// Returns how many ticks there were.
fn play(seed: u64) -> usize {
    let policy = [PanicPolicy::Propagate, PanicPolicy::Isolate][seed as usize % 2];
    let mut world = start(builder().panic_policy(policy).resource(Game::default()));
    let [host] = puppets(&mut world, ["host"]);
    let mut model = Model::new(seed, policy);
    let mut total = 0;
    for frame in 0..30 {
        for action in model.between_frames() {
            act(&mut world, host, |ctx| perform(ctx, action));
        }
        let expected = model.frame(&storage_order(&mut world));
        game(&mut world).script = expected.script.clone();
        let outcome = catch_unwind(AssertUnwindSafe(|| world.tick(expected.dt)));
        let ticks = std::mem::take(&mut game(&mut world).ticks);
        let context = format!("seed {seed}, frame {frame}, {:?}", expected.script);
        assert_eq!(ticks, expected.ticks, "{context}");
        let panics = usize::from(outcome.is_err()) + world.take_faults().len();
        assert_eq!(panics, expected.panics, "{context}");
        total += ticks.len();
    }
    total
}

#[test]
fn ticks_come_in_the_order_and_with_the_dt_of_a_naive_model() {
    let ticks: usize = (0..80).map(play).sum();
    assert!(ticks > 100_000, "only {ticks} ticks were compared");
}
