//! Replaces a level's archetypes, and finds the instances of them that play has spawned.

use std::collections::HashMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::prepare::Change;
use super::steps::Part;
use crate::level::archetype::Archetype;
use crate::level::load::{Described, DescribedValue};
use crate::level::property::PropertyHolder;
use crate::reflect::{References, SavedValue};
use crate::stage::{ActorInfo, Core, Hook, LevelIndex};

impl Archetype {
    fn is_same_as(&self, other: &Self) -> bool {
        self.composition == other.composition
            && self.presets.len() == other.presets.len()
            && (self.presets.iter()).all(|ours| {
                other
                    .preset(ours.field)
                    .is_some_and(|it| it.value.is_same_as(&ours.value))
            })
    }
}

impl Core {
    /// Returns a change for each actor that is no item of a file, but was spawned from an archetype
    /// that now differs.
    pub(super) fn reload_archetypes(
        &mut self,
        level: LevelIndex,
        parts: &mut [Part],
    ) -> Vec<Change> {
        let before = self.archetypes_of(level).to_vec();
        let mut old_classes = self.directory();
        let id = self.state.levels.id(level);
        let mut list = Vec::<Archetype>::new();
        let mut names = FxHashSet::default();
        // An archetype of the level's own files wins over that of a spawned prefab.
        let own = match parts.first().filter(|it| it.spawned.is_none()) {
            Some(_) => None,
            None => self
                .baselines(id)
                .and_then(|it| it.own.as_ref()?.files.expand().ok()),
        };
        for part in &mut *parts {
            let offered = part.prepared.load.take_archetypes().into_iter();
            let offered = offered.filter(|it| {
                own.as_ref()
                    .is_none_or(|own| own.find_archetype(&it.name).is_none())
            });
            list.extend(offered.filter(|it| names.insert(Arc::clone(&it.name))));
        }
        // Others have come with a traveller, or with a prefab that is not being reloaded.
        let was_in_own_files = |name: &str| {
            (parts.iter().take(1))
                .any(|it| it.spawned.is_none() && it.revision.old.find_archetype(name).is_some())
        };
        let others =
            (before.iter()).filter(|it| !names.contains(&it.name) && !was_in_own_files(&it.name));
        list.extend(others.map(|it| Archetype::clone(it)));
        self.forget_archetypes(id);
        self.set_archetypes(level, list);

        let changed = before.iter().filter_map(|old| {
            let new = self.archetype_in(level, &old.name)?;
            let differs = new.composition.class == old.composition.class && !new.is_same_as(old);
            differs.then(|| (&*old.name, (old, Arc::clone(new))))
        });
        let changed: HashMap<_, _> = changed.collect();
        if changed.is_empty() {
            return Vec::new();
        }
        let baselines = self
            .baselines(id)
            .into_iter()
            .flat_map(|it| it.own.iter().chain(&it.spawned));
        let in_files: FxHashSet<_> = baselines.flat_map(|it| &it.keys).collect();
        let mut followers = Vec::new();
        for home in self
            .state
            .levels
            .all()
            .filter(|&it| !self.state.levels.is_hidden(it))
        {
            for slot in self.state.level(home).actors() {
                let actor = self.id_of(slot);
                if let Some(name) = (ActorInfo { core: self, slot }).archetype()
                    && let Some(versions) = changed.get(name)
                    && (home == level || self.archetype_in(home, name).is_none())
                    && !in_files.contains(&actor.0)
                {
                    followers.push((actor, versions));
                }
            }
        }
        let mut new_classes = self.directory();
        let changes = followers.into_iter().filter_map(|(actor, (old, new))| {
            Some(Change {
                holder: PropertyHolder::Actor(actor),
                new: self.describe_archetype(new, &mut new_classes)?,
                old: self.describe_archetype(old, &mut old_classes),
            })
        });
        changes.collect()
    }

    /// `None` if a constructor or a serde impl fails.
    fn describe_archetype(
        &mut self,
        archetype: &Archetype,
        classes: &mut References,
    ) -> Option<Described> {
        let composition = archetype.composition.clone();
        let described = self.run_guarded(Some(composition.class), Hook::Serde, |core| {
            let specimen = archetype
                .specimen(&core.state.class_defaults, classes)
                .ok()?;
            let values = composition.paths().filter_map(|(field, path, _)| {
                Some(DescribedValue {
                    field,
                    path,
                    value: SavedValue::of(specimen.value(core, field)?, classes).ok()?,
                    is_given: archetype.preset(field).is_some(),
                })
            });
            let mut described = Described {
                values: values.collect(),
                composition,
                attributes: None,
                components: Vec::new(),
            };
            described.keep_components(core, specimen);
            Some(described)
        });
        described.flatten()
    }
}
