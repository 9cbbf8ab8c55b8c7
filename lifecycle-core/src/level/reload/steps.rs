//! A whole reload, step by step.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;

use super::baseline::Baseline;
use super::prepare::{MadeActor, Prepared};
use super::values::{Overwrite, Written};
use crate::level::expansion::{Expansion, KeptFiles};
use crate::level::file::KeptFile;
use crate::level::prefab::PrefabRoot;
use crate::level::{LevelFile, Streams};
use crate::reflect::{LoadError, Member};
use crate::stage::{Core, EndPlayReason, Fault, LevelId, LevelIndex, WorldKind};
use crate::storage::ActorId;

/// The old and the new version of a baseline's files.
#[derive(Clone)]
pub(super) struct Revision {
    pub old: Arc<Expansion>,
    pub new: Arc<Expansion>,
    files: Arc<KeptFiles>,
}

/// The reload of a level's own file, or of one instance that was spawned into it.
pub(super) struct Part {
    /// The position of an instance among the level's spawned baselines.
    pub spawned: Option<usize>,
    pub revision: Revision,
    pub prepared: Prepared,
}

impl Core {
    pub fn reload_level(&mut self, level: LevelId, file: &LevelFile) -> Result<(), LoadError> {
        let index = self.reloadable(level)?;
        if self.baselines(level).is_none_or(|it| it.own.is_none()) {
            return Err(LoadError::new(
                "the level has no file to compare the new one with, as it was not loaded from one, \
                 but is empty, a copy, or from a saved game; load the file anew, or run with `--watch`",
            ));
        }
        self.reload(index, Some(file))?;
        if file.path().is_some() {
            self.set_level_path(level, file.path());
        }
        for error in self.refresh_prefabs() {
            self.state.fault(Fault::LoadFailed { error });
        }
        Ok(())
    }

    pub(super) fn reloadable(&self, level: LevelId) -> Result<LevelIndex, LoadError> {
        let levels = &self.state.levels;
        let streams = self.state.resources.get::<Streams>();
        let is_coming_in = |level| {
            levels.is_hidden(level)
                || streams.is_some_and(|it| it.jobs.contains_key(&levels.rank_of(level)))
        };
        let refusal = match levels.resolve(level).filter(|_| self.is_staying(level)) {
            _ if self.state.kind == WorldKind::Editor => {
                "a level of an editor world is not reloaded in place; open its file again"
            }
            None => "the level is not in this world, or is streaming out",
            Some(level) if is_coming_in(level) => {
                "the level is still streaming in; reload it after `LevelStreamedIn`"
            }
            Some(level) => return Ok(level),
        };
        Err(LoadError::new(refusal))
    }

    /// Reloads a level and the instances that were spawned into it, and returns whether any of their
    /// files has changed. Without `file`, only imports and prefabs are read again.
    pub(super) fn reload(
        &mut self,
        level: LevelIndex,
        file: Option<&LevelFile>,
    ) -> Result<bool, LoadError> {
        let mut parts = Vec::new();
        if let Err(error) = self.prepare_parts(level, file, &mut parts) {
            (parts.into_iter().rev()).for_each(|it| it.prepared.take_back(self));
            return Err(error);
        }
        let has_changed = !parts.is_empty();
        if has_changed {
            self.apply_parts(level, parts);
        }
        Ok(has_changed)
    }

    fn prepare_parts(
        &mut self,
        level: LevelIndex,
        file: Option<&LevelFile>,
        parts: &mut Vec<Part>,
    ) -> Result<(), LoadError> {
        let Some(all) = self.baselines(self.state.levels.id(level)) else {
            return Ok(());
        };
        let own = all.own.iter().map(|it| (None, it));
        let spawned = all
            .spawned
            .iter()
            .enumerate()
            .map(|(at, it)| (Some(at), it));
        let mut stale = Vec::new();
        // The instances of one prefab share their files.
        let mut revisions = HashMap::new();
        for (position, baseline) in own.chain(spawned).filter(|it| self.is_in_use(it.1)) {
            let address = Arc::as_ptr(&baseline.files);
            if let std::collections::hash_map::Entry::Vacant(entry) = revisions.entry(address) {
                entry.insert(self.read_revision(baseline, file.filter(|_| position.is_none()))?);
            }
            let revision = revisions[&address].clone();
            stale.extend(revision.map(|it| (position, baseline.clone(), it)));
        }
        for (spawned, baseline, revision) in stale {
            let prepared = self.prepare_reload(level, &baseline, &revision.old, &revision.new)?;
            parts.push(Part {
                spawned,
                revision,
                prepared,
            });
        }
        match self.state.dispatch.is_interrupted() {
            true => Err(LoadError::new("a panic interrupted the reload")),
            false => Ok(()),
        }
    }

    /// `None` if no file has changed.
    fn read_revision(
        &self,
        baseline: &Baseline,
        file: Option<&LevelFile>,
    ) -> Result<Option<Revision>, LoadError> {
        let kept = &baseline.files;
        if file.is_none_or(|it| kept.outer().is_same_as(&KeptFile::of(it)))
            && kept.inner_files_are_current(&self.content_root())
        {
            return Ok(None);
        }
        let old = kept.expand()?;
        let new = self.expand(file.unwrap_or(old.outer()))?;
        let files = KeptFiles::of(&new);
        Ok(Some(Revision { old, new, files }))
    }

    /// Every value is written before any new actor, new component or `post_property_changed` runs.
    fn apply_parts(&mut self, level: LevelIndex, mut parts: Vec<Part>) {
        for part in &mut parts {
            part.prepared.load.complete(self);
            self.replace_baseline(level, part);
        }
        let followers = self.reload_archetypes(level, &mut parts);
        let mut made = Vec::new();
        let mut changes = Vec::new();
        let mut members = Vec::new();
        for Part { prepared, .. } in &mut parts {
            prepared
                .removed
                .iter()
                .for_each(|&it| self.remove_for_reload(it));
            made.append(&mut prepared.made);
            changes.append(&mut prepared.changes);
            members.append(&mut prepared.members);
        }
        made.iter().for_each(|it| self.name_and_place(level, it));
        self.reload_attributes(&changes);
        members.into_iter().for_each(|it| self.note_member(it));

        let changes = changes.into_iter().map(|it| (it, Overwrite::Always));
        let followers = followers.into_iter().map(|it| (it, Overwrite::IfUntouched));
        let mut changes = Vec::from_iter(changes.chain(followers));
        let mut written = Vec::<Written>::new();
        for (change, overwrite) in &mut changes {
            self.write_values(change, *overwrite, &mut written);
        }
        let made = Vec::from_iter(made.iter().filter_map(|it| self.slot_of(it.actor).ok()));
        self.bring_in_copies(&made);
        for (mut change, _) in changes {
            self.reload_components(&mut change);
            change.condemn(self);
        }
        self.announce_written(written);
        parts.dedup_by(|a, b| Arc::ptr_eq(&a.revision.new, &b.revision.new));
        parts
            .iter()
            .for_each(|it| self.report_warnings(&it.revision.new));
    }

    fn replace_baseline(&mut self, level: LevelIndex, part: &Part) {
        let all = self.baselines_mut(self.state.levels.id(level));
        let baseline = match part.spawned {
            Some(position) => all.spawned.get_mut(position),
            None => all.own.as_mut(),
        };
        if let Some(baseline) = baseline {
            baseline.files = Arc::clone(&part.revision.files);
            baseline.keys = part.prepared.load.keys();
        }
    }

    fn remove_for_reload(&mut self, actor: ActorId) {
        if let Ok(slot) = self.slot_of(actor) {
            self.end_actor(slot, EndPlayReason::RemovedFromWorld);
        }
    }

    fn name_and_place(&mut self, level: LevelIndex, made: &MadeActor) {
        let Ok(slot) = self.slot_of(made.actor) else {
            return;
        };
        if let Some(place) = made.place {
            self.state.actors.set_transform(slot, place);
        }
        let Some(mut name) = made.name.clone() else {
            return;
        };
        if let Some(root) = made.root.and_then(|it| self.slot_of(it).ok()) {
            name = format!("{}/{name}", self.state.actors.name_of(root));
        }
        // The `end_play` of a removed actor may have spawned one of this name.
        match self.state.level(level).check_free_name(&name) {
            Ok(()) => self.state.actors.give_name(slot, &name),
            Err(error) => self.warn_of_skipped(made.actor, "its name", error),
        }
    }

    /// Keeps a root's list of the members that do not end through their links.
    fn note_member(&mut self, (member, root, is_unlisted): (ActorId, ActorId, bool)) {
        let is_alive = self.slot_of(member).is_ok();
        if let Ok(root) = self.slot_of(root)
            && let Ok(root) = self.member_mut(root, Member::Itself)
            && let Some(PrefabRoot { loose_members }) = root.downcast_mut()
        {
            if is_unlisted {
                loose_members.retain(|&it| it != member);
            } else if is_alive && !loose_members.contains(&member) {
                loose_members.push(member);
            }
        }
    }

    /// Reports a change that is right in the file, but that play has made impossible.
    pub(super) fn warn_of_skipped(
        &mut self,
        actor: ActorId,
        what: impl Display,
        why: impl Display,
    ) {
        let name = self.slot_of(actor).map(|it| self.state.actors.name_of(it));
        let name = name.unwrap_or_default();
        let warnings = LoadError::new(format_args!(
            "the reload could not give `{name}` {what}: {why}"
        ));
        self.state.fault(Fault::LoadWarning { warnings });
    }
}
