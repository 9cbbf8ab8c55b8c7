//! Spawns before `begin_play`, and during its passes.

use lifecycle_core::prelude::*;

use crate::probe::*;

fn spawn_from(step: &str, name: &'static str) {
    on(step, move |ctx| _ = ctx.spawn(bare(name)));
}

fn waiting_with_a_and_b() -> World {
    let mut world = waiting();
    world.spawn(bare("a"));
    world.spawn(bare("b"));
    take();
    world
}

#[test]
fn before_begin_play_a_spawn_stops_after_on_construction_and_actor_spawned() {
    let mut world = waiting();
    record_events(&mut world);
    world.spawn(rig("a"));
    world.spawn(bare("b"));
    expect(
        "a:new a.x,a.y0,a.y1:on_register a:post_actor_created,values,on_construction
         event:ActorSpawned b:new,post_actor_created,on_construction event:ActorSpawned",
    );
    world.begin_play();
    expect(
        "a,b:pre_initialize a.x,a.y0,a.y1:initialize a,b:post_initialize
         a.x,a.y0,a.y1,a,b:begin_play",
    );
}

#[test]
fn a_spawn_nested_in_another_joins_the_passes_after_it() {
    for step in ["a:post_actor_created", "a:on_construction"] {
        let mut world = waiting();
        spawn_from(step, "b");
        world.spawn(bare("a"));
        take();
        world.begin_play();
        expect("a,b:pre_initialize a,b:post_initialize a,b:begin_play");
    }
}

#[test]
fn a_spawn_in_the_pre_initialize_pass_joins_that_pass() {
    let mut world = waiting_with_a_and_b();
    spawn_from("a:pre_initialize", "c");
    world.begin_play();
    expect(
        "a:pre_initialize c:new,post_actor_created,on_construction b,c:pre_initialize
         a,b,c:post_initialize a,b,c:begin_play",
    );
}

#[test]
fn a_spawn_in_the_initialize_pass_is_initialized_before_any_begins_play() {
    let mut world = waiting_with_a_and_b();
    spawn_from("a:post_initialize", "c");
    world.begin_play();
    expect(
        "a,b:pre_initialize a:post_initialize c:new,post_actor_created,on_construction
         b:post_initialize c:pre_initialize,post_initialize a,b,c:begin_play",
    );
}

#[test]
fn a_spawn_in_the_begin_pass_completes_inside_its_call() {
    let mut world = waiting_with_a_and_b();
    spawn_from("a:begin_play", "c");
    world.begin_play();
    let c = bare_in("c");
    expect(&format!(
        "a,b:pre_initialize a,b:post_initialize a:begin_play {c} b:begin_play"
    ));
}

#[test]
fn an_actor_destroyed_during_the_passes_gets_no_more_of_them() {
    let mut world = waiting_with_a_and_b();
    on("a:begin_play", |ctx| assert!(ctx.destroy(ctx.find("b"))));
    world.begin_play();
    expect("a,b:pre_initialize a,b:post_initialize a:begin_play b:destroyed");
}

#[test]
fn an_actor_that_reuses_a_waiting_ones_slot_goes_through_the_passes_once() {
    let mut world = waiting_with_a_and_b();
    world.destroy(world.find("a"));
    world.collect_garbage();
    world.spawn(bare("c"));
    take();
    world.begin_play();
    expect("b,c:pre_initialize b,c:post_initialize b,c:begin_play");
}

#[test]
fn no_actor_begins_play_twice() {
    let mut world = waiting_with_a_and_b();
    world.begin_play();
    take();
    world.begin_play();
    expect("");
    assert_eq!(world.take_faults(), [Fault::CannotBeginPlay]);
}

#[test]
fn nothing_ticks_before_begin_play_and_one_fault_says_why() {
    let mut world = waiting_with_a_and_b();
    world.tick(0.1);
    world.tick(0.1);
    expect("");
    assert_eq!(world.take_faults(), [Fault::NotPlaying]);
}
