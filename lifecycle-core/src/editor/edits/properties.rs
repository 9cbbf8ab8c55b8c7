//! Reads, sets and resets the properties of actors, objects and archetypes.

use std::collections::BTreeSet;

use super::target::{EditTarget, Found, FoundKind};
use super::transaction::Transaction;
use crate::editor::entries::EntryId;
use crate::editor::tracker::ItemId;
use crate::editor::{Editor, EditorError, Session};
use crate::level::{Composition, Field, PropertyHolder, PropertyOps, bad_value};
use crate::reflect::value::ValueError;
use crate::reflect::{Member, Reference, SavedValue};
use crate::stage::{AccessError, Core, PropertyError};
use crate::storage::{ActorId, Key};

impl Editor {
    /// A property's value as text. `path` may lead into the value, as `stats.range[2].max` does.
    ///
    /// # Errors
    ///
    /// If the target or the path is wrong, or the value fails to serialize.
    pub fn property_of(
        &self,
        target: impl Into<EditTarget>,
        path: &str,
    ) -> Result<String, EditorError> {
        let found = self.look_up(&target.into())?;
        let core = &self.world().core;
        let holder = core.under_policy(|| Ok(found.holder(core)))??;
        Ok(core.holder_property(&holder, &found.composition, path)?)
    }

    /// [`set_property_of`](Self::set_property_of) for an actor.
    ///
    /// # Errors
    ///
    /// If the actor, path or value is wrong, or construction would undo the change.
    #[doc(alias = "PostEditChangeProperty")]
    pub fn set_property(
        &mut self,
        actor: impl Into<ActorId>,
        path: &str,
        text: &str,
    ) -> Result<(), EditorError> {
        self.set_property_of(actor.into(), path, text)
    }

    /// Sets a property as [`PropertyOps::set_property`] does. The value stays in the file until it is
    /// [reset](Self::reset_property_of), even if it equals the default.
    ///
    /// An actor gets `post_property_changed`, and is constructed again. So are the actors that hold an
    /// object, and the instances of an archetype that have no value of their own.
    ///
    /// ```
    /// use lifecycle_core::{EditTarget, prelude::*};
    ///
    /// #[derive(Actor, Default)]
    /// struct Donjon {
    ///     #[property]
    ///     floors: u32,
    /// }
    /// impl ActorHooks for Donjon {}
    ///
    /// # let project = std::env::temp_dir();
    /// let mut engine = Engine::builder("town").project_dir(project).args(["--editor"]).boot()?;
    /// let editor = engine.editor_mut().expect("the mode is the editor");
    /// editor.add_archetype("Keep", "Donjon")?;
    /// let north = editor.spawn(ClassBuilder::new("Keep").named("north"))?;
    ///
    /// editor.set_property_of(EditTarget::Archetype("Keep".into()), "floors", "5")?;
    /// assert_eq!(editor.property_of(north, "floors")?, "5");
    /// # editor.quit(lifecycle_core::Force::Yes)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the target, path or value is wrong, or construction would undo the change.
    pub fn set_property_of(
        &mut self,
        target: impl Into<EditTarget>,
        path: &str,
        text: &str,
    ) -> Result<(), EditorError> {
        let found = self.editable(&target.into())?;
        found.check_path(path)?;
        self.transact(format!("set {} {path}", found.name), |it| {
            it.set(&found, path, text)
        })
    }

    /// Gives a property the value of the target's prefab, archetype or class, and takes it out of the file.
    /// If `path` leads into a value, only that part is reset, and the property stays in the file.
    ///
    /// # Errors
    ///
    /// If the target or the path is wrong, or the property is required and has no default.
    pub fn reset_property_of(
        &mut self,
        target: impl Into<EditTarget>,
        path: &str,
    ) -> Result<(), EditorError> {
        let found = self.editable(&target.into())?;
        found.check_path(path)?;
        self.transact(format!("reset {} {path}", found.name), |it| {
            it.reset(&found, path)
        })
    }
}

impl Found {
    /// For an archetype, this runs the constructors.
    pub(super) fn holder(&self, core: &Core) -> Result<PropertyHolder, PropertyError> {
        match self.kind {
            FoundKind::Actor(actor) => Ok(PropertyHolder::Actor(actor)),
            FoundKind::Object(key) => Ok(PropertyHolder::Object(key)),
            FoundKind::Archetype => {
                let archetype = Some(self.name.as_str().into());
                specimen(
                    core,
                    &Composition {
                        archetype,
                        ..self.composition.clone()
                    },
                )
            }
        }
    }
}

pub(super) fn specimen(
    core: &Core,
    composition: &Composition,
) -> Result<PropertyHolder, PropertyError> {
    let level = core.state.levels.persistent();
    core.specimen_of(level, composition)
        .map_err(|error| bad_value(composition.class.name(), error))
}

/// An exact copy of the value of `field`.
pub(super) fn saved(
    core: &Core,
    holder: &PropertyHolder,
    composition: &Composition,
    field: Field,
) -> Result<SavedValue, PropertyError> {
    let value = holder.value(core, field).ok_or(AccessError::Busy)?;
    SavedValue::of(value, &mut core.directory())
        .map_err(|error| bad_value(&composition.path_of(field), error))
}

impl Transaction<'_> {
    fn set(&mut self, found: &Found, path: &str, text: &str) -> Result<(), EditorError> {
        let core = self.core();
        if let FoundKind::Actor(actor) = found.kind {
            self.world.set_property(actor, path, text)?;
            self.record()?;
            self.reconstruct_edited(actor);
            return Ok(());
        }
        let mut holder = found.holder(core)?;
        let field = core.set_holder_property(&mut holder, &found.composition, path, text)?;
        if let FoundKind::Object(key) = found.kind {
            core.state
                .note_set(Reference::Object(key), || found.composition.path_of(field));
            return self.reconstruct_all(self.holders_of(key));
        }
        let value = saved(core, &holder, &found.composition, field)?;
        self.set_preset(found, field, Some(value))
    }

    fn reset(&mut self, found: &Found, path: &str) -> Result<(), EditorError> {
        let core = &self.world.core;
        let Session {
            entries, tracker, ..
        } = &*self.session;
        let level = core.state.levels.persistent();
        let composition = found.authored(core);
        let (field, inner) = composition.split_path(path)?;
        let membership = entries.get(found.id).and_then(|it| it.home.membership());
        let defaults = match membership {
            Some(it) => it
                .specimen(core, level, &composition, entries, tracker)
                .map_err(|error| bad_value(path, error))?,
            None => specimen(core, &composition)?,
        };
        if !inner.is_empty() {
            let text = core.holder_property(&defaults, &composition, path)?;
            return self.set(found, path, &text);
        }
        let path = composition.path_of(field);
        let is_preset = core
            .archetype_named_by(level, &composition)
            .is_some_and(|it| it.preset(field).is_some());
        let is_required = !is_preset
            && membership.is_none()
            && field.member == Member::Itself
            && composition.class.properties()[field.property].is_required();
        if let FoundKind::Archetype = found.kind {
            return self.set_preset(found, field, None);
        }
        if is_required {
            return Err(EditorError::Required {
                what: found.name.clone(),
                path,
            });
        }
        let default = saved(core, &defaults, &composition, field)?;
        self.write(|writer| writer.remove_property(found.id, &path))?;
        self.give(found.id, &path, &default)?;
        match found.kind {
            FoundKind::Actor(actor) => {
                self.record()?;
                self.reconstruct_edited(actor);
                Ok(())
            }
            _ => self.reconstruct_all(self.users_of(found.id)),
        }
    }

    /// Gives an archetype a value of its own for `field`, or with `None` takes that away. Each
    /// instance without a value of its own follows.
    fn set_preset(
        &mut self,
        found: &Found,
        field: Field,
        value: Option<SavedValue>,
    ) -> Result<(), EditorError> {
        let level = self.core().state.levels.persistent();
        let path = found.composition.path_of(field);
        let is_set = value.is_some();
        let mut parts = self.core().own_parts(level, &found.name);
        parts.values.retain(|it| it.0 != path);
        parts.values.extend(value.map(|it| (path.clone(), it)));
        self.core().set_own_parts(level, &found.name, parts);
        self.session.tracker.note_archetypes_changed();
        self.write(|writer| match is_set {
            true => writer.write_archetype(found.id, &[&path]),
            false => writer.remove_property(found.id, &path),
        })?;

        let mut users = BTreeSet::new();
        let mut followed = BTreeSet::from([found.name.as_str().into()]);
        for archetype in self.core().archetype_family(level, &found.name) {
            let core = &self.world.core;
            let has_own = || {
                core.own_parts(level, &archetype.name)
                    .values
                    .iter()
                    .any(|it| it.0 == path)
            };
            if archetype
                .parent
                .as_ref()
                .is_some_and(|it| followed.contains(it))
                && !has_own()
            {
                followed.insert(archetype.name.clone());
            }
            if !followed.contains(&archetype.name) {
                continue;
            }
            let composition = &archetype.composition;
            let value = saved(core, &specimen(core, composition)?, composition, field)?;
            let is_required = archetype.preset(field).is_none()
                && field.member == Member::Itself
                && composition.class.properties()[field.property].is_required();
            for (id, entry) in self.instances_of(&archetype.name)? {
                if entry.written_paths().contains(&path) {
                    continue;
                }
                if is_required {
                    return Err(EditorError::Required {
                        what: entry.label().to_owned(),
                        path,
                    });
                }
                self.give(id, &path, &value)?;
                users.extend(self.users_of(id));
            }
        }
        self.reconstruct_all(users)
    }

    /// Gives the actor or object of an entry a value. An actor gets `post_property_changed`.
    pub(super) fn give(
        &mut self,
        id: EntryId,
        path: &str,
        value: &SavedValue,
    ) -> Result<(), EditorError> {
        let core = &mut self.world.core;
        let (mut holder, composition, slot) = match id {
            EntryId::Object(key) => (
                PropertyHolder::Object(key),
                Composition::of_class(core.state.objects.get(key)?.class()),
                None,
            ),
            EntryId::Actor(identity)
                if let Some(Ok(slot)) = self
                    .session
                    .tracker
                    .actor(identity)
                    .map(|it| core.slot_of(it)) =>
            {
                (
                    PropertyHolder::Actor(core.id_of(slot)),
                    Composition::capture(core, slot),
                    Some(slot),
                )
            }
            // The hook of an earlier instance has destroyed it.
            _ => return Ok(()),
        };
        let (field, _) = composition.split_path(path)?;
        let mut directory = core.directory();
        let applied: Result<(), ValueError> = holder
            .value_mut(core, field)
            .map_or(Ok(()), |it| value.apply(it, &mut directory));
        applied.map_err(|error| bad_value(path, error))?;
        if let Some(slot) = slot {
            core.property_changed(slot, field, path);
        }
        Ok(())
    }

    /// The actors whose construction may depend on the values of an entry.
    pub(super) fn users_of(&self, id: EntryId) -> BTreeSet<ActorId> {
        match id {
            EntryId::Actor(identity) => self.session.tracker.actor(identity).into_iter().collect(),
            EntryId::Object(key) => self.holders_of(key),
            EntryId::Archetype(_) => BTreeSet::new(),
        }
    }

    /// The placed actors that hold an object, directly or through other objects.
    fn holders_of(&self, object: Key) -> BTreeSet<ActorId> {
        let tracker = &self.session.tracker;
        let core = &self.world.core;
        let mut actors = BTreeSet::new();
        let mut seen = BTreeSet::from([object]);
        let mut open = vec![object];
        while let Some(key) = open.pop() {
            // A game gives it to an actor that says `constructed: true`, even if a rerun has replaced it.
            let entries = &self.session.entries;
            for id in entries.mentioners(EntryId::Object(key)) {
                if let EntryId::Actor(identity) = id
                    && entries.get(id).is_some_and(|it| it.is_constructed)
                    && let Some(Ok(slot)) = tracker.actor(identity).map(|it| core.slot_of(it))
                {
                    actors.insert(core.id_of(core.placed_root(slot)));
                }
            }
            for referrer in tracker.referrers(Reference::Object(key)) {
                match referrer {
                    ItemId::Object(other) => open.extend(seen.insert(other).then_some(other)),
                    ItemId::Actor(identity) => {
                        let slot = tracker.actor(identity).and_then(|it| core.slot_of(it).ok());
                        actors.extend(slot.map(|it| core.id_of(core.placed_root(it))));
                    }
                    ItemId::Archetypes => {}
                }
            }
        }
        actors
    }

    /// Records the edit so far, and reruns the constructions of actors that it has reached, in their
    /// order of arrival.
    pub(super) fn reconstruct_all(&mut self, actors: BTreeSet<ActorId>) -> Result<(), EditorError> {
        self.record()?;
        let core = &self.world.core;
        let mut actors = Vec::from_iter(actors);
        actors.sort_by_cached_key(|&it| {
            core.slot_of(it)
                .ok()
                .map(|slot| core.state.actors.serial_of(slot))
        });
        actors.into_iter().for_each(|it| self.reconstruct(it));
        Ok(())
    }
}
