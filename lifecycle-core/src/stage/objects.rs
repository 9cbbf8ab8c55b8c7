//! Collected objects: data that is in no level, and lives for as long as something refers to it.

use std::fmt;
use std::sync::Arc;

use super::{AccessError, Core, CoreOf, HasStage, Hook, Instance, Object, Stage, Whose};
use crate::reflect::Class;
use crate::storage::{Gc, Key, Slab, WorldId};

/// Making and reaching [`Object`](trait@Object)s.
///
/// An object lives for as long as a [`Gc`] to it is in a property of an actor, component, subsystem
/// or living object, or a [`Root`] holds it. Cycles are collected. The collector runs only in
/// `World`'s own methods, so a new object is safe until the hook returns, and in host code until
/// the next `tick`, `collect_garbage` or `load_map`.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Object, Default)]
/// struct Sword {
///     #[property]
///     damage: u32,
/// }
/// impl ObjectHooks for Sword {}
///
/// #[derive(Actor, Default)]
/// struct Knight {
///     #[expose_on_spawn]
///     bag: Vec<Gc<Sword>>,
/// }
/// impl ActorHooks for Knight {}
///
/// let mut world = World::new();
/// let sword = world.new_object(Sword { damage: 7 });
/// let knight = world.spawn(Knight::builder().bag(vec![sword]));
/// world.collect_garbage();
/// assert_eq!(world.object(sword)?.damage, 7);
///
/// world.destroy(knight);
/// world.collect_garbage();
/// assert!(world.object(sword).is_err());
/// # Ok::<(), AccessError>(())
/// ```
pub trait ObjectOps: HasStage {
    /// Gives `value` to the collector's care.
    #[doc(alias = "NewObject")]
    fn new_object<T: Object>(&mut self, value: T) -> Gc<T> {
        Gc::new(self.core_mut().add_object(Box::new(value), None))
    }

    /// Reads an object.
    ///
    /// # Errors
    ///
    /// If it has been collected, or is busy in a [`call_object`](Self::call_object).
    fn object<T: Object>(&self, object: impl Into<Gc<T>>) -> Result<&T, AccessError> {
        self.core()
            .object(object.into().0)?
            .downcast()
            .ok_or(AccessError::Gone)
    }

    /// Changes an object.
    ///
    /// # Errors
    ///
    /// As for [`object`](Self::object).
    fn object_mut<T: Object>(&mut self, object: impl Into<Gc<T>>) -> Result<&mut T, AccessError> {
        self.core_mut()
            .object_mut(object.into().0)?
            .downcast_mut()
            .ok_or(AccessError::Gone)
    }

    /// Runs `code` with an object and the stage at once.
    ///
    /// # Errors
    ///
    /// As for [`object`](Self::object) and [`call`](super::CallOps::call).
    fn call_object<T: Object, R>(
        &mut self,
        object: impl Into<Gc<T>>,
        code: impl FnOnce(&mut T, &mut Stage) -> R,
    ) -> Result<R, AccessError> {
        let (core, key) = (self.core_mut(), object.into().0);
        let mut value = match core.take_object(key) {
            Ok(value) => value,
            Err(error) => {
                core.refuse(code);
                return Err(error);
            }
        };
        let result = core.guard_noted(Whose::Nobody, Some(T::CLASS), Hook::Call, |core| {
            Some(code(value.downcast_mut()?, Stage::of_mut(core)))
        });
        core.state.objects.table[key.slot].value = Some(value);
        core.finish();
        result
            .ok_or(AccessError::Panicked)?
            .ok_or(AccessError::Gone)
    }

    /// Keeps an object alive from a place that the collector does not see: a closure, a resource,
    /// the host's own data, or a field that serde skips.
    ///
    /// # Errors
    ///
    /// If it has already been collected.
    #[doc(alias = "AddToRoot", alias = "TStrongObjectPtr")]
    fn root<T: Object>(&mut self, object: impl Into<Gc<T>>) -> Result<Root<T>, AccessError> {
        let gc = object.into();
        Ok(Root {
            gc,
            _pin: self.core_mut().pin_object(gc.0).ok_or(AccessError::Gone)?,
        })
    }

    /// How many objects there are, reachable or not yet found not to be.
    fn object_count(&self) -> usize {
        self.core().state.objects.table.len()
    }
}

impl<T: HasStage + ?Sized> ObjectOps for T {}

/// Keeps an object alive until the last clone of this is dropped, or its world ends.
#[must_use = "the object is kept alive only for as long as this is"]
pub struct Root<T> {
    gc: Gc<T>,
    _pin: Pin,
}

impl<T> Root<T> {
    /// The object.
    pub fn gc(&self) -> Gc<T> {
        self.gc
    }
}

impl<T> Clone for Root<T> {
    fn clone(&self) -> Self {
        Self {
            gc: self.gc,
            _pin: Arc::clone(&self._pin),
        }
    }
}

impl<T> From<&Root<T>> for Gc<T> {
    fn from(root: &Root<T>) -> Self {
        root.gc
    }
}

impl<T> fmt::Debug for Root<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Root").field(&self.gc).finish()
    }
}

/// An object is a root while anyone but its own entry holds its pin.
pub(crate) type Pin = Arc<()>;

pub(super) struct Objects {
    pub table: Slab<Entry>,
    /// How many have ever been made.
    pub made: u64,
}

pub(super) struct Entry {
    /// `None` while it is lent.
    pub value: Option<Box<dyn Instance>>,
    pub class: &'static Class,
    pub serial: u64,
    pub pin: Option<Pin>,
    /// The name that a file gave it.
    name: Option<Box<str>>,
}

impl Objects {
    pub fn new(world: WorldId) -> Self {
        Self {
            table: Slab::new(world),
            made: 0,
        }
    }
}

impl Core {
    pub fn add_object(&mut self, value: Box<dyn Instance>, name: Option<&str>) -> Key {
        let class = self.state.registry.canonical(value.class());
        let objects = &mut self.state.objects;
        objects.made += 1;
        let (serial, name) = (objects.made, name.map(Box::from));
        objects.table.insert(Entry {
            value: Some(value),
            class,
            serial,
            pin: None,
            name,
        })
    }

    pub fn object(&self, key: Key) -> Result<&dyn Instance, AccessError> {
        let entry = self.state.objects.table.get(key).ok_or(AccessError::Gone)?;
        entry.value.as_deref().ok_or(AccessError::Busy)
    }

    pub fn object_mut(&mut self, key: Key) -> Result<&mut dyn Instance, AccessError> {
        let entry = self
            .state
            .objects
            .table
            .get_mut(key)
            .ok_or(AccessError::Gone)?;
        entry.value.as_deref_mut().ok_or(AccessError::Busy)
    }

    fn take_object(&mut self, key: Key) -> Result<Box<dyn Instance>, AccessError> {
        if !self.may_nest() {
            return Err(AccessError::TooDeep);
        }
        let entry = self
            .state
            .objects
            .table
            .get_mut(key)
            .ok_or(AccessError::Gone)?;
        entry.value.take().ok_or(AccessError::Busy)
    }

    pub fn pin_object(&mut self, key: Key) -> Option<Pin> {
        Some(Arc::clone(
            self.state
                .objects
                .table
                .get_mut(key)?
                .pin
                .get_or_insert_default(),
        ))
    }

    /// An object's class, its place in the order of making, and its name. Unlike an actor's, the
    /// name need not be unique.
    pub fn describe_object(&self, key: Key) -> Option<(&'static Class, u64, String)> {
        let Entry {
            class,
            serial,
            name,
            ..
        } = self.state.objects.table.get(key)?;
        let name = name
            .as_deref()
            .map_or_else(|| format!("{}#{serial}", class.name()), str::to_owned);
        Some((class, *serial, name))
    }

    pub fn object_keys(&self) -> impl Iterator<Item = Key> {
        let table = &self.state.objects.table;
        table.iter().map(|(slot, _)| table.key(slot))
    }
}
