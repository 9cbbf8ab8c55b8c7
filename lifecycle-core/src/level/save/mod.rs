//! Writes a level onto a tape, in the form of a level file.
//!
//! This folder decides which actors and objects are written, what references are called, and which
//! values can be left out. It only reads the world, and runs no hook.

mod baseline;
mod defaults;
mod respawned;
mod save_level;
mod save_set;
mod values;
mod writer;

pub use save_level::SaveError;
pub(crate) use save_set::SaveSet;
pub(super) use writer::LevelWriter;
