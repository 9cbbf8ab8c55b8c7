//! Times the same work on lifecycle and its peers.

mod attachment;
mod cases;
mod churn;
mod components;
mod contest;
mod ecs;
mod levels;
mod lookup;
mod ordinary;
mod own_fields;
mod ranges;
mod saved_games;
mod scheduling;
mod tags;
mod threads;
mod transforms;

use std::error::Error;
use std::process::ExitCode;

use lifecycle_benches::rows;
use lifecycle_core::clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use contest::Timing;

const SIZES: [usize; 3] = [10_000, 100_000, 1_000_000];

fn command() -> Command {
    Command::new("peers")
        .about("Times the same work on lifecycle, Bevy, hecs and a Vec.")
        .arg(
            Arg::new("choices")
                .num_args(0..)
                .help("Numbers of actors, and words that choose the rows whose names contain one"),
        )
        .arg(
            Arg::new("runs")
                .long("runs")
                .value_name("N")
                .value_parser(value_parser!(u32).range(1..))
                .help("Run N times, each in a new process, and print the ranges as Markdown"),
        )
        .arg(
            Arg::new("records")
                .long("records")
                .action(ArgAction::SetTrue)
                .hide(true),
        )
}

/// Sorts the command line's choices into sizes and words.
fn sizes_and_words(choices: &[String]) -> Result<(Vec<usize>, Vec<String>), String> {
    let mut sizes = Vec::new();
    let mut words = Vec::new();
    for choice in choices {
        match choice.parse() {
            Ok(0 | 1) => return Err(format!("a row needs at least 2 actors, not {choice}")),
            Ok(size) => sizes.push(size),
            Err(_) => words.push(choice.clone()),
        }
    }
    if sizes.is_empty() {
        sizes = SIZES.into();
    }
    Ok((sizes, words))
}

fn print_line(size: usize, timings: &[Timing]) {
    let ours = &timings[0];
    print!("{size:>9}  {} {:.2}", ours.entrant, ours.nanos);
    for theirs in &timings[1..] {
        print!(
            " | {} {:.2} ({:.2}x)",
            theirs.entrant, theirs.nanos, theirs.ratio
        );
    }
    println!();
}

fn run(arguments: &ArgMatches) -> Result<(), Box<dyn Error>> {
    let choices = arguments.get_many("choices").unwrap_or_default();
    let choices: Vec<String> = choices.cloned().collect();
    let (sizes, words) = sizes_and_words(&choices)?;
    let cases = rows::choose(cases::ALL, |case| &case.row, &words)?;

    if arguments.get_flag("records") {
        for case in cases {
            for &size in &sizes {
                ranges::print_records(case.row.name, size, &contest::run(case, size));
            }
        }
        return Ok(());
    }
    println!("Median ns for each actor. In brackets: lifecycle's time over that time.");
    if let Some(&runs) = arguments.get_one("runs") {
        return ranges::print_tables(runs, &choices);
    }
    for case in cases {
        println!("\n{}", case.row.name);
        for &size in &sizes {
            print_line(size, &contest::run(case, size));
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = run(&command().get_matches()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
