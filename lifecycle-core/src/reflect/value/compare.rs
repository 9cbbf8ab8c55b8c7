//! Comparing values on tapes.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashMap;

use super::tape::Order;
use super::{Item, Node};

impl<'t> Node<'t> {
    /// A total order by content, in which `1` equals `1.0` and `name` equals `"name"`.
    pub(crate) fn compare(self, other: Node<'_>) -> Ordering {
        let mut orders = self
            .descendants()
            .zip(other.descendants())
            .map(|(a, b)| a.compare_item(b));
        orders
            .find(|order| order.is_ne())
            .unwrap_or(Ordering::Equal)
    }

    /// Whether both would be written alike, which is stricter than comparing equal.
    pub(crate) fn is_same_as(self, other: Node<'_>) -> bool {
        let same = |(a, b): (Self, Node<'_>)| match (a.item(), b.item()) {
            (Item::Bool(a), Item::Bool(b)) => a == b,
            (Item::Int(a), Item::Int(b)) => a == b,
            (Item::Single(a), Item::Single(b)) => a.to_bits() == b.to_bits(),
            (Item::Str(_), Item::Str(_)) => a.word() == b.word(),
            (first, second) => {
                std::mem::discriminant(&first) == std::mem::discriminant(&second)
                    && a.compare_item(b).is_eq()
            }
        };
        self.descendants().zip(other.descendants()).all(same)
    }

    pub(super) fn compare_item(self, other: Node<'_>) -> Ordering {
        let (a, b) = (self.sort_key(), other.sort_key());
        a.0.cmp(&b.0)
            .then(a.1.total_cmp(&b.1))
            .then(a.2.cmp(&b.2))
            .then_with(|| a.3.cmp(b.3))
    }

    /// Kind, approximate number, exact number and text. A group's key includes its length, so two
    /// values whose items compare equal have the same number of items.
    fn sort_key(self) -> (u8, f64, i64, &'t [u8]) {
        match self.item() {
            Item::Bool(value) => (0, 0.0, value.into(), &[]),
            Item::Int(value) => (1, value as f64, value, &[]),
            Item::BigInt(span) => {
                let digits = self.tape.text(span);
                (
                    1,
                    digits.parse().unwrap_or_default(),
                    i64::MAX,
                    digits.as_bytes(),
                )
            }
            Item::Float { wide, .. } => (1, wide, wide as i64, &[]),
            Item::Single(value) => (1, value.into(), value as i64, &[]),
            Item::Char(value) => (2, 0.0, u32::from(value).into(), &[]),
            Item::Str(span) | Item::Name(span) => (3, 0.0, 0, self.tape.text(span).as_bytes()),
            Item::Tag(span) => (4, 0.0, 0, self.tape.text(span).as_bytes()),
            Item::Bytes(span) => (5, 0.0, 0, self.tape.bytes(span)),
            Item::Group { kind, len, .. } => (6 + kind as u8, 0.0, len.into(), &[]),
        }
    }

    /// A hash of its content, to which the order in a map or set makes no difference.
    pub(crate) fn digest(self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let (kind, number, exact, text) = self.sort_key();
        (kind, number.to_bits(), exact, text).hash(&mut hasher);
        let group = self.untagged();
        if group.order() == Order::Kept {
            group
                .children()
                .for_each(|it| it.digest().hash(&mut hasher));
        } else {
            let elements = group.elements().map(|(key, value)| match group.is_keyed() {
                true => key.digest().rotate_left(1).wrapping_mul(value.digest() | 1),
                false => key.digest(),
            });
            elements.fold(0, u64::wrapping_add).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// The key and value of each entry. An element of a list or tuple serves as both.
    pub(super) fn elements(self) -> impl Iterator<Item = (Self, Self)> {
        let mut children = self.children();
        std::iter::from_fn(move || {
            let key = children.next()?;
            Some((
                key,
                if self.is_keyed() {
                    children.next()?
                } else {
                    key
                },
            ))
        })
    }

    /// Calls `visit` with itself and `other`, and then with each value inside it that has a clear
    /// counterpart in `other`: by key in a struct or map, by content in a set, and else by position.
    pub(super) fn pair_with(self, other: Self, visit: &mut dyn FnMut(Self, Self)) {
        if self.tag() != other.tag() {
            return;
        }
        let ours = self.untagged();
        let theirs = other.untagged();
        visit(ours, theirs);
        if !ours.is_keyed() && ours.order() == Order::Kept {
            let pairs = ours.children().zip(theirs.children());
            return pairs.for_each(|(a, b)| a.pair_with(b, visit));
        }
        let mut by_key = FxHashMap::default();
        for (key, value) in theirs.elements() {
            by_key
                .entry(key.digest())
                .and_modify(|repeated| *repeated = None)
                .or_insert(Some(value));
        }
        for (key, value) in ours.elements() {
            if let Some(&Some(partner)) = by_key.get(&key.digest()) {
                value.pair_with(partner, visit);
            }
        }
    }
}
