//! `--watch` in the editor.

use lifecycle_core::prelude::*;
use lifecycle_core::{Editor, Force, Play};

use crate::support::*;
use crate::watch::turret;

const MAP: &str = "content/map.ron";
const CAMP: &str = "content/camp.ron";

fn open() -> (Project, Engine) {
    let project = Project::new().with(CAMP, turret("guard", 1)).with(
        MAP,
        actors(
            r#"
        (name: "gate", class: "Turret", properties: { "range": 1 }),
        (name: "plain", class: "Turret"),
        (name: "camp", prefab: "camp"),
        (class: "Rock", properties: { "size": 1 }),
    "#,
        ),
    );
    let engine = project.boot(&["--editor", "--watch", "--map", "map"]);
    (project, engine)
}

fn editor(engine: &mut Engine) -> &mut Editor {
    engine.editor_mut().unwrap()
}

fn set_range(engine: &mut Engine, name: &str, range: &str) {
    let actor = engine.world().find(name);
    editor(engine).set_property(actor, "range", range).unwrap();
}

#[test]
fn a_level_without_unsaved_changes_follows_its_files_and_the_config() {
    let (project, mut engine) = open();
    project.edit(MAP, r#""range": 1"#, r#""range": 2"#);
    run_until(&mut engine, |it| range_of(it.world(), "gate") == Some(2));
    project.write(CAMP, turret("guard", 3));
    run_until(&mut engine, |it| {
        range_of(it.world(), "camp/guard") == Some(3)
    });
    project.write("config/DefaultGame.ini", "[Turret]\nrange=4");
    run_until(&mut engine, |it| range_of(it.world(), "plain") == Some(4));
    assert!(!editor(&mut engine).has_unsaved_changes());
}

#[test]
fn unsaved_changes_are_kept_and_the_level_follows_once_they_are_saved() {
    let (project, mut engine) = open();
    set_range(&mut engine, "gate", "7");
    project.write(CAMP, turret("guard", 3));
    catch_up(&mut engine, &project);
    let ranges = |engine: &Engine| ["gate", "camp/guard"].map(|it| range_of(engine.world(), it));
    assert_eq!(ranges(&engine), [Some(7), Some(1)]);
    editor(&mut engine).save(Force::No).unwrap();
    run_until(&mut engine, |it| ranges(it) == [Some(7), Some(3)]);
}

#[test]
fn the_editors_own_saves_keep_its_history() {
    let (project, mut engine) = open();
    set_range(&mut engine, "camp/guard", "7");
    let guard = engine.world().find("camp/guard");
    editor(&mut engine).apply_to_prefab(guard, None).unwrap();
    set_range(&mut engine, "gate", "7");
    editor(&mut engine).save(Force::No).unwrap();
    catch_up(&mut engine, &project);
    assert_eq!(editor(&mut engine).undo_labels().count(), 3);
}

#[test]
fn a_mistake_leaves_the_level_open() {
    let (log, _guard) = Log::start();
    let (project, mut engine) = open();
    let gate = engine.world().find("gate");
    project.edit(MAP, "Rock", "Rok");
    run_until(&mut engine, |_| log.count("`Rok`") == 1);
    assert!(engine.world().is_alive(gate));
}

#[test]
fn play_worlds_follow_and_keep_what_was_not_saved() {
    for how in [Play::InEditor, Play::Standalone] {
        let (project, mut engine) = open();
        set_range(&mut engine, "gate", "7");
        editor(&mut engine).play(how);
        engine.tick();
        let play = editor(&mut engine).play_worlds()[0];
        let state = |engine: &mut Engine| {
            let state = engine.with_world(play, |world| {
                let sizes = Vec::from_iter(world.iter::<Rock>().map(|it| it.1.size));
                (
                    ["gate", "camp/guard"].map(|it| range_of(world, it).unwrap()),
                    sizes,
                )
            });
            state.unwrap()
        };
        project.write(CAMP, turret("guard", 3));
        run_until(&mut engine, |it| state(it) == ([7, 3], vec![1]));
        project.edit(MAP, r#""size": 1"#, r#""size": 2"#);
        run_until(&mut engine, |it| state(it).1 == [2]);
    }
}
