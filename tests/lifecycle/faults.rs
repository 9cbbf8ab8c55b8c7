//! Problems that have no caller to return to.

use lifecycle_core::Limits;
use lifecycle_core::prelude::*;

use crate::probe::*;

#[test]
fn a_failed_spawn_gives_a_dead_handle_and_a_fault_with_the_reason() {
    let mut world = playing();
    on("a:on_construction", |ctx| ctx.destroy_self());
    let a = world.spawn(bare("a"));
    assert!(!world.is_alive(a));
    assert_eq!(
        faults(&mut world),
        ["`Bare` was not spawned: the actor was destroyed during its spawn"]
    );
    assert_eq!(world.take_faults(), []);
}

#[test]
fn the_first_faults_are_kept_and_the_rest_are_counted() {
    let mut limits = Limits::default();
    limits.max_faults = 2;
    let mut world = builder().limits(limits).build();
    for _ in 0..6 {
        world.begin_play();
    }
    assert!(matches!(
        world.take_faults()[..],
        [
            Fault::CannotBeginPlay,
            Fault::CannotBeginPlay,
            Fault::Overflow { dropped: 3, .. }
        ]
    ));
    world.begin_play();
    assert_eq!(world.take_faults(), [Fault::CannotBeginPlay]);
}

#[derive(Actor, Default)]
struct Rabbit;

impl ActorHooks for Rabbit {
    fn post_initialize_components(&mut self, ctx: &mut ActorContext<Self>) {
        if let Err(error) = ctx.try_spawn(Self::builder()) {
            log(format!("spawn:{error:?}"));
        }
    }
}

#[test]
fn spawns_that_nest_without_end_fail_at_the_depth_limit() {
    let mut world = playing();
    world.spawn(Rabbit::builder());
    expect("spawn:TooDeep");
    assert_eq!(world.actors().count(), 128);
}

#[derive(Component, Default)]
struct Egg;

impl ComponentHooks for Egg {
    fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
        if let Err(error) = ctx.try_spawn(Hen::builder()) {
            log(format!("spawn:{error:?}"));
        }
    }
}

#[derive(Actor, Default)]
struct Hen {
    #[component]
    wings: [Part; 2],
    #[component]
    egg: Egg,
}

impl ActorHooks for Hen {}

#[test]
fn spawns_that_nest_in_components_reach_the_depth_limit_within_a_threads_stack() {
    let mut world = playing();
    world.spawn(Hen::builder());
    assert_eq!(take().last().unwrap(), "spawn:TooDeep");
    assert_eq!(world.actors().count(), 128);
}

#[test]
fn spawns_that_feed_a_pass_without_end_are_cut_off_by_the_budget() {
    let mut limits = Limits::default();
    limits.work_budget = 50;
    let mut world = builder().limits(limits).build();
    world.spawn(Rabbit::builder());
    world.begin_play();
    expect("spawn:TooDeep");
    assert_eq!(world.actors().count(), 51);
    assert!(matches!(
        world.take_faults()[..],
        [Fault::Runaway { budget: 50, .. }]
    ));
}

#[test]
fn the_default_limits_are_the_documented_ones() {
    let limits = Limits::default();
    let counts = (limits.max_depth, limits.work_budget, limits.timer_catch_up);
    assert_eq!(counts, (128, 1_000_000, 1_000));
    assert_eq!(
        (limits.max_faults, limits.shutdown_wait.as_millis()),
        (256, 2_000)
    );
}
