//! Timers and subscriptions, as a typed context sets them.

use std::any;
use std::any::Any;

use crate::stage::class::{Typed, callee_of};
use crate::stage::diagnostics::Fault;
use crate::stage::events::{
    Event, EventHandler, Subscription, Timer, TimerHandler, TimerId, Topic,
};
use crate::stage::{CoreOf, Stage};
use crate::storage::{ActorId, Slot};

/// Timers and subscriptions of an actor, component or subsystem.
///
/// A handler is a method or closure that takes the object and its context, as a hook does. It ends
/// with its object, so none ever runs on one that is gone. One that is on its way out gets no new
/// handlers: the id is null, and there is a [`Fault::Ending`].
pub trait HandlerOps: Typed {
    /// Runs `handler` when `timer` is due.
    ///
    /// Timers fire after the `PostPhysics` group, in order of due time and then of setting. One
    /// that is set by a timer waits for the next frame. A negative or non-finite time, or a period
    /// of zero, is refused with a [`Fault::BadTime`].
    ///
    /// A saved game keeps the timer if `handler` is a method that the class lists in
    /// [`saved_timers(..)`](macro@crate::Actor#saved-timers).
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// #[derive(Actor, Default)]
    /// struct Tap {
    ///     drops: u32,
    /// }
    ///
    /// impl Tap {
    ///     fn drip(&mut self, _: &mut ActorContext<Self>) {
    ///         self.drops += 1;
    ///     }
    /// }
    ///
    /// impl ActorHooks for Tap {
    ///     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
    ///         ctx.set_timer(Timer::every(0.5), Self::drip);
    ///     }
    /// }
    ///
    /// let mut world = World::new();
    /// world.begin_play();
    /// let tap = world.spawn(Tap::builder());
    /// world.tick(2.0);
    /// assert_eq!(world.get(tap)?.drops, 4);
    /// # Ok::<(), AccessError>(())
    /// ```
    #[doc(alias = "SetTimer")]
    fn set_timer(
        &mut self,
        timer: Timer,
        mut handler: impl FnMut(&mut Self::This, &mut Self) + Send + 'static,
    ) -> TimerId {
        let callee = callee_of(self);
        // A method has no size, so no other handler needs the search.
        let method = match size_of_val(&handler) {
            0 => self.core().state.listed_method(callee, handler.type_id()),
            _ => None,
        };
        let handler: TimerHandler = Box::new(move |value, core| {
            if let Some(value) = value.downcast_mut() {
                handler(value, Self::__view(Stage::of_mut(core)));
            }
        });
        self.core_mut().set_timer(callee, timer, handler, method)
    }

    /// Runs `handler` for each `E` that `emitter` or one of its components emits, for as long as
    /// both sides live. An emitter that is already gone is a [`Fault::EmitterGone`].
    #[doc(alias = "AddDynamic")]
    fn subscribe<E: Send + Sync + 'static>(
        &mut self,
        emitter: impl Into<ActorId>,
        handler: impl FnMut(&mut Self::This, &mut Self, &Event<E>) + Send + 'static,
    ) -> Subscription {
        match self.core().slot_of(emitter.into()) {
            Ok(emitter) => subscribe(self, Some(emitter), handler),
            Err(_) => {
                self.core_mut().state.fault(Fault::EmitterGone {
                    event: any::type_name::<E>(),
                });
                self.core_mut().refuse(handler);
                Subscription::default()
            }
        }
    }

    /// Runs `handler` for each `E`, whoever emits or broadcasts it.
    fn subscribe_all<E: Send + Sync + 'static>(
        &mut self,
        handler: impl FnMut(&mut Self::This, &mut Self, &Event<E>) + Send + 'static,
    ) -> Subscription {
        subscribe(self, None, handler)
    }
}

impl<T: Typed + ?Sized> HandlerOps for T {}

fn subscribe<X: Typed + ?Sized, E: 'static>(
    ctx: &mut X,
    emitter: Option<Slot>,
    mut handler: impl FnMut(&mut X::This, &mut X, &Event<E>) + Send + 'static,
) -> Subscription {
    let callee = callee_of(ctx);
    let core = ctx.core_mut();
    let operation = if emitter.is_some() {
        "subscribe"
    } else {
        "subscribe_all"
    };
    let Some(listener) = core.state.admit_handler(callee, operation) else {
        core.refuse(handler);
        return Subscription::default();
    };
    let handler = EventHandler::Method(Box::new(move |value, event: &dyn Any, core| {
        if let (Some(value), Some(event)) = (value.downcast_mut(), event.downcast_ref()) {
            handler(value, X::__view(Stage::of_mut(core)), event);
        }
    }));
    core.state
        .add_subscription(Some(listener), Topic::of::<E>(emitter), handler)
}
