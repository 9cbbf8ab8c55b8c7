//! Adding a component to a living actor, and removing it.

use super::construction::Maker;
use super::side_effects::SideEffect;
use crate::reflect::Class;
use crate::stage::actor::{ActorState, AddedBy, ComponentId, HookPair, Part, PartKind};
use crate::stage::class::{EndPlayReason, Instance};
use crate::stage::diagnostics::Fault;
use crate::stage::dispatch::{Callee, Job, Participant};
use crate::stage::events::OwnedBy;
use crate::stage::{ComponentError, Core, State};
use crate::storage::Slot;

impl Core {
    /// Adds a component, and takes it as far as its actor has come.
    pub fn add_component(
        &mut self,
        slot: Slot,
        name: Option<String>,
        value: Box<dyn Instance>,
    ) -> Result<Part, ComponentError> {
        let class = self.state.registry.canonical(value.class());
        if let Some(part) = self.state.listed_twin(slot, class, name.as_deref()) {
            self.take_over(slot, part, value);
            return Ok(part);
        }
        let name = match self.state.admit_component(slot, class, name) {
            Ok(name) => name,
            Err(error) => {
                self.discard(value);
                return Err(error);
            }
        };
        let added_by = match self.state.construction.maker() {
            _ if self.state.actors.record(slot).state == ActorState::Constructing => {
                AddedBy::Construction
            }
            Some(Maker::Construction) => AddedBy::OtherConstruction,
            Some(Maker::Registration) => AddedBy::Registration,
            None => AddedBy::Author,
        };
        if added_by != AddedBy::Construction
            && let Some(giver) = self.state.rerunnable_construction()
        {
            let effect = SideEffect::Component {
                actor: self.id_of(slot),
                name: name.clone(),
            };
            self.state.note_side_effect(giver, effect);
        }
        self.note_actor_change(slot);
        let part = self
            .state
            .actors
            .push_added(slot, name, class, value, added_by)
            .part;
        self.state.schedule_added(slot, part);
        // A straight line or tick loop that is running has planned without it.
        self.state.dispatch.set_pending();
        self.catch_up(slot, part);
        Ok(part)
    }

    /// Cuts every way to reach an added component, and runs its last hooks as soon as it is not
    /// busy. Returns whether it was there.
    pub fn remove_component(&mut self, id: ComponentId) -> bool {
        let Ok(slot) = self.slot_of(id.actor()) else {
            return false;
        };
        let part = id.part();
        if let PartKind::Declared(index) = part.kind() {
            let component = self.state.actors.layout(slot).declared_name(index);
            let actor = self.state.actors.name_of(slot).into_owned();
            self.state
                .fault(Fault::DeclaredComponentKept { component, actor });
            return false;
        }
        if !self.state.actors.set_removed(slot, part) {
            return false;
        }
        self.note_removed_component(slot, part);
        self.note_actor_change(slot);
        self.drop_mail(Participant::Actor(slot), Some(part));
        self.cancel_owned(OwnedBy::AddedComponent(part));
        self.state
            .dispatch
            .post(Callee::part(slot, part), Job::RemoveComponent);
        self.run_waiting_work(Participant::Actor(slot));
        true
    }

    /// Runs the last hooks of a removed component, and hands it to the collector.
    pub(in crate::stage) fn take_component_out(&mut self, callee: Callee) {
        let Participant::Actor(slot) = callee.participant else {
            return;
        };
        for pair in HookPair::ALL.into_iter().rev() {
            self.leave_pair_on_added(slot, callee.part, pair, EndPlayReason::Destroyed);
        }
        let Some(added) = self.state.actors.take_added(slot, callee.part) else {
            return;
        };
        self.state.schedule.forget_added(slot, &added);
        self.state.refresh_tick(slot);
        if let Some(value) = added.value {
            self.state.collector.condemn_loose(value);
        }
    }
}

impl State {
    /// Checks that the actor takes a component now, and chooses the component's name.
    fn admit_component(
        &mut self,
        slot: Slot,
        class: &Class,
        name: Option<String>,
    ) -> Result<String, ComponentError> {
        if self.actors.is_ending(slot) {
            return Err(ComponentError::Ending);
        }
        if !self.may_nest() {
            return Err(ComponentError::TooDeep);
        }
        Ok(self.actors.choose_component_name(slot, class, name)?)
    }
}
