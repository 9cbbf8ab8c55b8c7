//! Finds the [`Composition`] that the class and component names of an entry stand for.

use std::iter;
use std::sync::Arc;

use super::steps::Load;
use crate::level::MAX_ADDED_COMPONENTS;
use crate::level::expansion::Site;
use crate::level::file::{EntryKind, KeyedEntry, problem};
use crate::level::prefab::PrefabRoot;
use crate::level::snapshot::{AddedComponent, Composition};
use crate::reflect::value::Node;
use crate::reflect::{Class, ClassError, ClassKind, LoadProblem, Reflect};
use crate::stage::{AddedBy, Core, check_member_name};

impl Load {
    /// Makes an archetype's name known to the `ClassRef`s in the level's values.
    pub(super) fn resolve_archetype(&mut self, core: &Core, site: &Site<'_>) {
        let entry = site.own.entry;
        let node = site.own.node(entry.name.unwrap_or(entry.place()));
        let name = node.word().unwrap_or_default();
        let class = core.state.registry.find(name);
        if self.copy.is_none() && class.is_ok_and(|it| !it.is_built_in()) {
            self.problems.add(problem(
                node,
                "a class has this name; give the archetype another",
            ));
            return;
        }
        // The next phase would find a bad chain too, but a file that is full of them should stop here.
        let class = self.class_of(core, site);
        if let Some(class) = self.problems.check(class).flatten() {
            Arc::make_mut(&mut self.context.references.archetypes).insert(name.to_owned(), class);
        }
    }

    /// The class at the end of an entry's chain of archetypes. `None` if the fault is in an
    /// archetype, whose own entry reports it.
    fn class_of(
        &self,
        core: &Core,
        site: &Site<'_>,
    ) -> Result<Option<&'static Class>, LoadProblem> {
        let Site { expansion, own, .. } = *site;
        if own.is_instance() {
            return Ok(Some(PrefabRoot::CLASS));
        }
        let last = expansion.archetype_chain(own).last().unwrap_or(own);
        if expansion.archetype_of(last).is_some() {
            return if own.entry.kind == EntryKind::Archetype {
                Err(expansion.endless_chain(own))
            } else {
                Ok(None)
            };
        }
        match self.find_class(core, last.place()) {
            Err(_) if !std::ptr::eq(last.entry, own.entry) => Ok(None),
            found => found.map(Some),
        }
    }

    fn find_class(&self, core: &Core, node: Node<'_>) -> Result<&'static Class, LoadProblem> {
        let name = node.word().unwrap_or_default();
        if let Some(class) = self.copy.as_ref().and_then(|copy| copy.class_named(name)) {
            return Ok(class);
        }
        core.state.registry.find(name).map_err(|error| {
            if let Some((file, _)) = self.expansion.find_archetype(name)
                && file != self.problems.scope.file
            {
                let unknown = ClassError::Unknown {
                    name: name.to_owned(),
                    suggestion: None,
                    archetype_file: Some(Box::from(&*self.expansion.describe_file(file))),
                };
                return problem(node, unknown);
            }
            // The directory is asked for the error, as its "did you mean" knows the archetypes too.
            let named = self.context.references.class_named(name);
            problem(node, named.err().unwrap_or(error))
        })
    }

    /// `None` if a problem with the entry or one of its archetypes has been reported.
    pub(super) fn resolve_composition(
        &mut self,
        core: &Core,
        site: &Site<'_>,
        keyed: &KeyedEntry,
    ) -> Result<Option<Composition>, LoadProblem> {
        let Site { expansion, own, .. } = *site;
        let entry = own.entry;
        let at = own.node(keyed.class);
        let is_plain_actor = entry.kind == EntryKind::Actor && !keyed.is_instance;
        let known = self.last_class.filter(|&(file, last, _)| {
            is_plain_actor && file == own.scope.file && own.node(last).word() == at.word()
        });
        let class = match known {
            Some((.., class)) => class,
            None if let Some(class) = self.class_of(core, site)? => class,
            None => return Ok(None),
        };
        self.last_class = is_plain_actor.then_some((own.scope.file, keyed.class, class));
        let fits = match entry.kind {
            EntryKind::Archetype => matches!(class.kind(), ClassKind::Actor | ClassKind::Object),
            EntryKind::Object => class.kind() == ClassKind::Object,
            EntryKind::Actor => class.kind() == ClassKind::Actor,
        };
        if !fits {
            let name = class.name();
            let kind = class.kind();
            let place = entry.kind.word();
            return Err(problem(
                at,
                format_args!("the {kind} class `{name}` cannot be listed under `{place}s`"),
            ));
        }
        let Some(mut added) = self.added_components(core, site, class) else {
            return Ok(None);
        };
        for node in keyed
            .constructed_components
            .into_iter()
            .flat_map(|it| own.node(it).children())
        {
            match added.iter_mut().find(|it| node.word() == Some(&it.name)) {
                Some(component) => component.added_by = AddedBy::Construction,
                None => self
                    .problems
                    .add(problem(node, "there is no such name in `components`")),
            }
        }
        Ok(Some(Composition {
            class,
            archetype: expansion.archetype_of(own).and(at.word()).map(Arc::from),
            added,
        }))
    }

    /// The components that an entry, its archetypes and its overrides add, starting with those of the most distant
    /// archetype. `None` if a problem has been reported.
    fn added_components(
        &mut self,
        core: &Core,
        site: &Site<'_>,
        owner: &Class,
    ) -> Option<Vec<AddedComponent>> {
        if site.own.entry.keyed()?.components.is_none()
            && site.overrides.is_empty()
            && site.expansion.archetype_count() == 0
        {
            return Some(Vec::new());
        }
        let mut added = Vec::<AddedComponent>::new();
        let problems_before = self.problems.count;
        let maps: Vec<_> = (site.layers())
            .filter_map(|it| Some((it.scope, it.node(it.entry.keyed()?.components?))))
            .collect();
        let maps = maps.into_iter().rev();
        for (scope, (key, value)) in maps.flat_map(|(it, map)| iter::repeat(it).zip(map.entries()))
        {
            self.enter_scope(scope);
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
            let inherited = added.iter().find(|it| it.name == name).map(|it| it.class);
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
                Ok(()) => added.push(AddedComponent {
                    name: name.to_owned(),
                    class,
                    added_by: AddedBy::Author,
                }),
            }
        }
        self.enter_scope(site.own.scope);
        (self.problems.count == problems_before).then_some(added)
    }
}
