//! Pairs each actor and object of the new files with the one of the old files that it continues.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::ops::Range;

use crate::level::expansion::{Expansion, Layer};
use crate::reflect::value::Node;

/// The old partner of each new item. Archetypes have none.
pub(super) fn find_partners(old: &Expansion, new: &Expansion) -> Vec<Option<usize>> {
    let mut pairs = Pairs {
        old,
        new,
        partners: vec![None; new.len()],
        is_taken: vec![false; old.len()],
    };
    let [old_shared, new_shared] = [old, new].map(|it| Vec::from_iter(it.shared_object_items()));
    pairs.pair_by(&old_shared, &new_shared, |expansion, layer, _| {
        Some((expansion.path_of(layer.scope.file), layer.name()?))
    });
    let [old_groups, new_groups] = [old, new].map(items_by_root);
    let mut open = vec![(None, None)];
    while let Some((old_root, new_root)) = open.pop() {
        if let (Some(olds), Some(news)) = (old_groups.get(&old_root), new_groups.get(&new_root)) {
            pairs.pair_by(olds, news, |_, layer, _| layer.name());
            pairs.pair_unnamed(olds, news);
            let roots = news.iter().filter(|&&it| new.layer_of(it).is_instance());
            open.extend(roots.filter_map(|&it| Some((Some(pairs.partners[it]?), Some(it)))));
        }
    }
    pairs.partners
}

/// The items that are actors or objects.
pub(super) fn actors_and_objects(expansion: &Expansion) -> Range<usize> {
    expansion.archetype_count()..expansion.len()
}

/// The direct members of each instance, and under `None` the entries of the outer file.
fn items_by_root(expansion: &Expansion) -> HashMap<Option<usize>, Vec<usize>> {
    let mut groups = HashMap::<_, Vec<_>>::new();
    for item in expansion.shared_object_items().end..expansion.len() {
        let root = expansion.root_of(expansion.item(item).0);
        groups.entry(root).or_default().push(item);
    }
    groups
}

/// The whole text of an entry.
pub(super) fn node_of(layer: Layer<'_>) -> Node<'_> {
    (layer.entry.keyed()).map_or(layer.place(), |it| layer.node(it.node))
}

struct Pairs<'e> {
    old: &'e Expansion,
    new: &'e Expansion,
    partners: Vec<Option<usize>>,
    /// For each old item.
    is_taken: Vec<bool>,
}

impl<'e> Pairs<'e> {
    fn pair(&mut self, old: usize, new: usize) {
        self.partners[new] = Some(old);
        self.is_taken[old] = true;
    }

    /// Pairs the free items that have the same key, in their order. `key` is also given the nearest
    /// earlier item that is paired already, as an old item.
    fn pair_by<K: Hash + Eq>(
        &mut self,
        olds: &[usize],
        news: &[usize],
        key: impl Fn(&'e Expansion, Layer<'e>, Option<usize>) -> Option<K>,
    ) {
        let mut free = HashMap::<K, VecDeque<usize>>::new();
        let mut previous = None;
        for &item in olds {
            if self.is_taken[item] {
                previous = Some(item);
            } else if let Some(key) = key(self.old, self.old.layer_of(item), previous) {
                free.entry(key).or_default().push_back(item);
            }
        }
        let mut previous = None;
        for &item in news {
            if self.partners[item].is_some() {
                previous = self.partners[item];
            } else if let Some(key) = key(self.new, self.new.layer_of(item), previous)
                && let Some(old) = free.get_mut(&key).and_then(VecDeque::pop_front)
            {
                self.pair(old, item);
            }
        }
    }

    /// Pairs the entries without names, by ever weaker likeness.
    fn pair_unnamed(&mut self, olds: &[usize], news: &[usize]) {
        let unnamed = |expansion: &Expansion, items: &[usize]| -> Vec<usize> {
            let items = items.iter().copied();
            items
                .filter(|&it| expansion.layer_of(it).name().is_none())
                .collect()
        };
        let olds = &unnamed(self.old, olds);
        let news = &unnamed(self.new, news);
        // Among entries that are all alike, only the position tells which one was edited.
        self.pair_equal_run(olds.iter().zip(news));
        self.pair_equal_run(olds.iter().rev().zip(news.iter().rev()));
        self.pair_by(olds, news, |_, layer, _| Some(node_of(layer).digest()));
        self.pair_by(olds, news, |_, layer, _| {
            Some((layer.place().word(), layer.value_of("transform")?.digest()))
        });
        self.pair_by(olds, news, |_, layer, previous| {
            Some((layer.place().word(), previous))
        });
    }

    /// Pairs free entries for as long as they have the same text.
    fn pair_equal_run<'i>(&mut self, items: impl Iterator<Item = (&'i usize, &'i usize)>) {
        for (&old, &new) in items {
            let is_free = !self.is_taken[old] && self.partners[new].is_none();
            if !is_free
                || !node_of(self.old.layer_of(old)).is_same_as(node_of(self.new.layer_of(new)))
            {
                return;
            }
            self.pair(old, new);
        }
    }
}
