//! A table of movable values with keys that are never handed out twice.
//!
//! The slab crates wrap their generations around, and a busy timer slot gets there within hours.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use super::{Key, WorldId};

pub(crate) struct Slab<T> {
    world: WorldId,
    entries: Vec<Entry<T>>,
    vacant: Vec<u32>,
    len: usize,
}

struct Entry<T> {
    generation: NonZeroU32,
    value: Option<T>,
}

impl<T> Slab<T> {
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

    /// How many slots there are, occupied or not.
    pub fn slots(&self) -> usize {
        self.entries.len()
    }

    pub fn insert(&mut self, value: T) -> Key {
        let slot = self.vacant.pop().unwrap_or_else(|| {
            let slot = self.entries.len() as u32;
            assert!(slot < Key::SLOTS, "a table holds at most 2^31 entries");
            self.entries.push(Entry {
                generation: NonZeroU32::MIN,
                value: None,
            });
            slot
        });
        self.entries[slot as usize].value = Some(value);
        self.len += 1;
        self.key(slot)
    }

    pub fn remove(&mut self, slot: u32) -> Option<T> {
        let entry = self.entries.get_mut(slot as usize)?;
        let value = entry.value.take()?;
        if let Some(next) = entry.generation.checked_add(1) {
            entry.generation = next;
            self.vacant.push(slot);
        }
        self.len -= 1;
        Some(value)
    }

    /// The key of the value in `slot`.
    pub fn key(&self, slot: u32) -> Key {
        Key {
            world: self.world,
            slot,
            generation: self.entries[slot as usize].generation,
        }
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

    /// Whatever is in `slot` now.
    #[inline]
    pub fn at(&self, slot: u32) -> Option<&T> {
        self.entries.get(slot as usize)?.value.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        (0..)
            .zip(&self.entries)
            .filter_map(|(slot, entry)| Some((slot, entry.value.as_ref()?)))
    }
}

impl<T> Index<u32> for Slab<T> {
    type Output = T;

    #[inline]
    fn index(&self, slot: u32) -> &T {
        self.at(slot).expect("the slot is occupied")
    }
}

impl<T> IndexMut<u32> for Slab<T> {
    #[inline(always)]
    fn index_mut(&mut self, slot: u32) -> &mut T {
        self.entries[slot as usize]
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
        let mut slab = Slab::new(WorldId::unique());
        let slot = slab.insert('a').slot;
        slab.entries[0].generation = NonZeroU32::MAX;
        let last = slab.key(slot);
        slab.remove(slot);

        assert_ne!(slab.insert('b').slot, slot);
        assert_eq!(slab.get(last), None);
    }
}
