//! What the viewport is told.

use lifecycle_core::Gizmos;
use lifecycle_core::prelude::*;
use serde_json::{Value, json};

use crate::client::{Client, Served};

#[derive(Component, Default)]
struct Halo;
impl ComponentHooks for Halo {
    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        gizmos.label(Vec3::Z, "<i>", 0xFFFFFF);
        gizmos.line(Vec3::NAN, Vec3::ZERO, 0);
    }
}

#[derive(Actor, Default)]
struct Beacon {
    #[property]
    reach: f32,
    #[component]
    halo: Halo,
}
impl ActorHooks for Beacon {
    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        assert!(self.reach >= 0.0, "a bug");
        gizmos.wire_sphere(Vec3::ZERO, self.reach, 0x102030);
    }
}

#[derive(Actor, Default)]
struct Pebble;
impl ActorHooks for Pebble {}

#[derive(Actor, Default)]
struct Cairn;
impl ActorHooks for Cairn {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Pebble::builder().at(ctx.transform()));
    }
}

/// All the changes up to the end of a pass.
fn changes(served: &mut Served, client: &mut Client) -> Value {
    let mut all = served.ok(client, "scene", json!({ "world": 0 }));
    while all["more"] == true {
        let next = served.ok(client, "scene", json!({ "world": 0 }));
        for list in ["drawings", "actors", "moved", "removed"] {
            all[list]
                .as_array_mut()
                .unwrap()
                .extend_from_slice(next[list].as_array().unwrap());
        }
        all["more"] = next["more"].clone();
    }
    all
}

fn after(served: &mut Served, client: &mut Client, line: &str) -> Value {
    served.engine.exec(line).unwrap();
    changes(served, client)
}

#[test]
fn actors_share_their_drawings() {
    let (mut served, mut client) = Served::editor(
        r#"(name: "a", class: "Beacon"), (name: "b", class: "Beacon"), (name: "c", class: "Pebble")"#,
    );
    let first = changes(&mut served, &mut client);
    let shapes = json!([
        { "kind": "sphere", "color": 0x102030, "center": [0.0, 0.0, 0.0], "radius": 0.0, "solid": false },
        { "kind": "label", "color": 0xFFFFFF, "at": [0.0, 0.0, 1.0], "text": "<i>" },
    ]);
    assert_eq!(
        (&first["reset"], &first["drawings"]),
        (&json!(true), &json!([{ "id": 0, "shapes": shapes }]))
    );
    assert_eq!(
        [0, 1, 2].map(|at| first["actors"][at]["drawing"].as_u64()),
        [Some(0), Some(0), None]
    );

    let next = after(&mut served, &mut client, "set b reach 4");
    assert_eq!(next["drawings"][0]["shapes"][0]["radius"], 4.0);
    assert_eq!(
        (
            next["actors"].as_array().unwrap().len(),
            &next["actors"][0]["drawing"]
        ),
        (1, &json!(1))
    );
    assert_eq!(
        after(&mut served, &mut client, "add_component c halo Halo")["actors"][0]["drawing"],
        2
    );
}

#[test]
fn each_client_gets_only_what_has_changed() {
    let (mut served, mut client) = Served::editor(
        r#"(name: "a", class: "Pebble"), (name: "b", class: "Pebble", parent: "a")"#,
    );
    let first = changes(&mut served, &mut client);
    let [a, b] = [0, 1].map(|at| &first["actors"][at]["id"]);
    let nothing = json!({ "reset": false, "more": false, "drawings": [], "actors": [], "moved": [], "removed": [] });
    assert_eq!(
        (
            &first["actors"][1]["parent"],
            changes(&mut served, &mut client)
        ),
        (a, nothing)
    );

    let moved = |id| {
        json!([id, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0])
            .as_array()
            .unwrap()
            .clone()
    };
    assert_eq!(
        after(&mut served, &mut client, "move a 1 2 3")["moved"],
        json!([moved(a), moved(b)].concat())
    );
    assert_eq!(
        after(&mut served, &mut client, "rename b c")["actors"][0]["name"],
        "c"
    );
    assert_eq!(
        after(&mut served, &mut client, "destroy c")["removed"],
        json!([b])
    );
    assert_eq!(
        &after(&mut served, &mut client, "undo")["actors"][0]["id"],
        b
    );
    let mut second = served.client();
    assert_eq!(
        changes(&mut served, &mut second)["actors"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_rerun_removes_nothing_that_it_makes_again() {
    let (mut served, mut client) = Served::editor(r#"(name: "cairn", class: "Cairn")"#);
    let first = changes(&mut served, &mut client);
    let pebble = &first["actors"][1];
    assert_eq!(pebble["maker"], first["actors"][0]["id"]);
    let next = after(&mut served, &mut client, "move cairn 5 0 0");
    assert_eq!(
        (&next["removed"], &next["actors"][0]["id"]),
        (&json!([]), &pebble["id"])
    );
    assert_eq!(next["actors"][0]["transform"][0], 5.0);
    assert_eq!(
        after(&mut served, &mut client, "destroy cairn")["removed"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_panic_while_drawing_costs_only_the_drawing() {
    let (mut served, mut client) =
        Served::game(r#"(class: "Beacon", properties: { "reach": -1 })"#);
    let first = changes(&mut served, &mut client);
    assert_eq!(first["drawings"][0]["shapes"].as_array().unwrap().len(), 1);
    assert_eq!(served.engine.world().iter::<Beacon>().count(), 1);
}

#[test]
fn a_loaded_game_starts_the_scene_anew() {
    let (mut served, mut client) = Served::game(r#"(class: "Pebble")"#);
    let first = changes(&mut served, &mut client);
    let save = served.engine.world().save_game().unwrap();
    served.engine.world_mut().load_game(&save).unwrap();
    assert_eq!(changes(&mut served, &mut client), first);
}
