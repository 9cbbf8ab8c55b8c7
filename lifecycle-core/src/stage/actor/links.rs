//! Which actor is attached to which.

use rustc_hash::FxHashMap;

use crate::stage::AttachError;
use crate::storage::{ActorId, LANES, Slot, SlotRun, grow_column};

/// How many links may lie between an actor and the root of its tree. Reading a transform follows
/// them all, so this bounds its time and its stack.
pub(crate) const MAX_DEPTH: usize = 256;

/// What ties a child to its parent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Link {
    pub parent: Slot,
    pub destroy_with_parent: bool,
    /// The actor whose `on_construction` made the link, or null. It is null too for a link from a
    /// builder, which comes and goes with the child itself.
    pub attached_by: ActorId,
}

/// The trees of attached actors. An actor leaves its tree at the end of its way out, so every slot
/// in here is valid.
#[derive(Default)]
pub(crate) struct Links {
    /// The parent of each slot, or [`Slot::NONE`]. It is apart from `nodes`, as it is all that
    /// reading a transform needs. Both end at the last block in which an actor has had a link.
    parents: Vec<Slot>,
    nodes: Vec<Node>,
    /// For each of those blocks, a bit for each actor that has a parent.
    children: Vec<u64>,
    /// How many actors have a parent.
    count: usize,
    /// How many links have ever been made.
    made: u64,
    /// The `attached_by` of each child for which that is not null.
    attached_by: FxHashMap<Slot, ActorId>,
}

/// An actor's neighbours in its tree, or [`Slot::NONE`] for those that it lacks. The children of
/// one parent form a ring, in order of attaching.
#[derive(Clone, Copy)]
struct Node {
    first_child: Slot,
    previous: Slot,
    next: Slot,
    destroy_with_parent: bool,
    order: u64,
}

impl Node {
    const ALONE: Self = Self {
        first_child: Slot::NONE,
        previous: Slot::NONE,
        next: Slot::NONE,
        destroy_with_parent: false,
        order: 0,
    };
}

#[inline(always)]
fn some(slot: Slot) -> Option<Slot> {
    (slot != Slot::NONE).then_some(slot)
}

impl Links {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    pub fn parent_of(&self, slot: Slot) -> Option<Slot> {
        some(*self.parents.get(slot.index())?)
    }

    /// Whether any actor in the blocks of `run` has a parent.
    #[inline]
    pub fn has_child_in(&self, run: SlotRun) -> bool {
        let mut blocks = (self.children.iter().skip(run.block.index())).take(1 + run.more as usize);
        !self.is_empty() && blocks.any(|&children| children != 0)
    }

    /// A number that is higher for each link that is made. `None` without a link.
    pub fn order_of(&self, child: Slot) -> Option<u64> {
        self.parent_of(child)
            .map(|_| self.nodes[child.index()].order)
    }

    pub fn link_of(&self, slot: Slot) -> Option<Link> {
        Some(Link {
            parent: self.parent_of(slot)?,
            destroy_with_parent: self.nodes[slot.index()].destroy_with_parent,
            attached_by: self.attached_by.get(&slot).copied().unwrap_or_default(),
        })
    }

    /// In order of attaching, with those that are unfinished or ending.
    pub fn children_of(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let first = self.nodes.get(slot.index()).map(|it| it.first_child);
        let first = first.and_then(some);
        std::iter::successors(first, move |child| {
            Some(self.nodes[child.index()].next).filter(|&next| Some(next) != first)
        })
    }

    /// Its parent, that one's parent, and so on.
    pub fn ancestors_of(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        std::iter::successors(self.parent_of(slot), |&it| self.parent_of(it))
    }

    /// How many links lead down to the deepest actor below `slot`.
    fn height_of(&self, slot: Slot) -> usize {
        let mut generation: Vec<_> = self.children_of(slot).collect();
        let mut height = 0;
        while !generation.is_empty() {
            height += 1;
            let children = generation.iter().flat_map(|&it| self.children_of(it));
            generation = children.collect();
        }
        height
    }

    /// Checks that `child`, with all that is attached to it, may go below `parent`. `None` stands
    /// for an actor that is about to be spawned.
    pub fn check(&self, child: Option<Slot>, parent: Slot) -> Result<(), AttachError> {
        let mut depth = 0;
        for above in std::iter::once(parent).chain(self.ancestors_of(parent)) {
            if Some(above) == child {
                return Err(AttachError::Cycle);
            }
            depth += 1;
        }
        match depth + child.map_or(0, |it| self.height_of(it)) {
            ..=MAX_DEPTH => Ok(()),
            _ => Err(AttachError::TooDeep),
        }
    }

    /// Replaces the link of `child`. A new one must have passed [`check`](Self::check), and puts
    /// the child last among its siblings.
    pub(super) fn set(&mut self, child: Slot, link: Option<Link>) {
        if let Some(parent) = self.parent_of(child) {
            self.remove(child, parent);
        }
        if let Some(link) = link {
            self.append(child, link);
        }
    }

    fn append(&mut self, child: Slot, link: Link) {
        let blocks = child.max(link.parent).block().index() + 1;
        grow_column(&mut self.parents, blocks * LANES, Slot::NONE);
        grow_column(&mut self.nodes, blocks * LANES, Node::ALONE);
        grow_column(&mut self.children, blocks, 0);
        let (previous, next) = match some(self.node(link.parent).first_child) {
            Some(first) => (self.node(first).previous, first),
            None => (child, child),
        };
        self.node(link.parent).first_child = next;
        self.node(previous).next = child;
        self.node(next).previous = child;
        *self.node(child) = Node {
            first_child: self.node(child).first_child,
            previous,
            next,
            destroy_with_parent: link.destroy_with_parent,
            order: self.made,
        };
        self.parents[child.index()] = link.parent;
        self.children[child.block().index()] |= child.bit();
        if !link.attached_by.is_null() {
            self.attached_by.insert(child, link.attached_by);
        }
        self.count += 1;
        self.made += 1;
    }

    fn remove(&mut self, child: Slot, parent: Slot) {
        let node = *self.node(child);
        self.node(node.previous).next = node.next;
        self.node(node.next).previous = node.previous;
        if self.node(parent).first_child == child {
            let is_only_child = node.next == child;
            self.node(parent).first_child = if is_only_child { Slot::NONE } else { node.next };
        }
        *self.node(child) = Node {
            first_child: node.first_child,
            ..Node::ALONE
        };
        self.parents[child.index()] = Slot::NONE;
        self.children[child.block().index()] &= !child.bit();
        self.attached_by.remove(&child);
        self.count -= 1;
    }

    fn node(&mut self, slot: Slot) -> &mut Node {
        &mut self.nodes[slot.index()]
    }
}
