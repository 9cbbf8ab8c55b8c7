//! The transforms of a world's actors.
//!
//! Each actor has one stored transform: a child's is relative to its parent, and any other actor's
//! is in world space. A child's world transform is worked out on each read. So it is never stale,
//! moving a parent costs nothing extra, and the result does not depend on how the actors got there.

use super::links::{Link, Links};
use super::transform::Transform;
use crate::storage::Slot;

/// A stored transform for each slot, and the links between the actors.
#[derive(Default)]
pub(crate) struct Transforms {
    /// The stored transforms while the world has no link, and otherwise empty. So the bounds check
    /// that an access needs anyway is also its test for links.
    unlinked: Vec<Transform>,
    /// The stored transforms while the world has a link, and otherwise empty.
    linked: Vec<Transform>,
    links: Links,
    edit: Option<Edit>,
}

/// The world transform of a child, as it was last handed out to be changed. Nothing tells when that
/// change is over, so until the next change to any child, this stands in for the stored transform.
struct Edit {
    child: Slot,
    /// The parent's world transform at that time.
    parent: Transform,
    world: Transform,
}

/// A child whose row holds its world transform, between [`Transforms::expand`] and
/// [`Transforms::collapse`].
#[cfg(feature = "engine")]
pub(crate) struct Expanded {
    child: Slot,
    relative: Transform,
    world: Transform,
}

impl Transforms {
    #[inline(always)]
    pub fn links(&self) -> &Links {
        &self.links
    }

    /// How many rows can be reached without a look at the links: all, or none.
    #[inline(always)]
    pub fn unlinked_rows(&self) -> usize {
        self.unlinked.len()
    }

    /// The stored transforms.
    #[inline(always)]
    pub(super) fn rows_mut(&mut self) -> &mut Vec<Transform> {
        match self.links.is_empty() {
            true => &mut self.unlinked,
            false => &mut self.linked,
        }
    }

    #[inline(always)]
    pub fn world(&self, slot: Slot) -> Transform {
        match self.unlinked.get(slot.index()) {
            Some(transform) => *transform,
            None => {
                std::hint::cold_path();
                self.world_among_links(slot)
            }
        }
    }

    #[inline(always)]
    pub fn world_mut(&mut self, slot: Slot) -> &mut Transform {
        if slot.index() < self.unlinked.len() {
            &mut self.unlinked[slot.index()]
        } else {
            std::hint::cold_path();
            self.world_among_links_mut(slot)
        }
    }

    /// Valid only while the world has a link.
    #[inline(never)]
    fn world_among_links(&self, slot: Slot) -> Transform {
        let Some(parent) = self.links.parent_of(slot) else {
            return self.linked[slot.index()];
        };
        match self.links.parent_of(parent) {
            None => self.linked[parent.index()] * self.relative_of_child(slot),
            Some(_) => self.world_among_links(parent) * self.relative_of_child(slot),
        }
    }

    /// Valid only while the world has a link.
    #[inline(never)]
    fn world_among_links_mut(&mut self, slot: Slot) -> &mut Transform {
        let Some(parent) = self.links.parent_of(slot) else {
            return &mut self.linked[slot.index()];
        };
        self.finish_edit();
        let parent = self.world_among_links(parent);
        let edit = self.edit.insert(Edit {
            child: slot,
            parent,
            world: parent * self.linked[slot.index()],
        });
        &mut edit.world
    }

    /// Relative to the actor's parent or, without one, to the world.
    #[inline]
    pub fn relative(&self, slot: Slot) -> Transform {
        match self.unlinked.get(slot.index()) {
            Some(transform) => *transform,
            None => self.relative_of_child(slot),
        }
    }

    #[inline(always)]
    fn relative_of_child(&self, slot: Slot) -> Transform {
        match &self.edit {
            Some(edit) if edit.child == slot => self.relative_after(edit),
            _ => self.linked[slot.index()],
        }
    }

    #[inline(never)]
    fn relative_after(&self, edit: &Edit) -> Transform {
        self.linked[edit.child.index()].moved_to(edit.world, edit.parent)
    }

    #[inline]
    pub fn set_relative(&mut self, slot: Slot, transform: Transform) {
        self.finish_edit();
        self.rows_mut()[slot.index()] = transform;
    }

    #[inline]
    fn finish_edit(&mut self) {
        if let Some(edit) = &self.edit {
            self.linked[edit.child.index()] = self.relative_after(edit);
            self.edit = None;
        }
    }

    /// As [`Links::set`]. The stored transform stays, so the child is likely to move.
    pub(super) fn set_link(&mut self, child: Slot, link: Option<Link>) {
        self.finish_edit();
        let was_empty = self.links.is_empty();
        self.links.set(child, link);
        if self.links.is_empty() != was_empty {
            std::mem::swap(&mut self.unlinked, &mut self.linked);
        }
    }

    /// Puts the world transform into the row of each child among `slots`, for other threads to
    /// change. Until [`collapse`](Self::collapse), nothing else may use the table.
    #[cfg(feature = "engine")]
    pub fn expand(&mut self, slots: impl Iterator<Item = Slot>) -> Vec<Expanded> {
        self.finish_edit();
        let children = slots.filter(|&slot| self.links.parent_of(slot).is_some());
        let expanded: Vec<_> = children
            .map(|child| Expanded {
                child,
                relative: self.linked[child.index()],
                world: self.world_among_links(child),
            })
            .collect();
        for it in &expanded {
            self.linked[it.child.index()] = it.world;
        }
        expanded
    }

    /// Makes the rows relative again. A child whose row was changed keeps that world transform, and
    /// the others follow their parents.
    #[cfg(feature = "engine")]
    pub fn collapse(&mut self, expanded: Vec<Expanded>) {
        let mut changed = Vec::new();
        for it in expanded {
            let world = std::mem::replace(&mut self.linked[it.child.index()], it.relative);
            if !world.is_same_as(&it.world) {
                changed.push((self.links.ancestors_of(it.child).count(), it.child, world));
            }
        }
        changed.sort_by_key(|&(depth, ..)| depth);
        for (_, child, world) in changed {
            *self.world_among_links_mut(child) = world;
        }
    }
}
