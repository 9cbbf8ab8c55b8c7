//! Timers and life spans. One that is not due costs nothing per frame.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::clock::{Frame, nanos};
use super::record::Flag;
use super::unit::{Home, Part, Unit};
use super::{Core, EndPlayReason, Fault, Hook, Instance};
use crate::reflect::Class;
use crate::storage::{Chains, Key, Slab, WorldId};

/// When a timer fires, in game time. Give it to [`set_timer`](super::HandlerOps::set_timer).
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
    /// come due, up to [`Limits::timer_catch_up`](super::Limits::timer_catch_up).
    pub const fn every(seconds: f32) -> Self {
        Self {
            delay: seconds,
            period: Some(seconds),
        }
    }

    /// The same, but firing first `seconds` from now. This resumes a looping timer from the time
    /// that [`timer_remaining`](super::TimeOps::timer_remaining) gave before a save.
    pub const fn first_after(self, seconds: f32) -> Self {
        Self {
            delay: seconds,
            ..self
        }
    }
}

/// A timer that has been set. Dropping this cancels nothing. The default is null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "FTimerHandle")]
pub struct TimerId(Key);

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

pub(super) type TimerHandler = Box<dyn FnMut(&mut dyn Instance, &mut Core) + Send>;

pub(super) struct Timers {
    entries: Slab<Entry>,
    /// Due time, serial and slot. A cleared timer's item stays until it comes up or there are many.
    queue: BinaryHeap<Reverse<(u64, u64, u32)>>,
    /// A life span is the first of its chain.
    by_home: Chains<Home>,
    /// Those of added components, which can leave before their actor.
    by_added: Chains<Part>,
    next_serial: u64,
}

pub(super) struct Entry {
    unit: Unit,
    /// Its actor's `on_construction` set it.
    pub constructed: bool,
    action: Action,
    due: u64,
    period: Option<u64>,
    serial: u64,
    /// The frame in which it last fired, and how often.
    fired: (u64, u32),
}

enum Action {
    /// `None` while the handler runs.
    Run(Option<TimerHandler>),
    EndLifeSpan,
}

impl Timers {
    pub fn new(world: WorldId) -> Self {
        let (queue, by_home, by_added) = Default::default();
        Self {
            entries: Slab::new(world),
            queue,
            by_home,
            by_added,
            next_serial: 0,
        }
    }

    fn remove(&mut self, slot: u32) -> Option<Action> {
        let entry = self.entries.remove(slot)?;
        self.by_home.remove(entry.unit.home, slot);
        if entry.unit.part.is_added() {
            self.by_added.remove(entry.unit.part, slot);
        }
        if self.queue.len() > 2 * self.entries.len() {
            let entries = &self.entries;
            let is_set = |slot, serial| entries.at(slot).is_some_and(|it| it.serial == serial);
            self.queue
                .retain(|&Reverse((_, serial, slot))| is_set(slot, serial));
        }
        Some(entry.action)
    }

    fn life_span_of(&self, home: Home) -> Option<u32> {
        let first = self.by_home.first(home)?;
        matches!(self.entries[first].action, Action::EndLifeSpan).then_some(first)
    }

    /// Takes the next timer that is due at `now` and was set before `serial_limit` was reached.
    fn pop_due(&mut self, now: u64, serial_limit: u64) -> Option<u32> {
        loop {
            let &Reverse((due, serial, slot)) = self.queue.peek()?;
            // A newer timer is due at `now` at the earliest, so it sorts behind all that may fire.
            if due > now || serial >= serial_limit {
                return None;
            }
            self.queue.pop();
            if self
                .entries
                .at(slot)
                .is_some_and(|entry| entry.serial == serial)
            {
                return Some(slot);
            }
        }
    }
}

impl Core {
    pub(super) fn set_timer(
        &mut self,
        unit: Option<Unit>,
        timer: Timer,
        handler: TimerHandler,
    ) -> TimerId {
        let mut times = timer.period.into_iter().chain([timer.delay]);
        let valid = times.all(|seconds| self.check_time("set_timer", seconds));
        if valid && let Some(value @ 0.0) = timer.period {
            self.fault(Fault::BadTime {
                operation: "set_timer",
                value,
            });
        } else if valid && let Some(unit) = self.attach_to(unit, "set_timer") {
            let (delay, period) = (nanos(timer.delay), timer.period.map(|it| nanos(it).max(1)));
            return self.add_timer(unit, delay, period, Action::Run(Some(handler)));
        }
        self.refuse(handler);
        TimerId::default()
    }

    /// `unit`, if it may still get a timer or subscription. If not, a fault says so.
    pub(super) fn attach_to(
        &mut self,
        unit: Option<Unit>,
        operation: &'static str,
    ) -> Option<Unit> {
        if let Some(unit) = unit.filter(|&unit| self.is_present(unit)) {
            if let Home::Actor(slot) = unit.home {
                self.record_mut(slot).set(Flag::Attached, true);
            }
            return Some(unit);
        }
        let class = unit
            .and_then(|unit| self.class_of_unit(unit))
            .map(Class::name);
        let actor = unit.and_then(|unit| self.actor_name_of(unit));
        self.fault(Fault::Ending {
            class,
            actor,
            operation,
        });
        None
    }

    fn add_timer(
        &mut self,
        unit: Unit,
        delay: u64,
        period: Option<u64>,
        action: Action,
    ) -> TimerId {
        let due = self.state.clock.now.saturating_add(delay);
        let constructed = self.is_constructing(unit);
        let timers = &mut self.state.timers;
        let serial = timers.next_serial;
        timers.next_serial += 1;
        let is_life_span = matches!(action, Action::EndLifeSpan);
        let key = timers.entries.insert(Entry {
            unit,
            constructed,
            action,
            due,
            period,
            serial,
            fired: (0, 0),
        });
        if is_life_span {
            timers.by_home.push_front(unit.home, key.slot);
        } else {
            timers.by_home.push(unit.home, key.slot);
        }
        if unit.part.is_added() {
            timers.by_added.push(unit.part, key.slot);
        }
        timers.queue.push(Reverse((due, serial, key.slot)));
        TimerId(key)
    }

    pub(super) fn clear_timer(&mut self, timer: TimerId) -> bool {
        let is_set = self.state.timers.entries.get(timer.0).is_some();
        if is_set {
            let action = self.state.timers.remove(timer.0.slot);
            self.discard(action);
        }
        is_set
    }

    pub(super) fn clear_timers_of(&mut self, home: Home, test: impl Fn(&Entry) -> bool) {
        let mut next = self.state.timers.by_home.first(home);
        while let Some(slot) = next {
            next = self.state.timers.by_home.after(slot);
            if test(&self.state.timers.entries[slot]) {
                let action = self.state.timers.remove(slot);
                self.discard(action);
            }
        }
    }

    pub(super) fn clear_timers_of_added(&mut self, part: Part) {
        while let Some(slot) = self.state.timers.by_added.first(part) {
            let action = self.state.timers.remove(slot);
            self.discard(action);
        }
    }

    pub(super) fn timer_remaining(&self, timer: TimerId) -> Option<u64> {
        Some(
            self.state
                .timers
                .entries
                .get(timer.0)?
                .due
                .saturating_sub(self.state.clock.now),
        )
    }

    pub fn set_life_span(&mut self, slot: u32, seconds: Option<f32>) {
        if seconds.is_some_and(|seconds| !self.check_time("set_life_span", seconds)) {
            return;
        }
        let Some(unit) = self.attach_to(Some(Unit::actor(slot)), "set_life_span") else {
            return;
        };
        self.record_mut(slot).set(Flag::OwnLifeSpan, true);
        self.set_life_span_nanos(unit, seconds.map(nanos));
    }

    pub(super) fn set_life_span_nanos(&mut self, unit: Unit, span: Option<u64>) {
        if let Some(old) = self.state.timers.life_span_of(unit.home) {
            self.state.timers.remove(old);
        }
        if let Some(span) = span {
            self.add_timer(unit, span, None, Action::EndLifeSpan);
        }
    }

    /// The nanoseconds that the actor has left, or `Some(None)` if its life span was taken away.
    /// `None` if it has never had one.
    pub fn life_span_left(&self, slot: u32) -> Option<Option<u64>> {
        self.record(slot).has(Flag::OwnLifeSpan).then(|| {
            let timers = &self.state.timers;
            let span = &timers.entries[timers.life_span_of(Home::Actor(slot))?];
            Some(span.due.saturating_sub(self.state.clock.now))
        })
    }

    pub(super) fn start_class_life_span(&mut self, slot: u32) {
        if let Some(seconds) = self.class_of(slot).life_span()
            && !self.record(slot).has(Flag::OwnLifeSpan)
        {
            self.set_life_span(slot, Some(seconds));
        }
    }

    /// Fires what is due, in order of due time and then of setting.
    pub fn fire_timers(&mut self, frame: Frame) {
        let (now, serial_limit) = (self.state.clock.now, self.state.timers.next_serial);
        while !frame.paused
            && !self.is_interrupted()
            && let Some(slot) = self.state.timers.pop_due(now, serial_limit)
        {
            if self.state.timers.entries[slot].period.is_some() {
                self.fire_looping(slot);
                continue;
            }
            let unit = self.state.timers.entries[slot].unit;
            match (self.state.timers.remove(slot), unit.home) {
                (Some(Action::Run(Some(mut handler))), _) => {
                    _ = self.enter_with(unit, Hook::Timer, &mut *handler);
                    self.discard(handler);
                    self.returned(unit.home);
                }
                (Some(Action::EndLifeSpan), Home::Actor(actor)) => {
                    self.end(actor, EndPlayReason::Destroyed);
                }
                _ => {}
            }
        }
    }

    fn fire_looping(&mut self, slot: u32) {
        let (now, frame) = (self.state.clock.now, self.state.clock.frame);
        let timers = &mut self.state.timers;
        let key = timers.entries.key(slot);
        let entry = &mut timers.entries[slot];
        let (Some(period), Action::Run(handler)) = (entry.period, &mut entry.action) else {
            return;
        };
        let (unit, Some(mut handler)) = (entry.unit, handler.take()) else {
            return;
        };
        entry.fired = (
            frame,
            if entry.fired.0 == frame {
                entry.fired.1 + 1
            } else {
                1
            },
        );
        let at_limit = entry.fired.1 >= self.state.limits.timer_catch_up;
        let skipped = if at_limit {
            (now - entry.due) / period
        } else {
            0
        };
        entry.due = entry
            .due
            .saturating_add(skipped * period)
            .saturating_add(period);
        timers.queue.push(Reverse((entry.due, entry.serial, slot)));

        _ = self.enter_with(unit, Hook::Timer, &mut *handler);
        match self.state.timers.entries.get_mut(key) {
            Some(entry) => {
                entry.action = Action::Run(Some(handler));
                if skipped > 0 {
                    let class = self.class_of_unit(unit).map(Class::name);
                    let actor = self.actor_name_of(unit);
                    self.fault(Fault::TimerFellBehind {
                        class,
                        actor,
                        skipped,
                    });
                }
            }
            None => self.discard(handler),
        }
        self.returned(unit.home);
    }
}
