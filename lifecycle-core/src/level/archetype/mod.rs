//! Archetypes, which are classes with other defaults, and spawning by the name of either.
//!
//! This folder owns the table of each level's archetypes, which `load` fills. It makes actors only
//! through the stage's steps of a spawn.

mod carrier;
mod class_builder;
#[cfg(feature = "editor")]
mod editing;
mod sightings;
mod table;

pub(super) use carrier::Carrier;
pub use class_builder::ClassBuilder;
pub(crate) use table::{Archetype, Preset};
