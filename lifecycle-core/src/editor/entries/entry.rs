//! One entry: its text, and what that text says.

use std::sync::Arc;

use super::home::Home;
use super::problem::Problem;
use crate::editor::EditorError;
use crate::editor::text::{EntryText, Member, Place};
use crate::editor::tracker::Identity;
use crate::level::{Composition, Field, LifeSpan};
use crate::storage::Key;

/// What an entry is for. It stays the same through renames, undo and redo.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::editor) enum EntryId {
    Archetype(Place),
    Object(Key),
    Actor(Identity),
}

/// The text of one archetype, object or actor, and what that text says.
#[derive(Clone)]
pub(in crate::editor) struct Entry {
    /// For a member, that of its root.
    pub place: Place,
    pub home: Home,
    pub(super) text: Arc<Member>,
    /// `None` for an actor that gets a generated name on each load.
    pub name: Option<Arc<str>>,
    /// Its `archetype` is the one that the text names as its class.
    pub composition: Composition,
    pub life_span: LifeSpan,
    /// The entry that it names in `constructed_by`.
    pub maker: Option<EntryId>,
    /// It says `constructed: true`.
    pub is_constructed: bool,
    /// The keys and properties whose present values the text cannot hold. They prevent a save.
    pub(super) unwritten: Vec<(String, Problem)>,
    /// The entries whose names are among its words. A plain string may count, but no reference is
    /// missed.
    pub(super) mentions: Box<[EntryId]>,
    /// It has a key that came with format 2.
    pub(super) needs_format_2: bool,
}

impl Entry {
    /// One whose text gives it no life span and no maker.
    pub(super) fn new(
        place: Place,
        text: impl Into<Arc<Member>>,
        name: Option<Arc<str>>,
        composition: Composition,
        home: Home,
    ) -> Self {
        Self {
            place,
            home,
            text: text.into(),
            name,
            composition,
            life_span: LifeSpan::OfClass,
            maker: None,
            is_constructed: false,
            unwritten: Vec::new(),
            mentions: Box::default(),
            needs_format_2: false,
        }
    }

    /// Its text, without the comments around it.
    pub fn value_text(&self) -> &str {
        &self.text.value
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.keys().get(key).is_some()
    }

    /// The list under `key`, such as `tags`.
    pub fn written_words(&self, key: &str) -> Vec<String> {
        self.keys().words(key)
    }

    /// The names in its `components`.
    pub fn written_components(&self) -> Vec<String> {
        let members = self.keys().map("components").members;
        members.iter().filter_map(Member::key_word).collect()
    }

    /// Checks that the level's text can say something about it.
    pub fn check_editable(&self) -> Result<(), EditorError> {
        match &self.home {
            Home::Imported { file, .. } => Err(EditorError::Imported {
                what: self.label().to_owned(),
                file: file.to_string(),
            }),
            Home::Member(it) if it.base().path.is_none() => {
                Err(EditorError::NamelessMember(self.label().to_owned()))
            }
            _ => Ok(()),
        }
    }

    /// What its key `prefab` says.
    pub fn prefab_path(&self) -> Option<String> {
        self.home
            .instance()
            .and_then(|_| self.keys().word("prefab"))
    }

    pub(super) fn keys(&self) -> EntryText {
        EntryText::parse(&self.text.value).expect("an entry has loaded, or was made in brackets")
    }

    pub(super) fn set_keys(&mut self, keys: &EntryText) {
        Arc::make_mut(&mut self.text).value = keys.to_string();
    }

    /// The paths in its `properties`, by their present names.
    pub fn written_paths(&self) -> Vec<String> {
        let members = self.keys().map("properties").members;
        let fields = members
            .iter()
            .filter_map(|it| field_at(&self.composition, &it.key_word()?));
        fields.map(|it| self.composition.path_of(it)).collect()
    }

    /// What a message calls it.
    pub fn label(&self) -> &str {
        self.name
            .as_deref()
            .unwrap_or(self.composition.class.name())
    }

    /// Whether the text calls the entry `name` only because something else refers to it.
    pub(super) fn is_implicit(&self, id: EntryId) -> bool {
        match id {
            _ if !self.home.is_in_file() => false,
            EntryId::Actor(_) => self.maker.is_some() && !self.is_constructed,
            EntryId::Object(_) => self.label().contains('#'),
            EntryId::Archetype(_) => false,
        }
    }
}

/// The property that a key of `properties` names.
pub(super) fn field_at(composition: &Composition, path: &str) -> Option<Field> {
    let route = composition.class.route(composition.added_names(), path);
    Some(Field {
        member: route.member,
        property: route.property?,
    })
}
