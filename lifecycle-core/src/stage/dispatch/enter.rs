//! Running one piece of user code: lending its object, counting the depth, and catching its panic.

use std::any::TypeId;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::callee::{Callee, Participant};
use super::panics::Payload;
use crate::stage::actor::PartKind;
use crate::stage::class::{Hook, HookCall, Instance, Typed};
use crate::stage::diagnostics::Fault;
use crate::stage::{AccessError, Core, Stage};
use crate::storage::{AsErased, Miss, Slot};

/// A closure of the user's behind a reference, so that the code which runs it is compiled once.
pub(crate) type Callback<'a> = &'a mut dyn FnMut(&mut dyn Instance, &mut Core);

impl Core {
    /// Runs user code one level deeper, and catches its panic.
    #[inline]
    pub(in crate::stage) fn catch_nested<R>(
        &mut self,
        code: impl FnOnce(&mut Self) -> R,
    ) -> Result<R, Payload> {
        self.state.dispatch.depth += 1;
        let outcome = catch_unwind(AssertUnwindSafe(|| code(self)));
        self.state.dispatch.depth -= 1;
        outcome
    }

    /// Lends `callee` to `code`, which counts as running `hook`.
    #[inline]
    pub(in crate::stage) fn enter<R>(
        &mut self,
        callee: Callee,
        hook: Hook,
        code: impl FnOnce(&mut dyn Instance, &mut Self) -> R,
    ) -> Result<R, AccessError> {
        let outer = (
            self.state.dispatch.current_slot,
            self.state.dispatch.current_part,
        );
        if let Participant::Actor(slot) = callee.participant {
            (
                self.state.dispatch.current_slot,
                self.state.dispatch.current_part,
            ) = (slot, callee.part);
        }
        if let Participant::Actor(slot) = callee.participant {
            self.note_actor_change(slot);
        }
        let watched = self.state.is_watched();
        if watched {
            self.state.show_callee(callee, hook);
        }
        let record = match self.state.recorders.is_recording() {
            true => self.state.open_callee_record(callee, hook),
            false => None,
        };
        let outcome = match (callee.participant, callee.part.kind()) {
            (Participant::Actor(slot), PartKind::Actor) => {
                self.catch_nested(|core| core.lend::<AsErased, _>(slot, code))
            }
            (Participant::Actor(slot), PartKind::Declared(index)) => {
                self.catch_nested(|core| core.lend_declared(slot, index, code))
            }
            _ => self.lend_boxed(callee, code),
        };
        (
            self.state.dispatch.current_slot,
            self.state.dispatch.current_part,
        ) = outer;
        if let Some(record) = record {
            self.state
                .close_callee_record(record, callee, hook, !matches!(outcome, Ok(Err(_))));
        }
        if watched {
            self.state.watch.show(None);
        }
        match outcome {
            Ok(lent) => Ok(lent?),
            Err(payload) => {
                self.callee_panicked(callee, hook, payload);
                Err(AccessError::Panicked)
            }
        }
    }

    /// The actor is lent for as long as a declared component is. Its components are in a row of
    /// siblings meanwhile, so that the others stay within reach.
    #[inline]
    fn lend_declared<R>(
        &mut self,
        slot: Slot,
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
    pub(in crate::stage) fn with_siblings_of<R>(
        &mut self,
        actor: &mut dyn Instance,
        slot: Slot,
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
        callee: Callee,
        code: impl FnOnce(&mut dyn Instance, &mut Self) -> R,
    ) -> Result<Result<R, Miss>, Payload> {
        let mut value = match self.place_of(callee).map(Option::take) {
            Some(Some(value)) => value,
            Some(None) => return Ok(Err(Miss::Busy)),
            None => return Ok(Err(Miss::Gone)),
        };
        self.state.dispatch.box_lent(callee.participant);
        let outcome = self.catch_nested(|core| code(&mut *value, core));
        self.state.dispatch.box_returned();
        *self
            .place_of(callee)
            .expect("nothing is removed while it is busy") = Some(value);
        outcome.map(Ok)
    }

    /// Where an added component or a subsystem keeps its box. The place is empty while it is lent.
    pub fn place_of(&mut self, callee: Callee) -> Option<&mut Option<Box<dyn Instance>>> {
        match callee.participant {
            Participant::Actor(slot) => {
                Some(&mut self.state.actors.added_mut(slot, callee.part)?.value)
            }
            Participant::Subsystem(id) => self.state.subsystems.place_of(id),
            Participant::Observer(_) => None,
        }
    }

    /// Runs one hook, and returns its answer.
    pub(in crate::stage) fn run_hook(
        &mut self,
        callee: Callee,
        call: HookCall,
    ) -> Result<bool, AccessError> {
        self.enter(callee, call.hook(), |value, core| {
            value.run(call, Stage::of_mut(core))
        })
    }

    /// Runs one hook, and then what waited for it to return.
    #[inline]
    pub(in crate::stage) fn run_hook_and_waiting_work(
        &mut self,
        callee: Callee,
        call: impl Into<HookCall>,
    ) -> Result<bool, AccessError> {
        let answer = self.run_hook(callee, call.into());
        self.run_waiting_work(callee.participant);
        answer
    }

    /// [`enter`](Self::enter) without type parameters, so that its callers share one copy.
    pub(in crate::stage) fn enter_with(
        &mut self,
        callee: Callee,
        hook: Hook,
        code: Callback<'_>,
    ) -> Result<(), AccessError> {
        self.enter(callee, hook, code)
    }

    /// Runs a `call`, and then the work that waited for it. The caller finishes the operation.
    fn call_with(&mut self, callee: Callee, code: Callback<'_>) -> Result<(), AccessError> {
        if !self.state.may_nest() {
            return Err(AccessError::TooDeep);
        }
        let outcome = self.enter_with(callee, Hook::Call, code);
        self.run_waiting_work(callee.participant);
        outcome
    }

    /// A whole `call`: wraps [`call_with`](Self::call_with) for an `FnOnce` that has a result.
    /// `code` returns `None` if the value is not of the class that it expects.
    #[inline]
    pub(in crate::stage) fn call_once<R>(
        &mut self,
        callee: Result<Callee, AccessError>,
        code: impl FnOnce(&mut dyn Instance, &mut Self) -> Option<R>,
    ) -> Result<R, AccessError> {
        let mut code = Some(code);
        let mut result = None;
        let outcome = callee.and_then(|callee| {
            self.call_with(callee, &mut |value, core| {
                result = code.take().and_then(|code| code(value, core));
            })
        });
        if code.is_some() {
            self.discard(code);
        }
        self.finish_operation();
        outcome.and_then(|()| result.ok_or(AccessError::Gone))
    }

    /// A `call` of a callee whose class is known, with that class's context.
    #[inline]
    pub(in crate::stage) fn call_typed<X: Typed + ?Sized, R>(
        &mut self,
        callee: Result<Callee, AccessError>,
        code: impl FnOnce(&mut X::This, &mut X) -> R,
    ) -> Result<R, AccessError> {
        self.call_once(callee, |value: &mut dyn Instance, core| {
            Some(code(value.downcast_mut()?, X::__view(Stage::of_mut(core))))
        })
    }

    /// One call of a `for_each`. Returns whether the loop goes on.
    pub(in crate::stage) fn call_one_of_many(
        &mut self,
        callee: Callee,
        code: Callback<'_>,
    ) -> bool {
        let too_deep = self.call_with(callee, code) == Err(AccessError::TooDeep);
        // A cut-off has had its own fault.
        if too_deep && !self.state.dispatch.cut_off {
            self.state.fault(Fault::ForEachTooDeep);
        }
        !too_deep && !self.state.dispatch.is_interrupted()
    }

    /// A whole `for_each`: calls `code` on each visible actor of `class` that exists at the start.
    pub(in crate::stage) fn for_each_of(&mut self, class: TypeId, code: Callback<'_>) {
        let Some(pool) = self.state.classes.pool_of(class) else {
            return;
        };
        let serial_limit = self.state.actors.next_serial();
        'all: for ordinal in 0..self.arena().blocks_of(pool).len() {
            let block = self.arena().blocks_of(pool)[ordinal];
            for slot in block.slots(self.state.actors.visible_in(block)) {
                let wanted = self.state.actors.is_visible(slot)
                    && self.state.actors.record(slot).serial() < serial_limit;
                if wanted && !self.call_one_of_many(Callee::actor(slot), code) {
                    break 'all;
                }
            }
        }
        self.finish_operation();
    }
}
