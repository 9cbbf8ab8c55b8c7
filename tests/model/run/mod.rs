//! Runs a program on a world of its own, and returns the log.

mod classes;
mod content;
mod own;
mod shared;
mod state;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{Limits, MapLoaded};

use crate::log::{Action, Census, Entry, Notice};
use crate::program::{Host, Kind, Program, Setup};
use classes::{Lamp, Puppet, Rig};
pub use content::Content;
use state::{Tantrum, attempt, log, state};

pub fn run(program: &Program, content: &Content) -> Vec<Entry> {
    state(std::mem::take);
    let mut world = build(program.setup, content);
    for (host, ops) in &program.steps {
        state(|it| it.tape.extend(ops));
        calmly(|| step(&mut world, *host, content));
        take_census(&mut world);
    }
    calmly(|| attempt(Action::ShutDown, || _ = panic_faults(world.shut_down())));
    state(std::mem::take).log
}

fn build(setup: Setup, content: &Content) -> World {
    let mut limits = Limits::default();
    limits.max_depth = setup.max_depth;
    limits.max_faults = usize::MAX;
    limits.mark_interval = Duration::from_secs(1);
    // The tape runs out, so everything is ready in the end, however slow the machine.
    limits.shutdown_wait = Duration::from_secs(600);
    // With no budget a frame takes one batch of steps, which leaves levels half in.
    let background = Streaming::background(Duration::ZERO);
    let mut builder = World::builder()
        .limits(limits)
        .panic_policy(if setup.isolate {
            PanicPolicy::Isolate
        } else {
            PanicPolicy::Propagate
        })
        .streaming(if setup.background {
            background
        } else {
            Streaming::Blocking
        })
        .content_dir(content.folder());
    if setup.slow_stream_out {
        builder = builder.stream_out_budget(Duration::ZERO);
    }
    let mut world = builder.build();
    world.observe(|it: &Event<ActorSpawned>, _| notice(it.actor, Notice::Spawned));
    world.observe(|it: &Event<EndedPlay>, _| notice(it.actor, Notice::EndedPlay));
    world.observe(|it: &Event<ActorDestroyed>, _| notice(it.actor, Notice::Destroyed));
    world.observe(|it: &Event<MapLoaded>, stage| {
        place_all(stage);
        let name = it.path.as_ref().and_then(|path| path.file_name()?.to_str());
        let seamless = name.is_some_and(|name| name.starts_with("Seamless"));
        let level = state(|state| state.level(it.level));
        log(Entry::MapLoaded { level, seamless });
    });
    world
}

fn notice(actor: ActorId, notice: Notice) {
    log(match state(|it| it.placed.get(&actor).copied()) {
        Some((who, _)) => Entry::Notice(who, notice),
        None => Entry::Wrong(format!("{notice:?} of an actor that had no hook")),
    });
}

fn step(world: &mut World, host: Host, content: &Content) {
    match host {
        // The host's own panic would prove nothing, and a step is one action.
        Host::Act(op) if matches!(op.kind, Kind::Panic | Kind::Dive) => {}
        Host::Act(op) => shared::perform(world, op),
        Host::BeginPlay => attempt(Action::BeginPlay, || world.begin_play()),
        Host::Tick(eighths) => attempt(Action::Tick(u64::from(eighths) * 125), || {
            world.tick(f32::from(eighths) / 8.0);
        }),
        Host::Collect => attempt(Action::Collect, || world.collect_garbage()),
        Host::LoadMap(file) => {
            _ = attempt(Action::LoadMap, || {
                world.load_map(content.file(file)).is_ok()
            })
        }
        Host::AddLevel(file) => {
            _ = attempt(Action::AddLevel, || {
                world.add_level(content.file(file)).is_ok()
            })
        }
        Host::RemoveLevel(target) => {
            if let Some((level, id)) = shared::some_level(target) {
                attempt(Action::RemoveLevel(level), || world.remove_level(id));
            }
        }
    }
}

/// Lets no panic but the program's own pass unnoticed.
fn calmly(code: impl FnOnce()) {
    if catch_unwind(AssertUnwindSafe(code)).is_err_and(|payload| !payload.is::<Tantrum>()) {
        log(Entry::Wrong("the core panicked".into()));
    }
}

fn panic_faults(faults: Vec<Fault>) -> usize {
    let mut count = 0;
    for fault in faults {
        match &fault {
            Fault::Panicked { message, .. } if message.contains("not text") => count += 1,
            Fault::Panicked { .. }
            | Fault::Runaway { .. }
            | Fault::NeverReady { .. }
            | Fault::TraceFailed { .. } => {
                log(Entry::Wrong(fault.to_string()));
            }
            _ => {}
        }
    }
    count
}

fn place_all(stage: &Stage) {
    for (who, id) in state(|it| it.targets.clone()) {
        if let Ok(info) = stage.info(id) {
            state(|it| it.place(who, id, info.level()));
        }
    }
}

/// Tries every handle that the program has ever had.
fn take_census(world: &mut World) {
    place_all(world);
    let panic_faults = panic_faults(world.take_faults());
    let census = state(|it| {
        let mut dead = 0;
        it.targets.reverse();
        it.targets.retain(|&(_, id)| {
            dead += usize::from(!world.is_alive(id));
            world.is_alive(id) || dead <= 2
        });
        it.targets.reverse();
        let actors = it.actors.iter().filter_map(|&(_, id)| {
            let rig = world.get::<Rig>(world.cast(id)).map(Rig::who);
            rig.or(world.get::<Lamp>(world.cast(id)).map(Lamp::who))
                .ok()
        });
        let objects = it
            .objects
            .iter()
            .filter_map(|&(_, object)| world.object(object).ok());
        let is_in = |&level: &usize| world.stream_progress(it.levels[level]) == Some(1.0);
        Census {
            now: shared::millis(world),
            actors: actors.collect(),
            objects: objects.map(|node| node.tag.who()).collect(),
            levels: (0..it.levels.len()).filter(is_in).collect(),
            panic_faults,
        }
    });
    log(Entry::Census(census));
}
