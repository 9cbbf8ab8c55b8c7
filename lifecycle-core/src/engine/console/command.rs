//! The description of a console command.

use std::fmt::Write;

use super::{CommandCall, ConsoleError};
use crate::reflect::SourceLocation;

/// Every `#[console_command]` outside this crate.
#[linkme::distributed_slice]
pub static CONSOLE_COMMANDS: [ConsoleCommand];

// The built-in ones.
inventory::collect!(ConsoleCommand);

type Run = fn(&mut CommandCall<'_>) -> Result<String, ConsoleError>;

/// What [`#[console_command]`](macro@crate::console_command) records about a function.
#[derive(Debug)]
pub struct ConsoleCommand {
    name: &'static str,
    docs: &'static str,
    mode: Option<&'static str>,
    source: SourceLocation,
    built_in: bool,
    parameters: &'static [CommandParameter],
    pub(super) run: Run,
}

/// What `#[console_command]` expands to.
pub const fn console_command(
    name: &'static str,
    docs: &'static str,
    mode: Option<&'static str>,
    (file, line): (&'static str, u32),
    built_in: bool,
    parameters: &'static [CommandParameter],
    run: Run,
) -> ConsoleCommand {
    let source = SourceLocation { file, line };
    ConsoleCommand {
        name,
        docs,
        mode,
        source,
        built_in,
        parameters,
        run,
    }
}

impl ConsoleCommand {
    /// Every command in the program, of every mode, sorted by name.
    pub fn linked() -> Vec<&'static Self> {
        let mut all: Vec<_> = CONSOLE_COMMANDS
            .iter()
            .chain(inventory::iter::<Self>)
            .collect();
        all.sort_by_cached_key(|it| (it.name.to_lowercase(), it.mode, it.source));
        all
    }

    /// What is typed to run it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The function's doc comment.
    pub fn docs(&self) -> &'static str {
        self.docs
    }

    /// The engine mode that it is confined to.
    pub fn mode(&self) -> Option<&'static str> {
        self.mode
    }

    /// Where it is declared.
    pub fn source(&self) -> SourceLocation {
        self.source
    }

    /// Whether it comes with the engine.
    pub fn is_built_in(&self) -> bool {
        self.built_in
    }

    /// The parameters that are read from the line.
    pub fn parameters(&self) -> &'static [CommandParameter] {
        self.parameters
    }

    /// Its name and parameters, as in `wave <count> [at]`.
    pub fn usage(&self) -> String {
        let mut usage = self.name.to_owned();
        for it in self.parameters {
            let (open, close) = if it.optional { ('[', ']') } else { ('<', '>') };
            let more = if it.takes_rest { ".." } else { "" };
            _ = write!(usage, " {open}{}{more}{close}", it.name);
        }
        usage
    }
}

/// One parameter of a [`ConsoleCommand`].
#[derive(Debug)]
pub struct CommandParameter {
    name: &'static str,
    type_name: &'static str,
    optional: bool,
    takes_rest: bool,
}

/// What `#[console_command]` makes of a parameter.
pub const fn command_parameter(
    name: &'static str,
    type_name: &'static str,
    optional: bool,
    takes_rest: bool,
) -> CommandParameter {
    CommandParameter {
        name,
        type_name,
        optional,
        takes_rest,
    }
}

impl CommandParameter {
    /// Its name in the function.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its type as it is written, without `Option` or `Vec` around it.
    pub fn type_name(&self) -> &'static str {
        self.type_name
    }

    /// Whether it may be left out.
    pub fn is_optional(&self) -> bool {
        self.optional
    }

    /// Whether it takes the rest of the line, as one value or as many.
    pub fn takes_rest(&self) -> bool {
        self.takes_rest
    }
}
