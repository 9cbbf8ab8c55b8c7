//! Makes actors and objects from the entries of a file or a copy.
//!
//! This folder owns [`Load`], the state of one load. It allocates actors in a hidden level, sets
//! their values, and runs `post_duplicate` and `post_load`. The stage runs every later hook.

mod allocate;
mod post_load;
mod steps;
mod values;

pub(super) use steps::{Load, LoadItem};
