//! Changes the level until it matches a snapshot.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::item_snapshot::{Identity, ItemSnapshot, LivingActors, NamedActor};
use super::level_snapshot::{Change, Changes, ItemId, LevelSnapshot, Tracker};
use crate::level::{Composition, HookFailure, LoadHookKind, OnFailure, PropertyHolder, Versions};
use crate::reflect::{LoadContext, Reference};
use crate::stage::{Core, EndPlayReason, Hook, SpawnOptions};
use crate::storage::{ActorId, Slot};

/// How many rounds may follow the first. One round can make another necessary: an actor that it
/// removes takes along what it has constructed, and one that it makes gets `post_load`. The limit
/// stops hooks that change the level away from the snapshot every time.
const MAX_REPAIRS: usize = 4;

/// An actor that is to match a snapshot.
struct WantedActor<'a> {
    identity: Identity,
    item: &'a ItemSnapshot,
    /// The `actor` of `item`.
    actor: &'a NamedActor,
    /// Its latest snapshot. `None` if it has to be made.
    current: Option<&'a ItemSnapshot>,
}

impl WantedActor<'_> {
    /// `None` if it could not be made, or has ended since.
    fn slot(&self, core: &Core, actors: &LivingActors) -> Option<Slot> {
        core.slot_of(*actors.get(&self.identity)?).ok()
    }
}

impl Tracker {
    /// The first round restores the actors that people have placed, and reruns their construction,
    /// which makes the rest again. Further rounds restore whatever still differs, as construction
    /// need not give the same result twice.
    pub fn restore(&mut self, core: &mut Core, target: &LevelSnapshot) {
        let mut changes = self.snapshot.changes_to(target);
        changes.retain(|_, Change { before, after }| {
            !before
                .iter()
                .chain(&*after)
                .any(|it| it.is_from_construction())
        });
        for actor in self.apply_changes(core, &changes) {
            match core.slot_of(actor) {
                Ok(slot) if core.state.actors.is_finished(slot) => core.reconstruct(slot),
                Ok(slot) => core.construct_loaded(slot),
                Err(_) => {}
            }
        }

        self.snapshot = self.capture(core, target);
        for _ in 0..MAX_REPAIRS {
            let changes = self.snapshot.changes_to(target);
            if changes.is_empty() {
                break;
            }
            for actor in self.apply_changes(core, &changes) {
                if let Ok(slot) = core.slot_of(actor) {
                    core.register_constructed(slot);
                }
            }
            self.snapshot = self.capture(core, target);
        }
    }

    /// Makes each item as it is after its change. Returns the changed actors, in order of arrival.
    /// Those that had to be made are not registered yet.
    fn apply_changes(&mut self, core: &mut Core, changes: &Changes) -> Vec<ActorId> {
        let mut actors = self.actors();
        let mut wanted = Vec::new();
        let mut unwanted = Vec::new();
        for (&id, change) in changes {
            let ItemId::Actor(identity) = id else {
                continue;
            };
            match change.after.as_deref() {
                Some(item) => wanted.extend(item.actor.as_ref().map(|actor| WantedActor {
                    identity,
                    item,
                    actor,
                    current: change.before.as_deref(),
                })),
                None => unwanted.extend(actors.remove(&identity)),
            }
        }
        wanted.sort_by_key(|it| it.item.serial);

        remove_actors(core, unwanted);
        self.allocate_missing(core, &mut wanted, &mut actors);
        restore_names_and_order(core, &wanted, &actors);
        for it in &wanted {
            if let Some(slot) = it.slot(core, &actors) {
                restore_actor(core, slot, it, &actors);
            }
        }
        restore_objects_and_archetypes(core, changes, &actors);
        for it in wanted.iter().filter(|it| it.current.is_none()) {
            if let Some(slot) = it.slot(core, &actors) {
                post_load(core, slot, &it.actor.name);
            }
        }
        wanted
            .iter()
            .filter_map(|it| actors.get(&it.identity).copied())
            .collect()
    }

    /// Makes a new actor for each wanted one that is not alive, and gives it that one's identity.
    fn allocate_missing(
        &mut self,
        core: &mut Core,
        wanted: &mut [WantedActor<'_>],
        actors: &mut LivingActors,
    ) {
        for it in wanted {
            if it.slot(core, actors).is_some() {
                continue;
            }
            it.current = None;
            let class = it.actor.snapshot.composition.class;
            let level = core.state.levels.persistent();
            let made = core.allocate(class, level, &SpawnOptions::new(), None, it.actor.origin);
            actors.extend(made.ok().map(|slot| (it.identity, core.id_of(slot))));
            self.identities
                .extend(actors.get(&it.identity).map(|actor| (actor.0, it.identity)));
        }
    }
}

/// Ends actors, newest first. They get no `destroyed`: in the restored level they never existed.
fn remove_actors(core: &mut Core, mut actors: Vec<ActorId>) {
    actors.sort_by_key(|&actor| {
        core.slot_of(actor)
            .ok()
            .map(|slot| core.state.actors.serial_of(slot))
    });
    for actor in actors.into_iter().rev() {
        if let Ok(slot) = core.slot_of(actor) {
            core.end_with_constructed(slot, EndPlayReason::RemovedFromWorld);
        }
    }
}

/// Names and places in the order are set for all actors at once, as two may have swapped theirs.
fn restore_names_and_order(core: &mut Core, wanted: &[WantedActor<'_>], actors: &LivingActors) {
    let level = core.state.levels.persistent();
    let living = |core: &Core| -> Vec<_> {
        wanted
            .iter()
            .filter_map(|it| Some((it.slot(core, actors)?, it)))
            .collect()
    };
    // Any other actor with a wanted name was spawned by a construction. The next round restores it.
    let before = living(core);
    let own: FxHashSet<_> = before.iter().map(|&(slot, _)| slot).collect();
    let in_the_way = before
        .iter()
        .filter_map(|(_, it)| core.state.level(level).find(&it.actor.name))
        .filter(|slot| !own.contains(slot))
        .map(|slot| core.id_of(slot))
        .collect();
    remove_actors(core, in_the_way);

    let left = living(core);
    let names: Vec<_> = left
        .iter()
        .map(|&(slot, it)| (slot, it.actor.name.as_str()))
        .collect();
    core.rename_all(&names);
    let serials: Vec<_> = left
        .iter()
        .map(|&(slot, it)| (slot, it.item.serial))
        .collect();
    if serials
        .iter()
        .any(|&(slot, serial)| core.state.actors.serial_of(slot) != serial)
    {
        core.reorder(level, &serials);
    }
}

fn restore_actor(core: &mut Core, slot: Slot, wanted: &WantedActor<'_>, actors: &LivingActors) {
    let snapshot = &wanted.actor.snapshot;
    let holder = PropertyHolder::Actor(core.id_of(slot));
    // A component that cannot be added stays missing, and the next round tries it again.
    _ = snapshot.apply(
        core,
        slot,
        |_, link| match link.resolve(actors) {
            Reference::Actor(key) | Reference::Object(key) => ActorId(key),
        },
        OnFailure::Continue,
    );
    core.run_guarded(Some(snapshot.composition.class), Hook::Serde, |core| {
        wanted
            .item
            .restore_values(core, holder, wanted.current, actors);
    });
}

fn restore_objects_and_archetypes(core: &mut Core, changes: &Changes, actors: &LivingActors) {
    for (&id, Change { before, after }) in changes {
        match (id, after) {
            (ItemId::Object(key), Some(item)) => {
                core.run_guarded(None, Hook::Serde, |core| {
                    item.restore_values(
                        core,
                        PropertyHolder::Object(key),
                        before.as_deref(),
                        actors,
                    )
                });
            }
            (ItemId::Archetypes, Some(item)) => item.restore_archetypes(core, actors),
            _ => {}
        }
    }
}

/// An actor that had to be made has got its values as a loaded one does, so it gets `post_load`.
fn post_load(core: &mut Core, slot: Slot, name: &str) {
    let mut holder = PropertyHolder::Actor(core.id_of(slot));
    let composition = Composition::capture(core, slot);
    let mut context = LoadContext::new(Arc::default(), core.directory());
    let failures = LoadHookKind::PostLoad.run(
        core,
        &mut holder,
        &composition,
        &mut context,
        &Versions::Current,
        OnFailure::Continue,
    );
    for failure in failures {
        if let HookFailure::Returned(error) = failure {
            tracing::error!("`{name}` was restored, though its post_load failed: {error}");
        }
    }
}
