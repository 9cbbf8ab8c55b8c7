//! The model test: random programs run against the public API, and a checker that shares nothing
//! with the core reads their log against `docs/lifecycle.md`.
//!
//! `MODEL_OPERATIONS` is how many operations each test executes at least, and `MODEL_SEED` picks
//! other programs. `MODEL_SHRINK` bounds the tries at making a failed one smaller. `--nocapture`
//! shows the counts by kind.

mod check;
mod log;
mod program;
mod resume;
mod run;

use std::cell::RefCell;

use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

use check::Counts;
use program::Program;

const QUICK_OPERATIONS: u64 = 30_000;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| {
        let number = text.replace('_', "").parse();
        number.unwrap_or_else(|_| panic!("{name} must be a whole number, not {text:?}"))
    })
}

fn judge(program: &Program, content: &run::Content) -> Result<Counts, String> {
    let log = run::run(program, content);
    let counts = check::check(&log, program.setup)?;
    if !program.setup.background {
        let again = run::run(program, content);
        if let Some(at) = (0..=log.len()).find(|&at| log.get(at) != again.get(at)) {
            let excerpt = log::excerpt(&log, at);
            return Err(format!(
                "{excerpt}broken rule: runs repeat exactly, but the second has {:?}",
                again.get(at)
            ));
        }
    }
    Ok(counts)
}

fn explore(background: bool) {
    let (goal, seed) = (
        setting("MODEL_OPERATIONS", QUICK_OPERATIONS),
        setting("MODEL_SEED", 0),
    );
    let (content, total) = (run::Content::new(), RefCell::new(Counts::default()));
    let programs = program::programs(background);
    for batch in 0.. {
        if total.borrow().operations() >= goal {
            break;
        }
        let mut runner = TestRunner::new(Config {
            cases: 10,
            max_shrink_iters: setting("MODEL_SHRINK", 2_000) as u32,
            failure_persistence: None,
            rng_seed: RngSeed::Fixed(seed.rotate_left(32) ^ (batch * 2 + u64::from(background))),
            ..Config::default()
        });
        let outcome = runner.run(&programs, |program| {
            let counts = judge(&program, &content).map_err(TestCaseError::fail)?;
            total.borrow_mut().add(counts);
            Ok(())
        });
        match outcome {
            Ok(()) => {}
            Err(TestError::Fail(why, program)) => {
                panic!("seed {seed}, batch {batch}: {program:?}\n{why}")
            }
            Err(error) => panic!("{error}"),
        }
    }
    let total = total.into_inner();
    println!("background streaming: {background}\n{total}");
    assert_eq!(total.missing(), [""; 0], "these never happened");
}

#[test]
fn random_programs_keep_the_lifecycle_and_repeat_exactly() {
    explore(false);
}

#[test]
fn random_programs_keep_the_lifecycle_while_levels_stream_in_the_background() {
    explore(true);
}
