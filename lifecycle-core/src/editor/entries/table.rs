//! The entries of the edited level, with the indexes that keep each edit's cost local.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::problem::Problem;
use crate::editor::text::{EntryText, LevelText, Member, Place, parse_piece};
use crate::editor::tracker::Identity;
use crate::level::{Composition, Field, LifeSpan, has_key_of_format_2};
use crate::reflect::value::Node;
use crate::reflect::{Class, Directory, Reference};
use crate::stage::Core;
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
    pub place: Place,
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

    /// The entries that are wanted, in the order of the file.
    pub fn in_order(&self, is_wanted: impl Fn(EntryId) -> bool) -> Vec<(EntryId, &Entry)> {
        let mut all: Vec<_> = self
            .entries
            .iter()
            .filter(|it| is_wanted(*it.0))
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
        self.change(id, Some(Arc::new(entry)));
    }

    pub(super) fn remove(&mut self, id: EntryId) {
        self.change(id, None);
    }

    pub(super) fn mentions_in(&self, entry: Node<'_>) -> Box<[EntryId]> {
        let keys = entry
            .untagged()
            .entries()
            .filter(|(key, _)| key.word() != Some("name"));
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
            self.text.set(old.place, None);
            self.unlist(id, old);
        }
        if let Some(new) = after {
            self.text.set(new.place, Some(Arc::clone(&new.text)));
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
        if let EntryId::Object(key) = id {
            self.changed_objects.push(key);
        }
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
        let used = self.versioned.values().filter(|it| it.1 > 0);
        let versions: Vec<_> = used
            .map(|(class, _)| core.state.registry.canonical(class))
            .map(|class| ([&[class.name()], class.aliases()].concat(), class.version()))
            .collect();
        let text = self.text.clone();
        let format = if self.of_format_2 > 0 { 2 } else { 1 };
        move || text.to_text(format, &versions)
    }
}

fn versioned_classes(entry: &Entry) -> impl Iterator<Item = &'static Class> {
    entry
        .composition
        .members()
        .map(|it| it.1)
        .filter(|it| it.version() > 1)
}

/// What the text calls each reference whose target is gone. Two different ones stay different.
pub(super) struct DeadNames {
    /// A key that the tombstones of the opened file were read as.
    of_file: Key,
    highest: usize,
    numbers: FxHashMap<Key, usize>,
}

impl DeadNames {
    /// `highest` is the highest number of a tombstone in the opened file.
    pub fn new(of_file: Key, highest: usize) -> Self {
        Self {
            of_file,
            highest,
            numbers: FxHashMap::default(),
        }
    }

    pub fn name_of(&mut self, reference: Reference) -> String {
        let (Reference::Actor(key) | Reference::Object(key)) = reference;
        if key.slot == self.of_file.slot {
            return Directory::tombstone_name(key.generation.get() as usize);
        }
        Directory::tombstone_name(*self.numbers.entry(key).or_insert_with(|| {
            self.highest = self.highest % u32::MAX as usize + 1;
            self.highest
        }))
    }
}
