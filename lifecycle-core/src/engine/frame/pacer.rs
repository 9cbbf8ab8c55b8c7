//! When frames start, and how much time each stands for.

use std::time::{Duration, Instant};

/// Late frames run back to back to make up the time, unless they are later than both this and one
/// period.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Pacer {
    last_due: Option<Instant>,
    last_start: Option<Instant>,
}

impl Pacer {
    /// When the next frame is due. That is counted from when the last one was due, not from when it
    /// started, so sleeps that run over do not add up.
    pub fn schedule(&mut self, now: Instant, period: Duration) -> Instant {
        let on_time = self
            .last_due
            .filter(|_| !period.is_zero())
            .map(|last| last + period);
        let due = on_time
            .filter(|&due| now <= due + period.max(MAX_CATCH_UP))
            .unwrap_or(now);
        *self.last_due.insert(due)
    }

    /// The real time since the last frame started, or one period for the first. A long frame counts
    /// as `longest`, so that a breakpoint or a sleeping laptop does not throw the game forward. A
    /// rate that asks for longer frames than that still gets them.
    pub fn delta(&mut self, now: Instant, period: Duration, longest: Duration) -> Duration {
        let real = self
            .last_start
            .replace(now)
            .map_or(period, |last| now - last);
        real.min(longest.max(period))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn sleeps_that_run_over_do_not_add_up() {
        let start = Instant::now();
        let mut pacer = Pacer::default();
        let mut now = start;
        for frame in 0..1000 {
            let due = pacer.schedule(now, 10 * MS);
            assert_eq!(due - start, frame * 10 * MS);
            now = due + 3 * MS;
        }
    }

    #[test]
    fn a_short_delay_is_caught_up_and_a_long_one_is_not() {
        let start = Instant::now();
        let mut pacer = Pacer::default();
        let dues = [0, 35, 36, 37, 38, 5000, 5001]
            .map(|now| pacer.schedule(start + now * MS, 10 * MS) - start);
        assert_eq!(dues, [0, 10, 20, 30, 40, 5000, 5010].map(|due| due * MS));
    }

    #[test]
    fn a_long_frame_is_clamped() {
        let start = Instant::now();
        let mut pacer = Pacer::default();
        let deltas = [0, 12, 9000].map(|now| pacer.delta(start + now * MS, 10 * MS, 250 * MS));
        assert_eq!(deltas, [10, 12, 250].map(|delta| delta * MS));
    }
}
