//! Keeps a component that an `on_register` adds from doubling with each load or copy.
//!
//! A save or a copy lists that component like any other, so that its values are kept. When the hook
//! adds it again, the new component takes the place and the values of the listed one.

use super::way_in::REGISTER;
use crate::reflect::{Class, References, SavedValue};
use crate::stage::actor::{ActorFlags, ActorState, AddedBy, AddedComponent, Part};
use crate::stage::class::{Hook, Instance};
use crate::stage::{Core, State};
use crate::storage::Slot;

impl State {
    /// The listed component that a running `on_register` is adding to an actor again, if any.
    pub(super) fn listed_twin(
        &mut self,
        slot: Slot,
        class: &Class,
        name: Option<&str>,
    ) -> Option<Part> {
        let registering = self.construction.registering?;
        if self.resume.is_some()
            && self
                .actors
                .record(slot)
                .has(ActorFlags::CONSTRUCTED_IN_FILE)
        {
            return self.claim_remade_component(slot, class, name);
        }
        let is_from_save = |slot| {
            self.actors
                .record(slot)
                .has(ActorFlags::CONSTRUCTED_IN_FILE)
        };
        let is_being_loaded = is_from_save(registering)
            && self.actors.record(registering).state <= ActorState::Created
            && self.actors.level_of(registering) == self.actors.level_of(slot);
        // A copy knows who added each component. A file does not say, so there the twin is the first
        // that fits and has not been taken over. One of the hook's own actor cannot have been
        // registered yet, as it was added after the component that the hook runs on.
        let may_be_twin = |it: &AddedComponent| match (registering == slot, is_from_save(slot)) {
            (true, true) => it.pairs_started == 0 && it.added_by != AddedBy::Registration,
            (true, false) => it.pairs_started == 0 && it.added_by != AddedBy::Author,
            (false, true) => is_being_loaded && it.added_by == AddedBy::Author,
            (false, false) => false,
        };
        let twin = self.actors.added_of(slot).iter().find(|it| {
            (!it.removed && it.class == class && may_be_twin(it))
                && name.map_or_else(|| is_generated(&it.name, class), |name| it.name == name)
        });
        let twin = twin?.part;
        (!self.actors.is_ending(slot) && self.may_nest()).then_some(twin)
    }
}

/// Whether `name` is one that a component of `class` gets if it is given none, such as `Collider_2`.
pub(super) fn is_generated(name: &str, class: &Class) -> bool {
    name.rsplit_once('_').is_some_and(|(stem, number)| {
        (stem == class.name() || class.aliases().contains(&stem)) && number.parse::<usize>().is_ok()
    })
}

impl Core {
    /// Registers an actor from a save. The life span that it had left wins over one that an
    /// `on_register` sets again.
    pub(super) fn register_saved(&mut self, slot: Slot) {
        let saved = self.state.life_span_left(slot);
        self.run_phases(slot, REGISTER);
        if saved.is_some()
            && !self.state.actors.is_ending(slot)
            && self.state.life_span_left(slot) != saved
        {
            self.state.replace_life_span(slot, saved);
        }
    }

    /// Puts `value` in the place of the listed component `part`, with that one's properties, and
    /// registers it. The fields that are no properties stay as the hook has set them.
    pub(super) fn take_over(&mut self, slot: Slot, part: Part, mut value: Box<dyn Instance>) {
        let copied = self.run_guarded(Some(value.class()), Hook::Serde, |core| {
            copy_properties(core.part(slot, part).ok()?, &mut *value)
        });
        if let Some(listed) = self.state.actors.added_mut(slot, part) {
            if listed.added_by == AddedBy::Author {
                listed.added_by = AddedBy::Registration;
            }
            // The listed one stays if it has been registered, or its values cannot be handed over.
            if let (0, Some(Some(())), Some(old)) =
                (listed.pairs_started, copied, &mut listed.value)
            {
                std::mem::swap(old, &mut value);
            }
        }
        self.state.collector.condemn_loose(value);
        self.note_actor_change(slot);
        self.catch_up(slot, part);
    }
}

/// Both are of one class. `None` if a value fails to be written or read.
pub(crate) fn copy_properties(from: &dyn Instance, to: &mut dyn Instance) -> Option<()> {
    let mut copies = References::copying();
    (0..from.class().properties().len()).try_for_each(|index| {
        let saved = SavedValue::of(from.value(index)?, &mut copies).ok()?;
        saved.apply(to.value_mut(index)?, &mut copies).ok()
    })
}
