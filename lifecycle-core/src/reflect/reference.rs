//! Handles and `Gc`s as property values: each is written as the name of its target. Level ids and
//! timer ids have no names, so only a copy or a saved game keeps them.

use std::any::{self, TypeId};
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::directory::NULL;
use super::{ClassKind, Directory, KeyKind, Reference, References};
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

impl KeyKind {
    /// Writes the id of a level or a timer.
    pub fn serialize_id<S: Serializer>(self, key: Key, serializer: S) -> Result<S::Ok, S::Error> {
        let name = References::current(|it| match it.keeps_numbers() && !key.is_null() {
            true => it.keys.name_of(self, key),
            false => NULL.to_owned(),
        });
        serializer.serialize_str(&name.ok_or_else(|| ser::Error::custom(ID_WITHOUT_WORLD))?)
    }

    /// Reads the id of a level or a timer.
    pub fn deserialize_id<'de, D: Deserializer<'de>>(
        self,
        deserializer: D,
    ) -> Result<Key, D::Error> {
        deserializer.deserialize_str(ByName(|it: &mut Directory, name: &str| match name {
            NULL => {
                #[cfg(feature = "ui")]
                it.demand.replace(super::Demand::LevelOrTimer);
                Ok(Key::NULL)
            }
            _ => it.keys.resolve(name, self, None).unwrap_or_else(|| {
                Err(format!(
                    "the id of {} cannot be given as text; write \"{NULL}\", and set it in a hook",
                    self.noun()
                ))
            }),
        }))
    }
}

const ID_WITHOUT_WORLD: &str = "an id has a meaning only inside its world: make it a `#[property]`";

/// Lets a wrapper of one key be a property.
macro_rules! id_as_property {
    ($name:ident: $kind:ident) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::reflect::KeyKind::$kind.serialize_id(self.0, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                ($crate::reflect::KeyKind::$kind.deserialize_id(deserializer)).map(Self)
            }
        }
    };
}
pub(crate) use id_as_property;
