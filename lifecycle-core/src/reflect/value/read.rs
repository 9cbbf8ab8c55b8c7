//! Reads a Rust value from a tape. Any spelling with a clear meaning is accepted, such as `5.0` for
//! an integer. One that would lose something is refused, such as `5.5`.

use std::cell::RefCell;

use serde::de::value::SeqDeserializer;
use serde::de::{self, DeserializeOwned, Deserializer, Visitor};

use super::doubt::{COMMON_DOUBTS, Doubt, MAX_DOUBTS, NameHash};
use super::lex::suffixed_float;
use super::read_groups::{Elements, Entries, Fields, Variant};
use super::unknown_keys::ExtraKey;
use super::{GroupKind, Item, Node, NodeIndex, ValueError};

pub(super) type Read<T> = Result<T, ValueError>;

/// What the readers of all the nodes of one value share, during one try at reading it.
#[derive(Default)]
pub(super) struct ReadState {
    /// The nodes that the type has read through `deserialize_any`, and so may have ignored.
    pub untyped: RefCell<Vec<NodeIndex>>,
    /// The keys that are no field of their struct. They were left to the type, which may write them.
    pub extra_keys: RefCell<Vec<ExtraKey>>,
    /// The doubts that the value has raised.
    pub doubts: RefCell<Vec<Doubt>>,
    /// The doubts that get their second meaning in this try.
    pub guess: Vec<Doubt>,
    /// This node reads as something that no ordinary type accepts.
    pub invalid: Option<NodeIndex>,
}

impl ReadState {
    #[inline]
    pub fn read<T: DeserializeOwned>(&self, node: Node<'_>) -> Read<T> {
        T::deserialize(Reader {
            node,
            state: self,
            place: Place::Other,
        })
        .map_err(|error| error.at(node))
    }

    /// Whether the read has left nothing to check.
    #[inline]
    pub fn is_certain(&self) -> bool {
        self.untyped.borrow().is_empty()
            && self.extra_keys.borrow().is_empty()
            && self.doubts.borrow().is_empty()
    }

    /// Notes a doubt, and returns whether it gets its second meaning.
    pub fn guesses(&self, doubt: Doubt) -> bool {
        let mut doubts = self.doubts.borrow_mut();
        let has_room = doubts.len() < MAX_DOUBTS || COMMON_DOUBTS.contains(&doubt);
        if has_room && !doubts.contains(&doubt) {
            doubts.push(doubt);
        }
        self.guess.contains(&doubt)
    }
}

/// Where a node stands, if that changes how it is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// It is the key of a struct, and so counts as text even without quotes.
    Field,
    /// It is alone in the parentheses of a newtype, a variant or `Some`.
    InParentheses,
    Other,
}

/// The deserializer for one node.
#[derive(Clone, Copy)]
pub(super) struct Reader<'t> {
    pub node: Node<'t>,
    pub state: &'t ReadState,
    pub place: Place,
}

impl<'t> Reader<'t> {
    pub fn of(self, node: Node<'t>) -> Self {
        Self {
            node,
            state: self.state,
            place: Place::Other,
        }
    }

    /// The reader for the `a` of `(a)` or `(a,)`.
    #[inline]
    pub fn only_child(self) -> Option<Self> {
        Some(Self {
            node: self.node.only_child()?,
            state: self.state,
            place: Place::InParentheses,
        })
    }

    fn expected<T>(self, what: impl std::fmt::Display) -> Read<T> {
        Err(ValueError::expected(what, self.node))
    }

    /// Skips `Name` in `Name(..)`, which RON allows before any struct.
    fn without_name(self, name: &str) -> Self {
        if self.node.tag() == Some(name) {
            self.of(self.node.untagged())
        } else {
            self
        }
    }

    /// The sign and size of a whole number, however it is written.
    pub fn integer(self) -> Read<(bool, u128)> {
        let float = match self.node.item() {
            Item::Int(value) => return Ok((value < 0, value.unsigned_abs().into())),
            Item::BigInt(span) => {
                let digits = self.node.tape.text(span);
                let size = digits
                    .trim_start_matches('-')
                    .parse()
                    .map_err(ValueError::new)?;
                return Ok((digits.starts_with('-'), size));
            }
            Item::Float { wide, .. } => wide,
            Item::Single(value) => value.into(),
            _ if let Some(inner) = self.inside_newtype() => return inner.integer(),
            _ => f64::NAN,
        };
        // Past 2^53 a float no longer says which whole number was meant.
        if float.fract() != 0.0 || float.abs() >= 9_007_199_254_740_992.0 {
            return self.expected("a whole number");
        }
        Ok((float < 0.0, float.abs() as u128))
    }

    fn signed(self, name: &str, min: i128, max: i128) -> Read<i128> {
        let (negative, size) = self.integer()?;
        let value = if negative {
            0_i128.checked_sub_unsigned(size)
        } else {
            size.try_into().ok()
        };
        value
            .filter(|value| (min..=max).contains(value))
            .ok_or_else(|| self.out_of_range(name, min, max))
    }

    fn unsigned(self, name: &str, _: u128, max: u128) -> Read<u128> {
        let (negative, size) = self.integer()?;
        if negative || size > max {
            Err(self.out_of_range(name, 0, max))
        } else {
            Ok(size)
        }
    }

    #[cold]
    fn out_of_range<N: std::fmt::Debug>(self, name: &str, min: N, max: N) -> ValueError {
        let value = self.node.describe();
        ValueError::new(format_args!(
            "{value} is out of range: `{name}` holds {min:?} to {max:?}"
        ))
    }

    fn float(self) -> Read<(f64, f32)> {
        match self.node.item() {
            Item::Float { wide, narrow } => Ok((wide, narrow)),
            Item::Single(value) => Ok((value.into(), value)),
            Item::Int(value) => Ok((value as f64, value as f32)),
            Item::BigInt(span) => {
                let digits = self.node.tape.text(span);
                Ok((
                    digits.parse().map_err(ValueError::new)?,
                    digits.parse().map_err(ValueError::new)?,
                ))
            }
            Item::Name(_) if let Some(wide) = self.node.word().and_then(suffixed_float) => {
                Ok((wide, wide as f32))
            }
            _ if let Some(inner) = self.inside_newtype() => inner.float(),
            _ => self.expected("a number"),
        }
    }

    fn bool(self) -> Read<bool> {
        match self.node.item() {
            Item::Bool(value) => Ok(value),
            _ if let Some(inner) = self.inside_newtype() => inner.bool(),
            _ => self.expected("`true` or `false`"),
        }
    }

    pub fn elements<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let len = match (self.node.group(), self.node.item()) {
            (Some((GroupKind::List | GroupKind::Tuple | GroupKind::Newtype, len)), _) => len,
            (_, Item::Bytes(span)) if self.state.guesses(Doubt::BytesAreList) => {
                let bytes = self.node.tape.bytes(span).iter().copied();
                return SeqDeserializer::new(bytes).deserialize_any(visitor);
            }
            _ => {
                return self.expected(format_args!(
                    "a list in brackets ({})",
                    &visitor as &dyn de::Expected
                ));
            }
        };
        let mut elements = Elements {
            reader: self,
            nodes: self.node.children(),
        };
        let value = visitor.visit_seq(&mut elements)?;
        elements.end(len).map(|()| value)
    }

    /// The node that holds the values of a tuple of `len`.
    #[inline]
    fn tuple(self, len: usize) -> Self {
        match self.node.group() {
            Some((GroupKind::List | GroupKind::Tuple, found)) if found == len => self,
            _ if len == 1
                && self.place == Place::InParentheses
                && self.state.guesses(Doubt::SharedParentheses) =>
            {
                self.of(self.node.tape.node(self.node.index().previous()))
            }
            _ => self.without_newtypes(),
        }
    }

    pub fn entries<V: Visitor<'t>>(self, fields: Option<Fields<'t>>, visitor: V) -> Read<V::Value> {
        visitor.visit_map(Entries::new(self, fields)?)
    }
}

macro_rules! integers {
    ($($method:ident $visit:ident $check:ident $ty:ident,)*) => {$(
        fn $method<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.$check(stringify!($ty), $ty::MIN.into(), $ty::MAX.into())? as $ty)
        }
    )*};
}

impl<'t> Deserializer<'t> for Reader<'t> {
    type Error = ValueError;

    integers! {
        deserialize_i8 visit_i8 signed i8, deserialize_u8 visit_u8 unsigned u8,
        deserialize_i16 visit_i16 signed i16, deserialize_u16 visit_u16 unsigned u16,
        deserialize_i32 visit_i32 signed i32, deserialize_u32 visit_u32 unsigned u32,
        deserialize_i64 visit_i64 signed i64, deserialize_u64 visit_u64 unsigned u64,
        deserialize_i128 visit_i128 signed i128, deserialize_u128 visit_u128 unsigned u128,
    }

    /// Untagged, internally tagged and flattened types read this way.
    fn deserialize_any<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.any(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.state.untyped.borrow_mut().push(self.node.index());
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.bool()?)
    }

    fn deserialize_f32<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let (wide, narrow) = self.float()?;
        if wide.is_finite() && !narrow.is_finite() {
            return Err(self.out_of_range("f32", f32::MIN, f32::MAX));
        }
        visitor.visit_f32(narrow)
    }

    fn deserialize_f64<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.float()?.0)
    }

    fn deserialize_char<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        match self.node.item() {
            Item::Char(value) => visitor.visit_char(value),
            _ if let Some(inner) = self.inside_newtype() => inner.deserialize_char(visitor),
            _ => self.deserialize_str(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let tape = self.node.tape;
        match self.node.item() {
            Item::Str(span) => visitor.visit_borrowed_str(tape.text(span)),
            Item::Name(span)
                if self.place == Place::Field
                    || self
                        .state
                        .guesses(Doubt::VariantIsText(NameHash::of(tape.text(span)))) =>
            {
                visitor.visit_borrowed_str(tape.text(span))
            }
            Item::Char(value) if self.state.guesses(Doubt::CharIsText) => {
                visitor.visit_str(value.encode_utf8(&mut [0; 4]))
            }
            _ if let Some(inner) = self.inside_newtype() => inner.deserialize_str(visitor),
            _ => Err(ValueError::needs_quotes(&visitor, self.node)),
        }
    }

    fn deserialize_string<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let mut inside = std::iter::successors(self.node.untagged().only_child(), |it| {
            it.untagged().only_child()
        });
        let reader = match inside.any(Node::needs_some) {
            true => self.without_newtypes(),
            false => self,
        };
        if reader.node.is_name("None") {
            return visitor.visit_none();
        }
        let inner = reader.inside_some().unwrap_or(reader);
        visitor.visit_some(inner).map_err(|error| {
            reader.doubt_some();
            error.at(inner.node)
        })
    }

    fn deserialize_unit<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        match self.without_newtypes().node.group() {
            Some((GroupKind::Tuple, 0)) => visitor.visit_unit(),
            _ => self.expected("`()`"),
        }
    }

    fn deserialize_unit_struct<V: Visitor<'t>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Read<V::Value> {
        if self.node.is_name(name) {
            return visitor.visit_unit();
        }
        self.without_name(name).deserialize_unit(visitor)
    }

    /// The parentheses around the inner value may be left out.
    fn deserialize_newtype_struct<V: Visitor<'t>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Read<V::Value> {
        let inner = self.without_name(name).only_child();
        visitor.visit_newtype_struct(inner.unwrap_or(self))
    }

    fn deserialize_seq<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.without_newtypes().elements(visitor)
    }

    fn deserialize_tuple<V: Visitor<'t>>(self, len: usize, visitor: V) -> Read<V::Value> {
        self.tuple(len).elements(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'t>>(
        self,
        name: &'static str,
        len: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.without_name(name).tuple(len).elements(visitor)
    }

    fn deserialize_map<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let reader = self.without_newtypes().without_other_name();
        match reader.node.tag() {
            Some(tag) if self.state.guesses(Doubt::VariantIsText(NameHash::of(tag))) => {
                visitor.visit_map(Variant::new(reader)?)
            }
            _ => reader.entries(None, visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'t>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let reader = self.without_name(name).without_newtypes();
        let reader = reader.without_name(name).without_other_name();
        match reader.node.group() {
            Some((GroupKind::List | GroupKind::Tuple, 1..))
                if self.state.guesses(Doubt::ListIsStruct) =>
            {
                reader.elements(visitor)
            }
            _ => reader.entries(Some(Fields { owner: name, keys }), visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'t>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let mut reader = self;
        while reader.node.tag().is_none_or(|tag| !variants.contains(&tag))
            && let Some(inner) = reader.inside_newtype()
        {
            reader = inner;
        }
        let variant = Variant::new(reader).or_else(|_| {
            self.expected(format_args!(
                "a `{name}`, which is one of `{}`",
                variants.join("`, `")
            ))
        })?;
        visitor.visit_enum(variant)
    }

    fn deserialize_identifier<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        match self.node.word() {
            Some(word) => visitor.visit_borrowed_str(word),
            // The key of a flattened map, where serde takes no newtype.
            None if let Some(inner) = self.only_child() => inner.deserialize_identifier(visitor),
            None if let Some(inner) = self.inside_newtype() => {
                inner.deserialize_identifier(visitor)
            }
            None => self.deserialize_any(visitor),
        }
    }

    serde::forward_to_deserialize_any! { <V: Visitor<'t>> bytes byte_buf }
}
