//! A world that is being edited.

use lifecycle_core::prelude::*;

use crate::probe::*;

fn editor() -> World {
    builder().kind(WorldKind::Editor).build()
}

#[test]
fn nothing_goes_past_on_construction_or_ticks() {
    let mut world = editor();
    record_events(&mut world);
    let a = world.spawn(rig("a"));
    let set = world.call(a, |_, ctx| {
        ctx.add_component(part("n"));
        ctx.set_timer(Timer::after(0.0), |_, _| log("a:timer"));
        ctx.set_life_span(0.1);
    });
    set.unwrap();
    world.begin_play();
    world.tick(1.0);
    expect(
        "a:new a.x,a.y0,a.y1:on_register a:post_actor_created,values,on_construction
         event:ActorSpawned n:on_register",
    );
    assert_eq!(world.info(a).unwrap().state(), ActorState::Constructed);
    assert_eq!(world.take_faults(), [Fault::CannotBeginPlay]);
}

#[test]
fn a_deferred_spawn_stops_after_on_construction_too() {
    let mut world = editor();
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    world.finish_spawning(deferred).unwrap();
    expect("a:new,post_actor_created,on_construction");
}

#[test]
fn a_destroyed_actor_is_unregistered_and_then_collected_by_a_frame() {
    let mut world = editor();
    let a = world.spawn(rig("a"));
    take();
    world.destroy(a);
    expect("a:destroyed a.y1,a.y0,a.x:on_unregister");
    world.tick(0.1);
    expect(RIG_COLLECTED);
    assert_eq!(world.take_faults(), []);
}
