//! Addresses of the things that run user code.

use std::hash::Hash;

use crate::reflect::Class;
use crate::stage::actor::{Part, PartKind};
use crate::stage::events::SubscriptionIndex;
use crate::stage::{Core, State, SubsystemId};
use crate::storage::Slot;

/// An actor, subsystem or observer: what has a mailbox, and owns timers and subscriptions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Participant {
    /// An actor with its components, by slot.
    Actor(Slot),
    Subsystem(SubsystemId),
    /// A closure given to `observe`.
    Observer(SubscriptionIndex),
}

/// What a hook or call runs on, and is busy meanwhile: a participant, or one component of an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Callee {
    pub participant: Participant,
    pub part: Part,
}

impl Callee {
    #[inline]
    pub fn actor(slot: Slot) -> Self {
        Participant::Actor(slot).into()
    }

    #[inline]
    pub fn part(slot: Slot, part: Part) -> Self {
        Self {
            participant: Participant::Actor(slot),
            part,
        }
    }
}

impl From<Participant> for Callee {
    #[inline]
    fn from(participant: Participant) -> Self {
        Self {
            participant,
            part: Part::ACTOR,
        }
    }
}

impl State {
    /// `None` for an observer, and for what has been removed.
    #[inline]
    pub(in crate::stage) fn class_of_callee(&self, callee: Callee) -> Option<&'static Class> {
        match callee.participant {
            Participant::Actor(slot) => self.actors.class_of_part(slot, callee.part),
            Participant::Subsystem(id) => self.subsystems.class_of(id),
            Participant::Observer(_) => None,
        }
    }

    /// The name of the actor that `callee` is, or is a component of.
    pub(in crate::stage) fn actor_name_of(&self, callee: Callee) -> Option<String> {
        let Participant::Actor(slot) = callee.participant else {
            return None;
        };
        Some(self.actors.name_of(slot).into_owned())
    }

    /// Whether `callee` is still in the world, and so gets mail, timers and ticks.
    #[inline]
    pub(in crate::stage) fn is_present(&self, callee: Callee) -> bool {
        match (callee.participant, callee.part.kind()) {
            (Participant::Actor(slot), PartKind::Added) => {
                let component = self.actors.added(slot, callee.part);
                !self.actors.is_ending(slot)
                    && component.is_some_and(|component| !component.removed)
            }
            (Participant::Actor(slot), _) => !self.actors.is_ending(slot),
            (Participant::Subsystem(id), _) => self.subsystems.is_present(id),
            (Participant::Observer(index), _) => self.subscriptions.is_active(index),
        }
    }
}

impl Core {
    /// Whether `callee` is lent to code further up the stack.
    #[inline]
    pub(super) fn is_busy(&self, callee: Callee) -> bool {
        match (callee.participant, callee.part.kind()) {
            (Participant::Actor(slot), PartKind::Declared(index))
                if self.siblings().holds(slot) =>
            {
                self.siblings().get(slot, index).is_err()
            }
            (Participant::Actor(slot), PartKind::Added) => self
                .state
                .actors
                .added(slot, callee.part)
                .is_some_and(|added| added.value.is_none()),
            (Participant::Actor(slot), _) => self.arena().is_lent(slot),
            (Participant::Subsystem(id), _) => self.state.subsystems.is_lent(id),
            (Participant::Observer(index), _) => self.state.subscriptions.is_running(index),
        }
    }

    /// Whether the actor or any of its components is busy.
    #[inline]
    pub(in crate::stage) fn is_any_part_busy(&self, slot: Slot) -> bool {
        self.arena().is_lent(slot)
            || self
                .state
                .dispatch
                .lent_boxes
                .contains(&Participant::Actor(slot))
    }
}
