//! One property's value, kept apart from its object.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::value::{Tape, ValueError};
use super::{Directory, PropertyValue, Reference, References};

/// An exact copy of a value. It keeps references as keys, so renaming their targets changes nothing.
#[derive(Clone)]
pub(crate) struct SavedValue {
    tape: Tape,
    references: Vec<Reference>,
    archetypes: BTreeSet<Arc<str>>,
}

impl SavedValue {
    /// `classes` names the classes and archetypes that the value may refer to.
    pub fn of(value: &dyn PropertyValue, classes: &mut References) -> Result<Self, ValueError> {
        let mut tape = Tape::default();
        let mut references = Vec::new();
        let names = std::mem::take(&mut classes.names);
        let outer = classes.named_archetypes.replace(BTreeSet::new());
        let written = with_unnamed(classes, &mut references, || value.write(&mut tape));
        classes.names = names;
        let archetypes = std::mem::replace(&mut classes.named_archetypes, outer);
        written.map(|()| Self {
            tape,
            references,
            archetypes: archetypes.unwrap_or_default(),
        })
    }

    pub fn apply(
        &self,
        value: &mut dyn PropertyValue,
        classes: &mut References,
    ) -> Result<(), ValueError> {
        with_unnamed(classes, &mut self.references.clone(), || {
            value.read(self.tape.root())
        })
    }

    /// The value as one of its own, of the type of `like`.
    pub fn to_value(
        &self,
        like: &dyn PropertyValue,
        classes: &mut References,
    ) -> Result<Box<dyn PropertyValue>, ValueError> {
        with_unnamed(classes, &mut self.references.clone(), || {
            like.read_another(self.tape.root())
        })
    }

    pub fn remap(&mut self, mut map: impl FnMut(Reference) -> Reference) {
        self.references.iter_mut().for_each(|it| *it = map(*it));
    }

    pub fn references(&self) -> &[Reference] {
        &self.references
    }

    /// Adds what the value refers to, as tracing the value itself would.
    pub fn trace(&self, found: &mut Directory) {
        found.unnamed.extend(&self.references);
        if let Some(named) = &mut found.named_archetypes {
            named.extend(self.archetypes.iter().cloned());
        }
    }

    /// Whether it is made of handles alone, of which at least one is not null.
    pub fn is_only_references(&self) -> bool {
        let mut leaves = self
            .tape
            .root()
            .descendants()
            .filter(|it| it.group().is_none());
        !self.references.is_empty()
            && leaves.all(|it| it.word().is_some_and(Directory::is_numbered_or_null))
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.references == other.references && self.tape.root().is_same_as(other.tape.root())
    }
}

/// Runs `code` with `list` in place of [`Directory::unnamed`].
fn with_unnamed<R>(
    classes: &mut References,
    list: &mut Vec<Reference>,
    code: impl FnOnce() -> R,
) -> R {
    let mut swap = |directory: &mut Directory| std::mem::swap(&mut directory.unnamed, list);
    swap(classes);
    let result = classes.scope(code);
    swap(classes);
    result
}
