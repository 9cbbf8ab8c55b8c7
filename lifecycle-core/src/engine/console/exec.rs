//! Runs one console line, and lets the host read and set variables.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::confined::PathMeaning;
use super::names::ConsoleItem;
use super::{
    CommandCall, ConsoleCommand, ConsoleError, ConsoleValue, ConsoleVariable, ConsoleVariableInfo,
    VariableSource,
};
use crate::engine::Engine;
use crate::stage::panic_message;
use crate::world::World;

const MAX_DEPTH: usize = 32;

impl Engine {
    /// Runs a console line now, and returns its output.
    ///
    /// A line is a command with its arguments, a variable's name to show it, or a variable's name
    /// and a value to set it. A blank line and a comment, which starts with `#`, `;` or `//`, do
    /// nothing.
    ///
    /// ```
    /// # use lifecycle_core::prelude::*;
    /// let mut engine = Engine::builder("game").args(["--server"]).boot()?;
    /// engine.exec("slomo 0.5")?;
    /// assert_eq!(engine.world().time_dilation(), 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// See [`ConsoleError`]. A panic in the command is one too, and the engine runs on.
    #[doc(alias = "Exec")]
    pub fn exec(&mut self, line: &str) -> Result<String, ConsoleError> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with(['#', ';']) || line.starts_with("//") {
            return Ok(String::new());
        }
        let end = line
            .find(|c: char| c.is_whitespace() || c == '=')
            .filter(|&end| end > 0);
        let (name, rest) = line.split_at(end.unwrap_or(line.len()));
        match self.console.names.find(name)? {
            ConsoleItem::Command(command) => self.run_command(command, rest.trim_start()),
            ConsoleItem::Variable(variable) => self.show_or_set(variable, rest.trim_start()),
        }
    }

    /// The value of a console variable.
    pub fn cvar<T: ConsoleValue>(&self, variable: &'static ConsoleVariable<T>) -> T {
        self.console.link.get(variable)
    }

    /// Sets a console variable for every world, as [`VariableSource::Code`]. Returns `false`, and
    /// changes nothing, if it has been set at the console.
    pub fn set_cvar<T: ConsoleValue>(
        &mut self,
        variable: &'static ConsoleVariable<T>,
        value: T,
    ) -> bool {
        self.console
            .link
            .set(variable.info(), Box::new(value), VariableSource::Code)
    }

    /// What gave a console variable its value.
    pub fn cvar_source<T>(&self, variable: &'static ConsoleVariable<T>) -> VariableSource {
        self.console.link.describe(variable.info()).1
    }

    fn show_or_set(
        &mut self,
        variable: &ConsoleVariableInfo,
        rest: &str,
    ) -> Result<String, ConsoleError> {
        if !rest.is_empty() {
            let value = variable.parse(rest.strip_prefix('=').unwrap_or(rest).trim_start())?;
            self.check_paths_in(&*value, PathMeaning::Unknown)?;
            self.console
                .link
                .set(variable, value, VariableSource::Console);
        }
        let (value, source) = self.console.link.describe(variable);
        Ok(format!("{} = {value} ({source})", variable.name()))
    }

    fn run_command(
        &mut self,
        command: &'static ConsoleCommand,
        rest: &str,
    ) -> Result<String, ConsoleError> {
        let name = command.name();
        if self.console.depth == MAX_DEPTH {
            let message = format!("`{name}` is {MAX_DEPTH} commands deep; does one run itself?");
            return Err(ConsoleError::Failed { message });
        }
        self.console.depth += 1;
        let mut call = CommandCall {
            engine: self,
            command,
            rest,
            position: 0,
        };
        let outcome = catch_unwind(AssertUnwindSafe(|| (command.run)(&mut call)));
        self.console.depth -= 1;
        outcome.unwrap_or_else(|panic| {
            Err(ConsoleError::Panicked {
                name,
                message: panic_message(panic),
            })
        })
    }

    pub(super) fn on_focused_world<R>(&mut self, code: impl FnOnce(&mut World) -> R) -> R {
        let world = self.with_world(self.focused_world(), code);
        world.expect("the main world outlasts every command")
    }
}
