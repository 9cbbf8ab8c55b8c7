//! Making and breaking links, and what becomes of them when an actor ends.

use super::builder::SpawnParent;
use super::rerun_links::Placement;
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

impl Core {
    /// The slot of an actor whose links can be read: it is alive, or its way out is not over.
    pub(in crate::stage) fn slot_with_links(&self, actor: ActorId) -> Option<Slot> {
        let is_over = |&slot: &Slot| self.state.actors.record(slot).has(ActorFlags::WAY_OUT_DONE);
        self.arena().locate(actor.0).filter(|slot| !is_over(slot))
    }

    pub fn attach(&mut self, child: Slot, parent: Slot, how: Attach) -> Result<(), AttachError> {
        self.state.actors.links().check(Some(child), parent)?;
        let before = self.placement_of(child);
        let running = self.state.construction.running;
        let attached_by = running.map_or(ActorId::NULL, |it| self.id_of(it));
        self.link(child, parent, how, attached_by);
        self.state.tick_masks_changed();
        self.note_if_constructing(child, before);
        Ok(())
    }

    /// Leaves the actor where it is in the world, and returns whether it was attached.
    pub fn detach(&mut self, child: Slot) -> bool {
        let before = self.placement_of(child);
        let was_attached = self.unlink(child);
        if was_attached {
            self.note_if_constructing(child, before);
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
        self.link(child, parent.actor.slot(), how, ActorId::NULL);
    }

    /// Makes a link that has been checked.
    fn link(&mut self, child: Slot, parent: Slot, how: Attach, attached_by: ActorId) {
        let link = Link {
            parent,
            destroy_with_parent: how.destroy_with_parent,
            attached_by,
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
        self.replace_link(child, link, relative)
    }

    #[inline(never)]
    fn replace_link(
        &mut self,
        child: Slot,
        link: Option<Link>,
        relative: Transform,
    ) -> Result<(), AttachError> {
        let links = self.state.actors.links();
        let checked = link.map_or(Ok(()), |it| links.check(Some(child), it.parent));
        let link = link.filter(|_| checked.is_ok());
        self.note_actor_change(child);
        self.state.actors.relink(child, link, Some(relative));
        self.state.tick_masks_changed();
        // The next run of that construction has to take the link back, as if this actor had been
        // there for the last.
        if let Some(Ok(maker)) = link.map(|it| self.slot_of(it.attached_by)) {
            self.note_link_change(maker, child, None);
        }
        checked
    }

    /// If a construction that can be rerun is running, notes that it has changed an actor's link.
    fn note_if_constructing(&mut self, child: Slot, before: Placement) {
        if let Some(maker) = self.state.rerunnable_construction() {
            self.note_link_change(maker, child, Some(before));
        }
    }

    /// Takes an actor whose way out is over from its tree. Its children are detached where they are,
    /// and those that end with it are ending at once. They take their ways out last attached first.
    #[cold]
    pub(super) fn release_links(&mut self, slot: Slot) {
        let children: Vec<_> = self.state.actors.links().children_of(slot).collect();
        let mut doomed = children.clone();
        doomed.retain(|&child| !self.state.actors.is_ending(child) && self.ends_with_parent(child));
        for child in children {
            self.unlink(child);
        }
        self.unlink(slot);
        for &child in doomed.iter().rev() {
            self.start_ending(child, EndPlayReason::Destroyed);
        }
        for &child in doomed.iter().rev() {
            // As waiting work, which counts as a level of nesting and queues once that is deep.
            self.state.dispatch.set_pending();
            self.run_waiting_work(Participant::Actor(child));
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
