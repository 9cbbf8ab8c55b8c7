//! The copy of the level for play-in-editor. An actor that has not changed since the last save is
//! not copied, but loaded from its entry in the file.

use rustc_hash::FxHashMap;

use crate::level::{CopyTables, LevelFile, SaveError, SaveSet, Travel};
use crate::reflect::value::Node;
use crate::reflect::{EntryIndex, LoadError};
use crate::stage::Core;
use crate::storage::{ActorId, Slot};

/// The level's text, and the actors whose entries in it are as they were last opened or saved.
pub(super) struct SavedEntries<'a> {
    pub file: &'a LevelFile,
    /// The actors that have not changed, with their entries in `file`.
    pub unchanged: FxHashMap<ActorId, EntryIndex>,
}

/// The edited level, written for a play world to load.
pub(super) struct PlayCopy {
    file: LevelFile,
    tables: CopyTables,
}

impl PlayCopy {
    pub fn of(core: &Core, saved: Option<&SavedEntries<'_>>) -> Result<Self, SaveError> {
        let set = SaveSet::of_level(core, core.state.levels.persistent());
        let from_file =
            |set: &SaveSet<'_>| saved.map(|it| it.usable(core, set)).unwrap_or_default();
        let (file, tables) = core.write_copy(set, true, from_file)?;
        Ok(Self { file, tables })
    }

    /// Makes the copy the map of another world.
    pub fn load_into(self, core: &mut Core) -> Result<(), LoadError> {
        let level = core.load_hidden(&self.file, Some(self.tables))?;
        core.enter_map(level, Travel::Hard, None);
        Ok(())
    }
}

impl<'f> SavedEntries<'f> {
    /// The entries of the unchanged actors that name only what is in the copy, by slot.
    fn usable(&self, core: &Core, set: &SaveSet<'_>) -> FxHashMap<Slot, Node<'f>> {
        let Ok(outline) = self.file.outline() else {
            return FxHashMap::default();
        };
        let is_copied = |name: &str| {
            core.state
                .level(core.state.levels.persistent())
                .find(name)
                .is_some_and(|slot| set.contains(slot))
                || set
                    .objects
                    .binary_search_by(|(other, _)| other.as_str().cmp(name))
                    .is_ok()
        };
        // The name of a member starts with that of its root.
        let is_name = |word: &str| {
            let root = word.split_once('/').map_or(word, |it| it.0);
            outline.names.contains_key(word) || outline.names.contains_key(root)
        };
        let means_the_same = |word: &str| !is_name(word) || is_copied(word);
        let usable = set.actors.iter().filter_map(|&slot| {
            let entry = outline.entry(*self.unchanged.get(&core.id_of(slot))?);
            // The members of an instance are copied, so its root must not place them again.
            let keyed = entry.keyed().filter(|it| !it.is_instance)?;
            let node = self.file.tape().node(keyed.node);
            node.descendants()
                .filter_map(Node::word)
                .all(means_the_same)
                .then_some((slot, node))
        });
        usable.collect()
    }
}
