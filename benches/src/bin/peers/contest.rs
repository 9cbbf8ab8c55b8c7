//! Timing entrants against each other, and checking that they agree.

use std::time::{Duration, Instant};

use lifecycle_benches::Entrant;

use crate::cases::Case;

/// A contest goes on for this long, and for at least `LEAST_TURNS`.
const LENGTH: Duration = Duration::from_secs(1);
const LEAST_TURNS: usize = 3;

/// If every entrant's round is quicker than this, a turn is five rounds, so that most of them find
/// the cache as a game's next frame would.
const QUICK: Duration = Duration::from_millis(50);

pub struct Timing {
    pub entrant: &'static str,
    /// The median for one actor.
    pub nanos: f64,
    /// Our time over this one.
    pub ratio: f64,
}

/// Times a case's entrants. Ours is the first.
pub fn run(case: &Case, size: usize) -> Vec<Timing> {
    let mut entrants = case.entrants(size);
    let medians = median_rounds(&mut entrants);
    assert_same_results(case.row.name, &mut entrants);
    let timing = |(entrant, median): (&Entrant, &Duration)| Timing {
        entrant: entrant.name,
        nanos: median.as_secs_f64() * 1e9 / (size * case.row.frames) as f64,
        ratio: medians[0].div_duration_f64(*median),
    };
    entrants.iter().zip(&medians).map(timing).collect()
}

/// The entrants take turns, so that a change in the machine's speed hits all alike.
fn median_rounds(entrants: &mut [Entrant]) -> Vec<Duration> {
    let slowest = entrants.iter_mut().map(Entrant::timed_round).max();
    let rounds = if slowest < Some(QUICK) { 5 } else { 1 };
    let mut times = vec![Vec::new(); entrants.len()];
    let mut turns = 0;
    let start = Instant::now();
    while turns < LEAST_TURNS || start.elapsed() < LENGTH {
        for (entrant, times) in entrants.iter_mut().zip(&mut times) {
            times.extend((0..rounds).map(|_| entrant.timed_round()));
        }
        turns += 1;
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2]
    };
    times.into_iter().map(median).collect()
}

fn assert_same_results(row: &str, entrants: &mut [Entrant]) {
    let results = entrants.iter_mut().map(|it| (it.name, it.result()));
    let results: Vec<_> = results.collect();
    assert!(
        results.iter().all(|it| it.1 == results[0].1),
        "the results of `{row}` differ: {results:?}"
    );
}
