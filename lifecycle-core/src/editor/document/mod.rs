//! The edited level's file and its autosaves.
//!
//! This folder owns what is known about the file on disk. It is the only part of the editor that
//! reads, writes or deletes that file, and the only one that replaces the whole level.

mod autosave;
mod file;
mod fingerprint;
mod following;
mod open;

pub(super) use autosave::Autosave;
pub(super) use file::Document;
pub use file::Force;
pub(super) use following::Following;
