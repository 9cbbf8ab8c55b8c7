//! The text of a whole level, with a piece for each entry.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::group::{Group, Member, indented, line_end_in};
use super::{parse_piece, quoted};
use crate::reflect::value::{read, space_len, value_len};

/// The order in which missing keys of the level are added.
const KEY_ORDER: [&str; 5] = ["format", "imports", "versions", "archetypes", "objects"];

/// One of the three collections of entries in a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::editor) enum Section {
    Archetypes,
    Objects,
    Actors,
}

impl Section {
    const ALL: [Self; 3] = [Self::Archetypes, Self::Objects, Self::Actors];

    fn key(self) -> &'static str {
        match self {
            Self::Archetypes => "archetypes",
            Self::Objects => "objects",
            Self::Actors => "actors",
        }
    }
}

/// Where an entry is in the text. Places sort as the file has its entries, and none is given out
/// twice, so an entry that was removed can always go back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::editor) struct Place(Section, u64);

/// A level file. A clone shares the entries' text.
#[derive(Clone)]
pub(in crate::editor) struct LevelText {
    frame: Arc<Frame>,
    /// The entries, and the headings between them.
    pieces: BTreeMap<Place, Arc<Member>>,
    places_given: u64,
}

/// All of the text that is no entry.
struct Frame {
    before: String,
    /// Without the values of the sections that have entries.
    level: Group,
    after: String,
    /// The brackets of each section that has entries in the file.
    sections: BTreeMap<Section, Group>,
    line_end: &'static str,
}

impl LevelText {
    /// Cuts up the text of a level that has been read. Returns it with the place of each entry:
    /// archetypes, then objects, then actors. `None` if the text is no level.
    pub fn parse(text: &str) -> Option<(Self, Vec<Place>)> {
        let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
        start += space_len(&text[start..]);
        while text[start..].starts_with("#![") {
            start += text[start..].find(']')? + 1;
            start += space_len(&text[start..]);
        }
        let end = start + value_len(&text[start..])?;
        let mut level = Group::parse(&text[start..end])?;
        let mut sections = BTreeMap::new();
        let mut pieces = BTreeMap::new();
        let mut places = Vec::new();
        for section in Section::ALL {
            let Some(at) = level.position(section.key()) else {
                continue;
            };
            let group = Group::parse_optional(&level.members[at].value);
            let Some(mut group) = group.filter(|it| !it.members.is_empty()) else {
                continue;
            };
            level.members[at].value = String::new();
            for mut member in std::mem::take(&mut group.members) {
                if let Some(heading) = member.split_heading() {
                    pieces.insert(Place(section, pieces.len() as u64), Arc::new(heading));
                }
                let place = Place(section, pieces.len() as u64);
                pieces.insert(place, Arc::new(member));
                places.push(place);
            }
            sections.insert(section, group);
        }
        let frame = Frame {
            before: text[..start].to_owned(),
            level,
            after: text[end..].to_owned(),
            sections,
            line_end: line_end_in(text),
        };
        let text = Self {
            frame: Arc::new(frame),
            places_given: pieces.len() as u64,
            pieces,
        };
        Some((text, places))
    }

    /// The text of a new level.
    pub const EMPTY: &str = "Level(\n    format: 1,\n    actors: [],\n)\n";

    pub fn empty() -> Self {
        Self::parse(Self::EMPTY)
            .expect("the text is that of a level")
            .0
    }

    /// The text of the list under `imports`.
    pub fn imports(&self) -> Option<&str> {
        let level = &self.frame.level;
        Some(&level.members[level.position("imports")?].value)
    }

    /// The entries of one section, in their order.
    #[cfg(feature = "ui")]
    pub fn entries_of(&self, section: Section) -> impl Iterator<Item = (Place, &Member)> {
        let pieces = self
            .pieces
            .range(Place(section, 0)..=Place(section, u64::MAX));
        pieces
            .filter(|it| !it.1.value.is_empty())
            .map(|(&place, piece)| (place, &**piece))
    }

    #[cfg(feature = "ui")]
    pub fn line_end(&self) -> &'static str {
        self.frame.line_end
    }

    /// A place at the end of `section`.
    pub fn new_place(&mut self, section: Section) -> Place {
        self.places_given += 1;
        Place(section, self.places_given)
    }

    pub fn get(&self, place: Place) -> Option<&Arc<Member>> {
        self.pieces.get(&place)
    }

    pub fn set(&mut self, place: Place, entry: Option<Arc<Member>>) {
        match entry {
            Some(entry) => self.pieces.insert(place, entry),
            None => self.pieces.remove(&place),
        };
    }

    fn pieces_of(&self, section: Section) -> impl DoubleEndedIterator<Item = &Member> {
        let all = Place(section, 0)..=Place(section, u64::MAX);
        self.pieces.range(all).map(|(_, piece)| &**piece)
    }

    /// A place at the end of `section`, and the text of a new entry for it, which has only its
    /// class and, for an actor, its name. It is laid out like the entry above it.
    pub fn new_entry(&mut self, section: Section, name: &str, class: &str) -> (Place, Member) {
        let last = self
            .pieces_of(section)
            .rev()
            .find(|it| !it.value.is_empty());
        let line = match last {
            Some(last) => last.line_start().map(str::to_owned),
            None => Some(indented(&self.frame.line_of(section))),
        };
        // With a line for each key, merges work by line.
        let is_tall = last
            .and_then(|it| Group::parse(&it.value))
            .is_none_or(|it| {
                it.members
                    .first()
                    .is_some_and(|it| it.line_start().is_some())
            });
        let mut entry = Group::empty(['(', ')'], line.as_deref().filter(|_| is_tall));
        let mut key = quoted(name);
        if section == Section::Actors {
            entry.push("name", std::mem::take(&mut key));
        }
        entry.push("class", quoted(class));
        let member = match last {
            Some(last) => last.sibling(&key, entry.to_string()),
            None => Member::new(&line.unwrap_or_default(), &key, entry.to_string(), true),
        };
        (self.new_place(section), member)
    }

    /// The whole text. Each class in `versions` is listed with that version, under any of its names.
    /// Its format is raised to `format`, if it is lower, and `imports` are added to those that it has.
    pub fn to_text(
        &self,
        format: u32,
        versions: &[(Vec<&'static str>, u32)],
        imports: &[Arc<str>],
    ) -> String {
        let frame = &*self.frame;
        let mut level = frame.level.clone();
        for section in Section::ALL {
            let mut pieces = self.pieces_of(section).peekable();
            let mut brackets = match frame.sections.get(&section) {
                Some(brackets) => brackets.clone(),
                None if pieces.peek().is_none() => continue,
                None => frame.brackets_for_first_entry(section),
            };
            // The key of a new entry is in quotes, which a struct does not allow.
            if self.pieces_of(section).any(|it| it.key().starts_with('"')) {
                brackets.make_map();
            }
            let mut text = String::new();
            brackets.write_with(pieces, &mut text);
            set_key(&mut level, section.key(), text);
        }
        set_versions(&mut level, versions);
        if !imports.is_empty() {
            let list = self.imports().and_then(Group::parse_optional);
            let mut list = list.unwrap_or_else(|| Group::empty(['[', ']'], None));
            imports.iter().for_each(|it| list.push("", quoted(it)));
            set_key(&mut level, "imports", list.to_string());
        }
        let written = level
            .position("format")
            .and_then(|at| parse_piece(&level.members[at].value));
        if written.and_then(|it| read(it.root()).ok()) < Some(format) {
            set_key(&mut level, "format", format.to_string());
        }
        let mut text = frame.before.clone();
        level.write_with(level.members.iter(), &mut text);
        text + &frame.after
    }
}

impl Frame {
    /// The line end and indentation of the key of a section.
    fn line_of(&self, section: Section) -> String {
        let at = self.level.position(section.key()).unwrap_or(0);
        self.level.line_of(at).unwrap_or(self.line_end).to_owned()
    }

    /// The brackets of a section that has no entry in the file, with any comments in them.
    fn brackets_for_first_entry(&self, section: Section) -> Group {
        let at = self.level.position(section.key());
        let found = at.and_then(|at| Group::parse_optional(&self.level.members[at].value));
        let mut brackets = found.unwrap_or_else(|| Group::empty(['{', '}'], None));

        brackets.close_on(&self.line_of(section));
        brackets
    }
}

fn set_key(level: &mut Group, key: &str, value: String) {
    if let Some(at) = level.position(key) {
        level.members[at].value = value;
        return;
    }
    let earlier = KEY_ORDER.iter().take_while(|&&it| it != key);
    let behind = earlier.filter_map(|it| level.position(it)).max();
    let key = level.key_for(key);
    level.insert(behind.map_or(0, |at| at + 1), &key, value);
}

fn set_versions(level: &mut Group, versions: &[(Vec<&'static str>, u32)]) {
    let listed = level
        .position("versions")
        .map(|at| &level.members[at].value);
    let listed = listed.and_then(|it| Group::parse_optional(it));
    let mut map = listed.unwrap_or_else(|| Group::empty(['{', '}'], None));
    let before = map.members.clone();
    for (names, version) in versions {
        let Some(at) = names.iter().find_map(|name| map.position(name)) else {
            let key = map.key_for(names[0]);
            map.push(&key, version.to_string());
            continue;
        };
        let value = &mut map.members[at].value;
        if parse_piece(value).and_then(|it| read(it.root()).ok()) != Some(*version) {
            *value = version.to_string();
        }
    }
    if map.members != before {
        set_key(level, "versions", map.to_string());
    }
}
