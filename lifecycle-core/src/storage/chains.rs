//! Ordered groups of slab indexes, with removal in constant time and no allocation once warm.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::TableIndex;

/// A linked list of indexes for each key. Each index is in at most one chain, and a chain keeps the
/// order of insertion.
pub(crate) struct Chains<K, I> {
    ends: FxHashMap<K, Ends<I>>,
    links: Vec<Link<I>>,
}

#[derive(Clone, Copy)]
struct Ends<I> {
    first: I,
    last: I,
}

#[derive(Clone, Copy)]
struct Link<I> {
    previous: Option<I>,
    next: Option<I>,
}

impl<I> Link<I> {
    const NONE: Self = Self {
        previous: None,
        next: None,
    };
}

impl<K, I> Default for Chains<K, I> {
    fn default() -> Self {
        Self {
            ends: FxHashMap::default(),
            links: Vec::new(),
        }
    }
}

impl<K: Copy + Eq + Hash, I: TableIndex> Chains<K, I> {
    pub fn push(&mut self, key: K, index: I) {
        if self.links.len() <= index.number() as usize {
            self.links.resize(index.number() as usize + 1, Link::NONE);
        }
        let ends = self.ends.entry(key).or_insert(Ends {
            first: index,
            last: index,
        });
        let previous = Some(ends.last).filter(|&last| last != index);
        ends.last = index;
        self.links[index.number() as usize] = Link {
            previous,
            next: None,
        };
        if let Some(previous) = previous {
            self.links[previous.number() as usize].next = Some(index);
        }
    }

    pub fn push_front(&mut self, key: K, index: I) {
        let Some(first) = self.first(key) else {
            return self.push(key, index);
        };
        if self.links.len() <= index.number() as usize {
            self.links.resize(index.number() as usize + 1, Link::NONE);
        }
        self.links[index.number() as usize] = Link {
            previous: None,
            next: Some(first),
        };
        self.links[first.number() as usize].previous = Some(index);
        self.ends.entry(key).and_modify(|ends| ends.first = index);
    }

    /// Takes out `index`, which must be in the chain of `key`.
    pub fn remove(&mut self, key: K, index: I) {
        let Link { previous, next } = self.links[index.number() as usize];
        if let Some(previous) = previous {
            self.links[previous.number() as usize].next = next;
        }
        if let Some(next) = next {
            self.links[next.number() as usize].previous = previous;
        }
        match (previous, next) {
            (None, None) => drop(self.ends.remove(&key)),
            (None, Some(next)) => drop(self.ends.entry(key).and_modify(|ends| ends.first = next)),
            (Some(last), None) => drop(self.ends.entry(key).and_modify(|ends| ends.last = last)),
            (Some(_), Some(_)) => {}
        }
    }

    #[inline]
    pub fn first(&self, key: K) -> Option<I> {
        self.ends.get(&key).map(|ends| ends.first)
    }

    /// The index that follows `index` in its chain.
    #[inline]
    pub fn after(&self, index: I) -> Option<I> {
        self.links[index.number() as usize].next
    }

    pub fn iter(&self, key: K) -> impl Iterator<Item = I> {
        std::iter::successors(self.first(key), |&index| self.after(index))
    }
}
