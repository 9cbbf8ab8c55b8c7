//! Very many actors: alive at once, in one chain, and breeding without end.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use allocation_counter::measure;
use lifecycle_core::prelude::*;

use crate::{playing, size};

fn on_two_mebibytes(test: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(2 << 20);
    thread.spawn(test).unwrap().join().unwrap();
}

#[test]
fn every_actor_of_a_huge_world_ticks_is_found_and_ends() {
    #[derive(Actor, Default)]
    struct Ant {
        ticks: u32,
    }
    impl ActorHooks for Ant {
        fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
            self.ticks += 1;
        }
    }
    let count = size(10_000, 1_000_000);
    let (mut world, mut ants) = (playing(), Vec::with_capacity(count));
    let heap = measure(|| ants.extend((0..count).map(|_| world.spawn(Ant::builder()).id())));
    let each = heap.bytes_current as usize / count;
    println!("{count} live actors of 4 bytes: {each} bytes of heap each");
    assert!(each <= 160);

    (0..3).for_each(|_| world.tick(0.1));
    let ticked = world.iter::<Ant>().filter(|(_, ant)| ant.ticks == 3);
    assert_eq!(ticked.count(), count);
    for &ant in &ants {
        assert_eq!(world.find(&world.info(ant).unwrap().name()), Some(ant));
    }

    let mut survivors: Vec<_> = ants.iter().copied().skip(1).step_by(2).collect();
    assert!(ants.iter().step_by(2).all(|&ant| world.destroy(ant)));
    world.collect_garbage();
    assert!(world.actors().eq(survivors.iter().copied()));
    assert_eq!(world.take_faults(), []);

    let ended = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&ended);
    world.observe(move |event: &Event<EndedPlay>, _| {
        assert_eq!(Some(event.actor), survivors.pop());
        counter.fetch_add(1, Relaxed);
    });
    drop(world);
    assert_eq!(ended.load(Relaxed), count / 2);
}

/// The actors that a chain has reached, in order.
struct Reached(Vec<ActorId>);

struct Spark;

/// The chains run through components, whose calls take more stack than their actors'.
#[derive(Component, Default)]
struct Fuse {
    next: ActorId,
}

impl Fuse {
    fn note(ctx: &mut ComponentContext<Self>) {
        let id = ctx.id();
        ctx.resource_mut::<Reached>().unwrap().0.push(id);
    }

    fn burn(&mut self, ctx: &mut ComponentContext<Self>) {
        Self::note(ctx);
        ctx.emit(Spark);
    }
}

impl ComponentHooks for Fuse {
    fn end_play(&mut self, ctx: &mut ComponentContext<Self>, _: EndPlayReason) {
        Self::note(ctx);
        ctx.destroy(self.next);
    }
}

#[derive(Actor, Default)]
struct Keg {
    #[component]
    fuse: Fuse,
}
impl ActorHooks for Keg {}

fn reaches_every_keg(wire: fn(&mut World, ActorId, ActorId), ignite: fn(&mut World, ActorId)) {
    on_two_mebibytes(move || {
        let mut world = playing();
        world.insert_resource(Reached(Vec::new()));
        let kegs: Vec<_> = (0..size(5_000, 100_000))
            .map(|_| world.spawn(Keg::builder()).id())
            .collect();
        kegs.windows(2)
            .for_each(|it| wire(&mut world, it[0], it[1]));
        ignite(&mut world, kegs[0]);
        assert!(world.resource::<Reached>().unwrap().0 == kegs);
        assert_eq!(world.take_faults(), []);
    });
}

#[test]
fn a_chain_of_destroys_through_components_fits_a_threads_stack() {
    reaches_every_keg(
        |world, keg, next| world.component_mut::<Fuse>(keg).unwrap().next = next,
        |world, first| assert!(world.destroy(first)),
    );
}

#[test]
fn a_chain_of_events_through_components_fits_a_threads_stack() {
    reaches_every_keg(
        |world, keg, next| {
            let listen = |_: &mut Fuse, ctx: &mut ComponentContext<Fuse>| {
                ctx.subscribe(keg, |fuse, ctx, _: &Event<Spark>| fuse.burn(ctx));
            };
            world.call_component(next, listen).unwrap();
        },
        |world, first| world.call_component(first, Fuse::burn).unwrap(),
    );
}

#[derive(Actor, Default)]
struct Rabbit;

impl ActorHooks for Rabbit {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        _ = ctx.try_spawn(Rabbit::builder());
        _ = ctx.try_spawn(Rabbit::builder());
    }
}

/// Each of the `budgets` that it runs past reports it.
fn breeding_is_cut_off(budgets: usize, start: fn(&mut World)) {
    on_two_mebibytes(move || {
        let mut limits = lifecycle_core::Limits::default();
        let budget = size(5_000, limits.work_budget as usize);
        limits.work_budget = budget as u32;
        let most = budget + limits.max_depth as usize;
        let mut world = World::builder().limits(limits).build();
        let peak = measure(|| start(&mut world)).bytes_max >> 20;
        let faults = world.take_faults();
        let is_runaway = |fault| matches!(fault, &Fault::Runaway { .. });
        assert!(faults.iter().all(is_runaway), "{faults:?}");
        assert_eq!(faults.len(), budgets);
        let born = world.iter::<Rabbit>().count();
        println!("a begin_play that spawns two of itself: {born} actors, peak heap {peak} MiB");
        assert!((budget..=most).contains(&born), "{born}");

        world.tick(0.1);
        assert!(world.try_spawn(Keg::builder()).is_ok());
        assert_eq!(world.take_faults(), []);
        world.insert_resource(Reached(Vec::new()));
    });
}

#[test]
fn a_begin_play_that_spawns_two_of_itself_ends_with_a_fault() {
    breeding_is_cut_off(1, |world| {
        world.begin_play();
        world.spawn(Rabbit::builder());
    });
}

#[test]
fn a_level_whose_begin_play_spawns_two_of_itself_ends_with_a_fault() {
    // That of the outermost call, and that of the spawns which join a level's passes.
    breeding_is_cut_off(2, |world| {
        world.spawn(Rabbit::builder());
        world.begin_play();
    });
}
