//! A level's file together with the files that it imports and places, as one list of things to make.
//!
//! This folder reads those files, checks how they fit together, and says what each name means in
//! each of them. It looks up no class and touches no world, so a worker thread can run it. No entry
//! is copied: every instance of a prefab points at the same ones.

mod content;
mod errors;
mod files;
mod kept;
mod layers;
mod names;
mod order;
mod reader;

pub(crate) use content::ContentRoot;
pub(super) use content::PathError;
pub(super) use kept::KeptFiles;
pub(crate) use layers::{Layer, Site};
pub(crate) use order::Expansion;
