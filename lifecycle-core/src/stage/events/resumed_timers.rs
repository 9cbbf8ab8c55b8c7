//! Reads timers for a saved game, and sets them again.
//!
//! A saved timer has its id before any value is read, so that a property can hold it. While actors
//! resume, a hook that sets the same method on the same object gets that id and changes nothing.

use std::any::TypeId;
use std::cmp::Reverse;
use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::owners::OwnedBy;
use super::saved_timers::listed_handler;
use super::timers::{Entry, TimerAction, TimerId, TimerIndex};
use crate::reflect::Class;
use crate::stage::actor::{ActorFlags, Part};
use crate::stage::dispatch::{Callee, Participant};
use crate::stage::{Core, State};
use crate::storage::{Key, Slot, TableIndex};

/// What a timer runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TimerKind {
    LifeSpan,
    /// The method at this position of its class's `saved_timers(..)`.
    Listed(u16),
    /// Any other handler, which cannot be saved.
    Unlisted,
}

/// A timer as a saved game sees it. Times are in nanoseconds.
#[derive(Clone, Copy)]
pub(crate) struct TimerState {
    pub id: TimerId,
    pub kind: TimerKind,
    pub due: u64,
    pub period: Option<u64>,
    /// Its place in the order of setting.
    pub serial: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum TimerOwner {
    Part(Slot, Part),
    Subsystem(&'static Class),
}

/// A saved timer that is to be set again.
pub(crate) struct TimerToResume {
    pub owner: TimerOwner,
    /// Its `id` is set aside in the table or, for a subsystem that keeps running, may be in use.
    pub state: TimerState,
}

/// The saved timers of the actors and subsystems that are resuming.
#[derive(Default)]
pub(super) struct ResumingTimers {
    /// Those of the subsystems that have yet to start.
    waiting: FxHashMap<TypeId, Vec<TimerState>>,
    /// Those that no hook has set again, by object and method, in order of setting.
    unclaimed: FxHashMap<(Callee, u16), VecDeque<TimerId>>,
    placed: FxHashSet<TimerId>,
    life_spans: FxHashMap<Slot, TimerState>,
    /// The subsystems whose timers are those of the save.
    subsystems: FxHashSet<Participant>,
    /// The listed timers that resuming objects have set, and that the save does not have.
    unmatched: Vec<TimerId>,
}

impl TimerId {
    pub(crate) fn key(self) -> Key {
        self.0
    }

    fn index(self) -> TimerIndex {
        TimerIndex::from_number(self.0.slot)
    }
}

impl State {
    /// The timers of an actor and its components, each with its part, in order of setting.
    pub fn timers_of_actor(&self, slot: Slot) -> impl Iterator<Item = (Part, TimerState)> {
        let has_any = self.actors.record(slot).has(ActorFlags::HAS_HANDLERS);
        let owner = has_any.then_some(Participant::Actor(slot));
        self.timers_of(owner)
    }

    pub fn timers_of_subsystem(&self, class: &Class) -> impl Iterator<Item = TimerState> {
        let owner = self.subsystems.callee_of(class.id());
        self.timers_of(owner.map(|it| it.participant))
            .map(|it| it.1)
    }

    fn timers_of(&self, owner: Option<Participant>) -> impl Iterator<Item = (Part, TimerState)> {
        let timers = &self.timers;
        let owner = owner.map(OwnedBy::Participant);
        let first = owner.and_then(|it| timers.owners.first(it));
        let indexes = std::iter::successors(first, move |&it| timers.owners.after(owner?, it));
        indexes.map(|index| {
            let entry = &timers.entries[index];
            let state = TimerState {
                id: TimerId(timers.entries.key(index)),
                kind: match entry.action {
                    TimerAction::EndLifeSpan => TimerKind::LifeSpan,
                    TimerAction::Run(_) => {
                        entry.method.map_or(TimerKind::Unlisted, TimerKind::Listed)
                    }
                },
                due: entry.due,
                period: entry.period,
                serial: entry.serial,
            };
            (entry.callee.part, state)
        })
    }

    /// `None` if the timer is not set.
    pub fn serial_of_timer(&self, timer: Key) -> Option<u64> {
        Some(self.timers.entries.get(timer)?.serial)
    }

    /// The serial number and the key of every timer.
    pub fn all_timers(&self) -> impl Iterator<Item = (u64, Key)> {
        let entries = &self.timers.entries;
        entries
            .iter()
            .map(|(index, it)| (it.serial, entries.key(index)))
    }

    pub fn next_timer_serial(&self) -> u64 {
        self.timers.next_serial
    }

    /// Gives out so many serial numbers of timers, and returns the first.
    pub fn take_timer_serials(&mut self, count: u64) -> u64 {
        self.timers.next_serial += count;
        self.timers.next_serial - count
    }

    /// An id for a [`TimerToResume`]. If the load fails, it has to be released.
    pub fn reserve_timer(&mut self) -> TimerId {
        let index = self.timers.entries.reserve();
        TimerId(self.timers.entries.key(index))
    }

    /// Gives back an id that is set aside. It leaves any other alone.
    pub fn release_timer(&mut self, timer: TimerId) {
        if self.is_timer_reserved(timer) {
            self.timers.entries.release(timer.index());
        }
    }

    fn is_timer_reserved(&self, timer: TimerId) -> bool {
        let entries = &self.timers.entries;
        !timer.is_null() && entries.key(timer.index()) == timer.0 && entries.get(timer.0).is_none()
    }

    /// Moves the timers that outlive a load from a clock that read `before` to this one. They count
    /// as set after all those of the save, whose serial numbers are below `next_serial`.
    pub fn shift_timers(&mut self, before: u64, next_serial: u64) {
        let timers = &mut self.timers;
        let mut all: Vec<_> = timers
            .entries
            .iter()
            .map(|(index, it)| (it.serial, index))
            .collect();
        all.sort_unstable();
        timers.queue.clear();
        timers.next_serial = next_serial;
        for (_, index) in all {
            let entry = &mut timers.entries[index];
            entry.due = entry
                .due
                .saturating_sub(before)
                .saturating_add(self.clock.now());
            entry.serial = timers.next_serial;
            entry.fired = (0, 0);
            timers.next_serial += 1;
            timers.queue.push(Reverse((entry.due, entry.serial, index)));
        }
    }

    /// Takes back the serial numbers from `first` on that no timer has any more. The timers that a
    /// resume has set and cleared then leave no trace in later saves.
    pub fn release_timer_serials(&mut self, first: u64) {
        let timers = &mut self.timers;
        if timers.next_serial > first {
            let entries = &timers.entries;
            let is_set = |index, serial| entries.at(index).is_some_and(|it| it.serial == serial);
            (timers.queue).retain(|&Reverse((_, serial, index))| is_set(index, serial));
            timers.next_serial = entries
                .iter()
                .map(|it| it.1.serial + 1)
                .fold(first, u64::max);
        }
    }

    /// Sets the saved timers of a subsystem that is starting, or that runs on through a load.
    pub(in crate::stage) fn place_timers_of_subsystem(&mut self, class: &'static Class) {
        let callee = self.subsystems.callee_of(class.id());
        if let (Some(callee), Some(resuming)) = (callee, &mut self.timers.resuming)
            && let Some(saved) = resuming.waiting.remove(&class.id())
        {
            resuming.subsystems.insert(callee.participant);
            saved
                .into_iter()
                .for_each(|it| self.place_timer(callee, class, it));
        }
    }

    fn place_timer(&mut self, callee: Callee, class: &'static Class, saved: TimerState) {
        let TimerKind::Listed(method) = saved.kind else {
            return;
        };
        let id = match self.timers.entries.resolve(saved.id.0) {
            Some(index) => {
                let entry = &mut self.timers.entries[index];
                (entry.due, entry.period, entry.serial) = (saved.due, saved.period, saved.serial);
                self.timers
                    .queue
                    .push(Reverse((saved.due, saved.serial, index)));
                saved.id
            }
            None => {
                let action = TimerAction::Run(Some(listed_handler(class, method.into())));
                self.insert_saved_timer(callee, action, Some(method), saved)
            }
        };
        if let Some(resuming) = &mut self.timers.resuming {
            resuming.placed.insert(id);
            resuming
                .unclaimed
                .entry((callee, method))
                .or_default()
                .push_back(id);
        }
    }

    fn insert_saved_timer(
        &mut self,
        callee: Callee,
        action: TimerAction,
        method: Option<u16>,
        saved: TimerState,
    ) -> TimerId {
        let id = if self.is_timer_reserved(saved.id) {
            saved.id
        } else {
            self.reserve_timer()
        };
        if let Participant::Actor(slot) = callee.participant {
            self.actors
                .record_mut(slot)
                .set(ActorFlags::HAS_HANDLERS, true);
        }
        let timers = &mut self.timers;
        match action {
            TimerAction::EndLifeSpan => timers.owners.add_first(callee.participant, id.index()),
            TimerAction::Run(_) => timers.owners.add(callee, id.index()),
        }
        let entry = Entry {
            callee,
            constructed: false,
            action,
            method,
            due: saved.due,
            period: saved.period,
            serial: saved.serial,
            fired: (0, 0),
        };
        timers.entries.fill(id.index(), entry);
        timers
            .queue
            .push(Reverse((saved.due, saved.serial, id.index())));
        id
    }

    /// Gives an actor the life span of a save, where `due` is `u64::MAX` for one that was taken away.
    fn place_life_span(&mut self, slot: Slot, saved: TimerState) {
        let current = self
            .timers
            .life_span_of(slot)
            .map(|it| self.timers.entries[it].serial);
        if current != Some(saved.serial) {
            self.replace_life_span(slot, Some(None));
            if saved.due != u64::MAX {
                self.insert_saved_timer(Callee::actor(slot), TimerAction::EndLifeSpan, None, saved);
            }
        }
    }

    /// The saved timer that a resuming object is setting again.
    pub(super) fn claim_saved_timer(
        &mut self,
        callee: Callee,
        method: Option<u16>,
    ) -> Option<TimerId> {
        let resuming = self.timers.resuming.as_mut()?;
        resuming.unclaimed.get_mut(&(callee, method?))?.pop_front()
    }

    /// Notes a new timer with a listed method, which a resuming object cannot keep.
    pub(super) fn note_unmatched_timer(&mut self, callee: Callee, timer: TimerId) {
        if let Some(resuming) = &mut self.timers.resuming
            && match callee.participant {
                Participant::Actor(slot) => self.actors.record(slot).has(ActorFlags::RESUMING),
                other => resuming.subsystems.contains(&other),
            }
        {
            resuming.unmatched.push(timer);
        }
    }

    /// Whether `timer` is a saved one that hooks cannot clear yet.
    pub(super) fn is_resuming_timer(&self, timer: TimerId) -> bool {
        (self.timers.resuming.as_ref()).is_some_and(|it| it.placed.contains(&timer))
    }
}

impl Core {
    /// Sets the saved timers of hidden actors, and of those among `subsystems` that are running.
    pub(in crate::stage) fn start_resuming_timers(
        &mut self,
        timers: Vec<TimerToResume>,
        subsystems: &[&'static Class],
    ) {
        let state = &mut self.state;
        let mut waiting: FxHashMap<_, _> =
            subsystems.iter().map(|it| (it.id(), Vec::new())).collect();
        let mut life_spans = FxHashMap::default();
        state.timers.resuming = Some(Box::default());
        for TimerToResume {
            owner,
            state: saved,
        } in timers
        {
            match owner {
                TimerOwner::Subsystem(class) => waiting.entry(class.id()).or_default().push(saved),
                TimerOwner::Part(slot, _) if saved.kind == TimerKind::LifeSpan => {
                    state.place_life_span(slot, saved);
                    life_spans.insert(slot, saved);
                }
                TimerOwner::Part(slot, part) => match state.actors.class_of_part(slot, part) {
                    Some(class) => state.place_timer(Callee::part(slot, part), class, saved),
                    None => state.release_timer(saved.id),
                },
            }
        }
        if let Some(resuming) = &mut state.timers.resuming {
            (resuming.waiting, resuming.life_spans) = (waiting, life_spans);
        }
        for &class in subsystems {
            self.state.place_timers_of_subsystem(class);
            for timer in Vec::from_iter(self.state.timers_of_subsystem(class)) {
                if timer.kind != TimerKind::Unlisted {
                    self.clear_timer(timer.id);
                }
            }
        }
    }

    /// Takes back what the hooks of the resuming `actors` have done to their life spans, and clears
    /// the listed timers that the save does not have.
    pub(in crate::stage) fn finish_resuming_timers(&mut self, actors: impl Iterator<Item = Slot>) {
        let Some(resuming) = self.state.timers.resuming.take() else {
            return;
        };
        let state = &mut self.state;
        for slot in actors {
            let record = state.actors.record(slot);
            if !record.has(ActorFlags::OWN_LIFE_SPAN) || record.end_reason().is_some() {
                continue;
            }
            match resuming.life_spans.get(&slot) {
                Some(&saved) => state.place_life_span(slot, saved),
                // Its class has got one since the save.
                None if state.actors.class_of(slot).life_span().is_some() => {}
                None => state.replace_life_span(slot, None),
            }
        }
        for saved in resuming.waiting.values().flatten() {
            state.release_timer(saved.id);
        }
        for timer in resuming.unmatched {
            self.clear_timer(timer);
        }
    }
}
