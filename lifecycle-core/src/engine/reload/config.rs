//! Reads the ini files again, and applies what has changed.

use crate::engine::config::{Config, ConfigError, Settings};
use crate::engine::{Engine, console};
use crate::stage::WorldKind;

/// What only the boot reads: a section, with one of its keys or else all of them.
const READ_AT_BOOT: [(&str, Option<&str>); 5] = [
    ("Engine", Some("Mode")),
    ("Engine", Some("DefaultMap")),
    ("Engine", Some("FixedStep")),
    ("Modules", None),
    ("Editor", None),
];

impl Engine {
    /// Reads the ini files again, and applies what has changed in them.
    ///
    /// - [`config`](Self::config) has the new values.
    /// - New instances get the new defaults of their classes, and so does each living property that
    ///   still has the old default. An actor then gets
    ///   [`post_property_changed`](crate::ActorHooks::post_property_changed).
    /// - A console variable follows, unless `--set`, code or the console has set it.
    /// - `[Engine]` applies, but for `Mode`, `DefaultMap` and `FixedStep`. Those, `[Modules]` and
    ///   `[Editor]` need a restart, and a change of them is logged as a warning.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// #[console_variable("game.gravity", default = 9.8)]
    /// static GRAVITY: ConsoleVariable<f32>;
    ///
    /// # let project = &std::env::temp_dir().join(format!("reload-config-{}", std::process::id()));
    /// # std::fs::create_dir_all(project.join("config"))?;
    /// let mut engine = Engine::builder("moon").project_dir(project).args(["--server"]).boot()?;
    /// std::fs::write(project.join("config/DefaultGame.ini"), "[ConsoleVariables]\ngame.gravity=1.6")?;
    /// engine.reload_config()?;
    /// assert_eq!(engine.world().cvar(&GRAVITY), 1.6);
    /// # std::fs::remove_dir_all(project)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first mistake in the files. Nothing has changed then.
    #[doc(alias = "ReloadConfig")]
    pub fn reload_config(&mut self) -> Result<(), ConfigError> {
        let mut config = Config::load(&self.reloads.sources, self.config.warnings())?;
        let settings = Settings::read(&mut config, &self.matches, self.reloads.standalone)?;
        let variables = console::variables_in(&mut config)?;
        let defaults = config.class_defaults(&self.registry)?;
        for key in config.keys("Modules") {
            config.get::<bool>("Modules", key).or_else(|error| {
                // A bad value that the boot has let through is for no module.
                let is_old = !config.differs_from(&self.config, "Modules", key);
                is_old.then_some(None).ok_or(error)
            })?;
        }

        self.warn_of_restart(&config);
        let has_new_rate = config.differs_from(&self.config, "Engine", "MaxFps");
        self.config = config;
        self.apply_settings(settings, has_new_rate);
        self.console.replace_config_values(variables);
        let old = std::mem::replace(&mut self.class_defaults, defaults);
        self.update_classes_of_worlds();
        let mut is_editor_behind = false;
        self.for_each_world(|world| {
            match world.core.state.kind {
                // The editor would take the new values for edits, and write them to the level's file.
                WorldKind::Editor => {
                    is_editor_behind |= world.core.class_defaults_differ_from(&old)
                }
                _ => world.core.follow_class_defaults(&old),
            }
            world.core.finish_operation();
        });
        self.reloads.have_defaults_changed |= is_editor_behind;
        Ok(())
    }

    /// A rate from `set_max_fps` stays, unless the config has a new one.
    fn apply_settings(&mut self, new: Settings, has_new_rate: bool) {
        let settings = &mut self.settings;
        if has_new_rate {
            settings.period = new.period;
        }
        settings.idle_period = new.idle_period;
        settings.max_delta = new.max_delta;
        settings.hitch = new.hitch;
        settings.hang = new.hang;
        if let Some(heartbeat) = &self.heartbeat {
            heartbeat.set_thresholds(new.hitch, new.hang);
        }
    }

    fn warn_of_restart(&self, new: &Config) {
        for (section, only) in READ_AT_BOOT {
            let mut keys = only.map_or_else(
                || [new.keys(section), self.config.keys(section)].concat(),
                |it| vec![it],
            );
            keys.sort_unstable();
            keys.dedup();
            for key in keys
                .into_iter()
                .filter(|key| new.differs_from(&self.config, section, key))
            {
                tracing::warn!(
                    "`{key}` in [{section}] has changed, which takes effect after a restart"
                );
            }
        }
    }
}
