//! Events as users see them.

use std::ops::Deref;

use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::actor::Transform;
use crate::stage::class::EndPlayReason;
use crate::storage::{ActorId, Slot};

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
    /// The actor that emitted it, or null for a [`broadcast`](crate::EventOps::broadcast).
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
    pub(crate) fn of(core: &Core, slot: Slot) -> Self {
        Self {
            actor: core.id_of(slot),
            class: core.state.actors.class_of(slot),
        }
    }
}

impl EndedPlay {
    pub(crate) fn of(core: &Core, slot: Slot) -> Self {
        let ActorDestroyed {
            actor,
            class,
            transform,
        } = ActorDestroyed::of(core, slot);
        let reason = core
            .state
            .actors
            .record(slot)
            .end_reason()
            .expect("only an actor that is ending ends play");
        Self {
            actor,
            class,
            reason,
            transform,
        }
    }
}

impl ActorDestroyed {
    pub(crate) fn of(core: &Core, slot: Slot) -> Self {
        Self {
            actor: core.id_of(slot),
            class: core.state.actors.class_of(slot),
            transform: core.state.actors.transform(slot),
        }
    }
}
