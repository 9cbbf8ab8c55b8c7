//! The host's data: one value of each type.

use std::any::{Any, TypeId};

use rustc_hash::FxHashMap;

use super::Core;

#[derive(Default)]
pub(crate) struct Resources {
    /// Each with its place in the order of insertion.
    values: FxHashMap<TypeId, (u64, Box<dyn Any + Send>)>,
    inserted: u64,
}

impl Resources {
    #[inline]
    pub fn get<R: 'static>(&self) -> Option<&R> {
        self.values.get(&TypeId::of::<R>())?.1.downcast_ref()
    }

    #[inline]
    pub fn get_mut<R: 'static>(&mut self) -> Option<&mut R> {
        self.values.get_mut(&TypeId::of::<R>())?.1.downcast_mut()
    }

    /// The resource of type `R`, made on first use. Later folders keep their state this way.
    pub fn get_or_default<R: Default + Send + 'static>(&mut self) -> &mut R {
        if self.get::<R>().is_none() {
            self.insert(R::default());
        }
        self.get_mut().expect("it was just inserted")
    }

    pub fn insert<R: Send + 'static>(&mut self, resource: R) -> Option<R> {
        if let Some(old) = self.get_mut() {
            return Some(std::mem::replace(old, resource));
        }
        self.inserted += 1;
        self.values
            .insert(TypeId::of::<R>(), (self.inserted, Box::new(resource)));
        None
    }

    /// Takes a resource out, with its place in the order of insertion.
    pub(super) fn take(&mut self, resource: TypeId) -> Option<(u64, Box<dyn Any + Send>)> {
        self.values.remove(&resource)
    }

    /// Undoes [`take`](Self::take), unless another value of the type has been inserted since.
    pub(super) fn put_back(&mut self, resource: TypeId, taken: (u64, Box<dyn Any + Send>)) {
        self.values.entry(resource).or_insert(taken);
    }
}

impl Core {
    /// Drops the resources in the reverse order of their insertion.
    pub fn drop_resources(&mut self) {
        let mut values: Vec<_> = self
            .state
            .resources
            .values
            .drain()
            .map(|entry| entry.1)
            .collect();
        values.sort_by_key(|&(serial, _)| serial);
        while let Some(value) = values.pop() {
            self.discard(value);
        }
    }
}
