//! Handles, slots and lending: the only folder with `unsafe`.
//!
//! Everything here is sound by itself. Callers get a safe interface, types are checked with
//! `TypeId` alone, and no answer from a trait impl or a closure is relied on for memory safety.

#[allow(unsafe_code)]
mod arena;
mod chains;
mod handle;
mod key;
#[allow(unsafe_code)]
#[cfg(feature = "engine")]
mod lanes;
#[allow(unsafe_code)]
mod lease;
mod ledger;
#[allow(unsafe_code)]
mod pool;
#[allow(unsafe_code)]
mod shelf;
mod slab;
#[allow(unsafe_code)]
mod static_ref;
#[allow(unsafe_code)]
mod store;
#[cfg(test)]
mod tests;

pub(crate) use arena::{LANES, Miss, NO_SLOT, lane_bit, slots_in};
pub(crate) use chains::Chains;
pub use handle::{ActorId, Gc, Handle};
pub(crate) use key::{Key, LocalKey, WorldId};
#[cfg(feature = "engine")]
pub(crate) use lanes::Lanes;
pub(crate) use lease::Lease;
pub(crate) use pool::Erase;
pub(crate) use slab::Slab;
pub(crate) use static_ref::StaticRef;
pub(crate) use store::{Store, Stretch};
