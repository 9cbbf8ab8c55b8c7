//! Following an entry's chain of archetypes.

use super::outline::{Entry, EntryKind, Outline};
use super::problems::problem;
use crate::level::MAX_ARCHETYPE_DEPTH;
use crate::reflect::LoadProblem;
use crate::reflect::value::{Node, Tape};

/// A level's entries, with the tape that they point into.
#[derive(Clone, Copy)]
pub(crate) struct FileView<'f> {
    pub tape: &'f Tape,
    pub outline: &'f Outline,
}

impl<'f> FileView<'f> {
    pub fn node(self, at: u32) -> Node<'f> {
        self.tape.node(at)
    }

    pub fn parent_of(self, entry: &Entry) -> Option<u32> {
        self.outline
            .archetypes
            .get(self.node(entry.class).word()?)
            .copied()
    }

    /// An entry and its archetypes, nearest first, as far as the limit.
    pub fn lineage<'e>(self, entry: &'e Entry) -> impl Iterator<Item = &'e Entry>
    where
        'f: 'e,
    {
        let parent =
            move |entry: &&Entry| Some(&self.outline.entries[self.parent_of(entry)? as usize]);
        let itself = usize::from(entry.kind != EntryKind::Archetype);
        std::iter::successors(Some(entry), parent).take(MAX_ARCHETYPE_DEPTH + itself)
    }

    pub fn endless_chain(self, entry: &Entry) -> LoadProblem {
        let mut chain = Vec::new();
        for name in self.lineage(entry).map(|entry| entry.label(self.tape).1) {
            let repeated = chain.contains(&name);
            chain.push(name);
            if repeated {
                let message = format_args!(
                    "archetypes go round in a circle: {}; one must name a class",
                    chain.join(" -> ")
                );
                return problem(self.node(entry.class), message);
            }
        }
        let message =
            format_args!("archetypes are chained deeper than the limit of {MAX_ARCHETYPE_DEPTH}");
        problem(self.node(entry.class), message)
    }
}
