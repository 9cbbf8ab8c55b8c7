//! The collector's hooks on an actor and its components.

use crate::reflect::Class;
use crate::stage::class::{Hook, Instance};
use crate::stage::dispatch::ActorView;
use crate::stage::lifecycle::Step::{self, Actor, Added, Declared};
use crate::stage::lifecycle::{Run, Sequence, StepSet, straight_line};
use crate::stage::{Core, Stage};
use crate::storage::Slot;

const BEGIN: &[Step] = &[
    Actor(Hook::BeginDestroy),
    Added(Hook::BeginDestroy),
    Declared(Hook::BeginDestroy),
];

const FINISH: &[Step] = &[
    Actor(Hook::IsReadyForFinishDestroy),
    Added(Hook::IsReadyForFinishDestroy),
    Declared(Hook::IsReadyForFinishDestroy),
    Actor(Hook::FinishDestroy),
    Added(Hook::FinishDestroy),
    Declared(Hook::FinishDestroy),
];

const ASK_ONLY: StepSet =
    StepSet::between(FINISH, FINISH[0], Declared(Hook::IsReadyForFinishDestroy));

const FINISH_ONLY: StepSet = StepSet::between(
    FINISH,
    Actor(Hook::FinishDestroy),
    Declared(Hook::FinishDestroy),
);

impl Core {
    /// Runs `begin_destroy` on an actor and its components.
    #[inline(always)]
    pub(in crate::stage) fn begin_destroy<A: ActorView>(&mut self, slot: Slot) {
        let steps = const { StepSet::all(BEGIN) };
        self.run_sequence_on(
            #[inline(always)]
            |begin: &mut _, core: &mut _, run| straight_line::<A, _>(begin, core, run),
            &mut BeginDestroy,
            Run { slot, steps },
        );
    }

    /// Runs `finish_destroy` if the actor and all its components are ready. Returns whether they
    /// were.
    #[inline(always)]
    pub(super) fn finish_destroy_if_ready<A: ActorView>(&mut self, slot: Slot) -> bool {
        let steps = const { StepSet::all(FINISH) };
        let mut finish = FinishIfReady { ready: true };
        self.run_sequence_on(
            #[inline(always)]
            |finish: &mut _, core: &mut _, run| straight_line::<A, _>(finish, core, run),
            &mut finish,
            Run { slot, steps },
        );
        finish.ready
    }

    /// Runs `finish_destroy` without asking, for a world that has waited long enough.
    pub(super) fn finish_destroy_anyway(&mut self, slot: Slot) {
        self.run_sequence(&mut FinishIfReady { ready: true }, slot, FINISH_ONLY);
    }

    /// Asks the actor and its components, and returns the class of each that is not ready.
    pub(super) fn unready_parts(&mut self, slot: Slot) -> Vec<&'static Class> {
        let mut unready = ListUnready(Vec::new());
        self.run_sequence(&mut unready, slot, ASK_ONLY);
        unready.0
    }

    fn run_on_added_in_reverse(&mut self, sequence: &mut impl Sequence, slot: Slot, hook: Hook) {
        for at in (0..self.state.actors.added_of(slot).len()).rev() {
            let added = &self.state.actors.added_of(slot)[at];
            if !added.gone {
                self.run_hook_of(sequence, slot, added.part, hook);
            }
        }
    }
}

struct BeginDestroy;

impl Sequence for BeginDestroy {
    const STEPS: &'static [Step] = BEGIN;

    #[inline(always)]
    fn run_hook<V: Instance + ?Sized>(&mut self, hook: Hook, value: &mut V, core: &mut Core) {
        value.run(hook.into(), Stage::of_mut(core));
    }

    fn run_added(&mut self, hook: Hook, core: &mut Core, slot: Slot) {
        core.run_on_added_in_reverse(self, slot, hook);
    }
}

struct FinishIfReady {
    /// None has answered no. A panic counts as yes, so that nothing is kept forever.
    ready: bool,
}

impl Sequence for FinishIfReady {
    const STEPS: &'static [Step] = FINISH;

    #[inline(always)]
    fn start(&mut self, step: Step, _: &mut Core, _: Slot) -> bool {
        match step {
            Actor(hook) | Added(hook) | Declared(hook) if hook == Hook::FinishDestroy => self.ready,
            _ => true,
        }
    }

    #[inline(always)]
    fn run_hook<V: Instance + ?Sized>(&mut self, hook: Hook, value: &mut V, core: &mut Core) {
        self.ready &= value.run(hook.into(), Stage::of_mut(core));
    }

    fn run_added(&mut self, hook: Hook, core: &mut Core, slot: Slot) {
        core.run_on_added_in_reverse(self, slot, hook);
    }
}

struct ListUnready(Vec<&'static Class>);

impl Sequence for ListUnready {
    const STEPS: &'static [Step] = FINISH;

    fn run_hook<V: Instance + ?Sized>(&mut self, hook: Hook, value: &mut V, core: &mut Core) {
        if !value.run(hook.into(), Stage::of_mut(core)) {
            self.0
                .extend(core.state.class_of_callee(core.state.dispatch.current()));
        }
    }

    fn run_added(&mut self, hook: Hook, core: &mut Core, slot: Slot) {
        core.run_on_added_in_reverse(self, slot, hook);
    }
}
