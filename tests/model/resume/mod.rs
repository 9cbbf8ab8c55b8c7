//! Random programs resume exactly from a saved game.
//!
//! Each program runs twice. The first run never saves. The second saves and loads at random frames.
//! Both must log the same hooks, and the same state after each frame and each load.

mod acts;
mod census;
mod classes;
mod content;
mod expected;
mod game;
mod journal;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::Command;

use lifecycle_core::SaveGame;

use crate::setting;
use game::{Cut, Game, Program, Target, complete_save};
use journal::{Counts, Journal};

/// The operations that a run without settings executes at least.
const QUICK_OPERATIONS: u64 = 4_000;

fn run(program: &Program, content: &Path, resumes: bool) -> Journal {
    let mut game = Game::start(program, content);
    (0..program.frames.len()).for_each(|index| game.run_frame(index, resumes));
    game.finish(resumes)
}

/// Shows the first line that differs, with the last cut and the lines before it.
fn compare(straight: &[String], resumed: &[String]) -> Result<(), String> {
    let Some(at) = (0..=straight.len()).find(|&at| straight.get(at) != resumed.get(at)) else {
        return Ok(());
    };
    let cut = straight[..at].iter().rfind(|it| it.starts_with("--"));
    let lines = |lines: &[String]| lines[at..lines.len().min(at + 3)].join("\n    ");
    Err(format!(
        "{}\n    ...\n    {}\nwithout a save:\n    {}\nresumed:\n    {}\nbroken rule: a resumed game goes on as if it had not been saved",
        cut.map_or("", String::as_str),
        straight[at.saturating_sub(6)..at].join("\n    "),
        lines(straight),
        lines(resumed),
    ))
}

fn judge(program: &Program, content: &Path) -> Result<Journal, String> {
    let straight = run(program, content, false);
    let resumed = catch_unwind(AssertUnwindSafe(|| run(program, content, true)))
        .map_err(|_| "broken rule: a game saves, loads and passes `check_resume`")?;
    compare(&straight.lines, &resumed.lines).map(|()| resumed)
}

/// The first program's seed. The others follow it.
fn first_seed() -> u64 {
    setting("MODEL_SEED", 0).rotate_left(32)
}

#[test]
fn random_programs_resume_exactly() {
    let goal = setting("MODEL_OPERATIONS", QUICK_OPERATIONS);
    let content = content::write();
    let mut counts = Counts::new();
    let (mut programs, mut operations, mut lines) = (0, 0, 0);
    // A small run goes on until each feature has come up, unless that takes far too long.
    while operations < goal || operations < 40_000 && !expected::missing(&counts).is_empty() {
        let program = Program::new(first_seed() + programs);
        let journal = judge(&program, content.path())
            .unwrap_or_else(|why| panic!("program {programs} of this seed:\n{why}"));
        for (what, count) in journal.counts {
            *counts.entry(what).or_default() += count;
        }
        programs += 1;
        operations += journal.operations;
        lines += journal.lines.len();
    }
    println!("resumed: {programs} programs, {operations} operations, {lines} lines\n{counts:?}");
    assert_eq!(expected::missing(&counts), [""; 0], "these never happened");
}

/// Tells the second process the folder with the save, where it leaves its log.
const FOLDER: &str = "MODEL_RESUME_FOLDER";

#[test]
fn another_process_goes_on_alike() {
    let content = content::write();
    let mut program = Program::new(first_seed());
    let cut = Cut {
        saves_in_closure: false,
        loads_in_closure: false,
        into: Target::New,
    };
    let end = program.frames.len();
    if let Some(folder) = std::env::var_os(FOLDER) {
        let folder = Path::new(&folder);
        let save = SaveGame::read(folder.join("game.save")).unwrap();
        let index = std::fs::read_to_string(folder.join("frame")).unwrap();
        let index: usize = index.parse().unwrap();
        program.frames[index].cut = Some(cut);
        let mut game = Game::resume(&program, content.path(), save, index);
        (index + 1..end).for_each(|it| game.run_frame(it, false));
        let log = game.finish(false).lines.join("\n");
        return std::fs::write(folder.join("log"), log).unwrap();
    }

    // A first run finds a frame after the middle before which nothing waits that a save leaves out.
    let mut game = Game::start(&program, content.path());
    let index = (0..end).find(|&index| {
        let is_found = index >= end / 2 && complete_save(&game.world).is_some();
        game.run_frame(index, false);
        is_found
    });
    let index = index.expect("each save of the second half has a warning");
    drop(game);
    program.frames[index].cut = Some(cut);

    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::start(&program, content.path());
    (0..index).for_each(|it| game.run_frame(it, false));
    let save = complete_save(&game.world).unwrap();
    save.write(folder.path().join("game.save")).unwrap();
    std::fs::write(folder.path().join("frame"), index.to_string()).unwrap();
    Journal::of(&mut game.world).lines.clear();
    (index..end).for_each(|it| game.run_frame(it, false));
    let straight = game.finish(false).lines.join("\n");

    let child = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "resume::another_process_goes_on_alike"])
        .env(FOLDER, folder.path())
        .output()
        .unwrap();
    assert!(
        child.status.success(),
        "{}",
        String::from_utf8_lossy(&child.stdout)
    );
    let resumed = std::fs::read_to_string(folder.path().join("log")).unwrap();
    // The text of a fault can have several lines.
    let lines = |log: &str| Vec::from_iter(log.lines().map(str::to_owned));
    compare(&lines(&straight), &lines(&resumed)).unwrap_or_else(|why| panic!("{why}"));
}
