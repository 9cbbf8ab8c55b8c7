//! Every shape that serde has comes back from a file as it went in.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Debug;

use lifecycle_core::prelude::*;
use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::support::*;

trait Value: Serialize + DeserializeOwned + Clone + Debug + PartialEq + Send + 'static {}
impl<T: Serialize + DeserializeOwned + Clone + Debug + PartialEq + Send + 'static> Value for T {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Unit;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Empty {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Wrap<T>(T);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Field<T> {
    #[serde(alias = "old")]
    value: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flat<T> {
    id: u8,
    #[serde(flatten)]
    rest: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Internal<T> {
    Bare,
    One { value: T },
    Other { size: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "t", content = "c")]
enum Adjacent<T> {
    Bare,
    One(T),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Both {
        id: u8,
        #[serde(alias = "old")]
        value: T,
    },
    Id {
        id: u8,
    },
    List(Vec<T>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Tree {
    None,
    Leaf,
    #[serde(rename = "true")]
    True,
    #[serde(rename = "two words")]
    Spaced,
    NoValues(),
    NoFields {},
    Marks(Unit, Empty, ()),
    Int(i64),
    Single(f32),
    Double(f64),
    Char(char),
    #[serde(rename = "kebab-case")]
    Text(String),
    Maybe(Option<Option<Box<Tree>>>),
    #[serde(rename = "a:pair")]
    Pair(Box<Tree>, Box<Tree>),
    #[serde(rename = "")]
    Lone((Box<Tree>,)),
    Wrapped(Wrap<Box<Tree>>),
    List(Vec<Tree>),
    Map(BTreeMap<String, Tree>),
    Keyed(BTreeMap<(i8, bool), Tree>),
    Odd {
        #[serde(rename = "$odd key")]
        odd: Box<Tree>,
        r#type: u8,
    },
    Flat(Box<Flat<Field<Tree>>>),
    Internal(Box<Internal<Tree>>),
    Adjacent(Box<Adjacent<Tree>>),
    Untagged(Box<Untagged<Tree>>),
}

fn trees() -> impl Strategy<Value = Tree> {
    let plain = vec![
        Tree::None,
        Tree::Leaf,
        Tree::True,
        Tree::Spaced,
        Tree::NoValues(),
        Tree::NoFields {},
        Tree::Marks(Unit, Empty {}, ()),
        Tree::Maybe(None),
        Tree::Maybe(Some(None)),
        Tree::Internal(Internal::Bare.into()),
        Tree::Adjacent(Adjacent::Bare.into()),
    ];
    let leaf = prop_oneof![
        5 => proptest::sample::select(plain),
        1 => any::<i64>().prop_map(Tree::Int),
        1 => any::<f32>().prop_map(Tree::Single),
        1 => any::<f64>().prop_map(Tree::Double),
        1 => any::<char>().prop_map(Tree::Char),
        1 => any::<Vec<char>>().prop_map(|it| Tree::Text(it.into_iter().collect())),
    ];
    leaf.prop_recursive(4, 24, 2, |tree| {
        (0..12, tree.clone(), tree, ".{0,3}").prop_map(|(kind, a, b, key)| match kind {
            0 => Tree::Maybe(Some(Some(a.into()))),
            1 => Tree::Pair(a.into(), b.into()),
            2 => Tree::Lone((a.into(),)),
            3 => Tree::Wrapped(Wrap(a.into())),
            4 => Tree::List(vec![a, b]),
            5 => Tree::Map([(key, a), ("None".into(), b)].into()),
            6 => Tree::Keyed([((-1, true), a), ((1, false), b)].into()),
            7 => Tree::Odd {
                odd: a.into(),
                r#type: 1,
            },
            8 => Tree::Flat(
                Flat {
                    id: 1,
                    rest: Field { value: a },
                }
                .into(),
            ),
            9 => Tree::Internal(Internal::One { value: a }.into()),
            10 => Tree::Adjacent(Adjacent::One(a).into()),
            _ => Tree::Untagged(Untagged::Both { id: 1, value: a }.into()),
        })
    })
}

type Numbers = (u128, i128, u64, i64, f32, f64);
type Options = (
    Option<Option<Option<u8>>>,
    Option<()>,
    Option<Wrap<Option<u8>>>,
);
type Links = (
    HashMap<ActorId, Vec<Option<ActorId>>>,
    HashSet<ActorId>,
    Flat<HashMap<ActorId, Internal<ActorId>>>,
);

#[derive(Actor, Default)]
struct Shapes {
    #[property]
    tree: Option<Tree>,
    #[property]
    numbers: Vec<Numbers>,
    #[property]
    options: Vec<Options>,
    #[property]
    links: Option<Links>,
    #[property]
    flat: Option<Flat<Field<Tree>>>,
    #[property]
    internal: Vec<Internal<u8>>,
    #[property]
    untagged: Vec<Untagged<u8>>,
}
impl ActorHooks for Shapes {}

#[track_caller]
fn comes_back<T: Value>(field: fn(&mut Shapes) -> &mut T, value: T) {
    let mut world = World::new();
    let shapes = world.spawn(Shapes::builder().named("it"));
    *field(world.get_mut(shapes).unwrap()) = value.clone();
    let mut world = reload(&world);
    let shapes = handle::<Shapes>(&world, "it");
    assert_eq!(*field(world.get_mut(shapes).unwrap()), value);
}

fn with(properties: &str) -> String {
    level(&format!(
        "(name: \"it\", class: \"Shapes\", properties: {{\n{properties}}})"
    ))
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_nesting_of_shapes_comes_back(tree in trees()) {
        comes_back(|it| &mut it.tree, Some(tree));
    }

    #[test]
    fn any_numbers_come_back(numbers: Numbers) {
        comes_back(|it| &mut it.numbers, vec![numbers]);
    }

    #[test]
    fn any_name_comes_back(name in "[^#\\p{Cc}]\\P{Cc}{0,8}") {
        let mut world = World::new();
        let turret = world.spawn(Turret::builder().named(&name));
        world.get_mut(turret).unwrap().target = turret;
        let world = reload(&world);
        assert_eq!(named::<Turret>(&world, &name).target, handle(&world, &name));
    }

    #[test]
    fn any_life_span_is_saved_alike_twice(seconds in prop_oneof![0.0..20_f32, 0.0..1e5_f32], played in 0.0..1_f32) {
        let mut world = load(&level(&format!("(class: \"Turret\", life_span: {seconds:?})")));
        world.begin_play();
        world.tick(played);
        reload(&world);
    }
}

#[test]
fn extreme_numbers_come_back() {
    comes_back(
        |it| &mut it.numbers,
        vec![
            (u128::MAX, i128::MIN, u64::MAX, i64::MIN, f32::MAX, f64::MIN),
            (
                0,
                i128::MAX,
                0,
                i64::MAX,
                f32::from_bits(1),
                f64::from_bits(1),
            ),
            (
                1 << 64,
                -1 << 64,
                1 << 63,
                -1,
                f32::INFINITY,
                f64::NEG_INFINITY,
            ),
            // Read as an `f64` and rounded again, this `f32` becomes its neighbour.
            (0, 0, 0, 0, 7.038531e-26, 0.1 + 0.2),
        ],
    );
    let world = reload(&load(&with(r#""numbers": [(0, 0, 0, 0, NaN, -0.0)]"#)));
    let (.., nan, zero) = named::<Shapes>(&world, "it").numbers[0];
    assert!(nan.is_nan() && zero.is_sign_negative());
}

#[test]
fn nested_options_come_back() {
    comes_back(
        |it| &mut it.options,
        vec![
            (None, None, None),
            (Some(None), Some(()), Some(Wrap(None))),
            (Some(Some(None)), None, Some(Wrap(Some(1)))),
            (Some(Some(Some(1))), None, None),
        ],
    );
}

#[test]
fn handles_come_back_as_keys_and_at_any_depth() {
    fn links(world: &World) -> Links {
        let ids: Vec<_> = (0..20)
            .map(|n| world.find(&format!("t{n}")).unwrap())
            .collect();
        let pairs = || ids.iter().copied().zip(ids.iter().copied().rev());
        let rest = pairs()
            .map(|(a, value)| (a, Internal::One { value }))
            .collect();
        (
            pairs().map(|(a, b)| (a, vec![Some(b), None])).collect(),
            ids.iter().copied().collect(),
            Flat { id: 1, rest },
        )
    }
    let mut world = World::new();
    let shapes = world.spawn(Shapes::builder().named("it"));
    for n in 0..20 {
        world.spawn(Turret::builder().named(format!("t{n}")));
    }
    world.get_mut(shapes).unwrap().links = Some(links(&world));
    let world = reload(&world);
    assert_eq!(named::<Shapes>(&world, "it").links, Some(links(&world)));
}

#[test]
fn buffered_types_take_the_same_spellings_as_others() {
    let world = load(&with(
        r#""flat": (id: 1, old: None), "internal": [(size: 5.0, type: Other)], "untagged": [(id: 1, old: 2)]"#,
    ));
    let shapes = named::<Shapes>(&world, "it");
    assert_eq!(shapes.flat.as_ref().unwrap().rest.value, Tree::None);
    assert_eq!(shapes.internal, [Internal::Other { size: 5 }]);
    assert_eq!(shapes.untagged, [Untagged::Both { id: 1, value: 2 }]);
}

#[test]
fn keys_that_serde_would_drop_are_errors() {
    let text = with(
        r#""flat": (id: 1, value: Leaf, valeu: Leaf),
"internal": [(type: "One", value: 1), (type: "Other", size: 1, value: 2)],
"untagged": [(id: 1, extra: 2)],
"tree": Odd("$odd key": Leaf, typ: 1)"#,
    );
    assert_eq!(
        problems(&text),
        [
            "3:30: actor `it`, property `flat`: unknown key `valeu`; did you mean `value`?",
            "4:64: actor `it`, property `internal`: unknown key `value`; expected `type`, `size`",
            "5:22: actor `it`, property `untagged`: unknown key `extra`; expected `id`",
            "6:31: actor `it`, property `tree`: unknown key `typ`; did you mean `type`?",
        ]
    );
}

#[test]
fn the_deepest_value_that_saves_also_loads() {
    let nested = |depth| {
        (0..depth).fold(Tree::Leaf, |tree, _| {
            Tree::Pair(tree.into(), Tree::Leaf.into())
        })
    };
    comes_back(|it| &mut it.tree, Some(nested(59)));
    let mut world = World::new();
    world.spawn(
        Shapes::builder()
            .named("it")
            .with(|it| it.tree = Some(nested(60))),
    );
    assert_eq!(
        world
            .save_level(world.persistent_level())
            .unwrap_err()
            .to_string(),
        "`tree` of `it` cannot be saved: the value is nested deeper than the limit of 120; use a `Vec`, or `Gc` objects"
    );
}
