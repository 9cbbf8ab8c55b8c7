//! Snapshots of the whole edited level, and the differences between two.
//!
//! An edit runs user hooks, which may change anything. So the editor takes a snapshot of the level
//! after each edit, and records what differs from the snapshot before it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::item_snapshot::{Identities, Identity, ItemSnapshot, LivingActors};
use crate::stage::{Core, Hook};
use crate::storage::{ActorId, Key, Slot};

/// What an [`ItemSnapshot`] is of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::editor) enum ItemId {
    Actor(Identity),
    Object(Key),
    /// All the archetypes of the level together.
    Archetypes,
}

/// The level at one moment. A clone shares the snapshots of the items.
#[derive(Clone, Default)]
pub(in crate::editor) struct LevelSnapshot(BTreeMap<ItemId, Arc<ItemSnapshot>>);

/// One item in two snapshots of the level. `None` where it does not exist.
pub(in crate::editor) struct Change {
    pub before: Option<Arc<ItemSnapshot>>,
    pub after: Option<Arc<ItemSnapshot>>,
}

/// The items that differ between two snapshots of the level.
pub(super) type Changes = BTreeMap<ItemId, Change>;

impl LevelSnapshot {
    pub(super) fn changes_to(&self, other: &Self) -> Changes {
        let changed = other.0.iter().filter(|&(id, item)| {
            self.0
                .get(id)
                .is_none_or(|old| !(Arc::ptr_eq(old, item) || old.is_identical_to(item)))
        });
        let gone = self.0.iter().filter(|(id, _)| !other.0.contains_key(id));
        let change = |id| Change {
            before: self.0.get(id).cloned(),
            after: other.0.get(id).cloned(),
        };
        changed
            .chain(gone)
            .map(|(id, _)| (*id, change(id)))
            .collect()
    }

    /// This level with each changed item as it was before its change.
    pub fn before(&self, changes: &Changes) -> Self {
        self.with_items(changes.iter().map(|(&id, it)| (id, it.before.clone())))
    }

    /// This level with each changed item as it was after its change.
    pub fn after(&self, changes: &Changes) -> Self {
        self.with_items(changes.iter().map(|(&id, it)| (id, it.after.clone())))
    }

    fn with_items(&self, items: impl Iterator<Item = (ItemId, Option<Arc<ItemSnapshot>>)>) -> Self {
        let mut level = self.clone();
        for (id, item) in items {
            match item {
                Some(item) => level.0.insert(id, item),
                None => level.0.remove(&id),
            };
        }
        level
    }

    /// Whether both have the item, and it is the same apart from its place in the order of arrival.
    pub fn has_same(&self, other: &Self, id: ItemId) -> bool {
        let items = self.0.get(&id).zip(other.0.get(&id));
        items.is_some_and(|(a, b)| Arc::ptr_eq(a, b) || a.is_same_as(b))
    }

    /// Whether a save of either would hold the same.
    pub fn saves_as(&self, other: &Self) -> bool {
        self.0
            .iter()
            .chain(&other.0)
            .filter(|(_, item)| !item.is_transient())
            .all(|(&id, _)| self.has_same(other, id))
    }

    /// The names of its actors that are gone in `later`, or have another name there.
    pub fn names_lost_in<'a>(&'a self, later: &'a Self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|(id, item)| {
            let name = item.actor.as_ref()?.name.as_str();
            let now = later.0.get(id).and_then(|it| it.actor.as_ref());
            now.is_none_or(|now| now.name != name).then_some(name)
        })
    }

    /// Adds an item, and returns the objects that it refers to. If `like` has an identical
    /// snapshot of the item, the two levels share that one.
    fn insert(&mut self, id: ItemId, item: ItemSnapshot, like: &Self) -> impl Iterator<Item = Key> {
        let shared = like.0.get(&id).filter(|old| old.is_identical_to(&item));
        let item = shared.cloned().unwrap_or_else(|| Arc::new(item));
        self.0.entry(id).insert_entry(item).into_mut().objects()
    }
}

/// Gives the actors of the edited level their identities, and keeps its latest snapshot.
#[derive(Default)]
pub(in crate::editor) struct Tracker {
    pub identities: Identities,
    pub snapshot: LevelSnapshot,
}

impl Tracker {
    pub fn actors(&self) -> LivingActors {
        self.identities
            .iter()
            .map(|(&key, &identity)| (identity, ActorId(key)))
            .collect()
    }

    /// Takes a new snapshot, and returns what has changed since the last.
    pub fn update(&mut self, core: &mut Core) -> Changes {
        let before = std::mem::take(&mut self.snapshot);
        self.snapshot = self.capture(core, &before);
        before.changes_to(&self.snapshot)
    }

    /// A snapshot of the level, which shares its unchanged items with `like`. If user code panics
    /// meanwhile, it is a clone of `like`.
    pub(super) fn capture(&mut self, core: &mut Core, like: &LevelSnapshot) -> LevelSnapshot {
        core.run_guarded(None, Hook::Serde, |core| self.capture_items(core, like))
            .unwrap_or_else(|| like.clone())
    }

    fn capture_items(&mut self, core: &mut Core, like: &LevelSnapshot) -> LevelSnapshot {
        let level = core.state.levels.persistent();
        let successors = core.take_successors(level);
        let actors = core
            .state
            .level(level)
            .actors()
            .map(|slot| crate::reflect::Reference::Actor(core.id_of(slot).0));
        let holders: Vec<_> = actors
            .chain(
                core.state
                    .objects
                    .keys()
                    .map(crate::reflect::Reference::Object),
            )
            .collect();
        core.rebind_archetypes(level, &successors);
        core.rebind(&holders, &successors);
        for (old, new) in successors {
            if let Some(identity) = self.identities.remove(&old) {
                self.identities.insert(new, identity);
            }
        }
        self.identities
            .retain(|&key, _| core.arena().resolve(key).is_some());
        let slots: Vec<_> = core
            .state
            .level(level)
            .actors()
            .filter(|&slot| core.state.actors.is_finished(slot))
            .collect();
        self.identify(core, &slots, like);

        let mut snapshot = LevelSnapshot::default();
        let mut objects = Vec::new();
        for slot in slots {
            let id = ItemId::Actor(self.identities[&core.id_of(slot).0]);
            let item = ItemSnapshot::of_actor(core, slot, &self.identities);
            objects.extend(snapshot.insert(id, item, like));
        }
        if let Some(item) = ItemSnapshot::of_archetypes(core, &self.identities) {
            objects.extend(snapshot.insert(ItemId::Archetypes, item, like));
        }
        while let Some(key) = objects.pop() {
            if !snapshot.0.contains_key(&ItemId::Object(key))
                && let Some(item) = ItemSnapshot::of_object(core, key, &self.identities)
            {
                objects.extend(snapshot.insert(ItemId::Object(key), item, like));
            }
        }
        snapshot
    }

    /// Gives each new actor an identity. One that construction has spawned takes over the identity
    /// of a constructed actor in `like` that had the same name and class, and is gone.
    fn identify(&mut self, core: &Core, slots: &[Slot], like: &LevelSnapshot) {
        let new: Vec<_> = slots
            .iter()
            .filter(|&&slot| !self.identities.contains_key(&core.id_of(slot).0))
            .collect();
        if new.is_empty() {
            return;
        }
        let living = self.actors();
        let gone = like
            .0
            .iter()
            .filter_map(|(id, item)| match (id, &item.actor) {
                (ItemId::Actor(identity), Some(actor))
                    if item.is_from_construction() && !living.contains_key(identity) =>
                {
                    Some((
                        actor.name.as_str(),
                        (actor.snapshot.composition.class, *identity),
                    ))
                }
                _ => None,
            });
        let mut gone: BTreeMap<_, _> = gone.collect();
        for &slot in new {
            let key = core.id_of(slot).0;
            let is_constructed = core
                .state
                .actors
                .lineage(slot)
                .is_some_and(|it| !it.constructed_by.is_null());
            let predecessor = gone
                .remove(&*core.state.actors.name_of(slot))
                .filter(|&(class, _)| is_constructed && class == core.state.actors.class_of(slot));
            self.identities.insert(
                key,
                predecessor.map_or(Identity(key), |(_, identity)| identity),
            );
        }
    }
}
