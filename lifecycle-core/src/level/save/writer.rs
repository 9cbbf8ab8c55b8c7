//! Writing actors onto a tape, in the form of a level file.

use std::any::TypeId;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::baseline::Baseline;
use super::save_set::SaveSet;
use crate::level::archetype::Archetype;
use crate::level::copy::CopyTables;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{
    ActorSnapshot, AddedComponent, Attributes, Composition, Labels, LifeSpan,
};
use crate::level::{FORMAT, SaveError};
use crate::reflect::value::{GroupKind, Item, Node, Tape, write};
use crate::reflect::{Class, References};
use crate::stage::{AddedBy, Core, Transform, seconds};
use crate::storage::{Key, Slot};

/// Writes a [`SaveSet`] onto a tape.
///
/// A save writes the values that differ from their defaults, and checks that each can be read. A
/// copy writes all values, and its actors are [`copied_actors`](Self::copied_actors), without keys.
pub(crate) struct LevelWriter<'c> {
    pub core: &'c Core,
    pub set: &'c SaveSet<'c>,
    pub references: References,
    /// `None` for a save.
    pub copy: Option<CopyTables>,
    /// For a copy: the actors whose entries are taken from a file, by slot.
    pub from_file: FxHashMap<Slot, Node<'c>>,
    pub tape: Tape,
    /// What each class is called on the tape.
    classes: FxHashMap<TypeId, Rc<str>>,
    versions: BTreeMap<&'static str, u32>,
    /// By class and archetype.
    pub(super) baselines: FxHashMap<(TypeId, Option<Arc<str>>), Rc<Baseline>>,
}

impl<'c> LevelWriter<'c> {
    pub fn new(
        core: &'c Core,
        set: &'c SaveSet<'c>,
        references: References,
        copy: Option<CopyTables>,
    ) -> Self {
        Self {
            core,
            set,
            references,
            copy,
            from_file: FxHashMap::default(),
            tape: Tape::default(),
            classes: FxHashMap::default(),
            versions: BTreeMap::new(),
            baselines: FxHashMap::default(),
        }
    }

    /// Writes the level, which becomes the root of the tape.
    pub fn level(&mut self) -> Result<(), SaveError> {
        self.note_classes()?;
        self.tape.push_text(Item::Tag, "Level");
        let level = self.tape.open(GroupKind::Struct);
        self.field("format", &self.format());
        if !self.versions.is_empty() {
            let versions = std::mem::take(&mut self.versions);
            self.field("versions", &versions);
        }
        let set = self.set;
        if !set.archetypes.is_empty() {
            self.group("archetypes", GroupKind::Map, |it| {
                let by_name: HashMap<_, _> = set
                    .archetypes
                    .iter()
                    .map(|each| (&each.name, each))
                    .collect();
                set.archetypes.iter().try_for_each(|each| {
                    let parent = each.parent.as_ref().and_then(|name| by_name.get(name));
                    it.archetype(each, parent.copied().map(Arc::as_ref))
                })
            })?;
        }
        if !set.objects.is_empty() {
            self.group("objects", GroupKind::Map, |it| {
                set.objects
                    .iter()
                    .try_for_each(|(name, key)| it.object(name, *key))
            })?;
        }
        self.group("actors", GroupKind::List, |it| {
            for &slot in &set.actors {
                match it.from_file.get(&slot) {
                    Some(&entry) => it.entry_from_file(slot, entry),
                    None if it.copy.is_some() => {}
                    None => it.actor(slot)?,
                }
            }
            Ok(())
        })?;
        self.tape.close(level);
        Ok(())
    }

    /// The oldest format that has all the keys of a save, so that older releases read what they can.
    /// A copy may hold entries from a file of any format.
    fn format(&self) -> u32 {
        let has_labels = |&slot: &Slot| Labels::capture(self.core, slot).is_some();
        match self.copy {
            Some(_) => FORMAT,
            None if self.set.has_links(self.core) => 2,
            None if self.set.actors.iter().any(has_labels) => 2,
            None => 1,
        }
    }

    pub fn take_tape(&mut self) -> Result<Tape, SaveError> {
        if self.tape.is_full() {
            return Err(SaveError::TooLarge {
                limit: 2,
                unit: "GiB",
            });
        }
        Ok(std::mem::take(&mut self.tape))
    }

    /// Settles what each class is called, before `versions` is written.
    fn note_classes(&mut self) -> Result<(), SaveError> {
        let Self { core, set, .. } = *self;
        for archetype in set.archetypes.iter() {
            self.note_class(archetype.composition.class)?;
            archetype
                .composition
                .added_names()
                .try_for_each(|(_, class)| self.note_class(class))?;
        }
        for &(_, key) in &set.objects {
            core.state
                .objects
                .get(key)
                .map_or(Ok(()), |object| self.note_class(object.class()))?;
        }
        // A copied actor carries its classes in its entry.
        if self.copy.is_some() {
            return Ok(());
        }
        for &slot in &set.actors {
            self.note_class(core.state.actors.class_of(slot))?;
            core.state
                .actors
                .added_names(slot)
                .try_for_each(|(_, class)| self.note_class(class))?;
        }
        Ok(())
    }

    fn note_class(&mut self, class: &'static Class) -> Result<(), SaveError> {
        if self.classes.contains_key(&class.id()) {
            return Ok(());
        }
        let name = match &mut self.copy {
            Some(copy) => copy.name_class(class),
            None => {
                let declared = class.components().iter().map(|field| field.class());
                for class in declared.filter(|it| it.version() > 1).chain([class]) {
                    let class = self.core.savable(class)?;
                    self.versions
                        .extend((class.version() > 1).then_some((class.name(), class.version())));
                }
                self.core.state.registry.canonical(class).name().to_owned()
            }
        };
        self.classes.insert(class.id(), name.into());
        Ok(())
    }

    fn archetype(
        &mut self,
        archetype: &Archetype,
        parent: Option<&Archetype>,
    ) -> Result<(), SaveError> {
        let Archetype {
            name, composition, ..
        } = archetype;
        let specimen = archetype
            .specimen(&self.core.state.class_defaults, &mut self.references)
            .map_err(|it| SaveError::value(name, "properties", it))?;
        self.tape.push_text(Item::Str, name);
        let entry = self.tape.open(GroupKind::Struct);
        self.class(composition.class, parent);
        self.components(composition, parent);
        self.properties(|it| {
            for (field, path, _) in composition.paths() {
                if archetype
                    .preset(field)
                    .is_some_and(|preset| !preset.is_inherited_from(parent))
                    && let Some(value) = specimen.value(it.core, field)
                {
                    it.property(name, &path, value, None)?;
                }
            }
            Ok(())
        })?;
        self.tape.close(entry);
        Ok(())
    }

    fn object(&mut self, name: &str, key: Key) -> Result<(), SaveError> {
        let Ok(class) = self
            .core
            .state
            .objects
            .get(key)
            .map(|object| object.class())
        else {
            return Ok(());
        };
        self.tape.push_text(Item::Str, name);
        let entry = self.tape.open(GroupKind::Struct);
        self.class(class, None);
        self.values(
            name,
            &PropertyHolder::Object(key),
            &Composition::of_class(class),
            None,
        )?;
        self.tape.close(entry);
        Ok(())
    }

    /// Writes the keys of an actor, in the order that a file has them.
    fn actor(&mut self, slot: Slot) -> Result<(), SaveError> {
        let core = self.core;
        let ActorSnapshot {
            composition,
            attributes,
        } = self.set.snapshot(core, slot, Some)?;
        let Attributes {
            transform,
            parent,
            destroy_with_parent,
            attached_by,
            attach_order,
            owner,
            instigator,
            constructed_by,
            life_span,
            labels,
            // No transient actor is in the set, and every saved actor counts as constructed.
            transient: _,
            constructed: _,
        } = attributes;
        let archetype = self.set.archetype_of(core, slot, &composition);
        let name = &*core.state.actors.name_of(slot);

        let entry = self.tape.open(GroupKind::Struct);
        self.field("name", name);
        self.class(composition.class, archetype);
        if let Some(parent) = parent.and_then(|it| core.slot_of(it).ok()) {
            self.field("parent", &core.state.actors.name_of(parent));
        }
        if destroy_with_parent {
            self.field("destroy_with_parent", &true);
        }
        if let Some(order) = attach_order {
            self.field("attach_order", &order);
        }
        if let Some(labels) = &labels {
            self.tags("tags", &labels.tags);
            self.tags("removed_tags", &labels.removed_tags);
            if let Some(folder) = &labels.folder {
                self.field("folder", &**folder);
            }
        }
        if transform.0 != Transform::IDENTITY {
            self.field("transform", &transform.0);
        }
        self.components(&composition, archetype);
        for (key, actor) in [("owner", owner), ("instigator", instigator)] {
            if let Some(actor) = actor {
                self.tape.push_text(Item::Name, key);
                // If it has no name, a value refers to it too, and that value fails the save.
                let written = self.references.scope(|| write(&actor, &mut self.tape));
                written.map_err(|error| SaveError::value(name, key, error))?;
            }
        }
        match life_span {
            LifeSpan::OfClass => {}
            LifeSpan::Unlimited => self.field("life_span", &None::<f32>),
            LifeSpan::Nanoseconds(left) => self.field("life_span", &seconds(left)),
        }
        self.field("constructed", &true);
        if let Some(constructor) = constructed_by.and_then(|it| core.slot_of(it).ok()) {
            self.field("constructed_by", &core.state.actors.name_of(constructor));
        }
        if let Some(maker) = attached_by.and_then(|it| core.slot_of(it).ok()) {
            self.field("attached_by", &core.state.actors.name_of(maker));
        }
        self.constructed_components(&composition.added);
        if let Some(labels) = &labels {
            self.tags("constructed_tags", &labels.constructed_tags);
        }
        self.values(
            name,
            &PropertyHolder::Actor(core.id_of(slot)),
            &composition,
            archetype,
        )?;
        self.tape.close(entry);
        Ok(())
    }

    /// Copies the entry of a file, with the actor's name, which the file may have left out.
    fn entry_from_file(&mut self, slot: Slot, entry: Node<'_>) {
        let group = self.tape.open(GroupKind::Struct);
        self.field("name", &self.core.state.actors.name_of(slot));
        for (key, value) in entry
            .untagged()
            .entries()
            .filter(|(key, _)| key.word() != Some("name"))
        {
            self.tape.append(key);
            self.tape.append(value);
        }
        self.tape.close(group);
        if let Some(copy) = &mut self.copy {
            copy.from_file.extend(self.set.entry_of(slot));
        }
    }

    /// Writes `class`, which is the name of the archetype if there is one.
    fn class(&mut self, class: &Class, archetype: Option<&Archetype>) {
        let name = archetype.map_or(&*self.classes[&class.id()], |it| &it.name);
        self.tape.push_text(Item::Name, "class");
        self.tape.push_text(Item::Str, name);
    }

    /// Writes `components`, unless all of them come from the archetype.
    fn components(&mut self, composition: &Composition, archetype: Option<&Archetype>) {
        let own = &composition.added[inherited_components(archetype)..];
        if own.is_empty() {
            return;
        }
        self.tape.push_text(Item::Name, "components");
        let map = self.tape.open(GroupKind::Map);
        for component in own {
            self.tape.push_text(Item::Str, &component.name);
            self.tape
                .push_text(Item::Str, &self.classes[&component.class.id()]);
        }
        self.tape.close(map);
    }

    fn constructed_components(&mut self, added: &[AddedComponent]) {
        let constructed = added
            .iter()
            .filter(|it| it.added_by == AddedBy::Construction);
        let names: Vec<_> = constructed.map(|it| &it.name).collect();
        if !names.is_empty() {
            self.field("constructed_components", &names);
        }
    }

    /// Writes a list of tags, unless it is empty.
    fn tags(&mut self, key: &str, tags: &[Arc<str>]) {
        if !tags.is_empty() {
            self.field(key, &Vec::from_iter(tags.iter().map(|tag| &**tag)));
        }
    }

    fn group(
        &mut self,
        key: &str,
        kind: GroupKind,
        fill: impl FnOnce(&mut Self) -> Result<(), SaveError>,
    ) -> Result<(), SaveError> {
        self.tape.push_text(Item::Name, key);
        let group = self.tape.open(kind);
        fill(self)?;
        self.tape.close(group);
        Ok(())
    }

    /// Writes a key with a value of one of the framework's types. That fails only if the tape is full,
    /// which [`take_tape`](Self::take_tape) reports.
    fn field(&mut self, key: &str, value: &(impl Serialize + ?Sized)) {
        let start = self.tape.end();
        self.tape.push_text(Item::Name, key);
        if write(value, &mut self.tape).is_err() {
            self.tape.truncate(start);
        }
    }
}

/// How many of an actor's added components come from its archetype.
pub(super) fn inherited_components(archetype: Option<&Archetype>) -> usize {
    archetype.map_or(0, |it| it.composition.added.len())
}
