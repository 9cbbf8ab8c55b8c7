//! The snapshot of one actor or object, or of the level's archetypes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::update::Tracker;
use super::values::Values;
use crate::level::{
    ActorSnapshot, AddedComponent, Archetype, Attributes, Composition, Field, PropertyHolder,
    Relation,
};
use crate::reflect::{Member, Reference};
use crate::stage::{ActorInfo, AddedBy, Core, KeepAlive, Origin};
use crate::storage::{ActorId, Key, Slot};

/// Identifies an actor across undo, redo and reruns of construction: it is the key that the actor
/// had when the editor first saw it. Each of those can make an actor with a new key, as a dead
/// handle stays dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::editor) struct Identity(pub Key);

/// The living actor that has each identity.
pub(super) type LivingActors = FxHashMap<Identity, ActorId>;

/// A reference in a snapshot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::editor) enum Link {
    /// To whichever actor has this identity when the snapshot is restored.
    Actor(Identity),
    /// To an object, or to an actor that is dead or not in the level.
    Fixed(Reference),
}

impl Link {
    pub(super) fn resolve(self, actors: &LivingActors) -> Reference {
        match self {
            Self::Actor(identity) => {
                Reference::Actor(actors.get(&identity).map_or(identity.0, |it| it.0))
            }
            Self::Fixed(reference) => reference,
        }
    }

    /// What it is listed under in the index of referrers.
    pub(super) fn target(self) -> Reference {
        match self {
            Self::Actor(Identity(key)) => Reference::Actor(key),
            Self::Fixed(reference) => reference,
        }
    }
}

/// An actor's snapshot, with all else that undo gives back to it.
#[derive(PartialEq)]
pub(super) struct NamedActor {
    pub name: String,
    pub origin: Origin,
    /// The actor whose component spawned it in `on_register`.
    pub registered_by: Option<Link>,
    pub snapshot: ActorSnapshot<Link>,
}

/// What undo restores of one item of the level: properties and, for an actor, its
/// [`ActorSnapshot`]. Plain fields are not in it.
pub(in crate::editor) struct ItemSnapshot {
    pub(super) kind: ItemKind,
    /// An actor's place in the order of arrival.
    pub(super) serial: u64,
    pub(super) values: Values,
}

#[expect(
    clippy::large_enum_variant,
    reason = "most items are actors, and each is on the heap already"
)]
pub(super) enum ItemKind {
    Actor(NamedActor),
    /// It keeps the object alive for as long as the history may restore it.
    Object {
        _kept_alive: Option<KeepAlive>,
    },
    Archetypes {
        list: Vec<Arc<Archetype>>,
        /// What the references in `list` stand for, in order.
        links: Vec<Link>,
        /// Two lists with the same number differ in nothing but their references.
        revision: u64,
    },
}

impl ItemSnapshot {
    pub(super) fn of_actor(core: &Core, slot: Slot, tracker: &Tracker) -> Self {
        let info = ActorInfo { core, slot };
        // Without its maker in the level, an actor counts as placed by a person.
        let maker = |actor: ActorId| {
            Some(tracker.link_to(Reference::Actor(actor.0)))
                .filter(|it| matches!(it, Link::Actor(_)))
        };
        let snapshot = ActorSnapshot::capture(core, slot, |relation, actor| match relation {
            Relation::ConstructedBy => maker(actor),
            _ => Some(tracker.link_to(Reference::Actor(actor.0))),
        });
        let holder = PropertyHolder::Actor(info.id());
        let lineage = core.state.actors.lineage(slot);
        Self {
            values: Values::capture(core, &holder, &snapshot.composition, tracker),
            kind: ItemKind::Actor(NamedActor {
                name: info.name().into_owned(),
                origin: info.origin(),
                registered_by: lineage.and_then(|it| maker(it.registered_by)),
                snapshot,
            }),
            serial: core.state.actors.serial_of(slot),
        }
    }

    pub(super) fn of_object(core: &mut Core, key: Key, tracker: &Tracker) -> Option<Self> {
        let composition = Composition::of_class(core.state.objects.get(key).ok()?.class());
        Some(Self {
            values: Values::capture(core, &PropertyHolder::Object(key), &composition, tracker),
            kind: ItemKind::Object {
                _kept_alive: core.state.objects.keep_alive(key),
            },
            serial: 0,
        })
    }

    pub(super) fn of_archetypes(core: &Core, revision: u64, tracker: &Tracker) -> Self {
        let level = core.state.levels.persistent();
        let links = core.preset_references(level).map(|it| tracker.link_to(it));
        Self {
            kind: ItemKind::Archetypes {
                list: core.archetypes_of(level).to_vec(),
                links: links.collect(),
                revision,
            },
            serial: 0,
            values: Values::default(),
        }
    }

    pub(super) fn actor(&self) -> Option<&NamedActor> {
        match &self.kind {
            ItemKind::Actor(actor) => Some(actor),
            _ => None,
        }
    }

    /// An actor's name.
    pub fn name(&self) -> Option<&str> {
        Some(&self.actor()?.name)
    }

    /// An actor's transform, link, owners, labels and life span.
    pub fn attributes(&self) -> Option<&Attributes<Link>> {
        Some(&self.actor()?.snapshot.attributes)
    }

    /// An actor's place in the order of arrival.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// All that it refers to.
    pub(super) fn links(&self) -> impl Iterator<Item = Link> {
        let related = self.actor().map(|actor| {
            let it = &actor.snapshot.attributes;
            [
                it.parent,
                it.attached_by,
                it.owner,
                it.instigator,
                it.constructed_by,
                actor.registered_by,
            ]
        });
        let presets = match &self.kind {
            ItemKind::Archetypes { links, .. } => &links[..],
            _ => &[],
        };
        let related = related.into_iter().flatten().flatten();
        self.values
            .links()
            .chain(related)
            .chain(presets.iter().copied())
    }

    /// The objects that it refers to.
    pub fn objects(&self) -> impl Iterator<Item = Key> {
        self.links().filter_map(|link| match link {
            Link::Fixed(Reference::Object(key)) => Some(key),
            _ => None,
        })
    }

    /// Whether it is an actor that an `on_construction` or `on_register` has spawned.
    pub fn is_made_by_hook(&self) -> bool {
        self.actor().is_some_and(|it| {
            it.snapshot.attributes.constructed_by.is_some() || it.registered_by.is_some()
        })
    }

    /// Whether it is an actor that belongs in the level's file.
    pub fn is_placed(&self) -> bool {
        self.attributes().is_some_and(|it| !it.transient) && !self.is_made_by_hook()
    }

    /// Whether `field` has the value that it had in `earlier`, a snapshot of the same item.
    pub fn has_same_value(&self, field: Field, earlier: &Self) -> bool {
        let member = match (field.member, self.actor(), earlier.actor()) {
            // Components may have come and gone before it.
            (Member::Added(at), Some(now), Some(then)) => {
                let component = now.snapshot.composition.added.get(at);
                let mut then = then.snapshot.composition.added.iter();
                then.position(|it| Some(it) == component).map(Member::Added)
            }
            (member, ..) => Some(member),
        };
        member.is_some_and(|member| {
            self.values
                .has_same(field, &earlier.values, Field { member, ..field })
        })
    }

    /// Whether the components that no hook has added are as in `earlier`, with the same values.
    pub(super) fn has_same_components(&self, earlier: &Self) -> bool {
        let (Some(now), Some(then)) = (self.actor(), earlier.actor()) else {
            return true;
        };
        let [now, then] = [now, then].map(|it| &it.snapshot.composition.added);
        let is_authored = |it: &&AddedComponent| it.added_by == AddedBy::Author;
        let is_compared = |field: &Field| match field.member {
            Member::Itself => false,
            Member::Declared(_) => true,
            Member::Added(at) => is_authored(&&now[at]),
        };
        let mut fields = self.values.fields().filter(is_compared);
        now.iter()
            .filter(is_authored)
            .eq(then.iter().filter(is_authored))
            && fields.all(|it| self.has_same_value(it, earlier))
    }

    /// Whether both are equal, apart from their places in the order of arrival.
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            (
                ItemKind::Archetypes {
                    links, revision, ..
                },
                ItemKind::Archetypes {
                    links: other_links,
                    revision: other_revision,
                    ..
                },
            ) => (links, revision) == (other_links, other_revision),
            _ => self.actor() == other.actor() && self.values.is_same_as(&other.values),
        }
    }

    /// Whether both are equal, including their places in the order of arrival.
    pub(super) fn is_identical_to(&self, other: &Self) -> bool {
        self.serial == other.serial && self.is_same_as(other)
    }
}
