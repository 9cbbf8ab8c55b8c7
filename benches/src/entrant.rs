//! One way of doing a row's work, and the meter that measures it.

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// One library's way of doing a row's work, set up and ready to repeat it in rounds.
pub struct Entrant {
    pub name: &'static str,
    round: Box<dyn FnMut(&mut Meter)>,
    result: Box<dyn FnMut() -> u64>,
}

impl Entrant {
    /// An entrant whose whole round is measured.
    pub fn new<S: 'static>(
        name: &'static str,
        state: S,
        mut round: impl FnMut(&mut S) + 'static,
        result: impl Fn(&mut S) -> u64 + 'static,
    ) -> Self {
        let round = move |state: &mut S, meter: &mut Meter| meter.measure(|| round(state));
        Self::partly_measured(name, state, round, result)
    }

    /// An entrant whose round prepares or cleans up as well, and gives the meter the rest.
    pub fn partly_measured<S: 'static>(
        name: &'static str,
        state: S,
        mut round: impl FnMut(&mut S, &mut Meter) + 'static,
        result: impl Fn(&mut S) -> u64 + 'static,
    ) -> Self {
        let state = Rc::new(RefCell::new(state));
        let shared = Rc::clone(&state);
        Self {
            name,
            round: Box::new(move |meter| round(&mut shared.borrow_mut(), meter)),
            result: Box::new(move || result(&mut state.borrow_mut())),
        }
    }

    /// Does the work once, and returns how long the measured part took.
    pub fn timed_round(&mut self) -> Duration {
        let mut meter = Meter::default();
        (self.round)(&mut meter);
        meter.elapsed
    }

    /// Does the work once, with the measured part inside [`Meter::COUNTED_FUNCTION`].
    pub fn counted_round(&mut self) {
        (self.round)(&mut Meter {
            is_counting: true,
            ..Meter::default()
        });
    }

    /// A digest of all the work so far, which does not depend on the order of the actors.
    pub fn result(&mut self) -> u64 {
        (self.result)()
    }
}

/// Measures a part of a round.
#[derive(Default)]
pub struct Meter {
    is_counting: bool,
    elapsed: Duration,
}

impl Meter {
    /// The function inside which callgrind is told to count.
    pub const COUNTED_FUNCTION: &str = concat!(module_path!(), "::counted");

    /// Runs `work` and measures it. Dropping what it returns is not measured.
    pub fn measure<R>(&mut self, work: impl FnOnce() -> R) -> R {
        let mut work = Some(work);
        let mut result = None;
        // Both paths call `work` through this pointer, so what is counted is the machine code that
        // is timed.
        let run: &mut dyn FnMut() = &mut || result = work.take().map(|work| work());
        let start = Instant::now();
        if self.is_counting {
            counted(run);
        } else {
            black_box(run)();
        }
        self.elapsed += start.elapsed();
        result.expect("the work has run")
    }
}

#[inline(never)]
fn counted(work: &mut dyn FnMut()) {
    black_box(work)();
    // Without something after it, the call would become a jump out of this function.
    black_box(());
}
