//! Finding and reading the layers.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Config;
use super::error::{ConfigError, Place};
use super::ini::{self, Line, Operator};
use crate::reflect::{ReadTextError, read_text};

const MAX_BYTES: usize = 16 << 20;

/// How the names of each platform's files start, by `std::env::consts::OS`.
const PLATFORMS: [(&str, &str); 5] = [
    ("windows", "Windows"),
    ("linux", "Linux"),
    ("macos", "Mac"),
    ("android", "Android"),
    ("ios", "IOS"),
];

/// The layers, of which later ones win. Neither folder has to exist.
#[derive(Default)]
pub(crate) struct ConfigSources {
    /// Ini texts.
    pub built_in: Vec<String>,
    /// Holds `Default*.ini` and `<Platform>*.ini`.
    pub folder: PathBuf,
    /// Holds any `*.ini`.
    pub user_folder: PathBuf,
    /// Each is `Section.Key=Value`.
    pub overrides: Vec<String>,
}

impl Config {
    /// The warnings in `logged` are not logged again.
    pub(crate) fn load(
        sources: &ConfigSources,
        logged: &[ConfigError],
    ) -> Result<Self, ConfigError> {
        let mut config = Self {
            logged_before: logged.iter().cloned().collect(),
            ..Self::default()
        };
        for text in &sources.built_in {
            config.lines.extend(ini::parse_file(text, &Place::BuiltIn)?);
        }
        let project = ini_files(&sources.folder)?;
        let here = PLATFORMS.iter().find(|it| it.0 == std::env::consts::OS);
        let files_of = |prefix| project.iter().filter(move |path| starts_with(path, prefix));
        for path in files_of("Default") {
            config.add_file(path)?;
        }
        config.project_lines = config.lines.len();
        for path in here.into_iter().flat_map(|it| files_of(it.1)) {
            config.add_file(path)?;
        }
        // A faulty file stops the boot only on its own platform.
        let lines_of = |path: &PathBuf| ini::parse_file(&read_ini(path)?, &Place::whole(path));
        let lines_of_platform = |prefix| files_of(prefix).flat_map(lines_of).flatten().collect();
        config.platforms = PLATFORMS.map(|it| lines_of_platform(it.1)).into();
        let user = ini_files(&sources.user_folder)?;
        for path in &user {
            config.add_file(path)?;
        }
        for path in project.iter().filter(|path| !user.contains(path)) {
            if !starts_with(path, "Default") && !PLATFORMS.iter().any(|it| starts_with(path, it.1))
            {
                let why =
                    "the file is not read; start its name with `Default` or a platform's name";
                config.warn(Place::whole(path).error(why));
            }
        }
        for argument in &sources.overrides {
            config.lines.push(ini::parse_override(argument)?);
        }
        Ok(config)
    }

    fn add_file(&mut self, path: &Path) -> Result<(), ConfigError> {
        let lines = ini::parse_file(&read_ini(path)?, &Place::whole(path))?;
        self.warn_of_repeats(&lines);
        self.lines.extend(lines);
        Ok(())
    }

    /// Warns of each key that one file sets twice. That is a mistake, or was meant to make a list.
    fn warn_of_repeats(&mut self, lines: &[Line]) {
        let mut seen = std::collections::HashMap::new();
        for line in lines.iter().filter(|line| line.operator == Operator::Set) {
            let name = (line.section.to_lowercase(), line.key.to_lowercase());
            if let Some(earlier) = seen.insert(name, &line.place) {
                let key = &line.key;
                self.warn(line.error(format_args!(
                    "this replaces the value at {earlier}; to make a list, write `+{key}=`"
                )));
            }
        }
    }
}

fn lower_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn starts_with(path: &Path, prefix: &str) -> bool {
    lower_name(path).starts_with(&prefix.to_lowercase())
}

/// Sorted by name. Hidden files are left out: editors and macOS put their own data in them.
fn ini_files(folder: &Path) -> Result<Vec<PathBuf>, ConfigError> {
    let entries = fs::read_dir(folder);
    let paths = entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match paths {
        Ok(paths) => paths,
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Err(error) => {
            let why = format_args!("the config folder cannot be read: {error}");
            return Err(Place::whole(folder).error(why));
        }
    };
    paths.retain(|path| {
        let name = lower_name(path);
        name.ends_with(".ini") && !name.starts_with('.') && name != "desktop.ini"
    });
    paths.sort_by_cached_key(|path| (lower_name(path), path.clone()));
    Ok(paths)
}

fn read_ini(path: &Path) -> Result<String, ConfigError> {
    let file = Place::whole(path);
    read_text(path, MAX_BYTES)
        .map(|(text, _)| text)
        .map_err(|error| match &error {
            ReadTextError::Io(_) | ReadTextError::TooLarge { .. } => file.error(error),
            ReadTextError::Malformed { before, .. } => {
                file.at_line(before.matches('\n').count() + 1).error(&error)
            }
        })
}
