//! The phases of the boot, and the callbacks that run in them.

use std::borrow::Cow;

use super::Boot;
use crate::engine::{BootError, Engine};

/// Declares an enum of phases, with the list of all and each one's name.
macro_rules! phases {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* $variant,)*
        }

        impl $name {
            /// Every phase, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($variant),)*
                }
            }
        }
    };
}

phases! {
    /// A point in the boot, where [`#[on_phase]`](crate::on_phase) callbacks run. Each is named for
    /// what is ready by then.
    #[doc(alias = "EDelayedRegisterRunPhase")]
    BootPhase {
        /// The command line is parsed.
        StartOfEnginePreInit,
        /// The project's [`Paths`](crate::Paths) are known.
        FileSystemReady,
        /// The pool of worker threads runs.
        TaskGraphSystemReady,
        /// Frame statistics and the heartbeat thread run.
        StatSystemReady,
        /// The [`Config`](crate::Config) is read.
        IniSystemReady,
        /// The modules of [`LoadingPhase::EarliestPossible`] have started.
        EarliestPossiblePluginsLoaded,
        /// For the host to declare its shaders, before any splash screen.
        ShaderTypesReady,
        /// The last point before classes are registered.
        PreObjectSystemReady,
        /// The class registry is filled, and config defaults are read.
        ObjectSystemReady,
        /// For the host to choose settings for the machine, before the render thread starts.
        DeviceProfileManagerReady,
        /// The mode has started, and the default map plays.
        EndOfEngineInit,
    }
}

phases! {
    /// When in the boot a [`Module`](trait@crate::Module) starts.
    #[derive(Default)]
    #[doc(alias = "ELoadingPhase")]
    LoadingPhase {
        /// As soon as the config is read.
        EarliestPossible,
        /// Before the `OnInit` event.
        PostConfigInit,
        /// After [`BootPhase::ShaderTypesReady`].
        PostSplashScreen,
        /// The last before classes are registered.
        PreEarlyLoadingScreen,
        /// The last before the render thread starts.
        PreLoadingScreen,
        /// The first with the render thread.
        PreDefault,
        /// For most modules.
        #[default]
        Default,
        /// The last before the main world and the engine subsystems exist.
        PostDefault,
        /// After the engine subsystems have started, and before the game does.
        PostEngineInit,
    }
}

/// What `#[on_phase]` gives to the linker.
#[allow(missing_docs, reason = "reached only through `__private`")]
pub struct BootCallback {
    pub phase: BootPhase,
    pub name: &'static str,
    pub module_path: &'static str,
    pub run: fn(&mut Boot) -> Result<(), BootError>,
}

/// Every `#[on_phase]` function in the program.
#[linkme::distributed_slice]
pub static BOOT_CALLBACKS: [BootCallback];

type Run = Box<dyn FnOnce(&mut Boot) -> Result<(), BootError>>;

/// A function that runs once, in a boot phase.
pub(super) struct Callback {
    phase: BootPhase,
    /// The name, and a module path to order equal names by.
    name: (Cow<'static, str>, &'static str),
    run: Run,
}

impl Callback {
    pub fn new(
        phase: BootPhase,
        name: String,
        run: impl FnOnce(&mut Boot) -> Result<(), BootError> + 'static,
    ) -> Self {
        Self {
            phase,
            name: (name.into(), ""),
            run: Box::new(run),
        }
    }
}

/// How far the boot has come, and the callbacks that have yet to run.
#[derive(Default)]
pub(in crate::engine) struct Phases {
    /// The last phase whose callbacks have started.
    pub(super) reached: Option<BootPhase>,
    /// The callbacks of the phases after that one.
    pub(super) waiting: Vec<Callback>,
    /// The boot is past the step that starts the render thread, whether or not the mode has one.
    pub(super) render_step_done: bool,
    pub(super) is_complete: bool,
}

impl Phases {
    /// Whether the whole boot has succeeded, so that frames may run.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub(super) fn add_linked(&mut self) {
        self.waiting
            .extend(BOOT_CALLBACKS.iter().map(|linked| Callback {
                phase: linked.phase,
                name: (linked.name.into(), linked.module_path),
                run: Box::new(linked.run),
            }));
    }
}

impl Engine {
    /// Does the work that `phase` is named for, and then runs its callbacks in order of name.
    pub(super) fn reach_phase(
        &mut self,
        phase: BootPhase,
        work: impl FnOnce(&mut Self) -> Result<(), BootError>,
    ) -> Result<(), BootError> {
        self.timed(phase.name(), |engine| {
            work(engine)?;
            engine.phases.reached = Some(phase);
            let mut callbacks: Vec<_> = engine
                .phases
                .waiting
                .extract_if(.., |it| it.phase == phase)
                .collect();
            callbacks.sort_by(|a, b| a.name.cmp(&b.name));
            callbacks
                .into_iter()
                .try_for_each(|callback| engine.run_callback(callback))
        })
    }

    pub(super) fn run_callback(
        &mut self,
        Callback {
            phase,
            name: (name, _),
            run,
        }: Callback,
    ) -> Result<(), BootError> {
        self.timed(&name, |engine| run(Boot::of(engine)))
            .map_err(|error| error.within(&name, phase.name()))
    }
}
