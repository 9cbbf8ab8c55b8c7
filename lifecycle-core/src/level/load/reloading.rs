//! A load for a reload. It makes only the new items, and describes those whose entries have changed.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use super::joining::{Joining, SpawnedRoot};
use super::steps::{Load, LoadItem};
use super::values::Given;
use crate::level::archetype::Archetype;
use crate::level::expansion::{Expansion, Site};
use crate::level::file::{EntryKind, problem};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Attributes, Composition, Field};
use crate::reflect::{SavedValue, Target};
use crate::stage::{Core, EndPlayReason, Instance, LevelIndex};
use crate::storage::{ActorId, Key};

/// What the load does for one item. A [`Target`] is what the item's name stands for.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// As any load, but that an actor gets no name.
    Make,
    Skip(Option<Target>),
    /// Loads it into a specimen, which gives a [`Described`].
    Describe(Option<Target>),
}

pub(super) struct Reloading {
    /// One for each item.
    roles: Vec<Role>,
    /// By item, as they are before `post_load`.
    described: BTreeMap<usize, Described>,
    /// What the load would have given the level.
    pub archetypes: Vec<Archetype>,
}

/// What a fresh actor or object would be like.
pub(crate) struct Described {
    pub composition: Composition,
    /// Those that fail to serialize are left out.
    pub values: Vec<DescribedValue>,
    /// Only for an actor.
    pub attributes: Option<Attributes<ActorId>>,
    /// Its added components, until an actor takes them.
    pub components: Vec<Option<Box<dyn Instance>>>,
}

pub(crate) struct DescribedValue {
    pub field: Field,
    pub path: String,
    pub value: SavedValue,
    /// It is from a file or from `post_load`, and so no default.
    pub is_given: bool,
}

impl Described {
    /// Takes the added components of `specimen`, and hands the rest to the collector.
    pub fn keep_components(&mut self, core: &mut Core, mut specimen: PropertyHolder) {
        if let PropertyHolder::Specimen { added, .. } = &mut specimen {
            self.components = added.drain(..).map(Some).collect();
        }
        specimen.condemn(core);
    }

    /// Hands the components that no actor has taken to the collector.
    pub fn condemn(self, core: &mut Core) {
        for component in self.components.into_iter().flatten().rev() {
            core.state.collector.condemn_loose(component);
        }
    }
}

impl Load {
    /// `root` is that of a spawned instance. The file's tombstones are read as `tombstones`.
    pub fn for_reload(
        core: &mut Core,
        expansion: &Arc<Expansion>,
        level: LevelIndex,
        root: Option<ActorId>,
        roles: Vec<Role>,
        tombstones: Key,
    ) -> Self {
        let mut load = Self::without_reserving(core, expansion, level, None);
        let root = root.and_then(|actor| {
            let info = crate::stage::ActorInfo {
                core,
                slot: core.slot_of(actor).ok()?,
            };
            Some(SpawnedRoot {
                actor,
                name: info.name().to_string(),
                is_transient: info.is_transient(),
            })
        });
        load.joining = Some(Joining {
            root,
            has_all_archetypes: false,
            outside_targets: Vec::new(),
        });
        load.reloading = Some(Box::new(Reloading {
            roles,
            described: BTreeMap::new(),
            archetypes: Vec::new(),
        }));
        load.context.references.tombstones = Some(tombstones);
        load
    }

    #[inline]
    fn role(&self) -> Role {
        let reloading = self.reloading.as_ref();
        reloading.map_or(Role::Make, |it| it.roles[self.current().position()])
    }

    /// Whether the current item is only to be described.
    #[inline]
    pub(super) fn is_describing(&self) -> bool {
        matches!(self.role(), Role::Describe(_))
    }

    #[cold]
    pub(super) fn allocate_for_reload(&mut self, core: &mut Core, site: &Site<'_>) {
        let item = match self.role() {
            Role::Skip(_) => Ok(None),
            Role::Make | Role::Describe(_) => self.allocate(core, site),
        };
        let item = self.problems.check(item).flatten();
        let target = match self.role() {
            Role::Make => item.as_ref().and_then(LoadItem::target),
            Role::Skip(target) | Role::Describe(target) => target,
        };
        self.context.references.targets.push(target);
        self.items.push(item);
    }

    /// Describes the current item, whose values have just been set.
    #[cold]
    pub(super) fn start_description(
        &mut self,
        core: &mut Core,
        site: &Site<'_>,
        item: &LoadItem,
        given: &[Given],
    ) {
        let mut values = Vec::new();
        for (field, path, _) in item.composition.paths() {
            let is_given = given.iter().any(|it| it.field == field);
            match self.saved_value(core, item, field) {
                Some(value) => values.push(DescribedValue {
                    field,
                    path,
                    value,
                    is_given,
                }),
                None if is_given => {
                    let message = format_args!("`{path}` fails to serialize");
                    self.problems.add(problem(site.own.place(), message));
                }
                None => {}
            }
        }
        let is_actor = site.own.entry.kind == EntryKind::Actor;
        let described = Described {
            composition: item.composition.clone(),
            values,
            attributes: is_actor.then(|| self.attributes_of(core, site)),
            components: Vec::new(),
        };
        let position = self.current().position();
        if let Some(reloading) = &mut self.reloading {
            reloading.described.insert(position, described);
        }
    }

    /// The descriptions by item, with what `post_load` has done. The load must have advanced all the way.
    pub fn take_described(&mut self, core: &mut Core) -> BTreeMap<usize, Described> {
        let reloading = self.reloading.as_mut();
        let mut all = reloading.map_or_else(BTreeMap::new, |it| std::mem::take(&mut it.described));
        for (&position, described) in &mut all {
            let Some(item) = self.items[position].take() else {
                continue;
            };
            for before in &mut described.values {
                if let Some(after) = self.saved_value(core, &item, before.field) {
                    before.is_given |= !after.is_same_as(&before.value);
                    before.value = after;
                }
            }
            described.keep_components(core, item.holder);
        }
        all
    }

    /// The archetypes of a load that is [complete](Self::complete).
    pub fn take_archetypes(&mut self) -> Vec<Archetype> {
        let reloading = self.reloading.as_mut();
        reloading.map_or_else(Vec::new, |it| std::mem::take(&mut it.archetypes))
    }

    /// Fails the load, with a problem at the entry of `item`.
    pub fn refuse(&mut self, item: usize, message: impl Display) {
        let expansion = Arc::clone(&self.expansion);
        let layer = expansion.layer_of(item);
        let first_problem = self.problems.len();
        self.enter_scope(layer.scope);
        self.problems.add(problem(layer.place(), message));
        (self.problems).name_entry(first_problem, || expansion.label(layer));
    }

    /// Ends all that it has made.
    pub fn take_back(&mut self, core: &mut Core) {
        self.abandon(core);
        for slot in self.actors(core).into_iter().rev() {
            if !core.state.actors.is_ending(slot) {
                core.end_actor(slot, EndPlayReason::RemovedFromWorld);
            }
        }
    }

    /// The actor or object that each item stands for. Null for an archetype.
    pub fn keys(&self) -> Box<[Key]> {
        let targets = self.context.references.targets.iter();
        targets
            .map(|it| it.map_or(Key::NULL, |it| it.key))
            .collect()
    }
}
