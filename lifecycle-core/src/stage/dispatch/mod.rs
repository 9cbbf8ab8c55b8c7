//! Running user code: lending its object, counting the depth, queueing what has to wait, and
//! catching panics.
//!
//! It owns [`Dispatch`]. It may borrow values from the arena, the added components and the
//! subsystems, report to `diagnostics/`, and hand waiting work back to `lifecycle/` and `events/`.
//!
//! An operation that runs user code has three steps:
//!
//! 1. [`enter`](super::Core::enter) runs code on an actor, component or subsystem, and
//!    [`run_guarded`](super::Core::run_guarded) runs code that is lent nothing.
//! 2. [`run_waiting_work`](super::Core::run_waiting_work) runs what waited for that object to return.
//! 3. [`finish_operation`](super::Core::finish_operation) ends every public operation, and passes a
//!    caught panic on to its caller.
//!
//! The straight lines of `lifecycle/` and the loops of `tick/` do the first step themselves, for
//! many hooks at once.

mod actor_view;
mod callee;
mod enter;
mod mail;
mod panics;
#[cfg(feature = "engine")]
mod parallel;
mod table;

pub(crate) use actor_view::{ActorView, ComponentAction};
pub(crate) use callee::{Callee, Participant};
pub(crate) use enter::Callback;
pub(crate) use mail::Job;
pub(crate) use panics::{Payload, panic_message};
pub(crate) use table::{Dispatch, INLINE_DEPTH};
