//! Attachment, as a naive tree. An actor knows only its parent and its relative pose. Its children
//! and its place in the world are worked out anew for each question.

use super::counts::Case;
use super::value::Progress;
use super::{Model, Verdict};
use crate::log::{Action, Entry, Hook, Outcome, Pose, Reason, Sighting, Tie, Who};

#[derive(Clone, Copy)]
pub struct Link {
    pub parent: Who,
    pub ends_with_parent: bool,
    /// The actor whose `on_construction` made it.
    pub made_by: Option<Who>,
    /// Siblings are in order of rank.
    pub rank: i64,
}

/// A link that a rerun has broken.
pub struct Broken {
    child: Who,
    link: Link,
    /// If its parent was removed: the child's relative pose, and its place in the world.
    left_at: Option<(Pose, Pose)>,
}

fn turned([x, y, z]: [i32; 3], turns: u8) -> [i32; 3] {
    [[x, y, z], [z, x, y], [y, z, x]][usize::from(turns % 3)]
}

fn in_world(parent: Pose, relative: Pose) -> Pose {
    let offset = turned(relative.at, parent.turns);
    Pose {
        at: [0, 1, 2].map(|axis| parent.at[axis] + offset[axis]),
        turns: (parent.turns + relative.turns) % 3,
    }
}

fn relative_to(parent: Pose, world: Pose) -> Pose {
    let offset = [0, 1, 2].map(|axis| world.at[axis] - parent.at[axis]);
    Pose {
        at: turned(offset, 3 - parent.turns),
        turns: (3 + world.turns - parent.turns) % 3,
    }
}

impl Model {
    fn parent_of(&self, actor: Who) -> Option<Who> {
        Some(self.links.get(&actor)?.parent)
    }

    /// The actor, its parent, and so on.
    fn upwards_from(&self, actor: Who) -> impl Iterator<Item = Who> {
        std::iter::successors(Some(actor), |&it| self.parent_of(it))
    }

    pub fn children_of(&self, parent: Who) -> Vec<Who> {
        let mut children = Vec::from_iter(self.links.keys().copied());
        children.retain(|it| self.links[it].parent == parent);
        children.sort_by_key(|it| self.links[it].rank);
        children
    }

    pub fn world_pose(&self, actor: Who) -> Pose {
        in_world(self.parent_pose(actor), self.values[actor].pose)
    }

    fn parent_pose(&self, actor: Who) -> Pose {
        (self.parent_of(actor)).map_or(Pose::default(), |it| self.world_pose(it))
    }

    pub fn move_in_world(&mut self, actor: Who, to: Pose) {
        self.values[actor].pose = relative_to(self.parent_pose(actor), to);
    }

    /// Makes `child` the last child of the link's parent. Without `at` it stays where it is.
    pub fn link(&mut self, child: Who, link: Link, at: Option<Pose>) {
        let world = self.world_pose(child);
        self.ranks += 1;
        let rank = self.ranks;
        self.links.insert(child, Link { rank, ..link });
        match at {
            Some(at) => self.values[child].pose = at,
            None => self.move_in_world(child, world),
        }
    }

    fn unlink(&mut self, child: Who) -> bool {
        self.values[child].pose = self.world_pose(child);
        self.links.remove(&child).is_some()
    }

    pub fn tie(&mut self, child: Who, tie: Tie, made_by: Option<Who>) {
        let link = Link {
            parent: tie.parent,
            ends_with_parent: tie.ends_with_parent,
            made_by,
            rank: 0,
        };
        self.link(child, link, tie.at);
    }

    pub fn attach(&mut self, child: Who, tie: Tie) -> Outcome {
        if self.is_marked(child) || self.is_marked(tie.parent) {
            return Outcome::Gone;
        } else if self.upwards_from(tie.parent).any(|it| it == child) {
            self.cases.push(Case::CycleRefused);
            return Outcome::Refused;
        }
        let constructing = self.hooks.last().filter(|it| it.1 == Hook::Construction);
        self.tie(child, tie, constructing.map(|it| it.0));
        Outcome::Ok
    }

    pub fn detach(&mut self, child: Who) -> bool {
        !self.is_marked(child) && self.unlink(child)
    }

    pub fn move_actor(&mut self, actor: Who, to: Pose, is_relative: bool) -> Outcome {
        match is_relative {
            _ if self.is_marked(actor) => return Outcome::Gone,
            true => self.values[actor].pose = to,
            false => self.move_in_world(actor, to),
        }
        Outcome::Ok
    }

    pub fn spawns_attached(&mut self, tie: Tie, names_level: bool) {
        let is_refused = self.is_marked(tie.parent);
        let open = self.actions.last_mut().expect("a spawn is under way");
        open.expected = is_refused.then_some(Outcome::Refused);
        open.tie = Some(tie);
        open.level = self.values[tie.parent].level.filter(|_| !names_level);
    }

    pub fn seen(&mut self, actor: Who, seen: &Sighting) -> Verdict {
        let is_listed = |&it: &Who| {
            let value = &self.values[it];
            !self.is_marked(it) && (value.loaded || value.progress >= Progress::Constructed)
        };
        // The program cannot name an actor that is ending before its first hook.
        let has_name = |&it: &Who| !self.is_marked(it) || self.values[it].level.is_some();
        let expected = Sighting {
            parent: self.parent_of(actor).filter(has_name),
            children: self
                .children_of(actor)
                .into_iter()
                .filter(is_listed)
                .collect(),
            world: self.world_pose(actor),
            relative: self.values[actor].pose,
        };
        rule!(
            *seen == expected,
            "links and transforms are those of the naive tree, where {actor} has {expected:?}"
        );
        if self.upwards_from(actor).count() > 2 && !self.hooks.is_empty() {
            self.cases.push(Case::GrandchildSeenInHook);
        }
        Ok(())
    }

    /// Takes an actor whose last hook has returned from its tree. `rest` is the log from there on.
    pub fn release_links(&mut self, actor: Who, rest: &[Entry]) {
        let value = &self.values[actor];
        let mut ending = self.children_of(actor);
        ending.retain(|it| self.links[it].ends_with_parent && !self.is_marked(*it));
        match value.mark {
            Some(Reason::Destroyed) => {}
            Some(Reason::RemovedFromWorld) if !value.doomed => {
                ending.retain(|&it| self.values[it].level != value.level);
                // An actor that never played does not tell whether it goes with its level or with
                // the whole map. Then the next hook does.
                let is_sure = value.began.is_some()
                    || matches!(self.actions[0].action, Action::RemoveLevel(_));
                let goes_next = |it: &Who| {
                    self.has_destroyed.contains(it) && self.next_to_run(rest) == Some(*it)
                };
                if !is_sure && !ending.last().is_some_and(goes_next) {
                    ending.clear();
                }
                (self.cases).extend(ending.iter().map(|_| Case::ChildEndedInOtherLevel));
            }
            _ => ending.clear(),
        }
        self.leave_tree(actor);
        for (at, &child) in ending.iter().enumerate() {
            self.mark(child, Reason::Destroyed);
            self.values[child].ends_after = ending.get(at + 1).copied();
            self.cases.push(Case::ChildEndedWithParent);
        }
        // Each generation is a level of nesting that the log does not show.
        self.step.generations += usize::from(!ending.is_empty());
        self.step.deep |= self.step.generations > 3;
    }

    /// The actor of the next hook, other than a drop.
    fn next_to_run(&self, rest: &[Entry]) -> Option<Who> {
        let who = rest.iter().find_map(|entry| match *entry {
            Entry::Enter(who, hook) if hook != Hook::Drop => Some(who),
            _ => None,
        });
        self.actor_of(who.filter(|&it| it < self.values.len())?)
    }

    fn leave_tree(&mut self, actor: Who) {
        for child in self.children_of(actor) {
            self.unlink(child);
        }
        self.unlink(actor);
    }

    pub fn ends_in_its_turn(&mut self, child: Who) -> Verdict {
        if let Some(later) = self.values[child].ends_after.filter(|_| !self.step.deep) {
            rule!(
                self.values[later].exit.is_some() || self.is_cluster_busy(later),
                "children end last attached first, so {later} goes before {child}"
            );
            self.cases.push(Case::SiblingsEndedInOrder);
        }
        Ok(())
    }

    /// Detaches the travellers whose parents stay behind, and returns all travellers.
    pub fn set_out(&mut self) -> Vec<Who> {
        let travels = |&actor: &Who| {
            let mut finished = self
                .upwards_from(actor)
                .take_while(|&it| self.is_finished(it));
            finished.any(|it| self.values[it].keeps)
        };
        let travellers = Vec::from_iter(self.living.iter().copied().filter(travels));
        for &actor in &travellers {
            match self.parent_of(actor) {
                Some(parent) if travellers.contains(&parent) => {
                    self.cases.push(Case::ChildTravelled)
                }
                _ => _ = self.unlink(actor),
            }
        }
        travellers
    }

    /// Takes back the links that the constructions of `family` have made.
    pub fn undo_links_of(&mut self, family: &[Who]) {
        for (child, link) in self.links.clone() {
            if link.made_by.is_some_and(|it| family.contains(&it)) {
                self.note_broken(child, false);
                self.unlink(child);
                self.cases.push(Case::LinkTakenBack);
            }
        }
    }

    /// Notes the links of an actor that a rerun is about to remove.
    pub fn note_links_of_replaced(&mut self, actor: Who) {
        self.note_broken(actor, false);
        for child in self.children_of(actor) {
            self.note_broken(child, true);
        }
    }

    fn note_broken(&mut self, child: Who, is_left_behind: bool) {
        if let Some(&link) = self.links.get(&child) {
            let left_at = is_left_behind.then(|| (self.values[child].pose, self.world_pose(child)));
            self.step.broken.push(Broken {
                child,
                link,
                left_at,
            });
        }
    }

    /// Takes the replaced actors that have had no hook, and so have no way out, from their trees.
    pub fn remove_unseen_replaced(&mut self) {
        let replaced = self.step.restore.iter().flat_map(|it| it.replaced.keys());
        for actor in Vec::from_iter(replaced.copied()) {
            if self.values[actor].level.is_none() && !self.is_marked(actor) {
                self.leave_tree(actor);
            }
        }
    }

    /// Once all reruns are over, gives successors the children and the places of those they replace.
    pub fn mend_links(&mut self) {
        let broken = std::mem::take(&mut self.step.broken);
        if broken.is_empty() {
            return;
        }
        self.remove_unseen_replaced();
        let mut ranks = Vec::new();
        for Broken {
            child,
            link,
            left_at,
        } in broken
        {
            let successor = self.successor_of(link.parent);
            if let (Some(parent), Some((relative, world))) = (successor, left_at)
                && self.living.contains(&child)
                && self.parent_of(child).is_none()
                && !self.upwards_from(parent).any(|it| it == child)
            {
                let at = (self.world_pose(child) == world).then_some(relative);
                self.link(child, Link { parent, ..link }, at);
                self.cases.push(Case::ChildHandedOver);
            }
            let child = self.successor_of(child).unwrap_or(child);
            let parent = successor.unwrap_or(link.parent);
            if self.parent_of(child) == Some(parent) {
                ranks.push((child, link.rank, successor));
            }
        }
        // The children that only a successor has go first.
        for parent in ranks.iter().filter_map(|it| it.2) {
            for (rank, child) in (i64::MIN..).zip(self.children_of(parent)) {
                self.links.entry(child).and_modify(|it| it.rank = rank);
            }
        }
        for (child, rank, _) in ranks {
            self.links.entry(child).and_modify(|it| it.rank = rank);
        }
    }
}
