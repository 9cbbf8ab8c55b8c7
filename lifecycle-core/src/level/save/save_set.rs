//! Which actors and objects go into a save or a copy, and what each reference is called there.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashSet};
use std::num::NonZeroU32;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::level::archetype::{Archetype, Carrier};
use crate::level::snapshot::{ActorSnapshot, Composition, Relation};
use crate::level::{MAX_ADDED_COMPONENTS, SaveError};
use crate::reflect::value::ValueError;
use crate::reflect::{Directory, DirectoryMode, EntryIndex, Reference, References};
use crate::stage::{ActorInfo, Core, LevelIndex};
use crate::storage::{ActorId, Key, Slot};

/// All that one save or copy holds, in the order of its entries.
pub(crate) struct SaveSet<'c> {
    /// Those of its level, and then those of other levels that its values name.
    pub archetypes: Cow<'c, [Arc<Archetype>]>,
    /// Its level, if it is a whole one and other levels have archetypes that it may have to carry.
    pub carries_into: Option<LevelIndex>,
    /// Sorted by name.
    pub objects: Vec<(String, Key)>,
    /// Each actor comes before those that its construction has spawned.
    pub actors: Vec<Slot>,
    /// The owners and instigators of `actors` that are dead or not among them.
    pub(super) outside_owners: BTreeSet<Reference>,
    /// A link to a parent outside the set is kept. Otherwise such a child is written detached.
    keeps_outside_parents: bool,
    /// The position of each slot in `actors`.
    positions: FxHashMap<Slot, u32>,
    /// The place of each child whose siblings were attached in another order than that of `actors`.
    attach_orders: FxHashMap<Slot, NonZeroU32>,
}

impl<'c> SaveSet<'c> {
    /// The actors of a level that [are saved](Core::is_saved).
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
            archetypes: core.archetypes_of(level).into(),
            carries_into: core.has_archetypes_outside(level).then_some(level),
            ..Self::of_actors(core, roots)
        }
    }

    /// `roots`, and what their construction has spawned in their level.
    pub fn of_actors(core: &Core, roots: impl Iterator<Item = Slot>) -> Self {
        let mut set = Self {
            archetypes: Cow::default(),
            carries_into: None,
            objects: Vec::new(),
            actors: Vec::new(),
            outside_owners: BTreeSet::new(),
            keeps_outside_parents: false,
            positions: FxHashMap::default(),
            attach_orders: FxHashMap::default(),
        };
        let roots: Vec<_> = roots.collect();
        set.positions.reserve(roots.len());
        for root in roots {
            set.add_with_constructed(core, root);
        }
        set.note_attach_orders(core);
        set
    }

    /// What `duplicate` copies: `original`, what is attached below it and is saved, and what their
    /// construction has spawned. The copy is attached to the parent of `original`.
    pub fn of_tree(core: &Core, original: Slot) -> Self {
        let mut set = Self::of_actors(core, [original].into_iter());
        set.keeps_outside_parents = true;
        let actors = &core.state.actors;
        let mut next = 0;
        while let Some(&parent) = set.actors.get(next) {
            next += 1;
            for child in actors.links().children_of(parent) {
                // One that an actor of the set has constructed comes with that actor, or not at all.
                let is_constructed = core
                    .constructor_of(child)
                    .is_some_and(|it| set.contains(it));
                if actors.is_visible(child) && core.is_saved(child) && !is_constructed {
                    set.add_with_constructed(core, child);
                }
            }
        }
        set.note_attach_orders(core);
        set
    }

    /// A load attaches children in the order of their entries. Finds those for which that is wrong.
    fn note_attach_orders(&mut self, core: &Core) {
        let links = core.state.actors.links();
        self.attach_orders.clear();
        if links.is_empty() {
            return;
        }
        for &parent in &self.actors {
            let children = || {
                links
                    .children_of(parent)
                    .filter(|it| self.positions.contains_key(it))
            };
            if !children().is_sorted_by_key(|it| self.positions[&it]) {
                let orders = (1..).filter_map(NonZeroU32::new);
                self.attach_orders.extend(children().zip(orders));
            }
        }
    }

    fn add_with_constructed(&mut self, core: &Core, root: Slot) {
        self.add(root);
        let family = core
            .state
            .actors
            .lineage(root)
            .map(|_| core.with_constructed(root))
            .unwrap_or_default();
        for child in family.into_iter().skip(1) {
            let follows = core
                .constructor_of(child)
                .is_some_and(|it| self.contains(it));
            if follows
                && core.is_saved(child)
                && core.state.actors.level_of(child) == core.state.actors.level_of(root)
            {
                self.add(child);
            }
        }
    }

    /// Does nothing if the actor is in the set.
    fn add(&mut self, slot: Slot) {
        if let Entry::Vacant(position) = self.positions.entry(slot) {
            position.insert(self.actors.len() as u32);
            self.actors.push(slot);
        }
    }

    /// Whether one of its actors is attached to another.
    pub fn has_links(&self, core: &Core) -> bool {
        let links = core.state.actors.links();
        let mut parents = self.actors.iter().filter_map(|&it| links.parent_of(it));
        !links.is_empty() && parents.any(|it| self.contains(it))
    }

    pub fn contains(&self, slot: Slot) -> bool {
        self.positions.contains_key(&slot)
    }

    /// The entry that an actor of the set has in the save or copy.
    pub fn entry_of(&self, slot: Slot) -> Option<EntryIndex> {
        let position = *self.positions.get(&slot)? as usize;
        Some(EntryIndex::new(
            self.archetypes.len() + self.objects.len() + position,
        ))
    }

    /// Captures one of its actors as far as a level can hold it, or says why a level cannot.
    /// `refer` is as for [`ActorSnapshot::capture`].
    #[inline]
    pub fn snapshot<A>(
        &self,
        core: &Core,
        slot: Slot,
        mut refer: impl FnMut(ActorId) -> Option<A>,
    ) -> Result<ActorSnapshot<A>, SaveError> {
        let is_in_set = |actor| core.slot_of(actor).is_ok_and(|it| self.contains(it));
        // An actor can be attached below one that it has constructed, and then comes after it in a copy.
        let is_earlier = |actor| {
            let entry = core.slot_of(actor).ok().and_then(|it| self.entry_of(it));
            entry.is_some() && entry < self.entry_of(slot)
        };
        let mut snapshot = ActorSnapshot::capture(core, slot, |relation, actor| match relation {
            Relation::ConstructedBy if !is_earlier(actor) => None,
            Relation::AttachedBy if !is_in_set(actor) => None,
            Relation::Parent if !self.keeps_outside_parents && !is_in_set(actor) => None,
            _ => refer(actor),
        });
        let ActorSnapshot {
            composition,
            attributes,
        } = &mut snapshot;
        if composition.added.len() > MAX_ADDED_COMPONENTS {
            return Err(SaveError::TooLarge {
                limit: MAX_ADDED_COMPONENTS,
                unit: "added components on one actor",
            });
        }
        if !attributes.transform.0.is_finite() {
            let error = ValueError::new("it holds an infinity or a NaN");
            return Err(SaveError::value(
                &core.state.actors.name_of(slot),
                "transform",
                error,
            ));
        }
        attributes.life_span = attributes.life_span.as_saved(composition.class);
        if attributes.parent.is_some() {
            attributes.attach_order = self.attach_orders.get(&slot).copied();
        }
        Ok(snapshot)
    }

    /// The archetype of the set that an actor can be written as an instance of. A file cannot say that
    /// a component of the archetype was removed, so such an actor has none.
    #[inline]
    pub fn archetype_of(
        &self,
        core: &'c Core,
        slot: Slot,
        composition: &Composition,
    ) -> Option<&'c Archetype> {
        let name = composition
            .archetype
            .as_ref()
            .filter(|_| !self.archetypes.is_empty())?;
        let archetype = core.archetype_in(core.state.actors.level_of(slot), name)?;
        composition
            .extends(&archetype.composition)
            .then_some(archetype)
    }

    /// Adds the objects and archetypes that the actors refer to, directly or not, and gives `directory`
    /// the objects' names. For a save it also names the actors of the set that are referred to.
    /// Returns the references in values that lead out of the set.
    pub fn name_references(
        &mut self,
        core: &Core,
        directory: &mut Directory,
    ) -> Result<BTreeSet<Reference>, SaveError> {
        let mut open = References::tracing();
        open.named_archetypes = self.carries_into.map(|_| BTreeSet::new());
        self.archetypes.iter().for_each(|it| it.trace(&mut open));
        for &slot in &self.actors {
            let info = ActorInfo { core, slot };
            for owner in [info.owner(), info.instigator()] {
                if core.slot_of(owner).is_ok_and(|it| self.contains(it)) {
                    open.unnamed.push(Reference::Actor(owner.0));
                } else if !owner.is_null() {
                    self.outside_owners.insert(Reference::Actor(owner.0));
                }
            }
            core.trace_actor(slot, &mut open)?;
        }
        if directory.mode == DirectoryMode::Saving {
            directory
                .names
                .reserve(open.unnamed.len().min(self.actors.len()));
        }
        let mut outside = BTreeSet::new();
        let mut objects = FxHashSet::default();
        self.follow(core, &mut open, directory, &mut objects, &mut outside)?;
        if let Some(level) = self.carries_into {
            let mut carrier = Carrier::new(level);
            while carrier.take_up(core, level, &mut open) {
                self.follow(core, &mut open, directory, &mut objects, &mut outside)?;
            }
            self.archetypes.to_mut().extend(carrier.into_archetypes());
        }
        self.name_objects(core, objects, directory);
        Ok(outside)
    }

    /// Follows the references in `open`, and those of the objects that they lead to, until none is left.
    fn follow(
        &self,
        core: &Core,
        open: &mut References,
        directory: &mut Directory,
        objects: &mut FxHashSet<Key>,
        outside: &mut BTreeSet<Reference>,
    ) -> Result<(), SaveError> {
        while let Some(reference) = open.unnamed.pop() {
            match reference {
                Reference::Actor(key)
                    if let Some(slot) =
                        core.arena().resolve(key).filter(|it| self.contains(*it)) =>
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
                        object.trace(open).map_err(|it| {
                            SaveError::value(it.class.name(), it.property, it.error)
                        })?;
                    }
                }
                _ => _ = outside.insert(reference),
            }
        }
        Ok(())
    }

    /// If two objects have one name, the older keeps it and the other gets its serial as a suffix.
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
    /// Whether a save of its level would hold the actor: it is finished, is not transient, and will
    /// not be spawned again by an `on_register`.
    pub(super) fn is_saved(&self, slot: Slot) -> bool {
        self.state.actors.is_finished(slot)
            && !ActorInfo { core: self, slot }.is_transient()
            && self.respawner_of(slot).is_none()
    }

    /// Adds the references in the values of an actor and its components to `found`.
    fn trace_actor(&self, slot: Slot, found: &mut References) -> Result<(), SaveError> {
        let start = found.unnamed.len();
        for (part, _) in self.state.actors.parts(slot) {
            let traced = self.part(slot, part).map_or(Ok(()), |it| it.trace(found));
            traced.map_err(|it| {
                let component = self.state.actors.component_name(slot, part);
                let path = component.map(|name| name + ".").unwrap_or_default() + it.property;
                SaveError::value(&self.state.actors.name_of(slot), &path, it.error)
            })?;
        }
        self.forget_respawned(slot, found, start);
        Ok(())
    }
}
