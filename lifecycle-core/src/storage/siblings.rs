//! Borrows of an actor's declared components, so that one can run while it reaches the others.
//!
//! A *row* holds a `&mut` to each component of one actor, for the length of a closure. They arrive
//! as references that are all alive at once, so the borrow checker has already shown that they do
//! not overlap. No offset or projection is taken on trust. They cannot be fetched later, on demand:
//! that would borrow the whole actor while one of its components is lent.
//!
//! The first entries of the open row lie in the store itself. Filling them is a few plain stores,
//! which the compiler can forward to a hook or move out of a loop. A hook may start another actor's
//! components, so a row can be *suspended*. It stays within reach by its owner's slot.

use std::any::TypeId;
use std::marker::PhantomData;
use std::ptr::NonNull;

use super::ledger::{Ledger, extent};
use super::pool::{Erase, Shape};
use super::store::Guard;
use super::{Miss, NO_SLOT, Store, View};

/// How many entries of the open row lie in the store itself.
const INLINE: usize = 16;

/// Invariants, on which every `unsafe` block here rests:
///
/// 1. Each entry of a row is a `&mut` to a value of its shape, whose borrow outlasts the row.
/// 2. While a value is on loan its entry has no pointer. Every other reference borrows the store.
/// 3. Rows, suspensions and loans each last for one closure, so they end in reverse order.
pub(crate) struct SiblingBorrows<D: ?Sized + 'static> {
    /// The slot of the actor whose row is open, or `NO_SLOT`.
    owner: u32,
    /// How many entries the open row has.
    len: usize,
    inline: [Entry<D>; INLINE],
    /// For each suspended row, its entries from `INLINE` on and then its first ones. Last come the
    /// entries of the open row from `INLINE` on.
    spilled: Vec<Entry<D>>,
    /// The innermost is last.
    suspended: Vec<SuspendedRow>,
    /// Each row is a family of its own, numbered by how many are suspended under it.
    ledger: Ledger,
}

// SAFETY: it holds nothing but `&mut` references, and `RowFiller::put` accepts only `Send` types.
unsafe impl<D: ?Sized> Send for SiblingBorrows<D> {}

struct Entry<D: ?Sized + 'static> {
    /// `None` while it is lent.
    value: Option<NonNull<u8>>,
    shape: &'static Shape<D>,
}

impl<D: ?Sized> Clone for Entry<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: ?Sized> Copy for Entry<D> {}

#[derive(Clone, Copy)]
struct SuspendedRow {
    owner: u32,
    len: usize,
    /// Where its entries start in `spilled`.
    start: usize,
}

/// Where an entry is. It stays valid while no row is opened, closed, suspended or resumed, and is
/// valid again once those have been undone.
#[derive(Clone, Copy)]
struct Position {
    family: usize,
    /// An index into `inline`, continued by `spilled`.
    at: usize,
}

impl<D: ?Sized> SiblingBorrows<D> {
    pub(super) fn new() -> Self {
        let unused = Entry {
            value: None,
            shape: Shape::uninhabited(),
        };
        Self {
            owner: NO_SLOT,
            len: 0,
            inline: [unused; INLINE],
            spilled: Vec::new(),
            suspended: Vec::new(),
            ledger: Ledger::default(),
        }
    }

    /// Whether `owner` has a row, open or suspended.
    #[inline]
    pub fn holds(&self, owner: u32) -> bool {
        self.owner == owner || self.suspended.iter().any(|row| row.owner == owner)
    }

    #[inline(always)]
    pub fn has_open_row(&self) -> bool {
        self.len != 0
    }

    /// Reads a component in the innermost row of `owner`.
    pub fn get(&self, owner: u32, index: usize) -> Result<&D, Miss> {
        let (value, shape) = self.reachable(self.position(owner, index)?)?;
        // SAFETY: the value is alive and not lent; other references to it share `self`.
        Ok(unsafe { &*(shape.view)(value) })
    }

    /// The first `C` of the open row, if that row is `owner`'s and the `C` is not lent. `None` says
    /// only that the quick search has failed.
    #[inline(always)]
    pub fn find<C: 'static>(&self, owner: u32) -> Option<&C> {
        // SAFETY: as in `get`.
        self.find_pointer(owner).map(|it| unsafe { it.as_ref() })
    }

    #[inline(always)]
    fn find_pointer<C: 'static>(&self, owner: u32) -> Option<NonNull<C>> {
        if self.owner != owner {
            return None;
        }
        let row = &self.inline[..self.len.min(INLINE)];
        let entry = row
            .iter()
            .find(|it| it.shape.type_id == TypeId::of::<C>())?;
        let value = entry.value?;
        self.ledger
            .assert_free(self.suspended.len(), extent(value.as_ptr(), size_of::<C>()));
        Some(value.cast())
    }

    #[inline(always)]
    fn position_in_open_row(&self, index: usize) -> Result<Position, Miss> {
        let at = match index {
            _ if index >= self.len => return Err(Miss::Gone),
            ..INLINE => index,
            _ => INLINE + self.spilled.len() - (self.len - index),
        };
        let family = self.suspended.len();
        Ok(Position { family, at })
    }

    #[inline]
    fn position(&self, owner: u32, index: usize) -> Result<Position, Miss> {
        if self.owner == owner {
            return self.position_in_open_row(index);
        }
        let family = self.suspended.iter().rposition(|row| row.owner == owner);
        let family = family.ok_or(Miss::Gone)?;
        let SuspendedRow { len, start, .. } = self.suspended[family];
        let offset = match index {
            _ if index >= len => return Err(Miss::Gone),
            ..INLINE => len.saturating_sub(INLINE) + index,
            _ => index - INLINE,
        };
        let at = INLINE + start + offset;
        Ok(Position { family, at })
    }

    #[inline(always)]
    fn entry_mut(&mut self, Position { at, .. }: Position) -> &mut Entry<D> {
        match at {
            ..INLINE => &mut self.inline[at],
            _ => &mut self.spilled[at - INLINE],
        }
    }

    /// The address and shape of a value that is not lent.
    #[inline(always)]
    fn reachable(&self, position: Position) -> Result<(NonNull<u8>, &'static Shape<D>), Miss> {
        let Entry { value, shape } = match position.at {
            at @ ..INLINE => self.inline[at],
            at => self.spilled[at - INLINE],
        };
        let value = value.ok_or(Miss::Busy)?;
        self.ledger
            .assert_free(position.family, extent(value.as_ptr(), shape.layout.size()));
        Ok((value, shape))
    }

    #[inline(always)]
    fn close_row(&mut self) {
        if self.len > INLINE {
            self.spilled
                .truncate(self.spilled.len() - (self.len - INLINE));
        }
        (self.owner, self.len) = (NO_SLOT, 0);
    }

    #[inline(never)]
    fn suspend_row(&mut self) {
        let (owner, len) = (self.owner, self.len);
        let start = self.spilled.len() - len.saturating_sub(INLINE);
        self.suspended.push(SuspendedRow { owner, len, start });
        self.spilled
            .extend_from_slice(&self.inline[..len.min(INLINE)]);
        (self.owner, self.len) = (NO_SLOT, 0);
    }

    #[inline(never)]
    fn resume_row(&mut self) {
        let row = self.suspended.pop().expect("a row was suspended");
        let first = row.start + row.len.saturating_sub(INLINE);
        self.inline[..row.len.min(INLINE)].copy_from_slice(&self.spilled[first..]);
        self.spilled.truncate(first);
        (self.owner, self.len) = (row.owner, row.len);
    }
}

/// Takes the components of a row that is being opened. Each is borrowed for `'a`.
pub struct RowFiller<'a, 'f, D: ?Sized + 'static> {
    siblings: &'f mut SiblingBorrows<D>,
    /// Invariant, so that `'a` cannot be shortened to take a local.
    borrow: PhantomData<fn(&'a ()) -> &'a ()>,
}

impl<'a, D: ?Sized> RowFiller<'a, '_, D> {
    #[inline(always)]
    pub(crate) fn put<C: Send + 'static>(&mut self, component: &'a mut C)
    where
        D: Erase<C>,
    {
        let entry = Entry {
            value: Some(NonNull::from(component).cast()),
            shape: Shape::of::<C>(),
        };
        let siblings = &mut *self.siblings;
        match siblings.inline.get_mut(siblings.len) {
            Some(place) => *place = entry,
            None => siblings.spilled.push(entry),
        }
        siblings.len += 1;
    }
}

impl<S, D: ?Sized> Store<S, D> {
    /// Runs `scope` with no row open. One that is open now is suspended meanwhile.
    #[inline(always)]
    pub fn suspend_siblings<R>(&mut self, scope: impl FnOnce(&mut Self) -> R) -> R {
        let was_open = self.siblings.has_open_row();
        if was_open {
            self.siblings.suspend_row();
        }
        let end = |store: &mut Self| {
            if was_open {
                store.siblings.resume_row();
            }
        };
        let guard = Guard { store: self, end };
        scope(guard.store)
    }

    /// Opens a row for `owner` with the components that `fill` puts in, for the length of `scope`.
    /// No row may be open: see [`suspend_siblings`](Self::suspend_siblings).
    #[inline(always)]
    pub fn borrow_siblings<'a, R>(
        &mut self,
        owner: u32,
        fill: impl for<'f> FnOnce(&mut RowFiller<'a, 'f, D>),
        scope: impl FnOnce(&mut Self) -> R,
    ) -> R {
        assert!(!self.siblings.has_open_row(), "one row is open at a time");
        // `'a` outlasts this call, so a component can be neither a local of `fill` nor within reach
        // of `scope`. The guard closes the row before the call ends.
        let end = |store: &mut Self| store.siblings.close_row();
        let guard = Guard { store: self, end };
        guard.store.siblings.owner = owner;
        fill(&mut RowFiller {
            siblings: &mut guard.store.siblings,
            borrow: PhantomData,
        });
        scope(guard.store)
    }

    /// Changes a component in the innermost row of `owner`.
    pub fn sibling_mut(&mut self, owner: u32, index: usize) -> Result<&mut D, Miss> {
        let position = self.siblings.position(owner, index)?;
        let (value, shape) = self.siblings.reachable(position)?;
        // SAFETY: the value is alive and not lent; any other reference to it would borrow `self`.
        Ok(unsafe { &mut *(shape.view_mut)(value) })
    }

    /// As [`SiblingBorrows::find`], to change it. If that fails, the store comes back.
    #[inline(always)]
    pub fn find_sibling_mut<C: 'static>(&mut self, owner: u32) -> Result<&mut C, &mut Self> {
        match self.siblings.find_pointer(owner) {
            // SAFETY: as in `sibling_mut`.
            Some(mut value) => Ok(unsafe { value.as_mut() }),
            None => Err(self),
        }
    }

    /// Lends a component in the innermost row of `owner`.
    #[inline]
    pub fn lend_sibling<V: View<D>, R>(
        &mut self,
        owner: u32,
        index: usize,
        borrower: impl FnOnce(&mut V::Value, &mut Self) -> R,
    ) -> Result<R, Miss> {
        self.lend_entry::<V, R>(self.siblings.position(owner, index)?, borrower)
    }

    /// Lends a component of the open row. With a constant `index` this needs no search.
    #[inline(always)]
    pub fn lend_from_open_row<V: View<D>, R>(
        &mut self,
        index: usize,
        borrower: impl FnOnce(&mut V::Value, &mut Self) -> R,
    ) -> Result<R, Miss> {
        self.lend_entry::<V, R>(self.siblings.position_in_open_row(index)?, borrower)
    }

    #[inline(always)]
    fn lend_entry<V: View<D>, R>(
        &mut self,
        position: Position,
        borrower: impl FnOnce(&mut V::Value, &mut Self) -> R,
    ) -> Result<R, Miss> {
        let siblings = &mut self.siblings;
        let (value, shape) = siblings.reachable(position)?;
        if !V::accepts(shape.type_id) {
            return Err(Miss::Gone);
        }
        let mark = siblings.ledger.mark();
        siblings
            .ledger
            .open(position.family, extent(value.as_ptr(), shape.layout.size()));
        siblings.entry_mut(position).value = None;
        let end = |store: &mut Self| {
            store.siblings.entry_mut(position).value = Some(value);
            store.siblings.ledger.close(mark);
        };
        let guard = Guard { store: self, end };
        // SAFETY: the value is alive, the view accepts it, and its entry has no pointer until the
        // guard drops. Its row is closed by a call further up the stack, so after this one.
        Ok(borrower(unsafe { V::view(value, shape) }, guard.store))
    }
}
