//! Setting the values of one entry: its own, and those of its archetypes.

use std::collections::BTreeSet;

use super::steps::{Load, LoadItem};
use crate::level::file::{Entry, EntryKind, FileView, problem};
use crate::level::property::body::{self, Field, Holder};
use crate::reflect::value::{Node, ValueError, read};
use crate::reflect::{KeyState, LoadProblem, Member, Route, SavedKey};
use crate::stage::{Core, Hook};
use crate::storage::{ActorId, Slot};

impl Load {
    pub(crate) fn set_values(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        at: usize,
        item: &mut LoadItem,
    ) {
        let (entry, problems_before) = (&view.outline.entries[at], self.problems.count);
        let given = core.run_guarded(Some(item.class), Hook::Serde, |core| match entry.values {
            Some(list) => {
                self.set_replica_values(core, view, list, item);
                Vec::new()
            }
            None => self.set_properties(core, view, entry, item),
        });
        match given {
            None => self.problems.add(problem(
                view.node(entry.class),
                "reading a property panicked",
            )),
            Some(given) if entry.kind == EntryKind::Archetype => {
                self.draft_presets(core, view, entry, item, &given)
            }
            Some(_) if entry.values.is_some() => {}
            Some(given) => self.check_required(view, entry, item, &given),
        }
        if let Holder::Actor(actor) = item.body
            && let Ok(slot) = core.slot_of(actor)
        {
            self.set_relations(core, view, at, slot);
        }
        if self.problems.count > problems_before {
            item.notes.get_or_insert_default().faulty = true;
        }
    }

    /// Returns each property that was given, with how many archetypes up its value is.
    fn set_properties(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
    ) -> Vec<(Field, usize)> {
        let (mut given, mut others) = (Vec::<(Field, usize)>::with_capacity(8), BTreeSet::new());
        let maps = view
            .lineage(entry)
            .enumerate()
            .filter_map(|(up, it)| Some((up, it.properties?)));
        for (up, map) in maps {
            for (key, value) in view.node(map).entries() {
                let path = key.word().unwrap_or_default();
                let route = item.class.route(body::names(&item.added), path);
                let Some(property) = route.property else {
                    if others.insert(path) {
                        let retired =
                            route.class.has_retired(route.rest) || item.class.has_retired(path);
                        item.keep(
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
                match given.iter().find(|(other, _)| *other == field) {
                    Some(&(_, nearer)) if nearer < up => {}
                    Some(_) => {
                        let name = route.class.properties()[property].name();
                        self.problems.add(problem(
                            key,
                            format_args!("`{name}` is given twice, under two of its names"),
                        ));
                    }
                    None => {
                        given.push((field, up));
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
        let Some(property) = item.body.value_mut(core, field) else {
            return;
        };
        let outcome = self.context.references.scope(|| property.read(value));
        let is_old =
            route.class.version() > 1 && self.version_of(route.class) < route.class.version();
        match outcome {
            Ok(()) if is_old => item.keep(key, value, route, KeyState::Settled),
            Ok(()) => {}
            Err(error) if is_old => item.keep(key, value, route, KeyState::Unreadable(error)),
            Err(error) => self.problems.add(in_property(key, error)),
        }
    }

    fn check_required(
        &mut self,
        view: FileView<'_>,
        entry: &Entry,
        item: &mut LoadItem,
        given: &[(Field, usize)],
    ) {
        for (property, _) in item
            .class
            .properties()
            .iter()
            .enumerate()
            .filter(|it| it.1.is_required())
        {
            if given.iter().any(|(field, _)| {
                *field
                    == Field {
                        member: Member::Itself,
                        property,
                    }
            }) {
                continue;
            }
            if self.version_of(item.class) < item.class.version() {
                item.notes.get_or_insert_default().missing.push(property);
            } else {
                self.problems
                    .add(item.lacks(view.node(entry.class), property));
            }
        }
    }

    /// Owners, and what construction has made.
    fn set_relations(&mut self, core: &mut Core, view: FileView<'_>, at: usize, slot: Slot) {
        let entry = &view.outline.entries[at];
        let [owner, instigator, parent] = [entry.owner, entry.instigator, entry.constructed_by]
            .map(|node| {
                let found = node.map(|node| {
                    self.context
                        .references
                        .scope(|| read::<ActorId>(view.node(node)))
                });
                found
                    .and_then(|found| self.problems.check(found))
                    .unwrap_or_default()
            });
        core.set_owners(slot, owner, instigator);
        if entry.constructed {
            core.state.actors.set_constructed_in_file(slot);
        }
        if let (Some(node), Ok(parent)) = (
            entry.constructed_by.map(|it| view.node(it)),
            core.slot_of(parent),
        ) {
            // This order is what rules out a circle.
            if entry.values.is_some()
                || node
                    .word()
                    .and_then(|name| view.outline.names.get(name))
                    .is_some_and(|&it| (it as usize) < at)
            {
                core.set_constructed_by(slot, parent);
            } else {
                self.problems.add(problem(
                    node,
                    "`constructed_by` must name an actor further up in the file",
                ));
            }
        }
        for node in entry
            .constructed_components
            .into_iter()
            .flat_map(|it| view.node(it).children())
        {
            if !core
                .state
                .actors
                .set_component_constructed(slot, node.word().unwrap_or_default())
            {
                self.problems
                    .add(problem(node, "there is no such name in `components`"));
            }
        }
    }
}

pub(crate) fn in_property(key: Node<'_>, error: ValueError) -> LoadProblem {
    LoadProblem {
        property: key.word().map(str::to_owned),
        ..error.into()
    }
}

impl LoadItem {
    /// Keeps a key for `post_load`.
    fn keep(&mut self, key: Node<'_>, value: Node<'_>, route: Route<'_>, state: KeyState) {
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

    pub(crate) fn lacks(&self, at: Node<'_>, property: usize) -> LoadProblem {
        let (class, name) = (self.class.name(), self.class.properties()[property].name());
        problem(
            at,
            format_args!("`{class}` needs `{name}`; add it to `properties`"),
        )
    }
}
