//! The copy of a level for play-in-editor, in which an actor that is as saved comes from the file.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use crate::level::{CopyTables, EntryKind, LevelFile, Outline, SaveError, SaveSet, Travel};
use crate::reflect::LoadError;
use crate::reflect::value::Node;
use crate::stage::{ActorInfo, Core, Origin};
use crate::storage::{ActorId, Slot};

/// The file that a level was last opened from or saved to.
pub(crate) struct SavedEntries<'a> {
    pub file: &'a LevelFile,
    /// The actors that have not changed since, with their positions from [`Core::entries_in`].
    pub unchanged: FxHashMap<ActorId, u32>,
    /// The names in the file that no longer stand for the same actor.
    pub stale_names: HashSet<String>,
}

/// A level on its way from one world to another.
pub(crate) struct PlayCopy(LevelFile, CopyTables);

impl Core {
    /// The position in `file` of each actor of the persistent level, which has just been loaded
    /// from it or saved to it. Empty if the file is from older versions of its classes, as all that
    /// has been migrated differs from it.
    pub fn entries_in(&self, file: &LevelFile) -> FxHashMap<ActorId, u32> {
        let (Ok(outline), level) = (file.outline(), self.state.levels.persistent()) else {
            return FxHashMap::default();
        };
        let listed = outline.versions.iter().filter_map(|&(name, version)| {
            Some((
                self.state
                    .registry
                    .find(file.tape().node(name).word()?)
                    .ok()?
                    .id(),
                version,
            ))
        });
        let versions: FxHashMap<_, _> = listed.collect();
        let of_actors = self
            .state
            .level(level)
            .actors()
            .flat_map(|slot| self.state.actors.parts(slot).map(|(_, class)| class));
        let of_objects = self
            .state
            .objects
            .keys()
            .filter_map(|key| Some(self.state.objects.get(key).ok()?.class()));
        if of_actors
            .chain(of_objects)
            .any(|class| class.version() != *versions.get(&class.id()).unwrap_or(&1))
        {
            return FxHashMap::default();
        }
        let (mut entries, mut unnamed) = (FxHashMap::default(), Vec::new());
        for slot in self.state.level(level).actors() {
            match outline.names.get(&*self.state.actors.name_of(slot)) {
                Some(&at) => _ = entries.insert(self.id_of(slot), at),
                None if (ActorInfo { core: self, slot }).origin() == Origin::Loaded => {
                    unnamed.push(self.id_of(slot))
                }
                None => {}
            }
        }
        // Entries without a name can be told only by their order, so all of them must be there.
        let positions = (0..)
            .zip(&outline.entries)
            .filter(|(_, it)| it.kind == EntryKind::Actor && it.name.is_none());
        let positions: Vec<_> = positions.map(|(at, _)| at).collect();
        if positions.len() == unnamed.len() {
            entries.extend(unnamed.into_iter().zip(positions));
        }
        entries
    }

    pub fn copy_for_play(&self, saved: Option<&SavedEntries<'_>>) -> Result<PlayCopy, SaveError> {
        let set = SaveSet::of_level(self, self.state.levels.persistent());
        let as_saved = |set: &SaveSet<'_>| {
            saved
                .map(|saved| self.usable_entries(set, saved))
                .unwrap_or_default()
        };
        self.capture_copy(set, true, as_saved)
            .map(|(file, copy)| PlayCopy(file, copy))
    }

    /// The entries of unchanged actors in which every name still means what it did.
    fn usable_entries<'f>(
        &self,
        set: &SaveSet<'_>,
        saved: &SavedEntries<'f>,
    ) -> FxHashMap<Slot, Node<'f>> {
        let Ok(Outline { entries, names, .. }) = saved.file.outline() else {
            return FxHashMap::default();
        };
        let is_copied = |name: &str| {
            self.state
                .level(self.state.levels.persistent())
                .find(name)
                .is_some_and(|slot| set.positions.contains_key(&slot))
                || set
                    .objects
                    .binary_search_by(|(other, _)| other.as_str().cmp(name))
                    .is_ok()
        };
        let holds = |word: &str| {
            !names.contains_key(word) || is_copied(word) && !saved.stale_names.contains(word)
        };
        let usable = set.actors.iter().filter_map(|&slot| {
            let entry = saved
                .file
                .tape()
                .node(entries[*saved.unchanged.get(&self.id_of(slot))? as usize].node);
            entry
                .descendants()
                .filter_map(Node::word)
                .all(holds)
                .then_some((slot, entry))
        });
        usable.collect()
    }

    /// Makes the copy this world's map.
    pub fn load_play_copy(&mut self, PlayCopy(file, copy): PlayCopy) -> Result<(), LoadError> {
        let level = self.load_hidden(&file, Some(copy))?;
        self.enter_map(level, Travel::Hard, None);
        Ok(())
    }
}
