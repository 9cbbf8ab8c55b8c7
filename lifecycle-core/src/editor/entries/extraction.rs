//! Makes the text of a prefab out of some of the level's entries.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::entry::{Entry, EntryId, field_at};
use super::home::Home;
use super::instances::NO_OVERRIDE;
use super::spelling::Renames;
use super::writer::Writer;
use crate::editor::EditorError;
use crate::editor::text::{EntryText, LevelText, Section, parse_piece, quoted};
use crate::level::has_key_of_format_2;
use crate::reflect::Member;
use crate::reflect::value::read;
use crate::stage::Transform;

/// A new prefab, and the keys of the instance that takes the place of its actors.
pub(in crate::editor) struct Extracted {
    pub prefab: String,
    /// It has `transform`, and may have `parent`, `destroy_with_parent` and `overrides`.
    pub instance: EntryText,
    /// The objects that have moved into the prefab.
    pub objects: Vec<EntryId>,
}

impl Writer<'_> {
    /// `actors` are entries of the file, and the first gives the instance its place. `name` is to be
    /// that of the instance.
    ///
    /// A prefab cannot refer to the level. So such values become overrides, and those of the level's
    /// own archetypes are written into the entries.
    pub fn extract(&mut self, actors: &[EntryId], name: &str) -> Result<Extracted, EditorError> {
        let mut inside = self.with_parts(actors);
        let objects = self.objects_only_for(&inside);
        inside.extend(
            objects
                .iter()
                .filter_map(|&id| Some((id, Entry::clone(self.entries.get(id)?)))),
        );
        for entry in inside.values_mut() {
            if let Some((path, problem)) = entry.unwritten.first() {
                return Err(problem.to_error(self.core, entry.label(), path));
            }
            self.flatten(entry);
        }
        let mut instance = self.place_around(actors, &mut inside)?;

        let (outside, imports) = self.mentioned_outside(&inside);
        let to_dead = self.as_dead(outside.iter().map(|it| &**it));
        let to_members: Renames = inside
            .values()
            .filter_map(|it| Some((it.name.as_deref()?, it.composition.class)))
            .map(|(old, class)| (old.to_owned(), (format!("{name}/{old}"), class)))
            .collect();
        for id in Vec::from_iter(inside.keys().copied()) {
            let mut entry = inside[&id].clone();
            let kept = self.split_off_outside(&mut entry, &to_dead, &to_members);
            if !kept.is_empty() {
                let path = entry
                    .name
                    .as_deref()
                    .ok_or_else(|| EditorError::NamelessMember(entry.label().to_owned()))?;
                instance.change_map("overrides", |map| map.set(path, kept.to_string()));
                copy_to_root(&entry, &mut inside);
                inside.insert(id, entry);
            }
        }
        Ok(Extracted {
            prefab: self.text_of(&inside, &imports),
            instance,
            objects,
        })
    }

    /// The entries of `actors`, of their members, and of the stubs of what they construct.
    pub(super) fn with_parts(&self, actors: &[EntryId]) -> BTreeMap<EntryId, Entry> {
        let mut all = BTreeMap::new();
        let mut open = actors.to_vec();
        while let Some(id) = open.pop() {
            if let Some(entry) = self.entries.get(id)
                && all.insert(id, Entry::clone(entry)).is_none()
            {
                open.extend(entry.home.instance().into_iter().flat_map(|it| &it.members));
                open.extend(self.entries.made_by(id));
            }
        }
        all
    }

    /// The level's objects that `actors` hold, and that are tied to nothing else in the level.
    pub(super) fn objects_only_for(&self, actors: &BTreeMap<EntryId, Entry>) -> Vec<EntryId> {
        let own_object = |id| {
            self.entries
                .get(id)
                .filter(|it| matches!(id, EntryId::Object(_)) && it.home.is_in_file())
        };
        let mut objects = BTreeSet::new();
        let mut open: Vec<_> = actors
            .values()
            .flat_map(|it| it.mentions.iter().copied())
            .collect();
        while let Some(id) = open.pop() {
            if let Some(entry) = own_object(id).filter(|_| objects.insert(id)) {
                open.extend(&entry.mentions);
            }
        }
        loop {
            let is_inside = |id| actors.contains_key(&id) || objects.contains(&id);
            let may_be_named = |&id: &EntryId| is_inside(id) || matches!(id, EntryId::Archetype(_));
            let stays = |&id: &EntryId| {
                !self.entries.mentioners(id).all(is_inside)
                    || own_object(id).is_some_and(|it| !it.mentions.iter().all(may_be_named))
            };
            let staying: Vec<_> = objects.iter().copied().filter(stays).collect();
            if staying.is_empty() {
                return objects.into_iter().collect();
            }
            staying.iter().for_each(|id| _ = objects.remove(id));
        }
    }

    /// Writes into an entry what it has from the level's own archetypes, and makes it name their class.
    fn flatten(&self, entry: &mut Entry) {
        let mut keys = entry.keys();
        while let Some(name) = entry
            .composition
            .archetype
            .clone()
            .filter(|_| entry.home.is_in_file())
            && let Some(archetype) = self
                .entries
                .archetype(&name)
                .and_then(|it| self.entries.get(it))
            && archetype.home.is_in_file()
        {
            tracing::warn!(
                "a prefab cannot use this level's archetype `{name}`, so `{}` gets its values instead",
                entry.label()
            );
            let inherited = archetype.keys();
            keys.change_map("components", |map| {
                for (at, component) in inherited.map("components").members.into_iter().enumerate() {
                    let name = component.key_word().unwrap_or_default();
                    if map.position(&name).is_none() {
                        let key = map.key_for(&name);
                        map.insert(at.min(map.members.len()), &key, component.value);
                    }
                }
            });
            keys.change_map("properties", |map| {
                let field_of = |it: &crate::editor::text::Member| {
                    field_at(&entry.composition, &it.key_word()?)
                };
                let own: Vec<_> = map.members.iter().filter_map(field_of).collect();
                for value in inherited.map("properties").members {
                    if field_of(&value).is_some_and(|it| !own.contains(&it)) {
                        map.set(&value.key_word().unwrap_or_default(), value.value);
                    }
                }
            });
            entry.composition.archetype = archetype.composition.archetype.clone();
            keys.set_word("class", self.class_word(&entry.composition));
        }
        entry.set_keys(&keys);
    }

    /// The keys that put the instance where the first of `actors` is. The topmost actors become
    /// relative to that, and hand their link over to the instance.
    fn place_around(
        &self,
        actors: &[EntryId],
        inside: &mut BTreeMap<EntryId, Entry>,
    ) -> Result<EntryText, EditorError> {
        let is_top = |id: &EntryId| {
            let parent = inside[id]
                .keys()
                .word("parent")
                .and_then(|it| self.entries.named(&it));
            parent.is_none_or(|it| !inside.contains_key(&it))
        };
        let tops: Vec<_> = actors.iter().copied().filter(is_top).collect();
        let mut instance = EntryText::parse(NO_OVERRIDE).expect("it is in brackets");
        let mut pivot = None;
        for id in tops {
            let Some(entry) = inside.get_mut(&id) else {
                continue;
            };
            let mut keys = entry.keys();
            let written = keys.get("transform").and_then(parse_piece);
            let mut transform: Transform = written
                .and_then(|it| read(it.root().optional()?).ok())
                .unwrap_or_default();
            let text_of = |it, old| {
                self.transform_text(it, old)
                    .map_err(|it| it.to_error(self.core, entry.label(), "transform"))
            };
            if pivot.is_none() {
                for key in ["parent", "destroy_with_parent"] {
                    keys.get(key)
                        .into_iter()
                        .for_each(|it| instance.set(key, it.to_owned()));
                }
                text_of(transform.translation.into(), None)?
                    .into_iter()
                    .for_each(|it| instance.set("transform", it));
            } else if keys.word("parent") != instance.word("parent") {
                return Err(EditorError::DifferentParents);
            }
            transform.translation -= *pivot.get_or_insert(transform.translation);
            let old = keys
                .get("transform")
                .filter(|_| transform != Transform::IDENTITY);
            match text_of(transform, old)? {
                Some(text) => keys.set("transform", text),
                None => keys.remove("transform"),
            }
            keys.remove("parent");
            keys.remove("destroy_with_parent");
            entry.set_keys(&keys);
        }
        Ok(instance)
    }

    /// The level's other actors and objects that `inside` may refer to, and the other files that it needs.
    fn mentioned_outside(
        &self,
        inside: &BTreeMap<EntryId, Entry>,
    ) -> (Vec<Arc<Entry>>, Vec<Arc<str>>) {
        let texts = inside.values().filter_map(|it| parse_piece(&it.text.value));
        let mentioned: BTreeSet<_> = texts
            .flat_map(|it| self.entries.mentions_in(it.root()))
            .collect();
        let mut outside = Vec::new();
        let mut imports = BTreeSet::new();
        for id in mentioned.into_iter().filter(|id| !inside.contains_key(id)) {
            match (self.entries.get(id), id) {
                (Some(entry), _) if let Home::Imported { file, .. } = &entry.home => {
                    _ = imports.insert(Arc::clone(file))
                }
                (Some(entry), EntryId::Actor(_) | EntryId::Object(_)) => {
                    outside.push(Arc::clone(entry))
                }
                _ => {}
            }
        }
        (outside, imports.into_iter().collect())
    }

    /// Takes what refers to the rest of the level out of `entry`, and returns it as an override. A
    /// required value stays too, with dead references.
    fn split_off_outside(
        &mut self,
        entry: &mut Entry,
        to_dead: &Renames,
        to_members: &Renames,
    ) -> EntryText {
        let mut kept = EntryText::parse(NO_OVERRIDE).expect("it is in brackets");
        if entry.home.instance().is_some()
            && entry
                .keys()
                .get("owner")
                .or(entry.keys().get("instigator"))
                .is_none()
        {
            return kept;
        }
        let dead = self.with_renames(entry, to_dead).map("properties").members;
        let renamed = self
            .with_renames(entry, to_members)
            .map("properties")
            .members;
        let mut keys = entry.keys();
        for key in ["owner", "instigator"] {
            if let Some(name) = keys.word(key).filter(|it| to_dead.contains_key(it)) {
                kept.set(key, quoted(&name));
                keys.remove(key);
            }
        }
        keys.change_map("properties", |map| {
            let mut at = 0;
            for (dead, renamed) in dead.into_iter().zip(renamed) {
                let path = dead.key_word().unwrap_or_default();
                let own =
                    field_at(&entry.composition, &path).filter(|it| it.member == Member::Itself);
                let is_required = own.is_some_and(|it| {
                    entry.composition.class.properties()[it.property].is_required()
                });
                if map.members[at].value != dead.value {
                    kept.change_map("properties", |map| map.set(&path, renamed.value));
                    if !is_required {
                        map.remove(at);
                        continue;
                    }
                    map.members[at].value = dead.value;
                }
                at += 1;
            }
        });
        entry.set_keys(&keys);
        kept
    }

    pub(super) fn text_of(
        &self,
        inside: &BTreeMap<EntryId, Entry>,
        imports: &[Arc<str>],
    ) -> String {
        let mut text = LevelText::empty();
        let mut format = if imports.is_empty() { 1 } else { 2 };
        let mut entries: Vec<_> = inside.iter().filter(|it| it.1.home.is_in_file()).collect();
        entries.sort_unstable_by_key(|it| it.1.place);
        for (id, entry) in entries {
            let section = match id {
                EntryId::Archetype(_) => Section::Archetypes,
                EntryId::Object(_) => Section::Objects,
                EntryId::Actor(_) => Section::Actors,
            };
            let place = text.new_place(section);
            text.set(place, Some(Arc::new(entry.text.on_own_line())));
            if parse_piece(&entry.text.value).is_some_and(|it| has_key_of_format_2(it.root())) {
                format = 2;
            }
        }
        let classes = inside
            .values()
            .flat_map(|it| it.composition.members())
            .map(|it| it.1);
        text.to_text(
            format,
            &super::table::versions_of(self.core, classes),
            imports,
        )
    }
}

/// If `member` is one, writes its override into the copy of its root in `inside`.
pub(super) fn copy_to_root(member: &Entry, inside: &mut BTreeMap<EntryId, Entry>) {
    if let Some(root) = member
        .home
        .membership()
        .and_then(|it| inside.get_mut(&it.instance.root))
    {
        root.set_override(member);
    }
}
