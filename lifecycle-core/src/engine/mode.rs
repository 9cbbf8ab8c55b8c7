//! Modes: whether this run of the program is a game, a server, a commandlet or an editor.

#![allow(
    unused_variables,
    reason = "editors copy these names into the user's impl"
)]

use std::path::PathBuf;

use super::boot::arguments;
use super::commandlet::CommandletMode;
use super::{BootError, Engine};
use crate::level::LevelFile;
use crate::stage::{PanicPolicy, WorldKind};

/// What an engine does with its worlds. The defaults are those of a game.
///
/// Add one with [`EngineBuilder::mode`](super::EngineBuilder::mode). The built-in ones are `game`,
/// `server` and `commandlet`, and `editor` with that feature.
///
/// ```
/// use lifecycle_core::{EngineMode, prelude::*};
///
/// /// Runs ten world frames in each of the engine's.
/// #[derive(Default)]
/// struct FastForward;
///
/// impl EngineMode for FastForward {
///     const RENDERS: bool = false;
///
///     fn tick(&mut self, engine: &mut Engine, dt: f32) {
///         (0..10).for_each(|_| engine.tick_worlds(dt));
///     }
/// }
///
/// let mut engine = Engine::builder("sim").mode::<FastForward>("fast").args(["--mode", "fast"]).boot()?;
/// engine.tick();
/// assert_eq!(engine.world().frame(), 10);
/// # Ok::<(), BootError>(())
/// ```
#[doc(alias = "UGameEngine")]
pub trait EngineMode: Default + 'static {
    /// Whether there is a render thread.
    const RENDERS: bool = true;
    /// The kind of the main world.
    const WORLD_KIND: WorldKind = WorldKind::Game;
    /// The panic policy of its worlds.
    const PANIC_POLICY: PanicPolicy = PanicPolicy::Propagate;
    /// Whether [`run`](super::EngineBuilder::run) reads console lines from standard input. A mode
    /// that reads the keyboard itself says no, and the program's other modes keep their console.
    const CONSOLE_INPUT: bool = true;
    /// With this line for `--help`, `--NAME` chooses the mode as `--mode NAME` does.
    const FLAG_HELP: Option<&'static str> = None;

    /// The last step of the boot. The main world is empty, and its subsystems have started. The
    /// default is [`Engine::start_game`].
    ///
    /// # Errors
    ///
    /// An error fails the boot.
    fn start(&mut self, engine: &mut Engine) -> Result<(), BootError> {
        Ok(engine.start_game()?)
    }

    /// The step of a frame that ticks the worlds. It does not run while the engine is idle.
    fn tick(&mut self, engine: &mut Engine, dt: f32) {
        engine.tick_worlds(dt);
    }

    /// The first step of the exit, if `start` has succeeded. The worlds are still whole.
    fn exit(&mut self, engine: &mut Engine) {}
}

/// [`EngineMode`] as a trait object.
trait AnyMode {
    fn start(&mut self, engine: &mut Engine) -> Result<(), BootError>;
    fn tick(&mut self, engine: &mut Engine, dt: f32);
    fn exit(&mut self, engine: &mut Engine);
}

impl<M: EngineMode> AnyMode for M {
    fn start(&mut self, engine: &mut Engine) -> Result<(), BootError> {
        EngineMode::start(self, engine)
    }

    fn tick(&mut self, engine: &mut Engine, dt: f32) {
        EngineMode::tick(self, engine, dt);
    }

    fn exit(&mut self, engine: &mut Engine) {
        EngineMode::exit(self, engine);
    }
}

#[derive(Default)]
struct Game;

impl EngineMode for Game {}

#[derive(Default)]
struct Server;

impl EngineMode for Server {
    const RENDERS: bool = false;
    const PANIC_POLICY: PanicPolicy = PanicPolicy::Isolate;
    const FLAG_HELP: Option<&str> =
        Some("Run as a dedicated server: no render thread, and a panic costs only its actor");
}

/// The name and constants of an [`EngineMode`], and its constructor.
#[derive(Clone, Copy)]
pub(crate) struct ModeEntry {
    pub name: &'static str,
    /// With this, `--NAME` chooses it.
    pub flag_help: Option<&'static str>,
    pub renders: bool,
    pub console_input: bool,
    pub world_kind: WorldKind,
    pub panic_policy: PanicPolicy,
    create: fn() -> Box<dyn AnyMode>,
}

impl ModeEntry {
    pub const fn of<M: EngineMode>(name: &'static str) -> Self {
        let renders = M::RENDERS;
        let world_kind = M::WORLD_KIND;
        let panic_policy = M::PANIC_POLICY;
        Self {
            name,
            flag_help: M::FLAG_HELP,
            renders,
            console_input: M::CONSOLE_INPUT,
            world_kind,
            panic_policy,
            create: || Box::new(M::default()),
        }
    }
}

// The built-in modes of later folders.
inventory::collect!(ModeEntry);

/// The modes that an engine can run in, and the one that it does.
pub(super) struct Modes {
    entries: Vec<ModeEntry>,
    /// A position in `entries`. It is valid once the config is read.
    chosen: usize,
    /// `None` until it is created, and while it is lent.
    value: Option<Box<dyn AnyMode>>,
    started: bool,
}

impl Modes {
    pub fn built_in() -> Self {
        let mut entries = vec![
            ModeEntry::of::<Game>("game"),
            ModeEntry::of::<Server>("server"),
            ModeEntry::of::<CommandletMode>("commandlet"),
        ];
        entries.extend(inventory::iter::<ModeEntry>);
        Self {
            entries,
            chosen: 0,
            value: None,
            started: false,
        }
    }

    /// The name and the help of each mode that has a flag of its own.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        (self.entries.iter()).filter_map(|mode| Some((mode.name, mode.flag_help?)))
    }

    pub fn add(&mut self, mode: ModeEntry) {
        match self
            .entries
            .iter_mut()
            .find(|other| other.name.eq_ignore_ascii_case(mode.name))
        {
            Some(other) => {
                *other = ModeEntry {
                    flag_help: mode.flag_help.or(other.flag_help),
                    ..mode
                }
            }
            None => self.entries.push(mode),
        }
    }
}

impl Engine {
    /// The name of the mode that it runs in.
    pub fn mode_name(&self) -> &str {
        self.chosen_mode().name
    }

    /// The file of `--map`, or else of `DefaultMap` in the config's `[Engine]`.
    pub fn default_map(&self) -> Option<PathBuf> {
        self.settings.map.as_ref().map(|map| self.paths.level(map))
    }

    /// Loads the [`default_map`](Self::default_map) into the main world, if there is one.
    ///
    /// # Errors
    ///
    /// All that is wrong with the file.
    pub fn load_default_map(&mut self) -> Result<(), crate::reflect::LoadError> {
        let Some(path) = self.default_map() else {
            tracing::info!(
                "the world is empty, as neither `--map` nor a `DefaultMap` in {} names a level",
                std::path::absolute(self.paths.config())
                    .unwrap_or_default()
                    .display()
            );
            return Ok(());
        };
        self.world_mut().load_map(&LevelFile::read(path)?).map(drop)
    }

    /// Loads the default map and begins play, as a game's [`start`](EngineMode::start) does.
    ///
    /// # Errors
    ///
    /// All that is wrong with the file.
    pub fn start_game(&mut self) -> Result<(), crate::reflect::LoadError> {
        self.load_default_map()?;
        self.world_mut().begin_play();
        Ok(())
    }

    fn with_mode<R>(&mut self, code: impl FnOnce(&mut dyn AnyMode, &mut Self) -> R) -> Option<R> {
        self.lend(
            |engine| Some(&mut engine.modes.value),
            |mode, engine| code(&mut **mode, engine),
        )
    }

    pub(super) fn chosen_mode(&self) -> &ModeEntry {
        &self.modes.entries[self.modes.chosen]
    }

    pub(super) fn choose_mode(&mut self) -> Result<(), BootError> {
        let flags = &self.matches;
        let entries = &self.modes.entries;
        let flagged = entries
            .iter()
            .find(|it| it.flag_help.is_some() && flags.get_flag(&arguments::mode_flag(it.name)));
        let by_flag = (flagged.map(|it| it.name))
            .or(flags.contains_id(arguments::RUN).then_some("commandlet"))
            .or(flags.get_one::<String>(arguments::MODE).map(String::as_str));
        let name = by_flag.or(self.settings.mode.as_deref()).unwrap_or("game");
        let Some(chosen) = entries
            .iter()
            .position(|it| it.name.eq_ignore_ascii_case(name))
        else {
            let error = BootError::unknown("mode", name, entries.iter().map(|it| it.name));
            return Err(if by_flag.is_some() {
                error
            } else {
                self.config.invalid("Engine", "Mode", error).into()
            });
        };
        self.modes.chosen = chosen;
        if self.runs_commandlet() {
            self.find_commandlet()?;
        }
        Ok(())
    }

    pub(super) fn create_mode(&mut self) {
        self.modes.value = Some((self.chosen_mode().create)());
        self.create_main_world();
    }

    pub(super) fn start_mode(&mut self) -> Result<(), BootError> {
        self.start_game_instance();
        self.with_mode(|mode, engine| mode.start(engine))
            .transpose()?;
        self.modes.started = true;
        Ok(())
    }

    pub(super) fn tick_mode(&mut self, dt: f32) {
        self.with_mode(|mode, engine| mode.tick(engine, dt));
    }

    pub(super) fn exit_mode(&mut self) {
        if self.modes.started {
            self.run_exit_step(|engine| _ = engine.with_mode(|mode, engine| mode.exit(engine)));
        }
        self.run_exit_step(|engine| engine.modes.value = None);
    }
}
