//! Generated files in any layout, and random work on them: a save changes only what was edited, and
//! the editor shows the level that the game loads.
//!
//! `EDITOR_CASES` is how many files each test generates, and `EDITOR_SEED` is the seed of the first.
//! A failure names its seed, and shows a shrunk file with the steps that break the promise.
//! `EDITOR_SHRINK` bounds the tries at shrinking it.

mod facts;
mod found;
mod harbour;
mod layout;
mod level;
mod session;
mod shrink;
mod steps;
mod syntax;
mod untouched;
mod values;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;

use layout::{Encoding, lay_out};
use session::{Session, Verdict, load_game};
use shrink::Case;
use steps::{Step, VERBS, random_step};

const STEPS: usize = 20;

fn setting(name: &str) -> Option<u64> {
    let text = std::env::var(name).ok()?;
    let number = text.replace('_', "").parse();
    Some(number.unwrap_or_else(|_| panic!("{name} must be a whole number, not {text:?}")))
}

fn without_panic(run: impl FnOnce() -> Verdict) -> Verdict {
    catch_unwind(AssertUnwindSafe(run))
        .unwrap_or_else(|_| Err("nothing panics: see above".to_owned()))
}

#[derive(Clone, Copy, PartialEq)]
enum Work {
    OpenAndSave,
    Edits,
    EditsWithPanics,
}

/// Returns what has happened in the case.
fn run_case(seed: u64, work: Work) -> Vec<String> {
    let rng = &mut Rng::with_seed(seed * 3 + work as u64);
    let mut case = Case {
        text: lay_out(&level::level(rng), rng),
        encoding: Encoding::random(rng),
        steps: Vec::new(),
        finishes: false,
    };
    if let Err(error) = load_game(&case.text) {
        panic!("seed {seed}: {error}");
    }
    let mut seen = Vec::new();
    let verdict = without_panic(|| {
        let mut session = Session::open(&case.text, case.encoding)?;
        if work == Work::OpenAndSave {
            case.steps.push(Step::plain("save"));
            session.save()?;
        } else {
            for _ in 0..STEPS {
                let step = random_step(
                    session.bench.editor_mut(),
                    work == Work::EditsWithPanics,
                    rng,
                );
                case.steps.push(step.clone());
                session.take(&step)?;
            }
            case.finishes = true;
            session.finish()?;
        }
        seen = session.seen;
        Ok(())
    });
    if let Err(broken) = verdict {
        let (case, broken) = case.shrink(broken, setting("EDITOR_SHRINK").unwrap_or(1_000));
        panic!("seed {seed}, {case}broken promise: {broken}");
    }
    seen
}

/// Runs `quick` cases, unless the environment asks for others. Each of `expected` must happen in them.
fn explore(work: Work, quick: u64, expected: &[&str]) {
    let first = setting("EDITOR_SEED").unwrap_or(0);
    let cases = setting("EDITOR_CASES").unwrap_or(quick);
    let mut counts = BTreeMap::<String, u64>::new();
    for event in (first..first + cases).flat_map(|seed| run_case(seed, work)) {
        *counts.entry(event).or_default() += 1;
    }
    println!("{cases} files: {counts:?}");
    let missing = expected
        .iter()
        .filter(|it| cases >= quick && !counts.contains_key(**it));
    assert_eq!(Vec::from_iter(missing), [&""; 0], "these never happened");
}

#[test]
fn a_file_in_any_layout_is_saved_as_it_was_opened() {
    explore(Work::OpenAndSave, 40, &["an old version", "a snapshot"]);
}

#[test]
fn random_edits_change_only_their_own_text_and_show_what_the_game_loads() {
    let verbs = VERBS.split_whitespace().filter(|&it| it != "code_fail");
    explore(Work::Edits, 24, &Vec::from_iter(verbs));
}

#[test]
fn panics_during_random_edits_lose_nothing() {
    explore(Work::EditsWithPanics, 12, &["a panic", "a lost actor"]);
}
