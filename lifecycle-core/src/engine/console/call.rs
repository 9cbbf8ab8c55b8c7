//! One run of a command: its arguments, what it acts on, and what it returns.

use std::any::TypeId;
use std::fmt::Display;

use serde::de::DeserializeOwned;

use super::confined::PathMeaning;
use super::words::first_word;
use super::{ConsoleCommand, ConsoleError};
use crate::engine::Engine;
use crate::engine::config::Scalar;
use crate::reflect::value::{self, Node, ValueError};
use crate::stage::{CoreOf, Stage};
use crate::world::World;

type Outcome = Result<String, ConsoleError>;

/// What the code that `#[console_command]` generates works with.
pub struct CommandCall<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) command: &'static ConsoleCommand,
    /// What has not been read of the line.
    pub(super) rest: &'a str,
    /// How many parameters have been read.
    pub(super) position: usize,
}

impl CommandCall<'_> {
    /// The next word or, with `rest`, all that is left.
    pub fn required<T: CommandArgument>(&mut self, rest: bool) -> Result<T, ConsoleError> {
        let name = self.parameter_name();
        self.optional(rest)?
            .ok_or_else(|| self.argument_error(format_args!("`{name}` is missing")))
    }

    /// The same, if the line has not ended.
    pub fn optional<T: CommandArgument>(&mut self, rest: bool) -> Result<Option<T>, ConsoleError> {
        let value = self.next(rest)?;
        self.position += 1;
        Ok(value)
    }

    /// Every word that is left.
    pub fn repeated<T: CommandArgument>(&mut self) -> Result<Vec<T>, ConsoleError> {
        std::iter::from_fn(|| self.next(false).transpose()).collect()
    }

    /// Runs the function, unless words are left over.
    pub fn run<T: CommandTarget + ?Sized>(
        &mut self,
        function: impl FnOnce(&mut T) -> Outcome,
    ) -> Outcome {
        if !self.rest.is_empty() {
            return Err(self.argument_error(format_args!("`{}` is left over", self.rest)));
        }
        T::lend(self.engine, function)
    }

    fn next<T: CommandArgument>(&mut self, rest: bool) -> Result<Option<T>, ConsoleError> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        let is_verbatim = rest && TypeId::of::<T>() == TypeId::of::<String>();
        let split = if rest {
            Ok((self.rest, ""))
        } else {
            first_word(self.rest)
        };
        let (word, rest) = split.map_err(|why| self.argument_error(why))?;
        self.rest = rest;
        let mut value = None;
        let word = if is_verbatim {
            Scalar::verbatim(word)
        } else {
            Scalar::new(word)
        };
        let chosen = self.engine.on_focused_world(|world| {
            let mut attempt = |thorough| {
                word.choose(&mut |node| {
                    let mut names = world.core().directory_for(node, thorough);
                    names.scope(|| T::read(node)).map(|it| value = Some(it))
                })
            };
            attempt(false).or_else(|_| attempt(true))
        });
        let name = self.parameter_name();
        chosen.map_err(|why| self.argument_error(format_args!("`{name}`: {why}")))?;
        let meaning = match name {
            "map" | "level" if self.command.is_built_in() => PathMeaning::Level,
            "name" if self.command.is_built_in() => PathMeaning::SavedGame,
            _ => PathMeaning::Unknown,
        };
        if let Some(value) = &value {
            self.engine.check_paths_in(value, meaning)?;
        }
        Ok(value)
    }

    fn parameter_name(&self) -> &'static str {
        self.command
            .parameters()
            .get(self.position)
            .map_or("", |it| it.name())
    }

    fn argument_error(&self, message: impl Display) -> ConsoleError {
        ConsoleError::Arguments {
            message: message.to_string(),
            usage: self.command.usage(),
        }
    }
}

/// For a parameter that is a `Vec<&str>`.
pub fn borrow_all(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}

/// What can be read from a console line.
#[diagnostic::on_unimplemented(
    message = "a `{Self}` cannot be read from a console line",
    label = "needs `Deserialize`",
    note = "add `#[derive(serde::Deserialize)]` to the type"
)]
pub trait CommandArgument: Sized + 'static {
    /// Reads one.
    fn read(node: Node<'_>) -> Result<Self, ValueError>;
}

#[diagnostic::do_not_recommend]
impl<T: DeserializeOwned + 'static> CommandArgument for T {
    fn read(node: Node<'_>) -> Result<Self, ValueError> {
        value::read(node)
    }
}

/// What a command's first parameter may refer to.
#[diagnostic::on_unimplemented(
    message = "a console command cannot act on a `{Self}`",
    label = "expected `Stage`, `World` or `Engine`",
    note = "an argument from the line is `&str` or an owned type"
)]
pub trait CommandTarget {
    /// Runs `function` with it.
    fn lend(engine: &mut Engine, function: impl FnOnce(&mut Self) -> Outcome) -> Outcome;
}

#[diagnostic::do_not_recommend]
impl CommandTarget for () {
    fn lend(_: &mut Engine, function: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        function(&mut ())
    }
}

impl CommandTarget for Engine {
    fn lend(engine: &mut Engine, function: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        function(engine)
    }
}

impl CommandTarget for World {
    fn lend(engine: &mut Engine, function: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        engine.on_focused_world(function)
    }
}

impl CommandTarget for Stage {
    fn lend(engine: &mut Engine, function: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        engine.on_focused_world(|world| function(world))
    }
}

/// What a command may return.
#[diagnostic::on_unimplemented(
    message = "a console command cannot return `{Self}`",
    label = "expected nothing, `String`, `&str`, or a `Result` of one of them",
    note = "turn the value into text with `to_string()` or `format!`"
)]
pub trait CommandOutput {
    /// The text to show, or the error.
    fn into_output(self) -> Outcome;
}

impl CommandOutput for () {
    fn into_output(self) -> Outcome {
        Ok(String::new())
    }
}

impl CommandOutput for String {
    fn into_output(self) -> Outcome {
        Ok(self)
    }
}

impl CommandOutput for &str {
    fn into_output(self) -> Outcome {
        Ok(self.to_owned())
    }
}

impl<T: CommandOutput, E: Display> CommandOutput for Result<T, E> {
    fn into_output(self) -> Outcome {
        // The alternate form makes `anyhow` and its like show the causes too.
        self.map_err(|error| ConsoleError::Failed {
            message: format!("{error:#}"),
        })?
        .into_output()
    }
}
