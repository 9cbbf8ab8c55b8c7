//! Actors that come and go, and their transforms, links, owners and tags.

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, Sublevel};

use crate::support::*;

const ROCK: &str = r#"(name: "rock", class: "Rock"),"#;

#[test]
fn a_new_actor_begins_play_and_a_removed_one_ends() {
    let mut game = Game::new(actors(&format!(
        r#"(name: "old", class: "Turret"), {ROCK}"#
    )));
    let rock = game.world.find("rock").unwrap();
    game.world.spawn(Rock::builder().named("hat").attached_to(
        game.world.find("old"),
        Attach::keep_world().destroy_with_parent(),
    ));
    game.world.spawn(Rock::builder().named("debris"));
    game.edit(
        r#""old", class: "Turret""#,
        r#""new", class: "Turret", properties: { "target": "rock" }"#,
    );
    assert_eq!(
        hooks(),
        ["ends: RemovedFromWorld", "new constructed", "new begins"]
    );
    assert_eq!(game.names(), ["debris", "new", "rock"]);
    assert_eq!(game.world.iter::<Turret>().next().unwrap().1.target, rock);
}

#[test]
fn an_actor_that_play_has_destroyed_stays_gone() {
    let mut game = Game::new(actors(
        r#"(name: "rock", class: "Rock", transform: (translation: (5, 0, 0)), properties: { "size": 1 }),"#,
    ));
    game.world.destroy(game.world.find("rock"));
    game.world.collect_garbage();
    game.edit(
        r#""size": 1 }),"#,
        r#""size": 2 }),
        (name: "moss", class: "Rock", parent: "rock", destroy_with_parent: true),
        (name: "sign", class: "Rock", parent: "rock", transform: (translation: (0, 1, 0))),"#,
    );
    game.edit(r#""size": 2"#, r#""size": 3"#);
    assert_eq!(game.names(), ["sign"]);
    assert_eq!(game.place_of("sign"), [5.0, 1.0, 0.0]);
}

#[test]
fn another_class_replaces_the_actor_and_the_files_references_follow() {
    let mut game = Game::new(actors(&format!(
        r#"{ROCK} (name: "gate", class: "Turret", parent: "rock", owner: "rock", properties: {{ "target": "rock" }})"#
    )));
    let gate = game.world.find("gate");
    game.edit(r#"class: "Rock""#, r#"class: "Turret""#);
    let rock = game.world.find("rock").unwrap();
    assert_eq!(hooks(), ["rock constructed", "rock begins", "gate.target"]);
    assert_eq!(
        game.world
            .get(game.world.cast::<Turret>(gate))
            .unwrap()
            .target,
        rock
    );
    assert_eq!(
        (
            game.world.parent_of(gate),
            game.world.info(gate).unwrap().owner()
        ),
        (Some(rock), rock)
    );
    assert_eq!(game.world.iter::<Rock>().count(), 0);
}

fn rocks(rocks: &[(u32, u32)]) -> String {
    let entry = |(x, size): &(u32, u32)| {
        format!(
            r#"(class: "Rock", transform: (translation: ({x}, 0, 0)), properties: {{ "size": {size} }}),"#
        )
    };
    actors(&rocks.iter().map(entry).collect::<String>())
}

/// Reloads, and returns the position that each rock had in the old file, with its place and size.
fn after_edit(old: &[(u32, u32)], new: &[(u32, u32)]) -> Vec<(Option<usize>, u32, u32)> {
    let mut game = Game::new(rocks(old));
    let before: Vec<_> = game.world.actors().collect();
    game.try_reload(&rocks(new)).unwrap();
    let after = game.world.iter::<Rock>().map(|(handle, rock)| {
        let x = game.world.transform_of(handle).unwrap().translation.x;
        (
            before.iter().position(|&it| it == handle.id()),
            x as u32,
            rock.size,
        )
    });
    let mut after: Vec<_> = after.collect();
    after.sort();
    after
}

#[test]
fn actors_without_names_are_told_apart_by_their_entries() {
    let old = [(1, 1), (2, 2), (3, 3)];
    assert_eq!(
        after_edit(&old, &[(9, 9), (1, 1), (2, 7), (3, 3)]),
        [
            (None, 9, 9),
            (Some(0), 1, 1),
            (Some(1), 2, 7),
            (Some(2), 3, 3)
        ]
    );
    assert_eq!(
        after_edit(&old, &[(2, 2), (8, 3)]),
        [(Some(1), 2, 2), (Some(2), 8, 3)]
    );
    assert_eq!(
        after_edit(&old, &[(3, 3), (1, 1), (2, 2)]),
        [(Some(0), 1, 1), (Some(1), 2, 2), (Some(2), 3, 3)]
    );
    assert_eq!(
        after_edit(&[(1, 1), (1, 1)], &[(1, 5), (1, 1)]),
        [(Some(0), 1, 5), (Some(1), 1, 1)]
    );
}

#[test]
fn each_part_of_a_transform_changes_alone() {
    let mut game = Game::new(actors(
        r#"(name: "rock", class: "Rock", transform: (scale: (2, 2, 2)))"#,
    ));
    let rock = game.world.find("rock").unwrap();
    game.world
        .set_relative_transform_of(rock, Transform::from(Vec3::Y))
        .unwrap();
    game.edit("(2, 2, 2)", "(3, 3, 3)");
    let transform = game.world.transform_of(rock).unwrap();
    assert_eq!(
        (transform.translation, transform.scale),
        (Vec3::Y, Vec3::splat(3.0))
    );
}

#[test]
fn a_parent_and_its_child_can_change_places() {
    let text = |a, b| {
        actors(&format!(
            r#"(name: "a", class: "Rock", transform: (translation: (1, 0, 0)), {a}), (name: "b", class: "Rock", transform: (translation: (0, 2, 0)), {b})"#
        ))
    };
    let mut game = Game::new(text("", r#"parent: "a""#));
    game.try_reload(&text(r#"parent: "b""#, "")).unwrap();
    assert_eq!(
        [game.place_of("a"), game.place_of("b")],
        [[1.0, 2.0, 0.0], [0.0, 2.0, 0.0]]
    );
    assert_eq!(
        game.world.parent_of(game.world.find("a")),
        game.world.find("b")
    );
}

#[test]
fn a_link_that_play_has_made_impossible_is_reported() {
    let mut game = Game::new(actors(&format!(r#"(name: "a", class: "Rock"), {ROCK}"#)));
    let [a, rock] = ["a", "rock"].map(|it| game.world.find(it).unwrap());
    game.world.attach(rock, a, Attach::keep_world()).unwrap();
    game.try_reload(&game.text.replace(r#""a","#, r#""a", parent: "rock","#))
        .unwrap();
    let faults = game.world.take_faults();
    assert!(
        faults[0]
            .to_string()
            .contains("could not give `a` its new parent"),
        "{faults:?}"
    );
    assert_eq!(
        [game.world.parent_of(a), game.world.parent_of(rock)],
        [None, Some(a)]
    );
}

#[test]
fn tags_change_one_by_one() {
    let mut game = Game::new(actors(
        r#"(name: "gate", class: "Turret", tags: ["old", "lost"])"#,
    ));
    let gate = game.world.find("gate");
    game.world.add_tag(gate, "burning");
    game.world.remove_tag(gate, "lost");
    game.edit(
        r#"tags: ["old","#,
        r#"removed_tags: ["armed"], tags: ["new","#,
    );
    assert_eq!(Vec::from_iter(game.world.tags_of(gate)), ["burning", "new"]);
}

#[test]
fn a_new_life_span_starts_at_the_reload() {
    let mut game = Game::new(actors(r#"(name: "rock", class: "Rock", life_span: 100)"#));
    game.world.tick(5.0);
    game.edit("100", "2");
    game.world.tick(1.5);
    assert_eq!(game.names(), ["rock"]);
    game.world.tick(1.0);
    assert_eq!(game.names(), [""; 0]);
}

#[test]
fn a_reference_finds_what_a_construction_has_made() {
    let stub = r#"(name: "boulder", class: "Rock", constructed_by: "quarry"),"#;
    let mut game = Game::new(actors(
        r#"(name: "quarry", class: "Quarry"), (name: "gate", class: "Turret")"#,
    ));
    let boulder = game.world.find("boulder").unwrap();
    let target = |game: &Game| game.world.iter::<Turret>().next().unwrap().1.target;
    game.edit(
        r#"(name: "gate","#,
        &format!(r#"{stub} (name: "gate", properties: {{ "target": "boulder" }},"#),
    );
    assert_eq!(target(&game), boulder);

    game.text = game.text.replace(r#""target": "boulder""#, "");
    game.edit(stub, "");
    assert!(game.world.is_alive(boulder));
    game.edit(r#"(name: "quarry", class: "Quarry"),"#, "");
    assert_eq!(game.names(), ["gate"]);

    game.text = game.text.replace("{  }", r#"{ "target": "boulder" }"#);
    game.edit(
        "[",
        &format!(r#"[(name: "quarry", class: "Quarry"), {stub}"#),
    );
    assert_eq!(game.names(), ["boulder", "gate", "quarry"]);
    assert_eq!(target(&game), game.world.find("boulder").unwrap());
}

#[test]
fn a_sublevel_is_reloaded_where_it_stands() {
    let text = actors(r#"(name: "a", class: "Rock", transform: (translation: (1, 0, 0))),"#);
    let mut game = Game::in_project(Project::new().with("content/cave.ron", &text), actors(""));
    let cave = game
        .world
        .stream_in_with(Sublevel::new("cave.ron").at([0.0, 50.0, 0.0]));
    let text = text.replace("(1, 0, 0))),", &format!("(2, 0, 0))), {ROCK}"));
    let file = LevelFile::from_text(text).unwrap();
    let error = game
        .world
        .reload_level(cave, &file)
        .unwrap_err()
        .to_string();
    assert!(error.contains("still streaming in"), "{error}");
    game.world.tick(0.1);
    game.world.reload_level(cave, &file).unwrap();
    assert_eq!(
        [game.place_of("a"), game.place_of("rock")],
        [[2.0, 50.0, 0.0], [0.0, 50.0, 0.0]]
    );
    game.world.remove_level(cave);
    assert_eq!(game.names(), [""; 0]);
    assert!(game.world.reload_level(cave, &file).is_err());
}

#[test]
fn before_play_a_new_actor_waits_with_the_others() {
    let mut world = World::new();
    let saved = world.save_level(world.persistent_level()).unwrap();
    let level = world.load_map(&saved).unwrap();
    let file = LevelFile::from_text(actors(r#"(name: "gate", class: "Turret")"#)).unwrap();
    world.reload_level(level, &file).unwrap();
    assert_eq!(hooks(), ["gate constructed"]);
    world.begin_play();
    assert_eq!(hooks(), ["gate begins"]);
}
