//! The way out, from the mark to the collector's door.

use super::dispatch::INLINE_DEPTH;
use super::gc::Cluster;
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
    pub(super) fn mark(&mut self, slot: u32, reason: EndPlayReason) {
        self.close(slot);
        self.record_mut(slot).end = Some(reason);
        self.set_mask(slot, |masks| &mut masks.visible, false);
        self.refresh_tick(slot);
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
    pub(super) fn way_out(&mut self, slot: u32, reason: EndPlayReason) {
        self.record_mut(slot).set(Flag::Leaving, true);
        let (actor, class) = (self.id_of(slot), self.class_of(slot));
        if self.record(slot).state == ActorState::Playing {
            _ = self.run(Unit::actor(slot), Step::ending(Hook::EndPlay, reason));
            let transform = self.state.transforms[slot as usize];
            self.publish(
                Some(slot),
                EndedPlay {
                    actor,
                    class,
                    reason,
                    transform,
                },
            );
        }
        self.lower_components(slot, Tier::Begin, reason);
        self.lower_components(slot, Tier::Initialize, reason);
        if reason == EndPlayReason::Destroyed {
            _ = self.run(Unit::actor(slot), Hook::Destroyed.into());
            let transform = self.state.transforms[slot as usize];
            self.publish(
                Some(slot),
                ActorDestroyed {
                    actor,
                    class,
                    transform,
                },
            );
        }
        self.lower_components(slot, Tier::Register, reason);
        if self.record(slot).has(Flag::Attached) {
            self.unsubscribe_all_from(slot);
        }
        self.record_mut(slot).set(Flag::Left, true);
        self.state.collector.condemn(Cluster::Actor(slot));
    }

    /// Takes each component that is in `tier` out of it, in the reverse of the way in.
    fn lower_components(&mut self, slot: u32, tier: Tier, reason: EndPlayReason) {
        // A marked actor's list of added components no longer changes.
        for at in (0..self.added_of(slot).len()).rev() {
            self.lower_added(slot, self.added_of(slot)[at].part, tier, reason);
        }
        for index in (0..self.record(slot).declared_in[tier as usize]).rev() {
            let unit = Unit::part(slot, Part::declared(index.into()));
            _ = self.run(unit, Step::ending(tier.hook_out(), reason));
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
