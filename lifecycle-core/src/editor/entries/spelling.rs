//! Decides whether two texts say the same value, and finds the smallest change from one to another.
//!
//! Only a property's type knows which strings are references, and which spellings are equal. So a
//! text is read as that type and written again, which gives its *plain form*. Each name is read as a
//! made-up key, so this works for actors that are gone, too.

use std::collections::{BTreeSet, HashMap};
use std::num::NonZeroU32;
use std::sync::Arc;

use super::table::Entries;
use crate::editor::text::{parse_piece, patch, replace_words};
use crate::reflect::value::{Node, Tape, ValueError};
use crate::reflect::{Class, Directory, EntryIndex, PropertyValue, Reference, Target};
use crate::stage::Core;
use crate::storage::Key;

/// The names that are changing, each with its new name and its entry's class.
pub(super) type Renames = HashMap<String, (String, &'static Class)>;

/// Reads and writes texts as values of one type.
pub(super) struct Spelling<'a> {
    pub core: &'a Core,
    pub entries: &'a Entries,
    /// Any value of the type.
    pub like: &'a dyn PropertyValue,
}

impl Spelling<'_> {
    /// A text that says `wanted`, and keeps as much of `old` as it can.
    pub fn spell(&self, old: Option<&str>, wanted: Node<'_>) -> Result<String, ValueError> {
        let plain = self.plain(wanted)?;
        let patched = old.and_then(|old| Some(patch(old, self.read(old)?.root(), plain.root())));
        first_that_says(|it| self.read(it), &plain, patched, wanted)
    }

    /// `old`, with its references renamed. No entry need have the old or the new names.
    pub fn rename(&self, old: &str, renames: &Renames) -> Result<String, ValueError> {
        let tape = parse_piece(old).unwrap_or_default();
        let before =
            self.plain_with(tape.root(), |word| renames.get(word).map(|it| (word, it.1)))?;
        let after = self.plain_with(tape.root(), |word| {
            renames.get(word).map(|it| (&*it.0, it.1))
        })?;
        if before.root().is_same_as(after.root()) {
            return Ok(old.to_owned());
        }
        let replaced = replace_words(old, &|word| Some(renames.get(word)?.0.clone()));
        let patched = patch(old, before.root(), after.root());
        let words = tape.root().descendants().filter_map(Node::word);
        let new_names: HashMap<_, _> = words
            .filter_map(|it| renames.get(it))
            .map(|(name, class)| (&**name, *class))
            .collect();
        let plain = |value: Node<'_>| {
            self.plain_with(value, |word| {
                new_names.get(word).map(|&class| (word, class))
            })
        };
        let read = |text: &str| plain(parse_piece(text)?.root()).ok();
        first_that_says(
            read,
            &plain(after.root())?,
            [replaced, patched],
            after.root(),
        )
    }

    /// The plain form of `text`, if it is a value of the type.
    pub fn read(&self, text: &str) -> Option<Tape> {
        self.plain(parse_piece(text)?.root()).ok()
    }

    fn plain(&self, value: Node<'_>) -> Result<Tape, ValueError> {
        self.plain_with(value, |_| None)
    }

    /// `special` gives the name to write for a word and the class of its target, where the entries
    /// do not.
    fn plain_with<'w>(
        &self,
        value: Node<'w>,
        special: impl Fn(&'w str) -> Option<(&'w str, &'static Class)>,
    ) -> Result<Tape, ValueError> {
        let made_up = |slot| Key {
            world: self.core.arena().world(),
            slot,
            generation: NonZeroU32::MIN,
        };
        let tombstones = made_up(Key::SLOTS);
        let mut directory = self.core.directory();
        directory.archetypes = Arc::clone(&self.entries.archetype_classes);
        directory.tombstones = Some(tombstones);
        // The keys sort as their names do, so a set of handles comes out in one order.
        for word in value
            .descendants()
            .filter_map(Node::word)
            .collect::<BTreeSet<_>>()
        {
            let listed = || {
                Some((
                    word,
                    self.entries
                        .get(self.entries.named(word)?)?
                        .composition
                        .class,
                ))
            };
            let (key, name) = if let Some(generation) = Directory::tombstone_number(word) {
                (
                    Key {
                        generation,
                        ..tombstones
                    },
                    word,
                )
            } else if let Some((name, class)) = special(word).or_else(listed) {
                let position = directory.targets.len();
                let key = made_up(position as u32);
                Arc::make_mut(&mut directory.index).insert(word.into(), EntryIndex::new(position));
                directory.targets.push(Some(Target { key, class }));
                (key, name)
            } else {
                continue;
            };
            let references = [Reference::Actor(key), Reference::Object(key)];
            directory
                .names
                .extend(references.map(|it| (it, name.to_owned())));
        }
        let mut tape = Tape::default();
        directory.scope(|| self.like.rewrite(value, &mut tape))?;
        Ok(tape)
    }
}

/// The first of `candidates` whose plain form, as `read` gives it, is `plain`, or else `whole` as it prints.
fn first_that_says(
    read: impl Fn(&str) -> Option<Tape>,
    plain: &Tape,
    candidates: impl IntoIterator<Item = String>,
    whole: Node<'_>,
) -> Result<String, ValueError> {
    let mut texts = candidates
        .into_iter()
        .chain(std::iter::once_with(|| whole.to_text()));
    texts
        .find(|text| read(text).is_some_and(|it| it.root().is_same_as(plain.root())))
        .ok_or_else(|| ValueError::new("its text would load as another value"))
}
