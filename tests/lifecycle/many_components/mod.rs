//! Something unusual in each single hook of an actor with 1 to 20 declared components.
//!
//! An actor's hooks run in a row until one panics or leaves work pending, and slower code then takes
//! over in the middle of a step. No world here has a listener, as that would break up the row too.

mod shapes;

use lifecycle_core::prelude::PanicPolicy::{Isolate, Propagate};
use lifecycle_core::prelude::*;

use crate::probe::*;
use shapes::{SHAPES, Shape, Tail};

/// A world, and the step of the actor `a` at which something is to happen.
struct Case {
    world: World,
    policy: PanicPolicy,
    shape: Shape,
    step: String,
}

fn at_every_step(steps: impl Fn(Shape) -> Vec<String>, test: impl Fn(&mut Case)) {
    for policy in [Propagate, Isolate] {
        for shape in SHAPES {
            for step in steps(shape) {
                let mut case = Case {
                    world: playing_with(policy),
                    policy,
                    shape,
                    step,
                };
                test(&mut case);
                assert_eq!(case.world.take_faults(), []);
            }
        }
    }
}

impl Case {
    fn try_spawn(&mut self) -> Result<ActorId, SpawnError> {
        (self.shape.spawn)(&mut self.world, "a")
    }

    /// Spawns an actor with the components in `added`, and forgets the record of that.
    fn spawn(&mut self, who: &'static str, added: &'static [&str]) -> ActorId {
        on(&format!("{who}:begin_play"), move |ctx| {
            added.iter().for_each(|it| _ = ctx.add_component(part(it)));
        });
        let actor = (self.shape.spawn)(&mut self.world, who).unwrap();
        take();
        actor
    }

    /// The steps of `order` up to and including the case's step, and those after it.
    fn split(&self, mut order: Vec<String>) -> (Vec<String>, Vec<String>) {
        let at = order.iter().position(|it| *it == self.step).unwrap();
        let after = order.split_off(at + 1);
        (order, after)
    }

    /// `order`, with `extra` right behind the case's step.
    fn insert(&self, order: Vec<String>, extra: Vec<String>) -> Vec<String> {
        let (before, after) = self.split(order);
        [before, extra, after].concat()
    }

    /// The way in up to the case's step, the hooks that pair up with those, and the collector's.
    fn cut_short(&self) -> Vec<String> {
        let (done, _) = self.split(self.shape.way_in("a", &[]));
        let mut out = self.shape.way_out("a", &[]);
        out.retain(|step| {
            let counterpart = step
                .replace("end_play(Destroyed)", "begin_play")
                .replace("uninitialize", "initialize")
                .replace("on_unregister", "on_register");
            step == "a:destroyed" || done.contains(&counterpart)
        });
        [done, out, self.shape.collected(&[])].concat()
    }

    #[track_caller]
    fn expect(&self, order: Vec<String>) {
        let (class, policy, step) = (self.shape.class, self.policy, &self.step);
        assert_eq!(take(), order, "{class}, {policy:?}, at {step}");
    }

    /// Runs `code` with a panic at the case's step, which must come out or be a fault that names
    /// the class of the part.
    #[track_caller]
    fn survive(&mut self, code: impl FnOnce(&mut Self)) {
        let boom = format!("boom in {}", self.step);
        panic_at(&self.step);
        if self.policy == Propagate {
            return assert_eq!(panic_of(|| code(self)), boom);
        }
        code(self);
        let culprit = match self.step.split_once(':').unwrap().0 {
            "a" => self.shape.class,
            who if who == format!("a.{}", self.shape.components - 1) => "Tail",
            _ => "Part",
        };
        let faults = self.world.take_faults();
        assert!(
            matches!(&faults[..], [Fault::Panicked { class, actor, message, .. }]
                if (*class, actor.as_deref(), message) == (Some(culprit), Some("a"), &boom)),
            "{faults:?}"
        );
    }
}

fn way_in(shape: Shape) -> Vec<String> {
    shape.way_in("a", &[])
}

fn ticks(shape: Shape) -> Vec<String> {
    shape.ticks("a", &[])
}

/// The actors of some tests have no added component, and then one.
const ADDED: [&[&str]; 2] = [&[], &["a.n"]];

#[test]
fn a_panic_on_the_way_in_undoes_exactly_what_was_done() {
    at_every_step(way_in, |case| {
        case.survive(|case| assert_eq!(case.try_spawn(), Err(SpawnError::Panicked)));
        case.world.collect_garbage();
        case.expect(case.cut_short());
        case.try_spawn().unwrap();
        case.expect(way_in(case.shape));
    });
}

#[test]
fn a_destroy_on_the_way_in_undoes_exactly_what_was_done() {
    at_every_step(way_in, |case| {
        on(&case.step, |ctx| ctx.destroy_self());
        assert_eq!(case.try_spawn(), Err(SpawnError::Destroyed));
        case.world.collect_garbage();
        case.expect(case.cut_short());
    });
}

#[test]
fn a_destroy_in_the_passes_of_begin_play_undoes_exactly_what_was_done() {
    at_every_step(way_in, |case| {
        case.world = builder().panic_policy(case.policy).build();
        on(&case.step, |ctx| ctx.destroy_self());
        _ = case.try_spawn();
        case.world.begin_play();
        case.world.collect_garbage();
        case.expect(case.cut_short());
    });
}

#[test]
fn mail_on_the_way_in_is_served_before_the_next_hook() {
    at_every_step(way_in, |case| {
        on(&case.step, case.shape.send_to_self);
        let actor = case.try_spawn().unwrap();
        case.expect(case.insert(way_in(case.shape), steps("a:mail")));
        case.world.destroy(actor);
        case.expect(case.shape.way_out("a", &[]));
    });
}

#[test]
fn a_component_added_on_the_way_in_catches_up_and_then_comes_last() {
    at_every_step(way_in, |case| {
        on(&case.step, |ctx| _ = ctx.add_component(part("a.n")));
        let actor = case.try_spawn().unwrap();
        let (mut before, mut after) = case.split(case.shape.way_in("a", &["a.n"]));
        before.retain(|step| !step.starts_with("a.n"));
        let mut caught_up = steps("a.n:on_register,initialize,begin_play");
        caught_up.retain(|step| before.contains(&step.replace("a.n", "a.0")));
        after.retain(|step| !caught_up.contains(step));
        case.expect([before, caught_up, after].concat());
        case.world.destroy(actor);
        case.expect(case.shape.way_out("a", &["a.n"]));
    });
}

#[test]
fn any_hook_can_spawn_and_destroy_one_of_its_class_and_still_reach_its_siblings() {
    let life = |shape: Shape| [way_in(shape), ticks(shape)].concat();
    at_every_step(life, |case| {
        let shape = case.shape;
        on(&case.step, move |ctx| {
            let outer = ctx.id();
            on("b.0:begin_play", move |ctx| log_tail(ctx, outer));
            let inner = (shape.spawn)(ctx, "b").unwrap();
            ctx.destroy(inner);
            log_tail(ctx, outer);
        });
        let actor = case.try_spawn().unwrap();
        case.world.tick(0.1);
        let tail = format!("a.{}", shape.components - 1);
        let seen = match case.step.split_once(':').unwrap().0 {
            who if who == "a" || who == tail => "tail:Busy".into(),
            _ => format!("tail:{tail}"),
        };
        let mut inner = [shape.way_in("b", &[]), shape.way_out("b", &[])].concat();
        let at = inner.iter().position(|it| it == "b.0:begin_play").unwrap();
        inner.insert(at + 1, seen.clone());
        inner.push(seen);
        let collected = shape.collected(&[]).into_iter();
        let collected = collected.map(|step| step.replacen('a', "b", 1)).collect();
        case.expect([case.insert(life(shape), inner), collected].concat());
        assert!(case.world.is_alive(actor));
    });
}

fn log_tail(stage: &Stage, actor: ActorId) {
    log(match stage.component::<Tail>(actor) {
        Ok(tail) => format!("tail:{}", tail.who),
        Err(error) => format!("tail:{error:?}"),
    });
}

#[test]
fn a_panic_on_the_way_out_or_in_the_collector_skips_no_other_hook() {
    for added in ADDED {
        let end = |shape: Shape| [shape.way_out("a", added), shape.collected(added)].concat();
        let hooks = |shape| end(shape).into_iter().filter(|it| !it.ends_with(":drop"));
        at_every_step(
            |shape| hooks(shape).collect(),
            |case| {
                let actor = case.spawn("a", added);
                case.survive(|case| {
                    case.world.destroy(actor);
                    case.world.collect_garbage();
                });
                case.world.collect_garbage();
                case.expect(end(case.shape));
            },
        );
    }
}

#[test]
fn a_destroy_of_another_from_the_way_out_runs_inside_that_hook() {
    for added in ADDED {
        let way_out = |shape: Shape| shape.way_out("a", added);
        at_every_step(way_out, |case| {
            let actor = case.spawn("a", added);
            let other = case.spawn("b", &[]);
            let bystander = case.world.spawn(bare("c"));
            take();
            // The bystander's mail to itself leaves work pending for the rest of the way out.
            on(&case.step, move |ctx| {
                ctx.send(bystander, move |_, ctx| ctx.send(bystander, |_, _| ()));
                ctx.destroy(other);
            });
            case.world.destroy(actor);
            case.expect(case.insert(way_out(case.shape), case.shape.way_out("b", &[])));
        });
    }
}

#[test]
fn any_part_that_is_not_ready_holds_up_its_whole_cluster() {
    for added in ADDED {
        let asked = |shape: Shape| shape.collector("is_ready", added);
        at_every_step(asked, |case| {
            let (shape, who) = (case.shape, case.step.replace(":is_ready", ""));
            let actor = case.spawn("a", added);
            case.world.destroy(actor);
            take();
            set_refusing(&who, true);
            case.world.collect_garbage();
            case.expect([shape.collector("begin_destroy", added), asked(shape)].concat());
            set_refusing(&who, false);
            case.world.collect_garbage();
            let finished = shape.collector("finish_destroy", added);
            case.expect([asked(shape), finished, shape.drops(added)].concat());
        });
    }
}

#[test]
fn mail_in_a_tick_is_served_before_the_next_part_ticks() {
    at_every_step(ticks, |case| {
        case.spawn("a", &["a.n"]);
        case.spawn("b", &[]);
        on(&case.step, case.shape.send_to_self);
        case.world.tick(0.1);
        let frame = [case.shape.ticks("a", &["a.n"]), case.shape.ticks("b", &[])];
        case.expect(case.insert(frame.concat(), steps("a:mail")));
    });
}

#[test]
fn a_panic_in_a_tick_ends_the_frame_or_the_actor() {
    for added in ADDED {
        let ticks = |shape: Shape| shape.ticks("a", added);
        at_every_step(ticks, |case| {
            case.spawn("a", added);
            case.spawn("b", &[]);
            case.survive(|case| case.world.tick(0.1));
            let shape = case.shape;
            let (done, _) = case.split(ticks(shape));
            let other = shape.ticks("b", &[]);
            if case.policy == Propagate {
                case.expect(done);
                case.world.tick(0.1);
                case.expect([ticks(shape), other].concat());
            } else {
                let out = shape.way_out("a", added);
                case.expect([done, out, other, shape.collected(added)].concat());
            }
        });
    }
}
