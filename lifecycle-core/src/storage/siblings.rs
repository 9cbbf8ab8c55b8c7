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

use super::finally::{finally, on_panic};
use super::ledger::{Ledger, extent};
use super::pool::{Erase, ValueType};
use super::{Miss, Slot, Store, View};

/// How many entries of the open row lie in the store itself.
const INLINE: usize = 16;

/// The open row, and the rows that are suspended under it.
///
/// Invariants, on which every `unsafe` block here rests:
///
/// 1. Each entry of a row is a `&mut` to a value of its type, whose borrow outlasts the row.
/// 2. While a value is on loan its entry has no pointer. Every other reference borrows the store.
/// 3. Rows, suspensions and loans each last for one closure, so they end in reverse order.
pub(crate) struct SiblingBorrows<D: ?Sized + 'static> {
    /// The slot of the actor whose row is open, or `Slot::NONE`.
    owner: Slot,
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
    ty: &'static ValueType<D>,
}

impl<D: ?Sized> Entry<D> {
    #[inline(always)]
    fn unused() -> Self {
        Self {
            value: None,
            ty: ValueType::uninhabited(),
        }
    }
}

impl<D: ?Sized> Clone for Entry<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: ?Sized> Copy for Entry<D> {}

#[derive(Clone, Copy)]
struct SuspendedRow {
    owner: Slot,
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

impl Position {
    /// The position of one of the inline entries of the open row.
    #[inline(always)]
    fn inline<D: ?Sized>(siblings: &SiblingBorrows<D>, index: usize) -> Self {
        Self {
            family: siblings.suspended.len(),
            at: index % INLINE,
        }
    }
}

impl<D: ?Sized> SiblingBorrows<D> {
    pub(super) fn new() -> Self {
        Self {
            owner: Slot::NONE,
            len: 0,
            inline: [Entry::unused(); INLINE],
            spilled: Vec::new(),
            suspended: Vec::new(),
            ledger: Ledger::default(),
        }
    }

    /// Whether `owner` has a row, open or suspended.
    #[inline]
    pub fn holds(&self, owner: Slot) -> bool {
        self.owner == owner || self.suspended.iter().any(|row| row.owner == owner)
    }

    #[inline(always)]
    pub fn has_open_row(&self) -> bool {
        self.len != 0
    }

    /// Reads a component in the innermost row of `owner`.
    pub fn get(&self, owner: Slot, index: usize) -> Result<&D, Miss> {
        let (value, ty) = self.reachable(self.position(owner, index)?)?;
        // SAFETY: the value is alive and not lent; other references to it share `self`.
        Ok(unsafe { &*(ty.view)(value) })
    }

    /// The first `C` of the open row, if that row is `owner`'s and the `C` is not lent. `None` says
    /// only that the quick search has failed.
    #[inline(always)]
    pub fn find<C: 'static>(&self, owner: Slot) -> Option<&C> {
        // SAFETY: as in `get`.
        self.find_pointer(owner).map(|it| unsafe { it.as_ref() })
    }

    #[inline(always)]
    fn find_pointer<C: 'static>(&self, owner: Slot) -> Option<NonNull<C>> {
        if self.owner != owner {
            return None;
        }
        let row = &self.inline[..self.len.min(INLINE)];
        let entry = row.iter().find(|it| it.ty.type_id == TypeId::of::<C>())?;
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
    fn position(&self, owner: Slot, index: usize) -> Result<Position, Miss> {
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

    /// The address and type of a value that is not lent.
    #[inline(always)]
    fn reachable(&self, position: Position) -> Result<(NonNull<u8>, &'static ValueType<D>), Miss> {
        let Entry { value, ty } = match position.at {
            at @ ..INLINE => self.inline[at],
            at => self.spilled[at - INLINE],
        };
        let value = value.ok_or(Miss::Busy)?;
        self.ledger
            .assert_free(position.family, extent(value.as_ptr(), ty.layout.size()));
        Ok((value, ty))
    }

    /// Returns the ledger's checkpoint, for [`end_loan`](Self::end_loan).
    #[inline(always)]
    fn start_loan(&mut self, position: Position, value: NonNull<u8>, ty: &ValueType<D>) -> usize {
        let checkpoint = self.ledger.checkpoint();
        self.ledger
            .open(position.family, extent(value.as_ptr(), ty.layout.size()));
        self.entry_mut(position).value = None;
        checkpoint
    }

    #[inline(always)]
    fn end_loan(&mut self, position: Position, value: NonNull<u8>, checkpoint: usize) {
        self.entry_mut(position).value = Some(value);
        self.ledger.close(checkpoint);
    }

    /// Closes the open row, which has `len` entries.
    #[inline(always)]
    fn close_row(&mut self, len: usize, checkpoint: usize) {
        if len > INLINE {
            self.spilled.truncate(self.spilled.len() - (len - INLINE));
        }
        (self.owner, self.len) = (Slot::NONE, 0);
        self.ledger.close(checkpoint);
    }

    #[inline(never)]
    fn suspend_row(&mut self) {
        let owner = self.owner;
        let len = self.len;
        let start = self.spilled.len() - len.saturating_sub(INLINE);
        // In this order, a list that cannot grow panics before anything has changed.
        self.suspended.reserve(1);
        self.spilled
            .extend_from_slice(&self.inline[..len.min(INLINE)]);
        self.suspended.push(SuspendedRow { owner, len, start });
        (self.owner, self.len) = (Slot::NONE, 0);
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
    copy: &'f mut RowCopy<D>,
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
            ty: ValueType::of::<C>(),
        };
        let at = self.copy.len;
        if at < INLINE {
            self.siblings.inline[at] = entry;
            self.copy.entries[at] = entry;
        } else {
            self.siblings.spilled.push(entry);
            // If the filling panics, this tells how many to take out again.
            self.siblings.len = at + 1;
        }
        // Last, as `push` can panic, and whoever fills the row can catch that and go on.
        self.copy.len = at + 1;
    }
}

/// The length and first entries of a row, in locals that no hook can reach. So the compiler need not
/// read them again after a call, and can check their types while it compiles.
struct RowCopy<D: ?Sized + 'static> {
    len: usize,
    entries: [Entry<D>; INLINE],
}

/// The row that has just been opened. Every loan and inner row borrows this value, so whenever it
/// can be used, the row is the open one and none of it is lent.
pub(crate) struct OpenRow<'s, S, D: ?Sized + 'static> {
    store: &'s mut Store<S, D>,
    copy: &'s RowCopy<D>,
}

impl<S, D: ?Sized> OpenRow<'_, S, D> {
    #[inline(always)]
    pub fn store(&mut self) -> &mut Store<S, D> {
        self.store
    }

    /// Lends a component. If `borrower` panics, it may stay busy until the row is closed.
    #[inline(always)]
    pub fn lend<V: View<D>, R>(
        &mut self,
        index: usize,
        borrower: impl FnOnce(&mut V::Value, &mut Store<S, D>) -> R,
    ) -> Result<R, Miss> {
        let Some(&Entry { value, ty }) = self.copy.entries.get(index) else {
            let position = self.store.siblings.position_in_open_row(index)?;
            return self.store.lend_entry::<V, R>(position, borrower);
        };
        let value = value.filter(|_| V::accepts(ty.type_id)).ok_or(Miss::Gone)?;
        let siblings = &mut self.store.siblings;
        let checkpoint = siblings.start_loan(Position::inline(siblings, index), value, ty);
        // SAFETY: the value is alive and not lent, and the view accepts it. Its entry has no pointer
        // until the loan ends, and the row is closed by a call further up the stack.
        let result = borrower(unsafe { V::view(value, ty) }, self.store);
        let siblings = &mut self.store.siblings;
        siblings.end_loan(Position::inline(siblings, index), value, checkpoint);
        Ok(result)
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
        finally(
            self,
            scope,
            #[inline(always)]
            move |store| {
                if was_open {
                    store.siblings.resume_row();
                }
            },
        )
    }

    /// Opens a row for `owner` with the components that `fill` puts in, for the length of `scope`.
    /// No row may be open: see [`suspend_siblings`](Self::suspend_siblings).
    #[inline(always)]
    pub fn borrow_siblings<'a, R>(
        &mut self,
        owner: Slot,
        fill: impl for<'f> FnOnce(&mut RowFiller<'a, 'f, D>),
        scope: impl for<'s> FnOnce(&mut OpenRow<'s, S, D>) -> R,
    ) -> R {
        assert!(!self.siblings.has_open_row(), "one row is open at a time");
        let checkpoint = self.siblings.ledger.checkpoint();
        let mut copy = RowCopy {
            len: 0,
            entries: [Entry::unused(); INLINE],
        };
        // `'a` outlasts this call, so a component can be neither a local of `fill` nor within reach
        // of `scope`. The row is closed before the call ends.
        let result = on_panic(
            self,
            #[inline(always)]
            |store| {
                fill(&mut RowFiller {
                    siblings: &mut store.siblings,
                    copy: &mut copy,
                    borrow: PhantomData,
                });
                (store.siblings.owner, store.siblings.len) = (owner, copy.len);
                scope(&mut OpenRow { store, copy: &copy })
            },
            move |store| store.siblings.close_row(store.siblings.len, checkpoint),
        );
        self.siblings.close_row(copy.len, checkpoint);
        result
    }

    /// Changes a component in the innermost row of `owner`.
    pub fn sibling_mut(&mut self, owner: Slot, index: usize) -> Result<&mut D, Miss> {
        let position = self.siblings.position(owner, index)?;
        let (value, ty) = self.siblings.reachable(position)?;
        // SAFETY: the value is alive and not lent; any other reference to it would borrow `self`.
        Ok(unsafe { &mut *(ty.view_mut)(value) })
    }

    /// As [`SiblingBorrows::find`], to change it. If that fails, the store comes back.
    #[inline(always)]
    pub fn find_sibling_mut<C: 'static>(&mut self, owner: Slot) -> Result<&mut C, &mut Self> {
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
        owner: Slot,
        index: usize,
        borrower: impl FnOnce(&mut V::Value, &mut Self) -> R,
    ) -> Result<R, Miss> {
        self.lend_entry::<V, R>(self.siblings.position(owner, index)?, borrower)
    }

    #[inline(always)]
    fn lend_entry<V: View<D>, R>(
        &mut self,
        position: Position,
        borrower: impl FnOnce(&mut V::Value, &mut Self) -> R,
    ) -> Result<R, Miss> {
        let siblings = &mut self.siblings;
        let (value, ty) = siblings.reachable(position)?;
        if !V::accepts(ty.type_id) {
            return Err(Miss::Gone);
        }
        let checkpoint = siblings.start_loan(position, value, ty);
        // SAFETY: the value is alive, the view accepts it, and its entry has no pointer until the
        // loan ends. Its row is closed by a call further up the stack, so after this one.
        let component = unsafe { V::view(value, ty) };
        finally(
            self,
            #[inline(always)]
            |store| Ok(borrower(component, store)),
            #[inline(always)]
            move |store| store.siblings.end_loan(position, value, checkpoint),
        )
    }
}
