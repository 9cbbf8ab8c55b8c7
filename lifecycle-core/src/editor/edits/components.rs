//! Adds and removes the components of actors and archetypes.

use std::collections::HashMap;

use super::properties::{saved, specimen};
use super::target::{EditTarget, Found, FoundKind, not_found};
use super::transaction::Transaction;
use crate::editor::entries::EntryId;
use crate::editor::{Editor, EditorError};
use crate::level::{
    AddedComponent, ComponentFailure, Composition, MAX_ADDED_COMPONENTS, OnFailure, PropertyHolder,
    SaveError,
};
use crate::reflect::{ClassKind, Member};
use crate::stage::{AccessError, AddedBy, Core, Instance, NameError, check_member_name};
use crate::storage::ActorId;

impl Editor {
    /// Adds a component of the class called `class` to an actor, or to an archetype and its instances.
    /// The actors are constructed again.
    ///
    /// # Errors
    ///
    /// If the target cannot be edited or is no actor's, the class is no component's, or the name cannot
    /// be used.
    pub fn add_component(
        &mut self,
        target: impl Into<EditTarget>,
        name: &str,
        class: &str,
    ) -> Result<(), EditorError> {
        let found = self.editable(&target.into())?;
        let class = self
            .composition_named(class, &[ClassKind::Component])?
            .class;
        let kind = found.composition.class.kind();
        if kind != ClassKind::Actor {
            return Err(EditorError::WrongKind {
                class: found.composition.class.name().to_owned(),
                kind,
                wanted: ClassKind::Actor,
            });
        }
        check_member_name(name)?;
        check_room(&found.composition, name)?;
        let component = AddedComponent {
            name: name.to_owned(),
            class,
            added_by: AddedBy::Author,
        };
        self.transact(format!("add {name} to {}", found.name), |it| {
            it.change_components(&found, |own| own.push(component))
        })
    }

    /// Removes a component that [`add_component`](Self::add_component) or the file has added.
    ///
    /// # Errors
    ///
    /// If the target cannot be edited or has no such component, or has it from its class, its archetype
    /// or a hook.
    pub fn remove_component(
        &mut self,
        target: impl Into<EditTarget>,
        name: &str,
    ) -> Result<(), EditorError> {
        let found = self.editable(&target.into())?;
        self.check_removable(&found, name)?;
        self.transact(format!("remove {name} from {}", found.name), |it| {
            it.change_components(&found, |own| own.retain(|it| it.name != name))
        })
    }

    /// Refuses a component that the target has not got from its own entry.
    pub(super) fn check_removable(&self, found: &Found, name: &str) -> Result<(), EditorError> {
        found.check_component(name)?;
        let core = &self.world().core;
        let composition = found.authored(core);
        let archetype = core.archetype_named_by(core.state.levels.persistent(), &composition);
        let has_it = |it: &Composition| it.added_names().any(|it| it.0 == name);
        let entries = &self.session().entries;
        let membership = entries.get(found.id).and_then(|it| it.home.membership());
        let from = match archetype {
            _ if let Some(it) = membership.filter(|it| has_it(&it.base().composition)) => {
                Some(it.instance.template.files[0].to_string())
            }
            Some(archetype) if has_it(&archetype.composition) => Some(archetype.name.to_string()),
            _ if has_it(&composition) => None,
            _ if composition
                .class
                .components()
                .iter()
                .any(|it| it.name() == name) =>
            {
                Some(composition.class.name().to_owned())
            }
            _ => {
                return Err(not_found(
                    "component",
                    name,
                    composition.added.into_iter().map(|it| it.name).collect(),
                ));
            }
        };
        if let Some(from) = from {
            return Err(EditorError::Inherited {
                what: name.to_owned(),
                from,
            });
        }
        Ok(())
    }
}

/// Checks that one more component, called `name`, fits into `composition`.
fn check_room(composition: &Composition, name: &str) -> Result<(), EditorError> {
    if composition.class.has_member(name) || composition.added_names().any(|it| it.0 == name) {
        return Err(NameError::Taken(name.to_owned()).into());
    }
    if composition.added.len() >= MAX_ADDED_COMPONENTS {
        return Err(SaveError::TooLarge {
            limit: MAX_ADDED_COMPONENTS,
            unit: "added components on one actor",
        }
        .into());
    }
    Ok(())
}

impl Found {
    /// Its composition as its entry has it: without what hooks have added.
    pub(super) fn authored(&self, core: &Core) -> Composition {
        core.authored_part(core.state.levels.persistent(), &self.composition)
    }
}

impl Transaction<'_> {
    /// `change` gets the list that ends in the target's own components.
    fn change_components(
        &mut self,
        found: &Found,
        change: impl FnOnce(&mut Vec<AddedComponent>),
    ) -> Result<(), EditorError> {
        if let FoundKind::Actor(actor) = found.kind {
            let mut wanted = found.authored(self.core());
            change(&mut wanted.added);
            self.recompose(actor, &wanted)?;
            self.reconstruct_edited(actor);
            return Ok(());
        }
        let level = self.core().state.levels.persistent();
        let old = self.core().archetype_family(level, &found.name);
        let mut parts = self.core().own_parts(level, &found.name);
        change(&mut parts.components);
        self.core().set_own_parts(level, &found.name, parts);
        self.session.tracker.note_archetypes_changed();

        for (old, new) in old
            .iter()
            .zip(self.core().archetype_family(level, &found.name))
        {
            check_names(&new.composition)?;
            if let Some(id) = self.session.entries.archetype(&new.name) {
                self.write(|writer| writer.write_archetype(id, &[]))?;
            }
            for (id, entry) in self.instances_of(&new.name)? {
                let EntryId::Actor(identity) = id else {
                    continue;
                };
                let mut wanted = new.composition.clone();
                let own = entry.composition.added[old.composition.added.len()..].iter();
                wanted
                    .added
                    .extend(own.filter(|it| it.added_by == AddedBy::Author).cloned());
                check_names(&wanted)?;
                if let Some(actor) = self.session.tracker.actor(identity) {
                    self.recompose(actor, &wanted)?;
                    self.reconstruct(actor);
                }
            }
        }
        Ok(())
    }

    /// Gives an actor exactly the added components of `wanted`, and undoes its construction. Those
    /// that it had keep their values, and the others start with their archetype's.
    pub(super) fn recompose(
        &mut self,
        actor: ActorId,
        wanted: &Composition,
    ) -> Result<(), EditorError> {
        let core = self.core();
        core.unmake_and_unregister(core.slot_of(actor)?);
        let slot = core.slot_of(actor)?;
        let had = Composition::capture(core, slot);
        let defaults = specimen(core, wanted)?;
        let mut values = HashMap::new();
        for field in wanted.fields() {
            let Member::Added(at) = field.member else {
                continue;
            };
            let value = match had.added.iter().position(|it| *it == wanted.added[at]) {
                Some(old) => saved(
                    core,
                    &PropertyHolder::Actor(actor),
                    &had,
                    crate::level::Field {
                        member: Member::Added(old),
                        ..field
                    },
                ),
                None => saved(core, &defaults, wanted, field),
            };
            values.insert((at, field.property), value?);
        }
        let mut directory = core.directory();
        let mut give_values = |at: usize, component: &mut dyn Instance| {
            for property in 0..component.class().properties().len() {
                if let Some((value, target)) = values
                    .get(&(at, property))
                    .zip(component.value_mut(property))
                    && let Err(error) = value.apply(target, &mut directory)
                {
                    tracing::error!(
                        "a property could not be kept, as it does not read what it writes: {error}"
                    );
                }
            }
        };
        core.note_actor_change(slot);
        wanted
            .apply_with(core, slot, OnFailure::Stop, &mut give_values)
            .map_err(|failure| match failure {
                ComponentFailure::Panicked => AccessError::Panicked.into(),
                ComponentFailure::Refused(error) => error.into(),
            })
    }
}

/// Checks a composition to which an archetype has added a component.
fn check_names(composition: &Composition) -> Result<(), EditorError> {
    let mut earlier = Composition::of_class(composition.class);
    for component in &composition.added {
        check_room(&earlier, &component.name)?;
        earlier.added.push(component.clone());
    }
    Ok(())
}
