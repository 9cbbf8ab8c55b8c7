//! Life spans: the timer that destroys its actor.

use super::owners::OwnedBy;
use super::timers::{TimerAction, TimerIndex, Timers};
use crate::stage::actor::ActorFlags;
use crate::stage::dispatch::{Callee, Participant};
use crate::stage::lifecycle::SideEffect;
use crate::stage::tick::nanos;
use crate::stage::{Core, State};
use crate::storage::Slot;

impl Timers {
    pub(super) fn life_span_of(&self, slot: Slot) -> Option<TimerIndex> {
        let first = self
            .owners
            .first(OwnedBy::Participant(Participant::Actor(slot)))?;
        matches!(self.entries[first].action, TimerAction::EndLifeSpan).then_some(first)
    }
}

impl Core {
    /// As `State::set_life_span`, for user code, which may be running inside a construction.
    pub(in crate::stage) fn set_life_span(&mut self, slot: Slot, seconds: Option<f32>) {
        // The life span that an actor's own construction sets ends with that run's other timers.
        let maker = self.state.rerunnable_construction();
        let Some(maker) = maker.filter(|_| !self.state.is_constructing(Callee::actor(slot))) else {
            return self.state.set_life_span(slot, seconds);
        };
        let before = self.state.life_span_left(slot);
        self.state.set_life_span(slot, seconds);
        let effect = SideEffect::LifeSpan {
            actor: self.id_of(slot),
            before,
            after: self.state.life_span_left(slot),
        };
        self.state.note_side_effect(maker, effect);
    }
}

impl State {
    /// Whether the actor has a life span that its `on_construction` has set.
    #[cfg(feature = "editor")]
    pub fn has_constructed_life_span(&self, slot: Slot) -> bool {
        let timer = self.timers.life_span_of(slot);
        timer.is_some_and(|it| self.timers.entries[it].constructed)
    }

    /// Has the actor destroyed after `seconds`. With `None` it lives on, whatever its class says.
    fn set_life_span(&mut self, slot: Slot, seconds: Option<f32>) {
        let is_valid = seconds.is_none_or(|seconds| self.check_time("set_life_span", seconds));
        if is_valid
            && self
                .admit_handler(Some(Callee::actor(slot)), "set_life_span")
                .is_some()
        {
            self.replace_life_span(slot, Some(seconds.map(nanos)));
        }
    }

    /// Makes [`life_span_left`](Self::life_span_left) return `left`.
    pub fn replace_life_span(&mut self, slot: Slot, left: Option<Option<u64>>) {
        let record = self.actors.record_mut(slot);
        record.set(ActorFlags::HAS_HANDLERS, true);
        record.set(ActorFlags::OWN_LIFE_SPAN, left.is_some());
        if let Some(old) = self.timers.life_span_of(slot) {
            self.timers.remove(old);
        }
        if let Some(Some(left)) = left {
            self.add_timer(
                Callee::actor(slot),
                left,
                None,
                TimerAction::EndLifeSpan,
                None,
            );
        }
    }

    /// The nanoseconds that the actor has left, or `Some(None)` if its life span was taken away.
    /// `None` if it has never had one.
    pub fn life_span_left(&self, slot: Slot) -> Option<Option<u64>> {
        self.actors
            .record(slot)
            .has(ActorFlags::OWN_LIFE_SPAN)
            .then(|| {
                let timers = &self.timers;
                let span = &timers.entries[timers.life_span_of(slot)?];
                Some(span.time_left(&self.clock))
            })
    }

    /// Starts the life span of the actor's class, unless the actor has set its own.
    pub(in crate::stage) fn start_class_life_span(&mut self, slot: Slot) {
        if let Some(seconds) = self.actors.class_of(slot).life_span()
            && !self.actors.record(slot).has(ActorFlags::OWN_LIFE_SPAN)
        {
            self.set_life_span(slot, Some(seconds));
        }
    }
}
