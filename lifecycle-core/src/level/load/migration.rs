//! Setting an item's values when its files give different versions of its classes.
//!
//! `post_load` sees one version of each class. So the values of each file that is behind are migrated
//! on a specimen of their own, and what that file gave, or its migration changed, is laid over the
//! values from further in. The item itself then gets its `post_load` at the current versions.

use std::collections::HashSet;
use std::ops::Range;

use super::steps::{Load, LoadItem};
use super::values::Given;
use crate::level::expansion::{Layer, Site};
use crate::level::file::{EntryKind, problem};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::reflect::{FileIndex, LoadProblem, SavedValue};
use crate::stage::{Core, Hook, RecordTarget};

/// Neighbouring layers of an item whose files agree on the version of each class.
struct LayerGroup {
    /// Their positions among the item's layers.
    layers: Range<usize>,
    /// That of the nearest.
    file: FileIndex,
    /// The item, without the components that nearer layers add.
    composition: Composition,
}

/// What has come of migrating the values of one [`LayerGroup`].
#[derive(Default)]
struct Migrated {
    /// Those that the group gave, or that `post_load` changed.
    values: Vec<(Field, SavedValue)>,
    /// All the others.
    defaults: Vec<(Field, SavedValue)>,
    /// `post_load` took a key.
    took_any: bool,
    changed_any: bool,
}

impl Load {
    /// Reads the `properties` of all the layers of an item, and notes which versions they are at.
    #[inline]
    pub(super) fn set_layers(
        &mut self,
        core: &mut Core,
        site: &Site<'_>,
        item: &mut LoadItem,
    ) -> Vec<Given> {
        if site.expansion.has_inner_files()
            && site.layers().any(|it| it.scope.file != site.own.scope.file)
            && item.composition.members().any(|it| it.1.version() > 1)
        {
            let layers: Vec<_> = site.layers().collect();
            match &*self.group_layers(&layers, &item.composition) {
                [only] => item.versions = Some(only.file),
                groups => return self.set_groups(core, &layers, groups, item),
            }
        }
        self.set_properties(core, site.layers().enumerate(), item)
    }

    /// Innermost first. A layer that gives no value and no component has no say, unless it is the last.
    fn group_layers(&self, layers: &[Layer<'_>], whole: &Composition) -> Vec<LayerGroup> {
        let mut groups = Vec::<LayerGroup>::new();
        let mut added = 0;
        for (position, layer) in layers.iter().enumerate().rev() {
            let keyed = layer.entry.keyed();
            let keys = |map: Option<_>| map.into_iter().flat_map(|it| layer.node(it).entries());
            let added_before = added;
            for (name, _) in keys(keyed.and_then(|it| it.components)) {
                let is_new = whole.added.get(added).map(|it| &*it.name) == name.word();
                added += usize::from(is_new);
            }
            let has_values = keys(keyed.and_then(|it| it.properties)).next().is_some();
            if !has_values && added == added_before && !groups.is_empty() {
                continue;
            }
            let file = layer.scope.file;
            let agrees = |inner: &mut LayerGroup| {
                let [ours, theirs] = [file, inner.file].map(|it| self.versions.of_file(Some(it)));
                (inner.composition.members()).all(|(_, class)| ours.of(class) == theirs.of(class))
            };
            let end = groups
                .pop_if(agrees)
                .map_or(position + 1, |it| it.layers.end);
            let mut composition = whole.clone();
            composition.added.truncate(added);
            groups.push(LayerGroup {
                layers: position..end,
                file,
                composition,
            });
        }
        groups
    }

    fn set_groups(
        &mut self,
        core: &mut Core,
        layers: &[Layer<'_>],
        groups: &[LayerGroup],
        item: &mut LoadItem,
    ) -> Vec<Given> {
        item.versions = None;
        let mut given = Vec::<Given>::new();
        for group in groups {
            let versions = self.versions.of_file(Some(group.file));
            let nearer = match group.composition.members().any(|it| versions.is_old(it.1)) {
                true => self.set_old_group(core, layers, group, item, &given),
                false => self.set_current_group(core, layers, group, item),
            };
            given.retain(|inner| nearer.iter().all(|it| it.field != inner.field));
            given.extend(nearer);
        }
        given
    }

    fn set_current_group(
        &mut self,
        core: &mut Core,
        layers: &[Layer<'_>],
        group: &LayerGroup,
        item: &mut LoadItem,
    ) -> Vec<Given> {
        let mut inner_keys = std::mem::take(&mut item.notes.get_or_insert_default().keys);
        let given = self.set_properties(core, group.among(layers), item);
        let keys = &mut item.notes.get_or_insert_default().keys;
        let paths: HashSet<_> = keys
            .iter()
            .map(|it| self.context.node_of(it).word())
            .collect();
        inner_keys.retain(|it| !paths.contains(&self.context.node_of(it).word()));
        keys.append(&mut inner_keys);
        given
    }

    /// `inner` is what the groups further in have given.
    fn set_old_group(
        &mut self,
        core: &mut Core,
        layers: &[Layer<'_>],
        group: &LayerGroup,
        item: &mut LoadItem,
        inner: &[Given],
    ) -> Vec<Given> {
        let mut migrated = self.migrate(core, layers, group, &[]);
        // An old key may stand for the default of its new property, which shows as a change only
        // against the values from further in. What a second run takes from those back to its
        // default is what the key has set.
        if migrated.took_any && !migrated.changed_any && !inner.is_empty() {
            let start = self.saved_values(core, item, inner.iter().map(|it| it.field));
            let mut reset = self.migrate(core, layers, group, &start).values;
            reset.retain(|(field, value)| has_value(&migrated.defaults, *field, value));
            migrated.values.append(&mut reset);
        }
        self.apply_values(core, item, &migrated.values, layers[group.layers.start]);
        let mut fields: Vec<_> = migrated.values.iter().map(|it| it.0).collect();
        // As in a single file, a migration that takes a key answers for the required properties.
        if migrated.took_any && layers[0].entry.kind != EntryKind::Archetype {
            fields.extend((0..item.composition.class.properties().len()).map(Field::own));
        }
        let distance = group.layers.start;
        (fields.into_iter().map(|field| Given { field, distance })).collect()
    }

    /// Runs `post_load` on a specimen that has the values of `start`, and over them those of `group`.
    fn migrate(
        &mut self,
        core: &mut Core,
        layers: &[Layer<'_>],
        group: &LayerGroup,
        start: &[(Field, SavedValue)],
    ) -> Migrated {
        let nearest = layers[group.layers.start];
        let composition = group.composition.clone();
        let class = Some(composition.class);
        let holder = core.run_recorded(RecordTarget::Nobody, class, Hook::Constructor, |core| {
            PropertyHolder::specimen(&core.state.class_defaults, &composition)
        });
        let Some(holder) = holder else {
            self.enter_scope(nearest.scope);
            (self.problems).add(problem(nearest.place(), "a constructor panicked"));
            return Migrated::default();
        };
        let mut specimen = LoadItem {
            composition,
            holder,
            versions: Some(group.file),
            notes: None,
        };
        let problems_before = self.problems.count;
        self.apply_values(core, &mut specimen, start, nearest);
        let given = self.set_properties(core, group.among(layers), &mut specimen);
        let before = self.saved_values(core, &specimen, group.composition.fields());
        let mut notes = specimen.notes.take().unwrap_or_default();
        notes.faulty = self.problems.count > problems_before;
        let outcome = self.post_load_with_keys(core, nearest, &mut specimen, &mut notes);

        let mut migrated = Migrated {
            took_any: outcome.took_any,
            ..Migrated::default()
        };
        for (field, value) in self.saved_values(core, &specimen, group.composition.fields()) {
            let is_same = has_value(&before, field, &value);
            migrated.changed_any |= !is_same;
            if !is_same || given.iter().any(|it| it.field == field) {
                migrated.values.push((field, value));
            } else {
                migrated.defaults.push((field, value));
            }
        }
        let is_lost = |it: &Given| migrated.values.iter().all(|(field, _)| *field != it.field);
        if given.iter().any(is_lost) {
            self.enter_scope(nearest.scope);
            (self.problems).add(problem(
                nearest.place(),
                "one of its values fails to serialize",
            ));
        }
        specimen.holder.condemn(core);
        migrated
    }

    /// Those that fail to serialize are left out.
    fn saved_values(
        &mut self,
        core: &mut Core,
        item: &LoadItem,
        fields: impl Iterator<Item = Field>,
    ) -> Vec<(Field, SavedValue)> {
        let values = fields.filter_map(|it| Some((it, self.saved_value(core, item, it)?)));
        values.collect()
    }

    /// A value that cannot be read back is reported at `layer`.
    fn apply_values(
        &mut self,
        core: &mut Core,
        item: &mut LoadItem,
        values: &[(Field, SavedValue)],
        layer: Layer<'_>,
    ) {
        self.enter_scope(layer.scope);
        for (field, value) in values {
            if let Some(property) = item.holder.value_mut(core, *field)
                && let Err(error) = value.apply(property, &mut self.context.references)
            {
                self.problems.add(LoadProblem {
                    property: Some(item.composition.path_of(*field)),
                    ..problem(layer.place(), error)
                });
            }
        }
    }
}

fn has_value(values: &[(Field, SavedValue)], field: Field, value: &SavedValue) -> bool {
    (values.iter()).any(|it| it.0 == field && it.1.is_same_as(value))
}

impl LayerGroup {
    /// Its layers, each with its position.
    fn among<'f>(&self, layers: &[Layer<'f>]) -> impl Iterator<Item = (usize, Layer<'f>)> {
        self.layers
            .clone()
            .map(|position| (position, layers[position]))
    }
}
