//! Attaching actors to each other.

use crate::stage::actor::Transform;
use crate::stage::{AccessError, Attach, AttachError, CoreOf, HasStage};
use crate::storage::ActorId;

/// Attaching one actor, the *child*, to another, its *parent*, so that it moves with that one.
///
/// Every other method gives and takes transforms in world space, for a child too. No read ever sees
/// a child behind its parent, and moving a child changes its relative transform.
///
/// All of these methods reach busy actors, and none runs a hook. Those that only read also work on
/// an ending actor, up to its last `on_unregister`.
///
/// ```
/// use lifecycle_core::{Attach, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Prop;
/// impl ActorHooks for Prop {}
///
/// let mut world = World::new();
/// let tank = world.spawn(Prop::builder());
/// let flag = world.spawn(Prop::builder().at(Vec3::Z));
/// world.attach(flag, tank, Attach::keep_world())?;
///
/// world.set_transform_of(tank, Vec3::X)?;
/// assert_eq!(world.transform_of(flag)?.translation, Vec3::new(1.0, 0.0, 1.0));
/// assert_eq!(world.relative_transform_of(flag)?.translation, Vec3::Z);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait AttachOps: HasStage {
    /// Attaches `child` to `parent`, as the last of its children. This replaces any link that
    /// `child` had. The two may be in different levels, and stay in them.
    ///
    /// # Errors
    ///
    /// See [`AttachError`]. Nothing has changed then.
    #[doc(alias = "AttachToActor")]
    fn attach(
        &mut self,
        child: impl Into<ActorId>,
        parent: impl Into<ActorId>,
        how: Attach,
    ) -> Result<(), AttachError> {
        let core = self.core_mut();
        let child = core.slot_of(child.into());
        let parent = core.slot_of(parent.into());
        core.attach(
            child.or(Err(AttachError::ChildGone))?,
            parent.or(Err(AttachError::ParentGone))?,
            how,
        )
    }

    /// Detaches an actor from its parent, and leaves it where it is in the world. Its own children
    /// stay with it. Returns whether it was alive and attached.
    #[doc(alias = "DetachFromActor")]
    fn detach(&mut self, child: impl Into<ActorId>) -> bool {
        let core = self.core_mut();
        core.slot_of(child.into()).is_ok_and(|it| core.detach(it))
    }

    /// The actor that `child` is attached to, which may be ending. `None` if there is none, or
    /// `child` is gone.
    #[doc(alias = "GetAttachParentActor")]
    fn parent_of(&self, child: impl Into<ActorId>) -> Option<ActorId> {
        let core = self.core();
        let child = core.slot_with_links(child.into())?;
        Some(core.id_of(core.state.actors.links().parent_of(child)?))
    }

    /// The actors that are attached directly to `parent`, in order of attaching. Like any iterator,
    /// it passes over those that are unfinished or ending.
    #[doc(alias = "GetAttachedActors")]
    fn children_of(&self, parent: impl Into<ActorId>) -> impl Iterator<Item = ActorId> {
        let core = self.core();
        let actors = &core.state.actors;
        core.slot_with_links(parent.into())
            .into_iter()
            .flat_map(|parent| actors.links().children_of(parent))
            .filter(|&child| actors.is_visible(child))
            .map(|child| core.id_of(child))
    }

    /// The transform of an actor in its parent's space or, without a parent, in world space.
    ///
    /// # Errors
    ///
    /// If it is gone.
    #[doc(alias = "GetRelativeTransform")]
    fn relative_transform_of(&self, actor: impl Into<ActorId>) -> Result<Transform, AccessError> {
        let core = self.core();
        let slot = core.slot_with_links(actor.into());
        let slot = slot.ok_or(AccessError::Gone)?;
        Ok(core.state.actors.relative_transform(slot))
    }

    /// Moves an actor to a transform in its parent's space or, without a parent, in world space.
    ///
    /// # Errors
    ///
    /// If it is gone.
    #[doc(alias = "SetActorRelativeTransform")]
    fn set_relative_transform_of(
        &mut self,
        actor: impl Into<ActorId>,
        transform: impl Into<Transform>,
    ) -> Result<(), AccessError> {
        let core = self.core_mut();
        let slot = core.slot_of(actor.into())?;
        core.note_actor_change(slot);
        core.state
            .actors
            .set_relative_transform(slot, transform.into());
        Ok(())
    }
}

impl<T: HasStage + ?Sized> AttachOps for T {}
