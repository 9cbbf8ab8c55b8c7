//! The first passes of a load: finding each entry's class, and running its constructor.

use std::sync::Arc;

use super::steps::{Load, LoadItem};
use crate::level::MAX_ADDED_COMPONENTS;
use crate::level::file::{Entry, EntryKind, FileView, problem};
use crate::level::property::body::Holder;
use crate::reflect::value::Node;
use crate::reflect::{Class, ClassKind, LoadProblem};
use crate::stage::{Core, Hook, Origin, RecordTarget, SpawnError, SpawnOptions, check_member_name};
use crate::storage::Slot;

impl Load {
    pub(crate) fn resolve_archetype(&mut self, core: &Core, view: FileView<'_>, entry: &Entry) {
        let node = view.node(entry.name.unwrap_or(entry.class));
        let name = node.word().unwrap_or_default();
        if self.copy.is_none() && core.state.registry.find(name).is_ok() {
            self.problems.add(problem(
                node,
                "a class has this name; give the archetype another",
            ));
            return;
        }
        // The next pass would report it too, but a file full of endless chains should stop here.
        let class = self.class_of(core, view, entry);
        if let Some(class) = self.problems.check(class).flatten() {
            Arc::make_mut(&mut self.context.references.archetypes).insert(name.to_owned(), class);
        }
    }

    /// The class at the end of an entry's chain of archetypes. `None` if the fault is in an
    /// archetype, whose own entry reports it.
    fn class_of(
        &self,
        core: &Core,
        view: FileView<'_>,
        entry: &Entry,
    ) -> Result<Option<&'static Class>, LoadProblem> {
        let last = view.lineage(entry).last().unwrap_or(entry);
        if view.parent_of(last).is_some() {
            return if entry.kind == EntryKind::Archetype {
                Err(view.endless_chain(entry))
            } else {
                Ok(None)
            };
        }
        match self.find_class(core, view.node(last.class)) {
            Err(_) if !std::ptr::eq(last, entry) => Ok(None),
            found => found.map(Some),
        }
    }

    fn find_class(&self, core: &Core, node: Node<'_>) -> Result<&'static Class, LoadProblem> {
        let name = node.word().unwrap_or_default();
        if let Some(class) = self.copy.as_ref().and_then(|copy| copy.class_named(name)) {
            return Ok(class);
        }
        core.state.registry.find(name).map_err(|error| {
            // Asked again for a "did you mean" that knows the archetypes too.
            problem(
                node,
                self.context
                    .references
                    .class_named(name)
                    .err()
                    .unwrap_or(error),
            )
        })
    }

    pub(crate) fn allocate(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
    ) -> Result<Option<LoadItem>, LoadProblem> {
        let at = view.node(entry.class);
        let known = self
            .last_class
            .filter(|&(last, _)| view.node(last).word() == at.word());
        let class = match known {
            Some((_, class)) if entry.kind == EntryKind::Actor => class,
            _ if let Some(class) = self.class_of(core, view, entry)? => class,
            _ => return Ok(None),
        };
        self.last_class = Some((entry.class, class)).filter(|_| entry.kind == EntryKind::Actor);
        let fits = match entry.kind {
            EntryKind::Archetype => matches!(class.kind(), ClassKind::Actor | ClassKind::Object),
            EntryKind::Object => class.kind() == ClassKind::Object,
            EntryKind::Actor => class.kind() == ClassKind::Actor,
        };
        if !fits {
            let (name, kind, place) = (class.name(), class.kind(), entry.kind.word());
            return Err(problem(
                at,
                format_args!("the {kind} class `{name}` cannot be listed under `{place}s`"),
            ));
        }
        let Some(added) = self.added_components(core, view, entry, class) else {
            return Ok(None);
        };
        let (name, parent) = (
            entry.name.and_then(|name| view.node(name).word()),
            view.parent_of(entry),
        );
        let panicked = || problem(at, "a constructor panicked");
        let body = match entry.kind {
            EntryKind::Archetype => core
                .run_recorded(
                    RecordTarget::Nobody,
                    Some(class),
                    Hook::Constructor,
                    |core| Holder::specimen(&core.state.class_defaults, class, &added),
                )
                .ok_or_else(panicked)?,
            EntryKind::Object => {
                let value = core
                    .construct_boxed(RecordTarget::Nobody, class)
                    .ok_or_else(panicked)?;
                let key = core.state.add_object(value, name);
                self.pins.extend(core.state.objects.keep_alive(key));
                Holder::Object(key)
            }
            EntryKind::Actor => {
                let slot = self
                    .allocate_actor(core, class, entry, name)
                    .map_err(|error| problem(at, error))?;
                if parent.is_some() {
                    core.state
                        .actors
                        .set_archetype(slot, at.word().map(Arc::from));
                }
                for (name, class) in &added {
                    let value = core
                        .construct_boxed(RecordTarget::Slot(slot, Some(name)), class)
                        .ok_or_else(panicked)?;
                    core.add_component(slot, Some(name.clone()), value)
                        .map_err(|error| problem(at, error))?;
                }
                let actor = core.id_of(slot);
                self.life_spans
                    .extend(entry.life_span.map(|it| (actor, it)));
                Holder::Actor(actor)
            }
        };
        Ok(Some(LoadItem {
            class,
            parent,
            added,
            body,
            notes: None,
        }))
    }

    fn allocate_actor(
        &mut self,
        core: &mut Core,
        class: &'static Class,
        entry: &Entry,
        name: Option<&str>,
    ) -> Result<Slot, SpawnError> {
        let (origin, name) = match &self.copy {
            Some(copy) if self.is_copying() => {
                (Origin::Duplicated, name.filter(|_| copy.into_new_level))
            }
            _ => (Origin::Loaded, name),
        };
        // An actor without a name must not be given one that a later entry has.
        if name.is_none() && !self.context.references.index.is_empty() {
            core.state.skip_names(class, |name| {
                self.context.references.index.contains_key(name)
            });
        }
        // A hook may have spawned into a level that is streaming in. None runs during a copy.
        if let (Some(name), None) = (name, &self.copy) {
            core.state.level(self.level).check_free_name(name)?;
        }
        let options = SpawnOptions {
            transform: entry.transform,
            ..SpawnOptions::default()
        };
        let slot = core.allocate(class, self.level, &options, name, origin)?;
        if self.copy.as_ref().is_none_or(|copy| copy.into_new_level) {
            core.add_to_passes(slot);
        }
        Ok(slot)
    }

    /// The components that an entry and its archetypes add, the first archetype's first.
    fn added_components(
        &mut self,
        core: &Core,
        view: FileView<'_>,
        entry: &Entry,
        owner: &Class,
    ) -> Option<Vec<(String, &'static Class)>> {
        if entry.components.is_none() && view.outline.archetypes.is_empty() {
            return Some(Vec::new());
        }
        let (mut added, problems_before) = (Vec::<(String, &Class)>::new(), self.problems.count);
        let maps: Vec<_> = view
            .lineage(entry)
            .filter_map(|entry| entry.components)
            .collect();
        for (key, value) in maps
            .into_iter()
            .rev()
            .flat_map(|map| view.node(map).entries())
        {
            let name = key.word().unwrap_or_default();
            let found =
                self.find_class(core, value)
                    .and_then(|class| match (owner.kind(), class.kind()) {
                        (ClassKind::Actor, ClassKind::Component) => Ok(class),
                        (ClassKind::Actor, kind) => Err(problem(
                            value,
                            format_args!("the {kind} class `{}` is not a component", class.name()),
                        )),
                        _ => Err(problem(key, "only actors have components")),
                    });
            let Some(class) = self.problems.check(found) else {
                continue;
            };
            let inherited = added
                .iter()
                .find(|(other, _)| other == name)
                .map(|(_, class)| *class);
            match check_member_name(name) {
                Err(error) => self.problems.add(problem(key, error)),
                Ok(()) if inherited == Some(class) => {}
                Ok(()) if inherited.is_some() || owner.has_member(name) => {
                    let message = "a property, a declared component or a component of the archetype has this name";
                    self.problems.add(problem(key, message));
                }
                Ok(()) if added.len() == MAX_ADDED_COMPONENTS => {
                    let message = format_args!(
                        "with those of its archetypes, there are more components than the limit of {MAX_ADDED_COMPONENTS}"
                    );
                    self.problems.add(problem(key, message));
                    break;
                }
                Ok(()) => added.push((name.to_owned(), class)),
            }
        }
        (self.problems.count == problems_before).then_some(added)
    }
}
