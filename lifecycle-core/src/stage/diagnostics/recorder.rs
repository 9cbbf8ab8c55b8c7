//! The recorder: a record of each piece of user code that runs.
//!
//! A record is opened before the code runs and closed when its [`OpenRecord`] is dropped, so records
//! are in order of starting. A world without a recorder pays one test for each hook, and nothing in
//! the compiled loops, which a recorded world does not use.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

#[cfg(feature = "ui")]
use super::history::{HookHistory, OpenEntry};
use super::recording::{HookRecord, Recording};
use crate::reflect::{Class, Member};
use crate::stage::State;
use crate::stage::class::{EndPlayReason, Hook};
use crate::stage::dispatch::{Callee, Participant};
use crate::storage::Slot;

/// Keeps the latest hooks that have run in one or more worlds.
///
/// [`World::record`](crate::World::record) starts one. A clone is the same recorder, and it outlives
/// its worlds, so it sees them end. Dropping the last clone stops the recording.
///
/// ```
/// use lifecycle_core::{Hook, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Door;
/// impl ActorHooks for Door {}
///
/// let mut world = World::new();
/// let recorder = world.record();
/// world.begin_play();
/// world.spawn(Door::builder().named("front"));
/// drop(world);
///
/// let play = recorder.take().only([Hook::BeginPlay, Hook::EndPlay]);
/// assert_eq!(play.lines(), ["front BeginPlay", "front EndPlay(Quit)"]);
/// ```
#[derive(Clone)]
#[must_use = "the recording stops when the recorder is dropped"]
pub struct Recorder(Arc<Mutex<Log>>);

/// The records of one recorder, which its clones share.
struct Log {
    capacity: usize,
    epoch: Instant,
    /// Each with a serial number, by which they are sorted.
    records: VecDeque<(u64, HookRecord)>,
    /// How many records have ever been opened, which is the serial number of the next.
    opened: u64,
    dropped: u64,
    /// For each world, how many of its records are open.
    depths: Vec<u32>,
}

impl Recorder {
    /// A recorder that keeps the latest 100,000 records.
    pub fn new() -> Self {
        Self::with_capacity(100_000)
    }

    /// A recorder that keeps the latest `capacity` records, and counts those that it drops.
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Arc::new(Mutex::new(Log {
            capacity,
            epoch: Instant::now(),
            records: VecDeque::new(),
            opened: 0,
            dropped: 0,
            depths: Vec::new(),
        })))
    }

    /// What has been recorded since the last call. The recording goes on.
    pub fn take(&self) -> Recording {
        let mut log = self.log();
        let records = log.records.drain(..).map(|(_, record)| record).collect();
        Recording::new(records, std::mem::take(&mut log.dropped))
    }

    /// The moment from which [`HookRecord::start`] counts.
    #[cfg(feature = "engine")]
    pub(crate) fn epoch(&self) -> Instant {
        self.log().epoch
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for Recorder {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let log = self.log();
        f.debug_struct("Recorder")
            .field("records", &log.records.len())
            .field("capacity", &log.capacity)
            .finish_non_exhaustive()
    }
}

impl Log {
    /// `None` if the record has been taken or dropped.
    fn position(&self, serial: u64) -> Option<usize> {
        self.records.binary_search_by_key(&serial, |it| it.0).ok()
    }
}

/// The recorders that a world reports to.
#[derive(Default)]
pub(crate) struct Recorders {
    links: Vec<RecorderLink>,
    #[cfg(feature = "ui")]
    history: HookHistory,
    /// There is a link, or the history is on. A spawn thus has one test to make.
    #[cfg(feature = "ui")]
    is_on: bool,
}

/// One recorder, and the number under which it knows this world.
struct RecorderLink {
    log: Weak<Mutex<Log>>,
    world: usize,
}

/// The record of code that is still running. Dropping it sets the duration.
pub(crate) struct OpenRecord(Vec<OpenIn>);

/// One place that has the record.
enum OpenIn {
    /// With the world's number and the record's serial number.
    Recorder(Recorder, usize, u64),
    #[cfg(feature = "ui")]
    History(OpenEntry),
}

impl OpenRecord {
    fn recorders(&self) -> impl Iterator<Item = (&Recorder, usize, u64)> {
        self.0.iter().flat_map(|place| match place {
            OpenIn::Recorder(recorder, world, serial) => Some((recorder, *world, *serial)),
            #[cfg(feature = "ui")]
            OpenIn::History(_) => None,
        })
    }

    #[cfg(feature = "ui")]
    fn in_history(&self) -> Option<&OpenEntry> {
        match self.0.last()? {
            OpenIn::History(entry) => Some(entry),
            OpenIn::Recorder(..) => None,
        }
    }

    fn change(&self, mut change: impl FnMut(&mut Log, usize)) {
        for (recorder, _, serial) in self.recorders() {
            let mut log = recorder.log();
            if let Some(at) = log.position(serial) {
                change(&mut log, at);
            }
        }
    }

    /// Fills in the actor's name in the record of a constructor, which runs before there is one.
    #[cold]
    pub fn name_actor(&self, name: &str) {
        self.change(|log, at| log.records[at].1.actor = Some(name.to_owned()));
        #[cfg(feature = "ui")]
        if let Some(entry) = self.in_history() {
            entry.name_actor(name);
        }
    }
}

impl Drop for OpenRecord {
    /// Room is made here and not on opening, so that a record which is withdrawn costs no other.
    #[cold]
    fn drop(&mut self) {
        self.change(|log, at| {
            let record = &mut log.records[at].1;
            record.duration = log.epoch.elapsed().saturating_sub(record.start);
        });
        for (recorder, world, _) in self.recorders() {
            let mut log = recorder.log();
            log.depths[world] -= 1;
            let excess = log.records.len().saturating_sub(log.capacity);
            log.records.drain(..excess);
            log.dropped += excess as u64;
        }
    }
}

/// The actor and component that a record names.
#[derive(Clone, Copy)]
pub(crate) enum RecordTarget<'a> {
    /// No actor: the code belongs to a subsystem, an object or a closure, or the actor has no slot
    /// yet.
    Nobody,
    /// The actor in a slot and, if the code is a component's, that component's name.
    Slot(Slot, Option<&'a str>),
    /// A member of the actor in a slot.
    Member(Slot, Member),
}

impl Recorders {
    pub fn add(&mut self, recorder: &Recorder) {
        let log = Arc::downgrade(&recorder.0);
        if !self.links.iter().any(|link| link.log.ptr_eq(&log)) {
            let depths = &mut recorder.log().depths;
            let world = depths.len();
            depths.push(0);
            self.links.push(RecorderLink { log, world });
        }
        self.refresh();
    }

    /// Whether a recorder or the history may want the next hook.
    #[inline]
    pub fn is_recording(&self) -> bool {
        #[cfg(feature = "ui")]
        return self.is_on;
        #[cfg(not(feature = "ui"))]
        self.has_recorder()
    }

    /// Whether every hook is wanted, ticks included.
    #[inline]
    pub fn has_recorder(&self) -> bool {
        !self.links.is_empty()
    }

    #[cfg(feature = "ui")]
    pub fn history(&self) -> &HookHistory {
        &self.history
    }

    #[cfg(feature = "ui")]
    pub(super) fn change_history<R>(&mut self, change: impl FnOnce(&mut HookHistory) -> R) -> R {
        let result = change(&mut self.history);
        self.refresh();
        result
    }

    fn refresh(&mut self) {
        #[cfg(feature = "ui")]
        {
            self.is_on = self.has_recorder() || self.history.is_on();
        }
    }
}

impl State {
    /// Opens a record, if the world is recorded.
    #[inline]
    pub fn open_record(
        &mut self,
        target: RecordTarget<'_>,
        class: Option<&'static Class>,
        hook: Hook,
    ) -> Option<OpenRecord> {
        self.recorders
            .is_recording()
            .then(|| self.open_record_now(target, class, hook, None))
    }

    /// Opens the record of a hook that is about to run on `callee`, if it is wanted.
    #[cold]
    pub(in crate::stage) fn open_callee_record(
        &mut self,
        callee: Callee,
        hook: Hook,
    ) -> Option<OpenRecord> {
        #[cfg(feature = "ui")]
        {
            let slot = match callee.participant {
                Participant::Actor(slot) => Some(slot),
                _ => None,
            };
            if !self.recorders.has_recorder() && !self.recorders.history.wants(slot, hook) {
                return None;
            }
        }
        Some(self.open_wanted_record(callee, hook))
    }

    #[inline(never)]
    fn open_wanted_record(&mut self, callee: Callee, hook: Hook) -> OpenRecord {
        let class = self.class_of_callee(callee);
        let Participant::Actor(slot) = callee.participant else {
            return self.open_record_now(RecordTarget::Nobody, class, hook, None);
        };
        let added = self.actors.added(slot, callee.part);
        let actors_end = self.actors.record(slot).end_reason();
        let reason = (hook == Hook::EndPlay).then(|| {
            actors_end
                .filter(|_| !added.is_some_and(|added| added.removed))
                .unwrap_or(EndPlayReason::Destroyed)
        });
        let component = self.actors.component_name(slot, callee.part);
        self.open_record_now(
            RecordTarget::Slot(slot, component.as_deref()),
            class,
            hook,
            reason,
        )
    }

    /// Closes the record of `callee`, or withdraws it if no code of the user's has run after all.
    #[cold]
    pub(in crate::stage) fn close_callee_record(
        &self,
        record: OpenRecord,
        callee: Callee,
        hook: Hook,
        was_lent: bool,
    ) {
        let is_idle = |class| !self.schedule.may_tick(class);
        if !was_lent || hook == Hook::Tick && self.class_of_callee(callee).is_some_and(is_idle) {
            record.change(|log, at| _ = log.records.remove(at));
            #[cfg(feature = "ui")]
            if let Some(entry) = record.in_history() {
                entry.withdraw();
            }
        }
    }

    #[cold]
    fn open_record_now(
        &mut self,
        target: RecordTarget<'_>,
        class: Option<&'static Class>,
        hook: Hook,
        reason: Option<EndPlayReason>,
    ) -> OpenRecord {
        let (slot, component) = match target {
            RecordTarget::Nobody => (None, None),
            RecordTarget::Slot(slot, component) => (Some(slot), component.map(str::to_owned)),
            RecordTarget::Member(slot, member) => {
                let part = self.actors.part_of_member(slot, member).ok();
                (
                    Some(slot),
                    part.and_then(|part| self.actors.component_name(slot, part)),
                )
            }
        };
        let record = HookRecord {
            world: 0,
            world_kind: self.kind,
            frame: self.clock.frame_number(),
            depth: 0,
            actor: slot.map(|slot| self.actors.name_of(slot).into_owned()),
            component,
            class: class.map(|class| self.registry.canonical(class)),
            hook,
            reason,
            start: Duration::ZERO,
            duration: Duration::ZERO,
        };
        let mut open = Vec::new();
        let recorders = &mut self.recorders;
        recorders.links.retain(|&RecorderLink { ref log, world }| {
            let Some(recorder) = log.upgrade().map(Recorder) else {
                return false;
            };
            let mut log = recorder.log();
            let record = HookRecord {
                world,
                depth: log.depths[world],
                start: log.epoch.elapsed(),
                ..record.clone()
            };
            let serial = log.opened;
            log.opened += 1;
            log.depths[world] += 1;
            log.records.push_back((serial, record));
            drop(log);
            open.push(OpenIn::Recorder(recorder, world, serial));
            true
        });
        #[cfg(feature = "ui")]
        if recorders.history.wants(slot, hook) {
            open.push(OpenIn::History(recorders.history.open(record)));
        }
        recorders.refresh();
        OpenRecord(open)
    }
}
