//! Commandlets: tools that need the program's classes and config, but no play.

use std::error::Error;

use clap::error::ErrorKind;
use clap::{ArgMatches, Command};

use super::boot::arguments;
use super::{BootError, Engine, EngineMode, ExitError};

type Run = Box<dyn FnOnce(&mut Engine, &[String]) -> Result<(), Box<dyn Error>>>;

pub(crate) struct Commandlet {
    pub name: &'static str,
    pub about: &'static str,
    /// `None` once it has started to run.
    run: Option<Run>,
}

impl Commandlet {
    pub fn new(
        name: &'static str,
        about: &'static str,
        run: impl FnOnce(&mut Engine, &[String]) -> Result<(), Box<dyn Error>> + 'static,
    ) -> Self {
        Self {
            name,
            about,
            run: Some(Box::new(run)),
        }
    }
}

/// A commandlet of a later folder, which every engine has.
pub(crate) struct BuiltInCommandlet(pub fn() -> Commandlet);

inventory::collect!(BuiltInCommandlet);

pub(super) fn built_in() -> Vec<Commandlet> {
    let mut all: Vec<_> = inventory::iter::<BuiltInCommandlet>()
        .map(|it| it.0())
        .collect();
    all.sort_by_key(|it| it.name);
    all
}

#[derive(Default)]
pub(super) struct CommandletMode;

impl EngineMode for CommandletMode {
    const RENDERS: bool = false;

    /// A tool works on the map that it is given, and has no use for the game's default one.
    fn start(&mut self, engine: &mut Engine) -> Result<(), BootError> {
        if engine.matches.contains_id(arguments::MAP) {
            engine.load_default_map()?;
        }
        Ok(())
    }

    fn tick(&mut self, engine: &mut Engine, _: f32) {
        if let Ok((at, args)) = engine.find_commandlet()
            && let Some(run) = engine.commandlets[at].run.take()
        {
            // A commandlet may run for long, which is not a hitch.
            engine.pause_heartbeat();
            match run(engine, &args).map_err(|error| error.downcast::<clap::Error>()) {
                Ok(()) => {}
                // A commandlet that parses its arguments with clap gets the usual help and codes.
                Err(Ok(usage)) => {
                    _ = usage.print();
                    engine.request_exit_with(usage.exit_code().try_into().unwrap_or(2));
                }
                Err(Err(error)) => engine.exit.fail(ExitError::Commandlet {
                    message: error.to_string(),
                }),
            }
        }
        engine.request_exit();
    }

    /// Fails if the commandlet never ran, so that a script does not take that for success.
    fn exit(&mut self, engine: &mut Engine) {
        if let Ok((at, _)) = engine.find_commandlet()
            && let Commandlet {
                name, run: Some(_), ..
            } = engine.commandlets[at]
            && !engine.exit.has_failure_code()
        {
            let message = format!("the engine exited before the commandlet `{name}` had run");
            engine.exit.fail(ExitError::Commandlet { message });
        }
    }
}

impl Engine {
    pub(super) fn runs_commandlet(&self) -> bool {
        self.mode_name() == "commandlet"
    }

    /// Parses the arguments of a built-in commandlet, whose help then shows how to run it.
    pub(crate) fn parse_commandlet_args(
        &self,
        command: Command,
        args: &[String],
    ) -> clap::error::Result<ArgMatches> {
        let name = format!("{} --run {}", self.name(), command.get_name());
        let command = command.no_binary_name(true).bin_name(name);
        command.try_get_matches_from(args)
    }

    /// The position of the commandlet that `--run` names, and its arguments.
    pub(super) fn find_commandlet(&self) -> Result<(usize, Vec<String>), BootError> {
        let mut words = self
            .matches
            .get_many::<String>(arguments::RUN)
            .into_iter()
            .flatten();
        let missing = || {
            clap::Error::raw(
                ErrorKind::MissingRequiredArgument,
                "the commandlet mode needs `--run <COMMANDLET>`\n",
            )
        };
        let name = words.next().ok_or_else(missing)?;
        let at = self
            .commandlets
            .iter()
            .position(|it| it.name.eq_ignore_ascii_case(name));
        let at = at.ok_or_else(|| {
            BootError::unknown(
                "commandlet",
                name,
                self.commandlets.iter().map(|it| it.name),
            )
        })?;
        Ok((at, words.cloned().collect()))
    }
}
