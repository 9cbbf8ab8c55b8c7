//! References by name, which may cross levels.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::stage::Stage;
use crate::stage::class::Actor;
use crate::stage::ops::AccessOps;
use crate::storage::Handle;

/// A reference to an actor by its name, looked up on each use.
///
/// A level file cannot hold a [`Handle`] to an actor in another level. It can hold this, which finds
/// the actor whenever that level is loaded. In a file it is the name. The default names nobody.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Door;
/// impl ActorHooks for Door {}
///
/// let mut world = World::new();
/// let link = SoftHandle::<Door>::new("cellar_door");
/// assert_eq!(link.resolve(&world), None);
///
/// let door = world.spawn(Door::builder().named("cellar_door"));
/// assert_eq!(link.resolve(&world), Some(door));
/// ```
#[doc(alias = "TSoftObjectPtr")]
pub struct SoftHandle<T> {
    name: String,
    class: PhantomData<fn(T) -> T>,
}

impl<T> SoftHandle<T> {
    /// A reference to whichever `T` has this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            class: PhantomData,
        }
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl<T: Actor> SoftHandle<T> {
    /// The `T` with this name: in the persistent level, or else in the first level that has one.
    pub fn resolve(&self, stage: &Stage) -> Option<Handle<T>> {
        stage
            .0
            .all_named(&self.name)
            .find_map(|actor| stage.cast(actor))
    }
}

impl<T> Default for SoftHandle<T> {
    fn default() -> Self {
        Self::new("")
    }
}

impl<T> Clone for SoftHandle<T> {
    fn clone(&self) -> Self {
        Self::new(&self.name)
    }
}

impl<T> PartialEq for SoftHandle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<T> Eq for SoftHandle<T> {}

impl<T> Hash for SoftHandle<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl<T> fmt::Debug for SoftHandle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SoftHandle").field(&self.name).finish()
    }
}

impl<T> Serialize for SoftHandle<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name)
    }
}

impl<'de, T> Deserialize<'de> for SoftHandle<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::new)
    }
}
