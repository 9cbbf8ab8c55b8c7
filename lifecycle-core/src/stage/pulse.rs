//! Which class is running, for another thread to see.

use std::sync::{Mutex, PoisonError};

use super::unit::Unit;
use super::{Core, Hook};

/// Only outermost hooks and whole tick loops set it, so nested work costs nothing.
#[derive(Default)]
pub(crate) struct Pulse(Mutex<Option<(&'static str, Hook)>>);

impl Pulse {
    #[cfg(feature = "engine")]
    pub fn get(&self) -> Option<(&'static str, Hook)> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set(&self, running: Option<(&'static str, Hook)>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = running;
    }
}

impl Core {
    #[inline]
    pub(super) fn is_watched(&self) -> bool {
        self.state.pulse.is_some() && self.state.dispatch.depth == 0
    }

    #[cold]
    pub(super) fn show_unit(&self, unit: Unit, hook: Hook) {
        self.show(self.class_of_unit(unit).map(|class| (class.name(), hook)));
    }

    pub(super) fn show(&self, running: Option<(&'static str, Hook)>) {
        if let Some(pulse) = &self.state.pulse {
            pulse.set(running);
        }
    }
}
