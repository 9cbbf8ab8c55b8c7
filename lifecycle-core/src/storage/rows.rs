//! A table by slot in which some rows need extra work to read, and the others must not pay for that.

use std::ops::Range;

use super::Slot;

/// A row for each slot. A row is *direct* if its owner has said that it can be used as it is.
///
/// The direct rows are one range, and the test for that replaces the bounds check. A loop that asserts
/// beforehand that its rows are direct has the test compiled away.
pub(crate) struct Rows<T> {
    rows: Vec<T>,
    /// Its end is never above `rows.len()`.
    direct: Range<usize>,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            direct: 0..0,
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
        self.direct.contains(&slot.index())
    }

    /// The row of `slot` if it is direct, or else all the rows.
    #[inline(always)]
    pub fn get(&self, slot: Slot) -> Result<&T, &[T]> {
        match self.is_direct(slot) {
            // SAFETY: the slot is below the end of `direct`, and `rows` never shrinks.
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
        self.direct = 0..if direct { self.rows.len() } else { 0 };
    }

    /// Whether all these rows are direct.
    #[inline(always)]
    pub fn are_direct(&self, slots: &Range<Slot>) -> bool {
        self.direct.start <= slots.start.index() && slots.end.index() <= self.direct.end
    }

    /// Makes these rows direct, in place of all others. They must exist.
    pub fn set_direct(&mut self, slots: &Range<Slot>) {
        assert!(slots.end.index() <= self.rows.len(), "the rows exist");
        self.direct = slots.start.index()..slots.end.index();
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
