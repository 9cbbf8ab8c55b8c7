//! Reads the structure of a level, and checks all that does not depend on any class.

use std::sync::Arc;

use super::entry::{Entry, EntryKind};
use super::instance::InstanceEntry;
use super::problems::{Problems, problem};
use crate::level::FORMAT;
use crate::reflect::value::{GroupKind, Node, NodeIndex, Tape, ValueError, read};
use crate::reflect::{EntryIndex, LoadProblem, NameIndex, closest};
use crate::stage::check_name;

const LEVEL_KEYS: [&str; 6] = [
    "format",
    "versions",
    "archetypes",
    "objects",
    "actors",
    "imports",
];

/// Where everything is on a level's tape.
#[derive(Default)]
pub(crate) struct Outline {
    /// The name of each class in `versions`, with its version.
    pub versions: Vec<(NodeIndex, u32)>,
    /// The path of each file in `imports`.
    pub imports: Vec<NodeIndex>,
    /// One for each actor that has `prefab`, in the order of the file.
    pub instances: Vec<InstanceEntry>,
    /// Archetypes, then objects, then actors, each in the order of the file.
    pub entries: Vec<Entry>,
    /// The objects and actors that have a name. No two of them have the same.
    pub names: Arc<NameIndex>,
    /// An archetype may have the same name as an object or actor.
    pub archetypes: NameIndex,
    /// What is probably a mistake, but does not keep the level from loading.
    pub warnings: Problems,
}

impl Outline {
    #[inline]
    pub fn entry(&self, index: EntryIndex) -> &Entry {
        &self.entries[index.position()]
    }

    pub(super) fn read(tape: &Tape, problems: &mut Problems) -> Self {
        let mut reader = OutlineReader {
            outline: Self::default(),
            names: NameIndex::new(),
            format: FORMAT,
            problems,
        };
        reader.level(tape.root());
        Self {
            names: Arc::new(reader.names),
            ..reader.outline
        }
    }
}

pub(super) struct OutlineReader<'p> {
    pub outline: Outline,
    names: NameIndex,
    /// What the file says, or the newest if it does not.
    format: u32,
    pub problems: &'p mut Problems,
}

impl OutlineReader<'_> {
    fn level(&mut self, node: Node<'_>) {
        // A newer format may have keys that this one lacks, so only the format is reported.
        let format = node
            .untagged()
            .entries()
            .find(|(key, _)| key.word() == Some("format"));
        if let Some((_, format)) = format {
            match self.problems.check(read_format(format)) {
                Some(format) => self.format = format,
                None => return,
            }
        }
        let Some([format, versions, archetypes, objects, actors, imports]) =
            self.fields(node, "Level", &LEVEL_KEYS)
        else {
            return;
        };
        self.require(format, node, "format: 1");
        self.require_format_2("imports", imports);
        self.imports(imports);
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

    /// Checks the name of the entry that is about to be added, and records it.
    pub(super) fn add_name(&mut self, kind: EntryKind, node: Node<'_>) {
        let Some(name) = node.word() else { return };
        let index = if kind == EntryKind::Archetype {
            &mut self.outline.archetypes
        } else {
            &mut self.names
        };
        if let Err(error) = check_name(name) {
            self.problems.add(problem(node, error));
        } else if index
            .insert(name.into(), EntryIndex::new(self.outline.entries.len()))
            .is_some()
        {
            self.problems.add(problem(
                node,
                "an earlier actor or object has this name; rename one",
            ));
        }
    }

    /// The values of a struct, in the order of `known`.
    pub(super) fn fields<'t, const N: usize>(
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
            let first_key = if tag == "Override" {
                "properties"
            } else {
                known[0]
            };
            let tag = if tag == "Level" { tag } else { "" };
            self.problems.add(ValueError::expected(
                format_args!("`{tag}({first_key}: .., ..)`"),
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

    /// Reports `key`, which came with format 2, if it has a value in a file of format 1.
    #[inline]
    pub(super) fn require_format_2(&mut self, key: &str, value: Option<Node<'_>>) {
        if let Some(value) = value
            && self.format < 2
        {
            let message = format_args!("`{key}` is a key of format 2; write `format: 2`");
            self.problems.add(problem(value, message));
        }
    }

    /// Reports a field that is missing from `parent`, showing it as `form`.
    pub(super) fn require<'t>(
        &mut self,
        field: Option<Node<'t>>,
        parent: Node<'_>,
        form: &str,
    ) -> Option<Node<'t>> {
        self.problems
            .check(field.ok_or_else(|| problem(parent, format_args!("`{form}` is missing here"))))
    }

    /// A field that may be left out, be `None`, or have `Some(..)` around it.
    pub(super) fn value<T>(
        &mut self,
        field: Option<Node<'_>>,
        read: impl FnOnce(Node<'_>) -> Result<T, LoadProblem>,
    ) -> Option<T> {
        self.problems.check(read(field?.optional()?))
    }

    /// A field that must be a name.
    #[inline]
    pub(super) fn word(&mut self, node: Option<Node<'_>>) -> Option<NodeIndex> {
        let node = node?;
        let word = node
            .word()
            .ok_or_else(|| ValueError::expected("a name in double quotes", node));
        self.problems.check(word).map(|_| node.index())
    }

    /// A map whose keys are all names.
    pub(super) fn checked_map<'t>(&mut self, field: Option<Node<'t>>) -> Option<Node<'t>> {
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

    pub(super) fn map<'t>(
        &mut self,
        field: Option<Node<'t>>,
    ) -> impl Iterator<Item = (Node<'t>, Node<'t>)> + use<'t> {
        self.checked_map(field).into_iter().flat_map(Node::entries)
    }
}

fn read_format(node: Node<'_>) -> Result<u32, LoadProblem> {
    match read::<u64>(node)? {
        0 => Err(problem(node, "there is no format 0; the first is 1")),
        format if format > FORMAT.into() => Err(problem(
            node,
            format_args!(
                "the file has format {format}, and this program reads up to {FORMAT}; update it"
            ),
        )),
        format => Ok(format as u32),
    }
}
