//! Reading and setting properties by path, as text.

use super::holder::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::level::text::to_text;
use crate::reflect::value::ValueError;
use crate::reflect::{Class, Directory, Property, References};
use crate::stage::{AccessError, ClassDefaults, Core, CoreOf, HasStage, Hook, PropertyError};
use crate::storage::{ActorId, Slot};

/// Properties by path: `range`, `health.max`, `wheels[2].radius`.
///
/// Values are text as in a level file, where a handle is its actor's name. This is for tools and
/// consoles; gameplay code has the typed fields.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Sign {
///     #[property]
///     lines: Vec<String>,
/// }
/// impl ActorHooks for Sign {}
///
/// let mut world = World::new();
/// let sign = world.spawn(Sign::builder());
/// world.set_property(sign, "lines", r#"["Keep", "out"]"#)?;
/// assert_eq!(world.get(sign)?.lines, ["Keep", "out"]);
/// assert_eq!(world.property(sign, "lines")?, r#"["Keep", "out"]"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait PropertyOps: HasStage {
    /// The path and description of each property of an actor and of its components.
    ///
    /// # Errors
    ///
    /// If the actor is gone.
    fn properties(
        &self,
        actor: impl Into<ActorId>,
    ) -> Result<Vec<(String, &'static Property)>, AccessError> {
        let core = self.core();
        let slot = core.slot_of(actor.into())?;
        Ok(core
            .state
            .actors
            .class_of(slot)
            .paths(core.state.actors.added_names(slot)))
    }

    /// A property's value as text.
    ///
    /// # Errors
    ///
    /// If the actor is gone or busy or has no such property, or the value fails to serialize.
    fn property(&self, actor: impl Into<ActorId>, path: &str) -> Result<String, PropertyError> {
        self.core().property_text(actor.into(), path)
    }

    /// Sets a property from text, and runs no hook. A value that is one string or name may go
    /// without its quotes.
    ///
    /// # Errors
    ///
    /// As for [`property`](Self::property), and if the text is no value of the property's type.
    /// The property is then unchanged.
    fn set_property(
        &mut self,
        actor: impl Into<ActorId>,
        path: &str,
        text: &str,
    ) -> Result<(), PropertyError> {
        let core = self.core_mut();
        let outcome = core.set_property_text(actor.into(), path, text);
        core.finish_operation();
        outcome
    }
}

impl<T: HasStage + ?Sized> PropertyOps for T {}

pub(in crate::level) fn bad_value(path: &str, error: ValueError) -> PropertyError {
    PropertyError::Value {
        path: path.to_owned(),
        message: error.message,
    }
}

/// The property at `path` on an instance of `class` with the `added` components.
pub(in crate::level) fn find_field<'a, I: Iterator<Item = (&'a str, &'static Class)>>(
    class: &'static Class,
    added: impl Fn() -> I,
    path: &str,
) -> Result<Field, PropertyError> {
    let route = class.route(added(), path);
    let property = route.property.ok_or_else(|| PropertyError::Unknown {
        class: class.name(),
        path: path.to_owned(),
        suggestion: class.closest_path(added(), path),
    })?;
    Ok(Field {
        member: route.member,
        property,
    })
}

impl Core {
    /// The actor's slot and the field at `path`. It is an error if that field's member is busy.
    fn field_at(&self, actor: ActorId, path: &str) -> Result<(Slot, Field), PropertyError> {
        let slot = self.slot_of(actor)?;
        let field = find_field(
            self.state.actors.class_of(slot),
            || self.state.actors.added_names(slot),
            path,
        )?;
        self.member(slot, field.member)?;
        Ok((slot, field))
    }

    fn property_text(&self, actor: ActorId, path: &str) -> Result<String, PropertyError> {
        let (slot, field) = self.field_at(actor, path)?;
        let value = self
            .member(slot, field.member)?
            .value(field.property)
            .ok_or(AccessError::Gone)?;
        // A read cannot record a fault, so the error carries an isolated panic's message.
        let text = self.under_policy(|| Ok(self.text_of(value)));
        text.unwrap_or_else(|panic| Err(ValueError::new(panic)))
            .map_err(|error| bad_value(path, error))
    }

    fn set_property_text(
        &mut self,
        actor: ActorId,
        path: &str,
        text: &str,
    ) -> Result<(), PropertyError> {
        let (slot, field) = self.field_at(actor, path)?;
        let outcome = self.run_guarded(
            Some(self.state.actors.class_of(slot)),
            Hook::Serde,
            |core| {
                let mut holder = PropertyHolder::Actor(actor);
                let tombstones = core.new_tombstones();
                let Some(like) = holder.value(core, field) else {
                    return Ok(());
                };
                let mut parsed =
                    core.parse_value(core.state.actors.level_of(slot), text, like, tombstones)?;
                holder
                    .value_mut(core, field)
                    .map_or(Ok(()), |value| parsed.apply(value))
            },
        );
        outcome
            .ok_or(AccessError::Panicked)?
            .map_err(|error| bad_value(path, error))
    }
}

impl Class {
    /// The path of each property of a new instance and of its declared components, with its value
    /// as text. This runs the constructor, and takes no account of config.
    pub(crate) fn defaults(&'static self) -> Result<Vec<(String, String)>, PropertyError> {
        let composition = Composition::of_class(self);
        let mut specimen = PropertyHolder::specimen(&ClassDefaults::default(), &composition);
        let mut defaults = Vec::new();
        for (field, path, _) in composition.paths() {
            let member = specimen.specimen_member_mut(field.member);
            let Some(value) = member.and_then(|member| member.value(field.property)) else {
                continue;
            };
            let text = to_text(value, References::new(Directory::default()), |_| None);
            defaults.push((path.clone(), text.map_err(|error| bad_value(&path, error))?));
        }
        Ok(defaults)
    }
}
