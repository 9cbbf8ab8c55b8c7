//! A table by slot in which some rows need extra work to read, and the others must not pay for that.

use super::{Slot, TableIndex};

/// No slot has this number.
const NO_ROW: u64 = u64::MAX;

/// A row for each slot. A row is *direct* if its owner has said that it can be used as it is.
///
/// The test for that replaces the bounds check.
/// A loop can also have the test compiled away, by making each row direct just before it uses that.
pub(crate) struct Rows<T> {
    rows: Vec<T>,
    /// The rows below this are direct. It is never above `rows.len()`.
    direct: usize,
    /// This row exists and is direct too, unless it is [`NO_ROW`]. An `Option` would leave its old
    /// number in memory, which a loop would then have to keep track of.
    single: u64,
}

/// Says that a table has the rows below `end`. That stays true, as a table never shrinks, and is
/// replaced only with its whole stage, which no hook can do. So it is not kept beyond one tick loop.
pub(crate) struct CheckedRows<T> {
    table: *const Rows<T>,
    end: Slot,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            direct: 0,
            single: NO_ROW,
        }
    }
}

impl<T: Clone> Rows<T> {
    #[inline(always)]
    pub fn all(&self) -> &[T] {
        &self.rows
    }

    #[inline(always)]
    pub fn all_mut(&mut self) -> &mut [T] {
        &mut self.rows
    }

    /// True only for a row that exists.
    #[inline(always)]
    fn is_direct(&self, slot: Slot) -> bool {
        u64::from(slot.number()) == self.single || slot.index() < self.direct
    }

    /// The row of `slot` if it is direct, or else all the rows.
    #[inline(always)]
    pub fn get(&self, slot: Slot) -> Result<&T, &[T]> {
        match self.is_direct(slot) {
            // SAFETY: the slot is `single` or below `direct`, and `rows` never shrinks.
            true => Ok(unsafe { self.rows.get_unchecked(slot.index()) }),
            false => Err(&self.rows),
        }
    }

    /// As [`get`](Self::get), to change it.
    #[inline(always)]
    pub fn get_mut(&mut self, slot: Slot) -> Result<&mut T, &mut [T]> {
        match self.is_direct(slot) {
            // SAFETY: as in `get`.
            true => Ok(unsafe { self.rows.get_unchecked_mut(slot.index()) }),
            false => Err(&mut self.rows),
        }
    }

    /// Makes all present rows direct, or none.
    pub fn set_all_direct(&mut self, direct: bool) {
        self.direct = if direct { self.rows.len() } else { 0 };
        self.single = NO_ROW;
    }

    /// Checks once that the rows below `end` exist, for a loop over them.
    #[inline(always)]
    pub fn check_below(&self, end: Slot) -> CheckedRows<T> {
        assert!(end.index() <= self.rows.len(), "the rows exist");
        CheckedRows { table: self, end }
    }

    /// Makes one more row direct, in place of the one from the last call. Its check reads no memory,
    /// so the compiler can drop it before it knows what else the loop does.
    #[inline(always)]
    pub fn set_direct(&mut self, slot: Slot, checked: &CheckedRows<T>) {
        assert!(
            std::ptr::eq(self, checked.table) && slot.number() < checked.end.number(),
            "the row exists"
        );
        self.single = slot.number().into();
    }

    /// Takes back the last [`set_direct`](Self::set_direct).
    #[inline(always)]
    pub fn unset_direct(&mut self) {
        self.single = NO_ROW;
    }

    /// Makes room for `len` rows in all.
    pub fn reserve(&mut self, len: usize) {
        self.rows.reserve_exact(len.saturating_sub(self.rows.len()));
    }

    /// Adds rows until there are `len`. They are not direct.
    pub fn grow(&mut self, len: usize, fill: T) {
        grow_column(&mut self.rows, len, fill);
    }
}

/// Adds rows to `column` until it has `len`. Its room grows by an eighth: doubling would leave up to
/// half of a large column unused.
pub(crate) fn grow_column<T: Clone>(column: &mut Vec<T>, len: usize, fill: T) {
    let len = len.max(column.len());
    if len > column.capacity() {
        column.reserve_exact((len - column.len()).max(column.len() / 8));
    }
    column.resize(len, fill);
}
