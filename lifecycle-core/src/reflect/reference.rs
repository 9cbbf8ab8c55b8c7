//! Handles as property values.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::storage::{ActorId, Handle};

const NO_WORLD: &str = "a handle has a meaning only inside its world: make it a `#[property]`, or store the actor's name";

impl Serialize for ActorId {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(ser::Error::custom(NO_WORLD))
    }
}

impl<'de> Deserialize<'de> for ActorId {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(de::Error::custom(NO_WORLD))
    }
}

impl<T> Serialize for Handle<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.id().serialize(serializer)
    }
}

impl<'de, T: 'static> Deserialize<'de> for Handle<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ActorId::deserialize(deserializer).map(|id| Self::new(id.0))
    }
}
