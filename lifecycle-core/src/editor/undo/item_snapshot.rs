//! The snapshot of one actor or object, or of the level's archetypes, for undo.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rustc_hash::FxHashMap;

use crate::level::{ActorSnapshot, Composition, Field, PropertyHolder, Relation};
use crate::reflect::value::{NodeIndex, Tape};
use crate::reflect::{ClassRef, Directory, Member, Reference, References};
use crate::stage::{ActorInfo, Core, KeepAlive, Origin};
use crate::storage::{ActorId, Key, Slot};

/// Identifies an actor across undo and redo: it is the key that the actor had when the editor first
/// saw it. Undoing a destroy makes an actor with a new key, as a dead handle stays dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::editor) struct Identity(pub(super) Key);

/// The identity of each living actor, by its key.
pub(super) type Identities = FxHashMap<Key, Identity>;

/// The living actor that has each identity.
pub(super) type LivingActors = FxHashMap<Identity, ActorId>;

/// A reference in a snapshot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    /// To whichever actor has this identity when the snapshot is restored.
    Actor(Identity),
    /// To an object, or to an actor that is dead or not in the level.
    Fixed(Reference),
}

impl Link {
    fn of(reference: Reference, identities: &Identities) -> Self {
        match reference {
            Reference::Actor(key) if let Some(&identity) = identities.get(&key) => {
                Self::Actor(identity)
            }
            _ => Self::Fixed(reference),
        }
    }

    pub fn resolve(self, actors: &LivingActors) -> Reference {
        match self {
            Self::Actor(identity) => {
                Reference::Actor(actors.get(&identity).map_or(identity.0, |it| it.0))
            }
            Self::Fixed(reference) => reference,
        }
    }
}

/// An actor's snapshot, with the name and origin that undo gives back to it.
#[derive(PartialEq)]
pub(super) struct NamedActor {
    pub name: String,
    pub origin: Origin,
    pub snapshot: ActorSnapshot<Link>,
}

/// What undo restores of one item of the level: properties and, for an actor, its
/// [`ActorSnapshot`]. Plain fields are not in it.
#[derive(Default)]
pub(in crate::editor) struct ItemSnapshot {
    /// `None` for an object, and for the archetypes.
    pub(super) actor: Option<NamedActor>,
    /// An actor's place in the order of arrival.
    pub(super) serial: u64,
    values: Values,
    /// Keeps an object alive for as long as the history may restore it.
    _kept_alive: Option<KeepAlive>,
}

/// The value of every property of an actor or object.
#[derive(Default)]
struct Values {
    tape: Tape,
    /// Where each value is on the tape. A property that fails to serialize is left out.
    nodes: Vec<(Field, NodeIndex)>,
    /// What the numbered references on the tape stand for. They are sorted, so that a map with
    /// handles for keys is written alike each time.
    links: Vec<Link>,
    /// What the numbered classes on the tape stand for.
    classes: Vec<ClassRef>,
}

impl Values {
    fn capture(
        core: &Core,
        holder: &PropertyHolder,
        composition: &Composition,
        identities: &Identities,
    ) -> Self {
        let mut found = References::tracing();
        found.scope(|| {
            for (_, value) in holder.values(core, composition) {
                succeeds(|| value.trace());
            }
        });
        let mut links: Vec<_> = found
            .unnamed
            .iter()
            .map(|&it| (Link::of(it, identities), it))
            .collect();
        links.sort_unstable();
        links.dedup();
        let mut references = References::copying();
        references.names.extend(
            links
                .iter()
                .enumerate()
                .map(|(at, &(_, it))| (it, Directory::unnamed_name(at))),
        );

        let mut values = Self {
            links: links.into_iter().map(|(link, _)| link).collect(),
            ..Self::default()
        };
        for (field, value) in holder.values(core, composition) {
            let node = values.tape.end();
            if references.scope(|| succeeds(|| value.write(&mut values.tape))) {
                values.nodes.push((field, node));
            }
        }
        values.classes = std::mem::take(&mut references.copied_classes);
        values
    }

    /// Whether a number means the same reference or class on both tapes.
    fn is_numbered_like(&self, other: &Self) -> bool {
        self.links == other.links && self.classes == other.classes
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let same = |&(_, node): &(Field, NodeIndex)| {
            self.tape.node(node).is_same_as(other.tape.node(node))
        };
        self.nodes == other.nodes && self.is_numbered_like(other) && self.nodes.iter().all(same)
    }
}

/// A panic counts as an error, so that one bad property hides no other change, and the edit that
/// made it bad can be undone. A save reports both errors and panics.
fn succeeds<T, E>(serialize: impl FnOnce() -> Result<T, E>) -> bool {
    catch_unwind(AssertUnwindSafe(serialize)).is_ok_and(|outcome| outcome.is_ok())
}

impl ItemSnapshot {
    pub(super) fn of_actor(core: &Core, slot: Slot, identities: &Identities) -> Self {
        let info = ActorInfo { core, slot };
        let snapshot = ActorSnapshot::capture(core, slot, |relation, actor| {
            match (relation, Link::of(Reference::Actor(actor.0), identities)) {
                // Without its constructor in the level, an actor counts as placed by a person.
                (Relation::ConstructedBy, Link::Fixed(_)) => None,
                (_, link) => Some(link),
            }
        });
        let holder = PropertyHolder::Actor(info.id());
        Self {
            values: Values::capture(core, &holder, &snapshot.composition, identities),
            actor: Some(NamedActor {
                name: info.name().into_owned(),
                origin: info.origin(),
                snapshot,
            }),
            serial: core.state.actors.serial_of(slot),
            _kept_alive: None,
        }
    }

    pub(super) fn of_object(core: &mut Core, key: Key, identities: &Identities) -> Option<Self> {
        let composition = Composition::of_class(core.state.objects.get(key).ok()?.class());
        Some(Self {
            values: Values::capture(core, &PropertyHolder::Object(key), &composition, identities),
            _kept_alive: core.state.objects.keep_alive(key),
            ..Self::default()
        })
    }

    /// The references in the level's archetypes, as nothing else in an archetype can change. `None`
    /// if there are none.
    pub(super) fn of_archetypes(core: &Core, identities: &Identities) -> Option<Self> {
        let references = core.preset_references(core.state.levels.persistent());
        let links: Vec<_> = references.map(|it| Link::of(it, identities)).collect();
        (!links.is_empty()).then(|| Self {
            values: Values {
                links,
                ..Values::default()
            },
            ..Self::default()
        })
    }

    /// The inverse of [`of_archetypes`](Self::of_archetypes).
    pub(super) fn restore_archetypes(&self, core: &mut Core, actors: &LivingActors) {
        let mut links = self.values.links.iter();
        core.remap_presets(core.state.levels.persistent(), &mut |old| {
            links.next().map_or(old, |link| link.resolve(actors))
        });
    }

    /// The objects that its values refer to.
    pub(super) fn objects(&self) -> impl Iterator<Item = Key> {
        self.values.links.iter().filter_map(|link| match link {
            Link::Fixed(Reference::Object(key)) => Some(*key),
            _ => None,
        })
    }

    /// Whether it is an actor that an `on_construction` has spawned.
    pub(super) fn is_from_construction(&self) -> bool {
        self.actor
            .as_ref()
            .is_some_and(|it| it.snapshot.attributes.constructed_by.is_some())
    }

    /// Whether it is an actor that saves leave out.
    pub(super) fn is_transient(&self) -> bool {
        self.actor
            .as_ref()
            .is_some_and(|it| it.snapshot.attributes.transient)
    }

    /// Whether both are equal, apart from their places in the order of arrival.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.actor == other.actor && self.values.is_same_as(&other.values)
    }

    /// Whether both are equal, including their places in the order of arrival.
    pub(super) fn is_identical_to(&self, other: &Self) -> bool {
        self.serial == other.serial && self.is_same_as(other)
    }

    /// Sets the properties of `holder`, of which `current` is the latest snapshot. A property that
    /// has the wanted value already is left alone, and so keeps the fields that serde skips.
    pub(super) fn restore_values(
        &self,
        core: &mut Core,
        mut holder: PropertyHolder,
        current: Option<&Self>,
        actors: &LivingActors,
    ) {
        let values = &self.values;
        let mut references = References::new(Directory::default());
        references
            .unnamed
            .extend(values.links.iter().map(|link| link.resolve(actors)));
        references.copied_classes.clone_from(&values.classes);
        let current = current
            .map(|it| &it.values)
            .filter(|it| it.is_numbered_like(values));
        for &(field, node) in &values.nodes {
            let node = values.tape.node(node);
            let is_as_wanted = |current: &Values| {
                current
                    .nodes
                    .iter()
                    .any(|&(other, at)| other == field && current.tape.node(at).is_same_as(node))
            };
            // An added component may have been replaced since `current` was taken.
            if !matches!(field.member, Member::Added(_)) && current.is_some_and(is_as_wanted) {
                continue;
            }
            if let Some(value) = holder.value_mut(core, field)
                && let Err(error) = references.scope(|| value.read(node))
            {
                tracing::error!(
                    "a property could not be restored, as it does not read what it writes: {error}"
                );
            }
        }
    }
}
