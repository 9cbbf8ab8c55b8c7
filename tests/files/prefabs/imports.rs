//! What a level gets by importing a file.

use lifecycle_core::prelude::*;

use super::*;
use crate::support::{Turret, named, reload};

#[test]
fn an_import_brings_its_archetypes_and_the_objects_that_they_hold_and_no_actors() {
    let map = r#"imports: ["enemies"], archetypes: {"King": (class: "Boss", properties: {"range": 8})},
        actors: [(name: "a", class: "King"), (name: "b", class: "Turret", properties: {"loot": "gems", "fires": "Boss"})]"#;
    let loaded = Content::of(&[ENEMIES, ("map.ron", map)]).load();
    // A save needs no other file.
    for mut world in [reload(&loaded), loaded] {
        assert_eq!(
            (names(&world).join(" ").as_str(), world.object_count()),
            ("a b", 2)
        );
        let [a, b] = ["a", "b"].map(|it| named::<Turret>(&world, it));
        assert_eq!((a.range, a.fires.archetype()), (8.0, Some("Grunt")));
        assert_eq!(world.object(a.loot).unwrap().next, b.loot);
        world
            .try_spawn(ClassBuilder::new("Boss").named("c"))
            .unwrap();
        assert_eq!(value(&world, "c", "loot"), value(&world, "a", "loot"));
        assert_eq!(value(&world, "c", "shield.strength"), "0");
    }
}

#[test]
fn a_file_that_is_reached_by_several_ways_and_spellings_counts_once() {
    let world = Content::of(&[
        ENEMIES,
        ("more.ron", r#"imports: ["./enemies.ron"], actors: []"#),
        ("p/post.ron", r#"imports: ["p/../enemies"], actors: [(name: "g", class: "Grunt")]"#),
        (
            "map.ron",
            r#"imports: ["more.ron"], actors: [
                (name: "g", class: "Grunt"), (name: "a", prefab: "p/post.ron"), (name: "b", prefab: "p/post"),
            ]"#,
        ),
    ])
    .load();
    let loot = ["g", "a/g", "b/g"].map(|it| named::<Turret>(&world, it).loot);
    assert_eq!((loot, world.object_count()), ([loot[0]; 3], 2));
}

#[test]
fn a_traveller_takes_its_imported_archetypes_along_and_those_of_the_destination_win() {
    let content = Content::of(&[
        ENEMIES,
        (
            "map.ron",
            r#"imports: ["enemies"], actors: [(name: "boss", class: "Boss")]"#,
        ),
        (
            "next.ron",
            r#"archetypes: {"Grunt": (class: "Turret", properties: {"range": 99})}, actors: []"#,
        ),
    ]);
    let mut world = content.load();
    world.begin_play();
    let boss = world.cast::<Turret>(id(&world, "boss")).unwrap();
    world.call(boss, |_, ctx| ctx.keep_on_travel()).unwrap();
    world.travel("next", Travel::Seamless);
    world.tick(0.0);
    for mut world in [reload(&world), world] {
        let ranges = ["Boss", "Grunt"].map(|class| {
            let spawned = world.try_spawn(ClassBuilder::new(class)).unwrap();
            world.property(spawned, "range").unwrap()
        });
        assert_eq!(ranges, ["3.0", "99.0"]);
    }
}

#[test]
fn a_missing_archetype_that_another_level_has_is_traced_to_that_level() {
    let content = Content::of(&[
        ("map.ron", ENEMIES.1),
        (
            "next.ron",
            r#"actors: [(name: "a", class: "Grunt"), (name: "b", class: "Turret", properties: {"fires": "Boss"})]"#,
        ),
        ("empty.ron", "actors: []"),
    ]);
    let hint = |name| {
        format!(
            "there is no class `{name}`, but `map.ron` has an archetype of that name; to share it, keep it in a file that each user lists in `imports`"
        )
    };
    let mut world = content.load();
    let error = world
        .load_map(&content.read("next.ron").unwrap())
        .unwrap_err();
    assert_eq!(
        content.lines_of(&error),
        [
            format!("next.ron:1: actor `a`: {}", hint("Grunt")),
            format!("next.ron:1: actor `b`, property `fires`: {}", hint("Boss")),
        ]
    );
    world.load_map(&content.read("empty.ron").unwrap()).unwrap();
    let error = world.try_spawn(ClassBuilder::new("Grunt")).unwrap_err();
    let folder = content.0.path().join("");
    assert_eq!(
        error.to_string().replace(folder.to_str().unwrap(), ""),
        hint("Grunt")
    );
}

#[test]
fn a_check_leaves_no_archetype_behind() {
    let content = Content::of(&[ENEMIES, ("map.ron", r#"imports: ["enemies"], actors: []"#)]);
    let mut world = content.builder().build();
    world
        .check_level(&content.read("map.ron").unwrap())
        .unwrap();
    world.collect_garbage();
    assert_eq!(world.object_count(), 0);
}

#[test]
fn the_hint_lasts_for_the_levels_that_stay_and_the_latest_that_have_gone() {
    let many = String::from_iter((0..600).map(|it| format!(r#""Kind{it}": (class: "Turret"),"#)));
    let many = format!("archetypes: {{{many}}}, actors: []");
    let content = Content::of(&[("map.ron", ENEMIES.1), ("many.ron", &many)]);
    let mut world = content.load();
    let level = world.add_level(&content.read("many.ron").unwrap()).unwrap();
    assert!(world.remove_level(level));
    let has_hint = ["Grunt", "Kind0", "Kind599"].map(|class| {
        content.write("next.ron", &format!(r#"actors: [(class: "{class}")]"#));
        let error = world.check_level(&content.read("next.ron").unwrap());
        (error.unwrap_err().to_string()).contains("has an archetype of that name")
    });
    assert_eq!(has_hint, [true, false, true]);
}
