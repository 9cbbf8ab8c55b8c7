//! A table by slot for data that few actors have.

use super::{LANES, Slot};

/// A value for each slot, found without hashing. Memory is taken a block of slots at a time, for
/// the blocks in which a value has been set.
pub(crate) struct Pages<T>(Vec<Option<Box<[T; LANES]>>>);

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Default> Pages<T> {
    /// `None` if no slot of its block has been set.
    #[inline]
    pub fn get(&self, slot: Slot) -> Option<&T> {
        Some(&self.0.get(slot.block().index())?.as_ref()?[slot.lane()])
    }

    /// As [`get`](Self::get), to change it.
    #[inline]
    pub fn get_mut(&mut self, slot: Slot) -> Option<&mut T> {
        Some(&mut self.0.get_mut(slot.block().index())?.as_mut()?[slot.lane()])
    }

    #[inline]
    pub fn get_or_default(&mut self, slot: Slot) -> &mut T {
        let block = slot.block().index();
        if self.0.len() <= block {
            self.0.resize_with(block + 1, || None);
        }
        let new_page = || Box::new(std::array::from_fn(|_| T::default()));
        &mut self.0[block].get_or_insert_with(new_page)[slot.lane()]
    }
}
