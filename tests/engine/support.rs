//! A log for each test's thread, and classes that write to it.

use std::cell::RefCell;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{EngineBuilder, EngineEvent};
use tempfile::TempDir;

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

thread_local! {
    static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static TRAP: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Records a step, and panics if it is the one that [`panic_at`] has named.
pub fn log(step: impl Into<String>) {
    let step = step.into();
    LOG.with_borrow_mut(|log| log.push(step.clone()));
    let trap = TRAP.with_borrow_mut(|trap| trap.take_if(|trap| *trap == step));
    assert!(trap.is_none(), "{step}");
}

pub fn panic_at(step: &str) {
    TRAP.set(Some(step.to_owned()));
}

/// The steps since the last call, with spaces between them.
pub fn taken() -> String {
    LOG.take().join(" ")
}

pub fn panic_of<R>(code: impl FnOnce() -> R) -> String {
    let payload = catch_unwind(AssertUnwindSafe(code)).err().unwrap();
    let text = payload.downcast_ref::<&str>().map(|&text| text.to_owned());
    text.or(payload.downcast_ref().cloned()).unwrap()
}

/// An engine with nothing in it, and these arguments.
pub fn engine(args: &str) -> EngineBuilder {
    let args = ["--threads", "1"]
        .into_iter()
        .chain(args.split_whitespace());
    Engine::builder("test").unlinked().args(args)
}

pub fn boot_error(builder: EngineBuilder) -> String {
    builder.boot().unwrap_err().to_string()
}

/// A project with the maps `first` and `second`, each with a [`Pawn`] of that name.
pub fn project() -> TempDir {
    let folder = TempDir::new().unwrap();
    let content = folder.path().join("content");
    fs::create_dir(&content).unwrap();
    for name in ["first", "second"] {
        let text = format!(r#"Level(format: 1, actors: [(name: "{name}", class: "Pawn")])"#);
        fs::write(content.join(format!("{name}.ron")), text).unwrap();
    }
    folder
}

pub trait Logging {
    /// Logs each `E` by its name.
    fn logging<E: EngineEvent>(self) -> Self;
}

impl Logging for EngineBuilder {
    fn logging<E: EngineEvent>(self) -> Self {
        self.observe(|_: &E, _| log(std::any::type_name::<E>().rsplit("::").next().unwrap()))
    }
}

#[derive(Actor, Default)]
pub struct Pawn;

impl ActorHooks for Pawn {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        log(format!("{}:begin", ctx.own_info().name()));
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        log(format!("{}:tick", ctx.own_info().name()));
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, reason: EndPlayReason) {
        log(format!("{}:{reason:?}", ctx.own_info().name()));
    }
}

/// Declares modules that log `+Name` and `-Name`.
macro_rules! modules {
    ($($(#[$option:meta])* $name:ident),* $(,)?) => {$(
        #[derive(Module, Default)]
        $(#[$option])*
        pub struct $name;

        impl ModuleHooks for $name {
            fn startup(&mut self, _: &mut Boot) -> Result<(), BootError> {
                log(concat!("+", stringify!($name)));
                Ok(())
            }

            fn shutdown(&mut self, _: &mut Boot) {
                log(concat!("-", stringify!($name)));
            }
        }
    )*};
}
pub(crate) use modules;

/// Declares subsystems that log `+Name` and `-Name`, and count their ticks.
macro_rules! subsystems {
    ($($name:ident: $scope:ident),*) => {$(
        #[derive(Subsystem, Default)]
        #[subsystem(scope = $scope)]
        pub struct $name {
            pub ticks: u32,
        }

        impl SubsystemHooks for $name {
            fn initialize(&mut self, _: &mut SubsystemContext<Self>) {
                log(concat!("+", stringify!($name)));
            }

            fn tick(&mut self, _: &mut SubsystemContext<Self>, _: f32) {
                self.ticks += 1;
            }

            fn deinitialize(&mut self, _: &mut SubsystemContext<Self>) {
                log(concat!("-", stringify!($name)));
            }
        }
    )*};
}

subsystems!(Accounts: Engine, Session: GameInstance, Weather: World);

/// An engine that plays the map `first`, with a subsystem of each scope.
pub fn game(project: &TempDir, args: &str) -> EngineBuilder {
    engine(args)
        .project_dir(project.path())
        .ini("[Engine]\nDefaultMap=first")
        .class::<Pawn>()
        .class::<Accounts>()
        .class::<Session>()
        .class::<Weather>()
}
