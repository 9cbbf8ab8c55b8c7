//! Undo and redo, which compare snapshots of the level instead of recording commands.
//!
//! This folder owns the snapshots and the history. It reads the edited world after each edit, and
//! changes it only to put a snapshot back.

mod history;
mod item_snapshot;
mod level_snapshot;
mod restore;

pub(super) use history::{History, Transaction};
pub(super) use item_snapshot::Identity;
pub(super) use level_snapshot::{ItemId, LevelSnapshot, Tracker};
