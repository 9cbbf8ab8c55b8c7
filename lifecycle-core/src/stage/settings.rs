//! What a world is built with.

use std::hash::Hash;
use std::time::Duration;

/// What a world is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "EWorldType")]
pub enum WorldKind {
    /// A game or a server. The default.
    #[default]
    Game,
    /// A level that is being edited: actors are constructed, but never initialized or ticked.
    Editor,
    /// A game that was started from the editor.
    PlayInEditor,
}

/// What becomes of a panic in a hook, constructor, closure or `Drop`.
///
/// The world stays consistent under either policy, and can be used afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PanicPolicy {
    /// The panic reaches whoever called into the world, so that a test fails. The default.
    #[default]
    Propagate,
    /// The actor whose code panicked is destroyed, a [`Fault`](crate::Fault) reports it, a caller
    /// gets [`AccessError::Panicked`](crate::AccessError::Panicked), and the frame goes on.
    Isolate,
}

/// The bounds that keep runaway gameplay from taking the process with it.
///
/// ```
/// use lifecycle_core::{Limits, World};
///
/// let mut limits = Limits::default();
/// limits.work_budget = 10_000;
/// let world = World::builder().limits(limits).build();
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How deep hooks may nest before `spawn`, `call` and `add_component` fail with `TooDeep`.
    /// The default is 128.
    pub max_depth: u32,
    /// How many queued or deeply nested spawns, calls, sends and events one outermost call may
    /// cause. Past it, work counts as feeding itself and is cut off. The default is 1,000,000.
    pub work_budget: u32,
    /// How often a looping timer may fire in one frame. The default is 1,000.
    pub timer_catch_up: u32,
    /// How many faults are kept until they are taken, and logged in one frame. The default is 256.
    pub max_faults: usize,
    /// How long a world that ends waits for `is_ready_for_finish_destroy`. The default is 2 s.
    pub shutdown_wait: Duration,
    /// The longest time, as a sum of the `dt` given to `tick`, between two searches for
    /// unreachable objects. The default is 10 s.
    pub mark_interval: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_depth: 128,
            work_budget: 1_000_000,
            timer_catch_up: 1_000,
            max_faults: 256,
            shutdown_wait: Duration::from_secs(2),
            mark_interval: Duration::from_secs(10),
        }
    }
}
