//! Writes the override of a member: only what differs from the prefab, or has been set by a person.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::entry::{Entry, EntryId};
use super::home::Membership;
use super::instances::NO_OVERRIDE;
use super::problem::Problem;
use super::properties::Scope;
use super::spelling::Spelling;
use super::table::Entries;
use super::writer::Writer;
use crate::editor::EditorError;
use crate::editor::text::{EntryText, Group};
use crate::level::{Attributes, Labels, LifeSpan};
use crate::reflect::value::Tape;
use crate::reflect::{Class, PropertyValue, Reference};
use crate::stage::{ActorInfo, Transform};
use crate::storage::Slot;

/// The keys of a transform. An override leaves those to the prefab that it does not have.
pub(in crate::editor) const TRANSFORM_PARTS: [&str; 3] = ["translation", "rotation", "scale"];

impl Entry {
    /// For each of [`TRANSFORM_PARTS`], whether the text has it.
    pub fn written_parts(&self) -> [bool; 3] {
        let Some(parts) = self.keys().get("transform").and_then(Group::parse_optional) else {
            return [false; 3];
        };
        let is_whole = parts.members.iter().any(|it| it.key().is_empty());
        TRANSFORM_PARTS.map(|it| is_whole || parts.position(it).is_some())
    }

    /// Writes the text of `member` into the `overrides` of this entry, which is its root.
    pub(super) fn set_override(&mut self, member: &Entry) {
        let Some(path) = member
            .home
            .membership()
            .and_then(|it| it.base().path.as_ref())
        else {
            return;
        };
        let mut keys = self.keys();
        keys.change_map("overrides", |map| {
            match (map.position(path), member.keys().is_blank()) {
                (_, false) => map.set(path, member.text.value.clone()),
                (Some(at), true) => map.remove(at),
                (None, true) => {}
            }
        });
        self.set_keys(&keys);
    }

    /// Whether it is a member that has an override.
    pub fn has_override(&self) -> bool {
        self.home.membership().is_some() && !self.keys().is_empty()
    }
}

impl Entries {
    /// Copies the text of a member into the `overrides` of its root.
    pub(super) fn copy_override_to_root(&mut self, member: &Entry) {
        if let Some(id) = member.home.membership().map(|it| it.instance.root)
            && let Some(root) = self.get(id)
        {
            let mut root = Entry::clone(root);
            root.set_override(member);
            self.put(id, root);
        }
    }

    /// The error for an edit of `member` that no override can say.
    pub fn member_error(&self, member: &Entry) -> EditorError {
        let root = member
            .home
            .membership()
            .and_then(|it| self.get(it.instance.root));
        EditorError::Member {
            what: member.label().to_owned(),
            prefab: root.and_then(|it| it.prefab_path()).unwrap_or_default(),
        }
    }
}

impl Writer<'_> {
    /// Writes an actor that is a member of an instance.
    pub(super) fn write_member(
        &mut self,
        id: EntryId,
        slot: Slot,
        membership: &Membership,
        scope: Scope<'_>,
    ) {
        let (Some(entry), Some(base)) =
            (self.entries.get(id).cloned(), &membership.base().attributes)
        else {
            return;
        };
        let changed = scope
            .changed
            .filter(|(before, after)| !before.is_same_as(after));
        if membership.base().path.is_none() {
            if changed.is_some() {
                self.refusal = Some(EditorError::NamelessMember(
                    self.core.state.actors.name_of(slot).into_owned(),
                ));
            }
            return;
        }
        let changed =
            changed.and_then(|(before, after)| before.attributes().zip(after.attributes()));
        let subject = self.actor_subject(slot);
        let inherited = &membership.base().composition;
        if changed.is_some_and(|(a, b)| {
            (a.parent, a.destroy_with_parent, a.transient)
                != (b.parent, b.destroy_with_parent, b.transient)
        }) || subject.authored.archetype != inherited.archetype
            || !subject.authored.extends(inherited)
        {
            self.refusal = Some(self.entries.member_error(&entry));
            return;
        }
        let all = scope.all;
        let is_due = |differs: fn(&Attributes<_>, &Attributes<_>) -> bool| {
            changed.is_some_and(|(a, b)| differs(a, b))
        };
        self.write_properties(id, &subject, scope);

        let core = self.core;
        let keys = entry.keys();
        let has_own_link = core.link_maker(slot).is_none();
        let transform =
            (is_due(|a, b| a.transform != b.transform) || all && has_own_link).then(|| {
                let actors = &core.state.actors;
                let parent = base
                    .parent
                    .as_ref()
                    .and_then(|it| membership.resolve(it, self.entries, self.tracker));
                let relative = match parent {
                    Some(Reference::Actor(key))
                        if !has_own_link && let Some(parent) = core.arena().resolve(key) =>
                    {
                        let world = actors.transform(slot);
                        world.moved_to(world, actors.transform(parent))
                    }
                    _ => actors.relative_transform(slot),
                };
                self.parts_text(&entry, relative, base.transform.0)
            });
        let info = ActorInfo { core, slot };
        let mut names = Vec::new();
        for (key, actor, inherited, is_by_person) in [
            (
                "owner",
                info.owner(),
                &base.owner,
                is_due(|a, b| a.owner != b.owner),
            ),
            (
                "instigator",
                info.instigator(),
                &base.instigator,
                is_due(|a, b| a.instigator != b.instigator),
            ),
        ] {
            let actor = (!actor.is_null()).then_some(Reference::Actor(actor.0));
            let inherited = inherited
                .as_ref()
                .and_then(|it| membership.resolve(it, self.entries, self.tracker));
            if is_by_person && (actor != inherited || keys.get(key).is_some()) {
                names.push((key, actor.map(|it| self.owner_name(it)).transpose()));
            }
        }
        let labels =
            (all || is_due(|a, b| a.labels != b.labels)).then(|| Labels::authored(core, slot));
        let is_new_life_span = is_due(|a, b| a.life_span != b.life_span)
            && !core.state.has_constructed_life_span(slot);
        let life_span = LifeSpan::capture(core, slot);

        let problems = names
            .iter()
            .map(|(key, it)| (*key, it))
            .chain(transform.iter().map(|it| ("transform", it)));
        let unwritten: Vec<_> = problems
            .filter_map(|(key, it)| Some((key.to_owned(), it.clone().err()?)))
            .collect();
        self.refuse_new_problems(&entry, &unwritten);
        self.change_entry(id, |entry, keys| {
            let written = names
                .iter()
                .map(|it| it.0)
                .chain(transform.iter().map(|_| "transform"));
            written.for_each(|key| entry.unwritten.retain(|it| it.0 != key));
            entry.unwritten.extend(unwritten);
            if let Some(Ok(Some(text))) = transform {
                keys.set("transform", text);
            }
            for (key, name) in names {
                match name {
                    Ok(Some(name)) => keys.set_word(key, &name),
                    Ok(None) => keys.set(key, "None".to_owned()),
                    Err(_) => {}
                }
            }
            if let Some(labels) = labels {
                write_label_changes(
                    keys,
                    entry.composition.class,
                    &labels,
                    base.labels.as_deref(),
                );
            }
            if is_new_life_span && std::mem::replace(&mut entry.life_span, life_span) != life_span {
                super::actors::write_life_span(keys, life_span);
            }
        });
    }

    /// The `transform` of an override: the parts that it has, and those that differ from `base`.
    /// `None` if there are none.
    fn parts_text(
        &self,
        entry: &Entry,
        transform: Transform,
        base: Transform,
    ) -> Result<Option<String>, Problem> {
        if !transform.is_finite() {
            return Err(Problem::not_finite());
        }
        let old = entry
            .keys()
            .get("transform")
            .and_then(Group::parse_optional);
        let with_keys = old.filter(|it| it.members.iter().all(|it| !it.key().is_empty()));
        let mut group = with_keys.unwrap_or_else(|| Group::empty(['(', ')'], None));
        let parts: [(&dyn PropertyValue, bool); 3] = [
            (
                &transform.translation,
                transform.translation != base.translation,
            ),
            (&transform.rotation, transform.rotation != base.rotation),
            (&transform.scale, transform.scale != base.scale),
        ];
        for ((key, is_written), (like, differs)) in TRANSFORM_PARTS
            .into_iter()
            .zip(entry.written_parts())
            .zip(parts)
        {
            if !(is_written || differs) {
                continue;
            }
            let spelling = Spelling {
                core: self.core,
                entries: self.entries,
                like,
            };
            let mut tape = Tape::default();
            like.write(&mut tape)?;
            let old = group.position(key).map(|at| &*group.members[at].value);
            let text = spelling.spell(old, tape.root())?;
            group.set_field(key, text);
        }
        Ok((!group.members.is_empty()).then(|| group.to_string()))
    }

    /// Takes a member's whole override out of the text.
    pub fn clear_override(&mut self, id: EntryId) {
        self.change_entry(id, |entry, keys| {
            *keys = EntryText::parse(NO_OVERRIDE).expect("it is in brackets");
            entry.unwritten.clear();
        });
    }

    /// Notes what a member is now made of and how long it lives, as its prefab has changed.
    pub fn note_conformed(
        &mut self,
        id: EntryId,
        composition: crate::level::Composition,
        life_span: LifeSpan,
    ) {
        self.change_entry(id, |entry, _| {
            entry.composition = composition;
            entry.life_span = life_span;
        });
    }
}

/// All the tags of an actor of `class` that has `labels`.
pub(in crate::editor) fn all_tags(class: &Class, labels: Option<&Labels>) -> BTreeSet<Arc<str>> {
    let mut tags: BTreeSet<Arc<str>> = class.tags().iter().map(|&it| it.into()).collect();
    if let Some(labels) = labels {
        labels
            .removed_tags
            .iter()
            .for_each(|it| _ = tags.remove(it));
        tags.extend(labels.tags.iter().cloned());
    }
    tags
}

/// A tag that the override lists stays there for as long as that is true of the actor.
fn write_label_changes(
    keys: &mut EntryText,
    class: &Class,
    labels: &Labels,
    base: Option<&Labels>,
) {
    let [wanted, inherited] = [Some(labels), base].map(|it| all_tags(class, it));
    let mut added = keys.words("tags");
    added.retain(|it| wanted.contains(&**it));
    added.extend(wanted.difference(&inherited).map(|it| it.to_string()));
    keys.set_words("tags", &added);
    let mut removed = keys.words("removed_tags");
    removed.retain(|it| !wanted.contains(&**it));
    removed.extend(inherited.difference(&wanted).map(|it| it.to_string()));
    keys.set_words("removed_tags", &removed);

    if labels.folder.as_ref() != base.and_then(|it| it.folder.as_ref())
        || keys.get("folder").is_some()
    {
        match &labels.folder {
            Some(folder) => keys.set_word("folder", folder),
            None => keys.set("folder", "None".to_owned()),
        }
    }
}
