//! Renames and removes entries, and changes each text that refers to them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::problem::Problem;
use super::spelling::{Renames, Spelling};
use super::table::{Entry, EntryId, field_at};
use super::writer::Writer;
use crate::editor::EditorError;
use crate::editor::text::{parse_piece, quoted};
use crate::reflect::Reference;
use crate::reflect::value::Node;

/// The keys of an entry whose value is the name of an actor.
const RELATIONS: [&str; 4] = ["parent", "owner", "instigator", "constructed_by"];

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
        for (id, change) in changes {
            match change {
                NewName::Gone => self.entries.remove(id),
                NewName::To(name) => self.change_entry(id, |entry, keys| {
                    match id {
                        EntryId::Actor(_) => keys.set_word("name", &name),
                        _ => Arc::make_mut(&mut entry.text).set_key(quoted(&name)),
                    }
                    entry.name = Some(name.into());
                }),
            }
        }
        mentioners
            .into_iter()
            .for_each(|id| self.rename_references(id, &renames));
    }

    /// In a file, objects and actors share their names, and the entry of an actor that could not be
    /// made still has one. Each of those gives way to a living actor.
    fn make_room(&self, changes: &mut BTreeMap<EntryId, NewName>, claimed: &[&str]) {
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
            if entry.maker.is_some() {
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
        let mut keys = entry.keys();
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
                match self.with_spelling(&entry, &path, |it| Ok(it.rename(&member.value, renames)?))
                {
                    Ok(Some(text)) => member.value = text,
                    Ok(None) => {}
                    Err(problem) => entry.unwritten.push((path, problem)),
                }
            }
        });
        entry.set_keys(&keys);
        self.entries.put(id, entry);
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
        let composition = crate::level::Composition {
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
