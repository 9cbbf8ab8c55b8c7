//! Lets a later folder add a flag to every engine, with callbacks for the boot, new worlds and the exit.

use super::{BootError, Engine, ExitError};
use crate::world::World;

/// A flag that every engine gets, and the code behind it. Register one with `inventory::submit!`.
pub(crate) struct Extension {
    pub flag: fn() -> clap::Arg,
    /// Runs once the command line is read.
    pub start: fn(&mut Engine) -> Result<(), BootError>,
}

inventory::collect!(Extension);

pub(super) fn flags() -> impl Iterator<Item = clap::Arg> {
    inventory::iter::<Extension>().map(|it| (it.flag)())
}

type WorldCallback = Box<dyn Fn(&mut World)>;
type ExitCallback = Box<dyn FnOnce(&Engine) -> Result<(), ExitError>>;

/// The callbacks that extensions have added to one engine.
#[derive(Default)]
pub(super) struct ExtensionCallbacks {
    for_worlds: Vec<WorldCallback>,
    at_exit: Vec<ExitCallback>,
}

impl ExtensionCallbacks {
    pub fn prepare_world(&self, world: &mut World) {
        self.for_worlds.iter().for_each(|callback| callback(world));
    }
}

impl Engine {
    /// Runs `callback` on each world from now on, before its subsystems start.
    pub(crate) fn on_new_world(&mut self, callback: impl Fn(&mut World) + 'static) {
        self.extensions.for_worlds.push(Box::new(callback));
    }

    /// Runs `callback` last of all, when the worlds and modules are gone.
    pub(crate) fn at_exit(
        &mut self,
        callback: impl FnOnce(&Self) -> Result<(), ExitError> + 'static,
    ) {
        self.extensions.at_exit.push(Box::new(callback));
    }

    pub(super) fn start_extensions(&mut self) -> Result<(), BootError> {
        inventory::iter::<Extension>().try_for_each(|it| (it.start)(self))
    }

    pub(super) fn run_exit_callbacks(&mut self) {
        while let Some(callback) = self.extensions.at_exit.pop() {
            self.run_exit_step(|engine| {
                callback(engine).unwrap_or_else(|error| engine.exit.fail(error))
            });
        }
    }
}
