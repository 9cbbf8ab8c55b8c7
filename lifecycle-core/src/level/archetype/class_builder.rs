//! Spawning by the name of a class or archetype.

use std::borrow::Cow;
use std::sync::Arc;

use super::table::Archetype;
use crate::level::property::{NameScope, ParsedValue, PropertyPath, bad_value, loose_member_mut};
use crate::level::snapshot::{Composition, Field};
use crate::reflect::value::ValueError;
use crate::reflect::{
    AnyActor, Class, ClassError, ClassKind, ClassRef, Member, PropertyValue, Reference,
};
use crate::stage::{
    Core, EndPlayReason, Hook, Instance, PropertyError, Spawn, SpawnBuilder, SpawnError,
    SpawnOptions, Spawned, Stage,
};
use crate::storage::{ActorId, Slot};

/// A builder for a class or archetype that is known only at run time.
///
/// The spawn checks what a typed builder has checked at compile time: the class, each path and
/// value, and the required properties. It fails before any hook has run.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Goblin {
///     #[expose_on_spawn(required)]
///     level: u32,
/// }
/// impl ActorHooks for Goblin {}
///
/// let mut world = World::new();
/// let spawned = world.try_spawn(ClassBuilder::new("Goblin").set("level", "3").at(Vec3::X))?;
/// assert_eq!(world.get(world.cast::<Goblin>(spawned))?.level, 3);
///
/// let error = world.try_spawn(ClassBuilder::new("Goblin")).unwrap_err();
/// assert_eq!(error.to_string(), "`Goblin` needs `level` before it can spawn");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "pass it to `spawn`"]
pub struct ClassBuilder {
    class: ClassChoice,
    values: Vec<(String, String)>,
    options: SpawnOptions,
}

#[derive(Clone, Debug)]
enum ClassChoice {
    ClassOrArchetype(String),
    Known(ClassRef),
}

impl ClassBuilder {
    /// For the class, or the archetype of a loaded level, with this name. An archetype of the level
    /// that the actor goes into is preferred to another level's.
    pub fn new(name: impl Into<String>) -> Self {
        Self::with_class(ClassChoice::ClassOrArchetype(name.into()))
    }

    /// For the class or archetype that a property holds.
    pub fn of(class: &ClassRef) -> Self {
        Self::with_class(ClassChoice::Known(class.clone()))
    }

    fn with_class(class: ClassChoice) -> Self {
        Self {
            class,
            values: Vec::new(),
            options: SpawnOptions::new(),
        }
    }

    /// Gives a property a value, as [`set_property`](crate::level::PropertyOps::set_property) takes it.
    /// Values are applied when a typed builder's are, after the archetype's, in the order of these
    /// calls. A required property needs a whole value, and not only a part of one.
    ///
    /// A handle is its actor's name. To set fields as typed values instead, use
    /// [`spawn_deferred`](crate::SpawnOps::spawn_deferred), and `cast` its handle.
    pub fn set(mut self, path: impl Into<String>, text: impl Into<String>) -> Self {
        self.values.push((path.into(), text.into()));
        self
    }
}

impl SpawnBuilder for ClassBuilder {
    fn __options(&mut self) -> &mut SpawnOptions {
        &mut self.options
    }
}

impl Spawn for ClassBuilder {
    type Actor = AnyActor;

    fn __spawn(self, stage: &mut Stage) -> Spawned {
        let core = &mut stage.0;
        let deferred = self.options.deferred;
        let mut actor = core.start_by_name(self)?;
        if !deferred {
            actor = core.complete_spawn(actor)?;
        }
        Ok(actor.slot())
    }

    fn __class_name(&self) -> Cow<'static, str> {
        match &self.class {
            ClassChoice::ClassOrArchetype(name) => name.clone().into(),
            ClassChoice::Known(known) => known
                .archetype()
                .or(known.class().map(Class::name))
                .unwrap_or("null")
                .to_owned()
                .into(),
        }
    }
}

/// The components and values that an actor gets once `post_actor_created` has run.
struct PendingValues<'b> {
    archetype: Option<Arc<Archetype>>,
    /// One for each added component of the archetype.
    components: Vec<Box<dyn Instance>>,
    scope: NameScope,
    values: Vec<PendingValue<'b>>,
}

/// One call of [`ClassBuilder::set`], which has been checked.
struct PendingValue<'b> {
    path: PropertyPath<'b>,
    text: &'b str,
    /// The whole property as this call leaves it, unless a hook changes it first.
    parsed: ParsedValue,
}

impl Core {
    /// A spawn up to where a deferred one pauses.
    fn start_by_name(&mut self, builder: ClassBuilder) -> Result<ActorId, SpawnError> {
        let (class, archetype) = self.resolve_named(&builder)?;
        if let Some(saved) = self.claim_remade_actor(class, &builder.options, None) {
            return Ok(self.id_of(saved));
        }
        let of_class = Composition::of_class(class);
        let composition = archetype.as_ref().map_or(&of_class, |it| &it.composition);
        let settings = builder
            .values
            .iter()
            .map(|(path, text)| Ok((PropertyPath::find(composition, path)?, text.as_str())));
        let settings = settings.collect::<Result<Vec<_>, PropertyError>>()?;
        for (property, description) in class.properties().iter().enumerate() {
            let field = Field::own(property);
            let preset = archetype
                .as_ref()
                .is_some_and(|it| it.preset(field).is_some());
            let mut paths = settings.iter().map(|(path, _)| path);
            let given = paths.any(|path| path.field == field && path.inner.is_empty());
            if description.is_required() && !preset && !given {
                return Err(PropertyError::Required {
                    class: class.name(),
                    path: description.name(),
                }
                .into());
            }
        }

        let slot = self.allocate_spawn(class, &builder.options)?;
        let pending = self.run_guarded(Some(class), Hook::SpawnValues, |core| {
            core.prepare_values(slot, archetype.clone(), &settings)
        });
        let mut pending = pending
            .ok_or(SpawnError::Panicked)
            .flatten()
            .inspect_err(|_| {
                self.end_actor(slot, EndPlayReason::RemovedFromWorld);
            })?;
        if let Some(archetype) = &pending.archetype {
            archetype.composition.apply_archetype(self, slot);
        }
        let actor = Reference::Actor(self.id_of(slot).0);
        for (path, _) in &settings {
            self.state
                .note_set(actor, || composition.path_of(path.field));
        }
        let mut outcome = Ok(());
        let created = self.create_actor(slot, &mut |actor, core| {
            outcome = pending.apply(core, actor);
        });
        let added = pending
            .archetype
            .iter()
            .flat_map(|it| &it.composition.added);
        for (component, value) in added.zip(pending.components) {
            let added = component.add_to(self, slot, value);
            outcome = outcome.and(added.map_err(|it| bad_value(class.name(), ValueError::new(it))));
        }
        created.and_then(|_| self.survivor(slot)).and_then(|actor| {
            outcome.map(|()| actor).map_err(|error| {
                self.end_actor(slot, EndPlayReason::Destroyed);
                error.into()
            })
        })
    }

    fn resolve_named(
        &mut self,
        builder: &ClassBuilder,
    ) -> Result<(&'static Class, Option<Arc<Archetype>>), SpawnError> {
        let known = match &builder.class {
            ClassChoice::ClassOrArchetype(name) => &self.directory().class_named(name)?,
            ClassChoice::Known(known) => known,
        };
        let archetype = known.archetype().map(|name| {
            let levels = self
                .intended_level(&builder.options)
                .ok()
                .into_iter()
                .chain(self.state.levels.all());
            let found = levels
                .filter_map(|level| self.archetype_in(level, name))
                .next();
            found.cloned().ok_or_else(|| ClassError::Unknown {
                name: name.to_owned(),
                suggestion: None,
                archetype_file: self.directory().archetype_file(name),
            })
        });
        let archetype = archetype.transpose()?;
        match archetype
            .as_ref()
            .map(|it| it.composition.class)
            .or(known.class())
        {
            Some(class) if class.kind() == ClassKind::Actor => Ok((class, archetype)),
            other => Err(SpawnError::NotAnActor(other)),
        }
    }

    /// Makes the archetype's components, and checks that each text is a value of its property's type.
    fn prepare_values<'b>(
        &mut self,
        slot: Slot,
        archetype: Option<Arc<Archetype>>,
        settings: &[(PropertyPath<'b>, &'b str)],
    ) -> Result<PendingValues<'b>, SpawnError> {
        let components = archetype.as_ref().map_or_else(Vec::new, |it| {
            it.composition.instantiate_added(&self.state.class_defaults)
        });
        let scope = NameScope {
            level: self.state.actors.level_of(slot),
            tombstones: self.new_tombstones(),
        };
        let mut values: Vec<PendingValue<'b>> = Vec::new();
        for &(path, text) in settings {
            let member = match path.field.member {
                Member::Added(index) => components.get(index).map(|component| &**component),
                member => self.member(slot, member).ok(),
            };
            let Some(default) = member.and_then(|member| member.value(path.field.property)) else {
                continue;
            };
            // A path into a value is checked against the value that the property will have by then.
            let earlier = values.iter_mut().rfind(|it| it.path.field == path.field);
            let preset = archetype.as_ref().and_then(|it| it.preset(path.field));
            let current = match (earlier, preset) {
                _ if path.inner.is_empty() => None,
                (Some(earlier), _) => Some(earlier.parsed.build(default)),
                (None, Some(preset)) => Some(preset.value.to_value(default, &mut self.directory())),
                (None, None) => None,
            };
            let current = current.transpose().map_err(|it| path.bad_value(it))?;
            let parsed =
                self.parse_value(scope, &path, text, current.as_deref().unwrap_or(default))?;
            values.push(PendingValue { path, text, parsed });
        }
        Ok(PendingValues {
            archetype,
            components,
            scope,
            values,
        })
    }
}

impl PendingValues<'_> {
    /// Sets the archetype's values, and then the builder's.
    fn apply(&mut self, core: &Core, actor: &mut dyn Instance) -> Result<(), PropertyError> {
        let mut classes = core.directory();
        if let Some(archetype) = &self.archetype {
            for preset in &archetype.presets {
                if let Some(value) = value_of(actor, &mut self.components, preset.field) {
                    let applied = preset.value.apply(value, &mut classes);
                    applied
                        .map_err(|error| bad_value(archetype.composition.class.name(), error))?;
                }
            }
        }
        for PendingValue { path, text, parsed } in &mut self.values {
            let Some(value) = value_of(actor, &mut self.components, path.field) else {
                continue;
            };
            // The first hooks have run since the check, and may have changed the rest of the value.
            if !path.inner.is_empty() {
                *parsed = core.parse_value(self.scope, path, text, value)?;
            }
            parsed.apply(value).map_err(|error| path.bad_value(error))?;
        }
        Ok(())
    }
}

fn value_of<'a>(
    actor: &'a mut dyn Instance,
    added: &'a mut [Box<dyn Instance>],
    field: Field,
) -> Option<&'a mut dyn PropertyValue> {
    loose_member_mut(actor, added, field.member)?.value_mut(field.property)
}
