//! The edits of the level, and their undo and redo.
//!
//! Each edit is a [`Transaction`](transaction::Transaction): it changes the world, the tracker finds
//! what has changed, and the writer brings the text up to date. This folder owns the history, whose
//! steps hold both kinds of change.

mod actors;
#[cfg(feature = "ui")]
mod attempt;
#[cfg(feature = "ui")]
mod clipboard;
mod components;
mod definitions;
mod file_change;
mod history;
#[cfg(feature = "ui")]
mod inspection;
mod instances;
mod labels;
mod loading;
mod overrides;
mod placement;
mod properties;
mod target;
mod transaction;
mod undo;

pub(super) use history::History;
pub use target::EditTarget;
