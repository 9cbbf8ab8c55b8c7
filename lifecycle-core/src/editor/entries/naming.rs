//! What the text calls each actor and object. Whatever is named gets an entry.

use std::collections::BTreeMap;

use super::entry::{Entry, EntryId};
use super::problem::Problem;
use super::renaming::NewName;
use super::writer::Writer;
use crate::editor::text::quoted;
use crate::level::{Composition, Field, named_references, write_with_names};
use crate::reflect::value::{Tape, ValueError};
use crate::reflect::{Directory, DirectoryMode, PropertyValue, Reference};
use crate::stage::ActorInfo;
use crate::storage::{Key, Slot};

impl Writer<'_> {
    /// Writes a value with the names that the text has for its references.
    pub(super) fn with_names(&mut self, value: &dyn PropertyValue) -> Result<Tape, Problem> {
        let mut names = BTreeMap::new();
        for reference in references_in(value)? {
            names.insert(reference, self.name_of(reference)?);
        }
        let tape = write_with_names(value, self.core.directory(), |it| names.get(&it).cloned())?;
        let mut directory = self.core.directory();
        directory.mode = DirectoryMode::Saving;
        directory.names.extend(names);
        let checked = directory.scope(|| value.check_saved(tape.root()));
        checked.map_err(|error| Problem::Value(format!("it would not load again: {error}")))?;
        Ok(tape)
    }

    pub(super) fn name_of(&mut self, reference: Reference) -> Result<String, Problem> {
        match reference {
            Reference::Actor(key) => self.name_of_actor(key),
            Reference::Object(key) if self.name_instance_of(EntryId::Object(key)) => {
                Ok(self.name_of_object(key))
            }
            Reference::Object(key) => match self.entries.get(EntryId::Object(key)) {
                Some(entry) if entry.name.is_none() => {
                    Err(Problem::Nameless(entry.label().to_owned()))
                }
                _ => Ok(self.name_of_object(key)),
            },
        }
    }

    fn name_of_object(&mut self, key: Key) -> String {
        if let Some(entry) = self.entries.get(EntryId::Object(key)) {
            return entry.label().to_owned();
        }
        let Some((class, _, name)) = self.core.state.objects.describe(key) else {
            return self.entries.dead_names.name_of(Reference::Object(key));
        };
        let name = self.free_name(&name);
        self.add_object(key, &name, Composition::of_class(class));
        name
    }

    fn name_of_actor(&mut self, key: Key) -> Result<String, Problem> {
        let core = self.core;
        let identity = self.tracker.identity_of(key);
        let id = EntryId::Actor(identity);
        let dead = |it: &mut Self| Ok(it.entries.dead_names.name_of(Reference::Actor(identity.0)));
        let Some(slot) = core.arena().resolve(key) else {
            // The entry of an actor that could not be made stays, and so does its name.
            let kept = self
                .entries
                .get(id)
                .filter(|_| self.tracker.actor(identity).is_none());
            return kept
                .and_then(|it| it.name.as_deref())
                .map(str::to_owned)
                .map_or_else(|| dead(self), Ok);
        };
        let name = core.state.actors.name_of(slot).into_owned();
        self.name_instance_of(id);
        if let Some(entry) = self.entries.get(id) {
            if entry.name.is_none() && !entry.home.is_in_file() {
                return Err(Problem::Nameless(name));
            }
            self.write_name(id);
            return Ok(name);
        }
        let root = core.placed_root(slot);
        let has_entry = self
            .entries
            .get(EntryId::Actor(self.tracker.identity_of(core.id_of(root).0)))
            .is_some();
        if !has_entry
            && (!core.state.actors.is_finished(root)
                || (ActorInfo { core, slot: root }).is_transient())
        {
            return dead(self);
        }
        if core.state.actors.level_of(slot) != core.state.levels.persistent() {
            return Err(Problem::OtherLevel(name));
        }
        match core.constructor_of(slot) {
            Some(constructor) => self.add_stub(id, slot, constructor)?,
            None if root != slot => {
                let by = core.state.actors.name_of(root).into_owned();
                return Err(Problem::Registered { what: name, by });
            }
            None => {
                self.add_actor(id, slot);
                self.blank.push(id);
            }
        }
        Ok(name)
    }

    /// A member is named after its root. If only the root's name is missing, this writes it and
    /// returns true.
    fn name_instance_of(&mut self, member: EntryId) -> bool {
        let nameless = self.entries.get(member).filter(|it| it.name.is_none());
        let membership = nameless.and_then(|it| it.home.membership());
        let root = membership.and_then(|it| it.base().path.as_ref().map(|_| it.instance.root));
        root.inspect(|&root| self.write_name(root)).is_some()
    }

    /// If the entry of an actor has no name, gives it the one that was generated for the actor.
    pub fn write_name(&mut self, id: EntryId) {
        if let EntryId::Actor(identity) = id
            && self.entries.get(id).is_some_and(|it| it.name.is_none())
            && let Some(slot) = self.slot_of(identity)
        {
            let name = self.core.state.actors.name_of(slot).into_owned();
            self.rename_all(BTreeMap::from([(id, NewName::To(name))]), &[]);
        }
    }

    /// The name of an owner or instigator. As in a snapshot, one in another level is written as dead.
    pub(super) fn owner_name(&mut self, owner: Reference) -> Result<String, Problem> {
        self.name_of(owner).or_else(|problem| match problem {
            Problem::OtherLevel(_) => Ok(self.entries.dead_names.name_of(owner)),
            problem => Err(problem),
        })
    }

    /// Gives a constructed actor an entry that only holds its name. A load replaces it with the one
    /// that construction spawns.
    fn add_stub(&mut self, id: EntryId, slot: Slot, constructor: Slot) -> Result<(), Problem> {
        let core = self.core;
        let class = core.state.actors.class_of(slot);
        core.savable(class).map_err(|_| Problem::Class(class))?;
        let holder = crate::level::PropertyHolder::Actor(core.id_of(slot));
        let mut required = Vec::new();
        for (at, property) in class.properties().iter().enumerate() {
            if let Some(value) = holder
                .value(core, Field::own(at))
                .filter(|_| property.is_required())
            {
                // What the values name would need entries too, so they are written as dead.
                let mut dead = (1..).map(Directory::tombstone_name);
                let tape = write_with_names(value, core.directory(), |_| dead.next())?;
                required.push((property.name(), tape.root().to_text()));
            }
        }
        let maker = self.name_of_actor(core.id_of(constructor).0)?;

        let maker_id = EntryId::Actor(self.tracker.identity_of(core.id_of(constructor).0));
        self.add_actor(id, slot);
        self.change_entry(id, |entry, keys| {
            keys.set_word("constructed_by", &maker);
            keys.change_map("properties", |map| {
                required
                    .into_iter()
                    .for_each(|(path, text)| map.push(&quoted(path), text))
            });
            entry.maker = Some(maker_id);
        });
        // It goes again if the value that was to name it cannot be written.
        self.entries.released.push(id);
        Ok(())
    }

    /// Changes the text of an entry, if there is one, and what is known about it.
    pub(super) fn change_entry(
        &mut self,
        id: EntryId,
        change: impl FnOnce(&mut Entry, &mut crate::editor::text::EntryText),
    ) {
        if let Some(entry) = self.entries.get(id) {
            let mut entry = Entry::clone(entry);
            let mut keys = entry.keys();
            change(&mut entry, &mut keys);
            entry.set_keys(&keys);
            self.entries.put(id, entry);
        }
    }

    /// `name`, or the first name with a number behind it that no entry and no actor has.
    pub(super) fn free_name(&self, name: &str) -> String {
        let level = self.core.state.level(self.core.state.levels.persistent());
        let numbered = (2_u64..).map(|number| format!("{name}.{number}"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names
            .find(|it| self.entries.named(it).is_none() && level.find(it).is_none())
            .unwrap_or_default()
    }
}

/// The actors and objects that a value refers to.
pub(super) fn references_in(value: &dyn PropertyValue) -> Result<Vec<Reference>, ValueError> {
    let named = named_references(value, |_| Some(String::new()))?;
    Ok(named.into_iter().map(|it| it.0).collect())
}
