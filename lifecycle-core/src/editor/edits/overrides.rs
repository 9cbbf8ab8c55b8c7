//! Taking the overrides of an instance back, and applying them to its prefab.

use std::collections::HashMap;
use std::sync::Arc;

use super::file_change::FileChange;
use super::properties::saved;
use super::transaction::Transaction;
use crate::editor::entries::{
    Applied, Entries, Entry, EntryId, Instance, Membership, Template, all_tags,
};
use crate::editor::{Editor, EditorError};
use crate::level::{Composition, Labels, LevelFile, PropertyHolder};
use crate::reflect::Reference;
use crate::stage::{ActorInfo, Core};
use crate::storage::{ActorId, Slot};

impl Editor {
    /// The prefab that `actor` is the root of an instance of, as the level's file names it. `None` for
    /// any other actor.
    pub fn prefab_of(&self, actor: impl Into<ActorId>) -> Option<String> {
        self.entry_of(actor.into())?.prefab_path()
    }

    /// The root of the instance that `actor` is a member of. That of an inner instance is a member
    /// of the outer one.
    pub fn instance_of(&self, actor: impl Into<ActorId>) -> Option<ActorId> {
        match self
            .entry_of(actor.into())?
            .home
            .membership()?
            .instance
            .root
        {
            EntryId::Actor(identity) => self.session().tracker.actor(identity),
            _ => None,
        }
    }

    /// What the level overrides of a member, as text. `None` if nothing, or if it is no member.
    pub(in crate::editor) fn override_of(&self, actor: ActorId) -> Option<&str> {
        self.entry_of(actor)
            .filter(|it| it.has_override())
            .map(|it| it.value_text())
    }

    /// Makes a member as its prefab has it, and takes its override out of the file. For the root of an
    /// instance, it does so for every member. [`reset_property_of`](Self::reset_property_of) takes
    /// back one value.
    ///
    /// # Errors
    ///
    /// If the actor is no part of an instance, or nothing of it is overridden.
    pub fn revert_overrides(&mut self, actor: impl Into<ActorId>) -> Result<(), EditorError> {
        let (name, _, members) = self.overridden(actor.into())?;
        self.transact(format!("revert {name}"), |it| {
            it.write(|writer| members.iter().for_each(|&id| writer.clear_override(id)))?;
            it.conform_all(&members)
        })
    }

    /// Moves the override of a member into the file of its prefab, so that every instance has it. With
    /// `property`, it moves only that value. For the root of an instance, it moves all overrides.
    ///
    /// The prefab's file is changed at once, as little as a save would change it, and undo changes it
    /// back. A member of an inner instance gets an override in the outer prefab.
    ///
    /// # Errors
    ///
    /// If there is no such override, it refers to something outside the instance, or the prefab's file
    /// has other members than it had.
    pub fn apply_to_prefab(
        &mut self,
        actor: impl Into<ActorId>,
        property: Option<&str>,
    ) -> Result<(), EditorError> {
        let actor = actor.into();
        let (name, instance, members) = self.overridden(actor)?;
        let property = property.map(|path| {
            let composition = self.composition_of(&actor.into())?;
            Ok::<_, EditorError>(composition.path_of(composition.split_path(path)?.0))
        });
        let property = property.transpose()?;
        self.transact(format!("apply {name}"), |it| {
            let mut applied = Vec::new();
            for &id in &members {
                applied.extend(it.write(|writer| writer.take_override(id, property.as_deref()))??);
            }
            if applied.is_empty() {
                return Err(EditorError::NotOverridden(format!(
                    "{name}.{}",
                    property.unwrap_or_default()
                )));
            }
            let file = Arc::clone(&instance.template.files[0]);
            it.change_prefab(&file, applied)?;
            it.follow_prefab(&file)
        })
    }

    /// The name of a member or root, its instance, and those members of it that have an override.
    fn overridden(
        &mut self,
        actor: ActorId,
    ) -> Result<(String, Arc<Instance>, Vec<EntryId>), EditorError> {
        self.notice_changes();
        let (_, name) = self.placed_actor(actor)?;
        let home = self.entry_of(actor).map(|it| &it.home);
        let (instance, mut members) = match (
            home.and_then(|it| it.instance()),
            home.and_then(|it| it.membership()),
        ) {
            (Some(instance), _) => (instance, instance.members.clone()),
            (_, Some(it)) => (&it.instance, vec![it.instance.members[it.position]]),
            _ => return Err(EditorError::NotInInstance(name)),
        };
        members.retain(|&id| {
            self.session()
                .entries
                .get(id)
                .is_some_and(|it| it.has_override())
        });
        match members.is_empty() {
            true => Err(EditorError::NotOverridden(name)),
            false => Ok((name, Arc::clone(instance), members)),
        }
    }
}

impl Transaction<'_> {
    /// Edits the text that the prefab's `file` has on disk now.
    fn change_prefab(&mut self, file: &str, applied: Vec<Applied>) -> Result<(), EditorError> {
        let core = self.core();
        let path = core.content_path(file);
        let (text, encoding) = LevelFile::read_as_written(&path)?;
        let prefab = LevelFile::from_text_of(Some(&path), text.clone())?;
        let loaded = core.load_for_editing(&prefab)?;
        let changed = Entries::open(core, &text, &loaded)
            .map_err(EditorError::from)
            .and_then(|mut entries| {
                applied
                    .into_iter()
                    .try_for_each(|it| entries.apply(it, file))?;
                entries.check_written(core)?;
                Ok(entries.text_later(core)())
            });
        core.discard_level(loaded.level);
        let change = FileChange::write(
            &path,
            Some(encoding.encode(&text).to_vec()),
            encoding.encode(&changed?).to_vec(),
        )?;
        self.files.push(change);
        Ok(())
    }

    /// Reads each prefab that uses `file` again, and makes its instances follow.
    fn follow_prefab(&mut self, file: &Arc<str>) -> Result<(), EditorError> {
        let all = self
            .session
            .entries
            .in_order(|id| matches!(id, EntryId::Actor(_)));
        let instances = all
            .into_iter()
            .filter_map(|(_, entry)| entry.home.instance());
        let instances: Vec<_> = instances
            .filter(|it| it.template.files.contains(file))
            .cloned()
            .collect();
        let mut templates = HashMap::new();
        let mut members = Vec::new();
        for instance in instances {
            let path = &instance.template.files[0];
            if !templates.contains_key(path) {
                templates.insert(Arc::clone(path), Template::read(self.core(), path)?);
            }
            let template = Arc::clone(&templates[path]);
            if !template.has_same_members(&instance.template) {
                return Err(EditorError::PrefabChanged(path.to_string()));
            }
            self.write(|writer| writer.set_template(&instance, template))?;
            members.extend(&instance.members);
        }
        self.conform_all(&members)
    }

    /// Makes members as a load of their prefab and their overrides would, and constructs them again.
    fn conform_all(&mut self, members: &[EntryId]) -> Result<(), EditorError> {
        let mut actors = Vec::new();
        for &id in members {
            let Some(entry) = self
                .session
                .entries
                .get(id)
                .filter(|it| it.maker.is_none())
                .cloned()
            else {
                continue;
            };
            match (id, entry.home.membership()) {
                (EntryId::Object(key), Some(membership)) => {
                    self.conform_values(
                        id,
                        &PropertyHolder::Object(key),
                        &entry.composition,
                        &entry,
                        membership,
                    )?;
                }
                (EntryId::Actor(identity), Some(membership))
                    if let Some(actor) = self.session.tracker.actor(identity) =>
                {
                    self.conform_actor(id, actor, &entry, membership)?;
                }
                _ => {}
            }
            actors.extend(self.users_of(id));
        }
        // Their constructions are undone. A `record` now would take what those had spawned for gone,
        // and lose the handles to it.
        self.reconstruct_trees(&actors, None);
        Ok(())
    }

    /// Gives a member the prefab's value for each property that its override does not have.
    fn conform_values(
        &mut self,
        id: EntryId,
        holder: &PropertyHolder,
        composition: &Composition,
        entry: &Entry,
        membership: &Membership,
    ) -> Result<(), EditorError> {
        let written = entry.written_paths();
        let mut values = membership.base_values(&self.session.entries, &self.session.tracker);
        values.retain(|it| !written.contains(&composition.path_of(it.0)));
        let has = |core: &Core, field, value| {
            saved(core, holder, composition, field).map(|it| it.is_same_as(value))
        };
        for (field, value) in &values {
            if !has(&self.world.core, *field, value).unwrap_or(false) {
                self.give(id, &composition.path_of(*field), value)?;
            }
        }
        // A load does not run `post_property_changed`, so what that has changed needs an override.
        if let PropertyHolder::Actor(actor) = holder {
            for (field, value) in &values {
                if !has(&self.world.core, *field, value).unwrap_or(true) {
                    let state = &mut self.core().state;
                    state.note_set(Reference::Actor(actor.0), || composition.path_of(*field));
                }
            }
        }
        Ok(())
    }

    fn conform_actor(
        &mut self,
        id: EntryId,
        actor: ActorId,
        entry: &Entry,
        membership: &Membership,
    ) -> Result<(), EditorError> {
        let base = membership.base();
        let mut wanted = base.composition.clone();
        let listed = entry.written_components();
        let is_own = |it: &&crate::level::AddedComponent| {
            listed.contains(&it.name)
                && !base
                    .composition
                    .added
                    .iter()
                    .any(|other| other.name == it.name)
        };
        wanted
            .added
            .extend(entry.composition.added.iter().filter(is_own).cloned());
        self.recompose(actor, &wanted)?;
        self.conform_values(
            id,
            &PropertyHolder::Actor(actor),
            &wanted,
            entry,
            membership,
        )?;

        let Some(attributes) = &base.attributes else {
            return Ok(());
        };
        let slot = self.world.core.slot_of(actor)?;
        let info = ActorInfo {
            core: &self.world.core,
            slot,
        };
        let [owner, instigator] = [
            ("owner", info.owner(), &attributes.owner),
            ("instigator", info.instigator(), &attributes.instigator),
        ]
        .map(|(key, own, inherited)| {
            match inherited
                .as_ref()
                .and_then(|it| membership.resolve(it, &self.session.entries, &self.session.tracker))
            {
                _ if entry.has_key(key) => own,
                Some(Reference::Actor(key)) => ActorId(key),
                _ => ActorId::NULL,
            }
        });
        let life_span = if entry.has_key("life_span") {
            entry.life_span
        } else {
            attributes.life_span
        };
        let core = self.core();
        core.note_actor_change(slot);
        core.set_owners(slot, owner, instigator);
        life_span.start(core, slot);
        conform_transform(core, slot, entry, attributes.transform.0);
        conform_labels(core, slot, entry, &wanted, attributes.labels.as_deref());
        self.write(|writer| writer.note_conformed(id, wanted, life_span))
    }
}

fn conform_transform(
    core: &mut Core,
    slot: Slot,
    entry: &Entry,
    mut transform: crate::stage::Transform,
) {
    let own = core.state.actors.relative_transform(slot);
    let [translation, rotation, scale] = entry.written_parts();
    if translation {
        transform.translation = own.translation;
    }
    if rotation {
        transform.rotation = own.rotation;
    }
    if scale {
        transform.scale = own.scale;
    }
    core.state.actors.set_relative_transform(slot, transform);
}

fn conform_labels(
    core: &mut Core,
    slot: Slot,
    entry: &Entry,
    composition: &Composition,
    base: Option<&Labels>,
) {
    let mut wanted = all_tags(composition.class, base);
    entry
        .written_words("removed_tags")
        .iter()
        .for_each(|it| _ = wanted.remove(&**it));
    wanted.extend(entry.written_words("tags").into_iter().map(Arc::from));
    let present = all_tags(composition.class, Some(&Labels::authored(core, slot)));
    let actors = &mut core.state.actors;
    for tag in wanted.symmetric_difference(&present) {
        actors.set_authored_tag(slot, tag, wanted.contains(tag));
    }
    if !entry.has_key("folder") {
        actors.set_folder(slot, base.and_then(|it| it.folder.clone()));
    }
}
