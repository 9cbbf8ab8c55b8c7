//! `check_resume` finds state that is no property.

use std::collections::HashMap;

use lifecycle_core::prelude::*;
use lifecycle_core::{WorldBuilder, check_resume};

use crate::support::*;

#[derive(Object, Default)]
struct Plan {
    #[property]
    steps: u32,
}
impl ObjectHooks for Plan {}

#[derive(Actor, Default)]
#[actor(life_span = 0.35)]
struct Arrow;
impl ActorHooks for Arrow {}

#[derive(serde::Serialize, serde::Deserialize, Default, PartialEq)]
enum Flaw {
    #[default]
    None,
    SpawnsAgain,
    ResetsPlan,
    UsesClosure,
    CountsInField,
}

#[derive(Actor, Default)]
struct Archer {
    #[expose_on_spawn]
    flaw: Flaw,
    #[property]
    shot_at: HashMap<ActorId, u32>,
    #[property]
    plan: Gc<Plan>,
    #[property]
    scratch: Gc<Plan>,
    frames: u32,
}

impl ActorHooks for Archer {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        self.scratch = ctx.new_object(Plan::default());
        if !ctx.is_resuming() || self.flaw == Flaw::ResetsPlan {
            self.plan = ctx.new_object(Plan::default());
        }
        if self.flaw == Flaw::SpawnsAgain {
            ctx.spawn(Archer::builder());
        } else if self.flaw == Flaw::UsesClosure {
            ctx.set_timer(Timer::every(1.0), |_, ctx| ctx.translate(Vec3::X));
        }
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        self.frames += 1;
        ctx.object_mut(self.plan).unwrap().steps += 1;
        let shoots = match self.flaw {
            Flaw::CountsInField => self.frames == 8,
            _ => ctx.random().chance(0.5),
        };
        if shoots {
            self.shot_at
                .insert(ctx.spawn(Arrow::builder()).id(), ctx.frame() as u32);
        }
    }
}

fn builder() -> WorldBuilder {
    builder_of!(Archer, Arrow, Plan)
}

fn checked(flaw: Flaw) -> Result<(), String> {
    let mut world = playing(builder());
    world.spawn(Archer::builder().named("archer").flaw(flaw));
    run(&mut world, 6, 0.1);
    check_resume(&mut world, || builder().build(), 200, 0.1).map_err(|it| it.to_string())
}

#[track_caller]
fn assert_starts(flaw: Flaw, start: &str) -> String {
    let error = checked(flaw).unwrap_err();
    assert!(error.starts_with(start), "{error}");
    error
}

#[test]
fn a_game_whose_state_is_in_properties_passes() {
    assert_eq!(checked(Flaw::None), Ok(()));
}

#[test]
fn it_names_an_actor_that_is_spawned_twice() {
    let error = assert_starts(
        Flaw::SpawnsAgain,
        "right after the load, the resume has spawned `Archer_",
    );
    assert!(error.ends_with(
        "a second time; skip that spawn if `ctx.is_resuming()`, or make it `transient()`"
    ));
}

#[test]
fn it_names_the_property_of_an_object() {
    assert_starts(
        Flaw::ResetsPlan,
        "right after the load, `steps` of `Plan#2` is `6`, but `0` after the resume",
    );
}

#[test]
fn it_names_the_frame_and_repeats_the_warnings() {
    let error = assert_starts(
        Flaw::UsesClosure,
        "in frame 4 after the save, `transform` of `archer` is ",
    );
    assert!(
        error.contains("\nthe save has warned: a timer of `archer` is not saved"),
        "{error}"
    );
}

#[test]
fn it_names_an_actor_that_only_one_world_has() {
    assert_starts(
        Flaw::CountsInField,
        "in frame 2 after the save, the resumed world lacks `Arrow_2`",
    );
}

#[test]
fn of_a_long_value_it_shows_the_part_that_differs() {
    #[derive(Actor, Default)]
    struct Scroll {
        #[property]
        text: String,
    }
    impl ActorHooks for Scroll {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            let middle = if ctx.is_resuming() { "B" } else { "A" };
            self.text = "é".repeat(5000) + middle + &"z".repeat(5000);
        }
    }

    let mut world = playing(builder_of!(Scroll));
    world.spawn(Scroll::builder().named("scroll"));
    let error = check_resume(&mut world, || builder_of!(Scroll).build(), 0, 0.1).unwrap_err();
    let [a, b] = ["A", "B"].map(|it| format!("`…{}{it}{}…`", "é".repeat(50), "z".repeat(149)));
    let start =
        format!("right after the load, `text` of `scroll` is {a}, but {b} after the resume;");
    assert!(error.to_string().starts_with(&start), "{error}");
}

/// A game may keep a checkpoint in a property, where `check_resume` compares its bytes.
#[test]
fn a_timer_that_a_resume_sets_in_vain_does_not_change_later_saves() {
    #[derive(Actor, Default)]
    #[actor(saved_timers(ring))]
    struct Alarm;
    impl Alarm {
        fn ring(&mut self, ctx: &mut ActorContext<Self>) {
            note(ctx, "ring");
        }
    }
    impl ActorHooks for Alarm {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            ctx.set_timer(Timer::after(1.0), Self::ring);
        }
    }

    let mut world = playing(builder_of!(Alarm));
    world.spawn(Alarm::builder());
    world.tick(1.0);
    take_log(&mut world);
    let (_, rings) = goes_on_alike(world, builder_of!(Alarm), |world| {
        let alarm = world.single::<Alarm>().unwrap();
        let later = world.call(alarm, |_, ctx| {
            ctx.set_timer(Timer::after(3.0), Alarm::ring)
        });
        assert!(later.is_ok());
        let bytes = world.save_game().unwrap().to_bytes();
        let rings = [(); 4].map(|()| {
            world.tick(1.0);
            take_log(world).len()
        });
        (bytes, rings)
    });
    assert_eq!(rings, [0, 0, 1, 0]);
}
