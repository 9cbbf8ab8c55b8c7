//! Timers and life spans.

use std::time::Duration;

use lifecycle_core::prelude::*;

use crate::support::*;

fn set(stage: &mut Stage, actor: Handle<Puppet>, timer: Timer, line: &'static str) -> TimerId {
    act(stage, actor, |ctx| {
        ctx.set_timer(timer, move |_, _| log!("{line}"))
    })
}

#[test]
fn timers_fire_in_order_of_due_time_and_then_of_setting() {
    let mut world = playing();
    let [a, b] = puppets(&mut world, ["a", "b"]);
    set(&mut world, a, Timer::after(0.9), "late");
    set(&mut world, b, Timer::after(0.6), "tie 1");
    set(&mut world, a, Timer::every(0.3), "loop");
    set(&mut world, a, Timer::after(0.6), "tie 2");
    set(&mut world, b, Timer::after(0.1), "early");
    assert_eq!(
        frame(&mut world, 1.0),
        ["early", "loop", "tie 1", "loop", "tie 2", "late", "loop"]
    );
    assert_eq!(frame(&mut world, 0.2), ["loop"]);
}

#[test]
fn a_timer_set_by_a_timer_waits_for_the_next_frame_and_holds_up_no_other() {
    fn again(_: &mut Puppet, ctx: &mut ActorContext<Puppet>) {
        log!("again");
        ctx.set_timer(Timer::after(0.0), again);
    }
    let mut world = playing();
    let [a] = puppets(&mut world, ["a"]);
    act(&mut world, a, |ctx| ctx.set_timer(Timer::after(0.0), again));
    set(&mut world, a, Timer::every(0.5), "loop");
    assert_eq!(frame(&mut world, 1.0), ["again", "loop", "loop"]);
    assert_eq!(frame(&mut world, 0.0), ["again"]);
}

#[test]
fn a_looping_timer_catches_up_to_the_bound_and_keeps_its_phase() {
    let mut world = limited(|limits| limits.timer_catch_up = 3);
    let [a] = puppets(&mut world, ["a"]);
    let timer = set(&mut world, a, Timer::every(1.0), "loop");
    assert_eq!(frame(&mut world, 3.0), ["loop"; 3]);
    assert_eq!(world.take_faults(), []);
    assert_eq!(frame(&mut world, 10.25), ["loop"; 3]);
    assert!(matches!(
        world.take_faults()[..],
        [Fault::TimerFellBehind { skipped: 7, .. }]
    ));
    assert_eq!(
        world.timer_remaining(timer),
        Some(Duration::from_millis(750))
    );
}

#[test]
fn a_timer_fires_in_the_frame_that_reaches_its_time_at_common_rates() {
    for rate in [30_u8, 50, 60, 120, 144] {
        let mut world = playing();
        let [a] = puppets(&mut world, ["a"]);
        set(&mut world, a, Timer::every(0.5), "loop");
        let fired: Vec<_> = (1..=rate)
            .filter(|_| !frame(&mut world, 1.0 / f32::from(rate)).is_empty())
            .collect();
        assert_eq!(fired, [rate / 2, rate]);
    }
}

#[test]
fn a_timer_that_is_cleared_while_due_does_not_fire_again() {
    let mut world = playing();
    let [a] = puppets(&mut world, ["a"]);
    let other = set(&mut world, a, Timer::after(2.0), "other");
    let own = act(&mut world, a, |ctx| {
        ctx.set_timer(Timer::every(1.0), move |_, ctx| {
            let own = ctx.remove_resource::<TimerId>();
            log!("{} {}", ctx.clear_timer(own), ctx.clear_timer(other));
            ctx.set_timer(Timer::after(1.0), |_, _| log!("heir"));
        })
    });
    world.insert_resource(own);
    assert_eq!(frame(&mut world, 5.0), ["true true"]);
    assert_eq!(frame(&mut world, 5.0), ["heir"]);
}

#[test]
fn a_spent_or_foreign_timer_id_reaches_no_other_timer() {
    let (mut world, mut other) = (playing(), playing());
    let ([a], [b]) = (puppets(&mut world, ["a"]), puppets(&mut other, ["b"]));
    let foreign = set(&mut other, b, Timer::after(1.0), "foreign");
    let spent = set(&mut world, a, Timer::after(1.0), "spent");
    assert!(!world.clear_timer(foreign));
    assert_eq!(frame(&mut world, 1.0), ["spent"]);
    set(&mut world, a, Timer::after(1.0), "current");
    assert_eq!(
        (world.timer_remaining(spent), world.clear_timer(spent)),
        (None, false)
    );
    assert_eq!(frame(&mut world, 1.0), ["current"]);
}

#[test]
fn a_life_span_takes_its_place_among_the_timers_and_ends_those_of_its_actor() {
    let mut world = playing();
    let [a, b] = puppets(&mut world, ["a", "b"]);
    set(&mut world, a, Timer::every(1.0), "a loops");
    set(&mut world, b, Timer::after(3.0), "b fires");
    act(&mut world, a, |ctx| ctx.set_life_span(2.5));
    assert_eq!(
        frame(&mut world, 9.0),
        ["a loops", "a loops", "a ends", "b fires"]
    );
}

#[test]
fn set_life_span_replaces_or_lifts_that_of_the_class() {
    ticking_actor!(
        #[actor(life_span = 2.0)]
        Ember {}
    );
    let mut world = playing();
    let [_, short, long, endless] =
        ["class", "short", "long", "endless"].map(|name| world.spawn(Ember::builder().named(name)));
    for (ember, span) in [(short, Some(1.0)), (long, Some(3.0)), (endless, None)] {
        act(&mut world, ember, |ctx| ctx.set_life_span(span));
    }
    assert_eq!(
        [(); 4].map(|()| frame(&mut world, 1.0).join(" ")),
        [
            "class short long endless",
            "class long endless",
            "long endless",
            "endless"
        ]
    );
}

#[test]
fn a_removed_components_timers_end_and_its_actors_go_on() {
    #[derive(Component, Default)]
    struct Beeper;
    impl ComponentHooks for Beeper {
        fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
            ctx.set_timer(Timer::every(1.0), |_, ctx| {
                log!("beep");
                ctx.remove_component(ctx.component_id());
            });
        }
    }
    let mut world = playing();
    let [a] = puppets(&mut world, ["a"]);
    act(&mut world, a, |ctx| ctx.add_component(Beeper));
    set(&mut world, a, Timer::every(1.0), "actor");
    assert_eq!(frame(&mut world, 2.0), ["beep", "actor", "actor"]);
}

#[test]
fn a_looping_timer_can_fire_first_after_another_time() {
    let mut world = playing();
    let [a] = puppets(&mut world, ["a"]);
    set(
        &mut world,
        a,
        Timer::every(1.0).first_after(0.25),
        "resumed",
    );
    set(&mut world, a, Timer::every(1.0).first_after(0.0), "at once");
    assert_eq!(frame(&mut world, 0.25), ["at once", "resumed"]);
    assert_eq!(frame(&mut world, 0.75), ["at once"]);
    assert_eq!(frame(&mut world, 0.25), ["resumed"]);

    for timer in [
        Timer::every(0.0).first_after(1.0),
        Timer::every(1.0).first_after(-1.0),
    ] {
        assert_eq!(set(&mut world, a, timer, "refused"), TimerId::default());
        assert!(matches!(world.take_faults()[..], [Fault::BadTime { .. }]));
    }
}
