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

/// Which keys a [`Slab`] has and hands out next. It is part of the format of saved games.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct SlabLayout {
    pub generations: Vec<NonZeroU32>,
    /// The last is used first.
    pub vacant: Vec<u32>,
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
        let index = self.reserve();
        self.fill(index, value);
        index
    }

    /// Sets a place aside, so that its key is known before its value is. It has to be
    /// [filled](Self::fill) or [released](Self::release).
    #[inline]
    pub fn reserve(&mut self) -> I {
        self.vacant.pop().unwrap_or_else(|| {
            let slot = self.entries.len() as u32;
            assert!(slot < Key::SLOTS, "a table holds at most 2^31 entries");
            self.entries.push(Entry {
                generation: NonZeroU32::MIN,
                value: None,
            });
            I::from_number(slot)
        })
    }

    /// Puts a value into a place that has been set aside.
    #[inline]
    pub fn fill(&mut self, index: I, value: T) {
        self.entries[index.number() as usize].value = Some(value);
        self.len += 1;
    }

    /// Gives an empty place back, and kills its key.
    #[inline]
    pub fn release(&mut self, index: I) {
        let entry = &mut self.entries[index.number() as usize];
        if let Some(next) = entry.generation.checked_add(1) {
            entry.generation = next;
            self.vacant.push(index);
        }
    }

    pub fn remove(&mut self, index: I) -> Option<T> {
        let value = self
            .entries
            .get_mut(index.number() as usize)?
            .value
            .take()?;
        self.release(index);
        self.len -= 1;
        Some(value)
    }

    pub fn world(&self) -> WorldId {
        self.world
    }

    pub fn layout(&self) -> SlabLayout {
        SlabLayout {
            generations: self.entries.iter().map(|it| it.generation).collect(),
            vacant: self.vacant.iter().map(|it| it.number()).collect(),
        }
    }

    /// An empty slab in which each place that is not vacant is set aside. The layout's vacant places
    /// must exist, and differ.
    pub fn with_layout(world: WorldId, layout: &SlabLayout) -> Self {
        let entries = layout.generations.iter().map(|&generation| Entry {
            generation,
            value: None,
        });
        Self {
            world,
            entries: entries.collect(),
            vacant: layout.vacant.iter().map(|&it| I::from_number(it)).collect(),
            len: 0,
        }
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
