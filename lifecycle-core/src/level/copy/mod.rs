//! Copies of actors and levels: a save that is loaded at once, and never becomes text.
//!
//! This folder owns what a copy carries beside its tape. It writes through `save` and reads through
//! `load`.

mod duplicate;
mod entries;
mod tables;

pub use duplicate::DuplicateError;
pub(crate) use tables::CopyTables;
