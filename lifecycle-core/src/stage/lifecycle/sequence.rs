//! Taking one actor through a list of steps: its way in, its way out, or a stage of the collector.
//!
//! Each [`Sequence`] states its order once, as a list. Two runners read that list:
//!
//! - The *straight line* (`straight_line.rs`) runs step after step on one loan of the actor. It
//!   stops at anything unusual: a panic, pending work, an added component or a listener.
//! - The *general runner*, here, can do any step, with a loan for each hook. It does the step at
//!   which the line has stopped, and then lets the line go on.

use super::straight_line::straight_line;
use crate::stage::actor::{ActorFlags, ActorRecord, Part};
use crate::stage::class::{Hook, Instance};
use crate::stage::dispatch::Callee;
use crate::stage::events::{ActorDestroyed, ActorSpawned, EndedPlay};
use crate::stage::{AccessError, Core, State};
use crate::storage::{AsErased, Slot};

/// One entry of a sequence's list.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// A hook of the actor itself.
    Actor(Hook),
    /// A hook of each declared component.
    Declared(Hook),
    /// A hook of each added component.
    Added(Hook),
    /// A built-in event, which is made only if someone may be listening.
    Announce(Announcement),
}

/// The built-in events: [`ActorSpawned`], [`EndedPlay`] and [`ActorDestroyed`].
#[derive(Clone, Copy)]
pub(crate) enum Announcement {
    Spawned,
    EndedPlay,
    Destroyed,
}

impl Step {
    /// False for a step on added components, if the actor has none.
    #[inline(always)]
    pub fn has_parts(self, record: &ActorRecord) -> bool {
        !matches!(self, Self::Added(_)) || record.has(ActorFlags::HAS_ADDED)
    }

    /// `==`, for use in constants.
    const fn is(self, other: Self) -> bool {
        match (self, other) {
            (Self::Actor(a), Self::Actor(b))
            | (Self::Declared(a), Self::Declared(b))
            | (Self::Added(a), Self::Added(b)) => a as u8 == b as u8,
            (Self::Announce(a), Self::Announce(b)) => a as u8 == b as u8,
            _ => false,
        }
    }
}

/// Repeats a statement for each position that a list can have. With the loop written out, each step
/// is a constant to the compiler, and only the code for that step remains.
macro_rules! for_each_position {
    ($at:ident => $body:expr) => {
        for_each_position!($at => $body; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($at:ident => $body:expr; $($position:literal)*) => {
        $({
            #[expect(non_upper_case_globals, reason = "it stands for a loop's variable")]
            const $at: usize = $position;
            $body;
        })*
    };
}

pub(crate) use for_each_position;

/// Some steps of one list, as a bit for each position.
#[derive(Clone, Copy)]
pub(crate) struct StepSet(u16);

impl StepSet {
    pub const fn all(list: &[Step]) -> Self {
        Self::between(list, list[0], list[list.len() - 1])
    }

    /// The steps of `list` from `first` to `last`, both included.
    pub const fn between(list: &[Step], first: Step, last: Step) -> Self {
        const fn position(list: &[Step], step: Step) -> usize {
            let mut at = 0;
            while !list[at].is(step) {
                at += 1;
            }
            at
        }
        let up_to_last = u16::MAX >> (u16::BITS as usize - 1 - position(list, last));
        Self(up_to_last & u16::MAX << position(list, first))
    }

    /// The steps that are in either set.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The steps of `list` that pass `test`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn filter(list: &[Step], test: impl Fn(Step) -> bool) -> Self {
        let mut bits = 0;
        for_each_position!(at => if at < list.len() && test(list[at]) { bits |= 1 << at });
        Self(bits)
    }

    #[inline(always)]
    pub fn contains(self, at: usize) -> bool {
        self.0 & 1 << at != 0
    }

    #[inline]
    pub fn first(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8)
    }

    fn after(self, at: u8) -> Self {
        Self(self.0 & (u16::MAX - 1) << at)
    }
}

/// A list of steps, with what has to be decided and noted around each.
///
/// Both runners call these methods, so neither knows any rule of the lifecycle. Only
/// [`run_hook`](Self::run_hook), [`run_added`](Self::run_added) and [`returned`](Self::returned)
/// may run user code, as the others can be called while the actor is lent.
pub(crate) trait Sequence: Sized {
    /// The steps in order, at most 16.
    const STEPS: &'static [Step];

    /// On the way in, components go in order of declaration, work that waits for the actor runs
    /// after each hook, and the sequence ends once the actor is ending. Otherwise components go in
    /// reverse, and nothing ends the sequence.
    const IS_WAY_IN: bool = false;

    /// Runs the straight line: that of the actor's class if it has one, or else the shared one.
    fn straight_line(&mut self, core: &mut Core, run: Run) -> Option<Stop> {
        straight_line::<AsErased, _>(self, core, run)
    }

    /// The steps that an actor with this record is to take. Neither a step nor a hook may change
    /// the answer for a later step, except by leaving work pending.
    #[inline(always)]
    fn steps_for(&self, record: &ActorRecord) -> StepSet {
        StepSet::filter(
            Self::STEPS,
            #[inline(always)]
            |step| step.has_parts(record),
        )
    }

    /// Notes that a step starts, or returns false to leave it out after all.
    #[inline(always)]
    fn start(&mut self, _step: Step, _core: &mut Core, _slot: Slot) -> bool {
        true
    }

    /// How many declared components get `hook`, if [`ActorRecord::declared_entered`] makes that fewer
    /// than all.
    fn declared_limit(_hook: Hook, _record: &ActorRecord) -> Option<u16> {
        None
    }

    /// Runs the hook of the actor or component `value`.
    fn run_hook<V: Instance + ?Sized>(&mut self, hook: Hook, value: &mut V, core: &mut Core);

    /// Does a [`Step::Added`] that has started.
    fn run_added(&mut self, hook: Hook, core: &mut Core, slot: Slot);

    /// Follows a hook that has panicked or left work pending, once the actor is no longer lent.
    fn returned(&mut self, _hook: Hook, _panicked: bool, _core: &mut Core, _slot: Slot) {}

    /// Notes that a step which has started is over.
    #[inline(always)]
    fn finish(&mut self, _step: Step, _core: &mut Core, _slot: Slot) {}
}

/// An actor, and the steps that it has yet to take.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub slot: Slot,
    pub steps: StepSet,
}

/// Runs steps, and returns where it has stopped if that was early.
pub(crate) trait StraightLine<S>: FnOnce(&mut S, &mut Core, Run) -> Option<Stop> {}

impl<S, F: FnOnce(&mut S, &mut Core, Run) -> Option<Stop>> StraightLine<S> for F {}

/// Where a straight line has stopped. It fits in a register.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    /// The position of the step in the list.
    pub at: u8,
    pub cause: StopCause,
    /// The declared component whose hook was the last to run in that step.
    pub component: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StopCause {
    /// The step is one for the general runner, and has not started.
    NotStarted,
    /// A hook has left work that must run before the next one.
    WorkIsPending,
    /// The panic has been reported.
    Panicked,
}

impl Stop {
    /// A stop ahead of the step at position `at`.
    #[inline(always)]
    pub fn before(at: u8) -> Self {
        Self {
            at,
            cause: StopCause::NotStarted,
            component: None,
        }
    }
}

impl Core {
    /// Takes an actor that is not busy through those of `steps` that apply to it.
    #[inline(always)]
    pub(in crate::stage) fn run_sequence<S: Sequence>(
        &mut self,
        sequence: &mut S,
        slot: Slot,
        steps: StepSet,
    ) {
        self.run_sequence_on(
            #[inline(always)]
            |sequence: &mut S, core: &mut Self, run| sequence.straight_line(core, run),
            sequence,
            Run { slot, steps },
        );
    }

    /// The same, starting on a given straight line.
    #[inline(always)]
    pub(in crate::stage) fn run_sequence_on<S: Sequence>(
        &mut self,
        line: impl StraightLine<S>,
        sequence: &mut S,
        run: Run,
    ) {
        if let Some(stop) = self.try_straight_line(line, sequence, run) {
            self.go_on_from(stop, sequence, run);
        }
    }

    /// Runs as much of `run` as the straight line can. `None` if nothing is left to do.
    #[inline(always)]
    fn try_straight_line<S: Sequence>(
        &mut self,
        line: impl StraightLine<S>,
        sequence: &mut S,
        mut run: Run,
    ) -> Option<Stop> {
        if self.state.is_cut_short::<S>(run.slot) {
            return None;
        }
        let record = self.state.actors.record(run.slot);
        run.steps.0 &= sequence.steps_for(record).0;
        // A recorder has to see each hook.
        if self.state.recorders.is_recording() || record.declared_entered.is_some() {
            return run.steps.first().map(Stop::before);
        }
        let was_pending = S::IS_WAY_IN && self.state.dispatch.take_unrelated_pending();
        let stop = self.suspend_siblings(
            #[inline(always)]
            |core| line(sequence, core, run),
        );
        if was_pending {
            self.state.dispatch.set_pending();
        }
        stop
    }

    /// The general runner: does the step at which a straight line has stopped, and starts the line
    /// again behind it.
    #[cold]
    #[inline(never)]
    fn go_on_from<S: Sequence>(&mut self, mut stop: Stop, sequence: &mut S, mut run: Run) {
        loop {
            let step = S::STEPS[usize::from(stop.at)];
            match stop.cause {
                StopCause::NotStarted => self.run_step(sequence, run.slot, step),
                _ => self.resume_step(sequence, run.slot, step, stop),
            }
            run.steps = run.steps.after(stop.at);
            match self.try_straight_line(S::straight_line, sequence, run) {
                Some(next) => stop = next,
                None => return,
            }
        }
    }

    fn run_step<S: Sequence>(&mut self, sequence: &mut S, slot: Slot, step: Step) {
        if self.has_no_listener(step, slot) || !sequence.start(step, self, slot) {
            return;
        }
        match step {
            Step::Actor(hook) => self.run_hook_of(sequence, slot, Part::ACTOR, hook),
            Step::Declared(hook) => self.run_declared_after(sequence, slot, None, hook),
            Step::Added(hook) => sequence.run_added(hook, self, slot),
            Step::Announce(Announcement::Spawned) => self.announce(slot, ActorSpawned::of),
            Step::Announce(Announcement::EndedPlay) => self.announce(slot, EndedPlay::of),
            Step::Announce(Announcement::Destroyed) => self.announce(slot, ActorDestroyed::of),
        }
        sequence.finish(step, self, slot);
    }

    /// Does the rest of a step in which a hook has panicked or left work pending.
    fn resume_step<S: Sequence>(&mut self, sequence: &mut S, slot: Slot, step: Step, stop: Stop) {
        let panicked = stop.cause == StopCause::Panicked;
        match step {
            Step::Actor(hook) => sequence.returned(hook, panicked, self, slot),
            Step::Declared(hook) => {
                self.state.set_declared_entered::<S>(
                    slot,
                    Some(stop.component.map_or(0, |last| last + 1)),
                );
                sequence.returned(hook, panicked, self, slot);
                self.run_declared_after(sequence, slot, stop.component, hook);
            }
            Step::Added(_) | Step::Announce(_) => {}
        }
        sequence.finish(step, self, slot);
    }

    /// Whether the step is an event to which nobody listens.
    #[inline(always)]
    pub(super) fn has_no_listener(&self, step: Step, slot: Slot) -> bool {
        match step {
            Step::Actor(_) | Step::Declared(_) | Step::Added(_) => false,
            Step::Announce(Announcement::Spawned) => !self.state.may_be_heard::<ActorSpawned>(slot),
            Step::Announce(Announcement::EndedPlay) => !self.state.may_be_heard::<EndedPlay>(slot),
            Step::Announce(Announcement::Destroyed) => {
                !self.state.may_be_heard::<ActorDestroyed>(slot)
            }
        }
    }

    /// Runs a hook on the declared components that come after `last`, or on all of them.
    fn run_declared_after<S: Sequence>(
        &mut self,
        sequence: &mut S,
        slot: Slot,
        last: Option<u16>,
        hook: Hook,
    ) {
        let count =
            u16::try_from(self.state.actors.layout(slot).declared.len()).unwrap_or(u16::MAX);
        let count = S::declared_limit(hook, self.state.actors.record(slot)).unwrap_or(count);
        let mut rest = match last {
            Some(last) if S::IS_WAY_IN => last + 1..count,
            Some(last) => 0..last.min(count),
            None => 0..count,
        };
        while !self.state.is_cut_short::<S>(slot) {
            let next = if S::IS_WAY_IN {
                rest.next()
            } else {
                rest.next_back()
            };
            self.state
                .set_declared_entered::<S>(slot, next.map(|index| index + 1));
            let Some(index) = next else { return };
            self.run_hook_of(sequence, slot, Part::declared(index.into()), hook);
        }
    }

    /// Runs one hook of a sequence on a loan of its own.
    pub(in crate::stage) fn run_hook_of(
        &mut self,
        sequence: &mut impl Sequence,
        slot: Slot,
        part: Part,
        hook: Hook,
    ) {
        let outcome = self.enter_with(Callee::part(slot, part), hook, &mut |value, core| {
            sequence.run_hook(hook, value, core);
        });
        sequence.returned(hook, outcome == Err(AccessError::Panicked), self, slot);
    }
}

impl State {
    /// Whether `S` is the way in and the actor is ending, so that no further step may run.
    #[inline(always)]
    fn is_cut_short<S: Sequence>(&self, slot: Slot) -> bool {
        S::IS_WAY_IN && self.actors.is_ending(slot)
    }

    /// Records how many declared components have had the hook of the current step. The way out can
    /// start as soon as a hook of the way in has returned, and has to know how far the step had
    /// come.
    fn set_declared_entered<S: Sequence>(&mut self, slot: Slot, count: Option<u16>) {
        if S::IS_WAY_IN {
            self.actors.record_mut(slot).declared_entered = count;
        }
    }
}
