//! Handles and `Gc`s as property values: each is written as the name of its target.

use std::any::{self, TypeId};
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{ClassKind, Directory, Reference, References};
use crate::storage::{ActorId, Gc, Handle, Key};

pub(super) const NO_WORLD: &str = "a reference has a meaning only inside its world: make it a `#[property]`, or use a `SoftHandle`";

#[inline]
fn serialize<S: Serializer>(
    reference: Reference,
    class: Option<TypeId>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match References::current(|directory| directory.name_of(reference, class)) {
        Some(name) => serializer.serialize_str(&name),
        None => Err(ser::Error::custom(NO_WORLD)),
    }
}

/// Reads a name, and has `F` look it up in the directory of the current scope.
pub(super) struct ByName<F>(pub F);

impl<T, F: FnOnce(&mut Directory, &str) -> Result<T, String>> de::Visitor<'_> for ByName<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name, or \"#null\" for none")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<T, E> {
        let found = References::current(|directory| (self.0)(directory, name));
        found
            .unwrap_or_else(|| Err(NO_WORLD.to_owned()))
            .map_err(E::custom)
    }
}

fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
    kind: ClassKind,
    class: Option<(TypeId, &'static str)>,
) -> Result<Key, D::Error> {
    deserializer.deserialize_str(ByName(|it: &mut Directory, name: &str| {
        it.resolve(name, kind, class)
    }))
}

impl Serialize for ActorId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(Reference::Actor(self.0), None, serializer)
    }
}

impl<'de> Deserialize<'de> for ActorId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize(deserializer, ClassKind::Actor, None).map(Self)
    }
}

/// The class that a reference to a `T` demands.
fn class_of<T: 'static>() -> Option<TypeId> {
    Some(TypeId::of::<T>()).filter(|&id| id != TypeId::of::<super::AnyActor>())
}

macro_rules! typed_reference {
    ($name:ident: $kind:ident) => {
        impl<T: 'static> Serialize for $name<T> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serialize(Reference::$kind(self.0), class_of::<T>(), serializer)
            }
        }

        impl<'de, T: 'static> Deserialize<'de> for $name<T> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let class = class_of::<T>().map(|id| (id, any::type_name::<T>()));
                deserialize(deserializer, ClassKind::$kind, class).map(Self::new)
            }
        }
    };
}

typed_reference!(Handle: Actor);
typed_reference!(Gc: Object);
