//! Which actors are in which level, how far each level has come, and how levels go down.
//!
//! It owns [`Levels`], and may read [`Actors`](super::actor::Actors). Only `ending.rs` and
//! `maps.rs` do more: they move and rename actors, and cause hooks to run by way of `lifecycle/`,
//! the subsystems and the collector.

mod contents;
mod ending;
mod maps;
mod progress;
mod saved;
mod table;

pub(crate) use progress::LevelPass;
pub(crate) use saved::LevelsState;
pub use table::LevelId;
pub(crate) use table::{LevelIndex, Levels};
