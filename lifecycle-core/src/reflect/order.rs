//! Ordering by declared dependencies, for ticks, subsystems and modules.

use std::collections::BTreeSet;

pub(crate) struct Ordered {
    /// Every item once. The items of a cycle are in here too, so that none is left out.
    pub order: Vec<usize>,
    /// Each cycle as a path along `after` that ends where it starts.
    pub cycles: Vec<Vec<usize>>,
}

/// Orders items so that each follows those in its list in `after`; where that leaves a choice, the
/// lower number goes first.
pub(crate) fn by_dependency(after: &[Vec<usize>]) -> Ordered {
    let mut unmet: Vec<BTreeSet<usize>> = after
        .iter()
        .map(|list| list.iter().copied().collect())
        .collect();
    let mut dependents = vec![Vec::new(); after.len()];
    for (item, list) in unmet.iter().enumerate() {
        list.iter().for_each(|&first| dependents[first].push(item));
    }
    let mut free: BTreeSet<usize> = (0..after.len())
        .filter(|&item| unmet[item].is_empty())
        .collect();
    let mut ordered = Ordered {
        order: Vec::new(),
        cycles: Vec::new(),
    };
    loop {
        while let Some(item) = free.pop_first() {
            ordered.order.push(item);
            for &dependent in &dependents[item] {
                if unmet[dependent].remove(&item) && unmet[dependent].is_empty() {
                    free.insert(dependent);
                }
            }
        }
        let Some(stuck) = unmet.iter().position(|list| !list.is_empty()) else {
            return ordered;
        };
        let cycle = cycle_from(stuck, &unmet);
        unmet[cycle[0]].remove(&cycle[1]);
        if unmet[cycle[0]].is_empty() {
            free.insert(cycle[0]);
        }
        ordered.cycles.push(cycle);
    }
}

/// Finds a cycle. Every item that is left waits for another that is left, so following those from
/// `start` must reach some item twice.
fn cycle_from(start: usize, unmet: &[BTreeSet<usize>]) -> Vec<usize> {
    let mut path = vec![start];
    while let Some(&next) = unmet[path[path.len() - 1]].first() {
        let seen = path.iter().position(|&item| item == next);
        path.push(next);
        if let Some(seen) = seen {
            return path.split_off(seen);
        }
    }
    path
}
