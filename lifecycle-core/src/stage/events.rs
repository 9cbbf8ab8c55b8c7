//! Events as users see them.

use std::any::Any;
use std::ops::Deref;

use super::subscriptions::{Handler, Topic};
use super::{Core, CoreOf, EndPlayReason, HasStage, Stage, Subscription, Transform};
use crate::reflect::Class;
use crate::storage::ActorId;

/// An event on its way to a handler. It derefs to the value that was emitted.
///
/// Any `Send + Sync` type can be an event. The emitter is busy or gone by the time a handler runs,
/// so an event should carry the data that handlers need.
///
/// The recipients are fixed when the event is emitted, and served in order of subscription inside
/// that call. One that is busy gets the event when it returns, even if the emitter has died.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// struct Rang {
///     times: u32,
/// }
///
/// #[derive(Actor, Default)]
/// struct Bell;
/// impl ActorHooks for Bell {}
///
/// #[derive(Actor, Default)]
/// struct Monk {
///     #[expose_on_spawn(required)]
///     bell: Handle<Bell>,
///     heard: u32,
/// }
///
/// impl ActorHooks for Monk {
///     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
///         ctx.subscribe(self.bell, |monk, _, rang: &Event<Rang>| monk.heard += rang.times);
///     }
/// }
///
/// let mut world = World::new();
/// world.begin_play();
/// let bell = world.spawn(Bell::builder());
/// let monk = world.spawn(Monk::builder().bell(bell));
/// world.call(bell, |_, ctx| ctx.emit(Rang { times: 3 }))?;
/// assert_eq!(world.get(monk)?.heard, 3);
/// # Ok::<(), AccessError>(())
/// ```
#[derive(Debug)]
#[doc(alias = "delegate")]
pub struct Event<E> {
    pub(super) emitter: ActorId,
    pub(super) data: E,
}

impl<E> Event<E> {
    /// The actor that emitted it, or null for a [`broadcast`](EventOps::broadcast).
    pub fn emitter(&self) -> ActorId {
        self.emitter
    }
}

impl<E> Deref for Event<E> {
    type Target = E;

    fn deref(&self) -> &E {
        &self.data
    }
}

/// Emitted by a spawned actor before it begins play. Loaded actors do not emit it.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(alias = "OnActorSpawned")]
pub struct ActorSpawned {
    /// The new actor. It is not busy, so a handler can read and call it.
    pub actor: ActorId,
    /// Its class.
    pub class: &'static Class,
}

/// Emitted by an actor after its `end_play`.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(alias = "OnEndPlay")]
pub struct EndedPlay {
    /// The actor, which is gone.
    pub actor: ActorId,
    /// Its class.
    pub class: &'static Class,
    /// Why it ended.
    pub reason: EndPlayReason,
    /// Where it was.
    pub transform: Transform,
}

/// Emitted by an actor after its `destroyed`.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(alias = "OnDestroyed")]
pub struct ActorDestroyed {
    /// The actor, which is gone.
    pub actor: ActorId,
    /// Its class.
    pub class: &'static Class,
    /// Where it was.
    pub transform: Transform,
}

impl ActorSpawned {
    pub(super) fn of(core: &Core, slot: u32) -> Self {
        Self {
            actor: core.id_of(slot),
            class: core.class_of(slot),
        }
    }
}

impl EndedPlay {
    pub(super) fn of(core: &Core, slot: u32) -> Self {
        let ActorDestroyed {
            actor,
            class,
            transform,
        } = ActorDestroyed::of(core, slot);
        let reason = core
            .record(slot)
            .end
            .expect("only a marked actor ends play");
        Self {
            actor,
            class,
            reason,
            transform,
        }
    }
}

impl ActorDestroyed {
    pub(super) fn of(core: &Core, slot: u32) -> Self {
        Self {
            actor: core.id_of(slot),
            class: core.class_of(slot),
            transform: core.transform(slot),
        }
    }
}

/// Events that belong to no actor. Actors use [`emit`](super::ActorOps::emit) and
/// [`subscribe`](super::HandlerOps::subscribe).
pub trait EventOps: HasStage {
    /// Runs `handler` for every `E`, whoever emits it, until it is unsubscribed or the world ends.
    fn observe<E: Send + Sync + 'static>(
        &mut self,
        mut handler: impl FnMut(&Event<E>, &mut Stage) + Send + 'static,
    ) -> Subscription {
        let handler = Handler::Observer(Box::new(move |event: &dyn Any, core| {
            if let Some(event) = event.downcast_ref() {
                handler(event, Stage::of_mut(core));
            }
        }));
        self.core_mut()
            .add_subscription(None, Topic::of::<E>(None), handler)
    }

    /// Emits an event without an emitter. It reaches observers and `subscribe_all`.
    fn broadcast<E: Send + Sync + 'static>(&mut self, event: E) {
        self.core_mut().publish(None, event);
        self.core_mut().finish();
    }

    /// Ends a subscription, and returns whether it was still active.
    ///
    /// An actor, component or subsystem still gets the events that were emitted before this call.
    /// An observer gets nothing more.
    fn unsubscribe(&mut self, subscription: impl Into<Subscription>) -> bool {
        let ended = self.core_mut().unsubscribe(subscription.into());
        self.core_mut().finish();
        ended
    }
}

impl<T: HasStage + ?Sized> EventOps for T {}
