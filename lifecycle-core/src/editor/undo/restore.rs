//! Making the level what a snapshot shows.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::image::{Identity, ItemSnapshot, Shell, members};
use super::level_snapshot::{Changes, LevelSnapshot, Tracked, Tracker};
use crate::reflect::{LoadContext, Reference};
use crate::stage::{Core, EndPlayReason, Hook, LoadHook, RecordTarget, SpawnOptions};
use crate::storage::{ActorId, Slot};

/// A repair can call for another: an actor that it removes takes its children along, and one that
/// it makes gets `post_load`. Hooks that never agree with the image must not keep it going.
const REPAIRS: usize = 4;

/// An actor that is to be as `image` shows it.
struct Wanted<'a> {
    identity: Identity,
    image: &'a ItemSnapshot,
    shell: &'a Shell,
    /// `None` if it has to be made.
    current: Option<&'a ItemSnapshot>,
}

impl Tracker {
    /// The first round puts back the actors that people place, and reruns their construction, so
    /// that all it derives is derived again. The others put back whatever still differs, as
    /// construction need not give the same result twice.
    pub fn restore(&mut self, core: &mut Core, target: &LevelSnapshot) {
        let is_placed = |images: &[Option<Arc<ItemSnapshot>>; 2]| {
            images.iter().flatten().all(|image| {
                image
                    .shell
                    .as_ref()
                    .is_none_or(|it| it.constructed_by.is_none())
            })
        };
        let mut changes = self.snapshot.changes_to(target);
        changes.retain(|_, images| is_placed(images));
        for actor in self.put_back(core, &changes) {
            match core.slot_of(actor) {
                Ok(slot) if core.state.actors.is_finished(slot) => core.reconstruct(slot),
                Ok(slot) => core.construct_loaded(slot),
                Err(_) => {}
            }
        }

        self.snapshot = self.look(core, target);
        for _ in 0..REPAIRS {
            let changes = self.snapshot.changes_to(target);
            if changes.is_empty() {
                break;
            }
            for actor in self.put_back(core, &changes) {
                if let Ok(slot) = core.slot_of(actor) {
                    core.register_constructed(slot);
                }
            }
            self.snapshot = self.look(core, target);
        }
    }

    /// Gives each item its image from after `changes`. Returns the actors, in order of arrival;
    /// those that had to be made are yet to be registered.
    fn put_back(&mut self, core: &mut Core, changes: &Changes) -> Vec<ActorId> {
        let mut actors = self.actors();
        let (mut wanted, mut unwanted) = (Vec::new(), Vec::new());
        for (tracked, [current, image]) in changes {
            match (*tracked, image.as_deref()) {
                (
                    Tracked::Actor(identity),
                    Some(
                        image @ ItemSnapshot {
                            shell: Some(shell), ..
                        },
                    ),
                ) => {
                    wanted.push(Wanted {
                        identity,
                        image,
                        shell,
                        current: current.as_deref(),
                    });
                }
                (Tracked::Actor(identity), None) => unwanted.extend(actors.remove(&identity)),
                _ => {}
            }
        }
        wanted.sort_by_key(|it| it.image.serial);
        remove(core, unwanted);
        for it in &mut wanted {
            if actors
                .get(&it.identity)
                .is_none_or(|&actor| core.slot_of(actor).is_err())
            {
                it.current = None;
                let options = SpawnOptions::new();
                let made = core.allocate(
                    it.shell.class,
                    core.state.levels.persistent(),
                    &options,
                    None,
                    it.shell.origin,
                );
                actors.extend(made.ok().map(|slot| (it.identity, core.id_of(slot))));
                self.identities
                    .extend(actors.get(&it.identity).map(|actor| (actor.0, it.identity)));
            }
        }
        let living = |core: &Core, it: &Wanted<'_>| core.slot_of(*actors.get(&it.identity)?).ok();
        place(
            core,
            wanted
                .iter()
                .filter_map(|it| Some((living(core, it)?, it)))
                .collect(),
        );
        for it in &wanted {
            if let Some(slot) = living(core, it) {
                put_actor(core, slot, it, &actors);
            }
        }
        for (tracked, [current, image]) in changes {
            match (*tracked, image) {
                (Tracked::Object(key), Some(image)) => {
                    core.run_guarded(None, Hook::Serde, |core| {
                        image.put_values(core, Reference::Object(key), current.as_deref(), &actors)
                    });
                }
                (Tracked::Archetypes, Some(image)) => image.put_archetypes(core, &actors),
                _ => {}
            }
        }
        for it in wanted.iter().filter(|it| it.current.is_none()) {
            if let Some(slot) = living(core, it) {
                post_load(core, slot, it.shell);
            }
        }
        wanted
            .iter()
            .filter_map(|it| actors.get(&it.identity).copied())
            .collect()
    }
}

/// They were never destroyed, only never made, so they get no `destroyed`.
fn remove(core: &mut Core, mut actors: Vec<ActorId>) {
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

/// Names and order go for all at once, as actors may trade them.
fn place(core: &mut Core, actors: Vec<(Slot, &Wanted<'_>)>) {
    let level = core.state.levels.persistent();
    let own: rustc_hash::FxHashSet<_> = actors.iter().map(|&(slot, _)| slot).collect();
    // Whoever else holds a name is something that construction has spawned, and the next round's to restore.
    let squatters = actors
        .iter()
        .filter_map(|(_, it)| core.state.level(level).find(&it.shell.name));
    let squatters = squatters
        .filter(|slot| !own.contains(slot))
        .map(|slot| core.id_of(slot))
        .collect();
    remove(core, squatters);
    let actors: Vec<_> = actors
        .into_iter()
        .filter(|&(slot, _)| core.slot_of(core.id_of(slot)).is_ok())
        .collect();
    core.rename_all(
        &actors
            .iter()
            .map(|&(slot, it)| (slot, it.shell.name.as_str()))
            .collect::<Vec<_>>(),
    );
    if actors
        .iter()
        .any(|&(slot, it)| core.state.actors.serial_of(slot) != it.image.serial)
    {
        core.reorder(
            level,
            &actors
                .iter()
                .map(|&(slot, it)| (slot, it.image.serial))
                .collect::<Vec<_>>(),
        );
    }
}

fn put_actor(
    core: &mut Core,
    slot: Slot,
    wanted: &Wanted<'_>,
    actors: &FxHashMap<Identity, ActorId>,
) {
    let (shell, actor) = (wanted.shell, core.id_of(slot));
    let [owner, instigator] = shell.owners.map(|link| match link.resolve(actors) {
        Reference::Actor(key) | Reference::Object(key) => ActorId(key),
    });
    core.state.actors.set_transform(slot, shell.transform.0);
    core.set_owners(slot, owner, instigator);
    core.state.actors.set_transient(slot, shell.transient);
    core.state
        .actors
        .set_archetype(slot, shell.archetype.clone());
    core.replace_constructor(
        slot,
        shell
            .constructed_by
            .and_then(|parent| core.slot_of(*actors.get(&parent)?).ok()),
    );
    core.restore_life_span(slot, shell.life_span);
    put_components(core, slot, shell);
    core.run_guarded(Some(shell.class), Hook::Serde, |core| {
        wanted
            .image
            .put_values(core, Reference::Actor(actor.0), wanted.current, actors);
    });
}

fn put_components(core: &mut Core, slot: Slot, shell: &Shell) {
    let current = core
        .state
        .actors
        .added_members(slot)
        .map(|it| (it.name, it.class, it.constructed));
    let kept = current
        .zip(&shell.added)
        .take_while(|(a, b)| *a == (&*b.0, b.1, b.2))
        .count();
    for (at, (name, class, constructed)) in shell.added.iter().enumerate().skip(kept) {
        // Also takes away what the last one's `on_register` has added.
        core.truncate_components(slot, at);
        let added = core
            .construct_boxed(RecordTarget::Slot(slot, Some(name)), class)
            .map(|value| core.add_component(slot, Some(name.clone()), value));
        if *constructed && added.is_some_and(|added| added.is_ok()) {
            core.state.actors.set_component_constructed(slot, name);
        }
    }
    core.truncate_components(slot, shell.added.len());
}

/// An actor that comes back gets its values as a loaded one does, at the current version.
fn post_load(core: &mut Core, slot: Slot, shell: &Shell) {
    let mut context = LoadContext::new(Arc::default(), core.directory());
    for member in members(shell.class, shell.added.len()) {
        let Ok(class) = core.member(slot, member).map(|value| value.class()) else {
            continue;
        };
        (context.member, context.version) = (member, class.version());
        let whose = RecordTarget::Member(slot, member);
        let outcome = core.run_recorded(whose, Some(class), Hook::PostLoad, |core| {
            core.member_mut(slot, member).map_or(Ok(()), |value| {
                value.run_load(LoadHook::PostLoad(&mut context))
            })
        });
        if let Some(Err(error)) = outcome {
            tracing::error!(
                "`{}` was restored, though its post_load failed: {error}",
                shell.name
            );
        }
    }
}
