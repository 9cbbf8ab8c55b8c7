//! What becomes of a panic in user code.
//!
//! No panic unwinds through the framework. Each is caught where the user code was called, the
//! operation puts the world in order, and only then does a propagated panic go on to its caller.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::record::Flag;
use super::unit::{Home, Unit};
use super::{Core, EndPlayReason, Fault, Hook, PanicPolicy, Whose};
use crate::reflect::Class;

pub(crate) type Payload = Box<dyn Any + Send>;

/// A panic on its way to the caller of the operation that is running at `depth`.
pub(crate) struct Caught {
    payload: Payload,
    pub depth: u32,
}

impl Core {
    /// [`guard`](Self::guard) for what a recorder is to see.
    #[inline]
    pub fn guard_noted<R>(
        &mut self,
        whose: Whose<'_>,
        class: Option<&'static Class>,
        hook: Hook,
        code: impl FnOnce(&mut Self) -> R,
    ) -> Option<R> {
        let _note = self.note(whose, class, hook);
        self.guard(class, hook, code)
    }

    /// Runs user code that is lent nothing by the framework. `None` if it panicked.
    #[inline]
    pub fn guard<R>(
        &mut self,
        class: Option<&'static Class>,
        hook: Hook,
        code: impl FnOnce(&mut Self) -> R,
    ) -> Option<R> {
        self.nested(code)
            .map_err(|payload| self.report_panic(class, None, hook, payload))
            .ok()
    }

    /// Drops a value that may hold something of the user's.
    #[inline]
    pub fn discard<T>(&mut self, value: T) {
        self.guard(None, Hook::Drop, |_| drop(value));
    }

    /// Ends a public operation that will not run the closure it was given.
    pub fn refuse<T>(&mut self, closure: T) {
        self.discard(closure);
        self.finish();
    }

    /// Swaps the panic that is on its way to a caller, so that unrelated operations can run.
    pub fn swap_caught(&mut self, caught: Option<Caught>) -> Option<Caught> {
        self.state.dispatch.pending |= caught.is_some();
        std::mem::replace(&mut self.state.dispatch.caught, caught)
    }

    #[cold]
    pub(super) fn unit_panicked(&mut self, unit: Unit, hook: Hook, payload: Payload) {
        let (class, actor) = (self.class_of_unit(unit), self.actor_name_of(unit));
        self.report_panic(class, actor, hook, payload);
        if let (Home::Actor(slot), PanicPolicy::Isolate) = (unit.home, self.state.policy) {
            self.fail(slot);
        }
    }

    /// Marks an actor that a panic has left in an unknown state.
    pub(super) fn fail(&mut self, slot: u32) {
        self.record_mut(slot).set(Flag::Panicked, true);
        if !self.is_marked(slot) {
            self.mark(slot, EndPlayReason::Destroyed);
            self.state.dispatch.pending = true;
        }
    }

    #[cold]
    pub(crate) fn report_panic(
        &mut self,
        class: Option<&'static Class>,
        actor: Option<String>,
        hook: Hook,
        payload: Payload,
    ) {
        let dispatch = &mut self.state.dispatch;
        // Only one panic can reach the caller, and none may start while another unwinds.
        let propagate = self.state.policy == PanicPolicy::Propagate
            && dispatch.caught.is_none()
            && !std::thread::panicking();
        if propagate {
            dispatch.caught = Some(Caught {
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

    /// Whether a panic is waiting to reach the caller of the running operation, which then skips
    /// the work that it is free to skip.
    #[inline]
    pub fn is_interrupted(&self) -> bool {
        let dispatch = &self.state.dispatch;
        dispatch
            .caught
            .as_ref()
            .is_some_and(|caught| dispatch.depth <= caught.depth)
    }

    /// Ends a public operation: runs what is still queued, and passes on a panic that it caught.
    #[inline]
    pub fn finish(&mut self) {
        if self.state.dispatch.pending {
            self.finish_pending();
        }
    }

    #[cold]
    fn finish_pending(&mut self) {
        self.drain();
        if self.is_interrupted()
            && let Some(caught) = self.state.dispatch.caught.take()
        {
            self.drain();
            resume_unwind(caught.payload);
        }
    }
}

pub(crate) fn panic_message(payload: Payload) -> String {
    let text = payload.downcast_ref::<&str>().copied();
    let text = text.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
    let message = text.unwrap_or("(a value that is not text)").to_owned();
    // A payload's own drop can panic, with a payload that does the same. One that never stops leaks.
    let drop_it = |payload| catch_unwind(AssertUnwindSafe(|| drop(payload))).err();
    std::mem::forget((0..8).try_fold(payload, |payload, _| drop_it(payload)));
    message
}
