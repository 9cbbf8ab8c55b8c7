//! The engine: boot, modules, config, console, frames and exit around one or more worlds.
//!
//! | Where | What |
//! |---|---|
//! | `boot/` | The builder, the command line, boot phases and modules |
//! | `frame/` | One frame, its pacing, tickers, the heartbeat and the render thread |
//! | `config/` | Ini files, and the engine's own settings |
//! | `console/` | Console commands and variables |
//! | `reload/` | Reading the config again, and `--watch` |
//! | `exit` | The steps of the exit, in order |
//! | `worlds`, `mode`, `commandlet`, `check_resume` | The worlds, and what the program does with them |
//! | the other files | Services that both the boot and the frames use |
//!
//! [`Engine`] holds one table for each service. A table's fields are private to the folder or file
//! that defines it. The engine may use `world` and every folder before it. It knows nothing of the
//! editor or of reports, which register an [`Extension`], a mode or a commandlet.

mod boot;
mod check_resume;
mod commandlet;
mod config;
pub(crate) mod console;
mod error;
mod events;
mod exit;
mod extension;
mod frame;
mod log;
#[cfg(feature = "ui")]
mod log_history;
mod mode;
mod parallel;
mod paths;
mod process;
mod reload;
mod tasks;
mod worlds;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

pub(crate) use boot::arguments::option;
pub use boot::{
    BOOT_CALLBACKS, Boot, BootCallback, BootPhase, BootTiming, EngineBuilder, LoadingPhase,
    MODULES, Module, ModuleHooks, ModuleInfo, info_of, module_info,
};
pub(crate) use commandlet::{BuiltInCommandlet, Commandlet};
pub use config::{Config, ConfigError};
pub use console::{
    CommandParameter, ConsoleCommand, ConsoleError, ConsoleOps, ConsoleValue, ConsoleVariable,
    ConsoleVariableInfo, VariableSource,
};
pub use error::{BootError, ExitError};
pub use events::{
    BeginFrame, EndFrame, EngineEvent, InitComplete, OnInit, PostGarbageCollect, PreExit,
    PreMainInit, SamplingInput,
};
pub use exit::ExitOps;
pub(crate) use exit::ExitRequest;
pub(crate) use extension::Extension;
pub use frame::{FrameStats, FrameStep, Hitch, RenderContext, RenderFence, RenderOps, TickerId};
pub use mode::EngineMode;
#[cfg(feature = "editor")]
pub(crate) use mode::ModeEntry;
pub use parallel::ParallelOps;
pub use paths::Paths;
pub(crate) use process::print;
pub use worlds::WorldKey;

use crate::reflect::ClassRegistry;
use crate::stage::ClassDefaults;

/// A program's main loop: it boots, runs frames on its worlds, and exits in order.
///
/// [`run`](EngineBuilder::run) is a whole `main`:
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     lifecycle_core::Engine::builder("arena").run()
/// }
/// ```
///
/// Or the host keeps its own loop. Such an engine installs no signal handler, logger or other
/// process-wide state, and dropping it runs the exit order:
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// let mut engine = Engine::builder("arena").args(["--frames", "3", "--fixed-step"]).boot()?;
/// while engine.tick() {
///     // The host's own work.
/// }
/// assert_eq!(engine.world().frame(), 3);
/// # Ok::<(), BootError>(())
/// ```
///
/// It is not `Send`, so that modules may hold windows and audio streams.
#[doc(alias = "FEngineLoop", alias = "UEngine")]
pub struct Engine {
    name: String,
    matches: clap::ArgMatches,
    paths: Paths,
    config: Config,
    pub(crate) console: console::Console,
    settings: config::Settings,
    pub(crate) reloads: reload::Reloads,
    registry: Arc<ClassRegistry>,
    class_defaults: ClassDefaults,
    phases: boot::Phases,
    modules: boot::Modules,
    modes: mode::Modes,
    commandlets: Vec<commandlet::Commandlet>,
    observers: events::Observers,
    worlds: worlds::Worlds,
    frames: frame::Frames,
    tickers: frame::Tickers,
    timings: boot::Timings,
    exit: exit::Exit,
    log: log::Log,
    #[cfg(feature = "ui")]
    pub(crate) log_history: log_history::LogHistory,
    tasks: Option<tasks::Tasks>,
    /// The state of the editor mode. It is kept here so that `Editor` can be a view of the engine.
    #[cfg(feature = "editor")]
    pub(crate) mode_state: Option<Box<dyn std::any::Any>>,
    /// The address of the page that `--ui` serves.
    pub(crate) ui_address: Option<String>,
    extensions: extension::ExtensionCallbacks,
    heartbeat: Option<frame::Heartbeat>,
    render: Option<frame::RenderThread>,
}

impl Engine {
    /// Starts to describe an engine. `name` is the program's, for `--help` and for the variable
    /// that holds extra arguments: `ARENA_ARGS` for `"arena"`.
    pub fn builder(name: impl Into<String>) -> EngineBuilder {
        EngineBuilder::new(name.into())
    }

    /// The name that it was built with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The command line, with the flags that [`EngineBuilder::arg`] has added.
    pub fn matches(&self) -> &clap::ArgMatches {
        &self.matches
    }

    /// The project's folders.
    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    /// The address of the page that `--ui` serves, with its token. `None` without that flag.
    pub fn ui_address(&self) -> Option<&str> {
        self.ui_address.as_deref()
    }

    /// The ini files, merged.
    pub fn config(&self) -> &Config {
        &self.config
    }

    #[cfg(feature = "editor")]
    pub(crate) fn config_mut(&mut self) -> &mut Config {
        &mut self.config
    }

    /// The classes that its worlds know by name.
    pub fn registry(&self) -> &ClassRegistry {
        &self.registry
    }

    /// Runs `code` with the engine and a value that the engine holds. The value is taken out of
    /// `place` meanwhile, and put back even if `code` panics. `None` if it is already lent.
    fn lend<T, R>(
        &mut self,
        place: impl Fn(&mut Self) -> Option<&mut Option<T>>,
        code: impl FnOnce(&mut T, &mut Self) -> R,
    ) -> Option<R> {
        let mut value = place(self)?.take()?;
        let outcome = catch_unwind(AssertUnwindSafe(|| code(&mut value, self)));
        if let Some(place) = place(self) {
            *place = Some(value);
        }
        Some(outcome.unwrap_or_else(|payload| resume_unwind(payload)))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("name", &self.name)
            .field("mode", &self.mode_name())
            .field("frames", &self.stats().frames)
            .finish_non_exhaustive()
    }
}
