//! The methods `edit` and `control`, and the editor's status.

use std::fs;

use lifecycle_core::prelude::*;
use serde_json::json;

use crate::client::Served;
use crate::page::{Page, at};

#[derive(Actor, Default)]
struct Kiln {
    #[expose_on_spawn(required)]
    heat: u32,
    #[property]
    fired: u32,
}
impl ActorHooks for Kiln {
    fn on_construction(&mut self, _: &mut ActorContext<Self>) {
        assert!(self.heat < 9000, "too hot");
    }
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
        self.fired += 1;
    }
}

#[derive(Component, Default)]
struct Flue;
impl ComponentHooks for Flue {}

#[derive(Object, Default)]
pub struct Glaze;
impl ObjectHooks for Glaze {}

const KILNS: &str = r#"(name: "a", class: "Kiln", properties: { "heat": 1 }), (name: "b", class: "Kiln", properties: { "heat": 2 })"#;

#[test]
fn each_edit_reaches_the_text_and_is_one_step() {
    let mut page = Page::of(Served::editor(KILNS));
    fs::write(
        page.content("kinds.ron"),
        r#"Level(format: 1, archetypes: { "Hot": (class: "Kiln") }, actors: [])"#,
    )
    .unwrap();
    let [a, b] = ["a", "b"].map(|it| page.id(it));
    let target = json!({ "actor": a });
    let edits = [
        (
            json!({ "op": "set", "target": target, "path": "fired", "at": [], "text": "7" }),
            r#""fired": 7"#,
            true,
        ),
        (
            json!({ "op": "reset", "target": target, "path": "fired" }),
            "fired",
            false,
        ),
        (
            json!({ "op": "move", "actor": b, "transform": at(3.0) }),
            "translation: (3",
            true,
        ),
        (
            json!({ "op": "attach", "actor": a, "parent": b, "destroyWithParent": true }),
            "destroy_with_parent",
            true,
        ),
        (
            json!({ "op": "move", "actor": a, "transform": at(8.0), "relative": true }),
            "translation: (8",
            true,
        ),
        (
            json!({ "op": "attach", "actor": a }),
            "translation: (11",
            true,
        ),
        (
            json!({ "op": "tag", "actor": a, "tag": "<b>", "on": true }),
            "<b>",
            true,
        ),
        (
            json!({ "op": "tag", "actor": a, "tag": "<b>", "on": false }),
            "<b>",
            false,
        ),
        (
            json!({ "op": "owner", "actor": a, "to": b }),
            r#"owner: "b""#,
            true,
        ),
        (json!({ "op": "owner", "actor": a }), "owner", false),
        (
            json!({ "op": "instigator", "actor": a, "to": b }),
            r#"instigator: "b""#,
            true,
        ),
        (
            json!({ "op": "rename", "actor": b, "name": "c" }),
            r#"instigator: "c""#,
            true,
        ),
        (
            json!({ "op": "folder", "actor": a, "folder": "hot/ones" }),
            "hot/ones",
            true,
        ),
        (
            json!({ "op": "life_span", "actor": a, "seconds": 2 }),
            "life_span: 2.0",
            true,
        ),
        (
            json!({ "op": "life_span", "actor": a, "seconds": "unlimited" }),
            "life_span: 2.0",
            false,
        ),
        (
            json!({ "op": "add_component", "target": target, "name": "flue", "class": "Flue" }),
            "Flue",
            true,
        ),
        (
            json!({ "op": "remove_component", "target": target, "name": "flue" }),
            "Flue",
            false,
        ),
        (
            json!({ "op": "add_object", "name": "blue", "class": "Glaze" }),
            "Glaze",
            true,
        ),
        (
            json!({ "op": "remove", "target": { "object": "blue" } }),
            "Glaze",
            false,
        ),
        (
            json!({ "op": "add_archetype", "name": "Warm", "class": "Kiln" }),
            "Warm",
            true,
        ),
        (
            json!({ "op": "import", "path": "kinds.ron" }),
            "kinds.ron",
            true,
        ),
        (
            json!({ "op": "spawn", "class": "Hot", "transform": at(0.0), "name": "new", "values": { "heat": "55" } }),
            "55",
            true,
        ),
        (
            json!({ "op": "make_prefab", "actors": [b], "path": "pots/one.ron" }),
            "pots/one.ron",
            true,
        ),
        (
            json!({ "op": "place", "prefab": "pots/one.ron", "transform": at(1.0), "name": "two" }),
            r#""two""#,
            true,
        ),
        (json!({ "op": "destroy", "actor": a }), "hot/ones", false),
    ];
    let mut texts = vec![page.text()];
    for (edit, piece, is_there) in edits {
        assert_ne!(page.text().contains(piece), is_there, "before {edit}");
        page.edit(0, json!([edit]))
            .unwrap_or_else(|it| panic!("{edit}: {it}"));
        texts.push(page.text());
        assert_eq!(
            page.text().contains(piece),
            is_there,
            "{edit}\n{}",
            page.text()
        );
    }
    texts.pop();
    for text in texts.into_iter().rev() {
        page.act("undo");
        assert_eq!(page.text(), text);
    }
    assert_eq!(page.id("a"), a, "an id survives undo");
}

#[test]
fn an_override_is_reverted_or_applied() {
    let mut page = Page::of(Served::editor(KILNS));
    let a = page.id("a");
    let made = page
        .edit(
            0,
            json!([{ "op": "make_prefab", "actors": [a], "path": "pot" }]),
        )
        .unwrap();
    assert_eq!(made["created"], json!([{ "actor": page.id("pot") }]));
    for (op, is_in_prefab) in [("revert", false), ("apply", true)] {
        let member = page.id("pot/a");
        let set = json!({ "op": "set", "target": { "actor": member }, "path": "heat", "at": [], "text": "77" });
        page.edit(0, json!([set, { "op": op, "actor": member }]))
            .unwrap();
        assert!(!page.text().contains("77"));
        assert_eq!(
            fs::read_to_string(page.content("pot.ron"))
                .unwrap()
                .contains("77"),
            is_in_prefab
        );
    }
}

#[test]
fn a_request_that_fails_leaves_no_trace() {
    let mut page = Page::of(Served::editor(KILNS));
    let [a, b] = ["a", "b"].map(|it| page.id(it));
    page.edit(
        0,
        json!([{ "op": "duplicate", "actor": a }, { "op": "duplicate", "actor": b }]),
    )
    .unwrap();
    let redone = page.text();
    page.act("undo");
    let before = page.text();
    for last in [
        json!({ "op": "set", "target": { "actor": a }, "path": "heat", "at": [], "text": "9001" }),
        json!({ "op": "spawn", "class": "Kiln", "transform": at(0.0) }),
        json!({ "op": "move", "actor": a, "transform": [0, 0, 0, 0, 0, 0, 0, 1, 1, 1] }),
        json!({ "op": "move", "actor": a, "transform": [1e300, 0, 0, 0, 0, 0, 1, 1, 1, 1] }),
        json!({ "op": "destroy", "actor": 12345 }),
    ] {
        let edits = json!([
            { "op": "rename", "actor": a, "name": "z" },
            { "op": "make_prefab", "actors": [b], "path": "pot" },
            last,
        ]);
        assert_eq!(
            page.edit(0, edits).unwrap_err()["data"]["edit"],
            2,
            "{last}"
        );
        assert_eq!(page.text(), before);
        assert!(!page.content("pot.ron").exists());
    }
    let status = page.status(|it| it["editor"]["redo"] == json!(["step"]));
    assert_eq!(status["editor"]["undo"], json!([]));
    assert_eq!(status["editor"]["unsaved"], false);
    page.act("redo");
    assert_eq!(page.text(), redone);
}

#[test]
fn a_parent_and_the_child_that_ends_with_it_are_destroyed_together() {
    let mut page = Page::of(Served::editor(KILNS));
    let [a, b] = ["a", "b"].map(|it| page.id(it));
    page.edit(
        0,
        json!([{ "op": "attach", "actor": b, "parent": a, "destroyWithParent": true }]),
    )
    .unwrap();
    page.edit(
        0,
        json!([{ "op": "destroy", "actor": a }, { "op": "destroy", "actor": b }]),
    )
    .unwrap();
    assert!(!page.text().contains("Kiln"));
}

#[test]
fn no_work_is_lost_without_force() {
    let mut page = Page::of(Served::editor(KILNS));
    let a = page.id("a");
    page.edit(0, json!([{ "op": "destroy", "actor": a }]))
        .unwrap();
    assert_eq!(
        page.status(|it| it["editor"]["unsaved"] == true)["editor"]["path"],
        "map.ron"
    );
    fs::write(page.content("map.ron"), "Level(format: 1, actors: [])").unwrap();
    fs::write(page.content("other.ron"), "Level(format: 1, actors: [])").unwrap();
    page.status(|it| it["editor"]["changedOnDisk"] == true);
    for (control, kind) in [
        (json!({ "action": "new" }), "unsaved"),
        (json!({ "action": "open", "path": "other" }), "unsaved"),
        (json!({ "action": "save" }), "changed_on_disk"),
        (json!({ "action": "save", "path": "other" }), "overwrite"),
    ] {
        assert_eq!(
            page.call("control", control).unwrap_err()["data"]["kind"],
            kind
        );
    }
    page.call(
        "control",
        json!({ "action": "save", "path": "other", "force": true }),
    )
    .unwrap();
    let status = page.status(|it| it["editor"]["path"] == "other.ron");
    assert_eq!(
        [
            &status["editor"]["unsaved"],
            &status["editor"]["changedOnDisk"]
        ],
        [false; 2]
    );

    fs::copy(page.content("map.ron"), page.content("other.ron.autosave")).unwrap();
    page.status(|it| it["editor"]["hasAutosave"] == true);
    page.act("restore");
    page.status(|it| it["worlds"][0]["actors"] == 0 && it["editor"]["hasAutosave"] == false);
}

#[test]
fn paths_stay_inside_the_project() {
    let outside = tempfile::tempdir().unwrap();
    let secret = outside.path().join("secret.ron");
    fs::write(&secret, format!("Level(format: 1, actors: [{KILNS}])")).unwrap();
    let mut page = Page::of(Served::editor(KILNS));
    let folder = outside.path().file_name().unwrap().to_str().unwrap();
    let mut folders = vec![
        outside.path().to_str().unwrap().to_owned(),
        format!("../../{folder}"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(outside.path(), page.content("link")).unwrap();
        folders.push("link".to_owned());
    }
    let (a, before) = (page.id("a"), page.text());
    for folder in folders {
        let (old, new) = (format!("{folder}/secret.ron"), format!("{folder}/new.ron"));
        page.call("control", json!({ "action": "open", "path": old }))
            .unwrap_err();
        page.call("control", json!({ "action": "save", "path": new }))
            .unwrap_err();
        page.edit(
            0,
            json!([{ "op": "make_prefab", "actors": [a], "path": new }]),
        )
        .unwrap_err();
        page.edit(
            0,
            json!([{ "op": "place", "prefab": old, "transform": at(0.0) }]),
        )
        .unwrap_err();
    }
    assert_eq!(page.text(), before);
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 1);
    assert_eq!(
        page.call("content", json!({})).unwrap()["files"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn a_read_only_page_changes_nothing() {
    let mut page = Page::of(Served::with_map(&["--editor", "--ui-read-only"], KILNS));
    let (a, before) = (page.id("a"), page.text());
    let edit = page.edit(0, json!([{ "op": "destroy", "actor": a }]));
    let control = page.call("control", json!({ "action": "new" }));
    for outcome in [edit, control] {
        assert_eq!(outcome.unwrap_err()["data"]["kind"], "read_only");
    }
    assert_eq!(page.text(), before);
}

#[test]
fn an_edit_in_play_leaves_the_level_alone() {
    let mut page = Page::of(Served::editor(KILNS));
    let before = page.text();
    page.act("play");
    page.status(|it| it["worlds"][1]["actors"] == 2);
    page.act("pause");
    let [a, b] = ["a", "b"].map(|it| page.served.id_of(&mut page.client, 1, it));
    let edits = json!([
        { "op": "attach", "actor": a, "parent": b },
        { "op": "move", "actor": b, "transform": at(4.0) },
        { "op": "tag", "actor": a, "tag": "lit", "on": true },
        { "op": "destroy", "actor": b },
        { "op": "spawn", "class": "Kiln", "transform": at(0.0), "values": { "heat": "5" } },
        { "op": "duplicate", "actor": a },
    ]);
    assert_eq!(
        page.edit(1, edits).unwrap()["created"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    let key = page.served.engine.worlds().last().unwrap();
    page.served.engine.with_world(key, |world| {
        let a = world.find("a").unwrap();
        assert_eq!(world.transform_of(a).unwrap().translation.x, 4.0);
        assert_eq!(
            (world.actors().count(), world.with_tag("lit").count()),
            (3, 2)
        );
    });
    page.edit(1, json!([{ "op": "rename", "actor": a, "name": "z" }]))
        .unwrap_err();
    page.act("stop");
    page.status(|it| it["worlds"][1].is_null());
    assert_eq!(page.text(), before);
}

#[test]
fn a_game_is_held_and_stepped() {
    let mut page = Page::of(Served::game(KILNS));
    let fired = |page: &mut Page| {
        (0..3).for_each(|_| assert!(page.served.engine.tick()));
        page.served
            .engine
            .world()
            .iter::<Kiln>()
            .next()
            .unwrap()
            .1
            .fired
    };
    page.act("pause");
    page.status(|it| it["worlds"][0]["paused"] == true);
    let held = fired(&mut page);
    assert_eq!(fired(&mut page), held);
    page.act("step");
    assert_eq!(fired(&mut page), held + 1);
    page.act("resume");
    assert!(fired(&mut page) >= held + 4);
    let refused = page
        .call("control", json!({ "action": "undo" }))
        .unwrap_err();
    assert!(
        refused["message"]
            .as_str()
            .unwrap()
            .contains("--editor --ui")
    );
}
