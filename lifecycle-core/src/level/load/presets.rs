//! Turns the archetypes of a file into those that the level keeps for spawns and saves.

use std::sync::Arc;

use super::steps::{Load, LoadItem};
use super::values::Given;
use crate::level::archetype::{Archetype, Preset};
use crate::level::expansion::{Expansion, Site};
use crate::level::file::problem;
use crate::level::snapshot::Field;
use crate::reflect::Reference;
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
        site: &Site<'_>,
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
                    site.own.place(),
                    "one of its values fails to serialize",
                )),
                None => {}
            }
        }
        item.notes.get_or_insert_default().drafts = drafts;
    }

    /// Gives the level its archetypes, and hands their specimens to the collector.
    pub(super) fn keep_archetypes(&mut self, core: &mut Core, expansion: &Expansion) {
        let preset_fields: Vec<_> = (0..expansion.archetype_count())
            .map(|item| self.preset_fields(expansion, item))
            .collect();
        let mut archetypes = Vec::with_capacity(preset_fields.len());
        for (position, (item, fields)) in self.items.iter_mut().zip(preset_fields).enumerate() {
            let Some(LoadItem {
                mut composition,
                holder,
                notes,
                ..
            }) = item.take()
            else {
                continue;
            };
            holder.condemn(core);
            let layer = expansion.layer_of(position);
            let name = Arc::<str>::from(layer.name().unwrap_or_default());
            if self.copy.is_none() {
                core.note_archetype_file(&name, &expansion.describe_file(layer.scope.file));
            }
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
        match self.joining {
            _ if let Some(reloading) = &mut self.reloading => reloading.archetypes = archetypes,
            None => core.set_archetypes(self.level, archetypes),
            Some(_) => core.add_missing_archetypes(self.level, archetypes),
        }
    }

    /// The fields that are set in the archetype `item`, or in one that it builds on.
    fn preset_fields(&self, expansion: &Expansion, item: usize) -> Vec<Field> {
        let chain = expansion.archetype_chain(expansion.layer_of(item));
        let chain: Vec<_> = chain
            .map_while(|it| self.items[expansion.archetype_item(it.name()?)?].as_ref())
            .collect();
        let is_set = |&field: &Field| {
            (chain.iter())
                .filter_map(|it| it.notes.as_ref())
                .flat_map(|notes| &notes.drafts)
                .any(|draft| draft.is_set && draft.preset.field == field)
        };
        let fields = chain
            .first()
            .into_iter()
            .flat_map(|it| it.composition.fields());
        fields.filter(is_set).collect()
    }
}
