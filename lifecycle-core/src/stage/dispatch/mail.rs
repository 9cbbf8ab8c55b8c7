//! Work that waits: for a busy object to return, or for the stack to get shallower.

use std::any::Any;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::callee::{Callee, Participant};
use super::table::{Dispatch, INLINE_DEPTH};
use crate::reflect::Member;
use crate::stage::actor::{ActorFlags, Part};
use crate::stage::class::{Hook, Instance};
use crate::stage::events::SubscriptionIndex;
use crate::stage::{Core, Stage, State};
use crate::storage::Slot;

type Message = Box<dyn FnOnce(&mut dyn Instance, &mut Core) + Send>;

/// One piece of work in a mailbox.
pub(crate) enum Job {
    /// The closure of a `send`.
    Message(Message),
    /// An event to deliver. The subscription's entry stays in its table until the job is over.
    Event {
        subscription: SubscriptionIndex,
        event: Arc<dyn Any + Send + Sync>,
    },
    /// The last hooks of an added component that has been removed.
    RemoveComponent,
    /// `post_property_changed`, with its path.
    PropertyChanged(Box<str>),
}

/// The mailboxes of a world.
#[derive(Default)]
pub(super) struct Mail {
    /// A queue for each part, as one part can be free while another is busy. None is empty.
    queues: FxHashMap<Callee, VecDeque<(u64, Job)>>,
    /// Each queue with the number of its first job, so that a participant's are in order of age.
    fronts: BTreeSet<(Participant, u64, Part)>,
    /// The participants whose work was postponed because the stack was too deep. The outermost call
    /// serves them before it returns.
    ready: VecDeque<Participant>,
    /// How many jobs have ever been posted, which is the number of the next.
    posted: u64,
}

impl Mail {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.queues.is_empty() && self.ready.is_empty()
    }

    /// The parts of `participant` that have jobs, the one with the oldest first.
    fn waiting(&self, participant: Participant) -> impl Iterator<Item = Callee> {
        let fronts = self.fronts.range((participant, 0, Part::ACTOR)..);
        fronts
            .take_while(move |front| front.0 == participant)
            .map(|&(participant, _, part)| Callee { participant, part })
    }

    fn pop(&mut self, callee: Callee) -> Option<Job> {
        let queue = self.queues.get_mut(&callee)?;
        let (number, job) = queue.pop_front()?;
        self.fronts
            .remove(&(callee.participant, number, callee.part));
        match queue.front() {
            Some(&(next, _)) => _ = self.fronts.insert((callee.participant, next, callee.part)),
            None => _ = self.queues.remove(&callee),
        }
        Some(job)
    }
}

impl Dispatch {
    /// Queues a job. The caller follows it with `run_waiting_work`.
    pub fn post(&mut self, callee: Callee, job: Job) {
        self.pending = true;
        let mail = &mut self.mail;
        let queue = mail.queues.entry(callee).or_default();
        if queue.is_empty() {
            mail.fronts
                .insert((callee.participant, mail.posted, callee.part));
        }
        queue.push_back((mail.posted, job));
        mail.posted += 1;
    }
}

impl State {
    /// Whether `participant` has mail, a spawn to finish, or a way out to start.
    fn has_work(&self, participant: Participant) -> bool {
        let lifecycle_work = matches!(participant, Participant::Actor(slot) if {
            let record = self.actors.record(slot);
            record.has(ActorFlags::FINISH_WANTED) || record.end_reason().is_some() && !record.has(ActorFlags::WAY_OUT_STARTED)
        });
        lifecycle_work || self.dispatch.mail.waiting(participant).next().is_some()
    }
}

impl Core {
    /// Whether a message or event for `callee` may run now, without overtaking an earlier one.
    #[inline]
    pub(in crate::stage) fn can_receive(&self, callee: Callee) -> bool {
        let dispatch = &self.state.dispatch;
        dispatch.depth < INLINE_DEPTH
            && !dispatch.cut_off
            && !self.is_busy(callee)
            && !dispatch.mail.queues.contains_key(&callee)
    }

    /// Runs `message` on `callee` now if it can be, and otherwise as soon as it can.
    #[inline]
    pub(in crate::stage) fn send_to(
        &mut self,
        callee: Callee,
        message: impl FnOnce(&mut dyn Instance, &mut Self) + Send + 'static,
    ) {
        if self.can_receive(callee) {
            let mut message = Some(message);
            _ = self.enter_with(callee, Hook::Call, &mut |value, core| {
                if let Some(message) = message.take() {
                    message(value, core);
                }
            });
        } else if self.state.charge() {
            self.state
                .dispatch
                .post(callee, Job::Message(Box::new(message)));
        } else {
            self.discard(message);
        }
        self.run_waiting_work(callee.participant);
        self.finish_operation();
    }

    /// Runs `post_property_changed` on the component that `member` is, if any, and then on the
    /// actor. `path` is the actor's. Like a message, each hook waits for a busy recipient, and is
    /// dropped if that ends first.
    pub fn run_post_property_changed(&mut self, slot: Slot, member: Member, path: &str) {
        let Ok(part) = self.state.actors.part_of_member(slot, member) else {
            return;
        };
        if self.state.actors.is_ending(slot) || !self.state.charge() {
            return;
        }
        let dispatch = &mut self.state.dispatch;
        if let Some((_, own_path)) = path.split_once('.').filter(|_| part != Part::ACTOR) {
            dispatch.post(
                Callee::part(slot, part),
                Job::PropertyChanged(own_path.into()),
            );
        }
        dispatch.post(Callee::actor(slot), Job::PropertyChanged(path.into()));
        self.run_waiting_work(Participant::Actor(slot));
    }

    /// Drops what waits for `participant`, or for one part of it.
    #[inline(always)]
    pub(in crate::stage) fn drop_mail(&mut self, participant: Participant, part: Option<Part>) {
        if !self.state.dispatch.mail.queues.is_empty() {
            self.drop_queues(participant, part);
        }
    }

    #[inline(never)]
    fn drop_queues(&mut self, participant: Participant, part: Option<Part>) {
        let mail = &mut self.state.dispatch.mail;
        let callees = match part {
            Some(part) => vec![Callee { participant, part }],
            None => mail.waiting(participant).collect(),
        };
        let mut dropped = Vec::new();
        for callee in callees {
            dropped.extend(std::iter::from_fn(|| mail.pop(callee)));
        }
        for job in dropped {
            if let Job::Event { subscription, .. } = job {
                self.release_subscription(subscription);
            }
            self.discard(job);
        }
    }

    /// Runs what has been waiting for `participant`, as far as it is free now.
    #[inline]
    pub(in crate::stage) fn run_waiting_work(&mut self, participant: Participant) {
        if self.state.dispatch.pending {
            self.serve_or_postpone(participant);
        }
    }

    #[cold]
    fn serve_or_postpone(&mut self, participant: Participant) {
        let depth = self.state.dispatch.depth;
        if depth < INLINE_DEPTH {
            // Serving counts as a level: a way out emits events with no user code on the stack,
            // and each recipient may have a way out waiting in turn.
            self.at_depth(depth + 1, |core| core.serve(participant));
        } else if self.state.has_work(participant) {
            self.state.dispatch.mail.ready.push_back(participant);
        }
        self.run_postponed_work();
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

    /// Runs the jobs of `participant`, and then its way out or the rest of its spawn if one is due.
    /// It is a loop, so that work which queues more for the same participant takes no more stack.
    fn serve(&mut self, participant: Participant) {
        loop {
            if let Some((callee, job)) = self.next_job(participant) {
                match job {
                    Job::Message(message) => _ = self.enter(callee, Hook::Call, message),
                    Job::Event {
                        subscription,
                        event,
                    } => {
                        self.deliver(subscription, &*event);
                        self.discard(event);
                    }
                    Job::RemoveComponent => self.take_component_out(callee),
                    Job::PropertyChanged(path) => {
                        _ = self.enter_with(
                            callee,
                            Hook::PostPropertyChanged,
                            &mut |value, core| {
                                value.run_property_changed(Stage::of_mut(core), &path);
                            },
                        );
                    }
                }
                continue;
            }
            let Participant::Actor(slot) = participant else {
                return;
            };
            let record = *self.state.actors.record(slot);
            if record.has(ActorFlags::WAY_OUT_STARTED) || self.is_any_part_busy(slot) {
                return;
            } else if let Some(reason) = record.end_reason() {
                return self.run_way_out(slot, reason);
            } else if !record.has(ActorFlags::FINISH_WANTED) {
                return;
            }
            self.state
                .actors
                .record_mut(slot)
                .set(ActorFlags::FINISH_WANTED, false);
            self.complete_way_in(slot);
        }
    }

    /// The oldest job of `participant` whose part is free.
    fn next_job(&mut self, participant: Participant) -> Option<(Callee, Job)> {
        let mail = &self.state.dispatch.mail;
        if mail.queues.is_empty() {
            return None;
        }
        let callee = mail
            .waiting(participant)
            .find(|&callee| !self.is_busy(callee))?;
        Some((callee, self.state.dispatch.mail.pop(callee)?))
    }

    /// If no user code is on the stack, runs all that queued for depth and renews the budget.
    pub(in crate::stage) fn run_postponed_work(&mut self) {
        self.state.schedule.drop_idle_class();
        if self.state.dispatch.depth > 0 {
            return;
        }
        // This work keeps the depth it had reached, so that all it causes queues behind it and is
        // charged to the budget.
        self.at_depth(INLINE_DEPTH, |core| {
            while let Some(participant) = core.state.dispatch.mail.ready.pop_front() {
                core.serve(participant);
            }
        });
        let dispatch = &mut self.state.dispatch;
        (dispatch.spent, dispatch.cut_off) = (0, false);
        dispatch.pending = dispatch.caught.is_some();
    }
}
