//! Notes, during play, what each `on_register` would make again on a resume.
//!
//! A saved game holds these notes, and `remade` uses them to give the hook what it made before.

use std::num::NonZeroU64;

use crate::stage::actor::{ActorFlags, ActorState, AddedBy, Origin, Part};
use crate::stage::{ActorInfo, Core, WorldKind};
use crate::storage::{Key, Slot};

impl Core {
    /// The actor whose `on_register` is running, if a resume would run the present code as part of
    /// that hook too. It does not for the later hooks of an actor or component that it is making.
    fn remaker(&self) -> Option<Slot> {
        let maker = self.state.construction.registering?;
        let actors = &self.state.actors;
        let current = self.registering_part(maker);
        let components = actors.added(maker, current).into_iter();
        let mut components = components.chain(actors.added_of(maker).last());
        // `on_register` starts a component's first pair of hooks.
        if components.any(|it| it.pairs_started > 1 && it.value.is_none() && !it.gone) {
            return None;
        }
        let is_past_creation = |it: Slot| actors.record(it).state != ActorState::Created;
        let running = Some(self.state.dispatch.current_slot()).filter(|&it| it != Slot::NONE);
        let running = running.filter(|&it| self.respawner_of(it) == Some(maker));
        let newest = actors.lineage(maker).and_then(|it| it.remade_actors.last());
        let newest = newest.and_then(|it| self.arena().locate(it.1.0));
        let busy = newest.filter(|&it| self.is_any_part_busy(it));
        (!running.into_iter().chain(busy).any(is_past_creation)).then_some(maker)
    }

    /// The component of `maker` whose `on_register` is running, or the actor if that is not known.
    pub(super) fn registering_part(&self, maker: Slot) -> Part {
        match self.state.dispatch.current_slot() == maker {
            true => self.state.dispatch.current_part(),
            false => Part::ACTOR,
        }
    }

    /// For an actor that is being spawned while an `on_register` runs.
    pub(super) fn note_actor_to_remake(&mut self, slot: Slot) {
        let record = self.state.actors.record(slot);
        // The members of a prefab come back with their root.
        let is_member = ActorInfo { core: self, slot }.origin() != Origin::Spawned;
        if !is_member
            && !record.has(ActorFlags::TRANSIENT)
            && let Some(maker) = self.remaker()
        {
            let entry = (self.registering_part(maker), self.id_of(slot));
            self.state
                .actors
                .lineage_mut(maker)
                .remade_actors
                .push(entry);
        }
    }

    /// For an object that code has just made.
    #[inline]
    pub fn note_object_to_remake(&mut self, object: Key) {
        if let Some(maker) = self.remaker() {
            let serial = NonZeroU64::new(self.state.actors.serial_of(maker));
            self.state.objects.set_registered_by(object, serial);
            let entry = (self.registering_part(maker), object);
            self.state
                .actors
                .lineage_mut(maker)
                .remade_objects
                .push(entry);
        }
    }

    /// A removed component makes nothing again. If an `on_register` added it, it has to stay away.
    pub(super) fn note_removed_component(&mut self, slot: Slot, part: Part) {
        let state = &mut self.state;
        let added = state.actors.added(slot, part);
        let added = added.filter(|it| it.added_by == AddedBy::Registration);
        let class = added
            .map(|it| it.class)
            .filter(|_| state.kind != WorldKind::Editor);
        if class.is_none() && state.actors.lineage(slot).is_none() {
            return;
        }
        let lineage = state.actors.lineage_mut(slot);
        let removed = &mut lineage.removed_components;
        removed.extend(class.filter(|it| !removed.contains(it)));
        lineage.remade_actors.retain(|it| it.0 != part);
        for (_, object) in lineage.remade_objects.extract_if(.., |it| it.0 == part) {
            state.objects.set_registered_by(object, None);
        }
    }
}
