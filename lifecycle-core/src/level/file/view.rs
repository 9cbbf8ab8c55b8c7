//! A file's entries beside its tape.

use super::outline::Outline;
use crate::reflect::value::{Node, NodeIndex, Tape};

/// A level's entries, with the tape that they point into.
#[derive(Clone, Copy)]
pub(crate) struct FileView<'f> {
    pub tape: &'f Tape,
    pub outline: &'f Outline,
}

impl<'f> FileView<'f> {
    #[inline]
    pub fn node(self, at: NodeIndex) -> Node<'f> {
        self.tape.node(at)
    }

    /// The text at a node that the outline has found to be a name.
    #[inline]
    pub fn word(self, at: NodeIndex) -> &'f str {
        self.node(at).word().unwrap_or_default()
    }
}
