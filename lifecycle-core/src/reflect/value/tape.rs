//! The tape: values as a flat list of items, in the order in which their text would give them.

use std::cmp::Ordering;

/// Where a value starts on a [`Tape`].
///
/// It is valid only for the tape that gave it, and until that tape is truncated to it or to an
/// earlier index. While a value is being written, the items inside it may still move, as maps are
/// sorted and `Some` is inserted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeIndex(u32);

impl NodeIndex {
    /// That of a tape's first value.
    pub const ROOT: Self = Self(0);

    #[inline]
    fn position(self) -> usize {
        self.0 as usize
    }

    #[inline]
    fn plus(self, items: u32) -> Self {
        Self(self.0 + items)
    }

    /// The index of the tag before a group that has one.
    pub(super) fn of_tag(self) -> Self {
        Self(self.0 - 1)
    }
}

/// Any number of values. A scalar is one item; a group is one item followed by those of its values.
#[derive(Clone, Default)]
pub struct Tape {
    items: Vec<Item>,
    text: String,
    bytes: Vec<u8>,
    /// For a tape that was parsed: where in the source each item starts.
    pub(super) offsets: Vec<u32>,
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
        len: u32,
        extent: u32,
    },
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
        let group = self.end();
        self.items.push(Item::Group {
            kind,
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
            len: 1,
            extent: self.end().0 - value.0,
        };
        self.items
            .splice(value.position()..value.position(), [tag, group]);
    }

    pub(super) fn set_kind(&mut self, group: NodeIndex, to: GroupKind) {
        if let Item::Group { kind, .. } = &mut self.items[group.position()] {
            *kind = to;
        }
    }

    /// Sorts the last group of the tape. Each run of `stride` values moves as one, by its first value.
    pub(super) fn sort(&mut self, group: NodeIndex, stride: usize) {
        let mut starts: Vec<_> = self.node(group).children().step_by(stride).collect();
        if starts.is_sorted_by(|a, b| a.compare(*b).is_le()) {
            return;
        }
        starts.sort_by(|a, b| a.compare(*b));
        let mut sorted = Vec::with_capacity(self.items.len() - group.position());
        for start in starts {
            let end = (0..stride).fold(start.at, |at, _| self.node(at).end());
            sorted.extend_from_slice(&self.items[start.at.position()..end.position()]);
        }
        self.items.truncate(group.position() + 1);
        self.items.append(&mut sorted);
    }

    #[inline]
    pub(super) fn text(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    pub(super) fn bytes(&self, span: Span) -> &[u8] {
        &self.bytes[span.range()]
    }
}

/// One value on a tape.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub(super) tape: &'t Tape,
    at: NodeIndex,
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
    fn end(self) -> NodeIndex {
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

    /// Itself and all that is in it, at any depth.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        (self.at.0..self.end().0).map(move |at| self.tape.node(NodeIndex(at)))
    }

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

    fn compare_item(self, other: Node<'_>) -> Ordering {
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
