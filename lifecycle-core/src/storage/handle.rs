//! References to actors and objects.

use std::marker::PhantomData;

use super::{Key, Slot, TableIndex};

/// A weak reference to an actor of any class.
///
/// It behaves as a [`Handle`] does. Every handle converts into one, and
/// [`cast`](crate::AccessOps::cast) converts back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId(pub(crate) Key);

impl ActorId {
    /// The slot that it was made for. Only an actor that is alive is still there.
    #[inline]
    pub(crate) fn slot(self) -> Slot {
        Slot::from_number(self.0.slot)
    }

    /// The id of no actor, and the default.
    pub const NULL: Self = Self(Key::NULL);

    /// Whether this is [`NULL`](Self::NULL). The id of a destroyed actor is not: ask
    /// [`is_alive`](crate::AccessOps::is_alive) about that.
    #[inline]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }
}

/// A weak reference to an actor of class `T`.
///
/// A handle keeps nothing alive and never resolves to another actor: not after its slot is used
/// again, and not in another world. The default is null.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Barrel;
/// impl ActorHooks for Barrel {}
///
/// let mut world = World::new();
/// let barrel: Handle<Barrel> = world.spawn(Barrel::builder());
/// assert!(world.get(barrel).is_ok());
///
/// world.destroy(barrel);
/// assert_eq!(world.get(barrel).err(), Some(AccessError::Gone));
/// ```
#[doc(alias = "TWeakObjectPtr")]
pub struct Handle<T>(pub(crate) Key, PhantomData<fn(T) -> T>);

impl<T> Handle<T> {
    /// The handle of no actor, and the default.
    pub const NULL: Self = Self::new(Key::NULL);

    #[inline]
    pub(crate) const fn new(key: Key) -> Self {
        Self(key, PhantomData)
    }

    /// The same reference without its class.
    #[inline]
    pub fn id(self) -> ActorId {
        ActorId(self.0)
    }

    /// Whether this is [`NULL`](Self::NULL). The handle of a destroyed actor is not: ask
    /// [`is_alive`](crate::AccessOps::is_alive) about that.
    #[inline]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }
}

/// The standard traits of a typed key. Deriving them would ask the same of `T`.
macro_rules! typed_key_traits {
    ($name:ident) => {
        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }
        impl<T> Copy for $name<T> {}
        impl<T> Default for $name<T> {
            fn default() -> Self {
                Self::NULL
            }
        }
        impl<T> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }
        impl<T> Eq for $name<T> {}
        impl<T> PartialOrd for $name<T> {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }
        impl<T> Ord for $name<T> {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                self.0.cmp(&other.0)
            }
        }
        impl<T> std::hash::Hash for $name<T> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }
        impl<T> std::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({:?})", stringify!($name), self.0)
            }
        }
        impl<T> From<Option<$name<T>>> for $name<T> {
            #[inline]
            fn from(key: Option<Self>) -> Self {
                key.unwrap_or_default()
            }
        }
    };
}

typed_key_traits!(Handle);
typed_key_traits!(Gc);

/// A reference to an [`Object`](trait@crate::Object) of class `T`.
///
/// In a property, at any depth, it keeps its object alive. Anywhere else it does not, and a
/// [`Root`](crate::Root) has to. It is checked as a [`Handle`] is, so one whose object has been
/// collected is [`Gone`](crate::AccessError::Gone), never dangling. The default is null.
#[doc(alias = "TObjectPtr")]
pub struct Gc<T>(pub(crate) Key, PhantomData<fn(T) -> T>);

impl<T> Gc<T> {
    /// The reference to no object, and the default.
    pub const NULL: Self = Self::new(Key::NULL);

    #[inline]
    pub(crate) const fn new(key: Key) -> Self {
        Self(key, PhantomData)
    }

    /// Whether this is [`NULL`](Self::NULL).
    #[inline]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl<T> From<Handle<T>> for ActorId {
    #[inline]
    fn from(handle: Handle<T>) -> Self {
        handle.id()
    }
}

impl<T> From<Option<Handle<T>>> for ActorId {
    #[inline]
    fn from(handle: Option<Handle<T>>) -> Self {
        handle.unwrap_or_default().id()
    }
}

impl From<Option<ActorId>> for ActorId {
    #[inline]
    fn from(id: Option<ActorId>) -> Self {
        id.unwrap_or_default()
    }
}

impl<T> PartialEq<Handle<T>> for ActorId {
    fn eq(&self, other: &Handle<T>) -> bool {
        self.0 == other.0
    }
}

impl<T> PartialEq<ActorId> for Handle<T> {
    fn eq(&self, other: &ActorId) -> bool {
        self.0 == other.0
    }
}
