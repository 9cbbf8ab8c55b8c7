//! Level files: what they can hold, how they may be written, and what is said when they are wrong.

mod defaults;
mod errors;
mod frozen;
mod frozen_2;
mod limits;
#[cfg(unix)]
mod links;
mod migration;
mod prefabs;
mod rotations;
mod saving;
mod shapes;
mod spelling;
mod support;
mod values;
