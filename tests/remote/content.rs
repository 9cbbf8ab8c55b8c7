//! The method `content`.

use std::fs;

use lifecycle_core::prelude::*;
use serde_json::json;

use crate::client::Served;
use crate::editing::Glaze;
use crate::page::Page;

#[test]
fn content_tells_which_files_use_which() {
    let map = r#"Level(format: 2, imports: ["kinds"], objects: { "blue": (class: "Glaze") }, actors: [
        (name: "p", prefab: "pots/one"),
        (class: "StreamingVolume", properties: { "level": "broken", "tag": "hero" }),
    ])"#;
    let files = [
        ("map.ron", map),
        (
            "kinds.ron",
            r#"Level(format: 1, archetypes: { "Hot": (class: "Kiln") }, actors: [])"#,
        ),
        ("pots/one.ron", "Level(format: 1, actors: [])"),
        ("broken.ron", "Level("),
        ("notes.txt", ""),
    ];
    let mut served = Served::start(&["--editor", "--map", "map"], &files);
    let client = served.client();
    let mut page = Page { served, client };
    let content = page.call("content", json!({})).unwrap();
    let paths: Vec<_> = content["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["path"])
        .collect();
    assert_eq!(
        paths,
        ["broken.ron", "kinds.ron", "map.ron", "pots/one.ron"]
    );
    assert!(content["files"][0]["error"].is_string());
    assert_eq!(
        content["files"][2],
        json!({ "path": "map.ron", "actors": 2, "imports": ["kinds.ron"], "prefabs": ["pots/one.ron"], "streams": ["broken.ron"] })
    );
    assert_eq!(
        content["objects"],
        json!([{ "name": "blue", "class": "Glaze" }])
    );
    assert_eq!(content["archetypes"][0]["required"][0]["path"], "heat");

    fs::write(page.content("broken.ron"), "Level(format: 1, actors: [])").unwrap();
    assert!(page.call("content", json!({})).unwrap()["files"][0]["error"].is_null());
}

#[test]
fn content_offers_the_objects_of_imports() {
    #[derive(Actor, Default)]
    struct Vase {
        #[property]
        glaze: Gc<Glaze>,
    }
    impl ActorHooks for Vase {}

    let kinds = r#"Level(format: 1, archetypes: { "Red": (class: "Vase", properties: { "glaze": "red" }) },
        objects: { "red": (class: "Glaze") }, actors: [])"#;
    let mut page = Page::of(Served::editor(""));
    fs::write(page.content("kinds.ron"), kinds).unwrap();
    page.edit(0, json!([{ "op": "import", "path": "kinds.ron" }]))
        .unwrap();
    let content = page.call("content", json!({})).unwrap();
    assert_eq!(
        content["objects"],
        json!([{ "name": "red", "class": "Glaze" }])
    );
}
