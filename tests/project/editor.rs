//! The server example as its own level editor, on a copy of its project.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Stdio};

use tempfile::TempDir;

use crate::examples::example;

const MAP: &str = "content/quarry.ron";

fn project() -> TempDir {
    let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/server");
    let copy = TempDir::new().unwrap();
    for file in ["config/DefaultEngine.ini", "config/DefaultGame.ini", MAP] {
        let to = copy.path().join(file);
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(original.join(file), to).unwrap();
    }
    copy
}

/// Its input stays open, and its miners deliver nothing however slow the machine is.
fn editor(project: &TempDir, autosave_seconds: u32, script: &str) -> Child {
    let mut command = example("server");
    command.args(["--editor", "--ini", "Miner.trip=1000", "--ini"]);
    command.arg(format!("Editor.AutosaveSeconds={autosave_seconds}"));
    command.arg("--project").arg(project.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.as_ref().unwrap();
    input.write_all(script.as_bytes()).unwrap();
    child
}

/// Ends the input, and returns the standard output and the log.
fn finish(child: Child) -> [String; 2] {
    let output = child.wait_with_output().unwrap();
    let texts = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{}", texts[1]);
    texts
}

#[test]
fn a_piped_script_edits_plays_and_saves() {
    let project = project();
    let script = "open quarry\nspawn Miner named=east depot=depot\nset east load 5\nundo\n\
        get east load\nredo\nplay\nset east load 99\nstop\nsave\n";
    let [output, _] = finish(editor(&project, 1000, script));
    let map = project.path().join(MAP);
    assert_eq!(
        output.replace(map.to_str().unwrap(), MAP),
        "\
Old Quarry is open
opened quarry: 3 actors
east
load = 5
undid set east load
1
redid set east load
[depot] BeginPlay
[north] BeginPlay
[south] BeginPlay
[east] BeginPlay
load = 99 (in play; the level is unchanged)
[east] EndPlay(EndPlayInEditor)
[south] EndPlay(EndPlayInEditor)
[north] EndPlay(EndPlayInEditor)
[depot] EndPlay(EndPlayInEditor)
saved content/quarry.ron
0 ore delivered
Old Quarry is closed
"
    );
    let original = fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("examples/server")
            .join(MAP),
    );
    let east =
        r#"    (name: "east", class: "Miner", properties: { "depot": "depot", "load": 5 }),"#;
    assert_eq!(
        fs::read_to_string(&map).unwrap(),
        original.unwrap().replace("],", &format!("{east}\n    ],"))
    );
    assert_eq!(fs::read_dir(map.parent().unwrap()).unwrap().count(), 1);
}

/// The next run finds the map as it was, and is offered `north`'s load of 9.
fn expect_work_on_offer(project: &TempDir) {
    let script = "get north load\nrestore\nget north load\nsave\n";
    let [output, log] = finish(editor(project, 1000, script));
    assert!(log.contains("quarry.ron.autosave; `restore` or"), "{log}");
    assert_eq!(
        Vec::from_iter(output.lines().skip(1).take(3)),
        ["3", "restored, and not yet saved: 3 actors", "9"]
    );
    assert!(!project.path().join(format!("{MAP}.autosave")).exists());
}

#[test]
fn the_end_of_input_autosaves_after_quit_has_refused() {
    let project = project();
    finish(editor(&project, 1000, "set north load 9\nquit\n"));
    expect_work_on_offer(&project);
}

/// On Unix, `cargo run` becomes the program, and so has the same process id.
#[cfg(unix)]
#[test]
fn work_outlives_a_signal_and_a_kill_during_play() {
    for (signal, autosave_seconds, code) in [
        ("INT", 1000, Some(0)),
        ("TERM", 1000, Some(0)),
        ("KILL", 0, None),
    ] {
        let project = project();
        let script = "set north load 9\nplay\nget south load\n";
        let mut child = editor(&project, autosave_seconds, script);
        // Held, so that it is not the end of input that saves the work.
        let _input = child.stdin.take();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "1"));
        let mut kill = std::process::Command::new("sh");
        crate::examples::output_of(kill.args(["-c", &format!("kill -s {signal} {}", child.id())]));
        assert_eq!(child.wait().unwrap().code(), code, "{signal}");
        expect_work_on_offer(&project);
    }
}
