//! Finding the objects that nothing refers to any more.

use std::sync::Arc;

use super::Cluster;
use crate::reflect::value::ValueError;
use crate::reflect::{Class, Reference, References};
use crate::stage::{Core, Fault, Hook, Instance};
use crate::storage::Key;

/// Objects are marked once as many new ones have been made as the last mark kept, and at least
/// this many, so that marking costs a constant for each new object.
const LEAST_NEW_OBJECTS: u64 = 1024;

/// What has happened since the last mark.
#[derive(Default)]
pub(in crate::stage) struct Marker {
    nanos: u128,
    made_before: u64,
    kept: u64,
}

/// A property that could not be searched for references.
pub(crate) struct TraceError {
    pub class: &'static Class,
    pub property: &'static str,
    pub error: ValueError,
}

/// Whose properties the mark is searching, so that a panic can name them.
#[derive(Default)]
struct Searching {
    class: Option<&'static Class>,
    actor: Option<u32>,
}

impl Searching {
    fn trace(
        &mut self,
        value: &dyn Instance,
        actor: Option<u32>,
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
        let (marker, objects) = (&mut self.state.marker, &self.state.objects);
        marker.nanos += u128::from(crate::stage::clock::nanos(dt));
        let many_new = objects.made - marker.made_before >= marker.kept.max(LEAST_NEW_OBJECTS);
        if many_new || marker.nanos >= self.state.limits.mark_interval.as_nanos() {
            self.mark_objects();
        }
    }

    /// Condemns every object that cannot be reached. If some property cannot be searched, none is.
    pub fn mark_objects(&mut self) {
        if self.state.objects.table.len() > 0 {
            let mut at = Searching::default();
            match self.nested(|core| core.reachable_objects(&mut at)) {
                Ok(Ok(reached)) => self.condemn_objects(|slot| !reached[slot as usize]),
                Ok(Err(TraceError {
                    class,
                    property,
                    error,
                })) => {
                    let (class, message) = (class.name(), error.message);
                    self.fault(Fault::TraceFailed {
                        class,
                        property,
                        message,
                    });
                }
                Err(payload) => {
                    let actor = at.actor.map(|slot| self.name_of(slot).into_owned());
                    self.report_panic(at.class, actor, Hook::Serde, payload);
                }
            }
        }
        let objects = &self.state.objects;
        let (made_before, kept) = (objects.made, objects.table.len() as u64);
        self.state.marker = Marker {
            nanos: 0,
            made_before,
            kept,
        };
    }

    /// For each slot of the object table, whether it is reached. A list of open references takes
    /// the place of recursion.
    fn reachable_objects(&self, at: &mut Searching) -> Result<Vec<bool>, TraceError> {
        let table = &self.state.objects.table;
        let mut reached = vec![false; table.slots()];
        let mut open = References::tracing();
        let mut follow = |open: &mut References, at: &mut Searching| {
            while let Some(reference) = open.unnamed.pop() {
                if let Reference::Object(key) = reference
                    && let Ok(object) = self.object(key)
                    && !std::mem::replace(&mut reached[key.slot as usize], true)
                {
                    at.trace(object, None, open)?;
                }
            }
            Ok(())
        };
        for (slot, entry) in table.iter() {
            if entry
                .pin
                .as_ref()
                .is_some_and(|pin| Arc::strong_count(pin) > 1)
            {
                open.unnamed.push(Reference::Object(table.key(slot)));
            }
        }
        for subsystem in self.state.subsystems.values() {
            at.trace(subsystem, None, &mut open)?;
        }
        follow(&mut open, at)?;
        for slot in self.levels().flat_map(|level| self.actors_in(level)) {
            for (part, _) in self
                .parts(slot)
                .filter(|(_, class)| !class.properties().is_empty())
            {
                self.part(slot, part)
                    .map_or(Ok(()), |value| at.trace(value, Some(slot), &mut open))?;
            }
            follow(&mut open, at)?;
        }
        Ok(reached)
    }

    /// Condemns the objects whose slots pass `test`, newest first.
    pub fn condemn_objects(&mut self, test: impl Fn(u32) -> bool) {
        let table = &self.state.objects.table;
        let condemned = table.iter().filter(|&(slot, _)| test(slot));
        let mut condemned: Vec<_> = condemned
            .map(|(slot, it)| (it.serial, table.key(slot)))
            .collect();
        condemned.sort_unstable();
        condemned
            .into_iter()
            .rev()
            .for_each(|(_, key)| self.condemn_object(key));
    }

    pub fn condemn_object(&mut self, key: Key) {
        let table = &mut self.state.objects.table;
        if table.get(key).is_some()
            && let Some(value) = table.remove(key.slot).and_then(|entry| entry.value)
        {
            self.condemn_loose(value);
        }
    }

    /// Gives the collector a value that has no place in the world.
    pub fn condemn_loose(&mut self, value: Box<dyn Instance>) {
        self.state.collector.condemn(Cluster::Loose(value));
    }
}
