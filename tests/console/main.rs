//! Config files and the console, through a booted engine.

mod built_in;
mod class_defaults;
mod commands;
mod files;
mod queue;
mod reruns;
mod support;
mod variables;
