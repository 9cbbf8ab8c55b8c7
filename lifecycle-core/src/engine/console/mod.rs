//! Console variables and commands.
//!
//! A line comes from `exec`, or waits in the queue, which hooks, `--exec` and standard input feed.
//!
//! This folder owns the [`Console`]: the names of the chosen mode, the values of variables, the
//! queue and the sinks. Worlds share the values and the queue through a [`ConsoleLink`]. It reads
//! the config and the command line during the boot. A command may act on the whole engine, through
//! its methods. The commands that every engine has are in `built_in`.

pub(crate) mod built_in;
mod call;
mod command;
mod confined;
mod error;
mod exec;
mod flags;
mod help;
mod input;
mod link;
mod names;
mod queue;
mod sinks;
mod variable;
mod words;

pub use call::{CommandCall, CommandOutput, borrow_all};
pub use command::{
    CONSOLE_COMMANDS, CommandParameter, ConsoleCommand, command_parameter, console_command,
};
pub use error::ConsoleError;
pub(super) use flags::flags;
use link::ConsoleLink;
pub use link::ConsoleOps;
pub use variable::{
    CONSOLE_VARIABLES, ConsoleValue, ConsoleVariable, ConsoleVariableInfo, LinkedVariable,
    VariableSource, console_variable,
};
#[cfg(feature = "ui")]
pub(crate) use {help::summary, names::ConsoleItem, words::first_word};

use super::config::{Config, ConfigError};
use super::{BootError, Engine, WorldKey};

const SECTION: &str = "ConsoleVariables";

/// The console of one engine.
pub(crate) struct Console {
    link: ConsoleLink,
    names: names::ConsoleNames,
    queue: queue::PendingLines,
    sinks: Vec<sinks::Sink>,
    /// How many commands are running, one inside the other.
    depth: usize,
}

impl Console {
    pub fn new() -> Self {
        Self {
            link: ConsoleLink::for_engine(),
            names: names::ConsoleNames::default(),
            queue: queue::PendingLines::default(),
            sinks: Vec::new(),
            depth: 0,
        }
    }

    /// The resource that gives a world the variables and the queue. `play_world` is its key if it
    /// is a world of play-in-editor.
    pub(super) fn link(&self, play_world: Option<WorldKey>) -> ConsoleLink {
        let mut link = self.link.clone();
        link.play_world = play_world;
        link
    }

    /// The commands and variables of the chosen mode, sorted by name.
    #[cfg(feature = "ui")]
    pub fn items(&self) -> impl Iterator<Item = ConsoleItem> {
        self.names.iter()
    }

    /// The value of a variable as text, and what gave it.
    #[cfg(feature = "ui")]
    pub fn value_of(&self, variable: &ConsoleVariableInfo) -> (String, VariableSource) {
        self.link.describe(variable)
    }

    /// Gives each variable its value from the config, or else its default, unless a later source has set it.
    pub(super) fn replace_config_values(&self, values: ConfigValues) {
        for (variable, value) in values.0 {
            match value {
                Some(value) => _ = self.link.set(variable, value, VariableSource::Config),
                None => self.link.forget_config_value(variable),
            }
        }
    }
}

/// Every variable, with the value that the config gives it.
pub(super) struct ConfigValues(
    Vec<(
        &'static ConsoleVariableInfo,
        Option<Box<dyn variable::AnyValue>>,
    )>,
);

pub(super) fn variables_in(config: &mut Config) -> Result<ConfigValues, ConfigError> {
    let variables = ConsoleVariableInfo::linked();
    let mut values = Vec::new();
    for &variable in &variables {
        let mut value = (variable.default)();
        let is_set = config.apply(SECTION, variable.name(), &mut *value)?;
        values.push((variable, is_set.then_some(value)));
    }
    let names: Vec<_> = variables.iter().map(|it| it.name()).collect();
    config.warn_unknown_keys(SECTION, &names);
    Ok(ConfigValues(values))
}

impl Engine {
    /// Finds the commands of the chosen mode, and gives the variables their first values.
    pub(super) fn start_console(&mut self) -> Result<(), BootError> {
        self.console.names = names::ConsoleNames::of_mode(self.mode_name())?;
        self.console
            .replace_config_values(variables_in(&mut self.config)?);
        Ok(self.console.read_flags(&self.matches)?)
    }

    /// Drops the sinks and the output callback. They may hold values that modules made, so they
    /// must go before the modules stop.
    pub(super) fn stop_console(&mut self) {
        self.console.warn_of_waiting_lines();
        self.console.queue = queue::PendingLines::default();
        self.console.sinks.clear();
    }
}
