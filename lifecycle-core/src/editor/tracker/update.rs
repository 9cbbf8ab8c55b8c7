//! Keeps a snapshot of each item of the edited level, at a cost that grows only with what changes.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::item_snapshot::{Identity, ItemSnapshot, Link, LivingActors};
use crate::reflect::{Class, Reference};
use crate::stage::{Core, Hook, Noted};
use crate::storage::{ActorId, Key, Slot};

/// What an [`ItemSnapshot`] is of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::editor) enum ItemId {
    /// All the archetypes of the level together.
    Archetypes,
    Actor(Identity),
    Object(Key),
}

/// One item at two moments. `None` where it does not exist.
pub(in crate::editor) struct Change {
    pub before: Option<Arc<ItemSnapshot>>,
    pub after: Option<Arc<ItemSnapshot>>,
}

impl Change {
    /// Whether an actor is new, or its authored components or their values have changed.
    pub fn is_of_components(&self) -> bool {
        match (&self.before, &self.after) {
            (Some(before), Some(after)) => !after.has_same_components(before),
            _ => true,
        }
    }
}

/// The items that differ between two moments.
pub(in crate::editor) type Changes = BTreeMap<ItemId, Change>;

/// How some items are to be. `None` for one that is not to exist.
pub(super) type Wanted = BTreeMap<ItemId, Option<Arc<ItemSnapshot>>>;

/// Adds changes that came after those in `changes`.
pub(in crate::editor) fn merge(changes: &mut Changes, later: Changes) {
    for (id, Change { before, after }) in later {
        changes
            .entry(id)
            .or_insert(Change {
                before,
                after: None,
            })
            .after = after;
    }
}

/// What has happened since the last [`Tracker::update`].
pub(in crate::editor) struct Update {
    pub changes: Changes,
    pub noted: Noted,
}

/// The latest snapshots of the level's actors, its archetypes, and the objects that they hold or
/// that its file has.
#[derive(Default)]
pub(in crate::editor) struct Tracker {
    /// The identity of each living actor, by its key.
    identities: FxHashMap<Key, Identity>,
    pub(super) living: LivingActors,
    /// The identities of the dead keys that are not their own identity.
    former: FxHashMap<Key, Identity>,
    pub(super) items: FxHashMap<ItemId, Arc<ItemSnapshot>>,
    /// Each [target](Link::target) with each item that refers to it.
    referrers: BTreeSet<(Reference, ItemId)>,
    /// The actors of which a value has failed to serialize though nobody had edited them, each with
    /// how many values it had before. Each update tries them again, so that a failure that has passed
    /// is not taken for an edit.
    pub(super) unread: BTreeMap<ItemId, usize>,
    /// The number of the archetypes as they are now, and the highest that has been given out.
    pub(super) archetype_revision: u64,
    last_archetype_revision: u64,
    pub(super) archetypes_touched: bool,
}

impl Tracker {
    /// `reference` as a snapshot holds it.
    pub(super) fn link_to(&self, reference: Reference) -> Link {
        match reference {
            Reference::Actor(key) if let Some(&identity) = self.identities.get(&key) => {
                Link::Actor(identity)
            }
            _ => Link::Fixed(reference),
        }
    }

    /// The identity that the actor with this key has, or had.
    pub fn identity_of(&self, key: Key) -> Identity {
        let known = self.identities.get(&key).or(self.former.get(&key));
        known.copied().unwrap_or(Identity(key))
    }

    /// The actor that has this identity now.
    pub fn actor(&self, identity: Identity) -> Option<ActorId> {
        self.living.get(&identity).copied()
    }

    /// Gives a living actor an identity.
    pub fn identify(&mut self, actor: ActorId, identity: Identity) {
        if let Some(replaced) = self.living.insert(identity, actor) {
            self.retire(replaced.0);
        }
        self.identities.insert(actor.0, identity);
    }

    fn retire(&mut self, key: Key) {
        if let Some(identity) = self.identities.remove(&key)
            && identity != Identity(key)
        {
            self.former.insert(key, identity);
        }
    }

    /// The items that refer to an object, or to the actor with this identity.
    pub fn referrers(&self, target: Reference) -> impl Iterator<Item = ItemId> {
        let from = self.referrers.range((target, ItemId::Archetypes)..);
        from.take_while(move |it| it.0 == target).map(|it| it.1)
    }

    pub fn has_unread_values(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Notes that the editor has changed the level's archetypes.
    pub fn note_archetypes_changed(&mut self) {
        self.last_archetype_revision += 1;
        self.archetype_revision = self.last_archetype_revision;
        self.archetypes_touched = true;
    }

    /// Has the next update compare the whole level, and so find what has changed through a `Cell`
    /// or a lock, of which the world takes no note.
    pub fn touch_all(&mut self, core: &mut Core) {
        let level = core.state.levels.persistent();
        for slot in core.state.level(level).actors().collect::<Vec<_>>() {
            core.note_actor_change(slot);
        }
        for key in core.state.objects.keys().collect::<Vec<_>>() {
            core.state.note_object_change(key);
        }
        self.archetypes_touched = true;
    }

    /// Takes new snapshots of all that the world has noted. `is_in_file` tells the objects that are
    /// part of the level even if nothing refers to them.
    pub fn update(&mut self, core: &mut Core, is_in_file: &dyn Fn(Key) -> bool) -> Update {
        self.update_towards(core, is_in_file, &Wanted::new())
    }

    /// The same, while the level is being made to match `wanted`.
    pub(super) fn update_towards(
        &mut self,
        core: &mut Core,
        is_in_file: &dyn Fn(Key) -> bool,
        wanted: &Wanted,
    ) -> Update {
        let noted = core.state.notes.take();
        let mut changes = Changes::new();
        self.follow_reruns(core, &noted);
        let mut stale = self.sort_out(core, &noted, wanted);
        stale.extend(self.unread.keys());
        if std::mem::take(&mut self.archetypes_touched) {
            stale.insert(ItemId::Archetypes);
        }
        for &subject in noted.touched.keys() {
            if let Reference::Object(key) = subject
                && (is_in_file(key) || self.items.contains_key(&ItemId::Object(key)))
            {
                stale.insert(ItemId::Object(key));
            }
        }
        core.run_guarded(None, Hook::Serde, |core| {
            let released = self.recapture(core, stale, &mut changes);
            self.drop_unreachable(released, is_in_file, &mut changes);
        });
        changes.retain(|_, it| it.before.is_some() || it.after.is_some());
        self.note_unread(&changes, &noted);
        self.order_new_children(core, &changes);
        Update { changes, noted }
    }

    fn note_unread(&mut self, changes: &Changes, noted: &Noted) {
        let count = |item: &Arc<ItemSnapshot>| item.values.fields().count();
        let mut unread = std::mem::take(&mut self.unread);
        for (&id, change) in changes {
            if let Some(before) = &change.before {
                unread.entry(id).or_insert(count(before));
            }
        }
        unread.retain(|id, before| {
            let ItemId::Actor(identity) = *id else {
                return false;
            };
            let is_touched = |it: ActorId| noted.touched.contains_key(&Reference::Actor(it.0));
            self.items.get(id).is_some_and(|it| count(it) < *before)
                && !self.actor(identity).is_some_and(is_touched)
        });
        self.unread = unread;
    }

    /// Gives each actor that has got another parent its place among its siblings.
    fn order_new_children(&self, core: &mut Core, changes: &Changes) {
        let parent_in = |item: &Option<Arc<ItemSnapshot>>| item.as_ref()?.attributes()?.parent;
        let parents = changes
            .values()
            .filter_map(|it| match parent_in(&it.after) {
                parent if parent == parent_in(&it.before) => None,
                Some(Link::Actor(parent)) => self.actor(parent),
                _ => None,
            });
        for parent in BTreeSet::from_iter(parents.map(|it| it.0)) {
            if let Some(parent) = core.arena().resolve(parent) {
                core.order_children(parent);
            }
        }
    }

    /// Hands the identity of each actor that a rerun of construction has replaced to its successor,
    /// and points the handles to it there.
    fn follow_reruns(&mut self, core: &mut Core, noted: &Noted) {
        let level = core.state.levels.persistent();
        let successors = core.take_successors(level);
        if successors.is_empty() {
            return;
        }
        let mut referrers = BTreeSet::new();
        for (old, &new) in &successors {
            if let Some(&identity) = self.identities.get(old) {
                self.identify(ActorId(new), identity);
                referrers.extend(self.referrers(Reference::Actor(identity.0)));
            }
        }
        let touched = noted.touched.keys().copied().collect();
        self.rebind(core, referrers, touched, &successors);
        // A snapshot holds identities, so this has changed none.
        core.state.notes.take();
    }

    /// Gives a new actor an identity that no living one has, and points the handles to all who had
    /// it at the new actor.
    pub fn revive(&mut self, core: &mut Core, actor: ActorId, identity: Identity) {
        let former = self.former.iter().filter(|it| *it.1 == identity);
        let dead = former.map(|it| *it.0).chain([identity.0]);
        let successors: FxHashMap<_, _> = dead.map(|key| (key, actor.0)).collect();
        let referrers = (successors.keys()).flat_map(|&key| self.referrers(Reference::Actor(key)));
        let referrers: BTreeSet<_> = referrers.collect();
        self.archetypes_touched |= referrers.contains(&ItemId::Archetypes);
        self.identify(actor, identity);
        let touched = core.state.notes.touched().collect();
        self.rebind(core, referrers, touched, &successors);
    }

    /// Points the handles in `referrers` and `holders` at the successors of their actors.
    fn rebind(
        &self,
        core: &mut Core,
        referrers: BTreeSet<ItemId>,
        mut holders: BTreeSet<Reference>,
        successors: &FxHashMap<Key, Key>,
    ) {
        let level = core.state.levels.persistent();
        for referrer in referrers {
            match referrer {
                ItemId::Archetypes => core.rebind_archetypes(level, successors),
                ItemId::Actor(identity) => {
                    holders.extend(self.actor(identity).map(|it| Reference::Actor(it.0)))
                }
                ItemId::Object(key) => _ = holders.insert(Reference::Object(key)),
            }
        }
        core.rebind(&Vec::from_iter(holders), successors);
    }

    /// Finds the actors that have come and gone, and returns the items whose snapshots may be stale.
    fn sort_out(&mut self, core: &Core, noted: &Noted, wanted: &Wanted) -> BTreeSet<ItemId> {
        let level = core.state.levels.persistent();
        let actors = &core.state.actors;
        let mut stale = BTreeSet::new();
        let mut ended = Vec::new();
        let mut new = Vec::new();
        for &subject in noted.touched.keys() {
            let Reference::Actor(key) = subject else {
                continue;
            };
            let slot = core.arena().resolve(key);
            let slot = slot.filter(|&it| actors.level_of(it) == level && actors.is_finished(it));
            match (slot, self.identities.get(&key).copied()) {
                (Some(_), Some(identity)) => _ = stale.insert(ItemId::Actor(identity)),
                (Some(slot), None) => new.push(slot),
                (None, Some(identity)) => {
                    self.living.remove(&identity);
                    self.retire(key);
                    ended.push(identity);
                }
                (None, None) => {}
            }
        }
        let arrived = self.identify_new(core, &new, &ended, wanted);
        // A link to one of these changes its kind.
        for identity in ended.into_iter().chain(arrived) {
            stale.insert(ItemId::Actor(identity));
            stale.extend(self.referrers(Reference::Actor(identity.0)));
        }
        stale
    }

    /// Gives each new actor an identity, and returns those. One that construction has spawned takes
    /// over that of a constructed actor with its name and class, which has `ended` or is `wanted`.
    fn identify_new(
        &mut self,
        core: &Core,
        new: &[Slot],
        ended: &[Identity],
        wanted: &Wanted,
    ) -> Vec<Identity> {
        if new.is_empty() {
            return Vec::new();
        }
        let ended = ended
            .iter()
            .map(|&it| (ItemId::Actor(it), self.items.get(&ItemId::Actor(it))));
        let wanted = wanted.iter().map(|(&id, item)| (id, item.as_ref()));
        let mut predecessors = HashMap::<String, (&'static Class, Identity)>::new();
        for (id, item) in ended.chain(wanted) {
            if let ItemId::Actor(identity) = id
                && let Some(actor) = item
                    .filter(|it| it.is_made_by_hook())
                    .and_then(|it| it.actor())
                && !self.living.contains_key(&identity)
            {
                predecessors.insert(
                    actor.name.clone(),
                    (actor.snapshot.composition.class, identity),
                );
            }
        }
        let identify = |&slot: &Slot| {
            let actors = &core.state.actors;
            let predecessor = predecessors
                .remove(&*actors.name_of(slot))
                .filter(|it| it.0 == actors.class_of(slot) && core.constructor_of(slot).is_some())
                .filter(|it| !self.living.contains_key(&it.1));
            let actor = core.id_of(slot);
            let identity = predecessor.map_or(Identity(actor.0), |it| it.1);
            self.identify(actor, identity);
            identity
        };
        new.iter().map(identify).collect()
    }

    /// Takes new snapshots of `stale`, and of the objects that come into the level with them. Returns
    /// the objects that may have lost their last referrer.
    fn recapture(
        &mut self,
        core: &mut Core,
        stale: BTreeSet<ItemId>,
        changes: &mut Changes,
    ) -> Vec<Key> {
        let mut released = Vec::new();
        let mut open = Vec::from_iter(stale);
        let mut queued = FxHashSet::default();
        while let Some(id) = open.pop() {
            let item = match id {
                ItemId::Archetypes => Some(ItemSnapshot::of_archetypes(
                    core,
                    self.archetype_revision,
                    self,
                )),
                ItemId::Actor(identity) => {
                    let slot = self.actor(identity).and_then(|it| core.slot_of(it).ok());
                    slot.map(|slot| ItemSnapshot::of_actor(core, slot, self))
                }
                ItemId::Object(key) => {
                    released.push(key);
                    ItemSnapshot::of_object(core, key, self)
                }
            };
            let new_objects = item
                .iter()
                .flat_map(ItemSnapshot::objects)
                .map(ItemId::Object);
            open.extend(
                new_objects.filter(|it| !self.items.contains_key(it) && queued.insert(*it)),
            );
            let old = self.items.get(&id);
            if old
                .zip(item.as_ref())
                .is_none_or(|(old, new)| !old.is_identical_to(new))
            {
                released.extend(old.into_iter().flat_map(|it| it.objects()));
                self.replace(id, item.map(Arc::new), changes);
            }
        }
        released
    }

    fn replace(&mut self, id: ItemId, after: Option<Arc<ItemSnapshot>>, changes: &mut Changes) {
        let before = match &after {
            Some(item) => self.items.insert(id, Arc::clone(item)),
            None => self.items.remove(&id),
        };
        for link in before.iter().flat_map(|it| it.links()) {
            self.referrers.remove(&(link.target(), id));
        }
        let links = after.iter().flat_map(|it| it.links());
        self.referrers.extend(links.map(|link| (link.target(), id)));
        changes
            .entry(id)
            .or_insert(Change {
                before,
                after: None,
            })
            .after = after;
    }

    /// Stops tracking each of `objects` that is not in the file, and that no actor or archetype
    /// leads to any more. The search goes backwards, and ends at the first thing that holds it.
    fn drop_unreachable(
        &mut self,
        mut objects: Vec<Key>,
        is_in_file: &dyn Fn(Key) -> bool,
        changes: &mut Changes,
    ) {
        let mut held = FxHashSet::default();
        while let Some(object) = objects.pop() {
            let mut seen = FxHashSet::from_iter([object]);
            let mut open = vec![object];
            let mut is_held = !self.items.contains_key(&ItemId::Object(object));
            while !is_held && let Some(key) = open.pop() {
                is_held = held.contains(&key)
                    || is_in_file(key)
                    || self
                        .referrers(Reference::Object(key))
                        .any(|referrer| match referrer {
                            ItemId::Object(other) => {
                                open.extend(seen.insert(other).then_some(other));
                                false
                            }
                            _ => true,
                        });
            }
            if is_held {
                held.extend(
                    self.items
                        .contains_key(&ItemId::Object(object))
                        .then_some(object),
                );
                continue;
            }
            for id in seen.into_iter().map(ItemId::Object) {
                objects.extend(self.items.get(&id).into_iter().flat_map(|it| it.objects()));
                self.replace(id, None, changes);
            }
        }
    }
}
