//! Values, components, objects and archetypes.

use lifecycle_core::prelude::*;

use crate::support::*;

fn gate(keys: &str) -> Game {
    Game::new(actors(&format!(
        r#"(name: "gate", class: "Turret", {keys}), (name: "rock", class: "Rock")"#
    )))
}

#[test]
fn only_what_the_file_changes_is_written_and_announced() {
    let mut game = gate(r#"properties: { "range": 20, "ammo": 50 }"#);
    let seed = game.get("gate", "seed");
    game.set("gate", "ammo", "3");
    game.set("gate", "range", "21");
    game.edit(
        r#""range": 20"#,
        r#""range": 30, "hull.power": 7, "target": "rock""#,
    );
    let values = ["range", "ammo", "hull.power", "target", "seed"].map(|it| game.get("gate", it));
    assert_eq!(values, ["30", "3", "7", r#""rock""#, &seed]);
    assert_eq!(hooks(), ["gate.range", "gate.target", "gate.hull.power"]);
}

#[test]
fn a_removed_value_goes_back_to_its_default() {
    let mut game = gate(r#"properties: { "range": 20, "ammo": 50 }"#);
    game.edit(r#""range": 20,"#, "");
    assert_eq!(
        [game.get("gate", "range"), game.get("gate", "ammo")],
        ["10", "50"]
    );
    assert_eq!(hooks(), ["gate.range"]);
}

#[test]
fn another_spelling_is_no_change() {
    let mut game = gate(r#"properties: { "range": 16, "ammo": 50 }"#);
    game.set("gate", "range", "1");
    game.edit(
        r#""range": 16, "ammo": 50"#,
        r#""ammo": 50, /* far */ "range": 0x10"#,
    );
    assert_eq!((game.get("gate", "range"), hooks()), ("1".into(), vec![]));
}

#[test]
fn the_other_fields_of_a_struct_stay_as_play_has_left_them() {
    let mut game = gate(r#"properties: { "stats": (health: 100, max: 100) }"#);
    game.set("gate", "stats.health", "40");
    game.set("gate", "stats.healer", "rock");
    game.edit("max: 100", "max: 150");
    assert_eq!(
        game.get("gate", "stats"),
        r#"(health: 40, max: 150, healer: "rock")"#
    );
}

#[test]
fn components_come_and_go_and_the_others_keep_their_state() {
    let mut game = gate(r#"components: { "a": "Shield", "b": "Shield" }, properties: { }"#);
    game.set("gate", "b.power", "4");
    game.text = game
        .text
        .replace("properties: { }", r#"properties: { "c.power": 9 }"#);
    game.edit(r#""a": "Shield""#, r#""c": "Shield""#);
    assert_eq!(
        [game.get("gate", "b.power"), game.get("gate", "c.power")],
        ["4", "9"]
    );
    assert!(
        game.world
            .property(game.world.find("gate"), "a.power")
            .is_err()
    );
    game.edit(r#""c.power": 9"#, r#""c.power": 8"#);
    assert_eq!(game.get("gate", "c.power"), "8");
}

const ARMED: &str = r#"Level(format: 2,
    objects: { "bow": (class: "Weapon", properties: { "damage": 5 }), "axe": (class: "Weapon", properties: { "damage": 8 }) },
    actors: [(name: "gate", class: "Turret", properties: { "weapon": "bow", "ammo": 1 })],
)"#;

fn weapon(game: &Game) -> Gc<Weapon> {
    game.world.iter::<Turret>().next().unwrap().1.weapon
}

#[test]
fn an_object_changes_in_place() {
    let mut game = Game::new(ARMED);
    let bow = weapon(&game);
    game.edit(r#""damage": 5"#, r#""damage": 6"#);
    assert_eq!(
        (weapon(&game), game.world.object(bow).unwrap().damage),
        (bow, 6)
    );
}

#[test]
fn a_collected_object_comes_back_only_for_a_new_reference() {
    let mut game = Game::new(ARMED);
    game.set("gate", "weapon", r##""#null""##);
    game.world.collect_garbage();
    game.edit(r#""ammo": 1"#, r#""ammo": 2"#);
    assert_eq!(weapon(&game), Gc::default());
    game.world.collect_garbage();
    game.edit(r#""weapon": "bow""#, r#""weapon": "axe""#);
    game.world.collect_garbage();
    assert_eq!(game.world.object(weapon(&game)).unwrap().damage, 8);
    assert_eq!(game.world.object_count(), 1);
}

const ARCHERS: &str = r#"Level(format: 2,
    archetypes: {
        "Archer": (class: "Turret", properties: { "range": 20 }),
        "Sniper": (class: "Archer", properties: { "ammo": 1 }),
    },
    actors: [
        (name: "plain", class: "Archer"),
        (name: "own", class: "Archer", properties: { "range": 5 }),
        (name: "sniper", class: "Sniper"),
    ],
)"#;

#[test]
fn instances_without_their_own_value_follow_their_archetype() {
    let mut game = Game::new(ARCHERS);
    game.world
        .spawn(ClassBuilder::new("Sniper").named("spawned"));
    game.world
        .spawn(ClassBuilder::new("Archer").set("range", "6").named("tuned"));
    game.edit(
        r#"properties: { "range": 20 }"#,
        r#"components: { "s": "Shield" }, properties: { "range": 25, "s.power": 2 }"#,
    );
    game.world.spawn(ClassBuilder::new("Sniper").named("later"));
    let names = ["plain", "own", "sniper", "spawned", "tuned", "later"];
    assert_eq!(
        names.map(|it| game.get(it, "range")),
        ["25", "5", "25", "25", "6", "25"]
    );
    assert_eq!(names.map(|it| game.get(it, "s.power")), ["2"; 6]);
}

#[test]
fn an_actor_lives_on_under_another_archetype_of_its_class() {
    let mut game = Game::new(ARCHERS);
    let plain = game.world.find("plain");
    game.edit(r#""plain", class: "Archer""#, r#""plain", class: "Sniper""#);
    assert_eq!(game.world.info(plain).unwrap().archetype(), Some("Sniper"));
    assert_eq!(hooks(), ["plain.ammo"]);
}

#[derive(Actor, Default)]
#[actor(version = 2)]
struct Lamp {
    #[property]
    lumen: u32,
}

impl ActorHooks for Lamp {
    fn post_load(&mut self, saved: &mut LoadContext) -> Result<(), LoadError> {
        if let Some(watts) = saved.take::<u32>("watts")? {
            self.lumen = watts * 10;
        }
        Ok(())
    }
}

#[test]
fn an_old_file_is_migrated() {
    let mut game = Game::new(actors(
        r#"(name: "lamp", class: "Lamp", properties: { "watts": 4 })"#,
    ));
    game.edit("4", "6");
    assert_eq!(game.get("lamp", "lumen"), "60");
}
