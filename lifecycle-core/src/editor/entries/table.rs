//! The entries of the edited level, with the indexes that keep each edit's cost local.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::dead_names::DeadNames;
use super::entry::{Entry, EntryId};
use super::home::Home;
use super::problem::Problem;
use crate::editor::text::{LevelText, parse_piece};
use crate::level::has_key_of_format_2;
use crate::reflect::Class;
use crate::reflect::value::Node;
use crate::stage::Core;
use crate::storage::Key;

/// An entry at one moment. `None` where there is none.
type Version = Option<Arc<Entry>>;

fn is_same(one: &Version, other: &Version) -> bool {
    match (one, other) {
        (Some(a), Some(b)) => (a.place, &a.text, &a.unwritten) == (b.place, &b.text, &b.unwritten),
        _ => one.is_none() && other.is_none(),
    }
}

/// Some entries, each before and after a change.
#[derive(Default)]
pub(in crate::editor) struct TextChanges(BTreeMap<EntryId, (Version, Version)>);

impl TextChanges {
    pub fn is_empty(&self) -> bool {
        self.0
            .values()
            .all(|(before, after)| is_same(before, after))
    }

    /// Adds changes that came after these.
    pub fn merge(&mut self, later: Self) {
        for (id, (before, after)) in later.0 {
            self.0.entry(id).or_insert((before, None)).1 = after;
        }
    }
}

/// All entries of the level.
pub(in crate::editor) struct Entries {
    pub(super) text: LevelText,
    entries: FxHashMap<EntryId, Arc<Entry>>,
    /// The objects and actors that have a name.
    names: HashMap<Arc<str>, EntryId>,
    archetypes: BTreeMap<Arc<str>, EntryId>,
    /// The class of each of `archetypes`, as a directory takes it.
    pub(super) archetype_classes: Arc<HashMap<String, &'static Class>>,
    /// Each entry, with each entry that mentions it.
    mentioned_by: FxHashMap<EntryId, BTreeSet<EntryId>>,
    /// How often each class with a version above 1 is used, by its Rust name.
    versioned: BTreeMap<&'static str, (&'static Class, usize)>,
    with_unwritten: BTreeSet<EntryId>,
    /// How many entries need format 2.
    of_format_2: usize,
    /// The entries whose home is [`Home::Imported`].
    pub(super) imported: BTreeSet<EntryId>,
    /// The files that the `imports` of the opened text bring, at any depth.
    pub(super) imported_files: BTreeSet<Arc<str>>,
    /// How many instances use each file.
    pub(super) placed_files: BTreeMap<Arc<str>, usize>,
    /// The changes since the last [`take_changes`](Self::take_changes).
    changes: TextChanges,
    /// The entries that differ from the last open or save, as they were then.
    saved: FxHashMap<EntryId, Version>,
    /// Grows with each change.
    revision: u64,
    /// The entries that may have lost their last mention.
    pub(super) released: Vec<EntryId>,
    /// The objects whose entries have come, gone or changed, until the world has been told.
    changed_objects: Vec<Key>,
    pub(super) dead_names: DeadNames,
}

impl Entries {
    pub(super) fn new(text: LevelText, dead_names: DeadNames) -> Self {
        Self {
            text,
            entries: FxHashMap::default(),
            names: HashMap::new(),
            archetypes: BTreeMap::new(),
            archetype_classes: Arc::default(),
            mentioned_by: FxHashMap::default(),
            versioned: BTreeMap::new(),
            with_unwritten: BTreeSet::new(),
            of_format_2: 0,
            imported: BTreeSet::new(),
            imported_files: BTreeSet::new(),
            placed_files: BTreeMap::new(),
            changes: TextChanges::default(),
            saved: FxHashMap::default(),
            revision: 0,
            released: Vec::new(),
            changed_objects: Vec::new(),
            dead_names,
        }
    }

    pub fn get(&self, id: EntryId) -> Option<&Arc<Entry>> {
        self.entries.get(&id)
    }

    /// The entries of the level's own file that are wanted, in its order.
    pub fn in_order(&self, is_wanted: impl Fn(EntryId) -> bool) -> Vec<(EntryId, &Entry)> {
        let mut all: Vec<_> = self
            .entries
            .iter()
            .filter(|it| it.1.home.is_in_file() && is_wanted(*it.0))
            .map(|(&id, it)| (id, &**it))
            .collect();
        all.sort_unstable_by_key(|it| it.1.place);
        all
    }

    /// The object or actor that the text calls `name`.
    pub fn named(&self, name: &str) -> Option<EntryId> {
        self.names.get(name).copied()
    }

    pub fn archetype(&self, name: &str) -> Option<EntryId> {
        self.archetypes.get(name).copied()
    }

    /// The names of the archetypes that other files bring, sorted.
    pub fn imported_archetypes(&self) -> impl Iterator<Item = &str> {
        let imported = self
            .archetypes
            .iter()
            .filter(|it| self.imported.contains(it.1));
        imported.map(|it| &**it.0)
    }

    /// The key that the file's tombstones are read as.
    pub fn tombstones(&self) -> Key {
        self.dead_names.of_file
    }

    pub fn has_object(&self, key: Key) -> bool {
        self.entries.contains_key(&EntryId::Object(key))
    }

    /// The entries that may refer to `id`.
    pub fn mentioners(&self, id: EntryId) -> impl Iterator<Item = EntryId> {
        self.mentioned_by.get(&id).into_iter().flatten().copied()
    }

    /// The entries that name `id` in `constructed_by`.
    pub(super) fn made_by(&self, id: EntryId) -> Vec<EntryId> {
        self.mentioners(id)
            .filter(|it| self.entries[it].maker == Some(id))
            .collect()
    }

    /// The first value that the text cannot hold, with its entry and its path.
    pub(super) fn first_unwritten(&self) -> Option<(&Entry, &str, &Problem)> {
        let entry = &self.entries[self.with_unwritten.first()?];
        entry
            .unwritten
            .first()
            .map(|(path, problem)| (&**entry, &**path, problem))
    }

    /// Adds or replaces an entry.
    pub(super) fn put(&mut self, id: EntryId, mut entry: Entry) {
        // An entry may refer to itself.
        self.add_name(id, &entry);
        let parsed = parse_piece(&entry.text.value);
        entry.needs_format_2 = parsed
            .as_ref()
            .is_some_and(|it| has_key_of_format_2(it.root()));
        entry.mentions = parsed.map_or_else(Box::default, |it| self.mentions_in(it.root()));
        if self.get(id).is_some_and(|old| old.text != entry.text) {
            self.copy_override_to_root(&entry);
        }
        self.change(id, Some(Arc::new(entry)));
    }

    pub(super) fn remove(&mut self, id: EntryId) {
        self.change(id, None);
    }

    pub(super) fn mentions_in(&self, entry: Node<'_>) -> Box<[EntryId]> {
        let keys = entry
            .untagged()
            .entries()
            .filter(|(key, _)| !matches!(key.word(), Some("name" | "prefab" | "overrides")));
        let words = keys
            .flat_map(|(_, value)| value.descendants())
            .filter_map(Node::word);
        let named = words.flat_map(|word| [self.named(word), self.archetype(word)]);
        named
            .flatten()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    fn change(&mut self, id: EntryId, after: Version) {
        let before = self.replace(id, after.clone());
        self.changes.0.entry(id).or_insert((before, None)).1 = after;
    }

    /// Replaces an entry without a record for undo, and returns the old one.
    fn replace(&mut self, id: EntryId, after: Version) -> Version {
        let before = self.entries.remove(&id);
        if !is_same(&before, &after) {
            self.revision += 1;
            if is_same(
                self.saved.entry(id).or_insert_with(|| before.clone()),
                &after,
            ) {
                self.saved.remove(&id);
            }
        }
        if let Some(old) = &before {
            if old.home.is_in_file() {
                self.text.set(old.place, None);
            }
            self.unlist(id, old);
        }
        if let Some(new) = after {
            if new.home.is_in_file() {
                self.text.set(new.place, Some(Arc::clone(&new.text)));
            }
            self.list(id, new);
        }
        before
    }

    pub(super) fn add_name(&mut self, id: EntryId, entry: &Entry) {
        match (id, entry.name.clone()) {
            (_, None) => {}
            (EntryId::Archetype(_), Some(name)) => {
                Arc::make_mut(&mut self.archetype_classes)
                    .insert(name.to_string(), entry.composition.class);
                self.archetypes.insert(name, id);
            }
            (_, Some(name)) => _ = self.names.insert(name, id),
        }
    }

    /// Adds an entry whose text is in place already.
    pub(super) fn list(&mut self, id: EntryId, entry: Arc<Entry>) {
        self.add_name(id, &entry);
        for &other in &entry.mentions {
            self.mentioned_by.entry(other).or_default().insert(id);
        }
        for class in versioned_classes(&entry) {
            self.versioned
                .entry(class.type_name())
                .or_insert((class, 0))
                .1 += 1;
        }
        self.of_format_2 += usize::from(entry.needs_format_2);
        match &entry.home {
            Home::Imported { .. } => _ = self.imported.insert(id),
            Home::Root(instance) => {
                for file in &instance.template.files {
                    *self.placed_files.entry(Arc::clone(file)).or_default() += 1;
                }
            }
            _ => {}
        }
        if !entry.unwritten.is_empty() {
            self.with_unwritten.insert(id);
        }
        if let EntryId::Object(key) = id {
            self.changed_objects.push(key);
        }
        self.entries.insert(id, entry);
    }

    fn unlist(&mut self, id: EntryId, entry: &Entry) {
        // Two entries may be swapping their names.
        if let Some(name) = &entry.name {
            if self.archetype(name) == Some(id) {
                self.archetypes.remove(name);
                Arc::make_mut(&mut self.archetype_classes).remove(&**name);
            } else if self.named(name) == Some(id) {
                self.names.remove(name);
            }
        }
        for other in &entry.mentions {
            if let Some(mentioners) = self.mentioned_by.get_mut(other) {
                mentioners.remove(&id);
                if mentioners.is_empty() {
                    self.mentioned_by.remove(other);
                }
            }
        }
        self.released.extend(&entry.mentions);
        for class in versioned_classes(entry) {
            self.versioned
                .entry(class.type_name())
                .and_modify(|it| it.1 -= 1);
        }
        self.with_unwritten.remove(&id);
        self.of_format_2 -= usize::from(entry.needs_format_2);
        self.imported.remove(&id);
        for file in entry
            .home
            .instance()
            .iter()
            .flat_map(|it| &it.template.files)
        {
            self.placed_files
                .entry(Arc::clone(file))
                .and_modify(|it| *it -= 1);
        }
        if let EntryId::Object(key) = id {
            self.changed_objects.push(key);
        }
    }

    /// The objects that have got an entry in the file since the last [`take_changes`](Self::take_changes).
    pub fn new_objects(&self) -> Vec<EntryId> {
        let is_new = |(before, after): &(Version, Version)| {
            before.is_none() && after.as_ref().is_some_and(|it| it.home.is_in_file())
        };
        let new = self
            .changes
            .0
            .iter()
            .filter(|(id, change)| matches!(id, EntryId::Object(_)) && is_new(change));
        new.map(|it| *it.0).collect()
    }

    pub fn take_changes(&mut self) -> TextChanges {
        std::mem::take(&mut self.changes)
    }

    /// Makes the entries as they were before `changes`.
    pub fn undo(&mut self, changes: &TextChanges) {
        changes
            .0
            .iter()
            .for_each(|(&id, (before, _))| _ = self.replace(id, before.clone()));
        self.released.clear();
    }

    /// Makes the entries as they were after `changes`.
    pub fn redo(&mut self, changes: &TextChanges) {
        changes
            .0
            .iter()
            .for_each(|(&id, (_, after))| _ = self.replace(id, after.clone()));
        self.released.clear();
    }

    /// Gives each object the name of its entry, and has the tracker look at it again. Returns
    /// whether there was any to tell of.
    pub fn name_objects(&mut self, core: &mut Core) -> bool {
        let any = !self.changed_objects.is_empty();
        for key in std::mem::take(&mut self.changed_objects) {
            let name = self
                .get(EntryId::Object(key))
                .and_then(|it| it.name.as_deref());
            core.state.objects.set_name(key, name);
            core.state.note_object_change(key);
        }
        any
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether any entry differs from the last open or save.
    pub fn has_changed(&self) -> bool {
        !self.saved.is_empty()
    }

    /// The same for one entry. Writing down the generated name of its actor does not count.
    pub fn has_entry_changed(&self, id: EntryId) -> bool {
        match (self.saved.get(&id), self.get(id)) {
            (Some(Some(saved)), Some(entry))
                if saved.name.is_none() && entry.unwritten.is_empty() =>
            {
                let mut keys = entry.keys();
                keys.remove("name");
                keys.to_string() != saved.text.value
            }
            (saved, _) => saved.is_some(),
        }
    }

    pub fn note_saved(&mut self) {
        self.saved.clear();
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// A function that gives the level's text as it is now. It can run on another thread.
    pub fn text_later(&self, core: &Core) -> impl FnOnce() -> String + Send + use<> {
        let versions = self.versions(core);
        let imports = self.imports_to_add();
        let text = self.text.clone();
        let format = if self.of_format_2 > 0 || !imports.is_empty() {
            2
        } else {
            1
        };
        move || text.to_text(format, &versions, &imports)
    }

    /// What the level's `versions` have to list.
    pub(super) fn versions(&self, core: &Core) -> Vec<(Vec<&'static str>, u32)> {
        let used = self.versioned.values().filter(|it| it.1 > 0);
        versions_of(core, used.map(|it| it.0))
    }
}

/// The names and the version of each of `classes` that has a version above 1.
pub(super) fn versions_of(
    core: &Core,
    classes: impl Iterator<Item = &'static Class>,
) -> Vec<(Vec<&'static str>, u32)> {
    let versioned = classes
        .filter(|it| it.version() > 1)
        .map(|it| core.state.registry.canonical(it));
    versioned
        .map(|class| ([&[class.name()], class.aliases()].concat(), class.version()))
        .collect()
}

/// Those whose version the level's file has to tell for this entry.
fn versioned_classes(entry: &Entry) -> impl Iterator<Item = &'static Class> {
    entry
        .composition
        .members()
        .map(|it| it.1)
        .filter(|it| it.version() > 1)
        .filter(|_| {
            entry.home.is_in_file() || entry.has_key("properties") || entry.has_key("components")
        })
}
