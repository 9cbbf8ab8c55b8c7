//! Config files and the console, through a booted engine.

mod built_in;
mod bundles;
mod class_defaults;
mod commands;
mod files;
mod level_names;
mod own_names;
mod queue;
mod reruns;
mod saved_games;
mod support;
mod variables;
