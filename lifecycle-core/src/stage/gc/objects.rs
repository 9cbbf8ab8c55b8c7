//! Collected objects: data that is in no level, and lives for as long as something refers to it.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU64;
use std::sync::Arc;

use crate::reflect::Class;

use crate::stage::class::Instance;
use crate::stage::{AccessError, State};
use crate::storage::{Gc, Key, Slab, WorldId, index_type};

/// Keeps an object alive until the last clone of this is dropped, or its world ends.
#[must_use = "the object is kept alive only for as long as this is"]
pub struct Root<T> {
    gc: Gc<T>,
    _keep_alive: KeepAlive,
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
            _keep_alive: Arc::clone(&self._keep_alive),
        }
    }
}

impl<T> fmt::Debug for Root<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Root").field(&self.gc).finish()
    }
}

impl<T> From<&Root<T>> for Gc<T> {
    fn from(root: &Root<T>) -> Self {
        root.gc
    }
}

/// Keeps an object alive: it is a root while anyone but its own entry holds a clone of this.
pub(crate) type KeepAlive = Arc<()>;

index_type! {
    /// An object's place in the table. It is valid until that object is condemned.
    pub(crate) struct ObjectIndex;
}

/// A world's objects.
pub(crate) struct Objects {
    pub(super) table: Slab<ObjectIndex, Entry>,
    /// The objects that have outlived a `load_game`, under the keys that they had before it.
    pub(super) carried: BTreeMap<Key, Entry>,
    /// The serial numbers and places of the objects that a saved game has left out. They go at the
    /// next mark, as they would have in its world.
    pub(super) placeholders: Vec<(u64, ObjectIndex)>,
    /// How many have ever been made.
    pub(super) made: u64,
}

pub(super) struct Entry {
    /// `None` while it is lent.
    pub value: Option<Box<dyn Instance>>,
    pub class: &'static Class,
    pub serial: u64,
    pub keep_alive: Option<KeepAlive>,
    /// The name that a file gave it.
    pub name: Option<Box<str>>,
    /// The serial number of the actor whose component made it in `on_register`.
    pub registered_by: Option<NonZeroU64>,
    /// An `on_construction` or `on_register` made it.
    #[cfg_attr(not(feature = "editor"), expect(dead_code))]
    pub is_made_by_hook: bool,
}

impl Objects {
    pub fn new(world: WorldId) -> Self {
        Self {
            table: Slab::new(world),
            carried: BTreeMap::new(),
            placeholders: Vec::new(),
            made: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.table.len() + self.carried.len() + self.placeholders.len()
    }

    #[inline]
    pub(super) fn entry(&self, key: Key) -> Option<&Entry> {
        self.table.get(key).or_else(|| self.carried.get(&key))
    }

    #[inline]
    pub(super) fn entry_mut(&mut self, key: Key) -> Option<&mut Entry> {
        self.table
            .get_mut(key)
            .or_else(|| self.carried.get_mut(&key))
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (Key, &Entry)> {
        let in_table = self
            .table
            .iter()
            .map(|(index, it)| (self.table.key(index), it));
        in_table.chain(self.carried.iter().map(|(&key, it)| (key, it)))
    }

    pub(super) fn remove(&mut self, key: Key) -> Option<Entry> {
        match self.table.resolve(key) {
            Some(index) => self.table.remove(index),
            None => self.carried.remove(&key),
        }
    }

    pub fn get(&self, key: Key) -> Result<&dyn Instance, AccessError> {
        let entry = self.entry(key).ok_or(AccessError::Gone)?;
        entry.value.as_deref().ok_or(AccessError::Busy)
    }

    /// A token that makes the object a root while it is held. `None` if the object is gone.
    pub fn keep_alive(&mut self, key: Key) -> Option<KeepAlive> {
        Some(Arc::clone(
            self.entry_mut(key)?.keep_alive.get_or_insert_default(),
        ))
    }

    /// An object's class, its place in the order of making, and its name. Unlike an actor's, the
    /// name need not be unique.
    pub fn describe(&self, key: Key) -> Option<(&'static Class, u64, String)> {
        let Entry {
            class,
            serial,
            name,
            ..
        } = self.entry(key)?;
        let name = name
            .as_deref()
            .map_or_else(|| format!("{}#{serial}", class.name()), str::to_owned);
        Some((class, *serial, name))
    }

    /// The oldest object that [`describe`](Self::describe) calls `name`.
    #[cfg(feature = "ui")]
    pub fn named(&self, name: &str) -> Option<Key> {
        let generated = name.rsplit_once('#');
        let generated = generated.and_then(|(class, serial)| Some((class, serial.parse().ok()?)));
        let found = self.entries().filter(|(_, it)| match &it.name {
            Some(own) => **own == *name,
            None => generated == Some((it.class.name(), it.serial)),
        });
        found.min_by_key(|it| it.1.serial).map(|it| it.0)
    }

    /// Gives an object the name that it has in a file.
    #[cfg(feature = "editor")]
    pub fn set_name(&mut self, key: Key, name: Option<&str>) {
        if let Some(entry) = self.entry_mut(key) {
            entry.name = name.map(Box::from);
        }
    }

    /// Whether an `on_construction` or `on_register` made the object, as it will again on each load.
    #[cfg(feature = "editor")]
    pub fn is_made_by_hook(&self, key: Key) -> bool {
        self.entry(key).is_some_and(|it| it.is_made_by_hook)
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.entries().map(|(key, _)| key)
    }

    /// `None` if it has been collected.
    pub fn root<T>(&mut self, gc: Gc<T>) -> Option<Root<T>> {
        Some(Root {
            gc,
            _keep_alive: self.keep_alive(gc.0)?,
        })
    }

    /// Takes an object's value out for the length of a call. It is busy until it is put back.
    pub fn lend(&mut self, key: Key) -> Result<Box<dyn Instance>, AccessError> {
        let entry = self.entry_mut(key).ok_or(AccessError::Gone)?;
        entry.value.take().ok_or(AccessError::Busy)
    }

    /// Ends the loan that [`lend`](Self::lend) has made.
    pub fn put_back(&mut self, key: Key, value: Box<dyn Instance>) {
        let entry = self.entry_mut(key);
        entry.expect("nothing is collected during a call").value = Some(value);
    }
}

impl State {
    /// An object, to change it.
    pub fn object_mut(&mut self, key: Key) -> Result<&mut dyn Instance, AccessError> {
        self.note_object_change(key);
        let entry = self.objects.entry_mut(key).ok_or(AccessError::Gone)?;
        entry.value.as_deref_mut().ok_or(AccessError::Busy)
    }

    /// Makes `value` an object of this world. `name` is the one that a file gave it.
    pub fn add_object(&mut self, value: Box<dyn Instance>, name: Option<&str>) -> Key {
        let class = self.registry.canonical(value.class());
        let is_made_by_hook = self.construction.maker().is_some();
        let objects = &mut self.objects;
        objects.made += 1;
        let index = objects.table.insert(Entry {
            value: Some(value),
            class,
            serial: objects.made,
            keep_alive: None,
            name: name.map(Box::from),
            registered_by: None,
            is_made_by_hook,
        });
        objects.table.key(index)
    }
}
