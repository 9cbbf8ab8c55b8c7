//! A map or set that has an order keeps it. One that has none is sorted.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};
use lifecycle_core::prelude::*;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

use super::round_trip::*;
use crate::support::*;

/// Writes a map entry by entry, and so hides its type.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
struct ByHand<M>(M);

impl<M> Serialize for ByHand<M>
where
    for<'m> &'m M: IntoIterator<Item = (&'m String, &'m u8)>,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (key, value) in &self.0 {
            map.serialize_entry(key, value)?;
        }
        map.end()
    }
}

/// Writes a map as a list of its keys and a list of its values.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "(Vec<String>, Vec<u8>)")]
struct Columns(Hashed<u8>);

impl From<(Vec<String>, Vec<u8>)> for Columns {
    fn from((keys, values): (Vec<String>, Vec<u8>)) -> Self {
        Self(Hashed(keys.into_iter().zip(values).collect()))
    }
}

impl Serialize for Columns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct List<I>(I);
        impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.clone())
            }
        }
        let map = &self.0.0;
        (List(map.keys()), List(map.iter().map(|entry| *entry.1))).serialize(serializer)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Mixed {
    Both {
        set: Bag,
        list: Vec<u8>,
        hashed: Hashed<u8>,
        ordered: IndexMap<String, u8>,
    },
}

#[derive(Actor, Default)]
struct Orders {
    #[property]
    ordered: Flat<IndexMap<String, u8>>,
    #[property]
    set: IndexSet<u8>,
    #[property]
    json: serde_json::Value,
    #[property]
    ordered_by_hand: ByHand<IndexMap<String, u8>>,
    #[property]
    hashed: Flat<Hashed<u8>>,
    #[property]
    hashed_by_hand: ByHand<HashMap<String, u8>>,
    #[property]
    columns: Columns,
    #[property]
    mixed: Option<Flat<Mixed>>,
    #[property]
    hashed_actors: Flat<HashMap<ActorId, u8>>,
    #[property]
    ordered_actors: Flat<IndexMap<ActorId, u8>>,
}
impl ActorHooks for Orders {}

fn map<M: FromIterator<(String, u8)>>(keys: &str) -> M {
    keys.chars().map(|key| (key.into(), 0)).collect()
}

#[test]
fn an_ordered_collection_keeps_its_order() {
    fn check<T: Value>(field: Field<Orders, T>, values: [T; 2]) {
        field.keeps_in_history(&values);
        values.into_iter().for_each(|value| field.keeps(value));
    }
    check(field!(Orders.ordered), [flat(map("za")), flat(map("az"))]);
    check(field!(Orders.set), [[2, 1].into(), [1, 2].into()]);
    check(
        field!(Orders.ordered_by_hand),
        [ByHand(map("zam")), ByHand(map("amz"))],
    );
    check(
        field!(Orders.json),
        [
            json!({"z": {"b": 1, "a": [2, 1]}, "a": null}),
            json!({"a": null, "z": 1}),
        ],
    );
}

#[test]
fn an_unordered_collection_is_always_written_sorted() {
    for _ in 0..40 {
        let mixed = Mixed::Both {
            set: Bag(HashSet::from([2, 1])),
            list: vec![2, 1],
            hashed: Hashed(map("za")),
            ordered: map("za"),
        };
        assert_eq!(
            [
                field!(Orders.hashed).written(&flat(Hashed(map("za")))),
                field!(Orders.hashed_by_hand).written(&ByHand(map("za"))),
                field!(Orders.mixed).written(&Some(flat(mixed))),
            ],
            [
                r#"{"a": 0, "id": 1, "z": 0}"#,
                r#"{"a": 0, "z": 0}"#,
                r#"{"Both": (set: [1, 2], list: [2, 1], hashed: {"a": 0, "z": 0}, ordered: {"z": 0, "a": 0}), "id": 1}"#,
            ]
        );
    }
}

#[test]
fn lists_that_are_made_from_one_map_stay_in_step() {
    let field = field!(Orders.columns);
    let columns = Columns::from((vec!["a".into(), "b".into()], vec![2, 1]));
    let mut world = load(&save(&field.world_with(&columns)));
    assert_eq!(field.in_world(&mut world), r#"Columns({"a": 2, "b": 1})"#);
}

#[test]
fn a_flattened_map_of_handles_is_sorted_only_if_it_has_no_order() {
    for _ in 0..20 {
        let mut world = field!(Orders.set).world_with(&IndexSet::new());
        let entries = ["z", "a"].map(|name| (world.spawn(Turret::builder().named(name)).into(), 0));
        field!(Orders.hashed_actors).set(&mut world, &flat(entries.into()));
        field!(Orders.ordered_actors).set(&mut world, &flat(entries.into()));
        let world = reload(&world);
        assert_eq!(
            ["hashed_actors", "ordered_actors"]
                .map(|it| world.property(world.find("it"), it).unwrap()),
            [
                r#"{"a": 0, "id": 1, "z": 0}"#,
                r#"{"id": 1, "z": 0, "a": 0}"#
            ]
        );
    }
}
