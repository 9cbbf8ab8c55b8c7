//! Sorts the maps and sets that have no order of their own, so that equal values are written alike.
//!
//! Most collections give the writer their type's name. A flattened or hand-written map gives only its
//! entries, so its type is put to the test: the value is read back and written again, with the
//! entries as they were and reversed. A collection has an order if it keeps the one it is given.

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::read_back::own_directory;
use super::tape::Order;
use super::write::write_unsorted;
use super::{GroupKind, Item, Node, NodeIndex, Tape, ValueError};

/// How often two entries must keep their order. A randomly seeded hash map does so about five times
/// in eight, and so passes all the trials less than once in a billion.
const TRIALS: usize = 48;

/// The path of a type without its generic arguments, or that of the iterator which it adapts.
fn source_of(type_name: &str) -> &str {
    let mut paths = type_name.split('<').map(|it| it.trim_start_matches('&'));
    paths
        .find(|it| !it.starts_with("core::iter::adapters::"))
        .unwrap_or(type_name)
}

/// Whether the path is that of a collection without an order, or of the iterator over all of one.
fn is_unordered(path: &str) -> bool {
    let name = path.rsplit("::").next().unwrap_or(path);
    matches!(name, "HashMap" | "HashSet" | "BTreeMap" | "BTreeSet")
        || name == "Iter" && path.contains("std::collections::hash::")
}

/// Whether `T` is a JSON value, whose objects are either sorted or have an order. They are common
/// and can be large, so they are spared the test.
#[inline]
pub(super) fn is_json<T: ?Sized>() -> bool {
    matches!(
        std::any::type_name::<T>(),
        "serde_json::value::Value" | "&serde_json::value::Value"
    )
}

/// The order of what is given to `collect_seq`.
pub(super) fn order_of_list(type_name: &str) -> Order {
    if let Some(element) = type_name.strip_prefix("&alloc::vec::Vec<") {
        // Serde copies the fields of a flattened variant into a buffer, where a set becomes a `Vec`.
        let is_buffer = element.starts_with("serde::") && element.ends_with("::Content>");
        return if is_buffer {
            Order::Unknown
        } else {
            Order::Kept
        };
    }
    // A list of only the keys of a map, or of anything made from them, may have to stay in step with
    // another list.
    if is_unordered(type_name.split('<').next().unwrap_or(type_name)) {
        Order::Sorted
    } else {
        Order::Kept
    }
}

/// The order of what is given to `collect_map`.
pub(super) fn order_of_map(type_name: &str) -> Order {
    if is_unordered(source_of(type_name)) {
        Order::Sorted
    } else if source_of(type_name).starts_with("indexmap::") {
        Order::Kept
    } else {
        Order::Unknown
    }
}

/// Appends `value` to `tape`, with all that has no order sorted. After an error the tape is as it was.
pub(in crate::reflect) fn write_in_order<T: Serialize + DeserializeOwned>(
    value: &T,
    tape: &mut Tape,
) -> Result<(), ValueError> {
    let start = tape.end();
    write_unsorted(value, tape)?;
    if tape.needs_order && tape.node(start).descendants().any(needs_test) {
        let mut references = own_directory(value);
        let has_names = !references.unnamed.is_empty() || !references.copied_classes.is_empty();
        references.scope(|| {
            let renamed = has_names.then(|| unsorted(value));
            let echo = |node: Node<'_>| unsorted(&node.read_strictly::<T>().ok()?);
            tape.test_orders(start, renamed, &echo);
        });
    }
    tape.put_in_order(start)
}

fn unsorted<T: Serialize>(value: &T) -> Option<Tape> {
    let mut tape = Tape::default();
    write_unsorted(value, &mut tape).ok().map(|()| tape)
}

/// Whether it is a group of unknown order that sorting might change.
fn needs_test(node: Node<'_>) -> bool {
    let keys = || node.elements().map(|(key, _)| key);
    node.order() == Order::Unknown
        && keys().nth(1).is_some()
        && !(keys().all(|it| it.item_count() == 1)
            && keys().is_sorted_by(|a, b| a.compare(*b).is_le()))
}

/// A group of unknown order that has kept its order so far.
struct Candidate {
    /// The digest of each element or key.
    order: Vec<u64>,
    trials_left: usize,
}

fn order_in(group: Node<'_>) -> Vec<u64> {
    group.elements().map(|(key, _)| key.digest()).collect()
}

fn sorted(mut digests: Vec<u64>) -> Vec<u64> {
    digests.sort_unstable();
    digests
}

/// The groups in `value` that prove to have no order. `echo` reads a value and writes it again.
fn unordered_groups(value: &Tape, echo: &dyn Fn(Node<'_>) -> Option<Tape>) -> Vec<NodeIndex> {
    let mut candidates = FxHashMap::default();
    let mut reversed = value.clone();
    for group in value
        .root()
        .descendants()
        .rev()
        .filter(|&it| needs_test(it))
    {
        let order = order_in(group);
        // What holds an element twice is no set.
        if sorted(order.clone()).windows(2).all(|it| it[0] != it[1]) {
            let mut starts = reversed.starts_in(group.index());
            starts.reverse();
            reversed.rearrange(group.index(), &starts);
            candidates.insert(
                group.index(),
                Candidate {
                    order,
                    trials_left: TRIALS,
                },
            );
        }
    }
    let mut unordered = Vec::new();
    if let Some(output) = echo(reversed.root()) {
        value.root().pair_with(output.root(), &mut |group, again| {
            if let Some(candidate) = candidates.get_mut(&group.index()) {
                let order = order_in(again);
                let moved = order
                    .iter()
                    .zip(&candidate.order)
                    .filter(|(a, b)| a != b)
                    .count();
                // The more entries there are, the less likely they are to keep their order by chance.
                candidate.trials_left = TRIALS.div_ceil(moved.max(2) - 1);
                if order == candidate.order {
                    candidates.remove(&group.index());
                    unordered.push(group.index());
                }
            }
        });
    }
    while !candidates.is_empty()
        && let Some(output) = echo(value.root())
    {
        value.root().pair_with(output.root(), &mut |group, again| {
            if let Some(candidate) = candidates.get_mut(&group.index())
                && let order = order_in(again)
                && order != candidate.order
            {
                candidate.trials_left = 1;
                if sorted(order) == sorted(candidate.order.clone()) {
                    unordered.push(group.index());
                }
            }
        });
        candidates.retain(|_, it| {
            it.trials_left -= 1;
            it.trials_left > 0
        });
    }
    unordered
}

impl Tape {
    /// Finds the groups without an order in the value at `start`. If that has references, `renamed`
    /// is the same value with the names that `echo` knows.
    fn test_orders(
        &mut self,
        start: NodeIndex,
        renamed: Option<Option<Tape>>,
        echo: &dyn Fn(Node<'_>) -> Option<Tape>,
    ) {
        let written = self.node(start);
        let value = match renamed {
            Some(Some(value)) if differs_only_in_strings(written, value.root()) => value,
            Some(_) => return,
            None => {
                let mut value = Self::default();
                value.append(written);
                value
            }
        };
        for group in unordered_groups(&value, echo) {
            self.set_order(group.moved(NodeIndex::ROOT, start), Order::Sorted);
        }
    }

    /// Where each element or entry of a group starts.
    fn starts_in(&self, group: NodeIndex) -> Vec<NodeIndex> {
        self.node(group)
            .elements()
            .map(|(key, _)| key.index())
            .collect()
    }

    /// Sorts what is to be sorted in the last value, which starts at `start`. If a map in it has a key
    /// twice, the value is removed.
    #[inline]
    pub(super) fn put_in_order(&mut self, start: NodeIndex) -> Result<(), ValueError> {
        if !std::mem::take(&mut self.needs_order) {
            return Ok(());
        }
        self.sort_groups(start)
            .inspect_err(|_| self.truncate(start))
    }

    fn sort_groups(&mut self, start: NodeIndex) -> Result<(), ValueError> {
        let is_map = |node: Node<'_>| matches!(node.group(), Some((GroupKind::Map, _)));
        // From the back, so that no group moves before its turn.
        let nodes = self.node(start).descendants().rev();
        let groups = nodes.filter(|&it| is_map(it) || it.order() == Order::Sorted);
        for group in groups.map(Node::index).collect::<Vec<_>>() {
            let mut starts = self.starts_in(group);
            let compare = |a: &NodeIndex, b: &NodeIndex| self.node(*a).compare(self.node(*b));
            if starts.is_sorted_by(|a, b| compare(a, b).is_lt()) {
                continue;
            }
            starts.sort_by(compare);
            if is_map(self.node(group))
                && let Some(pair) = starts.windows(2).find(|it| compare(&it[0], &it[1]).is_eq())
            {
                let key = self.node(pair[0]).describe();
                return Err(ValueError::new(format_args!(
                    "a map has the key {key} twice"
                )));
            }
            if self.node(group).order() == Order::Sorted {
                self.rearrange(group, &starts);
            }
        }
        Ok(())
    }
}

fn differs_only_in_strings(a: Node<'_>, b: Node<'_>) -> bool {
    let mut pairs = a.descendants().zip(b.descendants());
    pairs.all(|(a, b)| {
        matches!((a.item(), b.item()), (Item::Str(_), Item::Str(_))) || a.compare_item(b).is_eq()
    })
}
