//! Game time, in whole nanoseconds, so that it does not drift however long a world runs.

use std::time::Duration;

use super::{Core, CoreOf, Fault, HasStage, TimerId};

pub(super) struct Clock {
    pub now: u64,
    /// How many frames have started.
    pub frame: u64,
    pub in_frame: bool,
    pub paused: bool,
    pub dilation: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            now: 0,
            frame: 0,
            in_frame: false,
            paused: false,
            dilation: 1.0,
        }
    }
}

/// What holds for the whole of one frame.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// Dilated.
    pub(super) dt: f32,
    pub(super) nanos: u64,
    pub(super) paused: bool,
}

/// The nanoseconds that `seconds` was meant as.
///
/// An `f32` holds 0.3 as 0.30000001, which three frames of 0.1 would fall short of. So a value
/// that is the nearest `f32` to a whole number of milliseconds or microseconds counts as exactly
/// that, and so does one that is the nearest to 1/n. What is left of a nanosecond is rounded up, so
/// that 165 frames of 1/165 reach a second.
pub(crate) const fn nanos(seconds: f32) -> u64 {
    const fn in_whole_units(seconds: f32, per_second: f64) -> Option<u64> {
        let units = (seconds as f64 * per_second).round();
        if (units / per_second) as f32 == seconds {
            Some((units * (1e9 / per_second)) as u64)
        } else {
            None
        }
    }
    if let Some(nanos) = in_whole_units(seconds, 1e3) {
        return nanos;
    }
    if let Some(nanos) = in_whole_units(seconds, 1e6) {
        return nanos;
    }
    let exact = seconds as f64;
    let rate = exact.recip().round();
    if rate.recip() as f32 == seconds {
        return (1e9 / rate).ceil() as u64;
    }
    (exact * 1e9).ceil() as u64
}

#[inline]
pub(crate) fn seconds(nanos: u64) -> f32 {
    (nanos as f64 / 1e9) as f32
}

/// Game time, pause, dilation and running timers. [`set_timer`](super::HandlerOps::set_timer)
/// starts one.
pub trait TimeOps: HasStage {
    /// The game time since play began, which stands still during pause and is scaled by dilation.
    /// It moves on at the start of each frame.
    #[doc(alias = "GetTimeSeconds")]
    fn time(&self) -> Duration {
        Duration::from_nanos(self.core().state.clock.now)
    }

    /// How many frames have started, paused ones included.
    fn frame(&self) -> u64 {
        self.core().state.clock.frame
    }

    /// Whether the world is paused.
    fn is_paused(&self) -> bool {
        self.core().state.clock.paused
    }

    /// From the next frame on, stops or resumes time, timers and all ticks but those of classes
    /// with `tick_when_paused`.
    #[doc(alias = "SetGamePaused")]
    fn set_paused(&mut self, paused: bool) {
        self.core_mut().state.clock.paused = paused;
    }

    /// The factor on each frame's `dt`.
    fn time_dilation(&self) -> f32 {
        self.core().state.clock.dilation
    }

    /// Scales `dt` from the next frame on. A negative or non-finite factor is refused with a
    /// [`Fault::BadTime`].
    #[doc(alias = "SetGlobalTimeDilation")]
    fn set_time_dilation(&mut self, factor: f32) {
        let core = self.core_mut();
        if core.check_time("set_time_dilation", factor) {
            core.state.clock.dilation = factor;
        }
    }

    /// Stops a timer, and returns whether it was still set.
    #[doc(alias = "ClearTimer")]
    fn clear_timer(&mut self, timer: impl Into<TimerId>) -> bool {
        let core = self.core_mut();
        let cleared = core.clear_timer(timer.into());
        core.finish();
        cleared
    }

    /// The game time until a timer fires next, or `None` if it is not set.
    fn timer_remaining(&self, timer: impl Into<TimerId>) -> Option<Duration> {
        self.core()
            .timer_remaining(timer.into())
            .map(Duration::from_nanos)
    }
}

impl<T: HasStage + ?Sized> TimeOps for T {}

impl Core {
    /// Whether `value` is finite and not negative. If not, a fault says so.
    pub(crate) fn check_time(&mut self, operation: &'static str, value: f32) -> bool {
        let valid = value.is_finite() && value >= 0.0;
        if !valid {
            self.fault(Fault::BadTime { operation, value });
        }
        valid
    }

    pub fn is_in_frame(&self) -> bool {
        self.state.clock.in_frame
    }

    pub fn start_frame(&mut self) {
        self.state.clock.frame += 1;
        self.state.clock.in_frame = true;
    }

    /// Takes over the rest of a frame, which another world may have started.
    pub fn continue_frame(&mut self) {
        self.state.clock.in_frame = true;
    }

    /// Moves time on by `dt`. `None` if the world is not playing, and so has no time.
    pub fn advance_clock(&mut self, dt: f32) -> Option<Frame> {
        if !self.state.levels.playing {
            self.warn_if_not_playing();
            return None;
        }
        let clock = &mut self.state.clock;
        let dt = (dt * clock.dilation).min(f32::MAX);
        let frame = Frame {
            dt,
            nanos: nanos(dt),
            paused: clock.paused,
        };
        if !frame.paused {
            // The end of time is left for timers that never fire.
            clock.now = clock.now.saturating_add(frame.nanos).min(u64::MAX - 1);
        }
        Some(frame)
    }

    pub fn end_frame(&mut self) {
        self.state.clock.in_frame = false;
        self.admit_newcomers();
    }
}

#[cfg(test)]
mod tests {
    use super::nanos;

    #[test]
    fn decimal_times_are_exact() {
        assert_eq!(
            [0.1, 0.3, 100.1, 0.000_25].map(nanos),
            [1e8, 3e8, 100.1e9, 25e4].map(|n| n as u64)
        );
    }

    #[test]
    fn a_second_of_frames_reaches_a_second_at_every_rate() {
        for rate in 1..=1000_u16 {
            let total = nanos(1.0 / f32::from(rate)) * u64::from(rate);
            assert!(
                (1_000_000_000..1_000_001_000).contains(&total),
                "{rate} Hz gives {total} ns"
            );
        }
    }
}
