//! What is said about a file that is wrong.

use lifecycle_core::prelude::*;

use crate::frozen::FORMAT_1;
use crate::support::*;

/// `errors.txt` has one level after each `=== ` line, and its problems on the `--> ` lines below.
#[test]
fn each_mistake_is_named_with_its_place() {
    let expected = include_str!("errors.txt");
    let mut actual = String::new();
    for case in expected.split("=== ").skip(1) {
        let (title, rest) = case.split_once('\n').unwrap();
        let text: String = rest
            .split_inclusive('\n')
            .filter(|it| !it.starts_with("--> "))
            .collect();
        actual += &format!("=== {title}\n{text}");
        let problems = problems(&text);
        assert!(!problems.is_empty(), "{title}: it loads");
        actual.extend(problems.iter().map(|it| format!("--> {it}\n")));
    }
    assert!(actual == expected, "the problems are now:\n{actual}");
}

#[test]
fn an_error_shows_the_file_and_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("arena.ron");
    let missing = LevelFile::read(&path).unwrap_err().to_string();
    assert!(missing.starts_with(&format!("{}: the file cannot be read: ", path.display())));

    let text = level(r#"(name: "tür", class: "Turret", properties: {"team": Rde})"#);
    std::fs::write(&path, text.replace('\n', "\r\n")).unwrap();
    let error = World::new()
        .load_map(&LevelFile::read(&path).unwrap())
        .unwrap_err();
    let expected = r#":2:53: actor `tür`, property `team`: unknown variant `Rde`; did you mean `Red`?
  |
2 | (name: "tür", class: "Turret", properties: {"team": Rde})
  |                                                     ^^^"#;
    assert_eq!(error.to_string(), format!("{}{expected}", path.display()));
    let problem = &error.problems()[0];
    assert_eq!(
        (problem.entry(), problem.property()),
        (Some("tür"), Some("team"))
    );
}

#[test]
fn problems_stop_at_the_cap() {
    for actor in [
        r#"(class: "Nope"),"#,
        r#"(clas: "Door"),"#,
        r#"(class: "Door", class: "Door"),"#,
        r#"(class: "Door"),"#,
    ] {
        let error = try_load(&level(&actor.repeat(500))).err().unwrap();
        assert_eq!(error.problems().len(), 100);
        assert!(
            error
                .to_string()
                .ends_with("stopped after 100 problems; there may be more")
        );
    }
}

#[test]
fn a_failed_load_leaves_the_world_as_it_was() {
    let observe = |world: &mut World| {
        world.collect_garbage();
        let actors: Vec<_> = world.actors().collect();
        (
            save(world),
            actors,
            world.levels().count(),
            world.object_count(),
        )
    };
    let mut world = load(FORMAT_1);
    world.begin_play();
    let before = observe(&mut world);
    // One mistake for each pass: a class, a value, and a migration.
    for (good, bad) in [
        ("\"Door\"", "\"Dor\""),
        ("\"key\": 0", "\"key\": -1"),
        ("\"4\"", "\"four\""),
    ] {
        let file =
            LevelFile::from_text(FORMAT_1.replace(good, bad).replace("Elite", "Other")).unwrap();
        world.load_map(&file).unwrap_err();
        world.add_level(&file).unwrap_err();
        assert_eq!(observe(&mut world), before);
        assert!(world.try_spawn(ClassBuilder::new("Other")).is_err());
        assert!(world.take_faults().is_empty());
    }
}
