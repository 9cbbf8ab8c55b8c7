//! Changes the level until some of its items match their snapshots.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::item_snapshot::{Identity, ItemKind, ItemSnapshot, Link, LivingActors, NamedActor};
use super::update::{Change, Changes, ItemId, Tracker, Wanted};
use crate::level::{
    Composition, Field, HookFailure, LoadHookKind, OnFailure, PropertyHolder, Versions,
};
use crate::reflect::{LoadContext, Member, Reference};
use crate::stage::{AddedBy, Core, EndPlayReason, Hook, Instance, SpawnOptions};
use crate::storage::{ActorId, Key, Slot};

/// How many rounds may follow the first. One round can make another necessary: an actor that it
/// removes takes along what it has constructed, and one that it makes gets `post_load`. The limit
/// stops hooks that change the level away from the snapshots every time.
const MAX_REPAIRS: usize = 4;

/// An actor that is to match a snapshot.
struct WantedActor<'a> {
    identity: Identity,
    item: &'a ItemSnapshot,
    /// The actor of `item`.
    actor: &'a NamedActor,
    /// Its latest snapshot. `None` if it has to be made.
    current: Option<&'a ItemSnapshot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    /// Restores what people have placed. Hooks then make the rest again.
    First,
    /// Restores whatever still differs, as hooks need not give the same result twice.
    Repair,
}

impl Tracker {
    /// Makes each item as `wanted` has it, and leaves all others as they are. Returns the names of
    /// the placed actors for which that has failed.
    pub fn restore(
        &mut self,
        core: &mut Core,
        wanted: impl Iterator<Item = (ItemId, Option<Arc<ItemSnapshot>>)>,
        is_in_file: &dyn Fn(Key) -> bool,
    ) -> Vec<String> {
        let mut wanted: Wanted = wanted.collect();
        let mut changes = self.changes_to(&wanted);
        changes.retain(|_, it| {
            !it.before
                .iter()
                .chain(&it.after)
                .any(|it| it.is_made_by_hook())
        });
        for it in self.apply_changes(core, &changes, Round::First) {
            match core.slot_of(it.actor) {
                Ok(slot) if core.state.actors.is_finished(slot) => {
                    core.reconstruct(slot, it.life_span)
                }
                Ok(slot) => core.construct_loaded(slot),
                Err(_) => {}
            }
        }
        for repairs in 0.. {
            // What the hooks have changed besides is to be as it was.
            for (id, change) in self.update_towards(core, is_in_file, &wanted).changes {
                wanted.entry(id).or_insert(change.before);
            }
            changes = self.changes_to(&wanted);
            if changes.is_empty() || repairs == MAX_REPAIRS {
                break;
            }
            for it in self.apply_changes(core, &changes, Round::Repair) {
                if let Ok(slot) = core.slot_of(it.actor) {
                    core.register_constructed(slot);
                }
            }
        }
        self.remove_orphans(core, &changes, is_in_file);
        let wanted = changes
            .iter()
            .filter_map(|(&id, it)| Some((id, it.after.as_ref()?)));
        (self.unread).extend(wanted.map(|(id, it)| (id, it.values.fields().count())));
        failed_actors(&changes)
    }

    /// Ends the restored actors whose maker could not be made. They would pass for placed ones.
    fn remove_orphans(
        &mut self,
        core: &mut Core,
        failed: &Changes,
        is_in_file: &dyn Fn(Key) -> bool,
    ) {
        let orphans = failed.iter().filter_map(|(&id, change)| match id {
            ItemId::Actor(identity)
                if change.after.as_ref()?.is_made_by_hook()
                    && !change.before.as_ref()?.is_made_by_hook() =>
            {
                self.actor(identity)
            }
            _ => None,
        });
        let orphans = Vec::from_iter(orphans);
        if !orphans.is_empty() {
            remove_actors(core, orphans);
            self.update(core, is_in_file);
        }
    }

    fn changes_to(&self, wanted: &Wanted) -> Changes {
        let differing = wanted.iter().filter_map(|(&id, after)| {
            let before = self.items.get(&id);
            let is_as_wanted = match (before, after) {
                (Some(before), Some(after)) => {
                    Arc::ptr_eq(before, after) || before.is_identical_to(after)
                }
                (before, after) => before.is_none() && after.is_none(),
            };
            (!is_as_wanted).then(|| {
                (
                    id,
                    Change {
                        before: before.cloned(),
                        after: after.clone(),
                    },
                )
            })
        });
        differing.collect()
    }

    /// Makes each item as it is after its change. Returns the changed actors, in order of arrival.
    /// Those that had to be made are not registered yet.
    fn apply_changes(&mut self, core: &mut Core, changes: &Changes, round: Round) -> Vec<Restored> {
        let mut wanted = Vec::new();
        let mut unwanted = Vec::new();
        for (&id, change) in changes {
            let ItemId::Actor(identity) = id else {
                continue;
            };
            match change.after.as_deref() {
                Some(item) => wanted.extend(item.actor().map(|actor| WantedActor {
                    identity,
                    item,
                    actor,
                    current: change.before.as_deref(),
                })),
                None => unwanted.extend(self.actor(identity)),
            }
        }
        wanted.sort_by_key(|it| it.item.serial);

        remove_actors(core, unwanted);
        self.allocate_missing(core, &mut wanted);
        self.restore_objects_and_archetypes(core, changes);
        let actors = &self.living;
        restore_names_and_order(core, &wanted, actors);
        for it in &wanted {
            if let Some(slot) = it.slot(core, actors) {
                it.restore(core, slot, actors, round);
            }
        }
        for it in wanted.iter().filter(|it| it.current.is_none()) {
            if let Some(slot) = it.slot(core, actors) {
                post_load(core, slot, &it.actor.name);
            }
        }
        let restored = wanted.iter().filter_map(|it| {
            let actor = *actors.get(&it.identity)?;
            Some(Restored {
                actor,
                life_span: it.actor.snapshot.attributes.life_span,
            })
        });
        restored.collect()
    }

    /// Makes a new actor for each wanted one that is not alive, and gives it that one's identity.
    fn allocate_missing(&mut self, core: &mut Core, wanted: &mut [WantedActor<'_>]) {
        for it in wanted {
            if it.slot(core, &self.living).is_some() {
                continue;
            }
            it.current = None;
            let class = it.actor.snapshot.composition.class;
            let level = core.state.levels.persistent();
            if let Ok(slot) =
                core.allocate(class, level, &SpawnOptions::new(), None, it.actor.origin)
            {
                self.identify(core.id_of(slot), it.identity);
            }
        }
    }

    fn restore_objects_and_archetypes(&mut self, core: &mut Core, changes: &Changes) {
        for (&id, Change { before, after }) in changes {
            match (id, after.as_deref()) {
                (ItemId::Object(key), item) => {
                    core.state.note_object_change(key);
                    if let Some(item) = item {
                        let holder = PropertyHolder::Object(key);
                        restore_own_values(core, holder, item, before.as_deref(), &self.living);
                    }
                }
                (
                    _,
                    Some(ItemSnapshot {
                        kind:
                            ItemKind::Archetypes {
                                list,
                                links,
                                revision,
                            },
                        ..
                    }),
                ) => {
                    let level = core.state.levels.persistent();
                    let mut links = links.iter();
                    core.replace_archetypes(level, list.iter().map(|it| (**it).clone()).collect());
                    core.remap_presets(level, &mut |old| {
                        links.next().map_or(old, |it| it.resolve(&self.living))
                    });
                    self.archetype_revision = *revision;
                    self.archetypes_touched = true;
                }
                _ => {}
            }
        }
    }
}

/// An actor that has been given the values of its snapshot.
struct Restored {
    actor: ActorId,
    life_span: crate::level::LifeSpan,
}

/// The placed actors among those that still differ from their snapshots. If some are missing, the
/// others differ because they refer to those, and are left out.
fn failed_actors(changes: &Changes) -> Vec<String> {
    let is_placed = |it: &&Change| {
        it.after
            .as_ref()
            .is_some_and(|it| it.actor().is_some() && !it.is_made_by_hook())
    };
    let failed: Vec<_> = changes.values().filter(is_placed).collect();
    let any_missing = failed.iter().any(|it| it.before.is_none());
    let named = failed
        .iter()
        .filter(|it| !any_missing || it.before.is_none());
    named
        .filter_map(|it| Some(it.after.as_ref()?.name()?.to_owned()))
        .collect()
}

impl WantedActor<'_> {
    /// `None` if it could not be made, or has ended since.
    fn slot(&self, core: &Core, actors: &LivingActors) -> Option<Slot> {
        core.slot_of(*actors.get(&self.identity)?).ok()
    }

    fn restore(&self, core: &mut Core, slot: Slot, actors: &LivingActors, round: Round) {
        let resolve = |link: &Link| match link.resolve(actors) {
            Reference::Actor(key) | Reference::Object(key) => ActorId(key),
        };
        let snapshot = &self.actor.snapshot;
        core.note_actor_change(slot);
        // A link is refused while other actors still have links that would make it a cycle. The actor
        // then differs from its snapshot, and the next round tries again.
        _ = snapshot
            .attributes
            .apply(core, slot, |_, link| resolve(link));
        snapshot.attributes.life_span.start(core, slot);
        if let Some(maker) = self
            .actor
            .registered_by
            .and_then(|it| core.slot_of(resolve(&it)).ok())
            && core.maker_of(slot) != Some(maker)
        {
            core.note_registration_spawn(slot, maker);
            core.set_respawner(slot, maker);
        } else if let Some(respawner) = core
            .constructor_of(slot)
            .and_then(|it| core.respawner_of(it))
        {
            core.set_respawner(slot, respawner);
        }
        // Values come first, so that the `on_register` of a component that comes back sees them.
        let holder = PropertyHolder::Actor(core.id_of(slot));
        restore_own_values(core, holder, self.item, self.current, actors);
        self.restore_components(core, slot, actors, round);
    }

    fn restore_components(&self, core: &mut Core, slot: Slot, actors: &LivingActors, round: Round) {
        let all = &self.actor.snapshot.composition;
        let is_wanted =
            |&at: &usize| round == Round::Repair || all.added[at].added_by == AddedBy::Author;
        let positions: Vec<_> = (0..all.added.len()).filter(is_wanted).collect();
        let composition = Composition {
            added: positions.iter().map(|&at| all.added[at].clone()).collect(),
            ..Composition::of_class(all.class)
        };
        let restore = |at: usize, component: &mut dyn Instance| {
            for property in 0..component.class().properties().len() {
                if let Some(value) = component.value_mut(property) {
                    let member = Member::Added(positions[at]);
                    self.item
                        .values
                        .restore(Field { member, property }, value, actors);
                }
            }
        };
        match round {
            Round::First
                if self
                    .current
                    .is_some_and(|it| !self.item.has_same_components(it)) =>
            {
                core.unmake_and_unregister(slot)
            }
            Round::First => core.unmake(slot),
            Round::Repair => {}
        }
        // A component that cannot be added stays missing, and the next round tries it again.
        _ = composition.apply_with(core, slot, OnFailure::Continue, &mut { restore });
        all.apply_archetype(core, slot);
        // Those that it still had were left as they were.
        for (at, wanted) in composition.added.iter().enumerate() {
            let has = core
                .state
                .actors
                .added_names(slot)
                .position(|it| it == (&*wanted.name, wanted.class));
            core.run_guarded(Some(wanted.class), Hook::Serde, |core| {
                if let Some(Ok(component)) = has.map(|it| core.member_mut(slot, Member::Added(it)))
                {
                    restore(at, component);
                }
            });
        }
    }
}

/// Sets the properties of an object, or of an actor and its declared components. One that has the
/// wanted value in `current` is left alone, and so keeps the fields that serde skips.
fn restore_own_values(
    core: &mut Core,
    mut holder: PropertyHolder,
    item: &ItemSnapshot,
    current: Option<&ItemSnapshot>,
    actors: &LivingActors,
) {
    let fields = item.values.fields();
    for field in fields.filter(|it| !matches!(it.member, Member::Added(_))) {
        if current.is_none_or(|it| !item.has_same_value(field, it) || item.values.has_links(field))
        {
            // One value that panics must not keep the others from being restored.
            core.run_guarded(None, Hook::Serde, |core| {
                if let Some(value) = holder.value_mut(core, field) {
                    item.values.restore(field, value, actors);
                }
            });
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
            core.end_with_made(slot, EndPlayReason::RemovedFromWorld);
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
    let serials = left.iter().map(|&(slot, it)| (slot, it.item.serial));
    let moved: Vec<_> = serials
        .filter(|&(slot, serial)| core.state.actors.serial_of(slot) != serial)
        .collect();
    core.state
        .levels
        .reorder(level, &moved, &mut core.state.actors);
}

/// An actor that had to be made has got its values as a loaded one does, so it gets `post_load`.
fn post_load(core: &mut Core, slot: Slot, name: &str) {
    let mut holder = PropertyHolder::Actor(core.id_of(slot));
    let composition = Composition::capture(core, slot);
    let mut context = LoadContext::new(Vec::new(), core.directory());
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
