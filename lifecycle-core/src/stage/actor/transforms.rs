//! The transforms of a world's actors.
//!
//! Each actor has one stored transform: a child's is relative to its parent, and any other actor's
//! is in world space. A child's world transform is worked out on each read. So it is never stale,
//! moving a parent costs nothing extra, and the result does not depend on how the actors got there.

use super::links::{Link, Links};
use super::transform::Transform;
use crate::storage::{CheckedRows, Rows, Slot};

/// A stored transform for each slot, and the links between the actors.
#[derive(Default)]
pub(crate) struct Transforms {
    /// No direct row is a child's. In a world without links, all are direct.
    rows: Rows<Transform>,
    /// Boxed, so that the compiler sees that a call on it leaves the rest of the world alone.
    trees: Box<Trees>,
}

/// What it takes, beside the stored transforms, to read and change those of children.
#[derive(Default)]
struct Trees {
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
        &self.trees.links
    }

    /// The stored transforms.
    #[inline(always)]
    pub(super) fn rows_mut(&mut self) -> &mut [Transform] {
        self.rows.all_mut()
    }

    /// Makes room for `slots` rows in all.
    pub(super) fn reserve(&mut self, slots: usize) {
        self.rows.reserve(slots);
    }

    /// Adds rows until there are `slots`.
    pub(super) fn grow(&mut self, slots: usize) {
        self.rows.grow(slots, Transform::IDENTITY);
        self.rows.set_all_direct(self.trees.links.is_empty());
    }

    /// Prepares a loop over the slots below `end`.
    #[inline(always)]
    pub fn check_below(&self, end: Slot) -> CheckedRows<Transform> {
        self.rows.check_below(end)
    }

    /// Lets the code that follows reach the transform of an actor that has no parent without a test.
    /// That lasts until the next call, or until a link changes.
    #[inline(always)]
    pub fn expect_no_parent(&mut self, slot: Slot, checked: &CheckedRows<Transform>) {
        self.rows.set_direct(slot, checked);
    }

    /// Ends [`expect_no_parent`](Self::expect_no_parent).
    #[inline(always)]
    pub fn expect_nothing(&mut self) {
        self.rows.unset_direct();
    }

    #[inline(always)]
    pub fn world(&self, slot: Slot) -> Transform {
        match self.rows.get(slot) {
            Ok(transform) => *transform,
            Err(rows) => self.trees.world(rows, slot),
        }
    }

    #[inline(always)]
    pub fn world_mut(&mut self, slot: Slot) -> &mut Transform {
        match self.rows.get_mut(slot) {
            Ok(transform) => transform,
            Err(rows) => self.trees.world_mut(rows, slot),
        }
    }

    /// Relative to the actor's parent or, without one, to the world.
    #[inline]
    pub fn relative(&self, slot: Slot) -> Transform {
        self.trees.relative(self.rows.all(), slot)
    }

    #[inline]
    pub fn set_relative(&mut self, slot: Slot, transform: Transform) {
        self.trees.finish_edit(self.rows.all_mut());
        self.rows.all_mut()[slot.index()] = transform;
    }

    /// As [`Links::set`]. The stored transform stays, so the child is likely to move.
    pub(super) fn set_link(&mut self, child: Slot, link: Option<Link>) {
        self.trees.finish_edit(self.rows.all_mut());
        self.trees.links.set(child, link);
        self.rows.set_all_direct(self.trees.links.is_empty());
    }

    /// Puts the world transform into the row of each child among `slots`, for other threads to
    /// change. Until [`collapse`](Self::collapse), nothing else may use the table.
    #[cfg(feature = "engine")]
    pub fn expand(&mut self, slots: impl Iterator<Item = Slot>) -> Vec<Expanded> {
        self.trees.finish_edit(self.rows.all_mut());
        let children = slots.filter(|&slot| self.links().parent_of(slot).is_some());
        let expanded: Vec<_> = children
            .map(|child| Expanded {
                child,
                relative: self.relative(child),
                world: self.world(child),
            })
            .collect();
        for it in &expanded {
            self.rows_mut()[it.child.index()] = it.world;
        }
        expanded
    }

    /// Makes the rows relative again. A child whose row was changed keeps that world transform, and
    /// the others follow their parents.
    #[cfg(feature = "engine")]
    pub fn collapse(&mut self, expanded: Vec<Expanded>) {
        let mut changed = Vec::new();
        for it in expanded {
            let world = std::mem::replace(&mut self.rows_mut()[it.child.index()], it.relative);
            if !world.is_same_as(&it.world) {
                changed.push((self.links().ancestors_of(it.child).count(), it.child, world));
            }
        }
        changed.sort_by_key(|&(depth, ..)| depth);
        for (_, child, world) in changed {
            *self.world_mut(child) = world;
        }
    }
}

impl Trees {
    #[inline(never)]
    fn world(&self, rows: &[Transform], slot: Slot) -> Transform {
        let Some(parent) = self.links.parent_of(slot) else {
            return rows[slot.index()];
        };
        match self.links.parent_of(parent) {
            None => rows[parent.index()] * self.relative(rows, slot),
            Some(_) => self.world(rows, parent) * self.relative(rows, slot),
        }
    }

    #[inline(never)]
    fn world_mut<'a>(&'a mut self, rows: &'a mut [Transform], slot: Slot) -> &'a mut Transform {
        match self.links.parent_of(slot) {
            None => &mut rows[slot.index()],
            Some(parent) => self.start_edit(rows, slot, parent),
        }
    }

    #[inline(never)]
    fn start_edit(&mut self, rows: &mut [Transform], child: Slot, parent: Slot) -> &mut Transform {
        self.finish_edit(rows);
        let parent = self.world(rows, parent);
        let edit = self.edit.insert(Edit {
            child,
            parent,
            world: parent * rows[child.index()],
        });
        &mut edit.world
    }

    #[inline]
    fn finish_edit(&mut self, rows: &mut [Transform]) {
        if let Some(edit) = &self.edit {
            rows[edit.child.index()] = edit.relative(rows);
            self.edit = None;
        }
    }

    #[inline(always)]
    fn relative(&self, rows: &[Transform], slot: Slot) -> Transform {
        match &self.edit {
            Some(edit) if edit.child == slot => edit.relative(rows),
            _ => rows[slot.index()],
        }
    }
}

impl Edit {
    /// What the child's stored transform has to become.
    #[inline(never)]
    fn relative(&self, rows: &[Transform]) -> Transform {
        rows[self.child.index()].moved_to(self.world, self.parent)
    }
}
