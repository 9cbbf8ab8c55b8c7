//! Entries as level text for the clipboard, and that text as entries again.
//!
//! Only a property's type tells a reference from a string, and a paste must rename references before
//! anything is loaded. So a copy puts a mark behind each name that is a reference.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::entry::{Entry, EntryId};
use super::home::Home;
use super::spelling::Renames;
use super::table::Entries;
use super::template::Template;
use super::writer::Writer;
use crate::editor::EditorError;
use crate::editor::text::{EntryText, LevelText, Member, Section, quoted, replace_words};
use crate::level::{Composition, LevelFile, LoadedBeside};
use crate::reflect::{Directory, LoadError};
use crate::stage::Core;

/// Behind the name of what a paste makes anew. The names of its members and stubs go on after it.
const COPIED: &str = "{copied}";
/// Behind a name that a paste looks for in the level. An object comes along in case it is not there.
const OUTSIDE: &str = "{outside}";

impl Writer<'_> {
    /// A level that has `actors`, and the objects and archetypes that they need.
    pub fn copy(&mut self, actors: &[EntryId]) -> Result<String, EditorError> {
        let mut all = self.with_parts(actors);
        let own = self
            .objects_only_for(&all)
            .into_iter()
            .chain(all.keys().copied());
        let own = BTreeSet::from_iter(own);
        let mut renames = Renames::new();
        let mut imports = BTreeSet::new();
        let mut seen = own.clone();
        let mut open = Vec::from_iter(own.iter().copied());
        while let Some(id) = open.pop() {
            let Some(entry) = self.entries.get(id) else {
                continue;
            };
            if let Home::Imported { file, .. } = &entry.home {
                imports.insert(Arc::clone(file));
                continue;
            }
            let is_archetype = matches!(id, EntryId::Archetype(_));
            if let Some(name) = entry.name.as_deref().filter(|_| !is_archetype) {
                let marked = match own.contains(&id) {
                    true => self.marked_as_copied(entry, name),
                    false => format!("{name}{OUTSIDE}"),
                };
                renames.insert(name.to_owned(), (marked, entry.composition.class));
            }
            if own.contains(&id) || entry.home.is_in_file() && !matches!(id, EntryId::Actor(_)) {
                open.extend(entry.mentions.iter().filter(|&&it| seen.insert(it)));
                all.insert(id, Entry::clone(entry));
            }
        }
        let mut members = Vec::new();
        for (&id, entry) in &mut all {
            if let Some((path, problem)) = entry.unwritten.first() {
                return Err(problem.to_error(self.core, entry.label(), path));
            }
            self.detach_from_outside(id, entry, &own)?;
            let mut keys = self.with_renames(entry, &renames);
            match (id, entry.name.as_deref().and_then(|it| renames.get(it))) {
                (EntryId::Actor(_), Some((name, _))) if entry.home.is_in_file() => {
                    keys.set_word("name", name)
                }
                (EntryId::Object(_), Some((name, _))) => {
                    Arc::make_mut(&mut entry.text).set_key(quoted(name))
                }
                _ => {}
            }
            entry.set_keys(&keys);
            members.extend(entry.has_override().then(|| entry.clone()));
        }
        for member in members {
            super::extraction::copy_to_root(&member, &mut all);
        }
        let text = self.text_of(&all, &Vec::from_iter(imports));
        self.refusal.take().map_or(Ok(text), Err)
    }

    fn marked_as_copied(&self, entry: &Entry, name: &str) -> String {
        let sources = std::iter::successors(Some(entry), |it| {
            let root = it.home.membership().map(|it| it.instance.root);
            Some(&**self.entries.get(root.or(it.maker)?)?)
        });
        let root = sources.last().and_then(|it| it.name.as_deref());
        let root = root.filter(|it| name.starts_with(it)).unwrap_or(name);
        format!("{root}{COPIED}{}", &name[root.len()..])
    }

    /// An actor whose parent stays behind keeps its place in the world.
    fn detach_from_outside(
        &self,
        id: EntryId,
        entry: &mut Entry,
        own: &BTreeSet<EntryId>,
    ) -> Result<(), EditorError> {
        let mut keys = entry.keys();
        if let EntryId::Actor(identity) = id
            && let Some(parent) = keys.word("parent").and_then(|it| self.entries.named(&it))
            && !own.contains(&parent)
            && let Some(slot) = self.slot_of(identity)
        {
            for key in [
                "parent",
                "destroy_with_parent",
                "attach_order",
                "attached_by",
            ] {
                keys.remove(key);
            }
            let text = self.transform_text(
                self.core.state.actors.transform(slot),
                keys.get("transform"),
            );
            match text.map_err(|it| it.to_error(self.core, entry.label(), "transform"))? {
                Some(text) => keys.set("transform", text),
                None => keys.remove("transform"),
            }
            entry.set_keys(&keys);
        }
        Ok(())
    }
}

/// Text from the clipboard, with names that are free in the level.
pub(in crate::editor) struct Pasted {
    pub file: LevelFile,
    text: LevelText,
    /// By the path of each prefab that it places.
    templates: BTreeMap<String, Arc<Template>>,
}

impl Pasted {
    pub fn read(core: &mut Core, entries: &Entries, text: &str) -> Result<Self, EditorError> {
        let no_level = || LoadError::new("the text is no level; copy some actors first");
        let (mut text, _) = LevelText::parse(&text.replace("\r\n", "\n")).ok_or_else(no_level)?;
        let level = core.state.level(core.state.levels.persistent());
        let is_taken = |name: &str| entries.named(name).is_some() || level.find(name).is_some();
        let mut names = FreeNames::default();
        let mut brought = BTreeSet::new();
        for section in [Section::Objects, Section::Actors] {
            let named = text
                .entries_of(section)
                .map(|(place, it)| (place, name_in(section, it)));
            for (place, name) in Vec::from_iter(named) {
                match (name.strip_suffix(COPIED), name.strip_suffix(OUTSIDE)) {
                    (Some(old), _) => names.choose(old, is_taken),
                    (_, Some(old)) if is_taken(old) => text.set(place, None),
                    (_, Some(old)) => {
                        names.used.insert(old.to_owned());
                        brought.insert(old.to_owned());
                    }
                    _ => {}
                }
            }
        }
        let rename = |word: &str| match (word.split_once(COPIED), word.strip_suffix(OUTSIDE)) {
            (Some((old, rest)), _) => Some(format!("{}{rest}", names.chosen.get(old)?)),
            (_, Some(old)) if entries.named(old).is_some() || brought.contains(old) => {
                Some(old.to_owned())
            }
            (_, Some(old)) => {
                tracing::warn!("this level has no `{old}`, so a pasted reference to it is null");
                Some(Directory::NULL_NAME.to_owned())
            }
            _ => None,
        };
        let mut prefabs = BTreeSet::new();
        for section in [Section::Archetypes, Section::Objects, Section::Actors] {
            let pieces = text
                .entries_of(section)
                .map(|(place, it)| (place, it.clone()));
            for (place, mut piece) in Vec::from_iter(pieces) {
                piece.value = replace_words(&piece.value, &rename);
                piece.set_key(replace_words(piece.key(), &rename));
                prefabs.extend(EntryText::parse(&piece.value).and_then(|it| it.word("prefab")));
                text.set(place, Some(Arc::new(piece)));
            }
        }
        let file = LevelFile::from_text(text.to_text(1, &[], &[]))?;
        let mut templates = BTreeMap::new();
        for path in prefabs {
            templates.insert(path.clone(), Template::read(core, &path)?);
        }
        Ok(Self {
            file,
            text,
            templates,
        })
    }
}

fn name_in(section: Section, piece: &Member) -> String {
    let name = match section {
        Section::Actors => EntryText::parse(&piece.value).and_then(|it| it.word("name")),
        _ => piece.key_word(),
    };
    name.unwrap_or_default()
}

#[derive(Default)]
struct FreeNames {
    /// The new name for each old one.
    chosen: HashMap<String, String>,
    used: BTreeSet<String>,
    /// For each stem, the last number that was tried.
    numbers: HashMap<String, u64>,
}

impl FreeNames {
    /// `old` if that is free, or else the same with the next free number, as in `wall_6`.
    fn choose(&mut self, old: &str, is_taken: impl Fn(&str) -> bool) {
        let numbered = old
            .rsplit_once('_')
            .and_then(|it| Some((it.0, it.1.parse::<u32>().ok()?)));
        let (stem, own) = numbered.unwrap_or((old, 1));
        let number = self.numbers.entry(stem.to_owned()).or_default();
        let mut name = old.to_owned();
        while is_taken(&name) || !self.used.insert(name.clone()) {
            *number = (*number).max(own.into()) + 1;
            name = format!("{stem}_{number}");
        }
        self.chosen.insert(old.to_owned(), name);
    }
}

impl Writer<'_> {
    /// Adds the entries of what has been loaded from `pasted`, and not yet constructed. An archetype
    /// that the level has already stays as it is.
    pub fn add_pasted(
        &mut self,
        pasted: &Pasted,
        loaded: &LoadedBeside<'_>,
    ) -> Result<(), EditorError> {
        self.add_imported(&loaded.imported, None)?;
        let mut added = Vec::new();
        for (_, piece) in pasted.text.entries_of(Section::Archetypes) {
            let name = name_in(Section::Archetypes, piece);
            if let Some(archetype) = self.core.archetype_in(self.level, &name)
                && self.entries.archetype(&name).is_none()
            {
                let composition = Composition {
                    archetype: archetype.parent.clone(),
                    ..archetype.composition.clone()
                };
                let entry = self.entry_for(Section::Archetypes, piece, Some(&name), composition);
                self.entries
                    .add_name(EntryId::Archetype(entry.place), &entry);
                added.push((EntryId::Archetype(entry.place), entry));
            }
        }
        let pieces = [Section::Objects, Section::Actors].into_iter();
        let pieces = pieces.flat_map(|section| {
            pasted
                .text
                .entries_of(section)
                .map(move |it| (section, it.1))
        });
        let subjects = loaded
            .entries
            .iter()
            .filter_map(|it| Some((EntryId::of_loaded(it.subject?), it)));
        for ((section, piece), (id, it)) in pieces.zip(subjects) {
            let mut entry = self.entry_for(section, piece, it.name, it.composition.clone());
            self.check_fits(&entry, it.is_old)?;
            entry.life_span = it.life_span;
            entry.maker = it.constructed_by.and_then(|name| self.entries.named(name));
            entry.is_constructed = it.is_constructed;
            let mut members = Vec::new();
            if let Some((loaded, path)) = it.members.as_ref().zip(entry.keys().word("prefab")) {
                let template = Arc::clone(&pasted.templates[&path]);
                members =
                    super::instances::member_entries(self.core, (id, &mut entry), loaded, template)
                        .ok_or(EditorError::PrefabChanged(path))?;
            }
            for (id, entry) in std::iter::once((id, entry)).chain(members) {
                self.entries.add_name(id, &entry);
                added.push((id, entry));
            }
        }
        // Only now do all have their names, by which they mention each other.
        added
            .into_iter()
            .for_each(|(id, entry)| self.entries.put(id, entry));
        Ok(())
    }

    fn entry_for(
        &mut self,
        section: Section,
        piece: &Member,
        name: Option<&str>,
        composition: Composition,
    ) -> Entry {
        let (place, mut text) = self
            .entries
            .text
            .new_entry(section, name.unwrap_or_default(), "");
        text.value = piece.value.replace('\n', self.entries.text.line_end());
        Entry::new(place, text, name.map(Arc::from), composition, Home::File)
    }

    /// Refuses an entry whose text would mean something else in this level.
    fn check_fits(&self, entry: &Entry, is_old: bool) -> Result<(), LoadError> {
        let (label, composition) = (entry.label(), &entry.composition);
        match self.core.archetype_named_by(self.level, composition) {
            _ if is_old => Err(LoadError::new(format!(
                "`{label}` was copied with an older version of its class; copy it again"
            ))),
            Some(it) if !composition.extends(&it.composition) => Err(LoadError::new(format!(
                "`{label}` needs another archetype `{}` than this level has; rename one of the two",
                it.name
            ))),
            _ if entry
                .name
                .as_ref()
                .is_some_and(|it| self.entries.named(it).is_some()) =>
            {
                Err(LoadError::new(format!(
                    "this level has a `{label}` already; rename one of the two"
                )))
            }
            _ => Ok(()),
        }
    }
}
