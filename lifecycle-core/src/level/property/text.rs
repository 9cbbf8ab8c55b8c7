//! Turns a property's value, or a part of it, into text and back. In the text, a reference is the
//! name that its target has at that moment.

use super::path::PropertyPath;
use super::place::Place;
use super::steps::quoted;
use crate::level::MAX_ENTRIES;
use crate::reflect::value::{GroupKind, Node, Tape, ValueError, ValueErrorKind, parse};
use crate::reflect::{Directory, DirectoryMode, PropertyValue, Reference, References};
use crate::stage::{Core, LevelIndex, PropertyError};
use crate::storage::Key;

/// The name of a field that no type has. Only a map with free keys accepts it.
const NO_FIELD: &str = "\0";

/// A whole value that is known to fit the type of some property.
pub(in crate::level) struct ParsedValue {
    pub(super) tape: Tape,
    pub(super) references: References,
}

impl ParsedValue {
    pub fn apply(&mut self, value: &mut dyn PropertyValue) -> Result<(), ValueError> {
        self.references.scope(|| value.read(self.tape.root()))
    }

    /// The value as one of its own, of the type of `like`.
    pub fn build(
        &mut self,
        like: &dyn PropertyValue,
    ) -> Result<Box<dyn PropertyValue>, ValueError> {
        self.references
            .scope(|| like.read_another(self.tape.root()))
    }
}

/// What the names in a text are looked up with.
#[derive(Clone, Copy)]
pub(in crate::level) struct NameScope {
    /// An actor of this level is preferred to one of the same name in another.
    pub level: LevelIndex,
    /// What `#dead1` and its like stand for, from `Core::new_tombstones`.
    pub tombstones: Key,
}

/// Each reference in `value` with its name. One for which `name_of` has none is dead, and gets the
/// name of a tombstone.
pub(crate) fn named_references(
    value: &dyn PropertyValue,
    mut name_of: impl FnMut(Reference) -> Option<String>,
) -> Result<Vec<(Reference, String)>, ValueError> {
    let mut found = References::tracing();
    found.scope(|| value.trace())?;
    found.unnamed.sort_unstable();
    found.unnamed.dedup();
    let mut dead = 0;
    let named = found.unnamed.iter().map(|&reference| {
        let name = name_of(reference).unwrap_or_else(|| {
            dead += 1;
            Directory::tombstone_name(dead)
        });
        (reference, name)
    });
    Ok(named.collect())
}

/// Writes a value with its references called as `name_of` says.
pub(crate) fn write_with_names(
    value: &dyn PropertyValue,
    mut references: References,
    name_of: impl FnMut(Reference) -> Option<String>,
) -> Result<Tape, ValueError> {
    references.names.extend(named_references(value, name_of)?);
    let mut tape = Tape::default();
    references.scope(|| value.write(&mut tape))?;
    Ok(tape)
}

/// Gives `text` to `read` as a value. If that fails, it tries again as if the text were in quotes.
fn read_text<T>(
    text: &str,
    mut read: impl FnMut(Node<'_>) -> Result<T, ValueError>,
) -> Result<T, ValueError> {
    let parsed = parse(text, MAX_ENTRIES, 1).map_err(|errors| ValueError::of_syntax(&errors[0]));
    parsed.and_then(|tape| read(tape.root())).or_else(|error| {
        if text.trim_start().starts_with('"') {
            return Err(error);
        }
        read(quoted(text).root()).map_err(|as_string| match error.kind {
            ValueErrorKind::NeedsQuotes => as_string,
            _ => error,
        })
    })
}

impl Core {
    /// A whole value as text.
    #[cfg(feature = "editor")]
    pub(crate) fn text_of(&self, value: &dyn PropertyValue) -> Result<String, ValueError> {
        let tape = write_with_names(value, self.directory(), |it| self.name_of_target(it))?;
        Ok(tape.root().to_text())
    }

    /// What `path` leads to, as text. `value` is that of its property.
    pub(super) fn text_at(
        &self,
        path: &PropertyPath<'_>,
        value: &dyn PropertyValue,
    ) -> Result<String, PropertyError> {
        let tape = write_with_names(value, self.directory(), |it| self.name_of_target(it))
            .map_err(|error| path.bad_value(error))?;
        match Place::find(tape.root(), path, &|_| None)? {
            Place::Present(node) => Ok(node.to_text()),
            Place::Absent { error, .. } => Err(error),
        }
    }

    /// The value that a property gets when `text` is put at `path`. `current` is the one it has.
    pub(in crate::level) fn parse_value(
        &self,
        scope: NameScope,
        path: &PropertyPath<'_>,
        text: &str,
        current: &dyn PropertyValue,
    ) -> Result<ParsedValue, PropertyError> {
        let mut references = self.directory();
        references.tombstones = Some(scope.tombstones);
        let tape = if path.inner.is_empty() {
            let read = |value: Node<'_>| {
                self.check_with_names(scope.level, value, &mut references, || {
                    current.check(value)
                })?;
                let mut tape = Tape::default();
                tape.append(value);
                Ok(tape)
            };
            read_text(text, read).map_err(|error| path.bad_value(error))?
        } else {
            self.replace_part(scope.level, path, text, current, &mut references)?
        };
        Ok(ParsedValue { tape, references })
    }

    /// Writes `value` with its references numbered in `references`, and lists them with their names.
    pub(super) fn write_numbered(
        &self,
        value: &dyn PropertyValue,
        references: &mut References,
    ) -> Result<(Tape, Vec<(Reference, String)>), ValueError> {
        let mut named = named_references(value, |it| self.name_of_target(it))?;
        // A set is sorted as it is written, and its positions must be those that `text_at` sees.
        named.sort_by(|a, b| a.1.cmp(&b.1));
        references.mode = DirectoryMode::Copying;
        references.number_in_order(named.iter().map(|(reference, _)| *reference));
        let mut tape = Tape::default();
        references.scope(|| value.write(&mut tape))?;
        Ok((tape, named))
    }

    /// Writes `current` with `text` in place of one part. The references in all the rest are
    /// numbered in `references`, as a name could lead to another target, or to none.
    fn replace_part(
        &self,
        level: LevelIndex,
        path: &PropertyPath<'_>,
        text: &str,
        current: &dyn PropertyValue,
        references: &mut References,
    ) -> Result<Tape, PropertyError> {
        let bad_value = |error| path.bad_value(error);
        let (old, named) = self
            .write_numbered(current, references)
            .map_err(bad_value)?;

        let name_of = |word: &str| Some(&*named.get(Directory::unnamed_position(word)?)?.1);
        let place = Place::find(old.root(), path, &name_of)?;
        let mut key_is_refused = false;
        let mut fill = |place: &Place<'_>| {
            read_text(text, |part| {
                let tape = place.filled(old.root(), part);
                self.check_with_names(level, part, references, || current.check(tape.root()))
                    .inspect_err(|error| {
                        let word = error.node.and_then(|node| tape.node(node).word());
                        key_is_refused |=
                            matches!(place, Place::Absent { field, .. } if word == Some(field));
                    })?;
                Ok(tape)
            })
        };
        let filled = fill(&place);
        let Place::Absent { parent, error, .. } = place else {
            return filled.map_err(bad_value);
        };
        // A path adds a field that was left out, but no key to a map, where a typo would go unseen.
        // A struct with a flattened field is written as a map too, but refuses unknown keys.
        let is_unknown = if matches!(parent.group(), Some((GroupKind::Map, _))) {
            let any_key = Place::Absent {
                parent,
                field: NO_FIELD,
                error: error.clone(),
            };
            filled.is_err() || fill(&any_key).is_ok()
        } else {
            filled.is_err() && key_is_refused
        };
        if is_unknown {
            return Err(error);
        }
        filled.map_err(bad_value)
    }
}
