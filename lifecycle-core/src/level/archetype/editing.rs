//! Changes a level's archetypes, as the editor does.

use std::collections::HashMap;
use std::sync::Arc;

use super::table::{Archetype, Preset};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{AddedComponent, Composition};
use crate::reflect::value::ValueError;
use crate::reflect::{Reference, SavedValue};
use crate::stage::{AddedBy, Core, LevelIndex};

/// What an archetype adds to the one that it builds on, or to its class.
#[derive(Default)]
pub(crate) struct OwnParts {
    pub components: Vec<AddedComponent>,
    /// By path, as the position of a component changes when a parent gets one more.
    pub values: Vec<(String, SavedValue)>,
}

impl Core {
    /// The archetype of `level` that a composition names.
    pub(crate) fn archetype_named_by(
        &self,
        level: LevelIndex,
        composition: &Composition,
    ) -> Option<&Archetype> {
        Some(self.archetype_in(level, composition.archetype.as_ref()?)?)
    }

    /// A new instance, in no world, with the values of its archetype. This runs the constructors.
    pub(crate) fn specimen_of(
        &self,
        level: LevelIndex,
        composition: &Composition,
    ) -> Result<PropertyHolder, ValueError> {
        let mut specimen = PropertyHolder::specimen(&self.state.class_defaults, composition);
        if let Some(archetype) = self.archetype_named_by(level, composition) {
            archetype.apply_presets(&mut specimen, &mut self.directory())?;
        }
        Ok(specimen)
    }

    /// What an entry can say of an actor's composition: not the components that hooks have added, nor
    /// an archetype whose components it has lost.
    pub(crate) fn authored_part(
        &self,
        level: LevelIndex,
        composition: &Composition,
    ) -> Composition {
        let mut authored = composition.clone();
        authored.added.retain(|it| it.added_by == AddedBy::Author);
        if !self
            .archetype_named_by(level, composition)
            .is_some_and(|it| authored.extends(&it.composition))
        {
            authored.archetype = None;
        }
        authored
    }

    /// Nothing, if the level has no such archetype.
    pub(crate) fn own_parts(&self, level: LevelIndex, name: &str) -> OwnParts {
        let Some(archetype) = self.archetype_in(level, name) else {
            return OwnParts::default();
        };
        let parent = archetype
            .parent
            .as_ref()
            .and_then(|it| self.archetype_in(level, it));
        let values = archetype
            .composition
            .paths()
            .filter_map(|(field, path, _)| {
                let preset = archetype
                    .preset(field)
                    .filter(|it| !it.is_inherited_from(parent.map(Arc::as_ref)))?;
                Some((path, preset.value.clone()))
            });
        let inherited = parent.map_or(0, |it| it.composition.added.len());
        OwnParts {
            components: archetype.composition.added[inherited..].to_vec(),
            values: values.collect(),
        }
    }

    /// The archetype `name` and those that build on it, each after its parent.
    pub(crate) fn archetype_family(&self, level: LevelIndex, name: &str) -> Vec<Arc<Archetype>> {
        let mut children = HashMap::<_, Vec<_>>::new();
        for archetype in self.archetypes_of(level) {
            children
                .entry(archetype.parent.as_deref())
                .or_default()
                .push(Arc::clone(archetype));
        }
        let mut family = Vec::from_iter(self.archetype_in(level, name).cloned());
        let mut done = 0;
        while let Some(parent) = family.get(done).map(|it| Arc::clone(&it.name)) {
            family.extend(children.get(&Some(&*parent)).into_iter().flatten().cloned());
            done += 1;
        }
        family
    }

    /// Gives the archetype `name` other parts of its own, and hands them down to those that build on
    /// it. Its instances stay as they are.
    pub(crate) fn set_own_parts(&mut self, level: LevelIndex, name: &str, parts: OwnParts) {
        let mut parts = Some(parts);
        let mut changed = HashMap::<Arc<str>, Archetype>::new();
        for old in self.archetype_family(level, name) {
            let parts = parts
                .take()
                .unwrap_or_else(|| self.own_parts(level, &old.name));
            let parent = old.parent.as_ref().and_then(|name| {
                changed
                    .get(name)
                    .or_else(|| Some(self.archetype_in(level, name)?))
            });
            let mut new = Archetype::new(&old.name, old.composition.class, parent);
            new.add_parts(parts);
            let references = new.presets.iter().flat_map(|it| it.value.references());
            let objects = references.filter_map(|it| match it {
                Reference::Object(key) => self.state.objects.keep_alive(*key),
                Reference::Actor(_) => None,
            });
            new._kept_alive = objects.collect();
            changed.insert(Arc::clone(&old.name), new);
        }
        let list = self.archetypes_of(level).iter();
        let list = list.map(|it| {
            changed
                .remove(&it.name)
                .unwrap_or_else(|| Archetype::clone(it))
        });
        self.replace_archetypes(level, list.collect());
    }

    /// Makes `list` all the archetypes of `level`.
    pub(crate) fn replace_archetypes(&mut self, level: LevelIndex, list: Vec<Archetype>) {
        self.forget_archetypes(self.state.levels.id(level));
        self.set_archetypes(level, list);
    }
}

impl Archetype {
    /// One that adds nothing to `parent`, or without one to `class`.
    pub fn new(name: &str, class: &'static crate::reflect::Class, parent: Option<&Self>) -> Self {
        let name = Arc::<str>::from(name);
        let inherited = parent.iter().flat_map(|it| &it.presets);
        Self {
            parent: parent.map(|it| Arc::clone(&it.name)),
            composition: Composition {
                class,
                archetype: Some(Arc::clone(&name)),
                added: parent.map_or_else(Vec::new, |it| it.composition.added.clone()),
            },
            presets: inherited
                .map(|it| Preset {
                    explicit: false,
                    ..it.clone()
                })
                .collect(),
            _kept_alive: parent.map_or_else(Vec::new, |it| it._kept_alive.clone()),
            name,
        }
    }

    /// A value for a component that it does not have is dropped.
    fn add_parts(&mut self, parts: OwnParts) {
        self.composition.added.extend(parts.components);
        for (path, value) in parts.values {
            if let Ok((field, _)) = self.composition.split_path(&path) {
                self.presets.retain(|it| it.field != field);
                self.presets.push(Preset {
                    field,
                    value,
                    explicit: true,
                });
            }
        }
    }
}
