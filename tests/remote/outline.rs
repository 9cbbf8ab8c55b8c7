//! The tree of actors, and searches in it.

use lifecycle_core::prelude::*;
use serde_json::{Value, json};

use crate::client::Served;

#[derive(Actor, Default)]
struct Shrub;
impl ActorHooks for Shrub {}

#[derive(Actor, Default)]
struct Hedge;
impl ActorHooks for Hedge {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Shrub::builder());
    }
}

const GARDEN: &str = r#"
    (name: "hedge", class: "Hedge"),
    (name: "Rose", class: "Shrub", folder: "beds/north", tags: ["thorny"]),
    (name: "bud", class: "Shrub", parent: "Rose"),
    (name: "<b>Ölbaum</b>", class: "Shrub", folder: "beds"),
"#;

fn lines(outline: &Value) -> Vec<String> {
    let line = |row: &Value| {
        let indent = " ".repeat(row["depth"].as_u64().unwrap() as usize);
        format!(
            "{indent}{} {}",
            row["name"].as_str().unwrap(),
            row["children"]
        )
    };
    outline["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

#[test]
fn folders_start_open_and_actors_closed() {
    let (mut served, mut client) = Served::editor(GARDEN);
    let outline = served.ok(
        &mut client,
        "outline",
        json!({ "world": 0, "offset": 0, "limit": 50 }),
    );
    assert_eq!(
        lines(&outline),
        [
            "map.ron 2",
            " beds 2",
            "  north 1",
            "   Rose 1",
            "  <b>Ölbaum</b> 0",
            " hedge 1"
        ]
    );

    let toggled = [2, 5].map(|at| &outline["rows"][at]["key"]);
    let outline = served.ok(
        &mut client,
        "outline",
        json!({ "world": 0, "toggled": toggled, "offset": 2, "limit": 50 }),
    );
    assert_eq!(
        lines(&outline),
        [
            "  north 1",
            "  <b>Ölbaum</b> 0",
            " hedge 1",
            "  hedge/Shrub.1 0"
        ]
    );
    assert_eq!(
        (&outline["total"], &outline["rows"][3]["actor"]["role"]),
        (&json!(6), &json!("constructed"))
    );
}

#[test]
fn revealing_opens_the_way_and_moves_the_page() {
    let (mut served, mut client) = Served::editor(GARDEN);
    let bud = served.id_of(&mut client, 0, "bud");
    let beds = served.ok(
        &mut client,
        "outline",
        json!({ "world": 0, "offset": 1, "limit": 1 }),
    )["rows"][0]["key"]
        .take();
    let outline = served.ok(
        &mut client,
        "outline",
        json!({ "world": 0, "toggled": [beds], "reveal": bud, "offset": 0, "limit": 2 }),
    );
    assert_eq!(lines(&outline), ["   Rose 1", "    bud 0"]);
    assert_eq!(
        (&outline["offset"], &outline["toggled"]),
        (&json!(3), &json!([outline["rows"][0]["key"]]))
    );
}

#[test]
fn a_search_matches_names_classes_and_tags_in_any_case() {
    let (mut served, mut client) = Served::game(GARDEN);
    for (search, found) in [
        ("rOSE", &["Rose 0"][..]),
        ("öl", &["<b>Ölbaum</b> 0"]),
        ("hedge", &["hedge 0", "hedge/Shrub.1 0"]),
        ("class:hedge", &["hedge 0"]),
        (" shrub  thorn ", &["Rose 0"]),
        ("tag:rose", &[]),
    ] {
        let outline = served.ok(
            &mut client,
            "outline",
            json!({ "world": 0, "search": search, "offset": 0, "limit": 9 }),
        );
        assert_eq!(lines(&outline), found, "{search}");
    }
}

#[test]
fn ids_survive_undo_and_reruns() {
    let (mut served, mut client) = Served::editor(GARDEN);
    let names = ["hedge", "hedge/Shrub.1"];
    let before = names.map(|it| served.id_of(&mut client, 0, it));
    for line in ["move hedge 1 2 3", "destroy hedge", "undo"] {
        served.engine.exec(line).unwrap();
    }
    assert_eq!(names.map(|it| served.id_of(&mut client, 0, it)), before);
}
