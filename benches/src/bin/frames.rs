//! What the framework adds to the frames of a game of 1,000 actors, and what an actor costs in memory.

use std::fmt::Write;
use std::time::{Duration, Instant};

use lifecycle_core::EngineBuilder;
use lifecycle_core::prelude::*;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const PLAYERS: usize = 1_000;
const CROWD: usize = 100_000;
const ROUNDS: usize = 5;
const STREAM_OUT_BUDGET: Duration = Duration::from_millis(1);

#[derive(Actor, Default)]
struct Player;

impl ActorHooks for Player {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.translate(Vec3::X * dt);
    }
}

#[derive(Component, Default)]
struct Health {
    #[property]
    max: u32,
}

impl ComponentHooks for Health {}

#[derive(Actor, Default)]
struct Prop {
    #[property]
    label: String,
    #[property]
    neighbour: Handle<Prop>,
    #[component]
    health: Health,
}

impl ActorHooks for Prop {
    fn finish_destroy(&mut self, gc: &mut DestroyContext) {
        if let Some(Freed(count)) = gc.resource_mut() {
            *count += 1;
        }
    }
}

/// A whole engine, without a limit on its frame rate.
fn game() -> Engine {
    game_from(Engine::builder("frames"))
}

fn game_with_stream_out_budget() -> Engine {
    let builder = Engine::builder("frames");
    game_from(builder.configure_worlds(|world| world.stream_out_budget(STREAM_OUT_BUDGET)))
}

fn game_from(builder: EngineBuilder) -> Engine {
    let mut engine = builder.boot().expect("the engine boots");
    engine.set_max_fps(0);
    (0..PLAYERS).for_each(|_| _ = engine.world_mut().spawn(Player::builder()));
    frame(&mut engine);
    engine
}

fn frame(engine: &mut Engine) -> Duration {
    let start = Instant::now();
    engine.tick();
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn idle() {
    let (mut alone, mut crowded) = (game(), game());
    for _ in 0..CROWD {
        let world = crowded.world_mut();
        let prop = world.spawn(Prop::builder());
        world.send(prop, |_, ctx| {
            _ = ctx.set_timer(Timer::after(1e6), |_, _| {})
        });
    }
    let turns = (0..2_000).map(|_| (frame(&mut alone), frame(&mut crowded)));
    let (alone, crowded) = turns.unzip();
    println!("median frame, alone: {:.2?}", median(alone));
    println!(
        "median frame, beside {CROWD} idle actors with a timer each: {:.2?}",
        median(crowded)
    );
}

fn memory() {
    for count in [10_000, 100_000, 1_000_000] {
        let mut engine = game();
        let before = HEAP.current_usage();
        (0..count).for_each(|_| _ = engine.world_mut().spawn(Player::builder()));
        frame(&mut engine);
        let each = (HEAP.current_usage() - before) as f64 / count as f64;
        println!("heap for each of {count} unnamed actors without fields: {each:.1} bytes");
    }
}

fn level_text() -> String {
    let mut text = String::from("Level(format: 1, actors: [\n");
    for index in 0..CROWD {
        let neighbour = (index + 1) % CROWD;
        _ = writeln!(
            text,
            r#"(name: "prop{index}", class: "Prop", transform: (translation: ({index}, 0, 0)),
                properties: {{ "label": "a prop", "neighbour": "prop{neighbour}", "health.max": 5 }}),"#
        );
    }
    text + "])"
}

/// The longest frame until `done`, and how many there were. A pause stands for the rest of a frame.
fn frames_until(engine: &mut Engine, done: impl Fn(&World) -> bool) -> (Duration, usize) {
    let (mut longest, mut count) = (Duration::ZERO, 0);
    while !done(engine.world()) {
        std::thread::sleep(Duration::from_millis(2));
        (longest, count) = (longest.max(frame(engine)), count + 1);
    }
    (longest, count)
}

/// Counts the props that have been freed.
struct Freed(usize);

fn hitches(game: fn() -> Engine) {
    let folder = tempfile::tempdir().expect("a folder can be made");
    let path = folder.path().join("crowd.ron");
    std::fs::write(&path, level_text()).expect("the level can be written");
    let mut rows = [
        ("streaming in", Vec::new()),
        ("streaming out", Vec::new()),
        ("collecting what is left of", Vec::new()),
    ];
    for _ in 0..ROUNDS {
        let mut engine = game();
        engine.world_mut().insert_resource(Freed(0));
        let level = engine.world_mut().stream_in(&path);
        let is_in = |world: &World| world.stream_progress(level).expect("the level loads") == 1.0;
        rows[0].1.push(frames_until(&mut engine, is_in));
        assert_eq!(engine.world().iter::<Prop>().count(), CROWD);

        engine.world_mut().stream_out(level);
        rows[1].1.push(frames_until(&mut engine, |world| {
            world.stream_progress(level).is_none()
        }));
        let all_freed = |world: &World| world.resource::<Freed>().is_some_and(|it| it.0 == CROWD);
        rows[2].1.push(frames_until(&mut engine, all_freed));
    }
    for (name, mut rounds) in rows {
        rounds.sort();
        let ((typical, frames), (worst, _)) = (rounds[ROUNDS / 2], rounds[ROUNDS - 1]);
        println!(
            "  longest frame while {name} {CROWD}: {typical:.2?} of {frames} frames (worst of {ROUNDS} rounds: {worst:.2?})"
        );
    }
}

fn main() {
    idle();
    memory();
    println!("with the default settings:");
    hitches(game);
    println!("with a stream_out_budget of {STREAM_OUT_BUDGET:?}:");
    hitches(game_with_stream_out_budget);
}
