//! Modules: the host's services, started in phases and stopped in reverse.

#![allow(
    unused_variables,
    reason = "editors copy these names into the user's impl"
)]

use std::any::{Any, TypeId};
use std::fmt;

use super::{Boot, LoadingPhase};
use crate::engine::{BootError, Engine};
use crate::reflect::{Ordered, SourceLocation, by_dependency};

const SECTION: &str = "Modules";

/// The hooks of a module. [`#[derive(Module)]`](macro@crate::Module) has an example.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `ModuleHooks` impl",
    label = "every module needs one, even without hooks",
    note = "add `impl ModuleHooks for {Self} {{}}`"
)]
pub trait ModuleHooks: Any {
    /// It starts, in its phase and after the modules that it names.
    ///
    /// # Errors
    ///
    /// An error fails the boot. This module then gets no `shutdown`; those before it do.
    #[doc(alias = "StartupModule")]
    fn startup(&mut self, boot: &mut Boot) -> Result<(), BootError> {
        Ok(())
    }

    /// It stops, after the worlds and the render thread, and before the modules that started
    /// before it. Runs exactly once if `startup` succeeded, however the program ends.
    #[doc(alias = "ShutdownModule")]
    fn shutdown(&mut self, boot: &mut Boot) {}
}

/// A service that lives as long as the engine. Implement it with
/// [`#[derive(Module)]`](macro@crate::Module), and write its [`ModuleHooks`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a module",
    label = "not a module",
    note = "put `#[derive(Module)]` on it"
)]
#[doc(alias = "IModuleInterface")]
pub trait Module: ModuleHooks + Default {
    #[doc(hidden)]
    const __INFO: &'static ModuleInfo;
}

/// What [`#[derive(Module)]`](macro@crate::Module) records.
pub struct ModuleInfo {
    name: &'static str,
    docs: &'static str,
    source: SourceLocation,
    phase: LoadingPhase,
    after: &'static [fn() -> &'static ModuleInfo],
    id: TypeId,
    construct: fn() -> Box<dyn ModuleHooks>,
}

impl ModuleInfo {
    /// Its name, which is also its key in the config's `[Modules]`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The struct's doc comment.
    pub fn docs(&self) -> &'static str {
        self.docs
    }

    /// Where the struct is declared.
    pub fn source(&self) -> SourceLocation {
        self.source
    }

    /// When it starts.
    pub fn phase(&self) -> LoadingPhase {
        self.phase
    }

    /// The modules that it starts after.
    pub fn after(&self) -> impl Iterator<Item = &'static Self> + use<> {
        self.after.iter().map(|info| info())
    }
}

impl fmt::Debug for ModuleInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ModuleInfo({})", self.name)
    }
}

/// Describes a module.
pub const fn module_info<M: Module>(
    name: &'static str,
    docs: &'static str,
    (file, line): (&'static str, u32),
    phase: LoadingPhase,
    after: &'static [fn() -> &'static ModuleInfo],
) -> ModuleInfo {
    let source = SourceLocation { file, line };
    let id = TypeId::of::<M>();
    ModuleInfo {
        name,
        docs,
        source,
        phase,
        after,
        id,
        construct: || Box::new(M::default()),
    }
}

/// `M::__INFO`, without the second error that naming it gives for a missing supertrait.
pub const fn info_of<M: Module>() -> &'static ModuleInfo {
    M::__INFO
}

/// Every module in the program.
#[linkme::distributed_slice]
pub static MODULES: [&'static ModuleInfo];

/// The modules of one engine.
#[derive(Default)]
pub(in crate::engine) struct Modules {
    /// Until the config is read, every known module. After that, those that are switched on, in the
    /// order in which they start.
    planned: Vec<&'static ModuleInfo>,
    /// In the order of their start. A value is `None` while it is lent.
    running: Vec<(&'static ModuleInfo, Option<Box<dyn ModuleHooks>>)>,
}

impl Modules {
    pub fn add(&mut self, module: &'static ModuleInfo) {
        if !self.planned.iter().any(|other| other.id == module.id) {
            self.planned.push(module);
        }
    }

    fn place_of<M: 'static>(&mut self) -> Option<&mut Option<Box<dyn ModuleHooks>>> {
        self.running
            .iter_mut()
            .find(|(info, _)| info.id == TypeId::of::<M>())
            .map(|(_, value)| value)
    }
}

impl Engine {
    /// The modules that have started, in that order.
    pub fn modules(&self) -> impl Iterator<Item = &'static ModuleInfo> {
        self.modules.running.iter().map(|&(info, _)| info)
    }

    /// A module that has started, unless it is in a [`with_module`](Self::with_module).
    pub fn module<M: Module>(&self) -> Option<&M> {
        let mut values = self
            .modules
            .running
            .iter()
            .filter_map(|(_, value)| value.as_deref());
        values.find_map(|value| (value as &dyn Any).downcast_ref())
    }

    /// The same, to change it.
    pub fn module_mut<M: Module>(&mut self) -> Option<&mut M> {
        (self.modules.place_of::<M>()?.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    /// Runs `code` with a module and the engine at once. `None` if [`module`](Self::module) is.
    pub fn with_module<M: Module, R>(
        &mut self,
        code: impl FnOnce(&mut M, &mut Self) -> R,
    ) -> Option<R> {
        let typed = |value: &mut Box<dyn ModuleHooks>, engine: &mut Self| {
            Some(code((&mut **value as &mut dyn Any).downcast_mut()?, engine))
        };
        self.lend(|engine| engine.modules.place_of::<M>(), typed)?
    }

    /// Leaves out the modules that the config switches off, and orders the others by phase, then by
    /// `after(..)`, then by name. Nothing starts unless all of them can.
    pub(super) fn plan_modules(&mut self) -> Result<(), BootError> {
        let mut all = std::mem::take(&mut self.modules.planned);
        all.sort_by_key(|module| (module.phase, module.name, module.source));
        self.config
            .warn_unknown_keys(SECTION, &all.iter().map(|it| it.name).collect::<Vec<_>>());
        let mut enabled = Vec::new();
        for &module in &all {
            enabled.extend(
                self.config
                    .get(SECTION, module.name)?
                    .unwrap_or(true)
                    .then_some(module),
            );
        }
        let position = |module: &ModuleInfo, other: &ModuleInfo| {
            let name = module.name;
            let needs = other.name;
            let phase = other.phase;
            match enabled.iter().position(|it| it.id == other.id) {
                Some(_) if phase > module.phase => Err(BootError::ModuleInLaterPhase {
                    module: name,
                    needs,
                    phase,
                }),
                Some(at) => Ok(at),
                None => Err(BootError::ModuleMissing {
                    module: name,
                    needs,
                    disabled: all.iter().any(|it| it.id == other.id),
                }),
            }
        };
        let after = enabled.iter().map(|module| {
            module
                .after()
                .map(|other| position(module, other))
                .collect()
        });
        let Ordered { order, cycles } = by_dependency(&after.collect::<Result<Vec<_>, _>>()?);
        if let Some(cycle) = cycles.first() {
            return Err(BootError::ModuleCycle(
                cycle.iter().map(|&at| enabled[at].name).collect(),
            ));
        }
        self.modules.planned = order.into_iter().map(|at| enabled[at]).collect();
        Ok(())
    }

    pub(super) fn start_modules(&mut self, phase: LoadingPhase) -> Result<(), BootError> {
        let modules: Vec<_> = self
            .modules
            .planned
            .iter()
            .copied()
            .filter(|it| it.phase == phase)
            .collect();
        self.timed(phase.name(), |engine| {
            modules.into_iter().try_for_each(|info| {
                engine
                    .timed(info.name, |engine| engine.start_module(info))
                    .map_err(|error| error.within(info.name, phase.name()))
            })
        })
    }

    fn start_module(&mut self, info: &'static ModuleInfo) -> Result<(), BootError> {
        let mut module = (info.construct)();
        module.startup(Boot::of(self))?;
        self.modules.running.push((info, Some(module)));
        Ok(())
    }

    pub(in crate::engine) fn stop_modules(&mut self) {
        while let Some((_, module)) = self.modules.running.pop() {
            self.run_exit_step(|engine| {
                module
                    .into_iter()
                    .for_each(|mut module| module.shutdown(Boot::of(engine)))
            });
        }
    }
}
