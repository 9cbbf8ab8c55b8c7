//! What becomes of links when a construction is undone and run again.
//!
//! The links that the last run made are taken back. The children that its actors leave behind go to
//! those actors' successors. Siblings end up in the order that they had, except that in
//! the editor the work of one construction has the order of its latest run.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use super::side_effects::SideEffect;
use crate::stage::Core;
use crate::stage::actor::{Link, Transform};
use crate::stage::levels::{LevelId, LevelIndex};
use crate::storage::{ActorId, Key, Slot};

/// An actor's link and its relative transform, in a form that can be kept between operations.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// Null without a link.
    parent: ActorId,
    destroy_with_parent: bool,
    attached_by: ActorId,
    relative: Transform,
}

/// What an `on_construction` has done to the link of one actor.
pub(crate) struct LinkChange {
    child: ActorId,
    /// `None` if the link came with a save or a copy, which do not say what was there before.
    before: Option<Placement>,
    after: Placement,
}

/// A link that undoing a construction has broken.
pub(super) struct BrokenLink {
    /// The level of the actor whose construction was undone.
    level: LevelId,
    child: ActorId,
    placement: Placement,
    /// Its place among its siblings, as `Links::order_of` gave it.
    order: u64,
    /// If it broke because its parent was removed: the child's world transform at that time.
    left_at: Option<Transform>,
}

impl Core {
    pub(super) fn placement_of(&self, slot: Slot) -> Placement {
        let link = self.state.actors.links().link_of(slot);
        Placement {
            parent: link.map_or(ActorId::NULL, |it| self.id_of(it.parent)),
            destroy_with_parent: link.is_some_and(|it| it.destroy_with_parent),
            attached_by: link.map_or(ActorId::NULL, |it| it.attached_by),
            relative: self.state.actors.relative_transform(slot),
        }
    }

    /// Notes that the construction of `maker` has just changed the link of `child`.
    pub(super) fn note_link_change(&mut self, maker: Slot, child: Slot, before: Option<Placement>) {
        let change = LinkChange {
            child: self.id_of(child),
            before,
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

    /// Takes back what the construction of `maker` did to a link, unless other code has changed the
    /// link since. The child gets its earlier transform too or, if it has been moved, stays where it is.
    pub(super) fn undo_link_change(&mut self, maker: Slot, change: &LinkChange) {
        let LinkChange { before, after, .. } = change;
        let Ok(child) = self.slot_of(change.child) else {
            return;
        };
        let now = self.placement_of(child);
        // The parent itself is not compared, as a rerun may have replaced it.
        if (now.parent.is_null(), now.attached_by) != (after.parent.is_null(), after.attached_by) {
            return;
        }
        self.note_broken_link(maker, child, None);
        match before {
            Some(before) => self.put_back(child, before, now.relative.is_same_as(&after.relative)),
            None => _ = self.unlink(child),
        }
    }

    /// Notes the links to and from the actors that undoing the construction of `root` is about to remove.
    pub(super) fn note_links_of_removed(&mut self, root: Slot, removed: &[Slot]) {
        for &slot in removed {
            self.note_broken_link(root, slot, None);
            for child in Vec::from_iter(self.state.actors.links().children_of(slot)) {
                self.note_broken_link(root, child, Some(self.state.actors.transform(child)));
            }
        }
    }

    /// Does nothing if `child` has no link.
    fn note_broken_link(&mut self, root: Slot, child: Slot, left_at: Option<Transform>) {
        let Some(order) = self.state.actors.links().order_of(child) else {
            return;
        };
        let broken = BrokenLink {
            level: self.state.levels.id(self.state.actors.level_of(root)),
            child: self.id_of(child),
            placement: self.placement_of(child),
            order,
            left_at,
        };
        self.state.construction.broken_links.push(broken);
    }

    /// Follows the reruns in `level`. Attaches the children that replaced actors have left behind to
    /// their successors, and puts each link that is there again back in its place among its siblings.
    pub(super) fn mend_links(&mut self, level: LevelIndex, successors: &FxHashMap<Key, Key>) {
        let follow = |actor: ActorId| successors.get(&actor.0).map_or(actor, |&key| ActorId(key));
        // For each parent: whether it is a successor, and the earlier order of its children.
        let mut orders = BTreeMap::<Slot, (bool, FxHashMap<Slot, u64>)>::new();
        for link in std::mem::take(&mut self.state.construction.broken_links) {
            if (self.state.levels.resolve(link.level)).is_some_and(|it| it != level) {
                self.state.construction.broken_links.push(link);
                continue;
            }
            let parent = follow(link.placement.parent);
            let is_successor = parent != link.placement.parent;
            if is_successor {
                self.hand_over(&link, parent);
            }
            if let (Ok(child), Ok(parent)) =
                (self.slot_of(follow(link.child)), self.slot_of(parent))
                && self.state.actors.links().parent_of(child) == Some(parent)
            {
                let (has_successor, order) = orders.entry(parent).or_default();
                *has_successor |= is_successor;
                order.insert(child, link.order);
            }
        }
        for (parent, (is_successor, earlier)) in orders {
            let links = self.state.actors.links();
            let mut children = Vec::from_iter(links.children_of(parent));
            // A child that only the successor has came with it, before any was handed over.
            children.sort_by_key(|child| match earlier.get(child) {
                Some(&order) => Some(order),
                None => links.order_of(*child).filter(|_| !is_successor),
            });
            if self.state.notes.is_on() {
                self.follow_latest_runs(parent, &mut children);
            }
            for child in children {
                self.state.actors.move_behind_siblings(child);
            }
        }
    }

    /// `children` is a new order for those of `parent`. The ones that come from the same construction
    /// trade places until they are in the order in which it has attached them, as after a load.
    fn follow_latest_runs(&self, parent: Slot, children: &mut [Slot]) {
        let links = self.state.actors.links();
        let origin_of = |child: Slot| {
            let attacher = self.slot_of(links.link_of(child)?.attached_by).ok();
            let maker = attacher.or_else(|| self.constructor_of(child));
            std::iter::successors(maker, |&it| self.constructor_of(it)).last()
        };
        let mut runs = FxHashMap::<Slot, VecDeque<Slot>>::default();
        for child in links.children_of(parent) {
            if let Some(origin) = origin_of(child) {
                runs.entry(origin).or_default().push_back(child);
            }
        }
        for place in children {
            let next = origin_of(*place).and_then(|it| runs.get_mut(&it)?.pop_front());
            *place = next.unwrap_or(*place);
        }
    }

    /// Attaches a child that a replaced actor has left behind to `successor`, unless it has got
    /// another parent. If it has been moved meanwhile, it stays where it is in the world.
    fn hand_over(&mut self, link: &BrokenLink, successor: ActorId) {
        if let (Some(left_at), Ok(child)) = (link.left_at, self.slot_of(link.child))
            && self.state.actors.links().parent_of(child).is_none()
        {
            let placement = Placement {
                parent: successor,
                ..link.placement
            };
            let is_unmoved = self.state.actors.transform(child).is_same_as(&left_at);
            self.put_back(child, &placement, is_unmoved);
        }
    }

    /// Gives an actor the link of `placement` and, if `with_transform`, its transform. If that link
    /// cannot be made any more, the actor is detached where it is.
    fn put_back(&mut self, child: Slot, placement: &Placement, with_transform: bool) {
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
        self.state.tick_masks_changed();
    }
}
