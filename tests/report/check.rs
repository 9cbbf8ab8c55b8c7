use std::fs;

use lifecycle_core::prelude::*;
use lifecycle_core::{Hook, Recorder};

use crate::classes::{Shell, engine, run, world};

const GOOD: &str = r#"Level(format: 1, actors: [(name: "t", class: "Tank")])"#;
const BAD: &str = r#"Level(format: 1, actors: [
    (name: "a", class: "Tnak"),
    (name: "b", class: "Tank", properties: { "fires": 3 }),
])"#;

#[test]
fn a_check_lets_nothing_enter_a_world_that_plays() {
    let mut world = world().build();
    world.begin_play();
    let shell = world.spawn(Shell::builder());
    let recorder = world.record();
    world
        .check_level(&LevelFile::from_text(GOOD).unwrap())
        .unwrap();
    world.tick(0.1);
    assert_eq!(
        recorder
            .take()
            .matching(|it| it.component.is_none())
            .lines(),
        [
            "Constructor",
            "PostLoad",
            "BeginDestroy",
            "IsReadyForFinishDestroy",
            "FinishDestroy",
            "Drop"
        ]
        .map(|hook| format!("t {hook}"))
    );
    assert!(world.is_alive(shell));
    assert_eq!(world.levels().count(), 1);
    assert_eq!(world.take_faults(), []);
}

#[test]
fn a_panic_in_a_check_is_an_error() {
    #[derive(Actor, Default)]
    struct Mine;
    impl ActorHooks for Mine {
        fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
            panic!("boom")
        }
    }
    let mut registry = ClassRegistry::new();
    registry.add::<Mine>();
    let file = LevelFile::from_text(r#"Level(format: 1, actors: [(class: "Mine")])"#).unwrap();
    let error = world()
        .registry(registry)
        .build()
        .check_level(&file)
        .unwrap_err();
    assert_eq!(
        error.problems()[0].message(),
        "`Mine` panicked in post_load"
    );
}

#[test]
fn the_commandlet_reports_every_error_of_every_file() {
    let project = tempfile::tempdir().unwrap();
    let content = project.path().join("content");
    fs::create_dir(&content).unwrap();
    for (name, text) in [("good.ron", GOOD), ("bad.ron", BAD), ("cut.ron", "Level(")] {
        fs::write(content.join(name), text).unwrap();
    }
    let recorder = Recorder::new();
    let check = |files: &[&str]| {
        let recorder = recorder.clone();
        let builder = engine(&[&["--run", "check"], files].concat()).project_dir(project.path());
        run(builder.configure_worlds(move |world| world.recorder(&recorder)))
    };
    assert_eq!(
        check(&["good.ron", content.join("good.ron").to_str().unwrap()]),
        Ok(())
    );
    assert_eq!(check(&[]).unwrap_err().0, 2);

    let (code, message) = check(&["bad.ron", "good.ron", "cut.ron", "gone.ron"]).unwrap_err();
    assert_eq!(code, 1);
    assert!(
        message.starts_with("3 of 4 levels would not load"),
        "{message}"
    );
    for part in [
        "bad.ron:2:",
        "did you mean `Tank`?",
        "bad.ron:3:",
        "cut.ron:1:",
        "gone.ron: ",
    ] {
        assert!(message.contains(part), "no `{part}` in {message}");
    }
    let hooks = [Hook::OnRegister, Hook::OnConstruction, Hook::BeginPlay];
    assert_eq!(recorder.take().only(hooks).lines(), [""; 0]);
}

#[test]
fn the_commandlet_follows_imports_and_prefabs_and_knows_where_a_missing_archetype_is() {
    let project = tempfile::tempdir().unwrap();
    let content = project.path().join("content");
    fs::create_dir_all(content.join("parts")).unwrap();
    for (name, keys) in [
        (
            "parts/tanks.ron",
            r#"archetypes: {"Heavy": (class: "Tank")}, actors: []"#,
        ),
        (
            "parts/good.ron",
            r#"imports: ["parts/tanks"], actors: [(name: "t", class: "Heavy")]"#,
        ),
        ("parts/bad.ron", r#"actors: [(name: "t", class: "Heavy")]"#),
        ("good.ron", r#"actors: [(name: "a", prefab: "parts/good")]"#),
        ("bad.ron", r#"actors: [(name: "a", prefab: "parts/bad")]"#),
    ] {
        fs::write(content.join(name), format!("Level(format: 2, {keys})")).unwrap();
    }
    let check = |file| run(engine(&["--run", "check", file]).project_dir(project.path()));
    assert_eq!(check("good"), Ok(()));
    let (code, message) = check("bad").unwrap_err();
    let message = message.replace(content.join("").to_str().unwrap(), "");
    let expected = "parts/bad.ron:1:46: actor `a/t`: there is no class `Heavy`, but `parts/tanks.ron` \
        has an archetype of that name; to share it, keep it in a file that each user lists in `imports` \
        (placed at bad.ron:1)";
    assert_eq!((code, message.lines().nth(2)), (1, Some(expected)));
}
