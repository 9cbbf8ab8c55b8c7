//! Single properties: finding one by its position or path, and reading or setting it as text.
//!
//! This folder keeps no state. It reads and writes the values of actors, components and objects,
//! and runs their serde impls but none of their hooks.

mod by_path;
mod holder;

pub use by_path::PropertyOps;
pub(super) use by_path::{bad_value, find_field};
pub(crate) use holder::PropertyHolder;
pub(super) use holder::loose_member_mut;
