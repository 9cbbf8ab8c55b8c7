//! What the machine does to a program: kills, full disks, locked folders and damaged files.
//!
//! `LIFECYCLE_KILLS=200` sets how many processes each test of `kills` kills. A render thread that
//! panics is in `tests/engine/render.rs`.

#[cfg(unix)]
mod child;
#[cfg(unix)]
mod disks;
#[cfg(unix)]
mod kills;
mod streaming;
mod support;
