//! Game time, in whole nanoseconds, so that it does not drift however long a world runs.

use crate::reflect::Class;
use crate::stage::{Core, State};

/// A world's game time, frame count, pause and dilation.
pub(crate) struct Clock {
    now: u64,
    /// How many frames have started.
    pub(super) frame: u64,
    pub(super) in_frame: bool,
    paused: bool,
    dilation: f32,
    /// Set while a frame runs its deferred closures, travel and streaming.
    opening: Option<Opening>,
}

/// A frame that has started, and in which nothing has ticked yet.
///
/// Time has already moved on, so that what arrives now starts at the end of the frame, as a spawn
/// during a tick does.
struct Opening {
    /// `None` if the world was not playing when the frame started.
    frame: Option<Frame>,
    /// The game time before the frame.
    before: u64,
    /// The serial of the first timer that is set in the frame.
    first_timer: u64,
    /// What `tick` was given.
    dt: f32,
}

/// A [`Clock`] between two frames. It is part of the format of saved games.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct ClockState {
    pub now: u64,
    pub frame: u64,
    pub paused: bool,
    pub dilation: f32,
}

impl From<ClockState> for Clock {
    fn from(state: ClockState) -> Self {
        Self {
            now: state.now,
            frame: state.frame,
            paused: state.paused,
            dilation: state.dilation,
            ..Self::default()
        }
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            now: 0,
            frame: 0,
            in_frame: false,
            paused: false,
            dilation: 1.0,
            opening: None,
        }
    }
}

impl Clock {
    /// The game time since play began, in nanoseconds.
    pub fn now(&self) -> u64 {
        self.now
    }

    /// The time from which to measure what is left of the timer with this serial. An older timer is
    /// not charged for a frame while that is opening, so a save made then is one of the last frame.
    pub fn now_for_timer(&self, serial: u64) -> u64 {
        match &self.opening {
            Some(opening) if serial < opening.first_timer => opening.before,
            _ => self.now,
        }
    }

    /// The clock as of the last whole frame. One that is opening does not count.
    pub fn state(&self) -> ClockState {
        ClockState {
            now: self.opening.as_ref().map_or(self.now, |it| it.before),
            frame: self.frame - u64::from(self.opening.is_some()),
            paused: self.paused,
            dilation: self.dilation,
        }
    }

    /// The `dt` of the frame that is opening, if one is.
    pub fn opening_dt(&self) -> Option<f32> {
        Some(self.opening.as_ref()?.dt)
    }

    /// How many frames have started.
    pub fn frame_number(&self) -> u64 {
        self.frame
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub fn dilation(&self) -> f32 {
        self.dilation
    }

    /// `factor` is finite and not negative.
    pub fn set_dilation(&mut self, factor: f32) {
        self.dilation = factor;
    }

    pub fn is_in_frame(&self) -> bool {
        self.in_frame
    }

    /// Takes over the rest of a frame, which another world may have started.
    pub fn continue_frame(&mut self) {
        self.in_frame = true;
    }
}

/// What holds for the whole of one frame.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The length of the frame in seconds, scaled by the dilation.
    pub(super) dt: f32,
    /// The same in nanoseconds.
    pub(super) nanos: u64,
    paused: bool,
}

impl Frame {
    pub fn dt(self) -> f32 {
        self.dt
    }

    pub fn is_paused(self) -> bool {
        self.paused
    }

    /// Whether `class` ticks in this frame, as far as pause decides that.
    pub fn admits(self, class: &Class) -> bool {
        !self.paused || class.ticks_when_paused()
    }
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

impl State {
    /// Starts a frame of `dt` seconds, and moves time on to its end.
    pub fn start_frame(&mut self, dt: f32) {
        self.clock.frame += 1;
        self.clock.in_frame = true;
        let before = self.clock.now;
        self.clock.opening = Some(Opening {
            frame: self.advance_clock(dt),
            before,
            first_timer: self.timers.next_serial(),
            dt,
        });
    }

    /// Ends the opening of a frame, and returns what its ticks need. `None` if it has no time.
    pub fn start_ticks(&mut self, dt: f32) -> Option<Frame> {
        if !self.levels.is_playing() {
            self.warn_if_not_playing();
        }
        match self.clock.opening.take() {
            Some(opening) => opening.frame,
            // A deferred closure has put this world in the place of the one that started the frame.
            None => self.advance_clock(dt),
        }
    }

    /// Moves time on by `dt`. `None` if the world is not playing, and so has no time.
    fn advance_clock(&mut self, dt: f32) -> Option<Frame> {
        if !self.levels.is_playing() {
            return None;
        }
        let clock = &mut self.clock;
        let dt = (dt * clock.dilation).min(f32::MAX);
        let frame = Frame {
            dt,
            nanos: nanos(dt),
            paused: clock.paused,
        };
        if !frame.paused {
            // The clock stops short of `u64::MAX`, the due time of timers that never fire.
            clock.now = clock.now.saturating_add(frame.nanos).min(u64::MAX - 1);
        }
        Some(frame)
    }
}

impl Core {
    /// Ends the frame, and lets the actors that began play in it tick from the next.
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
