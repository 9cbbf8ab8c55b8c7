//! Each operation on some number of things, and on ten times as many.
//!
//! A ratio of 10 is linear, and one of 100 quadratic. Work in shuffled order shows more than 10
//! where the smaller size fits the processor's cache and the larger does not.
//!
//! The first argument picks the rows that contain it, and the second multiplies their sizes.

use std::time::Duration;

use cpu_time::ThreadTime;
use lifecycle_core::prelude::*;

const ROUNDS: usize = 5;

#[derive(Actor, Default)]
struct Pawn;
impl ActorHooks for Pawn {}

struct Ping;
struct Hush;

#[derive(Component, Default)]
struct Buff;

impl ComponentHooks for Buff {
    fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.set_timer(Timer::after(1e3), |_, _| {});
        ctx.subscribe_all(|_, _, _: &Event<Ping>| {});
        ctx.subscribe_all(|_, ctx, _: &Event<Hush>| ctx.set_tick_enabled(false));
    }
}

#[derive(Object, Default)]
struct Loot;
impl ObjectHooks for Loot {}

/// Sets a world up for a size, and returns what the operation itself took.
type Operation = fn(&mut World, usize) -> Duration;

const ROWS: &[(&str, usize, Operation)] = &[
    ("spawn", 10_000, |world, n| cpu(|| pawns(world, n))),
    ("destroy, oldest first", 10_000, |world, n| {
        destroy(world, n, |_| {})
    }),
    ("destroy, newest first", 10_000, |world, n| {
        destroy(world, n, <[_]>::reverse)
    }),
    ("destroy, shuffled", 10_000, |world, n| {
        destroy(world, n, shuffle)
    }),
    ("find, given names", 10_000, |world, n| {
        for number in 0..n {
            world.spawn(Pawn::builder().named(format!("pawn{number}")));
        }
        find_all(world)
    }),
    ("find, generated names", 10_000, |world, n| {
        pawns(world, n);
        find_all(world)
    }),
    // The result has one size, so a ratio of 1 means that the other actors cost nothing.
    ("10,000 with_tag, 10 of n match", 10_000, |world, n| {
        for number in 0..n {
            let tag = if number % (n / 10) == 0 {
                "rare"
            } else {
                "common"
            };
            world.spawn(Pawn::builder().tagged(tag));
        }
        let found = || std::hint::black_box(&*world).with_tag("rare").count();
        cpu(|| assert!((0..10_000).all(|_| found() == 10)))
    }),
    ("actors_within, all of n", 10_000, |world, n| {
        pawns(world, n);
        cpu(|| assert_eq!(world.actors_within(Vec3::ZERO, 1.0).count(), n))
    }),
    ("one actor: copy, undoing n tags", 10_000, |world, n| {
        let tags = Vec::from_iter((0..n).map(|number| number.to_string()));
        let text = format!(
            r#"(format: 2, actors: [(name: "a", class: "Pawn", constructed: true,
                tags: {tags:?}, constructed_tags: {tags:?})])"#
        );
        world
            .add_level(&LevelFile::from_text(text).unwrap())
            .unwrap();
        cpu(|| {
            let copy = world.duplicate(world.find("a")).unwrap();
            assert_eq!(world.tags_of(copy).count(), 0);
        })
    }),
    ("unsubscribe, shuffled", 10_000, |world, n| {
        let listen = |ctx: &mut ActorContext<Pawn>| ctx.subscribe_all(|_, _, _: &Event<Ping>| {});
        let (_, all) = on_one_actor(world, n, listen);
        cpu(|| assert!(all.iter().all(|&it| world.unsubscribe(it))))
    }),
    ("clear timers, shuffled", 10_000, |world, n| {
        let (_, all) = on_one_actor(world, n, set_timer);
        cpu(|| assert!(all.iter().all(|&it| world.clear_timer(it))))
    }),
    ("fire timers", 10_000, |world, n| {
        on_one_actor(world, n, set_timer);
        cpu(|| world.tick(1.0))
    }),
    ("remove a level of n actors", 10_000, |world, n| {
        let actors = r#"(class: "Pawn"),"#.repeat(n);
        let file = LevelFile::from_text(format!("(format: 1, actors: [{actors}])")).unwrap();
        let level = world.add_level(&file).unwrap();
        cpu(|| {
            assert!(world.remove_level(level));
            world.collect_garbage();
        })
    }),
    ("collect objects", 10_000, |world, n| {
        (0..n).for_each(|_| _ = world.new_object(Loot));
        cpu(|| world.collect_garbage())
    }),
    ("one actor: a life span per timer", 1_000, |world, n| {
        let (pawn, _) = on_one_actor(world, n, set_timer);
        cpu(|| (0..n).for_each(|_| world.send(pawn, |_, ctx| ctx.set_life_span(9.0))))
    }),
    ("one actor: add components", 1_000, |world, n| {
        cpu(|| on_one_actor(world, n, add_buff))
    }),
    ("one actor: remove components", 1_000, |world, n| {
        let (pawn, all) = on_one_actor(world, n, add_buff);
        world.tick(1.0);
        cpu(|| {
            world.call(pawn, |_, it| {
                assert!(all.iter().all(|&id| it.remove_component(id)))
            })
        })
    }),
    ("one actor: replace components", 200, |world, n| {
        let (pawn, mut all) = on_one_actor(world, n, add_buff);
        all.sort();
        cpu(|| {
            for buff in all {
                world.send(pawn, move |_, ctx| {
                    assert!(ctx.remove_component(buff));
                    add_buff(ctx);
                });
            }
        })
    }),
    ("one actor: stop components' ticks", 1_000, |world, n| {
        on_one_actor(world, n, add_buff);
        cpu(|| world.broadcast(Hush))
    }),
    ("one actor: queue an event for each", 1_000, |world, n| {
        on_one_actor(world, n, add_buff);
        let relays = pawns(world, 100);
        cpu(|| ping_from_afar(world, &relays))
    }),
    ("many levels: add", 300, |world, n| {
        let files = tiles(n);
        cpu(|| add_all(world, &files))
    }),
    ("many levels: remove, shuffled", 300, |world, n| {
        let mut levels = add_all(world, &tiles(n));
        shuffle(&mut levels);
        cpu(|| assert!(levels.iter().all(|&it| world.remove_level(it))))
    }),
    ("many levels: change the map", 300, |world, n| {
        let files = tiles(n);
        add_all(world, &files);
        cpu(|| world.load_map(&files[0]).unwrap())
    }),
    ("many levels: cancel streams", 300, |world, n| {
        let mut levels: Vec<_> = (0..n).map(|_| world.stream_in("unread.ron")).collect();
        shuffle(&mut levels);
        cpu(|| {
            assert!(levels.iter().all(|&it| world.stream_out(it)));
            world.tick(1.0);
        })
    }),
    ("many levels: 1,000 finds that miss", 300, |world, n| {
        add_all(world, &tiles(n));
        cpu(|| assert!((0..1_000).all(|_| world.find("nobody").is_none())))
    }),
];

fn cpu<R>(work: impl FnOnce() -> R) -> Duration {
    let start = ThreadTime::now();
    let _result = std::hint::black_box(work());
    start.elapsed()
}

fn shuffle<T>(items: &mut [T]) {
    fastrand::Rng::with_seed(1).shuffle(items);
}

fn pawns(world: &mut World, count: usize) -> Vec<Handle<Pawn>> {
    (0..count).map(|_| world.spawn(Pawn::builder())).collect()
}

fn destroy(world: &mut World, count: usize, order: fn(&mut [Handle<Pawn>])) -> Duration {
    let mut all = pawns(world, count);
    order(&mut all);
    cpu(|| {
        assert!(all.iter().all(|&pawn| world.destroy(pawn)));
        world.collect_garbage();
    })
}

fn find_all(world: &World) -> Duration {
    let name = |actor| world.info(actor).unwrap().name().into_owned();
    let names: Vec<_> = world.actors().map(name).collect();
    cpu(|| assert!(names.iter().all(|name| world.find(name).is_some())))
}

/// A new actor, and what `make` has made on it, shuffled.
fn on_one_actor<T>(
    world: &mut World,
    count: usize,
    make: fn(&mut ActorContext<Pawn>) -> T,
) -> (Handle<Pawn>, Vec<T>) {
    let pawn = world.spawn(Pawn::builder());
    let made = world.call(pawn, |_, ctx| (0..count).map(|_| make(ctx)).collect());
    let mut made: Vec<_> = made.unwrap();
    shuffle(&mut made);
    (pawn, made)
}

fn set_timer(ctx: &mut ActorContext<Pawn>) -> TimerId {
    ctx.set_timer(Timer::after(1.0), |_, _| {})
}

fn add_buff(ctx: &mut ActorContext<Pawn>) -> ComponentId {
    ctx.add_component(Buff)
}

/// Broadcasts from so deep in a chain of calls that every recipient has to wait.
fn ping_from_afar(stage: &mut Stage, relays: &[Handle<Pawn>]) {
    match relays {
        [] => stage.broadcast(Ping),
        [next, rest @ ..] => stage.call(*next, |_, it| ping_from_afar(it, rest)).unwrap(),
    }
}

/// Levels of one archetype and four actors, one of them named.
fn tiles(count: usize) -> Vec<LevelFile> {
    let rest = r#"(class: "Pawn"),"#.repeat(3);
    let text = |n| {
        format!(
            r#"(format: 1, archetypes: {{"A{n}": (class: "Pawn")}},
                actors: [(name: "gate{n}", class: "A{n}"), {rest}])"#
        )
    };
    (0..count)
        .map(|number| LevelFile::from_text(text(number)).unwrap())
        .collect()
}

fn add_all(world: &mut World, files: &[LevelFile]) -> Vec<LevelId> {
    let add = |file| world.add_level(file).unwrap();
    files.iter().map(add).collect()
}

/// In milliseconds, in a new world.
fn run(operation: Operation, size: usize) -> f64 {
    let mut world = World::builder().streaming(Streaming::Blocking).build();
    world.begin_play();
    let time = operation(&mut world, size);
    assert_eq!(world.take_faults(), []);
    time.as_secs_f64() * 1e3
}

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let factor = std::env::args().nth(2);
    let factor: usize = factor.map_or(1, |it| it.parse().expect("the factor is a whole number"));
    println!("Milliseconds of thread CPU time, the best of {ROUNDS} rounds.");
    println!("{:36} {:>6} {:>9} {:>9} ratio", "", "n", "at n", "at 10 n");
    for &(name, size, operation) in ROWS.iter().filter(|row| row.0.contains(&filter)) {
        let size = size * factor;
        let (mut small, mut large) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            small = small.min(run(operation, size));
            large = large.min(run(operation, 10 * size));
        }
        let ratio = large / small;
        println!("{name:36} {size:6} {small:9.3} {large:9.3} {ratio:5.1}");
    }
}
