//! The probe: a deserializer that steers to one place in a type, notes what is asked for, and stops.

use std::any;
use std::cell::Cell;
use std::hash::BuildHasher;
use std::marker::PhantomData;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;
use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};

use super::{Shape, Step};
use crate::reflect::References;
use crate::reflect::directory::NULL;
use crate::reflect::value::read::{Place, Read, ReadState, Reader};
use crate::reflect::value::{Node, Tape, ValueError};

/// One step of a probe's route.
pub(super) struct Move {
    pub step: Step,
    /// What the type reads first: the earlier elements of a tuple, or the key of a map's value.
    pub before: Vec<Rc<Tape>>,
}

/// What a type has made of the name of a field or a variant.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Meaning {
    #[default]
    Unknown,
    /// A name and its aliases have the same number.
    Derived(u64),
    /// It is the tag or the content of an adjacently tagged enum, which only poses as a struct.
    Tagged,
}

/// What one probe has learned about the end of its route.
#[derive(Default)]
pub(super) struct Findings {
    pub shape: Cell<Option<Shape>>,
    /// That of the name in the last step.
    pub meaning: Cell<Meaning>,
    /// The type that reads the place, if its name tells it from all others.
    pub type_name: Cell<Option<&'static str>>,
    /// The outcome of reading the trial, if the probe got that far.
    pub trial: Cell<Option<Read<()>>>,
    state: ReadState,
}

/// Asks a property's type about one place in it. It never yields a value.
#[derive(Clone, Copy)]
pub struct Probe<'p> {
    pub(super) route: &'p [Rc<Move>],
    /// A value to read at the end of the route, instead of noting the shape.
    pub(super) trial: Option<Node<'p>>,
    pub(super) findings: &'p Findings,
}

/// Unwinds the type's `deserialize`. Nobody reads it.
fn stop<T>() -> Read<T> {
    Err(ValueError::new(""))
}

impl<'p> Probe<'p> {
    pub(crate) fn run<T: DeserializeOwned>(self) {
        _ = self.enter(PhantomData::<T>);
    }

    /// Goes on with `seed`, which reads the place that the probe is at.
    fn enter<S: DeserializeSeed<'p>>(self, seed: S) -> Read<S::Value> {
        if self.route.is_empty() {
            if let Some(trial) = self.trial {
                let outcome = seed.deserialize(self.reader(trial));
                self.findings.trial.set(Some(outcome.map(drop)));
                return stop();
            }
            self.note_type(any::type_name::<S>());
        }
        seed.deserialize(self)
    }

    fn note_type(self, seed: &'static str) {
        // Other seeds may have a state, and all the `deserialize_with` of a struct have one name.
        let is_exact = seed.starts_with("core::marker::PhantomData<") && !seed.contains("::__");
        self.findings.type_name.set(is_exact.then_some(seed));
    }

    fn reader(self, node: Node<'p>) -> Reader<'p> {
        Reader {
            node,
            state: &self.findings.state,
            place: Place::Other,
        }
    }

    /// Notes `shape` if the route ends here. Otherwise returns the access for the next step.
    fn asked(self, shape: Shape) -> Read<Steering<'p>> {
        let Some((next, route)) = self.route.split_first() else {
            self.findings.shape.set(Some(shape));
            return stop();
        };
        Ok(Steering {
            step: next.step,
            before: next.before.iter(),
            rest: Self { route, ..self },
            is_spent: false,
        })
    }

    fn leaf<T>(self, shape: Shape) -> Read<T> {
        self.asked(shape).and_then(|_| stop())
    }

    /// Gives `seed` the name of the field or variant that the probe has stepped into.
    fn name<S: DeserializeSeed<'p>>(self, seed: S, name: &'static str) -> Read<S::Value> {
        let key = seed.deserialize(BorrowedStrDeserializer::<ValueError>::new(name))?;
        let number = FxBuildHasher.hash_one(std::mem::discriminant(&key));
        self.note_meaning(any::type_name::<S::Value>(), number);
        Ok(key)
    }

    fn note_meaning(self, key_type: &str, number: u64) {
        let meaning = match key_type.rsplit("::").next() {
            _ if !self.route.is_empty() => return,
            Some("TagContentOtherField" | "TagOrContentField") => Meaning::Tagged,
            _ if key_type.contains("::__Field") => Meaning::Derived(number),
            _ => Meaning::Unknown,
        };
        self.findings.meaning.set(meaning);
    }
}

macro_rules! leaves {
    ($($method:ident => $shape:expr,)*) => {$(
        fn $method<V: Visitor<'p>>(self, _: V) -> Read<V::Value> {
            self.leaf($shape)
        }
    )*};
}

macro_rules! int {
    ($ty:ident) => {
        Shape::Int {
            min: $ty::MIN as i128,
            max: $ty::MAX as u128,
        }
    };
}

impl<'p> Deserializer<'p> for Probe<'p> {
    type Error = ValueError;

    leaves! {
        deserialize_i8 => int!(i8), deserialize_u8 => int!(u8),
        deserialize_i16 => int!(i16), deserialize_u16 => int!(u16),
        deserialize_i32 => int!(i32), deserialize_u32 => int!(u32),
        deserialize_i64 => int!(i64), deserialize_u64 => int!(u64),
        deserialize_i128 => int!(i128), deserialize_u128 => int!(u128),
        deserialize_f32 => Shape::Float, deserialize_f64 => Shape::Float,
        deserialize_bool => Shape::Bool, deserialize_char => Shape::Char,
        deserialize_string => Shape::String, deserialize_unit => Shape::Unit,
        deserialize_identifier => Shape::Identifier,
        deserialize_any => Shape::Unknown, deserialize_ignored_any => Shape::Unknown,
        deserialize_bytes => Shape::Unknown, deserialize_byte_buf => Shape::Unknown,
    }

    /// A reference is text too. It gives itself away by asking the directory for its target.
    fn deserialize_str<V: Visitor<'p>>(self, visitor: V) -> Read<V::Value> {
        let take_demand = || References::current(|it| it.demand.take()).flatten();
        take_demand();
        _ = visitor.visit_str::<ValueError>(NULL);
        self.leaf(take_demand().map_or(Shape::String, Shape::Reference))
    }

    fn deserialize_unit_struct<V: Visitor<'p>>(self, _: &'static str, _: V) -> Read<V::Value> {
        self.leaf(Shape::Unit)
    }

    fn deserialize_option<V: Visitor<'p>>(self, visitor: V) -> Read<V::Value> {
        self.asked(Shape::Option)?.rest.enter(InSome(visitor))
    }

    fn deserialize_newtype_struct<V: Visitor<'p>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Read<V::Value> {
        self.asked(Shape::Newtype)?.rest.enter(InNewtype(visitor))
    }

    fn deserialize_seq<V: Visitor<'p>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.asked(Shape::List)?)
    }

    fn deserialize_tuple<V: Visitor<'p>>(self, len: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple_struct("", len, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'p>>(
        self,
        name: &'static str,
        len: usize,
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_seq(self.asked(Shape::Tuple { name, len })?)
    }

    fn deserialize_map<V: Visitor<'p>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(self.asked(Shape::Map)?)
    }

    fn deserialize_struct<V: Visitor<'p>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_map(self.asked(Shape::Struct(fields))?)
    }

    fn deserialize_enum<V: Visitor<'p>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(self.asked(Shape::Enum(variants))?)
    }
}

struct InSome<V>(V);

impl<'p, V: Visitor<'p>> DeserializeSeed<'p> for InSome<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'p>>(self, inner: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(inner)
    }
}

struct InNewtype<V>(V);

impl<'p, V: Visitor<'p>> DeserializeSeed<'p> for InNewtype<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'p>>(self, inner: D) -> Result<V::Value, D::Error> {
        self.0.visit_newtype_struct(inner)
    }
}

/// A list, map, struct or enum that holds only what leads to the next place of the route.
struct Steering<'p> {
    step: Step,
    before: std::slice::Iter<'p, Rc<Tape>>,
    rest: Probe<'p>,
    /// The step has been taken. This ends a visitor that goes on after an error.
    is_spent: bool,
}

impl<'p> de::SeqAccess<'p> for Steering<'p> {
    type Error = ValueError;

    fn next_element_seed<S: DeserializeSeed<'p>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        match self.before.next() {
            Some(tape) => seed.deserialize(self.rest.reader(tape.root())).map(Some),
            None if std::mem::replace(&mut self.is_spent, true) => Ok(None),
            None => self.rest.enter(seed).map(Some),
        }
    }
}

impl<'p> de::MapAccess<'p> for Steering<'p> {
    type Error = ValueError;

    fn next_key_seed<S: DeserializeSeed<'p>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        match self.step {
            Step::Field(_) if std::mem::replace(&mut self.is_spent, true) => Ok(None),
            Step::Field(name) => self.rest.name(seed, name).map(Some),
            _ => de::SeqAccess::next_element_seed(self, seed),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'p>>(&mut self, seed: S) -> Read<S::Value> {
        self.is_spent = true;
        self.rest.enter(seed)
    }
}

impl<'p> de::EnumAccess<'p> for Steering<'p> {
    type Error = ValueError;
    type Variant = Probe<'p>;

    fn variant_seed<S: DeserializeSeed<'p>>(self, seed: S) -> Read<(S::Value, Probe<'p>)> {
        let Step::Variant(name) = self.step else {
            return stop();
        };
        Ok((self.rest.name(seed, name)?, self.rest))
    }
}

impl<'p> de::VariantAccess<'p> for Probe<'p> {
    type Error = ValueError;

    fn unit_variant(self) -> Read<()> {
        self.leaf(Shape::Unit)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'p>>(self, seed: S) -> Read<S::Value> {
        self.asked(Shape::Newtype)?.rest.enter(seed)
    }

    fn tuple_variant<V: Visitor<'p>>(self, len: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(len, visitor)
    }

    fn struct_variant<V: Visitor<'p>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
