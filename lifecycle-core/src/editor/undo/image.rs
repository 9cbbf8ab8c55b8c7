//! All that a save would say about one actor or object, in a form that can be put back.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::reflect::value::Tape;
use crate::reflect::{Class, ClassRef, Directory, Member, Reference, References};
use crate::stage::{ActorInfo, Core, Instance, KeepAlive, Origin, Transform};
use crate::storage::{ActorId, Key, Slot};

/// An actor through all its incarnations: the key that it had when the editor first saw it. An
/// undone destroy makes a new actor, as a handle never comes back to life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Identity(pub Key);

/// The identity behind each living actor's key.
pub(crate) type Identities = FxHashMap<Key, Identity>;

/// A reference in an image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Link {
    /// To whichever actor has this identity when the image is put back.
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

    pub fn resolve(self, actors: &FxHashMap<Identity, ActorId>) -> Reference {
        match self {
            Self::Actor(identity) => {
                Reference::Actor(actors.get(&identity).map_or(identity.0, |it| it.0))
            }
            Self::Fixed(reference) => reference,
        }
    }
}

/// What an actor has beside its values.
#[derive(PartialEq)]
pub(crate) struct Shell {
    pub name: String,
    pub class: &'static Class,
    pub origin: Origin,
    pub transform: Placement,
    pub owners: [Link; 2],
    pub constructed_by: Option<Identity>,
    pub life_span: Option<Option<u64>>,
    pub archetype: Option<Arc<str>>,
    pub transient: bool,
    /// Each added component's name and class, and whether construction has added it.
    pub added: Vec<(String, &'static Class, bool)>,
}

pub(crate) struct ItemSnapshot {
    /// `None` for all but an actor.
    pub shell: Option<Shell>,
    /// An actor's place in the order of arrival.
    pub serial: u64,
    values: Values,
    /// An object stays alive for as long as the history may want it back.
    _pin: Option<KeepAlive>,
}

#[derive(Default)]
struct Values {
    tape: Tape,
    /// Member, property and node. A property that fails to serialize is left out.
    nodes: Vec<(Member, usize, u32)>,
    /// Sorted, so that a map with handles for keys is written alike each time.
    links: Vec<Link>,
    classes: Vec<ClassRef>,
}

impl Values {
    fn of(members: &[(Member, &dyn Instance)], identities: &Identities) -> Self {
        let mut found = References::tracing();
        for (_, member) in members {
            let values = (0..).map_while(|index| member.value(index));
            found.scope(|| values.for_each(|value| _ = succeeds(|| value.trace())));
        }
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
        for &(member, instance) in members {
            for (property, value) in (0..).map_while(|index| instance.value(index)).enumerate() {
                let node = values.tape.end();
                if references.scope(|| succeeds(|| value.write(&mut values.tape))) {
                    values.nodes.push((member, property, node));
                }
            }
        }
        values.classes = std::mem::take(&mut references.copied_classes);
        values
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let same = |&(.., node): &(Member, usize, u32)| {
            self.tape.node(node).is_same_as(other.tape.node(node))
        };
        (&self.nodes, &self.links, &self.classes) == (&other.nodes, &other.links, &other.classes)
            && self.nodes.iter().all(same)
    }
}

/// A panic counts as an error, so that one property hides no other change and can itself be undone.
/// A save reports both.
fn succeeds<T, E>(serialize: impl FnOnce() -> Result<T, E>) -> bool {
    catch_unwind(AssertUnwindSafe(serialize)).is_ok_and(|outcome| outcome.is_ok())
}

impl ItemSnapshot {
    pub fn of_actor(core: &Core, slot: Slot, identities: &Identities) -> Self {
        let info = ActorInfo { core, slot };
        let added: Vec<_> = core
            .state
            .actors
            .added_members(slot)
            .map(|it| (it.name.to_owned(), it.class, it.constructed))
            .collect();
        let members = members(info.class(), added.len())
            .filter_map(|member| Some((member, core.member(slot, member).ok()?)));
        let values = Values::of(&members.collect::<Vec<_>>(), identities);
        let shell = Shell {
            name: info.name().into_owned(),
            class: info.class(),
            origin: info.origin(),
            transform: Placement(core.state.actors.transform(slot)),
            owners: [info.owner(), info.instigator()]
                .map(|it| Link::of(Reference::Actor(it.0), identities)),
            constructed_by: identities.get(&info.constructed_by().0).copied(),
            life_span: core.state.life_span_left(slot),
            archetype: info.archetype().map(Arc::from),
            transient: info.is_transient(),
            added,
        };
        Self {
            shell: Some(shell),
            serial: core.state.actors.serial_of(slot),
            values,
            _pin: None,
        }
    }

    pub fn of_object(core: &mut Core, key: Key, identities: &Identities) -> Option<Self> {
        let values = Values::of(
            &[(Member::Itself, core.state.objects.get(key).ok()?)],
            identities,
        );
        Some(Self {
            shell: None,
            serial: 0,
            values,
            _pin: core.state.objects.keep_alive(key),
        })
    }

    /// The references in the level's archetypes, which are all of them that can change. `None` if
    /// there are none.
    pub fn of_archetypes(core: &Core, identities: &Identities) -> Option<Self> {
        let references = core.preset_references(core.state.levels.persistent());
        let links: Vec<_> = references.map(|it| Link::of(it, identities)).collect();
        (!links.is_empty()).then(|| Self {
            shell: None,
            serial: 0,
            values: Values {
                links,
                ..Values::default()
            },
            _pin: None,
        })
    }

    /// The inverse of [`of_archetypes`](Self::of_archetypes).
    pub fn put_archetypes(&self, core: &mut Core, actors: &FxHashMap<Identity, ActorId>) {
        let mut links = self.values.links.iter();
        core.remap_presets(core.state.levels.persistent(), &mut |old| {
            links.next().map_or(old, |link| link.resolve(actors))
        });
    }

    /// The objects that its values refer to.
    pub fn objects(&self) -> impl Iterator<Item = Key> {
        self.values.links.iter().filter_map(|link| match link {
            Link::Fixed(Reference::Object(key)) => Some(*key),
            _ => None,
        })
    }

    /// Whether both say the same, wherever they stand in the order of arrival.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.shell == other.shell && self.values.is_same_as(&other.values)
    }

    pub fn is_identical_to(&self, other: &Self) -> bool {
        self.serial == other.serial && self.is_same_as(other)
    }

    /// Sets each property that is not as it was in `current`, which shows the same actor or object
    /// now. The others are left alone, with whatever serde skips in them.
    pub fn put_values(
        &self,
        core: &mut Core,
        target: Reference,
        current: Option<&Self>,
        actors: &FxHashMap<Identity, ActorId>,
    ) {
        let values = &self.values;
        let mut references = References::new(Directory::default());
        references
            .unnamed
            .extend(values.links.iter().map(|link| link.resolve(actors)));
        references.copied_classes.clone_from(&values.classes);
        let current = current
            .map(|it| &it.values)
            .filter(|it| (&it.links, &it.classes) == (&values.links, &values.classes));
        for &(member, property, node) in &values.nodes {
            let node = values.tape.node(node);
            let is_as_wanted = |current: &Values| {
                current.nodes.iter().any(|&it| {
                    (it.0, it.1) == (member, property) && current.tape.node(it.2).is_same_as(node)
                })
            };
            let instance = match target {
                _ if !matches!(member, Member::Added(_)) && current.is_some_and(is_as_wanted) => {
                    continue;
                }
                Reference::Actor(key) => core
                    .slot_of(ActorId(key))
                    .and_then(|slot| core.member_mut(slot, member)),
                Reference::Object(key) => core.state.objects.get_mut(key),
            };
            if let Some(value) = instance
                .ok()
                .and_then(|instance| instance.value_mut(property))
                && let Err(error) = references.scope(|| value.read(node))
            {
                tracing::error!(
                    "a property could not be restored, as it does not read what it writes: {error}"
                );
            }
        }
    }
}

/// Equal by its bits, so that a NaN does not make an actor differ from itself.
pub(crate) struct Placement(pub Transform);

impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        let bits = |Self(it): &Self| {
            (
                it.translation.to_array().map(f32::to_bits),
                it.rotation.to_array().map(f32::to_bits),
                it.scale.to_array().map(f32::to_bits),
            )
        };
        bits(self) == bits(other)
    }
}

/// An actor's members, in the order in which a load's hooks run on them.
pub(crate) fn members(class: &Class, added: usize) -> impl Iterator<Item = Member> + use<> {
    let declared = class
        .components()
        .iter()
        .map(|field| field.array_len().unwrap_or(1))
        .sum();
    (0..declared)
        .map(Member::Declared)
        .chain((0..added).map(Member::Added))
        .chain([Member::Itself])
}
