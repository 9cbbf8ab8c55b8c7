//! Work that waits: for a busy object to return, or for the stack to get shallower.

use std::any::Any;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::dispatch::INLINE_DEPTH;
use super::record::Flag;
use super::unit::{Home, Part, Unit};
use super::{Core, Hook, Instance};

type Message = Box<dyn FnOnce(&mut dyn Instance, &mut Core) + Send>;

pub(super) enum Job {
    Message(Message),
    /// The subscription is pinned for as long as the job exists.
    Event {
        subscription: u32,
        event: Arc<dyn Any + Send + Sync>,
    },
    RemoveComponent,
}

#[derive(Default)]
pub(super) struct Mail {
    /// A queue for each part, as one part can be free while another is busy. None is empty.
    queues: FxHashMap<Unit, VecDeque<(u64, Job)>>,
    /// Each queue with the number of its first job, so that a home's are in order of age.
    fronts: BTreeSet<(Home, u64, Part)>,
    /// Homes whose work had to wait for depth. The outermost call serves them before it returns.
    ready: VecDeque<Home>,
    posted: u64,
}

impl Mail {
    /// The parts of `home` that have jobs, the one with the oldest first.
    fn waiting(&self, home: Home) -> impl Iterator<Item = Unit> {
        let fronts = self.fronts.range((home, 0, Part::ACTOR)..);
        fronts
            .take_while(move |front| front.0 == home)
            .map(|&(home, _, part)| Unit { home, part })
    }

    fn pop(&mut self, unit: Unit) -> Option<Job> {
        let queue = self.queues.get_mut(&unit)?;
        let (number, job) = queue.pop_front()?;
        self.fronts.remove(&(unit.home, number, unit.part));
        match queue.front() {
            Some(&(next, _)) => _ = self.fronts.insert((unit.home, next, unit.part)),
            None => _ = self.queues.remove(&unit),
        }
        Some(job)
    }
}

impl Core {
    /// Whether a message or event for `unit` may run now, without overtaking an earlier one.
    #[inline]
    pub(super) fn is_receptive(&self, unit: Unit) -> bool {
        let dispatch = &self.state.dispatch;
        dispatch.depth < INLINE_DEPTH
            && !dispatch.cut_off
            && !self.is_busy(unit)
            && !dispatch.mail.queues.contains_key(&unit)
    }

    /// Runs `message` on `unit` now if it can be, and otherwise as soon as it can.
    #[inline]
    pub(super) fn send_to(
        &mut self,
        unit: Unit,
        message: impl FnOnce(&mut dyn Instance, &mut Self) + Send + 'static,
    ) {
        if self.is_receptive(unit) {
            let mut message = Some(message);
            _ = self.enter_with(unit, Hook::Call, &mut |value, core| {
                if let Some(message) = message.take() {
                    message(value, core);
                }
            });
        } else if self.charge() {
            self.post(unit, Job::Message(Box::new(message)));
        } else {
            self.discard(message);
        }
        self.returned(unit.home);
        self.finish();
    }

    /// Queues a job. The caller follows it with [`returned`](Self::returned).
    pub(super) fn post(&mut self, unit: Unit, job: Job) {
        self.state.dispatch.pending = true;
        let mail = &mut self.state.dispatch.mail;
        let queue = mail.queues.entry(unit).or_default();
        if queue.is_empty() {
            mail.fronts.insert((unit.home, mail.posted, unit.part));
        }
        queue.push_back((mail.posted, job));
        mail.posted += 1;
    }

    /// Drops what waits for `home`, or for one part of it.
    #[inline]
    pub(super) fn drop_mail(&mut self, home: Home, part: Option<Part>) {
        if !self.state.dispatch.mail.queues.is_empty() {
            self.drop_queues(home, part);
        }
    }

    fn drop_queues(&mut self, home: Home, part: Option<Part>) {
        let mail = &mut self.state.dispatch.mail;
        let units = match part {
            Some(part) => vec![Unit { home, part }],
            None => mail.waiting(home).collect(),
        };
        let mut dropped = Vec::new();
        for unit in units {
            dropped.extend(std::iter::from_fn(|| mail.pop(unit)));
        }
        for job in dropped {
            if let Job::Event { subscription, .. } = job {
                self.unpin(subscription);
            }
            self.discard(job);
        }
    }

    /// Runs what has been waiting for `home`, as far as it is free now.
    #[inline]
    pub(super) fn returned(&mut self, home: Home) {
        if self.state.dispatch.pending {
            self.settle(home);
        }
    }

    /// Clears `pending` and returns true if it is set only for the sake of hooks further up the
    /// stack. The caller sets it again. This keeps a spawn on its straight line after, say, a
    /// `destroy_self` in the same hook.
    #[inline(always)]
    pub(super) fn take_unrelated_pending(&mut self) -> bool {
        let dispatch = &mut self.state.dispatch;
        let is_unrelated = dispatch.pending
            && dispatch.depth > 0
            && dispatch.caught.is_none()
            && dispatch.mail.queues.is_empty()
            && dispatch.mail.ready.is_empty();
        if is_unrelated {
            dispatch.pending = false;
        }
        is_unrelated
    }

    #[cold]
    fn settle(&mut self, home: Home) {
        let depth = self.state.dispatch.depth;
        if depth < INLINE_DEPTH {
            // Serving counts as a level: a way out emits events with no user code on the stack,
            // and each recipient may have a way out waiting in turn.
            self.at_depth(depth + 1, |core| core.serve(home));
        } else if self.has_work(home) {
            self.state.dispatch.mail.ready.push_back(home);
        }
        self.drain();
    }

    /// Runs `work` as if from `depth`. A panic that it catches is for the operation out here.
    fn at_depth(&mut self, depth: u32, work: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.state.dispatch.depth, depth);
        work(self);
        self.state.dispatch.depth = outer;
        if let Some(caught) = &mut self.state.dispatch.caught {
            caught.depth = caught.depth.min(outer);
        }
    }

    fn has_work(&self, home: Home) -> bool {
        let cluster_work = matches!(home, Home::Actor(slot) if {
            let record = self.record(slot);
            record.has(Flag::FinishWanted) || record.end.is_some() && !record.has(Flag::Leaving)
        });
        cluster_work || self.state.dispatch.mail.waiting(home).next().is_some()
    }

    /// A loop, so that work which queues more for the same home takes no more stack.
    fn serve(&mut self, home: Home) {
        loop {
            if let Some((unit, job)) = self.next_job(home) {
                match job {
                    Job::Message(message) => _ = self.enter(unit, Hook::Call, message),
                    Job::Event {
                        subscription,
                        event,
                    } => {
                        self.deliver(subscription, &*event);
                        self.discard(event);
                    }
                    Job::RemoveComponent => self.take_component_out(unit),
                }
                continue;
            }
            let Home::Actor(slot) = home else { return };
            let record = *self.record(slot);
            if record.has(Flag::Leaving) || self.is_cluster_busy(slot) {
                return;
            } else if let Some(reason) = record.end {
                return self.way_out(slot, reason);
            } else if !record.has(Flag::FinishWanted) {
                return;
            }
            self.record_mut(slot).set(Flag::FinishWanted, false);
            self.complete(slot);
        }
    }

    /// The oldest job of `home` whose part is free.
    fn next_job(&mut self, home: Home) -> Option<(Unit, Job)> {
        let mail = &self.state.dispatch.mail;
        if mail.queues.is_empty() {
            return None;
        }
        let unit = mail.waiting(home).find(|&unit| !self.is_busy(unit))?;
        Some((unit, self.state.dispatch.mail.pop(unit)?))
    }

    /// If no user code is on the stack, runs all that queued for depth and renews the budget.
    pub(super) fn drain(&mut self) {
        self.silence_found_class();
        if self.state.dispatch.depth > 0 {
            return;
        }
        // This work keeps the depth it had reached, so that all it causes queues behind it and is
        // charged to the budget.
        self.at_depth(INLINE_DEPTH, |core| {
            while let Some(home) = core.state.dispatch.mail.ready.pop_front() {
                core.serve(home);
            }
        });
        let dispatch = &mut self.state.dispatch;
        (dispatch.spent, dispatch.cut_off) = (0, false);
        dispatch.pending = dispatch.caught.is_some();
    }
}
