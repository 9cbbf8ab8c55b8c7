//! Handles, slots and lending: the only folder with `unsafe`.
//!
//! It owns the actors' values, and the generic tables that later folders build on. It imports no other
//! folder, and knows nothing of hooks.
//!
//! Everything here is sound by itself. Callers get a safe interface, types are checked with
//! `TypeId` alone, and no answer from a trait impl or a closure is relied on for memory safety.

#[allow(unsafe_code)]
mod arena;
mod chains;
mod finally;
mod handle;
mod index;
mod key;
#[allow(unsafe_code)]
#[cfg(feature = "engine")]
mod lanes;
mod layout;
mod ledger;
mod pages;
#[allow(unsafe_code)]
mod pool;
#[allow(unsafe_code)]
mod rows;
#[allow(unsafe_code)]
mod siblings;
mod slab;
#[allow(unsafe_code)]
mod static_ref;
#[allow(unsafe_code)]
mod store;
#[cfg(test)]
mod tests;
#[allow(unsafe_code)]
mod view;

pub(crate) use arena::{LANES, Miss};
pub(crate) use chains::Chains;
pub use handle::{ActorId, Gc, Handle};
pub use index::Slot;
pub(crate) use index::{BlockIndex, PoolIndex, TableIndex, index_type};
pub(crate) use key::{Key, LocalKey, WorldId};
#[cfg(feature = "engine")]
pub(crate) use lanes::Lanes;
pub(crate) use pages::Pages;
pub(crate) use pool::{Erase, MOST_BLOCKS};
pub(crate) use rows::{CheckedRows, Rows, grow_column};
pub(crate) use siblings::OpenRow;
pub use siblings::RowFiller;
pub(crate) use slab::{Slab, SlabLayout};
pub(crate) use static_ref::StaticRef;
pub(crate) use store::{SlotRun, Store};
pub(crate) use view::{AsErased, AsType, View};
