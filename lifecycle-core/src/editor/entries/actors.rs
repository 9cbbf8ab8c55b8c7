//! Writes the keys that only an actor has, and converts an entry that says `constructed: true`.

use std::sync::Arc;

use super::placement::Occasion;

use super::entry::{EntryId, field_at};
use super::properties::{Scope, Subject};
use super::writer::Writer;
use crate::editor::text::{EntryText, word_of};
use crate::level::{Composition, Labels, LifeSpan, PropertyHolder};
use crate::reflect::{Member, Reference};
use crate::stage::{ActorInfo, seconds};
use crate::storage::{ActorId, Slot};

/// What a problem with one of an actor's own keys is listed under.
pub(super) const KEYS: [&str; 3] = ["transform", "owner", "instigator"];

impl Writer<'_> {
    /// Writes an actor that a person has placed.
    pub(super) fn write_actor(&mut self, id: EntryId, slot: Slot, mut scope: Scope<'_>) {
        let Some(entry) = self.entries.get(id).cloned() else {
            return;
        };
        scope.all |= entry.is_constructed;
        let changed = scope
            .changed
            .and_then(|(before, after)| before.attributes().zip(after.attributes()));
        let has_changed =
            |key, differs: bool| differs || entry.unwritten.iter().any(|it| it.0 == key);
        let moved = has_changed(
            "transform",
            changed.is_some_and(|(a, b)| {
                (a.transform, a.parent, a.destroy_with_parent)
                    != (b.transform, b.parent, b.destroy_with_parent)
            }),
        );
        let new_labels = changed.is_some_and(|(a, b)| a.labels != b.labels);
        let new_owner = has_changed("owner", changed.is_some_and(|(a, b)| a.owner != b.owner));
        let new_instigator = has_changed(
            "instigator",
            changed.is_some_and(|(a, b)| a.instigator != b.instigator),
        );
        let new_life_span = changed.is_some_and(|(a, b)| a.life_span != b.life_span);
        let all = scope.all;
        let occasion = match moved || scope.is_new.is_some() {
            true => Some(Occasion::Moved),
            false => (all || scope.is_relinked).then_some(Occasion::Constructed),
        };
        self.write_properties(id, &self.actor_subject(slot), scope);

        let info = ActorInfo {
            core: self.core,
            slot,
        };
        let mut texts = Vec::new();
        let placement = occasion.and_then(|it| self.placement_text(slot, &entry.keys(), it));
        let labels = (all || new_labels).then(|| Labels::authored(self.core, slot));
        let labels = labels.map(|it| with_idle_tags(it, &entry.keys(), info.class().tags()));
        for (key, other, is_by_person) in [
            ("owner", info.owner(), new_owner),
            ("instigator", info.instigator(), new_instigator),
        ] {
            let is_made = !is_by_person && self.is_made_by(other, slot);
            if other.is_null() && (all || is_by_person) || is_made && entry.is_constructed {
                texts.push((key, Ok(None)));
            } else if !is_made && (all || is_by_person) {
                texts.push((key, self.owner_name(Reference::Actor(other.0)).map(Some)));
            }
        }
        let life_span = match self.core.state.has_constructed_life_span(slot) {
            true if entry.is_constructed => LifeSpan::OfClass,
            false if all || new_life_span => LifeSpan::capture(self.core, slot),
            _ => entry.life_span,
        };

        let unwritten: Vec<_> = texts
            .iter()
            .map(|(key, text)| (*key, text))
            .chain(placement.iter().map(|it| ("transform", &it.transform)))
            .filter_map(|(key, text)| Some((key.to_owned(), text.clone().err()?)))
            .collect();
        self.refuse_new_problems(&entry, &unwritten);
        self.change_entry(id, |entry, keys| {
            if let Some(placement) = placement {
                placement.write(keys);
            }
            if let Some(labels) = labels {
                write_labels(keys, &labels);
            }
            for (key, text) in texts {
                match text {
                    Ok(Some(name)) => keys.set_word(key, &name),
                    Ok(None) => keys.remove_word(key),
                    Err(_) => {}
                }
            }
            entry.unwritten.retain(|it| !KEYS.contains(&&*it.0));
            entry.unwritten.extend(unwritten);
            if life_span != entry.life_span {
                write_life_span(keys, life_span);
                entry.life_span = life_span;
            }
            if std::mem::take(&mut entry.is_constructed) {
                keys.remove("constructed");
                keys.remove("constructed_components");
            }
            if entry.maker.take().is_some() {
                keys.remove("constructed_by");
            }
        });
        if entry.is_constructed {
            self.reduce_to_stubs(id);
        }
    }

    /// An owner or instigator that an actor has constructed itself counts as the work of that hook,
    /// and is not written. This writes those of a copy that the entry of its `original` has.
    pub fn write_owners_as_in(&mut self, original: ActorId, copy: ActorId) {
        let [original, id] =
            [original, copy].map(|it| EntryId::Actor(self.tracker.identity_of(it.0)));
        let (Some(original), Ok(slot)) =
            (self.entries.get(original).cloned(), self.core.slot_of(copy))
        else {
            return;
        };
        let info = ActorInfo {
            core: self.core,
            slot,
        };
        for (key, other) in [("owner", info.owner()), ("instigator", info.instigator())] {
            if original.has_key(key)
                && !original.is_constructed
                && self.is_made_by(other, slot)
                && let Ok(name) = self.owner_name(Reference::Actor(other.0))
            {
                self.change_entry(id, |_, keys| keys.set_word(key, &name));
            }
        }
    }

    /// Gives an actor's entry a life span, whatever its construction does. Returns the one that it then
    /// has, which for a member without one of its own is that of the prefab.
    pub fn set_life_span(&mut self, id: EntryId, life_span: LifeSpan) -> LifeSpan {
        let membership = self.entries.get(id).and_then(|it| it.home.membership());
        let base = membership.and_then(|it| it.base().attributes.as_ref());
        let effective = base
            .filter(|_| life_span == LifeSpan::OfClass)
            .map_or(life_span, |it| it.life_span);
        self.change_entry(id, |entry, keys| {
            let is_written = keys.get("life_span").is_some();
            if std::mem::replace(&mut entry.life_span, effective) != life_span || !is_written {
                write_life_span(keys, life_span);
            }
        });
        effective
    }

    pub(super) fn actor_subject(&self, slot: Slot) -> Subject {
        let live = Composition::capture(self.core, slot);
        let authored = self.core.authored_part(self.level, &live);
        Subject {
            holder: PropertyHolder::Actor(self.core.id_of(slot)),
            live,
            authored,
            maker: Some(slot),
        }
    }

    /// Whether the hooks of `maker`, or of something that those have made, have spawned `actor`.
    pub(super) fn is_made_by(&self, actor: ActorId, maker: Slot) -> bool {
        self.core
            .slot_of(actor)
            .is_ok_and(|it| it != maker && self.core.placed_root(it) == maker)
    }

    /// Cuts the entries of all that `root` has constructed down to what holds their names.
    fn reduce_to_stubs(&mut self, root: EntryId) {
        let mut open = self.entries.made_by(root);
        while let Some(id) = open.pop() {
            open.extend(self.entries.made_by(id));
            let inherited = self
                .entries
                .get(id)
                .map_or(0, |it| self.inherited_components(&it.composition));
            self.change_entry(id, |entry, keys| {
                for key in [
                    "transform",
                    "parent",
                    "destroy_with_parent",
                    "attach_order",
                    "attached_by",
                    "tags",
                    "removed_tags",
                    "constructed_tags",
                    "folder",
                    "components",
                    "owner",
                    "instigator",
                    "life_span",
                    "constructed",
                    "constructed_components",
                ] {
                    keys.remove(key);
                }
                let composition = &entry.composition;
                let is_required = |path: &str| {
                    let field =
                        field_at(composition, path).filter(|it| it.member == Member::Itself);
                    field
                        .is_some_and(|it| composition.class.properties()[it.property].is_required())
                };
                keys.change_map("properties", |map| {
                    for at in (0..map.members.len()).rev() {
                        if !map.members[at]
                            .key_word()
                            .is_some_and(|it| is_required(&it))
                        {
                            map.remove(at);
                        }
                    }
                });
                entry.composition.added.truncate(inherited);
                entry.life_span = LifeSpan::OfClass;
                entry.is_constructed = false;
            });
            self.entries.released.push(id);
        }
    }
}

/// Adds the tags that `keys` lists to no effect: those that it adds and the class gives anyway, and
/// those that it removes and the class does not give. They stay until an edit contradicts them.
fn with_idle_tags(mut labels: Labels, keys: &EntryText, of_class: &[&str]) -> Labels {
    for (key, is_of_class) in [("tags", true), ("removed_tags", false)] {
        let (list, opposite) = match is_of_class {
            true => (&mut labels.tags, &labels.removed_tags),
            false => (&mut labels.removed_tags, &labels.tags),
        };
        let listed = keys.map(key).members.into_iter();
        let listed = listed.filter_map(|it| word_of(&it.value).map(Arc::<str>::from));
        list.extend(
            listed.filter(|it| of_class.contains(&&**it) == is_of_class && !opposite.contains(it)),
        );
    }
    labels
}

fn write_labels(keys: &mut EntryText, labels: &Labels) {
    keys.set_words("tags", &labels.tags);
    keys.set_words("removed_tags", &labels.removed_tags);
    keys.remove("constructed_tags");
    match &labels.folder {
        Some(folder) => keys.set_word("folder", folder),
        None => keys.remove_word("folder"),
    }
}

pub(super) fn write_life_span(keys: &mut EntryText, life_span: LifeSpan) {
    match life_span {
        LifeSpan::OfClass => keys.remove("life_span"),
        LifeSpan::Unlimited => keys.set("life_span", "None".to_owned()),
        LifeSpan::Nanoseconds(left) => keys.set("life_span", format!("{:?}", seconds(left))),
    }
}
