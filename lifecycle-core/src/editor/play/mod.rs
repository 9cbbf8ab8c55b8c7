//! Play-in-editor: worlds that play a copy of the level.
//!
//! This folder owns the list of play worlds, which it adds to the engine and removes again. It only
//! reads the edited world.

mod copy;
mod worlds;

pub use worlds::Play;
pub(super) use worlds::Plays;
