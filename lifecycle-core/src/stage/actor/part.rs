//! The parts of an actor: itself, its declared components and its added components.
//!
//! A [`Part`] stays valid while components come and go. A [`Member`] is how files and property paths
//! address the same things: by position, so it is valid only until a component is removed.

use std::any::TypeId;
use std::hash::Hash;

use super::table::Actors;
use crate::reflect::{Class, Member};
use crate::stage::{AccessError, Core};
use crate::storage::{ActorId, Slot};

/// An actor itself or one of its components. Parts sort in the order of the way in: the actor,
/// its declared components, then the added ones, whose numbers a world never uses twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part(u64);

/// What a [`Part`] stands for.
pub(crate) enum PartKind {
    Actor,
    Declared(usize),
    Added,
}

impl Part {
    pub const ACTOR: Self = Self(0);
    /// Sorts behind every part that exists.
    pub const LAST: Self = Self(u64::MAX);
    const FIRST_ADDED: u64 = 1 << 16;

    #[inline]
    pub fn declared(index: usize) -> Self {
        Self(index as u64 + 1)
    }

    /// The part of an added component, given how many its world had added before it.
    pub fn added(serial: u64) -> Self {
        Self(Self::FIRST_ADDED + serial)
    }

    /// What [`added`](Self::added) was given, if it is an added component.
    pub fn added_number(self) -> Option<u64> {
        self.0.checked_sub(Self::FIRST_ADDED)
    }

    #[inline]
    pub fn is_added(self) -> bool {
        self.0 >= Self::FIRST_ADDED
    }

    #[inline]
    pub fn kind(self) -> PartKind {
        match self.0 {
            0 => PartKind::Actor,
            number @ ..Self::FIRST_ADDED => PartKind::Declared(number as usize - 1),
            _ => PartKind::Added,
        }
    }
}

/// One component of one actor. Like a handle it is weak, and the default is null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ComponentId {
    actor: ActorId,
    part: Part,
}

impl ComponentId {
    /// The part of its actor that it is.
    pub(crate) fn part(self) -> Part {
        self.part
    }

    /// The actor that it belongs to.
    pub fn actor(self) -> ActorId {
        self.actor
    }

    /// Whether it is the id of no component.
    pub fn is_null(self) -> bool {
        self.actor.is_null()
    }
}

impl From<Option<ComponentId>> for ComponentId {
    fn from(id: Option<Self>) -> Self {
        id.unwrap_or_default()
    }
}

impl Actors {
    /// The actor itself and each component that it still has, in the order of the way in.
    pub fn parts(&self, slot: Slot) -> impl Iterator<Item = (Part, &'static Class)> {
        let layout = self.layout(slot);
        let declared = layout.declared.iter().enumerate();
        let added = self.added_of(slot).iter().filter(|added| !added.removed);
        std::iter::once((Part::ACTOR, layout.class))
            .chain(declared.map(|(index, declared)| (Part::declared(index), declared.class)))
            .chain(added.map(|added| (added.part, added.class)))
    }

    /// The part that is at the position `member` now.
    #[inline]
    pub fn part_of_member(&self, slot: Slot, member: Member) -> Result<Part, AccessError> {
        match member {
            Member::Itself => Ok(Part::ACTOR),
            Member::Declared(index) => Ok(Part::declared(index)),
            Member::Added(index) => {
                let mut added = self.added_of(slot).iter().filter(|added| !added.removed);
                added
                    .nth(index)
                    .map(|added| added.part)
                    .ok_or(AccessError::Gone)
            }
        }
    }

    /// A component's name, as in a property path. `None` for the actor itself.
    pub fn component_name(&self, slot: Slot, part: Part) -> Option<String> {
        match part.kind() {
            PartKind::Actor => None,
            PartKind::Declared(index) => {
                let layout = self.layout(slot);
                (index < layout.declared.len()).then(|| layout.declared_name(index))
            }
            PartKind::Added => Some(self.added(slot, part)?.name.clone()),
        }
    }

    /// `None` for an added component that has gone.
    #[inline]
    pub fn class_of_part(&self, slot: Slot, part: Part) -> Option<&'static Class> {
        match part.kind() {
            PartKind::Actor => Some(self.class_of(slot)),
            PartKind::Declared(index) => Some(self.layout(slot).declared.get(index)?.class),
            PartKind::Added => Some(self.added(slot, part)?.class),
        }
    }

    /// The actor's first component of type `C`. `except` is chosen only if there is no other.
    #[inline]
    pub fn first_component<C: 'static>(
        &self,
        slot: Slot,
        except: Option<Part>,
    ) -> Result<Part, AccessError> {
        self.first_of_type(slot, TypeId::of::<C>(), except)
            .ok_or(AccessError::NoComponent(std::any::type_name::<C>()))
    }

    /// Falls back on `except` itself, which then reads as busy and not as missing.
    fn first_of_type(&self, slot: Slot, class: TypeId, except: Option<Part>) -> Option<Part> {
        let mut parts = self
            .parts(slot)
            .filter(|it| it.1.id() == class)
            .map(|it| it.0);
        let first = parts.next()?;
        if Some(first) == except {
            parts.next().or(except)
        } else {
            Some(first)
        }
    }

    /// The part of an actor that answers for the interface.
    pub fn provider<I: ?Sized + 'static>(&self, slot: Slot) -> Result<Part, AccessError> {
        let found = self.parts(slot).find(|(_, class)| class.implements::<I>());
        found
            .map(|(part, _)| part)
            .ok_or(AccessError::NoInterface(std::any::type_name::<I>()))
    }

    /// Whether the actor has so many parts that scanning them all on each change would be too slow.
    pub fn has_many_parts(&self, slot: Slot) -> bool {
        self.layout(slot).declared.len() + self.added_of(slot).len() > 32
    }
}

impl Core {
    pub fn component_id(&self, slot: Slot, part: Part) -> ComponentId {
        ComponentId {
            actor: self.id_of(slot),
            part,
        }
    }
}
