//! Intervals, pause, dilation and bad times.

use std::time::Duration;

use lifecycle_core::prelude::*;

use crate::support::*;

macro_rules! timed {
    ($(#[$option:meta])* $derive:ident $class:ident: $hooks:ident, $context:ident) => {
        #[derive($derive, Default)]
        $(#[$option])*
        struct $class;

        impl $hooks for $class {
            fn tick(&mut self, _: &mut $context<Self>, dt: f32) {
                log!("{} {dt}", stringify!($class));
            }
        }
    };
}

timed!(Actor Plain: ActorHooks, ActorContext);
timed!(#[actor(tick_interval = 1.0)] Actor Slow: ActorHooks, ActorContext);
timed!(#[actor(tick_when_paused)] Actor Menu: ActorHooks, ActorContext);
timed!(Component Motor: ComponentHooks, ComponentContext);
timed!(#[component(tick_interval = 0.5)] Component Radar: ComponentHooks, ComponentContext);
timed!(#[component(tick_when_paused)] Component Cursor: ComponentHooks, ComponentContext);
timed!(Subsystem Tides: SubsystemHooks, SubsystemContext);

fn frames<const N: usize>(world: &mut World, dts: [f32; N]) -> [String; N] {
    dts.map(|dt| frame(world, dt).join(", "))
}

#[test]
fn a_tick_with_an_interval_gets_the_time_since_its_last_tick() {
    let mut world = playing();
    world.spawn(Slow::builder());
    assert_eq!(
        frames(&mut world, [0.75, 0.75, 0.5, 0.5, 5.0]),
        ["", "Slow 1.5", "", "Slow 1", "Slow 5"]
    );
}

#[test]
fn an_interval_counts_from_each_actors_own_start_also_in_a_reused_slot() {
    let mut world = playing();
    let [old, _] = [(); 2].map(|()| world.spawn(Slow::builder()));
    world.tick(0.75);
    world.destroy(old);
    world.collect_garbage();
    world.spawn(Slow::builder());
    assert_eq!(frames(&mut world, [0.5, 0.5]), ["Slow 1.25", "Slow 1"]);
}

#[test]
fn declared_and_added_components_keep_intervals_of_their_own() {
    #[derive(Actor, Default)]
    struct Ship {
        #[component]
        radar: Radar,
        #[component]
        motor: Motor,
    }
    impl ActorHooks for Ship {}
    let mut world = playing();
    let ship = world.spawn(Ship::builder());
    assert_eq!(frames(&mut world, [0.25]), ["Motor 0.25"]);
    act(&mut world, ship, |ctx| ctx.add_component(Radar));
    assert_eq!(
        frames(&mut world, [0.25, 0.25]),
        ["Radar 0.5, Motor 0.25", "Motor 0.25, Radar 0.5"]
    );
}

#[test]
fn pause_stops_time_timers_life_spans_and_all_ticks_but_tick_when_paused() {
    let mut registry = ClassRegistry::new();
    registry.add::<Tides>();
    let mut world = start(World::builder().registry(registry));
    let (plain, menu) = (world.spawn(Plain::builder()), world.spawn(Menu::builder()));
    world.spawn(Slow::builder());
    act(&mut world, menu, |ctx| {
        ctx.add_component(Motor);
        ctx.set_timer(Timer::after(0.0), |_, _| log!("timer"));
    });
    act(&mut world, plain, |ctx| {
        ctx.add_component(Cursor);
        ctx.set_life_span(2.0);
    });
    world.set_paused(true);
    assert_eq!(frame(&mut world, 9.0), ["Menu 9", "Cursor 9"]);
    assert_eq!(world.time(), Duration::ZERO);
    world.set_paused(false);
    assert_eq!(
        frame(&mut world, 1.0),
        [
            "Menu 1", "Motor 1", "Plain 1", "Cursor 1", "Slow 1", "timer", "Tides 1"
        ]
    );
    assert!(world.is_alive(plain));
}

#[test]
fn a_lone_declared_component_and_its_actor_pause_apart() {
    ticking_actor!(Pointer { cursor: Cursor });
    ticking_actor!(
        #[actor(tick_when_paused)]
        Dialog { motor: Motor }
    );
    let mut world = playing();
    world.spawn(Pointer::builder().named("pointer"));
    world.spawn(Dialog::builder().named("dialog"));
    world.set_paused(true);
    assert_eq!(frame(&mut world, 1.0), ["dialog", "Cursor 1"]);
}

#[test]
fn dilation_scales_dt_time_intervals_and_timers() {
    let mut world = playing();
    let plain = world.spawn(Plain::builder());
    world.spawn(Slow::builder());
    act(&mut world, plain, |ctx| {
        ctx.set_timer(Timer::after(1.0), |_, _| log!("timer"))
    });
    world.set_time_dilation(0.5);
    assert_eq!(
        frames(&mut world, [1.0, 1.0]),
        ["Plain 0.5", "Plain 0.5, Slow 1, timer"]
    );
    assert_eq!(world.time(), Duration::from_secs(1));
}

#[test]
fn the_clock_does_not_drift_late_in_a_long_game() {
    let mut world = playing();
    world.tick(1e6);
    (0..1000).for_each(|_| world.tick(0.001));
    assert_eq!(world.time(), Duration::from_secs(1_000_001));
}

#[test]
fn a_negative_or_non_finite_time_or_a_period_of_zero_is_refused_with_a_fault() {
    let mut world = playing();
    let plain = world.spawn(Plain::builder());
    let refused = |world: &mut World| -> Vec<_> {
        let operation = |fault| match fault {
            Fault::BadTime { operation, .. } => operation,
            other => panic!("{other}"),
        };
        world.take_faults().into_iter().map(operation).collect()
    };
    for bad in [-1.0, f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        assert_eq!(frame(&mut world, bad), NOTHING);
        world.set_time_dilation(bad);
        act(&mut world, plain, |ctx| {
            ctx.set_timer(Timer::after(bad), |_, _| log!("once"));
            ctx.set_timer(Timer::every(bad), |_, _| log!("looping"));
            ctx.set_life_span(bad);
        });
        assert_eq!(
            refused(&mut world),
            [
                "tick",
                "set_time_dilation",
                "set_timer",
                "set_timer",
                "set_life_span"
            ]
        );
    }
    act(&mut world, plain, |ctx| {
        ctx.set_timer(Timer::every(0.0), |_, _| log!("looping"))
    });
    assert_eq!(refused(&mut world), ["set_timer"]);
    assert_eq!(frames(&mut world, [0.0, 1.0]), ["Plain 0", "Plain 1"]);
    assert_eq!(world.time(), Duration::from_secs(1));
}

#[test]
fn a_world_that_a_closure_puts_in_place_keeps_the_rules_for_the_rest_of_that_frame() {
    ticking_actor!(
        #[actor(tick_interval = 0.5)]
        Snail {}
    );
    let mut next = playing();
    let [_, doomed] = ["old", "doomed"].map(|name| next.spawn(Snail::builder().named(name)));
    cue(&mut next, "old", move |ctx| {
        ctx.destroy(doomed);
        ctx.spawn(Snail::builder().named("new"));
    });
    let mut world = playing();
    world.defer(|world| *world = next);
    assert_eq!(frame(&mut world, 1.0), ["old"]);
    assert_eq!(frame(&mut world, 1.0), ["old", "new"]);
}
