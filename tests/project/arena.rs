//! The example game, played by its bot and edited from its console.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::examples::{example, output_of};

fn bot(args: &str) -> String {
    output_of(example("arena").arg("--headless").args(args.split(' ')))
}

/// What the hero was told, without the times and the pickups that enemies drop.
fn story(output: &str) -> Vec<&str> {
    let told = output.lines().filter_map(|line| {
        let (time, news) = line.trim_start().split_once("  ")?;
        time.parse::<f32>().is_ok().then_some(news)
    });
    told.filter(|news| !["Took the bomb", "Took the medkit"].contains(news))
        .collect()
}

fn exec(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|line| format!("--exec={line}")).collect()
}

#[test]
fn a_seed_gives_one_run_and_another_seed_another() {
    let run = bot("--frames 1200 --seed 1");
    assert!(run.ends_with("1200 frames, 0 faults\n"), "{run}");
    assert_eq!(run, bot("--frames 1200 --seed 1"));
    assert_ne!(run, bot("--frames 1200 --seed 2"));
    assert_eq!(bot("--frames 1200"), bot("--frames 1200 --seed 0"));
}

#[test]
fn the_bot_falls_returns_to_the_checkpoint_and_wins_by_way_of_the_side_room_and_the_second_map() {
    // A hero who can neither run nor shoot falls in the first wave. The checkpoint has its legs.
    let script = ["wait 3", "set hero movement.speed 0", "set hero range 0"];
    let args = [
        "--headless",
        "--frames=30000",
        "--seed=3",
        "--ini=Player.health.max=40",
    ];
    let output = output_of(example("arena").args(args).args(exec(&script)));
    let mut story = story(&output);
    // The bot takes the side room's two items in either order.
    story.retain(|&news| news != "Took the fan");
    assert_eq!(
        story,
        [
            "The yard. Keep moving: your gun aims itself",
            "Wave 1 of 3",
            "You fall",
            "Back at the checkpoint",
            "Wave 1 of 3",
            "Wave 2 of 3",
            "Wave 3 of 3",
            "Fetch the key from behind the door, and take it to the portal",
            "The door opens",
            "Took the key",
            "The keep. Take the crown from the king",
            "Wave 1 of 3",
            "Wave 2 of 3",
            "Wave 3 of 3",
            "The keep is silent",
            "Took the crown",
        ]
    );
    assert!(
        output.contains("fan×1") && output.ends_with(" 0 faults\n"),
        "{output}"
    );
}

fn copy_of_project() -> tempfile::TempDir {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/arena");
    let project = tempfile::tempdir().unwrap();
    for folder in ["config", "content", "content/prefabs"] {
        fs::create_dir(project.path().join(folder)).unwrap();
        for file in fs::read_dir(source.join(folder))
            .unwrap()
            .map(Result::unwrap)
            .filter(|it| it.path().is_file())
        {
            fs::copy(
                file.path(),
                project.path().join(folder).join(file.file_name()),
            )
            .unwrap();
        }
    }
    project
}

#[test]
fn the_editor_opens_edits_saves_and_plays_each_level() {
    let project = copy_of_project();
    for (level, has_hero) in [("yard", true), ("vault", false), ("keep", true)] {
        let run = |mode: &str, script: &[&str]| {
            let mut command = example("arena");
            command.args([
                mode,
                "--map",
                level,
                "--max-fps=0",
                "--frames=200",
                "--project",
            ]);
            let mut child = (command.arg(project.path()).args(exec(script)))
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            // The editor would exit at the end of its input.
            let _input = child.stdin.take();
            let output = child.wait_with_output().unwrap();
            let log = String::from_utf8_lossy(&output.stderr);
            let clean = !log.contains("ERROR") && !log.contains("fault");
            assert!(output.status.success() && clean, "{level}: {log}");
            String::from_utf8(output.stdout).unwrap()
        };
        let edit = "spawn Barrel at=(3, 2, 0) named=keg";
        let played = run(
            "--editor",
            &[edit, "save", "play", "wait 100", "look", "stop", "quit"],
        );
        assert!(played.contains("     []"), "{played}");
        assert_eq!(played.contains('@'), has_hero, "{played}");
        let loaded = run("--headless", &["get keg health.max", "quit"]);
        assert_eq!(loaded.lines().next(), Some("2"), "{level}");
    }
}

#[test]
fn without_a_terminal_the_game_says_what_to_do() {
    let output = example("arena").output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(
        errors.contains("needs a terminal; try --headless"),
        "{errors}"
    );
}

#[test]
fn a_move_and_a_save_change_one_line_of_the_yard() {
    let project = copy_of_project();
    let yard = project.path().join("content/yard.ron");
    let before = fs::read_to_string(&yard).unwrap();
    let mut command = example("arena");
    command
        .args(["--editor", "--map", "yard", "--project"])
        .arg(project.path());
    command.args(exec(&["move start 15 11.5 0", "save", "quit"]));
    output_of(command.stdin(Stdio::null()));
    assert_eq!(before.matches("(14, 10, 0)").count(), 1);
    assert_eq!(
        fs::read_to_string(&yard).unwrap(),
        before.replace("(14, 10, 0)", "(15, 11.5, 0)")
    );
}

#[test]
fn the_vault_has_one_room_twice_and_a_change_to_the_shared_enemies_reaches_both() {
    let project = copy_of_project();
    let enemies = project.path().join("content/enemies.ron");
    let text = fs::read_to_string(&enemies).unwrap();
    fs::write(enemies, text.replace(r#""bounty": 40"#, r#""bounty": 41"#)).unwrap();
    let mut command = example("arena");
    command
        .args(["--headless", "--map", "vault", "--project"])
        .arg(project.path());
    let output = output_of(command.args(exec(&[
        "get north_room/guard bounty",
        "get south_room/guard bounty",
        "get north_room/prize item",
        "get south_room/prize item",
        "quit",
    ])));
    assert_eq!(
        Vec::from_iter(output.lines().take(4)),
        ["41", "41", r#""fan""#, r#""medkit""#]
    );
}

/// The summary at the end of a run's output: the story, the score and the frames.
fn summary(output: &str) -> &str {
    let start = output.find("   0.0  The yard").expect(output);
    &output[start..]
}

#[test]
fn a_new_process_resumes_a_fight_in_the_side_room_to_the_same_summary_3000_frames_later() {
    const SAVED_IN: u32 = 2220;
    let project = copy_of_project();
    let run = |args: &[&str], frames: u32, script: &[&str]| {
        let mut command = example("arena");
        command
            .args(["--headless", "--project"])
            .arg(project.path());
        command.args(args).arg(format!("--frames={frames}"));
        output_of(command.args(exec(script)))
    };
    // This hero falls after the save, and so needs a checkpoint from before it.
    let weak = ["--seed=1", "--ini=Player.health.max=4"];
    let wait = format!("wait {}", SAVED_IN - 1);
    let first = run(&weak, SAVED_IN + 3000, &[&wait, "save_game fight"]);
    // The load comes at the end of the first frame. The save has the seed and the hero's health.
    let second = run(&[], 1 + 3000, &["load_game fight"]);
    assert_eq!(summary(&second), summary(&first));
    assert!(
        !first.contains("warning") && first.ends_with(" 0 faults\n"),
        "{first}"
    );

    let at_save = run(&[], 1, &["load_game fight", "actors"]);
    for actor in ["north_room/guard ", "south_room/guard ", " Shot "] {
        assert!(at_save.contains(actor), "no `{actor}` in {at_save}");
    }
    let later = &story(&second)[story(&at_save).len()..];
    assert!(later.contains(&"Back at the checkpoint"), "{later:?}");
    assert!(
        later.contains(&"The keep. Take the crown from the king"),
        "{later:?}"
    );
    assert!(!later.contains(&"Took the crown"), "it has ended early");
}

#[test]
fn check_resume_passes_through_a_fall_the_side_room_and_the_travel() {
    let args = "--seed 1 --ini Player.health.max=4 --set arena.bot=true \
        --run check-resume --before 1400 --after 1400";
    let output = output_of(example("arena").args(args.split(' ')));
    assert!(
        output.starts_with("ok: the game resumes exactly"),
        "{output}"
    );
}
