//! Finds the entries of a file that has just been loaded, and migrates those of old classes.

use std::sync::Arc;

use super::properties::{Scope, Subject};
use super::table::{DeadNames, Entries, Entry, EntryId};
use super::writer::Writer;
use crate::editor::text::LevelText;
use crate::editor::tracker::{Identity, Tracker};
use crate::level::{LoadedLevel, PropertyHolder};
use crate::reflect::value::Node;
use crate::reflect::{Directory, Reference};
use crate::stage::Core;
use crate::storage::{ActorId, Key};

impl Entries {
    /// The text of a new level.
    pub const EMPTY_TEXT: &str = "Level(\n    format: 1,\n    actors: [],\n)\n";

    /// The entries of a level that is not open yet.
    pub fn empty() -> Self {
        let (text, _) = LevelText::parse(Self::EMPTY_TEXT).expect("the text is that of a level");
        Self::new(text, DeadNames::new(Key::NULL, 0))
    }

    /// `text` is the file that `loaded` is from, with its own line ends. No actor has been constructed
    /// yet, so each has exactly the values that its entry gives it. `None` if the two do not match.
    pub fn open(core: &Core, text: &str, loaded: &LoadedLevel<'_>) -> Option<Self> {
        let (text, places) =
            LevelText::parse(text).filter(|it| it.1.len() == loaded.entries.len())?;
        let words = loaded
            .entries
            .iter()
            .flat_map(|it| it.node.descendants())
            .filter_map(Node::word);
        let highest = words.filter_map(Directory::tombstone_number).max();
        let mut table = Self::new(
            text,
            DeadNames::new(loaded.tombstones, highest.map_or(0, |it| it.get() as usize)),
        );

        let mut entries = Vec::with_capacity(places.len());
        for (place, it) in places.into_iter().zip(&loaded.entries) {
            let id = match it.subject {
                None => EntryId::Archetype(place),
                Some(Reference::Object(key)) => EntryId::Object(key),
                Some(Reference::Actor(key)) => EntryId::Actor(Identity(key)),
            };
            let entry = Entry {
                place,
                text: Arc::clone(table.text.get(place)?),
                name: it.name.map(Arc::from),
                composition: it.composition.clone(),
                life_span: it.life_span,
                maker: it.constructed_by.and_then(|name| table.named(name)),
                is_constructed: it.is_constructed,
                unwritten: Vec::new(),
                mentions: Box::default(),
                // The file says so itself.
                needs_format_2: false,
            };
            table.add_name(id, &entry);
            entries.push((id, entry));
        }
        let mut old = Vec::new();
        for ((id, mut entry), it) in entries.into_iter().zip(&loaded.entries) {
            entry.mentions = table.mentions_in(it.node);
            table.list(id, Arc::new(entry));
            old.extend(it.is_old.then_some(id));
        }

        let tracker = Tracker::default();
        let mut writer = Writer::new(core, &tracker, &mut table);
        writer.level = loaded.level;
        old.into_iter().for_each(|id| writer.migrate(id));
        // A value that cannot be written is kept as a problem of its entry, and prevents a save.
        _ = writer.finish();
        table.take_changes();
        table.note_saved();
        Some(table)
    }

    /// Construction has replaced each actor whose entry says `constructed_by`. This hands the entry to
    /// the new actor of the same name.
    pub fn identify_constructed(&self, core: &Core, tracker: &mut Tracker) {
        let level = core.state.level(core.state.levels.persistent());
        for (id, entry) in self.in_order(|_| true) {
            if let (EntryId::Actor(identity), Some(_), Some(name)) = (id, entry.maker, &entry.name)
                && let Some(slot) = level.find(name)
                && core.state.actors.class_of(slot) == entry.composition.class
                && core.constructor_of(slot).is_some()
            {
                tracker.identify(core.id_of(slot), identity);
            }
        }
    }
}

impl Writer<'_> {
    /// Rewrites an entry with the values that `post_load` has made of it. A file has one version for
    /// each class, so this cannot wait until the entry is edited.
    fn migrate(&mut self, id: EntryId) {
        let Some(entry) = self.entries.get(id).cloned() else {
            return;
        };
        let mut scope = Scope {
            is_migration: true,
            all: true,
            ..Scope::default()
        };
        let own_paths;
        let subject = match id {
            EntryId::Actor(it) => Some(Subject::new(
                PropertyHolder::Actor(ActorId(it.0)),
                entry.composition.clone(),
            )),
            EntryId::Object(key) => Some(Subject::new(
                PropertyHolder::Object(key),
                entry.composition.clone(),
            )),
            EntryId::Archetype(_) => {
                own_paths = self.core.own_parts(self.level, entry.label()).values;
                scope.all = false;
                scope.pinned = own_paths.iter().map(|it| &*it.0).collect();
                self.archetype_subject(id)
            }
        };
        if let Some(subject) = subject {
            self.write_properties(id, &subject, scope);
        }
    }
}
