//! A class with every kind of type, and a client that edits it as the page's forms do.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::net::Ipv4Addr;
use std::num::NonZeroU8;
use std::time::Duration;

use lifecycle_core::glam::IVec2;
use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::client::{Client, Served};

#[derive(Serialize, Deserialize, Default, PartialEq, Eq, Hash)]
pub struct Metres(i32);

#[derive(Serialize, Deserialize, Default)]
pub struct Marker;

#[derive(Serialize, Deserialize, Default)]
pub enum Spell {
    #[default]
    None,
    #[serde(alias = "Blaze")]
    Fire(f32),
    Chain(NonZeroU8, Handle<Perch>),
    Summon {
        what: ClassRef,
        #[serde(default = "three")]
        count: u8,
    },
    #[serde(rename = "two words")]
    Odd {},
}

fn three() -> u8 {
    3
}

#[derive(Serialize, Deserialize)]
pub enum Sum {
    Add(Box<Sum>, Box<Sum>),
    Number(i8),
}

#[derive(Serialize, Deserialize, Default)]
pub struct Branch {
    #[serde(alias = "a_leaf")]
    leaf: bool,
    twigs: Vec<Branch>,
}

#[derive(Serialize, Deserialize, Default)]
pub struct Sparse {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum Internal {
    Circle { radius: f32 },
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "t", content = "c")]
pub enum Adjacent {
    Level(u8),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Untagged {
    Count(u8),
    Word(String),
}

#[derive(Serialize, Deserialize, Default)]
pub struct Flat {
    size: u8,
    #[serde(flatten)]
    branch: Branch,
}

#[derive(Actor, Default)]
pub struct Perch;
impl ActorHooks for Perch {}

#[derive(Object, Default)]
pub struct Seed {
    #[property]
    grams: u16,
}
impl ObjectHooks for Seed {}

#[derive(Actor)]
pub struct Aviary {
    #[property]
    flag: bool,
    #[property]
    #[init(u128::MAX)]
    huge: u128,
    #[property]
    #[init(i64::MIN)]
    low: i64,
    #[property]
    #[init(NonZeroU8::MIN)]
    non_zero: NonZeroU8,
    #[property]
    #[init(f32::NAN)]
    ratio: f32,
    #[property]
    #[init("say \"hi\"".into())]
    words: String,
    #[property]
    #[init('é')]
    letter: char,
    #[property]
    aim: Vec3,
    #[property]
    cell: IVec2,
    #[property]
    turn: Quat,
    #[property]
    depth: Metres,
    #[property]
    marker: Marker,
    #[property]
    wait: Vec<Duration>,
    #[property]
    maybe: Option<Option<NonZeroU8>>,
    #[property]
    spell: Spell,
    #[property]
    spare: Option<Spell>,
    #[property]
    #[init(Sum::Number(1))]
    sum: Sum,
    #[property]
    tree: Branch,
    #[property]
    sparse: Sparse,
    #[property]
    pairs: Vec<(NonZeroU8, Quat, String)>,
    #[property]
    triple: [u8; 3],
    #[property]
    lone: (u8,),
    #[property]
    set: HashSet<Metres>,
    #[property]
    sorted: BTreeSet<String>,
    #[property]
    prices: HashMap<String, Vec<u8>>,
    #[property]
    by_cell: BTreeMap<(u8, bool), Spell>,
    #[property]
    perch: Handle<Perch>,
    #[property]
    flock: Vec<ActorId>,
    #[property]
    seeds: Vec<Option<Gc<Seed>>>,
    #[property]
    kind: ClassRef,
    #[property]
    far: SoftHandle<Perch>,
    #[property]
    #[init((Ipv4Addr::LOCALHOST, 80))]
    address: (Ipv4Addr, u16),
    #[property]
    internal: Vec<Internal>,
    #[property]
    adjacent: Vec<Adjacent>,
    #[property]
    untagged: Vec<Untagged>,
    #[property]
    flat: Vec<Flat>,
}
impl ActorHooks for Aviary {}

/// One target of one world, as a page has it selected.
pub struct Selected {
    pub served: Served,
    pub client: Client,
    pub world: u64,
    pub target: Value,
}

impl Selected {
    /// `level` is all that the map has behind its format. The actor `it` is selected.
    pub fn start(args: &[&str], level: &str, files: &[(&str, &str)]) -> Self {
        let map = format!("Level(format: 2, {level})");
        let files = [files, &[("map.ron", &map)]].concat();
        let mut served = Served::start(&[args, &["--map", "map"]].concat(), &files);
        let client = served.client();
        let mut selected = Self {
            served,
            client,
            world: 0,
            target: Value::Null,
        };
        selected.select("it");
        selected
    }

    pub fn call(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        self.served.call(&mut self.client, method, params)
    }

    pub fn id_of(&mut self, name: &str) -> Value {
        self.served.id_of(&mut self.client, self.world, name)
    }

    pub fn select(&mut self, name: &str) {
        self.target = json!({ "actor": self.id_of(name) });
    }

    pub fn details(&mut self) -> Value {
        let params = json!({ "world": self.world, "targets": [self.target] });
        self.call("inspect", params).unwrap()[0].take()
    }

    pub fn properties(&mut self) -> Vec<Value> {
        let details = self.details();
        let parts = details["parts"].as_array().unwrap().iter();
        Vec::from_iter(parts.flat_map(|it| it["properties"].as_array().unwrap().clone()))
    }

    #[track_caller]
    pub fn value(&mut self, path: &str) -> Value {
        let found = self.properties().into_iter().find(|it| it["path"] == path);
        found.unwrap()["value"].take()
    }

    /// The error is its message.
    pub fn set(&mut self, path: &str, at: &[usize], text: &str) -> Result<(), String> {
        self.edit(json!({ "op": "set", "path": path, "at": at, "text": text }))
    }

    pub fn splice(
        &mut self,
        path: &str,
        at: &[usize],
        (index, remove): (usize, usize),
        insert: &[&str],
    ) -> Result<(), String> {
        self.edit(json!({
            "op": "splice", "path": path, "at": at, "index": index, "remove": remove, "insert": insert,
        }))
    }

    fn edit(&mut self, mut edit: Value) -> Result<(), String> {
        edit["target"] = self.target.clone();
        let params = json!({ "world": self.world, "label": "edit", "edits": [edit] });
        let outcome = self.call("edit", params).map(drop);
        outcome.map_err(|error| error["message"].as_str().unwrap().to_owned())
    }

    /// A property of the actor `it` in the main world, as the console gives it.
    pub fn text(&self, path: &str) -> String {
        let world = self.served.engine.world();
        world.property(world.find("it").unwrap(), path).unwrap()
    }
}

pub const AVIARY: &str = r#"
    objects: {"millet": (class: "Seed")},
    actors: [
        (name: "it", class: "Aviary"),
        (name: "bough", class: "Perch"),
        (name: "keeps_millet_alive", class: "Aviary", properties: {"seeds": ["millet"]}),
    ]"#;

/// The children of a value, in the order in which `at` counts them.
pub fn children(value: &Value) -> Vec<&Value> {
    let each = |key: &str| value[key].as_array().into_iter().flatten();
    match value["kind"].as_str().unwrap() {
        "opaque" => Vec::new(),
        "option" => Vec::from_iter(value.get("some")),
        "map" => Vec::from_iter(each("entries").flat_map(|it| [&it[0], &it[1]])),
        "list" | "vector" => each("items").collect(),
        _ => each("fields").map(|it| &it["value"]).collect(),
    }
}
