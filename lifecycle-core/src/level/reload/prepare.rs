//! The part of a reload that can fail. It changes nothing that the world can see.

use std::collections::HashSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::baseline::{Baseline, dead_key};
use super::matching::actors_and_objects;
use super::plan::{Fate, Plan, Version};
use crate::level::expansion::Expansion;
use crate::level::load::{Described, Load, Role};
use crate::level::property::PropertyHolder;
use crate::reflect::{LoadError, Target};
use crate::stage::{Attach, Core, LevelIndex, NameError, Transform};
use crate::storage::{ActorId, Key};

/// A reload of one baseline that can no longer fail.
pub(super) struct Prepared {
    /// It holds the new actors, which are hidden and have no names yet.
    pub load: Load,
    pub made: Vec<MadeActor>,
    /// In the order in which they are to end.
    pub removed: Vec<ActorId>,
    pub changes: Vec<Change>,
    /// Members that may have another link now, each with the root of its instance and whether that
    /// need not list it, as it ends with its parent or is removed.
    pub members: Vec<(ActorId, ActorId, bool)>,
}

pub(super) struct MadeActor {
    pub actor: ActorId,
    /// As its entry has it.
    pub name: Option<String>,
    /// That of its instance.
    pub root: Option<ActorId>,
    /// Where it belongs in the world, if play has destroyed its parent.
    pub place: Option<Transform>,
}

/// A living actor or object, with what the old and the new files make of it.
pub(super) struct Change {
    pub holder: PropertyHolder,
    /// `None` if the old entry does not load.
    pub old: Option<Described>,
    pub new: Described,
}

impl Change {
    pub fn condemn(self, core: &mut Core) {
        self.old
            .into_iter()
            .chain([self.new])
            .for_each(|it| it.condemn(core));
    }
}

impl Prepared {
    /// Gives the reload up.
    pub fn take_back(mut self, core: &mut Core) {
        self.load.take_back(core);
        self.changes.into_iter().for_each(|it| it.condemn(core));
    }
}

fn target(version: &Version<'_>, item: usize, key: Key) -> Option<Target> {
    version.classes[item].map(|class| Target { key, class })
}

impl Core {
    /// `old` is the expansion of `baseline`.
    pub(super) fn prepare_reload(
        &mut self,
        level: LevelIndex,
        baseline: &Baseline,
        old: &Arc<Expansion>,
        new: &Arc<Expansion>,
    ) -> Result<Prepared, LoadError> {
        let plan = Plan::new(self, level, baseline, old, new);
        let is_changed = plan.find_changed();
        let removed = self.with_dependants(&plan);
        let source = self.source_of(self.state.levels.id(level));
        let placement = source
            .filter(|_| baseline.root.is_none())
            .map(|it| it.transform);
        let placement = placement.unwrap_or(Transform::IDENTITY);
        let tombstones = self.new_tombstones();
        let start_load = |core: &mut Self, expansion, roles| {
            Load::for_reload(core, expansion, level, baseline.root, roles, tombstones)
                .placed_at(placement)
        };

        let roles = (plan.fates.iter().enumerate()).map(|(item, fate)| match *fate {
            Fate::Made | Fate::Remade => Role::Make,
            Fate::Stays(key) | Fate::Gone(key) => match is_changed[item] {
                true => Role::Describe(target(&plan.new, item, key)),
                false => Role::Skip(target(&plan.new, item, key)),
            },
        });
        let mut load = start_load(self, new, roles.collect());
        check_links(&plan.new, &mut load);
        self.check_names(level, &plan, &removed, &mut load);
        load.advance(self, usize::MAX);
        let described = load.take_described(self);
        if let Err(error) = load.take_problems(self) {
            described.into_values().for_each(|it| it.condemn(self));
            load.take_back(self);
            return Err(error);
        }

        let keys = load.keys();
        let is_compared =
            |item| is_changed[item] && plan.living(item).is_some() && !plan.new.is_stub(item);
        let roles = (plan.successors.iter().enumerate()).map(|(item, &successor)| {
            let remade = successor.filter(|&it| plan.fates[it] == Fate::Remade);
            let target = target(
                &plan.old,
                item,
                remade.map_or(plan.old_keys[item], |it| keys[it]),
            );
            match successor.is_some_and(is_compared) {
                true => Role::Describe(target),
                false => Role::Skip(target),
            }
        });
        let mut old_load = start_load(self, old, roles.collect());
        old_load.advance(self, usize::MAX);
        let mut old_described = old_load.take_described(self);
        old_load.take_back(self);

        let mut changes = Vec::new();
        for (item, new) in described {
            match plan.partners[item].filter(|_| is_compared(item)) {
                Some(partner) => changes.push(Change {
                    holder: match plan.new.is_actor(item) {
                        true => PropertyHolder::Actor(ActorId(keys[item])),
                        false => PropertyHolder::Object(keys[item]),
                    },
                    old: old_described.remove(&partner),
                    new,
                }),
                None => new.condemn(self),
            }
        }
        let actors = || actors_and_objects(new).filter(|&it| plan.new.is_actor(it));
        let made = actors()
            .filter(|&it| plan.fates[it] == Fate::Made)
            .map(|item| MadeActor {
                actor: ActorId(keys[item]),
                name: new.layer_of(item).name().map(str::to_owned),
                root: plan.new.root_of(item).map(|it| ActorId(keys[it])),
                place: self.place_of_orphan(&plan, item, &keys, placement),
            });
        let members = actors().filter(|&it| is_changed[it]).filter_map(|item| {
            let own = &new.layer_of(item).entry.attributes;
            let root = ActorId(keys[plan.new.root_of(item)?]);
            Some((
                ActorId(keys[item]),
                root,
                own.parent.is_none() || own.destroy_with_parent,
            ))
        });
        let is_removed = FxHashSet::from_iter(&removed);
        let former_members = actors_and_objects(old).filter_map(|item| {
            let member = Some(ActorId(plan.old_keys[item])).filter(|it| is_removed.contains(it))?;
            Some((
                member,
                ActorId(plan.old_keys[plan.old.root_of(item)?]),
                true,
            ))
        });
        let members = members.chain(former_members).collect();
        Ok(Prepared {
            made: made.collect(),
            members,
            removed,
            changes,
            load,
        })
    }

    /// Finds the mistakes that a load of `expansion` would, without making an actor.
    pub(in crate::level) fn check_with_specimens(
        &mut self,
        expansion: &Arc<Expansion>,
    ) -> Result<(), LoadError> {
        let version = Version::new(self, expansion);
        let tombstones = self.new_tombstones();
        let roles = (0..expansion.len()).map(|item| match item < expansion.archetype_count() {
            true => Role::Make,
            false => Role::Describe(target(&version, item, dead_key(tombstones, item))),
        });
        let level = self.state.levels.persistent();
        let mut load = Load::for_reload(self, expansion, level, None, roles.collect(), tombstones);
        check_links(&version, &mut load);
        load.advance(self, usize::MAX);
        (load.take_described(self).into_values()).for_each(|it| it.condemn(self));
        load.take_back(self);
        load.take_problems(self)
    }

    /// The living actors that the plan removes, with what they have constructed and what play has
    /// attached to end with them. Each comes before the one that it depends on.
    fn with_dependants(&self, plan: &Plan<'_>) -> Vec<ActorId> {
        let removed = plan.removed_actors().filter_map(|it| self.slot_of(it).ok());
        let mut open: Vec<_> = removed.collect();
        if open.is_empty() {
            return Vec::new();
        }
        let staying = (0..plan.fates.len()).filter(|&it| plan.new.is_actor(it));
        let staying = staying.filter_map(|it| self.arena().resolve(plan.living(it)?));
        let mut is_settled = FxHashSet::from_iter(staying);
        let links = self.state.actors.links();
        let mut all = Vec::new();
        open.reverse();
        while let Some(slot) = open.pop() {
            if is_settled.insert(slot) {
                all.push(self.id_of(slot));
                let is_bound = |&child: &_| {
                    links
                        .link_of(child)
                        .is_some_and(|it| it.destroy_with_parent)
                };
                open.extend(links.children_of(slot).filter(is_bound));
                open.extend(&self.with_constructed(slot)[1..]);
            }
        }
        all.reverse();
        all
    }

    /// Refuses each new actor whose name will not be free.
    fn check_names(
        &self,
        level: LevelIndex,
        plan: &Plan<'_>,
        removed: &[ActorId],
        load: &mut Load,
    ) {
        let removed = FxHashSet::from_iter(removed);
        let mut claimed = HashSet::new();
        for item in actors_and_objects(plan.new.expansion) {
            if plan.fates[item] == Fate::Made
                && plan.new.is_actor(item)
                && let Some(name) = plan.new.name_of(self, item, &|it| plan.living(it))
            {
                let holder = self.state.level(level).find(&name);
                if holder.is_some_and(|it| !removed.contains(&self.id_of(it))) {
                    let message = format_args!(
                        "another actor of the running level is called `{name}`; give this one another name"
                    );
                    load.refuse(item, message);
                } else if let Some(name) = claimed.replace(name) {
                    load.refuse(item, NameError::Taken(name));
                }
            }
        }
    }

    /// Where the files put a new actor whose parent is gone. `None` for any other.
    fn place_of_orphan(
        &self,
        plan: &Plan<'_>,
        item: usize,
        keys: &[Key],
        placement: Transform,
    ) -> Option<Transform> {
        let own = |item| {
            plan.new
                .expansion
                .layer_of(item)
                .entry
                .attributes
                .transform
                .0
        };
        let mut place = own(item);
        let mut parent = plan.new.parent_of(item)?;
        if !matches!(plan.fates[parent], Fate::Gone(_)) {
            return None;
        }
        loop {
            if let Some(slot) = self.arena().resolve(keys[parent]) {
                return Some(self.state.actors.transform(slot) * place);
            }
            place = own(parent) * place;
            match plan.new.parent_of(parent) {
                Some(next) => parent = next,
                None => return Some(placement * place),
            }
        }
    }
}

/// A load finds a bad chain of parents as it makes the links, but a reload makes only some of them.
fn check_links(version: &Version<'_>, load: &mut Load) {
    let items = 0..version.expansion.len();
    let parent_of = |item| version.parent_of(item).filter(|_| version.is_actor(item));
    let parents: Vec<_> = items.clone().map(parent_of).collect();
    let is_endless = |&item: &usize| {
        let mut ancestors = std::iter::successors(parents[item], |&it| parents[it]);
        ancestors.nth(Attach::MAX_DEPTH).is_some()
    };
    if let Some(item) = { items }.find(is_endless) {
        let limit = Attach::MAX_DEPTH;
        let message = format_args!(
            "its parents go round in a circle, or are more than the limit of {limit}; remove a `parent`"
        );
        load.refuse(item, message);
    }
}
