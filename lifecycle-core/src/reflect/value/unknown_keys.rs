//! Finds the unknown keys that serde ignores without an error.
//!
//! Flattened, untagged and internally tagged types buffer their input, and then skip the keys that
//! they do not know without telling the reader. To find those, the value that was read is written
//! again, and each key that is missing from the output is read once more with an invalid value.
//! If deserializing still succeeds, the key was ignored. An alias is missing from the output too,
//! but its invalid value causes an error.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::read::{Read, ReadState};
use super::{GroupKind, Node, NodeIndex, Tape, ValueError, write};

/// Each try reads the whole value again, so there is a bound on them.
const MAX_TRIES: usize = 64;

impl Node<'_> {
    /// Reads a `T`, and refuses any key in it that the type does not use.
    pub(crate) fn read_strictly<T: Serialize + DeserializeOwned>(self) -> Read<T> {
        let state = ReadState::default();
        let value = state.read::<T>(self)?;
        let untyped = state.untyped.into_inner();
        if !untyped.is_empty()
            && self.descendants().any(Node::is_keyed)
            && let Some(kept) = written(&value)
        {
            self.refuse_unknown_keys(&kept, untyped, &|state| {
                written(&state.read::<T>(self).ok()?)
            })?;
        }
        Ok(value)
    }

    fn refuse_unknown_keys(
        self,
        kept: &Tape,
        mut untyped: Vec<NodeIndex>,
        reread: &dyn Fn(&ReadState) -> Option<Tape>,
    ) -> Read<()> {
        untyped.sort_unstable();
        let mut search = Search {
            untyped,
            seen: HashSet::new(),
            suspects: Vec::new(),
        };
        search.compare(self, Some(kept.root()));
        for Suspect {
            word,
            key,
            value,
            siblings,
        } in search.suspects
        {
            // An untagged enum that minds moves on to another variant, which has other keys.
            if reread(&ReadState::with_invalid(value))
                .is_some_and(|again| again.end() == kept.end())
            {
                return Err(ValueError::unknown("key", word, &siblings).at(key));
            }
        }
        Ok(())
    }

    fn is_keyed(self) -> bool {
        matches!(self.group(), Some((GroupKind::Struct | GroupKind::Map, _)))
    }

    /// What is inside any `Some(..)`, name and lone parentheses, which one side may have left out.
    fn unwrapped(self) -> Self {
        let group = self.untagged();
        group.only_child().map_or(group, Self::unwrapped)
    }
}

fn written<T: Serialize>(value: &T) -> Option<Tape> {
    let mut tape = Tape::default();
    write(value, &mut tape).ok().map(|()| tape)
}

/// A key that has not come back.
struct Suspect<'t> {
    word: &'t str,
    key: Node<'t>,
    value: Node<'t>,
    /// The keys that have come back in its place.
    siblings: Vec<&'t str>,
}

struct Search<'t> {
    /// Sorted. The reader has checked the key of any other value.
    untyped: Vec<NodeIndex>,
    /// One try stands for all keys of the same name among the same siblings.
    seen: HashSet<(&'t str, Vec<&'t str>)>,
    suspects: Vec<Suspect<'t>>,
}

impl<'t> Search<'t> {
    /// Walks what was given and what has come back side by side.
    fn compare(&mut self, given: Node<'t>, kept: Option<Node<'t>>) {
        let (given, kept) = (given.unwrapped(), kept.map(Node::unwrapped));
        if !given.is_keyed() {
            let mut kept = kept.into_iter().flat_map(Node::children);
            return given
                .children()
                .for_each(|child| self.compare(child, kept.next()));
        }
        let kept = kept.filter(|it| it.is_keyed());
        let entries = || {
            let entries = kept.into_iter().flat_map(Node::entries);
            entries.filter_map(|(key, value)| Some((key.word()?, value)))
        };
        let by_word: HashMap<_, _> = entries().collect();
        for (key, value) in given.entries() {
            let partner = key.word().and_then(|word| by_word.get(word).copied());
            if let (Some(word), None) = (key.word(), partner)
                && self.suspects.len() < MAX_TRIES
                && self.untyped.binary_search(&value.index()).is_ok()
            {
                let siblings: Vec<_> = entries().map(|(word, _)| word).take(MAX_TRIES).collect();
                if self.seen.insert((word, siblings.clone())) {
                    self.suspects.push(Suspect {
                        word,
                        key,
                        value,
                        siblings,
                    });
                }
            }
            self.compare(value, partner);
        }
    }
}
