//! The time that a part with a `tick_interval` has waited since its last tick.

use super::clock::{Frame, nanos, seconds};
use crate::reflect::Class;

/// The nanoseconds since a part's last tick.
#[derive(Clone, Copy, Default)]
pub(crate) struct Waited(pub(super) u64);

/// For one part of a class, a row for each slot of the pool. It is empty if the part has no interval.
pub(crate) type WaitedColumn = Vec<Waited>;

impl Waited {
    /// Counts a frame, and returns the `dt` of a tick if `interval` nanoseconds have passed.
    #[inline(always)]
    pub fn add_frame(&mut self, frame: Frame, interval: u64) -> Option<f32> {
        self.0 = self.0.saturating_add(frame.nanos);
        (self.0 >= interval).then(|| seconds(std::mem::take(&mut self.0)))
    }
}

/// The class's interval in nanoseconds.
pub(crate) const fn interval_of(class: &Class) -> Option<u64> {
    match class.interval() {
        Some(seconds) => Some(nanos(seconds)),
        None => None,
    }
}
