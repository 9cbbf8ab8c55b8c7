//! Actors' names.
//!
//! An actor that was given no name is called after its class and serial number. That name is
//! worked out when it is asked for, so such an actor costs no string and no entry in a map.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::record::Flag;
use super::unit::{Home, Unit};
use super::{Core, NameError};
use crate::storage::LANES;

/// A given name that ends in a number below this makes later serial numbers skip past it. No world
/// gets this far by spawning, and the counter keeps room above it. A greater number is reserved.
const SERIAL_LIMIT: u64 = 1 << 62;

#[derive(Default)]
pub(super) struct Names {
    /// Kept until the actor is freed, so that a fault can still name it.
    of_slot: BySlot,
    /// The given names of each level's living actors. They come from files, so the hasher is the
    /// one that resists chosen keys.
    in_level: FxHashMap<u32, std::collections::HashMap<Arc<str>, u32>>,
    /// The numbers from `SERIAL_LIMIT` on that the given names of living actors end in, with the
    /// actors' slots.
    reserved: BTreeSet<(u64, u32)>,
}

/// A page for each block of slots in which an actor has had a name.
#[derive(Default)]
struct BySlot(Vec<Option<Box<Page>>>);

type Page = [Option<Arc<str>>; LANES];

impl BySlot {
    #[inline]
    fn get(&self, slot: u32) -> Option<&Arc<str>> {
        self.0.get(slot as usize / LANES)?.as_ref()?[slot as usize % LANES].as_ref()
    }

    #[inline]
    fn set(&mut self, slot: u32, name: Option<Arc<str>>) {
        let block = slot as usize / LANES;
        if self.0.len() <= block {
            self.0.resize(block + 1, None);
        }
        let page = self.0[block].get_or_insert_with(|| Box::new([const { None }; LANES]));
        page[slot as usize % LANES] = name;
    }
}

/// Refuses what could not be told from a tombstone in a file, or be shown on one line.
pub(crate) fn check_name(name: &str) -> Result<(), NameError> {
    let is_plain = name.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if name.is_empty() || name.starts_with('#') || !is_plain && name.contains(char::is_control) {
        return Err(NameError::Invalid(name.to_owned()));
    }
    Ok(())
}

/// A component's name starts a property path.
pub(crate) fn check_member_name(name: &str) -> Result<(), NameError> {
    if name.contains(['.', '[']) {
        return Err(NameError::Invalid(name.to_owned()));
    }
    check_name(name)
}

fn serial_in(name: &str) -> Option<u64> {
    let mark = name.bytes().rposition(|byte| !byte.is_ascii_digit())?;
    (name.as_bytes()[mark] == b'_').then(|| name[mark + 1..].parse().ok())?
}

impl Core {
    pub fn name_of(&self, slot: u32) -> Cow<'_, str> {
        match self.state.names.of_slot.get(slot) {
            Some(name) => Cow::Borrowed(name),
            None => {
                let mut name = String::with_capacity(self.class_of(slot).name().len() + 8);
                self.write_name(slot, &mut name);
                name.into()
            }
        }
    }

    pub fn write_name(&self, slot: u32, out: &mut String) {
        match self.state.names.of_slot.get(slot) {
            Some(name) => out.push_str(name),
            None => {
                out.push_str(self.class_of(slot).name());
                out.push('_');
                out.push_str(itoa::Buffer::new().format(self.record(slot).serial));
            }
        }
    }

    pub(super) fn actor_name_of(&self, unit: Unit) -> Option<String> {
        let Home::Actor(slot) = unit.home else {
            return None;
        };
        Some(self.name_of(slot).into_owned())
    }

    /// The actor with this name in `level`, even if it is unfinished.
    pub fn named_in(&self, level: u32, name: &str) -> Option<u32> {
        let given = self
            .state
            .names
            .in_level
            .get(&level)
            .and_then(|names| names.get(name));
        given.copied().or_else(|| {
            let slot = self.actor_with_serial(level, serial_in(name)?)?;
            (self.name_of(slot) == name).then_some(slot)
        })
    }

    /// The finished actors with this name, level by level.
    pub fn all_named(&self, name: &str) -> impl Iterator<Item = crate::storage::ActorId> {
        let found = self.levels().filter_map(|level| self.named_in(level, name));
        found
            .filter(|&slot| self.is_visible(slot))
            .map(|slot| self.id_of(slot))
    }

    /// Makes room for `count` more names, so that no frame of a streaming level has to.
    pub fn reserve_names(&mut self, level: u32, count: usize) {
        self.state
            .names
            .in_level
            .entry(level)
            .or_default()
            .reserve(count);
    }

    pub(super) fn forget_names_in(&mut self, level: u32) {
        self.state.names.in_level.remove(&level);
    }

    pub fn check_actor_name(&self, level: u32, name: &str) -> Result<(), NameError> {
        check_name(name)?;
        match self.named_in(level, name) {
            Some(_) => Err(NameError::Taken(name.to_owned())),
            None => Ok(()),
        }
    }

    /// Moves the counter past serial numbers that would generate a name that has been given.
    #[inline]
    pub(super) fn skip_reserved_serials(&mut self) {
        let (next, reserved) = (
            &mut self.state.levels.next_serial,
            &self.state.names.reserved,
        );
        while *next >= SERIAL_LIMIT
            && reserved
                .range((*next, 0)..=(*next, u32::MAX))
                .next()
                .is_some()
        {
            *next += 1;
        }
    }

    /// Moves the counter on while the next actor of `class` would get a name that `is_taken`.
    pub fn skip_names(
        &mut self,
        class: &'static crate::reflect::Class,
        is_taken: impl Fn(&str) -> bool,
    ) {
        let class = self.state.registry.canonical(class).name();
        while is_taken(&format!("{class}_{}", self.state.levels.next_serial)) {
            self.state.levels.next_serial += 1;
        }
    }

    /// Gives an actor a name that has been checked.
    pub(super) fn give_name(&mut self, slot: u32, name: &str) {
        let next = &mut self.state.levels.next_serial;
        match serial_in(name) {
            Some(serial @ ..SERIAL_LIMIT) => *next = (*next).max(serial + 1),
            Some(serial) => _ = self.state.names.reserved.insert((serial, slot)),
            None => {}
        }
        self.record_mut(slot).set(Flag::Named, true);
        let (level, name) = (self.record(slot).level, Arc::<str>::from(name));
        self.state.names.of_slot.set(slot, Some(Arc::clone(&name)));
        self.state
            .names
            .in_level
            .entry(level)
            .or_default()
            .insert(name, slot);
    }

    /// Frees an actor's given name for others in its level.
    #[inline]
    pub(super) fn release_name(&mut self, slot: u32) {
        let record = *self.record(slot);
        let Names {
            of_slot,
            in_level,
            reserved,
        } = &mut self.state.names;
        if record.has(Flag::Named)
            && let (Some(name), Some(names)) = (of_slot.get(slot), in_level.get_mut(&record.level))
        {
            names.remove(name);
            if let Some(serial) = serial_in(name) {
                reserved.remove(&(serial, slot));
            }
        }
    }

    #[inline]
    pub(super) fn forget_name(&mut self, slot: u32) {
        if self.record(slot).has(Flag::Named) {
            self.state.names.of_slot.set(slot, None);
        }
    }
}
