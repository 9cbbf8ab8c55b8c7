//! A table of movable values with keys that are never handed out twice.
//!
//! The slab crates wrap their generations around, and a busy timer slot gets there within hours.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use super::{Key, TableIndex, WorldId};

/// Values by index `I`. An index is used again after a removal, but a [`Key`] never is.
pub(crate) struct Slab<I, T> {
    world: WorldId,
    entries: Vec<Entry<T>>,
    vacant: Vec<I>,
    len: usize,
}

struct Entry<T> {
    generation: NonZeroU32,
    value: Option<T>,
}

impl<I: TableIndex, T> Slab<I, T> {
    pub fn new(world: WorldId) -> Self {
        Self {
            world,
            entries: Vec::new(),
            vacant: Vec::new(),
            len: 0,
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// How many places there are, occupied or not.
    pub fn capacity(&self) -> usize {
        self.entries.len()
    }

    pub fn insert(&mut self, value: T) -> I {
        let index = self.vacant.pop().unwrap_or_else(|| {
            let slot = self.entries.len() as u32;
            assert!(slot < Key::SLOTS, "a table holds at most 2^31 entries");
            self.entries.push(Entry {
                generation: NonZeroU32::MIN,
                value: None,
            });
            I::from_number(slot)
        });
        self.entries[index.number() as usize].value = Some(value);
        self.len += 1;
        index
    }

    pub fn remove(&mut self, index: I) -> Option<T> {
        let entry = self.entries.get_mut(index.number() as usize)?;
        let value = entry.value.take()?;
        if let Some(next) = entry.generation.checked_add(1) {
            entry.generation = next;
            self.vacant.push(index);
        }
        self.len -= 1;
        Some(value)
    }

    /// The key of the value at `index`.
    pub fn key(&self, index: I) -> Key {
        Key {
            world: self.world,
            slot: index.number(),
            generation: self.entries[index.number() as usize].generation,
        }
    }

    /// Where the value of `key` is, unless it has been removed.
    pub fn resolve(&self, key: Key) -> Option<I> {
        self.get(key).map(|_| I::from_number(key.slot))
    }

    pub fn get(&self, key: Key) -> Option<&T> {
        let entry = self.entries.get(key.slot as usize)?;
        let current = key.world == self.world && key.generation == entry.generation;
        entry.value.as_ref().filter(|_| current)
    }

    pub fn get_mut(&mut self, key: Key) -> Option<&mut T> {
        self.get(key)?;
        self.entries[key.slot as usize].value.as_mut()
    }

    /// Whatever is at `index` now.
    #[inline]
    pub fn at(&self, index: I) -> Option<&T> {
        self.entries.get(index.number() as usize)?.value.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        (0..)
            .zip(&self.entries)
            .filter_map(|(slot, entry)| Some((I::from_number(slot), entry.value.as_ref()?)))
    }
}

impl<I: TableIndex, T> Index<I> for Slab<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, index: I) -> &T {
        self.at(index).expect("the slot is occupied")
    }
}

impl<I: TableIndex, T> IndexMut<I> for Slab<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, index: I) -> &mut T {
        self.entries[index.number() as usize]
            .value
            .as_mut()
            .expect("the slot is occupied")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_on_its_last_generation_is_not_used_again() {
        let mut slab = Slab::<crate::storage::Slot, _>::new(WorldId::unique());
        let slot = slab.insert('a');
        slab.entries[0].generation = NonZeroU32::MAX;
        let last = slab.key(slot);
        slab.remove(slot);

        assert_ne!(slab.insert('b'), slot);
        assert_eq!(slab.get(last), None);
    }
}
