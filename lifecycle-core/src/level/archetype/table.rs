//! The archetypes of the levels that are in a world.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sightings::Sightings;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::reflect::value::ValueError;
use crate::reflect::{Class, Directory, Reference, References, SavedValue};
use crate::stage::{ClassDefaults, Core, KeepAlive, LevelId, LevelIndex};

/// A class with other defaults. Its values have been migrated to the current version of each class.
#[derive(Clone)]
pub(crate) struct Archetype {
    pub name: Arc<str>,
    /// The archetype that it builds on, if its entry names one in place of a class.
    pub parent: Option<Arc<str>>,
    /// What each of its instances is made of, including the components of its parent.
    pub composition: Composition,
    /// Includes those of its parent.
    pub presets: Vec<Preset>,
    /// Keep the objects alive that the presets refer to.
    pub _kept_alive: Vec<KeepAlive>,
}

/// The value that an archetype gives one property.
#[derive(Clone)]
pub(crate) struct Preset {
    pub field: Field,
    pub value: SavedValue,
    /// The value comes from the archetype's own entry in the file, and not from its parent's.
    pub explicit: bool,
}

impl Preset {
    /// Whether an archetype that builds on `parent` has this value without saying so.
    pub fn is_inherited_from(&self, parent: Option<&Archetype>) -> bool {
        let above = parent.and_then(|parent| parent.preset(self.field));
        !self.explicit && above.is_some_and(|above| above.value.is_same_as(&self.value))
    }
}

impl Archetype {
    /// A new instance, in no world, with the presets applied.
    pub fn specimen(
        &self,
        defaults: &ClassDefaults,
        classes: &mut References,
    ) -> Result<PropertyHolder, ValueError> {
        let mut specimen = PropertyHolder::specimen(defaults, &self.composition);
        self.apply_presets(&mut specimen, classes)?;
        Ok(specimen)
    }

    /// Gives its values to a specimen that has its components, and perhaps more.
    pub fn apply_presets(
        &self,
        specimen: &mut PropertyHolder,
        classes: &mut References,
    ) -> Result<(), ValueError> {
        for Preset { field, value, .. } in &self.presets {
            let member = specimen.specimen_member_mut(field.member);
            if let Some(property) = member.and_then(|member| member.value_mut(field.property)) {
                value.apply(property, classes)?;
            }
        }
        Ok(())
    }

    /// Adds the actors, objects and archetypes that its values refer to.
    pub fn trace(&self, found: &mut Directory) {
        self.presets.iter().for_each(|it| it.value.trace(found));
    }

    pub fn preset(&self, field: Field) -> Option<&Preset> {
        self.presets.iter().find(|preset| preset.field == field)
    }
}

/// The archetypes of every level of a world, kept as one of its resources.
#[derive(Default)]
struct Archetypes {
    by_level: FxHashMap<LevelId, LevelArchetypes>,
    /// The class of the archetype with each name. If several levels have the name, the first decides.
    classes: Arc<HashMap<String, &'static Class>>,
    /// For each name, the class that each level's archetype of that name has, by the level's rank.
    claims: HashMap<Arc<str>, BTreeMap<u64, &'static Class>>,
    sightings: Sightings,
}

impl Archetypes {
    fn remove_level(&mut self, level: LevelId) {
        if let Some(of_level) = self.by_level.remove(&level) {
            for archetype in &of_level.list {
                self.claim(&archetype.name, of_level.rank, None);
            }
        }
    }

    /// Records the class of one level's archetype `name`, or with `None` that it is gone.
    fn claim(&mut self, name: &Arc<str>, rank: u64, class: Option<&'static Class>) {
        let claims = self.claims.entry(Arc::clone(name)).or_default();
        match class {
            Some(class) => claims.insert(rank, class),
            None => claims.remove(&rank),
        };
        let classes = Arc::make_mut(&mut self.classes);
        if let Some(&first) = claims.values().next() {
            classes.insert(name.to_string(), first);
        } else {
            classes.remove(&**name);
            self.claims.remove(name);
        }
    }
}

/// The archetypes of one level.
struct LevelArchetypes {
    /// The level's place in the order of levels.
    rank: u64,
    /// In the order of the file.
    list: Vec<Arc<Archetype>>,
    by_name: HashMap<Arc<str>, usize>,
}

impl Core {
    fn level_archetypes(&self, level: LevelIndex) -> Option<&LevelArchetypes> {
        self.state
            .resources
            .get::<Archetypes>()?
            .by_level
            .get(&self.state.levels.id(level))
    }

    pub(crate) fn archetypes_of(&self, level: LevelIndex) -> &[Arc<Archetype>] {
        self.level_archetypes(level)
            .map_or(&[], |of_level| &of_level.list)
    }

    pub(in crate::level) fn has_archetypes_outside(&self, level: LevelIndex) -> bool {
        let id = self.state.levels.id(level);
        let archetypes = self.state.resources.get::<Archetypes>();
        archetypes.is_some_and(|it| it.by_level.keys().any(|&other| other != id))
    }

    /// Gives a level more archetypes, whose names it does not have yet.
    pub(in crate::level) fn add_archetypes(&mut self, level: LevelIndex, more: &[Arc<Archetype>]) {
        if !more.is_empty() {
            let all = self.archetypes_of(level).iter().chain(more);
            self.set_archetypes(level, all.map(|it| Archetype::clone(it)).collect());
        }
    }

    /// Gives a level those of `offered` whose names it does not have. An archetype has its parent's
    /// values too, so one whose parent is turned down simply has none.
    pub(in crate::level) fn add_missing_archetypes(
        &mut self,
        level: LevelIndex,
        mut offered: Vec<Archetype>,
    ) {
        offered.retain(|it| self.archetype_in(level, &it.name).is_none());
        for archetype in &mut offered {
            (archetype.parent).take_if(|parent| self.archetype_in(level, parent).is_some());
        }
        self.add_archetypes(level, &Vec::from_iter(offered.into_iter().map(Arc::new)));
    }

    pub(crate) fn archetype_in(&self, level: LevelIndex, name: &str) -> Option<&Arc<Archetype>> {
        let of_level = self.level_archetypes(level)?;
        of_level.list.get(*of_level.by_name.get(name)?)
    }

    pub(in crate::level) fn set_archetypes(&mut self, level: LevelIndex, list: Vec<Archetype>) {
        if list.is_empty() {
            return;
        }
        self.state
            .construction
            .set_preset_remapper(Self::remap_presets);
        let by_name = list
            .iter()
            .enumerate()
            .map(|(at, it)| (Arc::clone(&it.name), at))
            .collect();
        let id = self.state.levels.id(level);
        let rank = self.state.levels.rank_of(level);
        let archetypes = self.state.resources.get_or_default::<Archetypes>();
        archetypes.remove_level(id);
        for archetype in &list {
            archetypes.claim(&archetype.name, rank, Some(archetype.composition.class));
        }
        let list = list.into_iter().map(Arc::new).collect();
        archetypes.by_level.insert(
            id,
            LevelArchetypes {
                rank,
                list,
                by_name,
            },
        );
    }

    /// What the archetypes of `level` refer to, in a fixed order.
    #[cfg(feature = "editor")]
    pub(crate) fn preset_references(&self, level: LevelIndex) -> impl Iterator<Item = Reference> {
        let presets = self.archetypes_of(level).iter().flat_map(|it| &it.presets);
        presets.flat_map(|it| it.value.references()).copied()
    }

    /// Replaces each of the [`preset_references`](Self::preset_references), in their order.
    pub(crate) fn remap_presets(
        &mut self,
        level: LevelIndex,
        map: &mut dyn FnMut(Reference) -> Reference,
    ) {
        let level = self.state.levels.id(level);
        let archetypes = self.state.resources.get_mut::<Archetypes>();
        if let Some(of_level) = archetypes.and_then(|it| it.by_level.get_mut(&level)) {
            let presets = of_level
                .list
                .iter_mut()
                .flat_map(|it| &mut Arc::make_mut(it).presets);
            presets.for_each(|preset| preset.value.remap(&mut *map));
        }
    }

    pub(in crate::level) fn forget_archetypes(&mut self, level: LevelId) {
        let archetypes = self.state.resources.get_or_default::<Archetypes>();
        archetypes.remove_level(level);
        archetypes.sightings.trim(&archetypes.claims);
    }

    /// Notes that `file` has an archetype `name`, for the error of whoever asks for it in vain.
    pub(in crate::level) fn note_archetype_file(&mut self, name: &str, file: &Arc<str>) {
        let archetypes = self.state.resources.get_or_default::<Archetypes>();
        archetypes.sightings.note(name, file);
    }

    /// Notes the file of each archetype in the content folder, and returns whether there is any.
    #[cfg(feature = "engine")]
    pub(crate) fn survey_archetypes(&mut self) -> bool {
        let mut has_any = false;
        for (path, file) in self.content_root().levels() {
            for name in file.view().outline.archetypes.keys() {
                let archetypes = self.state.resources.get_or_default::<Archetypes>();
                archetypes.sightings.note_surveyed(name, &path);
                has_any = true;
            }
        }
        has_any
    }

    /// A directory that knows this world's classes and archetypes, and no actor yet.
    pub(crate) fn directory(&self) -> References {
        let mut references = References::new(Directory::default());
        references.registry = Some(Arc::clone(&self.state.registry));
        if let Some(archetypes) = self.state.resources.get::<Archetypes>() {
            references.archetypes = Arc::clone(&archetypes.classes);
            references.archetype_files = archetypes.sightings.files();
        }
        references
    }
}
