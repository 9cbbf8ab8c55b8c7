//! The memory of one class: chunks that never move, and the means to use them without the type.

use std::alloc::{self, Layout};
use std::any::TypeId;
use std::convert::Infallible;
use std::ptr::NonNull;

use super::{BlockIndex, LANES};

/// A chunk doubles its pool, up to this many blocks. Long chunks let the processor prefetch
/// through a tick; the cap bounds what a class can leave unused.
pub(crate) const MOST_BLOCKS: usize = 16;
/// Large classes get fewer blocks to a chunk, and always at least one.
const MOST_BYTES: usize = 1 << 20;

/// Views a `T` as the trait object `Self`. Both methods are safe, so any impl is harmless.
pub(crate) trait Erase<T> {
    fn erase(value: &T) -> &Self;
    fn erase_mut(value: &mut T) -> &mut Self;
}

/// What is known of a pool's type. Each function requires a pointer to a live value of that type,
/// which the caller may read (`view`) or has exclusively (`view_mut`, `drop`).
pub(crate) struct ValueType<D: ?Sized> {
    pub(super) type_id: TypeId,
    pub(super) layout: Layout,
    pub(super) view: unsafe fn(NonNull<u8>) -> *const D,
    pub(super) view_mut: unsafe fn(NonNull<u8>) -> *mut D,
    pub(super) drop: unsafe fn(NonNull<u8>),
}

impl<D: ?Sized + 'static> ValueType<D> {
    /// Describes a type that has no values, for an entry that is not in use.
    pub(super) fn uninhabited() -> &'static Self {
        const {
            &Self {
                type_id: TypeId::of::<Infallible>(),
                layout: Layout::new::<Infallible>(),
                view: |_| unreachable!("the type has no values"),
                view_mut: |_| unreachable!("the type has no values"),
                drop: |_| unreachable!("the type has no values"),
            }
        }
    }

    #[inline(always)]
    pub(super) fn of<T: Send + 'static>() -> &'static Self
    where
        D: Erase<T>,
    {
        const {
            &Self {
                type_id: TypeId::of::<T>(),
                layout: Layout::new::<T>(),
                // SAFETY: the caller passes a live `T` that it may read.
                view: |value| D::erase(unsafe { value.cast::<T>().as_ref() }),
                // SAFETY: the caller passes a live `T` that it has exclusively.
                view_mut: |value| D::erase_mut(unsafe { value.cast::<T>().as_mut() }),
                // SAFETY: as above, and the caller does not use the value again.
                drop: |value| unsafe { value.cast::<T>().drop_in_place() },
            }
        }
    }
}

/// The memory for the values of one type. The arena knows which of its slots are occupied.
pub(super) struct Pool<D: ?Sized + 'static> {
    pub ty: &'static ValueType<D>,
    /// Its blocks' numbers in the arena, ascending.
    pub blocks: Vec<BlockIndex>,
    /// The blocks that have a vacant slot; the last is filled first.
    pub with_room: Vec<BlockIndex>,
    chunks: Vec<(NonNull<u8>, Layout)>,
}

impl<D: ?Sized> Pool<D> {
    pub fn new(ty: &'static ValueType<D>) -> Self {
        Self {
            ty,
            blocks: Vec::new(),
            with_room: Vec::new(),
            chunks: Vec::new(),
        }
    }

    /// How many blocks the next chunk should have.
    pub fn next_chunk_len(&self) -> usize {
        let block_size = self.ty.layout.size().saturating_mul(LANES);
        let most = MOST_BLOCKS.min(MOST_BYTES / block_size.max(1));
        self.blocks.len().min(most).max(1)
    }

    /// Allocates a chunk of `count` blocks and yields the start of each: room for `LANES` values,
    /// aligned, and valid until the pool is dropped.
    pub fn allocate(
        &mut self,
        count: usize,
    ) -> impl ExactSizeIterator<Item = NonNull<u8>> + use<D> {
        assert!(
            (1..=MOST_BLOCKS).contains(&count),
            "a chunk has a few blocks"
        );
        let value = self.ty.layout;
        let chunk_size = value.size().checked_mul(LANES * count);
        let block_size = chunk_size.expect("a chunk fits in memory") / count;
        // One byte at least, so that a zero-sized class needs no case of its own.
        let layout = Layout::from_size_align((block_size * count).max(1), value.align())
            .expect("a chunk fits in memory");
        // SAFETY: the layout's size is not zero.
        let chunk = NonNull::new(unsafe { alloc::alloc(layout) })
            .unwrap_or_else(|| alloc::handle_alloc_error(layout));
        self.chunks.push((chunk, layout));
        // SAFETY: the chunk holds `count` blocks of `block_size` bytes.
        (0..count).map(move |block| unsafe { chunk.add(block * block_size) })
    }
}

impl<D: ?Sized> Drop for Pool<D> {
    fn drop(&mut self) {
        for &(chunk, layout) in &self.chunks {
            // SAFETY: allocated with this layout in `allocate`, and freed only here.
            unsafe { alloc::dealloc(chunk.as_ptr(), layout) };
        }
    }
}
