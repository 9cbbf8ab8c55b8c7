//! Timing entrants against each other, and checking that they agree.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use lifecycle_core::prelude::*;

pub const DT: f32 = 1.0 / 60.0;

/// A contest goes on for this long, and for at least `LEAST_TURNS`.
const LENGTH: Duration = Duration::from_millis(1500);
const LEAST_TURNS: usize = 3;

pub struct Entrant {
    name: &'static str,
    /// Does the work once, and returns how long the part that counts took.
    round: Box<dyn FnMut() -> Duration>,
    /// A digest of all the work so far, which does not depend on the order of the actors.
    result: Box<dyn FnMut() -> u64>,
}

impl Entrant {
    pub fn new<S: 'static>(
        name: &'static str,
        state: S,
        mut round: impl FnMut(&mut S) + 'static,
        result: fn(&mut S) -> u64,
    ) -> Self {
        Self::self_timed(name, state, move |state| timed(|| round(state)).1, result)
    }

    pub fn self_timed<S: 'static>(
        name: &'static str,
        state: S,
        mut round: impl FnMut(&mut S) -> Duration + 'static,
        result: fn(&mut S) -> u64,
    ) -> Self {
        let state = Rc::new(RefCell::new(state));
        let shared = Rc::clone(&state);
        Self {
            name,
            round: Box::new(move || round(&mut shared.borrow_mut())),
            result: Box::new(move || result(&mut state.borrow_mut())),
        }
    }

    /// A whole frame of our world.
    pub fn frames(world: World, result: fn(&mut World) -> u64) -> Self {
        Self::new(
            "lifecycle",
            world,
            |world| world.tick(std::hint::black_box(DT)),
            result,
        )
    }
}

pub fn timed<R>(work: impl FnOnce() -> R) -> (R, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

pub fn digest(vectors: impl Iterator<Item = [f32; 3]>) -> u64 {
    vectors
        .flatten()
        .map(|number| u64::from(number.to_bits()))
        .sum()
}

pub fn velocity(index: usize) -> Vec3 {
    Vec3::new((index % 100) as f32, 1.0, 2.0)
}

/// A world with the default settings that has begun play.
pub fn playing() -> World {
    let mut world = World::new();
    world.begin_play();
    world
}

/// The entrants take turns, so that a change in the machine's speed hits all alike. A turn of quick
/// rounds is five of them, so that most find the cache as a game's next frame would.
pub fn run(size: usize, mut entrants: Vec<Entrant>) {
    let slowest = entrants.iter_mut().map(|entrant| (entrant.round)()).max();
    let rounds = if slowest < Some(Duration::from_millis(50)) {
        5
    } else {
        1
    };
    let (start, mut times, mut turns) = (Instant::now(), vec![Vec::new(); entrants.len()], 0);
    while turns < LEAST_TURNS || start.elapsed() < LENGTH {
        for (entrant, times) in entrants.iter_mut().zip(&mut times) {
            times.extend((0..rounds).map(|_| (entrant.round)()));
        }
        turns += 1;
    }
    let results: Vec<_> = entrants
        .iter_mut()
        .map(|it| (it.name, (it.result)()))
        .collect();
    assert!(
        results.iter().all(|it| it.1 == results[0].1),
        "the results differ: {results:?}"
    );

    let medians = times.iter_mut().map(|times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e9 / size as f64
    });
    let medians: Vec<_> = medians.collect();
    print!("{size:>9}  {} {:.2}", entrants[0].name, medians[0]);
    for (entrant, median) in entrants.iter().zip(&medians).skip(1) {
        print!(
            " | {} {median:.2} ({:.2}x)",
            entrant.name,
            medians[0] / median
        );
    }
    println!();
}
