//! Subsystems: one of each class, made and ended by the world.

use std::any::{self, TypeId};

use super::clock::Frame;

use super::instance::HookCall;
use super::unit::{Home, Unit};
use super::{
    AccessError, Core, CoreOf, Fault, HasStage, Hook, Instance, Subsystem, SubsystemContext, Whose,
};
use crate::reflect::{Class, ClassKind, Ordered, SubsystemScope, by_dependency};

/// Reaching subsystems. [`SubsystemHooks`](super::SubsystemHooks) has an example.
pub trait SubsystemOps: HasStage {
    /// Reads a subsystem.
    ///
    /// # Errors
    ///
    /// If the world has none of this class, or it is busy.
    #[doc(alias = "GetSubsystem")]
    fn subsystem<S: Subsystem>(&self) -> Result<&S, AccessError> {
        let subsystems = &self.core().state.subsystems;
        let value = subsystems.entries[subsystems.position::<S>()?]
            .value
            .as_deref();
        value
            .and_then(|value| value.downcast())
            .ok_or(AccessError::Busy)
    }

    /// Changes a subsystem.
    ///
    /// # Errors
    ///
    /// As for [`subsystem`](Self::subsystem).
    fn subsystem_mut<S: Subsystem>(&mut self) -> Result<&mut S, AccessError> {
        let subsystems = &mut self.core_mut().state.subsystems;
        let at = subsystems.position::<S>()?;
        let value = subsystems.entries[at].value.as_deref_mut();
        value
            .and_then(|value| value.downcast_mut())
            .ok_or(AccessError::Busy)
    }

    /// Runs `code` on a subsystem, with its context.
    ///
    /// # Errors
    ///
    /// As for [`subsystem`](Self::subsystem) and [`call`](super::CallOps::call).
    fn call_subsystem<S: Subsystem, R>(
        &mut self,
        code: impl FnOnce(&mut S, &mut SubsystemContext<S>) -> R,
    ) -> Result<R, AccessError> {
        let subsystems = &self.core().state.subsystems;
        let unit = subsystems
            .position::<S>()
            .map(|at| subsystems.entries[at].unit());
        self.core_mut().call_typed(unit, code)
    }
}

impl<T: HasStage + ?Sized> SubsystemOps for T {}

#[derive(Default)]
pub(super) struct Subsystems {
    /// In the order in which they started.
    entries: Vec<Entry>,
    next_serial: u32,
    /// Another world ticks the engine subsystems in this frame.
    engine_scope_rests: bool,
}

pub(super) struct Entry {
    serial: u32,
    pub class: &'static Class,
    /// `None` while it is lent.
    pub value: Option<Box<dyn Instance>>,
    pub stopping: bool,
    /// It belongs to another world, which lends it whenever this one runs.
    is_guest: bool,
}

impl Entry {
    fn unit(&self) -> Unit {
        Home::Subsystem(self.serial).into()
    }
}

impl Subsystems {
    pub fn get(&self, serial: u32) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.serial == serial)
    }

    pub fn get_mut(&mut self, serial: u32) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.serial == serial)
    }

    /// Puts it behind the others of its scope.
    fn add(&mut self, class: &'static Class, value: Box<dyn Instance>, is_guest: bool) -> Unit {
        let serial = self.next_serial;
        self.next_serial = serial.wrapping_add(1);
        let at = self
            .entries
            .partition_point(|other| other.class.scope() <= class.scope());
        self.entries.insert(
            at,
            Entry {
                serial,
                class,
                value: Some(value),
                stopping: false,
                is_guest,
            },
        );
        self.entries[at].unit()
    }

    pub fn values(&self) -> impl Iterator<Item = &dyn Instance> {
        self.entries
            .iter()
            .filter_map(|entry| entry.value.as_deref())
    }

    fn position<S: 'static>(&self) -> Result<usize, AccessError> {
        let found = self.entries.iter().position(|entry| entry.class.is::<S>());
        found.ok_or(AccessError::NoSubsystem(any::type_name::<S>()))
    }
}

impl Core {
    pub(super) fn subsystem_unit(&self, class: TypeId) -> Option<Unit> {
        self.state
            .subsystems
            .entries
            .iter()
            .find(|it| it.class.id() == class)
            .map(Entry::unit)
    }

    /// Starts the registry's subsystems of one scope that are not running.
    pub fn start_subsystems(&mut self, scope: SubsystemScope) {
        for class in self.subsystem_order(scope) {
            self.start_subsystem(class);
        }
    }

    fn subsystem_order(&mut self, scope: SubsystemScope) -> Vec<&'static Class> {
        let classes = self
            .state
            .registry
            .iter()
            .filter(|it| it.kind() == ClassKind::Subsystem);
        let classes: Vec<_> = classes
            .filter(|class| class.scope() == Some(scope))
            .collect();
        let mut after = vec![Vec::new(); classes.len()];
        for (class, after) in classes.iter().zip(&mut after) {
            for other in class.after() {
                after.extend(classes.iter().position(|&class| class == other));
                if other.scope() > class.scope() {
                    let (class, other) = (class.name(), other.name());
                    self.fault(Fault::StartAfterShorterScope { class, other });
                }
            }
        }
        let Ordered { order, cycles } = by_dependency(&after);
        for cycle in cycles {
            let classes = cycle.iter().map(|&at| classes[at].name()).collect();
            self.fault(Fault::OrderCycle { classes });
        }
        order.into_iter().map(|at| classes[at]).collect()
    }

    /// Starts one subsystem, unless it is running.
    pub fn start_subsystem(&mut self, class: &'static Class) {
        if self.subsystem_unit(class.id()).is_some() {
            return;
        }
        let Some(value) = self.construct_boxed(Whose::Nobody, class) else {
            return;
        };
        let unit = self.state.subsystems.add(class, value, false);
        if self.visit(unit, Hook::ShouldCreate) == Ok(true) {
            _ = self.visit(unit, Hook::Initialize);
        } else {
            self.stop_subsystem(class, None);
        }
    }

    /// Stops the subsystems of one scope and of all shorter ones, in the reverse of their start.
    pub fn stop_subsystems(&mut self, scope: SubsystemScope) {
        while let Some(last) = self.state.subsystems.entries.last()
            && last.class.scope() >= Some(scope)
            && !last.is_guest
        {
            self.stop_subsystem(last.class, Some(Hook::Deinitialize));
        }
    }

    fn stop_subsystem(&mut self, class: &'static Class, farewell: Option<Hook>) {
        let entries = &mut self.state.subsystems.entries;
        let Some(at) = entries.iter().position(|it| it.class == class) else {
            return;
        };
        entries[at].stopping = true;
        let unit = entries[at].unit();
        self.drop_mail(unit.home, None);
        self.detach(unit.home);
        if let Some(hook) = farewell {
            _ = self.visit(unit, hook);
        }
        let entry = self.state.subsystems.entries.remove(at);
        self.guard_noted(Whose::Nobody, Some(class), Hook::Drop, |_| drop(entry));
    }

    /// Moves the values of the engine subsystems to `other`. Their timers and subscriptions stay
    /// in the world where they were made.
    #[cfg(feature = "engine")]
    pub fn lend_engine_subsystems(&mut self, other: &mut Self) {
        let (from, to) = (&mut self.state.subsystems, &mut other.state.subsystems);
        for entry in from
            .entries
            .iter_mut()
            .take_while(|it| it.class.scope() == Some(SubsystemScope::Engine))
        {
            let Some(value) = entry.value.take() else {
                continue;
            };
            match to.entries.iter_mut().find(|it| it.class == entry.class) {
                Some(place) => place.value = Some(value),
                None => _ = to.add(entry.class, value, true),
            }
        }
    }

    #[cfg(feature = "engine")]
    pub fn set_engine_subsystems_tick(&mut self, tick: bool) {
        self.state.subsystems.engine_scope_rests = !tick;
    }

    pub(super) fn tell_subsystems(&mut self, hook: Hook) {
        for at in 0..self.state.subsystems.entries.len() {
            _ = self.visit(self.state.subsystems.entries[at].unit(), hook);
        }
    }

    pub fn tick_subsystems(&mut self, frame: Frame) {
        for at in 0..self.state.subsystems.entries.len() {
            let entry = &self.state.subsystems.entries[at];
            let rests = self.state.subsystems.engine_scope_rests
                && entry.class.scope() == Some(SubsystemScope::Engine);
            let ticks = frame.admits(entry.class) && self.state.schedule.may_tick(entry.class);
            if ticks && !rests && !self.is_interrupted() {
                _ = self.visit(entry.unit(), HookCall::tick(frame.dt));
            }
        }
    }
}
