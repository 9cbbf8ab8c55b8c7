//! A world's generator of random numbers.
//!
//! Seeds and saved games depend on every value that it gives, so none may change in a later
//! release. That is why the sampling is written here: `rand` makes no such promise for its own.

use std::cell::RefCell;
use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::panic::Location;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::diagnostics::{Fault, FaultInbox};
use crate::reflect::SourceLocation;

/// A world's generator of random numbers. [`random`](crate::RandomOps::random) returns it.
///
/// A seed gives the same values on every platform and in every release. They can be predicted, so
/// do not use them for secrets.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// let world = World::builder().seed(7).build();
/// let random = world.random();
///
/// let damage = random.range(1..=6) * if random.chance(0.1) { 2 } else { 1 };
/// let loot = random.pick(&["sword", "shield", "potion"]);
/// let mut turns = ["Ada", "Bo", "Cy"];
/// random.shuffle(&mut turns);
///
/// assert!((1..=12).contains(&damage) && loot.is_some());
/// ```
#[doc(alias = "FRandomStream", alias = "rng")]
pub struct Random {
    generator: RefCell<Xoshiro256PlusPlus>,
    faults: FaultInbox,
}

impl Random {
    /// A number in `range`, which is `a..b` or `a..=b`. All are equally likely. It takes floats, and
    /// integers of up to 64 bits.
    ///
    /// A range that is empty, or has an end that is not finite, is a [`Fault::BadRandom`]. The
    /// result is then its start, or zero if that is not finite.
    #[doc(alias = "RandRange", alias = "FRandRange")]
    #[track_caller]
    pub fn range<T: Number>(&self, range: impl NumberRange<T>) -> T {
        let (start, end, includes_end) = range.ends();
        let is_empty = start > end || (start == end && !includes_end);
        if is_empty || !start.is_finite() || !end.is_finite() {
            let dots = if includes_end { "..=" } else { ".." };
            self.refuse(format!("range({start:?}{dots}{end:?})"));
            return if start.is_finite() {
                start
            } else {
                T::default()
            };
        }
        T::sample(self, start, end, includes_end)
    }

    /// Whether something with this probability happens: never at 0 or less, and always at 1 or more.
    ///
    /// NaN is a [`Fault::BadRandom`], and gives `false`.
    #[track_caller]
    pub fn chance(&self, probability: f32) -> bool {
        if probability.is_nan() {
            self.refuse("chance(NaN)".to_owned());
            return false;
        }
        self.fraction(false) < f64::from(probability)
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&self, items: &'a [T]) -> Option<&'a T> {
        let last = items.len().checked_sub(1)?;
        items.get(self.range(0..=last))
    }

    /// Puts `items` in a random order. All orders are equally likely.
    pub fn shuffle<T>(&self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last));
        }
    }

    /// A generator with the seed 0.
    pub(super) fn new(faults: FaultInbox) -> Self {
        Self {
            generator: RefCell::new(Xoshiro256PlusPlus::seed_from_u64(0)),
            faults,
        }
    }

    pub(crate) fn set_seed(&self, seed: u64) {
        self.generator
            .replace(Xoshiro256PlusPlus::seed_from_u64(seed));
    }

    /// All that decides the values to come.
    pub(crate) fn state(&self) -> [u64; 4] {
        let bytes = self.generator.borrow().state();
        std::array::from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word]))
    }

    /// Goes on from a [`state`](Self::state). All zeros, which is no state, stands for the seed 0.
    pub(crate) fn set_state(&self, state: [u64; 4]) {
        let bytes = std::array::from_fn(|at| state[at / 8].to_le_bytes()[at % 8]);
        self.generator.replace(Xoshiro256PlusPlus::from_seed(bytes));
    }

    fn bits(&self) -> u64 {
        self.generator.borrow_mut().next_u64()
    }

    /// A number from 0 to `max`, both included, by Lemire's method.
    fn up_to(&self, max: u64) -> u64 {
        let Some(count) = max.checked_add(1) else {
            return self.bits();
        };
        loop {
            let product = u128::from(self.bits()) * u128::from(count);
            let low = product as u64;
            // Dropping 2^64 % count of the draws leaves equally many for each result. The first
            // test only saves the division.
            if low >= count || low >= count.wrapping_neg() % count {
                return (product >> 64) as u64;
            }
        }
    }

    /// One of 2^53 evenly spaced numbers from 0 to 1.
    fn fraction(&self, includes_one: bool) -> f64 {
        let steps = (1 << 53) - u64::from(includes_one);
        (self.bits() >> 11) as f64 / steps as f64
    }

    #[cold]
    #[track_caller]
    fn refuse(&self, call: String) {
        let caller = Location::caller();
        let at = SourceLocation {
            file: caller.file(),
            line: caller.line(),
        };
        self.faults.report(at, Fault::BadRandom { call, at });
    }
}

impl fmt::Debug for Random {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Random").finish_non_exhaustive()
    }
}

/// What [`Random::range`] takes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a range with two ends",
    label = "write `a..b` or `a..=b`"
)]
pub trait NumberRange<T> {
    /// The start, the end, and whether the end is included.
    fn ends(self) -> (T, T, bool);
}

impl<T> NumberRange<T> for Range<T> {
    fn ends(self) -> (T, T, bool) {
        (self.start, self.end, false)
    }
}

impl<T> NumberRange<T> for RangeInclusive<T> {
    fn ends(self) -> (T, T, bool) {
        let (start, end) = self.into_inner();
        (start, end, true)
    }
}

/// What [`Random::range`] gives.
#[diagnostic::on_unimplemented(
    message = "`range` cannot draw a `{Self}`",
    label = "takes floats, and integers of up to 64 bits"
)]
pub trait Number: Copy + Default + PartialOrd + fmt::Debug {
    /// Whether it is neither infinite nor NaN.
    fn is_finite(self) -> bool;
    /// Draws from a range that is finite and not empty.
    fn sample(random: &Random, start: Self, end: Self, includes_end: bool) -> Self;
}

// Every integer is drawn with 64 bits, so the width of `usize` changes nothing.
macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Number for $integer {
            fn is_finite(self) -> bool {
                true
            }

            fn sample(random: &Random, start: Self, end: Self, includes_end: bool) -> Self {
                let max = end.abs_diff(start) as u64 - u64::from(!includes_end);
                start.wrapping_add(random.up_to(max) as Self)
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl Number for $float {
            fn is_finite(self) -> bool {
                <$float>::is_finite(self)
            }

            fn sample(random: &Random, start: Self, end: Self, includes_end: bool) -> Self {
                let part = random.fraction(includes_end);
                // This form needs no `end - start`, which can overflow.
                let value = f64::from(start) * (1.0 - part) + f64::from(end) * part;
                // Rounding can leave the range.
                (value as Self).clamp(start, if includes_end { end } else { end.next_down() })
            }
        }
    )*};
}

floats!(f32 f64);

#[cfg(test)]
mod tests {
    use super::{FaultInbox, Random};

    fn draws(random: &Random) -> [u64; 3] {
        [(); 3].map(|()| random.bits())
    }

    #[test]
    fn a_state_is_the_four_words_of_xoshiro256_plus_plus() {
        let random = Random::new(FaultInbox::default());
        random.set_state([1, 2, 3, 4]);
        assert_eq!(random.state(), [1, 2, 3, 4]);
        assert_eq!(draws(&random), [41943041, 58720359, 3588806011781223]);
    }

    #[test]
    fn a_generator_goes_on_from_the_state_of_another() {
        let [first, second] = [(); 2].map(|()| Random::new(FaultInbox::default()));
        first.set_seed(9);
        draws(&first);
        second.set_state(first.state());
        assert_eq!(draws(&second), draws(&first));
    }

    #[test]
    fn a_state_of_zeros_stands_for_the_seed_0() {
        let [fresh, zeroed] = [(); 2].map(|()| Random::new(FaultInbox::default()));
        zeroed.set_state([0; 4]);
        assert_eq!(draws(&zeroed), draws(&fresh));
    }
}
