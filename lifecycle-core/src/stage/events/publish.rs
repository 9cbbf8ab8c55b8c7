//! Delivering an event to those who listen.

use std::any::Any;
use std::sync::Arc;

use super::event::Event;
use super::subscriptions::{EventHandler, SubscriptionIndex, Topic};
use crate::stage::Core;
use crate::stage::class::Hook;
use crate::stage::diagnostics::RecordTarget;
use crate::stage::dispatch::Job;
use crate::storage::{ActorId, Slot};

impl Core {
    /// Emits a built-in event about the actor in `emitter`. `event` makes its value.
    #[inline(never)]
    pub(in crate::stage) fn announce<E: Send + Sync + 'static>(
        &mut self,
        emitter: Slot,
        event: fn(&Self, Slot) -> E,
    ) {
        self.publish(Some(emitter), event(self, emitter));
    }

    /// Emits `data` from the actor in the slot `emitter`, or from nobody.
    #[inline]
    pub fn publish<E: Send + Sync + 'static>(&mut self, emitter: Option<Slot>, data: E) {
        if self.state.subscriptions.entries.len() == 0 {
            return self.discard(data);
        }
        let start = self.state.subscriptions.recipients.len();
        let all_can_receive = self.gather(Topic::of::<E>(emitter));
        let event = Event {
            emitter: emitter.map_or(ActorId::NULL, |slot| self.id_of(slot)),
            data,
        };
        if all_can_receive {
            self.serve_recipients(start, &event);
            self.discard(event);
        } else {
            self.serve_or_queue(start, Arc::new(event));
        }
    }

    /// Fixes an event's recipients, and returns whether all can have it now. Only if one cannot
    /// does the event have to outlive the call.
    fn gather(&mut self, topic: Topic) -> bool {
        let start = self.state.subscriptions.recipients.len();
        self.state.subscriptions.gather(topic);
        let table = &self.state.subscriptions;
        table.recipients[start..]
            .iter()
            .all(|&it| self.can_receive(table.entries[it].listener))
    }

    /// Queues the event before any handler runs, so that it is ahead of what handlers emit.
    fn serve_or_queue(&mut self, start: usize, event: Arc<dyn Any + Send + Sync>) {
        let mut waiting = Vec::new();
        for subscription in self.state.subscriptions.recipients.split_off(start) {
            let listener = self.state.subscriptions.entries[subscription].listener;
            if self.can_receive(listener) {
                self.state.subscriptions.recipients.push(subscription);
            } else if self.state.charge() {
                self.state.dispatch.post(
                    listener,
                    Job::Event {
                        subscription,
                        event: Arc::clone(&event),
                    },
                );
                waiting.push(listener.participant);
            } else {
                self.release_subscription(subscription);
            }
        }
        self.serve_recipients(start, &*event);
        self.discard(event);
        for participant in waiting {
            self.run_waiting_work(participant);
        }
    }

    /// Delivers `event` to the recipients from `start` on, and takes them off the list.
    fn serve_recipients(&mut self, start: usize, event: &dyn Any) {
        for at in start..self.state.subscriptions.recipients.len() {
            let subscription = self.state.subscriptions.recipients[at];
            let participant = self.state.subscriptions.entries[subscription]
                .listener
                .participant;
            self.deliver(subscription, event);
            self.run_waiting_work(participant);
        }
        self.state.subscriptions.recipients.truncate(start);
    }

    /// Runs the handler of a gathered subscription, unless its listener has ended, and releases it.
    pub(in crate::stage) fn deliver(&mut self, subscription: SubscriptionIndex, event: &dyn Any) {
        let listener = self.state.subscriptions.entries[subscription].listener;
        if self.state.is_present(listener)
            && let Some(mut handler) = self.state.subscriptions.entries[subscription]
                .handler
                .take()
        {
            match &mut handler {
                EventHandler::Method(handler) => {
                    _ = self.enter(listener, Hook::Event, |value, core| {
                        handler(value, event, core)
                    });
                }
                EventHandler::Observer(handler) => {
                    self.run_recorded(RecordTarget::Nobody, None, Hook::Event, |core| {
                        handler(event, core)
                    });
                }
            }
            self.state.subscriptions.entries[subscription].handler = Some(handler);
        }
        self.release_subscription(subscription);
    }
}
