//! What a saved game keeps of the collector's queues and of the table of objects.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::collector::{Cluster, Collector};
use super::mark::MarkTimer;
use super::objects::{Entry, ObjectIndex, Objects};
use crate::stage::class::Instance;
use crate::storage::{Key, Slab, SlabLayout, Slot, TableIndex};

/// The collector's queues, with the slot of each cluster that is an actor. It is part of the format
/// of saved games, as are the other structs here.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct CollectorState {
    condemned: Vec<Option<u32>>,
    begun: Vec<Option<u32>>,
    to_begin: usize,
    to_ask: usize,
    mark_timer: MarkTimer,
}

/// The table of objects, without the objects that are saved.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ObjectsState {
    pub layout: SlabLayout,
    /// The serial number and the place of each object that is left out.
    pub left_out: Vec<(u64, u32)>,
    pub made: u64,
}

/// What the table keeps about one object.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ObjectState {
    /// `None` if it is in no place of the table, as it has outlived an earlier load.
    pub place: Option<u32>,
    pub serial: u64,
    pub name: Option<String>,
    pub registered_by: Option<NonZeroU64>,
}

impl CollectorState {
    /// The slots of the actors that are garbage.
    pub fn slots(&self) -> impl Iterator<Item = u32> {
        self.condemned.iter().chain(&self.begun).flatten().copied()
    }
}

impl Collector {
    pub fn state(&self) -> CollectorState {
        let slot_of = |cluster: &Cluster| match *cluster {
            Cluster::Actor(slot) | Cluster::Placeholder(Some(slot)) => Some(slot.number()),
            Cluster::Loose(_) | Cluster::Placeholder(None) => None,
        };
        CollectorState {
            condemned: self.condemned.iter().map(slot_of).collect(),
            begun: self.begun.iter().map(slot_of).collect(),
            to_begin: self.to_begin,
            to_ask: self.to_ask,
            mark_timer: self.mark_timer,
        }
    }

    /// Puts placeholders at the front of the queues. Each slot of `state` must be withheld.
    pub fn restore(&mut self, state: &CollectorState) {
        for (queue, saved) in [
            (&mut self.condemned, &state.condemned),
            (&mut self.begun, &state.begun),
        ] {
            for slot in saved.iter().rev() {
                queue.push_front(Cluster::Placeholder(slot.map(Slot::from_number)));
            }
        }
        self.to_begin = state.to_begin.min(state.condemned.len());
        self.to_ask = (state.to_ask).clamp(self.to_begin, self.to_begin + state.begun.len());
        self.mark_timer = state.mark_timer;
    }
}

impl Objects {
    pub fn state(&self, is_saved: impl Fn(Key) -> bool) -> ObjectsState {
        let unsaved = (self.table.iter()).filter(|&(index, _)| !is_saved(self.table.key(index)));
        let left_out = (unsaved.map(|(index, it)| (it.serial, index)))
            .chain(self.placeholders.iter().copied());
        let mut left_out: Vec<_> = left_out.map(|(serial, it)| (serial, it.number())).collect();
        left_out.sort_unstable();
        ObjectsState {
            layout: self.table.layout(),
            left_out,
            made: self.made,
        }
    }

    /// `None` if the object is gone.
    pub fn state_of(&self, object: Key) -> Option<ObjectState> {
        let entry = self.entry(object)?;
        Some(ObjectState {
            place: self.table.resolve(object).map(TableIndex::number),
            serial: entry.serial,
            name: entry.name.as_deref().map(str::to_owned),
            registered_by: entry.registered_by,
        })
    }

    /// Gives an empty table the places of `state`, which must have been checked.
    pub fn restore(&mut self, state: &ObjectsState) {
        self.table = Slab::with_layout(self.table.world(), &state.layout);
        let left_out = state.left_out.iter();
        self.placeholders = left_out
            .map(|&(serial, it)| (serial, ObjectIndex::from_number(it)))
            .collect();
        self.made = state.made;
    }

    /// For a load that has failed.
    pub fn forget_placeholders(&mut self) {
        self.placeholders.clear();
    }

    /// Puts a saved object into its place, which must be set aside and empty.
    pub fn restore_object(
        &mut self,
        state: &ObjectState,
        class: &'static crate::reflect::Class,
        value: Box<dyn Instance>,
    ) -> Key {
        let index = state
            .place
            .map_or_else(|| self.table.reserve(), ObjectIndex::from_number);
        let entry = Entry {
            value: Some(value),
            class,
            serial: state.serial,
            keep_alive: None,
            name: state.name.as_deref().map(Box::from),
            registered_by: state.registered_by,
            is_made_by_hook: false,
        };
        self.table.fill(index, entry);
        self.table.key(index)
    }

    /// Notes the serial number of the actor whose `on_register` would make an object again.
    pub fn set_registered_by(&mut self, object: Key, serial: Option<NonZeroU64>) {
        if let Some(entry) = self.entry_mut(object) {
            entry.registered_by = serial;
        }
    }

    /// Takes over the objects of the world that this one replaces. Their keys stay valid.
    pub fn carry_over(&mut self, old: &mut Self) {
        for key in Vec::from_iter(old.keys()) {
            if let Some(mut entry) = old.remove(key) {
                entry.registered_by = None;
                self.carried.insert(key, entry);
            }
        }
    }
}
