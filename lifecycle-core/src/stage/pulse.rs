//! Which class is running, for another thread to see.

use std::sync::atomic::{AtomicU8, Ordering};

use super::unit::Unit;
use super::{Core, Hook};
use crate::reflect::Class;
use crate::storage::StaticRef;

/// Only outermost hooks and whole tick loops set it, so nested work costs nothing. It takes no lock,
/// so a reader can pair a class with the next hook, but not while one hook is what holds the frame up.
#[derive(Default)]
pub(crate) struct Pulse {
    class: StaticRef<Class>,
    /// A position in [`Hook::ALL`].
    hook: AtomicU8,
}

#[cfg(feature = "engine")]
impl Pulse {
    pub fn get(&self) -> Option<(&'static str, Hook)> {
        let class = self.class.get()?;
        Some((
            class.name(),
            Hook::ALL[usize::from(self.hook.load(Ordering::Relaxed))],
        ))
    }
}

impl Core {
    #[inline]
    pub(super) fn is_watched(&self) -> bool {
        self.state.pulse.is_some() && self.state.dispatch.depth == 0
    }

    #[cold]
    pub(super) fn show_unit(&self, unit: Unit, hook: Hook) {
        self.show(self.class_of_unit(unit).map(|class| (class, hook)));
    }

    #[inline]
    pub(super) fn show(&self, running: Option<(&'static Class, Hook)>) {
        if let Some(pulse) = &self.state.pulse {
            if let Some((_, hook)) = running {
                pulse.hook.store(hook as u8, Ordering::Relaxed);
            }
            pulse.class.set(running.map(|(class, _)| class));
        }
    }
}
