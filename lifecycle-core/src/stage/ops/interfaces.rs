//! Reaching actors through a trait, whatever their class.

use crate::reflect::Class;
use crate::stage::class::{AnyContext, Instance};
use crate::stage::dispatch::Callee;
use crate::stage::{AccessError, Core, CoreOf, HasStage, Stage};
use crate::storage::{ActorId, Slot};

/// Reaching actors through a trait that their class lists in `implements(..)`.
///
/// The actor answers if its own class lists the trait, and otherwise its first component that does.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// trait Damageable {
///     fn damage(&mut self, ctx: &mut AnyContext, amount: u32);
/// }
///
/// #[derive(Actor, Default)]
/// #[actor(implements(Damageable))]
/// struct Vase;
/// impl ActorHooks for Vase {}
///
/// impl Damageable for Vase {
///     fn damage(&mut self, ctx: &mut AnyContext, _: u32) {
///         ctx.destroy_self();
///     }
/// }
///
/// let mut world = World::new();
/// let vase = world.spawn(Vase::builder());
/// world.for_each_as::<dyn Damageable>(|target, ctx| target.damage(ctx, 10));
/// assert!(!world.is_alive(vase));
/// ```
pub trait InterfaceOps: HasStage {
    /// Reads an actor as `I`.
    ///
    /// # Errors
    ///
    /// If the actor is gone or busy, or has no such interface.
    fn get_as<I: ?Sized + 'static>(&self, actor: impl Into<ActorId>) -> Result<&I, AccessError> {
        let core = self.core();
        core.view_as(core.slot_of(actor.into())?)
    }

    /// Runs `code` on an actor as `I` now, and returns its result.
    ///
    /// # Errors
    ///
    /// As for [`get_as`](Self::get_as) and [`call`](crate::CallOps::call).
    fn call_as<I: ?Sized + 'static, R>(
        &mut self,
        actor: impl Into<ActorId>,
        code: impl FnOnce(&mut I, &mut AnyContext) -> R,
    ) -> Result<R, AccessError> {
        let core = self.core_mut();
        core.call_once(core.providing_callee::<I>(actor.into()), |value, core| {
            run_as(value, core, code)
        })
    }

    /// Runs `message` on an actor as `I`, now or when it is no longer busy, as
    /// [`send`](crate::CallOps::send) does.
    ///
    /// Returns false, and drops the message, if the actor is gone or has no such interface. That
    /// makes it the way to damage whatever was hit, if it can be damaged.
    fn send_as<I: ?Sized + 'static>(
        &mut self,
        actor: impl Into<ActorId>,
        message: impl FnOnce(&mut I, &mut AnyContext) + Send + 'static,
    ) -> bool {
        let core = self.core_mut();
        let Ok(callee) = core.providing_callee::<I>(actor.into()) else {
            core.refuse(message);
            return false;
        };
        core.send_to(callee, |value, core| _ = run_as(value, core, message));
        true
    }

    /// Every actor with the interface that is not busy, in an order that is the same on every run.
    #[doc(alias = "GetAllActorsWithInterface")]
    fn iter_as<I: ?Sized + 'static>(&self) -> impl Iterator<Item = (ActorId, &I)> {
        let core = self.core();
        let actors = core.actors_with(Class::implements::<I>);
        actors.filter_map(|slot| Some((core.id_of(slot), core.view_as(slot).ok()?)))
    }

    /// Runs `code` on every actor with the interface, as [`for_each`](crate::CallOps::for_each)
    /// does on those of a class.
    fn for_each_as<I: ?Sized + 'static>(&mut self, mut code: impl FnMut(&mut I, &mut AnyContext)) {
        let core = self.core_mut();
        let mut actors = std::mem::take(core.state.dispatch.spare_list());
        actors.extend(core.actors_with(Class::implements::<I>));
        for slot in actors.drain(..) {
            if let (true, Ok(part)) = (
                core.state.actors.is_visible(slot),
                core.state.actors.provider::<I>(slot),
            ) {
                let code = &mut |value: &mut dyn Instance, core: &mut Core| {
                    run_as(value, core, &mut code);
                };
                if !core.call_one_of_many(Callee::part(slot, part), code) {
                    break;
                }
            }
        }
        *core.state.dispatch.spare_list() = actors;
        core.finish_operation();
    }
}

impl<T: HasStage + ?Sized> InterfaceOps for T {}

fn run_as<I: ?Sized + 'static, R>(
    value: &mut dyn Instance,
    core: &mut Core,
    code: impl FnOnce(&mut I, &mut AnyContext) -> R,
) -> Option<R> {
    let cast = value.class().cast::<I>()?;
    Some(code(
        (cast.view_mut)(value)?,
        AnyContext::of(Stage::of_mut(core)),
    ))
}

impl Core {
    fn providing_callee<I: ?Sized + 'static>(&self, actor: ActorId) -> Result<Callee, AccessError> {
        let slot = self.slot_of(actor)?;
        Ok(Callee::part(slot, self.state.actors.provider::<I>(slot)?))
    }

    fn view_as<I: ?Sized + 'static>(&self, slot: Slot) -> Result<&I, AccessError> {
        let value = self.part(slot, self.state.actors.provider::<I>(slot)?)?;
        value
            .class()
            .cast::<I>()
            .and_then(|cast| (cast.view)(value))
            .ok_or(AccessError::Gone)
    }
}
