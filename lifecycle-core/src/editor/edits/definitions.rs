//! Adds and removes the level's objects and archetypes.

use std::sync::Arc;

use super::properties::specimen;
use super::target::{EditTarget, FoundKind};
use super::transaction::Transaction;
use crate::editor::entries::{Entry, EntryId};
use crate::editor::{Editor, EditorError};
use crate::level::{Archetype, MAX_ARCHETYPE_DEPTH, PropertyHolder, SaveError};
use crate::reflect::ClassKind;
use crate::stage::{NameError, check_name};

impl Editor {
    /// Adds an object of a class or archetype to the level. It stays in the file even if nothing refers
    /// to it. A `Gc` property can then be set to its name.
    ///
    /// # Errors
    ///
    /// If the class is no object's, or the name cannot be used.
    pub fn add_object(&mut self, name: &str, class: &str) -> Result<(), EditorError> {
        self.notice_changes();
        let composition = self.composition_named(class, &[ClassKind::Object])?;
        check_name(name)?;
        let core = &self.world().core;
        if self.session().entries.named(name).is_some()
            || core
                .state
                .level(core.state.levels.persistent())
                .find(name)
                .is_some()
        {
            return Err(NameError::Taken(name.to_owned()).into());
        }
        self.transact(format!("add {name}"), |it| {
            let PropertyHolder::Specimen { value, .. } = specimen(it.core(), &composition)? else {
                unreachable!("a specimen was asked for");
            };
            let key = it.core().state.add_object(value, Some(name));
            it.write(|writer| writer.add_object(key, name, composition))
        })
    }

    /// Adds an archetype that builds on a class or on another archetype.
    ///
    /// # Errors
    ///
    /// If the class is neither an actor's nor an object's, a class or archetype has the name, or the
    /// chain of archetypes would be too long.
    pub fn add_archetype(&mut self, name: &str, class: &str) -> Result<(), EditorError> {
        let composition = self.composition_named(class, &[ClassKind::Actor, ClassKind::Object])?;
        check_name(name)?;
        let core = &self.world().core;
        let level = core.state.levels.persistent();
        let class = core.state.registry.find(name);
        // A built-in class gives up its alias, unless an entry may be naming it by that.
        let is_used = |class| {
            let mut actors = core.state.level(level).actors();
            actors.any(|it| core.state.actors.class_of(it) == class)
                || (core.archetypes_of(level).iter()).any(|it| it.composition.class == class)
        };
        let is_class = class.is_ok_and(|it| !it.is_built_in() || it.name() == name || is_used(it));
        if core.archetype_in(level, name).is_some() || is_class {
            return Err(NameError::Taken(name.to_owned()).into());
        }
        let parent = core.archetype_named_by(level, &composition);
        let chain = std::iter::successors(parent, |it| {
            Some(core.archetype_in(level, it.parent.as_ref()?)?)
        });
        if chain.count() >= MAX_ARCHETYPE_DEPTH {
            return Err(SaveError::TooLarge {
                limit: MAX_ARCHETYPE_DEPTH,
                unit: "archetypes in one chain",
            }
            .into());
        }
        let archetype = Archetype::new(name, composition.class, parent);
        self.transact(format!("add {name}"), |it| {
            it.change_archetypes(|list| list.push(archetype));
            it.write(|writer| writer.add_archetype(name, composition))
        })
    }

    /// Removes an object or archetype from the level, or [destroys](Self::destroy) an actor.
    ///
    /// # Errors
    ///
    /// If the target cannot be edited, or another entry of the level needs the object or archetype.
    pub fn remove(&mut self, target: impl Into<EditTarget>) -> Result<(), EditorError> {
        let found = match target.into() {
            EditTarget::Actor(actor) => return self.destroy(actor),
            target => self.editable(&target)?,
        };
        let entries = &self.session().entries;
        if let Some(member) = entries.get(found.id).filter(|it| !it.home.is_in_file()) {
            return Err(entries.member_error(member));
        }
        self.transact(format!("remove {}", found.name), |it| {
            it.write(|writer| writer.remove_unused(found.id))??;
            if let FoundKind::Archetype = found.kind {
                it.change_archetypes(|list| list.retain(|it| *it.name != found.name));
            }
            Ok(())
        })
    }
}

impl Transaction<'_> {
    fn change_archetypes(&mut self, change: impl FnOnce(&mut Vec<Archetype>)) {
        let core = self.core();
        let level = core.state.levels.persistent();
        let mut list = core
            .archetypes_of(level)
            .iter()
            .map(|it| Archetype::clone(it))
            .collect();
        change(&mut list);
        core.replace_archetypes(level, list);
        self.session.tracker.note_archetypes_changed();
    }

    /// The objects and placed actors whose entries name an archetype as their class.
    ///
    /// # Errors
    ///
    /// If one of the actors could not be made, and so cannot follow a change.
    pub(super) fn instances_of(
        &self,
        archetype: &str,
    ) -> Result<Vec<(EntryId, Arc<Entry>)>, EditorError> {
        let entries = &self.session.entries;
        let mentioners = entries
            .archetype(archetype)
            .into_iter()
            .flat_map(|it| entries.mentioners(it));
        let mut instances: Vec<_> = mentioners
            .filter_map(|id| Some((id, Arc::clone(entries.get(id)?))))
            .filter(|(id, it)| {
                !matches!(id, EntryId::Archetype(_))
                    && it.maker.is_none()
                    && it.composition.archetype.as_deref() == Some(archetype)
            })
            .collect();
        instances.sort_unstable_by_key(|it| it.1.place);
        let is_lost =
            |id| matches!(id, EntryId::Actor(it) if self.session.tracker.actor(it).is_none());
        let lost: Vec<_> = instances
            .iter()
            .filter(|it| is_lost(it.0))
            .map(|it| it.1.label().to_owned())
            .collect();
        match lost.is_empty() {
            true => Ok(instances),
            false => Err(EditorError::NotRebuilt {
                actors: lost,
                cause: None,
            }),
        }
    }
}
