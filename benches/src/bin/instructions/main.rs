//! Counts the instructions that each row costs for one actor. Unlike a time, a count does not
//! depend on what else the machine is doing.
//!
//! For each count, the program starts itself again under valgrind's callgrind.

mod callgrind;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lifecycle_benches::Game;
use lifecycle_benches::rows::{self, Row};
use lifecycle_core::clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

const ACTORS: usize = 100_000;

/// A class does not tick in the frame of its spawn, and idle classes leave the schedule in the next.
const WARM_UP_ROUNDS: usize = 2;

/// Who does the work of a row.
const WORLD: &str = "world";
const ENGINE: &str = "engine";
const VEC: &str = "vec";

fn command() -> Command {
    Command::new("instructions")
        .about("Counts the instructions for each actor, with valgrind's callgrind.")
        .arg(
            Arg::new("words")
                .num_args(0..)
                .help("Count only the rows whose names contain one of these"),
        )
        .arg(
            Arg::new("keep")
                .long("keep")
                .value_name("FOLDER")
                .value_parser(value_parser!(PathBuf))
                .help("Keep callgrind's files there, for callgrind_annotate"),
        )
        .arg(
            Arg::new("engine")
                .long("engine")
                .action(ArgAction::SetTrue)
                .help("Run the world inside an engine, with its heartbeat"),
        )
        .arg(
            Arg::new("work")
                .long("work")
                .value_names(["ROW", "SIDE"])
                .hide(true),
        )
}

/// What runs under callgrind.
fn work(row: &Row, side: &str) {
    let mut entrant = match (side, row.vec) {
        (VEC, Some(vec)) => vec(ACTORS),
        (ENGINE, _) => (row.ours)(Game::in_engine(), ACTORS),
        _ => (row.ours)(Game::plain(), ACTORS),
    };
    if row.warms_up {
        (0..WARM_UP_ROUNDS).for_each(|_| _ = entrant.timed_round());
    }
    entrant.counted_round();
    // Tearing the world down under valgrind would only take time.
    std::mem::forget(entrant);
}

/// The instructions for one actor in one frame. Callgrind's file goes into `folder`.
fn count(row: &Row, side: &str, folder: &Path) -> Result<f64, Box<dyn Error>> {
    let words = row.name.split(|it: char| !it.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let file = folder.join(format!("{}.{side}.callgrind", words.join("-")));
    let total = callgrind::count(&["--work", row.name, side], &file)?;
    Ok(total as f64 / (ACTORS * row.frames) as f64)
}

fn print_row(row: &Row, side: &str, folder: &Path) -> Result<(), Box<dyn Error>> {
    let ours = count(row, side, folder)?;
    let mut line = format!("{:<46}{ours:>9.1}", row.name);
    if let Some(target) = row.target {
        let verdict = if ours <= target.into() {
            "met"
        } else {
            "missed"
        };
        line += &format!("   target {target}: {verdict}");
    }
    if row.vec.is_some() {
        let vec = count(row, VEC, folder)?;
        line += &format!("   Vec {vec:.1} ({:.2}x)", ours / vec);
    }
    println!("{line}");
    Ok(())
}

fn print_table(arguments: &ArgMatches) -> Result<(), Box<dyn Error>> {
    if cfg!(debug_assertions) {
        return Err("the counts are for a release build: add `--release`".into());
    }
    let words = arguments.get_many("words").unwrap_or_default();
    let words: Vec<String> = words.cloned().collect();
    let rows = rows::choose(rows::ALL, |row| row, &words)?;
    callgrind::check_installed()?;

    let temporary = tempfile::tempdir()?;
    let kept = arguments.get_one::<PathBuf>("keep");
    let folder = kept.map_or(temporary.path(), PathBuf::as_path);
    std::fs::create_dir_all(folder)
        .map_err(|error| format!("cannot create {}: {error}", folder.display()))?;
    let side = if arguments.get_flag("engine") {
        ENGINE
    } else {
        WORLD
    };

    println!("Instructions for each of {ACTORS} actors.");
    for row in rows {
        if side == ENGINE && !row.runs_in_engine {
            println!("{:<46}is not measured in an engine", row.name);
            continue;
        }
        print_row(row, side, folder)?;
    }
    if kept.is_some() {
        println!(
            "For a profile, run callgrind_annotate on a file in {}.",
            folder.display()
        );
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments = command().get_matches();
    if let Some(values) = arguments.get_many::<String>("work") {
        let values: Vec<_> = values.collect();
        let row = rows::ALL.iter().find(|row| row.name == values[0]);
        work(row.expect("the row exists"), values[1]);
    } else if let Err(error) = print_table(&arguments) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
