//! One value on a tape, and the ways into it.

use super::lex::suffixed_float;
use super::tape::Order;
use super::{GroupKind, Item, NodeIndex, Tape};

/// One value on a tape.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub(super) tape: &'t Tape,
    pub(super) at: NodeIndex,
}

impl<'t> Node<'t> {
    #[inline]
    pub(crate) fn index(self) -> NodeIndex {
        self.at
    }

    /// The tape that it is on.
    pub(crate) fn tape(self) -> &'t Tape {
        self.tape
    }

    #[inline]
    pub(crate) fn item(self) -> Item {
        self.tape.items[self.at.position()]
    }

    /// Where it starts in the text that it was parsed from.
    pub(crate) fn offset(self) -> Option<usize> {
        self.tape
            .offsets
            .get(self.at.position())
            .map(|&offset| offset as usize)
    }

    /// How many items it takes, with all that is in it.
    pub(super) fn item_count(self) -> usize {
        self.end().position() - self.at.position()
    }

    /// The index after its last item.
    #[inline]
    pub(super) fn end(self) -> NodeIndex {
        let group = self.untagged();
        match group.item() {
            Item::Group { extent, .. } => group.at.plus(1 + extent),
            _ => group.at.plus(1),
        }
    }

    /// The name before its parentheses.
    #[inline]
    pub(crate) fn tag(self) -> Option<&'t str> {
        let Item::Tag(span) = self.item() else {
            return None;
        };
        Some(self.tape.text(span))
    }

    /// The item before its first, whatever that belongs to.
    pub(super) fn item_before(self) -> Option<Self> {
        (self.at > NodeIndex::ROOT).then(|| self.tape.node(self.at.previous()))
    }

    /// The tag of which it is the group.
    pub(super) fn tag_before(self) -> Option<&'t str> {
        self.item_before()?.tag()
    }

    /// The group after its tag, or itself if it has no tag.
    #[inline]
    pub(crate) fn untagged(self) -> Self {
        self.tape
            .node(self.at.plus(u32::from(matches!(self.item(), Item::Tag(_)))))
    }

    /// Its kind and number of values, if it is a group.
    #[inline]
    pub(crate) fn group(self) -> Option<(GroupKind, usize)> {
        let Item::Group { kind, len, .. } = self.item() else {
            return None;
        };
        Some((kind, len as usize))
    }

    #[inline]
    pub(super) fn is_keyed(self) -> bool {
        matches!(self.group(), Some((GroupKind::Struct | GroupKind::Map, _)))
    }

    pub(super) fn is_number(self) -> bool {
        match self.item() {
            Item::Int(_) | Item::BigInt(_) | Item::Float { .. } | Item::Single(_) => true,
            Item::Name(span) => suffixed_float(self.tape.text(span)).is_some(),
            _ => false,
        }
    }

    /// Whether it is a group that a type's `Serialize` made.
    pub(super) fn is_serialized(self) -> bool {
        matches!(
            self.item(),
            Item::Group {
                is_serialized: true,
                ..
            }
        )
    }

    pub(super) fn order(self) -> Order {
        match self.item() {
            Item::Group { order, .. } => order,
            _ => Order::Kept,
        }
    }

    /// The text of a string or identifier.
    #[inline]
    pub(crate) fn word(self) -> Option<&'t str> {
        let (Item::Str(span) | Item::Name(span)) = self.item() else {
            return None;
        };
        Some(self.tape.text(span))
    }

    #[inline]
    pub(crate) fn is_name(self, name: &str) -> bool {
        matches!(self.item(), Item::Name(span) if self.tape.text(span) == name)
    }

    /// What an optional value holds, with or without `Some(..)` around it.
    pub(crate) fn optional(self) -> Option<Self> {
        let explicit = self
            .untagged()
            .only_child()
            .filter(|_| self.tag() == Some("Some"));
        (!self.is_name("None")).then(|| explicit.unwrap_or(self))
    }

    /// Whether an option that holds it would read as something else without `Some(..)`.
    #[inline]
    pub(super) fn needs_some(self) -> bool {
        self.group() == Some((GroupKind::Tuple, 0))
            || self.is_name("None")
            || self.tag() == Some("Some")
    }

    /// The `a` of `(a)` or `(a,)`.
    #[inline]
    pub(super) fn only_child(self) -> Option<Self> {
        let single = matches!(
            self.group(),
            Some((GroupKind::Newtype | GroupKind::Tuple, 1))
        );
        single.then(|| self.tape.node(self.at.plus(1)))
    }

    /// The values in a group.
    #[inline]
    pub(crate) fn children(self) -> Children<'t> {
        Children {
            next: self.tape.node(self.at.plus(1)),
            left: self.group().map_or(0, |group| group.1),
        }
    }

    /// The keys and values of a map or struct.
    #[inline]
    pub(crate) fn entries(self) -> impl Iterator<Item = (Self, Self)> {
        let mut children = self.children();
        std::iter::from_fn(
            #[inline(always)]
            move || Some((children.next()?, children.next()?)),
        )
    }

    /// A copy of the value, where `rename` may give another text for each one in it.
    pub(crate) fn renamed(self, rename: impl Fn(&str) -> Option<String>) -> Tape {
        let mut tape = Tape::default();
        tape.append(self);
        for (at, node) in self.descendants().enumerate() {
            if let Some(text) = node.word().and_then(&rename) {
                tape.push_text(Item::Str, &text);
                tape.items.swap_remove(at);
            }
        }
        tape
    }

    /// Itself and all that is in it, at any depth.
    pub(crate) fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.at.0..self.end().0).map(move |at| self.tape.node(NodeIndex(at)))
    }
}

#[derive(Clone)]
pub(crate) struct Children<'t> {
    next: Node<'t>,
    left: usize,
}

impl<'t> Iterator for Children<'t> {
    type Item = Node<'t>;

    #[inline]
    fn next(&mut self) -> Option<Node<'t>> {
        self.left = self.left.checked_sub(1)?;
        let node = self.next;
        self.next.at = node.end();
        Some(node)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Children<'_> {}
