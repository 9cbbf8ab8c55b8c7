//! The edited level as a set of images.
//!
//! An edit runs user hooks, which may change anything. So no edit says what it has done: the level
//! is looked at again afterwards, and whatever differs is the edit.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::image::{Identities, Identity, ItemSnapshot};
use crate::stage::{Core, Hook};
use crate::storage::{ActorId, Key, Slot};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tracked {
    Actor(Identity),
    Object(Key),
    Archetypes,
}

/// Cheap to clone, as the images are shared.
#[derive(Clone, Default)]
pub(crate) struct LevelSnapshot(pub BTreeMap<Tracked, Arc<ItemSnapshot>>);

/// What each item was before and after. `None` if it was not there.
pub(crate) type Changes = BTreeMap<Tracked, [Option<Arc<ItemSnapshot>>; 2]>;

impl LevelSnapshot {
    pub fn changes_to(&self, other: &Self) -> Changes {
        let changed = other.0.iter().filter(|&(tracked, image)| {
            self.0
                .get(tracked)
                .is_none_or(|old| !(Arc::ptr_eq(old, image) || old.is_identical_to(image)))
        });
        let gone = self
            .0
            .iter()
            .filter(|(tracked, _)| !other.0.contains_key(tracked));
        changed
            .chain(gone)
            .map(|(&tracked, _)| (tracked, [self, other].map(|it| it.0.get(&tracked).cloned())))
            .collect()
    }

    /// This level with one side of `changes` in it: 0 for before, 1 for after.
    pub fn with(&self, changes: &Changes, side: usize) -> Self {
        let mut snapshot = self.clone();
        for (&tracked, images) in changes {
            match images[side].clone() {
                Some(image) => snapshot.0.insert(tracked, image),
                None => snapshot.0.remove(&tracked),
            };
        }
        snapshot
    }

    pub fn has_same(&self, other: &Self, tracked: Tracked) -> bool {
        let images = self.0.get(&tracked).zip(other.0.get(&tracked));
        images.is_some_and(|(a, b)| Arc::ptr_eq(a, b) || a.is_same_as(b))
    }

    /// Whether a save of both would say the same.
    pub fn saves_as(&self, other: &Self) -> bool {
        let saved = |(_, image): &(&Tracked, &Arc<ItemSnapshot>)| {
            image.shell.as_ref().is_none_or(|it| !it.transient)
        };
        self.0
            .iter()
            .chain(&other.0)
            .filter(saved)
            .all(|(&tracked, _)| self.has_same(other, tracked))
    }
}

/// Follows the actors of the editor world's persistent level.
#[derive(Default)]
pub(crate) struct Tracker {
    pub identities: Identities,
    /// The level when it was last looked at.
    pub snapshot: LevelSnapshot,
}

impl Tracker {
    pub fn actors(&self) -> FxHashMap<Identity, ActorId> {
        self.identities
            .iter()
            .map(|(&key, &identity)| (identity, ActorId(key)))
            .collect()
    }

    /// Looks at the level again, and returns what has changed.
    pub fn update(&mut self, core: &mut Core) -> Changes {
        let before = std::mem::take(&mut self.snapshot);
        self.snapshot = self.look(core, &before);
        before.changes_to(&self.snapshot)
    }

    /// The level as it is. An image that is as in `like` is shared with it, and all are if a
    /// `Serialize` impl panics.
    pub fn look(&mut self, core: &mut Core, like: &LevelSnapshot) -> LevelSnapshot {
        core.run_guarded(None, Hook::Serde, |core| self.take_images(core, like))
            .unwrap_or_else(|| like.clone())
    }

    fn take_images(&mut self, core: &mut Core, like: &LevelSnapshot) -> LevelSnapshot {
        let level = core.state.levels.persistent();
        for (old, new) in core.rebind_replaced(level) {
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

        let (mut snapshot, mut objects) = (LevelSnapshot::default(), Vec::new());
        let add =
            |snapshot: &mut LevelSnapshot, tracked, image: ItemSnapshot, objects: &mut Vec<Key>| {
                objects.extend(image.objects());
                let shared = like
                    .0
                    .get(&tracked)
                    .filter(|old| old.is_identical_to(&image));
                snapshot
                    .0
                    .insert(tracked, shared.cloned().unwrap_or_else(|| Arc::new(image)));
            };
        for slot in slots {
            let tracked = Tracked::Actor(self.identities[&core.id_of(slot).0]);
            add(
                &mut snapshot,
                tracked,
                ItemSnapshot::of_actor(core, slot, &self.identities),
                &mut objects,
            );
        }
        if let Some(image) = ItemSnapshot::of_archetypes(core, &self.identities) {
            add(&mut snapshot, Tracked::Archetypes, image, &mut objects);
        }
        while let Some(key) = objects.pop() {
            if !snapshot.0.contains_key(&Tracked::Object(key))
                && let Some(image) = ItemSnapshot::of_object(core, key, &self.identities)
            {
                add(&mut snapshot, Tracked::Object(key), image, &mut objects);
            }
        }
        snapshot
    }

    /// Gives each new actor an identity: its own or, if construction has spawned it under the name
    /// and class of one that `like` has and the level lacks, that one's.
    fn identify(&mut self, core: &Core, slots: &[Slot], like: &LevelSnapshot) {
        let new: Vec<_> = slots
            .iter()
            .filter(|&&slot| !self.identities.contains_key(&core.id_of(slot).0))
            .collect();
        if new.is_empty() {
            return;
        }
        let living = self.actors();
        let vacancies =
            like.0
                .iter()
                .filter_map(|(tracked, image)| match (tracked, &image.shell) {
                    (Tracked::Actor(identity), Some(shell))
                        if shell.constructed_by.is_some() && !living.contains_key(identity) =>
                    {
                        Some((shell.name.as_str(), (shell.class, *identity)))
                    }
                    _ => None,
                });
        let mut vacancies: BTreeMap<_, _> = vacancies.collect();
        for &slot in new {
            let key = core.id_of(slot).0;
            let is_constructed = core
                .state
                .actors
                .lineage(slot)
                .is_some_and(|it| !it.constructed_by.is_null());
            let vacancy = vacancies
                .remove(&*core.state.actors.name_of(slot))
                .filter(|&(class, _)| is_constructed && class == core.state.actors.class_of(slot));
            self.identities
                .insert(key, vacancy.map_or(Identity(key), |(_, identity)| identity));
        }
    }
}
