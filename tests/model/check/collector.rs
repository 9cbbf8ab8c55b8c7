//! The collector's hooks, drops and reachability.

use std::collections::BTreeSet;

use super::{Model, Verdict};
use crate::log::{Action, Class, Hook, Who};

impl Model {
    /// Those that are finished and freed together with `who`, in the order of their hooks.
    fn cluster(&self, who: Who) -> Vec<Who> {
        match self
            .actor_of(who)
            .filter(|&it| it == who || self.values[it].parts.contains(&who))
        {
            Some(actor) => [actor]
                .into_iter()
                .chain(self.values[actor].parts.iter().rev().copied())
                .collect(),
            None => vec![who],
        }
    }

    pub fn collect(&mut self, who: Who, hook: Hook) -> Verdict {
        self.closure_dropped(who);
        let (value, cluster) = (&self.values[who], self.cluster(who));
        let (last, host) = (value.last_rite, self.actions.first().map(|it| it.action));
        let rite = |&who: &Who| self.values[who].last_rite;
        let earlier = || cluster.iter().take_while(|&&it| it != who);
        rule!(
            hook == Hook::Drop || self.hooks.is_empty(),
            "the collector never runs inside a hook"
        );
        match hook {
            Hook::BeginDestroy => {
                rule!(last.is_none(), "begin_destroy runs once");
                rule!(
                    earlier().all(|it| rite(it) == Some(hook)),
                    "the actor goes first, then its components in reverse"
                );
                let head = &self.values[cluster[0]];
                rule!(
                    head.has_left() || (head.level.is_none() && head.tier == 0),
                    "{who} has not gone out"
                );
                rule!(
                    host != Some(Action::Collect) || !self.step.finished_any,
                    "in a pass every begin_destroy comes first"
                );
                if value.class == Class::Object
                    && self.objects.contains(&who)
                    && host != Some(Action::ShutDown)
                {
                    rule!(!self.reachable().contains(&who), "{who} is reachable");
                }
            }
            Hook::IsReady => {
                rule!(
                    cluster.iter().all(|it| rite(it).is_some()),
                    "the whole cluster has begin_destroy first"
                );
            }
            Hook::FinishDestroy => {
                rule!(
                    last == Some(Hook::IsReady),
                    "{who} was never asked whether it is ready"
                );
                rule!(
                    earlier().all(|it| rite(it) == Some(hook)),
                    "the actor goes first, then its components in reverse"
                );
                rule!(
                    cluster.iter().all(|&it| !self.values[it].stalled),
                    "the cluster of {who} is not ready"
                );
                self.step.finished_any = true;
            }
            _ if value.adopted || last.is_some() => {
                let is_finished = |it| matches!(rite(it), Some(Hook::FinishDestroy | Hook::Drop));
                rule!(
                    cluster.iter().all(is_finished),
                    "the cluster of {who} is dropped before finish_destroy"
                );
            }
            // The core has made it only to learn its defaults.
            _ if !value.declared
                && let Some(actor) = value.owner =>
            {
                self.values[actor].parts.retain(|&part| part != who)
            }
            _ => {}
        }
        (self.values[who].last_rite, self.values[who].stalled) = (Some(hook), false);
        Ok(())
    }

    pub fn reachable(&self) -> BTreeSet<Who> {
        let parts = self
            .living
            .iter()
            .flat_map(|&actor| &self.values[actor].parts);
        let holders = parts.chain(&self.living).filter(|&&it| self.is_present(it));
        let mut open: Vec<_> = holders.filter_map(|&it| self.values[it].holds).collect();
        open.extend(&self.roots);
        let mut reached = BTreeSet::new();
        while let Some(object) = open.pop() {
            if reached.insert(object) {
                open.extend(self.values[object].holds);
            }
        }
        reached
    }

    /// After a whole pass, garbage remains only in a cluster that said it was not ready.
    pub fn no_garbage_is_left(&self) -> Verdict {
        let reachable = self.reachable();
        for (who, value) in self.values.iter().enumerate() {
            let unreachable = self.objects.contains(&who) && !reachable.contains(&who);
            let is_garbage = unreachable || value.has_left() || value.last_rite.is_some();
            if is_garbage && value.last_rite != Some(Hook::Drop) {
                let stalls = self.cluster(who).iter().any(|&it| self.values[it].stalled);
                rule!(stalls, "{who} is garbage, and a whole pass kept it");
            }
        }
        Ok(())
    }

    pub fn all_is_dropped(&self) -> Verdict {
        let kept = self
            .values
            .iter()
            .position(|it| it.last_rite != Some(Hook::Drop));
        rule!(kept.is_none(), "{kept:?} was never dropped");
        Ok(())
    }
}
