//! What becomes of a panic in user code.
//!
//! No panic unwinds through the framework. Each is caught where the user code was called, the
//! operation puts the world in order, and only then does a propagated panic go on to its caller.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::callee::{Callee, Participant};
use crate::reflect::Class;
use crate::stage::actor::ActorFlags;
use crate::stage::class::{EndPlayReason, Hook, Instance};
use crate::stage::diagnostics::{Fault, RecordTarget};
use crate::stage::{Core, PanicPolicy, State};
use crate::storage::Slot;

/// The value that a panic carries.
pub(crate) type Payload = Box<dyn Any + Send>;

/// A panic on its way to the caller of the operation that is running at `depth`.
pub(crate) struct CaughtPanic {
    payload: Payload,
    pub(super) depth: u32,
}

impl Core {
    /// As [`run_guarded`](Self::run_guarded), for code that a recorder is to see.
    #[inline]
    pub fn run_recorded<R>(
        &mut self,
        target: RecordTarget<'_>,
        class: Option<&'static Class>,
        hook: Hook,
        code: impl FnOnce(&mut Self) -> R,
    ) -> Option<R> {
        let _record = self.state.open_record(target, class, hook);
        self.run_guarded(class, hook, code)
    }

    /// Runs user code that is lent nothing by the framework. `None` if it panicked.
    #[inline]
    pub fn run_guarded<R>(
        &mut self,
        class: Option<&'static Class>,
        hook: Hook,
        code: impl FnOnce(&mut Self) -> R,
    ) -> Option<R> {
        self.catch_nested(code)
            .map_err(|payload| self.state.report_panic(class, None, hook, payload))
            .ok()
    }

    /// Runs the constructor of a class that has no pool. `None` if it panicked.
    pub fn construct_boxed(
        &mut self,
        target: RecordTarget<'_>,
        class: &'static Class,
    ) -> Option<Box<dyn Instance>> {
        self.run_recorded(target, Some(class), Hook::Constructor, |core| {
            core.state.class_defaults.instantiate(class)
        })
    }

    /// Drops a value that may hold something of the user's.
    #[inline]
    pub fn discard<T>(&mut self, value: T) {
        self.run_guarded(None, Hook::Drop, |_| drop(value));
    }

    /// Ends a public operation that will not run the closure it was given.
    pub(in crate::stage) fn refuse<T>(&mut self, closure: T) {
        self.discard(closure);
        self.finish_operation();
    }

    /// Reports a panic of `callee`. Under `PanicPolicy::Isolate` its actor starts to end.
    #[cold]
    pub(in crate::stage) fn callee_panicked(
        &mut self,
        callee: Callee,
        hook: Hook,
        payload: Payload,
    ) {
        let class = self.state.class_of_callee(callee);
        let actor = self.state.actor_name_of(callee);
        self.state.report_panic(class, actor, hook, payload);
        if let (Participant::Actor(slot), PanicPolicy::Isolate) =
            (callee.participant, self.state.policy)
        {
            self.end_after_panic(slot);
        }
    }

    /// Starts to end an actor that a panic has left in an unknown state. Its way out runs later.
    pub(in crate::stage) fn end_after_panic(&mut self, slot: Slot) {
        self.state
            .actors
            .record_mut(slot)
            .set(ActorFlags::PANICKED, true);
        if !self.state.actors.is_ending(slot) {
            self.start_ending(slot, EndPlayReason::Destroyed);
            self.state.dispatch.pending = true;
        }
    }

    /// Ends a public operation: runs what is still queued, and passes on a panic that it caught.
    #[inline]
    pub fn finish_operation(&mut self) {
        if self.state.dispatch.pending {
            self.finish_pending();
        }
    }

    /// Runs what is still queued, and keeps a panic for [`finish_operation`](Self::finish_operation).
    pub fn finish_waiting_work(&mut self) {
        let caught = self.state.dispatch.swap_caught(None);
        self.run_postponed_work();
        self.state.restore_earlier_panic(caught);
    }

    #[cold]
    fn finish_pending(&mut self) {
        self.run_postponed_work();
        if self.state.dispatch.is_interrupted()
            && let Some(caught) = self.state.dispatch.caught.take()
        {
            self.run_postponed_work();
            resume_unwind(caught.payload);
        }
    }
}

impl State {
    /// Puts back a panic that was set aside. One that has been caught since becomes a fault.
    pub fn restore_earlier_panic(&mut self, earlier: Option<CaughtPanic>) {
        if earlier.is_some()
            && let Some(later) = self.dispatch.swap_caught(earlier)
        {
            self.report_panic(None, None, Hook::Call, later.payload);
        }
    }

    /// Keeps a caught panic for `finish_operation` to resume or, if it may not propagate, logs a
    /// fault.
    #[cold]
    pub fn report_panic(
        &mut self,
        class: Option<&'static Class>,
        actor: Option<String>,
        hook: Hook,
        payload: Payload,
    ) {
        let dispatch = &mut self.dispatch;
        // Only one panic can reach the caller, and none may start while another unwinds.
        let propagate = self.policy == PanicPolicy::Propagate
            && dispatch.caught.is_none()
            && !std::thread::panicking();
        if propagate {
            dispatch.caught = Some(CaughtPanic {
                payload,
                depth: dispatch.depth,
            });
            dispatch.pending = true;
            return;
        }
        let message = panic_message(payload);
        self.fault(Fault::Panicked {
            class: class.map(Class::name),
            actor,
            hook,
            message,
        });
    }
}

/// The text of a panic. It drops the payload, and does not panic itself.
pub(crate) fn panic_message(payload: Payload) -> String {
    let text = payload.downcast_ref::<&str>().copied();
    let text = text.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
    let message = text.unwrap_or("(a value that is not text)").to_owned();
    // A payload's own drop can panic, with a payload that does the same. One that never stops leaks.
    let drop_it = |payload| catch_unwind(AssertUnwindSafe(|| drop(payload))).err();
    std::mem::forget((0..8).try_fold(payload, |payload, _| drop_it(payload)));
    message
}
