//! The spellings that have two meanings.
//!
//! The type that is being read usually says which one is meant. A flattened, tagged or untagged type
//! does not, as it takes whatever it is given into a buffer first. Nor does a type that is written in
//! one shape and read in another, such as a newtype with `#[serde(from = "u32")]`.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::write::Notes;
use super::{GroupKind, Item, Node, Tape, ValueError, ValueErrorKind};

/// How many different doubts one value may raise. Any others keep their first meaning.
pub(super) const MAX_DOUBTS: usize = 64;

/// The doubts that files raise most. They are tried first, however many others there are.
pub(super) const COMMON_DOUBTS: [Doubt; 2] = [Doubt::WholeNumber, Doubt::NoneIsVariant];

/// Stands for the name of a struct or variant, without borrowing it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NameHash(u64);

impl NameHash {
    pub fn of(name: &str) -> Self {
        Self(FxBuildHasher.hash_one(name))
    }

    /// Stands for the item before `node`: the key of a struct, the start of a group, or any other.
    pub fn before(node: Node<'_>) -> Self {
        let before = node.item_before();
        let key = before
            .filter(|it| matches!(it.item(), Item::Name(_)))
            .and_then(Node::word);
        let group = before
            .and_then(Node::group)
            .map(|(kind, len)| (kind as u8, len));
        Self(FxBuildHasher.hash_one((key, group)))
    }
}

/// A spelling, named for its second meaning. A guess gives that meaning to all its uses in one value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    /// `5.0` is an integer, which a float accepts too.
    WholeNumber,
    /// So is `-0.0`, although a float loses its sign that way.
    NegativeZero,
    /// A float is an `f32`, where narrowing the `f64` would give that number's neighbour.
    Single,
    /// `inff32` is a number, and not a variant.
    SuffixedFloat,
    /// `None` is a variant, and not an option.
    NoneIsVariant,
    /// So is `Some(a)`. `is_needed` tells those apart that an option could not do without.
    SomeIsVariant { is_needed: bool },
    /// The parentheses of `Some(a, b)`, or of a variant or newtype around a tuple of one, are also
    /// those of the value inside.
    SharedParentheses,
    /// A name, alone or before a group of this kind, is that of a struct, and not of a variant.
    StructName(NameHash, Option<GroupKind>),
    /// `()` is a struct without fields. Its uses are told apart by the item before them.
    UnitIsMap(NameHash),
    /// `()` is a tuple without values, likewise.
    UnitIsList(NameHash),
    /// The variant `Name()` is a struct without fields, and not a tuple without values.
    NoValuesAreMap(NameHash),
    /// The variant `Name()` holds `()`.
    NoValuesAreUnit(NameHash),
    /// `(a)` is a newtype that is read as the `a` alone.
    NewtypeIsInner,
    /// A variant is read as its name in text, or as a map from that to its values.
    VariantIsText(NameHash),
    /// `'a'` is read as text.
    CharIsText,
    /// `b"a"` is read as a list of numbers.
    BytesAreList,
    /// `(a, b)` is read as the fields of a struct.
    ListIsStruct,
}

/// What a value that has been read gives when it is written again.
pub(super) struct Output {
    pub tape: Tape,
    pub notes: Notes,
}

impl Output {
    fn has(&self, test: impl Fn(Node<'_>) -> bool) -> bool {
        self.tape.root().descendants().any(test)
    }

    /// Whether the type spells something this way itself, so that the guess hides no mistake.
    pub fn confirms(&self, guess: Doubt) -> bool {
        match guess {
            Doubt::StructName(name, _) => {
                let mut structs = self.notes.structs.iter();
                structs.any(|it| NameHash::of(it) == name)
            }
            Doubt::VariantIsText(name) => self.has(|node| {
                matches!(node.item(), Item::Name(it) | Item::Tag(it) if NameHash::of(self.tape.text(it)) == name)
            }),
            Doubt::NewtypeIsInner => self.has(|it| it.group() == Some((GroupKind::Newtype, 1))),
            Doubt::CharIsText => self.has(|it| matches!(it.item(), Item::Char(_))),
            Doubt::BytesAreList => self.has(|it| matches!(it.item(), Item::Bytes(_))),
            Doubt::ListIsStruct => {
                self.has(|it| matches!(it.group(), Some((GroupKind::List | GroupKind::Tuple, 1..))))
            }
            _ => true,
        }
    }

    /// The names among `doubts` that were read as variants, and of which the value shows no sign.
    pub fn lost_names(&self, doubts: &[Doubt], guess: &[Doubt]) -> Vec<Doubt> {
        let mut lost = doubts.to_vec();
        lost.retain(|it| matches!(it, Doubt::StructName(..)) && !guess.contains(it));
        if lost.is_empty() {
            return lost;
        }
        let structs: FxHashSet<_> = self
            .notes
            .structs
            .iter()
            .map(|it| NameHash::of(it))
            .collect();
        for node in self.tape.root().descendants() {
            let Some(name) = node.tag().or(node.word()).map(NameHash::of) else {
                continue;
            };
            // A variant may have the name of a struct, and is then told from it by its group.
            let kind = node
                .tag()
                .and(node.untagged().group())
                .map(|(kind, _)| kind);
            lost.retain(|it| match *it {
                Doubt::StructName(lost, of) => {
                    lost != name || of != kind && structs.contains(&name)
                }
                _ => true,
            });
        }
        lost
    }

    /// The error for the tag of `node`, which is neither a variant nor a struct of the value.
    pub fn unknown_name(&self, node: Node<'_>) -> ValueError {
        let mut known = Vec::from_iter(self.notes.structs.iter().copied());
        known.sort_unstable();
        let name = node.tag().unwrap_or_default();
        ValueError {
            kind: if known.contains(&name) {
                ValueErrorKind::Other
            } else {
                ValueErrorKind::Ignored
            },
            ..ValueError::unknown("struct or variant", name, &known).at(node)
        }
    }

    /// In how many items the value differs from `input`, among those that a doubt can change.
    pub fn distance_from(&self, input: Node<'_>, doubts: &[Doubt]) -> usize {
        let is_exact = doubts.contains(&Doubt::Single);
        let mut balance = FxHashMap::<_, isize>::default();
        for (value, weight) in [(input, 1), (self.tape.root(), -1)] {
            for item in value
                .descendants()
                .filter_map(|it| Spelling::of(it, is_exact))
            {
                *balance.entry(item).or_default() += weight;
            }
        }
        balance.values().map(|it| it.unsigned_abs()).sum()
    }
}

/// How one item is spelled.
#[derive(PartialEq, Eq, Hash)]
enum Spelling {
    Float(u64),
    Char,
    Bytes,
    Newtype,
    List(u32),
    Some,
}

impl Spelling {
    /// With `is_exact`, a float stands for its text. Otherwise it stands for the nearest `f32`.
    fn of(node: Node<'_>, is_exact: bool) -> Option<Self> {
        let float = |value: f64| Self::Float(value.to_bits());
        Some(match node.item() {
            Item::Float { wide, narrow } if is_exact && wide != f64::from(narrow) => float(wide),
            Item::Float { narrow: value, .. } | Item::Single(value) if is_exact => {
                float(single_as_read(value))
            }
            Item::Float { narrow: value, .. } | Item::Single(value) => float(value.into()),
            Item::Char(_) => Self::Char,
            Item::Bytes(_) => Self::Bytes,
            Item::Tag(_) if node.tag() == Some("Some") => Self::Some,
            Item::Group {
                kind: GroupKind::Newtype,
                ..
            } => Self::Newtype,
            Item::Group {
                kind: GroupKind::List,
                len,
                ..
            } => Self::List(len),
            _ => return None,
        })
    }
}

/// The `f64` that the shortest text of `value` stands for.
fn single_as_read(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(value.into())
}

impl Doubt {
    /// Whether it is guessed only where an [`Output`] confirms it.
    pub fn needs_output(self) -> bool {
        matches!(
            self,
            Self::StructName(..) | Self::VariantIsText(_) | Self::ListIsStruct
        ) || matches!(
            self,
            Self::NewtypeIsInner | Self::CharIsText | Self::BytesAreList
        )
    }

    /// Whether its first meaning can give another value than the one that was saved, without an error.
    pub fn can_mislead(self) -> bool {
        matches!(
            self,
            Self::Single
                | Self::NewtypeIsInner
                | Self::CharIsText
                | Self::BytesAreList
                | Self::NoValuesAreMap(_)
                | Self::SomeIsVariant { is_needed: false }
        )
    }
}

impl Node<'_> {
    /// Whether it is like `Circle(Circle(radius: 1))`, where the outer name is surely a variant's.
    pub(super) fn wraps_its_namesake(self) -> bool {
        let inner = self.tag().zip(self.untagged().only_child());
        inner.is_some_and(|(tag, inner)| {
            inner.is_name(tag) || inner.tag() == Some(tag) && !inner.wraps_its_namesake()
        })
    }
}
