//! The work that the benchmarks measure, as lifecycle does it and as a `Vec` does.
//!
//! `instructions` counts this work under callgrind. `peers` times it beside Bevy and hecs.

mod entrant;
mod game;
pub mod rows;

pub use entrant::{Entrant, Meter};
pub use game::{DT, Game};
