//! Making and breaking links, and what becomes of them when an actor ends or a construction is undone.

use super::builder::SpawnParent;
use super::side_effects::SideEffect;
use crate::stage::actor::{ActorFlags, Link, Transform};
use crate::stage::class::EndPlayReason;
use crate::stage::dispatch::Participant;
use crate::stage::{AttachError, Core};
use crate::storage::{ActorId, Slot};

/// Where a child goes when it is attached, and whether it ends with its parent.
///
/// ```
/// use lifecycle_core::{Attach, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Part;
/// impl ActorHooks for Part {}
///
/// let mut world = World::new();
/// let tank = world.spawn(Part::builder().at(Vec3::X));
/// let on_top = Attach::at(Vec3::Z).destroy_with_parent();
/// let gun = world.spawn(Part::builder().attached_to(tank, on_top));
/// assert_eq!(world.transform_of(gun)?.translation, Vec3::new(1.0, 0.0, 1.0));
///
/// world.destroy(tank);
/// assert!(!world.is_alive(gun));
/// # Ok::<(), AccessError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "FAttachmentTransformRules")]
#[must_use = "pass it to `attach` or `attached_to`"]
pub struct Attach {
    /// `None` keeps the world transform.
    pub(super) relative: Option<Transform>,
    pub(super) destroy_with_parent: bool,
}

impl Attach {
    /// How many links may lie between an actor and its topmost parent: 256.
    pub const MAX_DEPTH: usize = crate::stage::actor::MAX_DEPTH;

    /// Puts the child at `relative` in its parent's space: a [`Transform`], a `Vec3` or a `[f32; 3]`.
    #[inline]
    pub fn at(relative: impl Into<Transform>) -> Self {
        Self {
            relative: Some(relative.into()),
            destroy_with_parent: false,
        }
    }

    /// Leaves the child where it is in the world.
    #[inline]
    pub fn keep_world() -> Self {
        Self {
            relative: None,
            destroy_with_parent: false,
        }
    }

    /// Has the child destroyed after its parent. Otherwise it is detached then, and stays where it is.
    #[inline]
    pub fn destroy_with_parent(self) -> Self {
        Self {
            destroy_with_parent: true,
            ..self
        }
    }
}

/// An actor's link and its relative transform, in a form that can be kept between operations.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    /// Null without a link.
    pub(super) parent: ActorId,
    destroy_with_parent: bool,
    pub(super) attached_by: ActorId,
    relative: Transform,
}

impl Core {
    /// The slot of an actor whose links can be read: it is alive, or its way out is not over.
    pub(in crate::stage) fn slot_with_links(&self, actor: ActorId) -> Option<Slot> {
        let is_over = |&slot: &Slot| self.state.actors.record(slot).has(ActorFlags::WAY_OUT_DONE);
        self.arena().locate(actor.0).filter(|slot| !is_over(slot))
    }

    pub fn attach(&mut self, child: Slot, parent: Slot, how: Attach) -> Result<(), AttachError> {
        self.state.actors.links().check(Some(child), parent)?;
        let before = self.placement_of(child);
        self.link(child, parent, how);
        self.note_link_change(child, before);
        Ok(())
    }

    /// Leaves the actor where it is in the world, and returns whether it was attached.
    pub fn detach(&mut self, child: Slot) -> bool {
        let before = self.placement_of(child);
        let was_attached = self.unlink(child);
        if was_attached {
            self.note_link_change(child, before);
        }
        was_attached
    }

    /// Checks the parent of an actor that is about to be spawned.
    #[cold]
    pub(super) fn admit_child_of(&self, parent: ActorId) -> Result<Slot, AttachError> {
        let parent = self.slot_of(parent).or(Err(AttachError::ParentGone))?;
        self.state.actors.links().check(None, parent)?;
        Ok(parent)
    }

    /// Attaches an actor that has just been allocated, and whose parent has been admitted.
    #[cold]
    pub(super) fn attach_spawned(&mut self, child: Slot, parent: &SpawnParent) {
        let how = Attach {
            relative: (parent.is_relative).then(|| self.state.actors.relative_transform(child)),
            destroy_with_parent: parent.destroy_with_parent,
        };
        self.link(child, parent.actor.slot(), how);
    }

    /// Makes a link that has been checked.
    fn link(&mut self, child: Slot, parent: Slot, how: Attach) {
        let running = self.state.construction.running;
        let link = Link {
            parent,
            destroy_with_parent: how.destroy_with_parent,
            attached_by: running.map_or(ActorId::NULL, |it| self.id_of(it)),
        };
        self.note_actor_change(child);
        self.state.actors.relink(child, Some(link), how.relative);
    }

    /// As [`detach`](Self::detach), but no rerun of a construction takes it back.
    pub fn unlink(&mut self, child: Slot) -> bool {
        let is_attached = self.state.actors.links().parent_of(child).is_some();
        if is_attached {
            self.note_actor_change(child);
            self.state.actors.relink(child, None, None);
        }
        is_attached
    }

    /// Gives an actor the link and the relative transform of a snapshot. If its link is that one
    /// already, it keeps its place among its siblings. On failure it is left without a link.
    #[inline]
    pub fn restore_link(
        &mut self,
        child: Slot,
        link: Option<Link>,
        relative: Transform,
    ) -> Result<(), AttachError> {
        if self.state.actors.links().link_of(child) == link {
            self.state.actors.set_relative_transform(child, relative);
            return Ok(());
        }
        let links = self.state.actors.links();
        let checked = link.map_or(Ok(()), |it| links.check(Some(child), it.parent));
        let link = link.filter(|_| checked.is_ok());
        self.note_actor_change(child);
        self.state.actors.relink(child, link, Some(relative));
        // The next run of that construction has to take the link back, as if this actor had been
        // there for the last.
        if let Some(Ok(maker)) = link.map(|it| self.slot_of(it.attached_by)) {
            let before = Placement {
                parent: ActorId::NULL,
                ..self.placement_of(child)
            };
            self.note_link_of(maker, child, before, false);
        }
        checked
    }

    pub(super) fn placement_of(&self, slot: Slot) -> Placement {
        let link = self.state.actors.links().link_of(slot);
        Placement {
            parent: link.map_or(ActorId::NULL, |it| self.id_of(it.parent)),
            destroy_with_parent: link.is_some_and(|it| it.destroy_with_parent),
            attached_by: link.map_or(ActorId::NULL, |it| it.attached_by),
            relative: self.state.actors.relative_transform(slot),
        }
    }

    /// If a construction that can be rerun is running, notes that it has changed an actor's link.
    fn note_link_change(&mut self, child: Slot, before: Placement) {
        if let Some(maker) = self.state.rerunnable_construction() {
            self.note_link_of(maker, child, before, true);
        }
    }

    /// `is_exact` says whether the transform of `before` is known.
    fn note_link_of(&mut self, maker: Slot, child: Slot, before: Placement, is_exact: bool) {
        let change = LinkChange {
            child: self.id_of(child),
            before,
            is_exact,
            after: self.placement_of(child),
        };
        let effect = SideEffect::Link(Box::new(change));
        self.state.note_side_effect(maker, effect);
    }

    /// The actor whose `on_construction` has made the link of `child`, or is that of `child` itself
    /// and has removed it.
    #[cfg(feature = "editor")]
    pub fn link_maker(&self, child: Slot) -> Option<Slot> {
        let actors = &self.state.actors;
        if let Some(link) = actors.links().link_of(child) {
            return self.slot_of(link.attached_by).ok();
        }
        let is_own =
            |it: &SideEffect| matches!(it, SideEffect::Link(it) if it.child == self.id_of(child));
        actors
            .lineage(child)?
            .side_effects
            .iter()
            .any(is_own)
            .then_some(child)
    }

    /// Takes back what a construction did to a link, unless the link has been changed since. The
    /// child gets its earlier transform too or, if it has been moved since, stays where it is.
    pub(super) fn undo_link_change(&mut self, change: &LinkChange) {
        let LinkChange { before, after, .. } = change;
        let Ok(child) = self.slot_of(change.child) else {
            return;
        };
        let now = self.placement_of(child);
        if (now.parent, now.attached_by) == (after.parent, after.attached_by) {
            let is_unmoved = change.is_exact && now.relative.is_same_as(&after.relative);
            self.put_back(child, before, is_unmoved);
        }
    }

    /// Gives an actor the link of `placement` and, if `with_transform`, its transform. If that link
    /// cannot be made any more, the actor is detached where it is.
    pub(super) fn put_back(&mut self, child: Slot, placement: &Placement, with_transform: bool) {
        let links = self.state.actors.links();
        let parent = self.slot_of(placement.parent).ok();
        let link = parent
            .filter(|&parent| links.check(Some(child), parent).is_ok())
            .map(|parent| Link {
                parent,
                destroy_with_parent: placement.destroy_with_parent,
                attached_by: placement.attached_by,
            });
        let is_whole = link.is_some() || placement.parent.is_null();
        let relative = (with_transform && is_whole).then_some(placement.relative);
        self.note_actor_change(child);
        self.state.actors.relink(child, link, relative);
    }

    /// Takes an actor whose way out is over from its tree. Its children are detached where they are,
    /// and then those that end with it are destroyed, the last attached first.
    #[cold]
    pub(super) fn release_links(&mut self, slot: Slot) {
        let children: Vec<_> = self.state.actors.links().children_of(slot).collect();
        let mut doomed = children.clone();
        doomed.retain(|&child| self.ends_with_parent(child));
        for child in children {
            self.unlink(child);
        }
        self.unlink(slot);
        for child in doomed.into_iter().rev() {
            if !self.state.actors.is_ending(child) {
                // As waiting work, which counts as a level of nesting and queues once that is deep.
                self.start_ending(child, EndPlayReason::Destroyed);
                self.state.dispatch.set_pending();
                self.run_waiting_work(Participant::Actor(child));
            }
        }
    }

    /// Whether the end of its parent destroys `child`.
    fn ends_with_parent(&self, child: Slot) -> bool {
        let state = &self.state;
        let goes_down = |slot| state.levels.is_going_down(state.actors.level_of(slot));
        let link = state.actors.links().link_of(child);
        link.filter(|it| it.destroy_with_parent).is_some_and(|it| {
            // For any other reason, a parent whose level stays is being replaced or taken back: by
            // a rerun, by an undo, or after a failed copy.
            let reason = state.actors.record(it.parent).end_reason();
            reason == Some(EndPlayReason::Destroyed) || goes_down(it.parent) && !goes_down(child)
        })
    }
}

/// What an `on_construction` has done to the link of one actor.
pub(crate) struct LinkChange {
    child: ActorId,
    before: Placement,
    /// The transform of `before` is the one that the child had.
    is_exact: bool,
    after: Placement,
}
