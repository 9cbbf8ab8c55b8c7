//! Keeping changes from play.

use lifecycle_core::prelude::*;
use serde_json::json;

use crate::client::Served;
use crate::page::{Page, at};

#[derive(Actor, Default)]
struct Buoy {
    #[expose_on_spawn(required)]
    depth: u32,
    #[property]
    moored_to: Handle<Buoy>,
}
impl ActorHooks for Buoy {}

#[test]
fn the_chosen_changes_become_one_step() {
    let buoys = ["a", "b", "c", "d"]
        .map(|it| format!(r#"(name: "{it}", class: "Buoy", properties: {{ "depth": 1 }})"#));
    let mut page = Page::of(Served::editor(&buoys.join(", ")));
    let before = page.text();
    page.act("play");
    page.status(|it| it["worlds"][1]["actors"] == 4);
    assert_eq!(
        page.call("play_changes", json!({ "world": 1 })).unwrap(),
        json!([])
    );

    let [a, b, c, d] = ["a", "b", "c", "d"].map(|it| page.served.id_of(&mut page.client, 1, it));
    let set = |actor, path, text| json!({ "op": "set", "target": { "actor": actor }, "path": path, "at": [], "text": text });
    let spawn = json!({ "op": "spawn", "class": "Buoy", "transform": at(2.0), "name": "e", "values": { "depth": "9", "moored_to": "a" } });
    let edits = json!([
        spawn,
        set(&a, "moored_to", r#""e""#),
        { "op": "move", "actor": b, "transform": at(5.0) },
        set(&c, "depth", "3"),
        { "op": "destroy", "actor": d },
    ]);
    page.edit(1, edits).unwrap();
    let mut changes = page.call("play_changes", json!({ "world": 1 })).unwrap();
    let changes = changes.as_array_mut().unwrap();
    let listed: Vec<_> = changes
        .iter()
        .map(|it| [&it["name"], &it["path"]])
        .collect();
    assert_eq!(
        listed,
        [
            ["a", "moored_to"],
            ["b", "#transform"],
            ["c", "depth"],
            ["e", "#spawned"],
            ["d", "#destroyed"]
        ]
    );
    let left = changes.remove(2);
    assert_eq!([&left["before"], &left["after"]], ["1", "3"]);

    page.edit(0, json!([{ "op": "keep", "world": 1, "changes": changes }]))
        .unwrap();
    assert_eq!(
        page.call("play_changes", json!({ "world": 1 })).unwrap(),
        json!([left])
    );
    assert!(page.text().contains(r#""depth": 9"#));
    page.act("undo");
    assert_eq!(page.text(), before);
    page.call("play_changes", json!({ "world": 0 }))
        .unwrap_err();
}
