//! Who owns each timer and subscription, so that they end with their owner.

use crate::reflect::Class;
use crate::stage::actor::{ActorFlags, ActorState, Part};
use crate::stage::diagnostics::Fault;
use crate::stage::dispatch::{Callee, Participant};
use crate::stage::{Core, State};
use crate::storage::{Chains, Slot, TableIndex};

/// Some of the timers and subscriptions, by what they belong to.
#[derive(Clone, Copy)]
pub(crate) enum OwnedBy {
    /// An actor with all its components, or a subsystem.
    Participant(Participant),
    /// An added component, which can leave before its actor.
    AddedComponent(Part),
    /// The last `on_construction` of this actor.
    Construction(Slot),
}

/// The entries of a table of timers or subscriptions, listed by owner in order of adding.
pub(super) struct Owners<I> {
    by_participant: Chains<Participant, I>,
    by_added: Chains<Part, I>,
}

impl<I: TableIndex> Owners<I> {
    pub fn new() -> Self {
        Self {
            by_participant: Chains::default(),
            by_added: Chains::default(),
        }
    }

    pub fn add(&mut self, owner: Callee, index: I) {
        self.by_participant.push(owner.participant, index);
        if owner.part.is_added() {
            self.by_added.push(owner.part, index);
        }
    }

    /// Adds an entry at the front of its owner's list, where [`first`](Self::first) finds it.
    pub fn add_first(&mut self, owner: Participant, index: I) {
        self.by_participant.push_front(owner, index);
    }

    pub fn remove(&mut self, owner: Callee, index: I) {
        self.by_participant.remove(owner.participant, index);
        if owner.part.is_added() {
            self.by_added.remove(owner.part, index);
        }
    }

    /// The first entry of `owner`. For a construction, the list is that of its whole actor, and the
    /// caller has to filter it.
    pub fn first(&self, owner: OwnedBy) -> Option<I> {
        match owner {
            OwnedBy::Participant(participant) => self.by_participant.first(participant),
            OwnedBy::Construction(slot) => self.by_participant.first(Participant::Actor(slot)),
            OwnedBy::AddedComponent(part) => self.by_added.first(part),
        }
    }

    /// The entry of `owner` that follows `index`.
    pub fn after(&self, owner: OwnedBy, index: I) -> Option<I> {
        match owner {
            OwnedBy::Participant(_) | OwnedBy::Construction(_) => self.by_participant.after(index),
            OwnedBy::AddedComponent(_) => self.by_added.after(index),
        }
    }
}

impl State {
    /// `callee`, if it may still get a timer or subscription. If not, a fault says so.
    pub(in crate::stage) fn admit_handler(
        &mut self,
        callee: Option<Callee>,
        operation: &'static str,
    ) -> Option<Callee> {
        if let Some(callee) = callee.filter(|&callee| self.is_present(callee)) {
            if let Participant::Actor(slot) = callee.participant {
                self.actors
                    .record_mut(slot)
                    .set(ActorFlags::HAS_HANDLERS, true);
            }
            return Some(callee);
        }
        let class = callee
            .and_then(|callee| self.class_of_callee(callee))
            .map(Class::name);
        let actor = callee.and_then(|callee| self.actor_name_of(callee));
        self.fault(Fault::Ending {
            class,
            actor,
            operation,
        });
        None
    }

    /// Whether what `callee` gets now is added by its actor's `on_construction`.
    pub(super) fn is_constructing(&self, callee: Callee) -> bool {
        matches!(callee.participant, Participant::Actor(slot) if self.actors.record(slot).state == ActorState::Constructing)
    }
}

impl Core {
    /// Ends timers and subscriptions, and drops their handlers.
    pub(in crate::stage) fn cancel_owned(&mut self, owner: OwnedBy) {
        let takes_all = !matches!(owner, OwnedBy::Construction(_));
        let mut next = self.state.timers.owners.first(owner);
        while let Some(timer) = next {
            next = self.state.timers.owners.after(owner, timer);
            if takes_all || self.state.timers.entries[timer].constructed {
                self.cancel_timer(timer);
            }
        }
        let mut next = self.state.subscriptions.owners.first(owner);
        while let Some(subscription) = next {
            next = self.state.subscriptions.owners.after(owner, subscription);
            if takes_all || self.state.subscriptions.entries[subscription].constructed {
                self.end_subscription(subscription);
            }
        }
    }
}
