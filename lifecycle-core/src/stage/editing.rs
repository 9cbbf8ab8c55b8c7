//! Changes that only an editor makes: to an actor's name, place in the order, and past.

use super::phases::{CONSTRUCT, REGISTER};
use super::record::Flag;
use super::unit::Unit;
use super::{ActorState, Core, NameError, Transform};
use crate::storage::ActorId;

impl Core {
    /// Runs `on_construction` again, after removing what its last run has added.
    pub fn reconstruct(&mut self, slot: u32) {
        self.undo_construction(slot);
        if !self.is_marked(slot) {
            self.record_mut(slot).state = ActorState::Created;
            self.take_in(slot, CONSTRUCT);
        }
    }

    /// Registers an actor whose values already are what its construction would make them.
    pub fn register_constructed(&mut self, slot: u32) {
        self.take_in(slot, REGISTER);
        if !self.is_marked(slot) {
            self.set_mask(slot, |masks| &mut masks.visible, true);
            self.record_mut(slot).state = ActorState::Constructed;
        }
    }

    pub fn check_new_name(&self, slot: u32, name: &str) -> Result<(), NameError> {
        if self.name_of(slot) == name {
            Ok(())
        } else {
            self.check_actor_name(self.level_of(slot), name)
        }
    }

    /// Gives actors names that none of the others in their level has. They may swap theirs.
    pub fn rename_all(&mut self, names: &[(u32, &str)]) {
        names.iter().for_each(|&(slot, _)| self.release_name(slot));
        names
            .iter()
            .for_each(|&(slot, name)| self.give_name(slot, name));
    }

    pub fn serial_of(&self, slot: u32) -> u64 {
        self.record(slot).serial
    }

    /// Gives named actors of `level` the places in the order of arrival that actors now gone had.
    pub fn reorder(&mut self, level: u32, serials: &[(u32, u64)]) {
        let slots: Vec<_> = self.actors_in(level).collect();
        for &(slot, serial) in serials {
            self.record_mut(slot).serial = serial;
        }
        self.relist(level, &slots);
    }

    /// Makes `parent`'s construction the one that has spawned the actor, or nobody's.
    pub fn reparent(&mut self, slot: u32, parent: Option<u32>) {
        let child = self.id_of(slot);
        if let Some(old) = self
            .lineage(slot)
            .and_then(|it| self.slot_of(it.constructed_by).ok())
        {
            self.lineage_mut(old)
                .constructed
                .retain(|&other| other != child);
            self.lineage_mut(slot).constructed_by = ActorId::NULL;
        }
        if let Some(parent) = parent {
            self.set_constructed_by(slot, parent);
            let mut children = std::mem::take(&mut self.lineage_mut(parent).constructed);
            children
                .sort_by_key(|&child| self.slot_of(child).ok().map(|slot| self.serial_of(slot)));
            self.lineage_mut(parent).constructed = children;
        }
    }

    pub fn set_transform(&mut self, slot: u32, transform: Transform) {
        self.state.transforms[slot as usize] = transform;
    }

    /// The inverse of [`life_span_left`](Self::life_span_left).
    pub fn restore_life_span(&mut self, slot: u32, left: Option<Option<u64>>) {
        if self.life_span_left(slot) != left {
            self.record_mut(slot).set(Flag::Attached, true);
            self.set_life_span_nanos(Unit::actor(slot), left.flatten());
            self.record_mut(slot).set(Flag::OwnLifeSpan, left.is_some());
        }
    }

    /// Removes all added components but the first `kept`.
    pub fn truncate_components(&mut self, slot: u32, kept: usize) {
        let added = self
            .added_of(slot)
            .iter()
            .filter(|added| !added.removed)
            .skip(kept);
        for part in added
            .map(|added| added.part)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            self.remove_component(self.component_id(slot, part));
        }
    }
}
