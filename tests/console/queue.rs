//! Deferred lines, `--exec` and standard input.

use std::io::Write;
use std::process::{Command, ExitCode, Stdio};

use lifecycle_core::prelude::*;

use crate::support::{Project, engine, record_output};

#[console_command(name = "frame")]
fn frame_number(stage: &Stage) -> String {
    format!("frame {}", stage.frame())
}

#[console_command]
fn later(stage: &mut Stage, #[rest] line: &str) {
    stage.queue_command(line);
}

#[derive(Actor, Default)]
struct Typist;
impl ActorHooks for Typist {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        ctx.queue_command("later frame");
        ctx.queue_command("fram");
        ctx.queue_command("frame");
        ctx.destroy_self();
    }
}

#[test]
fn a_hooks_lines_run_in_its_frame_and_theirs_in_the_next() {
    let mut engine = engine();
    let log = record_output(&mut engine);
    engine.world_mut().spawn(Typist::builder());
    engine.tick();
    engine.tick();
    assert_eq!(
        *log.borrow(),
        [
            "later frame -> ",
            "fram -> error: there is no command or variable `fram`; did you mean `frame`?",
            "frame -> frame 1",
            "frame -> frame 2",
        ]
    );
}

#[test]
fn a_world_without_an_engine_refuses_a_line() {
    let mut world = World::new();
    world.queue_command("quit");
    let faults = world.take_faults();
    assert!(
        matches!(
            faults[..],
            [Fault::NoEngine {
                operation: "queue_command",
                ..
            }]
        ),
        "{faults:?}"
    );
}

#[test]
fn exec_lines_run_in_order_wait_for_frames_and_stop_at_quit() {
    let script = ["frame", "wait 2", "frame", "quit", "frame"];
    let mut engine = Project::new().boot(script.map(|line| ["--exec", line]).as_flattened());
    let log = record_output(&mut engine);
    for _ in 0..5 {
        engine.tick();
    }
    assert_eq!(
        *log.borrow(),
        [
            "frame -> frame 1",
            "wait 2 -> ",
            "frame -> frame 3",
            "quit -> "
        ]
    );
}

/// Asks for the exit once standard input has ended.
#[console_command]
fn until_eof(engine: &mut Engine) {
    engine.queue_command(if engine.has_console_input_ended() {
        "quit"
    } else {
        "until_eof"
    });
}

const CHILD_ARGS: &str = "CONSOLE_TEST_ARGS";

#[test]
#[ignore = "the other tests run it as a child process"]
fn child() {
    let Ok(args) = std::env::var(CHILD_ARGS) else {
        return;
    };
    let (project, mut args): (_, Vec<_>) = (Project::new(), args.split(',').collect());
    let reads = args.pop_if(|it| *it == "deaf").is_none();
    let code = project.builder(&args).console_input(reads).run();
    println!("succeeded: {}", code == ExitCode::SUCCESS);
}

/// The lines of standard output, and then the errors. Standard input stays open if `input` is empty.
fn run_child(args: &str, input: &[u8]) -> Vec<String> {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args([
            "queue::child",
            "--exact",
            "--ignored",
            "--nocapture",
            "--quiet",
        ])
        .env(CHILD_ARGS, args);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let open = child.stdin.take().filter(|mut pipe| {
        pipe.write_all(input).unwrap();
        input.is_empty()
    });
    let output = child.wait_with_output().unwrap();
    drop(open);
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let is_ours = |line: &&str| {
        ["time", "paused", "succeeded", "error"]
            .iter()
            .any(|it| line.starts_with(it))
    };
    text.lines().filter(is_ours).map(str::to_owned).collect()
}

#[test]
fn standard_input_is_answered_to_its_end_whatever_is_wrong_with_a_line() {
    let input = b"\xef\xbb\xbfslomo 2\r\n\n# note\nxyzzy\ncaf\xe9\npause";
    assert_eq!(
        run_child("--exec,until_eof", input),
        [
            "time runs at 2x",
            "paused",
            "succeeded: true",
            "error: there is no command or variable `xyzzy`; `help` lists them",
            "error: a line of input is not UTF-8 text; save the script as UTF-8",
        ]
    );
}

#[test]
fn silent_input_holds_up_neither_frames_nor_the_exit() {
    assert_eq!(run_child("--frames,3", b""), ["succeeded: true"]);
}

#[test]
fn standard_input_can_be_left_to_the_host() {
    assert_eq!(
        run_child("--frames,20,--max-fps,200,deaf", b"pause\n"),
        ["succeeded: true"]
    );
}

#[test]
fn an_exec_line_that_fails_ends_the_run_with_a_failure() {
    let lines = run_child("--exec,slomo x,--exec,pause", b"");
    assert_eq!(
        lines,
        [
            "succeeded: false",
            "error: --exec slomo x: `factor`: expected a number, found `x`; usage: slomo [factor]"
        ]
    );
}
