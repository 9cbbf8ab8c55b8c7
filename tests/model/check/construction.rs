//! What a construction has made, and that a rerun replaces exactly that.

use std::collections::BTreeSet;

use super::counts::Case;
use super::snapshots::{Replaced, Route};
use super::value::{Constructed, Progress};
use super::{Model, Verdict};
use crate::log::{Census, Hook, Purpose, Who};

impl Model {
    pub fn is_constructing(&self, actor: Who) -> Constructed {
        let value = &self.values[actor];
        if self.hooks.contains(&(actor, Hook::Construction)) {
            Constructed::Yes
        } else if value.constructed_in == Some(self.steps)
            && value.progress == Progress::Constructed
        {
            Constructed::Perhaps
        } else {
            Constructed::No
        }
    }

    /// What a constructed component spawns in `on_register` belongs to the construction too, and so
    /// does what a closure spawns that it has deferred in an editor world.
    fn may_spawn_children(&self, actor: Who) -> bool {
        let registers = |&(part, hook): &(Who, Hook)| {
            let value = &self.values[part];
            hook == Hook::Register
                && value.owner == Some(actor)
                && value.constructed != Constructed::No
        };
        let resumes = |&(closure, hook): &(Who, Hook)| {
            hook == Hook::Deferred && self.values[closure].deferred_by.contains(&actor)
        };
        self.is_constructing(actor) != Constructed::No
            || self.hooks.iter().any(|it| registers(it) || resumes(it))
    }

    /// In an editor world, the actors to whose construction the running hook may belong.
    pub fn rerunnable_constructions(&self) -> Vec<Who> {
        let all = if self.purpose == Purpose::Editor {
            self.values.len()
        } else {
            0
        };
        (0..all).filter(|&it| self.may_spawn_children(it)).collect()
    }

    pub fn introduced(
        &mut self,
        actor: Who,
        name: &str,
        owner: Option<Who>,
        constructed_by: Option<Who>,
    ) -> Verdict {
        self.values[actor].name = name.to_owned();
        if self.values[actor].restored_in.is_some() {
            return self.restored_actor_comes_in(actor);
        }
        let expected = match self.hooks.last() {
            Some(&(parent, Hook::Construction)) if !self.is_marked(parent) => Some(parent),
            _ => constructed_by.filter(|&it| self.may_spawn_children(it)),
        };
        rule!(
            constructed_by == expected,
            "{actor} belongs to the construction that spawns it, which is that of {expected:?}"
        );
        self.values[actor].respawned_by = self.registering();
        let value = &mut self.values[actor];
        (value.owned_by, value.constructed_by) = (owner, constructed_by);
        Ok(())
    }

    fn restored_actor_comes_in(&mut self, actor: Who) -> Verdict {
        self.apply_restore()?;
        let restore = self.step.restore.as_ref();
        let restore = restore.ok_or("a save or a copy comes in inside the call")?;
        // It has ended with its parent, and its first hook is its last.
        if self.is_marked(actor) {
            return Ok(());
        }
        rule!(
            !restore.replaced.contains_key(&actor),
            "a rerun first removes the actors of the last run, such as {actor}"
        );
        let name = self.original_name(actor);
        rule!(
            restore.route == Route::ActorCopy || self.values[actor].name == name,
            "{actor} keeps the name {name}"
        );
        Ok(())
    }

    fn original_name(&self, copy: Who) -> &str {
        let restore = self.step.restore.as_ref().expect("it is being restored");
        let source = restore.copies.iter().find(|it| *it.1 == copy);
        &restore.snapshot[source.expect("it has an original").0].name
    }

    fn awaits_rerun(&self, actor: Who) -> bool {
        let value = &self.values[actor];
        value.restored_in.is_some() && value.progress == Progress::Created && !self.is_marked(actor)
    }

    /// Takes an `on_unregister` that nothing has asked for as a rerun's, if it can be one.
    pub fn may_leave_for_rerun(&mut self, part: Who, actor: Who) {
        let value = &self.values[part];
        if self.awaits_rerun(actor) && !value.removed && value.constructed != Constructed::No {
            self.values[part].removed = true;
            self.step.leaving.push(part);
            self.cases.push(Case::ComponentReplaced);
            self.replace_children(actor);
            self.remove_unseen_replaced();
        }
    }

    /// Takes the end of an actor that nothing has asked for as a rerun's, if it can be one.
    pub fn leaves_for_rerun(&mut self, actor: Who) -> bool {
        let parent = |&it: &Who| self.values[it].constructed_by;
        let mut ancestors = std::iter::successors(parent(&actor), parent);
        if !self.values[actor].doomed
            && let Some(root) = ancestors.find(|&it| self.awaits_rerun(it))
        {
            self.replace_children(root);
        }
        self.values[actor].doomed
    }

    pub fn construct(&mut self, actor: Who) -> Verdict {
        self.values[actor].constructed_in = Some(self.steps);
        if !self.awaits_rerun(actor) {
            return Ok(());
        }
        for part in self.values[actor].parts.clone() {
            let value = &mut self.values[part];
            rule!(
                value.constructed != Constructed::Yes || value.removed,
                "a rerun first removes the components of the last run, such as {part}"
            );
            value.constructed = Constructed::No;
        }
        self.replace_children(actor);
        self.remove_unseen_replaced();
        let left = self.living.iter().find(|&&it| self.values[it].doomed);
        rule!(
            left.is_none(),
            "a rerun first removes the actors of the last run, such as {left:?}"
        );
        self.cases.push(match self.purpose {
            _ if self.is_copying() => Case::RerunByCopy,
            Purpose::Editor => Case::RerunInEditor,
            _ => Case::RerunInPlayInEditor,
        });
        Ok(())
    }

    /// Dooms the family of `root`. Those that were loaded with it come later, and so have no hooks.
    fn replace_children(&mut self, root: Who) {
        let restore = self.step.restore.as_ref().expect("it is being restored");
        let waiting = restore
            .copies
            .values()
            .filter(|&&it| self.values[it].level.is_none() && !self.is_marked(it));
        let actors: BTreeSet<_> = waiting.chain(&self.living).copied().collect();
        let mut family = vec![root];
        let mut replaced = Vec::new();
        for child in actors {
            let value = &self.values[child];
            if value.constructed_by.is_some_and(|it| family.contains(&it)) {
                let root_name = &self.values[root].name;
                let rest = match value.level {
                    Some(_) => value.name.strip_prefix(root_name),
                    None => self
                        .original_name(child)
                        .strip_prefix(self.original_name(root)),
                };
                let rest = rest.filter(|it| it.starts_with('/'));
                let successor = rest.map(|rest| format!("{root_name}{rest}"));
                replaced.push((child, Replaced { root, successor }));
                family.push(child);
            }
        }
        self.undo_links_of(&family);
        for &member in &family[1..] {
            if !std::mem::replace(&mut self.values[member].doomed, true) {
                self.note_links_of_replaced(member);
            }
        }
        let restore = self.step.restore.as_mut().expect("it is being restored");
        restore.replaced.extend(replaced);
    }

    /// The living actor that has the name and the class of `old`, if a rerun has replaced that.
    pub fn successor_of(&self, old: Who) -> Option<Who> {
        let Replaced { root, successor } = self.step.restore.as_ref()?.replaced.get(&old)?;
        let is_successor = |&it: &Who| {
            let value = &self.values[it];
            Some(&value.name) == successor.as_ref()
                && value.of_type == self.values[old].of_type
                && value.level == self.values[*root].level
        };
        let successor = self.living.iter().copied().find(is_successor);
        successor.filter(|_| !self.is_marked(*root))
    }

    /// Leads each reference to a replaced actor to the new actor of its name and class.
    pub fn follow_replaced(&mut self, census: &Census) {
        let Some(restore) = self.step.restore.take() else {
            return;
        };
        for (&old, Replaced { root, successor }) in &restore.replaced {
            self.cases.push(Case::ChildReplaced);
            let is_successor = |&&it: &&Who| {
                let value = &self.values[it];
                Some(&value.name) == successor.as_ref()
                    && value.of_type == self.values[old].of_type
                    && value.level == self.values[*root].level
            };
            let Some(&new) = self.living.iter().find(is_successor) else {
                continue;
            };
            // Nothing follows if the root is destroyed before its level is constructed.
            let is_sure = !self.is_marked(*root);
            for holder in 0..self.values.len() {
                let level_of = |it: Who| self.values[it].level;
                if self
                    .actor_of(holder)
                    .is_some_and(|it| level_of(it) != level_of(*root))
                {
                    continue;
                }
                let seen = census.portraits.iter().find(|it| it.who == holder);
                let value = &mut self.values[holder];
                for (target, seen) in [
                    (&mut value.peer, seen.and_then(|it| it.peer)),
                    (&mut value.owned_by, seen.and_then(|it| it.owner)),
                ] {
                    if *target == Some(old) && (is_sure || seen == Some(new)) {
                        *target = Some(new);
                        if seen.is_some() {
                            self.cases.push(Case::HandleFollowed);
                        }
                    }
                }
            }
        }
    }
}
