//! What an actor is made of: its class, its archetype and its added components.

use std::sync::Arc;

use super::OnFailure;
use crate::reflect::{Class, Member, Property};
use crate::stage::{
    ActorInfo, AddedBy, ClassDefaults, ComponentError, Core, Hook, Instance, RecordTarget,
};
use crate::storage::Slot;

/// The part of an [`ActorSnapshot`](super::ActorSnapshot) that decides which members and properties
/// an actor has. An archetype has one for its instances, and an object's has only a class.
#[derive(Clone, PartialEq)]
pub(crate) struct Composition {
    pub class: &'static Class,
    /// The name of the archetype that it was made from.
    pub archetype: Option<Arc<str>>,
    /// In the order of adding, so those of the archetype come first.
    pub added: Vec<AddedComponent>,
}

/// A component that is no field of its actor.
#[derive(Clone, PartialEq)]
pub(crate) struct AddedComponent {
    pub name: String,
    pub class: &'static Class,
    pub added_by: AddedBy,
}

/// Why an actor did not get one of its components.
pub(crate) enum ComponentFailure {
    /// Its constructor panicked, and the panic has been reported.
    Panicked,
    Refused(ComponentError),
}

/// One property of one member. It is valid for the composition that it was found in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Field {
    pub member: Member,
    /// The position in [`Class::properties`] of the member's class.
    pub property: usize,
}

impl Field {
    /// A property of the actor or object itself, and not of a component.
    pub fn own(property: usize) -> Self {
        Self {
            member: Member::Itself,
            property,
        }
    }
}

impl Composition {
    /// Without an archetype or added components.
    pub fn of_class(class: &'static Class) -> Self {
        Self {
            class,
            archetype: None,
            added: Vec::new(),
        }
    }

    #[inline]
    pub fn capture(core: &Core, slot: Slot) -> Self {
        let added = core
            .state
            .actors
            .added_members(slot)
            .map(|it| AddedComponent {
                name: it.name.to_owned(),
                class: it.class,
                added_by: it.added_by,
            });
        Self {
            class: core.state.actors.class_of(slot),
            archetype: core
                .state
                .actors
                .lineage(slot)
                .and_then(|it| it.archetype.clone()),
            added: added.collect(),
        }
    }

    /// Gives an actor of this class the archetype's name and exactly these added components. Those
    /// that it has stay, up to the first that differs. Returns the first failure.
    #[inline]
    pub fn apply(
        &self,
        core: &mut Core,
        slot: Slot,
        on_failure: OnFailure,
    ) -> Result<(), ComponentFailure> {
        self.apply_archetype(core, slot);
        if self.added.is_empty() && core.state.actors.added_members(slot).next().is_none() {
            return Ok(());
        }
        self.apply_with(core, slot, on_failure, &mut |_, _| {})
    }

    /// Sets the name of the archetype that an actor reports.
    #[inline]
    pub fn apply_archetype(&self, core: &mut Core, slot: Slot) {
        if (ActorInfo { core, slot }).archetype() != self.archetype.as_deref() {
            core.state
                .actors
                .set_archetype(slot, self.archetype.clone());
        }
    }

    /// Gives an actor exactly these added components. `prepare` gets each new one with its position,
    /// before any of its hooks runs.
    pub fn apply_with(
        &self,
        core: &mut Core,
        slot: Slot,
        on_failure: OnFailure,
        prepare: &mut dyn FnMut(usize, &mut dyn Instance),
    ) -> Result<(), ComponentFailure> {
        let kept = core
            .state
            .actors
            .added_members(slot)
            .zip(&self.added)
            .take_while(|(has, wanted)| {
                has.name == wanted.name
                    && has.class == wanted.class
                    && has.added_by == wanted.added_by
            })
            .count();
        let mut outcome = Ok(());
        for (position, component) in self.added.iter().enumerate().skip(kept) {
            // This also removes what the `on_register` of the previous component has added.
            truncate_components(core, slot, position);
            let added = core
                .construct_boxed(
                    RecordTarget::Slot(slot, Some(&component.name)),
                    component.class,
                )
                .and_then(|mut it| {
                    core.run_guarded(Some(component.class), Hook::Serde, |_| {
                        prepare(position, &mut *it)
                    })?;
                    Some(it)
                })
                .ok_or(ComponentFailure::Panicked)
                .and_then(|it| {
                    component
                        .add_to(core, slot, it)
                        .map_err(ComponentFailure::Refused)
                });
            outcome = outcome.and(added);
            if outcome.is_err() && on_failure == OnFailure::Stop {
                return outcome;
            }
        }
        truncate_components(core, slot, self.added.len());
        outcome
    }

    /// A new value for each added component, outside every world. This runs their constructors.
    pub fn instantiate_added(&self, defaults: &ClassDefaults) -> Vec<Box<dyn Instance>> {
        self.added
            .iter()
            .map(|it| defaults.instantiate(it.class))
            .collect()
    }

    /// Whether it has the class of `base`, and starts with the same added components.
    pub fn extends(&self, base: &Self) -> bool {
        self.class == base.class
            && self
                .added_names()
                .take(base.added.len())
                .eq(base.added_names())
    }

    pub fn added_names(&self) -> impl Iterator<Item = (&str, &'static Class)> {
        self.added.iter().map(|it| (it.name.as_str(), it.class))
    }

    /// Its declared components and then its added ones, with their classes.
    pub fn components(&self) -> impl Iterator<Item = (Member, &'static Class)> {
        let declared = self
            .class
            .components()
            .iter()
            .flat_map(|it| std::iter::repeat_n(it.class(), it.array_len().unwrap_or(1)))
            .enumerate()
            .map(|(index, class)| (Member::Declared(index), class));
        let added = self.added.iter().enumerate();
        declared.chain(added.map(|(index, it)| (Member::Added(index), it.class)))
    }

    /// Itself, and then its [`components`](Self::components).
    pub fn members(&self) -> impl Iterator<Item = (Member, &'static Class)> {
        std::iter::once((Member::Itself, self.class)).chain(self.components())
    }

    /// Every property of every member.
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.members().flat_map(|(member, class)| {
            (0..class.properties().len()).map(move |property| Field { member, property })
        })
    }

    /// The [`fields`](Self::fields), each with its path and its description.
    pub fn paths(&self) -> impl Iterator<Item = (Field, String, &'static Property)> {
        self.fields()
            .zip(self.class.paths(self.added_names()))
            .map(|(field, (path, property))| (field, path, property))
    }

    /// The path of one field, for an error message.
    #[cold]
    pub fn path_of(&self, field: Field) -> String {
        self.paths()
            .find_map(|(other, path, _)| (other == field).then_some(path))
            .unwrap_or_default()
    }
}

impl AddedComponent {
    /// Adds `value` to an actor as this component.
    pub fn add_to(
        &self,
        core: &mut Core,
        slot: Slot,
        value: Box<dyn Instance>,
    ) -> Result<(), ComponentError> {
        core.add_component(slot, Some(self.name.clone()), value)?;
        core.state
            .actors
            .set_added_by(slot, &self.name, self.added_by);
        Ok(())
    }
}

/// Removes all of an actor's added components but the first `kept`, newest first.
fn truncate_components(core: &mut Core, slot: Slot, kept: usize) {
    let parts = core.state.actors.parts(slot).map(|(part, _)| part);
    let surplus: Vec<_> = parts.filter(|part| part.is_added()).skip(kept).collect();
    for part in surplus.into_iter().rev() {
        core.remove_component(core.component_id(slot, part));
    }
}
