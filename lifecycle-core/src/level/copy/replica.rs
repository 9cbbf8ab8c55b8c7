//! The entries of copied actors.
//!
//! A copy is read by the program that wrote it, so its actors need no keys. Their entries are made
//! directly, their values follow in the order of [`body::fields`], and their references go by number.

use std::sync::Arc;

use crate::level::SaveError;
use crate::level::file::{Entry, EntryKind, FileView, Outline};
use crate::level::load::{Load, LoadItem};
use crate::level::property::body::{self, Field, Holder};
use crate::level::save::{Facts, LevelWriter};
use crate::reflect::value::{GroupKind, Item, Tape, ValueError, write};
use crate::reflect::{LoadProblem, Reference};
use crate::stage::Core;
use crate::storage::{ActorId, Key, Slot};

impl LevelWriter<'_> {
    /// An entry for each actor of the set. Those that come from a file get one to be replaced.
    pub fn replicas(&mut self) -> Result<Vec<Entry>, SaveError> {
        let mut entries = Vec::with_capacity(self.set.actors.len());
        for &slot in &self.set.actors {
            entries.push(match self.from_file.contains_key(&slot) {
                true => Entry::bare_actor(0),
                false => self.replica(slot)?,
            });
        }
        Ok(entries)
    }

    fn replica(&mut self, slot: Slot) -> Result<Entry, SaveError> {
        let (core, facts) = (self.core, Facts::of(self.core, self.set, slot)?);
        let mut entry = Entry::bare_actor(self.tape.end());
        self.class_name(facts.info.class(), facts.archetype);
        entry.name = Some(self.tape.end());
        self.tape
            .push_with(Item::Str, |text| core.state.actors.write_name(slot, text));
        (entry.transform, entry.life_span) = (facts.transform, facts.life_span);

        let own = &facts.added[facts.archetype.map_or(0, |it| it.components.len())..];
        if !own.is_empty() {
            entry.components = Some(self.tape.end());
            self.components(own);
        }
        let parent = facts
            .constructed_by
            .map_or(ActorId::NULL, |it| core.id_of(it));
        entry.owner = self.relation(facts.info.owner());
        entry.instigator = self.relation(facts.info.instigator());
        entry.constructed_by = self.relation(parent);
        if !facts.constructed_components.is_empty() {
            let at = self.tape.end();
            entry.constructed_components = write(&facts.constructed_components, &mut self.tape)
                .ok()
                .map(|()| at);
        }

        let (class, actor) = (facts.info.class(), Holder::Actor(facts.info.id()));
        let list = self.tape.open(GroupKind::List);
        let written = self.references.scope(|| {
            for (member, class) in body::members(class, &facts.added) {
                let Some(instance) = actor.member(core, member) else {
                    continue;
                };
                for property in 0..class.properties().len() {
                    let written = instance
                        .value(property)
                        .map_or(Ok(()), |it| it.write(&mut self.tape));
                    written.map_err(|error| (Field { member, property }, error))?;
                }
            }
            Ok(())
        });
        written.map_err(|(field, error): (Field, ValueError)| {
            SaveError::value(&facts.info.name(), &field.path(class, &facts.added), error)
        })?;
        self.tape.close(list);
        entry.values = Some(list);
        Ok(entry)
    }

    #[inline]
    fn relation(&mut self, actor: ActorId) -> Option<u32> {
        let at = (!actor.is_null()).then(|| self.tape.end())?;
        self.references
            .scope(|| write(&actor, &mut self.tape))
            .ok()
            .map(|()| at)
    }
}

impl Outline {
    /// Puts the actors of a copy in place of those on its tape, which are the ones from a file.
    pub fn add_replicas(&mut self, tape: &Tape, mut replicas: Vec<Entry>) {
        let first = self
            .entries
            .partition_point(|entry| entry.kind != EntryKind::Actor);
        let from_file = self.entries.split_off(first);
        // Only an entry from a file refers to actors by name.
        let by_name = !from_file.is_empty();
        let gaps = replicas.iter_mut().filter(|entry| entry.values.is_none());
        gaps.zip(from_file).for_each(|(gap, entry)| *gap = entry);
        if by_name {
            let names = (first as u32..)
                .zip(&replicas)
                .filter_map(|(at, entry)| Some((tape.node(entry.name?).word()?.into(), at)));
            Arc::make_mut(&mut self.names).extend(names);
        }
        replicas.splice(..0, self.entries.drain(..));
        self.entries = replicas;
    }
}

impl Load {
    /// Points the references among the originals at their copies, once those exist.
    pub(crate) fn remap_references(&mut self) {
        let references = &mut *self.context.references;
        for &(number, position) in self.copy.iter().flat_map(|copy| &copy.inner_references) {
            let target = references.targets.get(position as usize).copied().flatten();
            references.unnamed[number as usize] =
                Reference::Actor(target.map_or(Key::NULL, |it| it.key));
        }
    }

    pub(crate) fn set_replica_values(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        list: u32,
        item: &mut LoadItem,
    ) {
        let (mut nodes, problems) = (view.node(list).children(), &mut self.problems);
        self.context.references.scope(|| {
            for (member, class) in body::members(item.class, &item.added) {
                let Some(instance) = item.body.member_mut(core, member) else {
                    continue;
                };
                for property in 0..class.properties().len() {
                    if let Some(value) = instance.value_mut(property)
                        && let Some(Err(error)) = nodes.next().map(|node| value.read(node))
                    {
                        let property =
                            Some(Field { member, property }.path(item.class, &item.added));
                        problems.add(LoadProblem {
                            property,
                            ..error.into()
                        });
                    }
                }
            }
        });
    }
}
