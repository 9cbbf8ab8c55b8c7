//! Makes actors and objects from the entries of a file, with its imports and prefabs, or of a copy.
//!
//! This folder owns [`Load`], the state of one load. It allocates actors in a hidden level, sets
//! their values, and runs `post_duplicate` and `post_load`. The stage runs every later hook.

mod allocate;
mod attributes;
mod classes;
#[cfg(feature = "editor")]
mod for_editor;
mod hooks;
mod joining;
mod migration;
mod post_load;
mod presets;
mod reloading;
mod shared_objects;
mod steps;
mod values;
mod versions;

#[cfg(feature = "editor")]
pub(crate) use for_editor::{Imported, LoadedBeside, LoadedEntry, LoadedLevel, LoadedMember};
pub(crate) use hooks::{HookFailure, LoadHookKind};
pub(super) use joining::SpawnedRoot;
pub(super) use reloading::{Described, DescribedValue, Role};
pub(super) use steps::Load;
pub(crate) use versions::Versions;
