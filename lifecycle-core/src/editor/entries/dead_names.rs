//! The names of references whose targets are gone.

use rustc_hash::FxHashMap;

use crate::reflect::{Directory, Reference};
use crate::storage::Key;

/// What the text calls each reference whose target is gone. Two different ones stay different.
pub(super) struct DeadNames {
    /// A key that the tombstones of the opened file were read as.
    pub of_file: Key,
    highest: usize,
    numbers: FxHashMap<Key, usize>,
}

impl DeadNames {
    /// `highest` is the highest number of a tombstone in the opened file.
    pub fn new(of_file: Key, highest: usize) -> Self {
        Self {
            of_file,
            highest,
            numbers: FxHashMap::default(),
        }
    }

    pub fn name_of(&mut self, reference: Reference) -> String {
        let (Reference::Actor(key) | Reference::Object(key)) = reference;
        if key.slot == self.of_file.slot {
            return Directory::tombstone_name(key.generation.get() as usize);
        }
        Directory::tombstone_name(*self.numbers.entry(key).or_insert_with(|| {
            self.highest = self.highest % u32::MAX as usize + 1;
            self.highest
        }))
    }
}
