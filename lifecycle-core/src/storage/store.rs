//! Lending: a value and the store that holds it, both mutable at once.
//!
//! A loan lasts for one closure, and borrows the store throughout. The store is unsized and its
//! tables are private to this folder, so a borrower cannot swap, replace or drop what the loan points
//! into. Each loan is ended by the function that made it, so none can be forgotten.

use std::ptr::NonNull;

use super::arena::Arena;
use super::finally::finally;
use super::ledger::extent;
use super::pool::Erase;
use super::siblings::SiblingBorrows;
use super::{BlockIndex, LANES, Miss, PoolIndex, Slot, TableIndex, View, WorldId};

/// Values that erase to `D`, beside the state `S` of whoever uses them.
pub(crate) struct Store<S, D: ?Sized + 'static, Tail: ?Sized = [()]> {
    pub(super) arena: Arena<D>,
    pub(super) siblings: SiblingBorrows<D>,
    pub state: S,
    _unsized: Tail,
}

/// Some lanes of a block. If that is all of them, `more` whole blocks may follow: one long loop
/// saves a mispredicted branch for each.
#[derive(Clone, Copy)]
pub(crate) struct SlotRun {
    pub block: BlockIndex,
    pub lanes: u64,
    pub more: u32,
}

impl SlotRun {
    /// One slot alone.
    #[inline]
    pub fn single(slot: Slot) -> Self {
        Self {
            block: slot.block(),
            lanes: slot.bit(),
            more: 0,
        }
    }

    /// A run for each of its blocks.
    pub fn split(self) -> impl Iterator<Item = Self> {
        (0..=self.more).map(move |nth| Self {
            block: BlockIndex::from_number(self.block.number() + nth),
            more: 0,
            ..self
        })
    }

    /// All the slots of its blocks, whether or not they are part of the run.
    #[inline(always)]
    pub fn span(self) -> std::ops::Range<Slot> {
        let first = self.block.slot(0);
        first..first.plus((1 + self.more) * LANES as u32)
    }
}

impl<S, D: ?Sized> Store<S, D> {
    pub fn boxed(world: WorldId, state: S) -> Box<Self> {
        Box::new(Store {
            arena: Arena::new(world),
            siblings: SiblingBorrows::new(),
            state,
            _unsized: [],
        })
    }

    #[inline]
    pub fn arena(&self) -> &Arena<D> {
        &self.arena
    }

    /// The arena to read and the state to change, both at once.
    #[inline]
    pub fn arena_and_state(&mut self) -> (&Arena<D>, &mut S) {
        (&self.arena, &mut self.state)
    }

    #[inline]
    pub fn siblings(&self) -> &SiblingBorrows<D> {
        &self.siblings
    }

    // A `&mut Arena` could be swapped, so its mutating methods are forwarded.

    pub fn add_pool<T: Send + 'static>(&mut self) -> PoolIndex
    where
        D: Erase<T>,
    {
        self.arena.add_pool::<T>()
    }

    pub fn reserve(&mut self, count: usize) -> usize {
        self.arena.reserve(count)
    }

    #[inline(always)]
    pub fn insert<T: 'static>(&mut self, pool: PoolIndex, value: T) -> Slot {
        self.arena.insert(pool, value)
    }

    #[inline]
    pub fn close(&mut self, slot: Slot) {
        self.arena.close(slot);
    }

    #[inline(always)]
    pub fn remove<V: View<D>>(&mut self, slot: Slot) -> Result<(), Miss> {
        self.arena.remove::<V>(slot)
    }

    #[inline]
    pub fn get_mut<T: 'static>(&mut self, slot: Slot) -> Result<&mut T, Miss> {
        self.arena.get_mut(slot)
    }

    pub fn get_array_mut<T: 'static, const N: usize>(
        &mut self,
        slots: [Slot; N],
    ) -> Result<[&mut T; N], Miss> {
        self.arena.get_array_mut(slots)
    }

    pub fn get_pair_mut<A: 'static, B: 'static>(
        &mut self,
        a: Slot,
        b: Slot,
    ) -> Result<(&mut A, &mut B), Miss> {
        self.arena.get_pair_mut(a, b)
    }

    #[inline]
    pub fn erased_mut(&mut self, slot: Slot) -> Result<&mut D, Miss> {
        self.arena.erased_mut(slot)
    }

    /// Every value of `pool` that is not lent, and the state beside them.
    #[cfg(feature = "engine")]
    pub fn lanes_mut<T: 'static>(
        &mut self,
        pool: PoolIndex,
    ) -> (impl Iterator<Item = super::Lanes<'_, T>>, &mut S) {
        (self.arena.lanes_mut(pool), &mut self.state)
    }

    /// Lends the value in `slot` to `borrower`.
    #[inline(always)]
    pub fn lend<V: View<D>, R>(
        &mut self,
        slot: Slot,
        borrower: impl FnOnce(&mut V::Value, &mut Self) -> R,
    ) -> Result<R, Miss> {
        let (value, ty) = self.arena.viewable::<V>(slot)?;
        let (block, bit) = (slot.block().index(), slot.bit());
        let checkpoint = self.arena.ledger.checkpoint();
        self.arena
            .ledger
            .open(0, extent(value.as_ptr(), V::stride(ty)));
        self.arena.blocks[block].lent |= bit;
        // SAFETY: the value is live, and the view accepts it. Its `lent` bit keeps every other access
        // and its removal away until the loan ends, and chunks do not move.
        let value = unsafe { V::view(value, ty) };
        finally(
            self,
            #[inline(always)]
            |store| Ok(borrower(value, store)),
            #[inline(always)]
            move |store| {
                // SAFETY: the block was there when the loan began, and no block is ever removed.
                unsafe { store.arena.blocks.get_unchecked_mut(block) }.lent &= !bit;
                store.arena.ledger.close(checkpoint);
            },
        )
    }

    /// Lends each value of a run in turn, for as long as `borrower` returns true, and returns
    /// whether it always did. Each comes with its distance from the start of the run's first block.
    /// Lanes that are vacant or lent are passed over.
    ///
    /// This is the tick loop. A loan costs one store, which the compiler moves out of the loop
    /// when `borrower` calls nothing. With `DENSE` it is a plain counting loop, for a run of whole
    /// blocks that have no lane to pass over.
    #[inline(always)]
    pub fn sweep<V: View<D>, const DENSE: bool>(
        &mut self,
        run: SlotRun,
        mut borrower: impl FnMut(&mut V::Value, usize, &mut Self) -> bool,
    ) -> bool {
        let block = &self.arena.blocks[run.block.index()];
        assert!(
            V::accepts(block.type_id),
            "a block is swept as its own type"
        );
        assert!(self.arena.swept == Slot::NONE, "sweeps do not nest");
        if DENSE {
            assert!(self.arena.is_dense(run.block, run.more), "the run is dense");
        } else {
            assert!(run.more == 0, "a run of several blocks is swept as dense");
        }
        let mut lanes = run.lanes & block.occupied & !block.lent;
        let values = block.values;
        let ty = block.ty;
        let span = run.span();
        let stride = V::stride(ty);
        let checkpoint = self.arena.ledger.checkpoint();
        // SAFETY: it is used only for lanes of the run and for its end, and the run lies in one
        // chunk: it is a single block, or has passed the `is_dense` assert.
        let nth = |first, n| unsafe { V::nth(first, n, ty) };
        let mut lend = {
            #[inline(always)]
            |store: &mut Self, lane: usize, value: NonNull<u8>| {
                let slot = span.start.plus(lane as u32);
                // SAFETY: the lane is in the run. Knowing so lets the compiler drop the checks of
                // tables that the caller has shown to be longer.
                unsafe { std::hint::assert_unchecked(slot.number() < span.end.number()) };
                store.arena.swept = slot;
                store.arena.ledger.close(checkpoint);
                store.arena.ledger.open(0, extent(value.as_ptr(), stride));
                // SAFETY: the lane held a value that was not lent when the sweep began: the sparse
                // loop masks its lanes with `occupied` and `lent`, and the dense loop, which tests
                // no lane, rests on the `is_dense` assert above. The view accepts the value.
                // Nothing is removed during a sweep, and no reference from a loan made by
                // `borrower` outlasts it. `swept` keeps every other access away, and no nested
                // sweep can overwrite it.
                borrower(unsafe { V::view(value, ty) }, lane, store)
            }
        };
        finally(
            self,
            #[inline(always)]
            |store| {
                if DENSE {
                    let count = (1 + run.more as usize) * LANES;
                    let (mut lane, mut value, end) = (0, values, nth(values, count));
                    // Comparing addresses makes it the loop over a slice that the compiler unrolls.
                    while if stride == 0 {
                        lane < count
                    } else {
                        value != end
                    } {
                        if !lend(store, lane, value) {
                            return false;
                        }
                        (lane, value) = (lane + 1, nth(value, 1));
                    }
                    return true;
                }
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    if !lend(store, lane, nth(values, lane)) {
                        return false;
                    }
                    lanes &= lanes - 1;
                }
                true
            },
            #[inline(always)]
            move |store| {
                store.arena.swept = Slot::NONE;
                store.arena.ledger.close(checkpoint);
            },
        )
    }
}
