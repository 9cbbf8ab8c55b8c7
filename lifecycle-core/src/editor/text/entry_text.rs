//! The text of one actor, object or archetype.

use std::fmt;

use super::group::Group;
use super::word_of;

/// The order in which new keys are added. It is that of a snapshot.
const KEY_ORDER: [&str; 9] = [
    "name",
    "class",
    "transform",
    "components",
    "owner",
    "instigator",
    "life_span",
    "constructed_by",
    "properties",
];

/// An entry whose keys can be read, set and removed. All else in it stays as it is.
pub(in crate::editor) struct EntryText(Group);

impl EntryText {
    /// `None` if `text` is not in brackets, which no entry of a file that has loaded is.
    pub fn parse(text: &str) -> Option<Self> {
        Group::parse(text).map(Self)
    }

    /// The text of the value under `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        Some(&self.0.members[self.0.position(key)?].value)
    }

    /// The value under `key`, if it is a string or name.
    pub fn word(&self, key: &str) -> Option<String> {
        word_of(self.get(key)?)
    }

    pub fn set(&mut self, key: &str, value: String) {
        if let Some(at) = self.0.position(key) {
            self.0.members[at].value = value;
            return;
        }
        let earlier = KEY_ORDER.iter().take_while(|&&it| it != key);
        let behind = earlier.filter_map(|it| self.0.position(it)).max();
        let key = self.0.key_for(key);
        self.0.insert(behind.map_or(0, |at| at + 1), &key, value);
    }

    /// Sets `key` to a name, unless it has that name in some spelling.
    pub fn set_word(&mut self, key: &str, word: &str) {
        if self.word(key).as_deref() != Some(word) {
            self.set(key, super::quoted(word));
        }
    }

    pub fn remove(&mut self, key: &str) {
        if let Some(at) = self.0.position(key) {
            self.0.remove(at);
        }
    }

    /// The map under `key`, such as `properties`. It is empty if the entry has none.
    pub fn map(&self, key: &str) -> Group {
        self.get(key)
            .and_then(Group::parse_optional)
            .unwrap_or_else(|| {
                let line = self.0.members.last().and_then(|it| it.line_start());
                Group::empty(['{', '}'], line)
            })
    }

    /// Changes the map under `key`. If that leaves it blank, the key goes.
    pub fn change_map<R>(&mut self, key: &str, change: impl FnOnce(&mut Group) -> R) -> R {
        let mut map = self.map(key);
        let before = map.members.clone();
        let result = change(&mut map);
        if map.members != before {
            match map.is_blank() {
                true => self.remove(key),
                false => self.set(key, map.to_string()),
            }
        }
        result
    }
}

impl fmt::Display for EntryText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
