//! Where an actor came from: its archetype, and the actor whose `on_construction` spawned it.

use std::sync::Arc;

use super::part::Part;
use super::record::ActorFlags;
use super::table::Actors;
use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::lifecycle::SideEffect;
use crate::storage::{ActorId, Key, Slot};

/// An actor's archetype, and its ties to other actors through `on_construction`. Few actors have
/// one, so it is not part of the record.
#[derive(Default)]
pub(crate) struct Lineage {
    pub archetype: Option<Arc<str>>,
    /// The actor whose `on_construction` spawned this one.
    pub constructed_by: ActorId,
    /// What this one's last `on_construction` spawned.
    pub constructed: Vec<ActorId>,
    /// What else that run has set up, oldest first. Only an editor world fills this.
    pub side_effects: Vec<SideEffect>,
    /// The actor whose component spawned this one in `on_register`, outside every construction.
    pub registered_by: ActorId,
    /// What the `on_register` of this one's components spawned in that way.
    pub registered: Vec<ActorId>,
    /// The actor whose `on_register` was running when this one was spawned, also inside a
    /// construction. Loading or copying that actor spawns this one again.
    pub respawned_by: ActorId,
    /// Some actor has been given this one as its `respawned_by`.
    pub respawns: bool,
    /// The actors that the `on_register` of this one's components would spawn again on a resume, in
    /// that order and each with its component. Some may have been destroyed.
    pub remade_actors: Vec<(Part, ActorId)>,
    /// The same for objects.
    pub remade_objects: Vec<(Part, Key)>,
    /// The classes of the components that an `on_register` added, and that were removed in play.
    pub removed_components: Vec<&'static Class>,
    /// `constructed_by` spawned it only by way of a newer actor's hook, such as `begin_play`.
    pub is_constructed_indirectly: bool,
}

impl Actors {
    pub fn lineage(&self, slot: Slot) -> Option<&Lineage> {
        let has_one = self.record(slot).has(ActorFlags::HAS_LINEAGE);
        has_one.then(|| self.lineages.get(&slot)).flatten()
    }

    /// The actor's lineage, made on first use.
    pub fn lineage_mut(&mut self, slot: Slot) -> &mut Lineage {
        self.record_mut(slot).set(ActorFlags::HAS_LINEAGE, true);
        self.lineages.entry(slot).or_default()
    }

    /// Drops the lineage of an actor that is being freed.
    #[inline]
    pub fn forget_lineage(&mut self, slot: Slot) {
        if self.record(slot).has(ActorFlags::HAS_LINEAGE) {
            self.lineages.remove(&slot);
        }
    }

    pub fn set_archetype(&mut self, slot: Slot, archetype: Option<Arc<str>>) {
        self.lineage_mut(slot).archetype = archetype;
    }
}

impl Core {
    /// Records on both actors that the `on_construction` of `parent` has spawned the one in `slot`.
    pub fn set_constructed_by(&mut self, slot: Slot, parent: Slot) {
        let child = self.id_of(slot);
        self.state.actors.lineage_mut(slot).constructed_by = self.id_of(parent);
        self.state
            .actors
            .lineage_mut(parent)
            .constructed
            .push(child);
    }

    /// The living actor whose construction has spawned this one.
    pub fn constructor_of(&self, slot: Slot) -> Option<Slot> {
        self.slot_of(self.state.actors.lineage(slot)?.constructed_by)
            .ok()
    }

    /// The living actor whose `on_register` has spawned this one.
    #[inline]
    pub fn respawner_of(&self, slot: Slot) -> Option<Slot> {
        self.slot_of(self.state.actors.lineage(slot)?.respawned_by)
            .ok()
    }

    /// An actor, and all that its construction has spawned at any depth, each after its parent.
    pub fn with_constructed(&self, slot: Slot) -> Vec<Slot> {
        let mut family = Vec::new();
        let mut open = vec![slot];
        while let Some(next) = open.pop() {
            family.push(next);
            let children = self
                .state
                .actors
                .lineage(next)
                .into_iter()
                .flat_map(|it| it.constructed.iter().rev());
            open.extend(children.filter_map(|child| self.arena().resolve(child.0)));
        }
        family
    }
}
