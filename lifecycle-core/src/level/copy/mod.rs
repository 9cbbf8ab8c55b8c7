//! Copies of actors and levels: a save that is loaded at once, and never becomes text.
//!
//! This folder owns what a copy carries beside its tape. It writes through `save` and reads through
//! `load`.

mod duplicate;
mod replica;

pub(crate) use duplicate::CopyTables;
pub use duplicate::DuplicateError;
