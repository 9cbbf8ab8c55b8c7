//! The two ways to see a stored value: as its own type, or as the store's trait object.
//!
//! Code that is generic over a [`View`] is written once. It can then be compiled for each class,
//! with its calls inlined, or once for all classes.

use std::any::TypeId;
use std::marker::PhantomData;
use std::ptr::NonNull;

use super::pool::ValueType;

/// A way to see the values of a store whose trait object is `D`.
///
/// # Safety
///
/// For every type that `accepts` allows, `stride` is the size of that type, `nth` moves by that
/// size, `view` returns a valid reference to the value that it is given, and `drop` drops that
/// value.
pub(crate) unsafe trait View<D: ?Sized> {
    type Value: ?Sized;

    /// Whether values of this type can be seen this way.
    fn accepts(type_id: TypeId) -> bool;

    /// The distance between two neighbours in a block.
    fn stride(ty: &ValueType<D>) -> usize;

    /// The address `n` values behind `first`.
    ///
    /// # Safety
    ///
    /// It lies in the same chunk of values of `ty`, or at its end. This view accepts the type.
    #[inline(always)]
    unsafe fn nth(first: NonNull<u8>, n: usize, ty: &ValueType<D>) -> NonNull<u8> {
        // SAFETY: the caller keeps it inside the chunk.
        unsafe { first.add(n * Self::stride(ty)) }
    }

    /// # Safety
    ///
    /// `value` points to a live value of `ty`, which this view accepts, and the caller has it
    /// exclusively for `'a`.
    unsafe fn view<'a>(value: NonNull<u8>, ty: &ValueType<D>) -> &'a mut Self::Value;

    /// # Safety
    ///
    /// As for [`view`](Self::view), and the value is not used again.
    #[inline(always)]
    unsafe fn drop(value: NonNull<u8>, ty: &ValueType<D>) {
        // SAFETY: the caller passes a live value of this type, and gives it up.
        unsafe { (ty.drop)(value) }
    }
}

/// Sees a `T` as itself, and accepts no other type.
pub(crate) struct AsType<T>(PhantomData<fn(T) -> T>);

/// Sees a value of any type as the trait object.
pub(crate) struct AsErased;

// SAFETY: only `T` is accepted, and every method treats the value as a `T`.
unsafe impl<D: ?Sized, T: 'static> View<D> for AsType<T> {
    type Value = T;

    #[inline(always)]
    fn accepts(type_id: TypeId) -> bool {
        type_id == TypeId::of::<T>()
    }

    #[inline(always)]
    fn stride(_: &ValueType<D>) -> usize {
        size_of::<T>()
    }

    /// The compiler counts this as cheaper, which decides whether it unrolls a small loop.
    #[inline(always)]
    unsafe fn nth(first: NonNull<u8>, n: usize, _: &ValueType<D>) -> NonNull<u8> {
        // SAFETY: the caller keeps it inside a chunk of `T`s.
        unsafe { first.cast::<T>().add(n).cast() }
    }

    #[inline(always)]
    unsafe fn view<'a>(value: NonNull<u8>, _: &ValueType<D>) -> &'a mut T {
        // SAFETY: the caller passes a live `T` that it has exclusively.
        unsafe { value.cast().as_mut() }
    }

    #[inline(always)]
    unsafe fn drop(value: NonNull<u8>, _: &ValueType<D>) {
        // SAFETY: the caller passes a live `T`, and gives it up.
        unsafe { value.cast::<T>().drop_in_place() }
    }
}

// SAFETY: `stride`, `nth`, `view` and `drop` all use the size and functions of the value's own
// `ValueType`, so they are right for every type.
unsafe impl<D: ?Sized> View<D> for AsErased {
    type Value = D;

    #[inline(always)]
    fn accepts(_: TypeId) -> bool {
        true
    }

    #[inline(always)]
    fn stride(ty: &ValueType<D>) -> usize {
        ty.layout.size()
    }

    #[inline(always)]
    unsafe fn view<'a>(value: NonNull<u8>, ty: &ValueType<D>) -> &'a mut D {
        // SAFETY: the caller passes a live value of this type that it has exclusively.
        unsafe { &mut *(ty.view_mut)(value) }
    }
}
