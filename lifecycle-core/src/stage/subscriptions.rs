//! Who listens to what, and the delivery of events.

use std::any::{Any, TypeId};
use std::sync::Arc;

use super::mail::Job;
use super::record::Flag;
use super::unit::{Home, Part, Unit};
use super::{Core, Event, Hook, Instance};
use crate::storage::{ActorId, Chains, Key, Slab, WorldId};

/// A subscription or observer, for [`unsubscribe`](super::EventOps::unsubscribe). Dropping this
/// cancels nothing. The default is null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "FDelegateHandle")]
pub struct Subscription(Key);

impl Subscription {
    /// Whether this is the default, which stands for nothing. One that has ended is not null.
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl From<Option<Subscription>> for Subscription {
    fn from(subscription: Option<Self>) -> Self {
        subscription.unwrap_or_default()
    }
}

type MemberHandler = Box<dyn FnMut(&mut dyn Instance, &dyn Any, &mut Core) + Send>;
type ObserverHandler = Box<dyn FnMut(&dyn Any, &mut Core) + Send>;

pub(super) enum Handler {
    Member(MemberHandler),
    Observer(ObserverHandler),
}

/// An event type, from one emitter's slot or from all.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Topic {
    event: TypeId,
    emitter: Option<u32>,
}

impl Topic {
    pub fn of<E: 'static>(emitter: Option<u32>) -> Self {
        Self {
            event: TypeId::of::<E>(),
            emitter,
        }
    }
}

pub(super) struct Subscriptions {
    entries: Slab<Entry>,
    by_topic: Chains<Topic>,
    by_listener: Chains<Home>,
    /// Those of added components, which can leave before their actor.
    by_added: Chains<Part>,
    by_emitter: Chains<u32>,
    next_serial: u64,
    /// The recipients of each event that is being emitted, the innermost last.
    recipients: Vec<u32>,
}

pub(super) struct Entry {
    listener: Unit,
    /// The `on_construction` of the listener's actor made it.
    pub constructed: bool,
    topic: Topic,
    serial: u64,
    /// `None` while it runs.
    handler: Option<Handler>,
    active: bool,
    /// How many emitted events are yet to be delivered. They keep an ended entry in place.
    pins: u32,
}

impl Subscriptions {
    pub fn new(world: WorldId) -> Self {
        let (by_topic, by_listener, by_added, by_emitter, recipients) = Default::default();
        let entries = Slab::new(world);
        Self {
            entries,
            by_topic,
            by_listener,
            by_added,
            by_emitter,
            next_serial: 0,
            recipients,
        }
    }

    pub fn is_active(&self, slot: u32) -> bool {
        self.entries.at(slot).is_some_and(|entry| entry.active)
    }

    pub fn is_running(&self, slot: u32) -> bool {
        self.entries
            .at(slot)
            .is_some_and(|entry| entry.handler.is_none())
    }

    /// Pins the subscriptions to `topic` and to all of its type, and lists them in `recipients`.
    fn gather(&mut self, topic: Topic) {
        let start = self.recipients.len();
        self.recipients.extend(self.by_topic.iter(Topic {
            emitter: None,
            ..topic
        }));
        if topic.emitter.is_some() {
            self.recipients.extend(self.by_topic.iter(topic));
            self.recipients[start..].sort_unstable_by_key(|&slot| self.entries[slot].serial);
        }
        for &slot in &self.recipients[start..] {
            self.entries[slot].pins += 1;
        }
    }
}

impl Core {
    /// Adds a subscription of `listener`, or an observer.
    pub(super) fn add_subscription(
        &mut self,
        listener: Option<Unit>,
        topic: Topic,
        handler: Handler,
    ) -> Subscription {
        let constructed = listener.is_some_and(|unit| self.is_constructing(unit));
        let table = &mut self.state.subscriptions;
        let key = table.entries.insert(Entry {
            constructed,
            listener: Home::Observer(0).into(),
            topic,
            serial: table.next_serial,
            handler: Some(handler),
            active: true,
            pins: 0,
        });
        table.next_serial += 1;
        let listener = listener.unwrap_or(Home::Observer(key.slot).into());
        table.entries[key.slot].listener = listener;
        table.by_topic.push(topic, key.slot);
        table.by_listener.push(listener.home, key.slot);
        if listener.part.is_added() {
            table.by_added.push(listener.part, key.slot);
        }
        if let Some(emitter) = topic.emitter {
            table.by_emitter.push(emitter, key.slot);
            self.record_mut(emitter).set(Flag::Attached, true);
        }
        Subscription(key)
    }

    pub(super) fn unsubscribe(&mut self, subscription: Subscription) -> bool {
        let active = self
            .state
            .subscriptions
            .entries
            .get(subscription.0)
            .is_some_and(|it| it.active);
        if active {
            self.end_subscription(subscription.0.slot);
        }
        active
    }

    fn end_subscription(&mut self, slot: u32) {
        let table = &mut self.state.subscriptions;
        let entry = &mut table.entries[slot];
        entry.active = false;
        entry.pins += 1;
        table.by_topic.remove(entry.topic, slot);
        table.by_listener.remove(entry.listener.home, slot);
        if entry.listener.part.is_added() {
            table.by_added.remove(entry.listener.part, slot);
        }
        if let Some(emitter) = entry.topic.emitter {
            table.by_emitter.remove(emitter, slot);
        }
        self.unpin(slot);
    }

    pub(super) fn unsubscribe_all_of(&mut self, listener: Home, test: impl Fn(&Entry) -> bool) {
        let mut next = self.state.subscriptions.by_listener.first(listener);
        while let Some(slot) = next {
            next = self.state.subscriptions.by_listener.after(slot);
            if test(&self.state.subscriptions.entries[slot]) {
                self.end_subscription(slot);
            }
        }
    }

    pub(super) fn unsubscribe_all_of_added(&mut self, part: Part) {
        while let Some(slot) = self.state.subscriptions.by_added.first(part) {
            self.end_subscription(slot);
        }
    }

    pub(super) fn unsubscribe_all_from(&mut self, emitter: u32) {
        while let Some(slot) = self.state.subscriptions.by_emitter.first(emitter) {
            self.end_subscription(slot);
        }
    }

    /// Ends the observers, which belong to nobody who would.
    pub fn end_observers(&mut self) {
        let active = self
            .state
            .subscriptions
            .entries
            .iter()
            .filter(|(_, entry)| entry.active);
        for slot in active.map(|(slot, _)| slot).collect::<Vec<_>>() {
            self.end_subscription(slot);
        }
    }

    pub(super) fn unpin(&mut self, slot: u32) {
        let entry = &mut self.state.subscriptions.entries[slot];
        entry.pins -= 1;
        if entry.pins == 0 && !entry.active {
            let entry = self.state.subscriptions.entries.remove(slot);
            self.discard(entry);
        }
    }

    /// False if nobody listens for an `E` from the actor in `emitter`.
    #[inline]
    pub(super) fn may_be_heard<E: 'static>(&self, emitter: u32) -> bool {
        let table = &self.state.subscriptions;
        table.entries.len() > 0 && self.has_listener(emitter, TypeId::of::<E>())
    }

    #[inline(never)]
    fn has_listener(&self, emitter: u32, event: TypeId) -> bool {
        let to_all = Topic {
            event,
            emitter: None,
        };
        self.record(emitter).has(Flag::Attached)
            || self.state.subscriptions.by_topic.first(to_all).is_some()
    }

    #[inline(never)]
    pub(super) fn announce<E: Send + Sync + 'static>(
        &mut self,
        emitter: u32,
        event: fn(&Self, u32) -> E,
    ) {
        self.publish(Some(emitter), event(self, emitter));
    }

    /// Emits `data` from the actor in the slot `emitter`, or from nobody.
    #[inline]
    pub fn publish<E: Send + Sync + 'static>(&mut self, emitter: Option<u32>, data: E) {
        if self.state.subscriptions.entries.len() == 0 {
            return self.discard(data);
        }
        let start = self.state.subscriptions.recipients.len();
        let all_receptive = self.gather(Topic::of::<E>(emitter));
        let event = Event {
            emitter: emitter.map_or(ActorId::NULL, |slot| self.id_of(slot)),
            data,
        };
        if all_receptive {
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
            .all(|&slot| self.is_receptive(table.entries[slot].listener))
    }

    /// Queues the event before any handler runs, so that it is ahead of what handlers emit.
    fn serve_or_queue(&mut self, start: usize, event: Arc<dyn Any + Send + Sync>) {
        let mut waiting = Vec::new();
        for subscription in self.state.subscriptions.recipients.split_off(start) {
            let listener = self.state.subscriptions.entries[subscription].listener;
            if self.is_receptive(listener) {
                self.state.subscriptions.recipients.push(subscription);
            } else if self.charge() {
                self.post(
                    listener,
                    Job::Event {
                        subscription,
                        event: Arc::clone(&event),
                    },
                );
                waiting.push(listener.home);
            } else {
                self.unpin(subscription);
            }
        }
        self.serve_recipients(start, &*event);
        self.discard(event);
        for home in waiting {
            self.returned(home);
        }
    }

    fn serve_recipients(&mut self, start: usize, event: &dyn Any) {
        for at in start..self.state.subscriptions.recipients.len() {
            let subscription = self.state.subscriptions.recipients[at];
            let home = self.state.subscriptions.entries[subscription].listener.home;
            self.deliver(subscription, event);
            self.returned(home);
        }
        self.state.subscriptions.recipients.truncate(start);
    }

    /// Runs a pinned subscription's handler, unless its listener has ended, and unpins it.
    pub(super) fn deliver(&mut self, subscription: u32, event: &dyn Any) {
        let listener = self.state.subscriptions.entries[subscription].listener;
        if self.is_present(listener)
            && let Some(mut handler) = self.state.subscriptions.entries[subscription]
                .handler
                .take()
        {
            match &mut handler {
                Handler::Member(handler) => {
                    _ = self.enter(listener, Hook::Event, |value, core| {
                        handler(value, event, core)
                    });
                }
                Handler::Observer(handler) => {
                    self.guard_noted(super::Whose::Nobody, None, Hook::Event, |core| {
                        handler(event, core)
                    });
                }
            }
            self.state.subscriptions.entries[subscription].handler = Some(handler);
        }
        self.unpin(subscription);
    }
}
