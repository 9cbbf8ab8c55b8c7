//! Running code on another actor, with that actor's context.

use std::any::TypeId;

use super::context::Typed;
use super::dispatch::Visitor;
use super::unit::Unit;
use super::{AccessError, Actor, ActorContext, Core, CoreOf, Fault, HasStage, Stage};
use crate::storage::{Handle, slots_in};

/// Running code on actors.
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
    /// [`PanicPolicy::Isolate`](super::PanicPolicy::Isolate).
    #[inline]
    fn call<T: Actor, R>(
        &mut self,
        actor: impl Into<Handle<T>>,
        code: impl FnOnce(&mut T, &mut ActorContext<T>) -> R,
    ) -> Result<R, AccessError> {
        let core = self.core_mut();
        core.call_typed(core.slot_of(actor.into().id()).map(Unit::actor), code)
    }

    /// Runs `message` on an actor now or, if it is busy, when it returns. An actor gets its
    /// messages in the order in which they were sent.
    ///
    /// If the actor is gone by then, the message is dropped: with weak handles that is no fault.
    #[inline]
    fn send<T: Actor>(
        &mut self,
        actor: impl Into<Handle<T>>,
        message: impl FnOnce(&mut T, &mut ActorContext<T>) + Send + 'static,
    ) {
        let core = self.core_mut();
        let Ok(slot) = core.slot_of(actor.into().id()) else {
            return core.refuse(message);
        };
        core.send_to(Unit::actor(slot), |actor, core| {
            if let Some(actor) = actor.downcast_mut() {
                message(actor, Typed::__view(Stage::of_mut(core)));
            }
        });
    }

    /// Runs `code` on every `T`, in the order of [`iter`](super::AccessOps::iter). It passes over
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

impl Core {
    fn for_each_of(&mut self, class: TypeId, code: Visitor<'_>) {
        let Some(pool) = self.state.classes.pool_of(class) else {
            return;
        };
        let newest = self.state.levels.next_serial;
        'all: for ordinal in 0..self.arena().blocks_of(pool).len() {
            let block = self.arena().blocks_of(pool)[ordinal];
            for slot in slots_in(block, self.state.masks[block as usize].visible) {
                let wanted = self.is_visible(slot) && self.record(slot).serial < newest;
                if wanted && !self.call_one_of_many(Unit::actor(slot), code) {
                    break 'all;
                }
            }
        }
        self.finish();
    }

    /// One call of a `for_each`. Returns whether the loop goes on.
    pub(super) fn call_one_of_many(&mut self, unit: Unit, code: Visitor<'_>) -> bool {
        let too_deep = self.call_with(unit, code) == Err(AccessError::TooDeep);
        // A cut-off has had its own fault.
        if too_deep && !self.state.dispatch.cut_off {
            self.fault(Fault::ForEachTooDeep);
        }
        !too_deep && !self.is_interrupted()
    }
}
