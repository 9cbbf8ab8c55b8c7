//! The exit. It runs however the engine ends, and stops exactly what the boot has started.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use super::{Engine, ExitError, PreExit};
use crate::stage::{CoreOf, EventOps, Fault, HasStage, panic_message};

/// Ending the program from a hook. The frame runs to its end first.
///
/// A bare [`World`](crate::World) has no engine to ask, which is a [`Fault::NoEngine`].
pub trait ExitOps: HasStage {
    /// Asks the engine to exit with success.
    #[doc(alias = "RequestEngineExit", alias = "QuitGame")]
    fn request_exit(&mut self) {
        self.request_exit_with(0);
    }

    /// Asks the engine to exit with `code`. The first code that is not 0 counts.
    fn request_exit_with(&mut self, code: u8) {
        match self.core().state.resources.get::<ExitRequest>() {
            Some(request) => request.set(code),
            None => self.core_mut().state.fault(Fault::NoEngine {
                operation: "request_exit",
            }),
        }
    }
}

impl<T: HasStage + ?Sized> ExitOps for T {}

/// Whether an exit has been requested, shared with worlds and the signal handler. It holds 0 if
/// none has, and otherwise the exit code plus one.
#[derive(Clone, Default)]
pub(crate) struct ExitRequest(Arc<AtomicU16>);

impl ExitRequest {
    pub fn set(&self, code: u8) {
        let replace = |old| (old <= 1).then_some(u16::from(code) + 1);
        _ = self
            .0
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, replace);
    }

    pub fn code(&self) -> Option<u8> {
        self.0
            .load(Ordering::Relaxed)
            .checked_sub(1)
            .and_then(|code| code.try_into().ok())
    }
}

/// Whether the engine is to exit, how far the exit has come, and what has gone wrong.
#[derive(Default)]
pub(super) struct Exit {
    request: ExitRequest,
    /// The boot has begun, and the exit has not.
    is_due: bool,
    worlds_ended: bool,
    failure: Option<ExitError>,
}

impl Exit {
    /// From here on there is something to stop, so dropping the engine runs the exit.
    pub fn begin_boot(&mut self) {
        self.is_due = true;
    }

    pub fn have_worlds_ended(&self) -> bool {
        self.worlds_ended
    }

    /// A handle through which a world or the signal handler asks the engine to exit.
    pub fn request(&self) -> ExitRequest {
        self.request.clone()
    }

    /// Sends the engine's exit requests to `request`, and returns where they went before.
    pub fn replace_request(&mut self, request: ExitRequest) -> ExitRequest {
        std::mem::replace(&mut self.request, request)
    }

    /// Whether a code other than 0 has been asked for.
    pub fn has_failure_code(&self) -> bool {
        self.request.code() > Some(0)
    }

    /// Requests an exit because of `error`. `shut_down` returns the first failure; later ones are
    /// logged.
    pub fn fail(&mut self, error: ExitError) {
        self.request.set(0);
        match &self.failure {
            None => self.failure = Some(error),
            Some(first) if *first == error => {}
            Some(_) => tracing::error!("{error}"),
        }
    }
}

impl Engine {
    /// Asks to exit with success: the next [`tick`](Self::tick) returns false.
    pub fn request_exit(&mut self) {
        self.request_exit_with(0);
    }

    /// Asks to exit with `code`. The first code that is not 0 counts.
    pub fn request_exit_with(&mut self, code: u8) {
        self.exit.request.set(code);
    }

    /// Whether anything has asked to exit.
    pub fn is_exit_requested(&self) -> bool {
        self.exit.request.code().is_some()
    }

    /// Exits as dropping the engine does, and says how the run has gone.
    ///
    /// In order: the mode's `exit`; [`PreExit`]; each world, newest first, with its actors and then
    /// its subsystems; the engine subsystems; the render thread, once it has run its queue; the
    /// modules, in reverse; unfinished tasks. A panic in one step does not keep the others from running.
    ///
    /// # Errors
    ///
    /// The first thing that went wrong. See [`ExitError`].
    pub fn shut_down(mut self) -> Result<(), ExitError> {
        self.run_exit();
        let requested = self
            .exit
            .request
            .code()
            .filter(|&code| code != 0)
            .map(ExitError::Code);
        self.exit.failure.take().or(requested).map_or(Ok(()), Err)
    }

    fn run_exit(&mut self) {
        if !std::mem::take(&mut self.exit.is_due) {
            return;
        }
        self.request_exit();
        self.exit_mode();
        if self.has_world() {
            self.notify_pre_exit();
        }
        self.end_worlds();
        self.exit.worlds_ended = true;
        if let Some(Err(message)) = self.render.take().map(|render| render.stop()) {
            self.exit.fail(ExitError::RenderThreadPanicked { message });
        }
        // These closures may hold values that modules made, so they go before the modules stop.
        self.run_exit_step(|engine| {
            engine.tickers = Default::default();
            engine.observers = Default::default();
        });
        self.run_exit_step(Self::stop_console);
        self.stop_modules();
        self.finish_tasks();
        self.run_exit_callbacks();
    }

    fn notify_pre_exit(&mut self) {
        for at in 0..self.observer_count::<PreExit>() {
            self.run_exit_step(|engine| engine.notify_observer(at, &PreExit));
        }
        for key in self.worlds().collect::<Vec<_>>() {
            self.run_exit_step(|engine| {
                _ = engine.with_world(key, |world| world.broadcast(PreExit))
            });
        }
    }

    /// Runs one step of the exit. A panic is caught and recorded as a failure, so later steps still
    /// run.
    pub(super) fn run_exit_step(&mut self, step: impl FnOnce(&mut Self)) {
        if let Err(payload) = catch_unwind(AssertUnwindSafe(|| step(self))) {
            self.exit.fail(ExitError::Panicked {
                message: panic_message(payload),
            });
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.run_exit();
        if let Some(failure) = &self.exit.failure {
            tracing::error!("{failure}");
        }
    }
}
