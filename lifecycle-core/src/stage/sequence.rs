//! Taking one actor through a list of steps: its way in, its way out, or a stage of the collector.
//!
//! Each [`Sequence`] states its order once, as a list. Two runners read that list:
//!
//! - The *straight line* (`straight_line.rs`) runs step after step on one loan of the actor. It
//!   stops at anything unusual: a panic, pending work, an added component or a listener.
//! - The *general runner*, here, can do any step, with a loan for each hook. It does the step at
//!   which the line has stopped, and then lets the line go on.

use super::class_code::ClassCode;
use super::panics::Payload;
use super::unit::{Part, Role, Unit};
use super::{AccessError, ActorDestroyed, ActorSpawned, Core, EndedPlay, Hook, Instance};

/// One entry of a sequence's list.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// A hook of the actor itself.
    Actor(Hook),
    /// A hook of each declared component.
    Declared(Hook),
    /// A hook of each added component.
    Added(Hook),
    /// A built-in event, which is made only if someone may be listening.
    Announce(Announcement),
}

#[derive(Clone, Copy)]
pub(super) enum Announcement {
    Spawned,
    EndedPlay,
    Destroyed,
}

impl Step {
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

/// Some steps of one list, as a bit for each position.
#[derive(Clone, Copy)]
pub(super) struct StepSet(u16);

impl StepSet {
    /// The most steps that a list can have.
    pub const CAPACITY: usize = u16::BITS as usize;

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
        let up_to_last = u16::MAX >> (Self::CAPACITY - 1 - position(list, last));
        Self(up_to_last & u16::MAX << position(list, first))
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn contains(self, at: usize) -> bool {
        self.0 & 1 << at != 0
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    fn after(self, at: usize) -> Self {
        Self(self.0 & (u16::MAX - 1) << at)
    }
}

/// A list of steps, with what has to be decided and noted around each.
///
/// Both runners call these methods, so neither knows any rule of the lifecycle. Only
/// [`run_hook`](Self::run_hook), [`run_added`](Self::run_added) and [`returned`](Self::returned)
/// may run user code, as the others can be called while the actor is lent.
pub(super) trait Sequence: Sized {
    const STEPS: &'static [Step];

    /// On the way in, components go in order of declaration, work that waits for the actor runs
    /// after each hook, and the sequence ends if the actor is marked. Otherwise components go in
    /// reverse, and nothing ends the sequence.
    const IS_WAY_IN: bool = false;

    /// Runs the straight line that was compiled for the actor's class.
    fn straight_line(&mut self, code: &ClassCode, core: &mut Core, run: Run) -> Option<Stop>;

    /// Whether the step is to run for this actor. If so, notes that it starts.
    #[inline(always)]
    fn start(&mut self, _step: Step, _core: &mut Core, _slot: u32) -> bool {
        true
    }

    /// The same for one declared component of a step that has started.
    #[inline(always)]
    fn start_declared(&mut self, _hook: Hook, _index: usize, _core: &mut Core, _slot: u32) -> bool {
        true
    }

    /// Runs the hook of the actor or component `value`.
    fn run_hook<V: Instance + ?Sized>(&mut self, hook: Hook, value: &mut V, core: &mut Core);

    /// Does a [`Step::Added`] that has started.
    fn run_added(&mut self, hook: Hook, core: &mut Core, slot: u32);

    /// Follows a hook that has panicked or left work pending, once the actor is no longer lent.
    fn returned(&mut self, _hook: Hook, _panicked: bool, _core: &mut Core, _slot: u32) {}

    /// Notes that a step which has started is over.
    #[inline(always)]
    fn finish(&mut self, _step: Step, _core: &mut Core, _slot: u32) {}
}

/// An actor, and the steps that it has yet to take.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub slot: u32,
    pub steps: StepSet,
}

/// Where a straight line has stopped. `at` is a position in the list.
pub(super) enum Stop {
    /// Nothing of this step has happened.
    Before { at: usize },
    /// The step has started, and the hook of `part` was the last to run.
    Inside {
        at: usize,
        part: Part,
        panic: Option<Payload>,
    },
}

impl Core {
    /// Takes an actor that is not busy through `steps` of a sequence.
    #[inline(always)]
    pub(super) fn run_sequence<S: Sequence>(
        &mut self,
        sequence: &mut S,
        slot: u32,
        steps: StepSet,
    ) {
        let run = Run { slot, steps };
        if let Some(stop) = self.try_straight_line(sequence, run) {
            self.go_on_from(stop, sequence, run);
        }
    }

    #[inline(always)]
    fn try_straight_line<S: Sequence>(&mut self, sequence: &mut S, run: Run) -> Option<Stop> {
        let at = run.steps.first()?;
        if self.is_cut_short::<S>(run.slot) {
            return None;
        }
        // A recorder has to see each hook.
        if self.is_recorded() {
            return Some(Stop::Before { at });
        }
        let code = self.class_state(run.slot).code;
        let was_pending = S::IS_WAY_IN && self.take_unrelated_pending();
        let stop = self.suspend_siblings(|core| sequence.straight_line(code, core, run));
        self.state.dispatch.pending |= was_pending;
        stop
    }

    #[inline(always)]
    fn is_cut_short<S: Sequence>(&self, slot: u32) -> bool {
        S::IS_WAY_IN && self.is_marked(slot)
    }

    /// The general runner: does the step at which a straight line has stopped, and starts the line
    /// again behind it.
    #[inline(never)]
    fn go_on_from<S: Sequence>(&mut self, mut stop: Stop, sequence: &mut S, mut run: Run) {
        loop {
            let at = match stop {
                Stop::Before { at } => {
                    self.run_step(sequence, run.slot, S::STEPS[at]);
                    at
                }
                Stop::Inside { at, part, panic } => {
                    self.resume_step(sequence, run.slot, S::STEPS[at], part, panic);
                    at
                }
            };
            run.steps = run.steps.after(at);
            match self.try_straight_line(sequence, run) {
                Some(next) => stop = next,
                None => return,
            }
        }
    }

    fn run_step<S: Sequence>(&mut self, sequence: &mut S, slot: u32, step: Step) {
        if !self.has_anyone_for(step, slot) || !sequence.start(step, self, slot) {
            return;
        }
        match step {
            Step::Actor(hook) => self.run_hook_of(sequence, slot, Part::ACTOR, hook),
            Step::Declared(hook) => self.run_declared_after(sequence, slot, Part::ACTOR, hook),
            Step::Added(hook) => sequence.run_added(hook, self, slot),
            Step::Announce(Announcement::Spawned) => self.announce(slot, ActorSpawned::of),
            Step::Announce(Announcement::EndedPlay) => self.announce(slot, EndedPlay::of),
            Step::Announce(Announcement::Destroyed) => self.announce(slot, ActorDestroyed::of),
        }
        sequence.finish(step, self, slot);
    }

    fn resume_step<S: Sequence>(
        &mut self,
        sequence: &mut S,
        slot: u32,
        step: Step,
        last: Part,
        panic: Option<Payload>,
    ) {
        if let Step::Actor(hook) | Step::Declared(hook) = step {
            let panicked = panic.is_some();
            if let Some(payload) = panic {
                self.unit_panicked(Unit::part(slot, last), hook, payload);
            }
            sequence.returned(hook, panicked, self, slot);
        }
        if let Step::Declared(hook) = step {
            self.run_declared_after(sequence, slot, last, hook);
        }
        sequence.finish(step, self, slot);
    }

    /// False for a step that would reach no added component, or no listener.
    #[inline(always)]
    pub(super) fn has_anyone_for(&self, step: Step, slot: u32) -> bool {
        match step {
            Step::Actor(_) | Step::Declared(_) => true,
            Step::Added(_) => self.has_added(slot),
            Step::Announce(Announcement::Spawned) => self.may_be_heard::<ActorSpawned>(slot),
            Step::Announce(Announcement::EndedPlay) => self.may_be_heard::<EndedPlay>(slot),
            Step::Announce(Announcement::Destroyed) => self.may_be_heard::<ActorDestroyed>(slot),
        }
    }

    /// Runs a hook on the declared components that come after `last`, or on all if it is none of them.
    fn run_declared_after<S: Sequence>(
        &mut self,
        sequence: &mut S,
        slot: u32,
        last: Part,
        hook: Hook,
    ) {
        let count = self.class_state(slot).declared.len();
        let mut rest = match last.role() {
            Role::Declared(index) if S::IS_WAY_IN => index + 1..count,
            Role::Declared(index) => 0..index.min(count),
            Role::Actor | Role::Added => 0..count,
        };
        while !self.is_cut_short::<S>(slot)
            && let Some(index) = if S::IS_WAY_IN {
                rest.next()
            } else {
                rest.next_back()
            }
        {
            if sequence.start_declared(hook, index, self, slot) {
                self.run_hook_of(sequence, slot, Part::declared(index), hook);
            }
        }
    }

    /// Runs one hook of a sequence on a loan of its own.
    pub(super) fn run_hook_of(
        &mut self,
        sequence: &mut impl Sequence,
        slot: u32,
        part: Part,
        hook: Hook,
    ) {
        let outcome = self.enter_with(Unit::part(slot, part), hook, &mut |value, core| {
            sequence.run_hook(hook, value, core);
        });
        sequence.returned(hook, outcome == Err(AccessError::Panicked), self, slot);
    }
}
