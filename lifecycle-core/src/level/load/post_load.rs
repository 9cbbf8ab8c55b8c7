//! The last phases of a load: its hooks, and the check that they have left no key unused.

use super::hooks::{HookFailure, LoadHookKind};
use super::steps::{Load, LoadItem};
use super::values::in_property;
use crate::level::file::{Entry, EntryKind, FileView, problem};
use crate::level::snapshot::{Field, OnFailure};
use crate::reflect::{DidYouMean, KeyState, LoadProblem, SavedKey, SavedValue};
use crate::stage::{Core, Hook};

impl Load {
    pub(super) fn post_duplicate(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
    ) {
        if entry.kind != EntryKind::Archetype && self.is_copying() {
            self.run_hook(core, view, entry, item, LoadHookKind::PostDuplicate);
        }
    }

    pub(super) fn post_load(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
    ) {
        let Some(mut notes) = item.notes.take() else {
            self.run_hook(core, view, entry, item, LoadHookKind::PostLoad);
            return;
        };
        // A required property that the file lacks counts as given if the migration changes it.
        let missing = notes.missing.iter().copied().map(Field::own);
        let missing: Vec<_> = missing
            .map(|field| (field, self.saved_value(core, item, field)))
            .collect();

        self.context.keys = std::mem::take(&mut notes.keys);
        let migrated =
            !notes.faulty && self.run_hook(core, view, entry, item, LoadHookKind::PostLoad);
        let keys = std::mem::take(&mut self.context.keys);
        let took_any = keys.iter().any(|key| matches!(key.state, KeyState::Taken));
        let is_old = item
            .composition
            .members()
            .any(|(_, class)| self.versions.is_old(class));
        // If the migration of an old entry has not run, it is unknown which keys it would take.
        if migrated || !is_old {
            keys.into_iter()
                .for_each(|key| self.refuse_unused_key(view, item, key));
        }
        for (field, before) in missing.into_iter().filter(|_| migrated && !took_any) {
            if before
                .zip(self.saved_value(core, item, field))
                .is_none_or(|(a, b)| a.is_same_as(&b))
            {
                self.problems
                    .add(item.missing_property(view.node(entry.place()), field.property));
            }
        }
        // An archetype keeps what `post_load` has changed only if that was a migration.
        for draft in notes
            .drafts
            .iter_mut()
            .filter(|_| migrated && (is_old || took_any))
        {
            if let Some(after) = self.saved_value(core, item, draft.preset.field) {
                draft.is_set |= !after.is_same_as(&draft.preset.value);
                draft.preset.value = after;
            }
        }
        item.notes = (entry.kind == EntryKind::Archetype).then_some(notes);
    }

    /// Runs `hook` on each member until one fails, and returns whether none did.
    fn run_hook(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
        hook: LoadHookKind,
    ) -> bool {
        let mut failures = hook.run(
            core,
            &mut item.holder,
            &item.composition,
            &mut self.context,
            &self.versions,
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
        for problem in problems {
            // The hook may return the error of some other file, whose nodes mean nothing here.
            let node = problem
                .node
                .filter(|&node| node < view.tape.end())
                .or(Some(entry.place()));
            self.problems.add(LoadProblem { node, ..problem });
        }
        false
    }

    /// Reports a key that is neither a property, nor retired, nor taken by `post_load`.
    fn refuse_unused_key(&mut self, view: FileView<'_>, item: &LoadItem, key: SavedKey) {
        let node = view.node(key.key);
        match key.state {
            _ if self.problems.is_full() => {}
            KeyState::Settled | KeyState::Taken => {}
            KeyState::Unreadable(mut error) => {
                error.message.push_str(
                    " (the file is from an older version: `take` the value in `post_load`)",
                );
                self.problems.add(in_property(node, error));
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
