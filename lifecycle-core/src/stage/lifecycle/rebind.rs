//! Keeping handles to an actor that a rerun of `on_construction` replaces.
//!
//! The new actor is another object, so the old handle is dead for good. But whoever held it in a
//! property meant "that lamp of that house", and gets a handle to the lamp that has its name now.

use rustc_hash::FxHashMap;

use crate::reflect::{Class, Reference, References, SavedValue};
use crate::stage::Core;
use crate::stage::actor::ActorInfo;
use crate::stage::class::{Hook, Instance};
use crate::stage::levels::LevelIndex;
use crate::storage::{ActorId, Key, Slot};

/// An actor that a rerun has removed.
pub(crate) struct Replaced {
    actor: ActorId,
    class: &'static Class,
    /// The actor whose construction was undone.
    root: ActorId,
    name: Name,
}

/// The name under which a replaced actor's successor is looked for.
enum Name {
    /// What follows the root's name, which may change before the rerun.
    Under(String),
    /// A whole name, which does not start with the root's.
    Own(String),
}

/// Replaces each reference in a level's archetypes, of which the stage knows nothing else.
pub(crate) type PresetRemapper = fn(&mut Core, LevelIndex, &mut dyn FnMut(Reference) -> Reference);

impl Core {
    /// Remembers an actor that undoing the construction of `root` is about to remove.
    pub(super) fn note_replaced(&mut self, slot: Slot, root: Slot) {
        let name = self.state.actors.name_of(slot);
        let under = name
            .strip_prefix(&*self.state.actors.name_of(root))
            .filter(|rest| rest.starts_with('/'));
        let name = under.map_or_else(
            || Name::Own(name.to_string()),
            |rest| Name::Under(rest.to_owned()),
        );
        let replaced = Replaced {
            actor: self.id_of(slot),
            class: self.state.actors.class_of(slot),
            root: self.id_of(root),
            name,
        };
        self.state.construction.replaced.push(replaced);
    }

    /// Points the handles in `level`, its archetypes and all objects at its replaced actors' successors.
    pub(super) fn rebind_replaced(&mut self, level: LevelIndex) {
        let successors = self.take_successors(level);
        if !successors.is_empty() {
            let actors = self.state.level(level).actors();
            let actors = actors.map(|slot| Reference::Actor(self.id_of(slot).0));
            let objects = self.state.objects.keys().map(Reference::Object);
            let holders: Vec<_> = actors.chain(objects).collect();
            self.rebind_archetypes(level, &successors);
            self.rebind(&holders, &successors);
        }
    }

    /// The key of each actor of `level` that reruns have replaced since the last call, with its successor's.
    /// The children that such an actor has left behind are attached to the successor.
    pub fn take_successors(&mut self, level: LevelIndex) -> FxHashMap<Key, Key> {
        let mut successors = FxHashMap::default();
        for replaced in std::mem::take(&mut self.state.construction.replaced) {
            let Ok(root) = self.slot_of(replaced.root) else {
                continue;
            };
            if self.state.actors.level_of(root) != level {
                self.state.construction.replaced.push(replaced);
                continue;
            }
            let name = match replaced.name {
                Name::Under(rest) => format!("{}{rest}", self.state.actors.name_of(root)),
                Name::Own(name) => name,
            };
            let successor = self
                .state
                .level(level)
                .find(&name)
                .filter(|&slot| self.state.actors.class_of(slot) == replaced.class);
            if let Some(successor) = successor.map(|slot| self.id_of(slot)) {
                successors.insert(replaced.actor.0, successor.0);
            }
        }
        self.mend_links(level, &successors);
        successors
    }

    /// Points the handles in the archetypes of `level` at the successors of their actors.
    pub fn rebind_archetypes(&mut self, level: LevelIndex, successors: &FxHashMap<Key, Key>) {
        if let Some(remap) = self.state.construction.remap_presets {
            remap(self, level, &mut |it| {
                successor_in(successors, it).unwrap_or(it)
            });
        }
    }

    /// The same for the properties and owners of some actors and objects.
    pub fn rebind(&mut self, holders: &[Reference], successors: &FxHashMap<Key, Key>) {
        let mut rebinder = Rebinder {
            successors,
            found: References::tracing(),
            copies: References::copying(),
        };
        self.run_guarded(None, Hook::Serde, |core| {
            for &holder in holders {
                match holder {
                    Reference::Actor(key) if let Some(slot) = core.arena().resolve(key) => {
                        rebinder.rebind_actor(core, slot)
                    }
                    Reference::Object(key) if let Ok(object) = core.state.object_mut(key) => {
                        rebinder.rebind(object)
                    }
                    _ => {}
                }
            }
        });
    }
}

fn successor_in(successors: &FxHashMap<Key, Key>, reference: Reference) -> Option<Reference> {
    match reference {
        Reference::Actor(key) => successors.get(&key).copied().map(Reference::Actor),
        Reference::Object(_) => None,
    }
}

/// Rewrites the properties that refer to a replaced actor.
struct Rebinder<'a> {
    successors: &'a FxHashMap<Key, Key>,
    found: References,
    copies: References,
}

impl Rebinder<'_> {
    fn rebind_actor(&mut self, core: &mut Core, slot: Slot) {
        let info = ActorInfo { core, slot };
        let [owner, instigator] = [info.owner(), info.instigator()]
            .map(|it| self.successors.get(&it.0).map_or(it, |&key| ActorId(key)));
        core.set_owners(slot, owner, instigator);
        let parts: Vec<_> = core.state.actors.parts(slot).map(|it| it.0).collect();
        for part in parts {
            if let Ok(value) = core.part_mut(slot, part) {
                self.rebind(value);
            }
        }
    }

    /// A property that does not survive a round trip keeps its dead handle.
    fn rebind(&mut self, instance: &mut dyn Instance) {
        let successor = |reference| successor_in(self.successors, reference);
        for index in 0..instance.class().properties().len() {
            let Some(value) = instance.value_mut(index) else {
                continue;
            };
            _ = self.found.scope(|| value.trace());
            if self
                .found
                .unnamed
                .drain(..)
                .any(|reference| successor(reference).is_some())
                && let Ok(mut saved) = SavedValue::of(value, &mut self.copies)
            {
                saved.remap(|reference| successor(reference).unwrap_or(reference));
                _ = saved.apply(value, &mut self.copies);
            }
        }
    }
}
