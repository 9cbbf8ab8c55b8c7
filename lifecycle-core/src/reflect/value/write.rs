//! A Rust value to a tape.

use std::any;

use rustc_hash::FxHashSet;
use serde::ser::{self, Serialize};

use super::order::{is_json, order_of_list, order_of_map};
use super::tape::Order;
use super::{GroupKind, Item, MAX_NESTING, NodeIndex, Tape, ValueError};

/// How deep a value may nest, which leaves room for the brackets of a level file around it.
const MAX_DEPTH: usize = MAX_NESTING - 8;

type Written = Result<(), ValueError>;

/// Appends `value` to `tape`, with the maps and sets sorted that are known to have no order. After
/// an error the tape is as it was.
pub(crate) fn write<T: Serialize + ?Sized>(value: &T, tape: &mut Tape) -> Written {
    let start = tape.end();
    write_unsorted(value, tape)?;
    tape.put_in_order(start)
}

/// Appends `value` to `tape`, in the order in which it gives its parts.
pub(super) fn write_unsorted<T: Serialize + ?Sized>(value: &T, tape: &mut Tape) -> Written {
    let start = tape.end();
    let written = Writer { tape, depth: 0 }.value(value);
    finish(written, tape, start)
}

/// What a value says about its type while it is written, beyond the items.
#[derive(Clone, Default)]
pub(super) struct Notes {
    /// The name of each struct, of any form.
    pub structs: FxHashSet<&'static str>,
    /// Each field, written or skipped, behind the name of its struct or variant.
    pub fields: FxHashSet<(&'static str, &'static str)>,
    /// Those that `skip_serializing_if` has left out.
    pub skipped: FxHashSet<(&'static str, &'static str)>,
    /// The type of each number, in the order of the items.
    pub numbers: Vec<&'static str>,
}

impl Notes {
    #[cold]
    fn add_struct(&mut self, name: &'static str) {
        self.structs.insert(name);
    }

    #[cold]
    fn add_field(&mut self, owner: &'static str, key: &'static str) {
        self.fields.insert((owner, key));
    }
}

/// `value` on a tape of its own, unsorted, and the notes on it.
pub(super) fn write_with_notes<T: Serialize>(value: &T) -> Option<(Tape, Notes)> {
    let mut tape = Tape::default();
    tape.notes = Some(Box::default());
    write_unsorted(value, &mut tape).ok()?;
    let notes = *tape.notes.take()?;
    Some((tape, notes))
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
    #[inline]
    fn value<T: Serialize + ?Sized>(self, value: &T) -> Written {
        if !is_json::<T>() {
            return value.serialize(self);
        }
        let start = self.tape.end();
        value.serialize(Writer {
            tape: self.tape,
            depth: self.depth,
        })?;
        self.tape.set_order(start, Order::Kept);
        Ok(())
    }

    fn item(self, item: Item) -> Written {
        self.tape.push(item);
        Ok(())
    }

    /// Notes the type of the number that comes next.
    #[inline]
    fn number(self, type_name: &'static str) -> Self {
        if let Some(notes) = &mut self.tape.notes {
            notes.numbers.push(type_name);
        }
        self
    }

    /// Notes the name of the struct that comes next.
    #[inline]
    fn named(self, name: &'static str) -> Self {
        if let Some(notes) = &mut self.tape.notes {
            notes.add_struct(name);
        }
        self
    }

    fn open(self, tag: Option<&'static str>, kind: GroupKind) -> Result<Group<'t>, ValueError> {
        let depth = self.deeper()?;
        if let Some(tag) = tag {
            self.tape.push_text(Item::Tag, tag);
        }
        let start = self.tape.open_as(kind, Order::Kept, true);
        Ok(Group {
            tape: self.tape,
            start,
            depth,
            name: tag.unwrap_or_default(),
            tagged: tag.is_some(),
        })
    }

    fn open_collection(self, kind: GroupKind, order: Order) -> Result<Group<'t>, ValueError> {
        let group = self.open(None, kind)?;
        group.tape.set_order(group.start, order);
        group.tape.needs_order |= kind == GroupKind::Map || order != Order::Kept;
        Ok(group)
    }

    fn deeper(&self) -> Result<usize, ValueError> {
        if self.depth >= MAX_DEPTH {
            return Err(too_deep());
        }
        Ok(self.depth + 1)
    }

    /// `Some` is written only where the value would otherwise read as something else.
    fn disambiguate_some(self, start: NodeIndex) {
        if self.tape.node(start).needs_some() {
            self.tape.wrap(start, "Some");
        }
    }
}

macro_rules! integers {
    ($($method:ident($ty:ty))*) => {$(
        fn $method(self, value: $ty) -> Written {
            self.number(stringify!($ty)).item(Item::Int(value.into()))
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
        self.number("u64").tape.push_integer(false, value.into());
        Ok(())
    }

    fn serialize_u128(self, value: u128) -> Written {
        self.number("u128").tape.push_integer(false, value);
        Ok(())
    }

    fn serialize_i128(self, value: i128) -> Written {
        self.number("i128")
            .tape
            .push_integer(value < 0, value.unsigned_abs());
        Ok(())
    }

    fn serialize_bool(self, value: bool) -> Written {
        self.item(Item::Bool(value))
    }

    fn serialize_f32(self, value: f32) -> Written {
        self.number("f32").item(Item::Single(value))
    }

    fn serialize_f64(self, wide: f64) -> Written {
        self.number("f64").item(Item::Float {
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
        Writer {
            tape: self.tape,
            depth,
        }
        .value(value)?;
        self.disambiguate_some(start);
        Ok(())
    }

    fn serialize_unit(self) -> Written {
        self.open(None, GroupKind::Tuple)?.close()
    }

    fn serialize_unit_struct(self, name: &'static str) -> Written {
        self.named(name).serialize_unit()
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
        name: &'static str,
        value: &T,
    ) -> Written {
        let mut group = self.named(name).open(None, GroupKind::Newtype)?;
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

    fn serialize_tuple_struct(
        self,
        name: &'static str,
        len: usize,
    ) -> Result<Group<'t>, ValueError> {
        self.named(name).serialize_tuple(len)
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
        self.open_collection(GroupKind::Map, Order::Unknown)
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Result<Group<'t>, ValueError> {
        let group = self.named(name).open(None, GroupKind::Struct)?;
        Ok(Group { name, ..group })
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
        let order = order_of_list(any::type_name::<I>());
        let mut group = self.open_collection(GroupKind::List, order)?;
        values
            .into_iter()
            .try_for_each(|value| group.value(&value))?;
        group.close()
    }

    fn collect_map<K: Serialize, V: Serialize, I: IntoIterator<Item = (K, V)>>(
        self,
        map: I,
    ) -> Written {
        let order = order_of_map(any::type_name::<I>());
        let mut group = self.open_collection(GroupKind::Map, order)?;
        map.into_iter()
            .try_for_each(|(key, value)| group.value(&key).and_then(|()| group.value(&value)))?;
        group.close()
    }
}

struct Group<'t> {
    tape: &'t mut Tape,
    start: NodeIndex,
    depth: usize,
    /// That of the struct or variant, if it is one.
    name: &'static str,
    tagged: bool,
}

impl Group<'_> {
    fn value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        Writer {
            tape: self.tape,
            depth: self.depth,
        }
        .value(value)
    }

    fn close(self) -> Written {
        let len = self.tape.close(self.start);
        if self.tagged && !self.tape.is_full() {
            // The map around such a variant is a bracket that `depth` has not counted.
            let variant = self.tape.node(self.start.previous());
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
            Some((GroupKind::Map, _)) if len % 2 == 1 => {
                return Err(ValueError::new("a map has a key without a value"));
            }
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn note_field(&mut self, key: &'static str) {
        if let Some(notes) = &mut self.tape.notes {
            notes.add_field(self.name, key);
        }
    }
}

macro_rules! groups {
    ($($kind:ident::$method:ident($($key:ident)?))*) => {$(
        impl ser::$kind for Group<'_> {
            type Ok = ();
            type Error = ValueError;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Written {
                $(
                    self.note_field($key);
                    self.tape.push_text(Item::Name, $key);
                )?
                self.value(value)
            }

            $(fn skip_field(&mut self, $key: &'static str) -> Written {
                self.note_field($key);
                if let Some(notes) = &mut self.tape.notes {
                    notes.skipped.insert((self.name, $key));
                }
                Ok(())
            })?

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
