//! Observing and broadcasting events.

use std::any::Any;

use crate::stage::events::{Event, EventHandler, Subscription, Topic};
use crate::stage::{CoreOf, HasStage, Stage};

/// Events that belong to no actor. Actors use [`emit`](crate::ActorOps::emit) and
/// [`subscribe`](crate::HandlerOps::subscribe).
pub trait EventOps: HasStage {
    /// Runs `handler` for every `E`, whoever emits it, until it is unsubscribed or the world ends.
    fn observe<E: Send + Sync + 'static>(
        &mut self,
        mut handler: impl FnMut(&Event<E>, &mut Stage) + Send + 'static,
    ) -> Subscription {
        let handler = EventHandler::Observer(Box::new(move |event: &dyn Any, core| {
            if let Some(event) = event.downcast_ref() {
                handler(event, Stage::of_mut(core));
            }
        }));
        self.core_mut()
            .state
            .add_subscription(None, Topic::of::<E>(None), handler)
    }

    /// Emits an event without an emitter. It reaches observers and `subscribe_all`.
    fn broadcast<E: Send + Sync + 'static>(&mut self, event: E) {
        self.core_mut().publish(None, event);
        self.core_mut().finish_operation();
    }

    /// Ends a subscription, and returns whether it was still active.
    ///
    /// An actor, component or subsystem still gets the events that were emitted before this call.
    /// An observer gets nothing more.
    fn unsubscribe(&mut self, subscription: impl Into<Subscription>) -> bool {
        let ended = self.core_mut().unsubscribe(subscription.into());
        self.core_mut().finish_operation();
        ended
    }
}

impl<T: HasStage + ?Sized> EventOps for T {}
