//! Saves and copies: what they hold, and that a load brings exactly that back.
//!
//! Every value carries its number in a property, so what a load makes can say whose it has got.

use std::collections::BTreeMap;

use super::counts::Case;
use super::links::Link;
use super::value::{Constructed, Progress};
use super::{Model, Verdict};
use crate::log::{
    Action, Census, Class, Level, Millis, Outcome, Portrait, Pose, Purpose, Type, Who,
};

/// The actors, components and objects of a save or a copy, as they were when it was taken.
pub type Snapshot = BTreeMap<Who, Original>;

#[derive(Clone)]
pub struct Original {
    of_type: Type,
    pub name: String,
    parts: Vec<Who>,
    constructed: Constructed,
    added_in_register: bool,
    constructed_by: Option<Who>,
    owned_by: Option<Who>,
    peer: Option<Who>,
    holds: Option<Who>,
    life_left: Option<Millis>,
    link: Option<Link>,
    /// Relative to its parent, and in the world.
    poses: (Pose, Pose),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Save,
    LevelCopy,
    ActorCopy,
}

/// A snapshot on its way into the world, or into a file.
pub struct Restore {
    pub route: Route,
    pub snapshot: Snapshot,
    /// The new value for each original that has one so far.
    pub copies: BTreeMap<Who, Who>,
    /// Whether the model has given the copies their state.
    is_applied: bool,
    /// Each actor that a rerun has removed, and the name of its successor.
    pub replaced: BTreeMap<Who, Replaced>,
}

pub struct Replaced {
    /// The actor whose construction was rerun.
    pub root: Who,
    pub successor: Option<String>,
}

impl Model {
    pub fn is_finished(&self, actor: Who) -> bool {
        self.living.contains(&actor) && self.values[actor].progress >= Progress::Constructed
    }

    fn is_in(&self, level: Level) -> bool {
        self.census
            .as_ref()
            .is_some_and(|it| it.levels.contains(&level))
    }

    fn finished_in(&self, level: Option<Level>) -> impl Iterator<Item = Who> {
        let is_here = move |&it: &Who| self.values[it].level == level && self.is_finished(it);
        self.living.iter().copied().filter(is_here)
    }

    fn is_saved(&self, actor: Who) -> bool {
        self.is_finished(actor) && self.respawner_of(actor).is_none()
    }

    /// The actors that a save of `level` holds. A child of a construction goes with its parent.
    fn saved_in(&mut self, level: Level) -> Vec<Who> {
        let here: Vec<_> = self.finished_in(Some(level)).collect();
        let mut saved = Vec::new();
        for &actor in &here {
            let parent = self.values[actor].constructed_by;
            if !self.is_saved(actor) {
                self.cases.push(Case::RespawnedLeftOut);
            } else if parent.is_none_or(|it| saved.contains(&it) || !here.contains(&it)) {
                saved.push(actor);
            }
        }
        saved
    }

    /// Takes `actors` with their components, and the objects that those hold.
    fn snapshot(&self, actors: Vec<Who>) -> Snapshot {
        let alive = |actor: Option<Who>| actor.filter(|it| self.living.contains(it));
        let mut open = actors;
        let mut snapshot = Snapshot::new();
        while let Some(who) = open.pop() {
            let value = &self.values[who];
            let is_respawned_by_holder = |peer| {
                self.respawner_of(peer)
                    .is_some_and(|it| self.actor_of(who) == Some(it))
            };
            let original = Original {
                of_type: value.of_type,
                name: value.name.clone(),
                parts: value.parts.clone(),
                constructed: value.constructed,
                added_in_register: value.added_in_register,
                constructed_by: value.constructed_by,
                owned_by: alive(value.owned_by),
                peer: alive(value.peer).filter(|&it| !is_respawned_by_holder(it)),
                holds: value.holds,
                life_left: value.expires.map(|(due, _)| due.saturating_sub(self.now())),
                link: self.links.get(&who).copied(),
                poses: (value.pose, self.world_pose(who)),
            };
            if snapshot.insert(who, original).is_none() {
                open.extend(value.parts.iter().chain(&value.holds));
            }
        }
        snapshot
    }

    fn expect(&mut self, route: Route, snapshot: Snapshot) {
        self.step.restore = Some(Restore {
            route,
            snapshot,
            copies: BTreeMap::new(),
            is_applied: false,
            replaced: BTreeMap::new(),
        });
    }

    pub fn expect_save(&mut self, level: Level) -> Option<Outcome> {
        if !self.is_in(level) {
            return Some(Outcome::Refused);
        }
        let actors = self.saved_in(level);
        let snapshot = self.snapshot(actors);
        let is_elsewhere = |it: Who| self.is_saved(it) && self.values[it].level != Some(level);
        if snapshot.values().filter_map(|it| it.peer).any(is_elsewhere) {
            self.cases.push(Case::SaveRefusedForOtherLevel);
            return Some(Outcome::Refused);
        }
        self.expect(Route::Save, snapshot);
        Some(Outcome::Ok)
    }

    pub fn expect_load(&mut self, save: usize) {
        self.expect(Route::Save, self.saves[save].clone());
        self.cases.push(match save < self.older_saves {
            true => Case::SaveLoadedInOtherWorld,
            false => Case::SaveLoadedInSameWorld,
        });
    }

    pub fn expect_level_copy(&mut self, level: Level) -> Option<Outcome> {
        if !self.is_in(level) {
            return Some(Outcome::Refused);
        }
        let actors = self.saved_in(level);
        self.expect(Route::LevelCopy, self.snapshot(actors));
        Some(Outcome::Ok)
    }

    /// A copy of an actor takes along what its construction has spawned in its level, and its
    /// children that a save would hold. So does the copy of each of those.
    pub fn expect_copy(&mut self, actor: Who) -> Option<Outcome> {
        if self.is_marked(actor) {
            return Some(Outcome::Gone);
        } else if !self.is_finished(actor) {
            return Some(Outcome::Refused);
        }
        let mut copied = self.with_constructed(actor);
        let mut next = 0;
        while let Some(&parent) = copied.get(next) {
            next += 1;
            for child in self.children_of(parent) {
                let maker = self.values[child].constructed_by;
                if self.is_saved(child)
                    && !copied.contains(&child)
                    && maker.is_none_or(|it| !copied.contains(&it))
                {
                    let mut family = self.with_constructed(child);
                    family.retain(|it| !copied.contains(it));
                    copied.extend(family);
                    self.cases.push(Case::ChildDuplicated);
                }
            }
        }
        self.expect(Route::ActorCopy, self.snapshot(copied));
        None
    }

    fn with_constructed(&self, actor: Who) -> Vec<Who> {
        let mut family = vec![actor];
        for other in self.finished_in(self.values[actor].level) {
            let parent = self.values[other].constructed_by;
            if self.is_saved(other) && parent.is_some_and(|it| family.contains(&it)) {
                family.push(other);
            }
        }
        family
    }

    pub fn is_copying(&self) -> bool {
        let restore = self.step.restore.as_ref();
        restore.is_some_and(|it| it.route != Route::Save)
    }

    pub fn post_duplicate(&mut self, who: Who) -> Verdict {
        let value = &self.values[who];
        rule!(
            self.is_copying() && !value.duplicated,
            "post_duplicate runs once, on a copy"
        );
        rule!(
            self.step.restore.iter().all(|it| it.copies.is_empty()),
            "every post_duplicate comes before any post_load"
        );
        rule!(
            value.parts.iter().all(|&it| self.values[it].duplicated),
            "components have post_duplicate before their actor"
        );
        let value = &mut self.values[who];
        (value.duplicated, value.adopted) = (true, true);
        Ok(())
    }

    pub fn restored(&mut self, who: Who, source: Who) -> Verdict {
        let restore = self.step.restore.as_mut();
        let restore = restore.ok_or("only a save or a copy restores values")?;
        let original = restore.snapshot.get(&source);
        rule!(
            original.is_some_and(|it| it.of_type == self.values[who].of_type),
            "{source} does not belong in this save or copy"
        );
        let is_object = |&it: &Who| self.values[it].class == Class::Object;
        rule!(
            !is_object(&who) || restore.copies.values().all(is_object),
            "objects have post_load before actors"
        );
        rule!(
            restore.copies.insert(source, who).is_none() && !restore.is_applied,
            "{source} is restored once, before anything is registered"
        );
        self.values[who].restored_in = Some(self.steps);
        Ok(())
    }

    /// Gives each new value the state of its original, once all have had `post_load`.
    pub fn apply_restore(&mut self) -> Verdict {
        let now = self.now();
        let Some(restore) = self.step.restore.as_mut().filter(|it| !it.is_applied) else {
            return Ok(());
        };
        restore.is_applied = true;
        let (route, copies) = (restore.route, &restore.copies);
        let lost = restore.snapshot.keys().find(|it| !copies.contains_key(it));
        rule!(lost.is_none(), "a save or a copy has lost {lost:?}");
        let mut links = Vec::new();
        for (source, original) in &restore.snapshot {
            let mut follow = |target: Option<Who>| {
                let (case, target) = match (route, copies.get(&target?).copied()) {
                    (Route::Save, copy) => (Case::SavedReference, copy?),
                    (_, Some(copy)) => (Case::ReferenceIntoCopy, copy),
                    (_, None) => (Case::ReferenceOutOfCopy, target?),
                };
                self.cases.push(case);
                Some(target)
            };
            let value = &mut self.values[copies[source]];
            value.peer = follow(original.peer);
            value.owned_by = follow(original.owned_by);
            value.holds = original.holds.map(|it| copies[&it]);
            value.constructed = original.constructed;
            value.added_in_register = original.added_in_register;
            value.has_saved_life = route == Route::Save && original.life_left.is_some();
            value.constructed_by = original
                .constructed_by
                .and_then(|it| copies.get(&it).copied())
                .filter(|&it| it < copies[source]);
            let (copy, (relative, world)) = (copies[source], original.poses);
            value.pose = world;
            if let Some(mut link) = original.link {
                link.made_by = link.made_by.and_then(|it| copies.get(&it).copied());
                // A duplicate keeps a parent that was not copied, and comes last among its children.
                match copies.get(&link.parent) {
                    Some(&parent) => {
                        links.push((link.rank, copy, Link { parent, ..link }, relative))
                    }
                    None if route == Route::ActorCopy => {
                        links.push((i64::MAX, copy, link, relative))
                    }
                    None => self.cases.push(Case::SavedDetached),
                }
            }
            value.expires = original.life_left.map(|left| (now + left, self.frame));
            value.beside_original = route == Route::ActorCopy;
            rule!(
                original.parts.iter().map(|it| &copies[it]).eq(&value.parts),
                "the components of {source} keep their actor and their order"
            );
            if value.expires.is_some() {
                self.cases.push(Case::LifeSpanRestored);
            }
            match value.class {
                Class::Actor if route == Route::Save && self.purpose == Purpose::Game => {
                    value.progress = Progress::Constructed;
                    self.cases.push(Case::ConstructionSkipped);
                }
                Class::Component if !value.declared => self.cases.push(Case::ComponentRestored),
                Class::Object => {
                    self.objects.insert(copies[source]);
                    self.cases.push(Case::ObjectRestored);
                }
                _ => {}
            }
        }
        links.sort_by_key(|&(rank, copy, ..)| (rank, copy));
        for (_, copy, link, relative) in links {
            if self.children_of(link.parent).last() > Some(&copy) {
                self.cases.push(Case::NewerSiblingRestoredFirst);
            }
            self.link(copy, link, Some(relative));
            self.cases.push(Case::LinkRestored);
        }
        Ok(())
    }

    pub fn settle_restore(&mut self, action: Action, outcome: Outcome) -> Verdict {
        if let Action::Save(_) = action {
            self.step.save_panicked = outcome == Outcome::Panicked;
            let taken = self.step.restore.take().filter(|_| outcome == Outcome::Ok);
            self.saves.extend(taken.map(|it| it.snapshot));
            return Ok(());
        }
        if outcome == Outcome::Ok {
            self.apply_restore()?;
        }
        let Some(restore) = &self.step.restore else {
            return Ok(());
        };
        if !restore.is_applied {
            let may_be_half_out = matches!(action, Action::Duplicate(actor)
                if self.values[actor].level.is_some_and(|it| !self.is_in(it)));
            rule!(
                self.step.panics > 0 || may_be_half_out,
                "nothing keeps this load or copy from succeeding"
            );
            return Ok(());
        }
        for (source, copy) in &restore.copies {
            let value = &self.values[*copy];
            let has_come = value.level.is_some() || restore.replaced.contains_key(copy);
            rule!(
                value.class != Class::Actor || has_come,
                "{copy}, made from {source}, never came in"
            );
            if action == Action::Duplicate(*source) && outcome != Outcome::Unwound {
                rule!(
                    (outcome == Outcome::Gone) == self.is_marked(*copy) || self.step.deep,
                    "duplicate fails if, and only if, the copy is destroyed"
                );
            }
        }
        Ok(())
    }

    /// The world has the actors, components and references that the model has, and no others.
    pub fn portraits_agree(&self, census: &Census) -> Verdict {
        let alive = |actor: Option<Who>| actor.filter(|it| self.living.contains(it));
        let actors = self.living.iter().filter(|&&it| self.is_finished(it));
        let parts = actors.clone().flat_map(|&it| &self.values[it].parts);
        let portrait = |&who: &Who| {
            let value = &self.values[who];
            Portrait {
                who,
                owner: alive(value.owner.or(value.owned_by)),
                peer: alive(value.peer),
                holds: value.holds.filter(|it| self.objects.contains(it)),
            }
        };
        let mut expected: Vec<_> = actors
            .chain(parts)
            .chain(&self.objects)
            .map(portrait)
            .collect();
        expected.sort_by_key(|it| it.who);
        let seen = &census.portraits;
        let differs = (0..=seen.len()).find(|&at| seen.get(at) != expected.get(at));
        differs.map_or(Ok(()), |at| {
            Err(format!(
                "the world agrees with the model, but has {:?} for {:?}",
                seen.get(at),
                expected.get(at)
            ))
        })
    }
}
