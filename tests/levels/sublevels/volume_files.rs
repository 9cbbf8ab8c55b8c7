//! Streaming volumes in level files, saves, checks and the editor.

use lifecycle_core::prelude::*;

use super::*;

type Volume = lifecycle_core::StreamingVolume;

/// A map whose `hero` stands in the volume `gate`.
fn map(class: &str, level: &str) -> LevelFile {
    let text = format!(
        r#"Level(format: 2, actors: [
            (name: "gate", class: "{class}", properties: {{"level": "{level}", "tag": "player"}}),
            (name: "hero", class: "Bare", tags: ["player"]),
        ])"#
    );
    LevelFile::from_text(text).unwrap()
}

fn run<'w>(world: &'w mut World, map: &LevelFile) -> Vec<&'w str> {
    publish("room.ron", &level("a"));
    world.load_map(map).unwrap();
    world.tick(0.1);
    world.tick(0.1);
    paths(world)
}

#[test]
fn every_registry_loads_a_volume_and_lists_none() {
    let mut world = play(builder_with::<Volume>());
    assert_eq!(
        run(&mut world, &map("StreamingVolume", "room")),
        ["-", "room.ron"]
    );
    for registry in [
        world.registry(),
        &ClassRegistry::new(),
        &ClassRegistry::linked(),
    ] {
        assert!(registry.iter().all(|it| !it.is::<Volume>()));
        assert!(registry.find("@StreamingVolume").unwrap().is::<Volume>());
    }
    let error = world.registry().find("StreamingVolum").unwrap_err();
    assert_says(error, "did you mean `StreamingVolume`");
}

#[test]
fn a_class_of_the_same_name_wins_and_saves_keep_the_two_apart() {
    #[derive(Actor, Default)]
    struct StreamingVolume;
    impl ActorHooks for StreamingVolume {}

    let mut world = play(builder_with::<StreamingVolume>());
    run(&mut world, &map("@StreamingVolume", "room"));
    world.spawn(ClassBuilder::new("StreamingVolume").named("own"));
    let saved = world.save_level(world.persistent_level()).unwrap();

    assert_eq!(
        run(&mut world, &LevelFile::from_text(saved.to_text()).unwrap()),
        ["-", "room.ron"]
    );
    assert!(world.find_as::<StreamingVolume>("own").is_some());
    assert_eq!(faults(&mut world), [""; 0]);
}

#[test]
fn an_archetype_of_the_same_name_wins_and_saves_keep_the_two_apart() {
    let mut world = playing();
    let own = r#"archetypes: {"StreamingVolume": (class: "Bare")},
        actors: [(name: "own", class: "StreamingVolume")]"#;
    run(&mut world, &file(own));
    world.add_tag(world.find("own").unwrap(), "player");
    world.spawn(Volume::builder().level("room").tag("player"));
    let saved = world.save_level(world.persistent_level()).unwrap();

    assert_eq!(
        run(&mut world, &LevelFile::from_text(saved.to_text()).unwrap()),
        ["-", "room.ron"]
    );
    assert!(world.find_as::<Bare>("own").is_some());
    assert_eq!(faults(&mut world), [""; 0]);
}

#[test]
fn a_check_warns_of_a_volume_whose_file_is_missing() {
    let mut world = playing();
    publish("room.ron", &level("a"));
    world.check_level(&map("StreamingVolume", "room")).unwrap();
    assert_eq!(faults(&mut world), [""; 0]);
    world.check_level(&map("StreamingVolume", "rooom")).unwrap();
    assert_says(
        the_fault(&mut world),
        "actor `gate`: its level `rooom` is not a file in the content folder",
    );
}

#[test]
fn a_volume_does_nothing_in_an_editor_world() {
    let mut world = builder().kind(WorldKind::Editor).build();
    assert_eq!(run(&mut world, &map("StreamingVolume", "room")), ["-"]);
}
