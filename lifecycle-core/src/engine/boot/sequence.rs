//! The boot, step by step.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::{BootPhase, LoadingPhase, arguments};
use crate::engine::config::{ConfigSources, Settings};
use crate::engine::frame::{Heartbeat, RenderThread};
use crate::engine::{BootError, Config, Engine, InitComplete, OnInit, Paths, PreMainInit, process};
use crate::reflect::ClassRegistry;

/// What only the boot needs of an [`EngineBuilder`](crate::EngineBuilder).
pub(super) struct Plan {
    pub command: clap::Command,
    pub args: Option<Vec<OsString>>,
    pub project: Option<PathBuf>,
    pub ini: Vec<String>,
    pub linked: bool,
    /// The engine owns the process: its arguments, logging, signals and frame rate.
    pub standalone: bool,
    pub console_input: bool,
}

impl Engine {
    pub(super) fn start(&mut self, mut plan: Plan) -> Result<(), BootError> {
        use {BootPhase as B, LoadingPhase as L};
        let nothing = |_: &mut Self| Ok(());

        self.emit(PreMainInit);
        self.reach(B::StartOfEnginePreInit, |it| {
            it.read_command_line(&mut plan)?;
            it.start_extensions()
        })?;
        self.reach(B::FileSystemReady, |it| it.find_paths(&plan))?;
        self.reach(B::TaskGraphSystemReady, Self::start_tasks)?;
        self.reach(B::StatSystemReady, Self::start_heartbeat)?;
        self.reach(B::IniSystemReady, |it| it.read_config(&mut plan))?;
        self.start_modules(L::EarliestPossible)?;
        self.reach(B::EarliestPossiblePluginsLoaded, nothing)?;
        self.start_modules(L::PostConfigInit)?;
        self.emit(OnInit);
        self.reach(B::ShaderTypesReady, nothing)?;
        self.start_modules(L::PostSplashScreen)?;
        self.start_modules(L::PreEarlyLoadingScreen)?;
        self.reach(B::PreObjectSystemReady, nothing)?;
        self.reach(B::ObjectSystemReady, |it| it.register_classes(&plan))?;
        self.reach(B::DeviceProfileManagerReady, nothing)?;
        self.start_modules(L::PreLoadingScreen)?;
        self.timed("render thread", Self::start_render_thread)?;
        self.start_modules(L::PreDefault)?;
        self.start_modules(L::Default)?;
        self.start_modules(L::PostDefault)?;
        self.timed("mode and engine subsystems", Self::create_mode);
        self.start_modules(L::PostEngineInit)?;
        self.timed("game instance and default map", Self::start_mode)?;
        self.announce(InitComplete);
        self.reach(B::EndOfEngineInit, nothing)?;
        self.phases.is_complete = true;

        // A commandlet has standard input to itself.
        let console_input = plan.console_input && self.chosen_mode().console_input;
        if plan.standalone && console_input && !self.matches.contains_id(arguments::RUN) {
            self.console.read_standard_input();
        }
        if self.matches.get_flag(arguments::BOOT_TIMING) {
            process::print(&self.timing_table());
        }
        Ok(())
    }

    fn read_command_line(&mut self, plan: &mut Plan) -> Result<(), BootError> {
        let args = match plan.args.take() {
            Some(args) => args,
            None if plan.standalone => arguments::of_process(&self.name)?,
            None => Vec::new(),
        };
        self.matches = self.parse_arguments(std::mem::take(&mut plan.command), args)?;
        if plan.standalone {
            process::install_logger(&self.matches, self.log.clone());
            process::install_signal_handler(self.exit.request());
        }
        Ok(())
    }

    fn find_paths(&mut self, plan: &Plan) -> Result<(), BootError> {
        let given = self
            .matches
            .get_one(arguments::PROJECT)
            .or(plan.project.as_ref());
        if let Some(missing) = given.filter(|folder| !folder.is_dir()) {
            return Err(BootError::NoProject(missing.clone()));
        }
        self.paths = Paths::new(given.cloned().unwrap_or_default());
        Ok(())
    }

    fn start_heartbeat(&mut self) -> Result<(), BootError> {
        self.heartbeat = Some(Heartbeat::start()?);
        Ok(())
    }

    fn read_config(&mut self, plan: &mut Plan) -> Result<(), BootError> {
        self.config = Config::load(&ConfigSources {
            built_in: std::mem::take(&mut plan.ini),
            folder: self.paths.config(),
            user_folder: self.paths.saved().join("config"),
            overrides: self
                .matches
                .get_many(arguments::INI)
                .into_iter()
                .flatten()
                .cloned()
                .collect(),
        })?;
        self.settings = Settings::read(&mut self.config, &self.matches, plan.standalone)?;
        if let Some(heartbeat) = &self.heartbeat {
            heartbeat.set_thresholds(self.settings.hitch, self.settings.hang);
        }
        self.choose_mode()?;
        self.start_console()?;
        self.plan_modules()
    }

    fn register_classes(&mut self, plan: &Plan) -> Result<(), BootError> {
        if plan.linked {
            let mut registry = ClassRegistry::linked();
            registry.merge(&self.registry);
            self.registry = Arc::new(registry);
        }
        self.publish_classes()
    }

    /// Reads the classes' config, and tells the worlds of both.
    pub(super) fn publish_classes(&mut self) -> Result<(), BootError> {
        self.class_defaults = self.config.class_defaults(&self.registry)?;
        self.update_classes_of_worlds();
        Ok(())
    }

    fn start_render_thread(&mut self) -> Result<(), BootError> {
        if self.chosen_mode().renders {
            self.render = Some(RenderThread::start()?);
        }
        self.phases.render_step_done = true;
        Ok(())
    }
}
