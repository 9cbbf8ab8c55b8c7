//! Finding the objects that nothing refers to any more.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::collector::Cluster;
use super::objects::ObjectIndex;
use crate::reflect::value::ValueError;
use crate::reflect::{Class, Reference, References};
use crate::stage::Core;
use crate::stage::class::{Hook, Instance};
use crate::stage::diagnostics::Fault;
use crate::stage::tick::nanos;
use crate::storage::{Key, Slot, TableIndex, WorldId};

/// Objects are marked once as many new ones have been made as the last mark kept, and at least
/// this many, so that marking costs a constant for each new object.
const LEAST_NEW_OBJECTS: u64 = 1024;

/// What has happened since the last mark. It is part of the format of saved games.
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct MarkTimer {
    /// The sum of the frames' `dt`.
    nanos: u128,
    /// How many objects had been made by the last mark.
    made_before: u64,
    /// How many objects the last mark kept.
    kept: u64,
}

/// A property that could not be searched for references.
pub(crate) struct TraceError {
    pub class: &'static Class,
    pub property: &'static str,
    pub error: ValueError,
}

/// The class and actor whose properties the mark is searching, so that a panic can name them.
#[derive(Default)]
struct Searching {
    class: Option<&'static Class>,
    actor: Option<Slot>,
}

impl Searching {
    fn trace(
        &mut self,
        value: &dyn Instance,
        actor: Option<Slot>,
        found: &mut References,
    ) -> Result<(), TraceError> {
        (self.class, self.actor) = (Some(value.class()), actor);
        value.trace(found)
    }
}

impl dyn Instance {
    /// Adds the references in its own properties to `found.unnamed`.
    pub(crate) fn trace(&self, found: &mut References) -> Result<(), TraceError> {
        let class = self.class();
        if class.properties().is_empty() {
            return Ok(());
        }
        found.scope(|| {
            for (index, property) in class.properties().iter().enumerate() {
                let traced = self.value(index).map_or(Ok(()), |value| value.trace());
                traced.map_err(|error| TraceError {
                    class,
                    property: property.name(),
                    error,
                })?;
            }
            Ok(())
        })
    }
}

impl Core {
    /// Counts a frame of `dt` seconds, and marks if it is time to.
    pub fn mark_if_due(&mut self, dt: f32) {
        let objects = &self.state.objects;
        let mark_timer = &mut self.state.collector.mark_timer;
        mark_timer.nanos = mark_timer.nanos.saturating_add(nanos(dt).into());
        let many_new = objects.made.saturating_sub(mark_timer.made_before)
            >= mark_timer.kept.max(LEAST_NEW_OBJECTS);
        if many_new || mark_timer.nanos >= self.state.limits.mark_interval.as_nanos() {
            self.mark_objects();
        }
    }

    /// Condemns every object that cannot be reached. If some property cannot be searched, none is.
    pub fn mark_objects(&mut self) {
        if self.state.objects.count() > 0 {
            let mut searching = Searching::default();
            match self.catch_nested(|core| core.reachable_objects(&mut searching)) {
                Ok(Ok(reached)) => self.condemn_objects(|it| !reached.contains(it)),
                Ok(Err(TraceError {
                    class,
                    property,
                    error,
                })) => {
                    let class = class.name();
                    let message = error.message;
                    self.state.fault(Fault::TraceFailed {
                        class,
                        property,
                        message,
                    });
                }
                Err(payload) => {
                    let actor = searching
                        .actor
                        .map(|slot| self.state.actors.name_of(slot).into_owned());
                    self.state
                        .report_panic(searching.class, actor, Hook::Serde, payload);
                }
            }
        }
        let objects = &self.state.objects;
        let made_before = objects.made;
        let kept = objects.count() as u64;
        self.state.collector.mark_timer = MarkTimer {
            nanos: 0,
            made_before,
            kept,
        };
    }

    /// A list of open references takes the place of recursion.
    fn reachable_objects(&self, searching: &mut Searching) -> Result<Reached, TraceError> {
        let objects = &self.state.objects;
        let mut reached = Reached {
            world: objects.table.world(),
            in_table: vec![false; objects.table.capacity()],
            carried: FxHashSet::default(),
        };
        let mut open = References::tracing();
        let mut follow = |open: &mut References, searching: &mut Searching| {
            while let Some(reference) = open.unnamed.pop() {
                if let Reference::Object(key) = reference
                    && let Ok(object) = self.state.objects.get(key)
                    && reached.insert(key)
                {
                    searching.trace(object, None, open)?;
                }
            }
            Ok(())
        };
        for (key, entry) in objects.entries() {
            if entry
                .keep_alive
                .as_ref()
                .is_some_and(|keep_alive| Arc::strong_count(keep_alive) > 1)
            {
                open.unnamed.push(Reference::Object(key));
            }
        }
        for subsystem in self.state.subsystems.values() {
            searching.trace(subsystem, None, &mut open)?;
        }
        follow(&mut open, searching)?;
        for slot in self
            .state
            .levels
            .all()
            .flat_map(|level| self.state.level(level).actors())
        {
            for (part, _) in self
                .state
                .actors
                .parts(slot)
                .filter(|(_, class)| !class.properties().is_empty())
            {
                self.part(slot, part).map_or(Ok(()), |value| {
                    searching.trace(value, Some(slot), &mut open)
                })?;
            }
            follow(&mut open, searching)?;
        }
        Ok(reached)
    }

    /// Condemns the objects that pass `test`, and all placeholders of objects, newest first.
    pub fn condemn_objects(&mut self, test: impl Fn(Key) -> bool) {
        let objects = &mut self.state.objects;
        let mut condemned: Vec<_> = (objects.placeholders.drain(..))
            .map(|(serial, index)| (serial, objects.table.key(index)))
            .collect();
        let entries = objects.entries().filter(|&(key, _)| test(key));
        condemned.extend(entries.map(|(key, it)| (it.serial, key)));
        condemned.sort_unstable();
        for (_, key) in condemned.into_iter().rev() {
            let objects = &mut self.state.objects;
            if objects.entry(key).is_some() {
                self.condemn_object(key);
            } else {
                objects.table.release(ObjectIndex::from_number(key.slot));
                self.state.collector.condemn(Cluster::Placeholder(None));
            }
        }
    }

    /// Takes an object out of the table, and queues it for collection.
    pub fn condemn_object(&mut self, key: Key) {
        if let Some(value) = self.state.objects.remove(key).and_then(|it| it.value) {
            self.state.collector.condemn_loose(value);
        }
    }
}

/// The objects that a mark has found.
struct Reached {
    /// That of the table.
    world: WorldId,
    in_table: Vec<bool>,
    carried: FxHashSet<Key>,
}

impl Reached {
    /// Returns whether the object is new.
    fn insert(&mut self, object: Key) -> bool {
        match object.world == self.world {
            true => !std::mem::replace(&mut self.in_table[object.slot as usize], true),
            false => self.carried.insert(object),
        }
    }

    fn contains(&self, object: Key) -> bool {
        match object.world == self.world {
            true => self.in_table[object.slot as usize],
            false => self.carried.contains(&object),
        }
    }
}
