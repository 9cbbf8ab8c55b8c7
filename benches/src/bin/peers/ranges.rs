//! The lowest and highest figures of several runs, as Markdown tables.
//!
//! Each run is a process of its own, since where memory happens to lie changes a time for as long
//! as a process lives. A run reports to its parent in *records*, one line for each timing.

use std::error::Error;
use std::process::{Command, Stdio};

use crate::contest::Timing;

struct Record {
    row: String,
    size: usize,
    entrant: String,
    nanos: f64,
    ratio: f64,
}

impl Record {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self {
            row: fields.next()?.into(),
            size: fields.next()?.parse().ok()?,
            entrant: fields.next()?.into(),
            nanos: fields.next()?.parse().ok()?,
            ratio: fields.next()?.parse().ok()?,
        })
    }

    /// The row's name is the kind of work, such as `tick`, then a colon and the details.
    fn kind_and_details(&self) -> (&str, &str) {
        self.row.split_once(": ").unwrap_or(("", &self.row))
    }
}

pub fn print_records(row: &str, size: usize, timings: &[Timing]) {
    for it in timings {
        println!("{row}\t{size}\t{}\t{}\t{}", it.entrant, it.nanos, it.ratio);
    }
}

/// Runs this program `runs` times with the same choices, and prints a table for each size and
/// kind of work.
pub fn print_tables(runs: u32, choices: &[String]) -> Result<(), Box<dyn Error>> {
    let mut records = Vec::new();
    for run in 1..=runs {
        eprintln!("run {run} of {runs}");
        records.extend(run_once(choices)?);
    }
    println!("Each range is the lowest and highest of {runs} runs.");
    let table_of = |record: &Record| (record.size, record.kind_and_details().0.to_owned());
    for table in distinct(records.iter().map(table_of)) {
        let records: Vec<_> = records.iter().filter(|it| table_of(it) == table).collect();
        print_table(&format!("{}, {} actors", table.1, table.0), &records);
    }
    Ok(())
}

fn run_once(choices: &[String]) -> Result<Vec<Record>, Box<dyn Error>> {
    let output = Command::new(std::env::current_exe()?)
        .args(["--records", "--"])
        .args(choices)
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err(format!("a run failed with {}", output.status).into());
    }
    let parse = |line| Record::parse(line).ok_or(format!("a run printed `{line}`").into());
    str::from_utf8(&output.stdout)?.lines().map(parse).collect()
}

fn print_table(title: &str, records: &[&Record]) {
    let entrants = distinct(records.iter().map(|it| it.entrant.as_str()));
    println!("\n| {title} | {} |", entrants.join(" | "));
    println!("|---|{}", "---|".repeat(entrants.len()));
    for row in distinct(records.iter().map(|it| it.kind_and_details().1)) {
        print!("| {row} |");
        for (column, entrant) in entrants.iter().enumerate() {
            let runs = records
                .iter()
                .filter(|it| it.kind_and_details().1 == row && it.entrant == *entrant);
            if let Some(times) = range(runs.clone().map(|it| it.nanos)) {
                print!(" {times}");
            }
            // The first column is ours, whose ratio is always 1.
            if let Some(ratios) = range(runs.map(|it| it.ratio)).filter(|_| column > 0) {
                print!(" ({ratios}x)");
            }
            print!(" |");
        }
        println!();
    }
}

/// The values without repeats, in the order in which they first appear.
fn distinct<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for value in values {
        if !seen.contains(&value) {
            seen.push(value);
        }
    }
    seen
}

/// `lowest-highest`, or one figure if they round to the same.
fn range(values: impl Iterator<Item = f64> + Clone) -> Option<String> {
    let lowest = rounded(values.clone().reduce(f64::min)?);
    let highest = rounded(values.reduce(f64::max)?);
    Some(if lowest == highest {
        lowest
    } else {
        format!("{lowest}-{highest}")
    })
}

fn rounded(value: f64) -> String {
    let decimals = match value {
        ..10.0 => 2,
        10.0..100.0 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}")
}
