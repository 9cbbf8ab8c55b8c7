//! Callbacks that learn of a variable's changes, once a frame.

use super::{ConsoleValue, ConsoleVariable, ConsoleVariableInfo};
use crate::engine::Engine;

pub(super) struct Sink {
    variable: &'static ConsoleVariableInfo,
    /// The link's version when it was last looked at, and the value then, as text.
    seen: Option<(u64, String)>,
    callback: Box<dyn FnMut(&mut Engine)>,
}

impl Engine {
    /// Calls `sink` with the value of a variable at the start of the next frame, and then at the
    /// start of each frame that finds another value. Several changes in one frame make one call.
    ///
    /// ```
    /// # use lifecycle_core::prelude::*;
    /// /// How fast the game runs.
    /// #[console_variable("game.speed", default = 1.0)]
    /// static SPEED: ConsoleVariable<f32>;
    ///
    /// let mut engine = Engine::builder("game").args(["--server", "--set", "game.speed=2"]).boot()?;
    /// engine.add_cvar_sink(&SPEED, |engine, speed| engine.world_mut().set_time_dilation(speed));
    /// engine.tick();
    /// assert_eq!(engine.world().time_dilation(), 2.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "FAutoConsoleVariableSink")]
    pub fn add_cvar_sink<T: ConsoleValue>(
        &mut self,
        variable: &'static ConsoleVariable<T>,
        mut sink: impl FnMut(&mut Self, T) + 'static,
    ) {
        let callback = Box::new(move |engine: &mut Self| {
            let value = engine.cvar(variable);
            sink(engine, value);
        });
        self.console.sinks.push(Sink {
            variable: variable.info(),
            seen: None,
            callback,
        });
    }

    pub(crate) fn run_cvar_sinks(&mut self) {
        for index in 0..self.console.sinks.len() {
            let link = &self.console.link;
            let sink = &mut self.console.sinks[index];
            let version = link.version();
            if sink.seen.as_ref().is_some_and(|seen| seen.0 == version) {
                continue;
            }
            let (value, _) = link.describe(sink.variable);
            let before = sink.seen.replace((version, value.clone()));
            if before.is_none_or(|before| before.1 != value) {
                let mut callback = std::mem::replace(&mut sink.callback, Box::new(|_| {}));
                callback(self);
                self.console.sinks[index].callback = callback;
            }
        }
    }
}
