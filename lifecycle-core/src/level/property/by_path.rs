//! Reading and setting properties by path, as text.

use super::holder::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::level::text::to_text;
use crate::reflect::value::ValueError;
use crate::reflect::{Class, Directory, Property, Reference, References};
use crate::stage::{AccessError, ClassDefaults, Core, CoreOf, HasStage, Hook, PropertyError};
use crate::storage::ActorId;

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

impl Composition {
    /// The property in which `path` starts, and the rest of the path, which leads into its value.
    pub(crate) fn split_path<'p>(&self, path: &'p str) -> Result<(Field, &'p str), PropertyError> {
        Ok((find_field(self.class, || self.added_names(), path)?, ""))
    }
}

impl Core {
    fn property_text(&self, actor: ActorId, path: &str) -> Result<String, PropertyError> {
        let composition = Composition::capture(self, self.slot_of(actor)?);
        self.holder_property(&PropertyHolder::Actor(actor), &composition, path)
    }

    fn set_property_text(
        &mut self,
        actor: ActorId,
        path: &str,
        text: &str,
    ) -> Result<(), PropertyError> {
        let composition = Composition::capture(self, self.slot_of(actor)?);
        let mut holder = PropertyHolder::Actor(actor);
        let field = self.set_holder_property(&mut holder, &composition, path, text)?;
        self.state
            .note_set(Reference::Actor(actor.0), || composition.path_of(field));
        Ok(())
    }

    /// The value at `path` as text. `composition` is that of `holder`.
    pub(crate) fn holder_property(
        &self,
        holder: &PropertyHolder,
        composition: &Composition,
        path: &str,
    ) -> Result<String, PropertyError> {
        let (field, _) = composition.split_path(path)?;
        let value = holder.value(self, field).ok_or(AccessError::Busy)?;
        // A read cannot record a fault, so the error carries an isolated panic's message.
        let text = self.under_policy(|| Ok(self.text_of(value)));
        text.unwrap_or_else(|panic| Err(ValueError::new(panic)))
            .map_err(|error| bad_value(path, error))
    }

    /// Sets the value at `path` from text, and returns the property that it is in. It runs no hook.
    pub(crate) fn set_holder_property(
        &mut self,
        holder: &mut PropertyHolder,
        composition: &Composition,
        path: &str,
        text: &str,
    ) -> Result<Field, PropertyError> {
        let (field, _) = composition.split_path(path)?;
        holder.value(self, field).ok_or(AccessError::Busy)?;
        let level = match *holder {
            PropertyHolder::Actor(actor) => self.state.actors.level_of(self.slot_of(actor)?),
            _ => self.state.levels.persistent(),
        };
        let outcome = self.run_guarded(Some(composition.class), Hook::Serde, |core| {
            let tombstones = core.new_tombstones();
            let Some(like) = holder.value(core, field) else {
                return Ok(());
            };
            let mut parsed = core.parse_value(level, text, like, tombstones)?;
            holder
                .value_mut(core, field)
                .map_or(Ok(()), |value| parsed.apply(value))
        });
        outcome
            .ok_or(AccessError::Panicked)?
            .map_err(|error| bad_value(path, error))?;
        Ok(field)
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
