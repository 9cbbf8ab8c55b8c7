//! The entries of copied actors.
//!
//! A copy is read by the program that wrote it, so its actors need no keys. Each entry holds the
//! actor's snapshot, and only its name, its references and its values go onto the tape.

use std::sync::Arc;

use crate::level::SaveError;
use crate::level::file::{Entry, EntryForm, EntryKind, Outline};
use crate::level::property::PropertyHolder;
use crate::level::save::LevelWriter;
use crate::level::snapshot::ActorSnapshot;
use crate::reflect::EntryIndex;
use crate::reflect::value::{GroupKind, Item, Tape, write};
use crate::storage::Slot;

impl LevelWriter<'_> {
    /// An entry for each actor of the set, or `None` for one whose entry is taken from a file.
    pub(in crate::level) fn copied_actors(&mut self) -> Result<Vec<Option<Entry>>, SaveError> {
        let mut entries = Vec::with_capacity(self.set.actors.len());
        for &slot in &self.set.actors {
            entries.push(match self.from_file.contains_key(&slot) {
                true => None,
                false => Some(self.copied_actor(slot)?),
            });
        }
        Ok(entries)
    }

    fn copied_actor(&mut self, slot: Slot) -> Result<Entry, SaveError> {
        let Self { core, set, .. } = *self;
        let ActorSnapshot {
            mut composition,
            attributes,
        } = set.snapshot(core, slot, |actor| {
            let node = self.tape.end();
            let written = self.references.scope(|| write(&actor, &mut self.tape));
            written.ok().map(|()| node)
        })?;
        // A new level has only the archetypes of the set, as it would after a save and a load.
        let into_new_level = self.copy.as_ref().is_some_and(|it| it.into_new_level);
        if into_new_level && set.archetype_of(core, slot, &composition).is_none() {
            composition.archetype = None;
        }

        let name = self.tape.end();
        self.tape
            .push_with(Item::Str, |text| core.state.actors.write_name(slot, text));

        let values = self.tape.open(GroupKind::List);
        let holder = PropertyHolder::Actor(core.id_of(slot));
        let written = self.references.scope(|| {
            holder
                .values(core, &composition)
                .try_for_each(|(field, value)| {
                    value.write(&mut self.tape).map_err(|error| (field, error))
                })
        });
        written.map_err(|(field, error)| {
            SaveError::value(
                &core.state.actors.name_of(slot),
                &composition.path_of(field),
                error,
            )
        })?;
        self.tape.close(values);
        let respawned = core.respawned_fields(slot, &composition);
        if !respawned.is_empty()
            && let Some(copy) = &mut self.copy
        {
            copy.unset
                .extend(set.entry_of(slot).map(|entry| (entry, respawned)));
        }

        Ok(Entry {
            kind: EntryKind::Actor,
            name: Some(name),
            form: EntryForm::Copied {
                composition,
                values,
            },
            attributes,
        })
    }
}

impl Outline {
    /// Makes `actors` the outline's actors. The ones that it has read from the tape are those from
    /// a file, and take the places of the `None`s, in order.
    pub(in crate::level) fn set_copied_actors(&mut self, tape: &Tape, actors: Vec<Option<Entry>>) {
        let first = self
            .entries
            .partition_point(|entry| entry.kind != EntryKind::Actor);
        let mut from_file = self.entries.split_off(first).into_iter();
        // Only an entry from a file refers to actors by name.
        let needs_names = from_file.len() > 0;
        let mut entries: Vec<_> = actors
            .into_iter()
            .filter_map(|entry| entry.or_else(|| from_file.next()))
            .collect();
        if needs_names {
            let names = (first..).zip(&entries).filter_map(|(position, entry)| {
                Some((
                    tape.node(entry.name?).word()?.into(),
                    EntryIndex::new(position),
                ))
            });
            Arc::make_mut(&mut self.names).extend(names);
        }
        entries.splice(..0, self.entries.drain(..));
        self.entries = entries;
    }
}
