//! Levels with imports and instances of prefabs.

use std::fs;

use lifecycle_core::Play;
use lifecycle_core::prelude::*;

use crate::support::*;

const PAIR: &str = r#"Level(format: 1,
    archetypes: {"Big": (class: "Probe", properties: {"value": 9, "note": "n"})},
    objects: {"n": (class: "Note")},
    actors: [(name: "a", class: "Big", properties: {"target": "b"}), (name: "b", class: "Probe")],
)"#;

const MAP: &str = r#"Level(
    format: 2,
    imports: ["pair.ron"], // for `Big`
    actors: [
        (name: "one", prefab: "pair.ron", overrides: { "b": (properties: {"value": 0x10}) }),
        (name: "own", class: "Big", properties: {"target": "one/a", "value": 1}),
        (prefab: "pair"),
    ],
)
"#;

fn opened() -> Bench {
    let mut bench = Bench::new("");
    fs::write(bench.file("pair.ron"), PAIR).unwrap();
    fs::write(bench.file("map.ron"), MAP).unwrap();
    bench.run("open map");
    bench
}

#[test]
fn a_save_keeps_the_bytes_of_imports_and_instances() {
    let mut bench = opened();
    assert_eq!(bench.value("one/b", "value"), "16");
    assert_eq!(bench.saved(), MAP);
}

#[test]
fn play_in_the_editor_has_each_member_once() {
    let mut bench = opened();
    let edited = bench.names();
    let key = bench.start(Play::InEditor);
    let played = bench.with_world(key, |world| (world.actors().count(), names_in(world)));
    assert_eq!(played, Some((7, edited)));
}
