//! The bytes of a saved game: one file that must always load, and many that no world has written.

#[cfg(target_os = "linux")]
mod forged;
mod frozen;
mod mutated;
pub mod sample;
mod voyage;
