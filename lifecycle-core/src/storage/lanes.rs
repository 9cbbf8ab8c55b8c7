//! All the values of a class at once, in pieces that can go to different threads.

use std::any::TypeId;
use std::marker::PhantomData;
use std::ptr::NonNull;

use super::arena::Arena;
use super::ledger::extent;
use super::{LANES, lane_bit, slots_in};

/// The values of one block that are not lent. It stands for a `&'a mut` to each.
pub(crate) struct Lanes<'a, T> {
    block: u32,
    values: NonNull<T>,
    free: u64,
    borrow: PhantomData<&'a mut T>,
}

// SAFETY: it is a set of `&mut T`.
unsafe impl<T: Send> Send for Lanes<'_, T> {}

impl<'a, T> Lanes<'a, T> {
    pub fn block(&self) -> u32 {
        self.block
    }

    /// The values whose bits are set in `wanted`, each with its slot.
    #[inline]
    pub fn take(self, wanted: u64) -> impl Iterator<Item = (u32, &'a mut T)> {
        slots_in(self.block, self.free & wanted).map(move |slot| {
            // SAFETY: the lane holds a live `T` that was not lent, the arena is borrowed for `'a`,
            // and each lane is yielded once, as `self` is consumed.
            (slot, unsafe {
                self.values.add(slot as usize % LANES).as_mut()
            })
        })
    }
}

impl<D: ?Sized> Arena<D> {
    /// The blocks of `pool`, ascending, or none if it is no pool of `T`.
    pub(super) fn lanes_mut<T: 'static>(
        &mut self,
        pool: u32,
    ) -> impl Iterator<Item = Lanes<'_, T>> {
        let (arena, (swept_block, swept_bit)) = (&*self, lane_bit(self.swept));
        let blocks = arena
            .blocks_of(pool)
            .iter()
            .map(|&number| (number, &arena.blocks[number as usize]));
        blocks
            .filter(|(_, block)| block.type_id == TypeId::of::<T>())
            .map(move |(number, block)| {
                let swept = if number as usize == swept_block {
                    swept_bit
                } else {
                    0
                };
                let (values, free) = (
                    block.values.cast::<T>(),
                    block.occupied & !block.lent & !swept,
                );
                for slot in slots_in(number, if cfg!(debug_assertions) { free } else { 0 }) {
                    arena.ledger.assert_free(
                        0,
                        extent(
                            values.as_ptr().wrapping_add(slot as usize % LANES),
                            size_of::<T>(),
                        ),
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
