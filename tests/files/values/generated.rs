//! Whatever comes back from JSON also comes back from a save, a copy and the editor's history, and
//! loads from what `ron` prints. `Shape` nests types with each serde attribute in each other.

use std::collections::BTreeMap;
use std::ops::Range;

use fastrand::Rng;
use indexmap::{IndexMap, IndexSet};
use lifecycle_core::prelude::*;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::round_trip::*;

type Inner = Box<Shape>;

macro_rules! types {
    ($($item:item)*) => {$(#[derive(Clone, Debug, Serialize, Deserialize)] $item)*};
}

types! {
    struct Marker;
    struct Blank {}
    struct Wrap(Inner);
    struct Couple(Inner, #[serde(skip)] (), u8);
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Key(String);
    #[serde(transparent)]
    struct Clear { inner: Inner }
    #[expect(dead_code, reason = "only `Debug` reads the skipped fields")]
    struct Skips {
        #[serde(skip_deserializing)]
        written: u8,
        #[serde(skip_serializing, default)]
        read: u8,
        #[serde(skip)]
        neither: (),
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        some: Vec<Shape>,
    }
    #[serde(rename_all(serialize = "UPPERCASE", deserialize = "kebab-case"), deny_unknown_fields)]
    struct Renamed {
        #[serde(alias = "LONG_NAME")]
        long_name: Inner,
        #[serde(rename = "as.text", with = "as_text")]
        number: i128,
    }
    #[serde(tag = "kind")]
    struct Stamped { stamp: Inner }
    #[serde(try_from = "String")]
    struct Word(String);
    #[serde(from = "Vec<Shape>")]
    struct Row(Vec<Shape>);
    #[serde(from = "(u8, Inner)", into = "(u8, Inner)")]
    struct Converted { rank: u8, inner: Inner }
    #[serde(tag = "type", rename_all = "snake_case")]
    enum Internal {
        NoFields,
        Fields { first: Inner, #[serde(skip_deserializing)] last: u8 },
        Struct(Skips),
        Variant(External),
        #[serde(other)]
        Unknown,
    }
    #[serde(tag = "t", content = "c")]
    enum Adjacent { Zero, Single(Inner), Double(Inner, f32), Named { inner: Inner } }
    #[serde(untagged)]
    enum Untagged { Whole(i64), Real(f64), Word(Word), Keyed { only: Inner }, Many(Vec<Shape>), Null }
    enum External {
        Plain,
        Holds(Inner),
        Two(Bag, Inner),
        Optional { #[serde(skip_serializing_if = "Option::is_none")] maybe: Option<Inner> },
    }
    #[derive(Default)]
    enum Shape {
        #[default]
        Leaf,
        None,
        Some(u8),
        नमस्ते,
        Marker(Marker),
        Empty(Blank, ()),
        Integers(i8, u64, i64),
        Floats(f32, f64),
        Text(char, String),
        Range(Range<i16>),
        Word(Word),
        Sets(Bag, IndexSet<u8>),
        Json(serde_json::Value),
        Maybe(Option<Inner>),
        Wrap(Wrap),
        Couple(Couple),
        Clear(Clear),
        Skips(Skips),
        Renamed(Renamed),
        Stamped(Stamped),
        Row(Row),
        Converted(Converted),
        Internal(Internal),
        Adjacent(Adjacent),
        Untagged(Untagged),
        External(External),
        Numbered(BTreeMap<i8, Shape>),
        Ordered(IndexMap<String, Shape>),
        Hashed(Hashed<Shape>),
        FlatStruct(Flat<Skips>),
        FlatOption(Flat<Option<Stamped>>),
        FlatOrdered(Flat<IndexMap<String, Shape>>),
        FlatHashed(Flat<Hashed<Shape>>),
        FlatKeys(Flat<BTreeMap<Key, Shape>>),
        FlatExternal(Flat<External>),
        FlatInternal(Flat<Internal>),
        FlatAdjacent(Flat<Adjacent>),
    }
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(number: &i128, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i128, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

impl TryFrom<String> for Word {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.is_empty() {
            Err("it is empty")
        } else {
            Ok(Self(text))
        }
    }
}

impl From<Vec<Shape>> for Row {
    fn from(shapes: Vec<Shape>) -> Self {
        Self(shapes)
    }
}

impl From<(u8, Inner)> for Converted {
    fn from((rank, inner): (u8, Inner)) -> Self {
        Self { rank, inner }
    }
}

impl From<Converted> for (u8, Inner) {
    fn from(it: Converted) -> Self {
        (it.rank, it.inner)
    }
}

struct Dice {
    rng: Rng,
    /// How many more levels of shapes may nest.
    depth: u8,
}

impl Dice {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn text(&mut self) -> String {
        let parts = ["a", "z", "None", "\"#", "\\", "\n", "é", "\u{0}", "'", "//"];
        (0..self.rng.u8(1..3)).map(|_| self.pick(&parts)).collect()
    }

    fn single(&mut self) -> f32 {
        let any = f32::from_bits(self.rng.u32(..));
        self.pick(&[any, any, 5.0, -0.0, 1e-45, 7.038531e-26])
    }

    fn double(&mut self) -> f64 {
        let any = f64::from_bits(self.rng.u64(..));
        self.pick(&[any, any, 5.0, -0.0, 5e-324, 1e300])
    }

    fn inner(&mut self) -> Inner {
        self.depth -= 1;
        let shape = self.shape();
        self.depth += 1;
        shape.into()
    }

    fn few<T, C: FromIterator<T>>(&mut self, one: impl Fn(&mut Self) -> T) -> C {
        (0..self.rng.u8(..3)).map(|_| one(self)).collect()
    }

    fn list(&mut self) -> Vec<Shape> {
        self.few(|it| *it.inner())
    }

    fn map<M: FromIterator<(String, Shape)>>(&mut self) -> M {
        self.few(|it| (it.text(), *it.inner()))
    }

    fn bag(&mut self) -> Bag {
        Bag(self.few(|it| it.rng.u8(..)))
    }

    fn skips(&mut self) -> Skips {
        Skips {
            written: 0,
            read: 0,
            neither: (),
            some: self.list(),
        }
    }

    fn external(&mut self) -> External {
        match self.rng.u8(..4) {
            0 => External::Plain,
            1 => External::Holds(self.inner()),
            2 => External::Two(self.bag(), self.inner()),
            _ => External::Optional {
                maybe: self.rng.bool().then(|| self.inner()),
            },
        }
    }

    fn internal(&mut self) -> Internal {
        match self.rng.u8(..5) {
            0 => Internal::NoFields,
            1 => Internal::Fields {
                first: self.inner(),
                last: 0,
            },
            2 => Internal::Struct(self.skips()),
            3 => Internal::Variant(self.external()),
            _ => Internal::Unknown,
        }
    }

    fn adjacent(&mut self) -> Adjacent {
        match self.rng.u8(..4) {
            0 => Adjacent::Zero,
            1 => Adjacent::Single(self.inner()),
            2 => Adjacent::Double(self.inner(), self.single()),
            _ => Adjacent::Named {
                inner: self.inner(),
            },
        }
    }

    fn untagged(&mut self) -> Untagged {
        match self.rng.u8(..6) {
            0 => Untagged::Whole(self.rng.i64(..)),
            1 => Untagged::Real(self.double()),
            2 => Untagged::Word(Word(self.text())),
            3 => Untagged::Keyed { only: self.inner() },
            4 => Untagged::Many(self.list()),
            _ => Untagged::Null,
        }
    }

    fn leaf(&mut self) -> Shape {
        match self.rng.u8(..13) {
            0 => Shape::Leaf,
            1 => Shape::None,
            2 => Shape::Some(self.rng.u8(..)),
            3 => Shape::नमस्ते,
            4 => Shape::Marker(Marker),
            5 => Shape::Empty(Blank {}, ()),
            6 => Shape::Integers(self.rng.i8(..), self.rng.u64(..), self.rng.i64(..)),
            7 => Shape::Floats(self.single(), self.double()),
            8 => Shape::Text(self.pick(&['a', '\'', '\n', '洞']), self.text()),
            9 => Shape::Range(self.rng.i16(..)..self.rng.i16(..)),
            10 => Shape::Word(Word(self.text())),
            11 => Shape::Sets(self.bag(), self.few(|it| it.rng.u8(..))),
            _ => Shape::Json(json!({self.text(): [null, self.double()], self.text(): {}})),
        }
    }

    fn shape(&mut self) -> Shape {
        if self.depth == 0 {
            return self.leaf();
        }
        match self.rng.u8(..27) {
            0 => Shape::Maybe(self.rng.bool().then(|| self.inner())),
            1 => Shape::Wrap(Wrap(self.inner())),
            2 => Shape::Couple(Couple(self.inner(), (), 1)),
            3 => Shape::Clear(Clear {
                inner: self.inner(),
            }),
            4 => Shape::Skips(self.skips()),
            5 => Shape::Renamed(Renamed {
                long_name: self.inner(),
                number: self.rng.i128(..),
            }),
            6 => Shape::Stamped(Stamped {
                stamp: self.inner(),
            }),
            7 => Shape::Row(Row(self.list())),
            8 => Shape::Converted((1, self.inner()).into()),
            9 => Shape::Internal(self.internal()),
            10 => Shape::Adjacent(self.adjacent()),
            11 => Shape::Untagged(self.untagged()),
            12 => Shape::External(self.external()),
            13 => Shape::Numbered(self.few(|it| (it.rng.i8(..), *it.inner()))),
            14 => Shape::Ordered(self.map()),
            15 => Shape::Hashed(Hashed(self.map())),
            16 => Shape::FlatStruct(flat(self.skips())),
            17 => Shape::FlatOption(flat(self.rng.bool().then(|| Stamped {
                stamp: self.inner(),
            }))),
            18 => Shape::FlatOrdered(flat(self.map())),
            19 => Shape::FlatHashed(flat(Hashed(self.map()))),
            20 => Shape::FlatKeys(flat(self.few(|it| (Key(it.text()), *it.inner())))),
            21 => Shape::FlatExternal(flat(self.external())),
            22 => Shape::FlatInternal(flat(self.internal())),
            23 => Shape::FlatAdjacent(flat(self.adjacent())),
            _ => self.leaf(),
        }
    }
}

/// The first `count` shapes that come back from JSON, each with its seed.
fn shapes(count: usize, depth: u8) -> impl Iterator<Item = (u64, Shape)> {
    let shape = move |seed| {
        Dice {
            rng: Rng::with_seed(seed),
            depth,
        }
        .shape()
    };
    let comes_back = |(_, shape): &(u64, Shape)| {
        let again = serde_json::to_string(shape).and_then(|it| serde_json::from_str::<Shape>(&it));
        again.is_ok_and(|again| format!("{again:?}") == format!("{shape:?}"))
    };
    (0..)
        .map(move |seed| (seed, shape(seed)))
        .filter(comes_back)
        .take(count)
}

#[derive(Actor, Default)]
struct Generated {
    #[property]
    shape: Shape,
}
impl ActorHooks for Generated {}

#[test]
fn what_json_keeps_a_save_and_a_copy_keep() {
    for (_, shape) in shapes(400, 3) {
        field!(Generated.shape).keeps(shape);
    }
}

#[test]
fn what_json_keeps_undo_and_redo_keep() {
    let shapes = Vec::from_iter(shapes(200, 3).map(|(_, shape)| shape));
    for shapes in shapes.chunks(50) {
        field!(Generated.shape).keeps_in_history(shapes);
    }
}

#[test]
fn what_json_keeps_loads_from_what_ron_prints() {
    for (seed, shape) in shapes(600, 2) {
        let mut rng = Rng::with_seed(!seed);
        let config = PrettyConfig::new()
            .struct_names(rng.bool())
            .escape_strings(rng.bool())
            .number_suffixes(rng.bool())
            .compact_ranges(rng.bool())
            .compact_arrays(rng.bool())
            .compact_maps(rng.bool())
            .compact_structs(rng.bool())
            .enumerate_arrays(rng.bool())
            .separate_tuple_members(rng.bool())
            .depth_limit(rng.usize(..6));
        // Given as defaults, extensions print no `#![enable(..)]`, which only a whole file may have.
        let extensions = Extensions::from_bits_truncate(rng.usize(..) & rng.usize(..));
        let options = ron::Options::default().with_default_extension(extensions);
        let text = options.to_string_pretty(&shape, config).unwrap();
        field!(Generated.shape).reads(&text, shape);
    }
}
