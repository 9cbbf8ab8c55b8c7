//! A Rust value to a tape.

use std::any;

use serde::ser::{self, Serialize};

use super::{GroupKind, Item, MAX_NESTING, NodeIndex, Tape, ValueError};

/// How deep a value may nest, which leaves room for the brackets of a level file around it.
const MAX_DEPTH: usize = MAX_NESTING - 8;

type Written = Result<(), ValueError>;

/// Appends `value` to `tape`, with maps and sets sorted. After an error the tape is as it was.
pub(crate) fn write<T: Serialize + ?Sized>(value: &T, tape: &mut Tape) -> Written {
    let start = tape.end();
    let written = value.serialize(Writer { tape, depth: 0 });
    finish(written, tape, start)
}

#[inline]
fn finish(written: Written, tape: &mut Tape, start: NodeIndex) -> Written {
    let written = written.and_then(|()| match tape.is_full() {
        true => Err(ValueError::new("there is more than 2 GiB of data")),
        false => Ok(()),
    });
    written.inspect_err(|_| tape.truncate(start))
}

fn too_deep() -> ValueError {
    ValueError::new(format_args!(
        "the value is nested deeper than the limit of {MAX_DEPTH}; use a `Vec`, or `Gc` objects"
    ))
}

struct Writer<'t> {
    tape: &'t mut Tape,
    depth: usize,
}

impl<'t> Writer<'t> {
    fn item(self, item: Item) -> Written {
        self.tape.push(item);
        Ok(())
    }

    fn open(self, tag: Option<&str>, kind: GroupKind) -> Result<Group<'t>, ValueError> {
        let depth = self.deeper()?;
        if let Some(tag) = tag {
            self.tape.push_text(Item::Tag, tag);
        }
        let start = self.tape.open(kind);
        let sorted = kind == GroupKind::Map;
        Ok(Group {
            tape: self.tape,
            start,
            depth,
            sorted,
            tagged: tag.is_some(),
        })
    }

    fn deeper(&self) -> Result<usize, ValueError> {
        if self.depth >= MAX_DEPTH {
            return Err(too_deep());
        }
        Ok(self.depth + 1)
    }

    /// `Some` is written only where the value would otherwise read as something else.
    fn disambiguate_some(self, start: NodeIndex) {
        let inner = self.tape.node(start);
        let is_unit = inner.group() == Some((GroupKind::Tuple, 0));
        if is_unit || inner.is_name("None") || inner.tag() == Some("Some") {
            self.tape.wrap(start, "Some");
        }
    }
}

/// The last name of a type's path, without references and generic arguments. Serde presents a set
/// as a sequence, so only the name tells which collections have no order of their own.
fn collection_name(type_name: &str) -> &str {
    let path = type_name.split('<').next().unwrap_or(type_name);
    path.rsplit("::").next().unwrap_or(path)
}

macro_rules! integers {
    ($($method:ident($ty:ty))*) => {$(
        fn $method(self, value: $ty) -> Written {
            self.item(Item::Int(value.into()))
        }
    )*};
}

impl<'t> ser::Serializer for Writer<'t> {
    type Ok = ();
    type Error = ValueError;
    type SerializeSeq = Group<'t>;
    type SerializeTuple = Group<'t>;
    type SerializeTupleStruct = Group<'t>;
    type SerializeTupleVariant = Group<'t>;
    type SerializeMap = Group<'t>;
    type SerializeStruct = Group<'t>;
    type SerializeStructVariant = Group<'t>;

    integers! {
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32)
    }

    fn serialize_u64(self, value: u64) -> Written {
        self.serialize_u128(value.into())
    }

    fn serialize_u128(self, value: u128) -> Written {
        self.tape.push_integer(false, value);
        Ok(())
    }

    fn serialize_i128(self, value: i128) -> Written {
        self.tape.push_integer(value < 0, value.unsigned_abs());
        Ok(())
    }

    fn serialize_bool(self, value: bool) -> Written {
        self.item(Item::Bool(value))
    }

    fn serialize_f32(self, value: f32) -> Written {
        self.item(Item::Single(value))
    }

    fn serialize_f64(self, wide: f64) -> Written {
        self.item(Item::Float {
            wide,
            narrow: wide as f32,
        })
    }

    fn serialize_char(self, value: char) -> Written {
        self.item(Item::Char(value))
    }

    fn serialize_str(self, value: &str) -> Written {
        self.tape.push_text(Item::Str, value);
        Ok(())
    }

    fn serialize_bytes(self, value: &[u8]) -> Written {
        self.tape.push_bytes(value);
        Ok(())
    }

    fn serialize_none(self) -> Written {
        self.tape.push_text(Item::Name, "None");
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        let start = self.tape.end();
        let depth = self.deeper()?;
        value.serialize(Writer {
            tape: self.tape,
            depth,
        })?;
        self.disambiguate_some(start);
        Ok(())
    }

    fn serialize_unit(self) -> Written {
        self.open(None, GroupKind::Tuple)?.close()
    }

    fn serialize_unit_struct(self, _: &'static str) -> Written {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Written {
        // Inside a flattened or tagged type, only the quotes tell this variant from an option's.
        let quoted = variant == "None" && self.depth > 0;
        self.tape
            .push_text(if quoted { Item::Str } else { Item::Name }, variant);
        Ok(())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        value: &T,
    ) -> Written {
        let mut group = self.open(None, GroupKind::Newtype)?;
        group.value(value)?;
        group.close()
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Written {
        let mut group = self.open(Some(variant), GroupKind::Newtype)?;
        group.value(value)?;
        group.close()
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Group<'t>, ValueError> {
        self.open(None, GroupKind::List)
    }

    fn serialize_tuple(self, len: usize) -> Result<Group<'t>, ValueError> {
        self.open(
            None,
            if len == 0 {
                GroupKind::List
            } else {
                GroupKind::Tuple
            },
        )
    }

    fn serialize_tuple_struct(self, _: &'static str, len: usize) -> Result<Group<'t>, ValueError> {
        self.serialize_tuple(len)
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Group<'t>, ValueError> {
        self.open(Some(variant), GroupKind::Tuple)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Group<'t>, ValueError> {
        self.open(None, GroupKind::Map)
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Group<'t>, ValueError> {
        self.open(None, GroupKind::Struct)
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Group<'t>, ValueError> {
        self.open(Some(variant), GroupKind::Struct)
    }

    fn collect_seq<I: IntoIterator<Item: Serialize>>(self, values: I) -> Written {
        let mut group = self.open(None, GroupKind::List)?;
        group.sorted = matches!(
            collection_name(any::type_name::<I>()),
            "HashSet" | "BTreeSet"
        );
        values
            .into_iter()
            .try_for_each(|value| group.value(&value))?;
        group.close()
    }

    fn collect_map<K: Serialize, V: Serialize, I: IntoIterator<Item = (K, V)>>(
        self,
        map: I,
    ) -> Written {
        let mut group = self.open(None, GroupKind::Map)?;
        group.sorted = collection_name(any::type_name::<I>()) != "IndexMap";
        map.into_iter()
            .try_for_each(|(key, value)| group.value(&key).and_then(|()| group.value(&value)))?;
        group.close()
    }
}

struct Group<'t> {
    tape: &'t mut Tape,
    start: NodeIndex,
    depth: usize,
    sorted: bool,
    tagged: bool,
}

impl Group<'_> {
    fn value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(Writer {
            tape: self.tape,
            depth: self.depth,
        })
    }

    fn close(self) -> Written {
        let len = self.tape.close(self.start);
        if self.tagged && !self.tape.is_full() {
            // The map around such a variant is a bracket that `depth` has not counted.
            let variant = self.tape.node(self.start.of_tag());
            if variant.prints_as_map() && self.depth - 1 + variant.nesting() > MAX_DEPTH {
                return Err(too_deep());
            }
        }
        match self.tape.node(self.start).group() {
            _ if self.tape.is_full() => {}
            // As text, an empty struct would be the same as `()`.
            Some((GroupKind::Struct, 0)) => {
                self.tape.set_kind(
                    self.start,
                    if self.tagged {
                        GroupKind::Tuple
                    } else {
                        GroupKind::Map
                    },
                );
            }
            Some((GroupKind::Map, _)) => return self.close_map(len),
            _ if self.sorted => self.tape.sort(self.start, 1),
            _ => {}
        }
        Ok(())
    }

    fn close_map(self, len: u32) -> Written {
        if len % 2 == 1 {
            return Err(ValueError::new("a map has a key without a value"));
        }
        if self.sorted {
            self.tape.sort(self.start, 2);
            let keys = self.tape.node(self.start).children().step_by(2);
            if let Some((key, _)) = keys
                .clone()
                .zip(keys.skip(1))
                .find(|(a, b)| a.compare(*b).is_eq())
            {
                return Err(ValueError::new(format_args!(
                    "a map has the key {} twice",
                    key.describe()
                )));
            }
        }
        Ok(())
    }
}

macro_rules! groups {
    ($($kind:ident::$method:ident($($key:ident)?))*) => {$(
        impl ser::$kind for Group<'_> {
            type Ok = ();
            type Error = ValueError;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Written {
                $(self.tape.push_text(Item::Name, $key);)?
                self.value(value)
            }

            fn end(self) -> Written {
                self.close()
            }
        }
    )*};
}

groups! {
    SerializeSeq::serialize_element()
    SerializeTuple::serialize_element()
    SerializeTupleStruct::serialize_field()
    SerializeTupleVariant::serialize_field()
    SerializeStruct::serialize_field(key)
    SerializeStructVariant::serialize_field(key)
}

impl ser::SerializeMap for Group<'_> {
    type Ok = ();
    type Error = ValueError;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        self.value(key)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.value(value)
    }

    fn end(self) -> Written {
        self.close()
    }
}
