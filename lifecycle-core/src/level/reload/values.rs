//! Gives a living actor or object the values and components that have changed.

use super::merge::merge_fields;
use super::prepare::Change;
use crate::level::load::{Described, DescribedValue};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{AddedComponent, Composition, Field};
use crate::reflect::{Class, Member, PropertyValue, References, SavedValue};
use crate::stage::{Core, Hook};
use crate::storage::ActorId;

/// What becomes of a value that both play and a file have changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overwrite {
    Always,
    /// It is kept. Only a value that is still the old one is replaced.
    IfUntouched,
}

/// A property of an actor whose `post_property_changed` is due.
pub(super) struct Written(pub ActorId, pub String);

impl Composition {
    fn class_of(&self, member: Member) -> Option<&'static Class> {
        self.members().find(|it| it.0 == member).map(|it| it.1)
    }

    /// Its own field for a value of `described`, if it has that member.
    fn field_for(&self, described: &Described, value: &DescribedValue) -> Option<Field> {
        let (field, _) = self.split_path(&value.path).ok()?;
        (self.class_of(field.member) == described.composition.class_of(value.field.member))
            .then_some(field)
    }

    fn has(&self, component: &AddedComponent) -> bool {
        (self.added_names()).any(|it| it == (&*component.name, component.class))
    }
}

/// Gives `property` the value `new`, and returns whether that has changed it. With `expected`, it must
/// have that value now.
pub(super) fn replace_value(
    property: &mut dyn PropertyValue,
    expected: Option<&SavedValue>,
    new: &SavedValue,
    classes: &mut References,
) -> bool {
    let current = SavedValue::of(property, classes).ok();
    let is = |value: &SavedValue| current.as_ref().is_some_and(|it| it.is_same_as(value));
    if is(new) || !expected.is_none_or(is) {
        return false;
    }
    let applied = new.apply(property, classes);
    applied
        .inspect_err(|error| tracing::error!("a reloaded value cannot be read back: {error}"))
        .is_ok()
}

impl Core {
    /// Runs serde impls, and no hook.
    pub(super) fn write_values(
        &mut self,
        change: &mut Change,
        overwrite: Overwrite,
        written: &mut Vec<Written>,
    ) {
        let Change { holder, old, new } = change;
        let living = match *holder {
            PropertyHolder::Actor(actor) => {
                let Ok(slot) = self.slot_of(actor) else {
                    return;
                };
                new.composition.apply_archetype(self, slot);
                Composition::capture(self, slot)
            }
            _ => new.composition.clone(),
        };
        let mut classes = self.directory();
        for value in &new.values {
            let before = old.as_ref().and_then(|old| {
                let field = old.composition.field_for(new, value)?;
                old.values.iter().find(|it| it.field == field)
            });
            // A default may differ each time that it is made, so two of them are not compared.
            let has_changed = match before.filter(|it| it.is_given) {
                Some(before) => !value.is_given || !before.value.is_same_as(&value.value),
                None => value.is_given,
            };
            let expected = match (overwrite, before) {
                (Overwrite::Always, _) => None,
                (Overwrite::IfUntouched, Some(before)) => Some(&before.value),
                (Overwrite::IfUntouched, None) => continue,
            };
            let Some(field) = living.field_for(new, value).filter(|_| has_changed) else {
                continue;
            };
            let is_written = self.run_guarded(Some(living.class), Hook::Serde, |core| {
                let merged = before
                    .filter(|it| it.is_given && value.is_given && expected.is_none())
                    .zip(holder.value(core, field))
                    .and_then(|(old, living)| {
                        merge_fields(living, &old.value, &value.value, core.directory()).ok()
                    });
                let new = merged.as_ref().unwrap_or(&value.value);
                let property = holder.value_mut(core, field);
                property.is_some_and(|it| replace_value(it, expected, new, &mut classes))
            });
            if let (Some(true), PropertyHolder::Actor(actor)) = (is_written, &*holder) {
                written.push(Written(*actor, value.path.clone()));
            }
        }
    }

    /// Removes the components that only the old files have, and adds those that only the new ones have.
    pub(super) fn reload_components(&mut self, change: &mut Change) {
        let (PropertyHolder::Actor(actor), new) = (&change.holder, &mut change.new) else {
            return;
        };
        let old = change.old.as_ref().map(|it| &it.composition);
        for component in old.iter().flat_map(|it| it.added.iter().rev()) {
            if !new.composition.has(component)
                && let Ok(slot) = self.slot_of(*actor)
                && let wanted = (&*component.name, component.class)
                && let Some(index) = {
                    self.state
                        .actors
                        .added_names(slot)
                        .position(|it| it == wanted)
                }
                && let Ok(part) = self.state.actors.part_of_member(slot, Member::Added(index))
            {
                self.remove_component(self.component_id(slot, part));
            }
        }
        for (component, value) in new.composition.added.iter().zip(&mut new.components) {
            if old.is_none_or(|it| !it.has(component))
                && let Ok(slot) = self.slot_of(*actor)
                && !Composition::capture(self, slot).has(component)
                && let Some(value) = value.take()
                && let Err(error) = component.add_to(self, slot, value)
            {
                self.warn_of_skipped(
                    *actor,
                    format_args!("the component `{}`", component.name),
                    error,
                );
            }
        }
    }

    /// Runs `post_property_changed` for each value whose actor and component are still there.
    pub(super) fn announce_written(&mut self, written: Vec<Written>) {
        for Written(actor, path) in written {
            if let Ok(slot) = self.slot_of(actor)
                && let Ok((field, _)) = Composition::capture(self, slot).split_path(&path)
            {
                self.run_post_property_changed(slot, field.member, &path);
            }
        }
    }
}
