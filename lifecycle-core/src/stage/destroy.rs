//! The way out, from the mark to the collector's door.

use super::dispatch::INLINE_DEPTH;
use super::gc::Cluster;
use super::held::{Fixed, Held, Whole};
use super::instance::Step;
use super::record::{Flag, Tier};
use super::unit::{Home, Part, Unit};
use super::{ActorDestroyed, ActorState, Core, EndPlayReason, EndedPlay, Hook};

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
        (self.class_state(slot).glue.steps.leave)(self, slot, reason);
        if self.record(slot).has(Flag::Attached) {
            self.unsubscribe_all_from(slot);
        }
        self.record_mut(slot).set(Flag::Left, true);
        self.state.collector.condemn(Cluster::Actor(slot));
    }

    fn lower_all_added(&mut self, slot: u32, tier: Tier, reason: EndPlayReason) {
        // A marked actor's list of added components no longer changes.
        for at in (0..self.added_of(slot).len()).rev() {
            self.lower_added(slot, self.added_of(slot)[at].part, tier, reason);
        }
    }

    pub(super) fn lower_added(&mut self, slot: u32, part: Part, tier: Tier, reason: EndPlayReason) {
        let added = self.state.added.get_mut(slot, part);
        if let Some(added) = added.filter(|added| added.tiers > tier as u8) {
            added.tiers = tier as u8;
            _ = self.run(
                Unit::part(slot, part),
                Step::ending(tier.hook_out(), reason),
            );
        }
    }
}

impl<V: Whole + ?Sized> Held<'_, V> {
    #[inline]
    pub fn leave(&mut self, reason: EndPlayReason) {
        if self.record().state == ActorState::Playing {
            _ = self.run(move || Step::ending(Hook::EndPlay, reason));
            self.announce(EndedPlay::of);
        }
        self.lower_components(|| Tier::Begin, reason);
        self.lower_components(|| Tier::Initialize, reason);
        if reason == EndPlayReason::Destroyed {
            _ = self.run(move || Hook::Destroyed.into());
            self.announce(ActorDestroyed::of);
        }
        self.lower_components(|| Tier::Register, reason);
    }

    /// Takes each component that is in `tier` out of it, in the reverse of the way in.
    #[inline]
    fn lower_components(&mut self, tier: impl Fixed<Tier>, reason: EndPlayReason) {
        if self.record().has(Flag::Augmented) {
            let slot = self.slot();
            self.freed().lower_all_added(slot, tier(), reason);
        }
        let entered = self
            .count_declared()
            .min(self.record().declared_in[tier() as usize].into());
        for index in (0..entered).rev() {
            _ = self.run_declared(index, move || Step::ending(tier().hook_out(), reason));
        }
    }
}
