//! Parts of a lent value, set out so that each can be lent by itself.
//!
//! The parts arrive as `&mut` references that are all alive at once, so the borrow checker has
//! already shown that they do not overlap. No offset or projection is taken on trust.

use std::ptr::NonNull;

use super::Miss;
use super::ledger::{Ledger, extent};

/// Invariant: every part is a `&mut D` whose borrow outlasts its place on the shelf, and `lent`
/// is set while it is out on loan. Every other reference to a part borrows the shelf.
pub(crate) struct Shelf<D: ?Sized> {
    pub(super) parts: Vec<Part<D>>,
    pub(super) rows: Vec<Row>,
    /// Each row is a family of its own.
    pub(super) ledger: Ledger,
}

// SAFETY: the shelf holds nothing but `&mut D`.
unsafe impl<D: ?Sized + Send> Send for Shelf<D> {}

pub(super) struct Part<D: ?Sized> {
    pub value: NonNull<D>,
    pub lent: bool,
    /// For the ledger.
    pub size: usize,
}

/// The parts of one value: from `start` up to the start of the next row.
pub(super) struct Row {
    pub owner: u32,
    pub start: usize,
}

impl<D: ?Sized> Shelf<D> {
    pub(super) fn new() -> Self {
        Self {
            parts: Vec::new(),
            rows: Vec::new(),
            ledger: Ledger::default(),
        }
    }

    /// Whether the parts of `owner` are set out.
    #[inline]
    pub fn holds(&self, owner: u32) -> bool {
        self.rows.iter().any(|row| row.owner == owner)
    }

    /// The row and position of a part that is set out and not lent.
    #[inline]
    pub(super) fn position(&self, owner: u32, index: usize) -> Result<(usize, usize), Miss> {
        let row = self
            .rows
            .iter()
            .rposition(|row| row.owner == owner)
            .ok_or(Miss::Gone)?;
        let start = self.rows[row].start;
        let end = self
            .rows
            .get(row + 1)
            .map_or(self.parts.len(), |next| next.start);
        match self.parts[start..end].get(index) {
            Some(part) if part.lent => Err(Miss::Busy),
            Some(part) => {
                self.ledger
                    .assert_free(row, extent(part.value.as_ptr(), part.size));
                Ok((row, start + index))
            }
            None => Err(Miss::Gone),
        }
    }

    pub fn get(&self, owner: u32, index: usize) -> Result<&D, Miss> {
        // SAFETY: the part is alive and not lent; other references to it share `self`.
        self.position(owner, index)
            .map(|(_, at)| unsafe { self.parts[at].value.as_ref() })
    }

    pub fn get_mut(&mut self, owner: u32, index: usize) -> Result<&mut D, Miss> {
        // SAFETY: the part is alive and not lent; any other reference to it would borrow `self`.
        self.position(owner, index)
            .map(|(_, at)| unsafe { self.parts[at].value.as_mut() })
    }
}
