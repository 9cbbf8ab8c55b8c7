//! Subsystems: one of each class, made and ended by the world.

use std::any;
use std::any::TypeId;
use std::hash::Hash;

use super::class::{Hook, HookCall, Instance};
use super::diagnostics::{Fault, RecordTarget};
use super::dispatch::{Callee, Participant};
use super::events::OwnedBy;
use super::tick::Frame;
use super::{AccessError, Core, State};
use crate::reflect::{Class, ClassKind, Ordered, SubsystemScope, TickGroup, by_dependency};

/// A subsystem of one world. It is valid until that subsystem stops, and is not used again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SubsystemId(u32);

/// The subsystems that are running in a world.
#[derive(Default)]
pub(crate) struct Subsystems {
    /// By scope, the longest first, and then in the order in which they started.
    entries: Vec<Entry>,
    next_id: SubsystemId,
    /// The subsystems of this scope do not tick here, as another world ticks them.
    scope_ticked_elsewhere: Option<SubsystemScope>,
    /// One that names a tick group has started. Until then, no group looks for any.
    has_grouped: bool,
}

struct Entry {
    id: SubsystemId,
    class: &'static Class,
    /// `None` while it is lent.
    value: Option<Box<dyn Instance>>,
    stopping: bool,
    /// It belongs to another world, which lends it whenever this one runs.
    is_guest: bool,
}

impl Entry {
    fn callee(&self) -> Callee {
        Participant::Subsystem(self.id).into()
    }
}

impl Subsystems {
    pub fn get<S: 'static>(&self) -> Result<&S, AccessError> {
        let value = self.entries[self.position::<S>()?].value.as_deref();
        value.and_then(|it| it.downcast()).ok_or(AccessError::Busy)
    }

    pub fn get_mut<S: 'static>(&mut self) -> Result<&mut S, AccessError> {
        let at = self.position::<S>()?;
        let value = self.entries[at].value.as_deref_mut();
        value
            .and_then(|it| it.downcast_mut())
            .ok_or(AccessError::Busy)
    }

    fn position<S: 'static>(&self) -> Result<usize, AccessError> {
        let found = self.entries.iter().position(|entry| entry.class.is::<S>());
        found.ok_or(AccessError::NoSubsystem(any::type_name::<S>()))
    }

    /// Those that are not lent, in the order of their hooks.
    pub fn values(&self) -> impl Iterator<Item = &dyn Instance> {
        self.entries
            .iter()
            .filter_map(|entry| entry.value.as_deref())
    }

    /// The subsystem of this class, if it is running and not lent.
    pub fn value_mut(&mut self, class: &Class) -> Option<&mut dyn Instance> {
        let entry = self.entries.iter_mut().find(|it| it.class == class)?;
        Some(&mut **entry.value.as_mut()?)
    }

    pub(super) fn callee_of(&self, class: TypeId) -> Option<Callee> {
        self.entries
            .iter()
            .find(|it| it.class.id() == class)
            .map(Entry::callee)
    }

    fn entry(&self, id: SubsystemId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn class_of(&self, id: SubsystemId) -> Option<&'static Class> {
        Some(self.entry(id)?.class)
    }

    /// Whether it has started and is not stopping.
    pub(super) fn is_present(&self, id: SubsystemId) -> bool {
        self.entry(id).is_some_and(|entry| !entry.stopping)
    }

    pub(super) fn is_lent(&self, id: SubsystemId) -> bool {
        self.entry(id).is_some_and(|entry| entry.value.is_none())
    }

    /// Where its value is kept. It is lent by taking it out of there.
    pub fn place_of(&mut self, id: SubsystemId) -> Option<&mut Option<Box<dyn Instance>>> {
        Some(&mut self.entries.iter_mut().find(|entry| entry.id == id)?.value)
    }

    /// Puts it behind the others of its scope.
    fn add(&mut self, class: &'static Class, value: Box<dyn Instance>, is_guest: bool) -> Callee {
        let id = self.next_id;
        self.next_id = SubsystemId(id.0.wrapping_add(1));
        self.has_grouped |= class.tick_group().is_some();
        let at = self
            .entries
            .partition_point(|other| other.class.scope() <= class.scope());
        self.entries.insert(
            at,
            Entry {
                id,
                class,
                value: Some(value),
                stopping: false,
                is_guest,
            },
        );
        self.entries[at].callee()
    }
}

/// For sharing subsystems between worlds.
#[cfg(feature = "engine")]
impl Subsystems {
    /// Takes out the values of one scope. They read as busy until they are put back.
    pub fn take_values(
        &mut self,
        scope: SubsystemScope,
    ) -> impl Iterator<Item = (&'static Class, Box<dyn Instance>)> {
        let entries = self.entries.iter_mut();
        entries
            .filter(move |it| it.class.scope() == Some(scope))
            .filter_map(|it| Some((it.class, it.value.take()?)))
    }

    /// Puts a value in its place. One that this world did not start is a guest, and is not stopped by it.
    pub fn put_value(&mut self, class: &'static Class, value: Box<dyn Instance>) {
        match self.entries.iter_mut().find(|it| it.class == class) {
            Some(entry) => entry.value = Some(value),
            None => _ = self.add(class, value, true),
        }
    }

    /// Leaves the ticks of one scope's subsystems to another world or, with `None`, ticks them all.
    pub fn set_scope_ticked_elsewhere(&mut self, scope: Option<SubsystemScope>) {
        self.scope_ticked_elsewhere = scope;
    }
}

impl State {
    /// The registry's subsystems of one scope, in the order in which they start.
    fn subsystem_order(&mut self, scope: SubsystemScope) -> Vec<&'static Class> {
        let classes = self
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
                    let class = class.name();
                    let other = other.name();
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
}

impl Core {
    /// Starts the registry's subsystems of one scope that are not running.
    pub fn start_subsystems(&mut self, scope: SubsystemScope) {
        for class in self.state.subsystem_order(scope) {
            self.start_subsystem(class);
        }
    }

    /// Starts one subsystem, unless it is running.
    pub fn start_subsystem(&mut self, class: &'static Class) {
        if self.state.subsystems.callee_of(class.id()).is_some() {
            return;
        }
        let saved = self.state.take_resumed_subsystem(class);
        let Some(value) = saved.or_else(|| self.construct_boxed(RecordTarget::Nobody, class))
        else {
            return;
        };
        let callee = self.state.subsystems.add(class, value, false);
        self.state.place_timers_of_subsystem(class);
        if self.run_hook_and_waiting_work(callee, Hook::ShouldCreate) == Ok(true) {
            _ = self.run_hook_and_waiting_work(callee, Hook::Initialize);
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

    fn stop_subsystem(&mut self, class: &'static Class, last_hook: Option<Hook>) {
        let entries = &mut self.state.subsystems.entries;
        let Some(at) = entries.iter().position(|it| it.class == class) else {
            return;
        };
        entries[at].stopping = true;
        let callee = entries[at].callee();
        self.drop_mail(callee.participant, None);
        self.cancel_owned(OwnedBy::Participant(callee.participant));
        if let Some(hook) = last_hook {
            _ = self.run_hook_and_waiting_work(callee, hook);
        }
        let entry = self.state.subsystems.entries.remove(at);
        self.run_recorded(RecordTarget::Nobody, Some(class), Hook::Drop, |_| {
            drop(entry)
        });
    }

    /// Runs `hook` on every subsystem, in order.
    pub(super) fn tell_subsystems(&mut self, hook: Hook) {
        for at in 0..self.state.subsystems.entries.len() {
            _ = self.run_hook_and_waiting_work(self.state.subsystems.entries[at].callee(), hook);
        }
    }

    /// Ticks the subsystems that name `group`, which go before its actors.
    #[inline]
    pub(super) fn tick_subsystems_in(&mut self, group: TickGroup, frame: Frame) {
        if self.state.subsystems.has_grouped {
            self.tick_subsystems(Some(group), frame);
        }
    }

    /// Ticks the subsystems that name this group or, with `None`, those that name none.
    pub fn tick_subsystems(&mut self, group: Option<TickGroup>, frame: Frame) {
        for at in 0..self.state.subsystems.entries.len() {
            let entry = &self.state.subsystems.entries[at];
            if entry.class.tick_group() != group {
                continue;
            }
            let ticks_elsewhere =
                self.state.subsystems.scope_ticked_elsewhere == entry.class.scope();
            let ticks = frame.admits(entry.class) && self.state.schedule.may_tick(entry.class);
            if ticks && !ticks_elsewhere && !self.state.dispatch.is_interrupted() {
                let callee = entry.callee();
                let tick = |core: &mut Self| {
                    _ = core.run_hook_and_waiting_work(callee, HookCall::tick(frame.dt()))
                };
                #[cfg(feature = "ui")]
                if self.state.tick_times.is_some() {
                    self.time_ticks(entry.class, tick);
                    continue;
                }
                tick(self);
            }
        }
    }
}
