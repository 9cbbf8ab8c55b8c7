//! Console lines from the page, their completion, and variables.

use std::path::PathBuf;
use std::sync::mpsc;

use lifecycle_core::WorldKey;
use lifecycle_core::prelude::*;
use serde_json::{Value, json};

use crate::client::{Client, Served};

/// Gives light.
#[derive(Actor, Default)]
struct Torch {
    /// In hours.
    #[property]
    fuel: u32,
}
impl ActorHooks for Torch {}

/// How far torches shine.
#[console_variable("torch.reach", default = 3)]
static REACH: ConsoleVariable<u32>;

#[console_variable("torch.diary", default = PathBuf::new())]
static DIARY: ConsoleVariable<PathBuf>;

#[console_command]
fn touch(files: Vec<PathBuf>) -> std::io::Result<()> {
    files.iter().try_for_each(|it| std::fs::write(it, ""))
}

#[console_command]
fn now(engine: &mut Engine, #[rest] line: &str) -> Result<String, lifecycle_core::ConsoleError> {
    engine.exec(line)
}

#[console_command]
fn later(stage: &mut Stage, #[rest] line: &str) {
    stage.queue_command(line);
}

const TORCHES: &str = r#"(name: "porch", class: "Torch"), (name: "Pole star", class: "Torch")"#;

fn exec(served: &mut Served, client: &mut Client, line: &str) -> Result<Value, String> {
    let answer = served.call(client, "exec", json!({ "world": 0, "line": line }));
    answer.map_err(|error| error["message"].as_str().unwrap().to_owned())
}

#[track_caller]
fn assert_outside(served: &mut Served, client: &mut Client, line: &str) {
    let message = exec(served, client, line).expect_err(line);
    assert!(
        message.contains("is outside the project"),
        "{line}: {message}"
    );
}

#[test]
fn a_line_runs_on_its_world_and_the_focus_stays() {
    let (mut served, mut client) = Served::editor(TORCHES);
    exec(&mut served, &mut client, "play").unwrap();
    served.status(&mut client, |it| it["worlds"][1]["kind"] == "play");
    let play = served.engine.focused_world();
    assert_ne!(play, WorldKey::MAIN);

    served.ok(
        &mut client,
        "exec",
        json!({ "world": 1, "line": "set porch fuel 7" }),
    );
    assert_eq!(
        exec(&mut served, &mut client, "get porch fuel"),
        Ok(json!("0"))
    );
    assert_eq!(served.engine.focused_world(), play);
    assert_eq!(served.engine.exec("get porch fuel").unwrap(), "7");
    assert_eq!(
        exec(&mut served, &mut client, "slomoo").unwrap_err(),
        served.engine.exec("slomoo").unwrap_err().to_string()
    );
}

#[test]
fn a_read_only_page_sees_variables_and_runs_no_line() {
    let (mut served, mut client) =
        Served::with_map(&["--ui-read-only", "--set", "torch.reach=5"], "");
    let error = served.call(
        &mut client,
        "exec",
        json!({ "world": 0, "line": "torch.reach 9" }),
    );
    assert_eq!(error.unwrap_err()["data"]["kind"], "read_only");
    let variables = served.ok(&mut client, "variables", json!({}));
    assert_eq!(
        variables
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == "torch.reach"),
        Some(
            &json!({ "name": "torch.reach", "value": "5", "source": "command line", "help": "How far torches shine." })
        )
    );
}

#[test]
fn paths_inside_the_project_work() {
    let (mut served, mut client) = Served::game(TORCHES);
    let note = served.project.path().join("note");
    for line in [
        "save_game quick",
        "load_game quick",
        "open map",
        &format!("touch {}", note.display()),
    ] {
        exec(&mut served, &mut client, line).expect(line);
    }
    assert!(note.exists() && served.project.path().join("saved/quick.save").exists());

    let (mut served, mut client) = Served::editor(TORCHES);
    exec(&mut served, &mut client, "save maps/copy").unwrap();
    exec(&mut served, &mut client, "open maps/copy").unwrap();
}

#[test]
fn paths_outside_the_project_are_refused_from_the_page_alone() {
    let outside = tempfile::tempdir().unwrap();
    let file = outside.path().join("file").display().to_string();
    for (mut served, mut client) in [Served::game(""), Served::editor("")] {
        for command in [
            "open",
            "save_game",
            "load_game",
            "touch",
            "now touch",
            "torch.diary",
        ] {
            assert_outside(&mut served, &mut client, &format!("{command} {file}"));
        }
        assert_outside(&mut served, &mut client, "open ../../file");
        let inside = served.project.path().join("inside");
        assert_outside(
            &mut served,
            &mut client,
            &format!("touch {} {file}", inside.display()),
        );
        assert_eq!(served.engine.cvar(&DIARY), PathBuf::new());
    }
    let (mut served, mut client) = Served::editor("");
    assert_outside(&mut served, &mut client, &format!("save {file}"));
    assert_eq!(outside.path().read_dir().unwrap().count(), 0);

    served.engine.exec(&format!("touch {file}")).unwrap();
    assert_eq!(outside.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_project() {
    let outside = tempfile::tempdir().unwrap();
    let (mut served, mut client) = Served::editor("");
    let project = served.project.path().to_owned();
    std::fs::create_dir_all(project.join("saved")).unwrap();
    for (link, target) in [
        ("content/away", ""),
        ("content/linked.ron", "level.ron"),
        ("saved/linked.save", "game.save"),
    ] {
        std::os::unix::fs::symlink(outside.path().join(target), project.join(link)).unwrap();
    }
    let touch = format!("touch {}", project.join("content/away/file").display());
    for line in ["save away/level", "save linked", "save_game linked", &touch] {
        assert_outside(&mut served, &mut client, line);
    }
    assert_eq!(outside.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_line_that_is_queued_by_one_from_the_page_stays_inside_too() {
    let outside = tempfile::tempdir().unwrap();
    let (mut served, mut client) = Served::game("");
    let (sender, outcomes) = mpsc::channel();
    served
        .engine
        .set_console_output(move |_, outcome| _ = sender.send(outcome.is_ok()));
    let line = |name| format!("later later touch {}", outside.path().join(name).display());
    exec(&mut served, &mut client, &line("page")).unwrap();
    served.engine.exec(&line("host")).unwrap();
    (0..2).for_each(|_| assert!(served.engine.tick()));
    assert_eq!(
        Vec::from_iter(outcomes.try_iter()),
        [true, true, false, true]
    );
    assert_eq!(
        ["page", "host"].map(|it| outside.path().join(it).exists()),
        [false, true]
    );
}

#[test]
fn the_last_word_is_completed_as_its_parameter_asks() {
    let (mut served, mut client) = Served::game(TORCHES);
    let cases: [(&str, &[(&str, &str)]); 11] = [
        ("torch.r", &[("torch.reach", "= 3: How far torches shine.")]),
        (
            "DESTR",
            &[("destroy", "destroy <actor>: Destroys an actor.")],
        ),
        ("help tou", &[("touch", "touch [files..]")]),
        (
            "destroy ",
            &[("\"Pole star\"", "Torch"), ("porch", "Torch")],
        ),
        ("  get  por", &[("porch", "Torch")]),
        ("set \"Pole star\" f", &[("fuel", "u32: In hours.")]),
        ("spawn torc", &[("Torch", "Gives light.")]),
        ("spawn Torch at=(1, 2, 3) f", &[("fuel=", "u32: In hours.")]),
        ("open m", &[("map.ron", "")]),
        ("spawn Torch at=(1, ", &[]),
        ("unknown é", &[]),
    ];
    for (line, expected) in cases {
        let expected = expected
            .iter()
            .map(|(text, help)| json!({ "text": text, "help": help }));
        let found = served.ok(&mut client, "complete", json!({ "world": 0, "line": line }));
        assert_eq!(found, Value::from_iter(expected), "{line}");
    }
}

#[test]
fn a_line_leaves_no_group_open() {
    let (mut served, mut client) = Served::editor(TORCHES);
    assert!(
        exec(&mut served, &mut client, "begin")
            .unwrap_err()
            .contains("cannot stay open")
    );
    assert!(served.engine.editor_mut().unwrap().end_group().is_err());
}
