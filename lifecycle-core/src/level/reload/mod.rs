//! Applies a change of a level's files to the running level.
//!
//! This folder owns each level's *baseline*: the files that it was made from, and the actor or object
//! that each of their items became. A reload compares the baseline with the new files, and never with
//! the world, which is how it leaves alone what play has changed.
//!
//! | File | Step |
//! |---|---|
//! | `matching` | Pairs the new items with the old ones |
//! | `plan` | Decides what becomes of each, and finds the entries that differ |
//! | `prepare` | Loads those from both versions. This is the last step that can fail. |
//! | `steps` | Changes the world, with `attributes`, `values` and `archetypes` |

mod archetypes;
mod attributes;
mod baseline;
#[cfg(feature = "engine")]
mod class_defaults;
mod matching;
mod merge;
mod plan;
mod prepare;
mod steps;
mod values;
#[cfg(feature = "watch")]
mod watching;
