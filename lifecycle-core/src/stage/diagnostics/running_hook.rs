//! Which class is running, for another thread to see.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::reflect::Class;
use crate::stage::State;
use crate::stage::class::Hook;
use crate::stage::dispatch::Callee;
use crate::storage::StaticRef;

/// The class and hook that are running, for the engine's heartbeat to read from its own thread.
/// Only outermost hooks and whole tick loops set it, so nested work costs nothing. It takes no
/// lock, so a reader can pair a class with the next hook, but not while one hook is what holds the
/// frame up.
#[derive(Default)]
pub(crate) struct RunningHook {
    class: StaticRef<Class>,
    /// A position in [`Hook::ALL`].
    hook: AtomicU8,
}

#[cfg(feature = "engine")]
impl RunningHook {
    pub fn get(&self) -> Option<(&'static str, Hook)> {
        let class = self.class.get()?;
        Some((
            class.name(),
            Hook::ALL[usize::from(self.hook.load(Ordering::Relaxed))],
        ))
    }
}

/// The writing side of a [`RunningHook`], which a world holds. By default it shows nothing.
#[derive(Default)]
pub(crate) struct HookWatch(Option<Arc<RunningHook>>);

impl HookWatch {
    #[cfg(feature = "engine")]
    pub fn new(running: Option<Arc<RunningHook>>) -> Self {
        Self(running)
    }

    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Shows what starts to run, or with `None` that it has returned.
    #[inline]
    pub fn show(&self, running: Option<(&'static Class, Hook)>) {
        if let Some(shown) = &self.0 {
            if let Some((_, hook)) = running {
                shown.hook.store(hook as u8, Ordering::Relaxed);
            }
            shown.class.set(running.map(|(class, _)| class));
        }
    }
}

impl State {
    /// Whether a hook that starts now is to be shown: the watch is on, and the hook is outermost.
    #[inline]
    pub(in crate::stage) fn is_watched(&self) -> bool {
        self.watch.is_on() && self.dispatch.depth() == 0
    }

    /// Shows on the watch that `hook` starts to run on `callee`.
    #[cold]
    pub(in crate::stage) fn show_callee(&self, callee: Callee, hook: Hook) {
        self.watch
            .show(self.class_of_callee(callee).map(|class| (class, hook)));
    }
}
