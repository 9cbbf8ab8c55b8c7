//! The order of a frame, and of classes and components within a group.

use lifecycle_core::prelude::*;

use crate::support::*;

ticking_component!(Arm);
ticking_component!(Leg);
ticking_component!(
    #[component(tick_group = PostPhysics)]
    Cloth
);
ticking_component!(
    #[component(tick_group = PrePhysics)]
    Input
);
ticking_actor!(Ant {});
ticking_actor!(Zebra {});
ticking_actor!(Walker { leg: Leg });
ticking_actor!(
    #[actor(tick_group = PostPhysics)]
    Rider {
        input: Input,
        cloth: Cloth,
        leg: Leg
    }
);

#[test]
fn a_frame_runs_its_stages_in_order() {
    ticking_actor!(
        #[actor(tick_group = DuringPhysics)]
        During {}
    );
    ticking_actor!(
        #[actor(tick_group = PostPhysics)]
        After {}
    );
    ticking_actor!(
        #[actor(tick_group = PostUpdateWork)]
        Last {}
    );
    #[derive(Subsystem, Default)]
    struct Weather;
    impl SubsystemHooks for Weather {
        fn tick(&mut self, _: &mut SubsystemContext<Self>, _: f32) {
            log!("subsystem");
        }
    }
    #[derive(Actor, Default)]
    #[actor(life_span = 1.0)]
    struct Mayfly;
    impl ActorHooks for Mayfly {
        fn destroyed(&mut self, _: &mut ActorContext<Self>) {
            log!("life span");
        }
        fn begin_destroy(&mut self, _: &mut DestroyContext) {
            log!("collector");
        }
    }
    let mut registry = ClassRegistry::new();
    registry.add::<Weather>();
    let mut world = start(World::builder().registry(registry));
    world.spawn(Last::builder().named("last"));
    world.spawn(After::builder().named("after"));
    world.spawn(During::builder().named("during"));
    let before = world.spawn(Zebra::builder().named("before"));
    act(&mut world, before, |ctx| {
        ctx.set_timer(Timer::after(1.0), |_, _| log!("timer"))
    });
    world.spawn(Mayfly::builder());
    world.defer(|_| log!("deferred"));
    assert_eq!(
        frame(&mut world, 1.0),
        [
            "deferred",
            "before",
            "during",
            "after",
            "timer",
            "life span",
            "subsystem",
            "last",
            "collector"
        ]
    );
}

#[test]
fn classes_tick_by_tick_after_and_then_by_name() {
    ticking_actor!(
        #[actor(tick_after(Zebra))]
        Aardvark {}
    );
    ticking_actor!(Mole {});
    let mut world = playing();
    world.spawn(Aardvark::builder().named("aardvark"));
    world.spawn(Zebra::builder().named("zebra"));
    world.spawn(Mole::builder().named("mole"));
    assert_eq!(frame(&mut world, 1.0), ["mole", "zebra", "aardvark"]);
    world.spawn(Ant::builder().named("ant"));
    assert_eq!(frame(&mut world, 1.0), ["ant", "mole", "zebra", "aardvark"]);
}

#[test]
fn tick_after_holds_through_a_class_without_actors() {
    ticking_actor!(
        #[actor(tick_after(Zebra))]
        Absent {}
    );
    ticking_actor!(
        #[actor(tick_after(Absent))]
        Bee {}
    );
    let mut world = playing();
    world.spawn(Bee::builder().named("bee"));
    world.spawn(Zebra::builder().named("zebra"));
    assert_eq!(frame(&mut world, 1.0), ["zebra", "bee"]);
}

#[test]
fn a_component_with_tick_after_waits_for_that_class() {
    ticking_component!(
        #[component(tick_after(Zebra))]
        Aim
    );
    ticking_actor!(Camera { aim: Aim, arm: Arm });
    let mut world = playing();
    world.spawn(Camera::builder().named("camera"));
    world.spawn(Zebra::builder().named("zebra"));
    assert_eq!(
        frame(&mut world, 1.0),
        ["camera", "camera.Arm", "zebra", "camera.Aim"]
    );
}

#[test]
fn tick_after_a_class_in_a_later_group_is_a_fault() {
    ticking_actor!(
        #[actor(tick_after(Rider))]
        Groom {}
    );
    let mut world = playing();
    world.spawn(Groom::builder().named("groom"));
    assert_eq!(frame(&mut world, 1.0), ["groom"]);
    let faults = world.take_faults();
    assert!(
        matches!(
            faults[..],
            [Fault::TickAfterLaterGroup {
                class: "Groom",
                other: "Rider",
                ..
            }]
        ),
        "{faults:?}"
    );
}

#[test]
fn a_component_that_names_no_group_ticks_in_its_actors_also_with_tick_after() {
    ticking_component!(
        #[component(tick_after(Ant))]
        Aim
    );
    ticking_actor!(
        #[actor(tick_group = PostPhysics)]
        Camera { aim: Aim }
    );
    let mut world = playing();
    world.spawn(Camera::builder().named("camera"));
    world.spawn(Ant::builder().named("ant"));
    world.spawn(Zebra::builder().named("zebra"));
    assert_eq!(
        frame(&mut world, 1.0),
        ["ant", "zebra", "camera", "camera.Aim"]
    );
}

#[test]
fn a_cycle_is_one_fault_that_names_it() {
    ticking_actor!(
        #[actor(tick_after(Hen))]
        Egg {}
    );
    ticking_actor!(
        #[actor(tick_after(Egg))]
        Hen {}
    );
    let mut world = playing();
    world.spawn(Hen::builder().named("hen"));
    world.spawn(Egg::builder().named("egg"));
    assert_eq!(frame(&mut world, 1.0), ["egg", "hen"]);
    world.spawn(Ant::builder());
    world.tick(1.0);
    let faults = world.take_faults();
    assert!(
        matches!(&faults[..], [Fault::OrderCycle { classes, .. }] if classes == &["Egg", "Hen", "Egg"]),
        "{faults:?}"
    );
}

#[test]
fn each_actor_is_followed_by_its_declared_and_then_its_added_components() {
    ticking_actor!(Robot {
        legs: [Leg; 2],
        arm: Arm
    });
    let mut world = playing();
    let [a, _] = ["a", "b"].map(|name| world.spawn(Robot::builder().named(name)));
    let added = act(&mut world, a, |ctx| {
        [ctx.add_component(Leg), ctx.add_component(Arm)]
    });
    assert_eq!(
        frame(&mut world, 1.0).join(" "),
        "a a.Leg a.Leg a.Arm a.Leg a.Arm b b.Leg b.Leg b.Arm"
    );
    cue(&mut world, "a", move |ctx| {
        assert!(ctx.remove_component(added[0]))
    });
    assert_eq!(
        frame(&mut world, 1.0).join(" "),
        "a a.Leg a.Leg a.Arm a.Arm b b.Leg b.Leg b.Arm"
    );
}

#[test]
fn a_component_that_names_another_group_ticks_there() {
    let mut world = playing();
    world.spawn(Rider::builder().named("rider"));
    let zebra = world.spawn(Zebra::builder().named("zebra"));
    act(&mut world, zebra, |ctx| {
        [ctx.add_component(Cloth), ctx.add_component(Input)]
    });
    assert_eq!(
        frame(&mut world, 1.0).join(" "),
        "rider.Input zebra zebra.Input zebra.Cloth rider rider.Cloth rider.Leg"
    );
}

#[test]
fn components_tick_from_the_first_frame_when_their_actor_or_siblings_do_not() {
    #[derive(Component, Default)]
    struct Paint;
    impl ComponentHooks for Paint {}
    #[derive(Actor, Default)]
    struct Statue {
        #[component]
        paint: Paint,
        #[component]
        arm: Arm,
    }
    impl ActorHooks for Statue {}
    let mut world = playing();
    let [puppet] = puppets(&mut world, ["puppet"]);
    act(&mut world, puppet, |ctx| {
        [ctx.add_component(Paint), ctx.add_component(Leg)]
    });
    _ = ["a", "b"].map(|name| world.spawn(Statue::builder().named(name)));
    for _ in 0..2 {
        assert_eq!(frame(&mut world, 1.0), ["puppet.Leg", "a.Arm", "b.Arm"]);
    }
}

#[test]
fn what_is_spawned_or_added_during_a_frame_first_ticks_in_the_next_even_in_a_later_group() {
    let mut world = playing();
    world.spawn(Ant::builder().named("ant"));
    world.defer(|world| _ = world.spawn(Zebra::builder().named("zebra")));
    cue(&mut world, "ant", |ctx| {
        ctx.spawn(Rider::builder().named("rider"));
        ctx.add_component(Arm);
        ctx.add_component(Cloth);
    });
    assert_eq!(frame(&mut world, 1.0), ["ant"]);
    assert_eq!(
        frame(&mut world, 1.0).join(" "),
        "ant ant.Arm rider.Input zebra ant.Cloth rider rider.Cloth rider.Leg"
    );
}

#[test]
fn a_component_in_a_later_group_does_not_tick_after_its_actors_mark() {
    ticking_actor!(Flag { cloth: Cloth });
    let mut world = playing();
    for name in ["a", "b"] {
        let flag = world.spawn(Flag::builder().named(name));
        act(&mut world, flag, |ctx| ctx.add_component(Cloth));
    }
    cue(&mut world, "a", |ctx| ctx.destroy_self());
    assert_eq!(frame(&mut world, 1.0), ["a", "b", "b.Cloth", "b.Cloth"]);
}

#[test]
fn a_switched_off_tick_does_not_pass_to_the_next_actor_in_the_slot() {
    let mut world = playing();
    let old = world.spawn(Walker::builder());
    act(&mut world, old, |ctx| ctx.set_tick_enabled(false));
    world.destroy(old);
    world.collect_garbage();
    let new = world.spawn(Walker::builder().named("new"));
    world
        .call_component(new, |_: &mut Leg, ctx| ctx.set_tick_enabled(false))
        .unwrap();
    assert_eq!(frame(&mut world, 1.0), ["new"]);
}

#[test]
fn a_component_with_tick_after_ticks_once_and_behind_both_its_actor_and_that_class() {
    ticking_actor!(
        #[actor(tick_group = DuringPhysics)]
        Body {}
    );
    ticking_component!(
        #[component(tick_after(Body))]
        Aim
    );
    let mut world = playing();
    let rider = world.spawn(Rider::builder().named("rider"));
    let ant = world.spawn(Ant::builder().named("ant"));
    world.spawn(Body::builder().named("body"));
    act(&mut world, rider, |ctx| ctx.add_component(Aim));
    act(&mut world, ant, |ctx| ctx.add_component(Aim));
    assert_eq!(
        frame(&mut world, 1.0).join(" "),
        "ant rider.Input body ant.Aim rider rider.Cloth rider.Leg rider.Aim"
    );
    assert_eq!(world.take_faults(), []);
}
