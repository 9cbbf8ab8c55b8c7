//! The files of a load, kept so that a reload can expand them again as they were.

use std::collections::HashMap;
use std::sync::Arc;

use super::{ContentRoot, Expansion};
use crate::level::file::KeptFile;
use crate::reflect::{FileIndex, LoadError};

/// The texts of an [`Expansion`], without all that was parsed from them.
pub(in crate::level) struct KeptFiles {
    outer: KeptFile,
    /// The imports and prefabs, by their paths from the content root.
    inner: HashMap<Arc<str>, KeptFile>,
    /// Each path that the files have written, with the key in `inner` that it has led to.
    spellings: HashMap<Arc<str>, Arc<str>>,
}

impl KeptFiles {
    pub fn of(expansion: &Expansion) -> Arc<Self> {
        let path_of = |file| Arc::clone(expansion.path_of(file));
        let inner = expansion.files().skip(1);
        let spellings = (expansion.spellings.iter()).filter(|it| it.1 != FileIndex::OUTER);
        Arc::new(Self {
            outer: KeptFile::of(expansion.outer()),
            inner: inner
                .map(|it| (path_of(it.0), KeptFile::of(it.1)))
                .collect(),
            spellings: spellings
                .map(|it| (Arc::clone(&it.0), path_of(it.1)))
                .collect(),
        })
    }

    /// Gives the expansion that they were kept from, with its items in the same order.
    pub fn expand(self: &Arc<Self>) -> Result<Arc<Expansion>, LoadError> {
        Expansion::read(&self.outer.open()?, &ContentRoot::of_kept(self))
    }

    /// The file that was asked for.
    pub fn outer(&self) -> &KeptFile {
        &self.outer
    }

    pub(super) fn locate(&self, written: &str) -> Option<Arc<str>> {
        self.spellings.get(written).cloned()
    }

    pub(super) fn inner_file(&self, path: &str) -> Option<&KeptFile> {
        self.inner.get(path)
    }

    /// Whether a load would find the same imports and prefabs, with the same texts.
    pub fn inner_files_are_current(&self, content: &ContentRoot) -> bool {
        let mut spellings = self.spellings.iter();
        spellings.all(|(written, path)| content.locate(written).is_ok_and(|it| it == *path))
            && (self.inner.iter()).all(|(path, file)| file.is_on_disk_at(&content.on_disk(&**path)))
    }
}
