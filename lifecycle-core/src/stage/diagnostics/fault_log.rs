//! The faults that a world keeps until its host takes them.

use super::fault::Fault;
use crate::stage::State;
use crate::storage::Slot;

/// A world's faults, up to `Limits::max_faults`. The first faults are the ones kept, as later ones
/// often follow from them.
#[derive(Default)]
pub(crate) struct FaultLog {
    kept: Vec<Fault>,
    dropped: u64,
    /// The frame of the last fault, and how many have been logged in it.
    logged: (u64, usize),
    /// The first panic since this was last taken, whether or not it was kept.
    first_panic: Option<Fault>,
}

impl FaultLog {
    #[cfg(feature = "editor")]
    pub fn take_first_panic(&mut self) -> Option<Fault> {
        self.first_panic.take()
    }

    /// The faults since the last call, oldest first.
    pub fn take(&mut self) -> Vec<Fault> {
        let Self {
            mut kept, dropped, ..
        } = std::mem::take(self);
        kept.extend((dropped > 0).then_some(Fault::Overflow { dropped }));
        kept
    }
}

impl State {
    /// Logs a fault, and keeps it if there is room.
    #[cold]
    pub fn fault(&mut self, fault: Fault) {
        let limit = self.limits.max_faults;
        let frame = self.clock.frame_number();
        let slot = self.dispatch.current_slot();
        let is_logged = self.faults.logged <= (frame, limit);
        let running =
            (is_logged && slot != Slot::NONE).then(|| self.actors.name_of(slot).into_owned());
        let faults = &mut self.faults;
        if matches!(fault, Fault::Panicked { .. }) {
            faults.first_panic.get_or_insert_with(|| fault.clone());
        }
        if faults.logged.0 != frame {
            faults.logged = (frame, 0);
        }
        if faults.logged.1 <= limit {
            faults.logged.1 += 1;
            match fault {
                Fault::LoadWarning { .. } => tracing::warn!(during = running, "{fault}"),
                _ => tracing::error!(during = running, "{fault}"),
            }
        }
        if faults.kept.len() < limit {
            faults.kept.push(fault);
        } else {
            faults.dropped += 1;
        }
    }

    /// Whether `value` is finite and not negative. If not, a fault says so.
    pub fn check_time(&mut self, operation: &'static str, value: f32) -> bool {
        let valid = value.is_finite() && value >= 0.0;
        if !valid {
            self.fault(Fault::BadTime { operation, value });
        }
        valid
    }
}
