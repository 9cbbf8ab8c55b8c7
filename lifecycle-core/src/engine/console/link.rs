//! What an engine's console shares with its worlds: the values of variables, and the queue.

use std::cell::{Ref, RefCell};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::variable::{AnyValue, ConsoleValue};
use super::{ConsoleVariable, ConsoleVariableInfo, VariableSource};
use crate::stage::{CoreOf, Fault, HasStage};

/// The variables that have been set, by [`ConsoleVariableInfo::key`].
type Values = Arc<FxHashMap<usize, (Arc<dyn AnyValue>, VariableSource)>>;

pub(super) struct QueuedLine {
    pub line: String,
    /// The play world that has queued it, if one has.
    pub play_world: Option<crate::engine::WorldKey>,
    /// It was queued while the console was confined.
    pub is_confined: bool,
}

#[derive(Default)]
struct Shared {
    /// Counts the changes to `values`.
    version: AtomicU64,
    values: Mutex<Values>,
    queue: Mutex<VecDeque<QueuedLine>>,
    /// A line from the page is running.
    is_confined: AtomicBool,
}

/// A handle to the variables and the queue. The engine and each of its worlds hold a clone. Each
/// reads from its own snapshot of the values, and so takes a lock only after a change.
#[derive(Clone, Default)]
pub(crate) struct ConsoleLink {
    shared: Arc<Shared>,
    snapshot: RefCell<(u64, Values)>,
    /// False in a world without an engine, which has variables but nothing to run its queue.
    has_engine: bool,
    /// The world that holds this clone, if that is a world of play-in-editor.
    pub(super) play_world: Option<crate::engine::WorldKey>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ConsoleLink {
    pub(super) fn for_engine() -> Self {
        Self {
            has_engine: true,
            ..Self::default()
        }
    }

    pub(super) fn version(&self) -> u64 {
        self.shared.version.load(Ordering::Acquire)
    }

    #[inline]
    fn values(&self) -> Ref<'_, Values> {
        let version = self.version();
        if self.snapshot.borrow().0 != version {
            self.snapshot
                .replace((version, Arc::clone(&lock(&self.shared.values))));
        }
        Ref::map(self.snapshot.borrow(), |snapshot| &snapshot.1)
    }

    #[inline]
    pub(super) fn get<T: ConsoleValue>(&self, variable: &ConsoleVariable<T>) -> T {
        let values = self.values();
        let value = values
            .get(&variable.info().key())
            .and_then(|it| it.0.downcast());
        value.map_or_else(variable.default, T::clone)
    }

    pub(super) fn describe(&self, variable: &ConsoleVariableInfo) -> (String, VariableSource) {
        match self.values().get(&variable.key()) {
            Some((value, source)) => (value.to_text(), *source),
            None => (variable.default_text(), VariableSource::Default),
        }
    }

    /// Sets a variable and returns true, unless a source of higher priority has set it.
    pub(super) fn set(
        &self,
        variable: &ConsoleVariableInfo,
        value: Box<dyn AnyValue>,
        source: VariableSource,
    ) -> bool {
        let mut values = lock(&self.shared.values);
        if values
            .get(&variable.key())
            .is_some_and(|held| held.1 > source)
        {
            return false;
        }
        Arc::make_mut(&mut values).insert(variable.key(), (value.into(), source));
        self.shared.version.fetch_add(1, Ordering::Release);
        true
    }

    /// Gives a variable its default again, if its value is from the config.
    pub(super) fn forget_config_value(&self, variable: &ConsoleVariableInfo) {
        let mut values = lock(&self.shared.values);
        if values
            .get(&variable.key())
            .is_some_and(|held| held.1 == VariableSource::Config)
        {
            Arc::make_mut(&mut values).remove(&variable.key());
            self.shared.version.fetch_add(1, Ordering::Release);
        }
    }

    pub(super) fn push(&self, line: String) {
        self.queue().push_back(QueuedLine {
            line,
            play_world: self.play_world,
            is_confined: self.is_confined(),
        });
    }

    pub(super) fn is_confined(&self) -> bool {
        self.shared.is_confined.load(Ordering::Relaxed)
    }

    /// Returns what it was before.
    pub(super) fn set_confined(&self, is_confined: bool) -> bool {
        self.shared.is_confined.swap(is_confined, Ordering::Relaxed)
    }

    pub(super) fn queue(&self) -> MutexGuard<'_, VecDeque<QueuedLine>> {
        lock(&self.shared.queue)
    }
}

/// Console variables and commands, from a hook. [`#[console_variable]`](macro@crate::console_variable)
/// has an example.
pub trait ConsoleOps: HasStage {
    /// The value of a variable. The worlds of an engine share it, and any other world has its own.
    #[inline]
    #[doc(alias = "GetValueOnGameThread")]
    fn cvar<T: ConsoleValue>(&self, variable: &'static ConsoleVariable<T>) -> T {
        let link = self.core().state.resources.get::<ConsoleLink>();
        link.map_or_else(variable.default, |link| link.get(variable))
    }

    /// Sets a variable at once, as [`VariableSource::Code`]. Returns `false`, and changes nothing,
    /// if it has been set at the console.
    fn set_cvar<T: ConsoleValue>(
        &mut self,
        variable: &'static ConsoleVariable<T>,
        value: T,
    ) -> bool {
        let link = self
            .core_mut()
            .state
            .resources
            .get_or_default::<ConsoleLink>();
        link.set(variable.info(), Box::new(value), VariableSource::Code)
    }

    /// Has the engine run a console line near the end of this frame. A world without an engine has
    /// no console, which is a [`Fault::NoEngine`].
    #[doc(alias = "DeferredCommands")]
    fn queue_command(&mut self, line: impl Into<String>) {
        let link = self.core().state.resources.get::<ConsoleLink>();
        match link.filter(|link| link.has_engine) {
            Some(link) => link.push(line.into()),
            None => self.core_mut().state.fault(Fault::NoEngine {
                operation: "queue_command",
            }),
        }
    }
}

impl<T: HasStage + ?Sized> ConsoleOps for T {}
