//! What is said about files that do not fit together.

use super::*;

/// `mistakes.txt` has a case after each `=== ` line: files after `--- ` lines, then the problems of
/// `map.ron` on `--> ` lines.
#[test]
fn each_mistake_is_named_with_its_file_its_line_and_the_way_there() {
    let expected = include_str!("mistakes.txt");
    let mut actual = String::new();
    for case in expected.split("=== ").skip(1) {
        let lines = case.split_inclusive('\n');
        let case: String = lines.filter(|it| !it.starts_with("--> ")).collect();
        let files = case.split("--- ").skip(1);
        let files: Vec<_> = files.map(|it| it.split_once('\n').unwrap()).collect();
        let content = Content::of(&files);
        let folder = content.0.path().to_str().unwrap();
        actual += &format!("=== {case}");
        let problems = content.problems().into_iter();
        actual.extend(problems.map(|it| format!("--> {}\n", it.replace(folder, "CONTENT"))));
    }
    assert!(actual == expected, "the problems are now:\n{actual}");
}

#[test]
fn the_chain_of_a_problem_is_data_too() {
    let content = Content::of(&[
        (
            "bad.ron",
            "archetypes: {\n\"A\": (class: \"Nope\")}, actors: []",
        ),
        ("camp.ron", "\n\nimports: [\"bad\"], actors: []"),
    ]);
    let map = LevelFile::from_text(r#"Level(format: 2, actors: [(prefab: "camp")])"#).unwrap();
    let error = content.builder().build().load_map(&map).unwrap_err();
    let [problem] = error.problems() else {
        panic!("{error}");
    };
    let [bad, camp] = ["bad.ron", "camp.ron"].map(|it| content.0.path().join(it));
    assert_eq!((problem.file(), problem.line()), (Some(&*bad), Some(2)));
    assert_eq!(
        Vec::from_iter(problem.chain()),
        [(Some(&*camp), 3), (None, 1)]
    );
}

#[test]
fn the_keys_need_format_2() {
    let text = r#"Level(format: 1, imports: [], actors: [(prefab: "a", overrides: {})])"#;
    let error = LevelFile::from_text(text).unwrap_err();
    assert_eq!(
        Vec::from_iter(error.problems().iter().map(|it| it.message())),
        ["imports", "prefab", "overrides"]
            .map(|it| format!("`{it}` is a key of format 2; write `format: 2`"))
    );
}

#[test]
fn files_nest_up_to_the_limit_and_no_deeper() {
    let content = Content::of(&[("0.ron", r#"actors: [(name: "t", class: "Turret")]"#)]);
    let around = |inner: usize| format!(r#"actors: [(name: "i", prefab: "{inner}")]"#);
    for depth in 1..32 {
        content.write(&format!("{depth}.ron"), &around(depth - 1));
    }
    content.write("map.ron", &around(30));
    assert!(
        content
            .load()
            .find(&format!("{}t", "i/".repeat(31)))
            .is_some()
    );
    content.write("map.ron", &around(31));
    let problems = content.problems();
    let refusal = "1.ron:1: files are nested deeper than the limit of 32 (placed at 2.ron:1, ";
    assert!(
        problems.len() == 1 && problems[0].starts_with(refusal),
        "{problems:?}"
    );
}

#[test]
fn a_doubtful_rotation_in_a_prefab_is_warned_of_once() {
    let content = Content::of(&[
        (
            "p.ron",
            r#"actors: [(name: "t", class: "Turret", transform: (rotation: (0, 90, 0, 1)))]"#,
        ),
        ("map.ron", r#"actors: [(prefab: "p"), (prefab: "p")]"#),
    ]);
    let faults = content.load().take_faults();
    let [Fault::LoadWarning { warnings, .. }] = &*faults else {
        panic!("{faults:?}");
    };
    let lines = content.lines_of(warnings);
    assert!(
        lines.len() == 1 && lines[0].starts_with("p.ron:1: actor `t`: the rotation "),
        "{lines:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_link_may_lead_around_the_content_folder_but_not_out_of_it() {
    let elsewhere = Content::of(&[ENEMIES]);
    let content = Content::of(&[
        ENEMIES,
        ("map.ron", r#"imports: ["enemies", "near"], actors: []"#),
    ]);
    for (link, target) in [("near.ron", &content), ("far.ron", &elsewhere)] {
        let target = target.0.path().join("enemies.ron");
        std::os::unix::fs::symlink(target, content.0.path().join(link)).unwrap();
    }
    assert_eq!(content.load().object_count(), 2);
    content.write("map.ron", r#"imports: ["far"], actors: []"#);
    assert_eq!(
        content.problems(),
        [
            "map.ron:1: `far` leads out of the content folder through a symbolic link; put the file inside it"
        ]
    );
}

#[test]
fn a_stream_or_a_travel_whose_prefab_is_missing_fails_with_the_place() {
    let content = Content::of(&[("map.ron", "actors: [\n(prefab: \"gone\")]")]);
    let mut world = content.builder().streaming(Streaming::Blocking).build();
    world.begin_play();
    world.stream_in("map");
    world.tick(0.0);
    world.travel("map", Travel::Hard);
    world.tick(0.0);
    let places = world.take_faults().into_iter().map(|fault| match fault {
        Fault::LoadFailed { error, .. } => error.problems()[0].line(),
        other => panic!("{other}"),
    });
    assert_eq!(
        (Vec::from_iter(places), world.levels().count()),
        (vec![Some(2); 2], 1)
    );
}

#[test]
fn a_level_uses_files_up_to_the_limit_and_no_more() {
    let content = Content::of(&[]);
    let importing = |count: usize| {
        let paths = Vec::from_iter((0..count).map(|number| number.to_string()));
        content.write("map.ron", &format!("imports: {paths:?}, actors: []"));
    };
    (0..4096).for_each(|number| content.write(&format!("{number}.ron"), "actors: []"));
    importing(4095);
    content.load();
    importing(4096);
    assert_eq!(
        content.problems(),
        ["map.ron:1: the level uses more files than the limit of 4096"]
    );
}
