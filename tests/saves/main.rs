//! Saved games, and levels that keep their state.

mod check;
mod crowds;
mod failures;
mod files;
mod format;
mod kept;
mod order;
mod remade;
mod state;
mod streams;
mod subsystems;
mod support;
mod timers;
mod versions;
