//! Panics in user code, under both policies.

use lifecycle_core::prelude::*;

use crate::probe::*;

use PanicPolicy::{Isolate, Propagate};

const COLLECTED: &str = "begin_destroy,is_ready,finish_destroy,drop";

/// The fault for a panic at a step of `rig("a")`.
fn fault_at(step: &str) -> String {
    let (who, hook) = step.split_once(':').unwrap();
    let culprit = match (who, hook) {
        ("event", _) => "a closure or resource",
        (_, "new") => "`Rig`",
        // A declared component is dropped as a field of its actor.
        ("a", _) | (_, "drop") => "`Rig` (actor `a`)",
        _ => "`Part` (actor `a`)",
    };
    let hook = match hook {
        _ if who == "event" => "an event handler",
        "new" => "the constructor",
        "values" => "the builder's values",
        "pre_initialize" => "pre_initialize_components",
        "initialize" => "initialize_component",
        "post_initialize" => "post_initialize_components",
        "end_play(Destroyed)" => "end_play",
        "uninitialize" => "uninitialize_component",
        "is_ready" => "is_ready_for_finish_destroy",
        hook => hook,
    };
    format!("{culprit} panicked in {hook}: boom in {step}")
}

/// Runs `code` with a panic at `step`, which must come out of it or be a fault, as `policy` says.
#[track_caller]
fn survive(world: &mut World, policy: PanicPolicy, step: &str, code: impl FnOnce(&mut World)) {
    panic_at(step);
    if policy == Isolate {
        code(world);
        assert_eq!(faults(world), [fault_at(step)]);
    } else {
        assert_eq!(panic_of(|| code(world)), format!("boom in {step}"));
        assert_eq!(world.take_faults(), []);
    }
}

#[test]
fn a_panic_anywhere_on_the_way_in_destroys_the_actor_and_its_hooks_pair_up() {
    for policy in [Propagate, Isolate] {
        for step in steps(RIG_IN).iter().filter(|it| !it.starts_with("event")) {
            let mut world = playing_with(policy);
            record_events(&mut world);
            survive(&mut world, policy, step, |world| {
                assert_eq!(world.try_spawn(rig("a")), Err(SpawnError::Panicked));
            });
            world.collect_garbage();
            let order = match step.as_str() {
                "a:new" => steps(step),
                _ => [rig_cut_short_after(step), steps(RIG_COLLECTED)].concat(),
            };
            assert_eq!(take(), order, "{policy:?} at {step}");
            world.spawn(rig("a"));
            expect(RIG_IN);
        }
    }
}

#[test]
fn a_panic_anywhere_on_the_way_out_or_in_the_collector_skips_no_other_step() {
    for policy in [Propagate, Isolate] {
        for step in steps(&format!("{RIG_OUT} {RIG_COLLECTED}")) {
            let mut world = playing_with(policy);
            record_events(&mut world);
            let a = world.spawn(rig("a"));
            take();
            survive(&mut world, policy, &step, |world| {
                world.destroy(a);
                world.collect_garbage();
            });
            world.collect_garbage();
            world.spawn(rig("a"));
            expect(&format!("{RIG_OUT} {RIG_COLLECTED} {RIG_IN}"));
        }
    }
}

#[test]
fn a_panic_in_the_passes_leaves_the_other_actors_playing() {
    for policy in [Propagate, Isolate] {
        let mut world = builder().panic_policy(policy).build();
        world.spawn(rig("a"));
        world.spawn(bare("b"));
        take();
        survive(&mut world, policy, "a:pre_initialize", World::begin_play);
        expect(
            "a:pre_initialize,destroyed a.y1,a.y0,a.x:on_unregister
             b:pre_initialize,post_initialize,begin_play",
        );
    }
}

#[test]
fn an_isolated_panic_in_a_tick_destroys_that_actor_and_the_frame_goes_on() {
    let ticks = steps("a,a.x,a.y0,a.y1:tick");
    for (at, step) in ticks.iter().enumerate() {
        let mut world = playing_with(Isolate);
        record_events(&mut world);
        world.spawn(rig("a"));
        world.spawn(rig("b"));
        take();
        survive(&mut world, Isolate, step, |world| world.tick(0.1));
        let before = ticks[..=at].join(" ");
        expect(&format!(
            "{before} {RIG_OUT} b,b.x,b.y0,b.y1:tick {RIG_COLLECTED}"
        ));
    }
}

#[test]
fn after_a_propagated_panic_in_a_tick_the_next_frame_is_whole() {
    let mut world = playing();
    for name in ["a", "b", "c"] {
        world.spawn(bare(name));
    }
    take();
    survive(&mut world, Propagate, "b:tick", |world| world.tick(0.1));
    expect("a,b:tick");
    world.tick(0.1);
    expect("a,b,c:tick");
}

type Trigger = fn(&mut World, Handle<Bare>);

/// Each kind of closure that runs on an actor, with its name in a fault.
const CLOSURES: [(&str, Trigger); 5] = [
    ("a call", |world, a| {
        let called = world.call(a, |_, _| log("a:closure"));
        assert_eq!(called, Err(AccessError::Panicked));
    }),
    ("a call", |world, a| world.send(a, |_, _| log("a:closure"))),
    ("a call", |world, _| {
        world.for_each::<Bare>(|_, _| log("a:closure"))
    }),
    ("a timer", |world, a| {
        let set = world.call(a, |_, ctx| {
            ctx.set_tick_enabled(false);
            ctx.set_timer(Timer::after(0.1), |_, _| log("a:closure"));
        });
        set.unwrap();
        world.tick(1.0);
    }),
    ("an event handler", |world, a| {
        let handler = |_: &mut Bare, _: &mut ActorContext<Bare>, _: &Event<Ping>| log("a:closure");
        world.call(a, |_, ctx| ctx.subscribe_all(handler)).unwrap();
        world.broadcast(Ping);
    }),
];

#[test]
fn an_isolated_panic_in_any_closure_destroys_the_actor_it_ran_on() {
    for (place, trigger) in CLOSURES {
        let mut world = playing_with(Isolate);
        let a = world.spawn(bare("a"));
        take();
        panic_at("a:closure");
        trigger(&mut world, a);
        world.collect_garbage();
        expect(&format!(
            "a:closure,end_play(Destroyed),destroyed,{COLLECTED}"
        ));
        let fault = format!("`Bare` (actor `a`) panicked in {place}: boom in a:closure");
        assert_eq!(faults(&mut world), [fault]);
    }
}

#[test]
fn a_propagated_panic_in_any_closure_reaches_the_caller_and_leaves_the_actor_free() {
    for (_, trigger) in CLOSURES {
        let mut world = playing();
        let a = world.spawn(bare("a"));
        take();
        survive(&mut world, Propagate, "a:closure", |world| {
            trigger(world, a)
        });
        assert_eq!(world.call(a, |_, _| log("a:called")), Ok(()));
        expect("a:closure,called");
    }
}

#[test]
fn only_the_innermost_actor_is_destroyed_and_its_caller_is_told() {
    let mut world = playing_with(Isolate);
    let [a, b] = ["a", "b"].map(|name| world.spawn(bare(name)));
    take();
    panic_at("b:called");
    let called = world.call(a, |_, ctx| ctx.call(b, |_, _| log("b:called")));
    assert_eq!(called, Ok(Err(AccessError::Panicked)));
    expect("b:called,end_play(Destroyed),destroyed");
    assert!(world.is_alive(a));
}

#[test]
fn a_propagated_panic_unwinds_through_each_hook_up_the_stack() {
    let mut world = playing();
    on("a:on_construction", |ctx| {
        let _local = Token("local");
        ctx.spawn(bare("b"));
        log("spawn:returns");
    });
    survive(&mut world, Propagate, "b:post_actor_created", |world| {
        world.spawn(bare("a"));
    });
    expect(
        "a:new,post_actor_created,on_construction b:new,post_actor_created,destroyed
         local:drop a:destroyed",
    );
}

#[test]
fn a_panic_in_an_added_component_does_not_lose_it() {
    for policy in [Propagate, Isolate] {
        let mut world = playing_with(policy);
        let a = world.spawn(bare("a"));
        take();
        survive(&mut world, policy, "n:initialize", |world| {
            _ = world.call(a, |_, ctx| ctx.add_component(part("n")));
        });
        world.collect_garbage();
        expect(
            "n:on_register,initialize a:end_play(Destroyed) n:uninitialize a:destroyed
             n:on_unregister a,n:begin_destroy a,n:is_ready a,n:finish_destroy a,n:drop",
        );
    }
}

#[test]
fn an_isolated_panic_in_a_deferred_closure_stops_neither_the_next_nor_the_frame() {
    let mut world = playing_with(Isolate);
    world.spawn(bare("a"));
    take();
    panic_at("first:runs");
    world.defer(|_| log("first:runs"));
    world.defer(|_| log("second:runs"));
    world.tick(0.1);
    expect("first,second:runs a:tick");
    assert_eq!(
        faults(&mut world),
        ["a closure or resource panicked in a deferred closure: boom in first:runs"]
    );
}

#[test]
fn of_two_panics_in_one_call_the_first_propagates_and_the_second_is_a_fault() {
    let mut world = playing();
    let a = world.spawn(rig("a"));
    panic_at("a:end_play(Destroyed)");
    panic_at("a:destroyed");
    assert_eq!(
        panic_of(|| world.destroy(a)),
        "boom in a:end_play(Destroyed)"
    );
    assert_eq!(faults(&mut world), [fault_at("a:destroyed")]);
}

#[test]
fn a_panic_while_the_world_is_dropped_reaches_the_caller_after_everything_has_ended() {
    let mut world = playing();
    world.spawn(bare("a"));
    world.spawn(bare("b"));
    take();
    panic_at("b:end_play(Quit)");
    assert_eq!(panic_of(|| drop(world)), "boom in b:end_play(Quit)");
    expect("b,a:end_play(Quit) b,a:begin_destroy b,a:is_ready,finish_destroy,drop");
}

#[test]
fn no_panic_is_rethrown_while_another_unwinds() {
    let mut world = playing();
    world.insert_resource(Token("resource"));
    world.spawn(bare("a"));
    world.defer(|_| log("closure:runs"));
    take();
    let order = format!("host:fails closure:runs a:end_play(Quit),{COLLECTED} resource:drop");
    steps(&order).iter().for_each(|step| panic_at(step));
    let message = panic_of(move || {
        let _world = world;
        log("host:fails");
    });
    assert_eq!(message, "boom in host:fails");
    expect(&order);
}

#[test]
fn a_payload_that_panics_when_dropped_is_isolated_too() {
    let mut world = playing_with(Isolate);
    let a = world.spawn(bare("a"));
    take();
    panic_at("payload:drop");
    let called = world.call::<_, ()>(a, |_, _| std::panic::panic_any(Token("payload")));
    assert_eq!(called, Err(AccessError::Panicked));
    expect("payload:drop a:end_play(Destroyed),destroyed");
}

#[test]
fn a_panic_in_the_drop_of_a_handler_does_not_stop_the_way_out() {
    for policy in [Propagate, Isolate] {
        let mut world = playing_with(policy);
        let (a, token) = (world.spawn(bare("a")), Token("token"));
        let set = world.call(a, |_, ctx| {
            ctx.set_timer(Timer::after(1.0), move |_, _| token.used())
        });
        set.unwrap();
        take();
        panic_at("token:drop");
        if policy == Isolate {
            world.destroy(a);
            assert_eq!(
                faults(&mut world),
                ["a closure or resource panicked in drop: boom in token:drop"]
            );
        } else {
            assert_eq!(panic_of(|| world.destroy(a)), "boom in token:drop");
        }
        expect("token:drop a:end_play(Destroyed),destroyed");
    }
}

#[test]
fn a_propagated_panic_in_a_deferred_closure_does_not_lose_the_next_when_the_world_ends() {
    let mut world = playing();
    world.spawn(bare("a"));
    take();
    panic_at("first:runs");
    world.defer(|_| log("first:runs"));
    world.defer(|_| log("second:runs"));
    assert_eq!(panic_of(|| drop(world)), "boom in first:runs");
    expect(&format!("first,second:runs a:end_play(Quit),{COLLECTED}"));
}

#[test]
fn an_isolated_panic_in_the_drop_of_a_closure_that_never_ran_is_a_fault() {
    let mut world = playing_with(Isolate);
    let gone = world.spawn(bare("gone"));
    world.destroy(gone);
    type Attempt<'a> = &'a dyn Fn(&mut World, Token);
    let attempts: [Attempt<'_>; 4] = [
        &|world, token| _ = world.try_spawn(Bare::builder().named("").with(move |_| token.used())),
        &|world, token| {
            _ = world.spawn_deferred(Bare::builder().named("").with(move |_| token.used()));
        },
        &|world, token| world.send(gone, move |_, _| token.used()),
        &|world, token| {
            let a = world.spawn(bare("a"));
            _ = world.call(a, |_, ctx| {
                ctx.set_timer(Timer::after(1.0), move |_, _| token.used())
            });
            world.destroy(a);
        },
    ];
    for attempt in attempts {
        panic_at("token:drop");
        attempt(&mut world, Token("token"));
        assert_eq!(
            faults(&mut world),
            ["a closure or resource panicked in drop: boom in token:drop"]
        );
    }
}

#[test]
fn a_refused_subscribe_all_is_named_in_its_fault() {
    let mut world = playing();
    let a = world.spawn(bare("a"));
    let called = world.call(a, |_, ctx| {
        ctx.destroy_self();
        ctx.subscribe_all(|_, _, _: &Event<Ping>| log("a:ping"));
    });
    assert_eq!(called, Ok(()));
    assert_eq!(
        faults(&mut world),
        ["`Bare` (actor `a`) is on its way out, so `subscribe_all` was refused"]
    );
}
