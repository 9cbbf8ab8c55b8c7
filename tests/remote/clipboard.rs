//! Copy and paste, within a level and between levels.

use lifecycle_core::prelude::*;
use serde_json::{Value, json};

use crate::client::Served;
use crate::page::Page;

#[derive(Object, Default)]
struct Fuel {
    #[property]
    litres: u32,
}
impl ObjectHooks for Fuel {}

#[derive(Actor, Default)]
struct Wick;
impl ActorHooks for Wick {}

#[derive(Actor, Default)]
struct Lantern {
    #[property]
    next: ActorId,
    #[property]
    note: String,
    #[property]
    fuel: Gc<Fuel>,
    #[property]
    wicks: u32,
}
impl ActorHooks for Lantern {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        (0..self.wicks).for_each(|_| _ = ctx.spawn(Wick::builder()));
    }
}

const MAP: &str = r#"Level(format: 2, imports: ["kinds.ron"],
    archetypes: { "Big": (class: "Small", properties: { "wicks": 2 }) },
    objects: { "own": (class: "Fuel", properties: { "litres": 3 }), "common": (class: "Fuel", properties: { "litres": 4 }) },
    actors: [
        (name: "post", class: "Lantern", transform: (translation: (10, 0, 0)), properties: { "fuel": "common" }),
        (name: "lamp_1", class: "Big", parent: "post", transform: (translation: (1, 0, 0)), properties: {
            "next": "child", // Stays.
            "note": "child", "fuel": "own",
        }),
        (name: "child", class: "Lantern", parent: "lamp_1", owner: "post", properties: { "next": "post", "fuel": "common" }),
        (name: "camp", prefab: "pair.ron", parent: "child", overrides: { "a": (properties: { "next": "camp/b" }), "b": (properties: { "next": "lamp_1" }) }),
    ],
)"#;

fn opened() -> Page {
    let files = [
        ("map.ron", MAP),
        (
            "kinds.ron",
            r#"Level(format: 1, archetypes: { "Small": (class: "Lantern") }, actors: [])"#,
        ),
        (
            "pair.ron",
            r#"Level(format: 1, actors: [(name: "a", class: "Lantern"), (name: "b", class: "Lantern")])"#,
        ),
    ];
    let mut served = Served::start(&["--editor", "--map", "map"], &files);
    let client = served.client();
    Page { served, client }
}

fn copy(page: &mut Page, names: &[&str]) -> Result<Value, Value> {
    let actors: Vec<_> = names.iter().map(|it| page.id(it)).collect();
    page.call("copy", json!({ "actors": actors }))
}

/// Pastes, and checks that it is one undo step. Returns a game that has loaded the level's text.
fn paste(page: &mut Page, text: &Value) -> World {
    let before = page.text();
    page.edit(0, json!([{ "op": "paste", "text": text }]))
        .unwrap();
    let after = page.text();
    page.act("undo");
    assert_eq!(page.text(), before);
    page.act("redo");
    assert_eq!(page.text(), after);
    let mut game = World::builder().content_dir(page.content("")).build();
    game.load_map(&LevelFile::from_text(after).unwrap())
        .unwrap();
    assert_eq!(
        game.actors().count(),
        page.served.engine.world().actors().count()
    );
    game
}

fn values<const N: usize>(world: &World, paths: [(&str, &str); N]) -> [String; N] {
    paths.map(|(name, path)| {
        world
            .property(world.find(name).unwrap(), path)
            .unwrap()
            .replace('"', "")
    })
}

#[test]
fn copies_refer_to_each_other_and_share_the_rest() {
    let mut page = opened();
    let text = copy(&mut page, &["lamp_1", "camp/a"]).unwrap();
    let game = paste(&mut page, &text);
    let paths = [
        ("lamp_2", "next"),
        ("lamp_2", "note"),
        ("lamp_2", "fuel"),
        ("child_2", "next"),
        ("child_2", "fuel"),
        ("camp_2/a", "next"),
        ("camp_2/b", "next"),
    ];
    for world in [&game, page.served.engine.world()] {
        assert_eq!(
            values(world, paths),
            [
                "child_2", "child", "own_2", "post", "common", "camp_2/b", "lamp_2"
            ]
        );
        let lamp = world.find("lamp_2").unwrap();
        assert_eq!(world.parent_of(lamp), None);
        assert_eq!(world.transform_of(lamp).unwrap().translation.x, 11.0);
        assert_eq!(world.iter::<Wick>().count(), 4);
    }
    assert_eq!(page.text().matches("// Stays.").count(), 2);
    assert_eq!(page.text().matches(r#""Big":"#).count(), 1);
}

#[test]
fn another_level_gets_what_the_copies_need() {
    let mut page = opened();
    let text = copy(&mut page, &["lamp_1"]).unwrap();
    page.act("new");
    let as_on_windows = json!(text.as_str().unwrap().replace('\n', "\r\n"));
    let game = paste(&mut page, &as_on_windows);
    let paths = [
        ("lamp_1", "wicks"),
        ("child", "next"),
        ("child", "fuel"),
        ("camp/b", "next"),
    ];
    assert_eq!(values(&game, paths), ["2", "#null", "common", "lamp_1"]);
    assert_eq!(
        game.info(game.find("lamp_1").unwrap()).unwrap().archetype(),
        Some("Big")
    );
    assert!(!page.text().contains('\r'));
}

#[test]
fn what_cannot_be_copied_or_pasted_changes_nothing() {
    let mut page = opened();
    let before = page.text();
    assert!(
        copy(&mut page, &["camp/a"]).unwrap_err()["message"]
            .as_str()
            .unwrap()
            .contains("pair.ron")
    );
    for text in [
        "",
        "hello",
        "Level(format: 1, actors: [7])",
        r#"Level(format: 1, actors: [(class: "Wick"), (class: "Nothing")])"#,
        r#"Level(format: 1, actors: [(name: "post", class: "Wick")])"#,
        r#"Level(format: 1, objects: { "own": (class: "Fuel") }, actors: [])"#,
        r#"Level(format: 1, archetypes: { "Big": (class: "Wick"), "New": (class: "Wick") }, actors: [(class: "Big")])"#,
        r#"Level(format: 2, actors: [(name: "again", prefab: "map.ron")])"#,
    ] {
        page.edit(0, json!([{ "op": "paste", "text": text }]))
            .expect_err(text);
        assert_eq!(page.text(), before);
        assert_eq!(page.served.engine.world().actors().count(), 8, "{text}");
    }
    assert_eq!(
        page.call("content", json!({})).unwrap()["archetypes"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}
