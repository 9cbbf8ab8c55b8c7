//! `.ron` is optional wherever a level is named.

use lifecycle_core::Streaming;
use lifecycle_core::prelude::*;

use crate::support::Project;

#[derive(Actor, Default)]
struct Nameplate;
impl ActorHooks for Nameplate {}

/// Each level has one actor, which is called after its file.
fn project() -> Project {
    let files = [
        "stage1.2.ron",
        "yard.ron",
        "yard/shed.ron",
        "old.map",
        "old.map.ron",
        "bare",
        "bare.ron",
    ];
    files.into_iter().fold(Project::new(), |project, name| {
        let text = format!(r#"Level(format: 1, actors: [(name: "{name}", class: "Nameplate")])"#);
        project.file(&format!("content/{name}"), text)
    })
}

fn names(world: &World) -> Vec<String> {
    let name = |actor| world.info(actor).unwrap().name().into_owned();
    world.actors().map(name).collect()
}

#[test]
fn the_flag_the_config_and_the_console_add_the_extension() {
    for (name, file) in [
        ("stage1.2", "stage1.2.ron"),
        ("stage1.2.ron", "stage1.2.ron"),
        ("yard", "yard.ron"),
        ("old.map", "old.map"),
        ("bare", "bare.ron"),
    ] {
        let project = project();
        assert_eq!(names(project.boot(&["--map", name]).world()), [file]);

        let builder = project
            .builder(&[])
            .ini(format!("[Engine]\nDefaultMap={name}"));
        assert_eq!(names(builder.boot().unwrap().world()), [file]);

        let mut engine = project.boot(&[]);
        engine.exec(&format!("open {name}")).unwrap();
        assert_eq!(names(engine.world()), [file]);
    }
}

#[test]
fn a_level_that_does_not_exist_yet_gets_the_extension_once() {
    let project = Project::new();
    let engine = project.boot(&[]);
    let path = |name| project.relative(engine.paths().level(name).display());
    assert_eq!(
        ["new", "new.2", "new.ron"].map(path),
        ["content/new.ron", "content/new.2.ron", "content/new.ron"]
    );
}

#[test]
fn streaming_and_travel_add_the_extension_unless_a_file_has_the_very_name() {
    let project = project();
    for (name, file) in [
        ("stage1.2", "stage1.2.ron"),
        ("yard", "yard.ron"),
        ("yard/shed", "yard/shed.ron"),
        ("old.map", "old.map"),
        ("bare", "bare"),
    ] {
        for streaming in [Streaming::Blocking, Streaming::default()] {
            let builder = World::builder().content_dir(project.0.join("content"));
            let mut world = builder.streaming(streaming).build();
            world.begin_play();
            let level = world.stream_in(name);
            while world.stream_progress(level).unwrap() < 1.0 {
                world.tick(0.1);
            }
            assert_eq!(names(&world), [file]);

            world.travel(name, Travel::Hard);
            world.tick(0.1);
            assert_eq!(
                (names(&world), world.take_faults()),
                (vec![file.to_owned()], vec![])
            );
        }
    }
}
