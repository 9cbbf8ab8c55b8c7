//! The engine around the worlds.

#[allow(dead_code)]
mod config;

#[allow(unused_imports)]
pub(crate) use config::ConfigSources;
pub use config::{Config, ConfigError};
