//! A reload that fails changes nothing.

use lifecycle_core::prelude::*;

use crate::support::*;

const LEVEL: &str = r#"Level(format: 2,
    archetypes: { "Pebble": (class: "Rock") },
    objects: { "bow": (class: "Weapon") },
    actors: [
        (name: "first", class: "Turret", properties: { "range": 20 }),
        (name: "gate", class: "Turret", properties: { "target": "rock", "weapon": "bow", "spawns": "Pebble" }),
        (name: "child", class: "Rock", parent: "gate"),
        (name: "rock", class: "Rock"),
    ],
)"#;

#[test]
fn a_file_with_a_mistake_changes_nothing_and_can_be_mended() {
    let mut game = Game::new(LEVEL);
    game.world.spawn(Rock::builder().named("debris"));
    let saved = |game: &Game| {
        game.world
            .save_level(game.world.persistent_level())
            .unwrap()
            .to_text()
    };
    let before = saved(&game);
    let good = LEVEL.replace(
        r#"20 }),"#,
        r#"30 }), (name: "new", class: "Turret", parent: "rock"),"#,
    );
    for (old, new, expected) in [
        (
            r#""rock", class: "Rock""#,
            r#""rock", class: "Rok""#,
            "did you mean `Rock`",
        ),
        (r#""target""#, r#""targt""#, "has no property `targt`"),
        ("30", r#""far""#, "range"),
        // The entry that these make wrong is itself unchanged.
        (
            r#"name: "rock""#,
            r#"name: "stone""#,
            "there is no actor `rock`",
        ),
        (
            r#"(class: "Weapon") }"#,
            r#"(class: "Rock") }"#,
            "cannot be listed under `objects`",
        ),
        (r#""Pebble": ("#, r#""Gravel": ("#, "Pebble"),
        (
            r#"name: "gate","#,
            r#"name: "gate", parent: "child","#,
            "go round in a circle",
        ),
        (r#"name: "new""#, r#"name: "debris""#, "is called `debris`"),
        (
            r#""child", class: "Rock""#,
            r#""child", prefab: "missing""#,
            "is not a file",
        ),
    ] {
        let error = game
            .try_reload(&good.replacen(old, new, 1))
            .unwrap_err()
            .to_string();
        assert!(error.contains(expected), "for `{new}`: {error}");
        assert_eq!(
            (saved(&game), hooks()),
            (before.clone(), vec![]),
            "for `{new}`"
        );
    }
    game.try_reload(&good).unwrap();
    assert_eq!(hooks(), ["new constructed", "new begins", "first.range"]);
}

#[test]
fn a_level_from_a_saved_game_says_that_it_has_no_file() {
    let mut game = Game::new(LEVEL);
    let save = game.world.save_game().unwrap();
    game.world.load_game(&save).unwrap();
    let error = game.try_reload(LEVEL).unwrap_err().to_string();
    assert!(error.contains("has no file to compare"), "{error}");
}

#[test]
fn an_editor_world_is_refused() {
    let mut world = World::builder().kind(WorldKind::Editor).build();
    let file = LevelFile::from_text(LEVEL).unwrap();
    let level = world.load_map(&file).unwrap();
    let error = world.reload_level(level, &file).unwrap_err().to_string();
    assert!(error.contains("open its file again"), "{error}");
}
