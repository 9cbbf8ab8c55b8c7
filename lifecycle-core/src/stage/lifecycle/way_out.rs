//! Destroys an actor: invalidates its handles, runs its teardown hooks, and queues it for collection.

use super::sequence::Step::{self, Actor, Added, Announce, Declared};
use super::sequence::{Announcement, Run, Sequence, StepSet, Stop};
use crate::stage::actor::{ActorFlags, ActorRecord, ActorState, HookPair, Part};
use crate::stage::class::{EndPlayReason, Hook, HookCall, Instance};
use crate::stage::dispatch::{Callee, INLINE_DEPTH, Participant};
use crate::stage::events::OwnedBy;
use crate::stage::gc::Cluster;
use crate::stage::{Core, Stage};
use crate::storage::Slot;

const WAY_OUT: &[Step] = &[
    Actor(Hook::EndPlay),
    Announce(Announcement::EndedPlay),
    Added(Hook::EndPlay),
    Declared(Hook::EndPlay),
    Added(Hook::UninitializeComponent),
    Declared(Hook::UninitializeComponent),
    Actor(Hook::Destroyed),
    Announce(Announcement::Destroyed),
    Added(Hook::OnUnregister),
    Declared(Hook::OnUnregister),
];

impl Core {
    /// Runs `on_unregister` on the components of an actor that has not been initialized, and ends its
    /// timers and subscriptions, so that it can be registered again.
    #[cfg(feature = "editor")]
    pub fn unregister_components(&mut self, slot: Slot) {
        let was_registered =
            std::mem::take(&mut self.state.actors.record_mut(slot).pairs_started) > 0;
        let parts: Vec<_> = self
            .state
            .actors
            .parts(slot)
            .skip(1)
            .map(|it| it.0)
            .collect();
        for part in parts.into_iter().rev() {
            if part.is_added() {
                self.leave_pair_on_added(
                    slot,
                    part,
                    HookPair::Register,
                    EndPlayReason::RemovedFromWorld,
                );
            } else if was_registered {
                _ = self.run_hook(Callee::part(slot, part), Hook::OnUnregister.into());
            }
        }
        self.cancel_owned(OwnedBy::Participant(Participant::Actor(slot)));
        self.run_waiting_work(Participant::Actor(slot));
    }

    /// Destroys an actor that is not yet ending. Its handles are gone at once. Its way out runs now
    /// or, if it is busy or the stack is deep, as waiting work.
    pub fn end_actor(&mut self, slot: Slot, reason: EndPlayReason) {
        self.start_ending(slot, reason);
        if self.state.dispatch.depth() < INLINE_DEPTH && !self.is_any_part_busy(slot) {
            self.run_way_out(slot, reason);
        } else {
            self.state.dispatch.set_pending();
        }
        self.run_waiting_work(Participant::Actor(slot));
    }

    /// Cuts every way to reach the actor. Runs no hook.
    #[inline(always)]
    pub(in crate::stage) fn start_ending(&mut self, slot: Slot, reason: EndPlayReason) {
        self.note_actor_change(slot);
        self.close(slot);
        let record = self.state.actors.record_mut(slot);
        record.set_ending(reason);
        let record = *record;
        self.state.actors.set_visible(slot, false);
        self.state.stop_ticking(slot);
        if record.has(ActorFlags::NAMED | ActorFlags::HAS_LABELS) {
            self.state.actors.release_name(slot);
            if record.has(ActorFlags::HAS_LABELS) {
                self.state.actors.release_tags(slot);
            }
        }
        self.state
            .levels
            .note_departure(record.level(), &self.state.actors);
        self.drop_mail(Participant::Actor(slot), None);
        if record.has(ActorFlags::HAS_HANDLERS) {
            self.cancel_owned(OwnedBy::Participant(Participant::Actor(slot)));
        }
    }

    /// Runs the teardown hooks of an ending actor that is not busy, and queues it for collection.
    #[inline(always)]
    pub(in crate::stage) fn run_way_out(&mut self, slot: Slot, reason: EndPlayReason) {
        self.state
            .actors
            .record_mut(slot)
            .set(ActorFlags::WAY_OUT_STARTED, true);
        self.run_sequence(
            &mut WayOut { reason },
            slot,
            const { StepSet::all(WAY_OUT) },
        );
        let record = self.state.actors.record_mut(slot);
        record.set(ActorFlags::WAY_OUT_DONE, true);
        if record.has(ActorFlags::HAS_HANDLERS | ActorFlags::HAS_LINKS) {
            self.cut_ties_and_condemn(slot);
        } else {
            self.state.collector.condemn(Cluster::Actor(slot));
        }
    }

    /// The end of the way out for an actor that has had subscribers or links.
    #[inline(never)]
    fn cut_ties_and_condemn(&mut self, slot: Slot) {
        let record = *self.state.actors.record(slot);
        if record.has(ActorFlags::HAS_HANDLERS) {
            self.end_subscriptions_to(slot);
        }
        self.state.collector.condemn(Cluster::Actor(slot));
        if record.has(ActorFlags::HAS_LINKS) {
            self.release_links(slot);
        }
    }

    /// Runs the second hook of `pair` on an added component, if it has had the first.
    pub(super) fn leave_pair_on_added(
        &mut self,
        slot: Slot,
        part: Part,
        pair: HookPair,
        reason: EndPlayReason,
    ) {
        let added = self.state.actors.added_mut(slot, part);
        if let Some(added) = added.filter(|added| added.pairs_started > pair as u8) {
            added.pairs_started = pair as u8;
            _ = self.run_hook(
                Callee::part(slot, part),
                HookCall::ending(pair.hook_out(), reason),
            );
        }
    }
}

/// The [`Sequence`] of an actor's teardown hooks.
pub(crate) struct WayOut {
    reason: EndPlayReason,
}

impl WayOut {
    /// Each hook runs only if its counterpart on the way in did.
    #[inline(always)]
    fn steps_due(&self, record: &ActorRecord) -> StepSet {
        StepSet::filter(
            WAY_OUT,
            #[inline(always)]
            |step| match step {
                Actor(Hook::EndPlay) | Announce(Announcement::EndedPlay) => {
                    record.state == ActorState::Playing
                }
                Actor(Hook::Destroyed) | Announce(Announcement::Destroyed) => {
                    self.reason == EndPlayReason::Destroyed
                }
                Declared(hook) => record.pairs_started > HookPair::of(hook) as u8,
                _ => step.has_parts(record),
            },
        )
    }
}

impl Sequence for WayOut {
    const STEPS: &'static [Step] = WAY_OUT;

    #[inline(always)]
    fn straight_line(&mut self, core: &mut Core, run: Run) -> Option<Stop> {
        (core.state.actors.layout(run.slot).runners.way_out)(self, core, run)
    }

    #[inline(always)]
    fn steps_for(&self, record: &ActorRecord) -> StepSet {
        if record.state == ActorState::Playing && !record.has(ActorFlags::HAS_ADDED) {
            // For the usual actor, the compiler knows the answer.
            let mut playing = ActorRecord::default();
            playing.state = ActorState::Playing;
            playing.pairs_started = HookPair::ALL.len() as u8;
            self.steps_due(&playing)
        } else {
            self.steps_due(record)
        }
    }

    fn declared_limit(hook: Hook, record: &ActorRecord) -> Option<u16> {
        let is_newest_pair = record.pairs_started == HookPair::of(hook) as u8 + 1;
        record.declared_entered.filter(|_| is_newest_pair)
    }

    #[inline(always)]
    fn run_hook<V: Instance + ?Sized>(&mut self, hook: Hook, value: &mut V, core: &mut Core) {
        value.run(HookCall::ending(hook, self.reason), Stage::of_mut(core));
    }

    fn run_added(&mut self, hook: Hook, core: &mut Core, slot: Slot) {
        // An ending actor's list of added components no longer changes.
        for at in (0..core.state.actors.added_of(slot).len()).rev() {
            core.leave_pair_on_added(
                slot,
                core.state.actors.added_of(slot)[at].part,
                HookPair::of(hook),
                self.reason,
            );
        }
    }
}
