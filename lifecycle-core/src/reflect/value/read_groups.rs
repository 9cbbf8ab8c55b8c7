//! Reading the insides of lists, maps, structs and enum variants.

use serde::de::value::{
    BorrowedStrDeserializer, MapDeserializer, SeqDeserializer, UnitDeserializer,
};
use serde::de::{self, DeserializeSeed, Visitor};

use super::doubt::{Doubt, NameHash};
use super::node::Children;
use super::read::{Place, Read, Reader};
use super::unknown_keys::ExtraKey;
use super::{GroupKind, Node, ValueError};

impl<'t> Reader<'t> {
    fn seed<S: DeserializeSeed<'t>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self).map_err(|error| error.at(self.node))
    }
}

pub(super) struct Elements<'t> {
    pub reader: Reader<'t>,
    pub nodes: Children<'t>,
}

impl Elements<'_> {
    /// Refuses values that the type has left unread.
    pub fn end(mut self, len: usize) -> Read<()> {
        let taken = len - self.nodes.len();
        self.nodes.next().map_or(Ok(()), |extra| {
            Err(ValueError::new(format_args!("expected {taken} values, found {len}")).at(extra))
        })
    }
}

impl<'t> de::SeqAccess<'t> for Elements<'t> {
    type Error = ValueError;

    fn next_element_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.nodes
            .next()
            .map(|node| self.reader.of(node).seed(seed))
            .transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.nodes.len())
    }
}

/// The keys that a struct or struct variant reads.
#[derive(Clone, Copy)]
pub(super) struct Fields<'t> {
    /// The name of the struct or variant.
    pub owner: &'t str,
    pub keys: &'static [&'static str],
}

pub(super) struct Entries<'t> {
    elements: Elements<'t>,
    is_struct: bool,
}

impl<'t> Entries<'t> {
    /// With `fields`, any other key is noted, as the type would ignore it in silence.
    pub fn new(reader: Reader<'t>, fields: Option<Fields<'_>>) -> Read<Self> {
        let node = reader.node;
        let kind = match (node.group(), fields.map(|it| it.keys)) {
            (
                Some(
                    (kind @ (GroupKind::Struct | GroupKind::Map), _) | (kind @ GroupKind::Tuple, 0),
                ),
                _,
            ) => kind,
            (_, Some([first, ..])) => {
                return Err(ValueError::expected(format_args!("`({first}: ..)`"), node));
            }
            _ => return Err(ValueError::expected("a map in `{ }`", node)),
        };
        for (key, _) in node.entries() {
            match (fields, key.word()) {
                (Some(fields), Some(word)) if !fields.keys.contains(&word) => {
                    reader.state.extra_keys.borrow_mut().push(ExtraKey {
                        key: key.index(),
                        group: node.index(),
                        owner: NameHash::of(fields.owner),
                        known: fields.keys,
                    });
                }
                (Some(_), None) => return Err(ValueError::expected("the name of a field", key)),
                _ => {}
            }
        }
        Ok(Self {
            elements: Elements {
                reader,
                nodes: node.children(),
            },
            is_struct: kind == GroupKind::Struct,
        })
    }
}

impl<'t> de::MapAccess<'t> for Entries<'t> {
    type Error = ValueError;

    fn next_key_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let reader = self.elements.reader;
        let place = if self.is_struct {
            Place::Field
        } else {
            Place::Other
        };
        self.elements
            .nodes
            .next()
            .map(|node| {
                Reader {
                    node,
                    place,
                    ..reader
                }
                .seed(seed)
            })
            .transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Read<S::Value> {
        de::SeqAccess::next_element_seed(&mut self.elements, seed)?
            .ok_or_else(|| ValueError::new("a value was read without its key"))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.elements.nodes.len() / 2)
    }
}

/// `Name`, `"Name"`, `Name(..)` or `{"Name": ..}`.
pub(super) struct Variant<'t> {
    reader: Reader<'t>,
    /// Taken when it has been read as the key of a map.
    name: Option<&'t str>,
    payload: Option<Node<'t>>,
}

impl<'t> Variant<'t> {
    pub fn new(reader: Reader<'t>) -> Read<Self> {
        let node = reader.node;
        if node.group() == Some((GroupKind::Map, 2))
            && let Some((key, value)) = node.entries().next()
            && let name @ Some(_) = key.word()
        {
            return Ok(Self {
                reader,
                name,
                payload: Some(value),
            });
        }
        let name = node
            .tag()
            .or(node.word())
            .ok_or_else(|| ValueError::expected("a variant", node))?;
        Ok(Self {
            reader,
            name: Some(name),
            payload: node.tag().map(|_| node.untagged()),
        })
    }

    fn payload(&self) -> Read<Reader<'t>> {
        let expected = || format!("`{}(..)` with its values", self.name.unwrap_or_default());
        let payload = self
            .payload
            .ok_or_else(|| ValueError::expected(expected(), self.reader.node))?;
        Ok(self.reader.of(payload))
    }

    /// The `a` of `Name(a)`. In `Name(a, b)` and `Name(key: a)` the parentheses are the value's own.
    fn inner(&self) -> Read<Reader<'t>> {
        let payload = self.payload()?;
        let inner = self.reader.node.tag().and(payload.only_child());
        Ok(inner.unwrap_or(payload))
    }
}

impl<'t> de::EnumAccess<'t> for Variant<'t> {
    type Error = ValueError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'t>>(self, seed: S) -> Read<(S::Value, Self)> {
        Ok((
            seed.deserialize(BorrowedStrDeserializer::new(self.name.unwrap_or_default()))?,
            self,
        ))
    }
}

impl<'t> de::VariantAccess<'t> for Variant<'t> {
    type Error = ValueError;

    fn unit_variant(self) -> Read<()> {
        match self
            .payload
            .filter(|payload| payload.group() != Some((GroupKind::Tuple, 0)))
        {
            Some(_) => Err(ValueError::expected(
                "the variant without values",
                self.reader.node,
            )),
            None => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'t>>(self, seed: S) -> Read<S::Value> {
        self.inner()?.seed(seed)
    }

    fn tuple_variant<V: Visitor<'t>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.payload()?.elements(visitor)
    }

    fn struct_variant<V: Visitor<'t>>(
        self,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let owner = self.name.unwrap_or_default();
        self.payload()?
            .entries(Some(Fields { owner, keys }), visitor)
    }
}

/// For `deserialize_any`, where serde expects a variant as a map with one entry.
impl<'t> de::MapAccess<'t> for Variant<'t> {
    type Error = ValueError;

    fn next_key_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.name
            .take()
            .map(|name| seed.deserialize(BorrowedStrDeserializer::new(name)))
            .transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Read<S::Value> {
        let payload = self.payload()?;
        if payload.node.children().len() == 0 {
            let name = NameHash::of(self.reader.node.tag().unwrap_or_default());
            return if self.reader.state.guesses(Doubt::NoValuesAreMap(name)) {
                seed.deserialize(MapDeserializer::new(std::iter::empty::<((), ())>()))
            } else if self.reader.state.guesses(Doubt::NoValuesAreUnit(name)) {
                seed.deserialize(UnitDeserializer::new())
            } else {
                seed.deserialize(SeqDeserializer::new(std::iter::empty::<()>()))
            };
        }
        self.inner()?.seed(seed)
    }
}
