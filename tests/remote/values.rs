//! The edits `set` and `splice`.

use std::collections::{BTreeMap, HashMap};

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::every_type::{AVIARY, Selected, children};
use crate::inspect::{CANDLES, PAIR};

const EDITOR_AND_GAME: [&[&str]; 2] = [&["--editor"], &[]];

fn value_at(it: &mut Selected, path: &str, at: &[usize]) -> Value {
    let root = it.value(path);
    at.iter()
        .fold(&root, |value, &it| children(value)[it])
        .clone()
}

/// Uses every control of the form of `value`, which is at a place, and checks what each does.
/// Returns how many edits that took.
fn use_form(it: &mut Selected, path: &str, at: &[usize], value: &Value) -> usize {
    let set = |it: &mut Selected, text: &str| {
        let outcome = it.set(path, at, text);
        outcome.unwrap_or_else(|error| panic!("{path} {at:?} = {text}: {error}"));
        value_at(it, path, at)
    };
    let use_children = |it: &mut Selected, value: &Value| -> usize {
        // This ends recursive types.
        let children = children(value)
            .into_iter()
            .take(if at.len() < 3 { 4 } else { 0 });
        let each = |(position, child)| use_form(it, path, &[at, &[position]].concat(), child);
        children.enumerate().map(each).sum()
    };
    let text = |value: &Value| {
        value
            .as_str()
            .unwrap_or_else(|| panic!("{path} {at:?} has no template"))
            .to_owned()
    };
    let (new, key, expected) = match value["kind"].as_str().unwrap() {
        "bool" => ("true".to_owned(), "text", json!("true")),
        // A `Duration` with the most seconds has no room for the most nanoseconds.
        "int" if path == "wait" => ("7".to_owned(), "text", json!("7")),
        "int" => (text(&value["max"]), "text", value["max"].clone()),
        "float" => ("-inf".to_owned(), "text", json!("-inf")),
        "string" => (r#""10.0.0.1""#.to_owned(), "value", json!("10.0.0.1")),
        "char" => (r"'\''".to_owned(), "value", json!("'")),
        "rotation" => (
            "(0.6, 0, 0, 0.8)".to_owned(),
            "value",
            json!([0.6, 0.0, 0.0, 0.8]),
        ),
        "actor" => {
            let target = json!({ "id": it.id_of("bough"), "name": "bough" });
            (r#""bough""#.to_owned(), "target", target)
        }
        "object" => (r#""millet""#.to_owned(), "target", json!("millet")),
        "class" => (r#""Perch""#.to_owned(), "target", json!("Perch")),
        "opaque" => (text(&value["text"]), "text", value["text"].clone()),
        "struct" | "vector" => return use_children(it, value),
        "option" => {
            let some = set(it, &format!("Some({})", text(&value["template"])));
            assert!(some.get("some").is_some(), "{path} {at:?}");
            let edits = use_children(it, &some);
            assert_eq!(set(it, "None").get("some"), None);
            return edits + 2;
        }
        "enum" => {
            let variants = value["variants"].as_array().unwrap().iter().map(|variant| {
                let changed = set(it, &text(&variant["template"]));
                assert_eq!(changed["variant"], variant["name"]);
                1 + use_children(it, &changed)
            });
            return variants.sum();
        }
        _ => {
            let mut value = value.clone();
            let parts = |value: &Value| match value["template"].as_array() {
                Some(parts) => parts.iter().map(text).collect(),
                None => vec![text(&value["template"])],
            };
            for length in 1..=2 {
                let parts = parts(&value);
                let insert = Vec::from_iter(parts.iter().map(String::as_str));
                it.splice(path, at, (0, 0), &insert).unwrap();
                value = value_at(it, path, at);
                assert_eq!(value["length"], length, "{path} {at:?}");
            }
            it.splice(path, at, (0, parts(&value).len()), &[]).unwrap();
            let value = value_at(it, path, at);
            assert_eq!(value["length"], 1);
            return 3 + use_children(it, &value);
        }
    };
    assert_eq!(set(it, &new)[key], expected, "{path} {at:?}");
    1
}

#[test]
fn every_leaf_can_be_set_and_every_template_is_accepted() {
    let edits = EDITOR_AND_GAME.map(|args| {
        let mut it = Selected::start(args, AVIARY, &[]);
        let properties = it.properties();
        let each =
            |info: &Value| use_form(&mut it, info["path"].as_str().unwrap(), &[], &info["value"]);
        properties.iter().map(each).sum::<usize>()
    });
    assert!(edits[0] > 100 && edits[0] == edits[1], "{edits:?}");
}

#[test]
fn an_inner_none_stays_inside_its_option() {
    let mut it = Selected::start(&[], AVIARY, &[]);
    it.set("maybe", &[], "Some(Some(4))").unwrap();
    it.set("maybe", &[0], "None").unwrap();
    assert_eq!(it.text("maybe"), "Some(None)");
}

#[derive(Serialize, Deserialize, Default)]
struct Page(BTreeMap<String, (u64, f32, Vec3)>);

#[derive(Actor, Default)]
struct Ledger {
    #[property]
    pages: Vec<Option<Page>>,
    #[property]
    debts: HashMap<ActorId, u8>,
    #[property]
    reminders: Vec<TimerId>,
    changed: Vec<String>,
}

impl ActorHooks for Ledger {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        self.reminders = vec![
            TimerId::default(),
            ctx.set_timer(Timer::after(1e6), |_, _| {}),
        ];
    }

    fn post_property_changed(&mut self, _: &mut ActorContext<Self>, path: &str) {
        self.changed.push(path.to_owned());
    }
}

const LEDGER: &str = r##"actors: [
    (name: "it", class: "Ledger", properties: {
        "pages": [({
            // Paid.
            "a.b": (0xFFFFFFFFFFFFFFFF, NaN, (1, 2, 3)),
        })],
        "debts": {"ann": 1, "bob": 2},
    }),
    (name: "ann", class: "Perch"),
    (name: "bob", class: "Perch"),
]"##;

fn ledger(it: &Selected) -> &Ledger {
    let world = it.served.engine.world();
    world.get(world.single::<Ledger>().unwrap()).unwrap()
}

#[test]
fn the_hook_gets_the_narrowest_path_and_the_rest_of_the_value_stays() {
    for args in EDITOR_AND_GAME {
        let mut it = Selected::start(args, LEDGER, &[]);
        it.set("pages", &[0, 0, 1, 2, 1], "7").unwrap();
        it.set("pages", &[0, 0, 0], r#""c""#).unwrap();
        it.set("debts", &[3], "5").unwrap();
        assert_eq!(
            ledger(&it).changed,
            [r#"pages[0]["a.b"].2.y"#, "pages[0]", r#"debts["bob"]"#]
        );
        assert_eq!(
            it.text("pages"),
            r#"[({"c": (18446744073709551615, NaN, (1.0, 7.0, 3.0))})]"#
        );
        assert_eq!(it.text("debts"), r#"{"ann": 1, "bob": 5}"#);
    }
}

#[test]
fn an_edit_changes_only_its_own_number_in_the_file() {
    let mut it = Selected::start(&["--editor"], LEDGER, &[]);
    let path = it.served.project.path().join("content/map.ron");
    let before = std::fs::read_to_string(&path).unwrap();
    it.set("pages", &[0, 0, 1, 2, 1], "7.5").unwrap();
    it.served.engine.exec("save").unwrap();
    let after = std::fs::read_to_string(&path).unwrap();
    assert_eq!(after, before.replace("(1, 2, 3)", "(1, 7.5, 3)"));
}

#[test]
fn a_splice_keeps_what_has_no_name() {
    let mut it = Selected::start(&[], LEDGER, &[]);
    let timer = ledger(&it).reminders[1];
    it.splice("reminders", &[], (0, 1), &[]).unwrap();
    assert_eq!(ledger(&it).reminders, [timer]);

    let world = it.served.engine.world_mut();
    let ann = world.find("ann").unwrap();
    world.destroy(ann);
    it.splice("debts", &[], (2, 2), &[]).unwrap();
    assert_eq!(ledger(&it).debts, HashMap::from([(ann, 1)]));
}

#[test]
fn a_wrong_edit_says_why_and_changes_nothing() {
    let level = r#"actors: [(name: "it", class: "Aviary", properties: {
        "set": [1, 2], "prices": {"a": [], "b": []}, "untagged": [1],
    })]"#;
    for args in EDITOR_AND_GAME {
        let mut it = Selected::start(args, level, &[]);
        let before = it.details();
        for (outcome, cause) in [
            (it.set("triple", &[1], "256"), "out of range"),
            (it.set("triple", &[3], "1"), "no part at position 3"),
            (it.set("triple", &[usize::MAX], "1"), "no part at position"),
            (it.set("triple[0]", &[], "1"), "give the property as `path`"),
            (it.set("tripel", &[], "1"), "did you mean `triple`"),
            (it.set("words", &[], "// too large"), "the text is empty"),
            (it.set("non_zero", &[], "0"), "nonzero"),
            (it.set("perch", &[], r#""it""#), "a `Perch` is needed"),
            (it.set("set", &[0], "2"), "the set already has `2`"),
            (
                it.set("prices", &[0], r#""b""#),
                "already has the key `\"b\"`",
            ),
            (it.set("untagged", &[0, 0], "1"), "set it as a whole"),
            (
                it.splice("set", &[], (0, 0), &["1"]),
                "the set already has `1`",
            ),
            (
                it.splice("set", &[], (1, usize::MAX), &[]),
                "the value at 2",
            ),
            (it.splice("prices", &[], (0, 1), &[]), "even numbers"),
            (it.splice("triple", &[], (0, 1), &[]), "a list or a map"),
        ] {
            let message = outcome.unwrap_err();
            assert!(message.contains(cause), "{message}");
        }
        assert_eq!(it.details(), before);
    }
}

#[test]
fn what_is_read_only_or_locked_is_refused() {
    for args in EDITOR_AND_GAME {
        let mut it = Selected::start(args, CANDLES, &[PAIR]);
        for outcome in [
            it.set("is_lit", &[], "true"),
            it.splice("is_lit", &[], (0, 0), &[]),
        ] {
            assert!(outcome.unwrap_err().contains("`read_only`"));
        }
        assert_eq!(it.text("is_lit"), "false");
        it.target = match args {
            [] => json!({ "archetype": "Taper" }),
            _ => json!({ "actor": it.id_of("spark") }),
        };
        assert_eq!(
            it.set("glow", &[], "2").unwrap_err(),
            it.details()["locked"]
        );
    }
}

#[test]
fn objects_archetypes_members_and_subsystems_can_be_set() {
    let mut it = Selected::start(&["--editor"], CANDLES, &[PAIR]);
    let left = json!({ "actor": it.id_of("pair/left") });
    let millet = json!({ "object": "millet" });
    for (target, path) in [
        (&millet, "grams"),
        (&json!({ "archetype": "Taper" }), "glow"),
        (&left, "glow"),
    ] {
        it.target = target.clone();
        it.set(path, &[], "7").unwrap();
        assert_eq!(it.value(path)["text"], "7");
    }
    assert_eq!(it.text("glow"), "7");

    it.served.engine.exec("play").unwrap();
    let status = it
        .served
        .status(&mut it.client, |it| it["worlds"].get(1).is_some());
    it.world = status["worlds"][1]["key"].as_u64().unwrap();
    it.target = millet;
    it.set("grams", &[], "8").unwrap();
    assert_eq!(it.value("grams")["text"], "8");
    it.world = 0;
    assert_eq!(it.value("grams")["text"], "7");

    it.world = status["worlds"][1]["key"].as_u64().unwrap();
    it.target = json!({ "subsystem": "Chandler" });
    it.splice("stock", &[], (0, 0), &["4", "5"]).unwrap();
    it.set("stock", &[1], "6").unwrap();
    let stock = it.value("stock");
    assert_eq!([0, 1].map(|at| &stock["items"][at]["text"]), ["4", "6"]);
}

#[test]
fn a_type_that_panics_fails_only_the_edit() {
    let level = r#"actors: [(name: "it", class: "Blotter")]"#;
    for args in EDITOR_AND_GAME {
        let mut it = Selected::start(args, level, &[]);
        let message = it.set("ink", &[], "13").unwrap_err();
        assert!(message.contains("unlucky"), "{message}");
        it.set("ink", &[], "12").unwrap();
        assert_eq!(it.value("ink")["text"], "12");
    }
}

#[derive(Clone, Serialize, Deserialize, Default)]
#[serde(from = "u8", into = "u8")]
struct Ink(u8);

impl From<u8> for Ink {
    fn from(number: u8) -> Self {
        assert_ne!(number, 13, "unlucky");
        Self(number)
    }
}

impl From<Ink> for u8 {
    fn from(ink: Ink) -> Self {
        ink.0
    }
}

#[derive(Actor, Default)]
struct Blotter {
    #[property]
    ink: Ink,
}
impl ActorHooks for Blotter {}
