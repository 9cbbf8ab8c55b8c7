//! Destroys an actor: invalidates its handles, runs its teardown hooks, and queues it for collection.

use super::class_code::ClassCode;
use super::dispatch::INLINE_DEPTH;
use super::gc::Cluster;
use super::instance::HookCall;
use super::record::{Flag, Tier};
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
    #[inline]
    pub(super) fn mark(&mut self, slot: u32, reason: EndPlayReason) {
        self.close(slot);
        self.record_mut(slot).end = Some(reason);
        self.set_mask(slot, |masks| &mut masks.visible, false);
        self.stop_ticking(slot);
        self.depart(slot);
        self.drop_mail(Home::Actor(slot), None);
        if self.record(slot).has(Flag::Attached) {
            self.detach(Home::Actor(slot));
        }
    }

    /// Ends the timers and subscriptions of `home`.
    pub(super) fn detach(&mut self, home: Home) {
        self.clear_timers_of(home, |_| true);
        self.unsubscribe_all_of(home, |_| true);
    }

    /// The hooks of a marked actor that is not busy.
    #[inline]
    pub(super) fn way_out(&mut self, slot: u32, reason: EndPlayReason) {
        self.record_mut(slot).set(Flag::Leaving, true);
        self.run_sequence(
            &mut WayOut { reason },
            slot,
            const { StepSet::all(WAY_OUT) },
        );
        if self.record(slot).has(Flag::Attached) {
            self.unsubscribe_all_from(slot);
        }
        self.record_mut(slot).set(Flag::Left, true);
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

impl Sequence for WayOut {
    const STEPS: &'static [Step] = WAY_OUT;

    #[inline(always)]
    fn straight_line(&mut self, code: &ClassCode, core: &mut Core, run: Run) -> Option<Stop> {
        (code.way_out)(self, core, run)
    }

    #[inline(always)]
    fn start(&mut self, step: Step, core: &mut Core, slot: u32) -> bool {
        match step {
            Actor(Hook::EndPlay) | Announce(Announcement::EndedPlay) => {
                core.record(slot).state == ActorState::Playing
            }
            Actor(Hook::Destroyed) | Announce(Announcement::Destroyed) => {
                self.reason == EndPlayReason::Destroyed
            }
            _ => true,
        }
    }

    /// A component leaves only the tiers that it has entered.
    #[inline(always)]
    fn start_declared(&mut self, hook: Hook, index: usize, core: &mut Core, slot: u32) -> bool {
        index < core.record(slot).declared_in[Tier::of(hook) as usize].into()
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
