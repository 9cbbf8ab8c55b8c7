//! Writes the `properties` of one entry, and leaves out those that have their default.

use std::rc::Rc;
use std::sync::Arc;

use super::baseline::Baseline;
use super::writer::{LevelWriter, inherited_components};
use crate::level::SaveError;
use crate::level::archetype::Archetype;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::reflect::value::{GroupKind, Item, Node, ValueError};
use crate::reflect::{Class, Member, PropertyValue, Reference};

impl LevelWriter<'_> {
    /// Writes the properties of the actor or object `name` that differ from what it starts with.
    pub(super) fn values(
        &mut self,
        name: &str,
        holder: &PropertyHolder,
        composition: &Composition,
        archetype: Option<&Archetype>,
    ) -> Result<(), SaveError> {
        let core = self.core;
        let respawned = match holder {
            PropertyHolder::Actor(actor) if let Ok(slot) = core.slot_of(*actor) => {
                core.respawned_fields(slot, composition)
            }
            _ => Vec::new(),
        };
        let value_of = |field| {
            holder
                .value(core, field)
                .filter(|_| !respawned.contains(&field))
        };
        self.properties(|it| {
            let baseline = it.baseline(composition.class, archetype)?;
            for (field, path, default) in &baseline.fields {
                if let Some(value) = value_of(*field) {
                    it.property(name, path, value, default.map(|at| baseline.tape.node(at)))?;
                }
            }
            let added = composition.added.iter().enumerate();
            for (index, component) in added.skip(inherited_components(archetype)) {
                let baseline = it.baseline(component.class, None)?;
                for (field, path, default) in &baseline.fields {
                    let field = Field {
                        member: Member::Added(index),
                        ..*field
                    };
                    if let Some(value) = value_of(field) {
                        let path = format!("{}.{path}", component.name);
                        it.property(name, &path, value, default.map(|at| baseline.tape.node(at)))?;
                    }
                }
            }
            Ok(())
        })
    }

    fn baseline(
        &mut self,
        class: &'static Class,
        archetype: Option<&Archetype>,
    ) -> Result<Rc<Baseline>, SaveError> {
        let key = (class.id(), archetype.map(|it| Arc::clone(&it.name)));
        if let Some(baseline) = self.baselines.get(&key) {
            return Ok(Rc::clone(baseline));
        }
        let compares = self.copy.is_none();
        let baseline = Baseline::of(self.core, class, archetype, compares, &mut self.references)?;
        Ok(Rc::clone(
            self.baselines.entry(key).or_insert(Rc::new(baseline)),
        ))
    }

    /// Writes `properties`, unless `fill` leaves it empty.
    pub(super) fn properties(
        &mut self,
        fill: impl FnOnce(&mut Self) -> Result<(), SaveError>,
    ) -> Result<(), SaveError> {
        let start = self.tape.end();
        self.tape.push_text(Item::Name, "properties");
        let map = self.tape.open(GroupKind::Map);
        fill(self)?;
        if self.tape.close(map) == 0 {
            self.tape.truncate(start);
        }
        Ok(())
    }

    /// Writes one property of `entry`, unless it has its `default` value.
    pub(super) fn property(
        &mut self,
        entry: &str,
        path: &str,
        value: &dyn PropertyValue,
        default: Option<Node<'_>>,
    ) -> Result<(), SaveError> {
        let key = self.tape.end();
        self.tape.push_text(Item::Str, path);
        let start = self.tape.end();
        self.value(entry, path, value)?;
        let written = self.tape.node(start);
        if default.is_some_and(|default| default.is_same_as(written)) {
            self.tape.truncate(key);
        } else if self.copy.is_none() {
            self.references
                .scope(|| value.check_saved(written))
                .map_err(|error| {
                    SaveError::value(
                        entry,
                        path,
                        ValueError::new(format_args!("it would not load again: {error}")),
                    )
                })?;
        }
        Ok(())
    }

    /// Writes one value. `entry` and `path` are for the error.
    pub(super) fn value(
        &mut self,
        entry: &str,
        path: &str,
        value: &dyn PropertyValue,
    ) -> Result<(), SaveError> {
        let unnamed_before = self.references.unnamed.len();
        self.references
            .scope(|| value.write(&mut self.tape))
            .map_err(|error| SaveError::value(entry, path, error))?;
        // In a save, the only references without a name are those to living actors of other levels.
        match self
            .references
            .unnamed
            .get(unnamed_before)
            .filter(|_| self.copy.is_none())
        {
            Some(Reference::Actor(key) | Reference::Object(key)) => {
                let target = self
                    .core
                    .arena()
                    .resolve(*key)
                    .map(|slot| self.core.state.actors.name_of(slot).into_owned());
                Err(SaveError::OtherLevel {
                    entry: entry.to_owned(),
                    path: path.to_owned(),
                    target: target.unwrap_or_default(),
                })
            }
            None => Ok(()),
        }
    }
}
