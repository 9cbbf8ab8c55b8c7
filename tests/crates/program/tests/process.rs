//! Every way out of a real process, and what an engine does to the one that it owns.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

const BOOT: &str = "+Window +Audio";
const EXIT: &str = "PreExit Quit -Surface -Audio -Window";

fn program(script: &str, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fixture-program"));
    command
        .args(args.split_whitespace())
        .env("SCRIPT", script)
        .env_remove("MY_GAME_ARGS");
    command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

struct Outcome {
    status: ExitStatus,
    /// The lines of standard output, with spaces between them.
    steps: String,
    errors: String,
}

impl Outcome {
    #[track_caller]
    fn is(&self, code: i32, steps: &str) -> &Self {
        assert_eq!(
            (self.status.code(), &*self.steps),
            (Some(code), steps),
            "{}",
            self.errors
        );
        self
    }

    #[track_caller]
    fn ends_with(&self, line: &str) {
        assert_eq!(self.errors.lines().last(), Some(line));
    }
}

struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
    seen: String,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self {
            child,
            output,
            seen: String::new(),
        }
    }

    #[cfg(unix)]
    fn signal_after(mut self, step: &str, signal: &str) -> Self {
        while self.seen.lines().last() != Some(step) {
            assert_ne!(
                self.output.read_line(&mut self.seen).unwrap(),
                0,
                "{}",
                self.seen
            );
        }
        let kill = format!("kill -s {signal} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    fn finish(mut self) -> Outcome {
        self.output.read_to_string(&mut self.seen).unwrap();
        let output = self.child.wait_with_output().unwrap();
        Outcome {
            status: output.status,
            steps: Vec::from_iter(self.seen.lines()).join(" "),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

fn run(script: &str, args: &str) -> Outcome {
    Running::start(&mut program(script, args)).finish()
}

#[test]
fn the_code_is_zero_or_the_one_that_a_hook_asks_for() {
    run("", "--frames 2").is(0, &format!("{BOOT} tick {EXIT}"));
    run("code", "").is(7, &format!("{BOOT} tick {EXIT}"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_sigterm_run_the_exit_order_also_from_a_long_wait() {
    for (signal, args) in [("INT", ""), ("TERM", "--max-fps 0.001")] {
        let running = Running::start(program("", args).stdin(Stdio::piped()));
        let outcome = running.signal_after("tick", signal).finish();
        outcome.is(0, &format!("{BOOT} tick {EXIT}"));
    }
}

#[cfg(unix)]
#[test]
fn a_second_ctrl_c_ends_an_exit_that_hangs() {
    let running = Running::start(&mut program("block:PreExit", "")).signal_after("tick", "INT");
    let outcome = running.signal_after("PreExit", "INT").finish();
    outcome.is(130, &format!("{BOOT} tick PreExit"));
}

#[cfg(unix)]
#[test]
fn an_embedded_engine_takes_no_arguments_signals_or_logging_from_its_host() {
    use std::os::unix::process::ExitStatusExt;

    let running = Running::start(program("embedded", "--unknown").env("MY_GAME_ARGS", "--unknown"));
    let outcome = running.signal_after("tick", "TERM").finish();
    assert_eq!(outcome.status.signal(), Some(15));
    assert_eq!(
        [outcome.steps, outcome.errors],
        [&format!("{BOOT} tick"), ""]
    );
}

#[test]
fn a_failed_boot_stops_what_had_started_and_says_why() {
    run("fail", "")
        .is(1, "+Window +Audio -Surface -Window")
        .ends_with("error: `Audio` failed in `Default`: no device");
    for args in ["--map nowhere", "--ini Engine.MaxFps=fast"] {
        let outcome = run("", args);
        assert_eq!(outcome.status.code(), Some(1));
        assert_eq!(
            outcome.errors.matches("error: ").count(),
            1,
            "{}",
            outcome.errors
        );
    }
}

#[test]
fn a_panic_on_either_thread_runs_the_exit_order() {
    let whole = format!("{BOOT} tick {EXIT}");
    run("panic:+Audio", "").is(101, "+Window +Audio -Surface -Window");
    run("panic:tick", "")
        .is(101, &whole)
        .ends_with("error: the game thread panicked: told to panic in tick");
    run("panic:render", "")
        .is(101, &whole)
        .ends_with("error: the render thread panicked: device lost");
    run("panic:tick panic:Quit panic:-Surface panic:-Audio", "").is(101, &whole);
}

#[test]
fn help_and_a_wrong_flag_start_nothing() {
    let help = run("", "--help");
    assert!(help.status.success() && help.steps.starts_with("A program to test."));
    let words = "--say --map --server --run --frames --fixed-step --max-fps --boot-timing check MY_GAME_ARGS";
    for word in words.split(' ') {
        assert!(help.steps.contains(word), "{word}");
    }
    assert!(run("", "--sever").is(2, "").errors.contains("--server"));
}

#[test]
fn the_variable_adds_arguments_and_the_command_line_wins() {
    let with = |extra, args| Running::start(program("", args).env("MY_GAME_ARGS", extra)).finish();
    let extra = "--say 'two words' --frames 0 --server";
    with(extra, "").is(0, &format!("{BOOT} two words PreExit Quit -Audio -Window"));
    with(extra, "--say one --frames 1 --mode game").is(0, &format!("{BOOT} one tick {EXIT}"));
    assert!(
        with("--say 'open", "")
            .is(2, "")
            .errors
            .contains("MY_GAME_ARGS has a quote")
    );
}

#[test]
fn a_commandlets_result_is_the_exit_code() {
    let steps = format!("{BOOT} PreExit -Audio -Window");
    run("", "--run check").is(0, &steps);
    run("", "--run check this")
        .is(1, &steps)
        .ends_with("error: this is wrong");
}

#[test]
fn logs_go_to_standard_error_or_to_the_hosts_own_subscriber() {
    let logged = |script, args| {
        let errors = run(script, args).errors;
        let lines = errors
            .lines()
            .filter(|line| line.ends_with("the window is open"));
        Vec::from_iter(lines.map(|line| line.starts_with("host: ")))
    };
    assert_eq!(logged("", "--frames 0"), [false]);
    assert_eq!(logged("", "--frames 0 --log warn"), [false; 0]);
    assert_eq!(logged("log", "--frames 0"), [true]);
}

#[test]
fn a_hang_is_logged_with_its_class_while_it_lasts_and_emitted_in_the_next_frame() {
    let outcome = run(
        "log hang",
        "--frames 30 --ini Engine.HitchSeconds=0.01 --ini Engine.HangSeconds=0.05",
    );
    outcome.is(0, &format!("{BOOT} tick hang(Worlds,Hero,Tick) {EXIT}"));
    assert!(
        outcome.errors.contains("hitch: frame "),
        "{}",
        outcome.errors
    );
}

#[test]
fn a_mode_can_have_a_flag_and_keep_standard_input_and_the_log_to_itself() {
    let mut command = program("", "--full-screen --frames 5");
    let mut running = Running::start(command.stdin(Stdio::piped()));
    let mut input = running.child.stdin.take().unwrap();
    input.write_all(b"keys").unwrap();
    drop(input);
    let outcome = running.finish();
    let exit = EXIT.replace("Quit ", "");
    outcome.is(0, &format!("{BOOT} WARN captured keys {exit}"));
    let errors = &outcome.errors;
    assert!(
        errors.contains("released") && !errors.contains("captured"),
        "{errors}"
    );
}
