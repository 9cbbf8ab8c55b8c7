//! Reading a node where the type does not say what it expects, or expects another shape.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Visitor};

use super::doubt::{Doubt, NameHash};
use super::lex::suffixed_float;
use super::read::{Place, Read, Reader};
use super::read_groups::Variant;
use super::{GroupKind, Item};

impl<'t> Reader<'t> {
    /// Gives the node to `visitor` as what it looks like.
    pub fn any<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        let node = self.node;
        let guesses = |doubt| self.state.guesses(doubt);
        self.state.untyped.borrow_mut().push(node.index());
        if self.state.invalid == Some(node.index()) {
            return visitor.visit_bytes(&[0xff]);
        }
        self.doubt_some();
        match node.item() {
            Item::Bool(value) => visitor.visit_bool(value),
            Item::Int(value @ ..0) => visitor.visit_i64(value),
            Item::Int(value) => visitor.visit_u64(value.unsigned_abs()),
            Item::BigInt(_) => match self.integer()? {
                (true, _) => self.deserialize_i128(visitor),
                (false, size) if size > u64::MAX.into() => visitor.visit_u128(size),
                (false, size) => visitor.visit_u64(size as u64),
            },
            Item::Float { wide, .. } if is_whole(wide) && guesses(Doubt::WholeNumber) => {
                visitor.visit_i64(wide as i64)
            }
            Item::Float { wide, .. }
                if wide == 0.0 && wide.is_sign_negative() && guesses(Doubt::NegativeZero) =>
            {
                visitor.visit_u64(0)
            }
            Item::Float { wide, narrow }
                if wide.is_finite() && wide as f32 != narrow && guesses(Doubt::Single) =>
            {
                visitor.visit_f32(narrow)
            }
            Item::Float { wide, .. } => visitor.visit_f64(wide),
            Item::Single(value) => visitor.visit_f32(value),
            Item::Char(value) if guesses(Doubt::CharIsText) => {
                visitor.visit_str(value.encode_utf8(&mut [0; 4]))
            }
            Item::Char(value) => visitor.visit_char(value),
            Item::Bytes(_) if guesses(Doubt::BytesAreList) => self.elements(visitor),
            Item::Bytes(span) => visitor.visit_borrowed_bytes(node.tape.bytes(span)),
            Item::Name(span) if self.place != Place::Field => {
                self.any_name(node.tape.text(span), visitor)
            }
            Item::Str(span) | Item::Name(span) => visitor.visit_borrowed_str(node.tape.text(span)),
            Item::Tag(_) if let Some(inner) = self.inside_some() => visitor.visit_some(inner),
            Item::Tag(_) if self.has_struct_name() => self.of(node.untagged()).any(visitor),
            Item::Tag(_) => visitor.visit_map(Variant::new(self)?),
            Item::Group { kind, len, .. } => match (kind, len) {
                (GroupKind::Tuple, 0) => self.any_unit(visitor),
                (GroupKind::Newtype, _) => match self.inside_newtype() {
                    Some(inner) => inner.any(visitor),
                    None if !node.is_serialized() && guesses(Doubt::SharedParentheses) => {
                        self.elements(visitor)
                    }
                    None => self.deserialize_newtype_struct("", visitor),
                },
                (GroupKind::List | GroupKind::Tuple, _) => self.elements(visitor),
                (GroupKind::Struct | GroupKind::Map, _) => self.entries(None, visitor),
            },
        }
    }

    fn any_name<V: Visitor<'t>>(self, name: &'t str, visitor: V) -> Read<V::Value> {
        let guesses = |doubt| self.state.guesses(doubt);
        match suffixed_float(name) {
            Some(value) if guesses(Doubt::SuffixedFloat) => visitor.visit_f64(value),
            None if name == "None" && !guesses(Doubt::NoneIsVariant) => visitor.visit_none(),
            None if name != "None" && guesses(Doubt::StructName(NameHash::of(name), None)) => {
                visitor.visit_unit()
            }
            _ => visitor.visit_borrowed_str(name),
        }
    }

    fn any_unit<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        if self.node.is_serialized() {
            return visitor.visit_unit();
        }
        let is_struct = |&name: &NameHash| {
            self.state
                .guess
                .contains(&Doubt::StructName(name, Some(GroupKind::Tuple)))
        };
        let name = self.node.tag_before().map(NameHash::of);
        let (is_map, is_list) = match name.filter(is_struct) {
            Some(name) => {
                let is_map = self.state.guesses(Doubt::NoValuesAreMap(name));
                (is_map, !is_map)
            }
            None => (
                self.state
                    .guesses(Doubt::UnitIsMap(NameHash::before(self.node))),
                self.state
                    .guesses(Doubt::UnitIsList(NameHash::before(self.node))),
            ),
        };
        if is_map {
            MapDeserializer::new(std::iter::empty::<((), ())>()).deserialize_any(visitor)
        } else if is_list {
            SeqDeserializer::new(std::iter::empty::<()>()).deserialize_any(visitor)
        } else {
            visitor.visit_unit()
        }
    }

    /// Whether it has a tag, and that is guessed to be the name of a struct.
    fn has_struct_name(self) -> bool {
        let kind = self.node.untagged().group().map(|(kind, _)| kind);
        self.node.tag().is_some_and(|tag| {
            !self.node.wraps_its_namesake()
                && self
                    .state
                    .guesses(Doubt::StructName(NameHash::of(tag), kind))
        })
    }

    /// Skips the name of a struct that is written under another name than it is read.
    #[inline]
    pub fn without_other_name(self) -> Self {
        if self.node.tag().is_some() && self.has_struct_name() {
            return self.of(self.node.untagged());
        }
        self
    }

    /// The `a` of `Some(a)`.
    #[inline]
    pub fn inside_some(self) -> Option<Self> {
        self.node.tag().filter(|&tag| tag == "Some")?;
        let group = self.of(self.node.untagged());
        let Some(inner) = group.only_child() else {
            return self
                .state
                .guesses(Doubt::SharedParentheses)
                .then_some(group);
        };
        let is_needed = inner.node.needs_some();
        let is_variant = self
            .state
            .guess
            .contains(&Doubt::SomeIsVariant { is_needed });
        (!is_variant).then_some(inner)
    }

    /// Notes that `Some(a)` may be a variant. Where the type has asked for an option,
    /// that is in doubt only once the `a` has been refused.
    pub fn doubt_some(self) {
        if self.node.tag() == Some("Some")
            && let Some(inner) = self.node.untagged().only_child()
        {
            let is_needed = inner.needs_some();
            self.state.guesses(Doubt::SomeIsVariant { is_needed });
        }
    }

    /// The `a` of `(a)` or `Name(a)`, if that is guessed to be a newtype which is read as its `a`.
    #[inline]
    pub fn inside_newtype(self) -> Option<Self> {
        let group = self.of(self.node.untagged());
        let is_newtype = group.node.group() == Some((GroupKind::Newtype, 1));
        (is_newtype && self.is_read_as_inner()).then(|| group.only_child())?
    }

    fn is_read_as_inner(self) -> bool {
        match self.node.tag() {
            Some("Some") => false,
            Some(_) if self.node.untagged().is_serialized() => false,
            _ => {
                self.state.guesses(Doubt::NewtypeIsInner)
                    && (self.node.tag().is_none() || self.has_struct_name())
            }
        }
    }

    #[inline]
    pub fn without_newtypes(mut self) -> Self {
        while let Some(inner) = self.inside_newtype() {
            self = inner;
        }
        self
    }
}

/// Whether an integer holds all that the float says. That leaves out `-0.0`.
fn is_whole(float: f64) -> bool {
    float.abs() < 9_007_199_254_740_992.0 && (float as i64 as f64).to_bits() == float.to_bits()
}
