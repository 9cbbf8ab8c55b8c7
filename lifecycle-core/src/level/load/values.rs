//! Setting the values of one entry: its own, and those of its overrides and archetypes.

use std::collections::BTreeSet;

use super::steps::{Load, LoadItem};
use crate::level::expansion::{Layer, Site};
use crate::level::file::{EntryForm, EntryKind, problem};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::Field;
use crate::reflect::value::{Node, ValueError};
use crate::reflect::{KeyState, LoadProblem, Route, SavedKey, ScopeId};
use crate::stage::{Core, Hook};

/// A property for which one of an item's layers has a value.
pub(super) struct Given {
    pub field: Field,
    /// The position of that layer. For an archetype, 0 is its own entry and 1 that of its parent.
    pub distance: usize,
}

impl Load {
    pub(super) fn set_values(&mut self, core: &mut Core, site: &Site<'_>, item: &mut LoadItem) {
        let entry = site.own.entry;
        let problems_before = self.problems.count;
        let given = core.run_guarded(
            Some(item.composition.class),
            Hook::Serde,
            |core| match entry.form {
                EntryForm::Keyed(_) => Some(self.set_layers(core, site, item)),
                EntryForm::Copied { values, .. } => {
                    self.set_copied_values(core, site.own.node(values), item);
                    None
                }
            },
        );
        self.enter_scope(site.own.scope);
        match given {
            None => self
                .problems
                .add(problem(site.own.place(), "reading a property panicked")),
            Some(Some(given)) if entry.kind == EntryKind::Archetype => {
                self.draft_presets(core, site, item, &given)
            }
            Some(Some(given)) => {
                self.check_required(site, item, &given);
                if self.is_describing() {
                    self.start_description(core, site, item, &given);
                }
            }
            Some(None) => {}
        }
        if let PropertyHolder::Actor(actor) = item.holder
            && let Ok(slot) = core.slot_of(actor)
        {
            self.set_attributes(core, site, slot);
        }
        if self.problems.count > problems_before {
            item.notes.get_or_insert_default().faulty = true;
        }
    }

    /// `list` has a value for each field, in order.
    fn set_copied_values(&mut self, core: &mut Core, list: Node<'_>, item: &mut LoadItem) {
        let mut nodes = list.children();
        let unset = self
            .copy
            .as_ref()
            .and_then(|it| it.unset.get(&self.current()));
        self.context.references.scope(|| {
            for (member, class) in item.composition.members() {
                let Some(instance) = item.holder.member_mut(core, member) else {
                    continue;
                };
                for property in 0..class.properties().len() {
                    if let Some(value) = instance.value_mut(property)
                        && let Some(node) = nodes.next()
                        && !unset.is_some_and(|it| it.contains(&Field { member, property }))
                        && let Err(error) = value.read(node)
                    {
                        self.problems.add(LoadProblem {
                            property: Some(item.composition.path_of(Field { member, property })),
                            ..error.into()
                        });
                    }
                }
            }
        });
    }

    /// Reads the `properties` of some layers, each with its distance. The nearest value wins.
    pub(super) fn set_properties<'f>(
        &mut self,
        core: &mut Core,
        layers: impl Iterator<Item = (usize, Layer<'f>)>,
        item: &mut LoadItem,
    ) -> Vec<Given> {
        let class = item.composition.class;
        let mut given = Vec::<Given>::with_capacity(8);
        let mut other_keys = BTreeSet::new();
        for (distance, layer) in layers {
            let Some(map) = layer.entry.keyed().and_then(|it| it.properties) else {
                continue;
            };
            self.enter_scope(layer.scope);
            for (key, value) in layer.node(map).entries() {
                let path = key.word().unwrap_or_default();
                let route = class.route(item.composition.added_names(), path);
                let Some(property) = route.property else {
                    if other_keys.insert(path) {
                        let retired =
                            route.class.has_retired(route.rest) || class.has_retired(path);
                        item.keep_key(
                            layer.scope,
                            (key, value),
                            route,
                            if retired {
                                KeyState::Settled
                            } else {
                                KeyState::Unknown
                            },
                        );
                    }
                    continue;
                };
                let field = Field {
                    member: route.member,
                    property,
                };
                match given.iter().find(|it| it.field == field) {
                    Some(nearer) if nearer.distance < distance => {}
                    Some(_) => {
                        let name = route.class.properties()[property].name();
                        self.problems.add(problem(
                            key,
                            format_args!("`{name}` is given twice, under two of its names"),
                        ));
                    }
                    None => {
                        given.push(Given { field, distance });
                        self.set_property(core, item, field, route, (key, value));
                    }
                }
            }
        }
        given
    }

    fn set_property(
        &mut self,
        core: &mut Core,
        item: &mut LoadItem,
        field: Field,
        route: Route<'_>,
        (key, value): (Node<'_>, Node<'_>),
    ) {
        let Some(property) = item.holder.value_mut(core, field) else {
            return;
        };
        let outcome = self.context.references.scope(|| property.read(value));
        let is_old = self.versions.of_file(item.versions).is_old(route.class);
        let scope = self.problems.scope;
        match outcome {
            Ok(()) if is_old => item.keep_key(scope, (key, value), route, KeyState::Settled),
            Ok(()) => {}
            Err(error) if is_old => {
                item.keep_key(scope, (key, value), route, KeyState::Unreadable(error))
            }
            Err(error) => self.problems.add(in_property(key, error)),
        }
    }

    fn check_required(&mut self, site: &Site<'_>, item: &mut LoadItem, given: &[Given]) {
        let class = item.composition.class;
        for (property, description) in class.properties().iter().enumerate() {
            if !description.is_required() || given.iter().any(|it| it.field == Field::own(property))
            {
                continue;
            }
            if self.versions.of_file(item.versions).is_old(class) {
                item.notes.get_or_insert_default().missing.push(property);
            } else {
                self.problems
                    .add(item.missing_property(site.own.place(), property));
            }
        }
    }
}

/// `error` as a problem of the property that `key` names.
pub(super) fn in_property(key: Node<'_>, error: ValueError) -> LoadProblem {
    LoadProblem {
        property: key.word().map(str::to_owned),
        ..error.into()
    }
}

impl LoadItem {
    /// Keeps a key for `post_load`.
    fn keep_key(
        &mut self,
        scope: ScopeId,
        (key, value): (Node<'_>, Node<'_>),
        route: Route<'_>,
        state: KeyState,
    ) {
        let rest = key.word().map_or(0, str::len) - route.rest.len();
        let key = SavedKey {
            scope,
            key: key.index(),
            value: value.index(),
            member: route.member,
            rest,
            state,
        };
        self.notes.get_or_insert_default().keys.push(key);
    }

    /// The problem of a required property that has no value.
    pub(super) fn missing_property(&self, at: Node<'_>, property: usize) -> LoadProblem {
        let class = self.composition.class.name();
        let name = self.composition.class.properties()[property].name();
        problem(
            at,
            format_args!("`{class}` needs `{name}`; add it to `properties`"),
        )
    }
}
