//! Handing a world over from one stage to the next, as `load_game` does.

use std::sync::Arc;

use super::{Core, Resources};

impl Core {
    /// An empty stage with the settings of this one, and a new world id.
    pub fn successor(&self) -> Box<Self> {
        let state = &self.state;
        let mut next = Self::create(
            state.kind,
            Arc::clone(&state.registry),
            state.policy,
            state.limits.clone(),
            Resources::default(),
        );
        next.state.class_defaults = state.class_defaults.clone();
        next
    }

    /// Runs `code` on `other`, which has this stage's resources, recorders and faults meanwhile. A
    /// panic that it catches goes on to this stage's caller.
    pub fn run_on<R>(&mut self, other: &mut Self, code: impl FnOnce(&mut Self) -> R) -> R {
        self.swap_host_state(other);
        let result = code(other);
        self.swap_host_state(other);
        result
    }

    /// Moves all that outlives a map to `next`. This stage's actors must have ended, and its
    /// subsystems of the `World` scope must have stopped.
    pub fn hand_over_to(&mut self, next: &mut Self) {
        self.swap_host_state(next);
        let (old, new) = (&mut self.state, &mut next.state);
        std::mem::swap(&mut old.subsystems, &mut new.subsystems);
        std::mem::swap(&mut old.subscriptions, &mut new.subscriptions);
        std::mem::swap(&mut old.timers, &mut new.timers);
        std::mem::swap(&mut old.samples, &mut new.samples);
        new.objects.carry_over(&mut old.objects);
    }

    fn swap_host_state(&mut self, other: &mut Self) {
        let (ours, theirs) = (&mut self.state, &mut other.state);
        std::mem::swap(&mut ours.resources, &mut theirs.resources);
        std::mem::swap(&mut ours.recorders, &mut theirs.recorders);
        std::mem::swap(&mut ours.faults, &mut theirs.faults);
        std::mem::swap(&mut ours.random, &mut theirs.random);
        std::mem::swap(&mut ours.watch, &mut theirs.watch);
        let caught = ours.dispatch.swap_caught(None);
        ours.dispatch
            .swap_caught(theirs.dispatch.swap_caught(caught));
    }
}
