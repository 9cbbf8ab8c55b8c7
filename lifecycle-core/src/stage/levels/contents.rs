//! Listing and finding the actors of one level.

use super::table::{Level, LevelIndex};
use crate::stage::actor::{Actors, check_name, serial_in};
use crate::stage::{NameError, State};
use crate::storage::Slot;

/// The actors of one level, unfinished ones included. [`State::level`] returns it.
#[derive(Clone, Copy)]
pub(crate) struct LevelContents<'a> {
    index: LevelIndex,
    level: &'a Level,
    actors: &'a Actors,
}

impl State {
    #[inline]
    pub fn level(&self, index: LevelIndex) -> LevelContents<'_> {
        LevelContents {
            index,
            level: &self.levels.table[index],
            actors: &self.actors,
        }
    }
}

impl<'a> LevelContents<'a> {
    /// In order of arrival.
    pub fn actors(self) -> impl DoubleEndedIterator<Item = Slot> + use<'a> {
        let arrivals = self.level.arrivals.iter();
        arrivals
            .filter(move |it| it.is_current(self.actors))
            .map(|it| it.slot)
    }

    pub fn count_actors(self) -> usize {
        self.level.arrivals.len() - self.level.departed
    }

    /// The actor with this name, given or generated.
    pub fn find(self, name: &str) -> Option<Slot> {
        self.actors.with_given_name(self.index, name).or_else(|| {
            let slot = self.with_serial(serial_in(name)?)?;
            (self.actors.name_of(slot) == name).then_some(slot)
        })
    }

    /// Checks that `name` is a valid name that no actor of the level has.
    pub fn check_free_name(self, name: &str) -> Result<(), NameError> {
        check_name(name)?;
        match self.find(name) {
            Some(_) => Err(NameError::Taken(name.to_owned())),
            None => Ok(()),
        }
    }

    fn with_serial(self, serial: u64) -> Option<Slot> {
        let arrivals = &self.level.arrivals;
        let at = arrivals
            .binary_search_by_key(&serial, |it| it.serial)
            .ok()?;
        arrivals[at]
            .is_current(self.actors)
            .then_some(arrivals[at].slot)
    }
}
