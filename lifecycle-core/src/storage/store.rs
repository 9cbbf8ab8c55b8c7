//! Lending: a value and the store that holds it, both mutable at once.
//!
//! A loan lasts for one closure, or for a [`Lease`], and borrows the store throughout. The store is
//! unsized and its arena and shelf are private to this folder, so a borrower cannot swap, replace or
//! drop what the loan points into. The guards of a sweep and of the shelf never leave this file, so
//! none can be forgotten.

use std::any::TypeId;
use std::ptr::NonNull;

use super::arena::Arena;
use super::ledger::extent;
use super::pool::Erase;
use super::shelf::{Part, Row, Shelf};
use super::{LANES, Lease, Miss, NO_SLOT, WorldId};

/// Values that erase to `D`, beside the state `S` of whoever uses them.
pub(crate) struct Store<S, D: ?Sized + 'static, Tail: ?Sized = [()]> {
    pub(super) arena: Arena<D>,
    shelf: Shelf<D>,
    pub state: S,
    _unsized: Tail,
}

/// Some lanes of a block. If that is all of them, `more` whole blocks may follow: one long loop
/// saves a mispredicted branch for each.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub block: u32,
    pub lanes: u64,
    pub more: usize,
}

/// Ends a loan, on return and on unwinding.
struct Guard<'a, T: ?Sized, F: FnMut(&mut T)> {
    store: &'a mut T,
    end: F,
}

impl<T: ?Sized, F: FnMut(&mut T)> Drop for Guard<'_, T, F> {
    #[inline]
    fn drop(&mut self) {
        (self.end)(self.store);
    }
}

impl<S, D: ?Sized> Store<S, D> {
    pub fn boxed(world: WorldId, state: S) -> Box<Self> {
        Box::new(Store {
            arena: Arena::new(world),
            shelf: Shelf::new(),
            state,
            _unsized: [],
        })
    }

    #[inline]
    pub fn arena(&self) -> &Arena<D> {
        &self.arena
    }

    #[inline]
    pub fn shelf(&self) -> &Shelf<D> {
        &self.shelf
    }

    // A `&mut Arena` or `&mut Shelf` could be swapped, so their mutating methods are forwarded.

    pub fn add_pool<T: Send + 'static>(&mut self) -> u32
    where
        D: Erase<T>,
    {
        self.arena.add_pool::<T>()
    }

    pub fn reserve(&mut self, count: usize) -> usize {
        self.arena.reserve(count)
    }

    #[inline]
    pub fn insert<T: 'static>(&mut self, pool: u32, value: T) -> u32 {
        self.arena.insert(pool, value)
    }

    #[inline]
    pub fn close(&mut self, slot: u32) {
        self.arena.close(slot);
    }

    #[inline]
    pub fn remove(&mut self, slot: u32) -> Result<(), Miss> {
        self.arena.remove(slot)
    }

    #[inline]
    pub fn get_mut<T: 'static>(&mut self, slot: u32) -> Result<&mut T, Miss> {
        self.arena.get_mut(slot)
    }

    pub fn get_array_mut<T: 'static, const N: usize>(
        &mut self,
        slots: [u32; N],
    ) -> Result<[&mut T; N], Miss> {
        self.arena.get_array_mut(slots)
    }

    pub fn get_pair_mut<A: 'static, B: 'static>(
        &mut self,
        a: u32,
        b: u32,
    ) -> Result<(&mut A, &mut B), Miss> {
        self.arena.get_pair_mut(a, b)
    }

    #[inline]
    pub fn erased_mut(&mut self, slot: u32) -> Result<&mut D, Miss> {
        self.arena.erased_mut(slot)
    }

    /// Every value of `pool` that is not lent, and the state beside them.
    #[cfg(feature = "engine")]
    pub fn lanes_mut<T: 'static>(
        &mut self,
        pool: u32,
    ) -> (impl Iterator<Item = super::Lanes<'_, T>>, &mut S) {
        (self.arena.lanes_mut(pool), &mut self.state)
    }

    pub fn shelved_mut(&mut self, owner: u32, index: usize) -> Result<&mut D, Miss> {
        self.shelf.get_mut(owner, index)
    }

    /// Lends the value in `slot` to `borrower`.
    #[inline]
    pub fn lend<R>(
        &mut self,
        slot: u32,
        borrower: impl FnOnce(&mut D, &mut Self) -> R,
    ) -> Result<R, Miss> {
        let mut lease = Lease::new(self, slot);
        lease.take_erased()?;
        let (value, store) = lease.parts().ok_or(Miss::Gone)?;
        Ok(borrower(value, store))
    }

    /// Lends each `T` of a stretch in turn, for as long as `borrower` returns true, and returns
    /// whether it always did. Lanes that are vacant or lent are passed over.
    ///
    /// This is the tick loop. A loan costs one store, which the compiler moves out of the loop
    /// when `borrower` calls nothing.
    #[inline(always)]
    pub fn sweep<T: 'static>(
        &mut self,
        Stretch { block, lanes, more }: Stretch,
        mut borrower: impl FnMut(&mut T, u32, &mut Self) -> bool,
    ) -> bool {
        let entry = &self.arena.blocks[block as usize];
        assert!(
            entry.type_id == TypeId::of::<T>(),
            "a block is swept as its own type"
        );
        assert!(self.arena.swept == NO_SLOT, "sweeps do not nest");
        assert!(
            more == 0 || self.arena.is_dense(block, more.saturating_add(1)),
            "a stretch of several blocks is dense"
        );
        let mut lanes = lanes & entry.occupied & !entry.lent;
        let (values, first) = (entry.values.cast::<T>(), block * LANES as u32);
        let mark = self.arena.ledger.mark();
        let end = |store: &mut Self| {
            store.arena.swept = NO_SLOT;
            store.arena.ledger.close(mark);
        };
        let guard = Guard { store: self, end };
        let mut lend = |lane: u32| {
            guard.store.arena.swept = first + lane;
            guard.store.arena.ledger.close(mark);
            guard.store.arena.ledger.open(
                0,
                extent(values.as_ptr().wrapping_add(lane as usize), size_of::<T>()),
            );
            // SAFETY: the lane is in the block's chunk, and held a `T` that was not lent when the
            // sweep began. Nothing is removed during a sweep, and no reference from a loan made by
            // `borrower` outlasts it. `swept` keeps every other access away, and no nested sweep can
            // overwrite it.
            let value = unsafe { values.add(lane as usize).as_mut() };
            borrower(value, first + lane, guard.store)
        };
        if lanes == u64::MAX {
            for lane in 0..((1 + more) * LANES) as u32 {
                if !lend(lane) {
                    return false;
                }
            }
            return true;
        }
        while lanes != 0 {
            if !lend(lanes.trailing_zeros()) {
                return false;
            }
            lanes &= lanes - 1;
        }
        true
    }

    /// Sets out the parts that `split` yields under the name `owner`, for the length of `scope`.
    #[inline]
    pub fn shelve<'a, R>(
        &mut self,
        owner: u32,
        split: impl FnOnce(&mut dyn FnMut(&'a mut D)),
        scope: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let start = self.shelf.parts.len();
        self.shelf.rows.push(Row { owner, start });
        // `'a` outlasts this call, so a part can be neither a local of `split` nor within reach of
        // `scope`. The guard clears the row before the call ends.
        let end = |store: &mut Self| {
            store.shelf.parts.truncate(start);
            store.shelf.rows.pop();
        };
        let guard = Guard { store: self, end };
        let parts = &mut guard.store.shelf.parts;
        split(&mut |part| {
            parts.push(Part {
                size: if cfg!(debug_assertions) {
                    size_of_val(part)
                } else {
                    0
                },
                value: NonNull::from(part),
                lent: false,
            })
        });
        scope(guard.store)
    }

    /// Lends one shelved part to `borrower`.
    #[inline]
    pub fn lend_shelved<R>(
        &mut self,
        owner: u32,
        index: usize,
        borrower: impl FnOnce(&mut D, &mut Self) -> R,
    ) -> Result<R, Miss> {
        let (row, at) = self.shelf.position(owner, index)?;
        let mark = self.shelf.ledger.mark();
        let part = &mut self.shelf.parts[at];
        part.lent = true;
        self.shelf
            .ledger
            .open(row, extent(part.value.as_ptr(), part.size));
        // SAFETY: the part was not lent and is marked so until the guard drops. Its row is cleared
        // by a `shelve` further up the stack, so after this call.
        let value = unsafe { part.value.as_mut() };
        let end = |store: &mut Self| {
            store.shelf.parts[at].lent = false;
            store.shelf.ledger.close(mark);
        };
        let guard = Guard { store: self, end };
        Ok(borrower(value, guard.store))
    }
}
