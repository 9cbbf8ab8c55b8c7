//! Setting the values of one entry: its own, and those of its archetypes.

use std::collections::BTreeSet;

use super::steps::{Load, LoadItem};
use crate::level::file::{Entry, EntryForm, EntryKind, FileView, problem};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Field, Relation};
use crate::reflect::value::{Node, ValueError, read};
use crate::reflect::{KeyState, LoadProblem, Route, SavedKey};
use crate::stage::{Core, Hook};
use crate::storage::{ActorId, Slot};

/// A property for which an entry or one of its archetypes has a value.
pub(super) struct Given {
    pub field: Field,
    /// 0 if the value is the entry's own, 1 if it is from its archetype, and so on.
    pub distance: usize,
}

impl Load {
    pub(super) fn set_values(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
    ) {
        let problems_before = self.problems.count;
        let given = core.run_guarded(
            Some(item.composition.class),
            Hook::Serde,
            |core| match entry.form {
                EntryForm::Keyed(_) => Some(self.set_properties(core, view, entry, item)),
                EntryForm::Copied { values, .. } => {
                    self.set_copied_values(core, view.node(values), item);
                    None
                }
            },
        );
        match given {
            None => self.problems.add(problem(
                view.node(entry.place()),
                "reading a property panicked",
            )),
            Some(Some(given)) if entry.kind == EntryKind::Archetype => {
                self.draft_presets(core, view, entry, item, &given)
            }
            Some(Some(given)) => self.check_required(view, entry, item, &given),
            Some(None) => {}
        }
        if let PropertyHolder::Actor(actor) = item.holder
            && let Ok(slot) = core.slot_of(actor)
        {
            self.set_attributes(core, view, entry, slot);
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

    /// Reads the `properties` of an entry and of its archetypes. The nearest value wins.
    fn set_properties(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
    ) -> Vec<Given> {
        let class = item.composition.class;
        let mut given = Vec::<Given>::with_capacity(8);
        let mut other_keys = BTreeSet::new();
        let maps = view
            .archetype_chain(entry)
            .enumerate()
            .filter_map(|(distance, it)| Some((distance, it.keyed()?.properties?)));
        for (distance, map) in maps {
            for (key, value) in view.node(map).entries() {
                let path = key.word().unwrap_or_default();
                let route = class.route(item.composition.added_names(), path);
                let Some(property) = route.property else {
                    if other_keys.insert(path) {
                        let retired =
                            route.class.has_retired(route.rest) || class.has_retired(path);
                        item.keep_key(
                            key,
                            value,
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
        let is_old = self.versions.is_old(route.class);
        match outcome {
            Ok(()) if is_old => item.keep_key(key, value, route, KeyState::Settled),
            Ok(()) => {}
            Err(error) if is_old => item.keep_key(key, value, route, KeyState::Unreadable(error)),
            Err(error) => self.problems.add(in_property(key, error)),
        }
    }

    fn check_required(
        &mut self,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
        given: &[Given],
    ) {
        let class = item.composition.class;
        for (property, description) in class.properties().iter().enumerate() {
            if !description.is_required() || given.iter().any(|it| it.field == Field::own(property))
            {
                continue;
            }
            if self.versions.is_old(class) {
                item.notes.get_or_insert_default().missing.push(property);
            } else {
                self.problems
                    .add(item.missing_property(view.node(entry.place()), property));
            }
        }
    }

    fn set_attributes(&mut self, core: &mut Core, view: FileView<'_>, entry: &Entry, slot: Slot) {
        let current = self.current();
        let linked = entry.attributes.apply(core, slot, |relation, &node| {
            let node = view.node(node);
            let found = self.context.references.scope(|| read::<ActorId>(node));
            let actor = self.problems.check(found).unwrap_or_default();
            // An actor may be constructed only by an earlier one, which rules out a circle.
            let is_not_earlier = || {
                let named = node.word().and_then(|name| view.outline.names.get(name));
                named.is_some_and(|&index| index >= current)
            };
            if relation == Relation::ConstructedBy && !actor.is_null() && is_not_earlier() {
                self.problems.add(problem(
                    node,
                    "`constructed_by` must name an actor further up in the file",
                ));
                return ActorId::NULL;
            }
            actor
        });
        if let (Err(error), Some(parent)) = (linked, entry.attributes.parent) {
            self.problems.add(problem(view.node(parent), error));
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
    fn keep_key(&mut self, key: Node<'_>, value: Node<'_>, route: Route<'_>, state: KeyState) {
        let rest = key.word().map_or(0, str::len) - route.rest.len();
        let key = SavedKey {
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
