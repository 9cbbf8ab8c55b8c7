//! Why an engine did not start, and why it ended badly.

use std::error::Error;
use std::path::PathBuf;

use super::{ConfigError, ConsoleError, LoadingPhase};
use crate::reflect::{DidYouMean, LoadError};

/// Why an engine did not boot. What had started has been stopped again.
///
/// A callback or module makes its own with [`BootError::new`], or with `?` on a config, load or I/O
/// error.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum BootError {
    /// The command line is wrong, or asks for `--help`.
    #[error(transparent)]
    CommandLine(#[from] clap::Error),
    /// The project's folder does not exist.
    #[error("the project folder {} does not exist", .0.display())]
    NoProject(PathBuf),
    /// An ini file is wrong.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// Two console commands or variables have one name, or a line that a callback ran has failed.
    #[error(transparent)]
    Console(#[from] ConsoleError),
    /// A map did not load.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The system refused something, such as a file or a thread.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A service was asked for before the phase that brings it.
    #[error("{service} is not ready before `{phase}`; ask for it in that phase or a later one")]
    #[non_exhaustive]
    TooEarly {
        /// What was asked for.
        service: &'static str,
        /// The first boot or loading phase that has it.
        phase: &'static str,
    },
    /// A service was asked for in a module's `shutdown`, after it had stopped.
    #[error("{service} has stopped by the time modules do; use the `PreExit` event")]
    #[non_exhaustive]
    TooLate {
        /// What was asked for.
        service: &'static str,
    },
    /// No mode or commandlet has the name.
    #[error("there is no {what} `{name}`{}", match suggestion { Some(_) => DidYouMean(suggestion.as_ref()).to_string(), None => format!("; there are: {}", known.join(", ")) })]
    #[non_exhaustive]
    Unknown {
        /// `"mode"` or `"commandlet"`.
        what: &'static str,
        /// The name that was given.
        name: String,
        /// One that is close to it.
        suggestion: Option<String>,
        /// All that there are.
        known: Vec<String>,
    },
    /// Modules start after each other in a circle.
    #[error("these modules each start after the next: {}; remove one from an `after(..)`", .0.join(" -> "))]
    ModuleCycle(Vec<&'static str>),
    /// A module starts after one that does not start.
    #[error("the module `{module}` starts after `{needs}`, which is {}", if *disabled { format!("switched off in `[Modules]`; switch `{needs}` on, or `{module}` off") } else { "not part of this engine; add it with `module`".to_owned() })]
    #[non_exhaustive]
    ModuleMissing {
        /// The module with the `after(..)`.
        module: &'static str,
        /// The one that it names.
        needs: &'static str,
        /// Whether that one is there, but switched off.
        disabled: bool,
    },
    /// A module starts after one in a later phase.
    #[error(
        "the module `{module}` starts after `{needs}`, which is in the later phase `{phase:?}`; move one of them"
    )]
    #[non_exhaustive]
    ModuleInLaterPhase {
        /// The module with the `after(..)`.
        module: &'static str,
        /// The one that it names.
        needs: &'static str,
        /// The phase of that one.
        phase: LoadingPhase,
    },
    /// A callback or module returned an error.
    #[error("`{name}` failed in `{phase}`: {error}")]
    #[non_exhaustive]
    Failed {
        /// The callback or module.
        name: String,
        /// The boot or loading phase.
        phase: &'static str,
        /// What it returned.
        error: Box<BootError>,
    },
    /// An error of the program's own.
    #[error(transparent)]
    Other(#[from] Box<dyn Error + Send + Sync>),
}

impl BootError {
    /// An error of the program's own, from a message or from any error.
    pub fn new(error: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self::Other(error.into())
    }

    pub(super) fn unknown<'a>(
        what: &'static str,
        name: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<_> = known.map(str::to_owned).collect();
        let suggestion =
            crate::reflect::closest(name, known.iter().map(String::as_str)).map(str::to_owned);
        Self::Unknown {
            what,
            name: name.to_owned(),
            suggestion,
            known,
        }
    }

    pub(super) fn within(self, name: &str, phase: &'static str) -> Self {
        Self::Failed {
            name: name.to_owned(),
            phase,
            error: Box::new(self),
        }
    }
}

/// As `Display`, so that `unwrap` and a `main` that returns the error are readable.
impl std::fmt::Debug for BootError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

/// Why an engine that had booted did not end well. The exit order has run all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExitError {
    /// The program asked to exit with this code.
    #[error("the program asked to exit with code {0}")]
    Code(u8),
    /// Code on the game thread panicked.
    #[error("the game thread panicked: {message}")]
    #[non_exhaustive]
    Panicked {
        /// The panic's message.
        message: String,
    },
    /// A render command panicked.
    #[error("the render thread panicked: {message}")]
    #[non_exhaustive]
    RenderThreadPanicked {
        /// The panic's message.
        message: String,
    },
    /// A commandlet returned an error, or never got to run.
    #[error("{message}")]
    #[non_exhaustive]
    Commandlet {
        /// What went wrong.
        message: String,
    },
    /// The file that `--trace` names could not be written.
    #[error("{message}")]
    #[non_exhaustive]
    Trace {
        /// The file and the cause.
        message: String,
    },
    /// A line of `--exec` failed.
    #[error("--exec {line}: {error}")]
    #[non_exhaustive]
    Exec {
        /// The line.
        line: String,
        /// Why it failed.
        error: ConsoleError,
    },
}

impl ExitError {
    /// The exit code for the process: the one asked for, 101 after a panic, and otherwise 1.
    pub fn code(&self) -> u8 {
        match self {
            Self::Code(code) => *code,
            Self::Panicked { .. } | Self::RenderThreadPanicked { .. } => 101,
            Self::Commandlet { .. } | Self::Trace { .. } | Self::Exec { .. } => 1,
        }
    }
}
