//! A type may write other keys and shapes than it reads. A misspelt key is an error all the same.

use std::collections::BTreeMap;

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::round_trip::*;
use crate::support::*;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Cached {
    size: u8,
    #[serde(default)]
    weight: u8,
    #[serde(skip_deserializing)]
    area: BTreeMap<String, u8>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    note: Option<u8>,
}

fn plain(size: u8) -> Cached {
    Cached {
        size,
        ..Cached::default()
    }
}

fn filled(size: u8) -> Cached {
    Cached {
        area: [("floor".into(), 4)].into(),
        note: Some(1),
        ..plain(size)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Vec<u8>>")]
struct Rows(Vec<Vec<u8>>);

impl From<Vec<Vec<u8>>> for Rows {
    fn from(rows: Vec<Vec<u8>>) -> Self {
        Self(rows)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Holder {
    Cached(Flat<Cached>),
    Nothing,
}

#[derive(Actor, Default)]
struct Attributes {
    #[property]
    cached: Cached,
    #[property]
    inside: Option<Tagged<Cached>>,
    #[property]
    flattened: Flat<Cached>,
    #[property]
    by_actor: BTreeMap<ActorId, Holder>,
    #[property]
    rows: Vec<Rows>,
    #[property]
    count: u8,
}
impl ActorHooks for Attributes {}

#[test]
fn a_field_that_is_only_written_is_saved_copied_and_undone() {
    field!(Attributes.cached).turns(&filled(2), &plain(2));
    field!(Attributes.cached).keeps_in_history(&[plain(1), plain(2)]);
    field!(Attributes.inside).turns(&tagged(filled(2)), &tagged(plain(2)));
    let without_note = Cached {
        note: None,
        ..filled(2)
    };
    field!(Attributes.flattened).turns(&flat(without_note), &flat(plain(2)));
}

#[test]
fn a_field_that_is_only_written_is_saved_under_a_handle() {
    let mut world = field!(Attributes.count).world_with(&0);
    let first = world.find("it").unwrap();
    let second = world.spawn(Turret::builder().named("other")).into();
    let map = [
        (
            first,
            Holder::Cached(flat(Cached {
                note: None,
                ..filled(2)
            })),
        ),
        (second, Holder::Nothing),
    ];
    field!(Attributes.by_actor).set(&mut world, &map.into());
    let world = load(&save(&world));
    assert_eq!(
        world.property(world.find("it"), "by_actor").unwrap(),
        r#"{"it": Cached({"area": {}, "id": 1, "size": 2, "weight": 0}), "other": Nothing}"#
    );
}

#[test]
fn a_misspelt_key_beside_one_that_is_only_written_is_an_error() {
    let cached = field!(Attributes.cached);
    let inside = |text| format!("(type: One, value: {text})");
    assert_eq!(
        [
            cached.refusal("(area: {}, size: 1, wieght: 2)"),
            cached.refusal("(area: {}, sise: 1)"),
            cached.refusal("(area: {}, size: 1, colour: 2)"),
            cached.refusal("(area: {}, size: true)"),
            field!(Attributes.inside).refusal(&inside("(area: {\"a\": 1}, size: 1, wieght: 2)")),
            field!(Attributes.flattened).refusal("(id: 1, area: {}, size: 1, wieght: 2)"),
        ],
        [
            "unknown key `wieght`; did you mean `weight`?",
            "unknown key `sise`; did you mean `size`?",
            "unknown key `colour`; expected `size`, `weight`",
            "expected a whole number, found `true`",
            "unknown key `wieght`; did you mean `weight`?",
            "unknown key `wieght`; did you mean `weight`?",
        ]
    );
}

#[test]
fn a_newtype_that_is_read_as_its_inner_value_comes_back() {
    let rows = field!(Attributes.rows);
    rows.keeps(vec![Rows(vec![])]);
    rows.keeps(vec![Rows(vec![vec![]]), Rows(vec![vec![1], vec![2, 3]])]);
    assert_eq!(
        field!(Attributes.count).refusal("(5)"),
        "expected a whole number, found `(5)`"
    );
}
