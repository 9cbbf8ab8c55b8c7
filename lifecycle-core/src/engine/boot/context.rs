//! The engine as boot callbacks and modules see it.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use ref_cast::{RefCastCustom, ref_cast_custom};

use super::phase::Callback;
use super::{BootPhase, Module};
use crate::engine::{
    BootError, Config, ConsoleValue, ConsoleVariable, Engine, EngineEvent, Paths, RenderContext,
    RenderOps, TickerId,
};
use crate::reflect::{ClassRegistry, Reflect};
use crate::world::{World, WorldBuilder};

/// An engine that is starting or stopping. Each service is an error before the phase that brings it.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[on_phase(ObjectSystemReady)]
/// fn count_classes(boot: &mut Boot) -> Result<(), BootError> {
///     println!("{} classes", boot.registry()?.iter().len());
///     Ok(())
/// }
/// # Engine::builder("counter").boot().unwrap();
/// ```
#[derive(RefCastCustom)]
#[repr(transparent)]
pub struct Boot(Engine);

impl Boot {
    #[ref_cast_custom]
    pub(in crate::engine) fn of(engine: &mut Engine) -> &mut Self;

    /// The last boot phase that has been reached.
    pub fn phase(&self) -> Option<BootPhase> {
        self.0.phases.reached
    }

    /// Checks a service that starts in `phase` and never stops.
    fn require(&self, service: &'static str, phase: BootPhase) -> Result<(), BootError> {
        if self.phase() >= Some(phase) {
            Ok(())
        } else {
            Err(BootError::TooEarly {
                service,
                phase: phase.name(),
            })
        }
    }

    /// The command line.
    ///
    /// # Errors
    ///
    /// Before [`BootPhase::StartOfEnginePreInit`].
    pub fn matches(&self) -> Result<&clap::ArgMatches, BootError> {
        self.require("the command line", BootPhase::StartOfEnginePreInit)
            .map(|()| self.0.matches())
    }

    /// The project's folders.
    ///
    /// # Errors
    ///
    /// Before [`BootPhase::FileSystemReady`].
    pub fn paths(&self) -> Result<&Paths, BootError> {
        self.require("the file system", BootPhase::FileSystemReady)
            .map(|()| self.0.paths())
    }

    /// Runs `task` on one of the engine's worker threads. A panic in it is logged.
    ///
    /// # Errors
    ///
    /// Before [`BootPhase::TaskGraphSystemReady`].
    pub fn spawn_task(&self, task: impl FnOnce() + Send + 'static) -> Result<(), BootError> {
        self.require(
            "the pool of worker threads",
            BootPhase::TaskGraphSystemReady,
        )
        .map(|()| self.0.spawn_task(task))
    }

    /// The ini files, merged.
    ///
    /// # Errors
    ///
    /// Before [`BootPhase::IniSystemReady`].
    pub fn config(&self) -> Result<&Config, BootError> {
        self.require("the config", BootPhase::IniSystemReady)
            .map(|()| self.0.config())
    }

    /// The value of a console variable.
    ///
    /// # Errors
    ///
    /// Before [`BootPhase::IniSystemReady`].
    pub fn cvar<T: ConsoleValue>(
        &self,
        variable: &'static ConsoleVariable<T>,
    ) -> Result<T, BootError> {
        self.require("a console variable", BootPhase::IniSystemReady)
            .map(|()| self.0.cvar(variable))
    }

    /// See [`Engine::set_cvar`].
    pub fn set_cvar<T: ConsoleValue>(
        &mut self,
        variable: &'static ConsoleVariable<T>,
        value: T,
    ) -> bool {
        self.0.set_cvar(variable, value)
    }

    /// See [`Engine::add_cvar_sink`].
    pub fn add_cvar_sink<T: ConsoleValue>(
        &mut self,
        variable: &'static ConsoleVariable<T>,
        sink: impl FnMut(&mut Engine, T) + 'static,
    ) {
        self.0.add_cvar_sink(variable, sink);
    }

    /// The name of the mode that has been chosen.
    ///
    /// # Errors
    ///
    /// Before [`BootPhase::IniSystemReady`].
    pub fn mode_name(&self) -> Result<&str, BootError> {
        self.require("the choice of mode", BootPhase::IniSystemReady)
            .map(|()| self.0.mode_name())
    }

    /// The classes.
    ///
    /// # Errors
    ///
    /// Before [`BootPhase::ObjectSystemReady`].
    pub fn registry(&self) -> Result<&ClassRegistry, BootError> {
        self.require("the class registry", BootPhase::ObjectSystemReady)
            .map(|()| self.0.registry())
    }

    /// Adds a class that the linker has not, in any phase. A subsystem whose scope has begun starts
    /// too.
    ///
    /// # Errors
    ///
    /// If the class's section of the config is wrong.
    pub fn add_class<T: Reflect>(&mut self) -> Result<(), BootError> {
        Arc::make_mut(&mut self.0.registry).add::<T>();
        if self.phase() >= Some(BootPhase::ObjectSystemReady) {
            self.0.publish_classes()?;
            self.0.start_late_subsystem(T::CLASS);
        }
        Ok(())
    }

    /// Queues a command for the render thread, and returns false if the mode has none.
    ///
    /// # Errors
    ///
    /// Before the render thread starts, which is for [`LoadingPhase::PreDefault`](crate::LoadingPhase),
    /// and in a module's `shutdown`.
    pub fn render(
        &self,
        command: impl FnOnce(&mut RenderContext) + Send + 'static,
    ) -> Result<bool, BootError> {
        self.require_running(
            "the render thread",
            self.0.phases.render_step_done,
            "PreDefault",
        )?;
        Ok(self.0.render(command))
    }

    /// The main world.
    ///
    /// # Errors
    ///
    /// Before it exists, which is for [`LoadingPhase::PostEngineInit`](crate::LoadingPhase), and in
    /// a module's `shutdown`.
    pub fn world_mut(&mut self) -> Result<&mut World, BootError> {
        self.require_running("the main world", self.0.has_world(), "PostEngineInit")?;
        Ok(self.0.world_mut())
    }

    /// The whole engine.
    ///
    /// # Errors
    ///
    /// Before [`BootPhase::EndOfEngineInit`], and in a module's `shutdown`.
    pub fn engine_mut(&mut self) -> Result<&mut Engine, BootError> {
        self.require_running(
            "the engine",
            self.phase() >= Some(BootPhase::EndOfEngineInit),
            "EndOfEngineInit",
        )?;
        Ok(&mut self.0)
    }

    /// Checks a service that starts in `phase` and stops before the modules do.
    fn require_running(
        &self,
        service: &'static str,
        started: bool,
        phase: &'static str,
    ) -> Result<(), BootError> {
        match (self.0.exit.have_worlds_ended(), started) {
            (true, _) => Err(BootError::TooLate { service }),
            (_, false) => Err(BootError::TooEarly { service, phase }),
            _ => Ok(()),
        }
    }

    /// A module that has started and not stopped, other than the one that is asking.
    pub fn module_mut<M: Module>(&mut self) -> Option<&mut M> {
        self.0.module_mut()
    }

    /// Runs `callback` in `phase`, in order of `name` among that phase's callbacks, or at once if
    /// the phase has been reached.
    ///
    /// # Errors
    ///
    /// What `callback` returns, if it runs at once.
    pub fn on_phase(
        &mut self,
        phase: BootPhase,
        name: impl Into<String>,
        callback: impl FnOnce(&mut Self) -> Result<(), BootError> + 'static,
    ) -> Result<(), BootError> {
        let callback = Callback::new(phase, name.into(), callback);
        if self.phase() >= Some(phase) {
            return self.0.run_callback(callback);
        }
        self.0.phases.waiting.push(callback);
        Ok(())
    }

    /// See [`EngineBuilder::configure_worlds`](crate::EngineBuilder::configure_worlds). It does not
    /// reach worlds that exist already.
    pub fn configure_worlds(
        &mut self,
        configure: impl FnMut(WorldBuilder) -> WorldBuilder + 'static,
    ) {
        self.0.worlds.add_configurer(configure);
    }

    /// See [`Engine::observe`].
    pub fn observe<E: EngineEvent>(&mut self, observer: impl FnMut(&E, &mut E::Context) + 'static) {
        self.0.observe(observer);
    }

    /// See [`Engine::add_ticker`].
    pub fn add_ticker(
        &mut self,
        interval: Duration,
        ticker: impl FnMut(&mut Engine, f32) -> ControlFlow<()> + 'static,
    ) -> TickerId {
        self.0.add_ticker(interval, ticker)
    }
}

impl fmt::Debug for Boot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boot")
            .field("phase", &self.phase())
            .finish_non_exhaustive()
    }
}
