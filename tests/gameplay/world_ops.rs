//! Resources, deferred closures, and worlds on other threads.

use std::panic::{AssertUnwindSafe, catch_unwind};

use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Debug, PartialEq)]
struct Score(u32);

ticking_actor!(Clerk {});

#[test]
fn a_world_holds_one_resource_of_each_type() {
    let mut world = playing();
    assert_eq!(world.insert_resource(Score(1)), None);
    assert_eq!(world.insert_resource(Score(2)), Some(Score(1)));
    world.resource_mut::<Score>().unwrap().0 += 1;
    assert_eq!(world.resource(), Some(&Score(3)));
    assert_eq!(world.remove_resource(), Some(Score(3)));
    assert_eq!(world.resource::<Score>(), None);
    assert_eq!(world.with_resource(|_: &mut Score, _| ()), None);
}

#[test]
fn with_resource_lends_it_beside_the_context_and_puts_it_back_after_a_panic() {
    let mut world = start(builder().resource(Score(4)));
    let puppet = world
        .with_resource(|score: &mut Score, world| world.spawn(Puppet::builder().value(score.0)));
    assert_eq!(world.get(puppet).map(|it: &Puppet| it.value), Ok(4));
    let spoil = |score: &mut Score, _: &mut World| {
        score.0 = 5;
        fail();
    };
    assert!(catch_unwind(AssertUnwindSafe(|| world.with_resource(spoil))).is_err());
    assert_eq!(world.resource(), Some(&Score(5)));
}

#[test]
fn deferred_closures_run_in_order_between_frames_when_nothing_is_busy() {
    let mut world = playing();
    let clerk = world.spawn(Clerk::builder().named("clerk"));
    cue(&mut world, "clerk", move |ctx| {
        ctx.defer(|world| {
            log!("first");
            world.defer(|_| log!("third"));
        });
        ctx.defer(move |world| log!("free: {}", world.get(clerk).is_ok()));
    });
    assert_eq!(frame(&mut world, 1.0), ["clerk"]);
    assert_eq!(frame(&mut world, 1.0), ["first", "free: true", "clerk"]);
    world.set_paused(true);
    assert_eq!(frame(&mut world, 1.0), ["third"]);
}

#[test]
fn a_deferred_closure_cannot_enter_the_frame_loop_again() {
    let mut world = playing();
    world.spawn(Clerk::builder().named("clerk"));
    world.defer(|world| world.tick(1.0));
    assert_eq!(frame(&mut world, 1.0), ["clerk"]);
    assert_eq!(world.take_faults(), [Fault::NestedTick]);
}

#[test]
fn a_deferred_closure_still_runs_when_the_world_ends_first() {
    let mut world = playing();
    puppets(&mut world, ["a"]);
    world.defer(|_| log!("saved"));
    drop(world);
    assert_eq!(logged(), ["saved", "a ends"]);
}

#[test]
fn a_world_goes_on_in_another_thread() {
    let mut world = playing();
    let clerk = world.spawn(Clerk::builder().named("clerk"));
    act(&mut world, clerk, |ctx| {
        ctx.set_timer(Timer::after(1.0), |_, _| log!("timer"))
    });
    let thread = std::thread::spawn(move || frame(&mut world, 1.0));
    assert_eq!(thread.join().unwrap(), ["clerk", "timer"]);
}
