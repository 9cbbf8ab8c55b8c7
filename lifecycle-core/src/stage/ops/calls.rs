//! Running code on another actor, with that actor's context.

use std::any::TypeId;

use super::access::IntoHandle;
use crate::stage::class::{Actor, ActorContext, Typed};
use crate::stage::dispatch::Callee;
use crate::stage::{AccessError, CoreOf, HasStage, Stage};

/// Running code on actors.
///
/// An actor is named by a [`Handle`](crate::Handle), or by an `Option` of one, such as
/// [`find_as`](crate::FindOps::find_as) gives.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor)]
/// struct Crate {
///     #[init(10)]
///     strength: u32,
/// }
/// impl ActorHooks for Crate {}
///
/// impl Crate {
///     fn hit(&mut self, ctx: &mut ActorContext<Self>, force: u32) {
///         self.strength = self.strength.saturating_sub(force);
///         if self.strength == 0 {
///             ctx.destroy_self();
///         }
///     }
/// }
///
/// let mut world = World::new();
/// let target = world.spawn(Crate::builder());
/// world.call(target, |it, ctx| it.hit(ctx, 4))?;
/// world.send(target, |it, ctx| it.hit(ctx, 6));
/// assert!(!world.is_alive(target));
/// # Ok::<(), AccessError>(())
/// ```
pub trait CallOps: HasStage {
    /// Runs `code` on an actor now, and returns its result.
    ///
    /// # Errors
    ///
    /// If the actor is gone or busy, if calls are nested too deeply, or if `code` panics under
    /// [`PanicPolicy::Isolate`](crate::PanicPolicy::Isolate).
    #[inline]
    fn call<T: Actor, R>(
        &mut self,
        actor: impl IntoHandle<T>,
        code: impl FnOnce(&mut T, &mut ActorContext<T>) -> R,
    ) -> Result<R, AccessError> {
        let core = self.core_mut();
        core.call_typed(core.slot_of(actor.into().id()).map(Callee::actor), code)
    }

    /// Runs `message` on an actor now or, if it is busy, when it returns. An actor gets its
    /// messages in the order in which they were sent.
    ///
    /// If the actor is gone by then, the message is dropped: with weak handles that is no fault.
    #[inline]
    fn send<T: Actor>(
        &mut self,
        actor: impl IntoHandle<T>,
        message: impl FnOnce(&mut T, &mut ActorContext<T>) + Send + 'static,
    ) {
        let core = self.core_mut();
        let Ok(slot) = core.slot_of(actor.into().id()) else {
            return core.refuse(message);
        };
        core.send_to(Callee::actor(slot), |actor, core| {
            if let Some(actor) = actor.downcast_mut() {
                message(actor, Typed::__view(Stage::of_mut(core)));
            }
        });
    }

    /// Runs `code` on every `T`, in the order of [`iter`](crate::AccessOps::iter). It passes over
    /// actors that are busy, and those that are spawned or destroyed meanwhile.
    #[inline]
    fn for_each<T: Actor>(&mut self, mut code: impl FnMut(&mut T, &mut ActorContext<T>)) {
        self.core_mut()
            .for_each_of(TypeId::of::<T>(), &mut |actor, core| {
                if let Some(actor) = actor.downcast_mut() {
                    code(actor, Typed::__view(Stage::of_mut(core)));
                }
            });
    }
}

impl<T: HasStage + ?Sized> CallOps for T {}
