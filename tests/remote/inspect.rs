//! `inspect` and `classes`.

use lifecycle_core::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use crate::every_type::{AVIARY, Selected, children};

fn int(text: &str, min: &str, max: &str) -> Value {
    json!({ "kind": "int", "text": text, "min": min, "max": max })
}

#[test]
fn scalars_come_exactly_and_with_their_limits() {
    let mut it = Selected::start(&[], AVIARY, &[]);
    let huge = u128::MAX.to_string();
    let low = i64::MIN.to_string();
    let zero = json!({ "kind": "float", "text": "0.0" });
    let paths = [
        "flag", "huge", "low", "non_zero", "ratio", "words", "letter", "aim", "turn", "depth",
        "far",
    ];
    assert_eq!(
        paths.map(|path| it.value(path)),
        [
            json!({ "kind": "bool", "text": "false" }),
            int(&huge, "0", &huge),
            int(&low, &low, &i64::MAX.to_string()),
            int("1", "1", "255"),
            json!({ "kind": "float", "text": "NaN" }),
            json!({ "kind": "string", "value": "say \"hi\"" }),
            json!({ "kind": "char", "value": "é" }),
            json!({ "kind": "vector", "items": [zero, zero, zero] }),
            json!({ "kind": "rotation", "value": [0.0, 0.0, 0.0, 1.0] }),
            int("0", "-2147483648", "2147483647"),
            json!({ "kind": "string", "value": "" }),
        ]
    );
}

#[test]
fn an_enum_lists_each_variant_once_with_a_template() {
    let mut it = Selected::start(&[], AVIARY, &[]);
    assert_eq!(
        it.value("spell"),
        json!({ "kind": "enum", "variant": "None", "fields": [], "variants": [
            { "name": "None", "template": "\"None\"" },
            { "name": "Fire", "template": "Fire(0.0)" },
            { "name": "Chain", "template": "Chain(1, \"#null\")" },
            { "name": "Summon", "template": "Summon(what: \"#null\")" },
            { "name": "two words", "template": "{\"two words\": ()}" },
        ] })
    );
    assert_eq!(
        it.value("sum")["variants"],
        json!([
            { "name": "Add", "template": "Add(Number(0), Number(0))" },
            { "name": "Number", "template": "Number(0)" },
        ])
    );
}

#[test]
fn a_struct_has_the_fields_that_it_leaves_out_and_no_aliases() {
    let mut it = Selected::start(&[], AVIARY, &[]);
    assert_eq!(
        it.value("sparse")["fields"],
        json!([
            { "name": "note", "value": { "kind": "option", "template": "\"\"" } },
            { "name": "marks", "value": { "kind": "list", "length": 0, "items": [], "template": "0" } },
        ])
    );
    assert_eq!(
        it.value("tree")["fields"],
        json!([
            { "name": "leaf", "value": { "kind": "bool", "text": "false" } },
            { "name": "twigs", "value": {
                "kind": "list", "length": 0, "items": [], "template": "(leaf: false, twigs: [])",
            } },
        ])
    );
}

#[test]
fn references_tell_their_class_and_target_at_any_depth() {
    let level = r##"
        objects: {"millet": (class: "Seed")},
        archetypes: {"Twig": (class: "Perch")},
        actors: [
            (name: "it", class: "Aviary", properties: {
                "spell": Chain(2, "bough"), "seeds": ["millet", "#null"], "flock": ["#dead1"], "kind": "Twig",
            }),
            (name: "bough", class: "Perch"),
        ]"##;
    let mut it = Selected::start(&[], level, &[]);
    let bough = it.id_of("bough");
    let target = json!({ "id": bough, "name": "bough" });
    assert_eq!(
        *children(&it.value("spell"))[1],
        json!({ "kind": "actor", "class": "Perch", "target": target, "dead": false })
    );
    let seeds = it.value("seeds");
    assert_eq!(
        [0, 1].map(|at| seeds["items"][at]["some"].clone()),
        [
            json!({ "kind": "object", "class": "Seed", "target": "millet", "dead": false }),
            json!({ "kind": "object", "class": "Seed", "dead": false }),
        ]
    );
    assert_eq!(
        it.value("flock")["items"],
        json!([{ "kind": "actor", "dead": true }])
    );
    assert_eq!(
        it.value("kind"),
        json!({ "kind": "class", "target": "Twig" })
    );
    assert_eq!(it.details()["actor"]["references"], json!([bough]));
}

#[test]
fn a_type_that_does_not_tell_its_form_is_text() {
    let level = r#"actors: [(name: "it", class: "Aviary", properties: {
        "internal": [(type: "Circle", radius: 2)],
        "adjacent": [(t: Level, c: 4)],
        "untagged": ["word"],
        "flat": [(size: 1, leaf: true, twigs: [])],
    })]"#;
    let mut it = Selected::start(&[], level, &[]);
    for path in ["internal", "adjacent", "untagged", "flat"] {
        let item = it.value(path)["items"][0].take();
        assert_eq!(item["kind"], "opaque");
        assert_eq!(item["text"], it.text(&format!("{path}[0]")));
    }
    assert_eq!(
        it.value("internal")["items"][0]["fields"][1],
        json!({ "name": "radius", "value": { "kind": "opaque", "text": "2.0", "fields": [] } })
    );
}

#[derive(Default)]
struct Unwritable;

impl Serialize for Unwritable {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        panic!("no ink")
    }
}

impl<'de> Deserialize<'de> for Unwritable {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Ok(Self)
    }
}

fn unreadable<'de, D: Deserializer<'de>>(_: D) -> Result<u8, D::Error> {
    panic!("no glasses")
}

#[derive(Serialize, Deserialize, Default)]
struct Smudged {
    #[serde(deserialize_with = "unreadable")]
    blot: u8,
    clean: bool,
}

#[derive(Serialize, Deserialize)]
struct Doll(Option<Box<Doll>>);

#[derive(Actor)]
struct Awkward {
    #[property]
    broken: Unwritable,
    #[property]
    smudged: Smudged,
    #[property]
    #[init(vec![vec![0; 300]; 300])]
    grid: Vec<Vec<u8>>,
    #[property]
    #[init("x".repeat(1 << 20))]
    tome: String,
    #[property]
    #[init((0..50).fold(Doll(None), |inner, _| Doll(Some(Box::new(inner)))))]
    doll: Doll,
}
impl ActorHooks for Awkward {}

#[test]
fn a_failing_or_huge_value_costs_only_its_own_field() {
    let mut it = Selected::start(&[], r#"actors: [(name: "it", class: "Awkward")]"#, &[]);
    let values = Vec::from_iter(it.properties().iter_mut().map(|it| it["value"].take()));
    let [broken, smudged, grid, tome, doll] = &values[..] else {
        panic!("the class has five properties");
    };
    assert_eq!(broken["text"], "// its code has panicked: no ink");
    assert_eq!(
        children(smudged),
        [
            &json!({ "kind": "opaque", "text": "0", "fields": [] }),
            &json!({ "kind": "bool", "text": "false" }),
        ]
    );
    assert_eq!(grid["length"], 300);
    assert_eq!(children(&grid["items"][0]).len(), 200);
    assert!(grid.to_string().len() < 600_000);
    assert_eq!(tome["text"], "// too large to show here; use the console");
    let dolls = std::iter::successors(Some(doll), |it| it.get("some"));
    assert_eq!(dolls.clone().count(), 33);
    assert_eq!(dolls.last().unwrap()["kind"], "opaque");
}

#[test]
fn a_map_or_a_set_offers_an_element_that_it_does_not_have() {
    let level = r#"actors: [(name: "it", class: "Aviary", properties: {
        "set": [0, 1, 3], "prices": {"": [], "new_2": []},
    })]"#;
    let mut it = Selected::start(&[], level, &[]);
    assert_eq!(it.value("set")["template"], "(4)");
    assert_eq!(it.value("prices")["template"], json!(["\"new_3\"", "[]"]));
}

#[test]
fn an_imported_archetype_is_locked() {
    let level = r#"imports: ["kit.ron"], actors: [(name: "it", class: "Stub")]"#;
    let kit = r#"Level(format: 2, archetypes: {"Stub": (class: "Candle", properties: {"glow": 2})}, actors: [])"#;
    let mut it = Selected::start(&["--editor"], level, &[("kit.ron", kit)]);
    it.target = json!({ "archetype": "Stub" });
    assert!(it.details()["locked"].as_str().unwrap().contains("kit.ron"));
    assert_eq!(it.value("glow")["text"], "2");
}

/// Burns.
#[derive(Component, Default)]
struct Thread {
    #[property]
    length: u8,
}
impl ComponentHooks for Thread {}

/// Lights a room.
#[derive(Actor, Default)]
struct Candle {
    /// How bright.
    #[property(range = 0..=9, category = "Light")]
    #[expose_on_spawn(required)]
    glow: u8,
    #[property(read_only)]
    is_lit: bool,
    #[component]
    wick: Thread,
}

impl ActorHooks for Candle {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        if self.glow == 9 {
            ctx.spawn(Candle::builder().glow(1).named("spark"));
            ctx.add_named_component("flare", Thread::default()).unwrap();
        }
    }
}

#[derive(Subsystem, Default)]
#[subsystem(scope = Engine)]
struct Chandler {
    #[property]
    stock: Vec<u8>,
}
impl SubsystemHooks for Chandler {}

pub const CANDLES: &str = r#"
    objects: {"millet": (class: "Seed", properties: {"grams": 2})},
    archetypes: {"Taper": (class: "Candle", properties: {"glow": 3})},
    actors: [
        (name: "table", class: "Aviary", properties: {"seeds": ["millet"]}),
        (name: "it", class: "Taper", parent: "table", owner: "table", life_span: 600,
            tags: ["wax"], folder: "hall", components: {"spare": "Thread"}, properties: {"wick.length": 0}),
        (name: "torch", class: "Candle", properties: {"glow": 9}),
        (name: "pair", prefab: "pair.ron", overrides: {"left": (properties: {"wick.length": 4})}),
    ]"#;
pub const PAIR: (&str, &str) = (
    "pair.ron",
    r#"Level(format: 2, actors: [(name: "left", class: "Candle", properties: {"glow": 1})])"#,
);

/// The paths of the properties for which `key` is true.
fn paths_with(it: &mut Selected, key: &str) -> Vec<Value> {
    let properties = it.properties().into_iter().filter(|it| it[key] == true);
    properties.map(|mut it| it["path"].take()).collect()
}

#[test]
fn an_actor_of_the_level_is_described_in_full() {
    let mut it = Selected::start(&["--editor"], CANDLES, &[PAIR]);
    let table = json!({ "id": it.id_of("table"), "name": "table" });
    let identity = json!([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0]);
    let wick = |name: &str, removable: bool, overridden: bool| {
        json!({ "component": name, "class": "Thread", "docs": "Burns.", "removable": removable, "properties": [{
            "path": format!("{name}.length"), "name": "length", "type": "u8", "docs": "",
            "readOnly": false, "overridden": overridden, "value": int("0", "0", "255"),
        }] })
    };
    assert_eq!(
        it.details(),
        json!({
            "target": it.target, "name": "it", "class": "Candle", "archetype": "Taper",
            "actor": {
                "id": it.target["actor"], "class": "Taper", "tags": ["wax"], "role": "placed",
                "transform": identity, "relative": identity, "parent": table, "destroyWithParent": false,
                "owner": table, "folder": "hall", "lifeSpan": 600.0, "references": [],
            },
            "parts": [
                { "class": "Candle", "docs": "Lights a room.", "removable": false, "properties": [
                    {
                        "path": "glow", "name": "glow", "type": "u8", "docs": "How bright.",
                        "category": "Light", "range": [0.0, 9.0],
                        "readOnly": false, "overridden": false, "value": int("3", "0", "255"),
                    },
                    {
                        "path": "is_lit", "name": "is_lit", "type": "bool", "docs": "",
                        "readOnly": true, "overridden": false, "value": { "kind": "bool", "text": "false" },
                    },
                ] },
                wick("wick", false, true),
                wick("spare", true, false),
            ],
        })
    );
}

#[test]
fn what_hooks_and_prefabs_have_made_says_how_far_it_can_change() {
    let mut it = Selected::start(&["--editor"], CANDLES, &[PAIR]);
    it.select("torch");
    assert_eq!(paths_with(&mut it, "readOnly"), ["is_lit", "flare.length"]);
    it.select("spark");
    let spark = it.details();
    assert_eq!(spark["actor"]["role"], "constructed");
    assert!(spark["locked"].as_str().unwrap().contains("`torch`"));

    it.select("pair");
    let pair = it.details();
    assert_eq!(
        (&pair["actor"]["prefab"], pair.get("locked")),
        (&json!("pair.ron"), None)
    );
    assert_eq!(pair["parts"][0]["properties"], json!([]));
    it.select("pair/left");
    let left = it.details();
    assert_eq!(left["actor"]["role"], "member");
    assert_eq!(
        left["actor"]["instance"],
        json!({ "id": pair["actor"]["id"], "name": "pair" })
    );
    assert_eq!(paths_with(&mut it, "overridden"), ["wick.length"]);
}

#[test]
fn objects_archetypes_and_subsystems_are_described_in_the_level_and_in_a_game() {
    for (args, locked, overridden) in [
        (&["--editor"][..], [false, false, true], [true, true, false]),
        (&[], [false, true, false], [false; 3]),
    ] {
        let mut it = Selected::start(args, CANDLES, &[PAIR]);
        let targets = json!([
            { "object": "millet" }, { "object": "nothing" }, { "archetype": "Taper" },
            { "actor": 12345 }, { "subsystem": "Chandler" },
        ]);
        let all = it
            .call("inspect", json!({ "world": 0, "targets": targets }))
            .unwrap();
        let all: [Value; 3] = serde_json::from_value(all).unwrap();
        let first = all.each_ref().map(|it| &it["parts"][0]["properties"][0]);
        assert_eq!(
            all.each_ref().map(|it| &it["class"]),
            ["Seed", "Candle", "Chandler"]
        );
        assert_eq!(all.each_ref().map(|it| it.get("locked").is_some()), locked);
        assert_eq!(first.map(|it| it["overridden"] == true), overridden);
        assert_eq!([0, 1].map(|at| &first[at]["value"]["text"]), ["2", "3"]);
    }
}

#[test]
fn only_the_first_64_targets_are_described() {
    let mut it = Selected::start(&[], CANDLES, &[PAIR]);
    let params = json!({ "world": 0, "targets": vec![it.target.clone(); 70] });
    assert_eq!(
        it.call("inspect", params)
            .unwrap()
            .as_array()
            .unwrap()
            .len(),
        64
    );
}

#[test]
fn a_class_lists_the_values_that_a_spawn_must_give() {
    let mut it = Selected::start(&[], AVIARY, &[]);
    let classes = it.call("classes", json!({})).unwrap();
    let named = |name: &str| {
        classes
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == name)
            .unwrap()
    };
    assert_eq!(
        *named("Candle"),
        json!({ "name": "Candle", "kind": "actor", "docs": "Lights a room.", "required": [{
            "path": "glow", "name": "glow", "type": "u8", "docs": "How bright.", "category": "Light",
            "range": [0.0, 9.0], "readOnly": false, "overridden": false, "value": int("0", "0", "255"),
        }] })
    );
    assert_eq!(
        ["Thread", "Seed", "Chandler"].map(|it| &named(it)["kind"]),
        ["component", "object", "subsystem"]
    );
}
