//! Live reload: reading the ini files again, and `--watch`.
//!
//! This folder owns what it takes to read the config a second time. `watch` decides when to reload
//! what, and `folders` hears of changes from the operating system. The worlds reload their own levels.

mod config;
mod flag;
#[cfg(feature = "watch")]
mod folders;
#[cfg(feature = "watch")]
mod watch;

use super::config::ConfigSources;

/// What an engine keeps for reloads.
#[derive(Default)]
pub(crate) struct Reloads {
    pub(super) sources: ConfigSources,
    /// The engine owns the process, which gives it a frame rate by default.
    pub(super) standalone: bool,
    /// `--watch` was given.
    pub is_watching: bool,
    /// A watched file has changed. The editor, whose world is not reloaded in place, clears this.
    #[cfg_attr(not(feature = "editor"), allow(dead_code))]
    pub have_files_changed: bool,
    /// Likewise for the defaults of a class.
    pub have_defaults_changed: bool,
}
