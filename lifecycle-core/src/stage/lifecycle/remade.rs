//! Keeps what an `on_register` makes from doubling when its actor resumes.
//!
//! A saved game holds those actors, components and objects like any others. When the hook makes one
//! again, it gets the saved one, whose properties then win over what the hook has set.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::SpawnOptions;
use super::take_over::{copy_properties, is_generated};
use crate::reflect::{Class, References, SavedValue};
use crate::stage::actor::{ActorFlags, AddedBy, Link, Part, Transform};
use crate::stage::class::{EndPlayReason, Hook, Instance};
use crate::stage::dispatch::{Callback, Callee};
use crate::stage::{Core, State};
use crate::storage::{ActorId, Key, LANES, Slot};

/// The saved actors, components and objects that no `on_register` has made again yet.
#[derive(Default)]
pub(super) struct Remade {
    /// By the actor whose hook has spawned them, in that order. Some may have been destroyed.
    actors: FxHashMap<Slot, VecDeque<ActorId>>,
    components: FxHashSet<(Slot, Part)>,
    pub objects: FxHashMap<Slot, VecDeque<Key>>,
    /// What the hooks have got, as it was saved.
    taken: Vec<Taken>,
    /// The serial numbers of the spawns that stand for actors which had been destroyed.
    stand_ins: Vec<(u64, Slot)>,
}

struct Taken {
    classes: References,
    /// The properties of each part.
    values: Vec<(Part, Vec<Option<SavedValue>>)>,
    holder: Holder,
}

enum Holder {
    Actor(Slot, Option<Link>, Transform),
    Object(Key),
}

impl State {
    /// The resuming actor whose `on_register` is running, with what has not been made again.
    fn remaking(&mut self) -> Option<(Slot, &mut Remade)> {
        let resume = self.resume.as_mut()?;
        let maker = self.construction.registering?;
        let is_saved = self
            .actors
            .record(maker)
            .has(ActorFlags::CONSTRUCTED_IN_FILE);
        is_saved.then_some((maker, &mut resume.remade))
    }

    /// The saved component that a running `on_register` is adding to a resuming actor again.
    pub(super) fn claim_remade_component(
        &mut self,
        slot: Slot,
        class: &Class,
        name: Option<&str>,
    ) -> Option<Part> {
        let remade = &mut self.resume.as_mut()?.remade;
        self.construction.registering?;
        let twin = self.actors.added_of(slot).iter().find(|it| {
            (!it.removed && it.class == class && remade.components.contains(&(slot, it.part)))
                && name.map_or_else(|| is_generated(&it.name, class), |name| it.name == name)
        })?;
        remade.components.remove(&(slot, twin.part));
        Some(twin.part)
    }
}

impl Core {
    /// Notes what an `on_register` has made of, or for, a saved actor. Actors come in order of arrival.
    pub(super) fn list_remade(&mut self, slot: Slot, remade: &mut Remade) {
        let actors = &self.state.actors;
        let by_hooks = actors
            .added_of(slot)
            .iter()
            .filter(|it| it.added_by != AddedBy::Author);
        remade.components.extend(by_hooks.map(|it| (slot, it.part)));
        // Each goes back on the list when it is made again, and its component is known.
        if actors
            .lineage(slot)
            .is_some_and(|it| !it.remade_actors.is_empty())
        {
            let listed = std::mem::take(&mut self.state.actors.lineage_mut(slot).remade_actors);
            remade
                .actors
                .insert(slot, listed.into_iter().map(|it| it.1).collect());
        }
    }

    /// The saved actor that a running `on_register` is spawning again, registered and with `values`
    /// applied. `None` if the spawn has to go ahead.
    pub fn claim_remade_actor(
        &mut self,
        class: &'static Class,
        options: &SpawnOptions,
        values: Option<Callback<'_>>,
    ) -> Option<Slot> {
        let maker = self.state.remaking()?.0;
        let pool = self.state.classes.pool_of(class.id());
        if options.transient || class.is_transient() {
            return None;
        }
        let name = options.extras.as_ref().and_then(|it| it.name.as_deref());
        let listed = self.state.resume.as_ref()?.remade.actors.get(&maker)?;
        let is_of_class = |it: ActorId| {
            let is_in_arena = it.slot().index() / LANES * LANES < self.state.actors.capacity();
            is_in_arena && Some(self.arena().pool_of(it.slot())) == pool
        };
        let has_name = |it| {
            self.slot_of(it)
                .is_ok_and(|it| self.state.actors.given_name(it) == name)
        };
        // Searching the list for each name whose actor has been destroyed would be quadratic.
        let is_in_use = |name: &&str| {
            let mut levels = self.state.levels.all();
            levels.any(|it| self.state.actors.with_given_name(it, name).is_some())
        };
        let named = name.filter(is_in_use).and_then(|_| {
            listed
                .iter()
                .position(|&it| is_of_class(it) && has_name(it))
        });
        let fits = |it| name.is_none() || self.slot_of(it).is_err();
        let at = named.or_else(|| listed.iter().position(|&it| is_of_class(it) && fits(it)))?;

        let actor = self
            .state
            .remaking()?
            .1
            .actors
            .get_mut(&maker)?
            .remove(at)?;
        let Ok(slot) = self.slot_of(actor) else {
            let serial = self.state.actors.next_serial();
            self.state.remaking()?.1.stand_ins.push((serial, maker));
            return None;
        };
        let part = self.registering_part(maker);
        let lineage = self.state.actors.lineage_mut(maker);
        lineage.remade_actors.push((part, actor));
        let actors = &self.state.actors;
        self.note_taken(Holder::Actor(
            slot,
            actors.links().link_of(slot),
            actors.relative_transform(slot),
        ));
        self.register_resumed(slot);
        if let Some(values) = values {
            _ = self.enter_with(Callee::actor(slot), Hook::SpawnValues, values);
        }
        Some(slot)
    }

    /// The saved object that a running `on_register` is making again.
    #[inline]
    pub fn claim_remade_object(&mut self, class: &Class) -> Option<Key> {
        let maker = self.state.remaking()?.0;
        let State {
            resume, objects, ..
        } = &mut self.state;
        let listed = resume.as_mut()?.remade.objects.get_mut(&maker)?;
        let is_of_class = |&it: &Key| objects.get(it).is_ok_and(|it| it.class() == class);
        listed.remove(listed.iter().position(is_of_class)?)
    }

    /// Puts `value` in the place of a saved object, with that one's properties.
    #[cold]
    pub fn take_over_object(&mut self, saved: Key, mut value: Box<dyn Instance>) -> Key {
        self.note_taken(Holder::Object(saved));
        if let Ok(mut old) = self.state.objects.lend(saved) {
            let copy = |_: &mut Self| copy_properties(&*old, &mut *value);
            if self
                .run_guarded(None, Hook::Serde, copy)
                .flatten()
                .is_some()
            {
                std::mem::swap(&mut old, &mut value);
            }
            self.state.objects.put_back(saved, old);
        }
        self.state.collector.condemn_loose(value);
        self.finish_operation();
        saved
    }

    fn note_taken(&mut self, holder: Holder) {
        let mut classes = References::copying();
        let mut values_of = |value: &dyn Instance| {
            let properties = 0..value.class().properties().len();
            Vec::from_iter(properties.map(|it| SavedValue::of(value.value(it)?, &mut classes).ok()))
        };
        let values = self.run_guarded(None, Hook::Serde, |core| match holder {
            Holder::Actor(slot, ..) => (core.state.actors.parts(slot))
                .filter_map(|(part, _)| Some((part, values_of(core.part(slot, part).ok()?))))
                .collect(),
            Holder::Object(key) => Vec::from_iter(
                core.state
                    .objects
                    .get(key)
                    .map(|it| (Part::ACTOR, values_of(it))),
            ),
        });
        if let (Some(values), Some(resume)) = (values, &mut self.state.resume) {
            resume.remade.taken.push(Taken {
                classes,
                values,
                holder,
            });
        }
    }

    /// Follows the last `on_register`. `next_serial` is that from before the first.
    pub(super) fn finish_remaking(&mut self, next_serial: u64) {
        let Some(resume) = &mut self.state.resume else {
            return;
        };
        let Remade {
            actors,
            taken,
            stand_ins,
            ..
        } = std::mem::take(&mut resume.remade);
        for (maker, unclaimed) in actors {
            let listed = &mut self.state.actors.lineage_mut(maker).remade_actors;
            listed.extend(unclaimed.into_iter().map(|it| (Part::ACTOR, it)));
        }
        taken.into_iter().for_each(|it| self.restore_taken(it));
        self.end_stand_ins(&stand_ins);
        // If only stand-ins were spawned, later actors get the names that they would have had.
        let State { levels, actors, .. } = &mut self.state;
        if !stand_ins.is_empty()
            && levels
                .newest_actor(actors)
                .is_none_or(|it| actors.serial_of(it) < next_serial)
        {
            actors.set_next_serial(next_serial);
        }
    }

    /// Removes the components that an `on_register` has added again, though they had been removed
    /// before the save. `first_new` is the number of the first that the save does not have.
    pub(super) fn remove_components_again(&mut self, slot: Slot, first_new: u64) {
        let actors = &self.state.actors;
        let Some(lineage) = actors.lineage(slot) else {
            return;
        };
        let again = actors.added_of(slot).iter().rev().filter(|it| {
            it.part >= Part::added(first_new)
                && it.added_by == AddedBy::Registration
                && lineage.removed_components.contains(&it.class)
        });
        for part in Vec::from_iter(again.map(|it| it.part)) {
            self.remove_component(self.component_id(slot, part));
        }
    }

    /// Removes the actors with these serial numbers that an `on_register` of each maker has spawned,
    /// the newest first.
    fn end_stand_ins(&mut self, stand_ins: &[(u64, Slot)]) {
        let actors = &self.state.actors;
        let serials = FxHashSet::from_iter(stand_ins.iter().map(|it| it.0));
        let makers = FxHashSet::from_iter(stand_ins.iter().map(|it| it.1));
        let lineages = makers.into_iter().filter_map(|it| actors.lineage(it));
        let listed = lineages.flat_map(|it| &it.remade_actors);
        let slots = listed.filter_map(|it| self.slot_of(it.1).ok());
        let mut slots = Vec::from_iter(slots.filter(|&it| serials.contains(&actors.serial_of(it))));
        slots.sort_unstable_by_key(|&it| actors.serial_of(it));
        for slot in slots.into_iter().rev() {
            self.end_constructed(slot);
            if !self.state.actors.is_ending(slot) {
                self.end_actor(slot, EndPlayReason::RemovedFromWorld);
            }
        }
    }

    fn restore_taken(&mut self, mut taken: Taken) {
        self.run_guarded(None, Hook::Serde, |core| {
            for (part, values) in &taken.values {
                let instance = match taken.holder {
                    Holder::Actor(slot, ..) => core.part_mut(slot, *part),
                    Holder::Object(key) => core.state.object_mut(key),
                };
                let Ok(instance) = instance else { continue };
                for (index, saved) in values.iter().enumerate() {
                    if let (Some(saved), Some(value)) = (saved, instance.value_mut(index)) {
                        // It has been read once already, by the load.
                        _ = saved.apply(value, &mut taken.classes);
                    }
                }
            }
        });
        if let Holder::Actor(slot, link, relative) = taken.holder
            && (link.iter().map(|it| it.parent).chain([slot]))
                .all(|it| !self.state.actors.is_ending(it))
        {
            // A link that a hook has made impossible is left out.
            _ = self.restore_link(slot, link, relative);
        }
    }
}
