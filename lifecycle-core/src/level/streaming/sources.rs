//! What each level of a world was made from.

use std::path::{Path, PathBuf};

use super::Streams;
use crate::stage::{Core, LevelId, Transform};

/// What one level was made from. A level that was never given one, such as a copy, has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LevelSource {
    /// As `level_path` returns it.
    pub path: Option<PathBuf>,
    /// Where its actors were placed.
    pub transform: Transform,
    /// Its `keep_state` key.
    pub key: Option<String>,
}

impl Core {
    /// Lasts until the level's last actor has ended.
    pub(crate) fn source_of(&self, level: LevelId) -> Option<&LevelSource> {
        self.state.resources.get::<Streams>()?.sources.get(&level)
    }

    pub(crate) fn set_source(&mut self, level: LevelId, source: LevelSource) {
        self.streams().sources.insert(level, source);
    }

    /// Notes that `level` is made from the file that was read at `path`, if any.
    pub(in crate::level) fn set_level_path(&mut self, level: LevelId, path: Option<&Path>) {
        let path = path.map(|it| self.content_root().path_to_ask_for(it));
        self.streams().sources.entry(level).or_default().path = path;
    }
}
