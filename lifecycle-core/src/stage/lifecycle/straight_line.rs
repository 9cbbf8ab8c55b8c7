//! The fast runner of a [`Sequence`]: its steps one after the other, on one loan of the actor and
//! under one `catch_unwind`.
//!
//! Lending an actor costs more than most hooks do, and so does any call that the compiler cannot
//! see through. So the line deals with nothing unusual. It stops, and `sequence.rs` takes over.

use std::ops::ControlFlow;
use std::ops::ControlFlow::{Break, Continue};

use super::sequence::{Run, Sequence, Step, Stop, StopCause, for_each_position};
use crate::stage::Core;
use crate::stage::actor::{Part, PartKind};
use crate::stage::class::{Hook, Instance};
use crate::stage::dispatch::{ActorView, Callee, ComponentAction, Payload};
use crate::storage::Slot;

/// Runs the steps of `run`, and returns where it has stopped if that was early. No row of siblings
/// may be open.
#[inline(always)]
pub(crate) fn straight_line<A: ActorView, S: Sequence>(
    sequence: &mut S,
    core: &mut Core,
    run: Run,
) -> Option<Stop> {
    let mut at = 0;
    let outer_slot = core.state.dispatch.current_slot();
    let outer_part = core.state.dispatch.current_part();
    core.state.dispatch.set_current_slot(run.slot);
    let watched = core.state.is_watched();
    let mut line = Line {
        sequence,
        run,
        watched,
        at: &mut at,
    };
    let mut cause = None;
    let outcome = core.catch_nested(
        #[inline(always)]
        |core| {
            let lent = core.lend::<A, _>(
                run.slot,
                #[inline(always)]
                |actor, core| cause = line.all_steps::<A>(actor, core).break_value(),
            );
            // The general runner knows what to make of an actor that is busy.
            if let (Err(_), Some(first)) = (lent, run.steps.first()) {
                (*line.at, cause) = (first, Some(StopCause::NotStarted));
            }
        },
    );
    let last = core.state.dispatch.current_part();
    core.state.dispatch.set_current_slot(outer_slot);
    core.state.dispatch.set_current_part(outer_part);
    if watched {
        core.state.watch.show(None);
    }
    match outcome {
        Ok(()) => cause.map(|cause| stop_after(last, at, cause)),
        Err(payload) => Some(panicked(core, run.slot, last, S::STEPS, at, payload)),
    }
}

#[cold]
#[inline(never)]
fn stop_after(last: Part, at: u8, cause: StopCause) -> Stop {
    let component = match last.kind() {
        PartKind::Declared(index) => u16::try_from(index).ok(),
        PartKind::Actor | PartKind::Added => None,
    };
    Stop {
        at,
        cause,
        component,
    }
}

#[cold]
#[inline(never)]
fn panicked(
    core: &mut Core,
    slot: Slot,
    last: Part,
    steps: &[Step],
    at: u8,
    payload: Payload,
) -> Stop {
    if let Step::Actor(hook) | Step::Declared(hook) = steps[usize::from(at)] {
        core.callee_panicked(Callee::part(slot, last), hook, payload);
    } else {
        unreachable!("a straight line runs code only in a step of hooks");
    }
    stop_after(last, at, StopCause::Panicked)
}

/// One run of the straight line.
struct Line<'a, S> {
    sequence: &'a mut S,
    run: Run,
    /// Its hooks are outermost, and the heartbeat is to see each.
    watched: bool,
    /// The position of the step that it has reached. This outlasts a panic.
    at: &'a mut u8,
}

impl<S: Sequence> Line<'_, S> {
    #[inline(always)]
    fn all_steps<A: ActorView>(
        &mut self,
        actor: &mut A::Value,
        core: &mut Core,
    ) -> ControlFlow<StopCause> {
        for_each_position!(at => if const { at < S::STEPS.len() } {
            self.step::<A, at>(actor, core)?;
        });
        Continue(())
    }

    /// Without optimisation, each inlined copy takes stack of its own, at every level of nested
    /// spawns. So a debug build calls this, and only a step on components has the code for them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step<A: ActorView, const AT: usize>(
        &mut self,
        actor: &mut A::Value,
        core: &mut Core,
    ) -> ControlFlow<StopCause> {
        // A constant is evaluated even in a branch that is never taken, hence the `%`.
        let step = const { S::STEPS[AT % S::STEPS.len()] };
        let slot = self.run.slot;
        if !self.run.steps.contains(AT) || core.has_no_listener(step, slot) {
            return Continue(());
        }
        *self.at = AT as u8;
        let (Step::Actor(hook) | Step::Declared(hook)) = step else {
            return Break(StopCause::NotStarted);
        };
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
        if const { matches!(S::STEPS[AT % S::STEPS.len()], Step::Declared(_)) } {
            // In case handing out the components panics.
            core.state.dispatch.set_current_part(Part::ACTOR);
            A::each_declared(actor, slot, core, &mut hooks);
        } else {
            hooks.run_on(Part::ACTOR, actor, core);
        }
        if hooks.must_stop {
            return Break(StopCause::WorkIsPending);
        }
        self.sequence.finish(step, core, slot);
        Continue(())
    }
}

/// The hooks of one step.
struct Hooks<'a, S> {
    sequence: &'a mut S,
    hook: Hook,
    slot: Slot,
    watched: bool,
    must_stop: bool,
}

impl<S: Sequence> Hooks<'_, S> {
    #[inline(always)]
    fn run_on<V: Instance + ?Sized>(&mut self, part: Part, value: &mut V, core: &mut Core) {
        if self.watched {
            core.state
                .show_callee(Callee::part(self.slot, part), self.hook);
        }
        core.state.dispatch.set_current_part(part);
        self.sequence.run_hook(self.hook, value, core);
        self.must_stop = S::IS_WAY_IN && core.state.dispatch.is_pending();
    }
}

impl<S: Sequence> ComponentAction for Hooks<'_, S> {
    const REVERSE: bool = !S::IS_WAY_IN;

    #[inline(always)]
    fn wants(&mut self, _: usize, _: &Core) -> bool {
        !self.must_stop
    }

    #[inline(always)]
    fn run<C: Instance + ?Sized>(&mut self, index: usize, component: &mut C, core: &mut Core) {
        self.run_on(Part::declared(index), component, core);
    }
}
