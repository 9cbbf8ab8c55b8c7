//! What a name means in a load of several files.

use std::sync::Arc;

use super::{EntryIndex, NameIndex};

/// The position of a file among those of one load. The outer file is first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FileIndex(pub u32);

impl FileIndex {
    /// The file that was asked for, which uses all the others.
    pub const OUTER: Self = Self(0);

    #[inline]
    pub fn position(self) -> usize {
        self.0 as usize
    }
}

/// One use of a file in a load, in which each of the file's names stands for one actor or object.
/// A prefab has a scope for each of its instances. It is valid for the load that gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScopeId {
    pub index: u32,
    pub file: FileIndex,
}

impl ScopeId {
    /// That of the outer file.
    pub const OUTER: Self = Self {
        index: 0,
        file: FileIndex::OUTER,
    };
}

/// Finds names in the scopes of one load.
pub(crate) trait NameScopes: Send + Sync {
    fn look_up(&self, scope: ScopeId, name: &str) -> Lookup;

    /// For an error: the whole name of a member `name` of some instance in `scope`.
    fn member_called(&self, scope: ScopeId, name: &str) -> Option<String>;
}

/// What [`NameScopes`] has found.
pub(crate) enum Lookup {
    /// The position of its target in the directory.
    Found(EntryIndex),
    /// It reads as a null reference.
    Null,
    /// It cannot be used here, for this reason.
    Refused(String),
    /// The name's first `known` bytes lead into an instance, whose `names` do not have the rest.
    Unknown { known: usize, names: Arc<NameIndex> },
}
