//! The values of the properties of one actor or object, in a snapshot.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::item_snapshot::{Link, LivingActors};
use super::update::Tracker;
use crate::level::{Composition, Field, PropertyHolder};
use crate::reflect::value::{NodeIndex, Tape};
use crate::reflect::{ClassRef, Directory, PropertyValue, References};
use crate::stage::Core;

/// A property that fails to serialize is left out.
#[derive(Default)]
pub(super) struct Values {
    tape: Tape,
    /// In the order of their composition's fields.
    fields: Vec<FieldValue>,
}

struct FieldValue {
    field: Field,
    node: NodeIndex,
    /// What the numbered references in it stand for. They are sorted, so that a map with handles
    /// for keys is written alike each time.
    links: Box<[Link]>,
    /// What the numbered classes in it stand for.
    classes: Box<[ClassRef]>,
}

impl Values {
    pub fn capture(
        core: &Core,
        holder: &PropertyHolder,
        composition: &Composition,
        tracker: &Tracker,
    ) -> Self {
        let mut values = Self::default();
        let mut found = References::tracing();
        let mut numbered = References::copying();
        for (field, value) in holder.values(core, composition) {
            found.scope(|| succeeds(|| value.trace()));
            let links = found.unnamed.drain(..).map(|it| (tracker.link_to(it), it));
            let mut links: Vec<_> = links.collect();
            links.sort_unstable();
            links.dedup();
            let names = links
                .iter()
                .enumerate()
                .map(|(at, it)| (it.1, Directory::unnamed_name(at)));
            numbered.names.clear();
            numbered.names.extend(names);

            let node = values.tape.end();
            let is_written = numbered.scope(|| succeeds(|| value.write(&mut values.tape)));
            let classes = std::mem::take(&mut numbered.copied_classes).into();
            if is_written {
                let links = links.into_iter().map(|it| it.0).collect();
                values.fields.push(FieldValue {
                    field,
                    node,
                    links,
                    classes,
                });
            } else {
                values.tape.truncate(node);
            }
        }
        values
    }

    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.fields.iter().flat_map(|it| &it.links).copied()
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.fields.iter().map(|it| it.field)
    }

    fn get(&self, field: Field) -> Option<&FieldValue> {
        let key = |it: Field| (it.member, it.property);
        let at = self
            .fields
            .binary_search_by_key(&key(field), |it| key(it.field));
        at.ok().map(|at| &self.fields[at])
    }

    /// Whether the value refers to anything. Undo may have replaced that since the value was set.
    pub fn has_links(&self, field: Field) -> bool {
        self.get(field).is_some_and(|it| !it.links.is_empty())
    }

    /// Whether `field` here has the value that `theirs` has in `other`.
    pub fn has_same(&self, field: Field, other: &Self, theirs: Field) -> bool {
        match (self.get(field), other.get(theirs)) {
            (Some(ours), Some(theirs)) => {
                ours.links == theirs.links
                    && ours.classes == theirs.classes
                    && self
                        .tape
                        .node(ours.node)
                        .is_same_as(other.tape.node(theirs.node))
            }
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.fields.len() == other.fields.len()
            && self.fields().all(|it| self.has_same(it, other, it))
    }

    /// Gives `target` the value of `field`. If it refuses that, it stays as it is, and the next
    /// comparison with the snapshot shows it.
    pub fn restore(&self, field: Field, target: &mut dyn PropertyValue, actors: &LivingActors) {
        let Some(value) = self.get(field) else {
            return;
        };
        let mut numbered = References::new(Directory::default());
        numbered
            .unnamed
            .extend(value.links.iter().map(|it| it.resolve(actors)));
        numbered.copied_classes = value.classes.to_vec();
        if let Err(error) = numbered.scope(|| target.read(self.tape.node(value.node))) {
            tracing::error!(
                "a property could not be restored, as it does not read what it writes: {error}"
            );
        }
    }
}

/// A panic counts as an error, so that one bad property hides no other change, and the edit that
/// made it bad can be undone. A save reports both errors and panics.
fn succeeds<T, E>(serialize: impl FnOnce() -> Result<T, E>) -> bool {
    catch_unwind(AssertUnwindSafe(serialize)).is_ok_and(|outcome| outcome.is_ok())
}
