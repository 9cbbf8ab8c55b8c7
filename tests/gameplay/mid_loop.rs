//! Changes from inside a tick, at each edge of the blocks of 64 that actors are stored in.

use std::panic::{AssertUnwindSafe, catch_unwind};

use lifecycle_core::prelude::*;

use crate::support::*;

const COUNT: usize = 130;
const EDGES: [usize; 6] = [0, 62, 63, 64, 128, 129];

ticking_component!(A);
ticking_component!(B);
ticking_actor!(Bare {});
ticking_actor!(Single { a: A });
ticking_actor!(Double { a: A, b: B });
ticking_actor!(
    #[actor(tick_interval = 0.5)]
    Paced { a: A }
);

/// A way to build an actor, each of which takes another path through the tick loop.
#[derive(Clone, Copy)]
struct Shape {
    spawn: fn(&mut Stage, usize) -> ActorId,
    parts: &'static [&'static str],
    switch: fn(&mut Stage, ActorId, bool),
}

macro_rules! shape {
    ($class:ident, $parts:expr $(, adding $added:ident)?) => {
        Shape {
            spawn: |stage, number| {
                let actor = stage.spawn($class::builder().named(format!("n{number}")));
                $(act(stage, actor, |ctx| ctx.add_component($added));)?
                actor.id()
            },
            parts: &$parts,
            switch: |stage, actor, on| {
                let actor = stage.cast::<$class>(actor);
                stage.send(actor, move |_, ctx| ctx.set_tick_enabled(on));
            },
        }
    };
}

const SHAPES: [Shape; 5] = [
    shape!(Bare, [""]),
    shape!(Single, ["", ".A"]),
    shape!(Double, ["", ".A", ".B"]),
    shape!(Single, ["", ".A", ".B"], adding B),
    shape!(Paced, ["", ".A"]),
];

/// An actor's number, and the index of one of its parts. They sort in the order of ticking.
type Place = (usize, usize);

struct Case {
    world: World,
    shape: Shape,
    actors: Vec<ActorId>,
    /// The tick that makes the change.
    at: Place,
}

impl Case {
    fn label(&self, (number, part): Place) -> String {
        format!("n{number}{}", self.shape.parts[part])
    }

    fn cue(&mut self, code: impl FnOnce(&mut AnyContext) + Send + 'static) {
        let label = self.label(self.at);
        cue(&mut self.world, &label, code);
    }

    #[track_caller]
    fn expect(&self, lines: &[String], count: usize, ticks: impl Fn(Place) -> bool) {
        let parts = self.shape.parts;
        let places = (0..count).flat_map(|number| (0..parts.len()).map(move |part| (number, part)));
        let expected: Vec<_> = places
            .filter(|&it| ticks(it))
            .map(|it| self.label(it))
            .collect();
        assert_eq!(lines, expected, "from {:?}, with parts {parts:?}", self.at);
    }

    #[track_caller]
    fn expect_frame(&mut self, count: usize, ticks: impl Fn(Place) -> bool) {
        let lines = frame(&mut self.world, 1.0);
        self.expect(&lines, count, ticks);
    }

    /// The actors on both sides of the one that makes the change, and one in another block.
    fn others(&self) -> [usize; 3] {
        [COUNT - 1, 1, 64].map(|step| (self.at.0 + step) % COUNT)
    }
}

fn in_every_case(policy: PanicPolicy, test: impl Fn(&mut Case, Place)) {
    for shape in SHAPES {
        for at in EDGES
            .into_iter()
            .flat_map(|it| (0..shape.parts.len()).map(move |part| (it, part)))
        {
            let mut world = start(builder().panic_policy(policy));
            let actors = (0..COUNT).map(|it| (shape.spawn)(&mut world, it)).collect();
            let mut case = Case {
                world,
                shape,
                actors,
                at,
            };
            test(&mut case, at);
            assert_eq!(case.world.take_faults(), []);
        }
    }
}

#[test]
fn nothing_of_an_actor_ticks_after_it_destroys_itself() {
    in_every_case(PanicPolicy::Propagate, |case, at| {
        case.cue(|ctx| ctx.destroy_self());
        case.expect_frame(COUNT, |it| it.0 != at.0 || it <= at);
        case.expect_frame(COUNT, |it| it.0 != at.0);
    });
}

#[test]
fn no_actor_ticks_after_another_destroys_it() {
    in_every_case(PanicPolicy::Propagate, |case, at| {
        let victims = case.others();
        let ids = victims.map(|it| case.actors[it]);
        case.cue(move |ctx| assert_eq!(ids.map(|id| ctx.destroy(id)), [true; 3]));
        case.expect_frame(COUNT, |it| it < at || !victims.contains(&it.0));
        case.expect_frame(COUNT, |it| !victims.contains(&it.0));
    });
}

#[test]
fn actors_spawned_in_a_tick_first_tick_in_the_next_frame() {
    in_every_case(PanicPolicy::Propagate, |case, _| {
        let spawn = case.shape.spawn;
        case.cue(move |ctx| (COUNT..200).for_each(|it| _ = spawn(ctx, it)));
        case.expect_frame(COUNT, |_| true);
        case.expect_frame(200, |_| true);
    });
}

#[test]
fn an_actor_spawned_into_a_free_slot_ahead_of_the_loop_waits_too() {
    in_every_case(PanicPolicy::Propagate, |case, _| {
        let (spawn, hole) = (case.shape.spawn, case.others()[1]);
        case.world.destroy(case.actors[hole]);
        case.world.collect_garbage();
        case.cue(move |ctx| _ = spawn(ctx, hole));
        case.expect_frame(COUNT, |it| it.0 != hole);
        case.expect_frame(COUNT, |_| true);
    });
}

#[test]
fn switching_off_its_own_tick_stops_that_part_alone() {
    in_every_case(PanicPolicy::Propagate, |case, at| {
        case.cue(|ctx| ctx.set_tick_enabled(false));
        case.expect_frame(COUNT, |_| true);
        case.expect_frame(COUNT, |it| it != at);
    });
}

#[test]
fn switching_the_tick_of_another_takes_effect_at_once() {
    in_every_case(PanicPolicy::Propagate, |case, at| {
        let (switch, others) = (case.shape.switch, case.others());
        let ids = others.map(|it| case.actors[it]);
        let is_switched = |it: Place| it.1 == 0 && others.contains(&it.0);
        case.cue(move |ctx| ids.into_iter().for_each(|id| switch(ctx, id, false)));
        case.expect_frame(COUNT, |it| it < at || !is_switched(it));
        case.cue(move |ctx| ids.into_iter().for_each(|id| switch(ctx, id, true)));
        case.expect_frame(COUNT, |it| it > at || !is_switched(it));
        case.expect_frame(COUNT, |_| true);
    });
}

#[test]
fn an_isolated_panic_costs_one_actor_and_the_frame_goes_on() {
    in_every_case(PanicPolicy::Isolate, |case, at| {
        case.cue(|_| fail());
        case.expect_frame(COUNT, |it| it.0 != at.0 || it <= at);
        case.expect_frame(COUNT, |it| it.0 != at.0);
        let (faults, culprit) = (case.world.take_faults(), case.label((at.0, 0)));
        assert!(
            matches!(&faults[..], [Fault::Panicked { actor: Some(actor), .. }] if *actor == culprit),
            "{faults:?}"
        );
    });
}

#[test]
fn a_propagated_panic_ends_the_frame_and_the_next_is_whole() {
    in_every_case(PanicPolicy::Propagate, |case, at| {
        case.cue(|_| fail());
        assert!(catch_unwind(AssertUnwindSafe(|| case.world.tick(1.0))).is_err());
        case.expect(&logged(), COUNT, |it| it <= at);
        case.expect_frame(COUNT, |_| true);
    });
}
