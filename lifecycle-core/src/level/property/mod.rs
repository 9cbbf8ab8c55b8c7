//! Single properties: finding one by its position or path, and reading or setting it as text.
//!
//! This folder keeps no state. It reads and writes the values of actors, components and objects,
//! and runs their serde impls. The only hook that it runs is `post_property_changed`.
//!
//! To reach a field inside a value, the whole value is written to a tape, and `place` follows the
//! path there. To set the field, the value is read back from a copy of that tape with the new part.

mod by_path;
#[cfg(feature = "ui")]
mod for_forms;
mod holder;
mod names;
mod path;
mod place;
mod steps;
mod text;

pub use by_path::PropertyOps;
#[cfg(feature = "ui")]
pub(crate) use for_forms::{ChangedValue, Names, WrittenValue};
pub(crate) use holder::PropertyHolder;
pub(super) use holder::loose_member_mut;
pub(super) use path::PropertyPath;
pub(crate) use path::bad_value;
#[cfg(feature = "editor")]
pub(crate) use text::named_references;
#[cfg(feature = "engine")]
pub(crate) use text::write_with_names;
pub(super) use text::{NameScope, ParsedValue};
