//! Rotations that are not of unit length.

use lifecycle_core::Streaming;
use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Vane;
impl ActorHooks for Vane {}

/// Each actor is on its own line, from line 2 on.
fn level(rotations: &[&str]) -> LevelFile {
    let entries = rotations.iter().enumerate().map(|(at, rotation)| {
        format!("\n(name: \"v{at}\", class: \"Vane\", transform: (rotation: {rotation})),")
    });
    let entries: String = entries.collect();
    LevelFile::from_text(format!("Level(format: 1, actors: [{entries}])")).unwrap()
}

/// The lines that each fault names.
fn warned_lines(world: &mut World) -> Vec<Vec<usize>> {
    let lines = world.take_faults().into_iter().map(|fault| match fault {
        Fault::LoadWarning { warnings, .. } => {
            let problems = warnings.problems().iter();
            problems.map(|it| it.line().unwrap()).collect()
        }
        other => panic!("{other}"),
    });
    lines.collect()
}

#[test]
fn a_rotation_far_from_unit_length_loads_as_it_is_with_a_fault_that_names_its_line() {
    let mut world = World::new();
    let file = level(&[
        "(0, 90, 0, 1)",
        "(0, 0, 0, 0.89)",
        "(0, 0, 0, 0)",
        "(0, 0, 0.7, 0.7)",
        "(0, 1, 0, 1)",
        "(3e38, 3e38, 0, 0)",
    ]);
    world.load_map(&file).unwrap();
    assert_eq!(warned_lines(&mut world), [[2, 4, 6, 7]]);
    let rotation = world.transform_of(world.find("v0")).unwrap().rotation;
    assert_eq!(rotation.to_array(), [0.0, 90.0, 0.0, 1.0]);

    world.duplicate(world.find("v0")).unwrap();
    assert_eq!(world.take_faults(), []);
}

#[test]
fn every_way_to_load_a_file_warns() {
    let content = tempfile::tempdir().unwrap();
    let file = level(&["(0, 0, 0, 0)"]);
    file.write(content.path().join("vanes.ron")).unwrap();
    let builder = World::builder().content_dir(content.path());
    let mut world = builder.streaming(Streaming::Blocking).build();
    world.begin_play();

    world.check_level(&file).unwrap();
    world.add_level(&file).unwrap();
    world.stream_in("vanes.ron");
    world.tick(0.1);
    world.travel("vanes.ron", Travel::Hard);
    world.tick(0.1);
    assert_eq!(warned_lines(&mut world), [[2]; 4]);
}
