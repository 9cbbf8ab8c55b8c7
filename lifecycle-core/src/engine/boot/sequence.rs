//! The boot, step by step.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::{BootPhase, LoadingPhase, arguments};
use crate::engine::config::{ConfigSources, Settings};
use crate::engine::frame::{Heartbeat, RenderThread};
use crate::engine::{BootError, Config, Engine, InitComplete, OnInit, Paths, PreMainInit, process};
use crate::reflect::ClassRegistry;

/// The settings of an [`EngineBuilder`](super::EngineBuilder) that are dropped after the boot.
pub(super) struct BootOptions {
    pub command: clap::Command,
    pub args: Option<Vec<OsString>>,
    pub project: Option<PathBuf>,
    pub ini: Vec<String>,
    /// Whether to use the classes, modules and callbacks that the linker has gathered.
    pub linked: bool,
    /// The engine owns the process: its arguments, logging, signals and frame rate.
    pub standalone: bool,
    pub console_input: bool,
}

impl Engine {
    pub(super) fn start(&mut self, mut options: BootOptions) -> Result<(), BootError> {
        use {BootPhase as B, LoadingPhase as L};
        let nothing = |_: &mut Self| Ok(());

        self.notify_observers(PreMainInit);
        self.reach_phase(B::StartOfEnginePreInit, |it| {
            it.read_command_line(&mut options)?;
            it.start_extensions()
        })?;
        self.reach_phase(B::FileSystemReady, |it| it.find_paths(&options))?;
        self.reach_phase(B::TaskGraphSystemReady, Self::start_tasks)?;
        self.reach_phase(B::StatSystemReady, Self::start_heartbeat)?;
        self.reach_phase(B::IniSystemReady, |it| it.read_config(&mut options))?;
        self.start_modules(L::EarliestPossible)?;
        self.reach_phase(B::EarliestPossiblePluginsLoaded, nothing)?;
        self.start_modules(L::PostConfigInit)?;
        self.notify_observers(OnInit);
        self.reach_phase(B::ShaderTypesReady, nothing)?;
        self.start_modules(L::PostSplashScreen)?;
        self.start_modules(L::PreEarlyLoadingScreen)?;
        self.reach_phase(B::PreObjectSystemReady, nothing)?;
        self.reach_phase(B::ObjectSystemReady, |it| it.register_classes(&options))?;
        self.reach_phase(B::DeviceProfileManagerReady, nothing)?;
        self.start_modules(L::PreLoadingScreen)?;
        self.timed("render thread", Self::start_render_thread)?;
        self.start_modules(L::PreDefault)?;
        self.start_modules(L::Default)?;
        self.start_modules(L::PostDefault)?;
        self.timed("mode and engine subsystems", Self::create_mode);
        self.start_modules(L::PostEngineInit)?;
        self.timed("game instance and default map", Self::start_mode)?;
        self.notify_observers_and_worlds(InitComplete);
        self.reach_phase(B::EndOfEngineInit, nothing)?;
        self.phases.is_complete = true;

        // A commandlet has standard input to itself.
        let console_input = options.console_input && self.chosen_mode().console_input;
        if options.standalone && console_input && !self.matches.contains_id(arguments::RUN) {
            self.console.read_standard_input();
        }
        if self.matches.get_flag(arguments::BOOT_TIMING) {
            process::print(&self.timing_table());
        }
        Ok(())
    }

    fn read_command_line(&mut self, options: &mut BootOptions) -> Result<(), BootError> {
        let args = match options.args.take() {
            Some(args) => args,
            None if options.standalone => arguments::of_process(&self.name)?,
            None => Vec::new(),
        };
        self.matches = self.parse_arguments(std::mem::take(&mut options.command), args)?;
        if options.standalone {
            process::install_logger(self);
            process::install_signal_handler(self.exit.request());
        }
        Ok(())
    }

    fn find_paths(&mut self, options: &BootOptions) -> Result<(), BootError> {
        let given = self
            .matches
            .get_one(arguments::PROJECT)
            .or(options.project.as_ref());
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

    fn read_config(&mut self, options: &mut BootOptions) -> Result<(), BootError> {
        self.reloads.standalone = options.standalone;
        self.reloads.sources = ConfigSources {
            built_in: std::mem::take(&mut options.ini),
            folder: self.paths.config(),
            user_folder: self.paths.saved().join("config"),
            overrides: self
                .matches
                .get_many(arguments::INI)
                .into_iter()
                .flatten()
                .cloned()
                .collect(),
        };
        self.config = Config::load(&self.reloads.sources, &[])?;
        self.settings = Settings::read(&mut self.config, &self.matches, options.standalone)?;
        if let Some(heartbeat) = &self.heartbeat {
            heartbeat.set_thresholds(self.settings.hitch, self.settings.hang);
        }
        self.choose_mode()?;
        self.start_console()?;
        self.plan_modules()
    }

    fn register_classes(&mut self, options: &BootOptions) -> Result<(), BootError> {
        if options.linked {
            let mut registry = ClassRegistry::linked();
            registry.merge(&self.registry);
            self.registry = Arc::new(registry);
        }
        self.publish_classes()
    }

    /// Reads the classes' defaults from the config, and gives every world those and the registry.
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
