//! The faults that a world keeps until its host takes them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::fault::Fault;
#[cfg(feature = "ui")]
use super::latest_faults::{LatestFaults, NotedFault};
use crate::reflect::SourceLocation;
use crate::stage::State;
use crate::storage::Slot;

/// A world's faults, up to `Limits::max_faults`. The first faults are the ones kept, as later ones
/// often follow from them.
pub(crate) struct FaultLog {
    limit: usize,
    inbox: FaultInbox,
    kept: Vec<Fault>,
    dropped: u64,
    /// The frame of the last fault, and how many have been logged in it.
    logged: (u64, usize),
    /// The first panic since this was last taken, whether or not it was kept.
    first_panic: Option<Fault>,
    /// `None` unless the engine serves its page.
    #[cfg(feature = "ui")]
    latest: Option<LatestFaults>,
}

impl FaultLog {
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            inbox: FaultInbox::default(),
            kept: Vec::new(),
            dropped: 0,
            logged: (0, 0),
            first_panic: None,
            #[cfg(feature = "ui")]
            latest: None,
        }
    }

    pub fn inbox(&self) -> FaultInbox {
        self.inbox.clone()
    }

    #[cfg(feature = "editor")]
    pub fn take_first_panic(&mut self) -> Option<Fault> {
        self.first_panic.take()
    }

    /// The latest faults, taken or not, oldest first.
    #[cfg(feature = "ui")]
    pub fn latest(&self) -> impl Iterator<Item = &NotedFault> {
        self.latest.iter().flat_map(|it| &it.list)
    }

    /// The faults since the last call, oldest first.
    pub fn take(&mut self) -> Vec<Fault> {
        self.empty_inbox();
        self.inbox.lock().places.clear();
        self.logged = (0, 0);
        self.first_panic = None;
        let mut kept = std::mem::take(&mut self.kept);
        let dropped = std::mem::take(&mut self.dropped);
        kept.extend((dropped > 0).then_some(Fault::Overflow { dropped }));
        kept
    }

    fn empty_inbox(&mut self) {
        let waiting = std::mem::take(&mut self.inbox.lock().waiting);
        for fault in waiting {
            #[cfg(feature = "ui")]
            if let Some(latest) = &mut self.latest {
                latest.note(&fault, None);
            }
            self.keep(fault);
        }
    }

    fn keep(&mut self, fault: Fault) {
        if self.kept.len() < self.limit {
            self.kept.push(fault);
        } else {
            self.dropped += 1;
        }
    }
}

/// Takes faults for a [`FaultLog`] from code that has no `&mut` to the world.
#[derive(Clone, Default)]
pub(crate) struct FaultInbox(Arc<Mutex<Reports>>);

#[derive(Default)]
struct Reports {
    waiting: Vec<Fault>,
    /// The lines of code that have been reported since the faults were last taken.
    places: Vec<SourceLocation>,
}

impl FaultInbox {
    /// Logs and keeps the first fault from each place, so that a loop cannot flood the log.
    pub fn report(&self, place: SourceLocation, fault: Fault) {
        let mut reports = self.lock();
        if !reports.places.contains(&place) {
            tracing::error!("{fault}");
            reports.places.push(place);
            reports.waiting.push(fault);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Reports> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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
        #[cfg(feature = "ui")]
        if let Some(latest) = &mut faults.latest {
            latest.frame = frame;
        }
        faults.empty_inbox();
        #[cfg(feature = "ui")]
        if let Some(latest) = faults.latest.as_mut().filter(|_| is_logged) {
            latest.note(&fault, running.as_deref());
        }
        faults.keep(fault);
    }

    /// Keeps a copy of the latest faults from now on, and adds those that wait in the inbox.
    #[cfg(feature = "ui")]
    pub fn update_latest_faults(&mut self) {
        self.faults.latest.get_or_insert_default().frame = self.clock.frame_number();
        self.faults.empty_inbox();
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
