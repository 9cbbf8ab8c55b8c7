//! What later folders add to every engine: a flag, and steps of the boot and the exit.

use super::{BootError, Engine, ExitError};
use crate::world::World;

pub(crate) struct Extension {
    pub flag: fn() -> clap::Arg,
    /// Runs once the command line is read.
    pub start: fn(&mut Engine) -> Result<(), BootError>,
}

inventory::collect!(Extension);

pub(super) fn flags() -> impl Iterator<Item = clap::Arg> {
    inventory::iter::<Extension>().map(|it| (it.flag)())
}

type WorldStep = Box<dyn Fn(&mut World)>;
type ExitStep = Box<dyn FnOnce(&Engine) -> Result<(), ExitError>>;

#[derive(Default)]
pub(super) struct Steps {
    for_worlds: Vec<WorldStep>,
    at_exit: Vec<ExitStep>,
}

impl Steps {
    pub fn prepare(&self, world: &mut World) {
        self.for_worlds.iter().for_each(|step| step(world));
    }
}

impl Engine {
    /// Runs `step` on each world from now on, before its subsystems start.
    pub(crate) fn on_new_world(&mut self, step: impl Fn(&mut World) + 'static) {
        self.steps.for_worlds.push(Box::new(step));
    }

    /// Runs `step` last of all, when the worlds and modules are gone.
    pub(crate) fn at_exit(&mut self, step: impl FnOnce(&Self) -> Result<(), ExitError> + 'static) {
        self.steps.at_exit.push(Box::new(step));
    }

    pub(super) fn start_extensions(&mut self) -> Result<(), BootError> {
        inventory::iter::<Extension>().try_for_each(|it| (it.start)(self))
    }

    pub(super) fn run_exit_steps(&mut self) {
        while let Some(step) = self.steps.at_exit.pop() {
            self.attempt(|engine| step(engine).unwrap_or_else(|error| engine.exit.fail(error)));
        }
    }
}
