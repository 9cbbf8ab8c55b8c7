//! Keeping track of what `on_construction` adds, and undoing it before a rerun.

use super::rebind::{PresetRemapper, Replaced};
use super::rerun_links::BrokenLink;
use crate::stage::Core;
use crate::stage::actor::{ActorFlags, AddedBy, Part};
use crate::stage::class::EndPlayReason;
use crate::stage::events::OwnedBy;
use crate::storage::Slot;

/// The state of the `on_construction` hooks that are running or being rerun.
#[derive(Default)]
pub(crate) struct Construction {
    /// The actor whose `on_construction` is innermost on the stack.
    pub(super) running: Option<Slot>,
    /// The actor of the component whose `on_register` is innermost on the stack.
    pub(super) registering: Option<Slot>,
    /// The actors that reruns have removed, until their successors have been looked for.
    pub(super) replaced: Vec<Replaced>,
    /// The links that reruns have broken, for as long.
    pub(super) broken_links: Vec<BrokenLink>,
    /// Set once a level has archetypes.
    pub(super) remap_presets: Option<PresetRemapper>,
}

/// A running hook that every load of its actor runs again. What it makes is therefore no part of
/// what an author has placed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Maker {
    /// An actor's `on_construction`.
    Construction,
    /// A component's `on_register`.
    Registration,
}

impl Construction {
    /// `None` unless an `on_construction` or an `on_register` is on the stack.
    pub fn maker(&self) -> Option<Maker> {
        let registration = self.registering.and(Some(Maker::Registration));
        registration.or(self.running.and(Some(Maker::Construction)))
    }

    /// Sets the function through which `rebind_replaced` reaches the handles in archetypes.
    pub fn set_preset_remapper(&mut self, remapper: PresetRemapper) {
        self.remap_presets = Some(remapper);
    }
}

impl Core {
    /// Ties a new actor to the one whose component is spawning it in `on_register`.
    #[cold]
    pub fn note_registration_spawn(&mut self, slot: Slot, parent: Slot) {
        let child = self.id_of(slot);
        self.state.actors.lineage_mut(slot).registered_by = self.id_of(parent);
        self.state.actors.lineage_mut(parent).registered.push(child);
        self.note_respawner(slot);
    }

    /// Notes that loads and copies spawn a new actor again, if an `on_register` is running.
    fn note_respawner(&mut self, slot: Slot) {
        if let Some(respawner) = self.state.construction.registering {
            self.note_actor_to_remake(slot);
            self.set_respawner(slot, respawner);
        }
    }

    /// Notes that an `on_register` of `respawner` spawns this actor again for each load and copy.
    pub fn set_respawner(&mut self, slot: Slot, respawner: Slot) {
        self.state.actors.lineage_mut(slot).respawned_by = self.id_of(respawner);
        self.state.actors.lineage_mut(respawner).respawns = true;
    }

    /// Ties a new actor to the `on_construction` that is spawning it. Without a name of its own it
    /// is called after its parent, so that each run gives it the same name and saves do not churn.
    pub(super) fn note_construction_spawn(&mut self, slot: Slot, parent: Slot) {
        self.set_constructed_by(slot, parent);
        self.note_respawner(slot);
        let actors = &mut self.state.actors;
        let spawner = self.state.dispatch.current_slot();
        if spawner != Slot::NONE && actors.serial_of(spawner) > actors.serial_of(parent) {
            actors.lineage_mut(slot).is_constructed_indirectly = true;
        }
        if !self.state.actors.record(slot).has(ActorFlags::NAMED) {
            let number = self.state.actors.lineage_mut(parent).constructed.len();
            let name = format!(
                "{}/{}.{number}",
                self.state.actors.name_of(parent),
                self.state.actors.class_of(slot).name()
            );
            if self
                .state
                .level(self.state.actors.record(slot).level())
                .check_free_name(&name)
                .is_ok()
            {
                self.state.actors.give_name(slot, &name);
            }
        }
    }

    /// Ends all that the actor's construction has spawned, children before their parents, and undoes
    /// the side effects of its construction and of theirs.
    pub fn end_constructed(&mut self, slot: Slot) {
        if !self.state.actors.record(slot).has(ActorFlags::HAS_LINEAGE) {
            return;
        }
        let family = self.with_constructed(slot);
        for &member in family.iter().rev() {
            self.undo_side_effects(member);
        }
        self.note_links_of_removed(slot, &family[1..]);
        self.state.actors.lineage_mut(slot).constructed.clear();
        for &child in family[1..].iter().rev() {
            if !self.state.actors.is_ending(child) {
                self.end_actor(child, EndPlayReason::RemovedFromWorld);
            }
        }
    }

    /// Removes all that the last `on_construction` has set up, on its own actor and elsewhere. The
    /// actors that it has spawned get no `destroyed`, whose debris would pile up with each run.
    pub fn undo_construction(&mut self, slot: Slot) {
        if self.state.actors.record(slot).has(ActorFlags::HAS_LINEAGE) {
            for child in self.with_constructed(slot).into_iter().skip(1) {
                self.note_replaced(child, slot);
            }
            self.end_constructed(slot);
        }
        if self.state.actors.has_labels(slot) && !self.state.actors.is_ending(slot) {
            self.undo_tags_of_construction(slot, slot);
        }
        let added = self
            .state
            .actors
            .added_of(slot)
            .iter()
            .rev()
            .filter(|added| added.added_by == AddedBy::Construction);
        for part in added.map(|added| added.part).collect::<Vec<Part>>() {
            self.remove_component(self.component_id(slot, part));
        }
        if self.state.actors.record(slot).has(ActorFlags::HAS_HANDLERS) {
            let life_span = self.state.life_span_left(slot);
            self.cancel_owned(OwnedBy::Construction(slot));
            if self.state.life_span_left(slot) != life_span {
                self.state
                    .actors
                    .record_mut(slot)
                    .set(ActorFlags::OWN_LIFE_SPAN, false);
            }
        }
    }
}
