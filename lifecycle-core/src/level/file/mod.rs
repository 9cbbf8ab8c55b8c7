//! A level file as a value: its text, its tape, and the outline of its entries.
//!
//! This folder owns the syntax, keys and limits of the format, and the errors that point into a
//! file. It looks up no class and touches no world.

mod disk;
mod entry;
mod instance;
mod labels;
mod level_file;
mod outline;
mod problems;
mod source;
mod view;

pub(in crate::level) use disk::replace_file;
#[cfg(feature = "engine")]
pub(crate) use disk::with_level_extension;
pub(crate) use disk::{find_level_file, write_file};
#[cfg(feature = "editor")]
pub(crate) use entry::has_key_of_format_2;
pub(crate) use entry::{Entry, EntryForm, EntryKind, KeyedEntry};
pub(super) use instance::InstanceEntry;
pub(super) use level_file::KeptFile;
pub use level_file::LevelFile;
pub(crate) use outline::Outline;
pub(super) use problems::{Problems, placed, problem};
pub(super) use view::FileView;
