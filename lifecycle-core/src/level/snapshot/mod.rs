//! [`ActorSnapshot`], the one description of an actor that is kept apart from its world.
//!
//! This folder keeps no state. It reads and writes what the stage keeps for one actor, and runs the
//! constructors of added components.

mod attributes;
mod composition;
mod labels;

pub(crate) use attributes::{Attributes, ExactTransform, LifeSpan, Relation};
pub(crate) use composition::{AddedComponent, ComponentFailure, Composition, Field};
pub(crate) use labels::Labels;

use crate::stage::Core;
use crate::storage::{ActorId, Slot};

/// What it takes to make an actor again, apart from its name and the values of its properties.
///
/// Saves, copies and undo [`capture`](Self::capture) one. Undo and a load apply its parts
/// in separate phases, and a spawn from an archetype applies the
/// archetype's [`Composition`]. To keep something more about each actor, add it to [`Attributes`].
///
/// `A` is the form of a reference to another actor: an `ActorId` in a save, a node of the tape in a
/// file or copy, and an identity in the editor's history.
///
/// Names and values are not in here, as each use treats them differently. A load checks names, a
/// duplicate gets a new one, and undo may swap two. A save writes only the values that differ from
/// their defaults, and a copy writes all.
#[derive(PartialEq)]
pub(crate) struct ActorSnapshot<A> {
    pub composition: Composition,
    pub attributes: Attributes<A>,
}

/// What to do with the rest of an actor's members once user code has failed for one of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnFailure {
    /// Skip them, as the actor will be thrown away.
    Stop,
    /// Go on, as the actor stays.
    #[cfg_attr(not(feature = "editor"), expect(dead_code))]
    Continue,
}

impl<A> ActorSnapshot<A> {
    /// Describes a living actor. `refer` is called for each actor that it is related to, and
    /// returns the reference to keep, or `None` to leave that relation out.
    #[inline]
    pub fn capture(
        core: &Core,
        slot: Slot,
        refer: impl FnMut(Relation, ActorId) -> Option<A>,
    ) -> Self {
        Self {
            composition: Composition::capture(core, slot),
            attributes: Attributes::capture(core, slot, refer),
        }
    }
}
