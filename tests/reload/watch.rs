//! `--watch` in a game.

use std::fs;

use lifecycle_core::clap::{Arg, ArgAction};
use lifecycle_core::prelude::*;
use lifecycle_core::{Prefab, Sublevel};

use crate::support::*;

const MAP: &str = "content/map.ron";
const ARGS: [&str; 4] = ["--server", "--watch", "--map", "map"];

pub fn turret(name: &str, range: u32) -> String {
    actors(&format!(
        r#"(name: "{name}", class: "Turret", properties: {{ "range": {range} }}),"#
    ))
}

#[track_caller]
fn await_range(engine: &mut Engine, name: &str, range: u32) {
    run_until(engine, |it| range_of(it.world(), name) == Some(range));
}

#[test]
fn a_level_follows_its_file_however_that_is_saved() {
    let project = Project::new().with(MAP, turret("gate", 1));
    let mut engine = project.boot(&ARGS);
    project.write(MAP, turret("gate", 2));
    await_range(&mut engine, "gate", 2);

    project.write("content/map.ron~", turret("gate", 3));
    fs::rename(project.path("content/map.ron~"), project.path(MAP)).unwrap();
    await_range(&mut engine, "gate", 3);

    project.write(MAP, "");
    catch_up(&mut engine, &project);
    project.write(MAP, turret("gate", 4));
    await_range(&mut engine, "gate", 4);

    project.write(MAP, turret("gate", 4));
    catch_up(&mut engine, &project);
    assert_eq!(hooks(), ["gate.range"; 3]);
}

#[test]
fn a_content_folder_that_is_replaced_is_still_watched() {
    let project = Project::new().with(MAP, turret("gate", 1));
    let mut engine = project.boot(&ARGS);
    project.write("new/map.ron", turret("gate", 2));
    fs::rename(project.path("content"), project.path("old")).unwrap();
    fs::rename(project.path("new"), project.path("content")).unwrap();
    await_range(&mut engine, "gate", 2);
    project.write(MAP, turret("gate", 3));
    await_range(&mut engine, "gate", 3);
}

#[test]
fn a_map_outside_the_project_is_watched() {
    let elsewhere = Project::new().with("map.ron", turret("gate", 1));
    let project = Project::new();
    let mut engine = project.boot(&[
        "--server",
        "--watch",
        "--map",
        elsewhere.path("map.ron").to_str().unwrap(),
    ]);
    elsewhere.write("map.ron", turret("gate", 2));
    await_range(&mut engine, "gate", 2);
}

#[test]
fn a_mistake_is_logged_once_and_its_remedy_is_seen() {
    let (log, _guard) = Log::start();
    let project = Project::new().with(MAP, actors(""));
    let mut engine = project.boot(&ARGS);
    project.write(MAP, actors(r#"(name: "camp", prefab: "new/camp")"#));
    run_until(&mut engine, |_| log.count("`new/camp` is not a file") > 0);
    project.write("content/other.ron", actors(""));
    catch_up(&mut engine, &project);
    project.write("content/new/camp.ron", turret("guard", 2));
    await_range(&mut engine, "camp/guard", 2);
    assert_eq!(log.count("was not reloaded"), 1);
}

#[test]
fn streamed_levels_and_spawned_prefabs_follow() {
    let project = Project::new()
        .with("content/cave.ron", turret("bat", 1))
        .with("content/prefabs/camp.ron", turret("guard", 1));
    let mut engine = project.boot(&["--server", "--watch"]);
    engine.world_mut().stream_in_with(Sublevel::new("cave"));
    engine
        .world_mut()
        .spawn_prefab(Prefab::new("prefabs/camp").named("a"))
        .unwrap();
    await_range(&mut engine, "bat", 1);
    project.write("content/cave.ron", turret("bat", 2));
    project.write("content/prefabs/camp.ron", turret("guard", 3));
    await_range(&mut engine, "bat", 2);
    await_range(&mut engine, "a/guard", 3);
    engine
        .world_mut()
        .spawn_prefab(Prefab::new("prefabs/camp").named("b"))
        .unwrap();
    assert_eq!(range_of(engine.world(), "b/guard"), Some(3));
}

#[test]
fn ini_files_are_seen_in_folders_that_appear_later() {
    let (log, _guard) = Log::start();
    let project = Project::new().with(MAP, actors(r#"(name: "gate", class: "Turret")"#));
    let mut engine = project.boot(&ARGS);
    project.write("saved/config/Mine.ini", "[Turret]\nrange=2");
    await_range(&mut engine, "gate", 2);
    project.write("saved/config/Mine.ini", "[Turret]\nrange=far");
    run_until(&mut engine, |_| log.count("Mine.ini:2") == 1);
    assert_eq!(range_of(engine.world(), "gate"), Some(2));
}

#[test]
fn a_level_from_a_saved_game_follows_from_the_file_as_it_was_last_seen() {
    let project = Project::new().with(
        MAP,
        r#"Level(format: 2,
        objects: { "bow": (class: "Weapon", properties: { "damage": 5 }) },
        actors: [
            (name: "gate", class: "Turret", properties: { "range": 1, "weapon": "bow" }),
            (name: "dead", class: "Turret"),
            (class: "Rock", properties: { "size": 1 }),
            (class: "Rock", transform: (translation: (9, 0, 0)), properties: { "size": 2 }),
        ])"#,
    );
    let mut engine = project.boot(&ARGS);
    let world = engine.world_mut();
    let first_rock = world.iter::<Rock>().next().unwrap().0;
    world.destroy(first_rock);
    world.destroy(world.find("dead"));
    let save = world.save_game().unwrap();
    world.load_game(&save).unwrap();
    engine.tick();
    for (old, new) in [
        (r#""damage": 5"#, r#""damage": 6"#),
        (r#""size": 2"#, r#""size": 3"#),
        (r#""range": 1"#, r#""range": 2"#),
    ] {
        project.edit(MAP, old, new);
    }
    await_range(&mut engine, "gate", 2);
    let world = engine.world();
    assert_eq!(
        Vec::from_iter(world.iter::<Rock>().map(|it| it.1.size)),
        [3]
    );
    assert_eq!(
        Vec::from_iter(
            world
                .iter::<Turret>()
                .map(|it| world.object(it.1.weapon).unwrap().damage)
        ),
        [6]
    );
}

#[test]
fn a_programs_own_flag_wins() {
    let project = Project::new().with(MAP, turret("gate", 1));
    let own = Arg::new("watch").long("watch").action(ArgAction::SetTrue);
    let builder = Engine::builder("own")
        .project_dir(project.path(""))
        .arg(own);
    let mut engine = builder.args(ARGS).boot().unwrap();
    assert!(engine.matches().get_flag("watch"));
    // A watching engine would compare the level with its file in the first frame.
    project.write(MAP, turret("gate", 2));
    engine.tick();
    assert_eq!(range_of(engine.world(), "gate"), Some(1));
}

#[test]
fn a_change_before_the_first_frame_is_not_missed() {
    let project = Project::new().with(MAP, turret("gate", 1));
    let mut engine = Engine::builder("early")
        .project_dir(project.path(""))
        .args(ARGS)
        .boot()
        .unwrap();
    project.write(MAP, turret("gate", 2));
    engine.tick();
    assert_eq!(range_of(engine.world(), "gate"), Some(2));
}
