//! Setting an actor's location or its owner.

use glam::Vec3;

use super::ActorOps;
use crate::stage::actor::ActorInfo;
use crate::stage::class::OnActor;
use crate::stage::{AccessError, CoreOf, HasStage};
use crate::storage::ActorId;

/// Setting the location or the owner of any actor, busy or not. Neither runs a hook.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Thing;
/// impl ActorHooks for Thing {}
///
/// let mut world = World::new();
/// let player = world.spawn(Thing::builder().at(Vec3::X));
/// let sword = world.spawn(Thing::builder());
///
/// world.set_location_of(sword, world.transform_of(player)?.translation)?;
/// world.set_owner_of(sword, player)?;
/// assert_eq!(world.transform_of(sword)?.translation, Vec3::X);
/// assert_eq!(world.info(sword)?.owner(), player);
/// # Ok::<(), AccessError>(())
/// ```
pub trait UpdateOps: HasStage {
    /// Moves an actor to a location in world space. It keeps its rotation and scale, which
    /// [`set_transform_of`](crate::AccessOps::set_transform_of) would replace.
    ///
    /// # Errors
    ///
    /// If it is gone.
    #[inline]
    fn set_location_of(
        &mut self,
        actor: impl Into<ActorId>,
        location: Vec3,
    ) -> Result<(), AccessError> {
        let core = self.core_mut();
        let slot = core.slot_of(actor.into())?;
        core.note_actor_change(slot);
        core.state.actors.transform_mut(slot).translation = location;
        Ok(())
    }

    /// Gives an actor another owner, or none with [`ActorId::NULL`]. It keeps its level and its
    /// instigator.
    ///
    /// # Errors
    ///
    /// If the actor is gone, or the owner is gone without being null. Nothing has changed then.
    #[doc(alias = "SetOwner")]
    fn set_owner_of(
        &mut self,
        actor: impl Into<ActorId>,
        owner: impl Into<ActorId>,
    ) -> Result<(), AccessError> {
        let core = self.core_mut();
        let slot = core.slot_of(actor.into())?;
        let owner = owner.into();
        if !owner.is_null() {
            core.slot_of(owner)?;
        }
        core.note_actor_change(slot);
        core.set_owners(slot, owner, ActorInfo { core, slot }.instigator());
        Ok(())
    }
}

impl<T: HasStage + ?Sized> UpdateOps for T {}

/// Moving the actor of an actor or component context. [`ActorOps`] has the other ways to do that.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Ball;
/// impl ActorHooks for Ball {
///     fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
///         ctx.set_location(ctx.location().max(Vec3::ZERO));
///     }
/// }
///
/// let mut world = World::new();
/// world.begin_play();
/// let ball = world.spawn(Ball::builder().at([1.0, 0.0, -3.0]));
/// world.tick(0.1);
/// assert_eq!(world.transform_of(ball)?.translation, Vec3::X);
/// # Ok::<(), AccessError>(())
/// ```
pub trait MoveOps: OnActor {
    /// Moves the actor to a location in world space. It keeps its rotation and scale.
    #[doc(alias = "SetActorLocation")]
    #[inline]
    fn set_location(&mut self, location: Vec3) {
        self.transform_mut().translation = location;
    }
}

impl<T: OnActor + ?Sized> MoveOps for T {}
