//! Problems that have no caller to return to.

use crate::reflect::{SourceLocation, TickGroup};
use crate::stage::class::Hook;
use crate::stage::{ComponentError, SpawnError};

/// A problem with no caller to return it to.
///
/// Each is logged through `tracing` and kept for [`World::take_faults`](crate::World::take_faults).
/// A test can end with `assert_eq!(world.take_faults(), [])`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// User code panicked, and the panic was not passed on to a caller.
    #[error("{} panicked in {hook}: {message}", Culprit(*class, actor))]
    #[non_exhaustive]
    Panicked {
        /// The class whose code it was, if it belongs to one.
        class: Option<&'static str>,
        /// The name of the actor, if the code belongs to one.
        actor: Option<String>,
        /// Where it was running.
        hook: Hook,
        /// The panic's message.
        message: String,
    },
    /// `spawn` returned a dead handle.
    #[error("`{class}` was not spawned: {error}")]
    #[non_exhaustive]
    SpawnFailed {
        /// The class that was asked for.
        class: String,
        /// What `try_spawn` would have returned.
        error: SpawnError,
    },
    /// A [`Deferred`](crate::Deferred) was dropped, and its actor destroyed.
    #[error("`{actor}` was destroyed, as its `Deferred` was dropped; pass it to `finish_spawning`")]
    #[non_exhaustive]
    DeferredDropped {
        /// The actor's name.
        actor: String,
    },
    /// `add_component` returned a null id.
    #[error("`{class}` was not added to `{actor}`: {error}")]
    #[non_exhaustive]
    ComponentNotAdded {
        /// The component's class.
        class: &'static str,
        /// The actor's name.
        actor: String,
        /// What `add_named_component` would have returned.
        error: ComponentError,
    },
    /// `remove_component` was given a `#[component]` field.
    #[error(
        "`{component}` is a field of `{actor}` and cannot be removed; add it with `add_component` instead"
    )]
    #[non_exhaustive]
    DeclaredComponentKept {
        /// The field.
        component: String,
        /// The actor's name.
        actor: String,
    },
    /// Something on its way out asked for a timer, life span or subscription, and got none.
    #[error("{} is on its way out, so `{operation}` was refused", Culprit(*class, actor))]
    #[non_exhaustive]
    Ending {
        /// Its class.
        class: Option<&'static str>,
        /// The name of its actor, if it has one.
        actor: Option<String>,
        /// The method that was called.
        operation: &'static str,
    },
    /// `subscribe` was given an actor that is gone.
    #[error(
        "the emitter is gone, so there is no subscription to `{event}`; check `is_alive` first"
    )]
    #[non_exhaustive]
    EmitterGone {
        /// The event's type.
        event: &'static str,
    },
    /// A time was negative or not finite, or a period was zero. The call did nothing.
    #[error(
        "`{operation}` refused {value}: it takes a finite number that is not negative, and a period above zero"
    )]
    #[non_exhaustive]
    BadTime {
        /// The method that was called.
        operation: &'static str,
        /// What it was given.
        value: f32,
    },
    /// A looping timer reached [`Limits::timer_catch_up`](crate::Limits::timer_catch_up).
    #[error(
        "a looping timer of {} skipped {skipped} firings in a long frame; lengthen its period, or raise `Limits::timer_catch_up`",
        Culprit(*class, actor)
    )]
    #[non_exhaustive]
    TimerFellBehind {
        /// The class that set it.
        class: Option<&'static str>,
        /// The name of its actor, if it has one.
        actor: Option<String>,
        /// How many firings were left out.
        skipped: u64,
    },
    /// One call used up the [`Limits::work_budget`](crate::Limits::work_budget). Until it
    /// returned, spawns, calls, sends and events were refused.
    #[error(
        "work that feeds itself was cut off after {budget} steps; break the loop, or raise `Limits::work_budget`"
    )]
    #[non_exhaustive]
    Runaway {
        /// The budget.
        budget: u32,
    },
    /// A `for_each` was nested past [`Limits::max_depth`](crate::Limits::max_depth), and did not run.
    #[error("`for_each` is nested too deeply to run; use `send`, or raise `Limits::max_depth`")]
    ForEachTooDeep,
    /// `tick_after` or a subsystem's `after` goes round in a circle. The classes still run.
    #[error("these classes each come after the next: {}; remove one from a `tick_after(..)` or `after(..)`", classes.join(" -> "))]
    #[non_exhaustive]
    OrderCycle {
        /// The circle, with its first class again at the end.
        classes: Vec<&'static str>,
    },
    /// `tick_after` names a class in a later group. The groups decide.
    #[error(
        "`{class}` cannot tick after `{other}`, which is in the later group {group:?}; give it that `tick_group` too"
    )]
    #[non_exhaustive]
    TickAfterLaterGroup {
        /// The class with the option.
        class: &'static str,
        /// The class that it names.
        other: &'static str,
        /// The group of `other`.
        group: TickGroup,
    },
    /// A subsystem's `after` names one with a shorter scope. The scopes decide.
    #[error(
        "`{class}` cannot start after `{other}`, which it outlives; give both the same `scope`"
    )]
    #[non_exhaustive]
    StartAfterShorterScope {
        /// The subsystem with the option.
        class: &'static str,
        /// The subsystem that it names.
        other: &'static str,
    },
    /// [`AnyContext::typed`](crate::AnyContext::typed) was given a value of another class.
    #[error(
        "`typed` was given a `{asked}` in the context of a `{actual}`; reach the `{asked}` with `call` or `call_own`"
    )]
    #[non_exhaustive]
    WrongContext {
        /// The class that the context stands for.
        actual: &'static str,
        /// The type that was given.
        asked: &'static str,
    },
    /// A world with actors was ticked before `begin_play`. Reported once.
    #[error("the world has not begun play, so nothing ticks; call `begin_play` first")]
    NotPlaying,
    /// A closure given to `defer` called `tick`, which did nothing.
    #[error(
        "`tick` was called from a deferred closure, which is itself part of a frame; tick from your own loop"
    )]
    NestedTick,
    /// Something that only an engine can do was asked of a bare world.
    #[error("`{operation}` did nothing, because this world belongs to no `Engine`")]
    #[non_exhaustive]
    NoEngine {
        /// The method that was called.
        operation: &'static str,
    },
    /// `begin_play` was called a second time, or on an editor world.
    #[error("`begin_play` did nothing: a world begins play once, and an editor world never")]
    CannotBeginPlay,
    /// Closures given to `defer` were dropped without running.
    #[error("{count} deferred closures were dropped, because the world was already ending")]
    #[non_exhaustive]
    DeferredTooLate {
        /// How many.
        count: usize,
    },
    /// A property could not be searched for references, so no object was freed.
    #[error("no object was collected, because `{class}.{property}` failed to serialize: {message}")]
    #[non_exhaustive]
    TraceFailed {
        /// The class.
        class: &'static str,
        /// The property.
        property: &'static str,
        /// What its `Serialize` impl said.
        message: String,
    },
    /// A level that `stream_in` or `travel` asked for did not load. The world is as it was.
    #[error("the level did not load:\n{error}")]
    #[non_exhaustive]
    LoadFailed {
        /// Why.
        error: crate::reflect::LoadError,
    },
    /// A level has loaded as its file says, but something in the file is probably a mistake, such as
    /// a rotation that is far from unit length.
    #[error("the level loads, but check this:\n{warnings}")]
    #[non_exhaustive]
    LoadWarning {
        /// Each thing to check, with its place in the file.
        warnings: crate::reflect::LoadError,
    },
    /// `travel` was called again before this request was carried out.
    #[error("{} was not loaded, because `travel` was called again in the same frame", path.display())]
    #[non_exhaustive]
    TravelOvertaken {
        /// The map that was asked for first.
        path: std::path::PathBuf,
    },
    /// A [`StreamingVolume`](crate::StreamingVolume) cannot work as its properties say.
    #[error("the streaming volume `{volume}`: {problem}")]
    #[non_exhaustive]
    BadVolume {
        /// The name of the actor.
        volume: String,
        /// What is wrong, and what to do.
        problem: String,
    },
    /// `stream_out` or `remove_level` was given the persistent level.
    #[error("the persistent level cannot be removed; use `travel` or `load_map` to replace it")]
    PersistentLevelKept,
    /// An actor that was kept through a seamless travel has the name of one in the new map.
    #[error(
        "the traveller `{name}` keeps its name, and the other `{name}` is now `{renamed}`; rename one of them"
    )]
    #[non_exhaustive]
    NameClash {
        /// The name of both.
        name: String,
        /// The name that the other actor was given.
        renamed: String,
    },
    /// A world ended, and this did not get ready within
    /// [`Limits::shutdown_wait`](crate::Limits::shutdown_wait). It was finished all the same.
    #[error(
        "{} was still not ready for finish_destroy when its world ended; release it sooner, or raise `Limits::shutdown_wait`",
        Culprit(Some(class), actor)
    )]
    #[non_exhaustive]
    NeverReady {
        /// Its class.
        class: &'static str,
        /// The name of its actor, if it has one.
        actor: Option<String>,
    },
    /// [`Random`](crate::Random) was given an empty range, or a number that it cannot use, and drew
    /// nothing. A line of code that keeps doing so is reported once, until the faults are taken.
    #[error(
        "`{call}` at {at} drew nothing: a range must be finite and not empty, and a chance not NaN; if both ends may be equal, write `a..=b`"
    )]
    #[non_exhaustive]
    BadRandom {
        /// The method with its argument, such as `range(3..3)`.
        call: String,
        /// Where it was called.
        at: SourceLocation,
    },
    /// There were more than [`Limits::max_faults`](crate::Limits::max_faults). Always the last.
    #[error(
        "{dropped} more faults were not kept; take them more often, or raise `Limits::max_faults`"
    )]
    #[non_exhaustive]
    Overflow {
        /// How many were not kept.
        dropped: u64,
    },
    /// A level with `keep_state` has left the world, but could not be saved.
    #[error(
        "the state of the level `{key}` is not kept, so it will come from its file again: {message}"
    )]
    #[non_exhaustive]
    StateNotKept {
        /// Its key.
        key: String,
        /// What is wrong.
        message: String,
    },
    /// A saved game has timers that run a method which is no longer in `saved_timers(..)`. The game
    /// has loaded without them.
    #[error(
        "the saved timers that run `{method}` of {class} are dropped; to keep them, list a method of that name in `saved_timers(..)`"
    )]
    #[non_exhaustive]
    SavedTimerLost {
        /// The class that they were for.
        class: &'static str,
        /// The method's name.
        method: String,
    },
}

/// A class and the name of an actor, in a message.
struct Culprit<'a>(Option<&'a str>, &'a Option<String>);

impl std::fmt::Display for Culprit<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self(Some(class), Some(actor)) => write!(f, "`{class}` (actor `{actor}`)"),
            Self(Some(class), None) => write!(f, "`{class}`"),
            Self(None, _) => f.write_str("a closure or resource"),
        }
    }
}
