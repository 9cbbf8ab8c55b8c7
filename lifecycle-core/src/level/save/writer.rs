//! Writing actors onto a tape, in the form of a level file.

use std::any::TypeId;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::baseline::Baseline;
use super::facts::Facts;
use super::save_set::SaveSet;
use crate::level::archetype::Archetype;
use crate::level::copy::CopyTables;
use crate::level::property::body::{self, AddedList, Field, Holder};
use crate::level::{FORMAT, SaveError};
use crate::reflect::value::{GroupKind, Item, Node, Tape, ValueError, write};
use crate::reflect::{Class, Member, PropertyValue, Reference, References};
use crate::stage::{Core, Transform};
use crate::storage::Slot;

/// A save writes what differs from a baseline, and checks that it can be read. A copy writes
/// all, and leaves most of its actors to [`replicas`](Self::replicas).
pub(crate) struct LevelWriter<'c> {
    pub core: &'c Core,
    pub set: &'c SaveSet<'c>,
    pub references: References,
    pub copy: Option<CopyTables>,
    /// For a copy: the actors whose entries are taken over from a file, by slot.
    pub from_file: FxHashMap<Slot, Node<'c>>,
    pub tape: Tape,
    /// Each class that has been named, and what it was called.
    classes: FxHashMap<TypeId, Rc<str>>,
    versions: BTreeMap<&'static str, u32>,
    baselines: FxHashMap<(TypeId, Option<Arc<str>>), Rc<Baseline>>,
}

/// The entry that is being written.
struct Written<'a> {
    name: &'a str,
    body: &'a Holder,
}

impl<'c> LevelWriter<'c> {
    pub fn new(
        core: &'c Core,
        set: &'c SaveSet<'c>,
        references: References,
        copy: Option<CopyTables>,
    ) -> Self {
        let (from_file, tape, classes, versions, baselines) = Default::default();
        Self {
            core,
            set,
            references,
            copy,
            from_file,
            tape,
            classes,
            versions,
            baselines,
        }
    }

    pub fn level(&mut self) -> Result<(), SaveError> {
        self.note_classes()?;
        self.tape.push_text(Item::Tag, "Level");
        let level = self.tape.open(GroupKind::Struct);
        self.field("format", &FORMAT);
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
                    it.archetype(each, parent.copied())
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
            let first = set.archetypes.len() + set.objects.len();
            for (position, &slot) in (first..).zip(&set.actors) {
                match it.from_file.get(&slot) {
                    Some(&entry) => it.take_over(position, slot, entry),
                    None if it.copy.is_some() => {}
                    None => it.actor(slot)?,
                }
            }
            Ok(())
        })?;
        self.tape.close(level);
        Ok(())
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
        let (core, set) = (self.core, self.set);
        for archetype in set.archetypes {
            self.note_class(archetype.class)?;
            archetype
                .components
                .iter()
                .try_for_each(|(_, class)| self.note_class(class))?;
        }
        for &(_, key) in &set.objects {
            core.state
                .objects
                .get(key)
                .map_or(Ok(()), |object| self.note_class(object.class()))?;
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
        parent: Option<&Arc<Archetype>>,
    ) -> Result<(), SaveError> {
        let (name, class) = (&*archetype.name, archetype.class);

        let body = archetype
            .specimen(&self.core.state.class_defaults, &mut self.references)
            .map_err(|it| SaveError::value(name, "properties", it))?;
        let inherited = |preset: &crate::level::archetype::Preset| {
            let above = parent.and_then(|parent| parent.preset(preset.field));
            !preset.explicit && above.is_some_and(|above| above.value.is_same_as(&preset.value))
        };
        self.tape.push_text(Item::Str, name);
        let entry = self.tape.open(GroupKind::Struct);
        self.class_and_components(class, parent.map(Arc::as_ref), &archetype.components, None);
        let paths = class.paths(body::names(&archetype.components));
        self.properties(|it| {
            for (field, (path, _)) in body::fields(class, &archetype.components).zip(&paths) {
                if archetype
                    .preset(field)
                    .is_some_and(|preset| !inherited(preset))
                    && let Some(value) = body.value(it.core, field)
                {
                    it.property(name, "", path, value, None)?;
                }
            }
            Ok(())
        })?;
        self.tape.close(entry);
        Ok(())
    }

    fn object(&mut self, name: &str, key: crate::storage::Key) -> Result<(), SaveError> {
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
        self.class_and_components(class, None, &[], None);
        self.values(
            Written {
                name,
                body: &Holder::Object(key),
            },
            class,
            None,
            &[],
        )?;
        self.tape.close(entry);
        Ok(())
    }

    fn actor(&mut self, slot: Slot) -> Result<(), SaveError> {
        let facts = Facts::of(self.core, self.set, slot)?;
        let (name, class) = (&*facts.info.name(), facts.info.class());
        let entry = self.tape.open(GroupKind::Struct);
        self.field("name", name);
        self.class_and_components(class, facts.archetype, &facts.added, Some(facts.transform));
        self.relations(&facts, name)?;
        let body = &Holder::Actor(facts.info.id());
        self.values(Written { name, body }, class, facts.archetype, &facts.added)?;
        self.tape.close(entry);
        Ok(())
    }

    /// The entry of a file, under the actor's name, which the file may have left out.
    fn take_over(&mut self, position: usize, slot: Slot, entry: Node<'_>) {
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
        self.copy
            .iter_mut()
            .for_each(|copy| _ = copy.from_file.insert(position));
    }

    fn class_and_components(
        &mut self,
        class: &Class,
        archetype: Option<&Archetype>,
        added: &AddedList,
        transform: Option<Transform>,
    ) {
        self.tape.push_text(Item::Name, "class");
        self.class_name(class, archetype);
        if let Some(transform) = transform.filter(|it| *it != Transform::IDENTITY) {
            self.field("transform", &transform);
        }
        let own = &added[archetype.map_or(0, |it| it.components.len())..];
        if !own.is_empty() {
            self.tape.push_text(Item::Name, "components");
            self.components(own);
        }
    }

    pub fn class_name(&mut self, class: &Class, archetype: Option<&Archetype>) {
        let name = archetype.map_or(&*self.classes[&class.id()], |it| &it.name);
        self.tape.push_text(Item::Str, name);
    }

    pub fn components(&mut self, added: &AddedList) {
        let map = self.tape.open(GroupKind::Map);
        for (name, class) in added {
            self.tape.push_text(Item::Str, name);
            self.class_name(class, None);
        }
        self.tape.close(map);
    }

    fn relations(&mut self, facts: &Facts<'_>, name: &str) -> Result<(), SaveError> {
        for (key, actor) in [
            ("owner", facts.info.owner()),
            ("instigator", facts.info.instigator()),
        ] {
            if !actor.is_null() {
                self.tape.push_text(Item::Name, key);
                self.value(name, key, &actor)?;
            }
        }
        if let Some(left) = facts.life_span {
            self.field("life_span", &left);
        }
        self.field("constructed", &true);
        if let Some(parent) = facts.constructed_by {
            self.field("constructed_by", &self.core.state.actors.name_of(parent));
        }
        if !facts.constructed_components.is_empty() {
            self.field("constructed_components", &facts.constructed_components);
        }
        Ok(())
    }

    /// The properties of an actor or object that differ from what it starts with.
    fn values(
        &mut self,
        item: Written<'_>,
        class: &'static Class,
        archetype: Option<&Archetype>,
        added: &AddedList,
    ) -> Result<(), SaveError> {
        let (core, inherited) = (self.core, archetype.map_or(0, |it| it.components.len()));
        self.properties(|it| {
            let baseline = it.baseline(class, archetype)?;
            for (field, path, start) in &baseline.fields {
                if let Some(value) = item.body.value(core, *field) {
                    it.property(
                        item.name,
                        "",
                        path,
                        value,
                        start.map(|at| (&baseline.tape, at)),
                    )?;
                }
            }
            for (index, (name, class)) in added.iter().enumerate().skip(inherited) {
                let baseline = it.baseline(class, None)?;
                for (field, path, start) in &baseline.fields {
                    if let Some(value) = item.body.value(
                        core,
                        Field {
                            member: Member::Added(index),
                            ..*field
                        },
                    ) {
                        it.property(
                            item.name,
                            name,
                            path,
                            value,
                            start.map(|at| (&baseline.tape, at)),
                        )?;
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
    fn properties(
        &mut self,
        fill: impl FnOnce(&mut Self) -> Result<(), SaveError>,
    ) -> Result<(), SaveError> {
        let start = self.tape.end();
        self.group("properties", GroupKind::Map, fill)?;
        if self.tape.end() == start + 2 {
            self.tape.truncate(start);
        }
        Ok(())
    }

    fn property(
        &mut self,
        entry: &str,
        component: &str,
        path: &str,
        value: &dyn PropertyValue,
        start: Option<(&Tape, u32)>,
    ) -> Result<(), SaveError> {
        let path = if component.is_empty() {
            path
        } else {
            &format!("{component}.{path}")
        };
        let key = self.tape.end();
        self.tape.push_text(Item::Str, path);
        self.value(entry, path, value)?;
        let written = self.tape.node(key + 1);
        if start.is_some_and(|(tape, at)| tape.node(at).is_same_as(written)) {
            self.tape.truncate(key);
        } else if self.copy.is_none() {
            self.references
                .scope(|| value.check(written))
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

    fn value(
        &mut self,
        entry: &str,
        path: &str,
        value: &dyn PropertyValue,
    ) -> Result<(), SaveError> {
        let unnamed_before = self.references.unnamed.len();
        self.references
            .scope(|| value.write(&mut self.tape))
            .map_err(|error| SaveError::value(entry, path, error))?;
        // A save has named every reference but the live ones into other levels.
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

    /// A key whose value is one of ours, which fails only on a full tape. `level` looks for that.
    fn field(&mut self, key: &str, value: &(impl Serialize + ?Sized)) {
        let start = self.tape.end();
        self.tape.push_text(Item::Name, key);
        if write(value, &mut self.tape).is_err() {
            self.tape.truncate(start);
        }
    }
}
