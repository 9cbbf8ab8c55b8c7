//! Single properties: finding one by its position or path, and reading or setting it as text.
//!
//! This folder keeps no state. It reads and writes the values of actors, components and objects,
//! and runs their serde impls but none of their hooks.

pub(super) mod body;
mod by_path;

pub use by_path::PropertyOps;
pub(super) use by_path::{bad_value, find_field};
