//! What an edit is of, and whether that can be edited.

use std::sync::Arc;

use crate::editor::entries::{Entry, EntryId};
use crate::editor::{Editor, EditorError};
use crate::level::Composition;
use crate::reflect::{ClassKind, closest};
use crate::stage::AddedBy;
use crate::storage::{ActorId, Handle, Key, Slot};

/// An actor, object or archetype of the edited level. A handle converts into one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EditTarget {
    /// An actor.
    Actor(ActorId),
    /// An object, by its name in the level's file.
    Object(String),
    /// An archetype, by its name.
    Archetype(String),
}

impl From<ActorId> for EditTarget {
    fn from(actor: ActorId) -> Self {
        Self::Actor(actor)
    }
}

impl<T> From<Handle<T>> for EditTarget {
    fn from(actor: Handle<T>) -> Self {
        Self::Actor(actor.into())
    }
}

/// A target that has been found.
pub(super) struct Found {
    pub kind: FoundKind,
    pub id: EntryId,
    pub name: String,
    /// Its `archetype` is the one that gives it its defaults. An archetype's is its parent.
    pub composition: Composition,
}

#[derive(Clone, Copy)]
pub(super) enum FoundKind {
    Actor(ActorId),
    Object(Key),
    Archetype,
}

impl Found {
    /// Refuses a component that a hook has added.
    pub fn check_component(&self, name: &str) -> Result<(), EditorError> {
        let mut added = self.composition.added.iter();
        match added.any(|it| it.name == name && it.added_by != AddedBy::Author) {
            true => Err(EditorError::Constructed {
                what: name.to_owned(),
                by: self.name.clone(),
            }),
            false => Ok(()),
        }
    }

    /// The same for the component that a property's path starts with.
    pub fn check_path(&self, path: &str) -> Result<(), EditorError> {
        path.split_once('.')
            .map_or(Ok(()), |(component, _)| self.check_component(component))
    }
}

impl Editor {
    /// The actor with this name or, if there is none, the object or else the archetype.
    pub fn find_target(&self, name: &str) -> Option<EditTarget> {
        let entries = &self.session().entries;
        let core = &self.world().core;
        let actor = core.state.level(core.state.levels.persistent()).find(name);
        match (actor, entries.named(name)) {
            (Some(slot), _) => Some(EditTarget::Actor(core.id_of(slot))),
            (_, Some(EntryId::Object(_))) => Some(EditTarget::Object(name.to_owned())),
            _ => entries
                .archetype(name)
                .map(|_| EditTarget::Archetype(name.to_owned())),
        }
    }

    /// The names of the objects in the level's file, in its order.
    pub fn object_names(&self) -> Vec<String> {
        self.entry_names(|id| matches!(id, EntryId::Object(_)))
    }

    /// The names of the level's archetypes, in the order of its file, and then those from other files.
    pub fn archetype_names(&self) -> Vec<String> {
        let mut names = self.entry_names(|id| matches!(id, EntryId::Archetype(_)));
        names.extend(
            self.session()
                .entries
                .imported_archetypes()
                .map(str::to_owned),
        );
        names
    }

    fn entry_names(&self, is_wanted: impl Fn(EntryId) -> bool) -> Vec<String> {
        let entries = self.session().entries.in_order(is_wanted);
        entries
            .into_iter()
            .map(|(_, it)| it.label().to_owned())
            .collect()
    }

    /// What a target is made of.
    pub(in crate::editor) fn composition_of(
        &self,
        target: &EditTarget,
    ) -> Result<Composition, EditorError> {
        Ok(self.look_up(target)?.composition)
    }

    /// Finds a target to read. It may be an actor that a hook has made.
    pub(super) fn look_up(&self, target: &EditTarget) -> Result<Found, EditorError> {
        let session = self.session();
        let core = &self.world().core;
        let (name, id, kind) = match target {
            &EditTarget::Actor(actor) => {
                let slot = core.slot_of(actor)?;
                return Ok(Found {
                    kind: FoundKind::Actor(actor),
                    id: EntryId::Actor(session.tracker.identity_of(actor.0)),
                    name: core.state.actors.name_of(slot).into_owned(),
                    composition: Composition::capture(core, slot),
                });
            }
            EditTarget::Object(name) => match session.entries.named(name) {
                Some(id @ EntryId::Object(key)) => (name, id, FoundKind::Object(key)),
                _ => return Err(not_found("object", name, self.object_names())),
            },
            EditTarget::Archetype(name) => match session.entries.archetype(name) {
                Some(id) => (name, id, FoundKind::Archetype),
                None => return Err(not_found("archetype", name, self.archetype_names())),
            },
        };
        let entry = session.entries.get(id).map(Arc::as_ref);
        let composition = entry
            .expect("a name is listed only with its entry")
            .composition
            .clone();
        Ok(Found {
            kind,
            id,
            name: name.clone(),
            composition,
        })
    }

    /// Finds a target whose properties or components are to change.
    pub(super) fn editable(&mut self, target: &EditTarget) -> Result<Found, EditorError> {
        self.notice_changes();
        self.look_up_editable(target)
    }

    /// The same, as the level was when changes were last noticed.
    pub(super) fn look_up_editable(&self, target: &EditTarget) -> Result<Found, EditorError> {
        if let &EditTarget::Actor(actor) = target {
            self.placed_actor(actor)?;
        }
        let found = self.look_up(target)?;
        match self.session().entries.get(found.id) {
            Some(entry) if entry.home.instance().is_some() => Err(EditorError::Root(found.name)),
            Some(entry) => entry.check_editable().map(|()| found),
            None => Ok(found),
        }
    }

    pub(super) fn entry_of(&self, actor: ActorId) -> Option<&Entry> {
        let session = self.session();
        self.world().core.slot_of(actor).ok()?;
        let id = EntryId::Actor(session.tracker.identity_of(actor.0));
        session.entries.get(id).map(Arc::as_ref)
    }

    /// As [`placed_actor`](Self::placed_actor), if the actor is no member of an instance.
    pub(super) fn own_actor(&self, actor: ActorId) -> Result<(Slot, String), EditorError> {
        let found = self.placed_actor(actor)?;
        match self
            .entry_of(actor)
            .filter(|it| it.home.membership().is_some())
        {
            Some(member) => Err(self.session().entries.member_error(member)),
            None => Ok(found),
        }
    }

    /// The actor's slot and name, if it is in the edited level and a person has placed it.
    pub(super) fn placed_actor(&self, actor: ActorId) -> Result<(Slot, String), EditorError> {
        let core = &self.world().core;
        let actors = &core.state.actors;
        let slot = core.slot_of(actor)?;
        if actors.level_of(slot) != core.state.levels.persistent() || !actors.is_finished(slot) {
            return Err(EditorError::OtherLevel);
        }
        let what = actors.name_of(slot).into_owned();
        match core.placed_root(slot) {
            root if root == slot => Ok((slot, what)),
            root => Err(EditorError::Constructed {
                what,
                by: actors.name_of(root).into_owned(),
            }),
        }
    }

    /// What an entry is made of if it says `class: name`. The class must be of one of `kinds`.
    pub(super) fn composition_named(
        &self,
        name: &str,
        kinds: &[ClassKind],
    ) -> Result<Composition, EditorError> {
        let core = &self.world().core;
        let composition = match core.archetype_in(core.state.levels.persistent(), name) {
            Some(archetype) => archetype.composition.clone(),
            None => Composition::of_class(core.state.registry.find(name)?),
        };
        match composition.class.kind() {
            kind if kinds.contains(&kind) => Ok(composition),
            kind => Err(EditorError::WrongKind {
                class: name.to_owned(),
                kind,
                wanted: kinds[0],
            }),
        }
    }
}

pub(super) fn not_found(kind: &'static str, name: &str, others: Vec<String>) -> EditorError {
    let suggestion = closest(name, others.iter().map(String::as_str)).map(str::to_owned);
    EditorError::NotFound {
        kind,
        name: name.to_owned(),
        suggestion,
    }
}
