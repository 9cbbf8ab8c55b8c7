//! Starting an engine. `sequence` lists the steps in order; read it first.
//!
//! This folder owns the builder, the command line, the boot phases with their callbacks
//! ([`Phases`]), the modules ([`Modules`]) and what each step took ([`Timings`]). It creates every
//! other service of the engine, and reaches those through their methods alone.

pub(super) mod arguments;
mod builder;
mod context;
mod module;
mod phase;
mod sequence;
mod timing;

pub use builder::EngineBuilder;
pub use context::Boot;
pub(super) use module::Modules;
pub use module::{MODULES, Module, ModuleHooks, ModuleInfo, info_of, module_info};
pub(super) use phase::Phases;
pub use phase::{BOOT_CALLBACKS, BootCallback, BootPhase, LoadingPhase};
pub use timing::BootTiming;
pub(super) use timing::Timings;
