//! One property as text, with the names that its world has now.

use std::sync::Arc;

use super::MAX_ENTRIES;
use crate::reflect::value::{Item, Node, Tape, ValueError, ValueErrorKind, parse};
use crate::reflect::{
    Directory, EntryIndex, NameIndex, PropertyValue, Reference, References, Target,
};
#[cfg(feature = "engine")]
use crate::stage::{AccessOps, Stage};
use crate::stage::{Core, LevelIndex};

/// A text that has been found to be a value of some property's type.
pub(super) struct Parsed {
    tape: Tape,
    references: References,
}

impl Parsed {
    pub fn apply(&mut self, value: &mut dyn PropertyValue) -> Result<(), ValueError> {
        self.references.scope(|| value.read(self.tape.root()))
    }
}

/// The text of a value, once `name` has said what each of its references is called.
pub(super) fn to_text(
    value: &dyn PropertyValue,
    mut references: References,
    name: impl Fn(Reference) -> Option<String>,
) -> Result<String, ValueError> {
    let mut found = References::tracing();
    found.scope(|| value.trace())?;
    found.unnamed.sort_unstable();
    found.unnamed.dedup();
    let mut tombstones = (1..).map(Directory::tombstone_name);
    for &reference in &found.unnamed {
        references.names.extend(
            name(reference)
                .or_else(|| tombstones.next())
                .map(|name| (reference, name)),
        );
    }
    let mut tape = Tape::default();
    references.scope(|| value.write(&mut tape))?;
    Ok(tape.root().to_text())
}

impl Core {
    pub(crate) fn text_of(&self, value: &dyn PropertyValue) -> Result<String, ValueError> {
        to_text(value, self.directory(), |reference| match reference {
            Reference::Actor(key) => Some(
                self.state
                    .actors
                    .name_of(self.arena().resolve(key)?)
                    .into_owned(),
            ),
            Reference::Object(key) => Some(self.state.objects.describe(key)?.2),
        })
    }

    /// Reads `text` as a value like `like`, preferring the names of `level`. Text that is no such
    /// value as it stands is tried again as if it were in quotes.
    pub(super) fn parse_value(
        &self,
        level: LevelIndex,
        text: &str,
        like: &dyn PropertyValue,
        tombstones: crate::storage::Key,
    ) -> Result<Parsed, ValueError> {
        let attempt = |tape: Tape| {
            let mut parsed = Parsed {
                references: self.directory(),
                tape,
            };
            parsed.references.tombstones = Some(tombstones);
            let mut outcome = Ok(());
            // Objects have no index by name, so they are searched only if they must be.
            for with_objects in [false, true] {
                self.index_names(
                    level,
                    parsed.tape.root(),
                    &mut parsed.references,
                    with_objects,
                );
                outcome = parsed.references.scope(|| like.check(parsed.tape.root()));
                if outcome.is_ok() {
                    break;
                }
            }
            outcome.map(|()| parsed)
        };
        let plain = parse(text, MAX_ENTRIES, 1).map_err(|errors| ValueError::of_syntax(&errors[0]));
        plain.and_then(attempt).or_else(|error| {
            if text.trim_start().starts_with('"') {
                return Err(error);
            }
            let mut quoted = Tape::default();
            quoted.push_text(Item::Str, text);
            attempt(quoted).map_err(|second| {
                if error.kind == ValueErrorKind::NeedsQuotes {
                    second
                } else {
                    error
                }
            })
        })
    }

    /// A directory that knows the actors that `value` names. A `thorough` one takes a search of the
    /// world, and also knows objects, and the other actors for "did you mean".
    #[cfg(feature = "engine")]
    pub(crate) fn directory_for(&self, value: Node<'_>, thorough: bool) -> References {
        let mut references = self.directory();
        self.index_names(
            self.state.levels.persistent(),
            value,
            &mut references,
            thorough,
        );
        if !thorough {
            return references;
        }
        for slot in Stage::of(self)
            .actors()
            .filter_map(|actor| self.slot_of(actor).ok())
        {
            let name = self.state.actors.name_of(slot).into();
            let at = EntryIndex::new(references.targets.len());
            Arc::make_mut(&mut references.index)
                .entry(name)
                .or_insert(at);
            references.targets.push(Some(Target {
                key: self.id_of(slot).0,
                class: self.state.actors.class_of(slot),
            }));
        }
        references
    }

    /// Tells the directory what the words of the value stand for.
    fn index_names(
        &self,
        level: LevelIndex,
        value: Node<'_>,
        references: &mut References,
        with_objects: bool,
    ) {
        let (mut index, mut targets) = (NameIndex::new(), Vec::new());
        for word in value.descendants().filter_map(|node| node.word()) {
            index.entry(word.into()).or_insert_with(|| {
                let slot = self
                    .state
                    .level(level)
                    .find(word)
                    .or_else(|| self.slot_of(self.all_named(word).next()?).ok());
                targets.push(slot.map(|slot| Target {
                    key: self.id_of(slot).0,
                    class: self.state.actors.class_of(slot),
                }));
                EntryIndex::new(targets.len() - 1)
            });
        }
        for key in self
            .state
            .objects
            .keys()
            .take(if with_objects { usize::MAX } else { 0 })
        {
            if let Some((class, _, name)) = self.state.objects.describe(key)
                && let Some(&at) = index.get(&*name)
            {
                targets[at.position()].get_or_insert(Target { key, class });
            }
        }
        index.retain(|_, at| targets[at.position()].is_some());
        (references.index, references.targets) = (Arc::new(index), targets);
    }
}
