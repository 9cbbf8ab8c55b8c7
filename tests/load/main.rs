//! Large worlds, long runs and oversized input.
//!
//! The sizes are small by default. This runs the full ones, and prints what it measures:
//!
//! ```sh
//! LIFECYCLE_LOAD=full cargo test --release --test load -- --include-ignored --nocapture
//! ```

mod churn;
mod crowds;
#[cfg(target_os = "linux")]
mod oversized;
mod wide;

use lifecycle_core::prelude::*;

fn size(quick: usize, full: usize) -> usize {
    match std::env::var_os("LIFECYCLE_LOAD") {
        None => quick,
        Some(value) if value == "full" => full,
        Some(value) => panic!("LIFECYCLE_LOAD is {value:?}; set it to `full`, or unset it"),
    }
}

fn playing() -> World {
    let mut world = World::new();
    world.begin_play();
    world
}
