//! The way in of actors from a saved game, or from a level that has kept its state.

use super::remade::Remade;
use super::transient_slots::{TransientSlot, TransientSlots};
use super::way_in::REGISTER;
use crate::reflect::{Class, SubsystemScope};
use crate::stage::actor::{ActorFlags, ActorState, Part};
use crate::stage::class::Instance;
use crate::stage::events::TimerToResume;
use crate::stage::levels::{LevelIndex, LevelPass};
use crate::stage::tick::PartTick;
use crate::stage::{Core, State};
use crate::storage::{Key, Slot};

/// What a load has read about actors that are still hidden, and what their way in needs.
#[derive(Default)]
pub(crate) struct Resume {
    /// The actors that had been constructed, in order of arrival, each with whether it was playing.
    pub constructed: Vec<(Slot, bool)>,
    pub ticks: Vec<(Slot, Part, PartTick)>,
    pub timers: Vec<TimerToResume>,
    /// The subsystems of the `World` scope, with their saved values, until they start.
    pub subsystems: Vec<Box<dyn Instance>>,
    /// The class of each subsystem that the save has, whatever its scope.
    pub subsystem_classes: Vec<&'static Class>,
    pub(super) remade: Remade,
    pub(super) transient: TransientSlots,
}

impl Resume {
    /// Notes that an `on_register` of `maker` has made this object.
    pub fn add_remade_object(&mut self, maker: Slot, object: Key) {
        self.remade
            .objects
            .entry(maker)
            .or_default()
            .push_back(object);
    }

    /// Sets the withheld slots of the transient actors, which are in order of arrival.
    pub fn set_transient_slots(&mut self, slots: Vec<TransientSlot>) {
        self.transient = TransientSlots::new(slots);
    }
}

impl State {
    /// Whether the innermost running actor is resuming or, if there is none, whether any is.
    pub(in crate::stage) fn is_resuming(&self) -> bool {
        let slot = self.dispatch.current_slot();
        self.resume.is_some()
            && (slot == Slot::NONE || self.actors.record(slot).has(ActorFlags::RESUMING))
    }

    pub(in crate::stage) fn take_resumed_subsystem(
        &mut self,
        class: &Class,
    ) -> Option<Box<dyn Instance>> {
        let saved = &mut self.resume.as_mut()?.subsystems;
        let at = saved.iter().position(|it| it.class() == class)?;
        Some(saved.swap_remove(at))
    }
}

impl Core {
    /// Takes hidden levels into play. All their actors are registered before any is initialized,
    /// and initialized before any begins play. If the first is the persistent level, the subsystems
    /// of the `World` scope start before that.
    pub fn resume_levels(&mut self, levels: &[LevelIndex], mut resume: Resume) {
        let constructed = std::mem::take(&mut resume.constructed);
        let timers = std::mem::take(&mut resume.timers);
        let subsystems = std::mem::take(&mut resume.subsystem_classes);
        for &(slot, was_playing) in &constructed {
            let record = self.state.actors.record_mut(slot);
            record.set(ActorFlags::RESUMING, was_playing);
            record.set(ActorFlags::CONSTRUCTED_IN_FILE, true);
            self.list_remade(slot, &mut resume.remade);
        }
        self.expect_transient_actors(&resume.transient);
        self.state.resume = Some(Box::new(resume));
        self.start_resuming_timers(timers, &subsystems);
        if levels.first() == Some(&self.state.levels.persistent()) {
            self.start_subsystems(SubsystemScope::World);
        }

        levels.iter().for_each(|&level| self.commit_level(level));
        let next_serial = self.state.actors.next_serial();
        let next_component = self.state.actors.next_component();
        for &(slot, _) in &constructed {
            self.register_resumed(slot);
        }
        for &(slot, _) in &constructed {
            self.remove_components_again(slot, next_component);
        }
        self.finish_remaking(next_serial);
        for goal in [LevelPass::Announce, LevelPass::Begin, LevelPass::Playing] {
            for &level in levels {
                while self.state.levels.pass(level) < goal && self.step_level(level) {}
            }
        }

        for &(slot, _) in constructed.iter().filter(|it| it.1) {
            if !self.state.actors.is_ending(slot) {
                self.enable_all_ticks(slot);
            }
        }
        self.finish_resuming_timers(constructed.iter().filter(|it| it.1).map(|it| it.0));
        for &(slot, _) in &constructed {
            self.state
                .actors
                .record_mut(slot)
                .set(ActorFlags::RESUMING, false);
        }
        let Some(mut resume) = self.state.resume.take() else {
            return;
        };
        resume
            .ticks
            .extend(self.finish_transient_slots(std::mem::take(&mut resume.transient)));
        for &(slot, part, tick) in &resume.ticks {
            let is_there = self.state.actors.class_of_part(slot, part).is_some();
            if is_there
                && self.state.actors.record(slot).state == ActorState::Playing
                && !self.state.actors.is_ending(slot)
            {
                self.restore_tick(slot, part, tick);
            }
        }
        self.discard(resume);
    }

    /// Registers the components of an actor that has had its `on_construction` before it was saved.
    pub(super) fn register_resumed(&mut self, slot: Slot) {
        let record = self.state.actors.record(slot);
        if record.state == ActorState::Created
            && record.pairs_started == 0
            && record.end_reason().is_none()
        {
            self.state.actors.set_visible(slot, true);
            self.run_phases(slot, REGISTER);
            self.state
                .actors
                .record_mut(slot)
                .advance(ActorState::Constructed);
        }
    }
}
