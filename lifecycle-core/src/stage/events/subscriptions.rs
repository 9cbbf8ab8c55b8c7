//! Who listens to which events.

use std::any::{Any, TypeId};
use std::hash::Hash;

use super::owners::Owners;
use crate::stage::actor::ActorFlags;
use crate::stage::class::Instance;
use crate::stage::dispatch::{Callee, Participant};
use crate::stage::lifecycle::SideEffect;
use crate::stage::{Core, State};
use crate::storage::{Chains, Key, Slab, Slot, WorldId, index_type};

/// A subscription or observer, for [`unsubscribe`](crate::EventOps::unsubscribe). Dropping this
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

index_type! {
    /// A subscription's place in the table. It is valid until the subscription has ended and no
    /// event for it is waiting.
    pub(crate) struct SubscriptionIndex;
}

type MethodHandler = Box<dyn FnMut(&mut dyn Instance, &dyn Any, &mut Core) + Send>;

type ObserverHandler = Box<dyn FnMut(&dyn Any, &mut Core) + Send>;

pub(crate) enum EventHandler {
    /// Of an actor, component or subsystem.
    Method(MethodHandler),
    Observer(ObserverHandler),
}

/// An event type, from one emitter's slot or from all.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Topic {
    event: TypeId,
    emitter: Option<Slot>,
}

impl Topic {
    pub fn of<E: 'static>(emitter: Option<Slot>) -> Self {
        Self {
            event: TypeId::of::<E>(),
            emitter,
        }
    }
}

/// A world's subscriptions and observers, listed by owner, by topic and by emitter.
pub(crate) struct Subscriptions {
    pub(super) entries: Slab<SubscriptionIndex, Entry>,
    pub(super) owners: Owners<SubscriptionIndex>,
    by_topic: Chains<Topic, SubscriptionIndex>,
    by_emitter: Chains<Slot, SubscriptionIndex>,
    next_serial: u64,
    /// The recipients of each event that is being emitted, the innermost last.
    pub(super) recipients: Vec<SubscriptionIndex>,
}

pub(super) struct Entry {
    pub listener: Callee,
    /// The `on_construction` of the listener's actor made it.
    pub constructed: bool,
    topic: Topic,
    serial: u64,
    /// `None` while it runs.
    pub handler: Option<EventHandler>,
    /// False once the subscription has ended.
    active: bool,
    /// How many emitted events are yet to be delivered. They keep an ended entry in place.
    undelivered: u32,
}

impl Subscriptions {
    pub fn new(world: WorldId) -> Self {
        Self {
            entries: Slab::new(world),
            owners: Owners::new(),
            by_topic: Chains::default(),
            by_emitter: Chains::default(),
            next_serial: 0,
            recipients: Vec::new(),
        }
    }

    pub fn is_active(&self, index: SubscriptionIndex) -> bool {
        self.entries.at(index).is_some_and(|entry| entry.active)
    }

    /// Whether its handler is running further up the stack.
    pub fn is_running(&self, index: SubscriptionIndex) -> bool {
        self.entries
            .at(index)
            .is_some_and(|entry| entry.handler.is_none())
    }

    /// Without a `listener` it is an observer.
    fn add(
        &mut self,
        listener: Option<Callee>,
        constructed: bool,
        topic: Topic,
        handler: EventHandler,
    ) -> Subscription {
        let observer = |index| Callee::from(Participant::Observer(index));
        let index = self.entries.insert(Entry {
            // An observer is known by its own index, which is filled in below.
            listener: observer(SubscriptionIndex::default()),
            constructed,
            topic,
            serial: self.next_serial,
            handler: Some(handler),
            active: true,
            undelivered: 0,
        });
        self.next_serial += 1;
        let listener = listener.unwrap_or(observer(index));
        self.entries[index].listener = listener;
        self.owners.add(listener, index);
        self.by_topic.push(topic, index);
        if let Some(emitter) = topic.emitter {
            self.by_emitter.push(emitter, index);
        }
        Subscription(self.entries.key(index))
    }

    /// Keeps later events from a subscription. Returns its entry if no earlier one is waiting.
    fn end(&mut self, index: SubscriptionIndex) -> Option<Entry> {
        let entry = &mut self.entries[index];
        entry.active = false;
        self.owners.remove(entry.listener, index);
        self.by_topic.remove(entry.topic, index);
        if let Some(emitter) = entry.topic.emitter {
            self.by_emitter.remove(emitter, index);
        }
        self.remove_if_unused(index)
    }

    fn remove_if_unused(&mut self, index: SubscriptionIndex) -> Option<Entry> {
        let entry = &self.entries[index];
        let is_unused = entry.undelivered == 0 && !entry.active;
        is_unused.then(|| self.entries.remove(index))?
    }

    /// Adds the subscriptions to `topic`, and to all events of its type, to `recipients`. Each has
    /// to be released afterwards.
    pub(super) fn gather(&mut self, topic: Topic) {
        let start = self.recipients.len();
        self.recipients.extend(self.by_topic.iter(Topic {
            emitter: None,
            ..topic
        }));
        if topic.emitter.is_some() {
            self.recipients.extend(self.by_topic.iter(topic));
            self.recipients[start..].sort_unstable_by_key(|&index| self.entries[index].serial);
        }
        for &index in &self.recipients[start..] {
            self.entries[index].undelivered += 1;
        }
    }
}

impl State {
    /// Adds a subscription of `listener`, or an observer.
    pub(in crate::stage) fn add_subscription(
        &mut self,
        listener: Option<Callee>,
        topic: Topic,
        handler: EventHandler,
    ) -> Subscription {
        if let Some(emitter) = topic.emitter {
            self.actors
                .record_mut(emitter)
                .set(ActorFlags::HAS_HANDLERS, true);
        }
        let constructed = listener.is_some_and(|callee| self.is_constructing(callee));
        let subscription = self
            .subscriptions
            .add(listener, constructed, topic, handler);
        if let Some(maker) = self.rerunnable_construction() {
            self.note_side_effect(maker, SideEffect::Subscription(subscription));
        }
        subscription
    }

    /// False if nobody listens for an `E` from the actor in `emitter`.
    #[inline]
    pub(in crate::stage) fn may_be_heard<E: 'static>(&self, emitter: Slot) -> bool {
        let table = &self.subscriptions;
        table.entries.len() > 0 && self.has_listener(emitter, TypeId::of::<E>())
    }

    #[inline(never)]
    fn has_listener(&self, emitter: Slot, event: TypeId) -> bool {
        let to_all = Topic {
            event,
            emitter: None,
        };
        self.actors.record(emitter).has(ActorFlags::HAS_HANDLERS)
            || self.subscriptions.by_topic.first(to_all).is_some()
    }
}

impl Core {
    /// Ends a subscription. Returns whether it was still active.
    pub(in crate::stage) fn unsubscribe(&mut self, subscription: Subscription) -> bool {
        let table = &self.state.subscriptions;
        let active = table
            .entries
            .resolve(subscription.0)
            .filter(|&it| table.is_active(it));
        active
            .inspect(|&index| self.end_subscription(index))
            .is_some()
    }

    pub(super) fn end_subscription(&mut self, index: SubscriptionIndex) {
        if let Some(entry) = self.state.subscriptions.end(index) {
            self.discard(entry);
        }
    }

    /// Ends the subscriptions to the events of one actor.
    pub(in crate::stage) fn end_subscriptions_to(&mut self, emitter: Slot) {
        while let Some(index) = self.state.subscriptions.by_emitter.first(emitter) {
            self.end_subscription(index);
        }
    }

    /// Ends the observers. They have no owner to end with, so the world does this when it ends.
    pub fn end_observers(&mut self) {
        let entries = self.state.subscriptions.entries.iter();
        let active: Vec<_> = entries.filter(|it| it.1.active).map(|it| it.0).collect();
        active
            .into_iter()
            .for_each(|index| self.end_subscription(index));
    }

    /// Notes that an event for the subscription has been delivered or dropped.
    pub(in crate::stage) fn release_subscription(&mut self, index: SubscriptionIndex) {
        let table = &mut self.state.subscriptions;
        table.entries[index].undelivered -= 1;
        if let Some(entry) = table.remove_if_unused(index) {
            self.discard(entry);
        }
    }
}
