//! A loan that lasts for many uses of a value, and can be given back between any two.

use std::marker::PhantomData;
use std::ops::Range;
use std::ptr::NonNull;

use super::ledger::extent;
use super::{Miss, Store, lane_bit};

/// The right to borrow the value in one slot as a `V`.
///
/// A reference to the value borrows the lease, so none is left when the loan ends. A lease that is
/// forgotten only leaves its value busy for good.
pub(crate) struct Lease<'s, S, D: ?Sized + 'static, V: ?Sized> {
    store: &'s mut Store<S, D>,
    slot: u32,
    /// Set exactly while this lease has the slot's `lent` bit set.
    value: Option<NonNull<V>>,
    mark: usize,
    /// Invariant, as a `&mut V` is: the value must not be given a shorter lifetime and written to.
    borrow: PhantomData<&'s mut V>,
}

impl<S, D: ?Sized, T: 'static> Lease<'_, S, D, T> {
    /// Starts the loan.
    #[inline]
    pub fn take(&mut self) -> Result<(), Miss> {
        let value = self.store.arena.typed::<T>(self.slot)?;
        self.start(value, extent(value.as_ptr(), size_of::<T>()));
        Ok(())
    }
}

impl<S, D: ?Sized> Lease<'_, S, D, D> {
    /// Starts the loan of a value of any type.
    #[inline]
    pub fn take_erased(&mut self) -> Result<(), Miss> {
        let (value, shape) = self.store.arena.untyped(self.slot)?;
        // SAFETY: the value is live and not lent, and any other reference to it would borrow the store.
        let view = unsafe { &mut *(shape.view_mut)(value) };
        self.start(view.into(), extent(value.as_ptr(), shape.layout.size()));
        Ok(())
    }
}

impl<'s, S, D: ?Sized, V: ?Sized> Lease<'s, S, D, V> {
    #[inline]
    pub fn new(store: &'s mut Store<S, D>, slot: u32) -> Self {
        Self {
            store,
            slot,
            value: None,
            mark: 0,
            borrow: PhantomData,
        }
    }

    #[inline]
    pub fn slot(&self) -> u32 {
        self.slot
    }

    #[inline]
    pub fn is_out(&self) -> bool {
        self.value.is_some()
    }

    #[inline]
    pub fn store(&mut self) -> &mut Store<S, D> {
        self.store
    }

    #[inline]
    fn start(&mut self, value: NonNull<V>, bytes: Range<usize>) {
        let (arena, (block, bit)) = (&mut self.store.arena, lane_bit(self.slot));
        arena.blocks[block].lent |= bit;
        (self.value, self.mark) = (Some(value), arena.ledger.mark());
        arena.ledger.open(0, bytes);
    }

    /// The value and the store, if the loan is out.
    #[inline]
    pub fn parts(&mut self) -> Option<(&mut V, &mut Store<S, D>)> {
        // SAFETY: the value was live and not lent when the loan started. Its `lent` bit has kept every other
        // access and its removal away since, and chunks do not move.
        Some((unsafe { self.value?.as_mut() }, self.store))
    }

    /// Ends the loan, if it is out.
    #[inline]
    pub fn give_back(&mut self) {
        if self.value.take().is_some() {
            let (block, bit) = lane_bit(self.slot);
            self.store.arena.blocks[block].lent &= !bit;
            self.store.arena.ledger.close(self.mark);
        }
    }
}

impl<S, D: ?Sized, V: ?Sized> Drop for Lease<'_, S, D, V> {
    #[inline]
    fn drop(&mut self) {
        self.give_back();
    }
}
