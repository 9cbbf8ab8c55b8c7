//! Reading and steering game time.

use std::time::Duration;

use crate::stage::events::TimerId;
use crate::stage::{CoreOf, HasStage};

/// Game time, pause, dilation and running timers. [`set_timer`](crate::HandlerOps::set_timer)
/// starts one.
pub trait TimeOps: HasStage {
    /// The game time since play began, which stands still during pause and is scaled by dilation.
    /// It moves on at the start of each frame.
    #[doc(alias = "GetTimeSeconds")]
    fn time(&self) -> Duration {
        Duration::from_nanos(self.core().state.clock.now())
    }

    /// How many frames have started, paused ones included.
    fn frame(&self) -> u64 {
        self.core().state.clock.frame_number()
    }

    /// Whether the world is paused.
    fn is_paused(&self) -> bool {
        self.core().state.clock.is_paused()
    }

    /// From the next frame on, stops or resumes time, timers and all ticks but those of classes
    /// with `tick_when_paused`.
    #[doc(alias = "SetGamePaused")]
    fn set_paused(&mut self, paused: bool) {
        self.core_mut().state.clock.set_paused(paused);
    }

    /// The factor on each frame's `dt`.
    fn time_dilation(&self) -> f32 {
        self.core().state.clock.dilation()
    }

    /// Scales `dt` from the next frame on. A negative or non-finite factor is refused with a
    /// [`Fault::BadTime`](crate::Fault::BadTime).
    #[doc(alias = "SetGlobalTimeDilation")]
    fn set_time_dilation(&mut self, factor: f32) {
        let core = self.core_mut();
        if core.state.check_time("set_time_dilation", factor) {
            core.state.clock.set_dilation(factor);
        }
    }

    /// Stops a timer, and returns whether it was still set.
    #[doc(alias = "ClearTimer")]
    fn clear_timer(&mut self, timer: impl Into<TimerId>) -> bool {
        let core = self.core_mut();
        let cleared = core.clear_timer(timer.into());
        core.finish_operation();
        cleared
    }

    /// The game time until a timer fires next, or `None` if it is not set.
    fn timer_remaining(&self, timer: impl Into<TimerId>) -> Option<Duration> {
        let state = &self.core().state;
        let left = state.timers.time_left(timer.into(), &state.clock)?;
        Some(Duration::from_nanos(left))
    }
}

impl<T: HasStage + ?Sized> TimeOps for T {}
