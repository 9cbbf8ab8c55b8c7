//! One archetype, object or actor of a level, and the keys that it may have.

use std::ops::RangeInclusive;

use super::outline::OutlineReader;
use super::problems::problem;
use crate::level::MAX_ADDED_COMPONENTS;
use crate::level::snapshot::{Attributes, Composition, ExactTransform, LifeSpan};
use crate::reflect::LoadProblem;
use crate::reflect::value::{Node, NodeIndex, Tape, read};
use crate::stage::Transform;

/// The keys of an actor. An object may have the first two, and an archetype the first three.
const ENTRY_KEYS: [&str; 21] = [
    "class",
    "properties",
    "components",
    "name",
    "transform",
    "owner",
    "instigator",
    "life_span",
    "constructed",
    "constructed_by",
    "constructed_components",
    "parent",
    "destroy_with_parent",
    "attached_by",
    "attach_order",
    "tags",
    "removed_tags",
    "constructed_tags",
    "folder",
    "prefab",
    "overrides",
];

/// How many of [`ENTRY_KEYS`] format 1 has. The others came with format 2.
const FORMAT_1_KEYS: usize = 11;

/// Whether a file with this entry needs format 2.
#[cfg(feature = "editor")]
pub(crate) fn has_key_of_format_2(entry: Node<'_>) -> bool {
    let mut keys = entry.untagged().entries().filter_map(|(key, _)| key.word());
    keys.any(|key| ENTRY_KEYS[FORMAT_1_KEYS..].contains(&key))
}

/// The lengths of a rotation that get no warning. Rounding, and drift from many small turns, stay
/// within them. Degrees that were typed in place of a quaternion do not.
const ROTATION_LENGTHS: RangeInclusive<f64> = 0.8..=1.25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EntryKind {
    Archetype,
    Object,
    Actor,
}

/// Whether the keys of an entry describe something new, or change a member of an instance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EntryRole {
    Definition,
    Override,
}

/// An archetype, object or actor on a level's tape.
pub(crate) struct Entry {
    pub kind: EntryKind,
    /// `None` for an actor that gets a generated name.
    pub name: Option<NodeIndex>,
    pub form: EntryForm,
    /// Only an actor's are used.
    pub attributes: Attributes<NodeIndex>,
}

/// How an entry gives its composition and its values.
pub(crate) enum EntryForm {
    /// With keys and names, as in a file. A load finds the [`Composition`] that they stand for.
    Keyed(KeyedEntry),
    /// An actor of a copy. The program that wrote it reads it, so it needs no keys.
    Copied {
        composition: Composition,
        /// A list with a value for each of the composition's [`fields`](Composition::fields).
        values: NodeIndex,
    },
}

/// The values of the keys whose meaning depends on the program's classes.
pub(crate) struct KeyedEntry {
    /// The whole entry.
    pub node: NodeIndex,
    /// The name of a class or an archetype. An instance has the path of its prefab here, and an
    /// override the path of its member.
    pub class: NodeIndex,
    /// It has `prefab` in place of `class`.
    pub is_instance: bool,
    pub properties: Option<NodeIndex>,
    pub components: Option<NodeIndex>,
    pub constructed_components: Option<NodeIndex>,
}

impl EntryKind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Archetype => "archetype",
            Self::Object => "object",
            Self::Actor => "actor",
        }
    }
}

impl Entry {
    /// `None` for a copied actor.
    #[inline]
    pub fn keyed(&self) -> Option<&KeyedEntry> {
        match &self.form {
            EntryForm::Keyed(keyed) => Some(keyed),
            EntryForm::Copied { .. } => None,
        }
    }

    /// The node at which a problem with the entry as a whole is reported.
    #[inline]
    pub fn place(&self) -> NodeIndex {
        match self.form {
            EntryForm::Keyed(KeyedEntry { class, .. }) => class,
            EntryForm::Copied { values, .. } => values,
        }
    }

    /// What a message calls it: its kind and name or, without a name, its class.
    pub fn label(&self, tape: &Tape) -> (&'static str, String) {
        let word = |node| tape.node(node).word().unwrap_or_default().to_owned();
        self.name.map_or_else(
            || ("unnamed", word(self.place())),
            |name| (self.kind.word(), word(name)),
        )
    }
}

impl OutlineReader<'_> {
    /// Adds the entry at `node` to the outline. `name` is its key, for an archetype or object.
    pub(super) fn entry(&mut self, kind: EntryKind, name: Option<Node<'_>>, node: Node<'_>) {
        if let Some(entry) = self.read_entry(kind, EntryRole::Definition, name, node) {
            self.outline.entries.push(entry);
        }
    }

    pub(super) fn read_entry(
        &mut self,
        kind: EntryKind,
        role: EntryRole,
        name: Option<Node<'_>>,
        node: Node<'_>,
    ) -> Option<Entry> {
        if self.problems.is_full() {
            return None;
        }
        let first_problem = self.problems.len();
        let (tag, known) = match kind {
            EntryKind::Archetype => ("Archetype", &ENTRY_KEYS[..3]),
            EntryKind::Object => ("Object", &ENTRY_KEYS[..2]),
            EntryKind::Actor if role == EntryRole::Override => ("Override", &ENTRY_KEYS[..]),
            EntryKind::Actor => ("Actor", &ENTRY_KEYS[..]),
        };
        let fields = self.fields::<{ ENTRY_KEYS.len() }>(node, tag, known)?;
        for (key, value) in ENTRY_KEYS.iter().zip(&fields).skip(FORMAT_1_KEYS) {
            self.require_format_2(key, *value);
        }
        let [
            class,
            properties,
            components,
            own_name,
            transform,
            owner,
            instigator,
            life_span,
            constructed,
            constructed_by,
            constructed_components,
            parent,
            destroy_with_parent,
            attached_by,
            attach_order,
            tags,
            removed_tags,
            constructed_tags,
            folder,
            prefab,
            overrides,
        ] = fields;
        let parent = parent.and_then(Node::optional);
        let [attached_by, attach_order] =
            [("attached_by", attached_by), ("attach_order", attach_order)].map(|(key, value)| {
                let value = value?.optional()?;
                self.problems.check(needs_parent(key, value, parent))?;
                Some(value)
            });
        let name = name.or(own_name.and_then(Node::optional));
        let class = match role {
            EntryRole::Override => {
                self.check_override_keys(node);
                name
            }
            EntryRole::Definition if prefab.is_some() || overrides.is_some() => {
                self.instance(name, class, prefab, overrides)
            }
            EntryRole::Definition => self.require(class, node, "class: \"..\""),
        };
        let entry = Entry {
            kind,
            name: self.word(name),
            form: EntryForm::Keyed(KeyedEntry {
                node: node.index(),
                // Without a class the file is refused, so the stand-in is never read.
                class: self.word(class).unwrap_or(NodeIndex::ROOT),
                is_instance: prefab.is_some(),
                properties: self.checked_map(properties).map(Node::index),
                components: self.components(components),
                constructed_components: self.value(constructed_components, |node| {
                    Ok(read::<Vec<String>>(node).map(|_| node.index())?)
                }),
            }),
            attributes: Attributes {
                transform: ExactTransform(
                    self.value(transform, read_transform).unwrap_or_default(),
                ),
                parent: self.word(parent),
                destroy_with_parent: self
                    .value(destroy_with_parent, |node| {
                        read_destroy_with_parent(node, parent)
                    })
                    .unwrap_or(false),
                attached_by: self.word(attached_by),
                attach_order: self.value(attach_order, |node| Ok(read(node)?)),
                owner: self.word(owner.and_then(Node::optional)),
                instigator: self.word(instigator.and_then(Node::optional)),
                constructed_by: self.word(constructed_by.and_then(Node::optional)),
                life_span: life_span.map_or(LifeSpan::OfClass, |node| {
                    self.value(Some(node), read_life_span)
                        .map_or(LifeSpan::Unlimited, LifeSpan::from_seconds)
                }),
                labels: self.labels([tags, removed_tags, constructed_tags, folder]),
                transient: false,
                constructed: self
                    .value(constructed, |node| Ok(read(node)?))
                    .unwrap_or(false),
            },
        };
        if let Some(name) = name {
            if role == EntryRole::Definition {
                self.add_name(kind, name);
            }
            self.problems.name_entry(first_problem, || {
                (kind.word(), name.word().unwrap_or_default().into())
            });
        }
        if let Some(transform) = transform {
            self.check_rotation(&entry, transform);
        }
        Some(entry)
    }

    /// Warns of a rotation that would stretch or shrink what it turns. `transform` is the entry's.
    fn check_rotation(&mut self, entry: &Entry, transform: Node<'_>) {
        let rotation = entry.attributes.transform.0.rotation.to_array();
        let squares = rotation.map(|it| f64::from(it) * f64::from(it));
        let length = squares.iter().sum::<f64>().sqrt();
        let warnings = &mut self.outline.warnings;
        if ROTATION_LENGTHS.contains(&length) || warnings.is_full() {
            return;
        }
        let mut keys = transform.untagged().entries();
        let written = keys.find(|(key, _)| key.word() == Some("rotation"));
        let message = format_args!(
            "the rotation has the length {length:.2}, but must be a quaternion `(x, y, z, w)` of \
             length 1; `(0, 0, 0, 1)` is no turn, and `(0, 0, 0.707, 0.707)` is 90 degrees about z"
        );
        let first = warnings.len();
        warnings.add(problem(written.map_or(transform, |(key, _)| key), message));
        warnings.name_entry(first, || entry.label(transform.tape()));
    }

    fn components(&mut self, field: Option<Node<'_>>) -> Option<NodeIndex> {
        let map = self.checked_map(field)?;
        if map.entries().count() > MAX_ADDED_COMPONENTS {
            let message =
                format_args!("there are more components than the limit of {MAX_ADDED_COMPONENTS}");
            self.problems.add(problem(map, message));
            return None;
        }
        map.entries()
            .all(|(_, class)| self.word(Some(class)).is_some())
            .then_some(map.index())
    }
}

fn read_transform(node: Node<'_>) -> Result<Transform, LoadProblem> {
    let transform: Transform = read(node)?;
    if transform.is_finite() {
        Ok(transform)
    } else {
        Err(problem(node, "a transform holds only finite numbers"))
    }
}

fn read_destroy_with_parent(node: Node<'_>, parent: Option<Node<'_>>) -> Result<bool, LoadProblem> {
    match read(node)? {
        true => needs_parent("destroy_with_parent", node, parent).map(|()| true),
        false => Ok(false),
    }
}

/// Refuses a key that describes a link, in an entry that has none.
fn needs_parent(key: &str, value: Node<'_>, parent: Option<Node<'_>>) -> Result<(), LoadProblem> {
    let message = format_args!("`{key}` needs a parent; add `parent: \"..\"`");
    parent.map(drop).ok_or_else(|| problem(value, message))
}

fn read_life_span(node: Node<'_>) -> Result<f32, LoadProblem> {
    let seconds = Some(read::<f32>(node)?).filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or_else(|| {
        problem(
            node,
            "a life span is a finite number of seconds that is not negative, or `None`",
        )
    })
}
