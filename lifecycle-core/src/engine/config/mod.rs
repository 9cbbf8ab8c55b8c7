//! Layered ini files.
//!
//! The lines of all layers are kept in order, and a key's value is worked out when it is asked
//! for, since only then is its type known.
//!
//! This folder owns the lines ([`Config`]) and the engine's own [`Settings`]. `sources` finds the
//! files, `ini` parses them, `resolve` works out a key's value, and `scalar` reads one typed value.
//! It reads files, the command line and the class registry, and touches no `Engine` and no world.

mod classes;
mod engine_settings;
mod error;
mod ini;
mod local;
mod resolve;
mod scalar;
mod sources;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fmt;

use serde::de::DeserializeOwned;

pub(super) use engine_settings::{SECONDS_RANGE, Settings, is_rate};
pub use error::ConfigError;
use error::Place;
use ini::Line;
pub(crate) use scalar::{Scalar, split_quoted};
pub(crate) use sources::ConfigSources;

use crate::reflect::{DidYouMean, PropertyValue, closest, value};

/// The settings of all ini layers. Later ones win: built in, `Default*.ini`, the platform's files,
/// the user's, and `--ini` on the command line.
///
/// ```ini
/// [Match]
/// Rounds=3            ; a comment
/// FriendlyFire=off
/// +Maps=harbor.ron    ; `+` adds if absent, `.` adds, `-` removes, `!` clears
/// +Maps=quarry.ron
/// ```
///
/// ```
/// use lifecycle_core::{Config, ConfigError};
///
/// fn rounds(config: &Config) -> Result<u32, ConfigError> {
///     Ok(config.get("Match", "Rounds")?.unwrap_or(5))
/// }
/// assert_eq!(rounds(&Config::default()), Ok(5));
/// ```
#[derive(Clone, Debug, Default)]
#[doc(alias = "GConfig")]
pub struct Config {
    lines: Vec<Line>,
    /// How many of `lines` are built in or from `Default*.ini`, and so the same in every run.
    project_lines: usize,
    /// The lines of each platform's files, whichever platform this is. They set nothing.
    platforms: Vec<Vec<Line>>,
    warnings: Vec<ConfigError>,
    /// The same warnings as a set, so that none is given twice.
    warned: HashSet<ConfigError>,
    /// Those of the config that this one replaces.
    logged_before: HashSet<ConfigError>,
}

impl Config {
    /// The value of a key, or `None` if no layer gives one. Names match in any letter case.
    ///
    /// A `bool` is `true`, `1`, `on` or `yes` and their opposites, text needs no quotes, and a
    /// `Vec` takes the lines with `+`, `.`, `-` and `!`. Other types are written as in a level file.
    ///
    /// # Errors
    ///
    /// If the value is not a `T`.
    pub fn get<T: DeserializeOwned>(
        &self,
        section: &str,
        key: &str,
    ) -> Result<Option<T>, ConfigError> {
        let lines: Vec<_> = self
            .lines
            .iter()
            .filter(|it| it.sets(section, key))
            .collect();
        let tape = resolve::resolve(&lines, Vec::new(), &mut |it| value::read::<T>(it).map(drop))?;
        let value = tape.map(|tape| value::read(tape.root())).transpose();
        value.map_err(|why| self.invalid(section, key, why))
    }

    /// The keys of a section, each once, in the order in which they first appear.
    pub fn keys(&self, section: &str) -> Vec<&str> {
        let mut seen = HashSet::new();
        let lines = self.lines.iter().filter(|line| line.is_in(section));
        lines
            .map(|line| line.key.as_str())
            .filter(|key| seen.insert(key.to_lowercase()))
            .collect()
    }

    /// What was passed over, such as unknown keys in known sections. Each has also been logged.
    pub fn warnings(&self) -> &[ConfigError] {
        &self.warnings
    }

    /// Sets `value` from the lines of a key, and returns whether they gave a value. If `value` is a
    /// list, the lines edit its present elements.
    pub(crate) fn apply(
        &self,
        section: &str,
        key: &str,
        value: &mut dyn PropertyValue,
    ) -> Result<bool, ConfigError> {
        let lines: Vec<_> = self
            .lines
            .iter()
            .filter(|it| it.sets(section, key))
            .collect();
        let Some(tape) = resolve::resolve_for(&lines, value)? else {
            return Ok(false);
        };
        let read = value.read(tape.root());
        read.map(|()| true)
            .map_err(|why| self.invalid(section, key, why))
    }

    /// Whether the lines of a key say something else in `other`.
    pub(crate) fn differs_from(&self, other: &Self, section: &str, key: &str) -> bool {
        let [ours, theirs] = [self, other].map(|config| {
            let lines = config.lines.iter().filter(|it| it.sets(section, key));
            lines.map(|it| (it.operator, &it.value))
        });
        ours.ne(theirs)
    }

    /// An error at the last line of a key.
    pub(crate) fn invalid(&self, section: &str, key: &str, why: impl fmt::Display) -> ConfigError {
        match self.lines.iter().rfind(|line| line.sets(section, key)) {
            Some(line) => line.error(why),
            None => Place::BuiltIn.error(format_args!("`{key}` in [{section}]: {why}")),
        }
    }

    pub(crate) fn warn_unknown_keys(&mut self, section: &str, known: &[&str]) {
        let is_unknown = |line: &&Line| {
            line.is_in(section) && !known.iter().any(|key| ini::same_name(key, &line.key))
        };
        let warning = |line: &Line| {
            let close = DidYouMean(closest(&line.key, known.iter().copied()));
            line.error(format_args!("unknown key{close}"))
        };
        let warnings: Vec<_> = self.lines.iter().filter(is_unknown).map(warning).collect();
        warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    fn warn(&mut self, warning: ConfigError) {
        if self.warned.insert(warning.clone()) {
            if !self.logged_before.contains(&warning) {
                tracing::warn!("{warning}");
            }
            self.warnings.push(warning);
        }
    }
}
