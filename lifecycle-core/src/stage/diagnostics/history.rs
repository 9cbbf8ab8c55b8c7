//! The latest hooks of one world, for the timeline of the editor's page.
//!
//! Unlike a [`Recorder`](super::Recorder), it must cost a running game little. So it leaves the tick
//! loops alone, sees ticks and calls only for the actors that are *followed*, and has a budget for
//! the rest, which each frame tops up.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::recording::HookRecord;
use crate::stage::Core;
use crate::stage::class::Hook;
use crate::storage::{Key, Slot, TableIndex};

/// How many hooks of the lifecycle are kept, and how many may come at once, as when a level loads.
const KEPT_LIFECYCLE: usize = 50_000;
const KEPT_ROUTINE: usize = 10_000;
const LIFECYCLE_PER_FRAME: usize = 1_500;
const HANDLERS_PER_FRAME: usize = 100;

#[derive(Default)]
pub(crate) struct HookHistory {
    rings: SharedRings,
    followed: Vec<Key>,
    /// How many more hooks of the lifecycle may be recorded.
    lifecycle_budget: usize,
    /// The same for timers, event handlers and deferred closures.
    handler_budget: usize,
    is_started: bool,
}

#[derive(Clone, Default)]
struct SharedRings(Arc<Mutex<Rings>>);

/// Both rings are sorted by number. They are apart so that what runs in every frame does not push
/// out how an actor began.
#[derive(Default)]
struct Rings {
    lifecycle: VecDeque<NumberedHook>,
    routine: VecDeque<NumberedHook>,
    next_number: u64,
    /// How many entries are open.
    depth: u32,
}

pub(crate) type NumberedHook = (u64, HookRecord);

/// The entry of code that is still running. Dropping it sets the duration.
pub(super) struct OpenEntry {
    rings: SharedRings,
    number: u64,
    hook: Hook,
    start: Instant,
}

/// How often a hook can be expected to run.
#[derive(PartialEq)]
enum Frequency {
    Lifecycle,
    Handler,
    EveryFrame,
}

fn frequency_of(hook: Hook) -> Frequency {
    match hook {
        Hook::Tick | Hook::Call => Frequency::EveryFrame,
        Hook::Timer | Hook::Event | Hook::Deferred => Frequency::Handler,
        _ => Frequency::Lifecycle,
    }
}

impl SharedRings {
    fn lock(&self) -> MutexGuard<'_, Rings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rings {
    /// With its capacity.
    fn ring_for(&mut self, hook: Hook) -> (&mut VecDeque<NumberedHook>, usize) {
        match frequency_of(hook) {
            Frequency::Lifecycle => (&mut self.lifecycle, KEPT_LIFECYCLE),
            _ => (&mut self.routine, KEPT_ROUTINE),
        }
    }
}

impl HookHistory {
    /// Whether it may want any hook.
    pub(super) fn is_on(&self) -> bool {
        self.lifecycle_budget > 0 || !self.followed.is_empty()
    }

    #[inline]
    pub(super) fn wants(&self, slot: Option<Slot>, hook: Hook) -> bool {
        let has_budget = match frequency_of(hook) {
            Frequency::Lifecycle => self.lifecycle_budget > 0,
            Frequency::Handler => self.handler_budget > 0,
            Frequency::EveryFrame => false,
        };
        has_budget
            || slot.is_some_and(|slot| self.followed.iter().any(|it| it.slot == slot.number()))
    }

    pub(super) fn open(&mut self, mut record: HookRecord) -> OpenEntry {
        let hook = record.hook;
        match frequency_of(hook) {
            Frequency::Lifecycle => self.lifecycle_budget = self.lifecycle_budget.saturating_sub(1),
            Frequency::Handler => self.handler_budget = self.handler_budget.saturating_sub(1),
            Frequency::EveryFrame => {}
        }
        let mut rings = self.rings.lock();
        let number = rings.next_number;
        record.depth = rings.depth;
        rings.next_number += 1;
        rings.depth += 1;
        let (ring, capacity) = rings.ring_for(hook);
        if ring.len() == capacity {
            ring.pop_front();
        }
        ring.push_back((number, record));
        OpenEntry {
            rings: self.rings.clone(),
            number,
            hook,
            start: Instant::now(),
        }
    }

    /// The newest `count` entries below the number `before` that pass `test`, oldest first.
    pub fn newest(
        &self,
        count: usize,
        before: u64,
        test: impl Fn(&HookRecord) -> bool,
    ) -> Vec<NumberedHook> {
        let rings = self.rings.lock();
        let mut found = Vec::new();
        for ring in [&rings.lifecycle, &rings.routine] {
            let earlier = ring.range(..ring.partition_point(|it| it.0 < before));
            found.extend(earlier.rev().filter(|it| test(&it.1)).take(count));
        }
        found.sort_unstable_by_key(|it| it.0);
        let too_old = found.len().saturating_sub(count);
        found.into_iter().skip(too_old).cloned().collect()
    }
}

impl OpenEntry {
    /// Calls `change` with the entry's ring and its position there, unless it has been pushed out.
    fn change(&self, change: impl FnOnce(&mut VecDeque<NumberedHook>, usize)) {
        let mut rings = self.rings.lock();
        let (ring, _) = rings.ring_for(self.hook);
        // Only what has run inside it comes after it.
        let at = ring.iter().rposition(|it| it.0 <= self.number);
        if let Some(at) = at.filter(|&at| ring[at].0 == self.number) {
            change(ring, at);
        }
    }

    pub fn name_actor(&self, name: &str) {
        self.change(|ring, at| ring[at].1.actor = Some(name.to_owned()));
    }

    pub fn withdraw(&self) {
        self.change(|ring, at| _ = ring.remove(at));
    }
}

impl Drop for OpenEntry {
    fn drop(&mut self) {
        let duration = self.start.elapsed();
        self.change(|ring, at| ring[at].1.duration = duration);
        self.rings.lock().depth -= 1;
    }
}

impl Core {
    /// Records the hooks of the next frame, with the ticks and calls of the `followed` actors. It has
    /// to be called before each frame.
    pub fn continue_history(&mut self, followed: &[Slot]) {
        self.follow(followed);
        self.state.recorders.change_history(|history| {
            history.lifecycle_budget = match std::mem::replace(&mut history.is_started, true) {
                true => (history.lifecycle_budget + LIFECYCLE_PER_FRAME).min(KEPT_LIFECYCLE),
                false => KEPT_LIFECYCLE,
            };
            history.handler_budget = HANDLERS_PER_FRAME;
        });
    }

    /// Records no more, and keeps what it has.
    pub fn stop_history(&mut self) {
        self.follow(&[]);
        self.state.recorders.change_history(|history| {
            history.is_started = false;
            history.lifecycle_budget = 0;
            history.handler_budget = 0;
        });
    }

    /// Takes these actors out of their tick loops, and puts the earlier ones back.
    fn follow(&mut self, slots: &[Slot]) {
        let keys = slots.iter().map(|&slot| self.arena().key(slot)).collect();
        let recorders = &mut self.state.recorders;
        for earlier in recorders.change_history(|it| std::mem::replace(&mut it.followed, keys)) {
            if let Some(slot) = self.arena().resolve(earlier) {
                self.state.refresh_tick(slot);
            }
        }
        for &slot in slots {
            self.state.tick_part_by_part(slot);
        }
    }
}
