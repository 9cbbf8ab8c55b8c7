//! Running user code: lending its object, counting the depth, and catching its panic.
//!
//! [`enter`](Core::enter) runs one piece of user code. [`returned`](Core::returned) then runs what
//! waited for that object. Every public operation that can run user code ends with
//! [`finish`](Core::finish), which passes a caught panic on.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::instance::HookCall;
use super::mail::Mail;
use super::panics::{Caught, Payload};
use super::unit::{Home, Part, Role, Unit};
use super::{AccessError, Core, Fault, Hook, Instance, Stage};
use crate::storage::{AsErased, Miss};

/// From this depth on, sends, events and destroys queue instead of running at once.
pub(super) const INLINE_DEPTH: u32 = 16;

#[derive(Default)]
pub(super) struct Dispatch {
    /// How many pieces of user code are on the stack.
    pub depth: u32,
    /// Something waits for the running code to return. The one flag that hot paths test.
    pub pending: bool,
    /// How much of the work budget the outermost call has used.
    pub spent: u32,
    pub cut_off: bool,
    pub mail: Mail,
    pub caught: Option<Caught>,
    /// An empty list whose memory a loop over actors may borrow.
    pub spare_list: Vec<u32>,
}

/// The form that the generic shells hand their closures over in.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(&mut dyn Instance, &mut Core);

impl Core {
    /// What the innermost actor or component context stands for.
    #[inline]
    pub(super) fn current(&self) -> Unit {
        Unit::part(self.state.current_slot, self.state.current_part)
    }

    /// Runs user code one level deeper, and catches its panic.
    #[inline]
    pub(super) fn nested<R>(&mut self, code: impl FnOnce(&mut Self) -> R) -> Result<R, Payload> {
        self.state.dispatch.depth += 1;
        let outcome = catch_unwind(AssertUnwindSafe(|| code(self)));
        self.state.dispatch.depth -= 1;
        outcome
    }

    /// Lends `unit` to `code`, which counts as running `hook`.
    #[inline]
    pub(super) fn enter<R>(
        &mut self,
        unit: Unit,
        hook: Hook,
        code: impl FnOnce(&mut dyn Instance, &mut Self) -> R,
    ) -> Result<R, AccessError> {
        let outer = (self.state.current_slot, self.state.current_part);
        if let Home::Actor(slot) = unit.home {
            (self.state.current_slot, self.state.current_part) = (slot, unit.part);
        }
        let watched = self.is_watched();
        if watched {
            self.show_unit(unit, hook);
        }
        let note = self.is_recorded().then(|| self.note_unit(unit, hook));
        let outcome = match (unit.home, unit.part.role()) {
            (Home::Actor(slot), Role::Actor) => {
                self.nested(|core| core.lend::<AsErased, _>(slot, code))
            }
            (Home::Actor(slot), Role::Declared(index)) => {
                self.nested(|core| core.lend_declared(slot, index, code))
            }
            _ => self.lend_boxed(unit, code),
        };
        (self.state.current_slot, self.state.current_part) = outer;
        if let Some(note) = note {
            self.close_unit(note, unit, hook, !matches!(outcome, Ok(Err(_))));
        }
        if watched {
            self.show(None);
        }
        match outcome {
            Ok(lent) => Ok(lent?),
            Err(payload) => {
                self.unit_panicked(unit, hook, payload);
                Err(AccessError::Panicked)
            }
        }
    }

    /// The actor is lent for as long as a declared component is. Its components are in a row of
    /// siblings meanwhile, so that the others stay within reach.
    #[inline]
    fn lend_declared<R>(
        &mut self,
        slot: u32,
        index: usize,
        code: impl FnOnce(&mut dyn Instance, &mut Self) -> R,
    ) -> Result<R, Miss> {
        let lend = |core: &mut Self| core.lend_sibling::<AsErased, _>(slot, index, code);
        if self.siblings().holds(slot) {
            return lend(self);
        }
        self.lend::<AsErased, _>(slot, |actor, core| core.with_siblings_of(actor, slot, lend))?
    }

    /// Runs `scope` with the declared components of `actor` within reach, as those of `slot`.
    #[inline]
    pub(super) fn with_siblings_of<R>(
        &mut self,
        actor: &mut dyn Instance,
        slot: u32,
        scope: impl FnOnce(&mut Self) -> R,
    ) -> R {
        self.suspend_siblings(|core| {
            core.borrow_siblings(
                slot,
                |row| actor.put_components(row),
                |row| scope(row.store()),
            )
        })
    }

    /// Added components and subsystems are lent by taking them out of their place.
    fn lend_boxed<R>(
        &mut self,
        unit: Unit,
        code: impl FnOnce(&mut dyn Instance, &mut Self) -> R,
    ) -> Result<Result<R, Miss>, Payload> {
        let mut value = match self.place_of(unit).map(Option::take) {
            Some(Some(value)) => value,
            Some(None) => return Ok(Err(Miss::Busy)),
            None => return Ok(Err(Miss::Gone)),
        };
        self.state.added.lent.push(unit.home);
        let outcome = self.nested(|core| code(&mut *value, core));
        self.state.added.lent.pop();
        *self
            .place_of(unit)
            .expect("nothing is removed while it is busy") = Some(value);
        outcome.map(Ok)
    }

    fn place_of(&mut self, unit: Unit) -> Option<&mut Option<Box<dyn Instance>>> {
        match unit.home {
            Home::Actor(slot) => Some(&mut self.state.added.get_mut(slot, unit.part)?.value),
            Home::Subsystem(serial) => Some(&mut self.state.subsystems.get_mut(serial)?.value),
            Home::Observer(_) => None,
        }
    }

    /// Runs one hook, and returns its answer.
    pub(super) fn run(&mut self, unit: Unit, step: HookCall) -> Result<bool, AccessError> {
        self.enter(unit, step.hook, |value, core| {
            value.run(step, Stage::of_mut(core))
        })
    }

    /// Runs one hook, and then what waited for it to return.
    #[inline]
    pub(super) fn visit(
        &mut self,
        unit: Unit,
        step: impl Into<HookCall>,
    ) -> Result<bool, AccessError> {
        let answer = self.run(unit, step.into());
        self.returned(unit.home);
        answer
    }

    pub(super) fn enter_with(
        &mut self,
        unit: Unit,
        hook: Hook,
        code: Visitor<'_>,
    ) -> Result<(), AccessError> {
        self.enter(unit, hook, code)
    }

    /// The whole of a `call`, but for passing a panic on.
    pub(super) fn call_with(&mut self, unit: Unit, code: Visitor<'_>) -> Result<(), AccessError> {
        if !self.may_nest() {
            return Err(AccessError::TooDeep);
        }
        let outcome = self.enter_with(unit, Hook::Call, code);
        self.returned(unit.home);
        outcome
    }

    /// The generic shell around [`call_with`](Self::call_with). `code` returns `None` if the
    /// value is not of the class that it expects.
    #[inline]
    pub(super) fn call_unit<R>(
        &mut self,
        unit: Result<Unit, AccessError>,
        code: impl FnOnce(&mut dyn Instance, &mut Self) -> Option<R>,
    ) -> Result<R, AccessError> {
        let (mut code, mut result) = (Some(code), None);
        let outcome = unit.and_then(|unit| {
            self.call_with(unit, &mut |value, core| {
                result = code.take().and_then(|code| code(value, core));
            })
        });
        if code.is_some() {
            self.discard(code);
        }
        self.finish();
        outcome.and_then(|()| result.ok_or(AccessError::Gone))
    }

    /// Whether work that cannot queue may start here.
    #[inline]
    pub(super) fn may_nest(&mut self) -> bool {
        let Dispatch { depth, cut_off, .. } = self.state.dispatch;
        !cut_off && depth < self.state.limits.max_depth && (depth < INLINE_DEPTH || self.charge())
    }

    /// Counts one step against the work budget, and returns whether it is within it.
    pub(super) fn charge(&mut self) -> bool {
        let (dispatch, budget) = (&mut self.state.dispatch, self.state.limits.work_budget);
        dispatch.pending = true;
        if dispatch.spent < budget {
            dispatch.spent += 1;
            return true;
        }
        if !std::mem::replace(&mut dispatch.cut_off, true) {
            self.fault(Fault::Runaway { budget });
        }
        false
    }

    /// Whether `unit` is still in the world, and so gets mail, timers and ticks.
    #[inline]
    pub(super) fn is_present(&self, unit: Unit) -> bool {
        match (unit.home, unit.part.role()) {
            (Home::Actor(slot), Role::Added) => {
                let component = self.state.added.get(slot, unit.part);
                !self.is_marked(slot) && component.is_some_and(|component| !component.removed)
            }
            (Home::Actor(slot), _) => !self.is_marked(slot),
            (Home::Subsystem(serial), _) => self
                .state
                .subsystems
                .get(serial)
                .is_some_and(|entry| !entry.stopping),
            (Home::Observer(slot), _) => self.state.subscriptions.is_active(slot),
        }
    }

    #[inline]
    pub(super) fn is_busy(&self, unit: Unit) -> bool {
        match (unit.home, unit.part.role()) {
            (Home::Actor(slot), Role::Declared(index)) if self.siblings().holds(slot) => {
                self.siblings().get(slot, index).is_err()
            }
            (Home::Actor(slot), Role::Added) => self
                .state
                .added
                .get(slot, unit.part)
                .is_some_and(|added| added.value.is_none()),
            (Home::Actor(slot), _) => self.arena().is_lent(slot),
            (Home::Subsystem(serial), _) => self
                .state
                .subsystems
                .get(serial)
                .is_some_and(|entry| entry.value.is_none()),
            (Home::Observer(slot), _) => self.state.subscriptions.is_running(slot),
        }
    }

    /// Whether the actor or any of its components is busy.
    #[inline]
    pub(super) fn is_cluster_busy(&self, slot: u32) -> bool {
        self.arena().is_lent(slot) || self.state.added.lent.contains(&Home::Actor(slot))
    }

    /// Reads a part of an actor without running anything.
    pub fn part(&self, slot: u32, part: Part) -> Result<&dyn Instance, AccessError> {
        let found = match part.role() {
            Role::Actor => self.arena().erased(slot),
            Role::Declared(index) if self.siblings().holds(slot) => {
                self.siblings().get(slot, index)
            }
            Role::Declared(index) => self.arena().erased(slot).and_then(|actor| {
                let declared = self
                    .class_state(slot)
                    .declared
                    .get(index)
                    .ok_or(Miss::Gone)?;
                let field = actor.component_field(declared.field);
                field
                    .and_then(|field| field.element(declared.element))
                    .ok_or(Miss::Gone)
            }),
            Role::Added => match self.state.added.get(slot, part) {
                Some(added) => added.value.as_deref().ok_or(Miss::Busy),
                None => Err(Miss::Gone),
            },
        };
        Ok(found?)
    }

    /// Changes a part of an actor without running anything.
    pub fn part_mut(&mut self, slot: u32, part: Part) -> Result<&mut dyn Instance, AccessError> {
        let found = match part.role() {
            Role::Actor => self.erased_mut(slot),
            Role::Declared(index) if self.siblings().holds(slot) => self.sibling_mut(slot, index),
            Role::Declared(index) => self
                .erased_mut(slot)
                .and_then(|actor| actor.declared_mut(index).ok_or(Miss::Gone)),
            Role::Added => match self.state.added.get_mut(slot, part) {
                Some(added) => added.value.as_deref_mut().ok_or(Miss::Busy),
                None => Err(Miss::Gone),
            },
        };
        Ok(found?)
    }
}
