//! The examples print what the docs say they do.

use std::fs;
use std::path::Path;
use std::process::Command;

/// A command that runs an example as the README says to.
pub fn example(name: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command.args(["run", "--quiet", "--example", name, "--"]);
    command
}

/// The standard output of an example that must succeed.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The actor's lines under one heading of the probe's output, without the actor's name.
fn probe_log(output: &str, heading: &str) -> String {
    let lines = output
        .lines()
        .skip_while(|line| *line != format!("== {heading}"))
        .skip(1);
    let lines = lines
        .take_while(|line| !line.starts_with("=="))
        .filter(|line| line.starts_with('['));
    lines
        .map(|line| line.split_once(']').unwrap().1)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_levels_example_streams_migrates_travels_and_saves() {
    let saved = Path::new(env!("CARGO_TARGET_TMPDIR")).join("levels-example.ron");
    _ = fs::remove_file(&saved);
    let output = output_of(example("levels").arg(&saved));

    let story = "\
== load a map
Ada arrives with 0 gold
well_chest is here, with 5 gold

== stream a level in: an old file, which is migrated
cellar_chest is here, with 30 gold
Ada takes 30 gold

== stream it out
cellar_chest leaves (RemovedFromWorld)

== travel seamlessly
well_chest leaves (LevelTransition)
Ada has travelled with 30 gold
throne_chest is here, with 500 gold

== save
";
    let text = fs::read_to_string(&saved).unwrap();
    assert_eq!(output, format!("{story}{text}throne_chest leaves (Quit)\n"));
    assert!(
        text.contains(r#""gold": 30"#) && text.contains(r#""name": "Ada""#),
        "{text}"
    );
}

#[test]
fn the_probe_logs_its_hooks_in_unreals_order() {
    let output = output_of(&mut example("probe"));

    assert_eq!(
        probe_log(&output, "spawn"),
        "[0] Constructor [0] PostActorCreated [0] OnConstruction [0] PreInitializeComponents \
         [0] PostInitializeComponents [0] BeginPlay"
    );
    assert_eq!(
        probe_log(&output, "deferred spawn"),
        "[0] Constructor [0] PostActorCreated [777] OnConstruction [777] PreInitializeComponents \
         [777] PostInitializeComponents [777] BeginPlay"
    );
    assert_eq!(
        probe_log(&output, "load"),
        "[0] Constructor [42] PostLoad [42] OnConstruction [42] PreInitializeComponents \
         [42] PostInitializeComponents [42] BeginPlay"
    );
    assert_eq!(
        probe_log(&output, "play in editor, as saved"),
        "[0] Constructor [42] PostLoad [42] OnConstruction [42] PreInitializeComponents \
         [42] PostInitializeComponents [42] BeginPlay [42] Tick"
    );
    assert_eq!(
        probe_log(&output, "play in editor, changed since the last save"),
        "[0] Constructor [43] PostDuplicate [43] PostLoad [43] OnConstruction \
         [43] PreInitializeComponents [43] PostInitializeComponents [43] BeginPlay [43] Tick"
    );
    assert_eq!(probe_log(&output, "tick"), "[0] Tick [777] Tick [42] Tick");
    assert_eq!(
        probe_log(&output, "destroy"),
        "[0] EndPlay(Destroyed) [0] Destroyed [777] EndPlay(Destroyed) [777] Destroyed \
         [42] EndPlay(Destroyed) [42] Destroyed"
    );
    assert_eq!(
        probe_log(&output, "collect"),
        "[0] BeginDestroy [777] BeginDestroy [42] BeginDestroy \
         [0] IsReadyForFinishDestroy [0] FinishDestroy \
         [777] IsReadyForFinishDestroy [777] FinishDestroy \
         [42] IsReadyForFinishDestroy [42] FinishDestroy"
    );
}
