//! Reads a Rust value from a tape. Any spelling with a clear meaning is accepted, such as `5.0` for
//! an integer. One that would lose something is refused, such as `5.5`.

use std::cell::{Cell, RefCell};

use serde::de::{self, DeserializeOwned, Visitor};

use super::read_groups::{Elements, Entries, Variant};
use super::{GroupKind, Item, Node, NodeIndex, ValueError};

pub(super) type Read<T> = Result<T, ValueError>;

/// Reads a `T`. See [`Node::read_strictly`] for types that serde lets drop unknown keys.
pub(crate) fn read<T: DeserializeOwned>(node: Node<'_>) -> Read<T> {
    ReadState::default().read(node)
}

/// What the readers of all the nodes of one value share.
#[derive(Default)]
pub(super) struct ReadState {
    /// The nodes that the type has read through `deserialize_any`, and so may have ignored.
    pub untyped: RefCell<Vec<NodeIndex>>,
    /// This node reads as something that no ordinary type accepts.
    pub invalid: Option<NodeIndex>,
    guess: Cell<Guess>,
}

/// How `deserialize_any` presents a value that has two meanings. A read tries each in turn.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Guess {
    #[default]
    AsWritten,
    /// `5.0` is an integer, which a float accepts too.
    WholeNumbers,
    /// `None` is also the name of a variant.
    NoneIsVariant,
}

impl ReadState {
    pub fn with_invalid(node: Node<'_>) -> Self {
        Self {
            invalid: Some(node.index()),
            ..Self::default()
        }
    }

    pub fn read<T: DeserializeOwned>(&self, node: Node<'_>) -> Read<T> {
        let attempt = |guess| {
            self.guess.set(guess);
            self.untyped.borrow_mut().clear();
            T::deserialize(Reader {
                node,
                state: self,
                is_field: false,
            })
        };
        attempt(Guess::AsWritten).or_else(|error| {
            let has_untyped = !self.untyped.borrow().is_empty();
            [Guess::WholeNumbers, Guess::NoneIsVariant]
                .into_iter()
                .filter(|_| has_untyped)
                .find_map(|guess| attempt(guess).ok())
                .ok_or_else(|| error.at(node))
        })
    }
}

/// The deserializer for one node.
#[derive(Clone, Copy)]
pub(super) struct Reader<'t> {
    pub node: Node<'t>,
    pub state: &'t ReadState,
    /// The node is the key of a struct, and so counts as text even without quotes.
    pub is_field: bool,
}

impl<'t> Reader<'t> {
    pub fn of(self, node: Node<'t>) -> Self {
        Self {
            node,
            state: self.state,
            is_field: false,
        }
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
    fn integer(self) -> Read<(bool, u128)> {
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
            _ => self.expected("a number"),
        }
    }

    fn text(self, meaning: &dyn de::Expected) -> Read<&'t str> {
        match self.node.item() {
            Item::Str(span) => Ok(self.node.tape.text(span)),
            Item::Name(span) if self.is_field => Ok(self.node.tape.text(span)),
            _ => Err(ValueError::needs_quotes(meaning, self.node)),
        }
    }

    pub fn elements<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let Some((GroupKind::List | GroupKind::Tuple | GroupKind::Newtype, len)) =
            self.node.group()
        else {
            return self.expected(format_args!(
                "a list in brackets ({})",
                &visitor as &dyn de::Expected
            ));
        };
        let mut elements = Elements {
            reader: self,
            nodes: self.node.children(),
        };
        let value = visitor.visit_seq(&mut elements)?;
        elements.end(len).map(|()| value)
    }

    pub fn entries<V: Visitor<'t>>(self, fields: Option<&[&str]>, visitor: V) -> Read<V::Value> {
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

impl<'t> de::Deserializer<'t> for Reader<'t> {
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
        let node = self.node;
        let guess = self.state.guess.get();
        self.state.untyped.borrow_mut().push(node.index());
        if self.state.invalid == Some(node.index()) {
            return visitor.visit_bytes(&[0xff]);
        }
        match node.item() {
            Item::Bool(value) => visitor.visit_bool(value),
            Item::Int(value @ ..0) => visitor.visit_i64(value),
            Item::Int(value) => visitor.visit_u64(value.unsigned_abs()),
            Item::BigInt(_) => match self.integer()? {
                (true, _) => self.deserialize_i128(visitor),
                (false, size) if size > u64::MAX.into() => visitor.visit_u128(size),
                (false, size) => visitor.visit_u64(size as u64),
            },
            Item::Float { wide, .. } if guess >= Guess::WholeNumbers && self.integer().is_ok() => {
                visitor.visit_i64(wide as i64)
            }
            Item::Float { wide, .. } => visitor.visit_f64(wide),
            Item::Single(value) => visitor.visit_f32(value),
            Item::Char(value) => visitor.visit_char(value),
            Item::Bytes(span) => visitor.visit_borrowed_bytes(node.tape.bytes(span)),
            Item::Name(_)
                if node.is_name("None") && !self.is_field && guess != Guess::NoneIsVariant =>
            {
                visitor.visit_none()
            }
            Item::Str(span) | Item::Name(span) => visitor.visit_borrowed_str(node.tape.text(span)),
            Item::Tag(_) => match node
                .optional()
                .filter(|inner| inner.index() != node.index())
            {
                Some(inner) => visitor.visit_some(self.of(inner)),
                None => visitor.visit_map(Variant::new(self)?),
            },
            Item::Group {
                kind: GroupKind::Tuple,
                len: 0,
                ..
            } => visitor.visit_unit(),
            Item::Group {
                kind: GroupKind::Newtype,
                ..
            } => self.deserialize_newtype_struct("", visitor),
            Item::Group {
                kind: GroupKind::List | GroupKind::Tuple,
                ..
            } => self.elements(visitor),
            Item::Group {
                kind: GroupKind::Struct | GroupKind::Map,
                ..
            } => self.entries(None, visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let Item::Bool(value) = self.node.item() else {
            return self.expected("`true` or `false`");
        };
        visitor.visit_bool(value)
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
            _ => self.deserialize_str(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let text = self.text(&visitor)?;
        visitor.visit_borrowed_str(text)
    }

    fn deserialize_string<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        match self.node.optional() {
            Some(inner) => visitor
                .visit_some(self.of(inner))
                .map_err(|error| error.at(inner)),
            None => visitor.visit_none(),
        }
    }

    fn deserialize_unit<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        match self.node.group() {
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
        let inner = self
            .without_name(name)
            .node
            .only_child()
            .unwrap_or(self.node);
        visitor.visit_newtype_struct(self.of(inner))
    }

    fn deserialize_seq<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.elements(visitor)
    }

    fn deserialize_tuple<V: Visitor<'t>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.elements(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'t>>(
        self,
        name: &'static str,
        _: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.without_name(name).elements(visitor)
    }

    fn deserialize_map<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.entries(None, visitor)
    }

    fn deserialize_struct<V: Visitor<'t>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        self.without_name(name).entries(Some(fields), visitor)
    }

    fn deserialize_enum<V: Visitor<'t>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let variant = Variant::new(self).or_else(|_| {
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
            None => self.deserialize_any(visitor),
        }
    }

    serde::forward_to_deserialize_any! { <V: Visitor<'t>> bytes byte_buf ignored_any }
}
