//! Numbers in place of handles and ids, for values that no person reads.

use std::any::TypeId;

use rustc_hash::FxHashMap;

use super::Class;
use crate::storage::Key;

/// Followed by a position in a [`KeyTable`]. No level file holds one.
const NUMBERED: &str = "#key";

/// What a key stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum KeyKind {
    Actor,
    Object,
    Level,
    Timer,
}

/// What one number stands for.
#[derive(Clone, Copy)]
pub(crate) struct NumberedKey {
    pub kind: KeyKind,
    pub key: Key,
    /// That of a living actor or object, where a typed reference is to be checked against it.
    pub class: Option<&'static Class>,
}

/// The keys in the values of one saved game. A copy has one for its level ids and timer ids.
#[derive(Default)]
pub(crate) struct KeyTable {
    pub entries: Vec<NumberedKey>,
    numbers: FxHashMap<(KeyKind, Key), u32>,
}

impl KeyTable {
    /// For reading.
    pub fn of(entries: Vec<NumberedKey>) -> Self {
        Self {
            entries,
            ..Self::default()
        }
    }

    /// The number of a key. One that is new gets the next.
    pub fn number_of(&mut self, kind: KeyKind, key: Key) -> u32 {
        *self.numbers.entry((kind, key)).or_insert_with(|| {
            self.entries.push(NumberedKey {
                kind,
                key,
                class: None,
            });
            self.entries.len() as u32 - 1
        })
    }

    pub fn name_of(&mut self, kind: KeyKind, key: Key) -> String {
        let mut name = String::with_capacity(NUMBERED.len() + 10);
        name.push_str(NUMBERED);
        name.push_str(itoa::Buffer::new().format(self.number_of(kind, key)));
        name
    }

    /// The number in a name that [`name_of`](Self::name_of) has given.
    pub fn number_in(name: &str) -> Option<usize> {
        name.strip_prefix(NUMBERED)?.parse().ok()
    }

    /// The key that `name` stands for, which must be of `kind` and, if one is given, of `class`.
    /// `None` if it is no name from this table.
    pub fn resolve(
        &self,
        name: &str,
        kind: KeyKind,
        class: Option<(TypeId, &'static str)>,
    ) -> Option<Result<Key, String>> {
        let entry = self.entries.get(Self::number_in(name)?)?;
        Some(match (entry.class, class) {
            _ if entry.kind != kind => Err(format!(
                "it refers to {}, but {} is needed here",
                entry.kind.noun(),
                kind.noun()
            )),
            (Some(actual), Some((id, wanted))) if actual.id() != id => Err(format!(
                "it refers to a `{}`, but a `{wanted}` is needed here",
                actual.name()
            )),
            _ => Ok(entry.key),
        })
    }
}

impl KeyKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Actor => "an actor",
            Self::Object => "an object",
            Self::Level => "a level",
            Self::Timer => "a timer",
        }
    }
}
