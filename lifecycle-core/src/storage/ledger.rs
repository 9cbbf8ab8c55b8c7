//! A shadow record of loans, in debug builds only.
//!
//! The arena and the sibling rows keep loans apart by flags. This keeps the addresses instead, and so
//! catches a mistake in the flags or in the pointer arithmetic, which no sanitizer would see.
//! Zero-sized values have no bytes, so it says nothing about them.

use std::ops::Range;

/// The loans that are out, innermost last.
#[derive(Default)]
pub(super) struct Ledger {
    #[cfg(debug_assertions)]
    loans: Vec<(usize, Range<usize>)>,
}

/// The bytes of a value.
#[inline(always)]
pub(super) fn extent<T: ?Sized>(value: *const T, size: usize) -> Range<usize> {
    value.addr()..value.addr() + size
}

/// `family` tells apart loans that may rightly overlap, as a part does the value it is part of.
#[cfg(debug_assertions)]
impl Ledger {
    /// Panics if `bytes` overlap a loan of the same family.
    pub fn assert_free(&self, family: usize, bytes: Range<usize>) {
        let overlaps =
            |other: &Range<usize>| other.start.max(bytes.start) < other.end.min(bytes.end);
        let clash = self
            .loans
            .iter()
            .any(|loan| loan.0 == family && overlaps(&loan.1));
        assert!(!clash, "{bytes:x?} overlaps a loan that is out");
    }

    pub fn open(&mut self, family: usize, bytes: Range<usize>) {
        self.assert_free(family, bytes.clone());
        self.loans.push((family, bytes));
    }

    /// The number of open loans, for [`close`](Self::close).
    pub fn checkpoint(&self) -> usize {
        self.loans.len()
    }

    /// Ends the loans that were opened after `checkpoint`.
    pub fn close(&mut self, checkpoint: usize) {
        self.loans.truncate(checkpoint);
    }
}

#[cfg(not(debug_assertions))]
impl Ledger {
    #[inline(always)]
    pub fn assert_free(&self, _: usize, _: Range<usize>) {}

    #[inline(always)]
    pub fn open(&mut self, _: usize, _: Range<usize>) {}

    #[inline(always)]
    pub fn checkpoint(&self) -> usize {
        0
    }

    #[inline(always)]
    pub fn close(&mut self, _: usize) {}
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use super::Ledger;

    #[test]
    #[should_panic = "overlaps a loan that is out"]
    fn a_loan_that_overlaps_another_by_a_byte_is_caught() {
        let mut ledger = Ledger::default();
        ledger.open(0, 8..16);
        ledger.open(0, 15..24);
    }

    #[test]
    fn neighbours_parts_and_returned_loans_do_not_clash() {
        let mut ledger = Ledger::default();
        ledger.open(0, 8..16);
        ledger.open(0, 16..24);
        ledger.open(0, 12..12);
        ledger.open(1, 8..12);
        ledger.close(1);
        ledger.open(0, 16..24);
        assert_eq!(ledger.checkpoint(), 2);
    }
}
