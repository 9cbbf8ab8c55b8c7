//! Where an actor came from, and undoing what `on_construction` has added.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::record::Flag;
use super::unit::{Home, Part, Unit};
use super::{ActorState, Core, EndPlayReason};
use crate::storage::ActorId;

#[derive(Default)]
pub(super) struct Construction {
    /// The actor whose `on_construction` is innermost on the stack.
    pub running: Option<u32>,
    lineages: FxHashMap<u32, Lineage>,
    /// The actors that reruns have removed, until their successors have been looked for.
    pub replaced: Vec<super::rebind::Replaced>,
    /// Set once a level has archetypes.
    pub remap_presets: Option<super::rebind::PresetRemapper>,
}

/// Few actors have one, so it is not part of the record.
#[derive(Default)]
pub(crate) struct Lineage {
    pub archetype: Option<Arc<str>>,
    /// The actor whose `on_construction` spawned this one.
    pub constructed_by: ActorId,
    /// What this one's last `on_construction` spawned.
    pub constructed: Vec<ActorId>,
}

impl Core {
    pub fn lineage(&self, slot: u32) -> Option<&Lineage> {
        let has_one = self.record(slot).has(Flag::Lineage);
        has_one
            .then(|| self.state.construction.lineages.get(&slot))
            .flatten()
    }

    pub(super) fn lineage_mut(&mut self, slot: u32) -> &mut Lineage {
        self.record_mut(slot).set(Flag::Lineage, true);
        self.state.construction.lineages.entry(slot).or_default()
    }

    #[inline]
    pub(super) fn forget_lineage(&mut self, slot: u32) {
        if self.record(slot).has(Flag::Lineage) {
            self.state.construction.lineages.remove(&slot);
        }
    }

    pub fn set_archetype(&mut self, slot: u32, archetype: Option<Arc<str>>) {
        self.lineage_mut(slot).archetype = archetype;
    }

    pub fn set_constructed_by(&mut self, slot: u32, parent: u32) {
        let child = self.id_of(slot);
        self.lineage_mut(slot).constructed_by = self.id_of(parent);
        self.lineage_mut(parent).constructed.push(child);
    }

    /// Ties a new actor to the `on_construction` that is spawning it. Without a name of its own it
    /// is called after its parent, so that each run gives it the same name and saves do not churn.
    pub(super) fn note_construction_spawn(&mut self, slot: u32, parent: u32) {
        self.set_constructed_by(slot, parent);
        if !self.record(slot).has(Flag::Named) {
            let number = self.lineage_mut(parent).constructed.len();
            let name = format!(
                "{}/{}.{number}",
                self.name_of(parent),
                self.class_of(slot).name()
            );
            if self
                .check_actor_name(self.record(slot).level, &name)
                .is_ok()
            {
                self.give_name(slot, &name);
            }
        }
    }

    /// Whether what `unit` gets now is added by its actor's `on_construction`.
    pub(super) fn is_constructing(&self, unit: Unit) -> bool {
        matches!(unit.home, Home::Actor(slot) if self.record(slot).state == ActorState::Constructing)
    }

    /// An actor, and all that its construction has spawned at any depth, each after its parent.
    pub fn with_constructed(&self, slot: u32) -> Vec<u32> {
        let (mut family, mut open) = (Vec::new(), vec![slot]);
        while let Some(next) = open.pop() {
            family.push(next);
            let children = self
                .lineage(next)
                .into_iter()
                .flat_map(|it| it.constructed.iter().rev());
            open.extend(children.filter_map(|child| self.arena().resolve(child.0)));
        }
        family
    }

    fn end_constructed(&mut self, slot: u32) {
        let family = self.with_constructed(slot);
        self.lineage_mut(slot).constructed.clear();
        for &child in family[1..].iter().rev() {
            if !self.is_marked(child) {
                self.end(child, EndPlayReason::RemovedFromWorld);
            }
        }
    }

    /// Ends an actor, after what its construction has spawned.
    #[cfg(feature = "editor")]
    pub fn end_with_constructed(&mut self, slot: u32, reason: EndPlayReason) {
        self.end_constructed(slot);
        if !self.is_marked(slot) {
            self.end(slot, reason);
        }
    }

    /// The living actor whose construction has spawned this one.
    pub fn constructor_of(&self, slot: u32) -> Option<u32> {
        self.slot_of(self.lineage(slot)?.constructed_by).ok()
    }

    /// Removes the actors, components, timers and subscriptions of the last `on_construction`. The
    /// actors get no `destroyed`, whose debris would pile up with each run.
    pub fn undo_construction(&mut self, slot: u32) {
        if self.record(slot).has(Flag::Lineage) {
            for child in self.with_constructed(slot).into_iter().skip(1) {
                self.note_replaced(child, slot);
            }
            self.end_constructed(slot);
        }
        let added = self
            .added_of(slot)
            .iter()
            .rev()
            .filter(|added| added.constructed);
        for part in added.map(|added| added.part).collect::<Vec<Part>>() {
            self.remove_component(self.component_id(slot, part));
        }
        if self.record(slot).has(Flag::Attached) {
            let life_span = self.life_span_left(slot);
            self.clear_timers_of(Home::Actor(slot), |timer| timer.constructed);
            if self.life_span_left(slot) != life_span {
                self.record_mut(slot).set(Flag::OwnLifeSpan, false);
            }
            self.unsubscribe_all_of(Home::Actor(slot), |entry| entry.constructed);
        }
    }
}
