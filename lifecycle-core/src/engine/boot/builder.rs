//! Describing an engine, and the two ways to start one.

use std::error::Error;
use std::ffi::OsString;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use super::phase::Callback;
use super::sequence::BootOptions;
use super::{Boot, BootPhase, MODULES, Module};
use crate::engine::commandlet::{self, Commandlet};
use crate::engine::console::Console;
use crate::engine::mode::{ModeEntry, Modes};
use crate::engine::{BootError, Engine, EngineEvent, EngineMode, ExitError, process};
use crate::reflect::Reflect;
use crate::stage::panic_message;
use crate::world::WorldBuilder;

/// Describes an [`Engine`]. [`Engine::builder`] returns one.
#[must_use = "call `run` or `boot`"]
pub struct EngineBuilder {
    /// It has not started, so dropping it runs no exit.
    engine: Engine,
    options: BootOptions,
}

impl EngineBuilder {
    pub(in crate::engine) fn new(name: String) -> Self {
        let command = clap::Command::new(name.clone());
        let engine = Engine {
            name,
            matches: clap::ArgMatches::default(),
            paths: Default::default(),
            config: Default::default(),
            console: Console::new(),
            settings: Default::default(),
            reloads: Default::default(),
            registry: Arc::default(),
            class_defaults: Default::default(),
            phases: Default::default(),
            modules: Default::default(),
            modes: Modes::built_in(),
            commandlets: commandlet::built_in(),
            observers: Default::default(),
            worlds: Default::default(),
            frames: Default::default(),
            tickers: Default::default(),
            timings: Default::default(),
            exit: Default::default(),
            log: Default::default(),
            #[cfg(feature = "ui")]
            log_history: Default::default(),
            #[cfg(feature = "editor")]
            mode_state: None,
            ui_address: None,
            extensions: Default::default(),
            tasks: None,
            heartbeat: None,
            render: None,
        };
        let options = BootOptions {
            command,
            args: None,
            project: None,
            ini: Vec::new(),
            linked: true,
            standalone: false,
            console_input: true,
        };
        Self { engine, options }
    }

    /// The arguments, without the program's name, in place of the process's.
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.options.args = Some(args.into_iter().map(Into::into).collect());
        self
    }

    /// Adds a flag of the program's own. [`Engine::matches`] has its value. It replaces a flag of
    /// the engine's that has the same name.
    ///
    /// ```
    /// use lifecycle_core::clap::{arg, value_parser};
    /// use lifecycle_core::prelude::*;
    ///
    /// let seed = arg!(--seed <N> "Where random numbers start").value_parser(value_parser!(u64));
    /// let engine = Engine::builder("dice").arg(seed).args(["--seed", "7"]).boot()?;
    /// assert_eq!(engine.matches().get_one::<u64>("seed"), Some(&7));
    /// # Ok::<(), BootError>(())
    /// ```
    pub fn arg(mut self, arg: clap::Arg) -> Self {
        self.options.command = self.options.command.arg(arg);
        self
    }

    /// The first line of `--help`.
    pub fn about(mut self, about: impl Into<String>) -> Self {
        self.options.command = self.options.command.about(about.into());
        self
    }

    /// The folder that holds `config`, `content` and `saved`, unless `--project` names another. The
    /// default is the current directory.
    pub fn project_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.project = Some(folder.into());
        self
    }

    /// Ini text for the lowest layer of the config, which every file overrides.
    pub fn ini(mut self, text: impl Into<String>) -> Self {
        self.options.ini.push(text.into());
        self
    }

    /// Whether [`run`](Self::run) reads console lines from standard input, as it does by default.
    /// Turn it off if the program reads the keyboard itself, or for one mode with
    /// [`EngineMode::CONSOLE_INPUT`].
    pub fn console_input(mut self, read: bool) -> Self {
        self.options.console_input = read;
        self
    }

    /// Leaves out the classes, modules and `#[on_phase]` callbacks that the linker has gathered, so
    /// that the engine has only those given here. This keeps the tests of one binary apart.
    pub fn unlinked(mut self) -> Self {
        self.options.linked = false;
        self
    }

    /// Adds a class that the linker has not.
    pub fn class<T: Reflect>(mut self) -> Self {
        Arc::make_mut(&mut self.engine.registry).add::<T>();
        self
    }

    /// Adds a module that the linker has not.
    pub fn module<M: Module>(mut self) -> Self {
        self.engine.modules.add(M::__INFO);
        self
    }

    /// Adds a mode, for `--mode NAME` or `Mode=NAME` in the config's `[Engine]`. It replaces one of
    /// the same name, such as `game`, which is the default.
    pub fn mode<M: EngineMode>(mut self, name: &'static str) -> Self {
        self.engine.modes.add(ModeEntry::of::<M>(name));
        self
    }

    /// Adds a commandlet: `--run NAME ARGS..` boots without a render thread or play, runs it once
    /// with the arguments behind its name, and exits, with code 1 if it fails.
    pub fn commandlet(
        mut self,
        name: &'static str,
        about: &'static str,
        run: impl FnOnce(&mut Engine, &[String]) -> Result<(), Box<dyn Error>> + 'static,
    ) -> Self {
        self.engine
            .commandlets
            .retain(|other| !other.name.eq_ignore_ascii_case(name));
        self.engine
            .commandlets
            .push(Commandlet::new(name, about, run));
        self
    }

    /// Runs `callback` in `phase`, as [`#[on_phase]`](crate::on_phase) does a function of that name.
    pub fn on_phase(
        mut self,
        phase: BootPhase,
        name: impl Into<String>,
        callback: impl FnOnce(&mut Boot) -> Result<(), BootError> + 'static,
    ) -> Self {
        let callback = Callback::new(phase, name.into(), callback);
        self.engine.phases.waiting.push(callback);
        self
    }

    /// See [`Engine::observe`].
    pub fn observe<E: EngineEvent>(
        mut self,
        observer: impl FnMut(&E, &mut E::Context) + 'static,
    ) -> Self {
        self.engine.observe(observer);
        self
    }

    /// Changes the builder of each world that the engine makes: to add resources, or to set limits
    /// or the panic policy.
    pub fn configure_worlds(
        mut self,
        configure: impl FnMut(WorldBuilder) -> WorldBuilder + 'static,
    ) -> Self {
        self.engine.worlds.add_configurer(configure);
        self
    }

    /// Boots an engine for the host's own loop to [`tick`](Engine::tick).
    ///
    /// It reads only the arguments given to [`args`](Self::args), limits the frame rate only if they
    /// or the config ask it to, and installs nothing process-wide.
    ///
    /// # Errors
    ///
    /// See [`BootError`]. What had started is stopped again.
    pub fn boot(self) -> Result<Engine, BootError> {
        let (mut engine, options) = self.prepare();
        engine.start(options)?;
        Ok(engine)
    }

    /// Boots, runs frames until exit is requested, and exits: a whole `main`.
    ///
    /// It reads the process's arguments, logs to standard error unless a `tracing` subscriber is
    /// already set, and exits in order on Ctrl-C, `SIGTERM` and a panic. The code is 0 for success,
    /// 2 for a wrong command line, 101 after a panic, and 1 for another failure.
    pub fn run(self) -> ExitCode {
        let (mut engine, options) = self.prepare();
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            engine.start(BootOptions {
                standalone: true,
                ..options
            })?;
            while engine.tick() {}
            Ok(())
        }));
        let booted = outcome.unwrap_or_else(|payload| {
            engine.exit.fail(ExitError::Panicked {
                message: panic_message(payload),
            });
            Ok(())
        });
        let ended = engine.shut_down();
        process::report(booted, ended)
    }

    fn prepare(self) -> (Engine, BootOptions) {
        let Self {
            mut engine,
            options,
        } = self;
        if options.linked {
            engine.phases.add_linked();
            MODULES
                .iter()
                .for_each(|&module| engine.modules.add(module));
        }
        engine.timings = Default::default();
        engine.exit.begin_boot();
        (engine, options)
    }
}

impl fmt::Debug for EngineBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EngineBuilder")
            .field("name", &self.engine.name)
            .finish_non_exhaustive()
    }
}
