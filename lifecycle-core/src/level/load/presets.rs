//! Turns the archetypes of a file into those that the level keeps for spawns and saves.

use std::sync::Arc;

use super::steps::{Load, LoadItem};
use super::values::Given;
use crate::level::archetype::{Archetype, Preset};
use crate::level::file::{Entry, FileView, problem};
use crate::level::snapshot::Field;
use crate::reflect::{EntryIndex, Reference};
use crate::stage::Core;

/// The value of one property of an archetype's specimen. It becomes a preset if it is set in this
/// archetype or in one that this builds on.
pub(super) struct PresetDraft {
    pub preset: Preset,
    /// The file gives it, or a migration has changed it.
    pub is_set: bool,
}

impl Load {
    /// Records an archetype's values as the file gives them, before its `post_load`.
    pub(super) fn draft_presets(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
        given: &[Given],
    ) {
        let mut drafts = Vec::new();
        for field in item.composition.fields() {
            let given = given.iter().find(|it| it.field == field);
            match self.saved_value(core, item, field) {
                Some(value) => drafts.push(PresetDraft {
                    preset: Preset {
                        field,
                        value,
                        explicit: given.is_some_and(|it| it.distance == 0),
                    },
                    is_set: given.is_some(),
                }),
                None if given.is_some() => self.problems.add(problem(
                    view.node(entry.place()),
                    "one of its values fails to serialize",
                )),
                None => {}
            }
        }
        item.notes.get_or_insert_default().drafts = drafts;
    }

    /// Gives the level its archetypes, and hands their specimens to the collector.
    pub(super) fn keep_archetypes(&mut self, core: &mut Core, view: FileView<'_>) {
        let preset_fields: Vec<_> = (0..view.outline.archetypes.len())
            .map(|position| self.preset_fields(view, EntryIndex::new(position)))
            .collect();
        let mut archetypes = Vec::with_capacity(preset_fields.len());
        let entries = view.outline.entries.iter().zip(&mut self.items);
        for ((entry, item), fields) in entries.zip(preset_fields) {
            let Some(LoadItem {
                mut composition,
                holder,
                notes,
            }) = item.take()
            else {
                continue;
            };
            holder.condemn(core);
            let drafts = notes.into_iter().flat_map(|notes| notes.drafts);
            let presets: Vec<_> = drafts
                .map(|it| it.preset)
                .filter(|it| fields.contains(&it.field))
                .collect();
            let references = presets.iter().flat_map(|preset| preset.value.references());
            let kept_alive = references.filter_map(|reference| match reference {
                Reference::Object(key) => core.state.objects.keep_alive(*key),
                Reference::Actor(_) => None,
            });
            let name = Arc::<str>::from(entry.label(view.tape).1);
            // The specimen was made from the parent, and each instance is made from this archetype.
            let parent = composition.archetype.replace(Arc::clone(&name));
            archetypes.push(Archetype {
                name,
                parent,
                composition,
                _kept_alive: kept_alive.collect(),
                presets,
            });
        }
        core.set_archetypes(self.level, archetypes);
    }

    /// The fields that are set in an archetype, or in one that it builds on.
    fn preset_fields(&self, view: FileView<'_>, archetype: EntryIndex) -> Vec<Field> {
        let item = |index: EntryIndex| self.items[index.position()].as_ref();
        let parent = |&index: &EntryIndex| view.archetype_of(view.outline.entry(index));
        let is_set = |&field: &Field| {
            std::iter::successors(Some(archetype), parent)
                .map_while(item)
                .filter_map(|it| it.notes.as_ref())
                .flat_map(|notes| &notes.drafts)
                .any(|draft| draft.is_set && draft.preset.field == field)
        };
        let fields = item(archetype)
            .into_iter()
            .flat_map(|it| it.composition.fields());
        fields.filter(is_set).collect()
    }
}
