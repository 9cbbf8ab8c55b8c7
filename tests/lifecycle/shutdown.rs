//! The end of a world.

use std::time::Duration;

use lifecycle_core::Limits;
use lifecycle_core::prelude::*;

use crate::probe::*;

#[test]
fn a_dropped_world_ends_its_actors_with_quit_and_without_destroyed() {
    let mut world = playing();
    record_events(&mut world);
    world.spawn(rig("a"));
    take();
    drop(world);
    expect(&format!(
        "a:end_play(Quit) event:EndedPlay a.y1,a.y0,a.x:end_play(Quit) a.y1,a.y0,a.x:uninitialize
         a.y1,a.y0,a.x:on_unregister {RIG_COLLECTED}"
    ));
}

#[test]
fn a_play_in_editor_world_ends_with_its_own_reason() {
    let mut world = builder().kind(WorldKind::PlayInEditor).build();
    world.begin_play();
    world.spawn(bare("a"));
    take();
    drop(world);
    expect("a:end_play(EndPlayInEditor),begin_destroy,is_ready,finish_destroy,drop");
}

#[test]
fn a_world_goes_down_in_reverse_order_of_arrival_and_each_reaches_those_left() {
    let mut world = playing();
    let [gone, a, _] = ["gone", "a", "b"].map(|name| world.spawn(bare(name)));
    world.destroy(gone);
    world.collect_garbage();
    let c = world.spawn(bare("c"));
    take();
    on("b:end_play(Quit)", move |ctx| {
        assert_eq!(ctx.call(a, |_, _| log("a:called")), Ok(()));
        assert_eq!(ctx.call(c, |_, _| ()), Err(AccessError::Gone));
    });
    drop(world);
    expect(
        "c,b:end_play(Quit) a:called,end_play(Quit) c,b,a:begin_destroy
         c,b,a:is_ready,finish_destroy,drop",
    );
}

#[test]
fn an_actor_destroyed_while_the_world_goes_down_ends_once() {
    let mut world = playing();
    let [a, _] = ["a", "b"].map(|name| world.spawn(bare(name)));
    take();
    on("b:end_play(Quit)", move |ctx| assert!(ctx.destroy(a)));
    drop(world);
    expect(
        "b:end_play(Quit) a:end_play(Destroyed),destroyed a,b:begin_destroy
         a,b:is_ready,finish_destroy,drop",
    );
}

#[test]
fn spawns_fail_with_the_reason_while_the_world_goes_down() {
    let mut world = playing();
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    world.spawn(bare("b"));
    take();
    on("b:end_play(Quit)", |ctx| {
        let errors = [
            ctx.try_spawn(bare("c")).err(),
            ctx.spawn_deferred(bare("c")).err(),
            ctx.finish_spawning(deferred).err(),
        ];
        assert_eq!(errors, [const { Some(SpawnError::TearingDown) }; 3]);
    });
    assert_eq!(world.shut_down(), []);
    expect("b:end_play(Quit) b,a:begin_destroy b,a:is_ready,finish_destroy,drop");
}

#[test]
fn actors_that_never_began_play_do_not_end_it() {
    let mut world = waiting();
    world.spawn(rig("a"));
    take();
    drop(world);
    expect(&format!("a.y1,a.y0,a.x:on_unregister {RIG_COLLECTED}"));
}

#[test]
fn deferred_closures_run_first_and_resources_are_dropped_last() {
    let mut world = playing();
    world.insert_resource(Token("resource"));
    world.spawn(bare("a"));
    world.defer(|_| log("closure:runs"));
    on("a:end_play(Quit)", |ctx| ctx.defer(|_| log("late:runs")));
    take();
    let faults = world.shut_down();
    expect(
        "closure:runs a:end_play(Quit),begin_destroy,is_ready,finish_destroy,drop resource:drop",
    );
    assert!(matches!(
        faults[..],
        [Fault::DeferredTooLate { count: 1, .. }]
    ));
}

#[derive(Actor, Default)]
struct Slow {
    asked: u32,
}

impl ActorHooks for Slow {
    fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
        log("slow:is_ready");
        self.asked += 1;
        self.asked == 3
    }

    fn finish_destroy(&mut self, _: &mut DestroyContext) {
        log("slow:finish_destroy");
    }
}

fn waiting_up_to(wait: Duration) -> World {
    let mut limits = Limits::default();
    limits.shutdown_wait = wait;
    builder().limits(limits).build()
}

#[test]
fn a_world_that_ends_waits_for_readiness() {
    let mut world = waiting_up_to(Duration::MAX);
    world.spawn(Slow::builder());
    assert_eq!(world.shut_down(), []);
    expect("slow:is_ready,is_ready,is_ready,finish_destroy");
}

#[test]
fn after_the_wait_it_reports_who_was_not_ready_and_finishes_them() {
    let mut world = waiting_up_to(Duration::from_millis(3));
    world.spawn(rig("a"));
    set_refusing("a.y0", true);
    take();
    let faults = world.shut_down();
    let [mut seen, mut order] = [take(), steps(RIG_COLLECTED)];
    order.splice(..0, steps("a.y1,a.y0,a.x:on_unregister"));
    for steps in [&mut seen, &mut order] {
        steps.retain(|step| !step.ends_with("is_ready"));
    }
    assert_eq!(seen, order);
    assert!(matches!(
        &faults[..],
        [Fault::NeverReady { class: "Part", actor: Some(actor), .. }] if actor == "a"
    ));
}
