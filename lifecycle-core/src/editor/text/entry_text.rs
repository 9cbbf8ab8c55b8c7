//! The text of one actor, object or archetype.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use super::group::Group;
use super::{parse_piece, word_of};
use crate::reflect::Directory;
use crate::reflect::value::{read, space_len, value_len};

/// The order in which new keys are added. It is that of a snapshot.
const KEY_ORDER: [&str; 16] = [
    "name",
    "class",
    "prefab",
    "parent",
    "destroy_with_parent",
    "transform",
    "tags",
    "removed_tags",
    "folder",
    "components",
    "owner",
    "instigator",
    "life_span",
    "constructed_by",
    "properties",
    "overrides",
];

/// An entry whose keys can be read, set and removed. All else in it stays as it is.
pub(in crate::editor) struct EntryText(Group);

impl EntryText {
    /// `None` if `text` is not in brackets, which no entry of a file that has loaded is.
    pub fn parse(text: &str) -> Option<Self> {
        Group::parse(text).map(Self)
    }

    /// The text of the value under `key`, without any `Some(..)` around it.
    pub fn get(&self, key: &str) -> Option<&str> {
        let value = &self.0.members[self.0.position(key)?].value;
        Some(&value[inside_some(value)])
    }

    /// The value under `key`, if it is a string or name.
    pub fn word(&self, key: &str) -> Option<String> {
        word_of(self.get(key)?)
    }

    /// The strings and names in the list under `key`.
    pub fn words(&self, key: &str) -> Vec<String> {
        let list = self.get(key).and_then(Group::parse_optional);
        let members = list.into_iter().flat_map(|it| it.members);
        members.filter_map(|it| word_of(&it.value)).collect()
    }

    /// Whether it has no key.
    pub fn is_empty(&self) -> bool {
        self.0.members.is_empty()
    }

    /// Whether it has neither a key nor a comment.
    pub fn is_blank(&self) -> bool {
        self.0.is_blank()
    }

    /// Sets each key that `other` has.
    pub fn copy_from(&mut self, other: &Self) {
        for member in &other.0.members {
            self.set(&member.key_word().unwrap_or_default(), member.value.clone());
        }
    }

    pub fn set(&mut self, key: &str, value: String) {
        if let Some(at) = self.0.position(key) {
            let old = &mut self.0.members[at].value;
            match &*value {
                "None" => *old = value,
                _ => old.replace_range(inside_some(old), &value),
            }
            return;
        }
        let earlier = KEY_ORDER.iter().take_while(|&&it| it != key);
        let behind = earlier.filter_map(|it| self.0.position(it)).max();
        let key = self.0.field_for(key);
        self.0.insert(behind.map_or(0, |at| at + 1), &key, value);
    }

    /// Sets `key` to a name, unless it has that name in some spelling.
    pub fn set_word(&mut self, key: &str, word: &str) {
        if self.word(key).as_deref() != Some(word) {
            self.set(key, super::quoted(word));
        }
    }

    /// Sets a key whose default is `false`. One that says so already stays.
    pub fn set_flag(&mut self, key: &str, is_set: bool) {
        let piece = self.get(key).and_then(parse_piece);
        let was_set = piece.is_some_and(|it| {
            it.root()
                .optional()
                .is_some_and(|it| matches!(read(it), Ok(true)))
        });
        match (was_set, is_set) {
            (false, true) => self.set(key, "true".to_owned()),
            (true, false) => self.remove(key),
            _ => {}
        }
    }

    /// Makes the list under `key` hold `words`. Those that it has keep their places and comments.
    pub fn set_words(&mut self, key: &str, words: &[impl AsRef<str>]) {
        let list = self.get(key).and_then(Group::parse_optional);
        let mut list = list.unwrap_or_else(|| Group::empty(['[', ']'], None));
        let before = list.members.clone();
        let mut missing: BTreeSet<_> = words.iter().map(AsRef::as_ref).collect();
        for at in (0..list.members.len()).rev() {
            if !word_of(&list.members[at].value).is_some_and(|it| missing.remove(&*it)) {
                list.remove(at);
            }
        }
        for word in missing {
            list.push("", super::quoted(word));
        }
        if list.members != before {
            self.set_group(key, &list);
        }
    }

    /// Removes `key`, unless it names nothing already.
    pub fn remove_word(&mut self, key: &str) {
        if self.word(key).is_some_and(|it| it != Directory::NULL_NAME) {
            self.remove(key);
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

    /// Changes the map under `key`. If that leaves it blank, the key goes, unless it has a comment.
    pub fn change_map<R>(&mut self, key: &str, change: impl FnOnce(&mut Group) -> R) -> R {
        let mut map = self.map(key);
        let before = map.members.clone();
        let result = change(&mut map);
        let has_comment = (self.0.position(key)).is_some_and(|at| self.0.members[at].has_comment());
        match (map.members != before, has_comment) {
            (true, true) => self.set(key, map.to_string()),
            (true, false) => self.set_group(key, &map),
            (false, _) => {}
        }
        result
    }

    fn set_group(&mut self, key: &str, group: &Group) {
        match group.is_blank() {
            true => self.remove(key),
            false => self.set(key, group.to_string()),
        }
    }
}

/// Where the value inside a `Some(..)` is. For any other value, that is all of `text`.
fn inside_some(text: &str) -> Range<usize> {
    let inside = || {
        let rest = text.strip_prefix("Some")?;
        let rest = rest[space_len(rest)..].strip_prefix('(')?;
        let start = text.len() - rest.len() + space_len(rest);
        Some(start..start + value_len(&text[start..])?)
    };
    inside().unwrap_or(0..text.len())
}

impl fmt::Display for EntryText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
