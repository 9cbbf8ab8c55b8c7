//! The archetypes of the levels that are in a world.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::level::property::body::{Field, Holder};
use crate::reflect::value::ValueError;
use crate::reflect::{Class, Directory, Reference, References, SavedValue};
use crate::stage::{ClassDefaults, Core, KeepAlive, LevelId, LevelIndex};

/// A class with other defaults, at the current version of every class involved.
#[derive(Clone)]
pub(crate) struct Archetype {
    pub name: Arc<str>,
    pub parent: Option<Arc<str>>,
    pub class: &'static Class,
    /// Its parent's come first.
    pub components: Vec<(String, &'static Class)>,
    /// Its parent's are in here too.
    pub presets: Vec<Preset>,
    /// Keep the objects alive that the presets refer to.
    pub _pins: Vec<KeepAlive>,
}

#[derive(Clone)]
pub(crate) struct Preset {
    pub field: Field,
    pub value: SavedValue,
    /// Its own entry in the file gave the value.
    pub explicit: bool,
}

impl Archetype {
    /// A new instance, in no world, with the presets applied.
    pub fn specimen(
        &self,
        defaults: &ClassDefaults,
        classes: &mut References,
    ) -> Result<Holder, ValueError> {
        let mut body = Holder::specimen(defaults, self.class, &self.components);
        for Preset { field, value, .. } in &self.presets {
            let member = body.specimen_member_mut(field.member);
            if let Some(property) = member.and_then(|member| member.value_mut(field.property)) {
                value.apply(property, classes)?;
            }
        }
        Ok(body)
    }

    pub fn preset(&self, field: Field) -> Option<&Preset> {
        self.presets.iter().find(|preset| preset.field == field)
    }
}

#[derive(Default)]
struct Archetypes {
    by_level: FxHashMap<LevelId, LevelArchetypes>,
    /// The class behind each name; the first level that has the name decides.
    classes: Arc<HashMap<String, &'static Class>>,
    /// The classes that levels have behind each name, by the level's rank.
    claims: HashMap<Arc<str>, BTreeMap<u64, &'static Class>>,
}

impl Archetypes {
    /// Sets or withdraws what one level has behind `name`.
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

struct LevelArchetypes {
    /// That of its level.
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
            .map_or(&[], |archetypes_here| &archetypes_here.list)
    }

    pub(crate) fn archetype_in(&self, level: LevelIndex, name: &str) -> Option<&Arc<Archetype>> {
        let archetypes_here = self.level_archetypes(level)?;
        archetypes_here
            .list
            .get(*archetypes_here.by_name.get(name)?)
    }

    pub(crate) fn set_archetypes(&mut self, level: LevelIndex, list: Vec<Archetype>) {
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
        let (id, rank) = (
            self.state.levels.id(level),
            self.state.levels.rank_of(level),
        );
        self.forget_archetypes(id);
        let archetypes = self.state.resources.get_or_default::<Archetypes>();
        for archetype in &list {
            archetypes.claim(&archetype.name, rank, Some(archetype.class));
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
        if let Some(archetypes_here) = archetypes.and_then(|it| it.by_level.get_mut(&level)) {
            let presets = archetypes_here
                .list
                .iter_mut()
                .flat_map(|it| &mut Arc::make_mut(it).presets);
            presets.for_each(|preset| preset.value.remap(&mut *map));
        }
    }

    pub(crate) fn forget_archetypes(&mut self, level: LevelId) {
        let archetypes = self.state.resources.get_or_default::<Archetypes>();
        if let Some(archetypes_here) = archetypes.by_level.remove(&level) {
            for archetype in &archetypes_here.list {
                archetypes.claim(&archetype.name, archetypes_here.rank, None);
            }
        }
    }

    /// A directory that knows this world's classes and archetypes, and no actor yet.
    pub(crate) fn directory(&self) -> References {
        let mut references = References::new(Directory::default());
        references.registry = Some(Arc::clone(&self.state.registry));
        if let Some(archetypes) = self.state.resources.get::<Archetypes>() {
            references.archetypes = Arc::clone(&archetypes.classes);
        }
        references
    }
}
