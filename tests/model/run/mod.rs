//! Runs a program on a world of its own, and returns the log.

mod census;
mod classes;
mod content;
mod handlers;
mod links;
mod own;
mod saves;
mod shared;
mod state;
mod subsystems;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{Limits, MapLoaded};

use crate::log::{Action, Entry, Notice, Purpose};
use crate::program::{Host, Kind, Program, Setup};
use census::{panic_faults, place_all, take_census};
pub use content::Content;
use state::{Tantrum, attempt, log, pick, state};

/// A world with more actors than this gets no copies or saves added, each of which can double it.
const CROWD: usize = 30;

pub fn run(program: &Program, content: &Content) -> Vec<Entry> {
    state(std::mem::take);
    let mut world = open(program.setup, Purpose::Game, content);
    for &(host, ref ops) in &program.steps {
        state(|it| it.tape.extend(ops));
        if let Host::LoadSave(level) | Host::AddSave(level) | Host::Reopen(level, _) = host {
            step(&mut world, Host::Save(level), content);
        }
        if let Host::Reopen(save, purpose) = host {
            close(world);
            world = open(program.setup, purpose, content);
            step(&mut world, Host::LoadSave(save), content);
            step(&mut world, Host::BeginPlay, content);
        } else {
            step(&mut world, host, content);
        }
    }
    close(world);
    state(std::mem::take).log
}

fn open(setup: Setup, purpose: Purpose, content: &Content) -> World {
    // The tape waits: a panic would lose the world, and no observer is there yet to see a spawn.
    let tape = state(|it| std::mem::take(&mut it.tape));
    let mut world = None;
    attempt(Action::Build(purpose), || {
        world = Some(build(setup, purpose, content))
    });
    let mut world = world.expect("it was built");
    state(|it| (it.tape, it.is_editor) = (tape, purpose == Purpose::Editor));
    state(|it| it.slow_stream_out = setup.slow_stream_out);
    take_census(&mut world);
    world
}

fn close(world: World) {
    calmly(|| attempt(Action::ShutDown, || _ = panic_faults(world.shut_down())));
    state(state::State::leave_world);
}

fn build(setup: Setup, purpose: Purpose, content: &Content) -> World {
    let mut limits = Limits::default();
    limits.max_depth = setup.max_depth;
    limits.max_faults = usize::MAX;
    limits.mark_interval = Duration::from_secs(1);
    // The tape runs out, so everything is ready in the end, however slow the machine.
    limits.shutdown_wait = Duration::from_secs(600);
    // With no budget a frame takes one batch of steps, which leaves levels half in.
    let background = Streaming::background(Duration::ZERO);
    let mut builder = World::builder()
        .kind(match purpose {
            Purpose::Game => WorldKind::Game,
            Purpose::PlayInEditor => WorldKind::PlayInEditor,
            Purpose::Editor => WorldKind::Editor,
        })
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
    calmly(|| perform(world, host, content));
    take_census(world);
}

fn perform(world: &mut World, host: Host, content: &Content) {
    match host {
        // The host's own panic would prove nothing, and a step is one action.
        Host::Act(op) if matches!(op.kind, Kind::Panic | Kind::Dive | Kind::Look) => {}
        Host::Act(op) => shared::perform(world, op),
        Host::BeginPlay => attempt(Action::BeginPlay, || world.begin_play()),
        Host::Tick(quarters) => attempt(Action::Tick(u64::from(quarters) * 250), || {
            world.tick(f32::from(quarters) / 4.0);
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
        Host::RemoveLevelOfParent(detail) => {
            if let Some((level, id)) = links::attach_across_levels(world, detail) {
                take_census(world);
                attempt(Action::RemoveLevel(level), || world.remove_level(id));
            }
        }
        Host::DestroyParent(target) => {
            if let Some((who, id)) = links::some_parent(world, 2, target) {
                attempt(Action::Destroy(who), || world.destroy(id));
            }
        }
        Host::Save(target) => saves::save(world, saves::some_level(world, target)),
        Host::SaveAcrossLevels(target) => {
            if let Some(level) = saves::point_across_levels(world, target) {
                take_census(world);
                saves::save(world, level);
            }
        }
        Host::LoadSave(target) | Host::Reopen(target, _) => {
            if let Some(file) = saves::recent(target) {
                attempt(Action::LoadMap, || world.load_map(&file).is_ok());
            }
        }
        Host::AddSave(_)
        | Host::Duplicate(_)
        | Host::DuplicateLevel(_)
        | Host::DuplicateLevelOfConstructed(_)
        | Host::DuplicateLevelOfSiblings(_)
            if world.actors().count() > CROWD => {}
        Host::AddSave(target) => {
            if let Some(file) = saves::recent(target) {
                attempt(Action::AddLevel, || world.add_level(&file).is_ok());
            }
        }
        Host::Duplicate(target) => {
            let any = || state(|it| pick(&it.targets, target | 128, 8));
            let parent = links::some_parent(world, 1, target).filter(|_| target % 2 == 0);
            if let Some((who, id)) = parent.or_else(any) {
                _ = attempt(Action::Duplicate(who), || world.duplicate(id));
            }
        }
        Host::DuplicateLevelOfConstructed(detail) => {
            if let Some((level, id)) = links::attach_to_constructed(world, detail) {
                take_census(world);
                _ = attempt(Action::DuplicateLevel(level), || world.duplicate_level(id));
            }
        }
        Host::DuplicateLevelOfSiblings(detail) => {
            if let Some((level, id)) = links::attach_newest_first(world, detail) {
                take_census(world);
                _ = attempt(Action::DuplicateLevel(level), || world.duplicate_level(id));
                links::look_at_all(world);
            }
        }
        Host::DuplicateLevel(target) => {
            let (level, id) = saves::some_level(world, target);
            _ = attempt(Action::DuplicateLevel(level), || world.duplicate_level(id));
        }
    }
}

/// Lets no panic but the program's own pass unnoticed.
fn calmly(code: impl FnOnce()) {
    if catch_unwind(AssertUnwindSafe(code)).is_err_and(|payload| !payload.is::<Tantrum>()) {
        log(Entry::Wrong("the core panicked".into()));
    }
}
