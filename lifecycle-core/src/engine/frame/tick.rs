//! One frame of the engine.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::{Duration, Instant};

use lifecycle_macros::console_variable;

use super::pacer::Pacer;
use crate::engine::{BeginFrame, ConsoleVariable, EndFrame, Engine, ExitError, SamplingInput};

/// While the engine waits for the next frame, it checks for an exit request at least this often.
const MAX_SLEEP: Duration = Duration::from_millis(50);

/// Lets the render thread run one frame behind.
///
/// Without it, each frame waits until the render thread has finished that frame.
#[console_variable("r.OneFrameThreadLag", default = true, built_in)]
static ONE_FRAME_THREAD_LAG: ConsoleVariable<bool>;

/// A step of the engine's frame, as a [`Hitch`](crate::Hitch) names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FrameStep {
    /// The sinks of console variables that have changed.
    ConsoleSinks,
    /// The observers of [`BeginFrame`].
    BeginFrame,
    /// The observers of [`SamplingInput`].
    SamplingInput,
    /// The mode's tick: each world, with its streaming.
    Worlds,
    /// The wait for the render thread.
    RenderSync,
    /// The core ticker.
    Ticker,
    /// Deferred console commands.
    ConsoleCommands,
    /// The observers of [`EndFrame`].
    EndFrame,
}

/// Figures about an engine's frames.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FrameStats {
    /// How many frames have got past their worlds.
    pub frames: u64,
    /// The seconds that the last frame gave its worlds.
    pub dt: f32,
    /// How long the last frame took, without its wait for the rate limit.
    pub work: Duration,
    /// The longest that any frame took, likewise.
    pub longest_work: Duration,
    /// How many hitches and hangs the heartbeat has reported.
    pub hitches: u64,
    /// The real time from the start of the first frame to the end of the last.
    pub elapsed: Duration,
}

/// What the engine keeps from one frame to the next.
#[derive(Default)]
pub(in crate::engine) struct Frames {
    stats: FrameStats,
    pacer: Pacer,
    first_start: Option<Instant>,
    running: bool,
    idle: bool,
    /// Set while the page holds the worlds still: how many frames they may still run.
    before_hold: Option<u32>,
}

impl Engine {
    /// Runs one frame and returns true or, if exit has been requested, returns false.
    ///
    /// In order: the sinks of console variables; [`BeginFrame`]; the wait for the rate limit;
    /// [`SamplingInput`]; each world, with its streaming; the wait for the render thread; the core
    /// ticker; deferred console commands; [`EndFrame`].
    ///
    /// # Panics
    ///
    /// A panic in user code that its world does not isolate goes on to the caller. So does a call
    /// from inside a frame or the boot.
    pub fn tick(&mut self) -> bool {
        assert!(
            self.phases.is_complete() && !self.frames.running,
            "`Engine::tick` is for the host's own loop, and was called from inside the engine"
        );
        if self
            .settings
            .frames
            .is_some_and(|limit| self.frames.stats.frames >= limit)
        {
            self.request_exit();
        }
        if self.is_exit_requested() {
            return false;
        }
        self.frames.running = true;
        let outcome = catch_unwind(AssertUnwindSafe(|| self.run_frame()));
        self.frames.running = false;
        self.pause_heartbeat();
        outcome.unwrap_or_else(|payload| resume_unwind(payload));
        true
    }

    fn run_frame(&mut self) {
        let frame = self.frames.stats.frames;
        let start = Instant::now();
        let _span = tracing::trace_span!("frame", frame).entered();
        if let Some(render) = &self.render {
            render.begin_frame(frame);
        }
        self.enter_frame_step(FrameStep::ConsoleSinks);
        self.run_cvar_sinks();
        self.report_hitches();
        self.enter_frame_step(FrameStep::BeginFrame);
        self.notify_observers_and_worlds(BeginFrame { frame });
        let (dt, waited) = self.wait_for_frame();
        self.enter_frame_step(FrameStep::SamplingInput);
        self.notify_observers_and_worlds(SamplingInput { dt });
        self.enter_frame_step(FrameStep::Worlds);
        if (!self.frames.idle || self.runs_commandlet()) && self.frames.may_run_worlds() {
            self.tick_mode(dt);
        }
        self.frames.stats.frames += 1;
        self.enter_frame_step(FrameStep::RenderSync);
        self.sync_render_thread();
        self.enter_frame_step(FrameStep::Ticker);
        self.run_tickers(dt);
        self.enter_frame_step(FrameStep::ConsoleCommands);
        self.run_deferred_commands();
        self.enter_frame_step(FrameStep::EndFrame);
        self.notify_observers_and_worlds(EndFrame { frame });
        self.frames.record(dt, start, waited);
    }

    /// Waits for the rate limit. Returns the frame's `dt`, and how long the wait was.
    fn wait_for_frame(&mut self) -> (f32, Duration) {
        self.pause_heartbeat();
        let settings = &self.settings;
        let period = if self.frames.idle {
            settings.period.max(settings.idle_period)
        } else {
            settings.period
        };
        let start = Instant::now();
        let due = self.frames.pacer.schedule(start, period);
        while !self.is_exit_requested()
            && let Some(left) = due
                .checked_duration_since(Instant::now())
                .filter(|left| !left.is_zero())
        {
            std::thread::sleep(left.min(MAX_SLEEP));
        }
        let now = Instant::now();
        let real = self.frames.pacer.delta(now, period, settings.max_delta);
        (
            settings.fixed_step.unwrap_or(real.as_secs_f32()),
            now - start,
        )
    }

    fn sync_render_thread(&mut self) {
        let lag = self.cvar(&ONE_FRAME_THREAD_LAG);
        if let Some(Err(message)) = self.render.as_mut().map(|render| render.end_frame(lag)) {
            self.exit.fail(ExitError::RenderThreadPanicked { message });
        }
    }

    fn report_hitches(&mut self) {
        while let Some(hitch) = self
            .heartbeat
            .as_ref()
            .and_then(|heartbeat| heartbeat.next_report())
        {
            self.frames.stats.hitches += 1;
            self.notify_observers_and_worlds(hitch);
        }
    }

    /// Figures about its frames.
    pub fn stats(&self) -> FrameStats {
        self.frames.stats.clone()
    }

    /// Limits the frame rate from the next frame on, in place of `MaxFps` and `--max-fps`. With 0
    /// there is no limit.
    #[doc(alias = "t.MaxFPS")]
    pub fn set_max_fps(&mut self, rate: u32) {
        self.settings.period = Duration::from_secs(1).checked_div(rate).unwrap_or_default();
    }

    /// With `Some`, the worlds run only that many frames more, while the engine's own frames go on.
    #[cfg(feature = "ui")]
    pub(crate) fn frames_before_hold(&mut self) -> &mut Option<u32> {
        &mut self.frames.before_hold
    }

    /// Whether it is [idle](Self::set_idle).
    pub fn is_idle(&self) -> bool {
        self.frames.idle
    }

    /// While the engine is idle, its worlds do not tick and frames come no faster than `IdleFps`.
    /// Events, tickers and the console go on. It suits a hidden window or an empty server.
    pub fn set_idle(&mut self, idle: bool) {
        self.frames.idle = idle;
    }
}

impl Frames {
    fn may_run_worlds(&mut self) -> bool {
        let may_run = self.before_hold != Some(0);
        self.before_hold = self.before_hold.map(|it| it.saturating_sub(1));
        may_run
    }

    fn record(&mut self, dt: f32, start: Instant, waited: Duration) {
        let now = Instant::now();
        let stats = &mut self.stats;
        stats.dt = dt;
        stats.work = (now - start).saturating_sub(waited);
        stats.longest_work = stats.longest_work.max(stats.work);
        stats.elapsed = now - *self.first_start.get_or_insert(start);
    }
}
