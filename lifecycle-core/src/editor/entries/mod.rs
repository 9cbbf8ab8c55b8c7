//! The level as its file will hold it: the text of each archetype, object and actor.
//!
//! After each edit the [`Writer`] changes the text of the entries that the edit has touched, and no
//! other. A save only joins the pieces.
//!
//! This folder owns the entries. It reads the edited world and the tracker, and runs constructors
//! and serde impls. To learn what a prefab holds, it loads that into a hidden level.

mod actors;
mod applying;
#[cfg(feature = "ui")]
mod clipboard;
mod dead_names;
mod entry;
mod extraction;
mod home;
mod instances;
mod naming;
mod opening;
mod overrides;
mod placement;
mod problem;
mod properties;
mod renaming;
mod spelling;
mod table;
mod template;
mod writer;

pub(super) use applying::Applied;
#[cfg(feature = "ui")]
pub(super) use clipboard::Pasted;
pub(super) use entry::{Entry, EntryId};
pub(super) use home::{Instance, Membership};
pub(super) use overrides::all_tags;
pub(super) use table::{Entries, TextChanges};
pub(super) use template::Template;
pub(super) use writer::Writer;
