//! Finds what an edit has changed, and puts it back, by comparing snapshots.
//!
//! An edit runs user hooks, which may change anything. So after each edit the tracker takes a new
//! snapshot of all that the world has noted as touched, and reports the snapshots that differ.
//!
//! This folder owns the snapshots. It reads the edited world after each edit, and changes it only to
//! put snapshots back. It knows nothing of the level's text.

mod item_snapshot;
mod restore;
mod update;
mod values;

pub(super) use item_snapshot::{Identity, ItemSnapshot};
pub(super) use update::{Change, Changes, ItemId, Tracker, Update, merge};
