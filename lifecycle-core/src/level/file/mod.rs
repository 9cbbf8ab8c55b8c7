//! A level file as a value: its text, its tape, and the outline of its entries.
//!
//! This folder owns the syntax, keys and limits of the format, and the errors that point into a
//! file. It knows no class and touches no world.

mod level_file;
mod outline;
mod problems;
mod source;
mod view;

pub use level_file::LevelFile;
pub(crate) use outline::{Entry, EntryKind, Outline};
pub(super) use problems::{Problems, problem};
pub(super) use view::FileView;
