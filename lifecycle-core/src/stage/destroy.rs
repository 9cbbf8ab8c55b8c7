//! Destroys an actor: invalidates its handles, runs its teardown hooks, and queues it for collection.

use super::dispatch::INLINE_DEPTH;
use super::gc::Cluster;
use super::instance::HookCall;
use super::record::{Flag, Record, Tier};
use super::sequence::Step::{self, Actor, Added, Announce, Declared};
use super::sequence::{Announcement, Run, Sequence, StepSet, Stop};
use super::unit::{Home, Part, Unit};
use super::{ActorState, Core, EndPlayReason, Hook, Instance, Stage};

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
    /// Marks an actor that is alive, and takes it out as soon as it can be.
    pub fn end(&mut self, slot: u32, reason: EndPlayReason) {
        self.mark(slot, reason);
        if self.state.dispatch.depth < INLINE_DEPTH && !self.is_cluster_busy(slot) {
            self.way_out(slot, reason);
        } else {
            self.state.dispatch.pending = true;
        }
        self.returned(Home::Actor(slot));
    }

    /// Cuts every way to reach the actor. Runs no hook.
    #[inline(always)]
    pub(super) fn mark(&mut self, slot: u32, reason: EndPlayReason) {
        self.close(slot);
        let record = self.record_mut(slot);
        record.end = Some(reason);
        let has_handlers = record.has(Flag::Attached);
        self.set_mask(slot, |masks| &mut masks.visible, false);
        self.stop_ticking(slot);
        self.depart(slot);
        self.drop_mail(Home::Actor(slot), None);
        if has_handlers {
            self.detach(Home::Actor(slot));
        }
    }

    /// Ends the timers and subscriptions of `home`.
    pub(super) fn detach(&mut self, home: Home) {
        self.clear_timers_of(home, |_| true);
        self.unsubscribe_all_of(home, |_| true);
    }

    /// The hooks of a marked actor that is not busy.
    #[inline(always)]
    pub(super) fn way_out(&mut self, slot: u32, reason: EndPlayReason) {
        self.record_mut(slot).set(Flag::Leaving, true);
        self.run_sequence(
            &mut WayOut { reason },
            slot,
            const { StepSet::all(WAY_OUT) },
        );
        let record = self.record_mut(slot);
        record.set(Flag::Left, true);
        if record.has(Flag::Attached) {
            self.unsubscribe_all_from(slot);
        }
        self.state.collector.condemn(Cluster::Actor(slot));
    }

    pub(super) fn lower_added(&mut self, slot: u32, part: Part, tier: Tier, reason: EndPlayReason) {
        let added = self.state.added.get_mut(slot, part);
        if let Some(added) = added.filter(|added| added.tiers > tier as u8) {
            added.tiers = tier as u8;
            _ = self.run(
                Unit::part(slot, part),
                HookCall::ending(tier.hook_out(), reason),
            );
        }
    }
}

pub(super) struct WayOut {
    reason: EndPlayReason,
}

impl WayOut {
    /// Each hook runs only if its counterpart on the way in did.
    #[inline(always)]
    fn steps_due(&self, record: &Record) -> StepSet {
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
                Declared(hook) => record.tiers > Tier::of(hook) as u8,
                _ => step.has_parts(record),
            },
        )
    }
}

impl Sequence for WayOut {
    const STEPS: &'static [Step] = WAY_OUT;

    #[inline(always)]
    fn straight_line(&mut self, core: &mut Core, run: Run) -> Option<Stop> {
        (core.class_state(run.slot).code.way_out)(self, core, run)
    }

    #[inline(always)]
    fn steps_for(&self, record: &Record) -> StepSet {
        if record.state == ActorState::Playing && !record.has(Flag::Augmented) {
            // For the usual actor, the compiler knows the answer.
            let mut playing = Record::default();
            (playing.state, playing.tiers) = (ActorState::Playing, Tier::ALL.len() as u8);
            self.steps_due(&playing)
        } else {
            self.steps_due(record)
        }
    }

    fn declared_limit(hook: Hook, record: &Record) -> Option<u16> {
        let is_newest_tier = record.tiers == Tier::of(hook) as u8 + 1;
        record.declared_entered.filter(|_| is_newest_tier)
    }

    #[inline(always)]
    fn run_hook<V: Instance + ?Sized>(&mut self, hook: Hook, value: &mut V, core: &mut Core) {
        value.run(HookCall::ending(hook, self.reason), Stage::of_mut(core));
    }

    fn run_added(&mut self, hook: Hook, core: &mut Core, slot: u32) {
        // A marked actor's list of added components no longer changes.
        for at in (0..core.added_of(slot).len()).rev() {
            core.lower_added(
                slot,
                core.added_of(slot)[at].part,
                Tier::of(hook),
                self.reason,
            );
        }
    }
}
