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
            && let Some(output) = written(&value)
        {
            self.refuse_unknown_keys(&output, untyped, &|state| {
                written(&state.read::<T>(self).ok()?)
            })?;
        }
        Ok(value)
    }

    fn refuse_unknown_keys(
        self,
        output: &Tape,
        mut untyped: Vec<NodeIndex>,
        reread: &dyn Fn(&ReadState) -> Option<Tape>,
    ) -> Read<()> {
        untyped.sort_unstable();
        let mut search = Search {
            untyped,
            seen: HashSet::new(),
            suspects: Vec::new(),
        };
        search.compare(self, Some(output.root()));
        for Suspect {
            word,
            key,
            value,
            siblings,
        } in search.suspects
        {
            // An untagged enum that does use the key may still succeed, as another variant. That
            // shows as an output of another length.
            if reread(&ReadState::with_invalid(value))
                .is_some_and(|again| again.end() == output.end())
            {
                return Err(ValueError::unknown("key", word, &siblings).at(key));
            }
        }
        Ok(())
    }

    fn is_keyed(self) -> bool {
        matches!(self.group(), Some((GroupKind::Struct | GroupKind::Map, _)))
    }

    /// The value without any `Some(..)`, tag or single parentheses, as the input may lack those.
    fn unwrapped(self) -> Self {
        let group = self.untagged();
        group.only_child().map_or(group, Self::unwrapped)
    }
}

fn written<T: Serialize>(value: &T) -> Option<Tape> {
    let mut tape = Tape::default();
    write(value, &mut tape).ok().map(|()| tape)
}

/// A key of the input that is missing from the output.
struct Suspect<'t> {
    word: &'t str,
    key: Node<'t>,
    value: Node<'t>,
    /// The keys that the output has in the same struct or map.
    siblings: Vec<&'t str>,
}

struct Search<'t> {
    /// The values that were read through `deserialize_any`, sorted. The reader has checked the keys
    /// of all others.
    untyped: Vec<NodeIndex>,
    /// Keys with the same name and the same siblings are tried only once.
    seen: HashSet<(&'t str, Vec<&'t str>)>,
    suspects: Vec<Suspect<'t>>,
}

impl<'t> Search<'t> {
    /// Walks the input and the output side by side, and collects the suspects.
    fn compare(&mut self, input: Node<'t>, output: Option<Node<'t>>) {
        let input = input.unwrapped();
        let output = output.map(Node::unwrapped);
        if !input.is_keyed() {
            let mut output = output.into_iter().flat_map(Node::children);
            return input
                .children()
                .for_each(|child| self.compare(child, output.next()));
        }
        let output = output.filter(|it| it.is_keyed());
        let entries = || {
            let entries = output.into_iter().flat_map(Node::entries);
            entries.filter_map(|(key, value)| Some((key.word()?, value)))
        };
        let by_word: HashMap<_, _> = entries().collect();
        for (key, value) in input.entries() {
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
