//! Memory stays flat while things come and go.
//!
//! Each test keeps some things alive, replaces one per frame, and counts the bytes that its
//! thread has allocated and not freed.

use std::collections::VecDeque;

use allocation_counter::measure;
use lifecycle_core::prelude::*;

use crate::{playing, size};

const ALIVE: usize = 50;
const DT: f32 = 1.0 / 64.0;
/// Long enough for two searches for unreachable objects.
const WARM_UP: usize = 1_280;
/// A hash table with a steady number of entries may still double once, late.
const SLACK: i64 = 4096;

/// By how many bytes the live heap grows over `frames`, once the world is warm.
fn growth<T>(
    world: &mut World,
    frames: usize,
    mut make: impl FnMut(&mut World, usize) -> T,
    mut end: impl FnMut(&mut World, T),
) -> i64 {
    let mut alive: VecDeque<_> = (0..ALIVE).map(|number| make(world, number)).collect();
    let mut numbers = ALIVE..;
    let mut run = |frames| {
        for number in numbers.by_ref().take(frames) {
            end(world, alive.remove(number * 7 % ALIVE).unwrap());
            alive.push_back(make(world, number));
            world.tick(DT);
        }
    };
    run(WARM_UP);
    measure(|| run(frames)).bytes_current
}

#[track_caller]
fn stays_flat<T>(
    what: &str,
    mut world: World,
    make: impl FnMut(&mut World, usize) -> T,
    end: impl FnMut(&mut World, T),
) {
    // Whole periods of the search for objects, so that both counts find as much garbage waiting.
    let frames = size(1_280, 1_000_000).next_multiple_of(640);
    let grown = growth(&mut world, frames, make, end);
    println!("{what}: the live heap grew by {grown} bytes in {frames} frames");
    assert!(grown <= SLACK);
    let mut faults = world.take_faults();
    faults.retain(|fault| world.has_begun_play() || *fault != Fault::NotPlaying);
    assert_eq!(faults, []);
}

fn destroy(world: &mut World, actor: impl Into<ActorId>) {
    assert!(world.destroy(actor));
}

#[derive(Actor, Default)]
struct Host {
    #[property]
    loot: Gc<Loot>,
}

impl ActorHooks for Host {
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {}
}

#[derive(Object, Default)]
struct Loot {
    #[property]
    twin: Gc<Loot>,
}
impl ObjectHooks for Loot {}

#[derive(Component, Default)]
#[component(tick_group = PostPhysics, tick_interval = 0.1)]
struct Buff;

impl ComponentHooks for Buff {
    fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.set_timer(Timer::every(0.25), |_, ctx| ctx.set_tick_enabled(false));
        ctx.subscribe_all(|_, _, _: &Event<Ping>| {});
    }
    fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {}
}

/// Builds itself a child, and a component.
#[derive(Actor, Default)]
struct House;

impl ActorHooks for House {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Host::builder().owned_by(ctx.id()));
        ctx.add_component(Buff);
    }
}

struct Ping;

fn with_host() -> (World, Handle<Host>) {
    let mut world = playing();
    let host = world.spawn(Host::builder());
    (world, host)
}

#[test]
fn a_leak_of_one_byte_a_frame_is_seen() {
    let mut kept = Vec::with_capacity(20_000);
    let leak = |_: &mut World, _| kept.push(Box::new(0_u8));
    assert_eq!(growth(&mut playing(), 5_000, leak, |_, ()| {}), 5_000);
}

#[test]
fn actors_leave_nothing_behind() {
    let make = |world: &mut World, _| {
        let deferred = world.spawn_deferred(Host::builder()).unwrap();
        let brief = world.finish_spawning(deferred).unwrap();
        world.send(brief, |_, ctx| {
            ctx.set_life_span(0.5);
            ctx.set_tick_enabled(false);
        });
        world.spawn(Host::builder().owned_by(brief))
    };
    stays_flat("actors", playing(), make, destroy);
}

#[test]
fn actors_leave_nothing_behind_before_play_begins() {
    let make = |world: &mut World, _| world.spawn(Host::builder());
    stays_flat("actors before play", World::new(), make, destroy);
}

#[test]
fn timers_leave_nothing_behind() {
    let (world, host) = with_host();
    let make = |world: &mut World, _| {
        let set = world.call(host, |_, ctx| {
            ctx.set_life_span(1e6);
            ctx.set_timer(Timer::after(0.1), |_, _| {});
            [Timer::every(0.2), Timer::after(1e6)].map(|it| ctx.set_timer(it, |_, _| {}))
        });
        set.unwrap()
    };
    stays_flat("timers", world, make, |world, timers| {
        assert!(timers.into_iter().all(|timer| world.clear_timer(timer)));
    });
}

#[test]
fn subscriptions_leave_nothing_behind() {
    let (world, host) = with_host();
    let make = |world: &mut World, _| {
        let emitter = world.spawn(Host::builder());
        let own = world.call(host, |_, ctx| {
            ctx.subscribe(emitter, |_, _, _: &Event<Ping>| {});
            // The host is busy, so this event waits in its mailbox.
            ctx.send(emitter, |_, ctx| ctx.emit(Ping));
            ctx.subscribe_all(|_, _, _: &Event<ActorSpawned>| {})
        });
        let observer = world.observe(|_: &Event<Ping>, _| {});
        (emitter, [own.unwrap(), observer])
    };
    stays_flat("subscriptions", world, make, |world, (emitter, both)| {
        destroy(world, emitter);
        assert!(both.into_iter().all(|it| world.unsubscribe(it)));
    });
}

#[test]
fn names_leave_nothing_behind() {
    let make = |world: &mut World, number: usize| {
        // The second looks like a generated name that the world has yet to reach.
        let names = [
            format!("guest{number:07}"),
            format!("Host_{}", (1 << 62) + number as u64),
        ];
        names.map(|name| {
            world.spawn(Host::builder().named(&name));
            name
        })
    };
    stays_flat("names", playing(), make, |world, names| {
        for name in names {
            destroy(world, world.find(&name));
        }
    });
}

#[test]
fn added_components_leave_nothing_behind() {
    let (world, host) = with_host();
    let make = |world: &mut World, _| world.call(host, |_, ctx| ctx.add_component(Buff)).unwrap();
    stays_flat("added components", world, make, |world, buff| {
        assert_eq!(
            world.call(host, |_, it| it.remove_component(buff)),
            Ok(true)
        );
    });
}

#[test]
fn objects_leave_nothing_behind() {
    let make = |world: &mut World, _| {
        let twin = world.new_object(Loot::default());
        let loot = world.new_object(Loot { twin });
        world.object_mut::<Loot>(twin).unwrap().twin = loot;
        let holder = world.spawn(Host::builder().with(move |host| host.loot = loot));
        (holder, world.root::<Loot>(twin).unwrap())
    };
    let mut limits = lifecycle_core::Limits::default();
    limits.mark_interval = std::time::Duration::from_secs(1);
    let mut world = World::builder().limits(limits).build();
    world.begin_play();
    stays_flat("objects", world, make, |world, (holder, root)| {
        assert!(world.object::<Loot>(&root).is_ok());
        destroy(world, holder);
    });
}

#[test]
fn construction_children_leave_nothing_behind() {
    let make = |world: &mut World, number| {
        world.spawn(House::builder().named(format!("house{number:07}")));
        number
    };
    stays_flat("construction children", playing(), make, |world, number| {
        for suffix in ["", "/Host.1"] {
            destroy(world, world.find(&format!("house{number:07}{suffix}")));
        }
    });
}

fn tile(number: usize) -> String {
    format!(
        r#"(format: 1,
            archetypes: {{"Rich{number:07}": (class: "Host", components: {{"buff": "Buff"}})}},
            objects: {{"gold": (class: "Loot")}},
            actors: [
                (name: "a{number:07}", class: "Rich{number:07}", properties: {{"loot": "gold"}}),
                (class: "House"),
            ])"#
    )
}

#[test]
fn levels_leave_nothing_behind() {
    let make = |world: &mut World, number| {
        let file = LevelFile::from_text(tile(number)).unwrap();
        world.add_level(&file).unwrap()
    };
    stays_flat("added levels", playing(), make, |world, level| {
        assert!(world.remove_level(level));
    });
}

#[test]
fn streamed_levels_leave_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tile.ron");
    std::fs::write(&path, tile(0)).unwrap();
    // Blocking, as the count misses what other threads allocate and free.
    let mut world = World::builder().streaming(Streaming::Blocking).build();
    world.begin_play();
    let make = |world: &mut World, _| world.stream_in(&path);
    stays_flat("streamed levels", world, make, |world, level| {
        assert!(world.stream_out(level));
    });
}
