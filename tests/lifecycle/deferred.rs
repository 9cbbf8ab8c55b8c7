//! A spawn that pauses before `on_construction`.

use lifecycle_core::Limits;
use lifecycle_core::prelude::*;

use crate::probe::*;

const FINISH: &str = "a:on_construction,pre_initialize,post_initialize,begin_play";

#[test]
fn a_deferred_spawn_pauses_after_its_values_and_goes_on_with_on_construction() {
    let mut world = playing();
    record_events(&mut world);
    let order = steps(RIG_IN);
    let pause = order.iter().position(|it| it == "a:on_construction");
    let (before, after) = order.split_at(pause.unwrap());
    let deferred = world.spawn_deferred(rig("a")).unwrap();
    assert_eq!(take(), before);
    let handle = deferred.handle();
    assert_eq!(world.finish_spawning(deferred), Ok(handle));
    assert_eq!(take(), after);
}

#[test]
fn an_unfinished_actor_is_reached_by_its_handle_only() {
    let mut world = playing();
    let deferred = world.spawn_deferred(rig("a")).unwrap();
    let added = world.call(deferred.handle(), |_, ctx| ctx.add_component(part("n")));
    assert!(!added.unwrap().is_null());
    take();
    world.for_each::<Rig>(|_, _| log("a:for_each"));
    for _ in 0..100 {
        world.tick(0.1);
    }
    expect("");
    let seen = |world: &World| {
        let (named, typed) = (world.find("a").iter().count(), world.iter::<Rig>().count());
        let components = world.iter_components::<Part>().count();
        [named, typed, world.actors().count(), components]
    };
    assert_eq!(seen(&world), [0; 4]);
    world.finish_spawning(deferred).unwrap();
    assert_eq!(seen(&world), [1, 1, 1, 4]);
    assert_eq!(world.take_faults(), []);
}

#[test]
fn the_begin_pass_leaves_an_unfinished_actor_out() {
    let mut world = waiting();
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    world.begin_play();
    expect("a:new,post_actor_created");
    world.finish_spawning(deferred).unwrap();
    expect(FINISH);
}

#[test]
fn finished_before_begin_play_it_joins_the_passes_in_spawn_order() {
    let mut world = waiting();
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    world.spawn(bare("b"));
    take();
    world.finish_spawning(deferred).unwrap();
    expect("a:on_construction");
    world.begin_play();
    expect("a,b:pre_initialize a,b:post_initialize a,b:begin_play");
}

#[test]
fn finishing_a_busy_actor_goes_on_when_it_returns() {
    let mut world = playing();
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    take();
    let called = world.call(deferred.handle(), |_, ctx| {
        ctx.finish_spawning(deferred).unwrap();
        log("call:returns");
    });
    assert_eq!(called, Ok(()));
    expect(&format!("call:returns {FINISH}"));
}

#[test]
fn a_dropped_deferred_is_destroyed_at_the_end_of_the_frame_with_a_fault() {
    let mut world = playing();
    world.spawn(bare("b"));
    let a = world.spawn_deferred(bare("a")).unwrap().handle();
    take();
    assert!(world.is_alive(a));
    world.tick(0.1);
    expect("b:tick a:destroyed,begin_destroy,is_ready,finish_destroy,drop");
    assert_eq!(
        faults(&mut world),
        ["`a` was destroyed, as its `Deferred` was dropped; pass it to `finish_spawning`"]
    );
}

#[test]
fn an_actor_destroyed_while_it_waits_cannot_be_finished() {
    let mut world = playing();
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    assert!(world.destroy(deferred.handle()));
    assert_eq!(world.finish_spawning(deferred), Err(SpawnError::Destroyed));
    expect("a:new,post_actor_created,destroyed");
    world.tick(0.1);
    assert_eq!(world.take_faults(), []);
}

#[test]
fn an_unfinished_actor_ends_with_its_level() {
    let mut world = playing();
    let _deferred = world.spawn_deferred(rig("a")).unwrap();
    take();
    assert_eq!(world.shut_down(), []);
    expect(&format!("a.y1,a.y0,a.x:on_unregister {RIG_COLLECTED}"));
}

#[test]
fn another_world_cannot_finish_it() {
    let (mut world, mut other) = (playing(), playing());
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    assert_eq!(other.finish_spawning(deferred), Err(SpawnError::OtherWorld));
    world.tick(0.1);
    expect("a:new,post_actor_created,destroyed,begin_destroy,is_ready,finish_destroy,drop");
}

#[test]
fn an_actor_that_is_too_deep_to_finish_is_destroyed_at_once_and_not_reported_as_dropped() {
    let mut limits = Limits::default();
    limits.max_depth = 1;
    let mut world = builder().limits(limits).build();
    world.begin_play();
    let b = world.spawn(bare("b"));
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    take();
    let finished = world.call(b, |_, ctx| ctx.finish_spawning(deferred));
    assert_eq!(finished, Ok(Err(SpawnError::TooDeep)));
    expect("a:destroyed");
    world.tick(0.1);
    assert_eq!(world.take_faults(), []);
}
