//! Following an entry's chain of archetypes.

use super::entry::{Entry, EntryKind};
use super::outline::Outline;
use super::problems::problem;
use crate::level::MAX_ARCHETYPE_DEPTH;
use crate::reflect::value::{Node, NodeIndex, Tape};
use crate::reflect::{EntryIndex, LoadProblem};

/// A level's entries, with the tape that they point into.
#[derive(Clone, Copy)]
pub(crate) struct FileView<'f> {
    pub tape: &'f Tape,
    pub outline: &'f Outline,
}

impl<'f> FileView<'f> {
    pub fn node(self, at: NodeIndex) -> Node<'f> {
        self.tape.node(at)
    }

    /// The archetype that an entry names in place of a class.
    pub fn archetype_of(self, entry: &Entry) -> Option<EntryIndex> {
        self.outline
            .archetypes
            .get(self.node(entry.keyed()?.class).word()?)
            .copied()
    }

    /// An entry and its archetypes, nearest first, as far as the limit.
    pub fn archetype_chain<'e>(self, entry: &'e Entry) -> impl Iterator<Item = &'e Entry>
    where
        'f: 'e,
    {
        let parent = move |entry: &&Entry| Some(self.outline.entry(self.archetype_of(entry)?));
        let itself = usize::from(entry.kind != EntryKind::Archetype);
        std::iter::successors(Some(entry), parent).take(MAX_ARCHETYPE_DEPTH + itself)
    }

    /// The problem of an archetype whose chain is a circle, or is past the limit.
    pub fn endless_chain(self, entry: &Entry) -> LoadProblem {
        let mut chain = Vec::new();
        for name in self
            .archetype_chain(entry)
            .map(|entry| entry.label(self.tape).1)
        {
            let repeated = chain.contains(&name);
            chain.push(name);
            if repeated {
                let message = format_args!(
                    "archetypes go round in a circle: {}; one must name a class",
                    chain.join(" -> ")
                );
                return problem(self.node(entry.place()), message);
            }
        }
        let message =
            format_args!("archetypes are chained deeper than the limit of {MAX_ARCHETYPE_DEPTH}");
        problem(self.node(entry.place()), message)
    }
}
