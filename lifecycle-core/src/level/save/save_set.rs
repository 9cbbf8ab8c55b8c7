//! Who goes into a save or a copy, and what each reference is called there.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::level::SaveError;
use crate::level::archetype::Archetype;
use crate::reflect::{Directory, DirectoryMode, Reference, References};
use crate::stage::{ActorInfo, Core, LevelIndex};
use crate::storage::{Key, Slot};

pub(crate) struct SaveSet<'c> {
    pub archetypes: &'c [Arc<Archetype>],
    /// Sorted by name.
    pub objects: Vec<(String, Key)>,
    /// Each actor comes before those that its construction has spawned.
    pub actors: Vec<Slot>,
    /// The position of each slot in `actors`.
    pub positions: FxHashMap<Slot, u32>,
}

impl<'c> SaveSet<'c> {
    /// The actors of a level that are neither transient nor unfinished.
    pub fn of_level(core: &'c Core, level: LevelIndex) -> Self {
        let parent_is_here = |slot| {
            core.constructor_of(slot)
                .is_some_and(|it| core.state.actors.level_of(it) == level)
        };
        let roots = core
            .state
            .level(level)
            .actors()
            .filter(|&slot| core.is_saved(slot) && !parent_is_here(slot));
        Self {
            archetypes: core.archetypes_of(level),
            ..Self::of_actors(core, roots)
        }
    }

    /// `roots`, and what their construction has spawned in their level.
    pub fn of_actors(core: &Core, roots: impl Iterator<Item = Slot>) -> Self {
        let mut set = Self {
            archetypes: &[],
            objects: Vec::new(),
            actors: Vec::new(),
            positions: FxHashMap::default(),
        };
        let roots: Vec<_> = roots.collect();
        set.positions.reserve(roots.len());
        for root in roots {
            set.add(root);
            let family = core
                .state
                .actors
                .lineage(root)
                .map(|_| core.with_constructed(root))
                .unwrap_or_default();
            for child in family.into_iter().skip(1) {
                let follows = core
                    .constructor_of(child)
                    .is_some_and(|it| set.positions.contains_key(&it));
                if follows
                    && core.is_saved(child)
                    && core.state.actors.level_of(child) == core.state.actors.level_of(root)
                {
                    set.add(child);
                }
            }
        }
        set
    }

    fn add(&mut self, slot: Slot) {
        self.positions.insert(slot, self.actors.len() as u32);
        self.actors.push(slot);
    }

    /// The position of an actor's entry, behind those of the archetypes and objects.
    pub fn entry_of(&self, slot: Slot) -> Option<u32> {
        Some((self.archetypes.len() + self.objects.len()) as u32 + self.positions.get(&slot)?)
    }

    /// Finds the objects that the actors hold, and names them and, for a save, the actors that are
    /// referred to. Returns the other references that were met.
    pub fn name_references(
        &mut self,
        core: &Core,
        directory: &mut Directory,
    ) -> Result<BTreeSet<Reference>, SaveError> {
        let (mut open, mut outside, mut objects) =
            (References::tracing(), BTreeSet::new(), FxHashSet::default());
        let presets = self
            .archetypes
            .iter()
            .flat_map(|archetype| &archetype.presets);
        open.unnamed
            .extend(presets.flat_map(|preset| preset.value.references()));
        for &slot in &self.actors {
            let info = ActorInfo { core, slot };
            let owners = [info.owner(), info.instigator()]
                .into_iter()
                .filter(|it| !it.is_null());
            open.unnamed
                .extend(owners.map(|actor| Reference::Actor(actor.0)));
            for (part, _) in core.state.actors.parts(slot) {
                let traced = core
                    .part(slot, part)
                    .map_or(Ok(()), |value| value.trace(&mut open));
                traced.map_err(|it| {
                    let component = core
                        .state
                        .actors
                        .component_name(slot, part)
                        .map(|name| name + ".");
                    SaveError::value(
                        &info.name(),
                        &(component.unwrap_or_default() + it.property),
                        it.error,
                    )
                })?;
            }
        }
        if directory.mode == DirectoryMode::Saving {
            directory
                .names
                .reserve(open.unnamed.len().min(self.actors.len()));
        }
        while let Some(reference) = open.unnamed.pop() {
            match reference {
                Reference::Actor(key)
                    if let Some(slot) = core
                        .arena()
                        .resolve(key)
                        .filter(|it| self.positions.contains_key(it)) =>
                {
                    if directory.mode == DirectoryMode::Saving {
                        directory
                            .names
                            .entry(reference)
                            .or_insert_with(|| core.state.actors.name_of(slot).into_owned());
                    }
                }
                Reference::Object(key) if let Ok(object) = core.state.objects.get(key) => {
                    if objects.insert(key) {
                        object.trace(&mut open).map_err(|it| {
                            SaveError::value(it.class.name(), it.property, it.error)
                        })?;
                    }
                }
                _ => _ = outside.insert(reference),
            }
        }
        self.name_objects(core, objects, directory);
        Ok(outside)
    }

    /// Of two objects with one name, the older keeps it.
    fn name_objects(&mut self, core: &Core, objects: FxHashSet<Key>, directory: &mut Directory) {
        let described = objects
            .into_iter()
            .filter_map(|key| Some((core.state.objects.describe(key)?, key)));
        let mut described: Vec<_> = described
            .map(|((_, serial, name), key)| (serial, name, key))
            .collect();
        described.sort_unstable();
        let level = self
            .actors
            .first()
            .map(|&slot| core.state.actors.level_of(slot));
        let mut taken = HashSet::new();
        for (serial, mut name, key) in described {
            while level
                .and_then(|level| core.state.level(level).find(&name))
                .is_some()
                || !taken.insert(name.clone())
            {
                name = format!("{name}#{serial}");
            }
            directory.names.insert(Reference::Object(key), name.clone());
            self.objects.push((name, key));
        }
        self.objects.sort_unstable();
    }
}

impl Core {
    pub(crate) fn is_saved(&self, slot: Slot) -> bool {
        self.state.actors.is_finished(slot) && !ActorInfo { core: self, slot }.is_transient()
    }
}
