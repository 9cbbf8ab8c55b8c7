//! Ordered groups of slab slots, with removal in constant time and no allocation once warm.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Each slot is in at most one chain, and a chain keeps the order of insertion.
pub(crate) struct Chains<K> {
    ends: FxHashMap<K, Ends>,
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Ends {
    first: u32,
    last: u32,
}

#[derive(Clone, Copy, Default)]
struct Link {
    previous: Option<u32>,
    next: Option<u32>,
}

impl<K> Default for Chains<K> {
    fn default() -> Self {
        Self {
            ends: FxHashMap::default(),
            links: Vec::new(),
        }
    }
}

impl<K: Copy + Eq + Hash> Chains<K> {
    pub fn push(&mut self, key: K, slot: u32) {
        if self.links.len() <= slot as usize {
            self.links.resize(slot as usize + 1, Link::default());
        }
        let ends = self.ends.entry(key).or_insert(Ends {
            first: slot,
            last: slot,
        });
        let previous = Some(ends.last).filter(|&last| last != slot);
        ends.last = slot;
        self.links[slot as usize] = Link {
            previous,
            next: None,
        };
        if let Some(previous) = previous {
            self.links[previous as usize].next = Some(slot);
        }
    }

    pub fn push_front(&mut self, key: K, slot: u32) {
        let Some(first) = self.first(key) else {
            return self.push(key, slot);
        };
        if self.links.len() <= slot as usize {
            self.links.resize(slot as usize + 1, Link::default());
        }
        self.links[slot as usize] = Link {
            previous: None,
            next: Some(first),
        };
        self.links[first as usize].previous = Some(slot);
        self.ends.entry(key).and_modify(|ends| ends.first = slot);
    }

    /// Takes out `slot`, which must be in the chain of `key`.
    pub fn remove(&mut self, key: K, slot: u32) {
        let Link { previous, next } = self.links[slot as usize];
        if let Some(previous) = previous {
            self.links[previous as usize].next = next;
        }
        if let Some(next) = next {
            self.links[next as usize].previous = previous;
        }
        match (previous, next) {
            (None, None) => drop(self.ends.remove(&key)),
            (None, Some(next)) => drop(self.ends.entry(key).and_modify(|ends| ends.first = next)),
            (Some(last), None) => drop(self.ends.entry(key).and_modify(|ends| ends.last = last)),
            (Some(_), Some(_)) => {}
        }
    }

    #[inline]
    pub fn first(&self, key: K) -> Option<u32> {
        self.ends.get(&key).map(|ends| ends.first)
    }

    #[inline]
    pub fn after(&self, slot: u32) -> Option<u32> {
        self.links[slot as usize].next
    }

    pub fn iter(&self, key: K) -> impl Iterator<Item = u32> {
        std::iter::successors(self.first(key), |&slot| self.after(slot))
    }
}
