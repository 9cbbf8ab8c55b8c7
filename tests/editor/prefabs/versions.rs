//! Overrides of versioned classes: each value is migrated once, under the version of its own file.

use super::*;

/// Version 1 had `feet`, and counted `rope` in tens.
#[derive(Actor, Default)]
#[actor(version = 2)]
struct Mast {
    #[property]
    inches: u32,
    #[property]
    rope: u32,
    #[property]
    stay: ActorId,
}

impl ActorHooks for Mast {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() < 2 {
            self.rope *= 10;
            self.inches = load.take::<u32>("feet")?.map_or(self.inches, |it| it * 12);
        }
        Ok(())
    }
}

/// Version 1 counted `oil` in tens.
#[derive(Component, Default)]
#[component(version = 2)]
struct Lantern {
    #[property]
    oil: u32,
}

impl ComponentHooks for Lantern {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        self.oil *= if load.version() < 2 { 10 } else { 1 };
        Ok(())
    }
}

/// Version 1 counted `miles` in tens.
#[derive(Object, Default)]
#[object(version = 2)]
struct Chart {
    #[property]
    miles: u32,
}

impl ObjectHooks for Chart {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        self.miles *= if load.version() < 2 { 10 } else { 1 };
        Ok(())
    }
}

const OLD_BOAT: &str = r#"Level(format: 1, objects: { "chart": (class: "Chart", properties: { "miles": 4 }) }, actors: [
    (name: "main", class: "Mast", components: { "light": "Lantern" }, properties: { "feet": 1, "rope": 2, "light.oil": 3 }),
])"#;

const NEW_BOAT: &str = r#"Level(format: 1, versions: { "Chart": 2, "Lantern": 2, "Mast": 2 }, objects: { "chart": (class: "Chart", properties: { "miles": 40 }) }, actors: [
    (name: "main", class: "Mast", components: { "light": "Lantern" }, properties: { "rope": 20, "light.oil": 30, "inches": 12 }),
])"#;

fn harbour(versions: &str, overrides: &str) -> String {
    format!(
        r#"Level(format: 2, {versions}actors: [
    (name: "a", prefab: "boat.ron"{overrides}),
    (name: "b", prefab: "boat.ron"),
])"#
    )
}

fn values(bench: &Bench, mast: &str) -> String {
    let values = ["inches", "rope", "light.oil"].map(|path| bench.value(mast, path));
    values.join(" ")
}

fn miles(bench: &mut Bench, chart: &str) -> String {
    let editor = bench.editor_mut();
    let chart = editor.find_target(chart).unwrap();
    editor.property_of(chart, "miles").unwrap()
}

#[test]
fn an_old_override_is_saved_migrated_and_takes_over_no_value_of_the_prefab() {
    let cases = [
        (
            r#""main": (properties: { "feet": 5 })"#,
            "Mast",
            r#""main": (properties: { "inches": 60 })"#,
        ),
        (
            r#""main": (properties: { "rope": 5 })"#,
            "Mast",
            r#""main": (properties: { "rope": 50 })"#,
        ),
        (
            r#""main": (properties: { "light.oil": 5 })"#,
            "Mast",
            r#""main": (properties: { "light.oil": 50 })"#,
        ),
        (
            r#""chart": (properties: { "miles": 5 })"#,
            "Chart",
            r#""chart": (properties: { "miles": 50 })"#,
        ),
    ];
    for boat in [OLD_BOAT, NEW_BOAT] {
        for (old, class, new) in cases {
            let map = harbour("", &format!(", overrides: {{ {old} }}"));
            let mut bench = opened_with(&[("boat.ron", boat), ("map.ron", &map)]);
            let versions = match class {
                "Mast" => r#"versions: { "Lantern": 2, "Mast": 2 }, "#,
                _ => r#"versions: { "Chart": 2 }, "#,
            };
            let expected = harbour(versions, &format!(", overrides: {{ {new} }}"));
            assert_eq!(walk_from(&mut bench, &[]), expected, "{old}");
            assert_eq!(on_disk(&bench, "boat.ron"), boat);
        }
    }
}

#[test]
fn a_new_override_lists_its_version_and_is_not_migrated() {
    for boat in [OLD_BOAT, NEW_BOAT] {
        let map = harbour("", "");
        let mut bench = opened_with(&[("boat.ron", boat), ("map.ron", &map)]);
        assert_eq!(bench.saved(), map);
        let steps = [
            "set a/main rope 7",
            "set a/chart miles 7",
            "add_component b/main spare Lantern; set b/main spare.oil 7",
        ];
        walk_from(&mut bench, &steps[..2]);
        walk_from(
            &mut bench,
            &["duplicate a", "place boat named=c", "revert a"],
        );
        bench.run(steps[2]);
        bench.expect_agreement();
        bench.run("open map");
        assert_eq!(
            ["a/main", "a_2/main", "c/main"].map(|it| values(&bench, it)),
            ["12 20 30", "12 7 30", "12 20 30"]
        );
        assert_eq!(bench.value("b/main", "spare.oil"), "7");
        assert_eq!(miles(&mut bench, "a_2/chart"), "7");
    }
}

#[test]
fn applying_to_an_old_prefab_migrates_it_and_undo_brings_the_old_text_back() {
    let map = harbour(
        "",
        r#", overrides: { "main": (properties: { "rope": 5 }) }"#,
    );
    let mut bench = opened_with(&[("boat.ron", OLD_BOAT), ("map.ron", &map)]);
    walk_from(&mut bench, &["apply a"]);
    assert_eq!(on_disk(&bench, "boat.ron"), NEW_BOAT.replace("20", "50"));
    assert_eq!(values(&bench, "b/main"), "12 50 30");
    bench.run("undo");
    assert_eq!(on_disk(&bench, "boat.ron"), OLD_BOAT);
    assert_eq!(values(&bench, "b/main"), "12 20 30");
}

#[test]
fn a_prefab_lists_the_versions_of_what_is_applied_or_moved_to_it() {
    let fleet = r#"Level(format: 2, actors: [(name: "f", prefab: "fleet.ron"), (name: "g", prefab: "fleet.ron"), (name: "t", prefab: "tent.ron")])"#;
    let mut bench = opened_with(&[
        ("boat.ron", OLD_BOAT),
        ("tent.ron", TENT),
        (
            "fleet.ron",
            &harbour(
                "",
                r#", overrides: { "main": (properties: { "feet": 2 }) }"#,
            ),
        ),
        ("map.ron", fleet),
    ]);
    let steps = [
        "set f/b/main rope 7",
        "set f/a/chart miles 7",
        "apply f",
        "add_component t/pole light Lantern",
        "set t/pole light.oil 7",
        "apply t",
        "set g/a/main light.oil 8",
        "make_prefab navy g",
    ];
    walk_from(&mut bench, &steps);
    bench.run("open map");
    assert_eq!(
        ["navy/g/a/main", "navy/g/b/main"].map(|it| values(&bench, it)),
        ["24 20 8", "12 7 30"]
    );
    assert_eq!(miles(&mut bench, "navy/g/a/chart"), "7");
    assert_eq!(bench.value("t/pole", "light.oil"), "7");
}
