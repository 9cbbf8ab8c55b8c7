//! The hooks of a load, the check that they have left nothing over, and what is kept of archetypes.

use std::sync::Arc;

use super::steps::{Load, LoadItem};
use super::values::in_property;
use crate::level::archetype::{Archetype, Preset};
use crate::level::file::{Entry, EntryKind, FileView, problem};
use crate::level::property::body::{self, Field, Holder};
use crate::reflect::{
    Class, DidYouMean, KeyState, LoadProblem, Member, Reference, SavedKey, SavedValue,
};
use crate::stage::{Core, DuplicateContext, Hook, LoadHook, RecordTarget};

/// One property of an archetype's instance.
pub(crate) struct PresetDraft {
    preset: Preset,
    /// The file gives it, or a migration has changed it.
    is_set: bool,
}

impl LoadItem {
    /// Components first, as their hooks run before their actor's.
    fn members(&self) -> impl Iterator<Item = (Member, &'static Class)> {
        body::components(self.class, &self.added).chain([(Member::Itself, self.class)])
    }
}

impl Load {
    pub(crate) fn post_duplicate(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
    ) {
        if entry.kind != EntryKind::Archetype && self.is_copying() {
            self.run_hooks(core, view, entry, item, Hook::PostDuplicate);
        }
    }

    pub(crate) fn post_load(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
    ) {
        let Some(mut notes) = item.notes.take() else {
            self.run_hooks(core, view, entry, item, Hook::PostLoad);
            return;
        };
        let missing = notes.missing.iter().map(|&property| Field {
            member: Member::Itself,
            property,
        });
        let missing: Vec<_> = missing
            .map(|field| (field, self.save(core, item, field)))
            .collect();

        self.context.keys = std::mem::take(&mut notes.keys);
        let migrated = !notes.faulty && self.run_hooks(core, view, entry, item, Hook::PostLoad);
        let keys = std::mem::take(&mut self.context.keys);
        let took_any = keys.iter().any(|key| matches!(key.state, KeyState::Taken));
        let is_old = item
            .members()
            .any(|(_, class)| self.version_of(class) < class.version());
        // Without its migration, an old entry's keys cannot be judged.
        if migrated || !is_old {
            keys.into_iter()
                .for_each(|key| self.refuse_left_over(view, item, key));
        }
        for (field, before) in missing.into_iter().filter(|_| migrated && !took_any) {
            if before
                .zip(self.save(core, item, field))
                .is_none_or(|(a, b)| a.is_same_as(&b))
            {
                self.problems
                    .add(item.lacks(view.node(entry.class), field.property));
            }
        }
        // An archetype's values pass through `post_load` only to be migrated.
        for draft in notes
            .drafts
            .iter_mut()
            .filter(|_| migrated && (is_old || took_any))
        {
            if let Some(after) = self.save(core, item, draft.preset.field) {
                draft.is_set |= !after.is_same_as(&draft.preset.value);
                draft.preset.value = after;
            }
        }
        item.notes = (entry.kind == EntryKind::Archetype).then_some(notes);
    }

    /// Runs `hook` on each member until one fails, and returns whether none did.
    fn run_hooks(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
        hook: Hook,
    ) -> bool {
        let mut copy = DuplicateContext {
            world_kind: core.state.kind,
        };
        let members =
            body::components(item.class, &item.added).chain([(Member::Itself, item.class)]);
        for (member, class) in members {
            (self.context.member, self.context.version) = (member, self.version_of(class));
            let step = match hook {
                Hook::PostDuplicate => LoadHook::PostDuplicate(&mut copy),
                _ => LoadHook::PostLoad(&mut self.context),
            };
            let whose = match item.body {
                Holder::Actor(actor) if let Ok(slot) = core.slot_of(actor) => {
                    RecordTarget::Member(slot, member)
                }
                _ => RecordTarget::Nobody,
            };
            let outcome = core.run_recorded(whose, Some(class), hook, |core| {
                item.body
                    .member_mut(core, member)
                    .map_or(Ok(()), |value| value.run_load(step))
            });
            let problems = match outcome {
                Some(Ok(())) => continue,
                Some(Err(error)) => error.problems,
                None => vec![LoadProblem::new(format_args!(
                    "`{}` panicked in {hook}",
                    class.name()
                ))],
            };
            for problem in problems {
                // The hook may return the error of some other file, whose nodes mean nothing here.
                let node = problem
                    .node
                    .filter(|&node| node < view.tape.end())
                    .or(Some(entry.class));
                self.problems.add(LoadProblem { node, ..problem });
            }
            return false;
        }
        true
    }

    fn refuse_left_over(&mut self, view: FileView<'_>, item: &LoadItem, key: SavedKey) {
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
                let (class, path) = (item.class.name(), node.word().unwrap_or_default());
                let hint = match item.class.closest_path(body::names(&item.added), path) {
                    None => "; remove it, list it in `retired(..)`, or `take` it in `post_load`"
                        .to_owned(),
                    close => DidYouMean(close).to_string(),
                };
                self.problems.add(problem(
                    node,
                    format_args!("`{class}` has no property `{path}`{hint}"),
                ));
            }
        }
    }

    fn save(&mut self, core: &mut Core, item: &LoadItem, field: Field) -> Option<SavedValue> {
        let references = &mut self.context.references;
        let save = |core: &mut Core| SavedValue::of(item.body.value(core, field)?, references).ok();
        core.run_guarded(Some(item.class), Hook::Serde, save)
            .flatten()
    }

    /// Records an archetype's values as the file gives them.
    pub(crate) fn draft_presets(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
        given: &[(Field, usize)],
    ) {
        let mut drafts = Vec::new();
        for field in body::fields(item.class, &item.added) {
            let up = given
                .iter()
                .find(|(other, _)| *other == field)
                .map(|&(_, up)| up);
            match self.save(core, item, field) {
                Some(value) => drafts.push(PresetDraft {
                    preset: Preset {
                        field,
                        value,
                        explicit: up == Some(0),
                    },
                    is_set: up.is_some(),
                }),
                None if up.is_some() => self.problems.add(problem(
                    view.node(entry.class),
                    "one of its values fails to serialize",
                )),
                None => {}
            }
        }
        item.notes.get_or_insert_default().drafts = drafts;
    }

    /// Leaves the level its archetypes, for spawns and saves, and the collector their instances.
    pub(crate) fn keep_archetypes(&mut self, core: &mut Core, view: FileView<'_>) {
        let count = view.outline.archetypes.len();
        let is_set = |at: usize, field: Field| {
            let item = |at: usize| self.items[at].as_ref();
            let lineage = std::iter::successors(item(at), |it| item(it.parent? as usize));
            let mut drafts = lineage
                .filter_map(|it| it.notes.as_ref())
                .flat_map(|notes| &notes.drafts);
            drafts.any(|draft| draft.is_set && draft.preset.field == field)
        };
        let set_fields = |at: usize| {
            let fields = self.items[at]
                .iter()
                .flat_map(|it| body::fields(it.class, &it.added));
            fields
                .filter(|&field| is_set(at, field))
                .collect::<Vec<_>>()
        };
        let set_fields: Vec<_> = (0..count).map(set_fields).collect();

        let mut archetypes = Vec::with_capacity(count);
        for ((entry, item), set) in view
            .outline
            .entries
            .iter()
            .zip(&mut self.items)
            .zip(set_fields)
        {
            let Some(LoadItem {
                class,
                parent,
                added,
                body,
                notes,
            }) = item.take()
            else {
                continue;
            };
            body.condemn(core);
            let drafts = notes.into_iter().flat_map(|notes| notes.drafts);
            let presets: Vec<_> = drafts
                .map(|it| it.preset)
                .filter(|it| set.contains(&it.field))
                .collect();
            let references = presets.iter().flat_map(|preset| preset.value.references());
            let pin = |it: &Reference| {
                if let Reference::Object(key) = it {
                    core.state.objects.keep_alive(*key)
                } else {
                    None
                }
            };
            archetypes.push(Archetype {
                name: entry.label(view.tape).1.into(),
                parent: parent.and(view.node(entry.class).word()).map(Arc::from),
                class,
                components: added,
                _pins: references.filter_map(pin).collect(),
                presets,
            });
        }
        core.set_archetypes(self.level, archetypes);
    }
}
