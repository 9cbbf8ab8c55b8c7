//! What is wrong with a config file, and where.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where a setting was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Place {
    BuiltIn,
    /// Without a line, it is about the whole file or folder.
    File(Arc<Path>, Option<usize>),
    /// The argument of one `--ini`.
    CommandLine(String),
}

impl Place {
    pub fn whole(path: impl Into<PathBuf>) -> Self {
        Self::File(path.into().into(), None)
    }

    pub fn at_line(&self, line: usize) -> Self {
        match self {
            Self::File(path, _) => Self::File(Arc::clone(path), Some(line)),
            other => other.clone(),
        }
    }

    pub fn error(&self, message: impl fmt::Display) -> ConfigError {
        ConfigError {
            place: self.clone(),
            message: message.to_string(),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn => f.write_str("built-in config"),
            Self::File(path, None) => write!(f, "{}", path.display()),
            Self::File(path, Some(line)) => write!(f, "{}:{line}", path.display()),
            Self::CommandLine(argument) => write!(f, "--ini {argument}"),
        }
    }
}

/// A bad line or value in the config. It displays as `config/DefaultGame.ini:4: ` and the cause.
///
/// [`Config::warnings`](super::Config::warnings) are of this type too.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{place}: {message}")]
pub struct ConfigError {
    place: Place,
    message: String,
}

impl ConfigError {
    /// The file, unless the setting is built in or from the command line.
    pub fn file(&self) -> Option<&Path> {
        match &self.place {
            Place::File(path, _) => Some(path),
            _ => None,
        }
    }

    /// The line of that file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        match self.place {
            Place::File(_, line) => line,
            _ => None,
        }
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.message
    }
}
