//! The last phases of a load: its hooks, and the check that they have left no key unused.

use super::hooks::{HookFailure, LoadHookKind};
use super::steps::{Load, LoadItem, PostLoadNotes};
use super::values::in_property;
use crate::level::expansion::{Layer, Site};
use crate::level::file::{EntryKind, problem};
use crate::level::prefab::PrefabRoot;
use crate::level::snapshot::{Field, OnFailure};
use crate::reflect::{DidYouMean, KeyState, LoadProblem, SavedKey, SavedValue};
use crate::stage::{Core, Hook};

/// What has come of the `post_load` of an item that has keys for it.
pub(super) struct PostLoadOutcome {
    /// It has run on every member, and none has failed.
    pub has_run: bool,
    pub took_any: bool,
    /// One of the item's classes is at an old version.
    pub is_old: bool,
}

impl Load {
    pub(super) fn post_duplicate(&mut self, core: &mut Core, site: &Site<'_>, item: &mut LoadItem) {
        if site.own.entry.kind != EntryKind::Archetype && self.is_copying() {
            self.run_hook(core, site.own, item, LoadHookKind::PostDuplicate);
        }
    }

    pub(super) fn post_load(&mut self, core: &mut Core, site: &Site<'_>, item: &mut LoadItem) {
        let Some(mut notes) = item.notes.take() else {
            self.run_hook(core, site.own, item, LoadHookKind::PostLoad);
            return;
        };
        // A required property that the file lacks counts as given if the migration changes it.
        let missing = notes.missing.iter().copied().map(Field::own);
        let missing: Vec<_> = missing
            .map(|field| (field, self.saved_value(core, item, field)))
            .collect();

        let PostLoadOutcome {
            has_run,
            took_any,
            is_old,
        } = self.post_load_with_keys(core, site.own, item, &mut notes);
        self.enter_scope(site.own.scope);
        for (field, before) in missing.into_iter().filter(|_| has_run && !took_any) {
            if before
                .zip(self.saved_value(core, item, field))
                .is_none_or(|(a, b)| a.is_same_as(&b))
            {
                self.problems
                    .add(item.missing_property(site.own.place(), field.property));
            }
        }
        // An archetype keeps what `post_load` has changed only if that was a migration.
        for draft in notes
            .drafts
            .iter_mut()
            .filter(|_| has_run && (is_old || took_any))
        {
            if let Some(after) = self.saved_value(core, item, draft.preset.field) {
                draft.is_set |= !after.is_same_as(&draft.preset.value);
                draft.preset.value = after;
            }
        }
        item.notes = (site.own.entry.kind == EntryKind::Archetype).then_some(notes);
    }

    /// Runs `post_load` with the keys in `notes`, and reports those that it leaves unused.
    pub(super) fn post_load_with_keys(
        &mut self,
        core: &mut Core,
        layer: Layer<'_>,
        item: &mut LoadItem,
        notes: &mut PostLoadNotes,
    ) -> PostLoadOutcome {
        self.context.keys = std::mem::take(&mut notes.keys);
        let has_run = !notes.faulty && self.run_hook(core, layer, item, LoadHookKind::PostLoad);
        let keys = std::mem::take(&mut self.context.keys);
        let took_any = keys.iter().any(|key| matches!(key.state, KeyState::Taken));
        let versions = self.versions.of_file(item.versions);
        let is_old = item.composition.members().any(|it| versions.is_old(it.1));
        // If the migration of an old entry has not run, it is unknown which keys it would take.
        if has_run || !is_old {
            keys.into_iter()
                .for_each(|key| self.refuse_unused_key(item, key));
        }
        PostLoadOutcome {
            has_run,
            took_any,
            is_old,
        }
    }

    /// Runs `hook` on each member until one fails, and returns whether none did. A failure that has
    /// no place of its own is reported at `layer`.
    fn run_hook(
        &mut self,
        core: &mut Core,
        layer: Layer<'_>,
        item: &mut LoadItem,
        hook: LoadHookKind,
    ) -> bool {
        let mut failures = hook.run(
            core,
            &mut item.holder,
            &item.composition,
            &mut self.context,
            self.versions.of_file(item.versions),
            OnFailure::Stop,
        );
        let problems = match failures.pop() {
            None => return true,
            Some(HookFailure::Returned(error)) => error.problems,
            Some(HookFailure::Panicked(class)) => vec![LoadProblem::new(format_args!(
                "`{}` panicked in {}",
                class.name(),
                hook.as_hook()
            ))],
        };
        for mut problem in problems {
            // The hook may return the error of some other load, whose nodes mean nothing here.
            let tape = (problem.scope).and_then(|it| self.context.tapes.get(it.file.position()));
            if problem
                .node
                .zip(tape)
                .is_none_or(|(node, tape)| node >= tape.end())
            {
                problem.node = Some(layer.entry.place());
                problem.scope = Some(layer.scope);
            }
            self.problems.add(problem);
        }
        false
    }

    /// Reports a key that is neither a property, nor retired, nor taken by `post_load`.
    fn refuse_unused_key(&mut self, item: &LoadItem, key: SavedKey) {
        self.enter_scope(key.scope);
        let node = self.context.node_of(&key);
        match key.state {
            _ if self.problems.is_full() => {}
            KeyState::Settled | KeyState::Taken => {}
            KeyState::Unreadable(mut error) => {
                error.message.push_str(
                    " (the file is from an older version: `take` the value in `post_load`)",
                );
                self.problems.add(in_property(node, error));
            }
            KeyState::Unknown if item.composition.class.is::<PrefabRoot>() => {
                let path = node.word().unwrap_or_default();
                let message = format_args!(
                    "an instance has no property `{path}`; a value for one of its members goes in `overrides: {{ \"member\": (properties: {{ .. }}) }}`"
                );
                self.problems.add(problem(node, message));
            }
            KeyState::Unknown => {
                let class = item.composition.class;
                let path = node.word().unwrap_or_default();
                let hint = match class.closest_path(item.composition.added_names(), path) {
                    None => "; remove it, list it in `retired(..)`, or `take` it in `post_load`"
                        .to_owned(),
                    close => DidYouMean(close).to_string(),
                };
                self.problems.add(problem(
                    node,
                    format_args!("`{}` has no property `{path}`{hint}", class.name()),
                ));
            }
        }
    }

    /// An exact copy of one value. `None` if it fails to serialize.
    pub(super) fn saved_value(
        &mut self,
        core: &mut Core,
        item: &LoadItem,
        field: Field,
    ) -> Option<SavedValue> {
        let references = &mut self.context.references;
        let save =
            |core: &mut Core| SavedValue::of(item.holder.value(core, field)?, references).ok();
        core.run_guarded(Some(item.composition.class), Hook::Serde, save)
            .flatten()
    }
}
