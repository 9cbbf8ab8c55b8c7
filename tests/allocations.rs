//! A tick, and a spawn and destroy into a warm pool, allocate nothing.

use std::hint::black_box;

use allocation_counter::measure;
use lifecycle_core::prelude::*;

const COUNT: u32 = 200;
const ROUNDS: u32 = 50;

/// How much gameplay has happened, so that no test passes by doing nothing.
struct Work(u32);

fn work(stage: &mut Stage) {
    stage.resource_mut::<Work>().unwrap().0 += 1;
}

fn playing() -> World {
    let mut world = World::builder().resource(Work(0)).build();
    world.begin_play();
    world
}

/// Warms the world up with `round`, and then expects it to do its work without allocating.
#[track_caller]
fn assert_free(mut world: World, work_per_round: u32, mut round: impl FnMut(&mut World)) {
    let mut run = |world: &mut World| (0..ROUNDS).for_each(|_| round(world));
    run(&mut world);
    world.insert_resource(Work(0));
    let allocations = measure(|| run(&mut world)).count_total;
    assert_eq!(allocations, 0);
    assert_eq!(world.resource::<Work>().unwrap().0, work_per_round * ROUNDS);
    assert_eq!(world.take_faults(), []);
}

fn spawn_many<S: Spawn>(world: &mut World, builder: impl Fn() -> S) {
    (0..COUNT).for_each(|_| _ = world.spawn(builder()));
}

macro_rules! worker {
    ($(#[$option:meta])* $derive:ident $class:ident { $($field:ident: $component:ty),* }: $hooks:ident, $context:ident) => {
        #[derive($derive, Default)]
        $(#[$option])*
        struct $class { $(#[component] $field: $component),* }

        impl $hooks for $class {
            fn tick(&mut self, ctx: &mut $context<Self>, _: f32) {
                work(ctx);
            }
        }
    };
}

worker!(Component Wheel {}: ComponentHooks, ComponentContext);
worker!(#[component(tick_group = PostPhysics)] Component Flag {}: ComponentHooks, ComponentContext);
worker!(Actor Ball {}: ActorHooks, ActorContext);
worker!(Actor Barrow { wheel: Wheel }: ActorHooks, ActorContext);
worker!(Actor Cart { wheels: [Wheel; 2], flag: Flag }: ActorHooks, ActorContext);
worker!(Actor Wagon { front: Wheel, rear: [Wheel; 2], driver: Driver }: ActorHooks, ActorContext);
worker!(Actor Train { wheels: [Wheel; 18], flag: Flag, driver: Driver }: ActorHooks, ActorContext);
worker!(#[actor(tick_interval = 0.5)] Actor Snail {}: ActorHooks, ActorContext);
worker!(#[actor(life_span = 2.0)] Actor Spark {}: ActorHooks, ActorContext);

/// Works through a sibling.
#[derive(Component, Default)]
struct Driver;

impl ComponentHooks for Driver {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
        ctx.sibling::<Wheel>().unwrap();
        ctx.call_sibling(|_: &mut Wheel, ctx| work(ctx)).unwrap();
    }
}

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(measure(|| drop(black_box(Box::new(1)))).count_total, 1);
}

#[test]
fn a_tick_allocates_nothing() {
    let mut world = playing();
    spawn_many(&mut world, Ball::builder);
    spawn_many(&mut world, Snail::builder);
    assert_free(world, 2 * COUNT, |world| world.tick(1.0));
}

#[test]
fn a_tick_with_declared_and_added_components_allocates_nothing() {
    let mut world = playing();
    spawn_many(&mut world, Barrow::builder);
    spawn_many(&mut world, Cart::builder);
    spawn_many(&mut world, Ball::builder);
    world.for_each::<Ball>(|_, ctx| {
        ctx.add_component(Wheel {});
        ctx.add_component(Flag {});
    });
    assert_free(world, (2 + 4 + 3) * COUNT, |world| world.tick(1.0));
}

#[test]
fn a_tick_with_four_components_allocates_nothing() {
    let mut world = playing();
    spawn_many(&mut world, Wagon::builder);
    assert_free(world, (1 + 4) * COUNT, |world| world.tick(1.0));
}

#[test]
fn a_tick_with_twenty_components_allocates_nothing() {
    let mut world = playing();
    spawn_many(&mut world, Train::builder);
    assert_free(world, (1 + 20) * COUNT, |world| world.tick(1.0));
}

#[test]
fn spawning_twenty_components_from_a_components_call_allocates_nothing() {
    let mut world = playing();
    let depot = world.spawn(Train::builder());
    assert_free(world, 1, |world| {
        let spawn = |_: &mut Driver, ctx: &mut ComponentContext<Driver>| {
            let train = ctx.spawn(Train::builder());
            assert!(ctx.destroy(train));
            work(ctx);
        };
        world.call_component(depot, spawn).unwrap();
        world.collect_garbage();
    });
}

#[test]
fn a_spawn_and_destroy_into_a_warm_pool_allocate_nothing() {
    assert_free(playing(), 5 * COUNT, |world| {
        let pairs = [(); COUNT as usize].map(|()| {
            let ball = world.spawn(Ball::builder().at(Vec3::X));
            [ball.id(), world.spawn(Cart::builder().owned_by(ball)).id()]
        });
        world.tick(1.0);
        pairs
            .as_flattened()
            .iter()
            .for_each(|&id| assert!(world.destroy(id)));
        world.collect_garbage();
    });
}

#[test]
fn spawning_and_self_destruction_in_a_tick_allocate_nothing() {
    #[derive(Actor, Default)]
    struct Relay {
        #[component]
        wheels: [Wheel; 2],
    }
    impl ActorHooks for Relay {
        fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
            work(ctx);
            ctx.spawn(Relay::builder().at(ctx.transform()));
            ctx.destroy_self();
        }
    }
    let mut world = playing();
    spawn_many(&mut world, Relay::builder);
    assert_free(world, COUNT, |world| world.tick(1.0));
}

#[test]
fn life_spans_allocate_nothing() {
    assert_free(playing(), 2 * COUNT, |world| {
        spawn_many(world, Spark::builder);
        world.tick(1.0);
    });
}

#[test]
fn setting_and_firing_method_timers_allocates_nothing() {
    #[derive(Actor, Default)]
    struct Clock;
    impl Clock {
        fn beat(&mut self, ctx: &mut ActorContext<Self>) {
            work(ctx);
        }
        fn rearm(&mut self, ctx: &mut ActorContext<Self>) {
            work(ctx);
            ctx.set_timer(Timer::after(1.0), Self::rearm);
            let cancelled = ctx.set_timer(Timer::after(1000.0), Self::beat);
            ctx.clear_timer(cancelled);
        }
    }
    impl ActorHooks for Clock {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            ctx.set_timer(Timer::every(0.5), Self::beat);
            ctx.set_timer(Timer::after(1.0), Self::rearm);
        }
    }
    let mut world = playing();
    spawn_many(&mut world, Clock::builder);
    assert_free(world, 3 * COUNT, |world| world.tick(1.0));
}

#[test]
fn subscribing_and_events_to_free_subscribers_allocate_nothing() {
    struct Shot(u32);
    let mut world = playing();
    let source = world.spawn(Ball::builder());
    world.observe(|_: &Event<ActorDestroyed>, stage| work(stage));
    assert_free(world, 2 * COUNT, |world| {
        spawn_many(world, Snail::builder);
        world.for_each::<Snail>(|_, ctx| {
            ctx.subscribe(source, |_, ctx, shot: &Event<Shot>| {
                (0..shot.0).for_each(|_| work(ctx));
                ctx.destroy_self();
            });
        });
        world.send(source, |_, ctx| ctx.emit(Shot(1)));
        world.collect_garbage();
    });
}
