//! Finds the handles to actors that an `on_register` spawns again after each load or copy.

use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::reflect::{Member, Reference, References, SavedValue};
use crate::stage::Core;
use crate::storage::Slot;

impl Core {
    /// Takes the handles of the [`respawned_fields`](Self::respawned_fields) out of what tracing an
    /// actor has put into `found` from `start` on, so that they use up no tombstone's number.
    pub(super) fn forget_respawned(&self, slot: Slot, found: &mut References, start: usize) {
        let lineage = self.state.actors.lineage(slot);
        if !lineage.is_some_and(|it| it.respawns) {
            return;
        }
        let composition = Composition::capture(self, slot);
        let respawned = self.respawned_fields(slot, &composition);
        found.unnamed.truncate(start);
        for (field, value) in PropertyHolder::Actor(self.id_of(slot)).values(self, &composition) {
            if !respawned.contains(&field) {
                // The caller has traced it once, and has reported any error.
                _ = found.scope(|| value.trace());
            }
        }
    }

    /// The properties of an actor that hold nothing but handles to actors that its `on_register` hooks
    /// have spawned. Those are in no save or copy, so the properties start from their defaults, and a
    /// hook that spawns only while its handle is null does spawn.
    #[inline]
    pub(in crate::level) fn respawned_fields(
        &self,
        slot: Slot,
        composition: &Composition,
    ) -> Vec<Field> {
        if !self
            .state
            .actors
            .lineage(slot)
            .is_some_and(|it| it.respawns)
        {
            return Vec::new();
        }
        let is_respawned = |reference: &Reference| match reference {
            Reference::Actor(key) => {
                self.arena()
                    .resolve(*key)
                    .and_then(|it| self.respawner_of(it))
                    == Some(slot)
            }
            Reference::Object(_) => false,
        };
        let is_required = |field: Field| {
            field.member == Member::Itself
                && composition.class.properties()[field.property].is_required()
        };
        let mut copies = References::copying();
        let holder = PropertyHolder::Actor(self.id_of(slot));
        let respawned = holder.values(self, composition).filter(|&(field, value)| {
            !is_required(field)
                && SavedValue::of(value, &mut copies).is_ok_and(|it| {
                    it.references().iter().all(is_respawned) && it.is_only_references()
                })
        });
        respawned.map(|(field, _)| field).collect()
    }
}
