//! The two ways to see a stored value: as its own type, or as the store's trait object.
//!
//! Code that is generic over a [`View`] is written once. It can then be compiled for each class,
//! with its calls inlined, or once for all classes.

use std::any::TypeId;
use std::marker::PhantomData;
use std::ptr::NonNull;

use super::pool::Shape;

/// A way to see the values of a store whose trait object is `D`.
///
/// # Safety
///
/// For every shape that `accepts` allows, `stride` is the size of the shape's type, and `view`
/// returns a valid reference to the value that it is given.
pub(crate) unsafe trait View<D: ?Sized> {
    type Value: ?Sized;

    /// Whether values of this type can be seen this way.
    fn accepts(type_id: TypeId) -> bool;

    /// The distance between two neighbours in a block.
    fn stride(shape: &Shape<D>) -> usize;

    /// # Safety
    ///
    /// `value` points to a live value of `shape`, which this view accepts, and the caller has it
    /// exclusively for `'a`.
    unsafe fn view<'a>(value: NonNull<u8>, shape: &Shape<D>) -> &'a mut Self::Value;
}

/// Sees a `T` as itself, and accepts no other type.
pub(crate) struct AsType<T>(PhantomData<fn(T) -> T>);

/// Sees a value of any type as the trait object.
pub(crate) struct AsErased;

// SAFETY: only shapes of `T` are accepted.
unsafe impl<D: ?Sized, T: 'static> View<D> for AsType<T> {
    type Value = T;

    #[inline(always)]
    fn accepts(type_id: TypeId) -> bool {
        type_id == TypeId::of::<T>()
    }

    #[inline(always)]
    fn stride(_: &Shape<D>) -> usize {
        size_of::<T>()
    }

    #[inline(always)]
    unsafe fn view<'a>(value: NonNull<u8>, _: &Shape<D>) -> &'a mut T {
        // SAFETY: the caller passes a live `T` that it has exclusively.
        unsafe { value.cast().as_mut() }
    }
}

// SAFETY: both answers come from the shape itself.
unsafe impl<D: ?Sized> View<D> for AsErased {
    type Value = D;

    #[inline(always)]
    fn accepts(_: TypeId) -> bool {
        true
    }

    #[inline(always)]
    fn stride(shape: &Shape<D>) -> usize {
        shape.layout.size()
    }

    #[inline(always)]
    unsafe fn view<'a>(value: NonNull<u8>, shape: &Shape<D>) -> &'a mut D {
        // SAFETY: the caller passes a live value of this shape that it has exclusively.
        unsafe { &mut *(shape.view_mut)(value) }
    }
}
