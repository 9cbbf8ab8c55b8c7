//! Finding the actors that have appeared, moved or gone, by comparing them with a copy.

use super::transform::Transform;
use crate::stage::Stage;
use crate::storage::{ActorId, Slot, TableIndex};

/// Tells a renderer or a network layer which actors have appeared, moved or gone.
///
/// It keeps a copy of each actor's world transform, and compares the world with that. So it finds a
/// move however it was made, also that of a child whose parent has moved. The world does no work for
/// it, and any number of watches can follow one world, each at its own pace.
///
/// ```
/// use lifecycle_core::{TransformChange, TransformWatch, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Ball;
/// impl ActorHooks for Ball {}
///
/// let mut world = World::new();
/// let mut watch = TransformWatch::new();
/// let ball = world.spawn(Ball::builder()).id();
/// assert!(watch.changes(&world).eq([TransformChange::Appeared(ball, Transform::IDENTITY)]));
///
/// world.set_transform_of(ball, Vec3::X)?;
/// assert!(watch.changes(&world).eq([TransformChange::Moved(ball, Vec3::X.into())]));
/// assert_eq!(watch.changes(&world).count(), 0);
///
/// world.destroy(ball);
/// assert!(watch.changes(&world).eq([TransformChange::Gone(ball)]));
/// # Ok::<(), AccessError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TransformWatch {
    /// For each slot, the actor that was last reported there, or null.
    reported: Vec<(ActorId, Transform)>,
}

/// What has happened to one actor since a [`TransformWatch`] last looked. Transforms are in world
/// space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TransformChange {
    /// The watch sees it for the first time.
    Appeared(ActorId, Transform),
    /// Its location, rotation or scale is another.
    Moved(ActorId, Transform),
    /// It has been destroyed, or has left with its level.
    Gone(ActorId),
}

impl TransformWatch {
    /// A watch that has seen nothing, so that every actor appears in its first
    /// [`changes`](Self::changes).
    pub fn new() -> Self {
        Self::default()
    }

    /// What differs from the last call, with at most one change for each actor. `world` is a
    /// [`World`](crate::World), or the context of a hook.
    ///
    /// - It sees busy actors, but not those that are unfinished or ending. An actor that came and
    ///   went between two calls is never reported.
    /// - The order is the same on every run. What you leave in the iterator comes with the next call.
    /// - Given another world, it reports the actors of the last one as gone.
    /// - A call takes time in proportion to the most actors that the world has had at once.
    pub fn changes(&mut self, world: &Stage) -> impl Iterator<Item = TransformChange> {
        let core = &world.0;
        let actors = &core.state.actors;
        if self.reported.len() < actors.capacity() {
            self.reported.resize(actors.capacity(), Default::default());
        }
        let mut next = 0;
        std::iter::from_fn(move || {
            while let Some((known, known_transform)) = self.reported.get_mut(next) {
                let slot = Slot::from_number(next as u32);
                let is_visible = next < actors.capacity() && actors.is_visible(slot);
                let actor = is_visible.then(|| core.id_of(slot));
                if !known.is_null() && Some(*known) != actor {
                    // The slot is looked at again, as it may have a new actor.
                    return Some(TransformChange::Gone(std::mem::take(known)));
                }
                next += 1;
                let Some(actor) = actor else { continue };
                let transform = actors.transform(slot);
                if known.is_null() {
                    (*known, *known_transform) = (actor, transform);
                    return Some(TransformChange::Appeared(actor, transform));
                } else if !transform.is_same_as(known_transform) {
                    *known_transform = transform;
                    return Some(TransformChange::Moved(actor, transform));
                }
            }
            None
        })
    }
}
