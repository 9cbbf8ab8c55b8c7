//! Imports, prefabs and overrides.

use lifecycle_core::Prefab;
use lifecycle_core::prelude::*;

use crate::support::*;

fn camps() -> Game {
    let project = Project::new()
        .with("content/kinds.ron", r#"Level(format: 2,
            archetypes: { "Archer": (class: "Turret", properties: { "range": 12, "weapon": "bow" }) },
            objects: { "bow": (class: "Weapon", properties: { "damage": 5 }) },
            actors: [])"#)
        .with("content/camp.ron", r#"Level(format: 2, imports: ["kinds"], actors: [
            (name: "tent", class: "Rock"),
            (name: "guard", class: "Archer", properties: { "target": "tent" }),
        ])"#);
    let mut game = Game::in_project(
        project,
        actors(
            r#"
        (name: "south", prefab: "camp"),
        (name: "north", prefab: "camp.ron", transform: (translation: (40, 0, 0)), overrides: { "guard": (properties: { "range": 20 }) }),
    "#,
        ),
    );
    game.world
        .spawn_prefab(Prefab::new("camp").named("east"))
        .unwrap();
    hooks();
    game
}

fn ranges(game: &Game) -> [String; 3] {
    ["south/guard", "north/guard", "east/guard"].map(|it| game.get(it, "range"))
}

#[test]
fn placed_spawned_and_later_instances_follow_an_import() {
    let mut game = camps();
    game.project.edit("content/kinds.ron", "12", "15");
    game.project
        .edit("content/kinds.ron", r#""damage": 5"#, r#""damage": 6"#);
    game.reload();
    assert_eq!(ranges(&game), ["15", "20", "15"]);
    assert_eq!(hooks(), ["south/guard.range", "east/guard.range"]);
    game.world
        .spawn_prefab(Prefab::new("camp").named("west"))
        .unwrap();
    game.world.spawn(ClassBuilder::new("Archer").named("lone"));
    assert_eq!(
        [game.get("west/guard", "range"), game.get("lone", "range")],
        ["15", "15"]
    );
    game.world.collect_garbage();
    let damages = game
        .world
        .iter::<Turret>()
        .map(|it| game.world.object(it.1.weapon).unwrap().damage);
    assert_eq!(Vec::from_iter(damages), [6; 5]);
}

#[test]
fn members_come_and_go_in_each_living_instance() {
    let mut game = camps();
    game.world.destroy(game.world.find("south"));
    game.project.edit(
        "content/camp.ron",
        r#"name: "tent","#,
        r#"name: "hut", transform: (translation: (0, 3, 0)),"#,
    );
    game.project
        .edit("content/camp.ron", r#""tent""#, r#""hut""#);
    game.reload();
    assert_eq!(
        game.names(),
        [
            "east",
            "east/guard",
            "east/hut",
            "north",
            "north/guard",
            "north/hut"
        ]
    );
    assert_eq!(game.place_of("north/hut"), [40.0, 3.0, 0.0]);
    assert_eq!(
        [
            game.get("north/guard", "target"),
            game.get("east/guard", "target")
        ],
        [r#""north/hut""#, r#""east/hut""#]
    );
}

#[test]
fn a_new_member_ends_with_its_instance() {
    let mut game = camps();
    game.project.edit(
        "content/camp.ron",
        "actors: [",
        r#"actors: [(name: "flag", class: "Rock", parent: "tent"),"#,
    );
    game.reload();
    for root in ["south", "east"] {
        game.world.destroy(game.world.find(root));
    }
    assert_eq!(
        game.names(),
        ["north", "north/flag", "north/guard", "north/tent"]
    );
}

#[test]
fn overrides_and_instances_change() {
    let mut game = camps();
    game.edit(
        r#"properties: { "range": 20 }"#,
        "transform: (translation: (0, 1, 0))",
    );
    assert_eq!(
        (ranges(&game), game.place_of("north/guard")),
        (["12"; 3].map(String::from), [40.0, 1.0, 0.0])
    );
    game.edit("south", "west");
    assert_eq!(
        game.names()[3..],
        [
            "north",
            "north/guard",
            "north/tent",
            "west",
            "west/guard",
            "west/tent"
        ]
    );
}

#[test]
fn a_mistake_in_a_prefab_changes_no_instance_and_no_later_spawn() {
    let mut game = camps();
    game.project.edit("content/kinds.ron", "12", "15");
    game.project
        .edit("content/camp.ron", r#""Rock""#, r#""Rok""#);
    let error = game.try_reload(&game.text.clone()).unwrap_err().to_string();
    assert!(error.contains("camp.ron"), "{error}");
    game.world
        .spawn_prefab(Prefab::new("camp").named("west"))
        .unwrap();
    assert_eq!(ranges(&game), ["12", "20", "12"]);
    assert_eq!(game.get("west/guard", "range"), "12");
}

#[test]
fn the_old_prefab_need_not_be_on_the_disk_any_more() {
    let mut game = camps();
    game.world.destroy(game.world.find("east"));
    game.set("south/guard", "ammo", "3");
    std::fs::rename(
        game.project.path("content/camp.ron"),
        game.project.path("content/base.ron"),
    )
    .unwrap();
    game.try_reload(&game.text.replace("camp", "base")).unwrap();
    assert_eq!(
        (game.get("south/guard", "ammo"), hooks()),
        ("3".into(), vec![])
    );
}
