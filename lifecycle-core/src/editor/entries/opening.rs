//! Finds the entries of a file that has just been loaded, and migrates those of old classes.

use std::collections::{BTreeMap, BTreeSet, btree_map};
use std::sync::Arc;

use super::dead_names::DeadNames;
use super::entry::{Entry, EntryId};
use super::home::Home;
use super::instances::member_entries;
use super::properties::{Scope, Subject};
use super::table::Entries;
use super::template::Template;
use super::writer::Writer;
use crate::editor::text::LevelText;
use crate::editor::tracker::Tracker;
use crate::level::{LevelFile, LoadedLevel, PropertyHolder};
use crate::reflect::value::Node;
use crate::reflect::{Directory, LoadError};
use crate::stage::Core;
use crate::storage::{ActorId, Key};

impl Entries {
    /// The entries of a level that is not open yet.
    pub fn empty() -> Self {
        Self::new(LevelText::empty(), DeadNames::new(Key::NULL, 0))
    }

    /// `text` is the file that `loaded` is from, with its own line ends. No actor has been constructed
    /// yet, so each has exactly the values that its entry gives it.
    pub fn open(core: &mut Core, text: &str, loaded: &LoadedLevel<'_>) -> Result<Self, LoadError> {
        let mismatch = || LoadError::new("the editor cannot tell the entries of this file apart");
        let parsed = LevelText::parse(text).filter(|it| it.1.len() == loaded.entries.len());
        let (text, places) = parsed.ok_or_else(mismatch)?;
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
        let mut members = Vec::new();
        let mut templates = BTreeMap::new();
        let mut old = Vec::new();
        for (place, it) in places.into_iter().zip(&loaded.entries) {
            let id = it
                .subject
                .map_or(EntryId::Archetype(place), EntryId::of_loaded);
            let text = Arc::clone(table.text.get(place).ok_or_else(mismatch)?);
            let mut entry = Entry {
                life_span: it.life_span,
                maker: it.constructed_by.and_then(|name| table.named(name)),
                is_constructed: it.is_constructed,
                ..Entry::new(
                    place,
                    text,
                    it.name.map(Arc::from),
                    it.composition.clone(),
                    Home::File,
                )
            };
            old.extend(it.is_old.then_some(id));
            if let Some(loaded) = &it.members {
                let path = entry.keys().word("prefab").ok_or_else(mismatch)?;
                let template = match templates.entry(path) {
                    btree_map::Entry::Occupied(known) => Arc::clone(known.get()),
                    btree_map::Entry::Vacant(place) => {
                        let template = Template::read(core, place.key())?;
                        Arc::clone(place.insert(template))
                    }
                };
                let found = member_entries(core, (id, &mut entry), loaded, template);
                let found = found.ok_or_else(|| {
                    LoadError::new("a prefab changed while the level was read; open it again")
                })?;
                for ((id, member), it) in found.into_iter().zip(loaded) {
                    old.extend((it.is_old && member.has_override()).then_some(id));
                    table.add_name(id, &member);
                    members.push((id, member));
                }
            }
            table.add_name(id, &entry);
            entries.push((id, entry));
        }
        table.open_imports(core, loaded, &templates)?;
        for ((id, mut entry), it) in entries.into_iter().zip(&loaded.entries) {
            entry.mentions = table.mentions_in(it.node);
            table.list(id, Arc::new(entry));
        }
        members
            .into_iter()
            .for_each(|(id, member)| table.put(id, member));

        let tracker = Tracker::default();
        let mut writer = Writer::new(core, &tracker, &mut table);
        writer.level = loaded.level;
        old.into_iter().for_each(|id| writer.migrate(id));
        // A value that cannot be written is kept as a problem of its entry, and prevents a save.
        _ = writer.finish();
        table.take_changes();
        table.note_saved();
        Ok(table)
    }

    /// Gives entries to the archetypes of other files, and to the objects that those hold.
    fn open_imports(
        &mut self,
        core: &Core,
        loaded: &LoadedLevel<'_>,
        templates: &BTreeMap<String, Arc<Template>>,
    ) -> Result<(), LoadError> {
        let imported = &loaded.imported;
        self.imported_files = match self.text.imports() {
            None => BTreeSet::new(),
            Some(_) if templates.is_empty() => imported.files.iter().cloned().collect(),
            Some(list) => {
                let text = format!("Level(format: 2, imports: {list}, actors: [])");
                core.files_used_by(&LevelFile::from_text(text)?)?
                    .into_iter()
                    .collect()
            }
        };
        let any_import = self.imported_files.first().cloned();
        let file_of_object = |name: &str| {
            let template = templates
                .values()
                .find(|it| it.shared_objects.iter().any(|it| it == name));
            template
                .map(|it| Arc::clone(&it.files[0]))
                .or(any_import.clone())
        };
        let entries = self.imported_entries(core, loaded.level, imported, None, file_of_object);
        for (id, entry) in entries.map_err(LoadError::new)? {
            self.put(id, entry);
        }
        Ok(())
    }

    /// Construction has replaced each actor whose entry says `constructed_by`. This hands the entry to
    /// the new actor of the same name.
    pub fn identify_constructed(&self, core: &Core, tracker: &mut Tracker) {
        for (id, _) in self.in_order(|_| true) {
            self.identify_constructed_of(core, tracker, id);
        }
    }

    /// The same for one entry and, if it is an instance, its members.
    pub fn identify_constructed_of(&self, core: &Core, tracker: &mut Tracker, root: EntryId) {
        self.identify_stub(core, tracker, root);
        let instance = self.get(root).and_then(|it| it.home.instance());
        for &id in instance.iter().flat_map(|it| &it.members) {
            self.identify_stub(core, tracker, id);
        }
    }

    fn identify_stub(&self, core: &Core, tracker: &mut Tracker, id: EntryId) {
        let level = core.state.level(core.state.levels.persistent());
        if let (EntryId::Actor(identity), Some(entry)) = (id, self.get(id))
            && let Some(slot) = entry.maker.and_then(|_| level.find(entry.name.as_ref()?))
            && core.state.actors.class_of(slot) == entry.composition.class
            && core.constructor_of(slot).is_some()
        {
            tracker.identify(core.id_of(slot), identity);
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
