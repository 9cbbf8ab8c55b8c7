//! Makes actors and objects from the entries of a file or a copy.
//!
//! This folder owns [`Load`], the state of one load. It allocates actors in a hidden level, sets
//! their values, and runs `post_duplicate` and `post_load`. The stage runs every later hook.

mod allocate;
mod classes;
#[cfg(feature = "editor")]
mod for_editor;
mod hooks;
mod post_load;
mod presets;
mod steps;
mod values;
mod versions;

pub(super) use steps::Load;
#[cfg(feature = "editor")]
pub(crate) use {
    for_editor::LoadedLevel,
    hooks::{HookFailure, LoadHookKind},
    versions::Versions,
};
