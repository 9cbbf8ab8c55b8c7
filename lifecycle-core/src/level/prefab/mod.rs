//! Instances of prefabs: the class of their roots, and spawning one while the world runs.
//!
//! This folder owns the prefabs that a world has read for spawns. `expansion` reads the files, and
//! `load` makes the actors.

mod root;
mod spawn;

pub(crate) use root::PrefabRoot;
pub use spawn::{Prefab, PrefabError};
