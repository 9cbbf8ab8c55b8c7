//! The tape: values as a flat list of items, in the order in which their text would give them.

use super::Node;
use super::write::Notes;

/// Where a value starts on a [`Tape`].
///
/// It is valid only for the tape that gave it, and until that tape is truncated to it or to an
/// earlier index. While a value is being written, the items inside it may still move, as maps are
/// sorted and `Some` is inserted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeIndex(pub(super) u32);

impl NodeIndex {
    /// That of a tape's first value.
    pub const ROOT: Self = Self(0);

    #[inline]
    pub(super) fn position(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn plus(self, items: u32) -> Self {
        Self(self.0 + items)
    }

    /// The index that is as far behind `to` as this one is behind `from`.
    pub(super) fn moved(self, from: Self, to: Self) -> Self {
        to.plus(self.0 - from.0)
    }

    /// The index of the item before. For a group that has a tag, that is the tag. For the first value
    /// in a group, it is the group.
    pub(super) fn previous(self) -> Self {
        Self(self.0 - 1)
    }
}

/// Any number of values. A scalar is one item; a group is one item followed by those of its values.
#[derive(Clone, Default)]
pub struct Tape {
    pub(super) items: Vec<Item>,
    text: String,
    bytes: Vec<u8>,
    /// For a tape that was parsed: where in the source each item starts.
    pub(super) offsets: Vec<u32>,
    /// For a tape that is written only to learn about a type: what its items do not say.
    pub(super) notes: Option<Box<Notes>>,
    /// The value that is being written has a map or set, which is yet to be put in order.
    pub(super) needs_order: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Item {
    Bool(bool),
    Int(i64),
    /// An integer that is no `i64`, as decimal digits.
    BigInt(Span),
    /// A number at both widths, as rounding `wide` would not always give the `f32` nearest to the text.
    Float {
        wide: f64,
        narrow: f32,
    },
    /// A value that was written as an `f32`.
    Single(f32),
    Char(char),
    Str(Span),
    Bytes(Span),
    /// An identifier: a unit variant, or the key of a struct.
    Name(Span),
    /// An identifier before parentheses. The group comes next.
    Tag(Span),
    /// The start of a group of `len` values. They take the next `extent` items.
    Group {
        kind: GroupKind,
        order: Order,
        /// A type's `Serialize` made it, so none of its keys is a person's mistake.
        is_serialized: bool,
        len: u32,
        extent: u32,
    },
}

/// Whether the order of a group's values is part of what it says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Kept,
    /// It is not, as in a `HashSet`, so the group is sorted.
    Sorted,
    /// Serde has not told which collection this is.
    Unknown,
}

/// The brackets of a group, and whether it has keys.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GroupKind {
    /// `[a, b]`
    List,
    /// `(a, b)`, `(a,)` or `()`
    Tuple,
    /// `(a)`
    Newtype,
    /// `(key: a)`. Keys and values alternate.
    Struct,
    /// `{key: a}`. Keys and values alternate.
    Map,
}

/// A range of a tape's text or bytes.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    start: u32,
    len: u32,
}

impl Span {
    /// Positions past 4 GiB saturate; `Tape::is_full` is asked before any such span is used.
    fn new(start: usize, len: usize) -> Self {
        Self {
            start: start.try_into().unwrap_or(u32::MAX),
            len: len.try_into().unwrap_or(u32::MAX),
        }
    }

    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

impl Tape {
    #[inline]
    pub(crate) fn node(&self, at: NodeIndex) -> Node<'_> {
        Node { tape: self, at }
    }

    /// Its first value, which is the only one on a tape that was parsed. The tape must not be empty.
    #[inline]
    pub(crate) fn root(&self) -> Node<'_> {
        self.node(NodeIndex::ROOT)
    }

    /// The index that the next value will have.
    #[inline]
    pub(crate) fn end(&self) -> NodeIndex {
        NodeIndex(self.items.len() as u32)
    }

    /// Whether it is so large that more items or text could overflow a 32-bit index.
    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.items.len().max(self.text.len()).max(self.bytes.len()) > (u32::MAX / 2) as usize
    }

    /// Removes all values, and keeps the memory.
    pub(crate) fn clear(&mut self) {
        self.items.clear();
        self.text.clear();
        self.bytes.clear();
    }

    /// Removes every item from `at` on.
    pub(crate) fn truncate(&mut self, at: NodeIndex) {
        self.items.truncate(at.position());
    }

    #[inline]
    pub(crate) fn push(&mut self, item: Item) {
        self.items.push(item);
    }

    /// Pushes an item that holds text, such as `Item::Str`.
    #[inline]
    pub(crate) fn push_text(&mut self, item: fn(Span) -> Item, text: &str) {
        let span = self.intern(text);
        self.items.push(item(span));
    }

    /// The same, with the text that `write` appends.
    #[inline]
    pub(crate) fn push_with(&mut self, item: fn(Span) -> Item, write: impl FnOnce(&mut String)) {
        let start = self.text.len();
        write(&mut self.text);
        self.items
            .push(item(Span::new(start, self.text.len() - start)));
    }

    #[inline]
    fn intern(&mut self, text: &str) -> Span {
        let span = Span::new(self.text.len(), text.len());
        self.text.push_str(text);
        span
    }

    pub(super) fn push_bytes(&mut self, bytes: &[u8]) {
        self.items
            .push(Item::Bytes(Span::new(self.bytes.len(), bytes.len())));
        self.bytes.extend_from_slice(bytes);
    }

    /// Copies a value from another tape.
    pub(crate) fn append(&mut self, value: Node<'_>) {
        let from = value.tape;
        for &item in &from.items[value.at.position()..value.end().position()] {
            match item {
                Item::BigInt(span) => self.push_text(Item::BigInt, from.text(span)),
                Item::Str(span) => self.push_text(Item::Str, from.text(span)),
                Item::Name(span) => self.push_text(Item::Name, from.text(span)),
                Item::Tag(span) => self.push_text(Item::Tag, from.text(span)),
                Item::Bytes(span) => self.push_bytes(from.bytes(span)),
                plain => self.push(plain),
            }
        }
    }

    /// Starts a group, and returns what [`close`](Self::close) takes.
    #[inline]
    pub(crate) fn open(&mut self, kind: GroupKind) -> NodeIndex {
        self.open_as(kind, Order::Kept, false)
    }

    #[inline]
    pub(super) fn open_as(
        &mut self,
        kind: GroupKind,
        order: Order,
        is_serialized: bool,
    ) -> NodeIndex {
        let group = self.end();
        self.items.push(Item::Group {
            kind,
            order,
            is_serialized,
            len: 0,
            extent: 0,
        });
        group
    }

    /// Ends a group after the last item, and returns how many values are in it.
    #[inline]
    pub(crate) fn close(&mut self, group: NodeIndex) -> u32 {
        let mut next = group.plus(1);
        let mut count = 0;
        while next < self.end() {
            next = self.node(next).end();
            count += 1;
        }
        if let Item::Group { len, extent, .. } = &mut self.items[group.position()] {
            *len = count;
            *extent = next.0 - group.0 - 1;
        }
        count
    }

    /// Puts a tag and parentheses around the last value of the tape, which starts at `value`.
    pub(super) fn wrap(&mut self, value: NodeIndex, tag: &str) {
        let tag = Item::Tag(self.intern(tag));
        let group = Item::Group {
            kind: GroupKind::Newtype,
            order: Order::Kept,
            is_serialized: true,
            len: 1,
            extent: self.end().0 - value.0,
        };
        self.items
            .splice(value.position()..value.position(), [tag, group]);
    }

    /// Takes the parentheses off the last value of a tape that is being parsed, which starts at `group`.
    pub(super) fn unwrap(&mut self, group: NodeIndex) {
        self.items.remove(group.position());
        self.offsets.remove(group.position());
    }

    pub(super) fn set_kind(&mut self, group: NodeIndex, to: GroupKind) {
        if let Item::Group { kind, .. } = &mut self.items[group.position()] {
            *kind = to;
        }
    }

    pub(super) fn set_order(&mut self, group: NodeIndex, to: Order) {
        if let Item::Group { order, .. } = &mut self.items[group.position()] {
            *order = to;
        }
    }

    /// Gives the elements or entries of a group another order. `starts` lists where each starts.
    pub(super) fn rearrange(&mut self, group: NodeIndex, starts: &[NodeIndex]) {
        let stride = 1 + usize::from(self.node(group).is_keyed());
        let mut moved = Vec::with_capacity(self.node(group).item_count());
        for &start in starts {
            let end = (0..stride).fold(start, |at, _| self.node(at).end());
            moved.extend_from_slice(&self.items[start.position()..end.position()]);
        }
        self.items[group.position() + 1..][..moved.len()].copy_from_slice(&moved);
    }

    #[inline]
    pub(super) fn text(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    pub(super) fn bytes(&self, span: Span) -> &[u8] {
        &self.bytes[span.range()]
    }
}
