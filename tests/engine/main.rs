//! The engine loop, embedded in the test's thread. `tests/crates/program` runs it as a process.

mod boot;
mod command_line;
mod exit;
mod frame;
mod modules;
mod parallel;
mod render;
mod subsystems;
mod support;
