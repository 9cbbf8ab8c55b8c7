//! No work is lost.

use std::fs;

use lifecycle_core::Force;

use crate::edits::PAIR;
use crate::support::*;

#[test]
fn only_force_drops_unsaved_changes() {
    for line in ["new", "open map", "quit"] {
        let mut bench = Bench::new(PAIR);
        bench.run("set a value 1");
        bench.editor_mut().autosave().unwrap();
        bench.refuses(line, "unsaved changes");
        assert_eq!(bench.value("a", "value"), "1");
        assert!(!bench.is_exit_requested());
        bench.run(&format!("{line} force"));
        assert_eq!(bench.restart().files(), "map.ron", "{line}");
    }
}

#[test]
fn changes_are_unsaved_only_while_the_level_differs_from_the_last_save() {
    let mut bench = Bench::new(PAIR);
    for (line, unsaved) in [
        ("destroy a", true),
        ("undo", false),
        ("redo", true),
        ("save", false),
        ("undo", true),
        ("redo", false),
    ] {
        bench.run(line);
        assert_eq!(bench.editor_mut().has_unsaved_changes(), unsaved, "{line}");
    }
}

#[test]
fn a_file_that_does_not_open_leaves_the_level_and_its_history() {
    let mut bench = Bench::new(PAIR);
    let bad = r#"Level(format: 1, actors: [(class: "Nobody")])"#;
    fs::write(bench.file("bad.ron"), bad).unwrap();
    bench.run("set a value 1");
    bench.refuses("open bad force", "Nobody");
    bench.refuses("open missing force", "missing.ron");
    assert_eq!(bench.run("undo"), "undid set a value");
}

#[test]
fn only_force_overwrites_what_somebody_else_wrote() {
    for theirs in ["// A comment.\n", "<<<<<<< not a level\n"] {
        let mut bench = Bench::new(PAIR);
        bench.run("save");
        let theirs = format!("{theirs}{}", bench.text());
        for (file, line, why) in [
            (
                "map.ron",
                "save",
                "has changed on disk; save under another name, or add `force` to overwrite it",
            ),
            (
                "other.ron",
                "save other",
                "exists; choose another name, or add `force` to overwrite it",
            ),
        ] {
            fs::write(bench.file(file), &theirs).unwrap();
            bench.refuses(line, why);
            assert_eq!(fs::read_to_string(bench.file(file)).unwrap(), theirs);
            bench.run(&format!("{line} force; set a value 1; save"));
            let ours = format!("Level(format: 1, actors: [{PAIR}])").replacen(
                r#""b"}"#,
                r#""b", "value": 1}"#,
                1,
            );
            assert_eq!(fs::read_to_string(bench.file(file)).unwrap(), ours);
        }
    }
}

#[test]
fn a_save_that_fails_leaves_the_changes_unsaved() {
    let mut bench = Bench::new(PAIR);
    bench.run("set a value 1");
    let inside_a_file = bench.file("map.ron/level.ron");
    bench
        .editor_mut()
        .save_as(inside_a_file, Force::No)
        .unwrap_err();
    bench.refuses("quit", "unsaved changes");
    assert!(
        bench
            .editor_mut()
            .path()
            .unwrap()
            .ends_with("content/map.ron")
    );
}

#[test]
fn autosave_comes_at_its_interval_and_goes_with_the_save() {
    let mut bench = Bench::with(&format!("actors: [{PAIR}]"), "AutosaveSeconds=3");
    bench.run("begin; set a value 1");
    (0..2).for_each(|_| _ = bench.tick());
    assert_eq!(bench.files(), "map.ron");
    bench.tick();
    let side = fs::read_to_string(bench.file("map.ron.autosave")).unwrap();
    let note = side.strip_prefix(&bench.saved()).unwrap();
    assert!(
        note.starts_with("\n// An autosave of the file") && note.lines().count() == 2,
        "{note}"
    );
    assert_eq!(bench.files(), "map.ron");
}

#[test]
fn an_exit_autosaves_and_no_later_run_overwrites_that() {
    let mut bench = Bench::new(PAIR);
    bench.run("set a value 1");
    let mut bench = bench.restart();
    bench.run("set a value 2; save; set a value 3");
    let mut bench = bench.restart();
    assert_eq!(bench.files(), "map.ron map.ron.autosave map.ron.autosave2");
    assert!(bench.run("open map").contains("`restore` or `discard`"));

    bench.run("restore");
    assert_eq!(bench.value("a", "value"), "3");
    bench.refuses("quit", "unsaved changes");
    bench.refuses("restore", "unsaved changes");
    bench.run("save; restore");
    assert_eq!(bench.value("a", "value"), "1");

    let mut bench = bench.restart();
    assert_eq!(bench.run("discard"), "autosaves deleted: 1");
    bench.refuses("restore", "no autosave");
    assert_eq!(bench.files(), "map.ron");
}

#[test]
fn a_level_without_a_file_is_autosaved_too() {
    let mut bench = Bench::new("");
    bench.run("new; spawn Probe named=a");
    bench.refuses("save", "use `save NAME`");
    let mut bench = bench.restart();
    bench.run("new; restore; save named");
    assert_eq!(
        (&*bench.names(), &*bench.files()),
        ("a", "map.ron named.ron")
    );
}

#[test]
fn an_edit_after_quit_is_autosaved() {
    let mut bench = Bench::new(PAIR);
    bench.run("quit; set a value 1");
    assert_eq!(bench.restart().files(), "map.ron map.ron.autosave");
}

#[test]
fn a_bad_setting_fails_the_boot_by_name() {
    let bench = Bench::new("");
    for key in ["UndoLimit", "AutosaveSeconds"] {
        let error = builder(&bench.project, &format!("{key}=-1")).boot();
        assert!(error.unwrap_err().to_string().contains(key));
    }
}

#[test]
fn an_actor_that_panics_on_loading_stays_in_its_file_and_its_autosave() {
    let mut bench = Bench::new(PAIR);
    bench.run("set a value 1");
    let mut bench = bench.restart();
    for line in ["open map", "restore"] {
        panic_at("a:construct");
        bench.run(line);
        assert_eq!(bench.names(), "b");
        bench.refuses("save", "did not load whole");
        bench.refuses(
            "save",
            "; fix that and open it again, or add `force` to save what is left",
        );
    }
    bench.run("set b value 2");
    bench.editor_mut().autosave().unwrap();
    bench.run("save force; open map");
    assert_eq!(
        [bench.value("a", "value"), bench.value("b", "value")],
        ["1", "2"]
    );
    bench.run("restore");
    assert_eq!(bench.value("b", "value"), "0");
    assert_eq!(bench.value("a", "value"), "1");
}
