//! Renames and removes entries, and changes each text that refers to them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::entry::{Entry, EntryId, field_at};
use super::problem::Problem;
use super::spelling::{Renames, Spelling};
use super::writer::Writer;
use crate::editor::EditorError;
use crate::editor::text::{EntryText, parse_piece, quoted};
use crate::level::Composition;
use crate::reflect::value::Node;
use crate::reflect::{Directory, Reference};
use crate::stage::NameError;

/// The keys of an entry whose value is the name of an actor.
const RELATIONS: [&str; 5] = [
    "parent",
    "attached_by",
    "owner",
    "instigator",
    "constructed_by",
];

pub(super) enum NewName {
    To(String),
    /// The entry goes, and the references to it become dead ones.
    Gone,
}

impl Writer<'_> {
    /// Renames entries all at once, as two may be swapping their names. `claimed` are the names of
    /// actors that have no entry yet.
    pub(super) fn rename_all(&mut self, mut changes: BTreeMap<EntryId, NewName>, claimed: &[&str]) {
        self.make_room(&mut changes, claimed);
        self.add_members(&mut changes);
        self.add_orphans(&mut changes);

        let mut renames = Renames::new();
        let mut mentioners = BTreeSet::new();
        for (&id, change) in &changes {
            let Some(entry) = self.entries.get(id).cloned() else {
                continue;
            };
            let new = match (change, id) {
                (NewName::To(name), _) => name.clone(),
                _ if self.entries.mentioners(id).next().is_none() => continue,
                (NewName::Gone, EntryId::Actor(it)) => {
                    self.entries.dead_names.name_of(Reference::Actor(it.0))
                }
                (NewName::Gone, _) => continue,
            };
            renames.extend(
                entry
                    .name
                    .as_deref()
                    .map(|old| (old.to_owned(), (new, entry.composition.class))),
            );
            mentioners.extend(self.entries.mentioners(id));
        }
        let mut left_objects = Vec::new();
        for (id, change) in changes {
            match change {
                NewName::Gone => {
                    if let (EntryId::Object(key), Some(entry)) = (id, self.entries.get(id)) {
                        left_objects.push((key, Arc::clone(entry)));
                    }
                    self.entries.remove(id);
                }
                NewName::To(name) => self.change_entry(id, |entry, keys| {
                    match id {
                        _ if !entry.home.is_in_file() => {}
                        EntryId::Actor(_) => keys.set_word("name", &name),
                        _ => Arc::make_mut(&mut entry.text).set_key(quoted(&name)),
                    }
                    entry.name = Some(name.into());
                }),
            }
        }
        // An object of an instance that has gone becomes one of the level's own, if that still holds it.
        for (key, entry) in left_objects {
            if self
                .entries
                .mentioners(EntryId::Object(key))
                .next()
                .is_some()
            {
                self.add_object(
                    key,
                    entry.label(),
                    Composition::of_class(entry.composition.class),
                );
            }
        }
        mentioners
            .into_iter()
            .for_each(|id| self.rename_references(id, &renames));
    }

    /// In a file, objects and actors share their names, and the entry of an actor that could not be
    /// made still has one. Each of those gives way to a living actor.
    fn make_room(&mut self, changes: &mut BTreeMap<EntryId, NewName>, claimed: &[&str]) {
        let wanted = changes.values().filter_map(|it| match it {
            NewName::To(name) => Some(&**name),
            NewName::Gone => None,
        });
        let holders = wanted
            .chain(claimed.iter().copied())
            .filter_map(|name| self.entries.named(name));
        for id in holders
            .filter(|id| !changes.contains_key(id))
            .collect::<Vec<_>>()
        {
            let Some(entry) = self.entries.get(id) else {
                continue;
            };
            if !entry.home.is_in_file() {
                self.refusal = Some(NameError::Taken(entry.label().to_owned()).into());
            } else if entry.maker.is_some() {
                changes.insert(id, NewName::Gone);
            } else {
                let name = self.free_name(entry.label());
                tracing::warn!(
                    "an actor has taken the name `{}`, so the entry that had it is called `{name}`",
                    entry.label()
                );
                changes.insert(id, NewName::To(name));
            }
        }
    }

    /// The members of an instance go with their root, and get the root's new name in theirs.
    fn add_members(&mut self, changes: &mut BTreeMap<EntryId, NewName>) {
        let mut more = Vec::new();
        for (&root, change) in changes.iter() {
            let Some(instance) = self.entries.get(root).and_then(|it| it.home.instance()) else {
                continue;
            };
            for (&id, base) in instance.members.iter().zip(&instance.template.members) {
                match (change, id, &base.path) {
                    (NewName::Gone, EntryId::Actor(it), _)
                        if self.slot_of(it).is_some()
                            && let Some(member) = self.entries.get(id) =>
                    {
                        self.refusal = Some(self.entries.member_error(member));
                    }
                    (NewName::Gone, ..) => more.push((id, NewName::Gone)),
                    (NewName::To(name), _, Some(path)) => {
                        more.push((id, NewName::To(format!("{name}/{path}"))))
                    }
                    _ => {}
                }
            }
        }
        changes.extend(more);
    }

    /// Removes each of `objects` that no entry needs, apart from others of them.
    pub fn drop_objects(&mut self, objects: impl IntoIterator<Item = EntryId>) {
        let mut unused = BTreeSet::from_iter(objects);
        let is_held = |id: &&EntryId| {
            self.entries
                .mentioners(**id)
                .any(|it| !unused.contains(&it))
        };
        let mut held: Vec<_> = unused.iter().filter(is_held).copied().collect();
        while let Some(id) = held.pop() {
            if unused.remove(&id) {
                held.extend(self.entries.get(id).into_iter().flat_map(|it| &it.mentions));
            }
        }
        unused.into_iter().for_each(|id| self.entries.remove(id));
    }

    /// New names that make each of `entries` a dead reference.
    pub(super) fn as_dead<'e>(&self, entries: impl IntoIterator<Item = &'e Entry>) -> Renames {
        let dead = (1..).zip(entries).filter_map(|(number, it)| {
            Some((
                it.name.as_deref()?.to_owned(),
                (Directory::tombstone_name(number), it.composition.class),
            ))
        });
        dead.collect()
    }

    /// An entry that goes takes along those that it has constructed, unless their actors live on.
    fn add_orphans(&self, changes: &mut BTreeMap<EntryId, NewName>) {
        let gone = changes.iter().filter(|it| matches!(it.1, NewName::Gone));
        let mut open: Vec<_> = gone.map(|it| *it.0).collect();
        while let Some(id) = open.pop() {
            for made in self.entries.made_by(id) {
                let is_placed = matches!(made, EntryId::Actor(it) if self.slot_of(it).is_some_and(|it| self.core.maker_of(it).is_none()));
                if !is_placed && !matches!(changes.insert(made, NewName::Gone), Some(NewName::Gone))
                {
                    open.push(made);
                }
            }
        }
    }

    fn rename_references(&mut self, id: EntryId, renames: &Renames) {
        let Some(mut entry) = self.entries.get(id).map(|it| Entry::clone(it)) else {
            return;
        };
        let keys = self.with_renames(&mut entry, renames);
        entry.set_keys(&keys);
        self.entries.put(id, entry);
    }

    /// The keys of `entry` with its references renamed. A value for which that fails is noted in `entry`.
    pub(super) fn with_renames(&mut self, entry: &mut Entry, renames: &Renames) -> EntryText {
        let mut keys = entry.keys();
        let mut unwritten = Vec::new();
        for key in RELATIONS {
            if let Some((name, _)) = keys.word(key).and_then(|it| renames.get(&it)) {
                keys.set_word(key, name);
            }
        }
        keys.change_map("properties", |map| {
            for member in map
                .members
                .iter_mut()
                .filter(|it| has_word(&it.value, |word| renames.contains_key(word)))
            {
                let path = member.key_word().unwrap_or_default();
                match self.with_spelling(entry, &path, |it| Ok(it.rename(&member.value, renames)?))
                {
                    Ok(Some(text)) => member.value = text,
                    Ok(None) => {}
                    Err(problem) => unwritten.push((path, problem)),
                }
            }
        });
        self.refuse_new_problems(entry, &unwritten);
        entry.unwritten.extend(unwritten);
        keys
    }

    /// Runs `code` with the spelling of the property at `path`. `None` if there is no such property.
    fn with_spelling<T>(
        &mut self,
        entry: &Entry,
        path: &str,
        code: impl FnOnce(&Spelling<'_>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let Some(field) = field_at(&entry.composition, path) else {
            return Ok(None);
        };
        // Only the types matter, so the values of its archetype are not needed.
        let composition = Composition {
            archetype: None,
            ..entry.composition.clone()
        };
        let specimen = self.defaults(&composition)?;
        let Self { core, entries, .. } = self;
        let like = specimen.value(core, field);
        like.map(|like| {
            Problem::catch(|| {
                code(&Spelling {
                    core,
                    entries,
                    like,
                })
            })
        })
        .transpose()
    }

    /// Removes the entry of an object or archetype.
    ///
    /// # Errors
    ///
    /// If another entry needs it. The caller then takes the removal back.
    pub fn remove_unused(&mut self, id: EntryId) -> Result<(), EditorError> {
        let Some(name) = self.entries.get(id).map(|it| it.label().to_owned()) else {
            return Ok(());
        };
        let mentioners: Vec<_> = self.entries.mentioners(id).filter(|&it| it != id).collect();
        self.entries.remove(id);
        for entry in mentioners
            .into_iter()
            .filter_map(|it| self.entries.get(it).cloned())
            .collect::<Vec<_>>()
        {
            let is_instance = matches!(id, EntryId::Archetype(_))
                && entry.composition.archetype.as_deref() == Some(&name);
            let values = entry.keys().map("properties").members;
            let mut mentions = values
                .iter()
                .filter(|it| has_word(&it.value, |word| word == name));
            let has_stopped_loading = |member: &crate::editor::text::Member| {
                let path = member.key_word().unwrap_or_default();
                !matches!(
                    self.with_spelling(&entry, &path, |it| Ok(it.read(&member.value).is_some())),
                    Ok(Some(true))
                )
            };
            if is_instance || mentions.any(has_stopped_loading) {
                return Err(EditorError::InUse {
                    what: name,
                    by: entry.label().to_owned(),
                });
            }
        }
        Ok(())
    }
}

fn has_word(text: &str, is_wanted: impl Fn(&str) -> bool) -> bool {
    parse_piece(text).is_some_and(|it| {
        it.root()
            .descendants()
            .filter_map(Node::word)
            .any(is_wanted)
    })
}
