//! A reference that one thread sets at the cost of a plain store, and another reads.

use std::sync::atomic::{AtomicPtr, Ordering};

/// An atomic `Option<&'static T>`.
pub(crate) struct StaticRef<T>(AtomicPtr<T>);

impl<T> Default for StaticRef<T> {
    fn default() -> Self {
        Self(AtomicPtr::default())
    }
}

impl<T: Sync> StaticRef<T> {
    #[inline]
    pub fn set(&self, value: Option<&'static T>) {
        let pointer = value.map_or(std::ptr::null(), std::ptr::from_ref);
        self.0.store(pointer.cast_mut(), Ordering::Release);
    }

    #[cfg(feature = "engine")]
    pub fn get(&self) -> Option<&'static T> {
        // SAFETY: the pointer is null or was a `&'static T`, which any thread may read as `T` is
        // `Sync`. `AtomicPtr` is invariant, so `T` is the type that `set` was given.
        unsafe { self.0.load(Ordering::Acquire).as_ref() }
    }
}
