//! All the values of a class at once, in pieces that can go to different threads.

use std::any::TypeId;
use std::marker::PhantomData;
use std::ptr::NonNull;

use super::arena::Arena;
use super::ledger::extent;
use super::{BlockIndex, PoolIndex, Slot};

/// The values of one block that are not lent. It stands for a `&'a mut` to each.
pub(crate) struct Lanes<'a, T> {
    block: BlockIndex,
    values: NonNull<T>,
    free: u64,
    borrow: PhantomData<&'a mut T>,
}

// SAFETY: it is a set of `&mut T`.
unsafe impl<T: Send> Send for Lanes<'_, T> {}

impl<'a, T> Lanes<'a, T> {
    pub fn block(&self) -> BlockIndex {
        self.block
    }

    /// The values whose bits are set in `wanted`, each with its slot.
    #[inline]
    pub fn take(self, wanted: u64) -> impl Iterator<Item = (Slot, &'a mut T)> {
        self.block.slots(self.free & wanted).map(move |slot| {
            // SAFETY: the lane holds a live `T` that was not lent, the arena is borrowed for `'a`,
            // and each lane is yielded once, as `self` is consumed.
            (slot, unsafe { self.values.add(slot.lane()).as_mut() })
        })
    }
}

impl<D: ?Sized> Arena<D> {
    /// The blocks of `pool`, ascending, or none if it is no pool of `T`.
    pub(super) fn lanes_mut<T: 'static>(
        &mut self,
        pool: PoolIndex,
    ) -> impl Iterator<Item = Lanes<'_, T>> {
        let arena = &*self;
        let blocks = arena
            .blocks_of(pool)
            .iter()
            .map(|&number| (number, &arena.blocks[number.index()]));
        blocks
            .filter(|(_, block)| block.type_id == TypeId::of::<T>())
            .map(move |(number, block)| {
                let swept = if number == arena.swept.block() {
                    arena.swept.bit()
                } else {
                    0
                };
                let values = block.values.cast::<T>();
                let free = block.occupied & !block.lent & !swept;
                for slot in number.slots(if cfg!(debug_assertions) { free } else { 0 }) {
                    arena.ledger.assert_free(
                        0,
                        extent(values.as_ptr().wrapping_add(slot.lane()), size_of::<T>()),
                    );
                }
                Lanes {
                    block: number,
                    values,
                    free,
                    borrow: PhantomData,
                }
            })
    }
}
