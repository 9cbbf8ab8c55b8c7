//! Running several hooks of one actor on a single loan.
//!
//! Lending an actor costs more than most hooks do. So the way in, the way out and the collector keep
//! the loan from one hook to the next, and give it back only before other user code may run. Their
//! code is written once, and compiled for each class so that the hooks are inlined.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::derived::{ComponentField, ComponentVisitor};
use super::instance::Step;
use super::panics::Payload;
use super::record::Record;
use super::state::State;
use super::unit::{Home, Part, Unit};
use super::{AccessError, Actor, Core, Hook, Instance, Stage};
use crate::storage::{Lease, Miss};

/// A value in the form of a closure. Each closure is a type of its own, so the code that takes one
/// is compiled for that value, and a choice among hooks is made by the compiler.
pub(super) trait Fixed<T>: Fn() -> T + Copy {}

impl<T, F: Fn() -> T + Copy> Fixed<T> for F {}

/// An actor with its declared components: of one class, or of any as `dyn Instance`.
pub(super) trait Whole: Instance {
    fn take(lease: &mut Lease<'_, State, dyn Instance, Self>) -> Result<(), Miss>;
    fn erase(&mut self) -> &mut dyn Instance;
    fn count_declared(core: &Core, slot: u32) -> usize;
    fn run_declared(&mut self, core: &mut Core, index: usize, step: impl Fixed<Step>) -> bool;
}

impl Whole for dyn Instance {
    #[inline]
    fn take(lease: &mut Lease<'_, State, dyn Instance, Self>) -> Result<(), Miss> {
        lease.take_erased()
    }

    #[inline]
    fn erase(&mut self) -> &mut dyn Instance {
        self
    }

    #[inline]
    fn count_declared(core: &Core, slot: u32) -> usize {
        core.class_state(slot).declared.len()
    }

    #[inline]
    fn run_declared(&mut self, core: &mut Core, index: usize, step: impl Fixed<Step>) -> bool {
        core.run_part_of(self, index, step())
    }
}

impl<T: Actor> Whole for T {
    #[inline]
    fn take(lease: &mut Lease<'_, State, dyn Instance, Self>) -> Result<(), Miss> {
        lease.take()
    }

    #[inline]
    fn erase(&mut self) -> &mut dyn Instance {
        self
    }

    #[inline]
    fn count_declared(_: &Core, _: u32) -> usize {
        T::__COMPONENTS
    }

    #[inline]
    fn run_declared(&mut self, core: &mut Core, index: usize, step: impl Fixed<Step>) -> bool {
        if T::__COMPONENTS != 1 {
            return core.run_part_of(self, index, step());
        }
        let mut only = OnlyComponent {
            core,
            step,
            answer: true,
        };
        self.__visit_components(&mut only);
        only.answer
    }
}

/// A component without declared siblings needs no shelf, so its hook is inlined too.
struct OnlyComponent<'a, S> {
    core: &'a mut Core,
    step: S,
    answer: bool,
}

impl<'a, S: Fixed<Step>> ComponentVisitor<'a> for OnlyComponent<'_, S> {
    #[inline]
    fn visit<F: ComponentField>(&mut self, field: &'a mut F) {
        if let [component] = field.elements_mut() {
            self.answer = component.run((self.step)(), Stage::of_mut(self.core));
        }
    }
}

/// An actor that may still be lent from its last hook. While it is, the depth and the current slot
/// are those of its hooks.
pub(super) struct Held<'c, V: Whole + ?Sized> {
    lease: Lease<'c, State, dyn Instance, V>,
    /// The current slot and part from before the loan.
    outer: (u32, Part),
    /// Its hooks are outermost, and the heartbeat is to see each.
    watched: bool,
}

impl Core {
    fn run_part_of(&mut self, actor: &mut dyn Instance, index: usize, step: Step) -> bool {
        let run = |component: &mut dyn Instance, core: &mut Self| {
            component.run(step, Stage::of_mut(core))
        };
        self.lend_part_of(actor, self.state.current_slot, index, run)
            .unwrap_or(true)
    }

    /// For steps that are not worth compiling for each class.
    pub(super) fn hold(&mut self, slot: u32) -> Held<'_, dyn Instance> {
        Held::new(self, slot)
    }
}

impl<'c, V: Whole + ?Sized> Held<'c, V> {
    #[inline]
    pub fn new(core: &'c mut Core, slot: u32) -> Self {
        Self {
            lease: Lease::new(core, slot),
            outer: (0, Part::ACTOR),
            watched: false,
        }
    }

    #[inline]
    pub fn slot(&self) -> u32 {
        self.lease.slot()
    }

    /// For bookkeeping. What may run user code takes [`freed`](Self::freed).
    #[inline]
    pub fn core(&mut self) -> &mut Core {
        self.lease.store()
    }

    /// The core, with the actor given back.
    #[inline(never)]
    pub fn freed(&mut self) -> &mut Core {
        if self.lease.is_out() {
            self.lease.give_back();
            let state = &mut self.lease.store().state;
            (state.current_slot, state.current_part) = self.outer;
            state.dispatch.depth -= 1;
            if self.watched {
                self.core().show(None);
            }
        }
        self.core()
    }

    #[inline]
    pub fn is_out(&self) -> bool {
        self.lease.is_out()
    }

    #[inline]
    pub fn record(&mut self) -> &mut Record {
        let slot = self.slot();
        self.core().record_mut(slot)
    }

    #[inline]
    pub fn count_declared(&mut self) -> usize {
        let slot = self.slot();
        V::count_declared(self.core(), slot)
    }

    /// Starts the loan, unless a recorder has to see each hook.
    #[inline(never)]
    fn take(&mut self) {
        let core = self.lease.store();
        self.watched = core.is_watched();
        if !core.is_recorded() && V::take(&mut self.lease).is_ok() {
            let slot = self.slot();
            let state = &mut self.lease.store().state;
            self.outer = (state.current_slot, state.current_part);
            state.current_slot = slot;
            state.dispatch.depth += 1;
        }
    }

    /// Runs `code` as `hook` of `part`. `None` if it has to go through [`Core::enter`] instead.
    #[inline]
    fn enter<R>(
        &mut self,
        part: Part,
        hook: Hook,
        code: impl FnOnce(&mut V, &mut Core) -> R,
    ) -> Option<Result<R, AccessError>> {
        if !self.lease.is_out() {
            self.take();
        }
        let unit = Unit::part(self.slot(), part);
        let (actor, core) = self.lease.parts()?;
        if self.watched {
            core.show_unit(unit, hook);
        }
        core.state.current_part = part;
        let outcome = catch_unwind(AssertUnwindSafe(|| code(actor, core)));
        Some(outcome.map_err(|payload| self.panicked(part, hook, payload)))
    }

    #[cold]
    #[inline(never)]
    fn panicked(&mut self, part: Part, hook: Hook, payload: Payload) -> AccessError {
        let unit = Unit::part(self.slot(), part);
        self.freed().unit_panicked(unit, hook, payload);
        AccessError::Panicked
    }

    /// Runs a hook of the actor.
    #[inline]
    pub fn run(&mut self, step: impl Fixed<Step>) -> Result<bool, AccessError> {
        let run = move |actor: &mut V, core: &mut Core| actor.run(step(), Stage::of_mut(core));
        self.enter(Part::ACTOR, step().hook, run)
            .unwrap_or_else(|| self.run_unheld(Part::ACTOR, step()))
    }

    /// Runs a hook of a declared component.
    #[inline]
    pub fn run_declared(
        &mut self,
        index: usize,
        step: impl Fixed<Step>,
    ) -> Result<bool, AccessError> {
        let part = Part::declared(index);
        let run = move |actor: &mut V, core: &mut Core| actor.run_declared(core, index, step);
        self.enter(part, step().hook, run)
            .unwrap_or_else(|| self.run_unheld(part, step()))
    }

    #[cold]
    #[inline(never)]
    fn run_unheld(&mut self, part: Part, step: Step) -> Result<bool, AccessError> {
        let unit = Unit::part(self.slot(), part);
        self.core().run(unit, step)
    }

    /// Runs a closure of the user's on the actor.
    #[inline]
    pub fn call(
        &mut self,
        hook: Hook,
        code: super::dispatch::Visitor<'_>,
    ) -> Result<(), AccessError> {
        let unit = Unit::actor(self.slot());
        self.enter(Part::ACTOR, hook, |actor, core| code(actor.erase(), core))
            .unwrap_or_else(|| self.core().enter_with(unit, hook, code))
    }

    /// Runs what has been waiting for the actor.
    #[inline]
    pub fn returned(&mut self) {
        if self.core().state.dispatch.pending {
            self.settle();
        }
    }

    #[cold]
    #[inline(never)]
    fn settle(&mut self) {
        let home = Home::Actor(self.slot());
        self.freed().returned(home);
    }

    /// Emits a built-in event from the actor. It is made only if someone may be listening.
    #[inline]
    pub fn announce<E: Send + Sync + 'static>(&mut self, event: fn(&Core, u32) -> E) {
        let slot = self.slot();
        if self.core().may_be_heard::<E>(slot) {
            self.freed().announce(slot, event);
        }
    }
}

impl<V: Whole + ?Sized> Drop for Held<'_, V> {
    #[inline]
    fn drop(&mut self) {
        self.freed();
    }
}
