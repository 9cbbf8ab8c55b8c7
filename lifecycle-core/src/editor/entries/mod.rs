//! The level as its file will hold it: the text of each archetype, object and actor.
//!
//! After each edit the [`Writer`] changes the text of the entries that the edit has touched, and no
//! other. A save only joins the pieces.
//!
//! This folder owns the entries. It reads the edited world and the tracker, and runs constructors
//! and serde impls, but no hook.

mod actors;
mod naming;
mod opening;
mod placement;
mod problem;
mod properties;
mod renaming;
mod spelling;
mod table;
mod writer;

pub(super) use table::{Entries, Entry, EntryId, TextChanges};
pub(super) use writer::Writer;
