//! A class as a property value.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::directory::NULL;
use super::reference::ByName;
use super::{Class, ClassError, Directory, DirectoryMode, References, Reflect, closest};

/// Followed by a position in [`Directory::copied_classes`]. No file holds one.
const COPIED: &str = "#copied";

/// The class in the [`Handle`](crate::Handle) of an actor that was spawned by name. Convert such a
/// handle into an [`ActorId`](crate::ActorId), or [`cast`](crate::AccessOps::cast) it.
#[derive(Debug)]
pub enum AnyActor {}

/// A class or an archetype, as the value of a property. The default is null.
///
/// A file gives it by name, and a name that does not exist is an error when the file is loaded, not
/// later when it is used. [`ClassBuilder`](crate::ClassBuilder) spawns it.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Nest {
///     #[expose_on_spawn]
///     hatches: ClassRef,
/// }
/// impl ActorHooks for Nest {
///     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
///         ctx.spawn(ClassBuilder::of(&self.hatches));
///     }
/// }
/// # #[derive(Actor, Default)]
/// # struct Wasp;
/// # impl ActorHooks for Wasp {}
///
/// let mut world = World::new();
/// world.begin_play();
/// world.spawn(Nest::builder().hatches(ClassRef::of::<Wasp>()));
/// assert_eq!(world.iter::<Wasp>().count(), 1);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(alias = "TSubclassOf")]
pub struct ClassRef {
    class: Option<&'static Class>,
    archetype: Option<Arc<str>>,
}

impl ClassRef {
    /// The class `T`.
    pub fn of<T: Reflect>() -> Self {
        T::CLASS.into()
    }

    /// The class, or that of the archetype. `None` if this is null.
    pub fn class(&self) -> Option<&'static Class> {
        self.class
    }

    /// The archetype's name, if this is one.
    pub fn archetype(&self) -> Option<&str> {
        self.archetype.as_deref()
    }
}

impl ClassRef {
    pub(crate) fn from_parts(class: Option<&'static Class>, archetype: Option<Arc<str>>) -> Self {
        Self { class, archetype }
    }

    /// The position in [`Directory::copied_classes`] that `name` stands for, if it is such a name.
    pub(crate) fn number_in(name: &str) -> Option<usize> {
        name.strip_prefix(COPIED)?.parse().ok()
    }
}

impl From<&'static Class> for ClassRef {
    fn from(class: &'static Class) -> Self {
        Self {
            class: Some(class),
            archetype: None,
        }
    }
}

impl Directory {
    /// The archetype or class with this name.
    pub fn class_named(&self, name: &str) -> Result<ClassRef, ClassError> {
        if let Some(&class) = self.archetypes.get(name) {
            return Ok(ClassRef {
                class: Some(class),
                archetype: Some(name.into()),
            });
        }
        let unknown = ClassError::Unknown {
            name: name.to_owned(),
            suggestion: None,
            archetype_file: None,
        };
        let mut found = self
            .registry
            .as_ref()
            .map_or(Err(unknown), |registry| registry.find(name));
        if let Err(ClassError::Unknown {
            suggestion,
            archetype_file,
            ..
        }) = &mut found
        {
            *archetype_file = self.archetype_file(name);
            let names = self
                .archetypes
                .keys()
                .map(String::as_str)
                .chain(suggestion.as_deref());
            *suggestion = closest(name, names).map(str::to_owned);
        }
        found.map(ClassRef::from)
    }

    /// The file that the world has last seen an archetype of this name in.
    pub fn archetype_file(&self, name: &str) -> Option<Box<str>> {
        Some(Box::from(&**self.archetype_files.as_ref()?.get(name)?))
    }

    /// The numbered name of `class`, if a copy or a saved game is being written. Its real name might find another
    /// class, or none.
    fn name_in_copy(&mut self, class: &ClassRef) -> Option<String> {
        let copied = self.keeps_numbers().then_some(&mut self.copied_classes)?;
        let at = copied.iter().position(|it| it == class).unwrap_or_else(|| {
            copied.push(class.clone());
            copied.len() - 1
        });
        Some(format!("{COPIED}{at}"))
    }

    /// Notes that a value names `archetype`. Returns `false` if it is being saved in a file that will
    /// not have that archetype.
    fn note_archetype(&mut self, archetype: &Arc<str>) -> bool {
        if let Some(named) = &mut self.named_archetypes {
            named.insert(Arc::clone(archetype));
        }
        self.mode != DirectoryMode::Saving || self.archetypes.contains_key(&**archetype)
    }

    fn class_in_copy(&self, name: &str) -> Option<ClassRef> {
        self.copied_classes.get(ClassRef::number_in(name)?).cloned()
    }
}

impl Serialize for ClassRef {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(archetype) = &self.archetype
            && References::current(|it| it.note_archetype(archetype)) == Some(false)
        {
            return Err(ser::Error::custom(format_args!(
                "the archetype `{archetype}` has left the world with its level; save while that level is in, or change the value"
            )));
        }
        if let Some(name) = References::current(|it| it.name_in_copy(self)).flatten() {
            return serializer.serialize_str(&name);
        }
        let class = self.class.map(|class| {
            let canonical = |it: &mut Directory| Some(it.registry.as_ref()?.canonical(class));
            References::current(canonical)
                .flatten()
                .unwrap_or(class)
                .name()
        });
        serializer.serialize_str(self.archetype().or(class).unwrap_or(NULL))
    }
}

impl<'de> Deserialize<'de> for ClassRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(ByName(|directory: &mut Directory, name: &str| match name {
            NULL => {
                #[cfg(feature = "ui")]
                directory.demand.replace(super::Demand::Class);
                Ok(Self::default())
            }
            _ if let Some(class) = directory.class_in_copy(name) => Ok(class),
            _ => directory
                .class_named(name)
                .map_err(|error| error.to_string()),
        }))
    }
}
