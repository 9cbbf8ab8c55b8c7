//! What the fuzz targets share: classes with every shape of property, and the round trips.
//!
//! libFuzzer ends the run at any panic, also at one that the engine would catch.

pub mod classes;
pub mod project;
pub mod round_trip;
