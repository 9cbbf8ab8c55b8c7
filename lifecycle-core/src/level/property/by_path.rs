//! Reading and setting properties by path, as text.

use super::holder::PropertyHolder;
use super::path::{PropertyPath, bad_value};
use super::text::{NameScope, write_with_names};
use crate::level::snapshot::{Composition, Field};
use crate::reflect::value::ValueError;
use crate::reflect::{Class, Directory, Property, Reference, References};
use crate::stage::{AccessError, ClassDefaults, Core, CoreOf, HasStage, Hook, PropertyError};
use crate::storage::{ActorId, Slot};

/// Properties by path: `range`, `health.max`, `wheels[2].radius`.
///
/// A path can go on into the property's value: `stats.range[2].max`, `prices["iron ore"]`, `aim.x`.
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
///
/// world.set_property(sign, "lines[1]", "calm")?;
/// assert_eq!(world.property(sign, "lines")?, r#"["Keep", "calm"]"#);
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

    /// Sets a property, or a part of its value, from text. A value that is one string or name may
    /// go without its quotes. Then it runs
    /// [`post_property_changed`](crate::ActorHooks::post_property_changed).
    ///
    /// To set a part, the whole value is serialized and read back. So a field of it that serde
    /// skips gets its default.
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
        let slot = self.slot_of(actor)?;
        let composition = Composition::capture(self, slot);
        let mut holder = PropertyHolder::Actor(actor);
        let field = self.set_holder_property(&mut holder, &composition, path, text)?;
        self.state
            .note_set(Reference::Actor(actor.0), || composition.path_of(field));
        self.property_changed(slot, field, path);
        Ok(())
    }

    /// Runs `post_property_changed` for a value that has been written at `path`, which starts in
    /// `field`. The hooks may destroy the actor. The caller finishes the operation.
    pub(crate) fn property_changed(&mut self, slot: Slot, field: Field, path: &str) {
        let composition = Composition::capture(self, slot);
        let inner = composition.split_path(path).map_or("", |(_, inner)| inner);
        // The hooks get the property's own name, also if `path` has an alias.
        let path = composition.path_of(field) + inner;
        self.run_post_property_changed(slot, field.member, &path);
    }

    /// The value at `path` as text. `composition` is that of `holder`.
    pub(crate) fn holder_property(
        &self,
        holder: &PropertyHolder,
        composition: &Composition,
        path: &str,
    ) -> Result<String, PropertyError> {
        let path = PropertyPath::find(composition, path)?;
        let value = holder.value(self, path.field).ok_or(AccessError::Busy)?;
        // A read cannot record a fault, so the error carries an isolated panic's message.
        self.under_policy(|| Ok(self.text_at(&path, value)))
            .unwrap_or_else(|panic| Err(path.bad_value(ValueError::new(panic))))
    }

    /// Sets the value at `path` from text, and returns the property that it is in. It runs no hook.
    pub(crate) fn set_holder_property(
        &mut self,
        holder: &mut PropertyHolder,
        composition: &Composition,
        path: &str,
        text: &str,
    ) -> Result<Field, PropertyError> {
        let path = PropertyPath::find(composition, path)?;
        let level = match *holder {
            PropertyHolder::Actor(actor) => self.state.actors.level_of(self.slot_of(actor)?),
            _ => self.state.levels.persistent(),
        };
        let outcome = self.run_guarded(Some(composition.class), Hook::Serde, |core| {
            let tombstones = core.new_tombstones();
            let scope = NameScope { level, tombstones };
            let current = holder.value(core, path.field).ok_or(AccessError::Busy)?;
            let mut parsed = core.parse_value(scope, &path, text, current)?;
            let value = holder.value_mut(core, path.field);
            parsed
                .apply(value.ok_or(AccessError::Busy)?)
                .map_err(|error| path.bad_value(error))
        });
        outcome.ok_or(AccessError::Panicked)??;
        Ok(path.field)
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
            let tape = write_with_names(value, References::new(Directory::default()), |_| None)
                .map_err(|error| bad_value(&path, error))?;
            defaults.push((path, tape.root().to_text()));
        }
        Ok(defaults)
    }
}
