//! What the world keeps about an actor beside its class, components, name and values.

use std::num::NonZeroU32;

use super::Labels;
use crate::reflect::Class;
use crate::stage::{ActorInfo, AttachError, Core, Link, Transform, nanos, seconds};
use crate::storage::{ActorId, Slot};

/// The part of an [`ActorSnapshot`](super::ActorSnapshot) that does not depend on the actor's class.
///
/// A new field is read in [`capture`](Self::capture) and set in [`apply`](Self::apply), which is
/// all that copies and undo need. For a level file it also needs a key, which `file/entry.rs` reads
/// and `save/writer.rs` writes. Each of the four names every field, so the compiler points them out.
#[derive(PartialEq)]
pub(crate) struct Attributes<A> {
    /// Relative to `parent`, if there is one.
    pub transform: ExactTransform,
    /// The actor that this one is attached to.
    pub parent: Option<A>,
    /// False without a `parent`.
    pub destroy_with_parent: bool,
    /// The actor whose `on_construction` made the link to `parent`.
    pub attached_by: Option<A>,
    /// Its place among the children of `parent`. Only a save or a copy sets this, and only where the
    /// order of the entries would give another. A load applies it once all links are made.
    pub attach_order: Option<NonZeroU32>,
    pub owner: Option<A>,
    pub instigator: Option<A>,
    /// The actor whose `on_construction` spawned this one.
    pub constructed_by: Option<A>,
    pub life_span: LifeSpan,
    /// Its tags and folder. `None` if it has just the tags of its class, and is in no folder.
    pub labels: Option<Box<Labels>>,
    /// Saves leave it out. An actor of a transient class is transient whatever this says.
    pub transient: bool,
    /// Its values are those that `on_construction` left, so a game does not run that hook again.
    /// Only a save sets this: a copied or restored actor is constructed again.
    pub constructed: bool,
}

/// Which field of [`Attributes`] a reference to another actor is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relation {
    Parent,
    AttachedBy,
    Owner,
    Instigator,
    ConstructedBy,
}

impl<A> Attributes<A> {
    #[inline]
    pub(super) fn capture(
        core: &Core,
        slot: Slot,
        mut refer: impl FnMut(Relation, ActorId) -> Option<A>,
    ) -> Self {
        let info = ActorInfo { core, slot };
        let mut related = |relation, actor: ActorId| match actor.is_null() {
            true => None,
            false => refer(relation, actor),
        };
        let actors = &core.state.actors;
        // A child whose parent is left out is described as detached, where it is in the world.
        let link = actors.links().link_of(slot);
        let link = link.filter(|it| !actors.is_ending(it.parent));
        let parent = link.and_then(|it| related(Relation::Parent, core.id_of(it.parent)));
        let link = link.filter(|_| parent.is_some());
        Self {
            transform: ExactTransform(match parent {
                Some(_) => actors.relative_transform(slot),
                None => actors.transform(slot),
            }),
            parent,
            destroy_with_parent: link.is_some_and(|it| it.destroy_with_parent),
            attached_by: link.and_then(|it| related(Relation::AttachedBy, it.attached_by)),
            attach_order: None,
            owner: related(Relation::Owner, info.owner()),
            instigator: related(Relation::Instigator, info.instigator()),
            constructed_by: related(Relation::ConstructedBy, info.constructed_by()),
            life_span: LifeSpan::capture(core, slot),
            labels: Labels::capture(core, slot),
            transient: info.is_transient(),
            constructed: false,
        }
    }

    /// Sets all but the life span and the order, and runs no hook. The related actors must exist by now.
    ///
    /// [`LifeSpan::start`] is a step of its own because a load can take many frames, which must not
    /// count against the life span.
    ///
    /// If the link cannot be made, the actor is left without one, and all else is set.
    #[inline]
    pub fn apply(
        &self,
        core: &mut Core,
        slot: Slot,
        mut resolve: impl FnMut(Relation, &A) -> ActorId,
    ) -> Result<(), AttachError> {
        let Self {
            transform,
            parent,
            destroy_with_parent,
            attached_by,
            attach_order: _,
            owner,
            instigator,
            constructed_by,
            life_span: _,
            labels,
            transient,
            constructed,
        } = self;
        let mut related = |relation, reference: &Option<A>| {
            reference
                .as_ref()
                .map_or(ActorId::NULL, |it| resolve(relation, it))
        };
        let parent = related(Relation::Parent, parent);
        let attached_by = related(Relation::AttachedBy, attached_by);
        let owner = related(Relation::Owner, owner);
        let instigator = related(Relation::Instigator, instigator);
        let constructed_by = related(Relation::ConstructedBy, constructed_by);

        core.set_owners(slot, owner, instigator);
        replace_constructor(core, slot, core.slot_of(constructed_by).ok());
        Labels::apply(labels.as_deref(), core, slot);
        core.state.actors.set_transient(
            slot,
            *transient || core.state.actors.class_of(slot).is_transient(),
        );
        if *constructed {
            core.state.actors.set_constructed_in_file(slot);
        }
        let link = core.slot_of(parent).ok().map(|parent| Link {
            parent,
            destroy_with_parent: *destroy_with_parent,
            attached_by,
        });
        core.restore_link(slot, link, transform.0)
    }
}

/// Makes the actor one that the construction of `constructor` has spawned, or nobody's.
#[inline]
fn replace_constructor(core: &mut Core, slot: Slot, constructor: Option<Slot>) {
    let old = core.constructor_of(slot);
    // Taking the actor off the list costs a search, which for all the children would be quadratic.
    if old == constructor {
        return;
    }
    if let Some(old) = old {
        let id = core.id_of(slot);
        let actors = &mut core.state.actors;
        actors.lineage_mut(old).constructed.retain(|&it| it != id);
        actors.lineage_mut(slot).constructed_by = ActorId::NULL;
    }
    let Some(constructor) = constructor else {
        return;
    };
    core.set_constructed_by(slot, constructor);
    // The constructor lists its actors in order of arrival. A load adds them in that order, and so
    // never has to sort.
    let mut list = std::mem::take(&mut core.state.actors.lineage_mut(constructor).constructed);
    let serial = |&actor: &ActorId| Some(core.state.actors.serial_of(core.slot_of(actor).ok()?));
    if let [.., previous, last] = &*list
        && serial(previous).is_none_or(|previous| Some(previous) > serial(last))
    {
        list.sort_by_key(serial);
    }
    core.state.actors.lineage_mut(constructor).constructed = list;
}

/// A transform that is compared by its bits, so that a NaN does not make an actor differ from itself.
#[derive(Clone, Copy)]
pub(crate) struct ExactTransform(pub Transform);

impl PartialEq for ExactTransform {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_same_as(&other.0)
    }
}

/// How long an actor has left to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LifeSpan {
    /// None has been set. That of its class, if any, starts when it begins play.
    OfClass,
    /// It plays on, whatever its class says.
    Unlimited,
    Nanoseconds(u64),
}

impl LifeSpan {
    #[inline]
    pub fn capture(core: &Core, slot: Slot) -> Self {
        match core.state.life_span_left(slot) {
            None => Self::OfClass,
            Some(None) => Self::Unlimited,
            Some(Some(left)) => Self::Nanoseconds(left),
        }
    }

    /// Gives an actor this life span, counted from now.
    pub fn start(self, core: &mut Core, slot: Slot) {
        let left = match self {
            Self::OfClass => None,
            Self::Unlimited => Some(None),
            Self::Nanoseconds(left) => Some(Some(left)),
        };
        if Self::capture(core, slot) != self {
            core.state.replace_life_span(slot, left);
        }
    }

    pub fn from_seconds(seconds: f32) -> Self {
        Self::Nanoseconds(nanos(seconds))
    }

    /// What a file holds for an actor of `class`. The time is rounded up to whole microseconds,
    /// which come back from text unchanged.
    #[inline]
    pub fn as_saved(self, class: &Class) -> Self {
        match self {
            Self::Unlimited if class.life_span().is_none() => Self::OfClass,
            Self::Nanoseconds(left) => {
                Self::from_seconds(seconds(left.div_ceil(1000).saturating_mul(1000)))
            }
            other => other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::LifeSpan;
    use crate::stage::seconds;

    #[test]
    fn a_life_span_that_was_read_from_a_save_is_written_as_the_same_seconds() {
        let micros = std::iter::successors(Some(1_u64), |it| it.checked_add(it / 64 + 1));
        for micros in micros.take_while(|&it| it < u64::MAX / 1000) {
            let saved = seconds(micros * 1000);
            let LifeSpan::Nanoseconds(left) = LifeSpan::from_seconds(saved) else {
                panic!("{saved} seconds are no time");
            };
            assert_eq!(seconds(left), saved, "{micros} microseconds");
        }
    }
}
