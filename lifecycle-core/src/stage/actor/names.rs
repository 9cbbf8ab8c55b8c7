//! Actors' names.
//!
//! An actor that was given no name is called after its class and serial number. That name is
//! worked out when it is asked for, so such an actor costs no string and no entry in a map.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::record::ActorFlags;
use super::table::Actors;
use crate::reflect::Class;
use crate::stage::levels::LevelIndex;
use crate::stage::{NameError, State};
use crate::storage::{Pages, Slot};

/// A given name that ends in a number below this makes later serial numbers skip past it. No world
/// gets this far by spawning, and the counter keeps room above it. A greater number is reserved.
const SERIAL_LIMIT: u64 = 1 << 62;

/// The names that were given to actors. Generated names are not stored.
#[derive(Default)]
pub(super) struct Names {
    /// Kept until the actor is freed, so that a fault can still name it.
    of_slot: Pages<Option<Arc<str>>>,
    /// The given names of each level's living actors. They come from files, so the hasher is the
    /// one that resists chosen keys.
    in_level: FxHashMap<LevelIndex, std::collections::HashMap<Arc<str>, Slot>>,
    /// The numbers from `SERIAL_LIMIT` on that the given names of living actors end in, with the
    /// actors' slots.
    reserved: BTreeSet<(u64, Slot)>,
}

/// Refuses what could not be told from a tombstone in a file, or be shown on one line.
pub(crate) fn check_name(name: &str) -> Result<(), NameError> {
    let is_plain = name.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if name.is_empty() || name.starts_with('#') || !is_plain && name.contains(char::is_control) {
        return Err(NameError::Invalid(name.to_owned()));
    }
    Ok(())
}

/// As [`check_name`], for a component. Its name starts a property path, so `.` and `[` are refused.
pub(crate) fn check_member_name(name: &str) -> Result<(), NameError> {
    if name.contains(['.', '[']) {
        return Err(NameError::Invalid(name.to_owned()));
    }
    check_name(name)
}

/// The number at the end of a name such as `Turret_7`.
pub(crate) fn serial_in(name: &str) -> Option<u64> {
    let separator = name.bytes().rposition(|byte| !byte.is_ascii_digit())?;
    (name.as_bytes()[separator] == b'_').then(|| name[separator + 1..].parse().ok())?
}

impl Names {
    #[inline]
    fn given(&self, slot: Slot) -> Option<&Arc<str>> {
        self.of_slot.get(slot)?.as_ref()
    }
}

impl Actors {
    pub fn name_of(&self, slot: Slot) -> Cow<'_, str> {
        match self.names.given(slot) {
            Some(name) => Cow::Borrowed(name),
            None => {
                let mut name = String::with_capacity(self.class_of(slot).name().len() + 8);
                self.write_name(slot, &mut name);
                name.into()
            }
        }
    }

    /// Appends the actor's name, given or generated, to `out`.
    pub fn write_name(&self, slot: Slot, out: &mut String) {
        match self.names.given(slot) {
            Some(name) => out.push_str(name),
            None => {
                out.push_str(self.class_of(slot).name());
                out.push('_');
                out.push_str(itoa::Buffer::new().format(self.record(slot).serial));
            }
        }
    }

    /// The living actor of `level` that was given this name.
    pub fn with_given_name(&self, level: LevelIndex, name: &str) -> Option<Slot> {
        self.names.in_level.get(&level)?.get(name).copied()
    }

    /// Makes room for `count` more names, so that no frame of a streaming level has to.
    pub fn reserve_names(&mut self, level: LevelIndex, count: usize) {
        self.names.in_level.entry(level).or_default().reserve(count);
    }

    /// Drops the index of names of a level that is being removed.
    pub fn forget_names_in(&mut self, level: LevelIndex) {
        self.names.in_level.remove(&level);
    }

    /// Gives an actor a name that has been checked.
    pub fn give_name(&mut self, slot: Slot, name: &str) {
        let next = &mut self.next_serial;
        match serial_in(name) {
            Some(serial @ ..SERIAL_LIMIT) => *next = (*next).max(serial + 1),
            Some(serial) => _ = self.names.reserved.insert((serial, slot)),
            None => {}
        }
        self.record_mut(slot).set(ActorFlags::NAMED, true);
        let level = self.record(slot).level;
        let name = Arc::<str>::from(name);
        *self.names.of_slot.get_or_default(slot) = Some(Arc::clone(&name));
        self.names
            .in_level
            .entry(level)
            .or_default()
            .insert(name, slot);
    }

    /// Frees an actor's given name for others in its level.
    #[inline]
    pub fn release_name(&mut self, slot: Slot) {
        let record = *self.record(slot);
        let Names {
            of_slot,
            in_level,
            reserved,
        } = &mut self.names;
        if record.has(ActorFlags::NAMED)
            && let Some(Some(name)) = of_slot.get(slot)
            && let Some(names) = in_level.get_mut(&record.level)
        {
            names.remove(name);
            if let Some(serial) = serial_in(name) {
                reserved.remove(&(serial, slot));
            }
        }
    }

    /// Drops the given name of an actor that is being freed.
    #[inline]
    pub fn forget_name(&mut self, slot: Slot) {
        if self.record(slot).has(ActorFlags::NAMED) {
            *self.names.of_slot.get_or_default(slot) = None;
        }
    }

    /// The serial number that the next actor gets. Every actor that exists has a lower one.
    pub fn next_serial(&self) -> u64 {
        self.next_serial
    }

    /// For a saved game, whose actors come back with the serial numbers that they had.
    pub fn set_next_serial(&mut self, serial: u64) {
        self.next_serial = serial;
    }

    /// The name that the actor was given, if it has not just the generated one.
    pub fn given_name(&self, slot: Slot) -> Option<&str> {
        self.names.given(slot).map(|it| &**it)
    }

    /// Gives out a serial number, passing over those that would generate a name that has been given.
    #[inline(always)]
    pub fn take_serial(&mut self) -> u64 {
        if self.next_serial >= SERIAL_LIMIT {
            self.skip_reserved_serials();
        }
        self.next_serial += 1;
        self.next_serial - 1
    }

    #[cold]
    fn skip_reserved_serials(&mut self) {
        let reserved = &self.names.reserved;
        let is_reserved = |serial| {
            reserved
                .range((serial, Slot::default())..=(serial, Slot::NONE))
                .next()
                .is_some()
        };
        while is_reserved(self.next_serial) {
            self.next_serial += 1;
        }
    }
}

impl State {
    /// Moves the counter on while the next actor of `class` would get a name that `is_taken`.
    pub fn skip_names(&mut self, class: &'static Class, is_taken: impl Fn(&str) -> bool) {
        let class = self.registry.canonical(class).name();
        while is_taken(&format!("{class}_{}", self.actors.next_serial)) {
            self.actors.next_serial += 1;
        }
    }
}
