//! The structure of a level file: all that can be checked without knowing any class.

use std::sync::Arc;

use super::problems::{Problems, problem};
use crate::level::{FORMAT, MAX_ADDED_COMPONENTS};
use crate::reflect::value::{GroupKind, Node, Tape, ValueError, read};
use crate::reflect::{LoadProblem, NameIndex, closest};
use crate::stage::{Transform, check_name};

const LEVEL_KEYS: [&str; 5] = ["format", "versions", "archetypes", "objects", "actors"];
/// Objects take the first two, and archetypes the first three.
const ENTRY_KEYS: [&str; 11] = [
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
];

/// Numbers are nodes of the level's tape, unless they say otherwise.
#[derive(Default)]
pub(crate) struct Outline {
    pub versions: Vec<(u32, u32)>,
    /// Archetypes, then objects, then actors, each in the order of the file.
    pub entries: Vec<Entry>,
    /// Positions in `entries`. Objects and actors share their names; archetypes have their own.
    pub names: Arc<NameIndex>,
    pub archetypes: NameIndex,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EntryKind {
    Archetype,
    Object,
    Actor,
}

pub(crate) struct Entry {
    pub kind: EntryKind,
    #[cfg_attr(not(feature = "editor"), expect(dead_code))]
    pub node: u32,
    pub name: Option<u32>,
    pub class: u32,
    pub properties: Option<u32>,
    /// For a copied actor, in place of `properties`: a list of all its values.
    pub values: Option<u32>,
    pub components: Option<u32>,
    pub transform: Transform,
    pub owner: Option<u32>,
    pub instigator: Option<u32>,
    /// `Some(None)` takes the class's life span away.
    pub life_span: Option<Option<f32>>,
    pub constructed: bool,
    pub constructed_by: Option<u32>,
    pub constructed_components: Option<u32>,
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
    pub fn bare_actor(class: u32) -> Self {
        Self {
            kind: EntryKind::Actor,
            node: class,
            name: None,
            class,
            properties: None,
            values: None,
            components: None,
            transform: Transform::IDENTITY,
            owner: None,
            instigator: None,
            life_span: None,
            constructed: false,
            constructed_by: None,
            constructed_components: None,
        }
    }
    /// What a message calls it.
    pub fn label(&self, tape: &Tape) -> (&'static str, String) {
        let word = |node| tape.node(node).word().unwrap_or_default().to_owned();
        self.name.map_or_else(
            || ("unnamed", word(self.class)),
            |name| (self.kind.word(), word(name)),
        )
    }
}

impl Outline {
    pub fn of(tape: &Tape, problems: &mut Problems) -> Self {
        let mut reader = Reader {
            outline: Self::default(),
            names: NameIndex::new(),
            problems,
        };
        reader.level(tape.root());
        Self {
            names: Arc::new(reader.names),
            ..reader.outline
        }
    }
}

struct Reader<'p> {
    outline: Outline,
    names: NameIndex,
    problems: &'p mut Problems,
}

impl Reader<'_> {
    fn level(&mut self, node: Node<'_>) {
        // A newer format may have keys that this one does not, so it is all that gets reported.
        let format = node
            .untagged()
            .entries()
            .find(|(key, _)| key.word() == Some("format"));
        if let Some((_, format)) = format
            && self.problems.check(read_format(format)).is_none()
        {
            return;
        }
        let Some([format, versions, archetypes, objects, actors]) =
            self.fields(node, "Level", &LEVEL_KEYS)
        else {
            return;
        };
        self.require(format, node, &format!("format: {FORMAT}"));
        for (class, version) in self.map(versions) {
            let number = read::<std::num::NonZeroU32>(version);
            self.outline.versions.extend(
                self.problems
                    .check(number)
                    .map(|it| (class.index(), it.get())),
            );
        }
        for (kind, map) in [
            (EntryKind::Archetype, archetypes),
            (EntryKind::Object, objects),
        ] {
            for (name, entry) in self.map(map) {
                self.entry(kind, Some(name), entry);
            }
        }
        let Some(actors) = self.require(actors, node, "actors: [..]") else {
            return;
        };
        let Some((GroupKind::List, count)) = actors.group() else {
            return self
                .problems
                .add(ValueError::expected("a list of actors in `[ ]`", actors));
        };
        self.outline.entries.reserve_exact(count);
        self.names.reserve(count);
        actors
            .children()
            .for_each(|actor| self.entry(EntryKind::Actor, None, actor));
    }

    fn entry(&mut self, kind: EntryKind, name: Option<Node<'_>>, node: Node<'_>) {
        if self.problems.is_full() {
            return;
        }
        let first_problem = self.problems.len();
        let (tag, known) = match kind {
            EntryKind::Archetype => ("Archetype", &ENTRY_KEYS[..3]),
            EntryKind::Object => ("Object", &ENTRY_KEYS[..2]),
            EntryKind::Actor => ("Actor", &ENTRY_KEYS[..]),
        };
        let Some(fields) = self.fields::<11>(node, tag, known) else {
            return;
        };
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
        ] = fields;
        let name = name.or(own_name.and_then(Node::optional));
        let class = self.require(class, node, "class: \"..\"");
        let entry = Entry {
            kind,
            node: node.index(),
            name: self.word(name),
            class: self.word(class).unwrap_or_default(),
            properties: self.properties(properties),
            values: None,
            components: self.components(components),
            transform: self.value(transform, read_transform).unwrap_or_default(),
            owner: self.word(owner.and_then(Node::optional)),
            instigator: self.word(instigator.and_then(Node::optional)),
            life_span: life_span.map(|node| self.value(Some(node), read_life_span)),
            constructed: self
                .value(constructed, |node| Ok(read(node)?))
                .unwrap_or(false),
            constructed_by: self.word(constructed_by.and_then(Node::optional)),
            constructed_components: self.value(constructed_components, |node| {
                Ok(read::<Vec<String>>(node).map(|_| node.index())?)
            }),
        };
        if let Some(name) = name {
            self.index(kind, name);
            self.problems.name_entry(first_problem, || {
                (kind.word(), name.word().unwrap_or_default().into())
            });
        }
        self.outline.entries.push(entry);
    }

    fn index(&mut self, kind: EntryKind, node: Node<'_>) {
        let Some(name) = node.word() else { return };
        let index = if kind == EntryKind::Archetype {
            &mut self.outline.archetypes
        } else {
            &mut self.names
        };
        if let Err(error) = check_name(name) {
            self.problems.add(problem(node, error));
        } else if index
            .insert(name.into(), self.outline.entries.len() as u32)
            .is_some()
        {
            self.problems.add(problem(
                node,
                "an earlier actor or object has this name; rename one",
            ));
        }
    }

    /// The values of a struct, in the order of `known`.
    fn fields<'t, const N: usize>(
        &mut self,
        node: Node<'t>,
        tag: &str,
        known: &[&str],
    ) -> Option<[Option<Node<'t>>; N]> {
        let group = if node.tag() == Some(tag) {
            node.untagged()
        } else {
            node
        };
        if !matches!(
            group.group(),
            Some((GroupKind::Struct | GroupKind::Map, _) | (GroupKind::Tuple, 0))
        ) {
            let tag = if tag == "Level" { tag } else { "" };
            self.problems.add(ValueError::expected(
                format_args!("`{tag}({}: .., ..)`", known[0]),
                node,
            ));
            return None;
        }
        let mut fields = [None; N];
        for (key, value) in group.entries() {
            let word = key.word();
            match known.iter().position(|&known| word == Some(known)) {
                Some(at) => fields[at] = Some(value),
                None if self.problems.is_full() => break,
                None => {
                    let word = key.word().map_or_else(|| key.to_text(), str::to_owned);
                    let is_far = closest(&word, known.iter().copied()).is_none();
                    let is_placement = matches!(
                        &*word,
                        "translation" | "rotation" | "scale" | "at" | "position" | "location"
                    );
                    let error = if is_placement && known.contains(&"transform") {
                        ValueError::new(format_args!(
                            "unknown key `{word}`; an actor is placed with `transform: (translation: (x, y, z))`"
                        ))
                    } else if is_far && known.contains(&"properties") {
                        ValueError::new(format_args!(
                            "unknown key `{word}`; a property goes in `properties: {{ \"{word}\": .. }}`"
                        ))
                    } else {
                        ValueError::unknown("key", &word, known)
                    };
                    self.problems.add(error.at(key));
                }
            }
        }
        Some(fields)
    }

    fn require<'t>(
        &mut self,
        field: Option<Node<'t>>,
        parent: Node<'_>,
        form: &str,
    ) -> Option<Node<'t>> {
        self.problems
            .check(field.ok_or_else(|| problem(parent, format_args!("`{form}` is missing here"))))
    }

    /// A field that may be left out, be `None`, or have `Some(..)` around it.
    fn value<T>(
        &mut self,
        field: Option<Node<'_>>,
        read: impl FnOnce(Node<'_>) -> Result<T, LoadProblem>,
    ) -> Option<T> {
        self.problems.check(read(field?.optional()?))
    }

    #[inline]
    fn word(&mut self, node: Option<Node<'_>>) -> Option<u32> {
        let node = node?;
        let word = node
            .word()
            .ok_or_else(|| ValueError::expected("a name in double quotes", node));
        self.problems.check(word).map(|_| node.index())
    }

    /// A map whose keys are all names.
    fn checked_map<'t>(&mut self, field: Option<Node<'t>>) -> Option<Node<'t>> {
        let node = field?.optional()?;
        if !matches!(
            node.group(),
            Some((GroupKind::Map | GroupKind::Struct, _) | (GroupKind::Tuple, 0))
        ) {
            self.problems.add(ValueError::expected(
                "a map such as `{ \"name\": .. }`",
                node,
            ));
            return None;
        }
        node.entries()
            .all(|(key, _)| self.word(Some(key)).is_some())
            .then_some(node)
    }

    fn map<'t>(
        &mut self,
        field: Option<Node<'t>>,
    ) -> impl Iterator<Item = (Node<'t>, Node<'t>)> + use<'t> {
        self.checked_map(field).into_iter().flat_map(Node::entries)
    }

    fn properties(&mut self, field: Option<Node<'_>>) -> Option<u32> {
        self.checked_map(field).map(Node::index)
    }

    fn components(&mut self, field: Option<Node<'_>>) -> Option<u32> {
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

fn read_format(node: Node<'_>) -> Result<(), LoadProblem> {
    match read::<u64>(node)? {
        0 => Err(problem(node, "there is no format 0; the first is 1")),
        format if format > FORMAT.into() => Err(problem(
            node,
            format_args!(
                "the file has format {format}, and this program reads up to {FORMAT}; update it"
            ),
        )),
        _ => Ok(()),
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

fn read_life_span(node: Node<'_>) -> Result<f32, LoadProblem> {
    let seconds = Some(read::<f32>(node)?).filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or_else(|| {
        problem(
            node,
            "a life span is a finite number of seconds that is not negative, or `None`",
        )
    })
}
