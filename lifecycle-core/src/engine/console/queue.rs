//! Lines that wait for their place in the frame, and where their output goes.

use std::collections::VecDeque;
use std::io::{self, Write};

use super::input::{Input, MAX_WAITING};
use super::names::ConsoleNames;
use super::{Console, ConsoleError};
use crate::engine::{Engine, ExitError, ExitRequest, WorldKey};

type Outcome = Result<String, ConsoleError>;
type Output = Box<dyn FnMut(&str, &Outcome)>;

/// The lines of `--exec` and standard input that have yet to run. Lines that code queues are in the
/// [`ConsoleLink`](super::ConsoleLink).
#[derive(Default)]
pub(super) struct PendingLines {
    /// What is left of `--exec`.
    script: VecDeque<String>,
    input: Input,
    /// How many frames must pass before the next of those lines runs.
    wait: u64,
    output: Option<Output>,
}

impl Console {
    pub(super) fn add_script(&mut self, lines: impl IntoIterator<Item = String>) {
        self.queue.script.extend(lines);
    }

    pub fn read_standard_input(&mut self) {
        match Input::stdin() {
            Ok(input) => self.queue.input = input,
            Err(error) => tracing::warn!("the console cannot read standard input: {error}"),
        }
    }

    /// Holds back the next line of `--exec` and standard input, for a command that takes effect in
    /// a later frame.
    pub fn wait(&mut self, frames: u64) {
        self.queue.wait = self.queue.wait.max(frames);
    }

    pub(super) fn warn_of_waiting_lines(&self) {
        for line in &self.queue.script {
            tracing::warn!("the engine exits before `--exec {line}` has run");
        }
    }

    fn show(&mut self, line: &str, outcome: &Outcome) {
        // Write errors are ignored, so that a closed pipe does not stop the game.
        _ = match (&mut self.queue.output, outcome) {
            (Some(output), _) => return output(line, outcome),
            (None, Ok(text)) if text.is_empty() => Ok(()),
            (None, Ok(text)) => writeln!(io::stdout(), "{text}"),
            (None, Err(error)) => writeln!(io::stderr(), "error: {error}"),
        };
    }
}

impl Engine {
    /// Runs a console line near the end of the current or next frame. A hook has
    /// [`ConsoleOps::queue_command`](super::ConsoleOps::queue_command).
    pub fn queue_command(&mut self, line: impl Into<String>) {
        self.console.link.push(line.into());
    }

    /// Hands each queued line and its outcome to `output`, for a console on screen. Without one,
    /// text goes to standard output and errors to standard error.
    pub fn set_console_output(
        &mut self,
        output: impl FnMut(&str, &Result<String, ConsoleError>) + 'static,
    ) {
        self.console.queue.output = Some(Box::new(output));
    }

    /// Whether standard input has ended, and every line of it has run. Never, if it is not read.
    pub fn has_console_input_ended(&self) -> bool {
        matches!(self.console.queue.input, Input::Ended)
    }

    /// Runs the lines that code has queued. A line that one of them queues waits for the next call.
    pub(in crate::engine) fn run_queued_commands(&mut self) {
        let queued = std::mem::take(&mut *self.console.link.queue());
        for queued in queued {
            let run = |engine: &mut Self| match queued.play_world {
                Some(world) => engine.exec_as_game(world, &queued.line),
                None => engine.exec(&queued.line),
            };
            let outcome = match queued.is_confined {
                true => self.exec_confined(run),
                false => run(self),
            };
            self.console.show(&queued.line, &outcome);
        }
    }

    /// Runs the lines that code has queued, and then those of `--exec` and standard input.
    pub(crate) fn run_deferred_commands(&mut self) {
        self.run_queued_commands();
        self.console.queue.wait = self.console.queue.wait.saturating_sub(1);
        while self.is_ready_for_line()
            && let Some(line) = self.console.queue.script.pop_front()
        {
            match self.exec(&line) {
                Ok(text) => self.console.show(&line, &Ok(text)),
                Err(error) => self.exit.fail(ExitError::Exec { line, error }),
            }
        }
        for _ in 0..MAX_WAITING {
            let Some(line) = self
                .is_ready_for_line()
                .then(|| self.console.queue.input.next())
                .flatten()
            else {
                break;
            };
            let outcome = line.clone().and_then(|line| self.exec(&line));
            self.console.show(line.unwrap_or_default().trim(), &outcome);
        }
    }

    /// Runs a line of a game that plays in the editor as the game's own engine would: with a game's
    /// commands, on its world, and with `quit` ending only that.
    fn exec_as_game(&mut self, world: WorldKey, line: &str) -> Outcome {
        let request = self.with_world(world, |it| {
            it.core.state.resources.get::<ExitRequest>().cloned()
        });
        let message = || format!("`{line}` did not run, as the play that queued it has stopped");
        let request = request
            .flatten()
            .ok_or_else(|| ConsoleError::Failed { message: message() })?;
        let names = std::mem::replace(&mut self.console.names, ConsoleNames::of_mode("game")?);
        let request = self.exit.replace_request(request);
        let focus = self.focused_world();
        self.set_focused_world(world);
        let outcome = self.exec(line);
        self.console.names = names;
        self.exit.replace_request(request);
        self.set_focused_world(focus);
        outcome
    }

    fn is_ready_for_line(&self) -> bool {
        self.console.queue.wait == 0 && !self.is_exit_requested()
    }
}
