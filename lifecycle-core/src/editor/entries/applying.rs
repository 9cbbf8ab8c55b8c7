//! Moves overrides from the level's text into the text of their prefab.

use super::entry::{Entry, EntryId, field_at};
use super::home::Instance;
use super::overrides::TRANSFORM_PARTS;
use super::spelling::Renames;
use super::table::Entries;
use super::writer::Writer;
use crate::editor::EditorError;
use crate::editor::text::{EntryText, Group};
use crate::level::Composition;

/// What one override says, in the names of the prefab's own file.
pub(in crate::editor) struct Applied {
    /// The member's path, which is its name in that file.
    path: String,
    keys: EntryText,
    /// With the components that the override adds.
    composition: Composition,
}

impl Writer<'_> {
    /// Takes the override of a member out of the level's text or, with `property`, only that value.
    pub fn take_override(
        &mut self,
        id: EntryId,
        property: Option<&str>,
    ) -> Result<Option<Applied>, EditorError> {
        let Some(entry) = self.entries.get(id).filter(|it| it.has_override()).cloned() else {
            return Ok(None);
        };
        let Some((membership, path)) = entry
            .home
            .membership()
            .and_then(|it| Some((it, it.base().path.clone()?)))
        else {
            return Ok(None);
        };
        if let Some((path, problem)) = entry.unwritten.first() {
            return Err(problem.to_error(self.core, entry.label(), path));
        }
        let mut taken = Entry::clone(&entry);
        if let Some(property) = property {
            let wanted = field_at(&entry.composition, property);
            let members = entry.keys().map("properties").members;
            let is_wanted = |it: &crate::editor::text::Member| {
                it.key_word()
                    .and_then(|it| field_at(&entry.composition, &it))
                    == wanted
            };
            let Some(value) = members.into_iter().find(is_wanted) else {
                return Ok(None);
            };
            taken.composition = membership.base().composition.clone();
            if field_at(&taken.composition, property).is_none() {
                let component = property.split('.').next().unwrap_or_default();
                return Err(EditorError::NotInPrefab {
                    what: entry.label().to_owned(),
                    other: component.to_owned(),
                });
            }
            let mut keys =
                EntryText::parse(super::instances::NO_OVERRIDE).expect("it is in brackets");
            keys.change_map("properties", |map| map.set(property, value.value));
            taken.set_keys(&keys);
            self.remove_property(id, property);
        } else {
            self.clear_override(id);
        }
        self.check_stays_inside(&taken, &membership.instance)?;
        let keys = self.with_renames(&mut taken, &self.names_inside(&membership.instance));
        if let Some((path, problem)) = taken.unwritten.first() {
            return Err(problem.to_error(self.core, entry.label(), path));
        }
        Ok(Some(Applied {
            path,
            keys,
            composition: taken.composition,
        }))
    }

    /// What the prefab's file calls each member of `instance`.
    fn names_inside(&self, instance: &Instance) -> Renames {
        let members = instance.members.iter().zip(&instance.template.members);
        let names = members.filter_map(|(&id, base)| {
            let name = self.entries.get(id)?.name.as_deref()?.to_owned();
            Some((name, (base.path.clone()?, base.composition.class)))
        });
        names.collect()
    }

    /// Checks that the text of `entry` refers to no actor or object that the prefab lacks.
    fn check_stays_inside(
        &mut self,
        entry: &Entry,
        instance: &Instance,
    ) -> Result<(), EditorError> {
        let is_inside = |other: &Entry| match other.home.membership() {
            Some(membership) => membership.instance.root == instance.root,
            None => other
                .name
                .as_deref()
                .is_some_and(|name| instance.template.shared_objects.iter().any(|it| it == name)),
        };
        for &other in &entry.mentions {
            if let Some(other) = self
                .entries
                .get(other)
                .filter(|it| !matches!(other, EntryId::Archetype(_)) && !is_inside(it))
                .cloned()
            {
                let renames = self.as_dead([&*other]);
                if self.with_renames(&mut entry.clone(), &renames).to_string() != entry.text.value {
                    return Err(EditorError::NotInPrefab {
                        what: entry.label().to_owned(),
                        other: other.label().to_owned(),
                    });
                }
            }
        }
        Ok(())
    }
}

impl Entries {
    /// Lays an override over the entry that it is for. `self` holds the entries of the prefab.
    pub fn apply(&mut self, applied: Applied, file: &str) -> Result<(), EditorError> {
        let Applied {
            path,
            keys: given,
            composition,
        } = applied;
        let found = self
            .named(&path)
            .and_then(|id| Some((id, Entry::clone(self.get(id)?))));
        let Some((id, mut entry)) = found.filter(|it| composition.extends(&it.1.composition))
        else {
            return Err(EditorError::PrefabChanged(file.to_owned()));
        };
        if entry.is_constructed {
            return Err(EditorError::PrefabNotConverted(file.to_owned()));
        }
        let mut keys = entry.keys();
        for key in ["owner", "instigator", "life_span", "folder"] {
            if let Some(text) = given.get(key) {
                keys.set(key, text.to_owned());
            }
        }
        apply_transform(&mut keys, &given);
        apply_tags(&mut keys, &given, &entry);
        keys.change_map("components", |map| {
            for component in given.map("components").members {
                map.set(&component.key_word().unwrap_or_default(), component.value);
            }
        });
        keys.change_map("properties", |map| {
            for value in given.map("properties").members {
                let path = value.key_word().unwrap_or_default();
                // The prefab may call the property by an older name.
                let field = field_at(&composition, &path);
                let mut paths = map.members.iter().filter_map(|it| it.key_word());
                let known = paths.find(|it| field.is_some() && field_at(&composition, it) == field);
                map.set(&known.unwrap_or(path), value.value);
            }
        });
        entry.composition.added = composition.added;
        entry.set_keys(&keys);
        self.put(id, entry);
        Ok(())
    }
}

fn apply_transform(keys: &mut EntryText, given: &EntryText) {
    let parts_of = |keys: &EntryText| {
        let mut parts = keys.get("transform").and_then(Group::parse_optional)?;
        // One without keys has all three parts, in order.
        if parts.members.iter().any(|it| it.key().is_empty()) {
            let values = std::mem::replace(&mut parts, Group::empty(['(', ')'], None)).members;
            TRANSFORM_PARTS
                .into_iter()
                .zip(values)
                .for_each(|(key, it)| parts.set_field(key, it.value));
        }
        Some(parts)
    };
    if let Some(given) = parts_of(given) {
        let mut parts = parts_of(keys).unwrap_or_else(|| Group::empty(['(', ')'], None));
        for part in given.members {
            parts.set_field(&part.key_word().unwrap_or_default(), part.value);
        }
        keys.set("transform", parts.to_string());
    }
}

fn apply_tags(keys: &mut EntryText, given: &EntryText, entry: &Entry) {
    let is_of_class = |tag: &str| entry.composition.class.tags().contains(&tag);
    for (key, opposite) in [("tags", "removed_tags"), ("removed_tags", "tags")] {
        let mut tags = keys.words(key);
        let cancelled = given.words(opposite);
        tags.retain(|it| !cancelled.contains(it));
        // An entry lists only how it differs from its class. An override cannot know what it meets.
        let says_something =
            |tag: &String| !entry.home.is_in_file() || is_of_class(tag) == (key == "removed_tags");
        tags.extend(given.words(key).into_iter().filter(says_something));
        keys.set_words(key, &tags);
    }
}
