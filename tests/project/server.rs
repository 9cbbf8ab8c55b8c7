//! The server example, from its boot to its exit.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use lifecycle_core::{BootPhase, LoadingPhase};

use crate::examples::{example, output_of};

const BOOT: &str = "Old Quarry is open\n[depot] BeginPlay\n[north] BeginPlay\n[south] BeginPlay\n";
const END_PLAY: &str = "[south] EndPlay(Quit)\n[north] EndPlay(Quit)\n[depot] EndPlay(Quit)\n";

/// Starts a server whose miners deliver nothing and whose frames are slow, so that neither what it
/// prints nor whether it reads `typed` in time depends on the machine.
fn server(typed: &str) -> Child {
    let mut command = example("server");
    command.args(["--frames", "120", "--boot-timing"]);
    command.env("SERVER_ARGS", "--max-fps 2 --ini Miner.trip=1000");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(typed.as_bytes())
        .unwrap();
    child
}

#[test]
fn it_boots_through_every_phase_answers_its_console_and_quits() {
    let output = server("set north load 9\nget north load\nquit\n")
        .wait_with_output()
        .unwrap();
    assert!(output.status.success());
    let output = String::from_utf8(output.stdout).unwrap();
    let (timings, story): (Vec<_>, Vec<_>) =
        output.lines().partition(|line| line.contains(" ms  "));
    assert_eq!(
        story.join("\n"),
        format!("{BOOT}load = 9\n9\n{END_PLAY}0 ore delivered\nOld Quarry is closed")
    );

    let steps: Vec<_> = timings
        .iter()
        .filter_map(|line| line.split(' ').next_back())
        .collect();
    let boot = BootPhase::ALL.iter().map(|phase| format!("{phase:?}"));
    let loading = LoadingPhase::ALL.iter().map(|phase| format!("{phase:?}"));
    let modules = vec!["Listing".to_owned(), "Ledger".to_owned()];
    for names in [boot.collect(), loading.collect(), modules] {
        let timed = steps
            .iter()
            .filter(|&step| names.iter().any(|name| name == step));
        assert_eq!(Vec::from_iter(timed.copied()), names);
    }
}

#[test]
fn it_exits_after_its_frames_with_the_ore_that_the_config_allows() {
    let args = ["--frames", "120", "--fixed-step", "--max-fps", "0"];
    assert_eq!(
        output_of(example("server").args(args)),
        format!("{BOOT}{END_PLAY}16 ore delivered\nOld Quarry is closed\n")
    );
}

/// On Unix, `cargo run` becomes the program, and so has the same process id.
#[cfg(unix)]
#[test]
fn ctrl_c_ends_it_in_order_while_its_console_waits_for_a_line() {
    let mut child = server("get north load\n");
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line == "3"));
    let mut kill = std::process::Command::new("sh");
    output_of(kill.args(["-c", &format!("kill -s INT {}", child.id())]));
    assert_eq!(
        Vec::from_iter(lines).join("\n"),
        format!("{END_PLAY}0 ore delivered\nOld Quarry is closed")
    );
    assert!(child.wait().unwrap().success());
}
