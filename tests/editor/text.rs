//! A save is an edit of the file: the bytes that no edit has touched stay.

use std::collections::BTreeMap;
use std::fs;

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::support::*;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Span {
    min: f32,
    max: f32,
}

#[derive(Actor)]
struct Cannon {
    #[property(config)]
    #[init(12)]
    range: u32,
    #[property(alias = "title")]
    label: String,
    #[property]
    arcs: Vec<Span>,
    #[property]
    aims: BTreeMap<ActorId, u32>,
    #[property]
    target: ActorId,
}

impl ActorHooks for Cannon {}

const FORT: &str = r#"// The fort.
Level( /* by hand */ format: 1,
  archetypes: {
    "Big": (class: "Cannon", properties: {"range": 30}),
    "Unused": (class: "Cannon"), // for later
  },
  objects: { "spare": (class: "Note") },
  actors: [
    // The wall.

    // It faces north.
    (name: "north", class: "Big", properties: {
      "range": 0x1E, // as its archetype
      "title": "south", /* only a word */
      "arcs": [(min: 1e0, max: 2), /* wide */ (max: 9.50)],
      "aims": {"south": 1, /* itself */ "north": 2},
    }), // the oldest
    (name: "south", class: "Cannon", owner: Some("north"), transform: (translation: (1, 2, 3), scale: (2.0, 2.0, 2.0))),
  ],
) // The end."#;

/// Runs `script` on the fort, and checks that the file changes by exactly `changes`, and that undo
/// takes that back.
#[track_caller]
fn expect(script: &str, changes: &[(&str, &str)]) {
    let mut bench = Bench::with_text(FORT);
    bench.run(&format!("begin; {script}; end"));
    let wanted = changes.iter().fold(FORT.to_owned(), |text, (old, new)| {
        assert_eq!(text.matches(old).count(), 1, "{old}");
        text.replace(old, new)
    });
    assert_eq!(bench.saved(), wanted, "{script}");
    bench.expect_agreement();
    bench.run("undo");
    assert_eq!(bench.saved(), FORT, "{script}; undo");
    bench.run("redo");
    assert_eq!(bench.saved(), wanted, "{script}; undo; redo");
}

#[test]
fn open_and_save_keeps_every_byte_in_each_encoding_and_with_each_line_end() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(unit))
    };
    type Encode<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let encodings: [Encode<'_>; 4] = [
        &|text| text.into(),
        &|text| format!("\u{feff}{text}").into(),
        &|text| utf16(text, u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
    ];
    for encode in encodings {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = FORT.replace('\n', line_end);
            let mut bench = Bench::with_bytes(&encode(&text), "");
            assert!(!bench.editor_mut().has_unsaved_changes());
            bench.run("save");
            assert_eq!(fs::read(bench.file("map.ron")).unwrap(), encode(&text));

            bench.run("set north target south; save");
            let line = format!("2}},{line_end}      \"target\": \"south\",");
            assert_eq!(
                fs::read(bench.file("map.ron")).unwrap(),
                encode(&text.replace("\"north\": 2},", &format!("\"north\": {line}")))
            );
        }
    }
}

#[test]
fn one_set_changes_one_value() {
    expect("set north range 31", &[("0x1E", "31")]);
    expect(
        "set north label west",
        &[(r#""title": "south""#, r#""title": "west""#)],
    );
    expect("set north arcs[0].max 2.5", &[("max: 2)", "max: 2.5)")]);
    expect("set north arcs[1].min 3", &[("9.50)", "9.50, min: 3.0)")]);
    expect("set Big range 31", &[(r#""range": 30"#, r#""range": 31"#)]);
    expect("move south 4 2 3.5", &[("(1, 2, 3)", "(4, 2, 3.5)")]);
}

#[test]
fn a_value_that_a_person_set_stays_until_it_is_reset() {
    expect(
        "set south range 12",
        &[("2.0)))", r#"2.0)), properties: { "range": 12 })"#)],
    );
    expect(
        "reset north range",
        &[("\n      \"range\": 0x1E, // as its archetype", "")],
    );
    let mut bench = Bench::with_text(FORT);
    bench.run("set south range 12; duplicate south; reset south range");
    assert_eq!(bench.saved().matches(r#""range": 12"#).count(), 1);
}

#[test]
fn one_persons_config_neither_removes_a_value_nor_adds_one() {
    let text = r#"Level(format: 1, actors: [
        (name: "a", class: "Cannon", properties: {"range": 20}),
        (name: "b", class: "Cannon"),
    ])"#;
    let mut bench = Bench::with_bytes(text.as_bytes(), "[Cannon]\nrange=20");
    bench.run("move a 0 0 0; set b label x; reset b label; spawn Cannon named=c");
    assert_eq!(bench.value("c", "range"), "20");
    let with_c = "\"Cannon\"),\n        (name: \"c\", class: \"Cannon\"),";
    assert_eq!(bench.saved(), text.replace("\"Cannon\"),", with_c));
}

#[test]
fn a_rename_changes_the_references_and_no_other_word() {
    expect(
        "rename south gate",
        &[
            (r#"name: "south""#, r#"name: "gate""#),
            (r#"{"south": 1"#, r#"{"gate": 1"#),
        ],
    );
    expect(
        "rename north zenith",
        &[
            (r#"name: "north""#, r#"name: "zenith""#),
            (r#""north": 2"#, r#""zenith": 2"#),
            (r#"Some("north")"#, r#"Some("zenith")"#),
        ],
    );
}

#[test]
fn a_destroyed_actor_takes_its_comments_along_and_leaves_the_heading() {
    let start = FORT.find("\n    // It faces").unwrap();
    let end = FORT.find("\n    (name: \"south\"").unwrap();
    expect(
        "destroy north",
        &[
            (&FORT[start..end], ""),
            (r#"Some("north")"#, r##"Some("#dead1")"##),
        ],
    );
}

#[test]
fn an_actor_without_a_name_gets_one_only_when_something_refers_to_it() {
    let text = r#"Level(format: 1, actors: [(class: "Cannon"), (name: "b", class: "Cannon")])"#;
    let mut bench = Bench::with_text(text);
    let name = bench.names().replace(" b", "");
    bench.run(&format!("set {name} range 1"));
    assert_eq!(
        bench.saved(),
        text.replacen("\"Cannon\"", r#""Cannon", properties: { "range": 1 }"#, 1)
    );
    bench.run(&format!("set b target {name}"));
    bench.expect_agreement();
}

#[derive(Actor, Default)]
#[actor(version = 2)]
struct Golem {
    #[property]
    health: u32,
    #[property]
    size: u32,
}

impl ActorHooks for Golem {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if let Some(hearts) = load.take::<u32>("hearts")? {
            self.health = hearts * 10;
        }
        Ok(())
    }
}

#[test]
fn a_class_at_an_old_version_is_rewritten_whole() {
    let mut bench = Bench::with_text(
        r#"Level(
    format: 1,
    archetypes: { "Huge": (class: "Golem", properties: { "hearts": 9 }) },
    actors: [
        (name: "a", class: "Golem", properties: { "hearts": 3, "size": 0 }), // small
        (name: "b", class: "Huge"),
    ],
)"#,
    );
    assert_eq!(
        bench.saved(),
        r#"Level(
    format: 1,
    versions: { "Golem": 2 },
    archetypes: { "Huge": (class: "Golem", properties: { "health": 90 }) },
    actors: [
        (name: "a", class: "Golem", properties: { "size": 0, "health": 30 }), // small
        (name: "b", class: "Huge"),
    ],
)"#
    );
    bench.expect_agreement();
}

#[test]
fn a_key_that_post_load_takes_does_not_override_an_edit() {
    let text = r#"Level(format: 1, versions: {"Golem": 2}, actors: [(name: "a", class: "Golem", properties: {"hearts": 3})])"#;
    let mut bench = Bench::with_text(text);
    assert_eq!(bench.saved(), text);
    bench.run("set a health 7");
    assert_eq!(bench.value("a", "health"), "7");
    bench.expect_agreement();
}

#[test]
fn a_new_level_has_a_line_for_each_key_and_lists_the_versions_that_it_uses() {
    let mut bench = Bench::new("");
    bench.run("new; spawn Golem named=g size=2 at=(1, 0, 0); save map force");
    assert_eq!(
        bench.saved(),
        r#"Level(
    format: 1,
    versions: { "Golem": 2 },
    actors: [
        (
            name: "g",
            class: "Golem",
            transform: (translation: (1.0, 0.0, 0.0)),
            properties: {
                "size": 2,
            },
        ),
    ],
)
"#
    );
}

#[test]
fn an_edit_inside_a_newtype_keeps_comments_with_or_without_its_brackets() {
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    struct Tolls(Vec<u32>);

    #[derive(Actor, Default)]
    struct Tollgate {
        #[property]
        tolls: Tolls,
    }
    impl ActorHooks for Tollgate {}

    for (open, close) in [("", ""), ("(", ")"), ("Tolls(", ")")] {
        let tolls = |second| format!("{open}[1, /* Carts. */ {second}]{close}");
        let entry = format!(
            r#"(name: "gate", class: "Tollgate", properties: {{ "tolls": {} }})"#,
            tolls(2)
        );
        let mut it = Bench::new(&entry);
        it.run("set gate tolls [1, 5]");
        assert!(it.saved().contains(&tolls(5)), "{}", it.saved());
    }
}
