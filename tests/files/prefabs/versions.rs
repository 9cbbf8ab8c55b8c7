//! Each file's values migrate under its own `versions`.

use lifecycle_core::prelude::*;

use super::*;
use crate::support::{Tower, named};

/// Version 1 had `range` in feet, and `lit` in place of `brightness`.
#[derive(Actor, Default)]
#[actor(version = 2)]
struct Beacon {
    #[property]
    range: u32,
    #[property]
    brightness: u32,
    #[expose_on_spawn(required)]
    code: u32,
}

impl ActorHooks for Beacon {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() < 2 {
            self.range *= 12;
            if let Some(lit) = load.take::<bool>("lit")? {
                self.brightness = 100 * u32::from(lit);
            }
        }
        Ok(())
    }
}

/// The range and brightness of a beacon, from the version and the properties in each of two files.
fn beacon(inner: (u32, &str), outer: (u32, &str)) -> (u32, u32) {
    let versions = |version| format!(r#"versions: {{"Beacon": {version}}}"#);
    let inner_entry = format!(r#"class: "Beacon", properties: {{"code": 1, {}}}"#, inner.1);
    let outer_keys = format!("properties: {{{}}}", outer.1);
    let content = Content::of(&[]);
    content.write(
        "inner.ron",
        &format!(
            r#"{}, archetypes: {{"Base": ({inner_entry})}}, actors: [(name: "b", {inner_entry})]"#,
            versions(inner.0)
        ),
    );
    content.write(
        "map.ron",
        &format!(
            r#"{}, imports: ["inner"], archetypes: {{"Derived": (class: "Base", {outer_keys})}}, actors: [
                (name: "i", prefab: "inner", overrides: {{"b": ({outer_keys})}}),
                (name: "direct", class: "Base", {outer_keys}),
                (name: "derived", class: "Derived"),
            ]"#,
            versions(outer.0)
        ),
    );
    let mut world = content.load();
    world
        .try_spawn(ClassBuilder::new("Derived").named("spawned"))
        .unwrap();
    let values = ["i/b", "direct", "derived", "spawned"].map(|name| {
        let beacon = named::<Beacon>(&world, name);
        (beacon.range, beacon.brightness)
    });
    assert_eq!(values, [values[0]; 4]);
    values[0]
}

#[test]
fn each_value_is_migrated_once_under_the_version_of_its_own_file() {
    let old = (1, r#""range": 2, "lit": true"#);
    let new = (2, r#""range": 2, "brightness": 50"#);
    for (inner, outer, expected) in [
        (old, (1, ""), (24, 100)),
        (old, (2, ""), (24, 100)),
        (new, (1, ""), (2, 50)),
        (old, (1, r#""range": 3"#), (36, 100)),
        (old, (1, r#""lit": false"#), (24, 0)),
        (old, (2, r#""range": 3"#), (3, 100)),
        (old, (2, r#""brightness": 7"#), (24, 7)),
        (new, (1, r#""range": 3"#), (36, 50)),
        (new, (1, r#""lit": true"#), (2, 100)),
        // This is the default, and still has to win over the inner file's value.
        (new, (1, r#""lit": false"#), (2, 0)),
        (new, (2, r#""range": 3"#), (3, 50)),
    ] {
        assert_eq!(beacon(inner, outer), expected, "{inner:?} under {outer:?}");
    }
}

#[test]
fn three_files_at_three_versions_add_up_and_the_actor_sees_the_current_one() {
    let world = Content::of(&[
        ("one.ron", r#"actors: [(name: "t", class: "Tower", properties: {"feet": 2, "floors": "1"})]"#),
        (
            "two.ron",
            r#"versions: {"Tower": 2}, actors: [(name: "i", prefab: "one", overrides: {"t": (properties: {"floors": "4"})})]"#,
        ),
        (
            "map.ron",
            r#"versions: {"Tower": 3}, actors: [
                (name: "a", prefab: "two"),
                (name: "b", prefab: "two", overrides: {"i/t": (properties: {"inches": 5})}),
                (name: "c", prefab: "one"),
            ]"#,
        ),
    ])
    .load();
    let towers = ["a/i/t", "b/i/t", "c/t"].map(|name| {
        let tower = named::<Tower>(&world, name);
        (tower.inches, tower.floors, tower.loaded_at)
    });
    assert_eq!(towers, [(24, 4, 3), (5, 4, 3), (24, 1, 1)]);
}

#[test]
fn a_failed_migration_is_reported_in_the_file_that_gave_the_value() {
    let content = Content::of(&[
        (
            "one.ron",
            r#"versions: {"Tower": 3}, actors: [(name: "t", class: "Tower", properties: {"inches": 1})]"#,
        ),
        (
            "map.ron",
            r#"actors: [
                (name: "a", prefab: "one", overrides: {"t": (properties: {"feet": "tall"})}),
                (name: "b", prefab: "one", overrides: {"t": (properties: {"inchs": 1})}),
            ]"#,
        ),
    ]);
    let problems = content.problems();
    assert!(
        problems[0].starts_with("map.ron:2: actor `a/t`, property `feet`: "),
        "{problems:?}"
    );
    assert_eq!(
        problems[1..],
        ["map.ron:3: actor `b/t`: `Tower` has no property `inchs`; did you mean `inches`?"]
    );
}
