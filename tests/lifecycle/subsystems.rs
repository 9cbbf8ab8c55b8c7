//! A world's subsystems.

use lifecycle_core::WorldBuilder;
use lifecycle_core::prelude::*;

use crate::probe::*;

macro_rules! subsystem {
    ($(#[$option:meta])* $class:ident) => {
        #[derive(Subsystem)]
        $(#[$option])*
        struct $class;

        impl Default for $class {
            fn default() -> Self {
                log(concat!(stringify!($class), ":new"));
                Self
            }
        }

        impl Drop for $class {
            fn drop(&mut self) {
                log(concat!(stringify!($class), ":drop"));
            }
        }

        impl SubsystemHooks for $class {
            fn should_create(&mut self, ctx: &mut SubsystemContext<Self>) -> bool {
                subsystem_hook(stringify!($class), "should_create", ctx);
                agrees(stringify!($class))
            }

            fn tick(&mut self, ctx: &mut SubsystemContext<Self>, _: f32) {
                subsystem_hook(stringify!($class), "tick", ctx);
            }

            subsystem!(@hooks $class: initialize initialize_actors_for_play before_begin_play
                after_begin_play deinitialize);
        }
    };
    (@hooks $class:ident: $($hook:ident)*) => {
        $(fn $hook(&mut self, ctx: &mut SubsystemContext<Self>) {
            subsystem_hook(stringify!($class), stringify!($hook), ctx);
        })*
    };
}

subsystem!(
    #[subsystem(after(Nav))]
    Ai
);
subsystem!(Nav);
subsystem!(Score);
subsystem!(
    #[subsystem(after(Hen))]
    Egg
);
subsystem!(
    #[subsystem(after(Egg))]
    Hen
);

const START: &str = "new,should_create,initialize";

fn with(add: fn(&mut ClassRegistry) -> &mut ClassRegistry) -> WorldBuilder {
    let mut registry = ClassRegistry::new();
    add(&mut registry);
    builder().registry(registry)
}

fn with_all_three() -> WorldBuilder {
    with(|it| it.add::<Score>().add::<Ai>().add::<Nav>())
}

#[test]
fn subsystems_run_by_dependency_then_name_around_the_actors_and_stop_in_reverse() {
    let mut world = with_all_three().build();
    expect(&format!("Nav,Ai,Score:{START}"));
    world.spawn(bare("a"));
    take();
    world.begin_play();
    expect(
        "Nav,Ai,Score:initialize_actors_for_play a:pre_initialize,post_initialize
         Nav,Ai,Score:before_begin_play a:begin_play Nav,Ai,Score:after_begin_play",
    );
    world.tick(0.1);
    expect("a,Nav,Ai,Score:tick");
    assert_eq!(world.shut_down(), []);
    expect(
        "a:end_play(Quit) Score,Ai,Nav:deinitialize,drop
         a:begin_destroy,is_ready,finish_destroy,drop",
    );
}

#[test]
fn one_that_declines_is_dropped_without_another_hook() {
    let builder = with_all_three();
    set_refusing("Nav", true);
    let world = builder.build();
    expect(&format!("Nav:new,should_create,drop Ai,Score:{START}"));
    let missing = world.subsystem::<Nav>().err();
    assert!(matches!(missing, Some(AccessError::NoSubsystem(_))));
    drop(world);
    expect("Score,Ai:deinitialize,drop");
}

#[test]
fn a_subsystem_reaches_those_it_comes_after_from_its_start_to_its_stop() {
    let builder = with_all_three();
    for step in ["Ai:initialize", "Ai:deinitialize"] {
        on_subsystem(step, |stage| {
            assert_eq!(stage.subsystem::<Ai>().err(), Some(AccessError::Busy));
            assert!(stage.subsystem::<Score>().is_err());
            let called = stage.call_subsystem(|_: &mut Nav, _| log("Nav:called"));
            assert_eq!(called, Ok(()));
        });
    }
    drop(builder.build());
    expect(&format!(
        "Nav,Ai:{START} Nav:called Score:{START},deinitialize,drop
         Ai:deinitialize Nav:called Ai:drop Nav:deinitialize,drop"
    ));
}

#[test]
fn a_cycle_is_a_fault_that_names_it_and_each_still_starts_once() {
    let mut world = with(|it| it.add::<Hen>().add::<Egg>()).build();
    let mut started = take();
    started.sort();
    assert_eq!(started, steps("Egg,Hen:initialize,new,should_create"));
    assert!(matches!(
        &world.take_faults()[..],
        [Fault::OrderCycle { classes, .. }] if classes == &["Egg", "Hen", "Egg"]
    ));
}

#[test]
fn what_a_subsystem_spawns_joins_the_passes_that_are_left() {
    let builder = with(ClassRegistry::add::<Nav>);
    for (step, name) in [
        ("Nav:initialize", "a"),
        ("Nav:initialize_actors_for_play", "b"),
        ("Nav:before_begin_play", "c"),
        ("Nav:after_begin_play", "d"),
    ] {
        on_subsystem(step, move |stage| _ = stage.spawn(bare(name)));
    }
    let mut world = builder.build();
    world.begin_play();
    let made = "new,post_actor_created,on_construction";
    expect(&format!(
        "Nav:{START} a:{made} Nav:initialize_actors_for_play b:{made} a,b:pre_initialize
         a,b:post_initialize Nav:before_begin_play c:{made},pre_initialize,post_initialize
         a,b,c:begin_play Nav:after_begin_play {}",
        bare_in("d")
    ));
}

#[test]
fn a_subsystem_that_stops_cannot_spawn() {
    let world = with(ClassRegistry::add::<Nav>).build();
    on_subsystem("Nav:deinitialize", |stage| _ = stage.spawn(bare("a")));
    assert!(matches!(
        world.shut_down()[..],
        [Fault::SpawnFailed {
            error: SpawnError::TearingDown,
            ..
        }]
    ));
}

#[test]
fn in_an_editor_world_subsystems_only_start_and_stop() {
    let builder = with(ClassRegistry::add::<Nav>);
    builder.kind(WorldKind::Editor).build().tick(0.1);
    expect(&format!("Nav:{START},deinitialize,drop"));
}

const LIFE: &str = "Nav,Score:new,should_create,initialize Nav,Score:initialize_actors_for_play
    Nav,Score:before_begin_play Nav,Score:after_begin_play Nav,Score:tick
    Score,Nav:deinitialize,drop";

#[test]
fn an_isolated_panic_in_a_subsystem_that_has_started_is_a_fault_and_no_more() {
    for step in steps(
        "Nav:initialize,initialize_actors_for_play,before_begin_play,after_begin_play,tick
         Score:deinitialize,drop",
    ) {
        let builder = with(|it| it.add::<Nav>().add::<Score>());
        panic_at(&step);
        let mut world = builder.panic_policy(PanicPolicy::Isolate).build();
        world.begin_play();
        world.tick(0.1);
        let (class, hook) = step.split_once(':').unwrap();
        let fault = format!("`{class}` panicked in {hook}: boom in {step}");
        assert_eq!(messages(&world.shut_down()), [fault]);
        expect(LIFE);
    }
}

#[test]
fn a_propagated_panic_in_initialize_leaves_no_subsystem_running() {
    let builder = with(|it| it.add::<Nav>().add::<Score>());
    panic_at("Nav:initialize");
    assert_eq!(panic_of(|| builder.build()), "boom in Nav:initialize");
    expect(&format!("Nav,Score:{START} Score,Nav:deinitialize,drop"));
}
