//! The fast runner of a [`Sequence`]: its steps one after the other, on one loan of the actor and
//! under one `catch_unwind`.
//!
//! Lending an actor costs more than most hooks do, and so does any call that the compiler cannot
//! see through. So the line deals with nothing unusual. It stops, and `sequence.rs` takes over.

use std::ops::ControlFlow::{self, Break, Continue};

use super::actor_view::{ActorView, ComponentAction};
use super::sequence::{Run, Sequence, Step, StepSet, Stop};
use super::unit::{Part, Unit};
use super::{Core, Hook, Instance};

/// Runs the steps of `run`, and returns where it has stopped if that was early. No row of siblings
/// may be open.
pub(super) fn straight_line<A: ActorView, S: Sequence>(
    sequence: &mut S,
    core: &mut Core,
    run: Run,
) -> Option<Stop> {
    let outer = (core.state.current_slot, core.state.current_part);
    core.state.current_slot = run.slot;
    let watched = core.is_watched();
    let mut at = run.steps.first()?;
    let mut line = Line {
        sequence,
        run,
        watched,
        at: &mut at,
    };
    let outcome = core.nested(
        #[inline(always)]
        |core| {
            core.lend::<A, _>(
                run.slot,
                #[inline(always)]
                |actor, core| line.all_steps::<A>(actor, core),
            )
        },
    );
    let part = core.state.current_part;
    (core.state.current_slot, core.state.current_part) = outer;
    if watched {
        core.show(None);
    }
    let panic = match outcome {
        Ok(Ok(Continue(()))) => return None,
        Ok(Ok(Break(Reason::NeedsGeneralRunner)) | Err(_)) => return Some(Stop::Before { at }),
        Ok(Ok(Break(Reason::WorkIsPending))) => None,
        Err(payload) => Some(payload),
    };
    Some(Stop::Inside { at, part, panic })
}

/// Why a line stops, other than for a panic.
enum Reason {
    NeedsGeneralRunner,
    WorkIsPending,
}

struct Line<'a, S> {
    sequence: &'a mut S,
    run: Run,
    /// Its hooks are outermost, and the heartbeat is to see each.
    watched: bool,
    /// The position of the step that it has reached. This outlasts a panic.
    at: &'a mut usize,
}

impl<S: Sequence> Line<'_, S> {
    /// The loop is written out, so that each step is a constant and only its own code remains.
    #[inline(always)]
    fn all_steps<A: ActorView>(
        &mut self,
        actor: &mut A::Value,
        core: &mut Core,
    ) -> ControlFlow<Reason> {
        macro_rules! steps {
            ($($at:literal)*) => {
                const { assert!([$($at),*].len() == StepSet::CAPACITY) };
                $(if const { $at < S::STEPS.len() } {
                    self.step::<A>($at, const { step_at::<S>($at) }, actor, core)?;
                })*
            };
        }
        steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        Continue(())
    }

    #[inline(always)]
    fn step<A: ActorView>(
        &mut self,
        at: usize,
        step: Step,
        actor: &mut A::Value,
        core: &mut Core,
    ) -> ControlFlow<Reason> {
        let slot = self.run.slot;
        if !self.run.steps.contains(at) || !core.has_anyone_for(step, slot) {
            return Continue(());
        }
        *self.at = at;
        let (Step::Actor(hook) | Step::Declared(hook)) = step else {
            return Break(Reason::NeedsGeneralRunner);
        };
        core.state.current_part = Part::ACTOR;
        if !self.sequence.start(step, core, slot) {
            return Continue(());
        }
        let mut hooks = Hooks {
            sequence: &mut *self.sequence,
            hook,
            slot,
            watched: self.watched,
            must_stop: false,
        };
        match step {
            Step::Declared(_) => A::each_declared(actor, slot, core, &mut hooks),
            _ => hooks.run_on(Part::ACTOR, actor, core),
        }
        if hooks.must_stop {
            return Break(Reason::WorkIsPending);
        }
        self.sequence.finish(step, core, slot);
        Continue(())
    }
}

/// A constant is evaluated even in a branch that is never taken, so this allows any position.
const fn step_at<S: Sequence>(at: usize) -> Step {
    S::STEPS[at % S::STEPS.len()]
}

/// The hooks of one step.
struct Hooks<'a, S> {
    sequence: &'a mut S,
    hook: Hook,
    slot: u32,
    watched: bool,
    must_stop: bool,
}

impl<S: Sequence> Hooks<'_, S> {
    #[inline(always)]
    fn run_on<V: Instance + ?Sized>(&mut self, part: Part, value: &mut V, core: &mut Core) {
        if self.watched {
            core.show_unit(Unit::part(self.slot, part), self.hook);
        }
        core.state.current_part = part;
        self.sequence.run_hook(self.hook, value, core);
        self.must_stop = S::IS_WAY_IN && core.state.dispatch.pending;
    }
}

impl<S: Sequence> ComponentAction for Hooks<'_, S> {
    const REVERSE: bool = !S::IS_WAY_IN;

    #[inline(always)]
    fn wants(&mut self, index: usize, core: &mut Core) -> bool {
        !self.must_stop
            && self
                .sequence
                .start_declared(self.hook, index, core, self.slot)
    }

    #[inline(always)]
    fn run<C: Instance + ?Sized>(&mut self, index: usize, component: &mut C, core: &mut Core) {
        self.run_on(Part::declared(index), component, core);
    }
}
