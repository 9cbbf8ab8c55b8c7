//! The table of timers. One that is not due costs nothing per frame.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use super::owners::Owners;
use super::resumed_timers::ResumingTimers;
use crate::stage::class::Instance;
use crate::stage::diagnostics::Fault;
use crate::stage::dispatch::Callee;
use crate::stage::lifecycle::SideEffect;
use crate::stage::tick::{Clock, nanos};
use crate::stage::{Core, State};
use crate::storage::{Key, Slab, WorldId, index_type};

/// When a timer fires, in game time. Give it to [`set_timer`](crate::HandlerOps::set_timer).
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "pass it to `set_timer`"]
pub struct Timer {
    delay: f32,
    period: Option<f32>,
}

impl Timer {
    /// Once, `seconds` from now.
    pub const fn after(seconds: f32) -> Self {
        Self {
            delay: seconds,
            period: None,
        }
    }

    /// Every `seconds`, starting that long from now. In a long frame it fires as often as it has
    /// come due, up to [`Limits::timer_catch_up`](crate::Limits::timer_catch_up).
    pub const fn every(seconds: f32) -> Self {
        Self {
            delay: seconds,
            period: Some(seconds),
        }
    }

    /// The same, but firing first `seconds` from now. Use it to start a looping timer at
    /// once, or to keep the timers of many actors from firing in the same frame.
    pub const fn first_after(self, seconds: f32) -> Self {
        Self {
            delay: seconds,
            ..self
        }
    }
}

/// A timer that has been set. Dropping this cancels nothing. The default is null.
///
/// It can be a property. A saved game keeps it if it keeps the timer, and a level file has null in
/// its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "FTimerHandle")]
pub struct TimerId(pub(super) Key);

crate::reflect::id_as_property!(TimerId: Timer);

impl TimerId {
    /// Whether this is the default, which stands for nothing. One that has ended is not null.
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl From<Option<TimerId>> for TimerId {
    fn from(id: Option<Self>) -> Self {
        id.unwrap_or_default()
    }
}

index_type! {
    /// A timer's place in the table. It is valid until the timer is cleared or fires for the last time.
    pub(super) struct TimerIndex;
}

pub(crate) type TimerHandler = Box<dyn FnMut(&mut dyn Instance, &mut Core) + Send>;

/// A world's timers and life spans.
pub(crate) struct Timers {
    pub(super) entries: Slab<TimerIndex, Entry>,
    /// Due time, serial and index. A cleared timer's item stays until it comes up or there are many.
    pub(super) queue: BinaryHeap<Reverse<(u64, u64, TimerIndex)>>,
    /// A life span is the first timer of its actor.
    pub(super) owners: Owners<TimerIndex>,
    pub(super) next_serial: u64,
    /// Set while saved actors are on their way back in.
    pub(super) resuming: Option<Box<ResumingTimers>>,
}

pub(super) struct Entry {
    pub callee: Callee,
    /// Its actor's `on_construction` set it.
    pub constructed: bool,
    pub action: TimerAction,
    /// The position of its handler in its class's `saved_timers(..)`, if it is listed there.
    pub method: Option<u16>,
    /// The game time at which it fires next, in nanoseconds.
    pub due: u64,
    /// The nanoseconds between firings, if it loops.
    pub period: Option<u64>,
    pub serial: u64,
    /// The frame in which it last fired, and how often.
    pub fired: (u64, u32),
}

impl Entry {
    /// The nanoseconds until it fires next.
    pub fn time_left(&self, clock: &Clock) -> u64 {
        self.due.saturating_sub(clock.now_for_timer(self.serial))
    }
}

pub(super) enum TimerAction {
    /// `None` while the handler runs.
    Run(Option<TimerHandler>),
    EndLifeSpan,
}

impl Timers {
    pub fn new(world: WorldId) -> Self {
        Self {
            entries: Slab::new(world),
            queue: BinaryHeap::new(),
            owners: Owners::new(),
            next_serial: 0,
            resuming: None,
        }
    }

    /// The serial that the next timer gets.
    pub fn next_serial(&self) -> u64 {
        self.next_serial
    }

    /// The nanoseconds until it fires next, or `None` if it is not set.
    pub fn time_left(&self, timer: TimerId, clock: &Clock) -> Option<u64> {
        Some(self.entries.get(timer.0)?.time_left(clock))
    }

    pub(super) fn remove(&mut self, index: TimerIndex) -> Option<TimerAction> {
        let entry = self.entries.remove(index)?;
        self.owners.remove(entry.callee, index);
        if self.queue.len() > 2 * self.entries.len() {
            let entries = &self.entries;
            let is_set = |index, serial| entries.at(index).is_some_and(|it| it.serial == serial);
            self.queue
                .retain(|&Reverse((_, serial, index))| is_set(index, serial));
        }
        Some(entry.action)
    }

    /// Takes the next timer that is due at `now` and was set before `serial_limit` was reached.
    pub(super) fn pop_due(&mut self, now: u64, serial_limit: u64) -> Option<TimerIndex> {
        loop {
            let &Reverse((due, serial, index)) = self.queue.peek()?;
            // A newer timer is due at `now` at the earliest, so it sorts behind all that may fire.
            if due > now || serial >= serial_limit {
                return None;
            }
            self.queue.pop();
            if self.entries.at(index).is_some_and(|it| it.serial == serial) {
                return Some(index);
            }
        }
    }
}

impl State {
    /// Adds a timer whose times and owner have been checked. `delay` and `period` are in
    /// nanoseconds.
    pub(super) fn add_timer(
        &mut self,
        callee: Callee,
        delay: u64,
        period: Option<u64>,
        action: TimerAction,
        method: Option<u16>,
    ) -> TimerId {
        let due = self.clock.now().saturating_add(delay);
        let constructed = self.is_constructing(callee);
        let timers = &mut self.timers;
        let serial = timers.next_serial;
        timers.next_serial += 1;
        let is_life_span = matches!(action, TimerAction::EndLifeSpan);
        let index = timers.entries.insert(Entry {
            callee,
            constructed,
            action,
            method,
            due,
            period,
            serial,
            fired: (0, 0),
        });
        if is_life_span {
            timers.owners.add_first(callee.participant, index);
        } else {
            timers.owners.add(callee, index);
        }
        timers.queue.push(Reverse((due, serial, index)));
        TimerId(timers.entries.key(index))
    }
}

impl Core {
    /// Sets a timer for `callee`. If its times or its owner are refused, the id is null.
    pub(in crate::stage) fn set_timer(
        &mut self,
        callee: Option<Callee>,
        timer: Timer,
        handler: TimerHandler,
        method: Option<u16>,
    ) -> TimerId {
        let mut times = timer.period.into_iter().chain([timer.delay]);
        let valid = times.all(|seconds| self.state.check_time("set_timer", seconds));
        if valid && let Some(value @ 0.0) = timer.period {
            self.state.fault(Fault::BadTime {
                operation: "set_timer",
                value,
            });
        } else if valid && let Some(callee) = self.state.admit_handler(callee, "set_timer") {
            if let Some(saved) = self.state.claim_saved_timer(callee, method) {
                self.refuse(handler);
                return saved;
            }
            let delay = nanos(timer.delay);
            let period = timer.period.map(|it| nanos(it).max(1));
            let action = TimerAction::Run(Some(handler));
            let timer = self.state.add_timer(callee, delay, period, action, method);
            if method.is_some() {
                self.state.note_unmatched_timer(callee, timer);
            }
            if let Some(maker) = self.state.rerunnable_construction() {
                self.state.note_side_effect(maker, SideEffect::Timer(timer));
            }
            return timer;
        }
        self.refuse(handler);
        TimerId::default()
    }

    /// Stops a timer. Returns whether it was still set.
    pub(in crate::stage) fn clear_timer(&mut self, timer: TimerId) -> bool {
        if self.state.is_resuming_timer(timer) {
            return true;
        }
        let index = self.state.timers.entries.resolve(timer.0);
        index.inspect(|&index| self.cancel_timer(index)).is_some()
    }

    pub(super) fn cancel_timer(&mut self, index: TimerIndex) {
        let action = self.state.timers.remove(index);
        self.discard(action);
    }
}
